//! Declaring riichi, ippatsu, and every kind of furiten.

use mahjong_rules::{Amounts, EventType, Flag, Happening};

use super::*;

/// South declares on their second turn, from draws that begin with [`TO_RIICHI_DRAWS`].
const TO_RIICHI: &str = "east discard, south discard, west discard, north discard, east discard, south riichi 2z";
const TO_RIICHI_DRAWS: &str = "123412z";

fn in_riichi(deal: Stacked, then: &str) -> Played {
    deal.draws(&format!("{TO_RIICHI_DRAWS} {then}")).start().play(TO_RIICHI)
}

#[test]
fn riichi_is_declared_with_a_discard_that_leaves_a_closed_hand_ready() {
    let table = ready().draws("1z 9m").start().play("east discard").passes();
    let declarations: Vec<_> = table.legal(South).into_iter().filter(|action| action.contains("riichi")).collect();
    assert_eq!(declarations, ["riichi 9m"]);
    let open = stacked("tenhou").hand(South, "23m 567p 23478s 99p 7z").draws("4m 1234z").start();
    let open = open.play("east discard, south chow 234m, south discard 7z, west discard, north discard, east discard");
    assert!(!open.passes().can(South, "riichi 4z"));
}

#[test]
fn riichi_needs_a_thousand_points_and_four_tiles_to_draw() {
    let exactly = ready().draws("12z").with(|setup| setup.scores = Some(Amounts::each(4, 1000)));
    assert!(exactly.start().play("east discard").passes().can(South, "riichi 2z"));
    let may_declare = |wall_left| {
        legal(&format!("{PINFU} 1z"), Moment { wall_left, ..Moment::default() }).contains(&"riichi 1z".into())
    };
    assert_eq!([may_declare(3), may_declare(4)], [false, true]);
}

#[test]
fn a_player_in_riichi_throws_what_they_draw_and_makes_no_call() {
    let table = in_riichi(ready(), "9p 34z 1m").play("west discard");
    assert!(table.legal(South).is_empty());
    assert_eq!(table.play("north discard, east discard").passes().legal(South), ["discard 1m"]);
}

#[test]
fn the_deposit_is_paid_once_the_discard_is_not_won_on() {
    let west_waits = ready().hand(West, "111m 999m 777z 333s 2z").draws("1z2z");
    assert_eq!(west_waits.start().play("east discard, south riichi 2z, west win").result().riichi.len(), 0);
    let table = in_riichi(ready(), "9s").passes();
    assert_eq!((table.view(West).position.sticks, table.view(West).moment.scores.unwrap()[South]), (1, 24000));
    assert_eq!(table.play("west discard, south win").changes(), [0, 3900, -3900, 0]);
}

#[test]
fn ippatsu_lasts_until_the_next_discard_or_any_call() {
    let next_draw = in_riichi(ready(), "341z 9s").play("west discard, north discard, east discard, south win");
    assert_eq!(won(&next_draw), "riichi 1, ippatsu 1, menzen-tsumo 1, pinfu 1");
    let too_late = in_riichi(ready(), "3412z 9s").play("west discard, north discard, east discard, south discard");
    assert_eq!(won(&too_late.play("west discard, south win")), "riichi 1, pinfu 1");
    let called = in_riichi(ready().hand(North, "22z 9s"), "").play("north pung 222z, north discard 9s, south win");
    assert_eq!(won(&called), "riichi 1, pinfu 1");
}

#[test]
fn riichi_on_the_first_discard_is_double_and_the_winner_sees_the_ura() {
    let table = ready().ura("8p").draws("12z 9s").start().play("east discard, south riichi 2z, west discard");
    assert!(table.view(South).position.ura_indicators.is_empty());
    assert_eq!(won(&table.play("south win")), "double-riichi 2, ippatsu 1, pinfu 1, ura-dora 2");
}

#[test]
fn open_riichi_shows_the_hand() {
    let table = ready().option("openRiichi", "yakuman-deal-in").draws("12z 9s").start();
    let table = table.play("east discard, south open-riichi 2z").passes();
    let shown =
        table.0.events(West).unwrap().into_iter().find(|event| event.what == Happening::Table(EventType::Reveal));
    assert_eq!(shown.unwrap().tiles.len(), 13);
    assert_eq!(won(&table.play("west discard, south win")), "open-riichi 1");
    assert!(!ready().draws("12z").start().play("east discard").passes().can(South, "open-riichi 2z"));
}

#[test]
fn a_discarded_wait_bars_a_ron_even_once_it_is_called() {
    let deal = ready().hand(West, "66s 9s").draws("1z 6s 9s");
    assert!(!deal.start().play("east discard, south discard, west discard").can(South, "win"));
    let called = deal.start().play("east discard, south discard, west pung 666s, west discard 9s");
    assert!(called.view(South).position.has(Flag::Furiten) && !called.can(South, "win"));
}

#[test]
fn a_wait_let_pass_bars_a_ron_until_ones_next_discard() {
    let table = ready().draws("12z 9s 6s 12z 9s").start().play("east discard, south discard, west discard");
    assert!(table.can(South, "win"));
    let table = table.play("north discard");
    assert!(!table.can(South, "win"));
    assert!(table.play("east discard, south discard, west discard").can(South, "win"));
}

#[test]
fn a_wait_that_had_no_yaku_counts_as_let_pass() {
    let tanyao_on_six = stacked("tenhou").hand(South, "222m 567p 23478s 88p");
    let table = tanyao_on_six.draws("12z 9s 6s").start().play("east discard, south discard, west discard");
    assert!(!table.can(South, "win") && !table.play("north discard").can(South, "win"));
}

#[test]
fn a_wait_let_pass_in_riichi_bars_every_later_ron_but_no_tsumo() {
    let table =
        in_riichi(ready(), "9s 412z 9s 41z 6s").play("west discard, north discard, east discard, south discard");
    let table = table.play("west discard");
    assert!(!table.can(South, "win"));
    assert_eq!(won(&table.play("north discard, east discard, south win")), "riichi 1, menzen-tsumo 1, pinfu 1");
}

#[test]
fn wins_in_the_first_turn_need_it_uninterrupted() {
    assert_eq!(won(&stacked("tenhou").hand(East, PINFU).draws("9s").start().play("east win")), "tenhou 1");
    assert_eq!(won(&ready().draws("1z 9s").start().play("east discard, south win")), "chiihou 1");
    let renhou = ready().option("renhou", "mangan");
    assert_eq!(won(&renhou.clone().draws("9s").start().play("east discard, south win")), "renhou 5");
    let second_discard = renhou.draws("1234z 9s").start().play(ROUND).play("east discard, south win");
    assert_eq!(won(&second_discard), "pinfu 1");
    let kong = ready().hand(East, "1111z").draws("2z 9s").replacements("3z").start();
    assert_eq!(won(&kong.play("east concealed-kong 1111z, east discard, south win")), "menzen-tsumo 1, pinfu 1");
}
