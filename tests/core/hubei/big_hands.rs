//! Patterns, events, and the choice among readings.

use mahjong_rules::Seat::{East, West};
use mahjong_rules::{Flag, GroupKind, Reason};

use super::{PUNGS, SMALL, lines, working, wuhan};

#[test]
fn all_pungs_takes_any_pair_and_no_chow() {
    assert_eq!(lines(&wuhan(PUNGS).ron("4s", West)), "all-pungs 10, opened 1, hard 2");
    assert_eq!(wuhan("333m 666p 4499s (789m)").ron("4s", West).reason(), Some(Reason::No258Pair));
}

#[test]
fn a_full_flush_counts_melds_but_not_set_aside_tiles() {
    assert_eq!(
        lines(&wuhan("2345679s 111s (789s)").aside("7z").ron("9s", West)),
        "full-flush 10, opened 1, dead-set-aside 1, hard 2"
    );
    assert_eq!(wuhan("2345679s 111s (789m)").ron("9s", West).reason(), Some(Reason::No258Pair));
}

#[test]
fn the_loose_hands_need_no_sets() {
    let all_258 = wuhan("2258m 588p 258s (555m)").ron("5p", West);
    assert_eq!(lines(&all_258), "all-258 10, opened 1, hard 2");
    assert_eq!(all_258.win().groups[0].kind, GroupKind::Loose);
    assert_eq!(lines(&wuhan("1122334466z (555z)").ron("1z", West)), "all-honours 10, opened 1, hard 2");
    assert_eq!(wuhan("2258m 588p 258s (234m)").ron("5p", West).reason(), Some(Reason::Incomplete));
}

#[test]
fn a_loose_hand_is_hard_only_if_the_wilds_face_fits() {
    assert_eq!(lines(&wuhan("2258m 288p 258s (555m)").ron("5p", West)), "all-258 10, opened 1, hard 2");
    assert_eq!(lines(&wuhan("2258m 388p 258s (555m)").indicators("2p").ron("5p", West)), "all-258 10, opened 1");
    assert_eq!(lines(&wuhan("2p 122334466z (555z)").ron("1z", West)), "all-honours 10, opened 1");
}

#[test]
fn a_loose_hand_in_sets_is_all_pungs_too() {
    let pungs = wuhan("2255588s (222m) (888m)").ron("8s", West);
    assert_eq!(lines(&pungs), "all-pungs 10, all-258 10, opened 1, hard 2");
    assert_eq!(pungs.win().groups[0].kind, GroupKind::Pair);
    assert_eq!(lines(&wuhan("22p 11222z (333z) (444z)").ron("1z", West)), "all-pungs 10, all-honours 10, opened 1");
}

#[test]
fn big_hands_add_or_double() {
    let four = wuhan("333p 2225s (555s) (888s)").indicators("2p").flag(Flag::LastTile).tsumo("3p");
    assert_eq!(lines(&four), "all-pungs 10, full-flush 10, all-258 10, last-tile 10, opened 1");
    assert_eq!(working(&four)[0], "(10 + 10 + 10 + 10) × 2^1 = 80");
    assert_eq!(working(&four.option("bigHands", "double"))[0], "10 × 2^1 × 2 × 2 × 2 = 160");
}

#[test]
fn all_claimed_is_four_calls_won_on_a_discard() {
    let single = |tile: &str| wuhan(&format!("{tile} (123m) (777m) (678p) (333z)"));
    assert_eq!(lines(&single("5s").ron("5s", West)), "all-claimed 10, opened 1, hard 2");
    assert_eq!(lines(&single("2p").ron("5s", West)), "all-claimed 10, opened 1");
    assert_eq!(lines(&single("5s").tsumo("5s")), "small-hand 1, opened 1, hard 2, self-draw 2");
    assert_eq!(single("6s").ron("6s", West).reason(), Some(Reason::No258Pair));
    let concealed_kong = wuhan("5s (123m) [7777m] (678p) (333z)").ron("5s", West);
    assert_eq!(lines(&concealed_kong), "small-hand 1, opened 1, concealed-kong 2, hard 2");
    let unmatched = wuhan("1z (222z) (333z) (444z) (555z)").ron("6z", West);
    assert_eq!(lines(&unmatched), "all-honours 10, all-claimed 10, opened 1, hard 2");
}

#[test]
fn a_kong_flower_or_last_tile_takes_no_self_draw_factor() {
    let after_kong = wuhan("345m 678p 2388s (7777m)").flag(Flag::AfterKong).tsumo("4s");
    assert_eq!(lines(&after_kong), "kong-flower 10, opened 1, direct-kong 1, hard 2");
    assert_eq!(lines(&wuhan(PUNGS).flag(Flag::LastTile).tsumo("4s")), "all-pungs 10, last-tile 10, opened 1, hard 2");
    assert_eq!(lines(&wuhan(PUNGS).tsumo("4s")), "all-pungs 10, opened 1, hard 2, self-draw 1.5");
}

#[test]
fn an_event_lifts_the_wild_limit_but_still_needs_the_pair() {
    let last = |tiles| wuhan(tiles).flag(Flag::LastTile).tsumo("4s");
    assert_eq!(lines(&last("345m 228p 2388s (777m)")), "last-tile 10, opened 1");
    assert_eq!(last("345m 678p 2399s (777m)").reason(), Some(Reason::No258Pair));
    // Two wilds are the pair, though their own face could not be.
    assert_eq!(lines(&last("345m 678p 23s 22z (777m)").indicators("1z")), "last-tile 10, opened 1");
}

#[test]
fn the_robbed_player_pays_for_all_with_no_deal_in_factor() {
    let robbery = wuhan(SMALL).flag(Flag::RobbedKong).other(West, "(444s)", "").ron("4s", West);
    assert_eq!(lines(&robbery), "robbed-kong 10, opened 1, hard 2");
    assert_eq!(robbery.changes(), [0, 160, -160, 0]);
    let four_calls = wuhan("2p (123m) (777m) (678p) (333z)").flag(Flag::RobbedKong).other(East, "(555s)", "");
    assert_eq!(lines(&four_calls.ron("5s", East)), "robbed-kong 10, opened 1");
}

#[test]
fn hardness_and_patterns_come_from_one_reading() {
    // With the wilds as their own pair the hand is hard, but no flush.
    assert_eq!(
        lines(&wuhan("22p 12345678m (777m)").flag(Flag::LastTile).tsumo("9m")),
        "full-flush 10, last-tile 10, opened 1"
    );
    assert_eq!(lines(&wuhan("22p 33m 666999s (777m)").ron("3m", West)), "all-pungs 10, opened 1, hard 2");
}

#[test]
fn of_equal_readings_the_one_with_more_big_hands_decides_liability() {
    let tie = wuhan("22p 33m (111m@east) (999m@west) (666m@north)").tsumo("3m");
    assert_eq!(tie.changes(), [0, 180, 0, -180]);
}

#[test]
fn of_readings_that_all_reach_gold_the_higher_raw_figures_decide() {
    // Hard all pungs with an event is 40, and soft with a flush as well only 30. The flush would make north liable.
    let gold = wuhan("22p 33m (111m@east) (999m@west) (666m@north)").aside("7777z").flag(Flag::LastTile).tsumo("3m");
    assert_eq!(lines(&gold), "all-pungs 10, last-tile 10, opened 1, dead-set-aside 4, hard 2");
    assert_eq!(gold.changes(), [-600, 1800, -600, -600]);
}
