//! The house rules of clubs, which no preset has.

mod chips;
mod local;
mod results;
mod shapes;
mod wareme;

use mahjong_rules::{By, Claim, Count, Record, Seat, Seats, Won};

/// A win of 3 han 30 fu: on the discard of `from`, or else self-drawn.
fn three_han(seat: Seat, from: Option<Seat>) -> Count {
    let claim = Claim { by: if from.is_some() { By::Ron } else { By::Tsumo }, from, ..Claim::default() };
    Count { seat, claim, han: Some(3), fu: Some(30), ..Count::default() }
}

fn counted(count: Count) -> Record {
    Record::Wins { wins: vec![Won::Counted(count)], riichi: Seats::NONE }
}
