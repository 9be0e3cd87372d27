//! Who deals next.

use mahjong_rules::Seat::{self, *};
use mahjong_rules::{Claim, Ending, Flag, Match, MatchSetup, Record, Rules, Seats, Settlement, Won};

use super::{RUNS, SCATTERED, SWIMMING, holding};
use crate::support::{Example, rules};

fn win(seat: Seat) -> Record {
    let example = holding("xiamen", RUNS).seat(seat).tsumo("6s");
    Record::Wins { wins: vec![Won::Hand(Box::new(example.position), example.claim)], riichi: Seats::NONE }
}

fn settled(example: Example, ending: Ending, swimmer: Option<Seat>, claim: Option<Claim>) -> Record {
    let settlement = Settlement { ending, swimmer, claim, ..Settlement::default() };
    Record::Settled { position: Box::new(example.position), settlement, riichi: Seats::NONE }
}

pub fn draw() -> Record {
    settled(holding("xiamen", ""), Ending::Exhaustive, None, None)
}

/// The player who deals, and the repeats, once the first dealer has won a hand and `record` has followed.
pub fn after(rules: Rules, record: Record) -> (u8, u32) {
    let mut game = Match::new(rules, MatchSetup::default()).unwrap();
    game.record(&win(East)).unwrap();
    game.record(&record).unwrap();
    (game.state().dealer, game.state().repeats)
}

#[test]
fn the_dealer_stays_by_winning_and_otherwise_the_repeats_start_again() {
    for preset in ["xiamen", "fuzhou"] {
        assert_eq!(after(rules(preset, &[]), win(East)), (0, 2));
        assert_eq!(after(rules(preset, &[]), win(North)), (1, 0));
    }
}

#[test]
fn a_drawn_hand_is_a_repeat_in_xiamen_and_passes_the_deal_in_fuzhou() {
    assert_eq!(after(rules("xiamen", &[]), draw()), (0, 2));
    assert_eq!(after(rules("fuzhou", &[]), draw()), (1, 0));
}

#[test]
fn a_false_win_is_dealt_again() {
    let example = holding("xiamen", SCATTERED).ron("9s", West);
    for preset in ["xiamen", "fuzhou"] {
        let record = settled(example.clone(), Ending::FalseWin, None, Some(example.claim.clone()));
        assert_eq!(after(rules(preset, &[]), record), (0, 1));
    }
}

#[test]
fn a_broken_swim_moves_the_deal_as_the_swimmers_win_would() {
    let broken =
        |swimmer| settled(holding("xiamen", SWIMMING).flag(Flag::DoubleSwim), Ending::FalseWin, Some(swimmer), None);
    assert_eq!(after(rules("xiamen", &[]), broken(East)), (0, 2));
    assert_eq!(after(rules("xiamen", &[]), broken(West)), (1, 0));
}

#[test]
fn a_match_runs_from_zero_for_the_agreed_hands_and_its_repeats_raise_the_base() {
    let mut game = Match::new(rules("xiamen", &[]), MatchSetup { hands: Some(3), ..MatchSetup::default() }).unwrap();
    for record in [win(East), draw(), win(West)] {
        assert!(!game.state().over);
        game.record(&record).unwrap();
    }
    assert!(game.state().over);
    assert_eq!(game.state().player_scores(), [12 - 16, -4 - 2, -4 + 20, -4 - 2]);
}
