//! A match as a score sheet, and as a series of tables.

use mahjong_rules::Seat::{East, North, South, West};
use mahjong_rules::{
    Amounts, By, Claim, Code, Count, Ending, Match, MatchSetup, Named, Preset, Record, Seat, Seats, Settlement, Won,
    suggest,
};

use crate::support::{hand, rules};

fn sheet(preset: &str) -> Match {
    Match::new(rules(preset, &[]), MatchSetup::default()).unwrap()
}

/// One han and 30 fu.
fn cheap(seat: Seat, from: Option<Seat>) -> Won {
    let claim = Claim { by: if from.is_some() { By::Ron } else { By::Tsumo }, from, ..Claim::default() };
    Won::Counted(Count { seat, claim, han: Some(1), fu: Some(30), ..Count::default() })
}

fn wins<const N: usize>(wins: [Won; N]) -> Record {
    Record::Wins { wins: wins.into(), riichi: Seats::NONE }
}

#[test]
fn players_keep_their_index_while_the_seats_turn() {
    let mut game = sheet("tenhou");
    game.record(&wins([cheap(South, Some(West))])).unwrap();
    game.record(&wins([cheap(South, Some(North))])).unwrap();
    assert_eq!(game.state().player_scores(), [24000, 26000, 25000, 25000]);
    assert_eq!([East, South, West, North].map(|seat| game.state().player(seat)), [2, 3, 0, 1]);
}

#[test]
fn deposits_stay_on_the_table_until_a_win_collects_them() {
    let mut game = sheet("tenhou");
    let settlement = Settlement { ending: Ending::Exhaustive, ready: East.into(), ..Settlement::default() };
    game.record(&Record::Settled { position: Box::default(), settlement, riichi: East.into() }).unwrap();
    assert_eq!((game.state().sticks, game.state().repeats, game.state().dealer), (1, 1, 0));
    let paid = game.record(&Record::Wins { wins: vec![cheap(West, Some(South))], riichi: North.into() }).unwrap();
    assert_eq!(paid.changes.as_slice(), [0, -1300, 3300, -1000]);
    assert_eq!((game.state().sticks, game.state().repeats), (0, 0));
}

#[test]
fn a_hand_is_scored_in_the_round_that_the_match_has_reached() {
    let mut game = sheet("tenhou");
    for _ in 0..4 {
        game.record(&wins([cheap(South, Some(West))])).unwrap();
    }
    let example = hand("tenhou", "23m456p789s11z (222z)").seat(West).ron("1m", East);
    let paid = game.record(&wins([Won::Hand(Box::new(example.position), example.claim)])).unwrap();
    assert_eq!((paid.before.round, paid.wins[0].han), (South, Some(1)));
}

#[test]
fn undo_restores_the_state_and_a_refused_record_changes_nothing() {
    let mut game = sheet("tenhou");
    let start = *game.state();
    let mut unbalanced = Amounts::zero(4);
    unbalanced[South] = 100;
    let refused = [
        (wins([]), Code::MissingField),
        (wins([cheap(South, None), cheap(West, None)]), Code::WinsConflict),
        (wins([cheap(South, Some(East)), cheap(West, Some(North))]), Code::WinsConflict),
        (wins([cheap(South, Some(East)), cheap(West, Some(East)), cheap(North, Some(East))]), Code::WinsConflict),
        (
            Record::Paid { ending: Ending::Win, winners: vec![South], ready: Seats::NONE, changes: unbalanced },
            Code::Unbalanced,
        ),
    ];
    for (record, code) in refused {
        assert_eq!(game.record(&record).unwrap_err().code(), code);
    }
    game.record(&wins([cheap(South, Some(East)), cheap(West, Some(East))])).unwrap();
    game.undo().unwrap();
    assert_eq!((*game.state(), game.undo().unwrap_err().code()), (start, Code::NothingToUndo));
}

#[test]
fn rules_with_one_winner_to_a_tile_refuse_two() {
    let record = wins([cheap(South, Some(East)), cheap(West, Some(East))]);
    assert_eq!(sheet("m-league").record(&record).unwrap_err().code(), Code::WinsConflict);
}

#[test]
fn bots_finish_a_match_under_every_preset_and_no_point_is_lost() {
    for &preset in Preset::ALL {
        let mut game = Match::new(preset.into(), MatchSetup { seed: 5, hands: Some(30), scores: None }).unwrap();
        let total =
            |game: &Match| game.state().player_scores().iter().sum::<i64>() + 1000 * i64::from(game.state().sticks);
        let at_start = total(&game);
        while !game.state().over {
            let mut table = game.table().unwrap();
            while let Some(first) = table.legal_actions().first() {
                let view = table.view(first.seat).unwrap();
                table.play(&suggest(game.rules(), &view.position, &view.moment).unwrap()).unwrap();
            }
            game.record(&table.result().unwrap().into()).unwrap();
            assert_eq!(total(&game), at_start, "{preset:?}");
        }
        assert!(game.standings().is_sorted_by_key(|standing| standing.rank));
        assert_eq!(game.table().unwrap_err().code(), Code::MatchOver);
    }
}
