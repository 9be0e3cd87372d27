//! The bot, and the simulations that it plays.

use mahjong_rules::Seat::{East, West};
use mahjong_rules::{ActionType, Flag, Moment, Offer, Plan, simulate, simulate_tables, suggest};

use super::{NATURAL, SEVENS, drawn, totenko, tsukasadori};
use crate::support::{Example, rules};

fn choice(example: &Example, moment: &Moment) -> String {
    suggest(&example.rules(), &example.position, moment).unwrap().to_string()
}

fn discard(tile: &str) -> Moment {
    let offer = Offer { tile: tile.parse().unwrap(), from: East, action: ActionType::Discard, role: None };
    Moment { offered: Some(offer), ..Moment::default() }
}

#[test]
fn gari_are_set_aside_and_wilds_are_kept() {
    assert_eq!(choice(&tsukasadori("2468p 1357s 12567z"), &drawn("9m")), "set-aside 9m");
    assert_eq!(choice(&tsukasadori("123456p 1357s 17z 3z"), &drawn("6z")), "discard 1z");
}

#[test]
fn a_fever_is_declared_even_on_fewer_waits() {
    // Discarding 1z would wait on 6p, 8p and 9p, but split the sevens.
    assert_eq!(choice(&tsukasadori("7778p 123456s 222z"), &drawn("1z")), "fever-riichi 8p");
}

#[test]
fn in_riichi_a_wild_that_does_not_win_extends_a_kong() {
    let example = tsukasadori("123p 23999s 11z [7777p]").flag(Flag::Riichi);
    assert_eq!(["7z", "6z"].map(|tile| choice(&example, &drawn(tile))), ["extend-kong 7z", "win"]);
}

#[test]
fn three_of_a_dragon_are_not_spent_on_a_call() {
    assert_eq!(choice(&tsukasadori("1479p 258s 123666z"), &discard("8s")), "pass");
}

#[test]
fn a_totenko_hand_is_opened_only_towards_a_yaku() {
    assert_eq!(choice(&totenko("123p 2378s 99s 13z 55z"), &discard("5z")), "pung 555z");
    assert_eq!(choice(&totenko("123p 789p 2399s 1z 33z"), &discard("9s")), "pass");
    assert_eq!(choice(&totenko("234678p 2288s (555s)"), &drawn("1z")), "discard 1z");
    // Either 1s or 4s would leave the hand ready, but only one of them for all simples.
    assert_eq!(choice(&totenko("234678p 1388s (555p)"), &drawn("5s")), "discard 1s");
}

#[test]
fn bots_win_most_hands() {
    for preset in ["totenko", "tsukasadori"] {
        assert!(simulate_tables(&rules(preset, &[]), 100, 1).unwrap().win.low > 0.6, "{preset}");
    }
}

#[test]
fn a_simulated_fever_collects_many_wins() {
    let points = |flag| {
        let example = tsukasadori(SEVENS).flag(flag);
        let plan = Plan { draws: 6, trials: 30, ..Plan::default() };
        simulate(&example.rules(), &example.position, plan).unwrap().choices[0].points.mean
    };
    assert!(points(Flag::FeverRiichi) > 3.0 * points(Flag::Riichi));
}

#[test]
fn odd_positions_are_played_to_the_end() {
    let nearly_all = "1111222233334444p 5556666777788889999p 1111444455556666s 1111222233334444z 555599m";
    let crowded = tsukasadori("2223337778899s").flag(Flag::Riichi).indicators(nearly_all);
    for example in [
        crowded,
        tsukasadori("159p 147s 1223z (7777p+7z+7z+7z)").other(West, "[2222s+6z]", "99m"),
        tsukasadori("5z [7777s] [2222p] [3333p] [4444p]").flag(Flag::FeverRiichi),
        tsukasadori("2468p 1357s 12567z").flag(Flag::FeverRiichi),
        tsukasadori("45p 55566667777z").other_flag(West, Flag::FeverRiichi),
        tsukasadori("123s 4567p (999m) (222p)"),
        totenko(NATURAL).flag(Flag::Riichi).aside("11119999m4444z"),
        totenko("23p 44z 111z (222z) (333z)"),
    ] {
        let plan = Plan { draws: 40, trials: 10, claims: Some(true), ..Plan::default() };
        let choice = simulate(&example.rules(), &example.position, plan).unwrap().choices.remove(0);
        assert!(choice.win.mean <= choice.ready.mean, "{:?}", example.position);
    }
}
