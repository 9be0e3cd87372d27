//! Who pays what: for a win, and for a false one.

use super::options::{FalseWin, McrOptions};
use crate::error::{Result, ensure};
use crate::games::chinese::PLAYERS;
use crate::line::{Line, LineId, Unit, total};
use crate::position::{Claim, Count, Position};
use crate::ruleset::Ruleset;
use crate::ruleset::formula::Formula;
use crate::score::{Payment, Reason, Win};
use crate::seat::{Amounts, Seat};

/// What every loser pays, beside any of the fan.
const BASE: u32 = 8;

/// More than any hand can have.
pub(super) const MOST_POINTS: u32 = 400;

pub(super) fn collect(winner: Seat, claim: &Claim, lines: Vec<Line>) -> Win {
    let (points, discarder) = (total(&lines, Unit::Points) as i64, claim.discarder(winner, PLAYERS));
    let payment = |from| {
        let base = Unit::Points.line(LineId::Base, BASE);
        match discarder {
            Some(seat) if seat != from => {
                Payment { from, amount: BASE.into(), lines: vec![Unit::Times.line(LineId::Bystander, 0), base] }
            }
            _ => Payment { from, amount: points + i64::from(BASE), lines: vec![base] },
        }
    };
    Win::paid(winner, PLAYERS, lines, winner.opponents(PLAYERS).map(payment).collect())
}

/// `10 + 8 = 18`, or `10 × 0 + 8 = 8`.
pub(super) fn arithmetic(lines: &[Line], payment: &Payment) -> String {
    let mut formula = Formula::default();
    formula.put("", total(lines, Unit::Points));
    for line in &payment.lines {
        formula.put(if line.unit == Unit::Times { " × " } else { " + " }, line.value);
    }
    formula.put(" = ", payment.amount as f64);
    formula.0
}

impl McrOptions {
    pub(super) fn price_count(&self, count: &Count) -> Result<Win> {
        ensure!(count.points.is_some(), MissingField, "points");
        let points = count.points.unwrap_or_default();
        ensure!(points >= self.minimum, NoSuchWin, "points", reason = Reason::BelowMinimum);
        Ok(collect(count.seat, &count.claim, vec![Unit::Points.line(LineId::Points, points)]))
    }

    /// The penalty goes by what was wrong. A claim whose hand is not given is taken to be the worst kind.
    pub(super) fn false_win(&self, position: &Position, claim: Option<&Claim>) -> Amounts {
        let is_ready = || super::shapes::forms(&position.counts()).shanten() == 0;
        let (to_each, deducted) = match claim.map(|claim| self.score(position, claim).reason()) {
            Some(Some(Reason::Incomplete)) if is_ready() => (20, 40),
            Some(Some(Reason::Incomplete)) | None => (20, 80),
            Some(_) => (10, 40),
        };
        let (offender, mut changes) = (position.seat, Amounts::zero(PLAYERS));
        match self.false_win {
            FalseWin::PayEach => offender.opponents(PLAYERS).for_each(|seat| changes.pay(offender, seat, to_each)),
            FalseWin::Deduct => changes[offender] = -deducted,
        }
        changes
    }
}
