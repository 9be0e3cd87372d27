//! How the bot plays Riichi.

use mahjong_rules::Seat::*;
use mahjong_rules::{ActionType, Moment, Offer, simulate_tables, suggest};

use super::*;

/// The bot's answer to east's discard of `tile`, with so many draws left.
fn answer(example: Example, tile: &str, wall_left: u32) -> String {
    let offered = Offer { tile: tile.parse().unwrap(), from: East, action: ActionType::Discard, role: None };
    let moment = Moment { offered: Some(offered), wall_left, ..Moment::default() };
    suggest(&example.rules(), &example.position, &moment).unwrap().to_string()
}

fn turn(tiles: &str) -> String {
    let example = tenhou(tiles);
    suggest(&example.rules(), &example.position, &Moment::default()).unwrap().to_string()
}

#[test]
fn a_hand_is_opened_for_a_pung_that_is_a_yaku_and_for_no_other() {
    assert_eq!(answer(tenhou("123m 45p 1178s 9m 55z 3z"), "5z", 50), "pung 555z");
    assert_eq!(answer(tenhou("123m 45p 1178s 9m 44z 3z"), "4z", 50), "pass");
    assert_eq!(answer(tenhou("123m 45p 1178s 9m 55z 3z").option("minimumHan", 2), "5z", 50), "pass");
}

#[test]
fn a_hand_is_opened_for_tanyao_only_late() {
    let simples = || tenhou("234m 678m 45p 2267s 3z");
    assert_eq!(answer(simples(), "3p", 62), "pass");
    assert_eq!(answer(simples(), "3p", 20), "chow 345p");
    assert_eq!(answer(simples().option("openTanyao", "none"), "3p", 20), "pass");
}

#[test]
fn a_hand_is_opened_for_a_flush_or_all_pungs_within_reach() {
    assert_eq!(answer(tenhou("1235689m 33344z 9p"), "7m", 24).split(' ').next(), Some("chow"));
    assert_eq!(answer(tenhou("111m 999p 2288s 33z 5m"), "8s", 50), "pung 888s");
}

#[test]
fn an_open_hand_gives_up_a_ready_shape_that_has_no_yaku() {
    assert_eq!(turn("345p 567p 22s 789s (234m)"), "discard 9s");
}

#[test]
fn an_open_hand_keeps_the_tiles_of_its_yaku() {
    assert_eq!(turn("13p 123s 789m 99s 4p (123m)"), "discard 4p", "sanshoku");
    assert_eq!(turn("79p 111s 789m 99s 6p (123m)"), "discard 6p", "junchan");
}

#[test]
fn bots_win_most_hands_and_mostly_closed() {
    let statistics = simulate_tables(&tenhou("").rules(), 200, 1).unwrap();
    let riichi = statistics.lines.iter().find(|line| line.id.name() == "riichi").unwrap();
    assert!(statistics.win.mean > 0.6 && riichi.rate.mean > 0.4, "{:?} {:?}", statistics.win, riichi.rate);
}
