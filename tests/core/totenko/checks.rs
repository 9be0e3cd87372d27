//! Input that cannot be true.

use mahjong_rules::Flag::*;
use mahjong_rules::Seat::East;
use mahjong_rules::{Code, Preset, Rules, Tile};

use super::{NATURAL, PINFU, SEVENS, totenko, tsukasadori, with_alice};
use crate::support::Example;

const KONG: &str = "123456p 2399s [8888s]";

#[test]
fn melds_are_pungs_and_kongs_with_a_tile_that_is_not_wild() {
    let with =
        |meld: &str| tsukasadori(&format!("123456p 2399s {meld}")).tsumo("4s").score().err().map(|error| error.code());
    assert_eq!(["(7p57z)", "[7s566z]", "(555z)", "(22z5z+5z+5z)"].map(with), [None; 4]);
    for meld in ["(789p)", "(77p6z)", "(22z7z)", "[6666z]", "(777z+7z)"] {
        assert_eq!(with(meld), Some(Code::IllegalMeld), "{meld}");
    }
    assert_eq!(totenko("123456p 2399s (88s6z)").tsumo("4s").fault().0, Code::IllegalMeld);
    assert_eq!(totenko("123456p 2399s [6666z]").tsumo("4s").reason(), None);
}

#[test]
fn only_the_tiles_of_the_set_and_only_gari_aside() {
    assert_eq!(tsukasadori(PINFU).indicators("2m").tsumo("4s").fault(), (Code::TileNotInSet, "indicators".into()));
    assert_eq!(totenko(NATURAL).aside("5m").tsumo("4s").fault(), (Code::TileNotInSet, "setAside".into()));
    assert_eq!(tsukasadori(PINFU).aside("1z").tsumo("4s").fault(), (Code::CannotSetAside, "setAside".into()));
    assert_eq!(with_alice(tsukasadori(PINFU).tsumo("4s"), "9s9s").fault(), (Code::TooManyCopies, "alice".into()));
}

#[test]
fn flags_have_to_fit_each_other_and_the_hand() {
    let (ron, tsumo) = (|hand| tsukasadori(hand).ron("4s", East), |hand| tsukasadori(hand).tsumo("4s"));
    for (example, code) in [
        (ron("123456p 2399s (888s)").flag(OpenRiichi), Code::FlagNeedsClosed),
        (ron(PINFU).flag(Ippatsu), Code::FlagNeedsFlag),
        (ron(KONG).flag(AfterKong), Code::FlagNeedsTsumo),
        (tsumo(PINFU).flag(AfterKong), Code::FlagNeedsKong),
        (tsumo(PINFU).flag(RobbedKong), Code::FlagNeedsRon),
        (tsumo(KONG).flag(FirstTurn), Code::FlagNeedsFirstTurn),
        (tsumo(PINFU).flag(FirstTurn).flag(DoubleRiichi), Code::FlagConflict),
        (tsumo(KONG).flag(AfterKong).flag(LastTile), Code::FlagConflict),
        (tsumo(KONG).flag(AfterKong).flag(Riichi).flag(Ippatsu), Code::FlagConflict),
        (ron(SEVENS).flag(FeverRiichi).flag(OpenRiichi), Code::FlagConflict),
        (ron(SEVENS).flag(FeverRiichi).flag(RobbedKong), Code::FlagConflict),
        (ron(PINFU).flag(Swim), Code::FlagNotInRules),
    ] {
        assert_eq!(example.fault(), (code, "flags".into()), "{:?}", example.position.me().flags);
    }
}

#[test]
fn only_a_robbed_wild_has_a_role_and_it_has_to_name_one() {
    let robbed = |tile: &str| tsukasadori(NATURAL).flag(RobbedKong).ron(tile, East);
    let named = |example: Example, role: &str| {
        example.with(|_, claim| claim.win_as = Some(role.parse::<Tile>().unwrap().kind()))
    };
    for (example, code) in [
        (robbed("6z"), Code::RobbedWildNeedsRole),
        (named(robbed("6z"), "4p"), Code::CannotStandFor),
        (named(robbed("6z"), "6z"), Code::CannotStandFor),
        (named(robbed("5z"), "2m"), Code::CannotStandFor),
        (named(robbed("4s"), "4s"), Code::NoRobbedWild),
        (named(tsukasadori(NATURAL).ron("6z", East), "4s"), Code::NoRobbedWild),
    ] {
        assert_eq!(example.fault(), (code, "winAs".into()));
    }
}

#[test]
fn totenko_refuses_what_only_tsukasadori_has() {
    let example = totenko(NATURAL).tsumo("4s");
    assert_eq!(example.clone().flag(OpenRiichi).fault().0, Code::FlagNotInRules);
    assert_eq!(example.clone().flag(FeverRiichi).fault().0, Code::FlagNotInRules);
    assert_eq!(with_alice(example, "1p").fault(), (Code::FieldNotRead, "alice".into()));
}

#[test]
fn each_preset_has_only_its_own_options() {
    assert_eq!(Rules::new(Preset::Totenko, &[("chipValue", 5.into())]).unwrap_err().code(), Code::UnknownOption);
    assert_eq!(Rules::new(Preset::Tsukasadori, &[("ronBonus", 5.into())]).unwrap_err().code(), Code::UnknownOption);
}
