//! Each payer's share: the base, and so much for each tai of the hand and of the dealer.

use super::options::TaiwanOptions;
use crate::error::{Result, ensure};
use crate::games::chinese::PLAYERS;
use crate::line::{Line, LineId, Unit, total};
use crate::position::{By, Claim, Count};
use crate::ruleset::formula::Formula;
use crate::score::{Payment, Win};
use crate::seat::{Amounts, Seat};

/// More than any hand can have.
pub(super) const MOST_TAI: u32 = 120;

/// A false win pays each opponent as for a hand of this many tai.
const FALSE_WIN: u32 = 8;

impl TaiwanOptions {
    pub(super) fn collect(&self, winner: Seat, claim: &Claim, repeats: u32, lines: Vec<Line>) -> Win {
        let (tai, discarder) = (total(&lines, Unit::Fan), claim.discarder(winner, PLAYERS));
        let payment = |from: Seat| {
            let dealers = [(LineId::Dealer, 1), (LineId::Repeats, 2 * repeats)].into_iter();
            let dealers = dealers.filter(|(_, tai)| *tai > 0 && (from.is_dealer() || winner.is_dealer()));
            let stakes = [Unit::Times.line(LineId::PerTai, self.per_tai), Unit::Points.line(LineId::Base, self.base)];
            let lines: Vec<Line> = dealers.map(|(id, tai)| Unit::Fan.line(id, tai)).chain(stakes).collect();
            let amount = i64::from(self.base) + i64::from(self.per_tai) * (tai + total(&lines, Unit::Fan)) as i64;
            Payment { from, amount, lines }
        };
        let payers = winner.opponents(PLAYERS).filter(|seat| discarder.is_none_or(|discarder| discarder == *seat));
        Win::paid(winner, PLAYERS, lines, payers.map(payment).collect())
    }

    pub(super) fn price_count(&self, count: &Count) -> Result<Win> {
        ensure!(count.han.is_some(), MissingField, "han");
        let lines = vec![Unit::Fan.line(LineId::Tai, count.han.unwrap_or_default())];
        Ok(self.collect(count.seat, &count.claim, count.repeats, lines))
    }

    pub(super) fn false_win(&self, offender: Seat, repeats: u32) -> Amounts {
        let (claim, lines) =
            (Claim { by: By::Tsumo, ..Claim::default() }, vec![Unit::Fan.line(LineId::Tai, FALSE_WIN)]);
        self.collect(offender, &claim, repeats, lines).reversed(offender, PLAYERS)
    }
}

/// `(3 + 1 + 2) × 10 + 30 = 90`.
pub(super) fn arithmetic(lines: &[Line], payment: &Payment) -> String {
    let mut formula = Formula::default();
    formula.put("", total(lines, Unit::Fan));
    for line in payment.lines.iter().filter(|line| line.unit == Unit::Fan) {
        formula.add(line.value);
    }
    if total(&payment.lines, Unit::Fan) > 0.0 {
        formula.bracket();
    }
    formula.put(" × ", total(&payment.lines, Unit::Times)).add(total(&payment.lines, Unit::Points));
    formula.put(" = ", payment.amount as f64);
    formula.0
}
