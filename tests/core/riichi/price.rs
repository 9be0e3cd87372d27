//! Hands that the players have counted themselves.

use mahjong_rules::Seat::*;
use mahjong_rules::rules::OptionValue;
use mahjong_rules::{By, Claim, Code, Count, Limit, LineId, Result, Win, price};

use crate::support::{rules, spell};

type Options<'a> = &'a [(&'a str, OptionValue<'a>)];

fn counted(han: u32, fu: u32) -> Count {
    Count { seat: South, han: Some(han), fu: Some(fu), ..Count::default() }
}

fn yakuman(yakuman: f64) -> Count {
    Count { seat: South, yakuman: Some(yakuman), ..Count::default() }
}

fn drawn(count: Count) -> Count {
    Count { claim: Claim { by: By::Tsumo, ..count.claim }, ..count }
}

fn priced(options: Options, count: &Count) -> Result<Win> {
    price(&rules("tenhou", options), count)
}

fn points(options: Options, count: Count) -> std::result::Result<i64, Code> {
    priced(options, &count).map(|win| win.points).map_err(|error| error.code())
}

#[test]
fn han_and_fu_give_the_usual_table() {
    let row = |han| [30, 40, 50, 70, 110].map(|fu| points(&[], counted(han, fu)).unwrap());
    assert_eq!(row(1), [1000, 1300, 1600, 2300, 3600]);
    assert_eq!(row(2), [2000, 2600, 3200, 4500, 7100]);
    assert_eq!(row(3), [3900, 5200, 6400, 8000, 8000]);
    assert_eq!(row(4), [7700, 8000, 8000, 8000, 8000]);
}

#[test]
fn each_limit_starts_at_its_han() {
    for (from, to, limit, points) in [
        (5, 5, Limit::Mangan, 8000),
        (6, 7, Limit::Haneman, 12000),
        (8, 10, Limit::Baiman, 16000),
        (11, 12, Limit::Sanbaiman, 24000),
        (13, 40, Limit::CountedYakuman, 32000),
    ] {
        for han in [from, to] {
            let win = priced(&[], &Count { fu: None, ..counted(han, 0) }).unwrap();
            assert_eq!((win.limit, win.points), (Some(limit), points), "{han} han");
        }
    }
}

#[test]
fn counted_yakuman_go_up_in_equal_steps() {
    let steps = |double: &str, hans: [u32; 4]| {
        let options = [("countedDoubleYakuman", double.into()), ("countedTripleYakuman", true.into())];
        hans.map(|han| points(&options, counted(han, 30)).unwrap() / 32000)
    };
    assert_eq!(steps("twice", [25, 26, 38, 39]), [1, 2, 2, 3]);
    assert_eq!(steps("twice-plus-2", [27, 28, 42, 43]), [1, 2, 2, 3]);
}

#[test]
fn fu_are_rounded_up_and_stakes_are_added() {
    let win = priced(&[], &Count { repeats: 1, sticks: 1, ..drawn(counted(2, 32)) }).unwrap();
    assert_eq!(spell(&win.lines), "han 2, fu-fixed 40, repeats 300, deposits 1000");
    assert_eq!(win.changes.as_slice(), [-1400, 4000, -800, -800]);
    assert_eq!(points(&[("fuCounting", "always-30".into())], counted(2, 50)), Ok(2000));
}

#[test]
fn a_count_that_no_hand_has_is_refused() {
    assert_eq!(points(&[], counted(2, 25)), Ok(1600));
    assert_eq!(points(&[], drawn(counted(3, 25))), Ok(3200));
    assert_eq!(points(&[], drawn(counted(2, 20))), Ok(1500));
    for count in [counted(1, 25), drawn(counted(2, 25)), counted(2, 20), drawn(counted(1, 20))] {
        assert_eq!(points(&[], count), Err(Code::NoSuchFu));
    }
    assert_eq!(points(&[], counted(0, 30)), Err(Code::NoSuchWin));
    assert_eq!(points(&[("fuCounting", "always-30".into())], counted(0, 30)), Err(Code::NoSuchWin));
    assert_eq!(points(&[("minimumHan", 2.into())], counted(1, 30)), Err(Code::NoSuchWin));
    assert_eq!(points(&[], Count { fu: None, ..counted(4, 0) }), Err(Code::MissingField));
    assert_eq!(points(&[], yakuman(0.0)), Err(Code::MissingField));
    assert_eq!(points(&[], yakuman(0.5)), Err(Code::OutOfRange));
    assert_eq!(points(&[], yakuman(1.3)), Err(Code::NotAMultiple));
    assert_eq!(points(&[("aotenjou", true.into())], counted(60, 30)), Err(Code::Overflow));
}

#[test]
fn house_rules_allow_other_counts() {
    assert_eq!(points(&[("sevenPairs", "0-han-100-fu".into())], counted(0, 100)), Ok(1600));
    assert_eq!(points(&[("pinfuTsumo", "0-han-80-fu".into())], drawn(counted(0, 80))), Ok(1500));
    assert_eq!(points(&[("openRonWithoutFu", "20-fu".into())], counted(1, 20)), Ok(700));
    assert_eq!(points(&[("lastTileTsumoFu", false.into())], drawn(counted(1, 20))), Ok(800));
}

#[test]
fn yakuman_stack_no_further_than_the_rules_allow() {
    let single = ("yakumanStacking", "none".into());
    assert_eq!(points(&[], yakuman(2.5)), Ok(80000));
    assert_eq!(points(&[single], yakuman(3.0)), Ok(32000));
    assert_eq!(points(&[single, ("kokushi", "13-wait-double".into())], yakuman(3.0)), Ok(64000));
    assert_eq!(points(&[("yakumanStacking", "up-to-triple".into())], yakuman(4.0)), Ok(96000));
    assert_eq!(points(&[], Count { han: Some(13), ..yakuman(1.0) }), Ok(32000));
    assert_eq!(points(&[("yakumanPlusCounted", true.into())], Count { han: Some(13), ..yakuman(1.0) }), Ok(64000));
}

#[test]
fn the_liable_player_pays_as_in_a_scored_hand() {
    let changes = |preset, options: Options, count: Count| {
        let count = Count { claim: Claim { liable: Some(North), by: By::Tsumo, ..Claim::default() }, ..count };
        price(&rules(preset, options), &count).unwrap().changes.as_slice().to_vec()
    };
    let of = |pattern| Count { pattern: Some(pattern), ..yakuman(3.0) };
    assert_eq!(changes("tenhou", &[], yakuman(2.0)), [0, 64000, 0, -64000]);
    assert_eq!(changes("mahjong-soul", &[], of(LineId::Daisangen)), [-32000, 96000, -16000, -48000]);
    assert_eq!(changes("mahjong-soul", &[], of(LineId::Daisuushii)), [-16000, 96000, -8000, -72000]);
    assert_eq!(changes("tenhou", &[], counted(1, 30)), [-500, 1100, -300, -300]);
    assert_eq!(changes("tenhou", &[("directKongLiability", true.into())], counted(1, 30)), [0, 1000, 0, -1000]);
}

#[test]
fn the_result_repeats_as_much_of_the_count_as_is_paid() {
    let told = |options: Options, count: Count| {
        let win = priced(options, &count).unwrap();
        (spell(&win.lines), win.han, win.fu, win.yakuman)
    };
    assert_eq!(told(&[], counted(2, 32)), ("han 2, fu-fixed 40".into(), Some(2), Some(40), Some(0.0)));
    assert_eq!(told(&[], yakuman(1.5)), ("yakuman 1.5".into(), None, None, Some(1.5)));
    let beside = |han| told(&[("yakumanPlusCounted", true.into())], Count { han: Some(han), ..yakuman(1.0) });
    assert_eq!(beside(12), ("yakuman 1".into(), None, None, Some(1.0)));
    assert_eq!(beside(13), ("yakuman 1, han 13".into(), Some(13), None, Some(1.0)));
}

#[test]
fn a_yaku_of_no_han_wins_even_where_fu_are_not_counted() {
    let always_30 = ("fuCounting", "always-30".into());
    assert_eq!(points(&[always_30, ("sevenPairs", "0-han-100-fu".into())], counted(0, 30)), Ok(500));
    let pinfu = [always_30, ("pinfuTsumo", "0-han-80-fu".into())];
    assert_eq!(points(&pinfu, drawn(counted(0, 30))), Ok(700));
    assert_eq!(points(&pinfu, counted(0, 30)), Err(Code::NoSuchWin));
}

#[test]
fn without_stacking_a_count_goes_up_to_the_dearest_pattern() {
    for (dearest, expected) in [
        (("heavenlyHand", 1.5.into()), 48000),
        (("ryuuiisouWithoutGreen", 2.into()), 64000),
        (("suukantsu", 1.5.into()), 48000),
        (("closedDaisangen", 2.into()), 64000),
        (("suuankou", "single-wait-ron-double".into()), 64000),
        (("suuankou", "single-wait-tsumo-double".into()), 64000),
        (("kokushiRobsConcealedKong", "double".into()), 64000),
        (("chuuren", "9-wait-triple".into()), 96000),
        (("daisuushii", "five-mangan".into()), 40000),
    ] {
        assert_eq!(points(&[("yakumanStacking", "none".into()), dearest], yakuman(4.0)), Ok(expected), "{dearest:?}");
    }
}

#[test]
fn in_aotenjou_a_count_has_a_liable_player_from_thirteen_han() {
    let payers = |aotenjou: bool, han| {
        let claim = Claim { liable: Some(North), by: By::Tsumo, ..Claim::default() };
        priced(&[("aotenjou", aotenjou.into())], &Count { claim, ..counted(han, 30) }).unwrap().payments.len()
    };
    assert_eq!([payers(true, 12), payers(true, 13), payers(false, 13)], [3, 1, 3]);
}
