//! How the bot plays, and simulations from odd positions.

use mahjong_rules::Seat::{East, North, West};
use mahjong_rules::{ActionType, Flag, Moment, Offer, Plan, simulate, simulate_tables, suggest};

use super::{SMALL, SOFT, under, wuhan};
use crate::support::{Example, rules};

fn on_drawing(example: &Example, tile: &str) -> String {
    let moment = Moment { drawn: tile.parse().ok(), ..Moment::default() };
    suggest(&example.rules(), &example.position, &moment).unwrap().to_string()
}

fn on_offer(example: &Example, tile: &str) -> String {
    let offer = Offer { tile: tile.parse().unwrap(), from: East, action: ActionType::Discard, role: None };
    let moment = Moment { offered: Some(offer), ..Moment::default() };
    suggest(&example.rules(), &example.position, &moment).unwrap().to_string()
}

#[test]
fn a_closed_hand_makes_a_call_that_an_open_one_would_let_pass() {
    assert_eq!(on_offer(&wuhan("345777m 678p 2388s"), "4s"), "chow 234s");
    assert_eq!(on_offer(&wuhan("345777m 678p 2388s"), "7m"), "kong 7777m");
    assert_eq!(on_offer(&wuhan("345777m 678p 288s 1z"), "9p"), "chow 789p");
    assert_eq!(on_offer(&wuhan("345m 678p 288s 1z (777m)"), "9p"), "pass");
}

#[test]
fn a_dead_tile_is_set_aside_and_so_is_a_wild_too_many() {
    assert_eq!(on_drawing(&wuhan(SOFT), "7z"), "set-aside 7z");
    assert_eq!(on_drawing(&wuhan("345m 228p 2388s (777m)"), "4s"), "set-aside 2p");
}

#[test]
fn a_wild_is_set_aside_when_it_keeps_a_small_hand_below_the_minimum() {
    let short = |tiles| wuhan(tiles).option("minimum", 8);
    assert_eq!(on_drawing(&short(SOFT), "1z"), "set-aside 2p");
    assert_eq!(on_drawing(&short(SOFT), "7z"), "set-aside 7z");
    assert_eq!(on_drawing(&short(SOFT).aside("7z"), "1z"), "discard 1z");
    assert_eq!(on_drawing(&short("333m 266p 4499s (777m)"), "1z"), "discard 1z");
}

#[test]
fn a_small_win_is_let_go_for_the_fan_of_its_wild_but_a_large_one_is_taken() {
    assert_eq!(on_drawing(&wuhan(SOFT).option("minimum", 4), "4s"), "set-aside 2p");
    assert_eq!(on_drawing(&wuhan(SOFT).aside("777z"), "4s"), "win");
}

#[test]
fn a_dead_tile_is_kept_until_the_hand_is_ready() {
    assert!(on_drawing(&wuhan("345m 169p 2388s (777m)"), "7z").starts_with("discard"));
}

#[test]
fn bots_win_most_hands() {
    for preset in ["wuhan", "wuhan-seven-skins", "jingzhou"] {
        assert!(simulate_tables(&rules(preset, &[]), 40, 1).unwrap().win.mean > 0.9, "{preset}");
    }
}

#[test]
fn a_closed_hand_wins_in_a_simulation_only_with_claims() {
    let closed = wuhan("345777m 678p 2388s");
    let chance = |claims| {
        let plan = Plan { draws: 12, trials: 50, claims, ..Plan::default() };
        simulate(&closed.rules(), &closed.position, plan).unwrap().choices[0].win.mean
    };
    assert_eq!(chance(Some(false)), 0.0);
    assert!(chance(None) > 0.5);
}

#[test]
fn a_simulation_can_outlast_the_wall() {
    let crowded = "111333444555666888p 111444555666s 222333444555666z";
    let examples = [
        wuhan(SMALL).flag(Flag::LastTile),
        wuhan("2222p 7777z [1111m] 99s").other(West, "[xxxx]", "").other(North, "(5555z)", ""),
        wuhan("1z [1111m] [2222m] [3333m] [4444m]").aside("7z").flag(Flag::AfterKong),
        wuhan(SMALL).indicators(""),
        under("jingzhou", "2222p 799s 7777z (777s)").discards(crowded),
        under("jingzhou", "2222p 79s 7777z (777s)").discards(crowded).other(East, "(999p) (222s) (333s) (888s)", ""),
    ];
    for example in examples {
        for claims in [Some(false), Some(true)] {
            let example = example.clone().option("minimum", 1_000_000);
            let plan = Plan { draws: 40, trials: 10, claims, ..Plan::default() };
            let found = simulate(&example.rules(), &example.position, plan).unwrap();
            assert!(found.choices.iter().all(|choice| choice.win_by_draw.len() == 40 && choice.win.mean < 0.5));
        }
    }
}
