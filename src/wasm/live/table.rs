//! The exports behind the `Table` class.

use serde::Serialize;
use wasm_bindgen::JsValue;
use wasm_bindgen::prelude::wasm_bindgen;

use super::Slots;
use crate::error::Result;
use crate::json::fields::written::{ContextFields, OutlookFields, ViewFields};
use crate::json::read;
use crate::json::tape::Value;
use crate::json::values::FromTape;
use crate::json::write::{self, WrittenScoreInput};
use crate::named::Named;
use crate::notation;
use crate::position::{Action, Ending};
use crate::ruleset::play::{Abort, Event, Happening};
use crate::score::Win;
use crate::seat::{Amounts, Seat, Seats};
use crate::table::{self, Table};
use crate::tile::Kind;
use crate::wasm::{Answer, answer, js};

thread_local! {
    static TABLES: Slots<Table> = const { Slots::new() };
}

fn at_table(slot: usize, work: fn(&mut Table, Value) -> Result<JsValue>) -> Answer {
    TABLES.with(|tables| tables.answer(slot, work))
}

/// Something that happened at a table, as one seat sees it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(in crate::wasm) struct TableEvent {
    #[serde(rename = "type")]
    #[cfg_attr(test, ts(type = "ActionType | EventType"))]
    what: &'static str,
    /// Whom it concerns.
    #[serde(skip_serializing_if = "Option::is_none")]
    seat: Option<Seat>,
    /// Its tiles, if the seat may see them.
    #[serde(skip_serializing_if = "Option::is_none")]
    tiles: Option<String>,
    /// How many tiles the seat may not see.
    #[serde(skip_serializing_if = "Option::is_none")]
    hidden: Option<u8>,
    /// Whose tile was called or won on.
    #[serde(skip_serializing_if = "Option::is_none")]
    from: Option<Seat>,
    /// Which meld a wild was added to.
    #[serde(rename = "as", skip_serializing_if = "Option::is_none")]
    role: Option<Kind>,
}

fn events(events: &[Event]) -> JsValue {
    let event = |event: &Event| TableEvent {
        what: match event.what {
            Happening::Action(action) => action.name(),
            Happening::Table(event) => event.name(),
        },
        seat: event.seat,
        tiles: (!event.tiles.is_empty()).then(|| notation::sorted(&event.tiles)),
        hidden: Some(event.hidden).filter(|hidden| *hidden > 0),
        from: event.from,
        role: event.role,
    };
    js(&events.iter().map(event).collect::<Vec<_>>())
}

/// A finished hand.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase")]
pub(in crate::wasm) struct TableResult<'a> {
    #[cfg_attr(test, ts(type = "\"win\" | \"exhaustive\" | \"abortive\""))]
    ending: Ending,
    /// Why it was aborted.
    #[serde(skip_serializing_if = "Option::is_none")]
    abort: Option<Abort>,
    /// Every seat's gain or loss, riichi deposits included.
    changes: Amounts,
    /// Every seat's gain or loss of chips, if the hand was won under rules that keep them apart from points.
    #[serde(skip_serializing_if = "Option::is_none")]
    chip_changes: Option<Amounts>,
    /// The wins, in turn order from the discarder.
    wins: Vec<TableWin<'a>>,
    /// Who put down a deposit.
    riichi: Seats,
    /// Who was ready at an exhaustive draw, in games that ask.
    ready: Seats,
    /// Who was paid for a nagashi.
    nagashi: Seats,
}

/// One win at a table.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::wasm) struct TableWin<'a> {
    seat: Seat,
    /// The whole input of `score`.
    input: WrittenScoreInput,
    /// What `score` says of it.
    result: &'a Win,
}

/// Deals a table into a slot, and gives the seed that it used: `any_seed` if the input has neither seed nor deal.
#[wasm_bindgen(js_name = tableOpen)]
pub fn open(slot: usize, any_seed: f64) -> Answer {
    answer(|input| {
        let table = Box::new(read::new_table(input, any_seed as u64)?);
        let seed = table.setup().map(|setup| setup.seed);
        TABLES.with(|tables| tables.fill(slot, table));
        Ok(js(&seed))
    })
}

/// Plays a logged action.
#[wasm_bindgen(js_name = tableReplay)]
pub fn replay(slot: usize) -> Answer {
    at_table(slot, |table, entry| table.replay(entry.text()?).map(|()| JsValue::UNDEFINED))
}

/// Plays an action, and gives its entry in the log and the events that followed.
#[wasm_bindgen(js_name = tablePlay)]
pub fn play(slot: usize) -> Answer {
    at_table(slot, |table, input| {
        let action = Action::read(input)?;
        let seen = table.play(&action)?;
        Ok(js_sys::Array::of2(&js(&format!("{action:#}")), &events(&seen)).into())
    })
}

#[wasm_bindgen(js_name = tableActions)]
pub fn actions(slot: usize) -> Answer {
    at_table(slot, |table, _| Ok(js(&table.legal_actions())))
}

fn seat(value: Value) -> Result<Seat> {
    Seat::read(value).map_err(|error| error.inside("seat"))
}

#[wasm_bindgen(js_name = tableEvents)]
pub fn events_seen(slot: usize) -> Answer {
    at_table(slot, |table, input| Ok(events(&table.events(seat(input)?)?)))
}

#[derive(Serialize)]
struct View {
    #[serde(flatten)]
    context: ContextFields,
    #[serde(flatten)]
    outlook: OutlookFields,
    #[serde(flatten)]
    fields: ViewFields,
}

#[wasm_bindgen(js_name = tableView)]
pub fn view(slot: usize) -> Answer {
    at_table(slot, |table, input| {
        let view = table.view(seat(input)?)?;
        let outlook = write::outlook(&table.outlook(view.position.seat));
        let fields = ViewFields {
            position: Some(write::position(table.rules(), &view.position)),
            actions: Some(view.actions),
            turn: Some(view.turn),
            hand_sizes: Some(view.hand_sizes),
        };
        Ok(js(&View { context: write::context(&view.moment), outlook, fields }))
    })
}

#[wasm_bindgen(js_name = tableResult)]
pub fn result(slot: usize) -> Answer {
    at_table(slot, |table, _| {
        let Some(result) = table.result() else { return Ok(JsValue::UNDEFINED) };
        let table::HandResult { ending, abort, changes, riichi, ready, nagashi, .. } = *result;
        let wins = result.wins.iter().map(|win| TableWin {
            seat: win.position.seat,
            input: write::score_input(table.rules(), &win.position, &win.claim),
            result: &win.result,
        });
        let chip_changes = result.chip_changes();
        Ok(js(&TableResult { ending, abort, changes, chip_changes, wins: wins.collect(), riichi, ready, nagashi }))
    })
}
