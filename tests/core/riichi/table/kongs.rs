//! Kongs: their indicators, robbing them, making them in riichi, and the fourth.

use mahjong_rules::Ending;

use super::*;

/// East makes three concealed kongs and can make a fourth, with 9s left over.
fn four_kongs(timing: &'static str, last_replacement: &str) -> Played {
    let deal = stacked("tenhou").hand(East, "1111m 2222p 3333s 9s").draws("1z").option("suukantsuTiming", timing);
    let table = deal.hand(South, "234m 567p 45678s 99p").replacements(&format!("111z {last_replacement}")).start();
    table
        .play("east concealed-kong 1111m, east concealed-kong 2222p, east concealed-kong 3333s")
        .play("east concealed-kong 1111z")
        .passes()
}

fn indicators(table: &Played) -> usize {
    table.view(East).position.indicators.len()
}

#[test]
fn a_kong_takes_a_replacement_and_one_draw_off_the_wall() {
    let table = stacked("tenhou").hand(East, "1111z").replacements("7z").start();
    assert_eq!(table.view(East).moment.wall_left, 69);
    let moment = table.play("east concealed-kong 1111z").view(East).moment;
    assert_eq!((moment.drawn, moment.wall_left), (Some(tiles("7z")[0]), 68));
}

#[test]
fn an_open_kong_turns_its_indicator_on_the_next_discard_or_kong() {
    let deal = stacked("tenhou").hand(South, "1112222z").draws("1z");
    let table = deal.start().play("east discard, south kong 1111z").passes();
    assert_eq!(indicators(&table), 1);
    assert_eq!(indicators(&table.clone().play("south discard")), 2);
    assert_eq!(indicators(&table.play("south concealed-kong 2222z")), 3);
    let none =
        deal.option("kanDora", "none").start().play("east discard, south kong 1111z, south concealed-kong 2222z");
    assert_eq!(indicators(&none), 1);
}

#[test]
fn so_it_counts_for_a_ron_on_that_discard_but_not_for_the_replacement() {
    let deal = ready().hand(West, "111z 345m 678p 78s 11p").draws("1z").replacements("9s").indicators("5z 2m");
    let table = deal.start().play("east discard, west kong 1111z");
    assert_eq!(won(&table.clone().play("west win")), "rinshan-kaihou 1, bakaze 1");
    assert_eq!(won(&table.play("west discard, south win")), "pinfu 1, dora 1");
}

#[test]
fn an_added_kong_can_be_robbed_and_then_ends_no_ippatsu() {
    let deal = ready().hand(West, "99s 7z").draws("9s 123z 9s");
    let table = deal.start().play("east discard, west pung 999s, west discard 7z, north discard, east discard");
    let table = table.play("south riichi 3z, west added-kong 9s");
    assert_eq!(table.legal(South), ["win", "pass"]);
    assert_eq!(won(&table.play("south win")), "riichi 1, ippatsu 1, chankan 1, pinfu 1");
}

#[test]
fn a_concealed_kong_is_robbed_by_thirteen_orphans_alone_and_makes_nobody_else_furiten() {
    let deal = |preset| stacked(preset).hand(East, "9999s").hand(South, PINFU).hand(West, "119m 19p 1s 1234567z");
    let table = deal("mahjong-soul").replacements("6s").start().play("east concealed-kong 9999s");
    assert!(table.legal(South).is_empty());
    assert_eq!(won(&table.clone().play("west win")), "kokushi 1");
    assert!(table.play("east discard").can(South, "win"));
    assert!(deal("tenhou").start().play("east concealed-kong 9999s").legal(West).is_empty());
}

#[test]
fn a_kong_in_riichi_may_not_change_the_waits() {
    let deal = stacked("tenhou").hand(South, "1112m 567p 234789s").draws("12345z 1m");
    let table = deal.start().play("east discard, south riichi 2z, west discard, north discard, east discard");
    assert_eq!(table.passes().legal(South), ["discard 1m"]);
}

#[test]
fn there_is_no_kong_on_the_last_tile_and_never_a_fifth() {
    let may_kong = |wall_left| {
        legal("1111z 234m 567p 2347s", Moment { wall_left, ..Moment::default() })
            .contains(&"concealed-kong 1111z".into())
    };
    assert_eq!([may_kong(0), may_kong(1)], [false, true]);
    let table = shared_kongs().option("abortFourKongs", false).start().play(SHARED_KONGS).play("south discard");
    assert!(table.can(West, "pung 777z") && !table.passes().can(West, "concealed-kong 5555z"));
}

#[test]
fn the_discard_after_four_shared_kongs_cannot_be_called() {
    assert_eq!(abort(&shared_kongs().start().play(SHARED_KONGS).play("south discard")), Some(Abort::FourKongs));
}

#[test]
fn four_kongs_win_on_the_kong_without_a_replacement() {
    let result = four_kongs("on-kong", "7z").result();
    assert_eq!(
        (result.wins[0].claim.win, result.changes.as_slice()),
        (None, [48000, -16000, -16000, -16000].as_slice())
    );
}

#[test]
fn four_kongs_win_after_the_discard_unless_it_is_won_on() {
    let table = four_kongs("after-discard", "7z");
    assert!(!table.can(East, "win"));
    assert_eq!(won(&table.clone().play("east discard")), "suukantsu 1");
    assert_eq!(table.play("east discard 9s, south win").result().wins[0].position.seat, South);
    assert!(four_kongs("after-discard", "9s").can(East, "win"));
}

#[test]
fn four_kongs_with_a_pair_play_on() {
    assert!(four_kongs("with-pair", "7z").play("east discard").passes().0.result().is_none());
}

#[test]
fn four_kongs_on_the_replacement_pair_at_once_or_abort() {
    assert_eq!(abort(&four_kongs("on-replacement", "7z")), Some(Abort::FourKongs));
    let paired = four_kongs("on-replacement", "9s");
    assert_eq!(won(&paired.clone().play("east win")), "suuankou 1, suukantsu 1");
    assert_eq!(paired.play("east discard").result().ending, Ending::Abortive);
}

#[test]
fn four_kongs_that_may_not_win_abort_the_hand() {
    let deal = stacked("tenhou").hand(East, "1111m 2222p 3333s 9s").draws("1z").replacements("111z");
    let table =
        deal.option("suukantsuWins", false).start().play("east concealed-kong 1111m, east concealed-kong 2222p");
    assert_eq!(abort(&table.play("east concealed-kong 3333s, east concealed-kong 1111z")), Some(Abort::FourKongs));
}

#[test]
fn only_a_direct_fourth_kong_makes_its_supplier_liable() {
    let deal = stacked("m-league").hand(South, "11m 2222p 3333s 11z 7z").hand(West, "1z").draws("1m 2z 3z 4z 1z 5z");
    let pung = deal.replacements("9s 9s 1m 9s").start().play("east discard, south pung 111m, south discard 7z");
    let table = pung.play("west discard, north discard, east discard, south concealed-kong 2222p");
    let table = table.play("south concealed-kong 3333s, south discard 9s, west discard 1z, south kong 1111z");
    assert_eq!(table.play("south added-kong 1m, south win").changes(), [-16000, 32000, -8000, -8000]);
}

#[test]
fn a_direct_kongs_supplier_pays_for_its_own_replacement_only() {
    let deal = stacked("tenhou").option("directKongLiability", true).draws("3z").indicators("555z");
    let direct = deal.clone().hand(South, "333z 234m 567p 78s 99p").replacements("9s").start();
    assert_eq!(direct.play("east discard, south kong 3333z, south win").changes(), [-1300, 1300, 0, 0]);
    let second = deal.hand(South, "333z 222m 567p 78s 99p").replacements("2m 9s").start();
    let second = second.play("east discard, south kong 3333z, south concealed-kong 2222m, south win");
    assert_eq!(second.changes(), [-1000, 2000, -500, -500]);
}
