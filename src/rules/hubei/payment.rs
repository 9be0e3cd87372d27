//! From a counted hand to its payments: the lines, each payer's raw figure, the minimum, the caps and liability.

use super::reading::Big;
use super::{BigHands, HubeiOptions};
use crate::line::{Line, LineId, Unit, total};
use crate::rules::working::Working;
use crate::score::{Limit, Payment, Win};
use crate::seat::{Amounts, PerSeat, Seat, Seats};

/// A win as the players count it.
#[derive(Clone, Copy)]
pub(super) struct Tally<'a> {
    pub winner: Seat,
    /// Whose tile was won on; nobody's on a self-draw.
    pub from: Option<Seat>,
    pub big: Big,
    pub hard: bool,
    /// The lines of each player's table fan.
    pub fan: &'a PerSeat<Vec<Line>>,
    /// The seats with no call and no set-aside tile.
    pub bare: Seats,
}

/// A win with its caps applied, before anyone is held liable.
pub(super) struct Bill {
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
    pub(super) fn bill(&self, tally: &Tally) -> Bill {
        let lines = self.shared_lines(tally);
        let (mut payments, mut sum, mut all_capped, mut short) = (Vec::with_capacity(3), 0.0, true, Seats::NONE);
        let mut three_suns = self.is_wuhan();
        for from in tally.winner.opponents(self.players()) {
            let own = self.payer_lines(tally, from);
            let raw = raw_figure(&lines, &own);
            sum += raw;
            all_capped &= raw >= f64::from(self.cap);
            short = short.with_if(raw < f64::from(self.minimum), from);
            three_suns &= tally.bare.has(from);
            payments.push(Payment { from, amount: raw as i64, lines: own });
        }
        let automatic = tally.big.iter().any(|big| self.is_automatic_gold(*big));

        let mut highest = None;
        for payment in &mut payments {
            let (limit, id, amount) = match all_capped || automatic {
                true if three_suns => (Limit::ThreeSuns, LineId::ThreeSuns, self.three_suns),
                true if tally.bare.has(payment.from) => (Limit::Sunshine, LineId::Sunshine, self.sunshine),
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
        let mut win = Win::paid(tally.winner, self.players(), lines, payments);
        win.limit = highest;
        Bill { win, raw: sum, meets_minimum, short }
    }

    pub(super) fn is_automatic_gold(&self, big: LineId) -> bool {
        (big == LineId::AllHonours && self.honours_auto_gold) || (big == LineId::All258 && !self.is_wuhan())
    }

    /// The base, the winner's table fan and the factors that every payer meets.
    fn shared_lines(&self, tally: &Tally) -> Vec<Line> {
        let is_small = tally.big.is_empty();
        let mut lines = Vec::with_capacity(12);
        if is_small {
            lines.push(Unit::Points.line(LineId::SmallHand, 1));
        }
        for &big in &tally.big {
            let doubles = self.big_hands == BigHands::Double && !lines.is_empty();
            lines.push(if doubles { Unit::Times.line(big, 2) } else { Unit::Points.line(big, 10) });
        }
        for line in &tally.fan[tally.winner] {
            lines.push(*line);
        }
        // In Wuhan these two big hands are the whole reward for the draw.
        let rewarded =
            self.is_wuhan() && tally.big.iter().any(|big| matches!(big, LineId::KongFlower | LineId::LastTile));
        multiply(&mut lines, LineId::Hard, tally.hard, 2.0);
        multiply(&mut lines, LineId::SelfDraw, tally.from.is_none() && !rewarded, self.win_factor(tally));
        multiply(&mut lines, LineId::Dealer, is_small && tally.winner.is_dealer(), 2.0);
        lines
    }

    /// A payer's table fan, and the factors that are theirs alone.
    fn payer_lines(&self, tally: &Tally, payer: Seat) -> Vec<Line> {
        let mut lines = tally.fan[payer].to_vec();
        let dealt_in = tally.from == Some(payer) && !tally.big.contains(&LineId::RobbedKong);
        multiply(&mut lines, LineId::DealIn, dealt_in, self.win_factor(tally));
        multiply(&mut lines, LineId::Dealer, tally.big.is_empty() && payer.is_dealer(), 2.0);
        lines
    }

    /// The factor for a self-draw, or for dealing in.
    fn win_factor(&self, tally: &Tally) -> f64 {
        if tally.big.is_empty() { 2.0 } else { self.big_win_factor.value() }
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
    let mut product = 1.0;
    for factor in values(lines, Unit::Times) {
        product *= factor;
    }
    product
}

/// The base, doubled for each fan of the winner and the payer, times every factor.
fn raw_figure(shared: &[Line], own: &[Line]) -> f64 {
    total(shared, Unit::Points) * (1u64 << (fan(shared, own) as u32).min(63)) as f64 * (factors(shared) * factors(own))
}

/// A payment's working: `(10 + 10) × 2^4 × 1.5 = 480 → 300`, and under liability `… → 300; 300 + 180 = 480`.
pub(super) fn arithmetic(shared: &[Line], payment: &Payment) -> String {
    let own = &payment.lines;
    let (mut working, mut bases) = (Working::default(), 0);
    for base in values(shared, Unit::Points) {
        working.put(if bases > 0 { " + " } else { "" }, base);
        bases += 1;
    }
    if bases > 1 {
        working.bracket();
    }
    working.put(" × 2^", fan(shared, own));
    for lines in &[shared, own] {
        for factor in values(lines, Unit::Times) {
            working.put(" × ", factor);
        }
    }
    let mut amount = raw_figure(shared, own);
    working.put(" = ", amount);
    for line in own.iter().filter(|line| line.unit == Unit::Points) {
        if CAPS.contains(&line.id) {
            working.arrow(amount, line.value);
            amount = line.value;
        } else {
            working.put("; ", amount).add(line.value).put(" = ", amount + line.value);
        }
    }
    working.0
}
