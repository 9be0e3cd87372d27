//! The places of a Riichi match, and what each player's result comes to.

use super::choices::{LeftoverDeposits, ResultRounding, Ties, Uma};
use super::options::RiichiOptions;
use super::payment::DEPOSIT;
use crate::ruleset::play::{MatchTotals, Standing, ranked};

pub(super) fn places(rules: &RiichiOptions, scores: &[i64]) -> Vec<Standing> {
    ranked(scores, rules.ties == Ties::Shared)
}

pub(super) fn of(rules: &RiichiOptions, totals: &MatchTotals) -> Vec<Standing> {
    let mut standings = places(rules, &totals.scores);
    if rules.leftover_deposits == LeftoverDeposits::FirstPlace {
        let leaders = sharing(&standings, 1);
        // Four halve a deposit twice; three cannot split it without the 100-point sticks.
        let step = if leaders == 4 { 50 } else { 100 };
        for (leader, part) in standings.iter_mut().zip(split(DEPOSIT, leaders, step)) {
            leader.score += i64::from(totals.sticks) * part;
        }
    }
    let par = i64::from(rules.return_points);
    let floating = standings.iter().filter(|standing| standing.score >= par).count();
    let mut bonuses = uma(rules, floating);
    bonuses[0] += (par - i64::from(rules.starting_points)) * i64::from(rules.players);
    let rounded = rounded_scores(rules.result_rounding, &standings);
    for tied in standings.chunk_by_mut(|one, other| one.rank == other.rank) {
        let shared = bonuses[usize::from(tied[0].rank - 1)..][..tied.len()].iter().sum();
        for (bonus, standing) in split(shared, tied.len(), 100).zip(tied) {
            let player = usize::from(standing.player);
            let on_the_side = totals.chips[player] * i64::from(rules.chip_value) + totals.yakitori[player];
            standing.result = (rounded[player] - par + bonus + on_the_side - totals.penalties[player]) as f64 / 1000.0;
        }
    }
    standings
}

/// Each player who has won no hand pays each who has.
pub(super) fn yakitori(rules: &RiichiOptions, has_won: &[bool]) -> Vec<i64> {
    let winners = has_won.iter().filter(|won| **won).count() as i64;
    let others = has_won.len() as i64 - winners;
    has_won.iter().map(|won| i64::from(rules.yakitori) * if *won { others } else { -winners }).collect()
}

/// The scores that results are counted from, by player. The first standing has what the others' rounding leaves.
fn rounded_scores(rounding: ResultRounding, standings: &[Standing]) -> [i64; 4] {
    let to_thousands = |score: i64, up_from: i64| (score + 1000 - up_from).div_euclid(1000) * 1000;
    let (mut scores, first) = ([0; 4], usize::from(standings[0].player));
    scores[first] = standings[0].score;
    for &Standing { player, score, .. } in &standings[1..] {
        let rounded = match rounding {
            ResultRounding::None => score,
            ResultRounding::HalfDown => to_thousands(score, 501),
            ResultRounding::HalfUp => to_thousands(score, 500),
            ResultRounding::Down => to_thousands(score, 1000),
            ResultRounding::Up => to_thousands(score, 1),
        };
        scores[usize::from(player)] = rounded;
        scores[first] += score - rounded;
    }
    scores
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

/// The points of each place, when `floating` players have the return points.
fn uma(rules: &RiichiOptions, floating: usize) -> [i64; 4] {
    let [first, third, fourth] = [rules.uma_first, rules.uma_third, rules.uma_fourth].map(i64::from);
    if [first, third, fourth] != [0; 3] {
        return [first, third + fourth - first, -third, -fourth];
    }
    let thousands = match (rules.uma, floating) {
        (Uma::TwentyTen, _) => [20, 10, -10, -20],
        (Uma::FifteenFive, _) => [15, 5, -5, -15],
        (Uma::ThirtyTen, _) => [30, 10, -10, -30],
        (Uma::Floating, 1) => [12, -1, -3, -8],
        (Uma::Floating, 3) => [8, 3, 1, -12],
        (Uma::Floating, _) => [8, 4, -4, -8],
        (Uma::None, _) => [0; 4],
    };
    let uma = thousands.map(|each: i64| each * 1000);
    if rules.players == 3 { [uma[0], 0, -uma[0], 0] } else { uma }
}
