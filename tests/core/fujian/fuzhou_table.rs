//! Fuzhou at the table.

use mahjong_rules::Seat::*;
use mahjong_rules::{ActionType, Ending, Flag, KindSet, Moment, legal_actions};

use super::{RUNS, fill, holding, start, table, until_left, wall_left, won};
use crate::support::{Played, Stacked, stacked, tiles};

/// The dealer gets twelve flowers while the gold is turned, which leaves 34 live tiles. `last` are the last draws, of
/// which the four of the last round fall to West, North, East and South.
fn near_the_end(deal: impl FnOnce(Stacked) -> Stacked, last: &str) -> Played {
    let count = tiles(last).len();
    let deal = deal(stacked("fuzhou").replacements("111222333444z1p")).draws(last).with(|setup| {
        fill(setup, KindSet::NUMBERED);
        setup.deal.draws[..34].rotate_left(count);
    });
    until_left(deal.start(), count as u32 - 1)
}

#[test]
fn every_honour_is_a_flower() {
    let played = start(table("fuzhou").draws("9m1z").replacements("7z9s")).play("east discard").passes();
    assert_eq!(played.view(South).position.me().set_aside, tiles("17z"));
    assert!(played.can(South, "discard 9s"));
}

#[test]
fn the_reserve_grows_with_kongs_and_flower_sets() {
    let dealt = start(table("fuzhou").hand(East, "9999m").hand(South, "999s").draws("9s").replacements("89p"));
    assert_eq!(wall_left(&dealt), 128 - 65 - 18);
    let concealed = dealt.play("east concealed-kong 9999m");
    assert_eq!(wall_left(&concealed), 45 - 2 - 1);
    assert_eq!(wall_left(&concealed.play("east discard 9s, south kong 9999s")), 42 - 1 - 1);
    assert_eq!(wall_left(&start(table("fuzhou").hand(West, "7777z").replacements("1234m"))), 45 - 2 - 4);
    assert_eq!(wall_left(&start(table("fuzhou").option("tiles", 144))), 45 + 16);
}

#[test]
fn in_the_last_round_a_player_only_draws_and_may_win() {
    let offered = near_the_end(|deal| deal.hand(North, RUNS), "9m6s9m9m");
    assert_eq!((offered.legal(North), wall_left(&offered)), (vec!["win".to_owned(), "pass".to_owned()], 2));
    assert!(won(&offered.clone().play("north win")).starts_with("North"));
    let drawn = offered.play("north pass");
    assert_eq!((drawn.result().ending, drawn.view(East).hand_sizes.0), (Ending::Exhaustive, [Some(17); 4]));
}

#[test]
fn a_flower_of_the_last_round_is_not_replaced() {
    let played = near_the_end(|deal| deal.hand(North, RUNS), "7z6s9m9m");
    assert!(played.can(North, "win"));
    assert_eq!((played.view(West).hand_sizes[West], wall_left(&played)), (Some(16), 2));
}

#[test]
fn the_discard_before_the_last_round_can_be_won_on_but_not_called() {
    let played = near_the_end(|deal| deal.hand(West, RUNS), "6s9m9m9m9m").play("south discard");
    assert_eq!(played.legal(West), ["win", "pass"]);
    let earlier = near_the_end(|deal| deal.hand(South, RUNS), "6s8m9m9m9m9m").play("east discard");
    assert!(earlier.can(South, "chow 678s"));
}

#[test]
fn a_turn_that_began_before_the_last_round_is_played_out() {
    let played = near_the_end(|deal| deal.with(|setup| setup.deal.replacements.extend(tiles("8m"))), "7z9m9m9m9m");
    assert_eq!(wall_left(&played), 3);
    assert!(played.can(South, "discard 8m"));
}

#[test]
fn a_flower_that_cannot_be_replaced_ends_the_hand() {
    // The fourth 7z makes a set, and the reserve takes what was left.
    let played = near_the_end(|deal| deal.with(|setup| setup.deal.replacements.extend(tiles("777z"))), "7z9m9m9m9m");
    assert_eq!(played.0.result().unwrap().ending, Ending::Exhaustive);
}

#[test]
fn a_kong_needs_live_tiles_for_the_reserve_and_its_replacement() {
    let example = holding("fuzhou", "1111259m369p147s (999s)").flag(Flag::AfterKong);
    let kongs = |wall_left| {
        let moment = Moment { drawn: Some(tiles("9s")[0]), wall_left, ..Moment::default() };
        let actions = legal_actions(&example.rules(), &example.position, &moment).unwrap();
        actions.iter().map(|action| action.kind).filter(|kind| kind.kongs()).collect::<Vec<_>>()
    };
    assert_eq!(kongs(3), [ActionType::ConcealedKong, ActionType::AddedKong]);
    assert_eq!(kongs(2), [ActionType::AddedKong]);
    assert_eq!(kongs(1), []);
}

#[test]
fn the_dealers_first_discard_is_an_earthly_win_unless_a_kong_came_first() {
    let deal = table("fuzhou").hand(East, "9999m").hand(West, RUNS).draws("6s6s").replacements("8m");
    let first = start(deal.clone()).play("east discard, west win");
    assert_eq!(won(&first), "West: base 5, discard 1, earthly 30");
    let after_kong = start(deal.clone()).play("east concealed-kong 9999m, east discard 6s, west win");
    assert_eq!(won(&after_kong), "West: base 5, discard 1, no-flower 30");
    assert!(won(&start(deal).play("east discard 9m, south discard, west win")).ends_with("no-flower 30"));
}

#[test]
fn a_passed_win_locks_that_tile_until_the_next_turn() {
    let locked = start(table("fuzhou").hand(North, RUNS).draws("6s6s9s9m6s")).play("east discard, south discard");
    assert!(!locked.can(North, "win"));
    let other_wait = locked.play("west discard");
    assert!(other_wait.can(North, "win"));
    assert!(other_wait.play("north discard, east discard").can(North, "win"));
}

#[test]
fn a_discarded_gold_bars_discards_for_the_rest_of_the_hand() {
    let deal = table("fuzhou").hand(East, RUNS).draws("1p9999m6s");
    let played =
        start(deal).play("east discard, south discard, west discard, north discard, east discard, south discard");
    assert!(!played.can(East, "win"));
}

#[test]
fn a_golden_pair_goes_before_a_nearer_claim() {
    let both = |north| {
        let deal = table("fuzhou").hand(West, RUNS).hand(North, north).draws("5p6s");
        won(&start(deal).play("east discard, south discard, west win, north win"))
    };
    assert_eq!(both("778899m11567888p78s"), "North: base 5, gold 2, discard 1, golden-pair 60");
    assert!(both("778899m15677888p78s").starts_with("West"));
}
