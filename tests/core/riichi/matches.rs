//! Who deals next, when a match ends, and what its places are worth.

use mahjong_rules::Seat::*;
use mahjong_rules::rules::OptionValue;
use mahjong_rules::{Amounts, Ending, Match, MatchSetup, Record, Seat, Seats};

use crate::support::rules;

pub struct Sheet(pub Match);

pub fn sheet(preset: &str, options: &[(&str, OptionValue)]) -> Sheet {
    Sheet(Match::new(rules(preset, options), MatchSetup::default()).unwrap())
}

impl Sheet {
    fn record(mut self, ending: Ending, winners: Vec<Seat>, ready: &[Seat], paid: &[i64]) -> Sheet {
        let mut changes = Amounts::zero(self.0.rules().game().players);
        Seat::all(4).zip(paid).for_each(|(seat, amount)| changes[seat] = *amount);
        self.0.record(&Record::Paid { ending, winners, ready: Seats::of(ready), changes }).unwrap();
        self
    }

    /// A win, with each seat's gain or loss.
    pub fn paid<const PLAYERS: usize>(self, winner: Seat, changes: [i64; PLAYERS]) -> Sheet {
        self.record(Ending::Win, vec![winner], &[], &changes)
    }

    /// Another ending, in which no points move.
    pub fn ended(self, ending: Ending, ready: &[Seat]) -> Sheet {
        self.record(ending, Vec::new(), ready, &[])
    }

    /// So many hands in which nobody is ready, each of which passes the deal.
    pub fn draws(self, hands: usize) -> Sheet {
        (0..hands).fold(self, |sheet, _| sheet.ended(Ending::Exhaustive, &[]))
    }

    pub fn is_over(&self) -> bool {
        self.0.state().over
    }

    /// The results, best first.
    pub fn results(&self) -> Vec<f64> {
        self.0.standings().iter().map(|standing| standing.result).collect()
    }

    fn dealer_and_repeats(&self) -> (u8, u32) {
        (self.0.state().dealer, self.0.state().repeats)
    }
}

fn tenhou() -> Sheet {
    sheet("tenhou", &[])
}

#[test]
fn the_dealer_stays_on_a_win_a_ready_draw_or_an_abortive_one() {
    let second_hand = || tenhou().paid(East, [0; 4]);
    assert_eq!(second_hand().dealer_and_repeats(), (0, 1));
    assert_eq!(second_hand().paid(West, [0; 4]).dealer_and_repeats(), (1, 0));
    assert_eq!(second_hand().ended(Ending::Exhaustive, &[East]).dealer_and_repeats(), (0, 2));
    assert_eq!(second_hand().ended(Ending::Nagashi, &[West]).dealer_and_repeats(), (1, 2));
    assert_eq!(second_hand().ended(Ending::Abortive, &[]).dealer_and_repeats(), (0, 2));
    assert_eq!(second_hand().ended(Ending::FalseWin, &[]).dealer_and_repeats(), (0, 1));
}

#[test]
fn a_score_of_nothing_is_not_yet_bust() {
    assert!(!tenhou().paid(South, [-25000, 25000, 0, 0]).is_over());
}

#[test]
fn a_match_ends_after_the_south_round_if_someone_has_the_target() {
    let led = || tenhou().paid(South, [-5000, 5000, 0, 0]);
    assert_eq!([led().draws(6).is_over(), led().draws(7).is_over()], [false, true]);
    let led = || sheet("tenhou-3p", &[]).paid(South, [-5000, 5000, 0]);
    assert_eq!([led().draws(4).is_over(), led().draws(5).is_over()], [false, true]);
}

#[test]
fn an_extension_ends_once_someone_has_the_target_or_after_one_round() {
    assert!(tenhou().draws(8).paid(South, [-5000, 5000, 0, 0]).is_over());
    assert!(!tenhou().draws(8).paid(South, [-4900, 4900, 0, 0]).is_over());
    assert_eq!([tenhou().draws(11).is_over(), tenhou().draws(12).is_over()], [false, true]);
}

#[test]
fn a_last_dealer_who_stays_plays_on_unless_first_with_the_target() {
    let last_hand = || tenhou().draws(7);
    assert!(!last_hand().paid(East, [4900, -4900, 0, 0]).is_over());
    assert!(!last_hand().paid(East, [5000, 6000, -11000, 0]).is_over());
    assert!(!last_hand().paid(East, [5000, 5000, -10000, 0]).is_over(), "a tie goes to the earlier first seat");
    let leading = || tenhou().draws(6).paid(South, [-5000, 5000, 0, 0]);
    assert!(leading().ended(Ending::Exhaustive, &[East]).is_over());
    assert!(!leading().ended(Ending::Abortive, &[]).is_over());
}

#[test]
fn floating_uma_goes_by_how_many_have_the_return_points() {
    let results = |changes: [i64; 4]| sheet("jpml-a", &[]).paid(East, changes).results();
    assert_eq!(results([6000, -1000, -2000, -3000]), [18., -2., -5., -11.]);
    assert_eq!(results([2000, 1000, 0, -3000]), [10., 4., 1., -15.]);
}

#[test]
fn three_players_exchange_the_first_figure_of_the_uma() {
    assert_eq!(sheet("tenhou-3p", &[]).paid(East, [5300, 0, -5300]).results(), [35.3, -5., -30.3]);
}

#[test]
fn players_who_share_first_place_share_the_deposits() {
    let standings = sheet("m-league", &[]).paid(East, [0, 0, 0, -1000]).0.standings();
    let places: Vec<_> = standings.iter().map(|standing| (standing.rank, standing.score)).collect();
    assert_eq!(places, [(1, 25334), (1, 25333), (1, 25333), (4, 24000)]);
}
