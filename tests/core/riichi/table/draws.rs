//! The end of the wall, and the abortive draws.

use mahjong_rules::{Ending, Seats};

use super::*;

#[test]
fn the_last_draw_is_haitei_and_the_last_discard_can_only_be_won_on() {
    assert_eq!(won(&until_last_draw(ready(), "9s").play("south win")), "haitei 1, menzen-tsumo 1, pinfu 1");
    let table = until_last_draw(ready().hand(West, "111222333z 44z 77z"), "7z").play("south discard");
    assert_eq!(table.legal(West), ["win", "pass"]);
    assert!(table.play("west win").result().wins[0].position.has(mahjong_rules::Flag::LastTile));
}

#[test]
fn at_a_draw_the_unready_pay_and_the_deposits_stay() {
    let deal = ready().option("riichiMinimumWall", 0);
    let result = until_last_draw(deal, "1z").play("south riichi 1z").result();
    assert_eq!((result.ending, result.ready), (Ending::Exhaustive, South.into()));
    assert_eq!(result.changes.as_slice(), [-1000, 2000, -1000, -1000]);
}

/// South draws nothing but terminals and honours, the first of which west could pung.
fn nagashi(preset: &'static str) -> Played {
    let mut outside = tiles("7z 1111m 9999m 1111p 9999p 1s").into_iter();
    let mut simples = Rules::from(Preset::Wrc).game().full_set().into_iter().filter(|tile| !tile.kind().is_outside());
    let draws = (0..70).map(|turn| if turn % 4 == 1 { outside.next() } else { simples.next() }.unwrap()).collect();
    let deal = stacked(preset).hand(West, "77z 8s").with(|setup| (setup.deal.draws, setup.repeats) = (draws, 1));
    deal.start().play("east discard, south discard")
}

#[test]
fn nagashi_is_paid_in_place_of_the_ready_payments_unless_a_discard_was_called() {
    let result = nagashi("tenhou").idle_until(|_| false).result();
    assert_eq!((result.ending, result.nagashi), (Ending::Exhaustive, South.into()));
    assert_eq!(result.changes.as_slice(), [-4000, 8000, -2000, -2000]);
    assert_eq!(nagashi("wrc").idle_until(|_| false).result().nagashi, Seats::NONE);
    let called = nagashi("tenhou").play("west pung 777z").idle_until(|_| false);
    assert!(!called.result().nagashi.has(South));
}

#[test]
fn nine_terminals_need_nine_kinds_and_an_uninterrupted_first_draw() {
    let deal = stacked("tenhou").hand(South, "19m 19p 19s 12z 234m 56p").hand(East, "7777z");
    assert_eq!(
        abort(&deal.clone().draws("5z 3z").start().play("east discard, south abort")),
        Some(Abort::NineTerminals)
    );
    assert!(!deal.clone().draws("5z 2z").start().play("east discard").passes().can(South, "abort"));
    let after_kong = deal.draws("5z 3z").start().play("east concealed-kong 7777z, east discard");
    assert!(!after_kong.passes().can(South, "abort"));
}

#[test]
fn four_winds_have_to_be_one_wind_and_the_first_discards() {
    let after = |draws, rounds| {
        let table = stacked("tenhou").draws(draws).start();
        abort(&(0..rounds).fold(table, |table, _| table.play(ROUND)).passes())
    };
    assert_eq!(after("1111z", 1), Some(Abort::FourWinds));
    assert_eq!([after("1112z", 1), after("5555z", 1), after("1234z 5555z", 2)], [None; 3]);
}

#[test]
fn the_fourth_riichi_pays_its_deposit() {
    let deal = three_ready().hand(East, "111m 999m 666z 777z 5z").draws("1234z");
    let table = deal.start().play("east riichi 1z, south riichi 2z, west riichi 3z, north riichi 4z");
    assert_eq!(table.changes(), [-1000; 4]);
}
