//! Local yaku and yakuman.

use mahjong_rules::Code;
use mahjong_rules::FlagId::*;
use mahjong_rules::Seat::*;

use crate::riichi::table::won;
use crate::riichi::*;
use crate::support::{Stacked, stacked};

/// The han of an example with the local yaku on.
#[track_caller]
fn local(example: Example) -> String {
    yaku(&example.option("localYaku", true))
}

fn all_yakuman(example: Example) -> Example {
    example.option("localYakuman", "all")
}

/// South waits on 8s with no yaku.
fn waiting() -> Stacked {
    stacked("tenhou").option("localYaku", true).hand(South, PLAIN).indicators("5555z").ura("6z")
}

#[test]
fn the_two_discards_are_yaku_by_their_flags() {
    assert_eq!(local(ron(PLAIN, "8s").flag(RiichiDiscard).flag(KongDiscard)), "tsubame-gaeshi 1, kanburi 1");
    assert_eq!(yaku(&ron(PLAIN, "8s").flag(KongDiscard)), "no-yaku");
}

#[test]
fn those_flags_need_a_discard() {
    let fault = |example: Example| example.fault().0;
    for flag in [RiichiDiscard, KongDiscard] {
        assert_eq!(fault(tsumo(PLAIN, "8s").flag(flag)), Code::FlagNeedsRon);
        assert_eq!(fault(ron(PLAIN, "8s").flag(flag).flag(RobbedKong)), Code::FlagConflict);
    }
    assert_eq!(fault(ron(PLAIN, "8s").flag(KongDiscard).flag(FirstTurn)), Code::FlagConflict);
    assert_eq!(fault(ron(PLAIN, "8s").flag(KongDiscard).flag(Riichi).flag(Ippatsu)), Code::FlagConflict);
}

#[test]
fn a_table_knows_a_riichi_discard() {
    let deal = waiting().hand(East, "123456789m 1122z").draws("8s");
    let table = deal.start().play("east riichi 8s, south win");
    assert_eq!((won(&table), table.changes()), ("tsubame-gaeshi 1".into(), vec![-1300, 1300, 0, 0]));
    assert!(!deal.start().play("east discard").can(South, "win"));
    let unflagged = deal.option("localYaku", false).start().play("east riichi 8s").view(South).position;
    assert!(!unflagged.me().flags.ids().has(RiichiDiscard));
}

#[test]
fn a_table_knows_the_discard_after_a_kong_and_no_later_one() {
    let deal = waiting().hand(East, "1111z 8s").draws("9m 2z 2z 2z 8s").replacements("3z");
    let table = deal.start().play("east concealed-kong 1111z");
    assert_eq!(won(&table.clone().play("east discard 8s, south win")), "kanburi 1");
    assert!(!table.play(crate::riichi::table::ROUND).play("east discard").can(South, "win"));
}

#[test]
fn a_north_is_no_kong_but_does_not_hide_one() {
    let deal = stacked("tenhou-3p").option("localYaku", true).hand(South, "234567p 23479s 99p").indicators("5555z");
    let table = deal.hand(East, "11114z 8s").replacements("33z").start();
    assert!(!table.clone().play("east set-aside 4z, east discard 8s").can(South, "win"));
    assert!(table.play("east concealed-kong 1111z, east set-aside 4z, east discard 8s").can(South, "win"));
}

#[test]
fn shiiaru_raotai_needs_four_calls() {
    assert_eq!(local(tsumo("9s (123m) (456p) (789p) (333s)", "9s")), "shiiaru-raotai 1");
    assert_eq!(local(tsumo("9s (123m) (456p) (789p) [3333s]", "9s")), "no-yaku");
}

#[test]
fn uumensai_needs_every_suit_a_wind_and_a_dragon() {
    assert_eq!(local(ron("999m 234p 67s 333z 55z", "8s")), "uumensai 2");
    assert_eq!(local(ron("999m 234p 67s 333z 44z", "8s")), "no-yaku");
    assert_eq!(local(ron("1155m 2299p 33s 33z 7z", "7z")), "uumensai 2, chiitoitsu 2");
    assert_eq!(local(ron(ORPHANS, "1m").option("aotenjou", true)), "kokushi 13");
}

#[test]
fn sanrenkou_stays_within_one_suit() {
    assert_eq!(local(ron("555p 6799s (333p) (4444p)", "8s")), "sanrenkou 2");
    assert_eq!(local(ron("111s 6799s (888p) (999p)", "8s")), "no-yaku");
}

#[test]
fn isshoku_sanjun_replaces_the_twin_runs() {
    assert_eq!(local(ron("22233344p 678s 33z", "4p")), "pinfu 1, isshoku-sanjun 3");
    assert_eq!(local(ron("6799s (234p) (234p) (234p)", "8s")), "isshoku-sanjun 2");
    assert_eq!(local(ron("222333444p 9s (234p)", "9s")), "sanankou 2, sanrenkou 2", "the better reading");
    assert_eq!(local(ron("223344p 9s (234p) (234p)", "9s")), "isshoku-sanjun 2");
}

#[test]
fn the_last_one_or_nine_of_circles_replaces_haitei_or_houtei_whatever_those_are() {
    for worth in ["yaku", "bonus", "none"] {
        let last = |example: Example| local(example.flag(LastTile).option("haitei", worth).option("houtei", worth));
        assert_eq!(last(tsumo("23p 23467899s (234m)", "1p")), "iipin-moyue 5");
        assert_eq!(last(ron("78p 23467899s (234m)", "9p")), "chuupin-raoyui 5");
    }
    assert_eq!(local(ron("23p 23467899s (234m)", "1p").flag(LastTile)), "houtei 1");
    assert_eq!(local(tsumo("23p 23467899s (2222m)", "1p").flag(LastTile).flag(AfterKong)), "rinshan-kaihou 1");
}

#[test]
fn the_wheel_is_named_by_its_suit_and_needs_every_tile_concealed() {
    for (suit, line) in [("p", "daisharin 1"), ("s", "daichikurin 1"), ("m", "daisuurin 1")] {
        assert_eq!(yaku(&all_yakuman(ron(&format!("2233445667788{suit}"), &format!("5{suit}")))), line);
    }
    assert_eq!(yaku(&all_yakuman(ron("2345566778p (234p)", "8p").option("openTanyao", "none"))), "chinitsu 5");
}

#[test]
fn daichisei_needs_all_seven_honours() {
    assert_eq!(yaku(&all_yakuman(ron("1122334455667z", "7z"))), "daichisei 2");
    assert_eq!(yaku(&all_yakuman(ron("1111223344556z", "6z").option("sevenPairsFourAlike", true))), "tsuuiisou 1");
}

#[test]
fn ishinoue_sannen_needs_a_double_riichi_that_counts() {
    let last = all_yakuman(ron(PLAIN, "8s").flag(DoubleRiichi).flag(LastTile));
    assert_eq!(yaku(&last), "ishinoue-sannen 1");
    assert_eq!(yaku(&last.option("doubleRiichi", false)), "riichi 1, houtei 1");
}

#[test]
fn paarenchan_needs_eight_repeats_and_a_win() {
    let at = |example: Example, repeats| yaku(&example.option("paarenchan", "anyone").repeats(repeats));
    assert_eq!(at(ron(PINFU, "9s"), 7), "pinfu 1");
    assert_eq!(at(ron(PINFU, "9s"), 8), "paarenchan 1");
    assert_eq!(at(ron(PLAIN, "8s"), 8), "no-yaku");
    assert_eq!(at(ron(PINFU, "9s").option("twoHanFromRepeats", 5), 8), "below-minimum");
    assert_eq!(at(ron(ORPHANS, "1m"), 9), "kokushi 1, paarenchan 1");
    assert_eq!(at(tenhou(PLAIN).ron("8s", East).flag(FirstTurn).option("renhou", "mangan"), 8), "paarenchan 1");
    let kongs_alone = tsumo("1m (2222m) (4444p) [6666p] (7777s)", "9s").option("suukantsuTiming", "on-kong");
    assert_eq!(at(kongs_alone, 8), "suukantsu 1");
}

#[test]
fn each_local_yakuman_stands_in_place_of_its_own_han() {
    let unlimited = |example| yaku(&all_yakuman(example).option("aotenjou", true).option("localYaku", true));
    assert_eq!(unlimited(ron("2233445566778p", "8p").flag(Riichi)), "riichi 1, daisharin 13");
    assert_eq!(unlimited(ron("1122334455667z", "7z")), "daichisei 26");
    let last = ron("234m 78p 23467899s", "9p").flag(DoubleRiichi).flag(LastTile);
    assert_eq!(unlimited(last), "pinfu 1, ishinoue-sannen 13");
    assert_eq!(unlimited(ron(PINFU, "9s").option("paarenchan", "anyone").repeats(8)), "pinfu 1, paarenchan 13");
}
