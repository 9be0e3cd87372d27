//! What a competent player does, and the bot with them.

use mahjong_rules::Seat::{East, North, South, West};
use mahjong_rules::{Amounts, Flag, LineId, Moment, Outlook, Preset, TableSimulator, suggest_with};

use super::{best, for_draws};
use crate::support::{Example, hand, tiles};

fn move_at(example: &Example, moment: &Moment, outlook: &Outlook) -> String {
    suggest_with(&example.rules(), &example.position, moment, outlook).unwrap().to_string()
}

fn move_of(example: &Example) -> String {
    move_at(example, &Moment::default(), &Outlook::default())
}

const PINFU: &str = "234789m45699p23s4z";

#[test]
fn riichi_is_declared_where_it_adds_to_the_hand_and_not_where_it_cannot() {
    assert_eq!(move_of(&hand("tenhou", PINFU)), "riichi 4z");
    assert_eq!(move_of(&hand("tenhou", "23m99p555666777z4z")), "discard 4z");
}

#[test]
fn the_leader_of_the_last_hand_wins_quietly() {
    let example = hand("tenhou", PINFU).seat(North).with(|position, _| position.round = South);
    let mut scores = Amounts::zero(4);
    for (seat, score) in [(East, 20_000), (South, 10_500), (West, 34_500), (North, 35_000)] {
        scores[seat] = score;
    }
    let moment = Moment { scores: Some(scores), ..Moment::default() };
    for (is_last, action) in [(true, "discard 4z"), (false, "riichi 4z")] {
        let mut outlook = for_draws(12);
        outlook.last_hand = Some(is_last);
        assert_eq!(move_at(&example, &moment, &outlook), action);
        assert_eq!(best(&example.advice_at(&moment, &outlook)), action);
    }
}

#[test]
fn a_poor_hand_is_given_up_against_a_riichi() {
    let example = hand("tenhou", "13789m4699p12357s").river(East, "1z2z5z9m6z4z7z1p2z8p");
    assert_ne!(move_of(&example), "discard 9m");
    assert_eq!(move_of(&example.other_flag(East, Flag::Riichi)), "discard 9m");
}

#[test]
fn the_third_dragon_is_not_thrown_to_two_melded_ones() {
    let example = hand("tenhou", "12378m456p11457s7z");
    assert_eq!(move_of(&example.clone().other(West, "(555z)", "")), "discard 7z");
    assert_eq!(move_of(&example.other(West, "(555z) (666z)", "")), "discard 7s");
}

#[test]
fn an_open_riichi_is_not_fed() {
    let example = hand("tsukasadori", "3p123456789s1122z").other_flag(East, Flag::OpenRiichi).river(East, "9p");
    assert!(move_of(&example).ends_with("3p"));
    let mut outlook = Outlook::default();
    outlook.shown[East] = Some(tiles("24p777888999p33z"));
    assert!(!move_at(&example, &Moment::default(), &outlook).ends_with("3p"));
}

#[test]
fn a_hand_rich_in_one_suit_heads_for_a_flush() {
    assert!(move_of(&hand("tenhou", "1135789m45p22557z")).ends_with('p'));
}

#[test]
fn four_bots_play_about_as_people_do() {
    let simulator = TableSimulator::new(&Preset::Tenhou.into(), 600, 1).unwrap();
    let sums = simulator.tally(0..600).unwrap();
    let (statistics, style) = (simulator.report(&sums), simulator.style(&sums));
    let flushes = statistics.lines.iter().find(|line| line.id == LineId::Honitsu).unwrap().rate.mean;
    assert!((0.15..0.25).contains(&style.riichi.mean) && (0.25..0.4).contains(&style.calls.mean), "{style:?}");
    assert!(statistics.deal_in.mean / 4.0 < 0.14 && flushes > 0.03, "{:?} {flushes}", statistics.deal_in);
    assert!((9.0..14.0).contains(&style.winning_turn.mean));
}
