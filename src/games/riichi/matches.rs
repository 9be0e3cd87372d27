//! A match of Riichi: who deals next, when it ends, and what the places are worth.

use super::choices::{DealerRepeats, LeftoverDeposits, MatchLength, Ties, Uma};
use super::options::RiichiOptions;
use super::payment::DEPOSIT;
use crate::position::Ending;
use crate::ruleset::play::{HandSummary, MatchProgress, NextDeal, Standing, ranked};
use crate::seat::Seat;

pub(super) fn next_deal(rules: &RiichiOptions, summary: &HandSummary) -> NextDeal {
    let (stays, repeats) = match summary.ending {
        Ending::Win if summary.winners.contains(&Seat::East) => (true, summary.repeats + 1),
        Ending::Win => (false, 0),
        Ending::Exhaustive | Ending::Nagashi => {
            (rules.dealer_repeats == DealerRepeats::Ready && summary.ready.has(Seat::East), summary.repeats + 1)
        }
        Ending::Abortive => (true, summary.repeats + 1),
        // The hand is played again.
        Ending::FalseWin => (true, summary.repeats),
    };
    NextDeal { dealer: if stays { Seat::East } else { Seat::South }, repeats }
}

pub(super) fn ends(rules: &RiichiOptions, summary: &HandSummary, progress: &MatchProgress) -> bool {
    let scores = progress.scores.as_slice();
    let target = i64::from(rules.target_points);
    let last_round = u32::from(rules.length == MatchLength::South);
    let (extended, last_deal) = (progress.round > last_round, progress.deal + 1 == rules.players);
    if rules.bust && scores.iter().any(|score| *score < 0) {
        return true;
    }
    if !(extended || (progress.round == last_round && last_deal)) {
        return false;
    }
    if progress.next.dealer == Seat::East {
        let earned = !matches!(summary.ending, Ending::Abortive | Ending::FalseWin);
        return rules.agari_yame && earned && scores[0] >= target && dealer_leads(rules, progress);
    }
    !rules.extension || (extended && last_deal) || scores.iter().any(|score| *score >= target)
}

fn dealer_leads(rules: &RiichiOptions, progress: &MatchProgress) -> bool {
    let mut by_player = progress.scores;
    for seat in Seat::all(rules.players) {
        by_player[seat.after(progress.deal, rules.players)] = progress.scores[seat];
    }
    places(rules, by_player.as_slice()).iter().any(|standing| standing.player == progress.deal && standing.rank == 1)
}

fn places(rules: &RiichiOptions, scores: &[i64]) -> Vec<Standing> {
    ranked(scores, rules.ties == Ties::Shared)
}

pub(super) fn standings(rules: &RiichiOptions, scores: &[i64], sticks: u32, penalties: &[i64]) -> Vec<Standing> {
    let mut standings = places(rules, scores);
    if rules.leftover_deposits == LeftoverDeposits::FirstPlace {
        let leaders = sharing(&standings, 1);
        // Four halve a deposit twice; three cannot split it without the 100-point sticks.
        let step = if leaders == 4 { 50 } else { 100 };
        for (leader, part) in standings.iter_mut().zip(split(DEPOSIT, leaders, step)) {
            leader.score += i64::from(sticks) * part;
        }
    }
    let par = i64::from(rules.return_points);
    let floating = standings.iter().filter(|standing| standing.score >= par).count();
    let mut bonuses = uma(rules, floating).map(|thousands| i64::from(thousands) * 1000);
    bonuses[0] += (par - i64::from(rules.starting_points)) * i64::from(rules.players);
    for tied in standings.chunk_by_mut(|one, other| one.rank == other.rank) {
        let shared = bonuses[usize::from(tied[0].rank - 1)..][..tied.len()].iter().sum();
        for (bonus, standing) in split(shared, tied.len(), 100).zip(tied) {
            let penalty = penalties[usize::from(standing.player)];
            standing.result = (standing.score - par + bonus - penalty) as f64 / 1000.0;
        }
    }
    standings
}

/// Equal parts of `total`, rounded down to a multiple of `step`. The first also has what does not divide.
fn split(total: i64, parts: usize, step: i64) -> impl Iterator<Item = i64> {
    let part = total.div_euclid(parts as i64 * step) * step;
    let remainder = total - part * parts as i64;
    (0..parts).map(move |index| if index == 0 { part + remainder } else { part })
}

/// How many players have this rank.
fn sharing(standings: &[Standing], rank: u8) -> usize {
    standings.iter().filter(|standing| standing.rank == rank).count()
}

/// The thousands of each place, when `floating` players have the return points.
fn uma(rules: &RiichiOptions, floating: usize) -> [i8; 4] {
    let uma = match (rules.uma, floating) {
        (Uma::TwentyTen, _) => [20, 10, -10, -20],
        (Uma::FifteenFive, _) => [15, 5, -5, -15],
        (Uma::ThirtyTen, _) => [30, 10, -10, -30],
        (Uma::Floating, 1) => [12, -1, -3, -8],
        (Uma::Floating, 3) => [8, 3, 1, -12],
        (Uma::Floating, _) => [8, 4, -4, -8],
        (Uma::None, _) => [0; 4],
    };
    if rules.players == 3 { [uma[0], 0, -uma[0], 0] } else { uma }
}
