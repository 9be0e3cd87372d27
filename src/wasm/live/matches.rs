//! The exports behind the `Match` class.

use serde::Serialize;
use wasm_bindgen::JsValue;
use wasm_bindgen::prelude::wasm_bindgen;

use super::Slots;
use crate::error::Result;
use crate::lists::Gather;
use crate::position::Ending;
use crate::rules::Rules;
use crate::score::Win;
use crate::seat::{Amounts, PerSeat, Seat, Seats};
use crate::table::{self, Match, MatchSetup, Record, Won};
use crate::wasm::faults::{self, insist};
use crate::wasm::keys::{self, Key, Keys};
use crate::wasm::tape::{Object, Value};
use crate::wasm::write::{Answer, Field, Fields, js};
use crate::wasm::{answer, read};

thread_local! {
    static MATCHES: Slots<Match> = const { Slots::new() };
}

fn in_match(slot: usize, work: fn(&mut Match, Value) -> Result<JsValue>) -> Answer {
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
    /// The player in each seat.
    seats: PerSeat<Option<u8>>,
    repeats: u32,
    sticks: u32,
    /// Everyone's points, by player.
    scores: Vec<i64>,
    /// Whether the match has ended. The seats, the round and the repeats are then those of its last hand.
    over: bool,
}

impl From<&table::MatchState> for MatchState {
    fn from(state: &table::MatchState) -> MatchState {
        let table::MatchState { hands, round, dealer, repeats, sticks, over, .. } = *state;
        let (scores, mut seats) = (state.player_scores(), PerSeat::default());
        Seat::all(scores.len() as u8).for_each(|seat| seats[seat] = Some(state.player(seat)));
        MatchState { hands, round, dealer, seats, repeats, sticks, scores, over }
    }
}

/// One player's place in a match.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::wasm) struct Standing {
    /// The player's index, which is 0 for the first dealer.
    player: u8,
    /// The place, from 1. Players who share one have the same.
    rank: u8,
    /// Their points.
    score: i64,
    /// What the match is worth to them: in Riichi, thousands after uma, oka and `penalty`; elsewhere their points.
    result: f64,
    /// The points that their false wins have cost their result, and not their score.
    penalty: i64,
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

fn recorded(hand: &table::RecordedHand) -> RecordedHand<'_> {
    RecordedHand { before: (&hand.before).into(), ending: hand.ending, changes: hand.changes, wins: &hand.wins }
}

/// A win as a table's result has it, beside its seat.
const FROM_TABLE: Keys = keys::keys(&[Key::Input, Key::Result]);
const TILES: Keys = keys::POSITION | read::CLAIM;

fn win(value: Value) -> Object {
    let win = value.object(TILES | read::PRICE | FROM_TABLE);
    win.require(Key::Seat);
    win
}

fn won(value: Value, rules: &Rules) -> Won {
    let outer = win(value);
    let inner = outer.optional(Key::Input, win);
    let win = inner.as_ref().unwrap_or(&outer);
    let own_rules = win.has_any(keys::RULES).then(|| read::rules(win));
    let agree = |own: Rules| own.preset() == rules.preset() && (own == *rules || !win.has(Key::Options));
    insist!(own_rules.is_none_or(agree), FieldConflict, "rules", other = "the match's rules");
    if !win.has_any(TILES & !read::PRICE) {
        return Won::Counted(read::counted(win));
    }
    win.refuse(keys::COUNT & !TILES, "hand");
    Won::Hand(Box::new(read::position(win)), read::claim(win))
}

const RECORD: Keys = keys::RECORD | keys::SETTLEMENT | TILES | keys::keys(&[Key::PlayedOn]);

fn record(input: &Object, rules: &Rules) -> Result<Record> {
    let seats = |key| -> Seats { input.optional(key, Value::set).unwrap_or_default() };
    let (ending, riichi, nagashi) = (read::ending(input), seats(Key::Riichi), seats(Key::Nagashi));
    input.optional(Key::Abort, Value::named::<crate::Abort>);
    let each_win = |each: &mut dyn FnMut(Value)| {
        input.with(Key::Wins, &mut |wins| {
            for win in wins.items() {
                insist!(ending == Ending::Win, FieldConflict, "", other = "this ending");
                each(win);
            }
        });
    };
    if let Some(changes) = read::amounts(input, Key::Changes, rules, 0) {
        input.refuse(TILES, "changes");
        let mut winners = Vec::new();
        each_win(&mut |value| winners.push(win(value).required(Key::Seat, Value::named)));
        nagashi.iter().for_each(|seat| winners.push(seat));
        let ending = if nagashi.is_empty() { ending } else { Ending::Nagashi };
        let ready = read::ready(input);
        return faults::check().map(|()| Record::Paid { ending, winners, ready, changes });
    }
    let mut wins = Vec::new();
    each_win(&mut |value| wins.push(won(value, rules)));
    if let Some(seats) = read::nagashi(input) {
        let ready = read::ready(input);
        faults::check()?;
        return Record::nagashi(rules, seats, ready, riichi);
    }
    let record = if matches!(ending, Ending::Win | Ending::Abortive) {
        input.refuse(TILES, "this ending");
        if ending == Ending::Win { Record::Wins { wins, riichi } } else { Record::Aborted { riichi } }
    } else {
        Record::Settled { position: Box::new(read::any_position(input)), settlement: read::settlement(input), riichi }
    };
    faults::check().map(|()| record)
}

/// Starts a match in a slot, and gives the seed that it used: `any_seed` if the input has none.
#[wasm_bindgen(js_name = matchOpen)]
pub fn open(slot: usize, any_seed: f64) -> Answer {
    answer(&mut |input| {
        let input = input.object(keys::RULES | keys::MATCH);
        let (rules, seed) = (read::rules(&input), read::seed(&input, any_seed));
        let setup =
            MatchSetup { seed, hands: input.optional(Key::Hands, read::count), scores: read::scores(&input, &rules) };
        faults::check()?;
        let game = Box::new(Match::new(rules, setup)?);
        MATCHES.with(|matches| matches.fill(slot, game));
        Ok((seed as f64).into())
    })
}

/// Puts a hand on the sheet. One that was `playedOn` from does not end the match.
fn enter<'a>(game: &'a mut Match, input: Value) -> Result<&'a table::RecordedHand> {
    let input = input.object(RECORD);
    let played_on = input.or_default(Key::PlayedOn, Value::switch);
    game.enter(&record(&input, game.rules())?, !played_on)
}

#[wasm_bindgen(js_name = matchRecord)]
pub fn record_hand(slot: usize) -> Answer {
    in_match(slot, |game, input| Ok(js(&recorded(enter(game, input)?))))
}

/// Records a logged hand, and spares the work of describing it.
#[wasm_bindgen(js_name = matchReplay)]
pub fn replay(slot: usize) -> Answer {
    in_match(slot, |game, entry| enter(game, entry).map(|_| JsValue::UNDEFINED))
}

/// Which of the hands on the sheet the match dealt with this seed, if any.
#[wasm_bindgen(js_name = matchDealt)]
pub fn dealt(slot: usize) -> Answer {
    in_match(slot, |game, seed| {
        let seed = seed.number() as u64;
        faults::check()?;
        Ok(js(&(0..game.state().hands).find(|hand| game.seed_of(*hand) == seed)))
    })
}

#[wasm_bindgen(js_name = matchUndo)]
pub fn undo(slot: usize) -> Answer {
    in_match(slot, |game, _| Ok(js(&recorded(&game.undo()?))))
}

#[wasm_bindgen(js_name = matchState)]
pub fn state(slot: usize) -> Answer {
    in_match(slot, |game, _| Ok(js(&MatchState::from(game.state()))))
}

#[wasm_bindgen(js_name = matchHistory)]
pub fn history(slot: usize) -> Answer {
    in_match(slot, |game, _| Ok(js(&game.history().iter().map(recorded).listed())))
}

#[wasm_bindgen(js_name = matchStandings)]
pub fn standings(slot: usize) -> Answer {
    in_match(slot, |game, _| {
        let penalties = game.penalties();
        let with_penalty = |crate::Standing { player, rank, score, result }| Standing {
            player,
            rank,
            score,
            result,
            penalty: penalties[usize::from(player)],
        };
        Ok(js(&game.standings().into_iter().map(with_penalty).listed()))
    })
}

/// The input of the coming hand's table.
#[wasm_bindgen(js_name = matchTable)]
pub fn table_input(slot: usize) -> Answer {
    in_match(slot, |game, _| {
        let setup = game.setup()?;
        Ok(js(Fields::default()
            .rules(game.rules())
            .number(Key::Seed, setup.seed as f64)
            .counters(setup.round, setup.repeats, setup.sticks)
            .put(Key::Scores, Field::Amounts(game.state().scores))))
    })
}
