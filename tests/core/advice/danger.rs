//! The chance that a tile deals in.

use mahjong_rules::Seat::{East, West};
use mahjong_rules::{Flag, Moment, Named, Preset, Setup, Table, advise, suggest_with};

use super::{best, choice, for_draws};
use crate::support::{Example, hand, tiles};

fn against_riichi(tiles: &str) -> Example {
    hand("tenhou", tiles).indicators("3z").other_flag(East, Flag::Riichi).river(East, "1z2z9m4p6z8s")
}

fn dangers<const N: usize>(example: &Example, tiles: [&str; N]) -> [f64; N] {
    let advice = example.advice(0);
    tiles.map(|tile| choice(&advice, &format!("discard {tile}")).danger)
}

#[test]
fn a_tile_in_the_river_is_safest_then_its_suji_then_the_rest() {
    let found = dangers(&against_riichi("159m1457p159s3457z"), ["4p", "1p", "1s", "5s"]);
    assert!(found[0] < 0.001 && found.is_sorted_by(|one, other| one < other), "{found:?}");
}

#[test]
fn a_wait_that_needs_a_kind_whose_copies_are_all_in_sight_is_ruled_out() {
    let [walled, plain] = dangers(&against_riichi("12222m1457p159s34z"), ["1m", "1s"]);
    assert!(walled < 0.5 * plain, "{walled} {plain}");
}

#[test]
fn an_open_hand_is_more_of_a_threat_with_each_call() {
    let danger = |melds| {
        let example = hand("tenhou", "159m1457p159s3457z").other(West, melds, "").river(West, "1z2z9m4p6z8s9p1p");
        dangers(&example, ["5s"])[0]
    };
    let found = ["", "(666z)", "(666z) (234m)", "(666z) (234m) (678s)"].map(danger);
    assert!(found.is_sorted_by(|one, other| one < other), "{found:?}");
}

#[test]
fn the_waits_of_an_open_riichi_are_certain() {
    let example = hand("tsukasadori", "1358p13579s12347z").other_flag(East, Flag::OpenRiichi).river(East, "9p");
    let mut outlook = for_draws(0);
    outlook.shown[East] = Some(tiles("24p777p222444s88s"));
    let advice = example.advice_at(&Moment::default(), &outlook);
    assert_eq!(choice(&advice, "discard 3p").danger, 1.0);
    assert!(choice(&advice, "discard 1z").danger < 0.01);
}

#[test]
fn a_poor_hand_folds_and_a_good_one_pushes() {
    assert_eq!(best(&against_riichi("13579m2568p1579s4z").advice(8)), "discard 9m");
    assert_eq!(best(&against_riichi("789m340678p22367s").advice(10)), "riichi 3s");
}

#[test]
fn among_bots_tiles_deal_in_about_as_often_as_is_said() {
    for preset in [Preset::Tenhou, Preset::Wuhan] {
        let (mut expected, mut dealt_in) = (0.0, 0.0);
        for seed in 0..60 {
            let mut table = Table::new(preset.into(), &Setup { seed, ..Setup::default() }).unwrap();
            while let Some(first) = table.legal_actions().first() {
                let (view, mut outlook) = (table.view(first.seat).unwrap(), table.outlook(first.seat));
                let action = suggest_with(table.rules(), &view.position, &view.moment, &outlook).unwrap();
                if action.kind.discards() {
                    outlook.draws = Some(0);
                    let advice = advise(table.rules(), &view.position, &view.moment, &outlook).unwrap();
                    expected += choice(&advice, &action.to_string()).danger;
                }
                table.play(&action).unwrap();
            }
            dealt_in += f64::from(table.result().unwrap().wins.iter().any(|win| win.claim.by.name() == "ron"));
        }
        assert!((0.6..1.6).contains(&(dealt_in / expected)), "{preset:?}: {dealt_in} for {expected}");
    }
}
