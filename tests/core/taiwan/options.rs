//! Every choice of every option changes a result.

use mahjong_rules::Seat::{East, North, South, West};
use mahjong_rules::rules::taiwan::own_wind;
use mahjong_rules::{Ending, FlagId};

use super::{CHOWS, PAIRS, PLAIN, SCATTERED, taiwan, three_waiting};
use crate::support::{Coverage, Example, begun, gain, record, stacked};

#[test]
fn every_option_changes_a_result() {
    let mut coverage = Coverage::default();
    what_wins(&mut coverage);
    tai(&mut coverage);
    play(&mut coverage);
    coverage.assert_complete(&["taiwan"]);
}

fn what_wins(coverage: &mut Coverage) {
    let robbing = taiwan(SCATTERED).aside("1234567f").ron("8f", West);
    coverage.shows("flowerWins", gain(robbing), [(true, Some(110)), (false, None)]);
    coverage.shows("eightPairs", gain(taiwan(PAIRS).ron("9s", West)), [(false, None), (true, Some(120))]);
    let replaced = taiwan("45m234s22z (345s) (678m) (4444p@west)").tsumo("3m").flag(FlagId::AfterDirectKong);
    coverage.shows("directKong", gain(replaced), [("restricted", None), ("free", Some(160))]);
    let passed = taiwan(PLAIN).tsumo("3m").flag(FlagId::Furiten);
    coverage.shows("passedWin", gain(passed), [("all", None), ("claims", Some(130))]);
}

fn tai(coverage: &mut Coverage) {
    let gains = |examples: [Example; 2]| move |id, choice| examples.clone().map(|each| gain(each)(id, choice).unwrap());
    let chows = || taiwan(CHOWS).ron("7p", North);
    coverage.shows("base", gain(chows()), [(30, Some(50)), (100, Some(120))]);
    coverage.shows("perTai", gain(chows()), [(10, Some(50)), (20, Some(70))]);
    let tables = gains([taiwan("46m444p234s22z (345s) (678m)").ron("5m", West), chows().aside("1f")]);
    coverage.shows("taiTable", tables, [("northern", [40, 30]), ("southern", [30, 30]), ("league", [40, 50])]);

    let flowered = |id, choice| {
        taiwan(PLAIN).aside("123f").ron("3m", West).option(id, choice).score().ok()?.win().map(|win| win.points)
    };
    coverage.shows("flowers", flowered, [("seat", Some(40)), ("each", Some(60)), ("none", None)]);
    let west_wind = taiwan("45m333z234s22z (345s) (678m)").ron("3m", West);
    coverage.shows("winds", gain(west_wind), [("seat-and-round", Some(30)), ("each", Some(40))]);
    let kongs = taiwan("45m234s22z (345s) [7777m] (4444p@west)").ron("3m", West);
    coverage.shows("kongTai", gain(kongs), [(false, Some(30)), (true, Some(60))]);

    let declared = |flag: FlagId| {
        let example = taiwan("45m444p234345678s22z").ron("3m", West).flag(flag);
        move |id, choice| example.clone().option(id, choice).score().ok()?.win().map(|win| win.points)
    };
    coverage.shows("earlyReady", declared(FlagId::EarlyReady), [(0, None), (4, Some(70)), (8, Some(110))]);
    coverage.shows("declaredReady", declared(FlagId::Ready), [(false, None), (true, Some(50))]);
}

fn play(coverage: &mut Coverage) {
    let winners = |id, choice| {
        let thrown = three_waiting().option(id, choice).start().play("east discard 3m");
        ["west win, south win", "north win, west win, south win"]
            .map(|claims| thrown.clone().play(claims).result().wins.len())
    };
    coverage.shows("multipleRon", winners, [("head-bump", [1, 1]), ("three-only", [1, 3]), ("all", [2, 3])]);

    let doors = |id, choice| {
        let dealers_wind = |seed| {
            own_wind(
                &stacked("taiwan").option(id, choice).with(|setup| setup.seed = seed).start().view(South).position,
                East,
            )
        };
        (0..40).map(dealers_wind).collect::<mahjong_rules::Seats>().len()
    };
    coverage.shows("seatWinds", doors, [("dice", 4), ("dealer", 1)]);

    let after_a_kong = |id, choice| {
        let table = three_waiting().option(id, choice).draws("9p7s").replacements("9p").start();
        table.play("east discard 9p, south concealed-kong 7777s").view(South).moment.wall_left
    };
    coverage.shows("deadWall", after_a_kong, [("fixed", 61), ("grows", 60)]);

    let deals = |id, choice| {
        let mut game = begun("taiwan", &[(id, choice)]);
        while !game.state().over {
            record(&mut game, Ending::Win, &[South]);
        }
        game.state().hands
    };
    coverage.shows("length", deals, [("east", 4), ("south", 8), ("north", 16)]);
}
