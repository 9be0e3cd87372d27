//! Lets bots play whole hands at a full table, to show what a ruleset does to the game.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::MAX_TRIALS;
use super::bot;
use super::estimate::{AMOUNT, Estimate, TrialSums, add_amount};
use crate::chosen_rules::Rules;
use crate::error::Result;
use crate::line::{Line, LineId};
use crate::named::Named;
use crate::position::{Ending, Outlook};
use crate::ruleset::check;
use crate::ruleset::play::derived_seed;
use crate::seat::{PerSeat, Seat};
use crate::table::{HandResult, Setup, Table};

/// What many hands among bots came to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct TableStatistics {
    /// How many hands were played.
    pub hands: u32,
    /// The share of hands that end in a win.
    pub win: Estimate,
    /// The share that end in a draw of any kind.
    pub draw: Estimate,
    /// The share that are aborted.
    pub abortive: Estimate,
    /// The share that are won on another player's tile.
    pub deal_in: Estimate,
    /// What the dealer gains in a hand. In a game that favoured no seat it would be 0, but for deposits left behind.
    pub dealer_edge: Estimate,
    /// How each seat fares.
    pub seats: PerSeat<Option<SeatStatistics>>,
    /// The points of a win.
    pub value: Estimate,
    /// How the points of wins are spread, from the lowest band that occurred to the highest.
    pub values: Vec<ValueShare>,
    /// How often each line scores, the commonest first.
    pub lines: Vec<LineShare>,
}

/// How the bots played, over many hands.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct PlayStyle {
    /// The share of hands in which a player declares riichi.
    pub riichi: Estimate,
    /// The share in which a player calls a tile.
    pub calls: Estimate,
    /// Which of the winner's turns a hand is won in, from 1.
    pub winning_turn: Estimate,
}

/// How one seat fares.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct SeatStatistics {
    /// The share of hands that it wins.
    pub win: Estimate,
    /// The share in which it deals in.
    pub deal_in: Estimate,
    /// What it gains in a hand.
    pub change: Estimate,
}

/// A band of hand values.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ValueShare {
    /// The least points in the band.
    pub from: f64,
    /// The least points above it.
    pub to: f64,
    /// The share of wins that fall in it.
    pub rate: Estimate,
}

/// How often a line scores.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LineShare {
    /// The line.
    pub id: LineId,
    /// The share of wins that have it.
    pub rate: Estimate,
}

/// Lets bots play `hands` separate first hands of a match.
///
/// ```
/// use mahjong_rules::{Preset, simulate_tables};
///
/// let statistics = simulate_tables(&Preset::Xiamen.into(), 20, 1)?;
/// assert!(statistics.win.mean > 0.5);
/// # Ok::<(), mahjong_rules::Error>(())
/// ```
pub fn simulate_tables(rules: &Rules, hands: u32, seed: u64) -> Result<TableStatistics> {
    let simulator = TableSimulator::new(rules, hands, seed)?;
    Ok(simulator.report(&simulator.tally(0..hands)?))
}

/// [`simulate_tables`] in parts: add up the tallies of any split of the hands, and report on the sum.
#[derive(Clone, Copy, Debug)]
pub struct TableSimulator {
    rules: Rules,
    hands: u32,
    seed: u64,
}

/// Each power of ten is cut into bands at these multiples.
const BAND_STARTS: [f64; 5] = [1.0, 2.0, 3.0, 5.0, 7.0];
const BAND_COUNT: usize = 16 * BAND_STARTS.len() + 1;

// Where each sum lies. A seat has its changes, then its wins, then its deal-ins.
const WON: usize = 0;
const ABORTED: usize = 1;
const DEALT_IN: usize = 2;
const WINS: usize = 3;
const RIICHI: usize = 4;
const CALLERS: usize = 5;
const TURN: usize = 6;
const VALUE: usize = TURN + AMOUNT;
const SEATS: usize = VALUE + AMOUNT;
const PER_SEAT: usize = AMOUNT + 2;
const BANDS: usize = SEATS + 4 * PER_SEAT;
const LINES: usize = BANDS + BAND_COUNT;
const SIZE: usize = LINES + LineId::ALL.len();

fn band_start(band: usize) -> f64 {
    let Some(step) = band.checked_sub(1) else { return 0.0 };
    (0..step / BAND_STARTS.len()).fold(BAND_STARTS[step % BAND_STARTS.len()], |start, _| 10.0 * start)
}

/// The hand with this `index` of a `seed`, once bots have played it out.
pub(super) fn played_out(rules: &Rules, seed: u64, index: u32) -> Result<Table> {
    let mut table = Table::new(*rules, &Setup { seed: derived_seed(seed, index), ..Setup::default() })?;
    let game = rules.game();
    while let Some((position, context, actions)) = table.decision() {
        let outlook = Outlook { last_hand: Some(false), ..table.outlook(position.seat) };
        let action = bot::choose(rules.ruleset(), &game, position, context, Some(&outlook), actions);
        table.answer(&action);
    }
    table.result().map_or(Ok(()), HandResult::exact)?;
    Ok(table)
}

impl TableSimulator {
    /// Checks the input.
    pub fn new(rules: &Rules, hands: u32, seed: u64) -> Result<TableSimulator> {
        check::in_range(hands, 1, MAX_TRIALS, "hands")?;
        Ok(TableSimulator { rules: *rules, hands, seed })
    }

    /// Plays the hands with these indexes.
    pub fn tally(&self, hands: Range<u32>) -> Result<TrialSums> {
        let mut sums = vec![0.0; SIZE];
        for index in hands {
            let table = played_out(&self.rules, self.seed, index)?;
            if let Some(result) = table.result() {
                count(&mut sums, result);
                count_style(&mut sums, &table, result);
            }
        }
        Ok(TrialSums(sums))
    }

    /// How the bots played, from the tally of all the hands.
    pub fn style(&self, tally: &TrialSums) -> PlayStyle {
        let (sums, seats) = (tally.sums(SIZE), f64::from(self.hands) * f64::from(self.rules.game().players));
        PlayStyle {
            riichi: Estimate::chance(sums[RIICHI], seats),
            calls: Estimate::chance(sums[CALLERS], seats),
            winning_turn: Estimate::amount(&sums[TURN..], sums[WINS]),
        }
    }

    /// The figures, from the tally of all the hands.
    pub fn report(&self, tally: &TrialSums) -> TableStatistics {
        let (sums, hands) = (tally.sums(SIZE), f64::from(self.hands));
        let (of_hands, of_wins) =
            (|at: usize| Estimate::chance(sums[at], hands), |at| Estimate::chance(sums[at], sums[WINS]));
        let mut seats = PerSeat::default();
        for seat in Seat::all(self.rules.game().players) {
            let at = SEATS + PER_SEAT * seat.index();
            let change = Estimate::amount(&sums[at..], hands);
            seats[seat] =
                Some(SeatStatistics { win: of_hands(at + AMOUNT), deal_in: of_hands(at + AMOUNT + 1), change });
        }
        let occurred = |band: &usize| sums[BANDS + band] > 0.0;
        let bands =
            (0..BAND_COUNT).find(occurred).unwrap_or(BAND_COUNT)..(0..BAND_COUNT).rfind(occurred).unwrap_or(0) + 1;
        let band = |band| ValueShare { from: band_start(band), to: band_start(band + 1), rate: of_wins(BANDS + band) };
        let lines = LineId::ALL.iter().map(|&id| LineShare { id, rate: of_wins(LINES + id.index()) });
        let mut lines: Vec<LineShare> = lines.filter(|line| line.rate.mean > 0.0).collect();
        lines.sort_unstable_by(|one, other| other.rate.mean.total_cmp(&one.rate.mean).then(one.id.cmp(&other.id)));
        TableStatistics {
            hands: self.hands,
            win: of_hands(WON),
            draw: Estimate::chance(hands - sums[WON], hands),
            abortive: of_hands(ABORTED),
            deal_in: of_hands(DEALT_IN),
            dealer_edge: Estimate::amount(&sums[SEATS..], hands),
            seats,
            value: Estimate::amount(&sums[VALUE..], sums[WINS]),
            values: bands.map(band).collect(),
            lines,
        }
    }
}

fn count_style(sums: &mut [f64], table: &Table, result: &HandResult) {
    for player in Seat::all(table.rules().game().players).map(|seat| table.player(seat)) {
        sums[RIICHI] += f64::from(player.flags.has_declared());
        sums[CALLERS] += f64::from(!player.is_closed());
    }
    for win in &result.wins {
        add_amount(&mut sums[TURN..], table.turn_number(win.position.seat).into());
    }
}

fn count(sums: &mut [f64], result: &HandResult) {
    sums[WON] += f64::from(result.ending == Ending::Win);
    sums[ABORTED] += f64::from(result.ending == Ending::Abortive);
    for (seat, &change) in result.changes.as_slice().iter().enumerate() {
        add_amount(&mut sums[SEATS + PER_SEAT * seat..], change);
    }
    if let Some(discarder) = result.wins.first().and_then(|win| win.claim.from) {
        sums[DEALT_IN] += 1.0;
        sums[SEATS + PER_SEAT * discarder.index() + AMOUNT + 1] += 1.0;
    }
    for win in &result.wins {
        let (seat, win) = (win.position.seat, &win.result);
        sums[WINS] += 1.0;
        sums[SEATS + PER_SEAT * seat.index() + AMOUNT] += 1.0;
        add_amount(&mut sums[VALUE..], win.points);
        sums[BANDS + (1..BAND_COUNT).take_while(|band| band_start(*band) <= win.points as f64).count()] += 1.0;
        let mut scored = [false; LineId::ALL.len()];
        let mut note = |lines: &[Line]| {
            for line in lines {
                if line.value != 0.0 && !std::mem::replace(&mut scored[line.id.index()], true) {
                    sums[LINES + line.id.index()] += 1.0;
                }
            }
        };
        note(&win.lines);
        win.payments.iter().for_each(|payment| note(&payment.lines));
    }
}
