//! What the content of a save of version 1 becomes. `www/api/migrations.ts` takes the same steps for JavaScript, and the
//! fixtures hold the two alike.

use serde_json::Value as Json;

use crate::error::Result;
use crate::notation;

const TILE_FIELDS: [&str; 13] = [
    "hand",
    "win",
    "winAs",
    "indicators",
    "uraIndicators",
    "setAside",
    "discards",
    "melds",
    "pool",
    "alice",
    "draws",
    "replacements",
    "hands",
];

/// The presets that have come to bar a riichi whose every wait is in the player's own melds.
const BAR_RIICHI_ON_OWN_FOUR: [&str; 2] = ["ema", "m-league"];

/// A table under today's rules, and then with the house rule that allows its moves as version 1 did.
pub(super) fn table(mut content: Json) -> Result<Vec<Json>> {
    respell(&mut content["setup"], false)?;
    let mut as_played = content.clone();
    if let Some(setup) = as_played["setup"].as_object_mut()
        && BAR_RIICHI_ON_OWN_FOUR.iter().any(|preset| setup.get("rules").is_some_and(|rules| rules == preset))
        && let Some(options) = setup.entry("options").or_insert(serde_json::json!({})).as_object_mut()
    {
        options.entry("ownFourWait").or_insert("concealed".into());
    }
    Ok(vec![content, as_played])
}

/// A match under today's payments, and then, in case those end it too soon, with each hand that play went on from marked so.
pub(super) fn game(mut content: Json) -> Result<Vec<Json>> {
    respell(&mut content["records"], false)?;
    let (mut as_played, has_hand_in_play) = (content.clone(), content.get("table").is_some());
    let from_last = as_played["records"].as_array_mut().into_iter().flatten().rev();
    for record in from_last.skip(usize::from(!has_hand_in_play)).filter_map(Json::as_object_mut) {
        record.insert("playedOn".to_owned(), true.into());
    }
    Ok(vec![content, as_played])
}

/// Rewrites every field of tiles so that it means what version 1 took it for.
fn respell(stored: &mut Json, holds_tiles: bool) -> Result<()> {
    match stored {
        Json::String(text) if holds_tiles => {
            notation::respelt(text).map(|respelt| *text = respelt.unwrap_or(text.clone()))
        }
        Json::Array(items) => items.iter_mut().try_for_each(|item| respell(item, false)),
        Json::Object(fields) => fields
            .iter_mut()
            .try_for_each(|(name, value)| respell(value, holds_tiles || TILE_FIELDS.contains(&name.as_str()))),
        _ => Ok(()),
    }
}
