//! Turns and claims in Xiamen and Quanzhou.

use mahjong_rules::Seat::*;
use mahjong_rules::{ActionType, Ending, KindSet, Seat};

use super::{ALSO_READY, RUNS, SWIMMING, fill, start, table, until_left, wall_left, won};
use crate::support::{Played, Stacked, tiles};

fn discards(played: &Played, seat: Seat) -> Vec<String> {
    played.legal(seat).iter().filter_map(|action| Some(action.strip_prefix("discard ")?.to_owned())).collect()
}

/// Has the draw that leaves `left` live tiles be `tile`, in a hand with no replacement before it.
fn start_with_late_draw(deal: Stacked, left: usize, tile: &str) -> Played {
    let filled = deal.draws(tile).with(|setup| {
        fill(setup, KindSet::PLAYING);
        setup.deal.draws[..63 - left].rotate_left(1);
    });
    until_left(filled.start(), left as u32)
}

#[test]
fn a_flower_drawn_in_play_is_replaced_at_once() {
    let played = start(table("xiamen").draws("1z1f").replacements("2f2z")).play("east discard");
    let view = played.view(South);
    assert_eq!((&view.position.me().set_aside, view.moment.drawn), (&tiles("12f"), Some(tiles("2z")[0])));
    assert_eq!(wall_left(&played), 63 - 4);
}

#[test]
fn only_the_next_seat_chows_and_a_pung_goes_before_it() {
    let offered = start(table("quanzhou").hand(South, "78m").hand(West, "99m78m").draws("9m")).play("east discard");
    assert!(offered.can(South, "chow 789m") && !offered.can(West, "chow 789m"));
    assert_eq!(offered.play("south chow 789m, west pung 999m").view(West).turn, West);
}

#[test]
fn a_tile_just_called_may_be_discarded_and_no_kong_follows_a_call() {
    let called = start(table("xiamen").hand(South, "111z2222z").draws("1z")).play("east discard, south pung 111z");
    assert!(called.can(South, "discard 1z"));
    assert!(called.view(South).actions.iter().all(|action| action.kind == ActionType::Discard));
}

#[test]
fn the_nearer_of_two_claims_wins() {
    let deal = table("quanzhou").hand(East, RUNS).hand(North, ALSO_READY).draws("34z6s");
    let played = start(deal).play("east discard, south discard, west discard, east win, north win");
    assert_eq!(won(&played), "North: concealed-pung 2, discard 1");
}

#[test]
fn white_is_called_as_the_golds_face() {
    let deal = table("xiamen").hand(South, "23p").hand(West, "55z").draws("5z");
    let offered = start(deal.clone()).play("east discard");
    assert!(offered.can(South, "chow 23p5z") && offered.can(West, "pung 555z"));
    assert!(start(deal.option("whiteStandsIn", false)).play("east discard").legal(South).is_empty());
}

#[test]
fn a_gold_joins_no_meld_and_a_discarded_one_is_nobodys() {
    let offered = start(table("quanzhou").hand(South, "11p1z").draws("1z")).play("east discard");
    assert_eq!(offered.view(South).turn, South);
    let thrown = start(table("quanzhou").hand(South, RUNS).hand(West, "11p").draws("1p")).play("east discard");
    assert_eq!(thrown.view(South).turn, South);
}

#[test]
fn only_an_added_kong_is_robbed_and_it_stays_a_pung() {
    let deal = table("quanzhou").hand(South, "99s7z").hand(West, RUNS).draws("9s123z9s");
    let punged = start(deal).play("east discard, south pung 999s, south discard 7z");
    let adding = punged.play("west discard, north discard, east discard, south added-kong 9s");
    assert_eq!(adding.legal(West), ["win", "pass"]);
    let robbed = adding.play("west win");
    assert_eq!(won(&robbed), "West: robbed-kong 2");
    assert!(!robbed.view(South).position.me().melds[0].is_kong());
}

#[test]
fn a_concealed_kong_lies_face_down_and_is_not_robbed() {
    let deal = table("quanzhou").hand(East, "999s").hand(South, RUNS).draws("9s").replacements("1z");
    let played = start(deal).play("east concealed-kong 9999s");
    assert!(played.can(East, "discard 1z"));
    assert!(played.view(South).position.players[East].melds[0].is_face_down());
    assert!(played.0.events(South).unwrap().iter().all(|event| event.seat != Some(East) || event.tiles.is_empty()));
}

#[test]
fn a_single_honour_that_anyone_has_discarded_has_to_be_followed() {
    let deal = table("xiamen").hand(West, "1233z").draws("1z3z9m");
    let played = start(deal.clone()).play("east discard, south discard").passes();
    assert_eq!(discards(&played, West), ["1z"]);
    let free = start(deal.option("followHonours", false)).play("east discard, south discard").passes();
    assert!(free.can(West, "discard 2z"));
}

#[test]
fn the_duty_to_follow_lasts_and_the_player_picks_among_several() {
    let played = start(table("xiamen").hand(West, "12z").draws("12z9m345z9m"));
    let played = played.play("east discard, south discard").passes();
    assert_eq!(discards(&played, West), ["1z", "2z"]);
    let later = played.play("west discard 2z, north discard, east discard, south discard").passes();
    assert_eq!(discards(&later, West), ["1z"]);
}

#[test]
fn golds_and_stand_in_whites_need_not_be_followed() {
    let after = |deal: Stacked| start(deal).play("east discard").passes().can(South, "discard 9m");
    let white = table("xiamen").hand(South, "5z").draws("5z9m");
    assert!(after(white.clone()));
    assert!(!after(white.option("whiteStandsIn", false)));
    assert!(after(table("xiamen").indicators("7z").hand(South, "7z").draws("7z9m")));
}

#[test]
fn a_kong_or_a_win_may_come_before_following() {
    let kong = start(table("xiamen").hand(South, "1222z").draws("12z")).play("east discard");
    assert_eq!(kong.legal(South), ["concealed-kong 2222z", "discard 1z"]);
    let win = start(table("quanzhou").hand(South, SWIMMING).draws("11z")).play("east discard");
    assert_eq!(win.legal(South), ["win", "discard 1z"]);
}

#[test]
fn a_passed_win_can_lock_that_tile_until_the_next_turn() {
    let deal = table("quanzhou").hand(North, RUNS).draws("6s6s9s1z6s");
    let twice = |deal| start(deal).play("east discard, south discard");
    assert!(twice(deal.clone()).can(North, "win"));
    let locked = twice(deal.option("passedTileLock", true));
    assert!(!locked.can(North, "win"));
    let other_wait = locked.play("west discard");
    assert!(other_wait.can(North, "win"));
    assert!(other_wait.play("north discard, east discard").can(North, "win"));
}

#[test]
fn a_passed_pung_is_locked_likewise() {
    let deal = table("xiamen").hand(North, "11z").draws("11z");
    let twice = |deal| start(deal).play("east discard, south discard").can(North, "pung 111z");
    assert!(twice(deal.clone()));
    assert!(!twice(deal.option("passedTileLock", true)));
}

#[test]
fn a_discarded_gold_keeps_its_player_off_discards_for_one_round() {
    let played = start(table("quanzhou").hand(East, RUNS).draws("1p6s123z6s")).play("east discard, south discard");
    assert!(!played.can(East, "win"));
    assert!(played.play("west discard, north discard, east discard, south discard").can(East, "win"));
}

#[test]
fn a_discarded_gold_can_lock_the_round_for_everyone() {
    let deal = table("quanzhou").hand(East, "11z").hand(North, RUNS).draws("1p6s1z23z6s");
    assert!(start(deal.clone()).play("east discard, south discard").can(North, "win"));
    let locked = start(deal.option("goldDiscardRound", "locked")).play("east discard, south discard");
    assert_eq!(locked.view(North).turn, West);
    let own_pung = locked.play("west discard");
    assert_eq!(own_pung.view(East).turn, North);
    assert!(own_pung.play("north discard, east discard, south discard").can(North, "win"));
}

#[test]
fn the_last_live_tile_makes_no_kong_and_its_discard_is_not_called() {
    let kong_with =
        |left| start_with_late_draw(table("xiamen").hand(if left == 0 { West } else { South }, "777z"), left, "7z");
    assert!(kong_with(1).can(South, "concealed-kong 7777z"));
    assert!(!kong_with(0).can(West, "concealed-kong 7777z"));
    let last = start_with_late_draw(table("quanzhou").hand(North, RUNS), 0, "6s").play("west discard");
    assert_eq!(last.legal(North), ["win", "pass"]);
    assert_eq!((last.result().ending, last.changes()), (Ending::Exhaustive, vec![0; 4]));
}

#[test]
fn a_flower_drawn_last_ends_the_hand() {
    let played = start_with_late_draw(table("quanzhou"), 0, "1f");
    assert_eq!(played.0.result().unwrap().ending, Ending::Exhaustive);
}

#[test]
fn an_eighth_flower_wins_even_if_it_cannot_be_replaced() {
    // Seven replacements at the deal make the 56th draw, which is North's, the last.
    let deal = table("quanzhou").hand(North, "1234567f").replacements("1122334z").with(|setup| {
        fill(setup, KindSet::PLAYING);
        setup.deal.draws.insert(55, tiles("8f")[0]);
    });
    let last = until_left(deal.option("followHonours", false).start(), 0);
    assert_eq!(last.legal(North), ["win", "pass"]);
    assert_eq!(last.result().ending, Ending::Exhaustive);
    assert!(won(&last.play("north win")).ends_with("eight-flowers 3"));
}

#[test]
fn eight_flowers_may_be_declined_and_taken_after_a_later_draw() {
    let deal = table("quanzhou").hand(South, "1234567f").draws("9m8f").replacements("11223344z");
    let eighth = start(deal).play("east discard").passes();
    assert!(eighth.can(South, "win"));
    let later = eighth.play("south discard, west discard, north discard, east discard, south win");
    assert!(won(&later).ends_with("eight-flowers 3"));
}
