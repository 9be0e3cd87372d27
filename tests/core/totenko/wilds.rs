//! What wilds can be, which reading is taken, the dragon prizes, and what stops a win.

use mahjong_rules::Seat::{East, West};
use mahjong_rules::{Flag, LineId, Outcome, Reason};

use super::{NATURAL, PINFU, chips, points, totenko, tsukasadori, with_alice, yaku};
use crate::support::Example;

/// The groups, with a wild as `face=role` and the winning group starred.
fn reading(example: &Example) -> String {
    let group = |group: &mahjong_rules::Group| {
        let tile = |tile: &mahjong_rules::PlacedTile| {
            if tile.face.kind() == tile.role { tile.face.to_string() } else { format!("({}={})", tile.face, tile.role) }
        };
        group.tiles.iter().map(tile).collect::<String>() + if group.winning { "*" } else { "" }
    };
    example.win().groups.iter().map(group).collect::<Vec<_>>().join(" ")
}

#[test]
fn green_is_any_bamboo_red_any_circle_and_white_anything() {
    let wins_on = |hand: &str| ["5z", "6z", "7z"].map(|wild| tsukasadori(hand).tsumo(wild).reason().is_none());
    assert_eq!(wins_on(NATURAL), [true, true, false]);
    assert_eq!(wins_on("23456p 11178999s"), [true, false, true]);
    assert_eq!(wins_on("123456p 111789s 1z"), [true, false, false]);
    assert_eq!(totenko(NATURAL).tsumo("5z").reason(), Some(Reason::Incomplete));
}

#[test]
fn a_wild_can_be_a_fifth_copy() {
    let example = tsukasadori("123p 46999s 11z [0555s+6z]").tsumo("5z");
    assert_eq!(reading(&example), "1p2p3p 4s(5z=5s)6s* 9s9s9s 1z1z 0s5s5s5s(6z=5s)");
    assert_eq!(points(&example, LineId::Fives), 6);
}

#[test]
fn the_winner_chooses_roles_after_seeing_ura_and_alice() {
    let example = tsukasadori("23456p 2347899s 7z").flag(Flag::Riichi).ron("6s", West);
    let red_is = |example: Example, role: &str| reading(&example).contains(&format!("7z={role}"));
    assert!(red_is(example.clone().ura("9p"), "1p"));
    assert!(red_is(example.clone().ura("3p"), "4p"));
    assert!(red_is(with_alice(example.ura("3p"), "7p9s"), "7p"));
}

#[test]
fn a_reading_with_a_yaku_beats_a_dearer_one_without() {
    // As 1p the Red would be two dora, but only as 4p is the hand all simples.
    let example = tsukasadori("23678p 2225688s 7z").indicators("9p9p").ron("4s", East);
    assert_eq!(yaku(&example), "tanyao 1");
}

#[test]
fn equal_values_go_to_fewer_chips() {
    let example = with_alice(tsukasadori("23678p 1114688s 7z").option("chipValue", 0).tsumo("5s"), "1p");
    assert_eq!(chips(&example), "");
    assert_eq!(chips(&example.option("chipValue", 1)), "alice 1");
}

#[test]
fn a_true_concealed_triplet_of_dragons_is_a_prize() {
    let with = |dragons: &str| yaku(&tsukasadori(&format!("234678p 3499s {dragons}")).ron("2s", East));
    assert_eq!(["555z", "666z", "777z"].map(with), ["haku-prize 200", "hatsu-prize 100", "chun-prize 100"]);
    assert_eq!(with("(555z)"), "open-hand 5, haku 1");
    assert_eq!(points(&tsukasadori("234678p 23499s 55z").ron("5z", East), LineId::HakuPrize), 0);
    assert_eq!(points(&tsukasadori("234678p 23499s 55z").tsumo("5z"), LineId::HakuPrize), 200);
}

#[test]
fn all_three_dragons_are_a_greater_prize_if_they_are_true() {
    let with = |dragons: &str| yaku(&tsukasadori(&format!("23p 99s {dragons}")).ron("4p", East));
    assert_eq!(with("555666z (777z)"), "open-hand 5, haku-prize 200, hatsu-prize 100, chun 1, big-dragons-prize 10000");
    // With a White as the third Green, the hand is better read as the lesser prize, unless chips are very dear.
    let untrue = tsukasadori("23p 99s 566z (555z) (777z)").ron("4p", East);
    assert_eq!(points(&untrue, LineId::LittleDragonsPrize), 1000);
    assert_eq!(yaku(&untrue.option("chipValue", 100)), "open-hand 5, hatsu 1, haku 1, chun 1, daisangen 50");
    let little =
        |pair: &str| yaku(&tsukasadori(&format!("23p 789s {pair} (555z) (666z)")).indicators("6z").ron("4p", East));
    assert_eq!(little("77z"), "open-hand 5, haku 1, hatsu 1, little-dragons-prize 1000, dora 2");
    assert_eq!(little("57z"), "open-hand 5, haku 1, hatsu 1, shousangen 2, dora 2");
}

#[test]
fn twelve_wilds() {
    let example = tsukasadori("45p 55566667777z").flag(Flag::Riichi).indicators("2s").ura("8s").tsumo("5z");
    assert_eq!(reading(&with_alice(example, "9s4p9s1z")), "(7z=3p)4p5p (5z=9s)(6z=9s)* 5z5z5z 6z6z6z 7z7z7z");
}

#[test]
fn thirteen_orphans_with_wilds() {
    let example = tsukasadori("19m 1p 19s 12355677z").ron("1z", East);
    assert_eq!(reading(&example), "1m9m1p(7z=9p)1s9s1z1z2z3z(5z=4z)5z6z7z*");
    assert_eq!(yaku(&example), "kokushi 50");
}

#[test]
fn a_robbed_wild_keeps_the_role_of_its_kong() {
    let robbing = |hand: &str| {
        let example = tsukasadori(hand).other(East, "[77p77z]", "").flag(Flag::RobbedKong).ron("7z", East);
        example.with(|_, claim| claim.win_as = Some("7p".parse::<mahjong_rules::Tile>().unwrap().kind()))
    };
    assert_eq!(reading(&robbing("12389p 2346799s 6z")).split(' ').nth(1), Some("(7z=7p)8p9p*"));
    assert_eq!(robbing("12379p 2346799s 6z").reason(), Some(Reason::Incomplete));
}

#[test]
fn gari_are_only_for_the_yakuman_that_need_them() {
    assert_eq!(tsukasadori("999m 123456p 2399s").tsumo("4s").reason(), Some(Reason::GariInHand));
    assert_eq!(tsukasadori("111222444z 6z (777z)").tsumo("6z").reason(), Some(Reason::GariInHand));
    assert_eq!(points(&tsukasadori("555m 1112223334z").tsumo("5z"), LineId::Shousuushii), 50);
    assert_eq!(points(&tsukasadori("9999m 1199p 11999s").tsumo("6z"), LineId::Chinroutou), 50);
}

#[test]
fn a_discarded_wait_bars_ron_and_white_is_always_one() {
    let after = |discards: &str| tsukasadori(NATURAL).discards(discards).ron("4s", East).reason();
    let furiten = Some(Reason::Furiten);
    assert_eq!(["1s", "5z", "6z", "7z5s"].map(after), [furiten, furiten, furiten, None]);
    assert_eq!(tsukasadori(NATURAL).discards("1s").tsumo("4s").reason(), None);
    assert_eq!(tsukasadori(NATURAL).flag(Flag::Furiten).ron("4s", East).reason(), furiten);
}

#[test]
fn nobody_else_wins_in_a_fever() {
    let example = tsukasadori(PINFU).other_flag(West, Flag::FeverRiichi);
    assert_eq!(example.clone().tsumo("1z").reason(), Some(Reason::RivalFever));
    let Outcome::NoWin(no_win) = example.tsumo("4s").score().unwrap() else { panic!("the hand wins") };
    assert_eq!((no_win.reason, no_win.nearest.unwrap().payments[0].amount), (Reason::RivalFever, 7));
}
