//! Follows the deal through a match whose hands pay nothing.

use mahjong_rules::rules::OptionValue;
use mahjong_rules::{Amounts, Ending, Match, MatchSetup, Record, Seat, Seats};

use super::rules;

pub fn begun(preset: &str, overrides: &[(&str, OptionValue)]) -> Match {
    Match::new(rules(preset, overrides), MatchSetup::default()).unwrap()
}

/// Records a hand, and gives the next dealer and the repeats.
pub fn record(game: &mut Match, ending: Ending, winners: &[Seat]) -> (u8, u32) {
    let changes = Amounts::zero(game.rules().game().players);
    game.record(&Record::Paid { ending, winners: winners.to_vec(), ready: Seats::NONE, changes }).unwrap();
    (game.state().dealer, game.state().repeats)
}
