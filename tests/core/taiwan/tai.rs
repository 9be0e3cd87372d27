//! What wins, its tai, and who pays.

use mahjong_rules::Seat::{East, North, South, West};
use mahjong_rules::rules::taiwan::door;
use mahjong_rules::{Ending, FlagId, Position, Reason, Settlement, settle, shanten};

use super::{CHOWS, PAIRS, PLAIN, SCATTERED, taiwan};
use crate::support::rules;

#[test]
fn a_hand_of_no_tai_is_paid_the_base_and_the_dealers_tai() {
    assert_eq!(taiwan(PLAIN).ron("3m", West).changes(), [0, 30, -30, 0]);
    assert_eq!(taiwan(PLAIN).ron("3m", East).changes(), [-40, 40, 0, 0]);
    assert_eq!(taiwan(PLAIN).ron("3m", East).repeats(2).changes(), [-80, 80, 0, 0]);
    assert_eq!(taiwan(PLAIN).ron("3m", East).repeats(2).lines(), "");
}

#[test]
fn a_closed_self_draw_is_three() {
    let example = taiwan("123456m23456p123s55z").tsumo("1p").repeats(1);
    assert_eq!(example.lines(), "closed 1, self-draw 1, closed-self-draw 1");
    assert_eq!(example.changes(), [-90, 210, -60, -60]);
}

#[test]
fn all_chows_needs_a_discard_and_no_flower() {
    assert_eq!(taiwan(CHOWS).ron("7p", North).lines(), "all-chows 2");
    assert_eq!(taiwan(CHOWS).aside("1f").ron("7p", North).lines(), "");
    assert_eq!(taiwan(CHOWS).tsumo("7p").lines(), "self-draw 1");
}

#[test]
fn own_winds_and_flowers_are_counted_from_the_door() {
    let example = || taiwan("123m456p7899s (444z) (111z)").aside("48f").ron("9s", North);
    assert_eq!(example().lines(), "round-wind 1");
    assert_eq!(example().flag(door(West)).lines(), "seat-wind 1, round-wind 1, flower 2");
}

#[test]
fn a_pung_that_a_discard_completes_is_not_concealed() {
    let pungs = || taiwan("222m555p88s33z (123s) (456s)");
    assert_eq!(pungs().ron("8s", West).lines(), "");
    assert_eq!(pungs().tsumo("8s").lines(), "self-draw 1, three-concealed-pungs 2");
}

#[test]
fn a_bigger_line_leaves_out_what_it_implies() {
    let example = taiwan("11199m55566z (777z) (234m)").aside("1234f").seat(East).tsumo("6z").repeats(1);
    assert_eq!(example.lines(), "self-draw 1, three-concealed-pungs 2, half-flush 4, big-dragons 8, flower-set 2");
    assert_eq!(example.changes(), [690, -230, -230, -230]);
    assert_eq!(taiwan("1m (123p) (456p) (123s) (456s) (333z)").ron("1m", West).lines(), "all-claimed 2");
}

#[test]
fn a_single_wait_is_the_only_kind_that_completes_the_hand() {
    assert_eq!(taiwan("46m444p234s22z (345s) (678m)").ron("5m", West).lines(), "single-wait 1");
    assert_eq!(taiwan("2345m444p234s (345s) (678m)").ron("5m", West).lines(), "");
}

#[test]
fn eight_flowers_win_and_seven_rob_the_eighth() {
    assert_eq!(taiwan(SCATTERED).aside("1234567f").ron("8f", West).changes(), [0, 110, -110, 0]);
    assert_eq!(taiwan(SCATTERED).aside("123456f").ron("8f", West).reason(), Some(Reason::UnclaimableTile));
    assert_eq!(taiwan(SCATTERED).aside("12345678f").tsumo("9m").changes(), [-120, 340, -110, -110]);
}

#[test]
fn a_false_win_pays_everyone_for_eight_tai() {
    let settlement = Settlement { ending: Ending::FalseWin, ..Settlement::default() };
    let offender = Position { seat: South, repeats: 1, ..Position::default() };
    assert_eq!(settle(&rules("taiwan", &[]), &offender, &settlement).unwrap().as_slice(), [140, -360, 110, 110]);
}

#[test]
fn a_declared_hand_scores_only_its_best_declaration() {
    let ready = |flag| taiwan("45m444p234345678s22z").seat(East).ron("3m", West).flag(flag).lines();
    assert_eq!(ready(FlagId::EarlyReady), "early-ready 4");
    assert_eq!(ready(FlagId::HeavenlyReady), "heavenly-ready 8");
}

#[test]
fn shanten_is_of_five_sets_and_a_pair_with_no_fifth_copy() {
    let of = |tiles, eight_pairs: bool| {
        shanten(&rules("taiwan", &[("eightPairs", eight_pairs.into())]), &taiwan(tiles).position)
    };
    assert_eq!(of("123456789m123p23s11z", false), Ok(0));
    assert_eq!(of("123456789m123p1111z", false), Ok(1));
    assert_eq!((of(PAIRS, false), of(PAIRS, true)), (Ok(4), Ok(0)));
}
