//! Three players, and setting norths aside.

use super::*;

/// South waits on 6s or 9s, with a concealed pung.
fn three() -> Stacked {
    stacked("tenhou-3p").hand(South, "999m 567p 23478s 99p").indicators("5z").ura("5z")
}

#[test]
fn there_are_fifty_five_draws_and_no_chow() {
    let table = three().draws("5s").start();
    assert_eq!(table.view(East).moment.wall_left, 54);
    assert!(table.play("east discard").legal(South).iter().all(|action| !action.starts_with("chow")));
}

#[test]
fn a_north_earns_a_han_and_a_replacement_but_no_indicator() {
    let table = three().draws("14z").replacements("9s").start().play("east discard, south set-aside 4z").passes();
    let view = table.view(South);
    assert_eq!((view.position.indicators.len(), view.moment.wall_left), (1, 52));
    assert_eq!(won(&table.play("south win")), "rinshan-kaihou 1, menzen-tsumo 1, nuki-dora 1");
    assert!(
        !three()
            .option("northExtraction", false)
            .draws("14z")
            .start()
            .play("east discard")
            .passes()
            .can(South, "set-aside 4z")
    );
}

#[test]
fn a_north_can_be_won_on_without_chankan() {
    let table = three().hand(West, "777z 123p 345s 678p 4z").draws("4z").start().play("east set-aside 4z");
    assert_eq!(table.legal(West), ["win", "pass"]);
    assert_eq!(won(&table.play("west win")), "chun 1");
}

#[test]
fn a_north_ends_ippatsu_and_the_chance_of_double_riichi() {
    let table = three().draws("124z").replacements("9s").start().play("east discard, south riichi 2z");
    assert_eq!(won(&table.play("west set-aside 4z, west discard, south win")), "double-riichi 2");
    let own = three().option("doubleRiichiAfterCall", true).draws("14z 9s").replacements("2z").start();
    let own = own.play("east discard, south set-aside 4z, south riichi 2z, west discard, south win");
    assert_eq!(won(&own), "riichi 1, ippatsu 1, nuki-dora 1");
}

#[test]
fn in_riichi_only_a_drawn_north_may_go() {
    let after = |draw: &str| {
        let deal = stacked("tenhou-3p").hand(South, "999m 567p 23478s 44z").draws(&format!("1235z {draw}"));
        deal.start().play("east discard, south riichi 2z, west discard, east discard").passes().legal(South)
    };
    assert_eq!(after("1m"), ["discard 1m"]);
    assert_eq!(after("4z"), ["discard 4z", "set-aside 4z"]);
}
