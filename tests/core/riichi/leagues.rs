//! Where the leagues' and platforms' own rules differ from one another.

use mahjong_rules::Seat::*;
use mahjong_rules::{ActionType, Moment, legal_actions};

use crate::support::{hand, stacked};

fn may_riichi(preset: &'static str, tiles: &str, wall_left: u32) -> bool {
    let (example, moment) = (hand(preset, tiles), Moment { drawn: "7z".parse().ok(), wall_left, ..Moment::default() });
    let actions = legal_actions(&example.rules(), &example.position, &moment).unwrap();
    actions.iter().any(|action| action.kind == ActionType::Riichi)
}

#[test]
fn the_discarder_pays_a_liable_hands_repeats_under_ema_wrc_and_jpml() {
    let dragons = |preset| hand(preset, "23m 99p (555z) (666z) (777z@north)").repeats(1);
    for preset in ["ema", "ema-2025", "wrc", "jpml-a"] {
        assert_eq!(dragons(preset).ron("1m", East).changes(), [-16300, 32300, 0, -16000], "{preset}");
        assert_eq!(dragons(preset).tsumo("1m").changes(), [0, 32300, 0, -32300], "{preset}");
    }
    assert_eq!(dragons("m-league").ron("1m", East).changes(), [-16000, 32300, 0, -16300]);
}

#[test]
fn a_wait_on_ones_own_kong_is_no_riichi_under_ema_and_m_league() {
    let presets = ["tenhou", "wrc", "ema", "ema-2025", "m-league"];
    assert_eq!(
        presets.map(|preset| may_riichi(preset, "13m 456p 789s 11z [2222m]", 30)),
        [true, true, false, false, false]
    );
    assert!(may_riichi("ema", "34m 456p 789s 11z [2222m]", 30), "5m is still a wait");
}

#[test]
fn a_wait_on_ones_own_pung_is_not_ready_at_a_draw_under_ema() {
    let ready = |preset| {
        let deal = stacked(preset).hand(East, "123m 456p 789s 1117z").draws("5z 1z");
        let table = deal.start().play("east discard, south discard, east pung 111z, east discard 7z");
        table.idle_until(|_| false).result().ready.has(East)
    };
    assert_eq!(["tenhou", "ema", "m-league"].map(ready), [true, false, false]);
}

#[test]
fn the_last_riichi_needs_four_tiles_one_or_none() {
    let fewest = |preset| (0..=4).find(|left| may_riichi(preset, super::PINFU, *left));
    assert_eq!(["ema", "ema-2025", "m-league", "wrc"].map(fewest), [4, 1, 1, 0].map(Some));
}

#[test]
fn ema_2025_rounds_up_to_mangan_and_gives_a_double_wind_two_fu() {
    let four_han = |preset| hand(preset, super::PINFU).indicators("1m4p1s").ron("9s", West).win().points;
    assert_eq!(["ema", "ema-2025"].map(four_han), [7700, 8000]);
    let fu = |preset| {
        hand(preset, "999m 567p 23478s 11z").seat(East).flag(mahjong_rules::Flag::Riichi).ron("9s", West).win().fu
    };
    assert_eq!(["ema", "ema-2025"].map(fu), [Some(50), Some(40)]);
}

#[test]
fn under_mahjong_soul_a_north_turns_an_indicator_that_counts_for_a_ron_on_it() {
    let han = |preset| {
        let deal = stacked(preset).hand(South, "111z").hand(West, "777z 123p 345s 678p 4z").draws("1z");
        let table = deal.replacements("4z").indicators("2z 6z").start();
        super::table::won(&table.play("east discard, south kong 1111z, south set-aside 4z, west win"))
    };
    assert_eq!(["mahjong-soul-3p", "tenhou-3p"].map(han), ["chun 1, dora 3", "chun 1"]);
}
