//! From a counted hand to its payments: the lines, each payer's raw figure, the minimum, the caps and liability.

use super::reading::BigHandList;
use super::{BigHands, HubeiOptions};
use crate::line::{Line, LineId, Unit, total};
use crate::ruleset::formula::Formula;
use crate::score::{Limit, Payment, Win};
use crate::seat::{Amounts, PerSeat, Seat, Seats};

/// A win as the players count it.
#[derive(Clone, Copy)]
pub(super) struct CountedWin<'a> {
    pub winner: Seat,
    /// Whose tile was won on; nobody's on a self-draw.
    pub from: Option<Seat>,
    pub big: BigHandList,
    pub hard: bool,
    /// The lines of each player's table fan.
    pub fan: &'a PerSeat<Vec<Line>>,
    /// The seats with no call and no set-aside tile.
    pub bare: Seats,
}

/// A win with its caps applied, before anyone is held liable.
pub(super) struct CappedWin {
    pub win: Win,
    /// The sum of the raw figures.
    pub raw: f64,
    pub meets_minimum: bool,
    /// The payers whose raw figure is below the minimum.
    pub short: Seats,
}

/// The payer's lines that replace the raw figure with their own value.
const CAPS: [LineId; 5] = [LineId::Cap, LineId::GoldCap, LineId::AutomaticGold, LineId::Sunshine, LineId::ThreeSuns];

impl HubeiOptions {
    pub(super) fn bill(&self, counted: &CountedWin) -> CappedWin {
        let lines = self.shared_lines(counted);
        let (mut payments, mut sum, mut all_capped, mut short) = (Vec::with_capacity(3), 0.0, true, Seats::NONE);
        let mut three_suns = self.is_wuhan();
        for from in counted.winner.opponents(self.players()) {
            let own = self.payer_lines(counted, from);
            let raw = raw_figure(&lines, &own);
            sum += raw;
            all_capped &= raw >= f64::from(self.cap);
            short = short.with_if(raw < f64::from(self.minimum), from);
            three_suns &= counted.bare.has(from);
            payments.push(Payment { from, amount: raw as i64, lines: own });
        }
        let automatic = counted.big.iter().any(|big| self.is_automatic_gold(*big));

        let mut highest = None;
        for payment in &mut payments {
            let (limit, id, amount) = match all_capped || automatic {
                true if three_suns => (Limit::ThreeSuns, LineId::ThreeSuns, self.three_suns),
                true if counted.bare.has(payment.from) => (Limit::Sunshine, LineId::Sunshine, self.sunshine),
                true if automatic => (Limit::Gold, LineId::AutomaticGold, self.gold),
                true => (Limit::Gold, LineId::GoldCap, self.gold),
                false if payment.amount >= self.cap.into() => (Limit::Cap, LineId::Cap, self.cap),
                false => continue,
            };
            payment.amount = amount.into();
            payment.lines.push(Unit::Points.line(id, amount));
            highest = highest.max(Some(limit));
        }
        let meets_minimum = automatic || if self.is_wuhan() { short.is_empty() } else { short.len() < payments.len() };
        let mut win = Win::paid(counted.winner, self.players(), lines, payments);
        win.limit = highest;
        CappedWin { win, raw: sum, meets_minimum, short }
    }

    pub(super) fn is_automatic_gold(&self, big: LineId) -> bool {
        (big == LineId::AllHonours && self.honours_auto_gold) || (big == LineId::All258 && !self.is_wuhan())
    }

    /// The base, the winner's table fan and the factors that every payer meets.
    fn shared_lines(&self, counted: &CountedWin) -> Vec<Line> {
        let is_small = counted.big.is_empty();
        let mut lines = Vec::with_capacity(12);
        if is_small {
            lines.push(Unit::Points.line(LineId::SmallHand, 1));
        }
        for &big in &counted.big {
            let doubles = self.big_hands == BigHands::Double && !lines.is_empty();
            lines.push(if doubles { Unit::Times.line(big, 2) } else { Unit::Points.line(big, 10) });
        }
        lines.extend(&counted.fan[counted.winner]);
        // In Wuhan these two big hands are the whole reward for the draw.
        let rewarded =
            self.is_wuhan() && counted.big.iter().any(|big| matches!(big, LineId::KongFlower | LineId::LastTile));
        multiply(&mut lines, LineId::Hard, counted.hard, 2.0);
        multiply(&mut lines, LineId::SelfDraw, counted.from.is_none() && !rewarded, self.win_factor(counted));
        multiply(&mut lines, LineId::Dealer, is_small && counted.winner.is_dealer(), 2.0);
        lines
    }

    /// A payer's table fan, and the factors that are theirs alone.
    fn payer_lines(&self, counted: &CountedWin, payer: Seat) -> Vec<Line> {
        let mut lines = counted.fan[payer].to_vec();
        let dealt_in = counted.from == Some(payer) && !counted.big.contains(&LineId::RobbedKong);
        multiply(&mut lines, LineId::DealIn, dealt_in, self.win_factor(counted));
        multiply(&mut lines, LineId::Dealer, counted.big.is_empty() && payer.is_dealer(), 2.0);
        lines
    }

    /// The factor for a self-draw, or for dealing in.
    fn win_factor(&self, counted: &CountedWin) -> f64 {
        if counted.big.is_empty() { 2.0 } else { self.big_win_factor.value() }
    }

    /// Moves every payment to the `liable` player, if there is one.
    pub(super) fn charge(&self, liable: Option<Seat>, winner: Seat, win: &mut Win) {
        let Some(liable) = liable else { return };
        for payment in &mut win.payments {
            let (id, amount) =
                if payment.from == liable { (LineId::Liability, win.points) } else { (LineId::Covered, 0) };
            payment.lines.push(Unit::Points.line(id, (amount - payment.amount) as f64));
            payment.amount = amount;
        }
        win.changes = Amounts::zero(self.players());
        win.changes.pay(liable, winner, win.points);
    }
}

fn multiply(lines: &mut Vec<Line>, id: LineId, applies: bool, factor: f64) {
    if applies {
        lines.push(Unit::Times.line(id, factor));
    }
}

fn fan(shared: &[Line], own: &[Line]) -> f64 {
    total(shared, Unit::Fan) + total(own, Unit::Fan)
}

fn values(lines: &[Line], unit: Unit) -> impl Iterator<Item = f64> {
    lines.iter().filter(move |line| line.unit == unit).map(|line| line.value)
}

fn factors(lines: &[Line]) -> f64 {
    values(lines, Unit::Times).product()
}

/// The base, doubled for each fan of the winner and the payer, times every factor.
fn raw_figure(shared: &[Line], own: &[Line]) -> f64 {
    total(shared, Unit::Points) * (1u64 << (fan(shared, own) as u32).min(63)) as f64 * (factors(shared) * factors(own))
}

/// A payment's formula: `(10 + 10) × 2^4 × 1.5 = 480 → 300`, and under liability `… → 300; 300 + 180 = 480`.
pub(super) fn arithmetic(shared: &[Line], payment: &Payment) -> String {
    let own = &payment.lines;
    let (mut formula, mut bases) = (Formula::default(), 0);
    for base in values(shared, Unit::Points) {
        formula.put(if bases > 0 { " + " } else { "" }, base);
        bases += 1;
    }
    if bases > 1 {
        formula.bracket();
    }
    formula.put(" × 2^", fan(shared, own));
    for lines in &[shared, own] {
        for factor in values(lines, Unit::Times) {
            formula.put(" × ", factor);
        }
    }
    let mut amount = raw_figure(shared, own);
    formula.put(" = ", amount);
    for line in own.iter().filter(|line| line.unit == Unit::Points) {
        if CAPS.contains(&line.id) {
            formula.arrow(amount, line.value);
            amount = line.value;
        } else {
            formula.put("; ", amount).add(line.value).put(" = ", amount + line.value);
        }
    }
    formula.0
}
