//! The fan, and the principles by which they combine. `patterns.rs` scores an example of each of the 81.

use mahjong_rules::Seat::{East, North, West};
use mahjong_rules::{Flag, FlagId, Reason, patterns, shanten};

use super::{EIGHT, SIX, mcr, points};
use crate::support::{Example, rules};

fn on(tiles: &str, win: &str) -> Example {
    mcr(tiles).ron(win, East)
}

#[test]
fn there_are_81_fan_the_mixed_kongs_and_two_lines_of_payment() {
    assert_eq!(patterns(&rules("mcr", &[])).len(), 81 + 1 + 2);
}

#[test]
fn the_handbooks_hands_have_its_totals() {
    let cases = [
        (on("1112345678999p", "2p"), 92),
        (mcr("1112345678999m").tsumo("9m"), 107),
        (on("2233334466888s", "8s"), 142),
        (on("1111m99p99s33445z", "5z"), 64),
        (on("369m147p25s23456z", "8s"), 24),
        (on("147m258p39s33z (666z)", "6s"), 20),
        (on("258m369p1478s (234p)", "8s"), 15),
        (on("1156667m888p222s", "6m"), 21),
        (on("1m (234m) (345p) (234s) (7777z)", "1m"), 10),
        (mcr("67m678s66z (123p) (888m)").tsumo("8m"), 8),
    ];
    for (example, total) in cases {
        assert_eq!(points(&example), total, "{}", example.lines());
    }
}

#[test]
fn flowers_are_paid_but_do_not_reach_the_minimum() {
    assert_eq!(mcr(EIGHT).aside("26f").ron("1m", West).changes(), [-8, 34, -18, -8]);
    assert_eq!(mcr(EIGHT).aside("26f").tsumo("1m").changes(), [-19, 57, -19, -19]);
    assert_eq!(on(SIX, "1m").aside("26f").reason(), Some(Reason::BelowMinimum));
}

#[test]
fn a_chicken_hand_has_no_other_fan() {
    assert_eq!(on("678p56s33z (123m) (345m)", "7s").lines(), "chicken-hand 8");
    assert_eq!(mcr("678p56s33z (123m) (345m)").tsumo("7s").reason(), Some(Reason::BelowMinimum));
}

#[test]
fn links_between_chows_close_no_loop() {
    let lines = "all-chows 2, mixed-double-chow 2, two-terminal-chows 1, one-voided-suit 1, edge-wait 1, self-draw 1";
    assert_eq!(mcr("123789m1255s (789s)").tsumo("3s").lines(), lines);
}

#[test]
fn a_fourth_chow_joins_the_three_once() {
    assert_eq!(on("123456m11p23s (789p)", "1s").lines(), "mixed-straight 8, all-chows 2, mixed-double-chow 1");
}

#[test]
fn the_best_reading_is_scored() {
    let example = mcr("555666777p5556s").tsumo("7s");
    assert!(example.lines().starts_with("pure-triple-chow 24, all-fives 16"));
    assert_eq!(points(&example), 48);
}

#[test]
fn a_wait_scores_only_if_no_other_kind_completes_any_shape() {
    assert_eq!(on("445566m2277779s", "8s").reason(), Some(Reason::BelowMinimum));
    assert!(on("445566m2255579s", "8s").option("minimum", 0).lines().ends_with("closed-wait 1"));
}

#[test]
fn three_winds_are_no_terminal_pungs_but_a_nine_beside_them_is() {
    let example = mcr("99m55p333z (111z) (222z)").seat(North).tsumo("9m");
    assert!(example.lines().contains("terminal-pung 1"));
    assert_eq!(points(&example), 25);
}

#[test]
fn the_last_copy_is_seen_on_the_table_or_given_as_a_flag() {
    assert_eq!(on(SIX, "1m").flag(FlagId::LastCopy).lines(), "mixed-shifted-chows 6, last-copy 4");
    assert_eq!(on(SIX, "1m").other(West, "(111m)", "").lines(), "mixed-shifted-chows 6, last-copy 4");
    assert_eq!(
        on(SIX, "1m").flag(FlagId::LastCopy).flag(Flag::RobbedKong).lines(),
        "robbed-kong 8, mixed-shifted-chows 6"
    );
}

#[test]
fn shanten_knows_the_knitted_shapes() {
    let cases = [
        ("147m258p369s1234z", 0),
        ("147m258p39s11567z", 1),
        ("147m258p36s11z (789m)", 0),
        ("1111m2233p4455s6z", 0),
        ("2333358m369p147s", 1),
    ];
    for (tiles, expected) in cases {
        assert_eq!(shanten(&rules("mcr", &[]), &mcr(tiles).position), Ok(expected), "{tiles}");
    }
}
