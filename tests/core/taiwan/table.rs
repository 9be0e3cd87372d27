//! Tables and matches.

use mahjong_rules::Ending;
use mahjong_rules::Seat::{East, South, West};

use super::three_waiting;
use crate::support::{begun, record, spell};

#[test]
fn a_passed_win_bars_every_kind_until_a_harmless_discard() {
    let passed = |draws| three_waiting().draws(draws).start().play("east discard 3m").passes();
    assert!(!passed("9p6m").play("south discard 6m").can(West, "win"));
    assert!(passed("9p9p8m6m").play("south discard, west discard, north discard 6m").can(West, "win"));
}

#[test]
fn a_player_who_declares_is_locked_and_must_win() {
    let table = three_waiting()
        .draws("9p9p8m6m")
        .start()
        .play("east discard 9p, south riichi 9p, west discard, north discard 6m");
    assert_eq!(table.legal(South), ["win"]);
    let result = table.play("south win").result();
    assert!(spell(&result.wins[0].result.lines).starts_with("early-ready 4"));
}

#[test]
fn the_eighth_flower_is_robbed_without_asking() {
    let table = three_waiting().draws("9p1f8f").replacements("234567f9p").start();
    let table = table.play("east discard 9p, south discard 9p");
    assert_eq!(table.changes(), [0, 110, -110, 0]);
}

#[test]
fn the_dealer_stays_after_a_win_or_a_draw_and_a_false_win_is_dealt_again() {
    let mut game = begun("taiwan", &[]);
    assert_eq!(record(&mut game, Ending::Win, &[East]), (0, 1));
    assert_eq!(record(&mut game, Ending::Exhaustive, &[]), (0, 2));
    assert_eq!(record(&mut game, Ending::FalseWin, &[]), (0, 2));
    assert_eq!(record(&mut game, Ending::Win, &[West]), (1, 0));
}
