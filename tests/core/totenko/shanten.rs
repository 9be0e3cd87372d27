//! Shanten and waits.

use mahjong_rules::{Tile, analyze, notation};

use crate::support::hand;

/// The shanten, and the faces that lower it.
fn needs(preset: &'static str, tiles: &str) -> (i8, String) {
    let example = hand(preset, tiles);
    let analysis = analyze(&example.rules(), &example.position).unwrap();
    let improving: Vec<Tile> = analysis.improving.unwrap().iter().map(|each| each.tile.tile()).collect();
    (analysis.shanten, notation::sorted(&improving))
}

#[track_caller]
fn assert_needs(preset: &'static str, rows: &[(&str, i8, &str)]) {
    for &(tiles, shanten, improving) in rows {
        assert_eq!(needs(preset, tiles), (shanten, improving.into()), "{tiles}");
    }
}

#[test]
fn a_wild_fills_only_its_own_suit() {
    assert_needs(
        "tsukasadori",
        &[
            ("123456789p 13s 16z", 0, "15z"),
            ("123456789p 13s 17z", 1, "123456789p2s1567z"),
            ("345699p 3477s 667z", 0, "123456789p57z"),
            ("1p 6z 11z", 1, "123p123456789s1567z"),
        ],
    );
}

#[test]
fn a_fifth_copy_is_a_wait_only_where_there_are_wilds() {
    assert_needs("tsukasadori", &[("123p 46s 11122z [0555s]", 0, "5s56z"), ("123456789p 1111z", 0, "15z")]);
    assert_eq!(needs("totenko", "123456789p 1111z").0, 1);
}

#[test]
fn seven_pairs_repeat_only_where_there_are_wilds() {
    assert_needs("tsukasadori", &[("1111p 2255s 11223z", 0, "35z"), ("114p 2255s 112237z", 0, "35z")]);
    assert_needs("totenko", &[("1144p 2255s 11225z", 0, "5z")]);
    assert_eq!(needs("totenko", "1111p 2255s 11223z").0, 2);
}

#[test]
fn gari_fill_no_place_but_in_their_yakuman() {
    assert_eq!(needs("tsukasadori", "111m 123456789p 1s").0, 3);
    assert_needs(
        "tsukasadori",
        &[
            ("19m 19p 19s 1234567z", 0, "19m19p19s1234567z"),
            ("19m 1p 19s 11235677z", 0, "45z"),
            ("11999m 999p 99s (111s)", 0, "1m9s56z"),
            ("1111m 99m 1199p 119s", 0, "9s56z"),
            ("55m 11122233344z", 0, "5m45z"),
            ("23p 44z 111z (222z) (333z)", 0, "14p57z"),
            ("1122233344z (555m)", 0, "145z"),
        ],
    );
    assert_needs("totenko", &[("99m 11122233344z", 0, "9m4z"), ("11999m 999p 99s (111s)", 0, "1m9s")]);
}

#[test]
fn melds_that_allow_no_hand_are_as_far_as_can_be() {
    assert_needs("tsukasadori", &[("123s 4567p (111m) (222p)", 13, ""), ("1p (111m)", 13, "")]);
}
