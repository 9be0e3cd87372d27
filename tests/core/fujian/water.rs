//! Xiamen's water, and the readings that it is counted from.

use mahjong_rules::Seat::West;
use mahjong_rules::{Flag, GroupKind, Reason};

use super::{RUNS, SWIMMING, holding, lines};
use crate::support::{Example, hand};

/// Four runs and a pair on `6s`, beside one more set.
fn beside(preset: &'static str, set: &str) -> Example {
    holding(preset, &format!("123456m99p23478s {set}")).tsumo("6s")
}

#[test]
fn runs_and_the_pair_have_no_water() {
    assert_eq!(lines(&holding("xiamen", RUNS).tsumo("6s")), "self-draw 2");
    assert_eq!(lines(&beside("xiamen", "(567p)")), "self-draw 2");
}

#[test]
fn each_pung_and_kong_has_its_water_and_an_honour_one_more() {
    for (set, water) in [
        ("(777p)", ""),
        ("(111z)", "open-pung 1, "),
        ("777p", "concealed-pung 1, "),
        ("111z", "concealed-pung 2, "),
        ("(7777p)", "direct-kong 2, "),
        ("(1111z)", "direct-kong 3, "),
        ("(777p+7p)", "added-kong 2, "),
        ("(111z+1z)", "added-kong 3, "),
        ("[7777p]", "concealed-kong 3, "),
        ("[1111z]", "concealed-kong 4, "),
    ] {
        assert_eq!(lines(&beside("xiamen", set)), format!("{water}self-draw 2"), "{set}");
    }
}

#[test]
fn quanzhou_counts_an_added_kong_as_a_concealed_pung() {
    assert_eq!(lines(&beside("quanzhou", "(777p+7p)")), "added-kong 1, self-draw 2");
    assert_eq!(lines(&beside("quanzhou", "(111z+1z)")), "added-kong 2, self-draw 2");
    assert_eq!(lines(&beside("quanzhou", "(7777p)")), "direct-kong 2, self-draw 2");
}

#[test]
fn an_open_pung_can_count_as_a_concealed_one() {
    let alike = |set| lines(&beside("xiamen", set).option("openPung", "as-concealed"));
    assert_eq!(alike("(777p)"), "open-pung 1, self-draw 2");
    assert_eq!(alike("(111z)"), "open-pung 2, self-draw 2");
}

#[test]
fn a_full_set_of_flowers_counts_in_place_of_its_four() {
    let with = |preset, flowers| lines(&holding(preset, RUNS).aside(flowers).tsumo("6s"));
    assert_eq!(with("xiamen", "2345f"), "flower 4, self-draw 2");
    assert_eq!(with("xiamen", "15678f"), "flower 1, flower-set 8, self-draw 2");
    assert_eq!(with("xiamen", "12345678f"), "flower-set 16, self-draw 2");
    assert_eq!(with("quanzhou", "12348f"), "flower 1, flower-set 4, self-draw 2");
}

#[test]
fn a_gold_is_one_water_and_spoils_its_pung() {
    assert_eq!(lines(&beside("xiamen", "1p22z")), "gold 1, self-draw 2");
    assert_eq!(lines(&holding("xiamen", RUNS).discards("1p1z").tsumo("6s")), "self-draw 2");
}

#[test]
fn a_gold_can_be_a_fifth_copy() {
    assert_eq!(
        lines(&holding("xiamen", "123456m199p2347s [8888s]").tsumo("9s")),
        "gold 1, concealed-kong 3, self-draw 2"
    );
}

#[test]
fn a_claimed_tile_makes_its_pung_open() {
    let two_pairs = holding("xiamen", "123456m23499p234s11z");
    assert_eq!(lines(&two_pairs.clone().tsumo("1z")), "concealed-pung 2, self-draw 2");
    assert_eq!(lines(&two_pairs.clone().ron("1z", West)), "open-pung 1, discard 1");
    assert_eq!(lines(&two_pairs.ron("9p", West)), "discard 1");
}

#[test]
fn a_claimed_tile_goes_in_a_run_if_that_keeps_a_pung_concealed() {
    let either = holding("xiamen", "123456m23499p66678s").ron("6s", West);
    assert_eq!(lines(&either), "concealed-pung 1, discard 1");
    let groups = either.win().groups;
    assert_eq!(
        groups.iter().filter(|group| group.winning).map(|group| group.kind).collect::<Vec<_>>(),
        [GroupKind::Run]
    );
}

#[test]
fn three_pungs_are_read_as_pungs_and_not_as_runs() {
    assert_eq!(lines(&holding("xiamen", "222333444m99p23478s").tsumo("6s")), "concealed-pung 3, self-draw 2");
}

#[test]
fn a_swim_has_to_pair_its_gold_with_the_drawn_tile() {
    // Read freely, the golds are the pair beside 999p. In the swim one pairs with the drawn 9p, and one joins the others.
    let hand = holding("xiamen", "123456m1199p234789s").tsumo("9p");
    assert_eq!(lines(&hand), "gold 2, concealed-pung 1, self-draw 2");
    assert_eq!(lines(&hand.flag(Flag::Swim)), "gold 2, swim 4");
}

#[test]
fn the_pair_of_a_swim_is_the_gold_and_the_drawn_tile_wherever_else_they_would_fit() {
    for drawn in ["1m", "3m", "4m", "6m", "7m", "1p", "3p", "4p", "5s", "9s"] {
        let groups = holding("xiamen", SWIMMING).flag(Flag::Swim).tsumo(drawn).win().groups;
        let winning = groups.iter().find(|group| group.winning).unwrap();
        let mut faces: Vec<&str> = winning.tiles.iter().map(|tile| tile.face.name()).collect();
        faces.sort_by_key(|face| *face != "1p");
        assert_eq!(faces, ["1p", drawn]);
    }
}

#[test]
fn white_is_a_plain_copy_of_the_golds_face() {
    assert_eq!(lines(&beside("xiamen", "23p5z")), "self-draw 2");
    assert_eq!(lines(&beside("xiamen", "(23p5z)")), "self-draw 2");
    assert_eq!(lines(&beside("xiamen", "555z")), "concealed-pung 1, self-draw 2");
    assert_eq!(lines(&beside("xiamen", "[5555z]")), "concealed-kong 3, self-draw 2");
    assert_eq!(lines(&beside("xiamen", "555z").indicators("1z")), "concealed-pung 2, self-draw 2");
}

#[test]
fn white_is_an_honour_where_it_does_not_stand_in() {
    assert_eq!(beside("xiamen", "23p5z").option("whiteStandsIn", false).reason(), Some(Reason::Incomplete));
    assert_eq!(lines(&beside("xiamen", "555z").option("whiteStandsIn", false)), "concealed-pung 2, self-draw 2");
    assert_eq!(lines(&beside("xiamen", "555z").indicators("")), "concealed-pung 2, self-draw 2");
}

#[test]
fn a_white_indicator_makes_the_whites_golds() {
    assert_eq!(lines(&beside("xiamen", "67p5z").indicators("5z")), "gold 1, self-draw 2");
}

#[test]
fn the_groups_say_what_each_gold_and_white_stands_for() {
    let win = hand("xiamen", "79m123p456s5z (222z) (333z) 4p").indicators("3p").tsumo("1p").win();
    let stand_ins = win.groups.iter().flat_map(|group| group.tiles).filter(|tile| tile.face.kind() != tile.role);
    let stand_ins: Vec<String> = stand_ins.map(|tile| format!("{} as {}", tile.face, tile.role)).collect();
    assert_eq!(stand_ins, ["3p as 8m", "5z as 3p"]);
}

#[test]
fn shapeless_water_counts_every_three_of_a_kind_but_the_golds() {
    let three_golds = holding("xiamen", "19999m111p3555z4s (1111z)").aside("2f").tsumo("8s");
    assert_eq!(lines(&three_golds), "gold 3, flower 1, concealed-pung 2, direct-kong 3, three-golds 3");
    assert_eq!(three_golds.win().groups[0].kind, GroupKind::Loose);
}
