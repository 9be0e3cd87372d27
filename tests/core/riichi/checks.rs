//! Input that cannot be true of a Riichi table.

use mahjong_rules::Flag::*;
use mahjong_rules::Seat::*;
use mahjong_rules::{Code, Preset, Rules, Wait};

use super::*;
use crate::support::tiles;

const WITH_KONG: &str = "567p 23479s 99p [2222m]";

#[track_caller]
fn refused(example: Example, code: Code, field: &str) {
    assert_eq!(example.fault(), (code, field.to_owned()));
}

#[test]
fn riichi_needs_a_closed_hand_and_ippatsu_needs_riichi() {
    refused(ron("567p 23479s 99p (234m)", "8s").flag(DoubleRiichi), Code::FlagNeedsClosed, "flags");
    refused(
        ron(PINFU, "9s").other(West, "(111z)", "").other_flag(West, Riichi),
        Code::FlagNeedsClosed,
        "others.west.flags",
    );
    refused(ron(PINFU, "9s").flag(Ippatsu), Code::FlagNeedsFlag, "flags");
    refused(ron(PINFU, "9s").flag(OpenRiichi), Code::FlagNotInRules, "flags");
    refused(ron(PINFU, "9s").flag(Swim), Code::FlagNotInRules, "flags");
}

#[test]
fn a_replacement_needs_a_kong_a_tsumo_and_no_ippatsu() {
    refused(tsumo(PLAIN, "8s").flag(AfterKong), Code::FlagNeedsKong, "flags");
    refused(ron(WITH_KONG, "8s").flag(AfterOwnKong), Code::FlagNeedsTsumo, "flags");
    refused(tsumo(WITH_KONG, "8s").flag(AfterKong).flag(Riichi).flag(Ippatsu), Code::FlagConflict, "flags");
}

#[test]
fn a_robbed_tile_is_the_only_copy_outside_the_kong() {
    refused(tsumo(PLAIN, "8s").flag(RobbedKong), Code::FlagNeedsRon, "flags");
    refused(ron(PLAIN, "8s").flag(RobbedConcealedKong).flag(LastTile), Code::FlagConflict, "flags");
    refused(ron(PAIRS, "7z").flag(RobbedKong), Code::RobbedTileSeen, "hand");
    refused(ron("567p 79s 99p 234m (678s)", "8s").flag(RobbedKong), Code::RobbedTileSeen, "hand");
    refused(ron(PLAIN, "8s").flag(RobbedKong).indicators("1z").ura("8s"), Code::RobbedTileSeen, "uraIndicators");
    assert_eq!(yaku(&ron(PLAIN, "8s").flag(RobbedKong).other(West, "(888s)", "")), "chankan 1");
}

#[test]
fn the_first_turn_is_uninterrupted_and_comes_before_ones_own_discard() {
    let first = || tenhou(PINFU).flag(FirstTurn);
    refused(first().tsumo("9s").flag(LastTile), Code::FlagConflict, "flags");
    refused(first().tsumo("9s").other(East, "[1111z]", ""), Code::FlagNeedsFirstTurn, "flags");
    refused(first().tsumo("9s").flag(Riichi), Code::FlagNeedsFirstTurn, "flags");
    refused(first().ron("9s", East).discards("1z"), Code::FlagNeedsFirstTurn, "flags");
    assert_eq!(yaku(&first().ron("9s", West).discards("1z").flag(DoubleRiichi)), "double-riichi 2, pinfu 1");
}

#[test]
fn a_table_has_only_so_many_kongs_indicators_and_red_fives() {
    refused(ron(KONGS, "9s").other(West, "[1111z]", ""), Code::FifthKong, "others");
    refused(ron(PINFU, "9s").indicators("123456z"), Code::TooMany, "indicators");
    refused(ron(PINFU, "9s").indicators("1z").ura("23z"), Code::TooMany, "uraIndicators");
    refused(ron(PINFU, "9s").ura("123456z"), Code::TooMany, "uraIndicators");
    refused(ron("234m 067p 23478s 99p", "9s").indicators("0p"), Code::TooManyCopies, "indicators");
    assert_eq!(yaku(&ron("567p 23479s 99p [5555m]", "8s").flag(Riichi).ura("1s")), "riichi 1, ura-dora 1");
}

#[test]
fn three_players_have_no_chow_no_north_seat_and_few_characters() {
    let three = |tiles| hand("tenhou-3p", tiles).tsumo("8s");
    refused(three(PLAIN), Code::TileNotInSet, "hand");
    refused(three("23479s 999m 11p (567p)"), Code::IllegalMeld, "hand");
    refused(three("567p 23479s 999m 11p").seat(North), Code::NoSuchSeat, "seat");
    refused(three("567p 23479s 999m 11p").aside("1z"), Code::CannotSetAside, "setAside");
    refused(tsumo(PLAIN, "8s").aside("4z"), Code::CannotSetAside, "setAside");
    assert_eq!(Rules::new(Preset::Tenhou, &[("tsumoLoss", false.into())]).unwrap_err().code(), Code::UnknownOption);
}

#[test]
fn a_pool_belongs_to_the_astrology_game_and_has_three_tiles() {
    let pool = |preset, pool| hand(preset, PINFU).tsumo("9s").with(|position, _| position.pool = tiles(pool));
    refused(pool("tenhou", "1z"), Code::FieldNotRead, "pool");
    refused(pool("mahjong-soul-astrology", "1234z"), Code::TooMany, "pool");
    assert_eq!(points(&pool("mahjong-soul-astrology", "123z")), 1500);
}

#[test]
fn a_declared_wait_has_to_be_one_that_the_hand_can_have() {
    let edge = |win| ron(PINFU, win).with(|_, claim| claim.wait = Some(Wait::Edge));
    refused(edge("9s").option("ambiguousWait", "declared"), Code::NoSuchWait, "wait");
    assert_eq!(yaku(&edge("1z").option("ambiguousWait", "declared")), "incomplete");
    assert_eq!(yaku(&edge("9s")), "pinfu 1");
}
