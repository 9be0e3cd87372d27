//! The exports behind a match's ledger.

use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;

use super::matches::{MatchState, in_match};
use crate::json::ledger;
use crate::position::Ending;
use crate::score::Win;
use crate::table;
use crate::wasm::{Answer, js};

/// An entry of the score sheet and what came of it. Every list of amounts is by player, and every other is of players.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(in crate::wasm) struct LedgerLine {
    /// How the match stood before it.
    before: MatchState,
    /// How the hand ended, if it is a hand.
    #[serde(skip_serializing_if = "Option::is_none")]
    ending: Option<Ending>,
    /// The note, which may be empty, if it is an adjustment. A line with neither this nor an `ending` is an early end.
    #[serde(skip_serializing_if = "Option::is_none")]
    note: Option<String>,
    /// Each player's gain or loss.
    changes: Vec<i64>,
    /// Each player's points after it.
    scores: Vec<i64>,
    /// What it costs each player's result, and not their score.
    penalties: Vec<i64>,
    /// Each player's gain or loss of chips, where those are kept apart from points.
    chips: Vec<i64>,
    /// Who paid double and was paid double, where the record says so.
    #[serde(skip_serializing_if = "Option::is_none")]
    wareme: Option<u8>,
    /// Who won, in turn order from the discarder, or who had a nagashi.
    winners: Vec<u8>,
    /// Who dealt in, or made the false win, where the record says so.
    #[serde(skip_serializing_if = "Option::is_none")]
    loser: Option<u8>,
    /// Who was ready at a draw.
    ready: Vec<u8>,
    /// Who put down a deposit, where the record says so.
    riichi: Vec<u8>,
    /// The working of each win that the match scored or priced, in the order of `winners`.
    wins: Vec<Win>,
}

impl LedgerLine {
    fn of(game: &table::Match, line: table::LedgerLine) -> LedgerLine {
        LedgerLine {
            before: MatchState::of(game, &line.before),
            ending: line.ending,
            note: line.note,
            changes: line.changes,
            scores: line.scores,
            penalties: line.penalties,
            chips: line.chips,
            wareme: line.wareme,
            winners: line.winners,
            loser: line.loser,
            ready: line.ready,
            riichi: line.riichi,
            wins: line.wins,
        }
    }
}

#[wasm_bindgen(js_name = matchLedger)]
pub fn lines(slot: usize) -> Answer {
    in_match(slot, |game, _| {
        Ok(js(&game.ledger().into_iter().map(|line| LedgerLine::of(game, line)).collect::<Vec<_>>()))
    })
}

#[wasm_bindgen(js_name = matchSplice)]
pub fn splice(slot: usize) -> Answer {
    in_match(slot, |game, input| Ok(js(&ledger::splice(game, input)?)))
}

#[wasm_bindgen(js_name = matchRecordable)]
pub fn recordable(slot: usize) -> Answer {
    in_match(slot, |game, _| Ok(js(&game.recordable())))
}
