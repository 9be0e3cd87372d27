//! Chips, in a win and over a match.

use mahjong_rules::Flag::*;
use mahjong_rules::Seat::*;
use mahjong_rules::{Amounts, Code, Count, Ending, Match, Record, RecordExtras, Seats, Unit, price};

use super::{counted, three_han};
use crate::riichi::matches::sheet;
use crate::riichi::*;
use crate::support::rules;

const WITH_RED: &str = "234m 067p 23478s 99p";

#[track_caller]
fn chips(example: Example) -> String {
    lines_in(&example.option("chips", "all-reds"), &[Unit::Chips])
}

fn moved(example: Example) -> Vec<i64> {
    example.option("chips", "all-reds").win().chip_changes.unwrap().as_slice().to_vec()
}

fn game() -> Match {
    sheet("tenhou", &[("chips", "all-reds".into())]).0
}

#[test]
fn ippatsu_ura_and_red_fives_earn_chips_and_no_points_for_them() {
    let hand = ron(WITH_RED, "9s").flag(Riichi).flag(Ippatsu).indicators("1z").ura("8p");
    assert_eq!(chips(hand.clone()), "ippatsu 1, ura-dora 2, aka-dora 1");
    assert_eq!(hand.clone().option("chips", "all-reds").changes(), hand.changes());
    assert_eq!(chips(hand.option("ippatsu", false).option("uraDora", false)), "aka-dora 1");
}

#[test]
fn each_whole_yakuman_earns_chips_and_twice_as_many_on_a_ron() {
    assert_eq!(chips(tsumo(WINDS, "5z")), "yakuman 15");
    assert_eq!(chips(ron(ORPHANS, "1m").option("kokushi", "13-wait-1.5")), "yakuman 10");
    assert_eq!(chips(ron(GATES, "0p").flag(Riichi).flag(Ippatsu)), "ippatsu 1, aka-dora 1, yakuman 10");
    assert_eq!(chips(tsumo(ORPHANS, "1m").option("aotenjou", true)), "yakuman 5");
    let counted = tsumo("2233445566778p", "8p").flag(Riichi).indicators("1p");
    assert_eq!((points(&counted), chips(counted)), (32000, String::new()));
}

#[test]
fn the_discarder_gives_them_or_each_opponent_whoever_is_liable() {
    assert_eq!(moved(ron(WITH_RED, "9s")), [0, 1, -1, 0]);
    assert_eq!(moved(tsumo("23m 99p (555z) (666z) (777z@north)", "1m")), [-5, 15, -5, -5]);
    assert_eq!(moved(hand("tenhou-3p", "067p 23479s 999m 11p").tsumo("8s").option("tsumoLoss", false)), [-1, 2, -1]);
}

#[test]
fn a_count_has_chips_only_where_they_are_played() {
    let count = Count { chips: Some(2), ..three_han(South, Some(West)) };
    let win = price(game().rules(), &count).unwrap();
    assert_eq!((win.points, win.chips), (3900, Some(2)));
    assert_eq!(price(game().rules(), &three_han(South, None)).unwrap().chips, Some(0));
    assert_eq!(price(&rules("tenhou", &[]), &count).unwrap_err().code(), Code::FieldNotRead);
}

#[test]
fn a_match_keeps_them_by_player_through_an_undo_and_a_save() {
    let mut game = game();
    game.record(&counted(Count { chips: Some(2), ..three_han(South, None) })).unwrap();
    game.record(&counted(Count { chips: Some(1), ..three_han(South, Some(North)) })).unwrap();
    assert_eq!(game.chips(), [-3, 6, -1, -2]);
    assert_eq!(game.ledger()[1].chips, [-1, 0, 1, 0]);
    assert_eq!(Match::from_json(&game.to_json().unwrap()).unwrap().chips(), game.chips());
    game.undo().unwrap();
    assert_eq!(game.chips(), [-2, 6, -2, -2]);
}

#[test]
fn a_match_takes_them_from_a_table() {
    let deal = crate::riichi::table::ready().hand(South, WITH_RED).option("chips", "all-reds").draws("9s");
    let (result, mut game) = (deal.start().play("east discard, south win").result(), game());
    assert_eq!(game.record(&Record::from(&result)).unwrap().changes, result.changes);
    assert_eq!(game.chips(), [-1, 1, 0, 0]);
}

#[test]
fn a_hand_that_is_recorded_by_its_changes_moves_only_the_chips_given_with_it() {
    let paid = Record::Paid { ending: Ending::Win, winners: vec![East], ready: Seats::NONE, changes: Amounts::zero(4) };
    let (mut game, mut chips) = (game(), Amounts::zero(4));
    game.record(&paid).unwrap();
    assert_eq!(game.chips(), [0; 4]);
    chips.pay(West, East, 3);
    let extras = RecordExtras::default().with_chip_changes(chips);
    game.record_with(&paid, extras).unwrap();
    assert_eq!(Match::from_json(&game.to_json().unwrap()).unwrap().chips(), [3, 0, -3, 0]);

    let refusal = |mut game: Match, record, extras| game.record_with(record, extras).unwrap_err().code();
    assert_eq!(refusal(sheet("tenhou", &[]).0, &paid, extras), Code::FieldNotRead);
    let priced = counted(three_han(South, None));
    assert_eq!(refusal(game.clone(), &priced, extras), Code::MissingField);
    chips[North] = 1;
    assert_eq!(refusal(game, &paid, extras.with_chip_changes(chips)), Code::UnbalancedChips);
}

#[test]
fn chips_that_are_paid_as_points_are_not_kept() {
    let mut game = sheet("tsukasadori", &[]).0;
    game.record(&counted(Count { seat: South, points: Some(10), chips: Some(2), ..Count::default() })).unwrap();
    assert_eq!((game.state().player_scores(), game.chips()), (vec![-20, 20, 0], vec![0; 3]));
}
