//! Tables and matches.

use mahjong_rules::Seat::{East, North, South, West};
use mahjong_rules::{Amounts, Ending, Record, Seats};

use crate::support::{Stacked, begun, record, stacked};

/// East is about to throw `1m`. South and west win on it, and north's hand would be too small.
fn three_waiting() -> Stacked {
    stacked("mcr")
        .hand(East, "147m258p369s1234z")
        .hand(South, "23m456p789s11177z")
        .hand(West, "23456789m55p666z")
        .hand(North, "23m678p345s888s44z")
        .draws("9p1m")
}

#[test]
fn a_win_is_offered_only_at_the_minimum_and_goes_to_the_first_in_turn() {
    let table = three_waiting().start().play("east discard 1m");
    assert_eq!([South, West, North].map(|seat| table.can(seat, "win")), [true, true, false]);
    let result = table.play("west win, south win").result();
    assert_eq!(result.wins.iter().map(|win| win.position.seat).collect::<Vec<_>>(), [South]);
}

#[test]
fn passing_a_win_bars_nothing() {
    let table = three_waiting().start().play("east discard 1m").passes().play("south discard 1m");
    assert!(table.can(West, "win"));
}

#[test]
fn the_deal_passes_after_every_hand_but_a_false_win_and_a_match_is_sixteen() {
    let mut game = begun("mcr", &[]);
    assert_eq!(record(&mut game, Ending::Win, &[East]), (1, 0));
    assert_eq!(record(&mut game, Ending::FalseWin, &[]), (1, 0));
    for _ in 1..16 {
        assert!(!game.state().over);
        record(&mut game, Ending::Exhaustive, &[]);
    }
    assert!(game.state().over);
}

#[test]
fn players_who_tie_share_their_table_points() {
    let mut game = begun("mcr", &[]);
    let mut changes = Amounts::zero(4);
    [(East, 18), (West, 8), (North, 8)].into_iter().for_each(|(payer, amount)| changes.pay(payer, South, amount));
    game.record(&Record::Paid { ending: Ending::Win, winners: vec![South], ready: Seats::NONE, changes }).unwrap();
    let places: Vec<_> = game.standings().iter().map(|each| (each.player, each.rank, each.result)).collect();
    assert_eq!(places, [(1, 1, 4.0), (2, 2, 1.5), (3, 2, 1.5), (0, 4, 0.0)]);
}
