//! The exports that answer a question about one hand.

use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;

use super::describe::{Inspection, ParsedHand, Ruleset};
use super::packed::pack;
use super::{Answer, answer, js, with_input};
use crate::chosen_rules::Rules;
use crate::error::Result;
use crate::hand::Hand;
use crate::json::fields::given::*;
use crate::json::read::{ClaimInput, PositionInput};
use crate::json::tape::Value;
use crate::json::values::FromTape;
use crate::position::Position;
use crate::score::Outcome;
use crate::seat::{Amounts, PerSeat};
use crate::{analysis, notation, scoring};

fn scored(input: Value) -> Result<Outcome> {
    let (seen, claim): (PositionInput, ClaimInput) = input.fields()?;
    let rules = seen.rules.read()?;
    scoring::score(&rules, &seen.position(&rules)?, &claim.claim()?)
}

#[wasm_bindgen]
pub fn score() -> Answer {
    answer(|input| Ok(js(&scored(input)?)))
}

#[wasm_bindgen(js_name = scorePacked)]
pub fn score_packed() -> bool {
    with_input(scored).is_ok_and(|outcome| pack(|packer| packer.outcome(&outcome)))
}

/// Asks about a position, or about that of a table's view with the drawn tile in its hand.
fn about_position<T>(input: Value, question: fn(&Rules, &Position) -> Result<T>) -> Result<T> {
    if !input.has("position") {
        let seen: PositionInput = input.fields()?;
        let rules = seen.rules.read()?;
        return question(&rules, &seen.position(&rules)?);
    }
    let (context, view, _): (ContextFields, ViewFields, OutlookFields) = input.fields()?;
    let seen: PositionInput = view.position.with(Value::fields)?.expect("the input has a position");
    let rules = seen.rules.read()?;
    let mut position = seen.position(&rules)?;
    position.concealed.extend(context.drawn.optional()?);
    question(&rules, &position)
}

#[wasm_bindgen]
pub fn analyze() -> Answer {
    answer(|input| Ok(js(&about_position(input, analysis::analyze)?)))
}

#[wasm_bindgen(js_name = analyzePacked)]
pub fn analyze_packed() -> bool {
    let analysis = with_input(|input| about_position(input, analysis::analyze));
    analysis.is_ok_and(|analysis| pack(|packer| packer.analysis(&analysis)))
}

/// The shanten, or -2 where there is an error. JavaScript then calls `analyze`, which throws it.
#[wasm_bindgen(js_name = shantenPacked)]
pub fn shanten_packed() -> i8 {
    with_input(|input| about_position(input, analysis::shanten)).unwrap_or(-2)
}

fn priced(input: Value) -> Result<Outcome> {
    let (rules, counters, parties, count): (RulesFields, CounterFields, PartyFields, CountFields) = input.fields()?;
    scoring::price(&rules.read()?, &count.read(&counters, &parties)?).map(Outcome::Win)
}

#[wasm_bindgen]
pub fn price() -> Answer {
    answer(|input| Ok(js(&priced(input)?)))
}

#[wasm_bindgen]
pub fn arithmetic() -> Answer {
    answer(|input| {
        let (seen, ..): (PositionInput, ClaimInput, CountFields) = input.fields()?;
        let rules = seen.rules.read()?;
        let (lines, payments) = match if seen.seen.tiles.hand.is_given() { scored(input)? } else { priced(input)? } {
            Outcome::Win(win) => (win.lines, win.payments),
            Outcome::NoWin(no_win) => no_win.nearest.map(|near| (near.lines, near.payments)).unwrap_or_default(),
        };
        let sums = payments.iter().map(|payment| (payment.from, scoring::arithmetic(&rules, &lines, payment)));
        Ok(js(&sums.collect::<PerSeat<_>>()))
    })
}

#[derive(Serialize)]
struct Settled {
    changes: Amounts,
}

#[wasm_bindgen]
pub fn settle() -> Answer {
    answer(|input| {
        let (input, claim, settlement): (PositionInput, ClaimInput, SettlementFields) = input.fields()?;
        let rules = input.rules.read()?;
        let position = input.unfinished_position(&rules)?;
        let changes = match settlement.nagashi_seats(&input.seen, &claim)? {
            Some(seats) => {
                scoring::check_seats(&rules.game(), settlement.ready.or_default()?, "ready")?;
                scoring::settle_nagashi(&rules, seats)?
            }
            None => scoring::settle(&rules, &position, &settlement.read(&input.seen, &claim)?)?,
        };
        Ok(js(&Settled { changes }))
    })
}

#[wasm_bindgen]
pub fn inspect() -> Answer {
    answer(|input| {
        let (seen, claim): (PositionInput, ClaimInput) = input.fields()?;
        let rules = seen.rules.read()?;
        let (position, claim) = (seen.unfinished_position(&rules)?, claim.unfinished_claim()?);
        Ok(js(&Inspection::new(&rules, &position, &claim, &analysis::inspect(&rules, &position, &claim)?)))
    })
}

#[wasm_bindgen]
pub fn ruleset() -> Answer {
    answer(|input| Ok(js(&Ruleset::from(&Rules::read(input)?))))
}

fn typed_hand(text: Value) -> Result<Hand> {
    Hand::read(text).map_err(|error| error.inside("hand"))
}

#[wasm_bindgen]
pub fn canonical() -> Answer {
    answer(|text| Ok(js(&typed_hand(text)?.to_string())))
}

#[wasm_bindgen]
pub fn parse() -> Answer {
    answer(|text| Ok(js(&ParsedHand::from(typed_hand(text)?))))
}

/// Tiles that version 1 of a save or link held, as they have to be written now; nothing if they can stay as they are.
#[wasm_bindgen]
pub fn respell() -> Answer {
    answer(|text| Ok(js(&notation::respelt(text.text()?).map_err(|error| error.inside("hand"))?)))
}
