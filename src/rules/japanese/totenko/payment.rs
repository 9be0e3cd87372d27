//! Who pays what: for a win, for a hand already counted, and at the other endings.

use super::fever;
use super::options::{PLAYERS, TotenkoOptions};
use crate::error::{Result, fault};
use crate::line::{Line, LineId as Id, Unit, figure, total};
use crate::position::{Claim, Count, Ending, Fever};
use crate::rules::game::{PriceField, PriceFieldId};
use crate::rules::japanese::draws;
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
        lines.extend(fever.map(|_| Unit::Times.line(Id::FeverWins, times(from))));
        lines.extend((liability != 0).then(|| Unit::Points.line(Id::FeverLiability, liability as f64)));
        if times(from) > 0 || liability != 0 {
            payments.push(Payment { from, amount: owed(from) + liability, lines });
        }
    }
    Win { chips: rules.tsukasadori.then_some(chips), ..Win::paid(winner, PLAYERS, lines, payments) }
}

/// Such as `(20 + 5 × 4) × 10 + 300 = 700`.
pub(super) fn arithmetic(rules: &TotenkoOptions, lines: &[Line], payment: &Payment) -> String {
    let points = lines.iter().filter(|line| line.unit == Unit::Points);
    let mut terms: Vec<String> = points.map(|line| figure(line.value)).collect();
    let chips = total(lines, Unit::Chips);
    if chips > 0.0 {
        terms.push([figure(rules.chip_value.into()), figure(chips)].join(" × "));
    }
    let mut working = terms.join(" + ");
    for line in &payment.lines {
        let (open, sign) = match line.unit {
            Unit::Times if terms.len() > 1 => ("(", ") × "),
            Unit::Times => ("", " × "),
            _ => ("", if line.value < 0.0 { " − " } else { " + " }),
        };
        working = [open, &working, sign, &figure(line.value.abs())].concat();
    }
    let amount = payment.amount.to_string();
    if working == amount { amount } else { [working, amount].join(" = ") }
}

pub(super) fn price_fields(rules: &TotenkoOptions) -> Vec<PriceField> {
    // The least win is the base and one yaku.
    let mut fields = vec![PriceField { initial: 10, ..PriceField::number(PriceFieldId::Points, 3, 999_999) }];
    if rules.tsukasadori {
        fields.push(PriceField::number(PriceFieldId::Chips, 0, 9_999));
        fields.extend([PriceFieldId::Fever, PriceFieldId::Liable].map(PriceField::plain));
    }
    fields
}

pub(super) fn price(rules: &TotenkoOptions, count: &Count) -> Result<Win> {
    fever::check_count(count.seat, &count.claim)?;
    let points = count.points.ok_or_else(|| fault!(MissingField, "points"))?;
    let mut lines = vec![Unit::Points.line(Id::Points, points)];
    lines.extend(count.chips.filter(|chips| *chips > 0).map(|chips| Unit::Chips.line(Id::Chips, chips)));
    Ok(paid(rules, count.seat, &count.claim, count.claim.fever, lines))
}

/// The payments of an ending that is not a win. `seats` are those that are ready, have nagashi, or made the chombo.
pub(super) fn settle(rules: &TotenkoOptions, ending: Ending, seats: Seats) -> Amounts {
    let (among_ready, nagashi) = if rules.tsukasadori { (60, 100_000) } else { (10, 50) };
    let from_each = match ending {
        Ending::Nagashi => nagashi,
        Ending::FalseWin => -CHOMBO,
        _ => return draws::ready_payments(PLAYERS, seats, among_ready),
    };
    let mut changes = Amounts::zero(PLAYERS);
    for seat in seats.iter() {
        seat.opponents(PLAYERS).for_each(|opponent| changes.pay(opponent, seat, from_each));
    }
    changes
}
