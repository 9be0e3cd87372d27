//! Every choice of every option changes a result.

use mahjong_rules::Seat::{self, East, West};
use mahjong_rules::{Ending, Settlement, settle};

use super::{SIX, mcr, points};
use crate::support::{Coverage, Example, begun, gain, record, rules};

#[test]
fn every_option_changes_a_result() {
    let mut coverage = Coverage::default();
    disputed_fan(&mut coverage);
    coverage.shows("minimum", gain(mcr(SIX).ron("1m", West)), [(8, None), (6, Some(30))]);
    let flower = |id, choice| mcr(SIX).aside("1f").ron("1m", West).option(id, choice).score().is_ok();
    coverage.shows("flowers", flower, [(true, true), (false, false)]);
    false_wins(&mut coverage);
    seats(&mut coverage);
    coverage.assert_complete(&["mcr"]);
}

fn disputed_fan(coverage: &mut Coverage) {
    let total = |example: Example| move |id, choice| points(&example.clone().option(id, choice));
    let on = |tiles, win| total(mcr(tiles).ron(win, East));
    let drawn = |tiles, win| total(mcr(tiles).tsumo(win));
    coverage.shows("fullyConcealedShapes", drawn("3355m5p335588s44z", "5p"), [(false, 25), (true, 28)]);
    coverage.shows("twoConcealedKongs", on("6789p [5555z] [1111s] (345m)", "9p"), [(6, 9), (8, 11)]);
    coverage.shows("mixedKongs", on("345m6p (1111p) [1111s] (777z)", "6p"), [(5, 12), (6, 13)]);
    coverage.shows("allGreenHalfFlush", drawn("33888s66z (234s) (666s)", "6z"), [(false, 93), (true, 99)]);
    coverage.shows("allTerminalsDoublePung", on("999p1199s (111m) (111p)", "9s"), [(false, 64), (true, 68)]);
    coverage.shows("nineGatesTerminalPung", on("1112345678999p", "2p"), [(true, 92), (false, 91)]);
    coverage.shows("knittedWaits", on("12369m258p147s33z", "3m"), [(true, 15), (false, 14)]);
    coverage.shows("fifthCopyWaits", on("123m3335s (555s) (234p)", "4s"), [(true, 9), (false, 10)]);
}

/// What the offender loses, and what each opponent gains: below the minimum, on the wrong tile, and not ready.
fn false_wins(coverage: &mut Coverage) {
    let claims = [mcr(SIX).ron("1m", West), mcr(SIX).ron("9m", West), mcr("28m456p345s11z (234p)").ron("1m", West)];
    let penalties = |id, choice| {
        claims.clone().map(|Example { position, claim, .. }| {
            let settlement = Settlement { ending: Ending::FalseWin, claim: Some(claim), ..Settlement::default() };
            let changes = settle(&rules("mcr", &[(id, choice)]), &position, &settlement).unwrap();
            (-changes[position.seat], changes[East])
        })
    };
    let expected = [("pay-each", [(30, 10), (60, 20), (60, 20)]), ("deduct", [(40, 0), (40, 0), (80, 0)])];
    coverage.shows("falseWin", penalties, expected);
}

/// Who sits where as each round begins.
fn seats(coverage: &mut Coverage) {
    let rounds = |id, choice| {
        let mut game = begun("mcr", &[(id, choice)]);
        [(); 4].map(|()| {
            let seating = game.seating(game.state());
            for _ in 0..4 {
                record(&mut game, Ending::Exhaustive, &[]);
            }
            Seat::all(4).map(|seat| seating.player(seat).to_string()).collect::<String>()
        })
    };
    let names = |orders: [&str; 4]| orders.map(str::to_owned);
    coverage.shows(
        "seatChanges",
        rounds,
        [(true, names(["0123", "1032", "2310", "3201"])), (false, names(["0123"; 4]))],
    );
}
