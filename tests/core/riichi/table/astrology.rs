//! The astrology game and its pool of face-up tiles.

use mahjong_rules::{ActionType, Flag};

use super::*;

fn astrology() -> Stacked {
    stacked("mahjong-soul-astrology").hand(South, PINFU).indicators("55z").ura("5z")
}

#[test]
fn every_draw_but_the_dealers_first_is_picked_from_three() {
    let table = astrology().draws("123456m").start().play("east discard 1m").passes();
    assert_eq!(table.legal(South), ["pick 2m", "pick 3m", "pick 4m"]);
    assert_eq!(table.view(West).position.pool, tiles("234m"));
    let table = table.play("south pick 3m, south discard").passes();
    assert_eq!(table.legal(West), ["pick 2m", "pick 4m", "pick 5m"]);
}

#[test]
fn equal_tiles_are_one_pick() {
    assert_eq!(astrology().draws("1222z").start().play("east discard").passes().legal(South), ["pick 2z"]);
}

#[test]
fn leaving_a_winning_tile_in_the_pool_is_not_furiten_even_in_riichi() {
    let table = astrology().draws("1z 9s 23z 4z").start().play("east discard, south pick 2z, south riichi 2z").passes();
    assert!(!table.view(South).position.has(Flag::Furiten));
    assert_eq!(won(&table.play("west pick 9s, west discard, south win")), "double-riichi 2, ippatsu 1, pinfu 1");
}

#[test]
fn a_pung_leaves_the_pool_alone() {
    let table =
        astrology().hand(North, "22z").draws("1234z").start().play("east discard, south pick 2z, south discard");
    assert_eq!(table.play("north pung 222z").passes().view(North).position.pool, tiles("34z"));
}

#[test]
fn a_replacement_joins_the_pool_and_any_pick_is_then_rinshan() {
    let deal = astrology().hand(East, "1111z 345m 678p 78s 1p").draws("1p 9s 2z").replacements("3z");
    let table = deal.start().play("east concealed-kong 1111z");
    assert_eq!(table.legal(East), ["pick 9s", "pick 2z", "pick 3z"]);
    assert_eq!(won(&table.play("east pick 9s, east win")), "rinshan-kaihou 1, menzen-tsumo 1, jikaze 1, bakaze 1");
}

#[test]
fn a_hand_has_seventy_draws_of_which_the_last_are_from_two_tiles_and_then_one() {
    let (mut table, mut pools) = (astrology().start(), Vec::new());
    while table.0.result().is_none() {
        let picks = |table: &Played| table.0.legal_actions()[0].kind == ActionType::Pick;
        table = table.idle_until(picks);
        if let Some(&pick) = table.0.legal_actions().first() {
            let view = table.view(pick.seat);
            pools.push((view.moment.wall_left, view.position.pool.len()));
            table.0.play(&pick).unwrap();
        }
    }
    assert_eq!((pools.len(), &pools[66..]), (69, [(3, 3), (2, 2), (1, 1)].as_slice()));
}
