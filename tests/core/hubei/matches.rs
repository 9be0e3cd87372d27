//! Who deals next, and when a match ends.

use mahjong_rules::Seat::{self, East, South, West};
use mahjong_rules::{Amounts, Ending, Match, MatchSetup, Record, Seats};

use crate::support::rules;

fn start(preset: &str) -> Match {
    Match::new(rules(preset, &[]), MatchSetup::default()).unwrap()
}

/// Records a hand, and gives the next dealer and the repeats.
fn record(game: &mut Match, ending: Ending, winners: &[Seat]) -> (u8, u32) {
    let changes = Amounts::zero(game.rules().game().players);
    game.record(&Record::Paid { ending, winners: winners.to_vec(), ready: Seats::NONE, changes }).unwrap();
    (game.state().dealer, game.state().repeats)
}

#[test]
fn the_dealer_stays_until_someone_else_wins() {
    let mut game = start("wuhan");
    assert_eq!(record(&mut game, Ending::Win, &[East]), (0, 1));
    assert_eq!(record(&mut game, Ending::Exhaustive, &[]), (0, 2));
    assert_eq!(record(&mut game, Ending::FalseWin, &[]), (0, 3));
    assert_eq!(record(&mut game, Ending::Win, &[West]), (1, 0));
}

#[test]
fn a_match_ends_when_the_deal_has_gone_round_four_times() {
    for (preset, deals) in [("wuhan", 16), ("jingzhou", 12)] {
        let mut game = start(preset);
        for _ in 1..deals {
            record(&mut game, Ending::Win, &[South]);
        }
        record(&mut game, Ending::Win, &[East]);
        assert!(!game.state().over, "{preset}");
        record(&mut game, Ending::Win, &[South]);
        assert!(game.state().over, "{preset}");
    }
}
