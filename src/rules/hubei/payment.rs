//! From a counted hand to its payments: the lines, each payer's raw figure, the minimum, the caps and liability.

use tinyvec::ArrayVec;

use super::reading::Big;
use super::{BigHands, HubeiOptions};
use crate::line::{Line, LineId, Unit, figure, total};
use crate::score::{Limit, Payment, Win};
use crate::seat::{PerSeat, Seat, Seats};

/// The lines of one player's table fan.
pub(super) type TableFan = ArrayVec<[Line; 6]>;

/// A win as the players count it.
#[derive(Clone, Copy)]
pub(super) struct Tally<'a> {
    pub winner: Seat,
    /// Whose tile was won on; nobody's on a self-draw.
    pub from: Option<Seat>,
    pub big: Big,
    pub hard: bool,
    pub fan: &'a PerSeat<TableFan>,
    /// The seats with no call and no set-aside tile.
    pub bare: Seats,
}

/// A win with its caps applied, before anyone is held liable.
pub(super) struct Bill {
    pub win: Win,
    /// The sum of the raw figures.
    pub raw: f64,
    pub meets_minimum: bool,
}

/// The payer's lines that replace the raw figure with their own value.
const CAPS: [LineId; 5] = [LineId::Cap, LineId::GoldCap, LineId::AutomaticGold, LineId::Sunshine, LineId::ThreeSuns];

impl HubeiOptions {
    pub(super) fn bill(&self, tally: &Tally) -> Bill {
        let lines = self.shared_lines(tally);
        let payers = tally.winner.opponents(self.players());
        let mut payments: Vec<Payment> =
            payers.map(|from| Payment { from, amount: 0, lines: self.payer_lines(tally, from) }).collect();
        let raws: ArrayVec<[f64; 3]> = payments.iter().map(|payment| raw_figure(&lines, &payment.lines)).collect();
        let reaching = |amount: u32| raws.iter().filter(|raw| **raw >= f64::from(amount)).count();

        let all_capped = reaching(self.cap) == raws.len();
        let automatic = tally.big.iter().any(|big| self.is_automatic_gold(*big));
        let three_suns = self.is_wuhan() && payments.iter().all(|payment| tally.bare.has(payment.from));
        let mut highest = None;
        for (payment, raw) in payments.iter_mut().zip(raws) {
            let cap = match all_capped || automatic {
                true if three_suns => Some((Limit::ThreeSuns, LineId::ThreeSuns, self.three_suns)),
                true if tally.bare.has(payment.from) => Some((Limit::Sunshine, LineId::Sunshine, self.sunshine)),
                true if automatic => Some((Limit::Gold, LineId::AutomaticGold, self.gold)),
                true => Some((Limit::Gold, LineId::GoldCap, self.gold)),
                false => (raw >= f64::from(self.cap)).then_some((Limit::Cap, LineId::Cap, self.cap)),
            };
            payment.amount = cap.map_or(raw as i64, |(_, _, amount)| amount.into());
            payment.lines.extend(cap.map(|(_, id, amount)| Unit::Points.line(id, amount)));
            highest = highest.max(cap.map(|(limit, ..)| limit));
        }
        let enough_payers = if self.is_wuhan() { raws.len() } else { 1 };
        Bill {
            win: Win { limit: highest, ..Win::paid(tally.winner, self.players(), lines, payments) },
            raw: raws.iter().sum(),
            meets_minimum: automatic || reaching(self.minimum) >= enough_payers,
        }
    }

    pub(super) fn is_automatic_gold(&self, big: LineId) -> bool {
        (big == LineId::AllHonours && self.honours_auto_gold) || (big == LineId::All258 && !self.is_wuhan())
    }

    /// The base, the winner's table fan and the factors that every payer meets.
    fn shared_lines(&self, tally: &Tally) -> Vec<Line> {
        let is_small = tally.big.is_empty();
        let mut lines = Vec::with_capacity(12);
        lines.extend(is_small.then_some(Unit::Points.line(LineId::SmallHand, 1)));
        for &big in &tally.big {
            let doubles = self.big_hands == BigHands::Double && !lines.is_empty();
            lines.push(if doubles { Unit::Times.line(big, 2) } else { Unit::Points.line(big, 10) });
        }
        lines.extend_from_slice(&tally.fan[tally.winner]);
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

    /// The win with every payment moved to the `liable` player, if there is one.
    pub(super) fn charged_to(&self, liable: Option<Seat>, winner: Seat, mut win: Win) -> Win {
        let Some(liable) = liable else { return win };
        for payment in &mut win.payments {
            let (id, amount) =
                if payment.from == liable { (LineId::Liability, win.points) } else { (LineId::Covered, 0) };
            payment.lines.push(Unit::Points.line(id, (amount - payment.amount) as f64));
            payment.amount = amount;
        }
        Win { limit: win.limit, ..Win::paid(winner, self.players(), win.lines, win.payments) }
    }
}

fn multiply(lines: &mut Vec<Line>, id: LineId, applies: bool, factor: f64) {
    lines.extend(applies.then_some(Unit::Times.line(id, factor)));
}

fn fan(shared: &[Line], own: &[Line]) -> f64 {
    total(shared, Unit::Fan) + total(own, Unit::Fan)
}

fn values(lines: &[Line], unit: Unit) -> impl Iterator<Item = f64> {
    lines.iter().filter(move |line| line.unit == unit).map(|line| line.value)
}

/// The base, doubled for each fan of the winner and the payer, times every factor.
fn raw_figure(shared: &[Line], own: &[Line]) -> f64 {
    let factors: f64 = values(shared, Unit::Times).chain(values(own, Unit::Times)).product();
    total(shared, Unit::Points) * (1u64 << (fan(shared, own) as u32).min(63)) as f64 * factors
}

/// A payment's working: `(10 + 10) × 2^4 × 1.5 = 480 → 300`, and under liability `… → 300; 300 + 180 = 480`.
pub(super) fn arithmetic(shared: &[Line], payment: &Payment) -> String {
    let own = &payment.lines;
    let bases: Vec<String> = values(shared, Unit::Points).map(figure).collect();
    let (open, close) = if bases.len() > 1 { ("(", ")") } else { ("", "") };
    let mut text = [open, &bases.join(" + "), close].concat();
    let mut write = |sign: &str, number: f64| text.extend([sign, &figure(number)]);
    write(" × 2^", fan(shared, own));
    values(shared, Unit::Times).chain(values(own, Unit::Times)).for_each(|factor| write(" × ", factor));
    let mut amount = raw_figure(shared, own);
    write(" = ", amount);
    for line in own.iter().filter(|line| line.unit == Unit::Points) {
        if !CAPS.contains(&line.id) {
            write("; ", amount);
            write(if line.value < 0.0 { " − " } else { " + " }, line.value.abs());
            write(" = ", amount + line.value);
        } else if line.value != amount {
            amount = line.value;
            write(" → ", amount);
        }
    }
    text
}
