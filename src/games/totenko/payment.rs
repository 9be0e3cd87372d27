//! Who pays what: for a win, for a hand already counted, and at the other endings.

use super::fever;
use super::options::{PLAYERS, TotenkoOptions};
use crate::error::{Result, fault};
use crate::games::japanese::draws;
use crate::line::{Line, LineId as Id, Unit, figure, total};
use crate::position::{Claim, Count, Ending, Fever};
use crate::ruleset::formula::Formula;
use crate::ruleset::game::{PriceFieldId, PriceFields};
use crate::score::{Payment, Win};
use crate::seat::{Amounts, Seat, Seats};

const CHOMBO: i64 = 30;

/// The win whose `lines` price one win. A `fever` pays that for each of its wins.
pub(super) fn paid(rules: &TotenkoOptions, winner: Seat, claim: &Claim, fever: Option<Fever>, lines: Vec<Line>) -> Win {
    let chips = total(&lines, Unit::Chips) as u32;
    let value = total(&lines, Unit::Points) as i64 + i64::from(rules.chip_value) * i64::from(chips);
    let wins = fever.unwrap_or(fever::first_win(winner, claim));
    let times = |payer: Seat| wins.tsumo + wins.deal_ins[payer].unwrap_or(0);
    let owed = |payer: Seat| value * i64::from(times(payer));

    let offender = claim.liable.filter(|_| fever.is_some());
    let relieved = winner.opponents(PLAYERS).find(|seat| offender.is_some_and(|offender| offender != *seat));
    let taken_over = relieved.map_or(0, |seat| (owed(seat) + 1) / 2);
    let mut payments = Vec::new();
    for from in winner.opponents(PLAYERS) {
        let liability = if offender == Some(from) { taken_over } else { -taken_over };
        let mut lines = Vec::new();
        if fever.is_some() {
            lines.push(Unit::Times.line(Id::FeverWins, times(from)));
        }
        if liability != 0 {
            lines.push(Unit::Points.line(Id::FeverLiability, liability as f64));
        }
        if times(from) > 0 || liability != 0 {
            payments.push(Payment { from, amount: owed(from) + liability, lines });
        }
    }
    let mut win = Win::paid(winner, PLAYERS, lines, payments);
    win.chips = rules.tsukasadori.then_some(chips);
    win
}

/// Such as `(20 + 5 × 4) × 10 + 300 = 700`.
pub(super) fn arithmetic(rules: &TotenkoOptions, lines: &[Line], payment: &Payment) -> String {
    let (mut formula, mut terms) = (Formula::default(), 0);
    let mut term = |value| {
        formula.put(if terms > 0 { " + " } else { "" }, value);
        terms += 1;
    };
    for line in lines.iter().filter(|line| line.unit == Unit::Points) {
        term(line.value);
    }
    let chips = total(lines, Unit::Chips);
    if chips > 0.0 {
        term(rules.chip_value.into());
        formula.put(" × ", chips);
    }
    for line in &payment.lines {
        match line.unit {
            Unit::Times if terms > 1 => formula.bracket().put(" × ", line.value.abs()),
            Unit::Times => formula.put(" × ", line.value.abs()),
            _ => formula.add(line.value),
        };
    }
    if formula.0 != figure(payment.amount as f64) {
        formula.put(" = ", payment.amount as f64);
    }
    formula.0
}

pub(super) fn price_fields(rules: &TotenkoOptions, fields: &mut PriceFields) {
    // The least win is the base and one yaku.
    fields.number(PriceFieldId::Points, 3, 999_999).initial = 10;
    if rules.tsukasadori {
        fields.number(PriceFieldId::Chips, 0, 9_999);
        fields.plain(PriceFieldId::Fever);
        fields.plain(PriceFieldId::Liable);
    }
}

pub(super) fn price(rules: &TotenkoOptions, count: &Count) -> Result<Win> {
    fever::check_count(count.seat, &count.claim)?;
    let points = count.points.ok_or_else(|| fault!(MissingField, "points"))?;
    let mut lines = vec![Unit::Points.line(Id::Points, points)];
    if let Some(chips @ 1..) = count.chips {
        lines.push(Unit::Chips.line(Id::Chips, chips));
    }
    Ok(paid(rules, count.seat, &count.claim, count.claim.fever, lines))
}

/// The payments of an ending that is not a win. `seats` are those that are ready, have nagashi, or made the chombo.
pub(super) fn settle(rules: &TotenkoOptions, ending: Ending, seats: Seats) -> Amounts {
    let nagashi = if rules.tsukasadori { 100_000 } else { 50 };
    let from_each = match ending {
        Ending::Nagashi => nagashi,
        Ending::FalseWin => -CHOMBO,
        _ => return draws::ready_payments(PLAYERS, seats, rules.noten_payment.into()),
    };
    let mut changes = Amounts::zero(PLAYERS);
    for seat in seats.iter() {
        seat.opponents(PLAYERS).for_each(|opponent| changes.pay(opponent, seat, from_each));
    }
    changes
}
