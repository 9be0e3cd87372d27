//! Each yaku, and its price in each game.

use mahjong_rules::Flag::*;
use mahjong_rules::Reason;
use mahjong_rules::Seat::{East, West};

use super::{NATURAL, PINFU, chips, totenko, tsukasadori, yaku};

#[test]
fn totenko_counts_a_han_as_a_point() {
    for (hand, win, lines) in [
        (NATURAL, "4s", "pinfu 1"),
        ("234p 2245666s (888p)", "3s", "tanyao 1"),
        ("112233p 2499s 333z", "3s", "iipeikou 1"),
        ("112233p 5566779s", "9s", "ryanpeikou 3"),
        ("1144p 2255s 11223z", "3z", "chiitoitsu 2"),
        ("123456789p 2499s", "3s", "ittsu 2"),
        ("123456789p 9s (222s)", "9s", "ittsu 1"),
        ("222p 4499s (777p) (333s)", "4s", "toitoi 2"),
        ("222777p 2333499s", "3s", "sanankou 2"),
        ("234p 9s (7777p) (3333s) [4444s]", "9s", "sankantsu 2"),
        ("123345789p 2333z", "2z", "honitsu 3"),
        ("123345789p 2z (333z)", "2z", "honitsu 2"),
        ("1112344556788p", "3p", "chinitsu 6"),
        ("2344556788p (111p)", "3p", "chinitsu 5"),
        ("123789p 1299s 333z", "3s", "chanta 2"),
        ("123789p 1299s (333z)", "3s", "chanta 1"),
        ("123789p 1299s 999p", "3s", "junchan 3"),
        ("123789p 1299s (999p)", "3s", "junchan 2"),
        ("111p 1199s (999p) (333z)", "1s", "toitoi 2, honroutou 2"),
        ("234p 2499s 111z (222z)", "3s", "bakaze 1, jikaze 1"),
        ("234p 234s 5556667z", "7z", "haku 1, hatsu 1, shousangen 2"),
        ("234678p 2499s (777z)", "3s", "chun 1"),
    ] {
        assert_eq!(yaku(&totenko(hand).ron(win, East)), lines, "{hand}");
    }
}

#[test]
fn a_yakuman_is_fifty_points_on_top_of_the_rest() {
    for (hand, win, lines) in [
        ("19m 19p 19s 1234567z", "1z", "kokushi 50"),
        ("222777p 3334449s", "9s", "toitoi 2, suuankou 50"),
        ("9s (2222p) (7777p) (3333s) [4444s]", "9s", "toitoi 2, suukantsu 50"),
        ("234p 9s 555666z (777z)", "9s", "haku 1, hatsu 1, chun 1, daisangen 50"),
        ("22334466888s 66z", "6s", "iipeikou 1, honitsu 3, ryuuiisou 50"),
        ("1112345678999p", "5p", "chinitsu 6, chuuren 50"),
        ("234p 4z 111222z (333z)", "4z", "honitsu 2, shousuushii 50, bakaze 1, jikaze 1"),
        ("2p 111222z (333z) (444z)", "2p", "toitoi 2, honitsu 2, daisuushii 50, bakaze 1, jikaze 1"),
        ("5566z 111z (333z) (777z)", "5z", "toitoi 2, tsuuiisou 50, bakaze 1, haku 1, chun 1, shousangen 2"),
        ("999m 1199s (999p) (111p)", "9s", "toitoi 2, sanshoku-doukou 2, chinroutou 50"),
    ] {
        let example = totenko(hand).ron(win, East);
        assert_eq!((yaku(&example).as_str(), example.win().yakuman), (lines, Some(1.0)), "{hand}");
    }
}

#[test]
fn yakuman_add_up_and_bring_chips() {
    let example = tsukasadori("123789p 1299s 999p").ron("3s", East);
    assert_eq!((yaku(&example), chips(&example)), ("junsei 50, junchan 50".into(), "yakuman 20".into()));
    assert_eq!((example.win().yakuman, example.win().chips), (Some(2.0), Some(20)));
    assert_eq!(totenko(NATURAL).tsumo("4s").win().chips, None);
}

#[test]
fn the_circumstances_of_a_win() {
    let (ron, tsumo) = (tsukasadori(PINFU).ron("4s", East), tsukasadori(PINFU).tsumo("4s"));
    for (example, lines) in [
        (ron.clone().flag(Riichi).flag(Ippatsu), "riichi 1, ippatsu 1"),
        (ron.clone().flag(DoubleRiichi), "riichi 1, double-riichi 1"),
        (ron.clone().flag(Riichi).flag(OpenRiichi).flag(DoubleRiichi), "open-riichi 2, double-riichi 1"),
        (ron.clone().flag(LastTile), "houtei 1"),
        (ron.clone().flag(RobbedKong), "chankan 1"),
        (tsumo.clone().flag(LastTile), "menzen-tsumo 1, haitei 1"),
        (tsumo.clone().flag(FirstTurn), "menzen-tsumo 1, chiihou 50"),
        (tsumo.flag(FirstTurn).seat(East), "menzen-tsumo 1, tenhou 50"),
    ] {
        assert_eq!(yaku(&example), format!("{lines}, pinfu 1"));
    }
    assert_eq!(yaku(&ron.flag(FirstTurn)), "pinfu 1");
    assert_eq!(yaku(&totenko("123456p 2399s (8888s)").flag(AfterKong).tsumo("4s")), "rinshan-kaihou 1");
}

#[test]
fn being_open_is_a_yaku_only_in_tsukasadori() {
    assert_eq!(yaku(&tsukasadori("123456p 2399s (88s6z)").ron("4s", East)), "open-hand 5");
    assert_eq!(totenko("123456p 2399s (888s)").tsumo("4s").reason(), Some(Reason::NoYaku));
    assert_eq!(tsukasadori("123456p 2399s [888s6z]").ron("4s", East).reason(), Some(Reason::NoYaku));
}

#[test]
fn three_winds_are_round_winds_in_tsukasadori() {
    assert_eq!(yaku(&tsukasadori("234p 2499s 333z (22z5z)").ron("3s", East)), "open-hand 5, bakaze 2, jikaze 1");
    assert_eq!(yaku(&totenko("234p 2499s 333z (222z)").seat(West).ron("3s", East)), "jikaze 1");
}

#[test]
fn the_pair_of_pinfu() {
    let with_pair = |pair: &str| totenko(&format!("123456p 23789s {pair}")).ron("4s", East).reason();
    assert_eq!(
        ["33z", "11z", "22z", "55z"].map(with_pair),
        [None, Some(Reason::NoYaku), Some(Reason::NoYaku), Some(Reason::NoYaku)]
    );
    assert_eq!(yaku(&tsukasadori("123456p 23789s 33z").ron("4s", East)), "junsei 50");
}

#[test]
fn chanta_is_twenty_in_tsukasadori_and_comes_with_honroutou() {
    assert_eq!(yaku(&tsukasadori("123789p 1299s (33z5z)").ron("3s", East)), "open-hand 5, chanta 20, bakaze 1");
    let honroutou = tsukasadori("111p 1199s (999p) (33z5z)").ron("1s", East);
    assert_eq!(yaku(&honroutou), "open-hand 5, toitoi 2, honroutou 2, chanta 20, bakaze 1");
}

#[test]
fn seven_pairs_can_repeat_only_in_tsukasadori() {
    assert_eq!(yaku(&tsukasadori("1111p 2255s 11223z").ron("3z", East)), "junsei 50, chiitoitsu-four-alike 4");
    assert_eq!(totenko("1111p 2255s 11223z").ron("3z", East).reason(), Some(Reason::Incomplete));
}

#[test]
fn nine_gates_allows_no_kong() {
    assert_eq!(yaku(&totenko("2345678999p [1111p]").ron("5p", East)), "chinitsu 6");
}

#[test]
fn a_triplet_completed_by_ron_is_not_concealed() {
    assert_eq!(yaku(&totenko("222777p 3334499s").ron("4s", East)), "toitoi 2, sanankou 2");
    assert_eq!(yaku(&totenko("222777p 3334499s").tsumo("4s")), "menzen-tsumo 1, toitoi 2, suuankou 50");
}
