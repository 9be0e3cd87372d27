//! Who pays what: for a scored hand, a counted one, and a false win.

use mahjong_rules::Seat::*;
use mahjong_rules::{
    By, Claim, Code, Count, Ending, Flag, LineId, Result, Seat, Settlement, Win, arithmetic, price, settle,
};

use super::{RUNS, SCATTERED, SWIMMING, holding, without_tile};
use crate::support::{Example, rules, spell};

fn two_flowers(preset: &'static str) -> Example {
    holding(preset, RUNS).aside(if preset == "fuzhou" { "12z" } else { "12f" })
}

fn sums(example: &Example) -> Vec<String> {
    let win = example.win();
    win.payments.iter().map(|payment| arithmetic(&example.rules(), &win.lines, payment)).collect()
}

#[test]
fn the_dealers_base_doubles_with_each_repeat_or_grows_by_a_unit() {
    let third_repeat = two_flowers("xiamen").repeats(3).ron("6s", West);
    assert_eq!(third_repeat.changes(), [-18, 24, -3, -3]);
    assert_eq!(third_repeat.clone().seat(East).changes(), [54, -18, -18, -18]);
    assert_eq!(third_repeat.option("repeatBase", "additive").changes(), [-7, 13, -3, -3]);
}

#[test]
fn the_unit_scales_the_base_and_not_the_water() {
    assert_eq!(
        sums(&two_flowers("xiamen").option("unit", 8).tsumo("6s")),
        ["(16 + 2) × 2 = 36", "(8 + 2) × 2 = 20", "(8 + 2) × 2 = 20"]
    );
}

#[test]
fn fuzhous_arithmetic_adds_the_bonus_last() {
    assert_eq!(sums(&holding("fuzhou", RUNS).aside("1z").tsumo("6s"))[0], "6 × 2 + 15 = 27");
    assert_eq!(sums(&two_flowers("fuzhou").tsumo("6s"))[0], "7 × 2 = 14");
}

#[test]
fn a_lone_discarder_pays_one_share_but_all_pay_for_a_robbed_kong() {
    let alone = |preset| two_flowers(preset).option("discardPayer", "discarder").ron("6s", West);
    assert_eq!(alone("xiamen").changes(), [0, 3, -3, 0]);
    assert_eq!(alone("xiamen").flag(Flag::RobbedKong).changes(), [-8, 20, -6, -6]);
    assert_eq!(alone("fuzhou").changes(), [0, 7, -7, 0]);
    assert_eq!(alone("fuzhou").flag(Flag::RobbedKong).changes(), [-14, 42, -14, -14]);
}

#[test]
fn a_base_too_large_to_hold_is_refused() {
    let after = |repeats| two_flowers("xiamen").repeats(repeats).ron("6s", West);
    assert_eq!(after(51).changes()[0], -(1 << 52) - 2);
    assert_eq!(after(52).fault().0, Code::Overflow);
    assert_eq!(after(9999).fault().0, Code::Overflow);
}

fn count(seat: Seat, by: By) -> Count {
    Count { seat, claim: Claim { by, ..Claim::default() }, ..Count::default() }
}

fn by_water(preset: &str, count: Count, water: u32, way: Option<LineId>) -> Result<Win> {
    price(&rules(preset, &[]), &Count { water: Some(water), way, ..count })
}

fn by_points(count: Count, points: u32, pattern: Option<LineId>) -> Result<Win> {
    price(&rules("fuzhou", &[]), &Count { points: Some(points), pattern, ..count })
}

fn fault<T: std::fmt::Debug>(result: Result<T>) -> (Code, String) {
    let error = result.unwrap_err();
    (error.code(), error.field().to_owned())
}

#[test]
fn counted_water_is_paid_as_a_scored_hand_is() {
    let scored = two_flowers("xiamen").repeats(2).tsumo("6s").win();
    let counted = by_water("xiamen", Count { repeats: 2, ..count(South, By::Tsumo) }, 2, None).unwrap();
    assert_eq!((spell(&counted.lines).as_str(), counted.payments), ("water 2, self-draw 2", scored.payments));
    assert_eq!(by_water("xiamen", count(South, By::Ron), 0, None).unwrap().points, 4);
}

#[test]
fn a_count_names_its_way() {
    let way = |way| spell(&by_water("xiamen", count(East, By::Tsumo), 3, Some(way)).unwrap().lines);
    assert_eq!(way(LineId::TripleSwim), "water 3, triple-swim 12");
    assert_eq!(way(LineId::Heavenly), "water 3, heavenly 4");
    assert_eq!(way(LineId::ThreeGolds), "water 3, three-golds 3");
    assert_eq!(way(LineId::OpeningThreeGolds), "water 3, three-golds 4");
}

#[test]
fn a_count_that_no_win_could_have_is_refused() {
    let refused = |preset, by, water, way| fault(by_water(preset, count(South, by), water, Some(way)));
    assert_eq!(refused("xiamen", By::Ron, 3, LineId::Swim), (Code::FlagNeedsTsumo, "way".into()));
    assert_eq!(refused("xiamen", By::Tsumo, 3, LineId::RobbedKong), (Code::FlagNeedsRon, "way".into()));
    assert_eq!(refused("xiamen", By::Tsumo, 3, LineId::Heavenly), (Code::NeedsDealer, "seat".into()));
    assert_eq!(refused("xiamen", By::Tsumo, 0, LineId::Swim), (Code::OutOfRange, "water".into()));
    assert_eq!(refused("xiamen", By::Tsumo, 2, LineId::ThreeGolds), (Code::OutOfRange, "water".into()));
    assert_eq!(refused("xiamen", By::Tsumo, 16, LineId::EightFlowers), (Code::UnknownValue, "way".into()));
    assert_eq!(refused("quanzhou", By::Tsumo, 7, LineId::EightFlowers), (Code::OutOfRange, "water".into()));
    assert_eq!(by_water("quanzhou", count(South, By::Tsumo), 8, Some(LineId::EightFlowers)).unwrap().points, 84);
    assert_eq!(refused("quanzhou", By::Tsumo, 3, LineId::RobbedGold), (Code::UnknownValue, "way".into()));
    assert_eq!(fault(price(&rules("xiamen", &[]), &count(South, By::Ron))), (Code::MissingField, "water".into()));
}

#[test]
fn fuzhou_prices_counted_points_with_a_pattern() {
    let lines = |by, points, pattern| spell(&by_points(count(South, by), points, pattern).unwrap().lines);
    assert_eq!(lines(By::Ron, 4, None), "base 5, points 4, discard 1");
    assert_eq!(lines(By::Tsumo, 4, Some(LineId::GoldenPair)), "base 5, points 4, self-draw 2, golden-pair 60");
    assert_eq!(lines(By::Ron, 2, Some(LineId::Earthly)), "base 5, points 2, discard 1, earthly 30");
    assert_eq!(lines(By::Ron, 0, None), "base 5, discard 1, no-flower 30");
}

#[test]
fn fuzhou_refuses_a_pattern_that_the_count_rules_out() {
    let refused = |count, points, pattern| fault(by_points(count, points, Some(pattern)));
    assert_eq!(refused(count(South, By::Ron), 3, LineId::ThreeGolds), (Code::FlagNeedsTsumo, "pattern".into()));
    assert_eq!(refused(count(West, By::Ron), 3, LineId::Earthly), (Code::NeedsDealer, "from".into()));
    assert_eq!(refused(count(South, By::Ron), 2, LineId::OneFlower), (Code::OutOfRange, "points".into()));
    assert_eq!(refused(count(South, By::Ron), 3, LineId::FullFlush), (Code::UnknownValue, "pattern".into()));
    let robbing = Count { way: Some(LineId::RobbedKong), ..count(South, By::Ron) };
    assert_eq!(refused(robbing, 3, LineId::Earthly), (Code::FlagConflict, "pattern".into()));
}

fn settled(example: &Example, settlement: Settlement) -> Result<Vec<i64>> {
    settle(&example.rules(), &example.position, &settlement).map(|changes| changes.as_slice().to_vec())
}

fn false_win(example: &Example) -> Vec<i64> {
    let claim = Some(example.claim.clone());
    settled(example, Settlement { ending: Ending::FalseWin, claim, ..Settlement::default() }).unwrap()
}

fn broken_swim(example: &Example) -> Result<Vec<i64>> {
    settled(example, Settlement { ending: Ending::FalseWin, swimmer: Some(North), ..Settlement::default() })
}

#[test]
fn a_drawn_hand_pays_nothing() {
    for preset in ["xiamen", "fuzhou"] {
        let drawn = Settlement { ending: Ending::Exhaustive, ready: East.into(), ..Settlement::default() };
        assert_eq!(settled(&holding(preset, ""), drawn).unwrap(), [0; 4]);
    }
}

#[test]
fn a_false_win_pays_each_opponent_their_share_of_the_way_claimed() {
    // Shapeless water 3: the gold and 111z.
    let broken = holding("xiamen", "1479m1369p147s11122z");
    assert_eq!(false_win(&broken.clone().ron("9s", West)), [5, -13, 4, 4]);
    assert_eq!(false_win(&broken.clone().ron("2z", West)), [6, -16, 5, 5]);
    assert_eq!(false_win(&broken.clone().tsumo("2z")), [14, -38, 12, 12]);
    assert_eq!(false_win(&broken.clone().flag(Flag::DoubleSwim).tsumo("9s")), [40, -104, 32, 32]);
    assert_eq!(false_win(&broken.clone().flag(Flag::RobbedGold).tsumo("1p")), [24, -64, 20, 20]);
    assert_eq!(false_win(&broken.clone().seat(East).flag(Flag::FirstTurn).tsumo("9s")), [-60, 20, 20, 20]);
    assert_eq!(false_win(&without_tile(broken.clone(), Flag::FirstTurn)), [20, -52, 16, 16]);
    assert_eq!(false_win(&without_tile(broken.clone(), Flag::LastTile)), [15, -39, 12, 12]);
    assert_eq!(false_win(&broken.option("discardPayer", "discarder").ron("9s", West)), [0, -4, 4, 0]);
}

#[test]
fn a_false_win_with_eight_flowers_and_no_tile_is_a_claim_of_those_and_not_of_three_golds() {
    // Shapeless water 19, times 3 where three golds in the window would be times 4.
    let flowers = holding("xiamen", "1479m1369p147s11122z").option("eightFlowers", true).aside("12345678f");
    assert_eq!(false_win(&without_tile(flowers, Flag::FirstTurn)), [63, -183, 60, 60]);
}

#[test]
fn a_false_win_in_fuzhou_has_no_bonus() {
    assert_eq!(false_win(&holding("fuzhou", SCATTERED).tsumo("9s")), [16, -48, 16, 16]);
}

#[test]
fn a_false_win_in_a_locked_round_pays_the_whole_swim() {
    let swim = holding("xiamen", "111222333m1456p111z").aside("1f");
    assert_eq!(broken_swim(&swim.clone().flag(Flag::DoubleSwim)).unwrap(), [0, -200, 0, 200]);
    assert_eq!(broken_swim(&swim.flag(Flag::TripleSwim)).unwrap(), [0, -300, 0, 300]);
}

#[test]
fn the_swim_prize_is_paid_for_a_swim_alone_and_in_its_false_wins() {
    let swimming = holding("xiamen", "111222333m1456p111z").aside("1f").option("swimPrize", 25);
    let prize = |example: Example| example.tsumo("9s").win().lines.pop().unwrap().to_string();
    assert_eq!(prize(swimming.clone().flag(Flag::TripleSwim).option("unit", 8)), "swim-prize: 25 points");
    assert_eq!(prize(swimming.clone()), "self-draw: 2 times");
    assert_eq!(broken_swim(&swimming.flag(Flag::DoubleSwim)).unwrap(), [0, -275, 0, 275]);
    let claimed = holding("xiamen", "1479m1369p147s11122z").option("swimPrize", 25).flag(Flag::DoubleSwim);
    assert_eq!(false_win(&claimed.tsumo("9s")), [65, -179, 57, 57]);
}

#[test]
fn a_counted_hand_with_no_flower_may_hold_golds_where_they_are_no_flowers() {
    let count = Count { seat: South, points: Some(1), pattern: Some(LineId::NoFlower), ..Count::default() };
    let priced = |counted: bool| price(&rules("fuzhou", &[("goldsCountAsFlowers", counted.into())]), &count);
    assert_eq!(priced(false).unwrap().points, 3 * (5 + 1 + 30));
    assert_eq!(priced(true).unwrap_err().code(), Code::OutOfRange);
}

#[test]
fn a_broken_swim_needs_the_swimmers_hand_and_level() {
    assert_eq!(fault(broken_swim(&holding("xiamen", SWIMMING).flag(Flag::Swim))).0, Code::FieldNeedsFlag);
    assert_eq!(fault(broken_swim(&holding("xiamen", RUNS).flag(Flag::DoubleSwim))).0, Code::NotSwimReady);
    assert_eq!(fault(broken_swim(&holding("xiamen", "1234p").flag(Flag::DoubleSwim))).0, Code::WrongTileCount);
    assert_eq!(fault(broken_swim(&holding("fuzhou", SWIMMING))), (Code::FieldNotRead, "swimmer".into()));
}
