//! The exports behind the `Match` class.

use serde::Serialize;
use wasm_bindgen::JsValue;
use wasm_bindgen::prelude::wasm_bindgen;

use super::Slots;
use crate::error::Result;
use crate::json::tape::Value;
use crate::json::{ledger, read, record, write};
use crate::position::{Ending, Flags};
use crate::score::Win;
use crate::seat::{Amounts, PerSeat, Seat};
use crate::table::{self, Match};
use crate::wasm::{Answer, answer, js};

thread_local! {
    static MATCHES: Slots<Match> = const { Slots::new() };
}

pub(super) fn in_match(slot: usize, work: fn(&mut Match, Value) -> Result<JsValue>) -> Answer {
    MATCHES.with(|matches| matches.answer(slot, work))
}

/// Where a match stands between two hands. Players keep their index, from 0 for the first dealer, while the seats turn.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::wasm) struct MatchState {
    /// How many hands have been recorded.
    hands: u32,
    /// The round wind.
    round: Seat,
    /// The player who deals.
    dealer: u8,
    /// How many times the deal has passed in this round, where a change of seats has made that differ from `dealer`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    deal: Option<u8>,
    /// The player in each seat.
    seats: PerSeat<Option<u8>>,
    repeats: u32,
    sticks: u32,
    /// Everyone's points, by player.
    scores: Vec<i64>,
    /// Whether the match has ended. The seats, the round and the repeats are then those of its last hand.
    over: bool,
}

impl MatchState {
    pub(super) fn of(game: &Match, state: &table::MatchState) -> MatchState {
        let (table::MatchState { hands, round, dealer, repeats, sticks, over, .. }, seating) =
            (*state, game.seating(state));
        let (scores, mut seats) = (seating.by_player(&state.scores), PerSeat::default());
        Seat::all(scores.len() as u8).for_each(|seat| seats[seat] = Some(seating.player(seat)));
        let deal = Some(seating.deal()).filter(|deal| *deal != dealer);
        MatchState { hands, round, dealer, deal, seats, repeats, sticks, scores, over }
    }
}

/// One player's place in a match.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(in crate::wasm) struct Standing {
    /// The player's index, which is 0 for the first dealer.
    player: u8,
    /// The place, from 1. Players who share one have the same.
    rank: u8,
    /// Their points.
    score: i64,
    /// What the match is worth to them: in Riichi, thousands after uma, oka, `penalty` and house rules; in Chinese Official, table points; elsewhere their points.
    result: f64,
    /// The points that their false wins have cost their result, and not their score.
    penalty: i64,
    /// The chips that they have received, less those paid; 0 unless the rules keep chips apart from points.
    chips: i64,
    /// The points that yakitori adds to their result, unless that is nothing.
    #[serde(skip_serializing_if = "Option::is_none")]
    yakitori: Option<i64>,
}

/// A hand on the score sheet.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::wasm) struct RecordedHand<'a> {
    /// How the match stood before it.
    before: MatchState,
    ending: Ending,
    /// Each seat's gain or loss.
    changes: Amounts,
    /// The working of each win that the match scored or priced.
    wins: &'a [Win],
}

fn recorded<'a>(game: &Match, hand: &'a table::RecordedHand) -> RecordedHand<'a> {
    RecordedHand {
        before: MatchState::of(game, &hand.before),
        ending: hand.ending,
        changes: hand.changes,
        wins: &hand.wins,
    }
}

/// Starts a match in a slot, and gives the seed that it used: `any_seed` if the input has none.
#[wasm_bindgen(js_name = matchOpen)]
pub fn open(slot: usize, any_seed: f64) -> Answer {
    answer(|input| {
        let game = Box::new(read::new_match(input, any_seed as u64)?);
        let seed = game.log().0.seed;
        MATCHES.with(|matches| matches.fill(slot, game));
        Ok(js(&seed))
    })
}

#[wasm_bindgen(js_name = matchRecord)]
pub fn record_hand(slot: usize) -> Answer {
    in_match(slot, |game, input| {
        let hand = record::enter(game, input)?.clone();
        Ok(js(&recorded(game, &hand)))
    })
}

/// Records a logged entry, and spares the work of describing it.
#[wasm_bindgen(js_name = matchReplay)]
pub fn replay(slot: usize) -> Answer {
    in_match(slot, |game, entry| ledger::enter(game, entry).map(|()| JsValue::UNDEFINED))
}

/// Which of the hands on the sheet the match dealt with this seed, if any.
#[wasm_bindgen(js_name = matchDealt)]
pub fn dealt(slot: usize) -> Answer {
    in_match(slot, |game, seed| {
        let seed = seed.number()? as u64;
        Ok(js(&(0..game.state().hands).find(|hand| game.seed_of(*hand) == seed)))
    })
}

#[wasm_bindgen(js_name = matchUndo)]
pub fn undo(slot: usize) -> Answer {
    in_match(slot, |game, _| {
        let hand = game.undo()?;
        Ok(js(&recorded(game, &hand)))
    })
}

#[wasm_bindgen(js_name = matchState)]
pub fn state(slot: usize) -> Answer {
    in_match(slot, |game, _| Ok(js(&MatchState::of(game, game.state()))))
}

#[wasm_bindgen(js_name = matchHistory)]
pub fn history(slot: usize) -> Answer {
    in_match(slot, |game, _| Ok(js(&game.history().iter().map(|hand| recorded(game, hand)).collect::<Vec<_>>())))
}

#[wasm_bindgen(js_name = matchStandings)]
pub fn standings(slot: usize) -> Answer {
    in_match(slot, |game, _| {
        let (penalties, chips, yakitori) = (game.penalties(), game.chips(), game.yakitori());
        let in_full = |crate::ruleset::play::Standing { player, rank, score, result }| Standing {
            player,
            rank,
            score,
            result,
            penalty: penalties[usize::from(player)],
            chips: chips[usize::from(player)],
            yakitori: Some(yakitori[usize::from(player)]).filter(|points| *points != 0),
        };
        Ok(js(&game.standings().into_iter().map(in_full).collect::<Vec<_>>()))
    })
}

/// The input of the coming hand's table.
#[wasm_bindgen(js_name = matchTable)]
pub fn table_input(slot: usize) -> Answer {
    in_match(slot, |game, _| Ok(js(&write::table_setup(game.rules(), &game.setup()?, Flags::NONE))))
}
