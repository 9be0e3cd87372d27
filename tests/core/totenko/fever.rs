//! Fever riichi: its condition, its payments, and its play to the last tile.

use mahjong_rules::Seat::{East, South, West};
use mahjong_rules::{Code, EventType, Fever, Flag, Happening, PerSeat, arithmetic};

use super::{SEVENS, chips, tsukasadori, with_alice, yaku};
use crate::support::{Example, Played, spell, stacked};

fn fever(tiles: &str) -> Example {
    tsukasadori(tiles).flag(Flag::FeverRiichi)
}

fn counted(example: Example, tsumo: u32, east: u32, west: u32) -> Example {
    example
        .with(|_, claim| claim.fever = Some(Fever { tsumo, deal_ins: PerSeat([Some(east), None, Some(west), None]) }))
}

/// Worth 20 points and 4 chips.
fn forty() -> Example {
    fever("340699p 3477s 667z").flag(Flag::Ippatsu).aside("119m4z").ura("8p").ron("1p", West)
}

fn working(example: &Example) -> Vec<String> {
    let win = example.win();
    win.payments.iter().map(|payment| arithmetic(&example.rules(), &win.lines, payment)).collect()
}

#[test]
fn each_opponent_pays_for_the_self_draws_and_their_own_deal_ins() {
    assert_eq!(counted(forty(), 6, 4, 9).changes(), [-400, 1000, -600]);
    assert_eq!(working(&counted(forty(), 6, 4, 9))[1], "(2 + 1 + 2 + 2 + 1 + 4 + 2 + 1 + 5 + 5 × 4) × 15 = 600");
    assert_eq!((forty().changes(), forty().win().payments.len()), (vec![0, 40, -40], 1));
}

#[test]
fn a_chombo_offender_takes_over_half_of_the_third_payment_rounded_up() {
    let liable = |example: Example| example.with(|_, claim| claim.liable = Some(East));
    let example = liable(counted(forty(), 6, 4, 9));
    assert_eq!(example.changes(), [-700, 1000, -300]);
    assert_eq!(spell(&example.win().payments[1].lines), "fever-wins 15, fever-liability -300");
    assert!(working(&example)[0].ends_with(") × 10 + 300 = 700") && working(&example)[1].ends_with(" − 300 = 300"));
    assert_eq!(liable(forty().aside("19m4z")).changes(), [-20, 39, -19]);
    assert_eq!(liable(tsukasadori(SEVENS).flag(Flag::Riichi).ron("1p", West)).changes()[0], 0);
}

#[test]
fn a_fever_has_no_alice_and_no_chips_for_yakuman_or_karasu() {
    let example = with_alice(fever("36699p 555s 77z [7777s]").aside("").ron("3p", West), "9p");
    assert_eq!(yaku(&example), "fever-riichi 2, toitoi 2, suuankou 50, kong 4, karasu 30");
    assert_eq!(chips(&example), "");
}

#[test]
fn the_sevens_have_to_be_certain() {
    let refusal = |tiles: &str| fever(tiles).tsumo("5z").score().err().map(|error| error.code());
    assert_eq!([SEVENS, "777p 123456s 1112z", "234p 123456s 1z [77p77z]"].map(refusal), [None; 3]);
    let split = "7778p 123456s 111z";
    let completed_by_the_win = "77p 123456s 11122z";
    let also_seven_pairs = "7777p 1122s 1122z 5z";
    for tiles in [split, completed_by_the_win, also_seven_pairs, "888p 123456s 1112z"] {
        assert_eq!(refusal(tiles), Some(Code::FeverNeedsSevens), "{tiles}");
    }
    assert_eq!(refusal("777p 123459s 1112z"), Some(Code::FeverNotReady));
}

#[test]
fn sevens_are_certain_if_their_kong_would_keep_the_waits_however_else_they_can_be_read() {
    // On 8s the first could be read as 77s 789s. The second's third 7s is a wild.
    for tiles in ["123456789p 777s 5z", "123456789p 77s 56z", "456999p 444777s 6z"] {
        assert_eq!(fever(tiles).tsumo("5z").reason(), None, "{tiles}");
    }
}

#[test]
fn a_fever_allows_no_furiten() {
    assert_eq!(fever(SEVENS).discards("9p").tsumo("1p").fault(), (Code::FeverFuriten, "flags".into()));
    assert_eq!(fever(SEVENS).flag(Flag::Furiten).tsumo("1p").fault(), (Code::FlagConflict, "flags".into()));
}

#[test]
fn the_count_needs_the_flag_and_the_first_win() {
    assert_eq!(counted(forty(), 2, 1, 0).fault(), (Code::FeverOmitsWin, "fever".into()));
    assert_eq!(counted(fever(SEVENS).tsumo("1p"), 0, 1, 1).fault(), (Code::FeverOmitsWin, "fever".into()));
    assert_eq!(counted(forty(), 100, 1, 1).fault(), (Code::OutOfRange, "fever.tsumo".into()));
    assert_eq!(counted(forty(), 1, 100, 1).fault(), (Code::OutOfRange, "fever.dealIns".into()));
    assert_eq!(counted(tsukasadori(SEVENS).tsumo("1p"), 1, 0, 0).fault(), (Code::FieldNeedsFlag, "fever".into()));
}

/// East can declare a fever on 1s, 4s, Green and White by discarding 3z. South holds a pair of 3z, and west waits on 9p.
fn table(draws: &str) -> Played {
    let deal = stacked("tsukasadori").hand(East, "123777p 23999s 11z").hand(South, "159m 2468p 568s 233z");
    deal.hand(West, "123456s 4569p 222z").indicators("1m").ura("1m").replacements("8p").draws(draws).start()
}

#[test]
fn nobody_can_call_the_declaring_discard_but_it_can_be_won_on() {
    assert!(table("3z").play("east riichi 3z").can(South, "pung 333z"));
    assert_eq!(table("3z 8s").play("east fever-riichi 3z").legal(South), ["discard 8s"]);
    let result = table("9p").play("east fever-riichi 9p, west win").result();
    assert_eq!(result.wins[0].position.seat, West);
}

#[test]
fn the_others_only_discard_what_they_draw() {
    let table = table("3z 9m 9p").play("east fever-riichi 3z");
    assert_eq!(table.legal(South), ["discard 9m"]);
    assert_eq!(table.play("south discard").legal(West), ["discard 9p"]);
}

#[test]
fn the_declarer_may_set_aside_and_kong_but_cannot_pass() {
    let turn =
        |draw: &str| table(&format!("3z 8s 8s {draw}")).play("east fever-riichi 3z, south discard, west discard");
    assert_eq!(turn("4z").legal(East), ["discard 4z", "set-aside 4z"]);
    assert_eq!(turn("7z").legal(East), ["discard 7z", "concealed-kong 777p7z"]);
    assert_eq!(turn("6z").legal(East), ["win"]);
    assert_eq!(table("3z 4s").play("east fever-riichi 3z, south discard").legal(East), ["win"]);
}

#[test]
fn a_kong_may_not_cost_a_fever_its_sevens() {
    // Red is the third 7p. In a kong of 1p it would leave the same waits, but only a pair of sevens.
    let deal = stacked("tsukasadori").option("feverSevens", "possible").hand(East, "1177p 23999s 1117z");
    let turn = |declaration: &str| {
        let script = format!("east {declaration} 3z, south discard, west discard");
        deal.clone().draws("3z 8s 8s 1p").start().play(&script).passes().legal(East)
    };
    assert_eq!(turn("riichi"), ["discard 1p", "concealed-kong 111p7z"]);
    assert_eq!(turn("fever-riichi"), ["discard 1p"]);
}

#[test]
fn the_rest_of_the_wall_is_shared_out_from_the_seat_after_the_first_win() {
    // West turns 1s and 6z, east 5z, and south 7z, which is no wait.
    let table = table("3z 4s 1s 5z 7z 6z").play("east fever-riichi 3z, south discard, east win");
    let events = table.0.events(West).unwrap();
    let shares: Vec<_> = events.iter().filter(|event| event.what == Happening::Table(EventType::FeverShare)).collect();
    let turned: Vec<_> = shares.iter().map(|event| (event.seat.unwrap(), event.tiles[0].name())).collect();
    assert_eq!((turned.len(), &turned[..4]), (65, &[(West, "1s"), (East, "5z"), (South, "7z"), (West, "6z")][..]));

    let waits_of =
        |seat| turned.iter().filter(|each| each.0 == seat && ["1s", "4s", "5z", "6z"].contains(&each.1)).count();
    let win = &table.result().wins[0];
    let Fever { tsumo, deal_ins } = win.claim.fever.unwrap();
    let counted = [tsumo, deal_ins[South].unwrap(), deal_ins[West].unwrap()].map(|wins| wins as usize);
    assert_eq!(counted, [waits_of(East), waits_of(South) + 1, waits_of(West)]);
    // Fever 2, double 1, ippatsu 1, junsei 50, karasu 30, base 2, closed 1, dealer 1, deal-in 5, and the chip for ippatsu.
    assert_eq!(win.result.changes[West], -98 * (counted[0] + counted[2]) as i64);
    assert!(win.claim.alice.is_empty());
}

#[test]
fn a_wait_that_was_discarded_and_called_bars_a_fever() {
    let deal = stacked("tsukasadori").hand(East, "123777p 23999s 11z").hand(South, "159m 2468p 1158s 23z");
    let table = deal.hand(West, "159m 2468p 568s 234z").draws("1s 8p 3z").start();
    assert!(!table.can(East, "fever-riichi 1s"));
    let called = table.play("east discard 1s, south pung 111s, south discard 2z, west discard").passes();
    assert!(called.can(East, "riichi 3z") && !called.can(East, "fever-riichi 3z"));
}

#[test]
fn a_wait_let_pass_before_declaring_does_not() {
    let table = table("8s 4s 8s 3z").play("east discard, south discard, west discard").passes();
    assert!(table.can(East, "fever-riichi 3z"));
}
