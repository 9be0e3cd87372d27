//! Calls, setting aside and winning, at a table.

use mahjong_rules::Seat::{East, North, South, West};
use mahjong_rules::{Flag, Seat};

use crate::support::{Played, Stacked, stacked};
use crate::support::{spell, tiles};

/// Ready on 1s or 4s once it has punged 7s and thrown 2z.
pub const CALLER: &str = "345678p 237788s 2z";
pub const OPENING: &str = "east discard 7s, south pung 777s, south discard 2z";

fn deal(south: &str, draws: &str) -> Stacked {
    stacked("wuhan").option("minimum", 0).indicators("1p").hand(South, south).draws(draws)
}

fn claims(table: &Played) -> Vec<String> {
    table.0.legal_actions().iter().filter(|action| action.tile().is_none()).map(ToString::to_string).collect()
}

fn set_aside(table: &Played, seat: Seat) -> Vec<mahjong_rules::Tile> {
    table.view(North).position.players[seat].set_aside.clone()
}

#[test]
fn a_dead_tile_or_wild_is_set_aside_for_a_replacement_as_often_as_one_likes() {
    let table = deal(CALLER, "7z").hand(East, "2p").replacements("6z9m").start();
    assert!(table.can(East, "set-aside 7z") && table.can(East, "set-aside 2p") && table.can(East, "discard 7z"));
    let table = table.play("east set-aside 7z");
    assert!(table.can(East, "discard 6z") && !table.can(East, "set-aside 6z"));
    let table = table.play("east set-aside 2p");
    assert_eq!((table.view(East).moment.drawn, set_aside(&table, East)), (Some(tiles("9m")[0]), tiles("7z2p")));
}

#[test]
fn a_discarded_wild_joins_the_set_aside_tiles_and_nobody_can_claim_it() {
    let table = deal("134p 22p 2377s 88s 77z", "2p9m").start().play("east discard 2p");
    assert_eq!((set_aside(&table, East), claims(&table)), (tiles("2p"), vec![]));
    assert_eq!((table.view(South).turn, table.view(South).position.players[East].discards.len()), (South, 0));
    let ready = deal(CALLER, "7s2p9m").start().play(OPENING).play("west discard 2p");
    assert_eq!(ready.view(South).turn, North);
}

#[test]
fn no_meld_holds_a_wild_or_dead_tile() {
    let table = deal("2245p 19m 19s 7777z 1z", "3p9m").start().play("east discard 3p");
    assert_eq!(table.legal(South), ["chow 345p", "pass"]);
    let table = table.passes();
    assert!(table.can(South, "set-aside 7z") && !table.can(South, "concealed-kong 7777z"));
}

#[test]
fn only_the_next_seat_chows_and_a_pung_goes_first() {
    let table = deal("46m", "5m").hand(West, "13467m 19p 19s 1234z").hand(North, "55m").start().play("east discard 5m");
    assert!(table.can(South, "chow 456m") && table.legal(West).is_empty());
    let table = table.play("south chow 456m, north pung 555m");
    assert_eq!(table.view(North).turn, North);
}

#[test]
fn after_a_call_one_may_kong_set_aside_or_throw_the_same_tile() {
    let table = deal("555m 9999p 7z 1s", "5m").start().play("east discard 5m, south pung 555m").passes();
    for action in ["added-kong 5m", "concealed-kong 9999p", "set-aside 7z", "discard 5m"] {
        assert!(table.can(South, action), "{action}");
    }
}

#[test]
fn a_concealed_kong_lies_face_down_until_the_hand_ends() {
    let table = deal(CALLER, "9m").hand(East, "999m").start().play("east concealed-kong 9999m");
    assert!(table.view(South).position.players[East].melds[0].is_face_down());
    assert!(table.view(East).position.has(Flag::AfterKong));
    let over = table.idle_until(|table| table.0.result().is_some());
    assert_eq!(over.view(South).position.players[East].melds[0].tiles[..], tiles("9999m"));
}

#[test]
fn a_hand_wins_only_once_it_has_opened() {
    let closed = deal("345678p 2377788s", "4s1s").start().play("east discard 4s");
    assert_eq!(closed.legal(South), ["chow 234s", "pass"]);
    assert!(!closed.passes().can(South, "win"));
    let opened = deal(CALLER, "7s4s").start().play(OPENING).play("west discard 4s, south win");
    assert_eq!(opened.changes(), [-8, 20, -8, -4]);
}

#[test]
fn the_minimum_is_judged_against_the_real_table() {
    let start = |draws| deal(CALLER, draws).option("minimum", 8).start().play(OPENING);
    assert!(!start("7s4s").play("west discard 4s").can(South, "win"));
    let north_has_fan = start("7s9m7z9m1z4s").play("west discard, north discard 7z, east discard, south discard");
    assert_eq!(north_has_fan.play("west discard 4s, south win").changes(), [-8, 24, -8, -8]);
}

#[test]
fn there_is_no_furiten() {
    let table = deal("345678p 1237788s", "7s4s1s").start().play("east discard 7s, south pung 777s, south discard 1s");
    assert!(table.play("west discard 4s, south pass, north discard 1s").can(South, "win"));
}

#[test]
fn of_two_winners_the_first_after_the_discarder_takes_the_tile() {
    let table = deal(CALLER, "7s1z4s").hand(North, "123456m 55m 56s 11z 3z").start().play(OPENING);
    let table = table.play("west discard 1z, north pung 111z, north discard 3z, east discard 4s, north win, south win");
    assert_eq!(table.result().wins.iter().map(|win| win.position.seat).collect::<Vec<_>>(), [South]);
}

#[test]
fn the_replacement_for_a_set_aside_tile_wins_as_a_kong_flower_with_any_wilds() {
    let table = deal("22p 5p 678p 237788s 7z", "7s").replacements("4s").start();
    let table = table.play("east discard 7s, south pung 777s, south set-aside 7z, south win");
    assert_eq!(spell(&table.result().wins[0].result.lines), "kong-flower 10, opened 1, dead-set-aside 1");
}

#[test]
fn a_robbed_kong_stays_a_pung_and_its_player_pays_for_all() {
    let table = deal(CALLER, "7s9m4s").hand(West, "444s 3z").start().play(OPENING);
    let table = table.play("west discard, north discard 4s, west pung 444s, west added-kong 4s");
    assert_eq!(table.legal(South), ["win", "pass"]);
    assert_eq!(table.play("south win").changes(), [0, 160, -160, 0]);
}

#[test]
fn the_table_remembers_who_fed_the_third_call() {
    let table = deal("2355667799s 234z", "5s6s9m7s4s").start();
    let table = table.play("east discard 5s, south pung 555s, south discard 2z");
    let table = table.play("west discard 6s, south pung 666s, south discard 3z");
    let table = table.play("west discard, north discard 7s, south pung 777s, south discard 4z");
    assert_eq!(table.play("west discard 4s, south win").changes(), [0, 140, 0, -140]);
}

#[test]
fn dealing_in_to_all_claimed_is_excused_only_by_an_open_and_ready_hand() {
    let deal_in = |west: &str, draws: &str, first_turn: &str| {
        let table = deal("1177m 4499p 5s 2346z", draws).hand(West, west).start();
        let table = table.play("east discard 1m, south pung 111m, south discard 2z").play(first_turn);
        let table = table.play("south pung 444p, south discard 3z, west discard 7m, south pung 777m, south discard 4z");
        table.play("west discard 9p, south pung 999p, south discard 6z, west discard 5s, south win").changes()
    };
    let pung = "west pung 222z, west discard 4p";
    assert_eq!(deal_in("234m 4678p 2388s 22z", "1m7m9p5s", pung), [-80, 400, -240, -80]);
    assert_eq!(deal_in("234m 4678p 2399s 22z", "1m7m9p5s", pung), [0, 400, -400, 0]);
    assert_eq!(deal_in("234m 678p 2388s 222z", "1m4p7m9p5s", "west discard 4p"), [0, 280, -280, 0]);
}
