//! The bot, alone and at a table.

use mahjong_rules::Seat::*;
use mahjong_rules::{ActionType, Choice, Flag, Moment, Offer, Plan, simulate, suggest};

use super::{RUNS, SCATTERED, SWIMMING, holding};
use crate::support::{Example, tiles};

fn after_draw(example: &Example, tile: &str, wall_left: u32) -> String {
    let moment = Moment { drawn: Some(tiles(tile)[0]), wall_left, ..Moment::default() };
    suggest(&example.rules(), &example.position, &moment).unwrap().to_string()
}

fn best_choice(example: &Example, draws: u32, claims: bool) -> Choice {
    let plan = Plan { draws, trials: 20, seed: 1, claims: Some(claims) };
    simulate(&example.rules(), &example.position, plan).unwrap().choices.remove(0)
}

#[test]
fn the_bot_puts_off_a_self_draw_for_a_swim() {
    assert_eq!(after_draw(&holding("xiamen", SWIMMING), "1z", 30), "discard 1z");
    assert_eq!(after_draw(&holding("xiamen", SWIMMING).flag(Flag::Swim), "1z", 30), "win");
}

#[test]
fn the_bot_raises_a_swim_with_a_spare_gold() {
    assert_eq!(after_draw(&holding("xiamen", SWIMMING).flag(Flag::Swim).aside("1234f"), "1p", 30), "discard 1p");
}

#[test]
fn the_bot_takes_its_win_if_it_would_not_draw_again() {
    assert_eq!(after_draw(&holding("xiamen", SWIMMING), "1z", 3), "win");
    assert_eq!(after_draw(&holding("xiamen", SWIMMING).other_flag(West, Flag::DoubleSwim), "1z", 30), "win");
}

#[test]
fn a_swimming_bot_lets_discards_pass() {
    let example = holding("xiamen", SWIMMING).option("goldHolder", "free");
    let offered = Offer { tile: tiles("1z")[0], from: West, action: ActionType::Discard, role: None };
    let moment = Moment { offered: Some(offered), ..Moment::default() };
    let answer = |example: &Example| suggest(&example.rules(), &example.position, &moment).unwrap().kind;
    assert_eq!((answer(&example), answer(&example.clone().flag(Flag::Swim))), (ActionType::Win, ActionType::Pass));
}

#[test]
fn a_bot_that_must_swim_keeps_its_gold_and_gives_up_the_pair() {
    let example = holding("xiamen", "12345699m145p23478s").option("goldHolder", "must-swim");
    assert_eq!(after_draw(&example, "6s", 30), "discard 9m");
}

#[test]
fn a_simulated_hand_swims_while_it_has_a_draw_to_spare() {
    let swimmer = holding("xiamen", SWIMMING);
    let (at_once, later) = (best_choice(&swimmer, 1, false), best_choice(&swimmer, 4, false));
    assert_eq!((at_once.win.mean, later.win.mean, later.win_by_draw[0]), (1.0, 1.0, 0.0));
    assert!(later.points.mean >= 2.0 * 14.0 && later.points.mean > 1.5 * at_once.points.mean);
}

#[test]
fn long_simulations_of_odd_positions_end_in_wins() {
    for example in [
        holding("xiamen", SWIMMING).flag(Flag::TripleSwim),
        holding("xiamen", RUNS).flag(Flag::Swim).flag(Flag::FirstTurn),
        holding("xiamen", "1p [1111m] (2222m) (333m+3m) (5555z) (777z)").option("goldHolder", "must-swim"),
        holding("quanzhou", "1479m369p124578s123z").aside("12345678f"),
        holding("fuzhou", SCATTERED).aside("1111222233334444777z"),
        holding("fuzhou", RUNS).indicators(""),
    ] {
        for claims in [false, true] {
            assert!(best_choice(&example, 40, claims).win.mean > 0.9, "{:?}", example.position);
        }
    }
}
