//! Who deals next, and when a match ends.

use mahjong_rules::Ending;
use mahjong_rules::Seat::{East, South, West};

use crate::support::{begun, record};

#[test]
fn the_dealer_stays_until_someone_else_wins() {
    let mut game = begun("wuhan", &[]);
    assert_eq!(record(&mut game, Ending::Win, &[East]), (0, 1));
    assert_eq!(record(&mut game, Ending::Exhaustive, &[]), (0, 2));
    assert_eq!(record(&mut game, Ending::FalseWin, &[]), (0, 3));
    assert_eq!(record(&mut game, Ending::Win, &[West]), (1, 0));
}

#[test]
fn a_match_ends_when_the_deal_has_gone_round_four_times() {
    for (preset, deals) in [("wuhan", 16), ("jingzhou", 12)] {
        let mut game = begun(preset, &[]);
        for _ in 1..deals {
            record(&mut game, Ending::Win, &[South]);
        }
        record(&mut game, Ending::Win, &[East]);
        assert!(!game.state().over, "{preset}");
        record(&mut game, Ending::Win, &[South]);
        assert!(game.state().over, "{preset}");
    }
}
