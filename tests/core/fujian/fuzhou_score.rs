//! Fuzhou's points and patterns.

use mahjong_rules::Flag::*;
use mahjong_rules::Seat::*;
use mahjong_rules::{Group, GroupKind, Reason};

use super::{RUNS, SCATTERED, holding, lines, without_tile};
use crate::support::Example;

const GOLDEN_PAIR: &str = "123456m11234p23478s";
const GOLDEN_DRAGON: &str = "123456m11199p23478s";
/// Both are complete on `9s`.
const BAMBOO: &str = "1112223334567899s";
const BAMBOO_AND_GOLD: &str = "1p111222333456789s";

fn fuzhou(tiles: &str) -> Example {
    holding("fuzhou", tiles)
}

/// The lines from the multiplier on.
fn ending(example: &Example) -> String {
    let win = example.win();
    let times = win.lines.iter().position(|line| line.unit == mahjong_rules::Unit::Times).unwrap();
    crate::support::spell(&win.lines[times..])
}

#[test]
fn all_three_pay_the_points_and_a_self_draw_or_robbed_kong_doubles_them() {
    let ready = fuzhou(RUNS).aside("12z").repeats(3);
    assert_eq!(lines(&ready.clone().ron("6s", West)), "base 5, repeats 3, flower 2, discard 1");
    assert_eq!(ready.clone().ron("6s", West).changes(), [-10, 30, -10, -10]);
    assert_eq!(ready.clone().seat(East).tsumo("6s").changes(), [60, -20, -20, -20]);
    assert_eq!(ready.clone().flag(RobbedKong).ron("6s", West).changes(), [-20, 60, -20, -20]);
    assert_eq!(ready.option("base", 0).ron("6s", West).changes(), [-5, 15, -5, -5]);
}

#[test]
fn kongs_score_and_pungs_do_not() {
    let melded = fuzhou("111m9p (222m) (3333m) (444m+4m) [5555m]").tsumo("9p");
    assert_eq!(lines(&melded), "base 5, direct-kong 1, added-kong 1, concealed-kong 2, self-draw 2");
}

#[test]
fn a_flower_set_scores_on_top_of_its_flowers() {
    let with = |flowers| lines(&fuzhou(RUNS).option("tiles", 144).aside(flowers).tsumo("6s"));
    assert_eq!(with("1234z"), "base 5, flower 4, self-draw 2");
    assert_eq!(with("6666z"), "base 5, flower 4, flower-set 2, self-draw 2");
    assert_eq!(with("1111z12345678f"), "base 5, flower 12, flower-set 6, self-draw 2");
}

#[test]
fn few_flowers_and_no_kong_earn_a_bonus_that_is_not_doubled() {
    assert_eq!(fuzhou(RUNS).tsumo("6s").changes(), [-40, 120, -40, -40]);
    assert_eq!(ending(&fuzhou(RUNS).aside("7z").ron("6s", West)), "discard 1, one-flower 15");
    assert_eq!(ending(&fuzhou(RUNS).tsumo("1p")), "self-draw 2, one-flower 15");
    assert_eq!(ending(&fuzhou(RUNS).aside("7z").tsumo("1p")), "self-draw 2");
    assert_eq!(ending(&fuzhou("123m23499p23478s (7777m)").tsumo("6s")), "self-draw 2");
}

#[test]
fn each_pattern_has_a_bonus_or_else_a_multiplier() {
    let flowered = |tiles| fuzhou(tiles).aside("12z");
    for (example, bonus, multiplier) in [
        (flowered(RUNS).flag(RobbedGold).tsumo("1p"), "self-draw 2, robbed-gold 30", "robbed-gold 5"),
        (flowered(RUNS).seat(East).flag(FirstTurn).tsumo("6s"), "self-draw 2, heavenly 30", "heavenly 5"),
        (flowered(RUNS).flag(FirstTurn).ron("6s", East), "discard 1, earthly 30", "earthly 5"),
        (flowered(SCATTERED).tsumo("9s"), "self-draw 2, three-golds 40", "three-golds 3"),
        (without_tile(flowered(SCATTERED), FirstTurn), "self-draw 2, three-golds 40", "three-golds 3"),
        (flowered(GOLDEN_PAIR).ron("6s", West), "discard 1, golden-pair 60", "golden-pair 4"),
        (flowered(GOLDEN_DRAGON).ron("6s", West), "discard 1, golden-dragon 120", "golden-dragon 6"),
        (fuzhou(RUNS).tsumo("6s"), "self-draw 2, no-flower 30", "self-draw 2"),
        (flowered(BAMBOO).option("flushes", "on").ron("9s", West), "discard 1, full-flush 240", "discard 1"),
    ] {
        assert_eq!(ending(&example), bonus);
        assert_eq!(ending(&example.option("scoring", "multiplier")), multiplier);
    }
}

#[test]
fn the_multiplier_takes_the_place_of_the_doubling() {
    assert_eq!(fuzhou(GOLDEN_PAIR).option("scoring", "multiplier").tsumo("6s").changes(), [-28, 84, -28, -28]);
}

#[test]
fn two_golds_in_different_sets_are_no_golden_pair() {
    assert_eq!(ending(&fuzhou("1346m1123499p23478s").tsumo("6s")), "self-draw 2");
}

#[test]
fn a_third_gold_may_be_wild_beside_the_golden_pair() {
    let win = fuzhou("123456m11234p23478s").tsumo("1p");
    assert_eq!(lines(&win), "base 5, gold 3, self-draw 2, golden-pair 60");
    let groups = win.win().groups;
    let pair = groups.iter().find(|group| group.kind == GroupKind::Pair).unwrap();
    assert_eq!(pair.tiles.iter().map(|tile| tile.face.to_string()).collect::<String>(), "1p1p");
}

#[test]
fn the_groups_are_those_that_show_the_pattern() {
    // The size of each group that holds golds, and how many it holds.
    let with_golds = |example: Example| {
        let golds = |group: &Group| group.tiles.iter().filter(|tile| tile.face.name() == "1p").count();
        let groups = example.win().groups;
        groups.iter().map(|group| (group.tiles.len(), golds(group))).filter(|(_, golds)| *golds > 0).collect::<Vec<_>>()
    };
    assert_eq!(with_golds(fuzhou(RUNS).tsumo("1p")), [(3, 1)]);
    assert_eq!(with_golds(fuzhou(GOLDEN_PAIR).tsumo("6s")), [(2, 2)]);
    // These golds could also make pungs of 22m, 33m and 99p.
    assert_eq!(with_golds(fuzhou("112233m11199p23478s").tsumo("6s")), [(3, 3)]);
    // Three golds need no shape, and are shown without one even where the hand is complete.
    assert_eq!(with_golds(fuzhou("1346m111234p23478s9p").tsumo("6s")), [(17, 3)]);
}

#[test]
fn three_golds_need_a_shape_to_win_on_a_discard() {
    assert_eq!(fuzhou(SCATTERED).ron("9s", West).reason(), Some(Reason::Incomplete));
    assert_eq!(ending(&fuzhou("1346m111234p23478s9p").ron("6s", West)), "discard 1");
}

#[test]
fn a_robbed_gold_takes_no_other_pattern_and_a_heavenly_win_takes_the_best() {
    assert_eq!(ending(&fuzhou(GOLDEN_PAIR).flag(RobbedGold).tsumo("1p")), "self-draw 2, robbed-gold 30");
    assert_eq!(fuzhou("1479m11369p1245778s").flag(RobbedGold).tsumo("1p").reason(), Some(Reason::Incomplete));
    assert_eq!(ending(&fuzhou(GOLDEN_PAIR).seat(East).flag(FirstTurn).tsumo("6s")), "self-draw 2, golden-pair 60");
}

#[test]
fn the_golds_face_decides_between_a_half_and_a_full_flush() {
    let with = |tiles, gold, flushes| {
        ending(&fuzhou(tiles).indicators(gold).aside("12z").option("flushes", flushes).tsumo("9s"))
    };
    assert_eq!(with(BAMBOO, "1p", "off"), "self-draw 2");
    assert_eq!(with(BAMBOO, "1p", "on"), "self-draw 2, full-flush 240");
    assert_eq!(with(BAMBOO, "4s", "on"), "self-draw 2, full-flush 240");
    assert_eq!(with(BAMBOO_AND_GOLD, "1p", "on"), "self-draw 2, half-flush 120");
    assert_eq!(with(BAMBOO_AND_GOLD, "1p", "single"), "self-draw 2, full-flush 240");
    assert_eq!(with("2223334567899s (111m)", "1p", "on"), "self-draw 2");
}

#[test]
fn a_discarded_gold_bars_its_player_from_discards_for_good() {
    let after_gold = fuzhou(RUNS).discards("1p9m");
    assert_eq!(after_gold.clone().ron("6s", West).reason(), Some(Reason::OwnGoldDiscard));
    assert_eq!(after_gold.clone().flag(RobbedKong).ron("6s", West).reason(), Some(Reason::OwnGoldDiscard));
    assert_eq!(after_gold.tsumo("6s").reason(), None);
    assert_eq!(fuzhou(RUNS).ron("1p", West).reason(), Some(Reason::UnclaimableTile));
}
