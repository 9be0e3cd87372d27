//! What Jingzhou changes in scoring.

use mahjong_rules::Seat::{East, North, West};
use mahjong_rules::{Code, Flag, Limit, Reason};

use super::{lines, under};
use crate::support::Example;

const SMALL: &str = "345678p 2388s (777s)";
const PUNGS: &str = "333666p 4499s (777s)";

fn jingzhou(tiles: &str) -> Example {
    under("jingzhou", tiles)
}

#[test]
fn the_set_lacks_one_suit_and_east_and_the_table_a_north_seat() {
    assert_eq!(jingzhou(SMALL).rules().game().full_set().len(), 96);
    assert_eq!(jingzhou(SMALL).discards("1z").tsumo("4s").fault().0, Code::TileNotInSet);
    assert_eq!(jingzhou(SMALL).ron("4s", North).fault().0, Code::NoSuchSeat);
    let characters = || jingzhou("345678m 2388s (777s)").indicators("").tsumo("4s");
    assert_eq!(characters().fault().0, Code::TileNotInSet);
    assert_eq!(characters().option("missingSuit", "circles").changes(), [-16, 24, -8]);
    assert_eq!(characters().option("missingSuit", "bamboo").fault().0, Code::TileNotInSet);
}

#[test]
fn one_payer_at_the_minimum_is_enough() {
    let example = jingzhou(SMALL).ron("4s", East);
    assert_eq!(example.clone().option("minimum", 16).changes(), [-16, 20, -4]);
    assert_eq!(example.option("minimum", 17).reason(), Some(Reason::BelowMinimum));
}

#[test]
fn a_big_hand_doubles_on_a_self_draw_even_after_a_kong() {
    assert_eq!(jingzhou(PUNGS).ron("4s", West).changes(), [-40, 120, -80]);
    let flower = jingzhou(SMALL).aside("7z").flag(Flag::AfterKong).tsumo("4s");
    assert_eq!(lines(&flower), "kong-flower 10, opened 1, dead-set-aside 1, hard 2, self-draw 2");
    assert_eq!(lines(&flower.clone().flag(Flag::LastTile)), lines(&flower));
}

#[test]
fn the_last_tile_is_worth_nothing() {
    assert_eq!(jingzhou(SMALL).flag(Flag::LastTile).tsumo("4s").changes(), [-16, 24, -8]);
    assert_eq!(jingzhou(SMALL).flag(Flag::LastTile).ron("4s", West).changes(), [-8, 16, -8]);
}

#[test]
fn the_loose_hands_are_gold_and_there_are_no_three_suns() {
    let all_258 = jingzhou("5588p 225588s (222p)").indicators("3z").option("honoursAutoGold", false).tsumo("5p");
    assert_eq!((all_258.changes(), all_258.win().limit), (vec![-500, 1000, -500], Some(Limit::Sunshine)));
    let honours = jingzhou("2223344566z (555z)").other(East, "", "7z").tsumo("2z");
    assert_eq!(honours.changes(), [-400, 900, -500]);
    assert_eq!(honours.option("honoursAutoGold", false).changes(), [-160, 240, -80]);
}

#[test]
fn easts_chows_come_from_west() {
    let flush = jingzhou("2399s (111s@south) (555s@south) (678s)").seat(East).tsumo("4s");
    assert_eq!(flush.changes(), [160, 0, -160]);
}
