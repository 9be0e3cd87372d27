//! A match as the score sheet of a real table: names, adjustments, corrections and an early end.

use mahjong_rules::Seat::{East, North, South, West};
use mahjong_rules::*;
use serde_json::{Value, json};

use crate::support::rules;

fn sheet(preset: &str) -> Match {
    Match::new(rules(preset, &[]), MatchSetup::default()).unwrap()
}

fn won(count: Count) -> Record {
    Record::Wins { wins: vec![Won::Counted(count)], riichi: Seats::NONE }
}

fn ron(seat: Seat, from: Seat, han: u32) -> Record {
    let claim = Claim { from: Some(from), ..Claim::default() };
    won(Count { seat, claim, han: Some(han), fu: Some(30), ..Count::default() })
}

fn played(preset: &str, records: &[Record]) -> Match {
    let mut game = sheet(preset);
    for record in records {
        game.record(record).unwrap();
    }
    game
}

#[test]
fn a_match_is_taken_up_in_the_middle() {
    let mut opening = Opening::named(["Aiko", "Ben", "Chen", "Dara"]);
    (opening.round, opening.dealer, opening.repeats, opening.sticks) = (South, 3, 2, 1);
    let mut scores = Amounts::each(4, 25000);
    scores[East] = 24000;
    let setup = MatchSetup { scores: Some(scores), ..MatchSetup::default() };
    let mut game = Match::open(Preset::Tenhou.into(), setup, opening).unwrap();
    game.record(&ron(South, West, 5)).unwrap();
    assert_eq!(game.state().player_scores(), [33600, 16400, 25000, 25000]);
    assert!(game.state().over);
}

#[test]
fn an_opening_that_cannot_be_is_refused() {
    let fault = |preset: &str, change: fn(&mut Opening)| {
        let mut opening = Opening::default();
        change(&mut opening);
        Match::open(rules(preset, &[]), MatchSetup::default(), opening).unwrap_err().field().to_owned()
    };
    assert_eq!(fault("tenhou", |opening| opening.names = vec!["Aiko".into(); 3]), "names.3");
    assert_eq!(fault("tenhou", |opening| opening.names = vec!["あ".repeat(61); 4]), "names");
    assert_eq!(fault("tenhou-3p", |opening| opening.round = North), "round");
    assert_eq!(fault("tenhou-3p", |opening| opening.dealer = 3), "dealer");
    assert_eq!(fault("xiamen", |opening| opening.sticks = 1), "sticks");
}

#[test]
fn the_ledger_goes_by_player() {
    let mut game = played("ema", &[ron(South, West, 1), ron(South, East, 2)]);
    let false_win = Settlement { ending: Ending::FalseWin, ..Settlement::default() };
    let position = Box::new(Position { seat: South, ..Position::default() });
    game.record(&Record::Settled { position, settlement: false_win, riichi: Seats::NONE }).unwrap();
    let ledger = game.ledger();
    assert_eq!((&ledger[1].winners, ledger[1].loser), (&vec![2], Some(1)));
    assert_eq!(ledger[1].changes, [0, -2000, 2000, 0]);
    assert_eq!((ledger[2].loser, &ledger[2].penalties), (Some(3), &vec![0, 0, 0, 20000]));
    assert_eq!(ledger[2].scores, game.state().player_scores());
}

#[test]
fn an_adjustment_moves_points_and_nothing_else() {
    let mut game = played("tenhou", &[ron(South, West, 1)]);
    let before = *game.state();
    game.adjust(&[-500, 0, 0, 0], "Dropped a tile").unwrap();
    assert_eq!(game.state().player_scores(), [24500, 26000, 24000, 25000]);
    assert_eq!(MatchState { scores: before.scores, ..*game.state() }, before);
    assert_eq!(game.adjust(&[0, 0, 0], "").unwrap_err().code(), Code::MissingField);
    assert_eq!(game.adjust(&[i64::MAX, 0, 0, 0], "").unwrap_err().code(), Code::Overflow);
    game.undo().unwrap();
    assert_eq!((game.ledger().len(), game.state().player_scores()), (0, vec![25000; 4]));
}

#[test]
fn an_early_end_can_be_taken_back() {
    let mut game = played("tenhou", &[ron(South, West, 1)]);
    game.end().unwrap();
    assert_eq!(game.record(&ron(South, West, 1)).unwrap_err().code(), Code::MatchOver);
    game.adjust(&[0, 0, 100, 0], "").unwrap();
    game.remove(1).unwrap();
    assert_eq!((game.state().over, game.ledger().len()), (false, 2));
}

#[test]
fn later_hands_stay_with_their_players_when_a_correction_turns_the_seats() {
    let tenhou = rules("tenhou", &[]);
    let nagashi = |seat: Seat| Record::nagashi(&tenhou, seat.into(), Seats::NONE, seat.into()).unwrap();
    let mut game = played("tenhou", &[ron(East, West, 1), nagashi(South), ron(West, North, 3)]);
    game.correct(0, LedgerEntry::Hand(ron(South, West, 1))).unwrap();
    let right = played("tenhou", &[ron(South, West, 1), nagashi(East), ron(South, West, 3)]);
    assert_eq!(game.ledger(), right.ledger());
    assert_eq!(game.ledger()[1].changes, [-4000, 11000, -4000, -4000]);
}

#[test]
fn each_seats_fan_follows_its_player() {
    let win = |seat, fan: [u32; 4]| {
        let claim = Claim { by: By::Tsumo, ..Claim::default() };
        won(Count { seat, claim, fan: PerSeat(fan.map(Some)), ..Count::default() })
    };
    let mut game = played("wuhan", &[win(East, [2, 3, 4, 1])]);
    game.insert(0, LedgerEntry::Hand(win(South, [2; 4]))).unwrap();
    assert_eq!(game.ledger(), played("wuhan", &[win(South, [2; 4]), win(North, [3, 4, 1, 2])]).ledger());
}

#[test]
fn hands_that_were_played_outlast_a_correction_that_would_have_ended_the_match() {
    let mut game = played("tenhou", &[ron(South, West, 1), ron(South, East, 8)]);
    game.correct(0, LedgerEntry::Hand(ron(South, West, 13))).unwrap();
    assert_eq!((game.history().len(), game.state().over), (2, false));
    assert_eq!(game.ledger()[0].scores[2], -7000);
}

#[test]
fn a_correction_that_spoils_a_later_hand_names_it_and_changes_nothing() {
    // Its only yaku is the seat wind.
    let position = Position::parse(South, "23m456p789s99s (222z)").unwrap();
    let wins = vec![Won::Hand(Box::new(position), Claim::ron("1m".parse().unwrap(), West))];
    let mut game = played("tenhou", &[ron(East, West, 1), Record::Wins { wins, riichi: Seats::NONE }]);
    let before = game.ledger();
    let error = game.correct(0, LedgerEntry::Hand(ron(South, West, 1))).unwrap_err();
    assert_eq!((error.code(), error.field()), (Code::NoSuchWin, "ledger.1.wins"));
    assert_eq!(game.remove(2).unwrap_err().field(), "at");
    assert_eq!(game.ledger(), before);
}

#[test]
fn a_sheet_is_told_what_the_rules_allow() {
    let [tenhou, ema, xiamen, wuhan, tsukasadori] =
        ["tenhou", "ema", "xiamen", "wuhan", "tsukasadori"].map(|preset| sheet(preset).recordable());
    let has = |ending| [tenhou, ema, xiamen, wuhan, tsukasadori].map(|allowed| allowed.endings.has(ending));
    assert_eq!(has(Ending::Abortive), [true, false, false, false, false]);
    assert_eq!(has(Ending::Nagashi), [true, false, false, false, true]);
    assert_eq!([tenhou, ema, xiamen].map(|allowed| allowed.most_winners), [2, 3, 1]);
    assert_eq!([tenhou, xiamen, tsukasadori].map(|allowed| allowed.ready), [true, false, true]);
    assert_eq!([tenhou, tsukasadori].map(|allowed| allowed.ready_at_nagashi), [true, false]);
    assert_eq!([tenhou, xiamen, wuhan].map(|allowed| allowed.false_win_needs_hand), [false, true, true]);
    assert_eq!([tenhou, xiamen, wuhan, tsukasadori].map(|allowed| allowed.rounds), [true, false, true, false]);
}

#[test]
fn saves_of_version_3_open_and_are_written_again_alike() {
    for line in include_str!("../fixtures/matches-3.jsonl").lines() {
        let row: Value = serde_json::from_str(line).unwrap();
        let opened = Match::from_json(&row["save"].to_string()).unwrap();
        let scores: Vec<_> = opened.ledger().into_iter().map(|line| line.scores).collect();
        assert_eq!((json!(scores), json!(opened.opening().names)), (row["scores"].clone(), row["names"].clone()));
        assert_eq!(json!(opened), row["save"]);
    }
}
