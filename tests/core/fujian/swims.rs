//! The swim ladder and locked rounds, at the table.

use mahjong_rules::Seat::*;
use mahjong_rules::{Ending, Flag, Flags, KindSet, Seat};

use super::{ALSO_READY, RUNS, SWIMMING, fill, start, table, until_left, won};
use crate::support::{Played, Stacked, tiles};

const OTHERS_DISCARD: &str = "south discard, west discard, north discard";

/// East holds five sets and a gold, and so enters the swim with its first discard.
fn swimmer() -> Stacked {
    table("quanzhou").hand(East, SWIMMING)
}

/// East has entered the swim, drawn a second gold and discarded it. `later` are the draws from then on.
fn double_swim(deal: Stacked, later: &str) -> Played {
    start(deal.draws(&format!("6z777z1p {later}"))).play("east discard").play(OTHERS_DISCARD).play("east discard 1p")
}

/// The level of `seat`, as `viewer` knows it.
fn level(played: &Played, seat: Seat, viewer: Seat) -> Option<Flag> {
    (played.view(viewer).position.players[seat].flags & Flags::of(&[Flag::Swim, Flag::DoubleSwim, Flag::TripleSwim]))
        .first()
}

#[test]
fn a_discard_enters_the_swim_and_the_next_draw_wins_it() {
    let dealt = start(swimmer().draws("6z777z1z"));
    assert_eq!(won(&dealt.clone().play("east win")), "East: gold 1, self-draw 2");
    assert_eq!(won(&dealt.play("east discard").play(OTHERS_DISCARD).play("east win")), "East: gold 1, swim 3");
}

#[test]
fn the_first_level_is_private_and_a_raised_one_is_public() {
    let entered = start(swimmer().draws("6z")).play("east discard");
    assert_eq!((level(&entered, East, East), level(&entered, East, South)), (Some(Flag::Swim), None));
    assert_eq!(level(&double_swim(swimmer(), ""), East, South), Some(Flag::DoubleSwim));
}

#[test]
fn a_gold_discarded_at_level_zero_enters_only_the_first_level() {
    let entered = start(swimmer().hand(West, RUNS).draws("1p6s")).play("east discard");
    assert_eq!(level(&entered, East, East), Some(Flag::Swim));
    assert!(entered.play("south discard").can(West, "win"));
}

#[test]
fn each_further_gold_climbs_one_level() {
    let double = double_swim(swimmer(), "111z1p222z3z").play(OTHERS_DISCARD);
    assert_eq!(won(&double.clone().play("east win")), "East: gold 2, double-swim 6");
    assert_eq!(
        won(&double.play("east discard 1p").play(OTHERS_DISCARD).play("east win")),
        "East: gold 1, triple-swim 9"
    );
}

#[test]
fn a_gold_that_the_drawn_tile_frees_from_a_set_raises_the_swim() {
    let entered = start(table("quanzhou").hand(East, "123456m1146p234789s").draws("6z777z5p")).play("east discard");
    assert_eq!(level(&entered.play(OTHERS_DISCARD).play("east discard 1p"), East, East), Some(Flag::DoubleSwim));
}

#[test]
fn another_discard_falls_to_the_first_level_and_a_broken_hand_to_none() {
    let drawn = double_swim(swimmer(), "111z2z").play(OTHERS_DISCARD);
    assert_eq!(level(&drawn.clone().play("east discard 2z"), East, East), Some(Flag::Swim));
    assert_eq!(level(&drawn.clone().play("east discard 1m"), East, East), None);
    assert_eq!(level(&drawn.play("east discard 1p"), East, East), None);
}

#[test]
fn a_call_resets_the_caller_so_that_a_gold_then_only_enters() {
    let deal = table("quanzhou").hand(East, "123456m11p234789s11z").draws("6z1z");
    let called = start(deal).play("east discard, south discard, east pung 111z");
    assert_eq!(level(&called, East, East), None);
    assert_eq!(level(&called.play("east discard 1p"), East, East), Some(Flag::Swim));
}

#[test]
fn a_kong_keeps_the_level_only_if_the_five_sets_survive() {
    let kong = |hand, tile: &str| {
        let deal = table("quanzhou").hand(East, hand).draws(&format!("6z777z{tile}")).replacements("2z");
        let drawn = start(deal).play("east discard").play(OTHERS_DISCARD);
        drawn.play(&format!("east concealed-kong {}{tile}", tile[..1].repeat(3)))
    };
    assert_eq!(won(&kong("123456m1p234789s111z", "1z").play("east win")), "East: gold 1, concealed-kong 4, swim 3");
    assert_eq!(level(&kong("123345m345m1p234789s", "3m"), East, East), None);
}

#[test]
fn at_the_first_level_the_others_call_and_win_and_a_skipped_swimmer_keeps_it() {
    let deal = swimmer().hand(South, "77z5z").hand(West, RUNS).draws("6s66z7z");
    let entered = start(deal).play("east discard");
    assert!(entered.can(West, "win"));
    let skipped = entered.play(OTHERS_DISCARD).play("south pung 777z");
    assert_eq!(level(&skipped, East, East), Some(Flag::Swim));
}

#[test]
fn in_a_locked_round_no_discard_is_called_or_won_on() {
    let locked = double_swim(swimmer().hand(North, ALSO_READY), "6s1z");
    assert_eq!(locked.clone().play("south discard").view(North).turn, West);
    assert_eq!(locked.play("south discard, west discard").view(North).turn, North);
}

#[test]
fn in_a_locked_round_a_self_draw_wins_and_the_swimmer_pays() {
    let played = double_swim(swimmer().hand(South, RUNS), "6s").play("south win");
    assert_eq!(played.changes(), [-4, 8, -2, -2]);
}

#[test]
fn another_players_swim_wins_in_a_locked_round() {
    let played = double_swim(swimmer().hand(South, "778899m1p567p567s111z"), "2z").play("south win");
    assert_eq!(won(&played), "South: gold 1, concealed-pung 2, swim 3");
}

#[test]
fn in_a_locked_round_a_concealed_kong_is_allowed_and_an_added_one_is_not() {
    let after = |draw, discard| {
        let deal = swimmer().hand(South, "1112222z5z").draws(&format!("1z77z{draw}4z"));
        let punged = start(deal.option("followHonours", false)).play("east discard, south pung 111z, south discard 5z");
        punged.play("west discard, north discard").play(discard).passes()
    };
    let (locked, open) = (after("1p", "east discard 1p"), after("3z", "east discard 3z"));
    assert!(locked.can(South, "concealed-kong 2222z") && !locked.can(South, "added-kong 1z"));
    assert!(open.can(South, "added-kong 1z"));
}

#[test]
fn a_discard_that_enters_or_raises_a_swim_need_not_follow_an_honour() {
    // Two golds make a set of the single 1z, and the third is spare.
    let deal = table("quanzhou").hand(South, "123456m111p234789s1z").draws("1z9p");
    assert_eq!(start(deal).play("east discard").passes().legal(South), ["win", "discard 9p", "discard 1z"]);
}

#[test]
fn the_hand_is_drawn_if_the_wall_ends_before_the_swimmer_draws() {
    let deal = swimmer().with(|setup| {
        fill(setup, KindSet::PLAYING);
        setup.deal.draws.insert(60, tiles("1p")[0]);
    });
    let locked = until_left(deal.start(), 2).play("east discard 1p");
    assert_eq!(level(&locked, East, South), Some(Flag::DoubleSwim));
    assert_eq!(locked.play("south discard, west discard").result().ending, Ending::Exhaustive);
}
