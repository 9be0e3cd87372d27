//! Claims on a discard: who may make them, which goes first, and what follows.

use mahjong_rules::{ActionType, Ending, Offer};

use super::*;

#[test]
fn only_the_next_seat_may_chow_and_a_red_five_is_a_choice_of_its_own() {
    let deal = stacked("tenhou").hand(South, "3056m 19p 19s 12345z").hand(West, "35m 19p 19s 1234567z").draws("4m");
    let table = deal.start().play("east discard");
    assert_eq!(table.legal(South), ["chow 340m", "chow 345m", "chow 406m", "chow 456m", "pass"]);
    assert!(table.legal(West).is_empty());
}

#[test]
fn a_win_goes_before_a_pung_and_a_pung_before_a_chow() {
    let deal = ready().hand(North, "99s").draws("9s");
    let table = deal.start().play("east discard, south chow 789s, north pung 999s").passes();
    assert_eq!((table.view(South).turn, table.view(South).position.me().melds.len()), (North, 0));
    assert_eq!(deal.start().play("east discard, north pung 999s, south win").result().ending, Ending::Win);
}

#[test]
fn swap_calling_bars_the_called_kind_and_the_other_end() {
    let discards = |tiles: &str, call: &str, tile: &str| {
        let deal = stacked("tenhou").hand(South, &format!("{tiles} 111222333z")).draws(tile);
        let legal = deal.start().play(&format!("east discard, south {call}")).passes().legal(South);
        legal.into_iter().filter(|action| !action.ends_with('z')).collect::<Vec<_>>()
    };
    assert!(discards("2345m", "chow 345m", "5m").is_empty());
    assert_eq!(discards("2345m", "chow 345m", "4m"), ["discard 2m"]);
    assert_eq!(discards("89m 12p", "chow 789m", "7m"), ["discard 1p", "discard 2p"]);
    assert_eq!(discards("9m 12p 3s", "chow 123p", "3p"), ["discard 9m", "discard 3s"]);
    assert_eq!(discards("3444m", "pung 444m", "4m"), ["discard 3m"]);
}

#[test]
fn a_call_that_would_leave_no_discard_is_not_offered() {
    let chow_on = |tile: &str| {
        let offered = Offer { tile: tiles(tile)[0], from: East, action: ActionType::Discard, role: None };
        legal("2345m (111z) (222z) (333z)", Moment { offered: Some(offered), ..Moment::default() })
    };
    assert_eq!(chow_on("2m"), ["win", "pass"]);
    assert_eq!(chow_on("1m"), ["chow 123m", "pass"]);
}

#[test]
fn nothing_but_a_discard_follows_a_chow_or_pung() {
    let table = stacked("tenhou").hand(South, "111122z").draws("2z").start().play("east discard, south pung 222z");
    assert!(table.passes().legal(South).iter().all(|action| action.starts_with("discard")));
}

#[test]
fn the_first_of_two_winners_takes_the_repeats_and_deposits() {
    let deal = three_ready().draws("12z 9s").with(|setup| (setup.repeats, setup.sticks) = (1, 2));
    let table = deal.start().play("east discard, south discard, west discard, south win, north win");
    assert_eq!(table.changes(), [0, 1000, -2300, 3300]);
}

#[test]
fn three_claims_abort_the_hand_and_the_riichi_pays_no_deposit() {
    let deal = three_ready().hand(East, "111m 999m 666z 777z 4z").draws("9s");
    let result = deal.start().play("east riichi 9s, south win, west win, north win").result();
    assert_eq!((result.abort, result.changes.as_slice()), (Some(Abort::TripleRon), [0; 4].as_slice()));
}

#[test]
fn the_supplier_of_the_third_dragon_pays_the_tsumo() {
    let deal = stacked("tenhou").hand(South, "23m 99p 556677z 123s").hand(West, "67z").draws("5z 123z 4z 1z 1m");
    let table = deal.start().play("east discard, south pung 555z, south discard 1s, west discard 6z, south pung 666z");
    let table = table.play("south discard 2s, west discard 7z, south pung 777z, south discard 3s");
    assert_eq!(table.play("west discard, north discard, east discard, south win").changes(), [0, 32000, -32000, 0]);
}
