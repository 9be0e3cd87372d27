//! Who pays, and how each share follows from the lines: a stake, times one multiplier, plus any bonus after it.

use super::PLAYERS;
use crate::error::{Result, ensure};
use crate::line::{Line, LineId, Unit};
use crate::names::names;
use crate::position::{By, Claim, Count};
use crate::ruleset::formula::Formula;
use crate::score::{Payment, Win};
use crate::seat::Seat;

names! {
    /// Who pays for a win on a discard.
    pub enum DiscardPayer {
        /// All three opponents.
        All = "all",
        /// The discarder, and only their own share.
        Discarder = "discarder",
    }
}

impl DiscardPayer {
    /// The one seat that pays for a win of this plain `way`, where not all three do.
    pub(super) fn alone(self, winner: Seat, claim: &Claim, way: LineId) -> Option<Seat> {
        claim.discarder(winner, PLAYERS).filter(|_| self == DiscardPayer::Discarder && way == LineId::Discard)
    }
}

/// The multiplier of a discard, a self-draw or a robbed kong.
pub(super) fn plain_multiplier(way: LineId) -> u32 {
    if way == LineId::Discard { 1 } else { 2 }
}

/// Adds `value` to the line `id`, which is begun if need be. What is worth nothing gets no line.
pub(super) fn add_to_line(lines: &mut Vec<Line>, unit: Unit, id: LineId, value: u32) {
    match lines.iter_mut().find(|line| line.id == id) {
        Some(line) => line.value += f64::from(value),
        None if value > 0 => lines.push(unit.line(id, value)),
        None => {}
    }
}

fn sum(lines: &[Line]) -> f64 {
    lines.iter().fold(0.0, |sum, line| sum + line.value)
}

/// The sum of the lines before the multiplier, the multiplier, and the sum of those after it.
fn terms(lines: &[Line]) -> (f64, f64, f64) {
    match lines.iter().position(|line| line.unit == Unit::Times) {
        Some(at) => (sum(&lines[..at]), lines[at].value, sum(&lines[at + 1..])),
        None => (sum(lines), 1.0, 0.0),
    }
}

/// The win that `lines` come to. A payer's `own` line, where the game has one, joins the stake.
pub(super) fn collect(winner: Seat, alone: Option<Seat>, lines: Vec<Line>, own: &dyn Fn(Seat) -> Option<Line>) -> Win {
    let (stake, times, bonus) = terms(&lines);
    let mut payments = Vec::new();
    for from in winner.opponents(PLAYERS).filter(|seat| alone.is_none_or(|alone| alone == *seat)) {
        let lines = own(from).as_slice().to_vec();
        // Whole floats are exact up to the largest amount allowed, and the cast saturates beyond it.
        payments.push(Payment { from, amount: ((sum(&lines) + stake) * times + bonus) as i64, lines });
    }
    Win::paid(winner, PLAYERS, lines, payments)
}

/// `(4 + 6) × 8 = 80`, or `10 × 2 + 120 = 140`.
pub(super) fn arithmetic(lines: &[Line], payment: &Payment) -> String {
    let (stake, times, bonus) = terms(lines);
    let mut formula = Formula::default();
    if payment.lines.is_empty() {
        formula.put("", stake);
    } else {
        formula.put("(", sum(&payment.lines)).put(" + ", stake).mark(")");
    }
    formula.put(" × ", times);
    if bonus > 0.0 {
        formula.add(bonus);
    }
    formula.put(" = ", payment.amount as f64);
    formula.0
}

/// The way of winning that a count names, or else the plain one of its `by`.
pub(super) fn counted_way(count: &Count) -> Result<LineId> {
    let way = count.way.unwrap_or(if count.claim.by == By::Ron { LineId::Discard } else { LineId::SelfDraw });
    fits_count(count, way, "way")?;
    Ok(way)
}

/// Refuses a way or pattern that the count's winner and `by` rule out.
pub(super) fn fits_count(count: &Count, id: LineId, field: &str) -> Result<()> {
    use LineId::*;
    let discarder = count.claim.discarder(count.seat, PLAYERS);
    match id {
        Discard | RobbedKong | Earthly => ensure!(discarder.is_some(), FlagNeedsRon, field, flag = id),
        OneFlower | NoFlower | GoldenPair | GoldenDragon | HalfFlush | FullFlush => {}
        _ => ensure!(discarder.is_none(), FlagNeedsTsumo, field, flag = id),
    }
    ensure!(id != Heavenly || count.seat.is_dealer(), NeedsDealer, "seat", name = id);
    ensure!(id != Earthly || discarder.is_some_and(Seat::is_dealer), NeedsDealer, "from", name = id);
    Ok(())
}
