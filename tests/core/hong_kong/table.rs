//! Play at a table.

use mahjong_rules::Ending;
use mahjong_rules::Seat::{East, South, West};

use super::{SCATTERED, two_waiting};
use crate::support::{begun, record, stacked};

#[test]
fn a_passed_win_bars_that_kind_until_the_next_draw() {
    let table = two_waiting().start().play("east discard 6p").passes();
    assert!(!table.clone().play("south discard 6p").can(West, "win"));
    assert!(table.play("south discard 3p").can(West, "win"));
}

#[test]
fn the_seventh_flower_can_be_won_on_or_replaced() {
    let table = stacked("hong-kong").hand(East, SCATTERED).hand(South, "258m369p147s5567z").draws("9m1f");
    let table = table.replacements("234567f9p").with(|setup| {
        setup.deal.hands[West] = crate::support::tiles("369m147p258s5667z");
        setup.deal.hands[mahjong_rules::Seat::North] = crate::support::tiles("369m147p258s1234z");
    });
    let offered = table.start().play("east discard 9m");
    assert_eq!(offered.legal(South), ["win", "pass"]);
    assert_eq!(offered.clone().play("south win").changes(), [-16, 48, -16, -16]);
    assert!(offered.play("south pass").can(South, "discard 9p"));
}

#[test]
fn the_wall_is_drawn_to_its_last_tile_and_then_nothing_is_paid() {
    let table = stacked("hong-kong").start().idle_until(|_| false);
    assert_eq!((table.result().ending, table.changes()), (Ending::Exhaustive, vec![0; 4]));
    assert_eq!(table.view(East).moment.wall_left, 0);
}

#[test]
fn a_match_is_four_rounds() {
    let mut game = begun("hong-kong", &[]);
    for _ in 0..15 {
        record(&mut game, Ending::Win, &[South]);
    }
    record(&mut game, Ending::Win, &[East]);
    assert!(!game.state().over);
    record(&mut game, Ending::Exhaustive, &[]);
    assert!(game.state().over);
}
