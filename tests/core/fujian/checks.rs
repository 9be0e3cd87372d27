//! Positions that cannot be true.

use mahjong_rules::Code::{self, *};
use mahjong_rules::Flag::*;
use mahjong_rules::Seat::*;

use super::{RUNS, SCATTERED, SWIMMING, holding, without_tile};
use crate::support::Example;

#[track_caller]
fn refused(example: Example, code: Code, field: &str) {
    assert_eq!(example.fault(), (code, field.to_owned()));
}

fn ready() -> Example {
    holding("xiamen", RUNS).tsumo("6s")
}

#[test]
fn no_meld_holds_a_gold() {
    refused(holding("xiamen", "123456m99p23478s (123p)").tsumo("6s"), IllegalMeld, "hand");
}

#[test]
fn the_indicator_is_one_of_the_four_copies_and_never_a_flower() {
    refused(holding("xiamen", SCATTERED).tsumo("1p"), TooManyCopies, "win");
    refused(ready().indicators("1f"), NotAnIndicator, "indicators");
    refused(holding("fuzhou", RUNS).indicators("1z").tsumo("6s"), NotAnIndicator, "indicators");
}

#[test]
fn honours_are_flowers_in_fuzhou_alone() {
    refused(holding("fuzhou", "123456m99p23478s111z").tsumo("6s"), NotInHand, "hand");
    refused(holding("fuzhou", "123456m99p23478s (777z)").tsumo("6s"), IllegalMeld, "hand");
    refused(holding("fuzhou", RUNS).aside("5z").tsumo("6s"), TileNotInSet, "setAside");
    refused(ready().aside("1z"), CannotSetAside, "setAside");
}

#[test]
fn a_swim_needs_five_sets_and_a_gold_at_one_level() {
    refused(ready().flag(Swim), NotSwimReady, "flags");
    refused(holding("xiamen", "123456m12349p23478s").flag(TripleSwim).tsumo("6s"), NotSwimReady, "flags");
    refused(holding("xiamen", SWIMMING).flag(Swim).flag(DoubleSwim).tsumo("1z"), FlagConflict, "flags");
    refused(ready().other_flag(West, Swim).other_flag(West, TripleSwim), FlagConflict, "others.west.flags");
    refused(holding("fuzhou", SWIMMING).flag(Swim).tsumo("9m"), FlagNotInRules, "flags");
}

#[test]
fn a_flag_needs_its_own_way_of_winning() {
    refused(ready().flag(RobbedKong), FlagNeedsRon, "flags");
    refused(ready().flag(RobbedGold).ron("1p", West), FlagNeedsTsumo, "flags");
}

#[test]
fn a_kong_or_the_last_tile_adds_nothing_to_a_win_on_a_discard() {
    let plain = || ready().ron("6s", West);
    assert_eq!([AfterKong, LastTile].map(|flag| plain().flag(flag).win()), [plain().win(), plain().win()]);
}

#[test]
fn the_other_copies_of_a_robbed_tile_are_in_the_pung() {
    refused(holding("xiamen", "123456m23499p23456s").flag(RobbedKong).ron("4s", West), TooManyCopies, "win");
    assert_eq!(ready().other(West, "(666s)", "").flag(RobbedKong).ron("6s", West).reason(), None);
}

#[test]
fn nothing_has_happened_before_the_opening_window() {
    let dealt = || ready().seat(East).flag(FirstTurn);
    refused(dealt().discards("1z"), FlagNeedsFirstTurn, "flags");
    refused(dealt().other(West, "(111z)", ""), FlagNeedsFirstTurn, "flags");
    refused(dealt().other_flag(West, Swim), FlagNeedsFirstTurn, "flags");
    refused(dealt().flag(LastTile), FlagConflict, "flags");
    refused(holding("xiamen", SWIMMING).flag(RobbedGold).flag(Swim).tsumo("1p"), FlagConflict, "flags");
    refused(ready().flag(FirstTurn).ron("6s", West), NeedsDealer, "from");
}

#[test]
fn only_the_dealer_has_seventeen_tiles_in_the_window() {
    refused(ready().flag(FirstTurn), WrongTileCount, "hand");
    refused(without_tile(holding("xiamen", SCATTERED).seat(East), FirstTurn), WrongTileCount, "hand");
    refused(without_tile(holding("xiamen", SCATTERED), AfterKong), WrongTileCount, "hand");
    refused(without_tile(holding("fuzhou", SCATTERED), LastTile), WrongTileCount, "hand");
}

#[test]
fn robbing_takes_the_gold_into_a_hand_with_two_at_most() {
    refused(ready().flag(RobbedGold), NotTheGold, "win");
    refused(holding("xiamen", SCATTERED).flag(RobbedGold).tsumo("1p"), ThreeGoldsCannotRob, "hand");
}
