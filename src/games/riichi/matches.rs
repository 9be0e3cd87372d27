//! A match of Riichi: who deals next, and when it ends.

use super::choices::{DealerRepeats, MatchLength};
use super::options::RiichiOptions;
use super::standings::places;
use crate::position::Ending;
use crate::ruleset::play::{HandSummary, MatchProgress, NextDeal};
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
    if rules.bust && scores.iter().any(|score| *score < 0 || (*score == 0 && rules.bust_at_zero)) {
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
