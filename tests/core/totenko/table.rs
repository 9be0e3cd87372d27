//! Stacked deals, and who deals next.

use mahjong_rules::Seat::{East, South, West};
use mahjong_rules::{
    Amounts, Ending, EventType, Flag, Happening, LineId, Match, MatchSetup, Record, Seat, Seats, notation,
};

use super::NATURAL;
use crate::support::{Played, rules, spell, stacked};

/// Two hands that are far from ready and call little.
const IDLE: [&str; 2] = ["159m 2468p 568s 234z", "199m 1379p 257s 134z"];

/// South holds `south`, and west is idle.
fn table(preset: &'static str, east: &str, south: &str, draws: &str, indicators: &str) -> Played {
    let deal = stacked(preset).hand(East, east).hand(South, south).hand(West, IDLE[1]);
    deal.draws(draws).replacements("3z 3z").indicators(indicators).ura("1z 1z").start()
}

fn wall_left(table: &Played) -> u32 {
    table.view(East).moment.wall_left
}

fn has_line(table: &Played, id: LineId) -> bool {
    table.result().wins[0].result.lines.iter().any(|line| line.id == id)
}

#[test]
fn the_wall_has_67_tiles_in_tsukasadori_and_51_in_totenko() {
    let deals = [stacked("tsukasadori"), stacked("totenko"), stacked("totenko").option("tiles", 112)];
    assert_eq!(deals.map(|deal| wall_left(&deal.start()) + 1), [67, 51, 51]);
}

#[test]
fn a_gari_is_replaced_from_the_live_wall_only_in_tsukasadori() {
    let after = |preset| {
        let table = table(preset, NATURAL, "", "4z 2z", "8p");
        let replaced = table.clone().play("east set-aside 4z");
        (replaced.view(East).moment.drawn.unwrap().name(), wall_left(&table) - wall_left(&replaced))
    };
    assert_eq!(["tsukasadori", "totenko"].map(after), [("2z", 1), ("3z", 0)]);
}

#[test]
fn setting_aside_keeps_the_first_turn_and_ippatsu_and_is_no_kong() {
    let first = table("tsukasadori", NATURAL, IDLE[0], "4z 4s", "8p 8p").play("east set-aside 4z, east win");
    assert!(has_line(&first, LineId::Tenhou) && !has_line(&first, LineId::RinshanKaihou));
    let later = table("tsukasadori", NATURAL, IDLE[0], "2z 8p 4s", "8p 8p");
    let later = later.play("east riichi 2z, south set-aside 4z, south discard, east win");
    assert!(has_line(&later, LineId::Ippatsu) && has_line(&later, LineId::DoubleRiichi));
}

#[test]
fn a_call_ends_ippatsu_and_the_first_turn() {
    let table = table("tsukasadori", NATURAL, "159m 2468p 458s 224z", "2z", "8p 8p");
    let table = table.play("east riichi 2z, south pung 222z");
    assert!(table.legal(South).iter().all(|action| action.starts_with("discard")));
    assert!(!has_line(&table.play("south discard 4s, east win"), LineId::Ippatsu));

    let called = self::table("tsukasadori", IDLE[0], NATURAL, "9m 2p 4s", "8p 8p");
    let called = called.play("east discard 9m, west pung 999m, west discard 1z, east discard").passes();
    assert!(!has_line(&called.play("south win"), LineId::Chiihou));
}

#[test]
fn each_kong_and_extension_turns_an_indicator_and_takes_a_stack() {
    let table =
        table("tsukasadori", "2222p 123456s 17z 8p", IDLE[0].replace("2468p", "3468p").as_str(), "7z", "8p 9p 5p");
    let extended = table.clone().play("east concealed-kong 2222p, east extend-kong 7z").passes();
    let view = extended.view(East);
    assert_eq!(view.position.indicators, notation::tiles("8p 9p 5p").unwrap());
    assert_eq!((view.position.me().melds[0].tiles.len(), wall_left(&table) - wall_left(&extended)), (5, 4));
    assert!(view.position.has(Flag::AfterKong));
}

#[test]
fn an_extension_of_a_concealed_kong_can_be_robbed_as_the_kongs_tile() {
    let extend =
        |south| table("tsukasadori", "77p 1456888s 1277z", south, "7z", "8p 2p 2p").play("east concealed-kong 77p77z");
    let robbed = extend("12389p 2346799s 6z").play("east extend-kong 7z, south win");
    let win = &robbed.result().wins[0];
    assert_eq!((win.claim.win_as.unwrap().to_string(), win.position.indicators.len()), ("7p".into(), 2));
    assert!(has_line(&robbed, LineId::Chankan));
    assert!(!extend("12379p 2346799s 6z").play("east extend-kong 7z").can(South, "win"));
}

#[test]
fn an_open_riichi_shows_the_hand_and_costs_fifty_to_deal_into() {
    let table = table("tsukasadori", NATURAL, IDLE[0], "2z 4s", "8p 8p").play("east open-riichi 2z").passes();
    let events = table.0.events(West).unwrap();
    let shown = events.iter().find(|event| event.what == Happening::Table(EventType::Reveal)).unwrap();
    assert_eq!(notation::sorted(&shown.tiles), "123456p2378999s");
    assert!(spell(&table.play("south discard 4s, east win").result().wins[0].result.lines).contains("deal-in 50"));
}

#[test]
fn a_wait_let_pass_is_furiten_until_the_next_discard_and_in_riichi_for_good() {
    let passed = |first: &str| {
        let table = table("tsukasadori", NATURAL, IDLE[0], "2z 4s 1s 8p 1s", "8p 7p");
        let table = table.play(&format!("east {first} 2z, south discard, west discard"));
        (table.can(East, "win"), table.play("east discard, south discard").can(East, "win"))
    };
    assert_eq!(["discard", "riichi"].map(passed), [(false, true), (false, false)]);
}

#[test]
fn a_tile_goes_to_the_first_winner_after_the_discarder() {
    let deal = stacked("tsukasadori").hand(East, IDLE[0]).hand(South, NATURAL).hand(West, "345789p 2356777s");
    let result = deal.draws("1s").start().play("east discard 1s, west win, south win").result();
    assert_eq!((result.wins.len(), result.wins[0].position.seat), (1, South));
}

#[test]
fn alice_is_turned_until_every_reading_has_missed() {
    // Red can be 1p, 4p or 7p, but not both of the first and the last.
    let win = |indicators| {
        let table = table("tsukasadori", "23456p 2347899s 7z", IDLE[0], "6s", indicators).play("east win");
        let win = table.result().wins.remove(0);
        (win.claim.alice.iter().map(|tile| tile.name()).collect::<String>(), win.result.chips.unwrap() - 15)
    };
    assert_eq!(win("2z 9s 7p 5z 1p 3p"), ("9s7p5z1p".into(), 5));
    assert_eq!(win("2z 6z 9s"), ("6z".into(), 0));
    assert!(table("totenko", NATURAL, "", "4s", "2z 9s").play("east win").result().wins[0].claim.alice.is_empty());
}

#[test]
fn ura_are_turned_for_a_win_in_riichi() {
    let ura = |first: &str| {
        let table = table("tsukasadori", NATURAL, IDLE[0], "2z 4s", "8p 8p");
        table.play(&format!("east {first} 2z, south discard, east win")).result().wins[0].position.ura_indicators.len()
    };
    assert_eq!(["discard", "riichi"].map(ura), [0, 1]);
}

#[test]
fn when_the_wall_runs_out_the_ready_are_paid() {
    let last = table("tsukasadori", NATURAL, IDLE[0], "2p", "8p").idle_until(|table| wall_left(table) == 0);
    assert!(last.view(East).position.has(Flag::LastTile));
    let result = last.idle_until(|_| false).result();
    assert_eq!((result.ending, result.changes.as_slice()), (Ending::Exhaustive, &[60, -30, -30][..]));
}

#[test]
fn nagashi_takes_the_place_of_that() {
    let outside = notation::tiles("1111m 9999m 1111z 2222z 3z").unwrap();
    let simples = notation::tiles("2222333344445555p 22223333444455556s").unwrap();
    let draws = (0..51).map(|turn| if turn % 3 == 0 { outside[turn / 3] } else { simples[(turn - turn / 3 - 1) % 33] });
    let mut draws: Vec<_> = draws.collect();
    draws[50] = "6p".parse().unwrap();
    let result = stacked("totenko").with(|setup| setup.deal.draws = draws).start().idle_until(|_| false).result();
    assert_eq!((result.nagashi, result.changes.as_slice()), (Seats::from(East), &[100, -50, -50][..]));
}

/// The dealer and the counters after each of `hands`.
fn succession(preset: &str, hands: &[(Ending, Option<Seat>)]) -> Vec<(u8, u32)> {
    let mut sheet = Match::new(rules(preset, &[]), MatchSetup::default()).unwrap();
    assert_eq!(sheet.state().player_scores(), [0; 3]);
    let record = |&(ending, winner): &(Ending, Option<Seat>)| {
        let winners = winner.into_iter().collect();
        sheet.record(&Record::Paid { ending, winners, ready: Seats::NONE, changes: Amounts::zero(3) }).unwrap();
        (sheet.state().dealer, sheet.state().repeats)
    };
    hands.iter().map(record).collect()
}

#[test]
fn the_winner_deals_next_and_only_totenko_has_counters() {
    use Ending::{Exhaustive, Nagashi, Win};
    let hands = [(Win, Some(East)), (Exhaustive, None), (Nagashi, Some(South)), (Win, Some(West)), (Win, Some(West))];
    assert_eq!(succession("totenko", &hands), [(0, 1), (0, 2), (0, 3), (2, 0), (1, 0)]);
    assert_eq!(succession("tsukasadori", &hands), [(0, 0), (0, 0), (0, 0), (2, 0), (1, 0)]);
}

#[test]
fn a_match_has_no_fixed_end() {
    assert_eq!(succession("tsukasadori", &[(Ending::Win, Some(South)); 60]).last(), Some(&(0, 0)));
}
