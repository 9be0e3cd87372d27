//! The lines that are no yaku, and the chips.

use mahjong_rules::Flag::{Ippatsu, OpenRiichi, Riichi};
use mahjong_rules::LineId::*;
use mahjong_rules::Seat::{East, West};
use mahjong_rules::{Flag, LineId};

use super::{NATURAL, PINFU, chips, points, totenko, tsukasadori, with_alice};
use crate::support::spell;

#[test]
fn every_line_is_listed_with_the_chips_last() {
    let example = tsukasadori("123p 46999s 11z [0555s+6z]").seat(East).aside("11115m").indicators("9m1p3z");
    assert_eq!(
        spell(&example.flag(Flag::AfterKong).tsumo("5z").win().lines),
        "menzen-tsumo 1, rinshan-kaihou 1, fives 6, dora 1, aka-dora 1, extended-kong 8, gari 10, gari-sets 10, base 2, \
         closed 1, dealer 1, aka-dora 1"
    );
}

#[test]
fn totenko_has_few_bonuses_but_counts_the_dealers_repeats() {
    let example = totenko("123456p 2399s [8888s]").flag(Riichi).repeats(2);
    assert_eq!(spell(&example.clone().ron("4s", West).win().lines), "riichi 1, gari 1, base 2");
    assert_eq!(spell(&example.seat(East).ron("4s", West).win().lines), "riichi 1, gari 1, base 2, dealer 1, repeats 2");
    assert_eq!(points(&tsukasadori(PINFU).seat(East).repeats(2).tsumo("4s"), Repeats), 0);
}

#[test]
fn dealing_into_an_open_riichi_costs_fifty_unless_in_riichi() {
    let example = tsukasadori(PINFU).ron("4s", East);
    assert_eq!(points(&example, DealIn), 5);
    assert_eq!(points(&example.clone().flag(OpenRiichi).other_flag(West, Riichi), DealIn), 50);
    assert_eq!(points(&example.flag(OpenRiichi).other_flag(East, Riichi), DealIn), 5);
}

#[test]
fn kongs_score_by_length_and_half_when_open() {
    let with = |kong: &str| {
        let example = tsukasadori(&format!("123456p 2399s {kong}")).tsumo("4s");
        [Kong, ExtendedKong, Closed].map(|id| points(&example, id))
    };
    assert_eq!(with("[8888s]"), [4, 0, 1]);
    assert_eq!(with("(888s+6z)"), [2, 0, 0]);
    assert_eq!(with("[8888s+6z]"), [0, 8, 1]);
    assert_eq!(with("(8888s+6z+5z)"), [0, 4, 0]);
}

#[test]
fn a_tile_is_dora_by_its_role_or_its_face() {
    let under = |indicators: &str| points(&tsukasadori(PINFU).indicators(indicators).tsumo("4s"), Dora);
    assert_eq!(["7s", "5z", "5z7s", "8s8s", "6z"].map(under), [1, 1, 2, 6, 0]);
    let greens = tsukasadori("234678p 3499s 666z").indicators("5z").tsumo("2s");
    assert_eq!(points(&greens, Dora), 3);
}

#[test]
fn ura_need_riichi_and_are_chips_too() {
    let example = tsukasadori(PINFU).ura("8s9m").tsumo("4s");
    assert_eq!((points(&example, UraDora), points(&example, Gari), chips(&example)), (0, 1, String::new()));
    let example = example.flag(Riichi);
    assert_eq!((points(&example, UraDora), points(&example, Gari), chips(&example)), (3, 2, "ura-dora 4".into()));
}

#[test]
fn red_fives_count_wherever_they_are() {
    let example = tsukasadori("12346p 2347999s 6z").aside("0m").tsumo("0p");
    assert_eq!([Fives, AkaDora, Gari].map(|id| points(&example, id)), [1, 1, 3]);
    assert_eq!(chips(&example), "aka-dora 2");
    assert_eq!(points(&tsukasadori("123406p 2399s (05s6z)").tsumo("4s"), AkaDora), 2);
}

#[test]
fn in_totenko_a_set_adds_four_and_multiplies_nothing() {
    let lines = |aside, indicator, manzu_dora: &'static str| {
        let example = totenko(NATURAL).aside(aside).indicators(indicator).option("manzuDora", manzu_dora);
        let example = example.tsumo("1s");
        [Gari, GariSets].map(|id| points(&example, id))
    };
    assert_eq!(lines("1111999m", "", "next"), [7, 4]);
    assert_eq!(lines("11119999m44z", "", "next"), [10, 8]);
    assert_eq!(lines("1111m444z", "9m", "double"), [7, 4 + 7]);
}

#[test]
fn each_set_of_gari_pays_them_all_again() {
    let with = |aside: &str| [Gari, GariSets].map(|id| points(&tsukasadori(PINFU).aside(aside).tsumo("4s"), id));
    assert_eq!(["111m9m", "1111m9m", "11119999m", "0555m"].map(with), [[4, 0], [5, 5], [8, 16], [9, 9]]);
}

#[test]
fn the_characters_indicate_each_other_in_a_ring() {
    let gari = |indicator: &str| points(&tsukasadori(PINFU).aside("15599m4z").indicators(indicator).tsumo("4s"), Gari);
    assert_eq!(["2z", "1m", "5m", "9m", "3z"].map(gari), [8, 10, 10, 9, 9]);
    assert_eq!(points(&totenko(NATURAL).aside("99m").indicators("1m").tsumo("4s"), Gari), 4);
}

#[test]
fn karasu_is_a_win_without_gari() {
    let karasu = |example: crate::support::Example| points(&example.aside("").tsumo("4s"), Karasu);
    assert_eq!([PINFU, "123456p 2399s (111z)"].map(tsukasadori).map(karasu), [30, 20]);
    assert_eq!([NATURAL, "123456p 2399s (111z)"].map(totenko).map(karasu), [20, 10]);
    assert_eq!(karasu(tsukasadori("23s 11122244z (333z)")), 0);
    assert_eq!(karasu(tsukasadori("23s 11122255z (333z)")), 20);
    assert_eq!(chips(&tsukasadori(PINFU).aside("").tsumo("4s")), "karasu 5");
}

#[test]
fn riichi_earns_chips_for_ippatsu_for_being_open_and_for_a_drawn_white() {
    let example = tsukasadori(NATURAL).flag(OpenRiichi).flag(Ippatsu);
    assert_eq!(chips(&example.clone().tsumo("5z")), "ippatsu 1, open-riichi 1, white-tsumo 1");
    assert_eq!(chips(&example.ron("5z", East)), "ippatsu 1, open-riichi 1");
    assert_eq!(chips(&tsukasadori(NATURAL).tsumo("5z")), "");
    assert_eq!(points(&tsukasadori(NATURAL).tsumo("5z"), LineId::Junsei), 0);
}

#[test]
fn alice_earns_a_chip_for_each_match_until_she_misses() {
    let turned = |tiles: &str| with_alice(tsukasadori(PINFU).tsumo("4s"), tiles).win().chips.unwrap();
    assert_eq!(["9s", "9s0p", "1z9s", "1m9s"].map(turned), [3, 4, 0, 0]);
    // Green matches its face, and 8s the role that it plays.
    assert_eq!(["6z8s", "7z9s"].map(turned), [2, 0]);
    // White matches the three 9s, each time.
    assert_eq!(turned("5z1p5z"), 7);
    let whites = tsukasadori("234678p 1239s 555z").tsumo("9s");
    assert_eq!(with_alice(whites, "5z").win().chips, Some(3));
}
