//! Each ordinary yaku and bonus, and the choice between readings.

use mahjong_rules::Flag::*;
use mahjong_rules::Seat::*;
use mahjong_rules::{GroupKind, Outcome, Reason};

use super::*;

#[test]
fn the_way_of_winning_makes_a_yaku() {
    assert_eq!(yaku(&ron(PLAIN, "8s")), "no-yaku");
    assert_eq!(yaku(&tsumo(PLAIN, "8s")), "menzen-tsumo 1");
    assert_eq!(yaku(&ron(PLAIN, "8s").flag(Riichi).flag(Ippatsu)), "riichi 1, ippatsu 1");
    assert_eq!(yaku(&ron(PLAIN, "8s").flag(Riichi).flag(DoubleRiichi)), "double-riichi 2");
    assert_eq!(yaku(&ron(PLAIN, "8s").flag(RobbedKong)), "chankan 1");
    assert_eq!(yaku(&ron(PLAIN, "8s").flag(LastTile)), "houtei 1");
    assert_eq!(yaku(&tsumo("567p 23479s 99p (234m)", "8s")), "no-yaku");
    assert_eq!(yaku(&tsumo("567p 23479s 99p (234m)", "8s").flag(LastTile)), "haitei 1");
}

#[test]
fn a_replacement_is_never_the_last_tile() {
    assert_eq!(yaku(&tsumo("567p 23479s 99p (2222m)", "8s").flag(AfterKong).flag(LastTile)), "rinshan-kaihou 1");
}

#[test]
fn pinfu_needs_runs_a_plain_pair_and_a_two_sided_wait() {
    assert_eq!(yaku(&ron(PINFU, "9s")), "pinfu 1");
    assert_eq!(yaku(&tsumo(PINFU, "9s")), "menzen-tsumo 1, pinfu 1");
    assert_eq!(yaku(&ron("234m 567p 23478s 33z", "9s")), "pinfu 1");
    for (tiles, win) in [
        ("234m 567p 23478s 11z", "9s"),
        ("234m 567p 23478s 22z", "9s"),
        ("234m 567p 23478s 55z", "9s"),
        ("234m 567p 23489s 99p", "7s"),
        ("234m 567p 12789s 99p", "3s"),
        ("222m 567p 23478s 99p", "9s"),
        ("567p 23478s 99p (234m)", "9s"),
    ] {
        assert_eq!(yaku(&ron(tiles, win)), "no-yaku", "{tiles}");
    }
}

#[test]
fn each_pattern_has_its_closed_and_open_han() {
    for (closed, open, win, closed_han, open_han) in [
        ("234m 567p 23468s 88p", "567p 23468s 88p (234m)", "7s", "tanyao 1", "tanyao 1"),
        ("223344m 567p 79s 99p", "223344m 79s 99p (567p)", "8s", "iipeikou 1", "no-yaku"),
        ("123456789m 46s 99p", "456789m 46s 99p (123m)", "5s", "ittsu 2", "ittsu 1"),
        ("234m 234p 23479s 99p", "234p 23479s 99p (234m)", "8s", "sanshoku-doujun 2", "sanshoku-doujun 1"),
        ("123m 789p 11179s 33z", "789p 11179s 33z (123m)", "8s", "chanta 2", "chanta 1"),
        ("123m 789p 11179s 11p", "789p 11179s 11p (123m)", "8s", "junchan 3", "junchan 2"),
        ("123345m 79m 333z 44z", "345m 79m 333z 44z (123m)", "8m", "honitsu 3", "honitsu 2"),
        ("123345567m 79m 99m", "345567m 79m 99m (123m)", "8m", "chinitsu 6", "chinitsu 5"),
        ("222m 444p 666789s 1m", "222m 444p 666s 1m (789s)", "1m", "sanankou 2", "sanankou 2"),
    ] {
        assert_eq!(yaku(&ron(closed, win)), closed_han, "{closed}");
        assert_eq!(yaku(&ron(open, win)), open_han, "{open}");
    }
}

#[test]
fn pungs_make_yaku_open_or_not() {
    assert_eq!(yaku(&ron("222m 222p 79s 99p (222s)", "8s")), "sanshoku-doukou 2");
    assert_eq!(yaku(&ron("222m 444p 88s 99p (666s)", "8s")), "toitoi 2");
    assert_eq!(yaku(&ron("79s 99p (2222m) [4444p] (666s+6s)", "8s")), "sankantsu 2");
    assert_eq!(yaku(&ron("111m 999p 11s 33z (999s)", "1s")), "toitoi 2, honroutou 2");
    assert_eq!(yaku(&ron("234m 79s 555z 77z (666z)", "8s")), "haku 1, hatsu 1, shousangen 2");
    assert_eq!(yaku(&ron("234m 567p 79s 99p 777z", "8s")), "chun 1");
}

#[test]
fn a_wind_counts_for_the_seat_and_for_the_round() {
    let wind = |wind: &str| ron(&format!("234m 567p 79s 99p {wind}"), "8s");
    assert_eq!(yaku(&wind("111z")), "bakaze 1");
    assert_eq!(yaku(&wind("222z")), "jikaze 1");
    assert_eq!(yaku(&wind("333z")), "no-yaku");
    assert_eq!(yaku(&wind("222z").with(|position, _| position.round = South)), "jikaze 1, bakaze 1");
}

#[test]
fn a_pung_that_a_ron_completes_is_not_concealed() {
    assert_eq!(yaku(&ron("222m 444p 66789s 11m", "6s")), "no-yaku");
    assert_eq!(yaku(&tsumo("222m 444p 66789s 11m", "1m")), "menzen-tsumo 1, sanankou 2");
    assert_eq!(yaku(&ron("222m 444p 666s 99s 11m", "1m")), "toitoi 2, sanankou 2");
}

#[test]
fn where_kongs_do_not_count_as_concealed_pungs_the_pungs_still_do() {
    let without_kongs = |tiles, win| yaku(&ron(tiles, win).option("sanankouCountsKongs", false));
    assert_eq!(without_kongs("222m 444p 666789s 1m", "1m"), "sanankou 2");
    assert_eq!(without_kongs("222m 444p 789s 1m [6666s]", "1m"), "no-yaku");
    assert_eq!(yaku(&ron(CONCEALED_PUNGS, "9s").option("suuankouCountsKongs", false)), "suuankou 1");
}

#[test]
fn seven_pairs_are_all_different() {
    assert_eq!(yaku(&ron(PAIRS, "7z")), "chiitoitsu 2");
    assert_eq!(yaku(&ron("1199m 1199p 11s 33z 7z", "7z")), "honroutou 2, chiitoitsu 2");
    assert_eq!(yaku(&ron("1111m 2299p 3388s 7z", "7z")), "incomplete");
}

#[test]
fn the_reading_that_pays_most_is_scored() {
    assert_eq!(yaku(&ron("223344m 667788p 9s", "9s")), "ryanpeikou 3");
    assert_eq!(yaku(&ron("222333444m 79s 99p", "8s")), "sanankou 2");
    assert_eq!(yaku(&ron("111222333m 78p 99p", "9p")), "pinfu 1, iipeikou 1, junchan 3");
    // Either place for the 4m is menzen-tsumo and tanyao; pinfu beats the wait's fu.
    assert_eq!(yaku(&tsumo("23345m 567p 678s 88p", "4m")), "menzen-tsumo 1, pinfu 1, tanyao 1");
}

#[test]
fn equal_payments_go_to_more_han_and_then_more_fu() {
    let haneman = tsumo("23345m 567p 678s 88p", "4m").flag(Riichi).flag(Ippatsu).indicators("7p");
    assert_eq!((haneman.win().han, haneman.win().fu), (Some(7), Some(20)));
    let closed_or_two_sided = tsumo("23345m 567p 999s 88p", "4m").indicators("8s7p");
    assert_eq!((closed_or_two_sided.win().han, closed_or_two_sided.win().fu), (Some(6), Some(40)));
}

#[test]
fn dora_are_bonuses() {
    let dora = |indicators| ron("234m 067p 23479s 99p", "8s").indicators(indicators);
    assert_eq!(yaku(&dora("8p")), "no-yaku");
    assert_eq!(yaku(&dora("8p8p4p").flag(Riichi).ura("1m1z")), "riichi 1, dora 5, ura-dora 1, aka-dora 1");
    assert_eq!(yaku(&dora("1z").flag(LastTile).ura("1m")), "houtei 1, aka-dora 1");
}

#[test]
fn indicators_wrap_round_their_suit_the_winds_and_the_dragons() {
    let dora = |indicator| yaku(&ron("123m 79s [1111z] 555z 99p", "8s").indicators(indicator));
    assert_eq!(dora("9m"), "bakaze 1, haku 1, chanta 2, dora 1");
    assert_eq!(dora("4z"), "bakaze 1, haku 1, chanta 2, dora 4");
    assert_eq!(dora("7z"), "bakaze 1, haku 1, chanta 2, dora 3");
}

#[test]
fn three_players_count_norths_and_skip_the_middle_characters() {
    let norths = |indicator| hand("tenhou-3p", "567p 23479s 999m 11p").aside("44z").tsumo("8s").indicators(indicator);
    assert_eq!(yaku(&norths("1m")), "menzen-tsumo 1, dora 3, nuki-dora 2");
    assert_eq!(yaku(&norths("3z").flag(AfterKong)), "rinshan-kaihou 1, menzen-tsumo 1, dora 2, nuki-dora 2");
}

#[test]
fn any_wait_in_the_river_bars_a_ron_but_not_a_tsumo() {
    assert_eq!(yaku(&ron(PINFU, "9s").discards("1z6s")), "furiten");
    assert_eq!(yaku(&ron(PINFU, "9s").discards("1z5s")), "pinfu 1");
    assert_eq!(yaku(&ron(PLAIN, "8s").flag(Furiten)), "furiten");
    assert_eq!(yaku(&tsumo(PLAIN, "8s").discards("8s")), "menzen-tsumo 1");
}

#[test]
fn a_hand_that_falls_short_shows_its_working() {
    let Outcome::NoWin(no_win) = ron(PLAIN, "8s").indicators("8p").score().unwrap() else { panic!("it wins") };
    let nearest = no_win.nearest.unwrap();
    assert_eq!((no_win.reason, spell(&nearest.lines[..1]), nearest.groups.len()), (Reason::NoYaku, "dora 2".into(), 5));
    assert_eq!(ron(PLAIN, "1z").score().unwrap(), Reason::Incomplete.into());
}

#[test]
fn the_groups_show_where_the_winning_tile_went() {
    let groups = ron("23345m 567p 678s 88p", "4m").win().groups;
    let winning: Vec<_> = groups.iter().filter(|group| group.winning).collect();
    assert_eq!((winning.len(), winning[0].kind, winning[0].tiles[0].face.name()), (1, GroupKind::Run, "2m"));
}
