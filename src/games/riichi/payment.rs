//! From base points to who pays what.

use super::base::MANGAN;
use super::choices::{LiabilityRepeats, PaymentRounding};
use super::options::RiichiOptions;
use super::wareme;
use crate::line::{Line, LineId, Unit, total};
use crate::named::Named;
use crate::score::{Payment, Win};
use crate::seat::{Amounts, PerSeat, Seat};

/// What declaring riichi puts on the table.
pub(super) const DEPOSIT: i64 = 1000;

/// A player who pays in place of others.
#[derive(Clone, Copy)]
pub(super) enum Liable {
    /// For `covered` of the base points, they make all the payments of a tsumo or half of a ron.
    Pattern { seat: Seat, covered: i64 },
    /// They pay a tsumo as if they had dealt in.
    DirectKong(Seat),
}

/// A win that has been valued.
pub(super) struct ValuedWin {
    pub winner: Seat,
    pub discarder: Option<Seat>,
    pub base: i64,
    pub liable: Option<Liable>,
    pub repeats: u32,
    pub sticks: u32,
    pub wareme: Option<Seat>,
}

impl RiichiOptions {
    /// How many times the base points `payer` owes, in halves.
    fn share(&self, winner: Seat, discarder: Option<Seat>, payer: Seat) -> i64 {
        let of_non_dealer = if winner.is_dealer() { 4 } else { 2 };
        let of_absent_seat = if self.players == 3 && !self.tsumo_loss { of_non_dealer / 2 } else { 0 };
        match discarder {
            _ if payer == winner => 0,
            None if payer.is_dealer() => 4 + of_absent_seat,
            None => of_non_dealer + of_absent_seat,
            Some(from) if from != payer => 0,
            Some(_) if winner.is_dealer() => 12,
            Some(_) => 8,
        }
    }

    pub(super) fn rounded(&self, amount: i64) -> i64 {
        match self.payment_rounding {
            PaymentRounding::Exact => amount,
            PaymentRounding::Hundred => amount.saturating_add(99) / 100 * 100,
            PaymentRounding::Thousand => amount.saturating_add(999) / 1000 * 1000,
        }
    }

    /// What each seat owes for `base` points where nobody is liable. Base points are always even.
    pub(super) fn dues(&self, base: i64, winner: Seat, discarder: Option<Seat>) -> PerSeat<i64> {
        let mut dues = PerSeat::default();
        for &payer in &Seat::ALL[..self.players.into()] {
            dues[payer] = self.rounded((base / 2).min(i64::MAX / 16) * self.share(winner, discarder, payer));
        }
        dues
    }

    /// What the winner collects for `base` points.
    pub(super) fn collected(&self, base: i64, winner: Seat, discarder: Option<Seat>) -> i64 {
        self.dues(base, winner, discarder).0.into_iter().fold(0, i64::saturating_add)
    }

    /// What each seat owes once `liable` has stepped in.
    fn dues_with(&self, valued: &ValuedWin, liable: Liable) -> PerSeat<i64> {
        match liable {
            Liable::DirectKong(seat) => self.dues(valued.base, valued.winner, Some(seat)),
            Liable::Pattern { seat, covered } => {
                let mut dues = self.dues(valued.base - covered, valued.winner, valued.discarder);
                let half = self.collected(covered, valued.winner, valued.discarder) / 2;
                for payer in [seat, valued.discarder.unwrap_or(seat)] {
                    dues[payer] = dues[payer].saturating_add(half);
                }
                dues
            }
        }
    }

    /// The win that pays `valued`, with the `lines` that led to it.
    pub(super) fn pay(&self, valued: &ValuedWin, mut lines: Vec<Line>) -> Win {
        let ValuedWin { winner, discarder, .. } = *valued;
        let usual = self.dues(valued.base, winner, discarder);
        let dues = valued.liable.map_or(usual, |liable| self.dues_with(valued, liable));
        let repeats = i64::from(valued.repeats) * i64::from(self.repeat_value);
        let liable = valued.liable.map(|(Liable::Pattern { seat, .. } | Liable::DirectKong(seat))| seat);
        let pays_repeats = match self.liability_repeats {
            LiabilityRepeats::Liable => liable.or(discarder),
            LiabilityRepeats::Discarder => discarder.or(liable),
        };
        let share_id = if discarder.is_some() { LineId::RonShare } else { LineId::TsumoShare };

        let mut payments = Vec::with_capacity(3);
        for &from in Seat::ALL.iter().filter(|seat| dues[**seat] > 0) {
            let own_repeats = match pays_repeats {
                Some(seat) => repeats * i64::from(seat == from),
                None => repeats / i64::from(self.players - 1),
            };
            let mut own = Vec::with_capacity(3);
            note(&mut own, Unit::Times, share_id, self.share(winner, discarder, from) as f64 / 2.0);
            note(&mut own, Unit::Points, LineId::LiableShare, (dues[from] - usual[from]) as f64);
            let mut due = dues[from];
            if valued.wareme.is_some_and(|seat| seat == from || seat == winner) {
                due = due.saturating_mul(wareme::FACTOR);
                note(&mut own, Unit::Times, LineId::Wareme, wareme::FACTOR as f64);
            }
            note(&mut own, Unit::Points, LineId::Repeats, own_repeats as f64);
            payments.push(Payment { from, amount: due.saturating_add(own_repeats), lines: own });
        }
        let deposits = i64::from(valued.sticks) * DEPOSIT;
        note(&mut lines, Unit::Points, LineId::Repeats, repeats as f64);
        note(&mut lines, Unit::Points, LineId::Deposits, deposits as f64);
        let mut win = Win::paid(winner, self.players, lines, payments);
        win.points -= repeats;
        win.changes[winner] = win.changes[winner].saturating_add(deposits);
        win.chips = self.has_chips().then(|| total(&win.lines, Unit::Chips) as u32);
        win.chip_changes = win.chips.map(|chips| self.chip_changes(chips, winner, discarder));
        win
    }

    /// What a mangan tsumo of `seat` moves, with no repeats or deposits. `sign` is 1 to collect it and -1 to pay it.
    pub(super) fn mangan_tsumo(&self, seat: Seat, sign: i64) -> Amounts {
        let (dues, mut changes) = (self.dues(MANGAN.into(), seat, None), Amounts::zero(self.players));
        seat.opponents(self.players).for_each(|payer| changes.pay(payer, seat, sign * dues[payer]));
        changes
    }
}

fn note(lines: &mut Vec<Line>, unit: Unit, id: LineId, value: f64) {
    if value != 0.0 {
        lines.push(unit.line(id, value));
    }
}
