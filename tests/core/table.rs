//! The table engine, in what it does for every game.

use mahjong_rules::Seat::{East, North, South, West};
use mahjong_rules::{Action, ActionType, Code, EventType, Happening, Seat, Setup, Table, notation};

use crate::support::{Played, rules, stacked, tiles};

/// South can chow east's 3m, west can pung it, and north can win on it.
fn contested() -> Played {
    let deal = stacked("tenhou").hand(South, "12m147p147s12346z").hand(West, "33m258p258s12346z");
    deal.hand(North, "45m33666p444678s").draws("3m").start().play("east discard 3m")
}

fn answer(mut table: Played, answers: [(Seat, &str); 3]) -> Played {
    for (seat, wanted) in answers {
        let action = table.view(seat).actions.into_iter().find(|action| action.to_string() == wanted);
        table.0.play(&action.unwrap()).unwrap();
    }
    table
}

#[test]
fn a_win_beats_a_pung_and_a_pung_a_chow_in_whatever_order_they_answer() {
    let won = answer(contested(), [(West, "pung 333m"), (South, "chow 123m"), (North, "win")]);
    assert_eq!(won.result().wins[0].position.seat, North);
    let punged = answer(contested(), [(South, "chow 123m"), (North, "pass"), (West, "pung 333m")]);
    assert_eq!(punged.view(West).position.me().melds[0].to_string(), "(333m@east)");
    assert!(punged.view(South).position.me().melds.is_empty());
}

#[test]
fn a_claim_that_loses_and_a_pass_are_seen_by_nobody_else() {
    let table = answer(contested(), [(South, "chow 123m"), (North, "pass"), (West, "pung 333m")]);
    let seen: Vec<Happening> = table.0.events(East).unwrap().iter().rev().take(2).map(|event| event.what).collect();
    assert_eq!(seen, [Happening::Action(ActionType::Pung), Happening::Action(ActionType::Discard)]);
}

#[test]
fn another_seats_draw_shows_only_that_a_tile_was_drawn() {
    let table = stacked("tenhou").draws("9s").start();
    let draw = |seat| *table.0.events(seat).unwrap().last().unwrap();
    assert_eq!((draw(East).what, &draw(East).tiles[..]), (Happening::Table(EventType::Draw), &tiles("9s")[..]));
    assert_eq!((draw(South).tiles.len(), draw(South).hidden, table.view(South).moment.drawn), (0, 1, None));
}

#[test]
fn an_illegal_action_says_why() {
    let mut table = contested();
    let mut refusal = |seat, kind, text| table.0.play(&Action::new(seat, kind, &tiles(text))).unwrap_err().message();
    assert_eq!(
        refusal(South, ActionType::Pung, "333m"),
        "south cannot play pung 333m now; the legal actions are chow 123m, pass."
    );
    assert_eq!(refusal(East, ActionType::Pass, ""), "seat: east has nothing to decide now.");
    let mut over = contested().play("north win").passes();
    assert_eq!(over.0.play(&Action::new(North, ActionType::Win, &[])).unwrap_err().code(), Code::HandOver);
}

#[test]
fn a_claim_too_large_to_hold_is_refused_itself_so_that_the_others_can_still_answer() {
    let deal = stacked("xiamen").hand(North, "45m 111999p 111999s 22s").hand(West, "33m 258p 358s 11223344z");
    let deal = deal.hand(East, "147m 347p 347s 5566777z").hand(South, "789m 2468p 4668s 12346z").draws("3m");
    let mut table = deal.indicators("9m").with(|setup| setup.repeats = 60).start().play("east discard 3m");
    assert!(table.can(West, "pung 333m"));
    let before = table.view(North);
    assert_eq!(table.0.play(&Action::new(North, ActionType::Win, &[])).unwrap_err().code(), Code::Overflow);
    assert_eq!((table.view(North), table.0.result()), (before, None));
    assert_eq!(table.play("west pung 333m").passes().view(West).turn, West);
}

#[test]
fn a_deal_that_the_set_cannot_supply_is_refused() {
    let refusal = |preset, change: fn(&mut Setup)| {
        let mut setup = Setup::default();
        change(&mut setup);
        let error = Table::new(rules(preset, &[]), &setup).unwrap_err();
        (error.code(), error.field().to_owned())
    };
    assert_eq!(
        refusal("tenhou", |setup| setup.deal.draws = tiles("11111z")),
        (Code::TooManyCopies, "deal.draws".into())
    );
    assert_eq!(refusal("tenhou-3p", |setup| setup.deal.draws = tiles("2m")), (Code::TileNotInSet, "deal.draws".into()));
    assert_eq!(
        refusal("jingzhou", |setup| setup.deal.hands[North] = tiles("2z")),
        (Code::NoSuchSeat, "deal.hands.north".into())
    );
}

/// Users keep seeds, so these walls must never change.
#[test]
fn a_seed_gives_the_same_wall_in_every_release() {
    for line in include_str!("../fixtures/walls-1.txt").lines() {
        let (preset, pinned) = line.split_once(' ').unwrap();
        let table = stacked(preset).with(|setup| setup.seed = (1 << 53) - 1).start().idle_until(|_| false);
        let mut wall = Vec::new();
        for seat in Seat::all(table.0.rules().game().players) {
            let leaves_wall = |kind| {
                matches!(kind, EventType::Deal | EventType::Draw | EventType::Replacement | EventType::Indicator)
            };
            let events = table.0.events(seat).unwrap();
            let events =
                events.iter().filter(|event| matches!(event.what, Happening::Table(kind) if leaves_wall(kind)));
            wall.push(events.map(|event| notation::sorted(&event.tiles)).collect::<String>());
        }
        assert_eq!(wall.join(" "), pinned, "{preset}");
    }
}
