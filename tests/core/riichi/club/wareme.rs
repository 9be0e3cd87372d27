//! The seat that pays double and is paid double.

use mahjong_rules::FlagId::Wareme;
use mahjong_rules::Seat::*;
use mahjong_rules::{Code, Ending, LedgerEntry, Match, Record, RecordExtras, Seat, Seats, Won, arithmetic};

use super::{counted, three_han};
use crate::riichi::matches::sheet;
use crate::riichi::*;
use crate::support::{Played, stacked};

fn broken_at(seat: Seat, example: Example) -> Example {
    example.option("wareme", true).other_flag(seat, Wareme)
}

fn sums(example: &Example) -> Vec<String> {
    let win = example.win();
    win.payments.iter().map(|payment| arithmetic(&example.rules(), &win.lines, payment)).collect()
}

fn game() -> Match {
    sheet("tenhou", &[("wareme", true.into())]).0
}

fn flagged(table: &Played, viewer: Seat) -> Vec<Seat> {
    let players = table.view(viewer).position.players;
    Seat::all(4).filter(|seat| players[*seat].flags.ids().has(Wareme)).collect()
}

#[test]
fn a_payment_is_doubled_after_rounding_and_before_repeats() {
    let hand = tsumo(PINFU, "9s").repeats(1);
    assert_eq!(broken_at(West, hand.clone()).changes(), [-800, 2200, -900, -500]);
    let own = broken_at(South, hand.with(|position, _| position.sticks = 1));
    assert_eq!((own.changes(), points(&own)), (vec![-1500, 4300, -900, -900], 3000));
    assert_eq!(sums(&own)[0], "(20 × 2^(2 + 2) × 2 = 640 → 700) × 2 + 100 = 1500");
}

#[test]
fn a_liable_player_doubles_what_they_take_over() {
    let dragons = tenhou("23m 99p (555z) (666z) (777z@north)");
    let dealt_in = broken_at(North, dragons.clone().ron("1m", East));
    assert_eq!(dealt_in.changes(), [-16000, 48000, 0, -32000]);
    assert_eq!(sums(&dealt_in)[1], "16000 × 2 = 32000");
    let drawn = broken_at(North, dragons.clone().tsumo("1m"));
    assert_eq!(sums(&drawn), ["((8000 × 1 = 8000) + 24000) × 2 = 64000"]);
    assert_eq!(broken_at(East, dragons.tsumo("1m")).changes(), [0, 32000, 0, -32000]);
}

#[test]
fn chips_and_other_endings_are_not_doubled() {
    let with_red = broken_at(South, ron("234m 067p 23478s 99p", "9s").option("chips", "all-reds"));
    assert_eq!(with_red.win().chips, Some(1));
    let south = broken_at(South, tenhou(""));
    assert_eq!(settled(&south, Ending::Exhaustive, &[South]).unwrap()[1], 3000);
    assert_eq!(settled(&south, Ending::Nagashi, &[]).unwrap()[1], 8000);
    assert_eq!(settled(&south, Ending::FalseWin, &[]).unwrap()[1], -8000);
}

#[test]
fn only_one_seat_is_wareme() {
    let twice = broken_at(West, ron(PINFU, "9s").flag(Wareme));
    assert_eq!(twice.fault(), (Code::FlagOnTwoSeats, "others.west.flags".into()));
}

#[test]
fn a_table_throws_the_dice_and_deals_the_same_wall() {
    let mut times = [0; 4];
    for seed in 0..360 {
        let deal = stacked("tenhou").with(|setup| setup.seed = seed);
        let (plain, table) = (deal.start(), deal.option("wareme", true).start());
        let [seat] = flagged(&table, East)[..] else { panic!("not one seat") };
        assert_eq!(flagged(&table, North), [seat]);
        assert_eq!(table.0.events(East), plain.0.events(East));
        times[seat as usize] += 1;
    }
    // Two dice count to each seat 8, 9, 10 and 9 times in 36.
    assert!(times.iter().all(|times| (60..125).contains(times)), "{times:?}");
}

#[test]
fn a_table_doubles_the_win() {
    let deal = crate::riichi::table::ready().option("wareme", true).draws("9s");
    for seed in 0..8 {
        let table = deal.clone().with(|setup| setup.seed = seed).start();
        let is_doubled = matches!(flagged(&table, West)[..], [East | South]);
        assert_eq!(table.play("east discard, south win").changes()[1], if is_doubled { 2000 } else { 1000 });
    }
}

#[test]
fn a_score_sheet_doubles_counted_wins_and_tiles_alike() {
    let (mut game, west) = (game(), RecordExtras::default().with_wareme(West));
    let changes = game.record_with(&counted(three_han(East, None)), west).unwrap().changes;
    assert_eq!(changes.as_slice(), [8000, -2000, -4000, -2000]);
    let Example { position, claim, .. } = ron(PINFU, "9s");
    let tiles = Record::Wins { wins: vec![Won::Hand(Box::new(position), claim)], riichi: Seats::NONE };
    assert_eq!(game.record_with(&tiles, west).unwrap().changes.as_slice(), [0, 2300, -2300, 0]);
    assert_eq!(Match::from_json(&game.to_json().unwrap()).unwrap().state(), game.state());

    let refused = sheet("tenhou", &[]).0.record_with(&tiles, west).unwrap_err();
    assert_eq!((refused.code(), refused.field()), (Code::FieldNotRead, "wareme"));
}

#[test]
fn a_correction_that_turns_the_seats_leaves_wareme_with_its_player() {
    let mut game = game();
    game.record(&counted(three_han(East, Some(South)))).unwrap();
    game.record_with(&counted(three_han(West, Some(North))), RecordExtras::default().with_wareme(North)).unwrap();
    game.correct(0, LedgerEntry::Hand(counted(three_han(South, Some(East))))).unwrap();
    assert_eq!(game.ledger()[1].changes, [0, 0, 7800, -7800]);
    assert_eq!(game.ledger()[1].wareme, Some(3));
}
