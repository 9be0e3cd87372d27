//! The yakuman, wins in the first turn, and how several add up.

use mahjong_rules::Flag::*;
use mahjong_rules::Seat::*;
use mahjong_rules::{GroupKind, Limit};

use super::*;

#[test]
fn each_pattern_is_a_yakuman() {
    for (tiles, win, line) in [
        ("23m 99p 555666z (777z)", "1m", "daisangen 1"),
        (CONCEALED_PUNGS, "9s", "suuankou 1"),
        ("1122334455667z", "7z", "tsuuiisou 1"),
        ("223344s 66s 88s (666z)", "8s", "ryuuiisou 1"),
        ("111999m 11p 99p (111s)", "9p", "chinroutou 1"),
        ("119m 19p 19s 123456z", "7z", "kokushi 1"),
        ("1112245678999p", "3p", "chuuren 1"),
        ("23m 11122244z (333z)", "1m", "shousuushii 1"),
        ("1m 111222444z (333z)", "1m", "daisuushii 1"),
        (KONGS, "9s", "suukantsu 1"),
    ] {
        let example = ron(tiles, win).indicators("8s");
        let win = example.win();
        assert_eq!(spell(&win.lines), line);
        assert_eq!((win.points, win.yakuman, win.limit), (32000, Some(1.0), Some(Limit::Yakuman)));
        assert_eq!((win.han, win.fu), (None, None));
    }
}

#[test]
fn near_misses_are_ordinary_hands() {
    assert_eq!(yaku(&ron("2345678999p (111p)", "5p")), "chinitsu 5");
    assert_eq!(yaku(&ron("1122345678999p", "3p")), "iipeikou 1, ittsu 2, chinitsu 6");
    assert_eq!(yaku(&ron("234s 345s 66s 88s (666z)", "8s")), "hatsu 1, honitsu 2");
}

#[test]
fn only_the_many_sided_waits_are_doubled() {
    let soul = |tiles, win| yaku(&hand("mahjong-soul", tiles).tsumo(win));
    assert_eq!([soul(ORPHANS, "7z"), soul("119m 19p 19s 123456z", "7z")], ["kokushi 2", "kokushi 1"]);
    assert_eq!([soul(GATES, "1p"), soul("1112245678999p", "3p")], ["chuuren 2", "chuuren 1"]);
    assert_eq!([soul(CONCEALED_PUNGS, "9s"), soul("222m 444666p 7799s", "9s")], ["suuankou 2", "suuankou 1"]);
}

#[test]
fn nine_gates_with_a_kong_never_has_nine_sides() {
    let with_kong = hand("mahjong-soul", "2345678999p [1111p]").option("chuurenWithKong", true);
    assert_eq!(yaku(&with_kong.ron("5p", West)), "chuuren 1");
}

#[test]
fn only_thirteen_orphans_robs_a_concealed_kong() {
    let robbing = |tiles, win| yaku(&hand("mahjong-soul", tiles).ron(win, West).flag(RobbedConcealedKong));
    assert_eq!(robbing("119m 19p 19s 123456z", "7z"), "kokushi 1");
    assert_eq!(robbing(PINFU, "9s"), "concealed-kong");
}

#[test]
fn the_seats_tell_what_a_first_turn_win_is() {
    let first = |seat| tenhou(PINFU).seat(seat).flag(FirstTurn).option("renhou", "yakuman");
    assert_eq!(yaku(&first(East).tsumo("9s")), "tenhou 1");
    assert_eq!(yaku(&first(East).ron("9s", South)), "pinfu 1");
    assert_eq!(yaku(&first(West).tsumo("9s")), "chiihou 1");
    assert_eq!(yaku(&first(West).ron("9s", East)), "renhou 1");
    assert_eq!(yaku(&first(West).ron("9s", South)), "renhou 1");
    assert_eq!(yaku(&first(West).ron("9s", North)), "pinfu 1");
}

#[test]
fn seven_pairs_that_are_no_earthly_hand_can_still_be_renhou() {
    let example = tenhou(PAIRS).ron("7z", East).flag(FirstTurn).option("renhou", "mangan");
    let example = example.option("earthlyHandOnDealerDiscard", true);
    assert_eq!(yaku(&example), "chiihou 1");
    assert_eq!(yaku(&example.option("earthlyHandSevenPairs", false)), "renhou 5");
}

#[test]
fn a_mangan_renhou_gives_way_to_a_win_that_pays_as_much() {
    let renhou = |tiles, win, indicators| hand("ema", tiles).ron(win, East).flag(FirstTurn).indicators(indicators);
    assert_eq!(yaku(&renhou(PLAIN, "8s", "8p8p8p")), "renhou 5", "without it there is no yaku");
    assert_eq!(yaku(&renhou(PINFU, "9s", "8p1m")), "renhou 5");
    assert_eq!(yaku(&renhou(PINFU, "9s", "8p8p")), "pinfu 1, dora 4");
    assert_eq!(points(&renhou(PLAIN, "8s", "1z").option("aotenjou", true).option("minimumHan", 2)), 8000);
}

#[test]
fn a_heavenly_hand_that_may_not_stack_is_paid_alone_unless_the_rest_pays_more() {
    let alone = |tiles, win| tsumo(tiles, win).seat(East).flag(FirstTurn).option("heavenlyHandStacks", false);
    assert_eq!(yaku(&alone(CONCEALED_PUNGS, "9s")), "tenhou 1");
    assert_eq!(yaku(&alone(WINDS, "5z")), "suuankou 1, tsuuiisou 1, daisuushii 1");
}

#[test]
fn a_heavenly_hand_has_no_known_last_tile_unless_win_names_it() {
    let dealt = hand("mahjong-soul", "119m 19p 19s 1234567z").seat(East).flag(FirstTurn);
    let dealt = dealt.option("heavenlyHandUsesDrawnTile", true).with(|_, claim| claim.by = mahjong_rules::By::Tsumo);
    assert_eq!(yaku(&dealt), "kokushi 2, tenhou 1");
}

#[test]
fn the_wait_that_a_heavenly_hand_is_given_applies_to_no_other_win() {
    let with = |wait, tiles| tsumo(tiles, "7z").option("kokushi", "13-wait-double").option("heavenlyHandWait", wait);
    assert_eq!(yaku(&with("special", "119m 19p 19s 123456z").flag(FirstTurn)), "chiihou 1, kokushi 1");
    assert_eq!(yaku(&with("special", "119m 19p 19s 123456z").seat(East)), "kokushi 1");
    assert_eq!(yaku(&with("ordinary", ORPHANS).flag(FirstTurn)), "kokushi 2, chiihou 1");
    assert_eq!(yaku(&with("ordinary", ORPHANS).seat(East)), "kokushi 2");
}

#[test]
fn of_readings_that_pay_alike_the_one_with_more_patterns_is_shown() {
    // As 22m 234m 345m 345m it is an earthly hand too, but only as pungs is it suuankou as well.
    let win = tsumo("2223334445m 777p", "5m").flag(FirstTurn).option("yakumanStacking", "none").win();
    let pungs = win.groups.iter().filter(|group| group.kind == GroupKind::Triplet).count();
    assert_eq!((spell(&win.lines).as_str(), pungs), ("chiihou 1", 4));
}

#[test]
fn a_pattern_that_the_rules_do_not_count_absorbs_nothing() {
    let green_pair = ron("222333444s 888s 6z", "6z").option("aotenjou", true);
    assert_eq!(yaku(&green_pair), "suuankou 13, ryuuiisou 13");
    assert_eq!(yaku(&green_pair.option("ryuuiisouGreenPair", false)), "honitsu 3, suuankou 13");
}

#[test]
fn later_yakuman_are_lowered_or_dropped_but_never_the_first() {
    let soul = || hand("mahjong-soul", WINDS).ron("5z", West);
    assert_eq!(yaku(&soul()), "suuankou 2, daisuushii 2, tsuuiisou 1");
    assert_eq!(yaku(&soul().option("yakumanStacking", "up-to-triple")), "suuankou 2, daisuushii 1");
    assert_eq!(yaku(&soul().option("laterYakuman", "half")), "suuankou 2, daisuushii 1, tsuuiisou 1");
    let tenfold = tsumo(GATES, "5p").flag(FirstTurn).option("chuuren", "9-wait-tenfold");
    assert_eq!(yaku(&tenfold.option("yakumanStacking", "up-to-double")), "chuuren 10");
}

#[test]
fn a_pattern_wins_a_tie_with_counted_han_and_loses_to_more() {
    let dora = ron("444666888s 9s [2222s]", "9s").flag(Riichi).indicators("1111s3s").ura("3s");
    assert_eq!(yaku(&dora), "suuankou 1");
    let counted = dora.option("countedDoubleYakuman", "twice").win();
    assert_eq!((counted.han, counted.yakuman, counted.points), (Some(33), Some(0.0), 64000));
}

#[test]
fn a_pattern_absorbs_the_han_that_it_is_made_of() {
    for (tiles, win, lines) in [
        ("23m 99m 555666z (777z)", "1m", "chanta 1, honitsu 2, daisangen 13"),
        (CONCEALED_PUNGS, "9s", "suuankou 13"),
        ("1122334455667z", "7z", "chiitoitsu 2, tsuuiisou 13"),
        ("223344s 66s 88s (666z)", "8s", "hatsu 1, ryuuiisou 13"),
        ("111999m 11p 99p (999s)", "1p", "chinroutou 13"),
        (ORPHANS, "7z", "kokushi 13"),
        (GATES, "5p", "chuuren 13"),
        ("23m 11122244z (333z)", "4m", "shousuushii 13"),
        ("2m 111444z (222z) (333z)", "2m", "toitoi 2, daisuushii 13"),
        (KONGS, "9s", "suukantsu 13"),
    ] {
        assert_eq!(yaku(&ron(tiles, win).option("aotenjou", true)), lines);
    }
    assert_eq!(yaku(&tsumo(PLAIN, "8s").flag(FirstTurn).option("aotenjou", true)), "chiihou 13");
    let open = ron(PLAIN, "8s").flag(OpenRiichi).option("openRiichi", "yakuman-deal-in");
    assert_eq!(yaku(&open.option("aotenjou", true)), "riichi 1, open-riichi 13");
}

#[test]
fn aotenjou_prices_a_yakuman_by_the_formula() {
    let orphans = |example: Example| example.option("aotenjou", true).option("kokushi", "13-wait-1.5").win();
    let win = orphans(ron(ORPHANS, "7z"));
    assert_eq!((win.han, win.fu, win.yakuman, win.limit), (Some(20), Some(40), Some(1.5), None));
    assert_eq!(win.points, 671_088_700);
    assert_eq!(orphans(tsumo(ORPHANS, "7z")).fu, Some(30));
}

#[test]
fn four_kongs_that_win_by_themselves_need_no_pair_and_count_as_a_tsumo() {
    let on_kong = || tenhou(KONGS).option("suukantsuTiming", "on-kong").indicators("1m");
    for example in [on_kong(), on_kong().ron("1z", West), on_kong().ron("9s", West).flag(Furiten)] {
        assert_eq!((yaku(&example).as_str(), example.changes()), ("suukantsu 1", vec![-16000, 32000, -8000, -8000]));
    }
    assert_eq!(yaku(&on_kong().option("aotenjou", true)), "suukantsu 13");
    let counted = "fu-base 20, fu-tsumo 2, fu-kong 8, fu-kong 8, fu-kong 16, fu-kong 8, fu-rounding 8";
    assert_eq!(fu(&on_kong().option("aotenjou", true)), counted);
}

#[test]
fn a_fourth_replacement_that_pairs_wins_on_replacement() {
    assert_eq!(yaku(&tsumo(KONGS, "9s").flag(AfterKong).option("suukantsuTiming", "on-replacement")), "suukantsu 1");
}

#[test]
fn dealing_into_an_open_riichi_is_no_yakuman_for_a_player_in_riichi() {
    let open = || tenhou(PLAIN).flag(OpenRiichi).option("openRiichi", "yakuman-deal-in");
    assert_eq!(yaku(&open().ron("8s", West).other_flag(West, DoubleRiichi)), "riichi 1, open-riichi 1");
    assert_eq!(yaku(&open().tsumo("8s")), "riichi 1, open-riichi 1, menzen-tsumo 1");
}
