//! From the deal to the first discard.

use mahjong_rules::Seat::*;
use mahjong_rules::{EventType, Flag, Happening, Seat, Suit};

use super::{ALSO_READY, RUNS, SCATTERED, start, table, wall_left, won};
use crate::support::{Played, stacked, tiles};

fn flower_events(played: &Played) -> Vec<String> {
    let events = played.0.events(North).unwrap().into_iter();
    let flowers = events.filter(|event| event.what == Happening::Table(EventType::Flower));
    flowers.map(|event| format!("{:?} {}", event.seat.unwrap(), event.tiles[0])).collect()
}

#[test]
fn flowers_are_replaced_in_rounds_from_the_dealer() {
    let played = start(table("xiamen").hand(East, "1f").hand(South, "23f").replacements("4f 12z 3z"));
    assert_eq!(flower_events(&played), ["East 1f", "South 2f", "South 3f", "East 4f"]);
    assert_eq!(played.view(East).moment.drawn, Some(tiles("3z")[0]));
    assert!(played.view(South).position.concealed.ends_with(&tiles("12z")));
    assert_eq!(wall_left(&played), 63 - 1 - 4);
}

#[test]
fn the_dice_never_turn_up_a_flower_and_sixty_three_tiles_are_live() {
    for seed in 0..300 {
        let played = stacked("xiamen").with(|setup| setup.seed = seed).start();
        let position = played.view(East).position;
        assert_ne!(position.indicators[0].kind().suit(), Suit::Flowers);
        assert_eq!(wall_left(&played) as usize, 63 - 1 - flower_events(&played).len());
    }
}

#[test]
fn flowers_turned_before_fuzhous_gold_go_to_the_dealer_unreplaced() {
    let played = start(stacked("fuzhou").replacements("17z1p"));
    let view = played.view(East);
    assert_eq!((&view.position.me().set_aside, &view.position.indicators), (&tiles("17z"), &tiles("1p")));
    assert_eq!(view.hand_sizes[East], Some(17));
    assert_eq!(wall_left(&played), 128 - 65 - 2 - 18);
}

#[test]
fn the_heavenly_win_goes_before_three_golds_and_those_before_robbing() {
    let window = start(table("xiamen").hand(East, RUNS).hand(South, ALSO_READY).hand(North, SCATTERED).draws("6s"));
    assert_eq!(
        [East, South, West, North].map(|seat| window.legal(seat).join(" ")),
        ["win pass", "win pass", "", "win pass"]
    );
    assert_eq!(won(&window.clone().play("south win, north win, east win")), "East: heavenly 4");
    assert_eq!(won(&window.clone().play("south win, north win")), "North: gold 3, three-golds 4");
    assert_eq!(won(&window.play("south win")), "South: gold 1, concealed-pung 2, robbed-gold 4");
}

#[test]
fn eight_flowers_go_before_everything() {
    let deal = table("xiamen").hand(East, RUNS).hand(North, "12345678f").draws("6s").replacements("11223344z");
    assert!(start(deal.clone()).legal(North).is_empty());
    let played = start(deal.option("eightFlowers", true)).play("east win, north win");
    assert!(won(&played).starts_with("North: flower-set 16") && won(&played).ends_with("eight-flowers 3"));
}

#[test]
fn the_gold_is_robbed_in_seat_order_and_by_the_dealer_last() {
    let both =
        |first: Seat, second: Seat| start(table("xiamen").hand(first, RUNS).hand(second, ALSO_READY).draws("7z"));
    assert!(won(&both(West, North).play("north win, west win")).starts_with("West"));
    assert!(won(&both(East, North).play("east win, north win")).starts_with("North"));
    assert_eq!(won(&both(East, North).play("east win")), "East: gold 1, robbed-gold 4");
}

#[test]
fn a_robbing_dealer_gives_up_the_tile_that_leaves_most_water() {
    // Giving up a 6s would leave a ready hand too, but no pung.
    let played = start(table("xiamen").hand(East, "123456m23499p25666s").draws("3s")).play("east win");
    assert_eq!(won(&played), "East: gold 1, concealed-pung 1, robbed-gold 4");
    assert!(played.result().wins[0].position.has(Flag::RobbedGold));
}

#[test]
fn a_holder_of_three_golds_does_not_rob() {
    let played = start(table("fuzhou").hand(West, "123456m11199p23478s")).play("west win");
    assert_eq!(won(&played), "West: base 5, gold 3, self-draw 2, three-golds 40");
}

#[test]
fn a_ready_hand_robs_the_gold_in_fuzhou_but_not_in_quanzhou() {
    let played = start(table("fuzhou").hand(West, RUNS)).play("west win");
    assert_eq!(won(&played), "West: base 5, gold 1, self-draw 2, robbed-gold 30");
    assert!(start(table("quanzhou").hand(West, RUNS)).legal(West).is_empty());
}

#[test]
fn a_complete_dealer_in_quanzhou_waits_for_the_window_to_close() {
    let window = start(table("quanzhou").hand(East, RUNS).hand(North, SCATTERED).draws("6s"));
    assert!(window.legal(East).is_empty());
    assert_eq!(won(&window.play("north pass, east win")), "East: self-draw 2");
}

#[test]
fn the_window_opens_once() {
    let played = start(table("xiamen").hand(South, SCATTERED).draws("12z")).play("south pass, east discard").passes();
    assert_eq!(won(&played.play("south win")), "South: gold 3, three-golds 3");
}
