//! Tables and matches as JSON, in the format that `www/api/save.ts` reads and writes too.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};
use serde_json::{Map, Value as Json, json};

use super::ledger::{self, WrittenEntry};
use super::read_json;
use super::record::WrittenRecord;
use super::{read, version_1, write};
use crate::error::{Error, Result, ensure, fault};
use crate::score::MAX_AMOUNT;
use crate::table::{Kept, Match, Opening, Table};

const VERSION: u64 = 2;
/// The version of a match with an opening or interludes. Any other keeps the version that earlier releases read.
const LEDGER_VERSION: u64 = 3;

/// A table or a match: something that is stored as its setup and its log.
trait Saved: Sized {
    const FORMAT: &str;
    const NEWEST: u64 = VERSION;

    fn version(&self) -> u64 {
        VERSION
    }
    fn content(&self) -> Result<Json>;
    fn resume(content: &Json) -> Result<Self>;
    /// What the content of version 1 becomes: first under today's rules, then in a way that keeps what those refuse.
    fn from_version_1(content: Json) -> Result<Vec<Json>>;

    fn seal(&self) -> Result<Json> {
        let mut save = self.content()?;
        save["check"] = check_of(&save).into();
        (save["format"], save["version"]) = (Self::FORMAT.into(), self.version().into());
        Ok(save)
    }

    fn unseal(save: Json) -> Result<Self> {
        let Json::Object(mut content) = save else { return Err(damaged()) };
        let [format, version, check] =
            ["format", "version", "check"].map(|name| content.remove(name).unwrap_or_default());
        let (content, version) = (Json::Object(content), version.as_u64().unwrap_or_default());
        ensure!(format == Self::FORMAT, DamagedSave, "");
        ensure!(version <= Self::NEWEST, NewerSave, "version", version = version);
        ensure!(version > 0 && check == check_of(&content), DamagedSave, "");
        let readings = if version == 1 { Self::from_version_1(content).unwrap_or_default() } else { vec![content] };
        readings.iter().find_map(|reading| Self::resume(reading).ok()).ok_or_else(damaged)
    }
}

fn damaged() -> Error {
    fault!(DamagedSave, "")
}

/// Refuses a seed that JavaScript could not hold exactly.
fn check_seed(seed: u64) -> Result<()> {
    ensure!(seed <= MAX_AMOUNT as u64, OutOfRange, "seed", min = 0, max = MAX_AMOUNT);
    Ok(())
}

/// The setup of a save's content, which has to have its seed, and the entries of its log.
fn parts<'a>(content: &'a Json, log: &str) -> Result<(&'a Json, &'a [Json])> {
    let entries = content[log].as_array().filter(|_| content["setup"]["seed"].is_number()).ok_or_else(damaged)?;
    Ok((&content["setup"], entries))
}

impl Saved for Table {
    const FORMAT: &str = "mahjong-rules/table";

    fn content(&self) -> Result<Json> {
        let setup = self.setup().ok_or_else(damaged)?;
        check_seed(setup.seed)?;
        let actions: Vec<String> = self.played().iter().map(|action| format!("{action:#}")).collect();
        Ok(json!({ "setup": write::table_setup(self.rules(), setup, self.inputs()), "actions": actions }))
    }

    fn resume(content: &Json) -> Result<Table> {
        let (setup, actions) = parts(content, "actions")?;
        let mut table = read_json(setup, |setup| read::new_table(setup, 0))?;
        actions.iter().try_for_each(|entry| table.replay(entry.as_str().ok_or_else(damaged)?))?;
        Ok(table)
    }

    fn from_version_1(content: Json) -> Result<Vec<Json>> {
        version_1::table(content)
    }
}

impl Saved for Match {
    const FORMAT: &str = "mahjong-rules/match";
    const NEWEST: u64 = LEDGER_VERSION;

    fn version(&self) -> u64 {
        let is_plain = *self.opening() == Opening::default() && self.kept().len() == self.history().len();
        if is_plain { VERSION } else { LEDGER_VERSION }
    }

    fn content(&self) -> Result<Json> {
        let (setup, entries, in_play) = self.log();
        check_seed(setup.seed)?;
        let records: Vec<WrittenRecord> = entries.iter().map(WrittenRecord::from).collect();
        let mut content =
            json!({ "setup": write::match_setup(self.rules(), setup, self.opening()), "records": records });
        let others = self.kept().into_iter().enumerate().filter(|(_, kept)| matches!(kept, Kept::Other(..)));
        let interludes: Vec<Json> =
            others.map(|(at, kept)| json!({ "at": at, "entry": WrittenEntry::from(kept) })).collect();
        if !interludes.is_empty() {
            content["interludes"] = interludes.into();
        }
        // A `Record` can say things that the format cannot, such as that a drawn hand had winners.
        let reopened = Match::resume(&content).map_err(|error| error.inside("records"))?;
        ensure!(reopened.state() == self.state(), FieldConflict, "records.winners", other = "this ending");
        if let Some(table) = in_play {
            content["table"] = table.seal()?;
        }
        Ok(content)
    }

    fn resume(content: &Json) -> Result<Match> {
        let (setup, records) = parts(content, "records")?;
        let mut game = read_json(setup, |setup| read::new_match(setup, 0))?;
        let mut entries: Vec<&Json> = records.iter().collect();
        let interludes = content.get("interludes").map(|list| list.as_array().ok_or_else(damaged)).transpose()?;
        for interlude in interludes.into_iter().flatten() {
            let at = interlude["at"].as_u64().filter(|at| *at <= entries.len() as u64).ok_or_else(damaged)?;
            entries.insert(at as usize, &interlude["entry"]);
        }
        entries.into_iter().try_for_each(|entry| read_json(entry, |entry| ledger::enter(&mut game, entry)))?;
        if let Some(table) = content.get("table") {
            let table = Table::unseal(table.clone())?;
            ensure!(table.rules().preset() == game.rules().preset(), OtherPreset, "");
            *game.table_in_play()? = table;
        }
        Ok(game)
    }

    fn from_version_1(content: Json) -> Result<Vec<Json>> {
        version_1::game(content)
    }
}

/// FNV-1a over the content with its fields in alphabetical order, since some databases reorder them.
fn check_of(content: &Json) -> String {
    let step = |hash: u32, unit: u16| (hash ^ u32::from(unit)).wrapping_mul(0x0100_0193);
    format!("{:08x}", checked_text(content).encode_utf16().fold(0x811c_9dc5, step))
}

fn checked_text(value: &Json) -> String {
    let fields = |fields: &Map<String, Json>| {
        let mut fields: Vec<_> = fields.iter().collect();
        fields.sort_by_key(|(name, _)| *name);
        fields.iter().map(|(name, value)| format!("{name}:{}", checked_text(value))).collect::<String>()
    };
    match value {
        Json::Null => "object null;".to_owned(),
        Json::Bool(on) => format!("boolean {on};"),
        Json::Number(number) => format!("number {};", number.as_f64().unwrap_or_default()),
        Json::String(text) => format!("string {text};"),
        // A list counts as an object whose fields are its indexes.
        Json::Array(items) => format!("[{}}}", fields(&(0..).map(|at| format!("{at}")).zip(items.clone()).collect())),
        Json::Object(object) => format!("{{{}}}", fields(object)),
    }
}

macro_rules! saves {
    ($($type:ident),+) => {$(
        impl $type {
            /// Its save, which JavaScript's `fromJSON` opens too. The seed has to be below 2⁵³.
            pub fn to_json(&self) -> Result<String> {
                Ok(self.seal()?.to_string())
            }

            /// Opens a save that was made here or in JavaScript, by this release or an earlier one.
            pub fn from_json(save: &str) -> Result<$type> {
                $type::unseal(serde_json::from_str(save).map_err(|_| damaged())?)
            }
        }

        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
                self.seal().map_err(ser::Error::custom)?.serialize(serializer)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<$type, D::Error> {
                $type::unseal(Json::deserialize(deserializer)?).map_err(de::Error::custom)
            }
        }
    )+};
}

saves!(Table, Match);
