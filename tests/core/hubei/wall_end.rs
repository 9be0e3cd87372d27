//! The end of the wall: Wuhan's final round, and Jingzhou's last turn.

use mahjong_rules::Seat::{East, South, West};
use mahjong_rules::{ActionType, Ending, Moment, Offer, legal_actions};

use super::table::{CALLER, OPENING};
use crate::support::{Played, stacked};
use crate::support::{rules, spell, tiles};

/// South opens and waits, and nothing happens until the first of the `last` draws has been made.
fn ending_with(preset: &'static str, last: &str, replacements: &str) -> Played {
    holding(CALLER, preset, last, replacements)
}

fn holding(south: &str, preset: &'static str, last: &str, replacements: &str) -> Played {
    let game = rules(preset, &[]).game();
    let draws = game.full_set().len() - 13 * usize::from(game.players) - 1 - 10;
    let mut filler = game.full_set();
    filler.retain(|tile| !["2p", "7z"].contains(&tile.name()));
    for used in tiles(&[south, "1p 7s 45s", last, replacements].join(" ")) {
        filler.iter().position(|tile| *tile == used).map(|at| filler.remove(at));
    }
    let last = tiles(last);
    let wall = [&tiles("7s"), &filler[..draws - 1 - last.len()], &last].concat();
    let deal = stacked(preset)
        .option("minimum", 0)
        .indicators("1p")
        .hand(South, south)
        .hand(West, "45s")
        .replacements(replacements);
    let table = deal.with(|setup| setup.deal.draws = wall).start().play(OPENING);
    table.idle_until(|table| (table.view(South).moment.wall_left as usize) < last.len())
}

#[test]
fn the_draws_to_come_leave_out_the_indicator_and_ten_tiles() {
    let wall_left = |preset| stacked(preset).start().view(South).moment.wall_left;
    assert_eq!((wall_left("wuhan"), wall_left("jingzhou")), (72, 45));
}

#[test]
fn in_the_final_round_only_a_player_who_can_win_is_asked() {
    let table = ending_with("wuhan", "6z 5z5z5z 4s", "").play("south discard");
    let table = table.idle_until(|table| table.view(South).moment.wall_left == 0);
    assert_eq!(table.legal(South), ["win", "pass"]);
    assert_eq!(table.result().ending, Ending::Exhaustive);
    let won = table.play("south win");
    assert_eq!(spell(&won.result().wins[0].result.lines), "last-tile 10, opened 1, hard 2");
}

#[test]
fn a_final_round_with_no_winner_pays_nothing() {
    let table = ending_with("wuhan", "6z 5z5z5z 7z", "").play("south discard");
    assert_eq!((table.result().ending, table.changes()), (Ending::Exhaustive, vec![0; 4]));
}

#[test]
fn a_replacement_cannot_be_a_tile_of_the_final_round() {
    let in_time = ending_with("wuhan", "7z 6z 5z5z5z5z", "7z");
    let too_late = in_time.play("east set-aside 7z");
    assert_eq!(too_late.view(East).moment.wall_left, 4);
    assert!(too_late.can(East, "discard 7z") && !too_late.can(East, "set-aside 7z"));
    assert!(!ending_with("wuhan", "7s 5z5z5z5z", "").can(South, "added-kong 7s"));
}

#[test]
fn the_last_ordinary_discard_can_be_called_but_not_konged() {
    let example = super::wuhan("46555m 678p 2388s 1z");
    let offered = Some(Offer { tile: tiles("5m")[0], from: East, action: ActionType::Discard, role: None });
    let legal = |wall_left| -> Vec<String> {
        let moment = Moment { offered, wall_left, ..Moment::default() };
        legal_actions(&example.rules(), &example.position, &moment).unwrap().iter().map(ToString::to_string).collect()
    };
    assert_eq!(legal(5), ["chow 456m", "pung 555m", "kong 5555m", "pass"]);
    assert_eq!(legal(4), ["chow 456m", "pung 555m", "pass"]);
}

#[test]
fn in_jingzhou_the_last_draw_is_an_ordinary_turn() {
    let table = ending_with("jingzhou", "4s", "");
    assert!(table.can(South, "discard 4s"));
    assert_eq!(
        spell(&table.play("south win").result().wins[0].result.lines),
        "small-hand 1, opened 1, hard 2, self-draw 2"
    );
}

#[test]
fn in_jingzhou_a_discard_after_a_replacement_from_the_last_ten_ends_the_hand() {
    let table = ending_with("jingzhou", "7z", "6z");
    assert!(table.clone().play("south discard 3s").can(West, "chow 345s"));
    let table = table.play("south set-aside 7z, south discard 3s");
    assert_eq!(table.0.result().map(|result| result.ending), Some(Ending::Exhaustive));
}

#[test]
fn in_jingzhou_a_last_turn_that_empties_the_wall_draws_the_hand() {
    let mut table = holding("2222p 7799s 27777z", "jingzhou", "7s", "99s 6666z").play("south added-kong 7s");
    for _ in 0..4 {
        table = table.play("south set-aside 7z, south set-aside 2p");
    }
    let table = table.play("south concealed-kong 9999s, south concealed-kong 6666z");
    assert_eq!(table.result().ending, Ending::Exhaustive);
}
