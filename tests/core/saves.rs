//! Saves open on either side of the boundary. The package's tests open `rust-saves-2.jsonl`.

use mahjong_rules::*;
use serde_json::{Value, json};

fn rows(fixture: &str) -> Vec<Value> {
    let text = std::fs::read_to_string(format!("tests/fixtures/{fixture}.jsonl")).unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn is_table(row: &Value) -> bool {
    row["save"]["format"] == "mahjong-rules/table"
}

#[test]
fn tables_that_javascript_saved_open_and_save_again() {
    for row in ["tables-1", "corrected-1", "saves-2"].into_iter().flat_map(rows).filter(is_table) {
        let opened = Table::from_json(&row["save"].to_string()).unwrap();
        for table in [Table::from_json(&opened.to_json().unwrap()).unwrap(), opened] {
            let played: Vec<String> = table.played().iter().map(|action| format!("{action:#}")).collect();
            assert_eq!(json!(played), row["save"]["actions"]);
            assert_eq!(json!(table.result().map(|result| result.changes)), row["changes"]);
            if let Some(hand) = row["hand"].as_str() {
                let Position { concealed, players, .. } = table.view(Seat::East).unwrap().position;
                assert_eq!(Hand { concealed, melds: players[Seat::East].melds.clone() }.to_string(), hand);
            }
        }
    }
}

#[test]
fn matches_that_javascript_saved_open_and_save_again() {
    for row in ["matches-1", "corrected-1", "saves-2"].into_iter().flat_map(rows).filter(|row| !is_table(row)) {
        let opened: Match = serde_json::from_value(row["save"].clone()).unwrap();
        let mut again = Match::from_json(&opened.to_json().unwrap()).unwrap();
        assert_eq!((again.history(), again.standings()), (opened.history(), opened.standings()));
        assert_eq!(again.history().len(), row["save"]["records"].as_array().unwrap().len());
        if let Some(scores) = row["state"].get("scores") {
            let with_penalties = std::iter::zip(again.state().player_scores(), again.penalties());
            assert_eq!(&json!(with_penalties.map(|(score, penalty)| score - penalty).collect::<Vec<_>>()), scores);
        }
        if let Some(actions) = row["save"]["table"]["actions"].as_array() {
            assert_eq!(again.table_in_play().unwrap().played().len(), actions.len());
        }
    }
}

fn play_on(table: &mut Table, actions: usize) {
    for _ in 0..actions {
        let Some(&action) = table.legal_actions().last() else { return };
        table.play(&action).unwrap();
    }
}

/// A match with every kind of record, and a hand in play.
fn varied_match() -> Match {
    let rules: Rules = "tenhou heavenlyHand:1.5 redFives:0".parse().unwrap();
    let mut game = Match::new(rules, MatchSetup { seed: 11, ..MatchSetup::default() }).unwrap();
    play_on(game.table_in_play().unwrap(), 1000);
    let position = Position::builder("23m456p789s11z (777z@west)").indicators("1z").build().unwrap();
    let count = Count { seat: Seat::West, han: Some(2), fu: Some(40), ..Count::default() };
    let draw = Settlement { ending: Ending::Exhaustive, ready: Seat::East.into(), ..Settlement::default() };
    let records = [
        Record::from(game.table_in_play().unwrap().result().unwrap()),
        Record::Wins {
            wins: vec![Won::Hand(Box::new(position), Claim::tsumo("1m".parse().unwrap()))],
            riichi: Seats::NONE,
        },
        Record::Wins { wins: vec![Won::Counted(count)], riichi: Seat::West.into() },
        Record::Aborted { riichi: Seat::North.into() },
        Record::Settled { position: Box::default(), settlement: draw, riichi: Seats::NONE },
        Record::nagashi(&rules, Seat::South.into(), Seats::NONE, Seats::NONE).unwrap(),
    ];
    for record in &records {
        game.record(record).unwrap();
    }
    play_on(game.table_in_play().unwrap(), 12);
    game
}

#[test]
fn saves_are_written_as_in_the_fixture_that_javascript_opens() {
    let deal = Deal { draws: notation::tiles("5z1m").unwrap(), ..Deal::default() };
    let mut table =
        Table::new(Preset::Xiamen.into(), &Setup { seed: 4, repeats: 1, deal, ..Setup::default() }).unwrap();
    play_on(&mut table, 15);
    let game = varied_match();
    let written = [
        json!({ "save": table, "actions": table.legal_actions() }),
        json!({ "save": game, "scores": game.state().player_scores() }),
    ];
    assert_eq!(written[..], rows("rust-saves-2"));
}

#[test]
fn a_damaged_or_later_save_is_refused() {
    let save = Table::new(Preset::Tenhou.into(), &Setup::default()).unwrap().to_json().unwrap();
    let code = |text: &str| Table::from_json(text).unwrap_err().code();
    assert_eq!(code(&save.replace("\"version\":2", "\"version\":3")), Code::NewerSave);
    for damaged in [&save.replace("tenhou", "wrc"), &save[1..], "[]", &varied_match().to_json().unwrap()] {
        assert_eq!(code(damaged), Code::DamagedSave);
    }
}

#[test]
fn what_javascript_could_not_open_is_not_saved() {
    let table = Table::new(Preset::Tenhou.into(), &Setup { seed: u64::MAX, ..Setup::default() }).unwrap();
    assert_eq!(table.to_json().unwrap_err().field(), "seed");

    let mut game = Match::new(Preset::Xiamen.into(), MatchSetup::default()).unwrap();
    let (winners, changes) = (vec![Seat::West], Amounts::zero(4));
    game.record(&Record::Paid { ending: Ending::Exhaustive, winners, ready: Seats::NONE, changes }).unwrap();
    assert_eq!(game.to_json().unwrap_err().code(), Code::FieldConflict);
}
