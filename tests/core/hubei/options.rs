//! Every choice of every option changes a result.

use mahjong_rules::Flag;
use mahjong_rules::Reason::TooManyWilds;
use mahjong_rules::Seat::{East, West};
use mahjong_rules::rules::OptionValue;

use super::{PUNGS, SMALL, under, wuhan};
use crate::support::Coverage;
use crate::support::Example;

#[test]
fn every_choice_of_every_option_shows() {
    let mut coverage = Coverage::default();
    let mut points = |id, example: Example, expected: &[(OptionValue<'static>, i64)]| {
        let result = |id, choice| example.clone().option(id, choice).score().unwrap().win().map_or(0, |win| win.points);
        coverage.shows(id, result, expected.iter().copied());
    };
    let numbers = |pairs: [(u32, i64); 2]| pairs.map(|(number, points)| (number.into(), points));
    let switch = |off: i64, on: i64| [(false.into(), off), (true.into(), on)];

    points("minimum", wuhan(SMALL).tsumo("4s"), &numbers([(8, 32), (9, 0)]));
    points("perCall", wuhan("678p 2388s (345m) (777m)").tsumo("4s"), &switch(32, 64));
    let three_big = wuhan("1113399m (555m) (777m)").flag(Flag::LastTile).tsumo("3m");
    points("bigHands", three_big, &[("add".into(), 360), ("double".into(), 480)]);
    points("bigWinFactor", wuhan(PUNGS).tsumo("4s"), &[(1.5.into(), 180), (2.into(), 240)]);
    let one_capped = wuhan(PUNGS).other(East, "", "2p7z").tsumo("4s");
    points("cap", one_capped, &numbers([(300, 420), (200, 320)]));
    let all_capped = wuhan(PUNGS).aside("2p7z").tsumo("4s");
    points("threeSuns", all_capped.clone(), &numbers([(600, 1800), (900, 2700)]));
    points("sunshine", all_capped.clone().other(West, "", "7z"), &numbers([(500, 1400), (450, 1300)]));
    points("gold", all_capped.other(West, "", "7z"), &numbers([(400, 1400), (350, 1350)]));
    points("honoursAutoGold", wuhan("1122334466z (555z)").tsumo("1z"), &switch(180, 1800));

    let fed = wuhan("1246z (555z) (333z) (111z@west)").tsumo("2z");
    coverage.shows(
        "looseHandLiability",
        |id, on| fed.clone().option(id, on).win().changes[West],
        [(false, -60), (true, -180)],
    );

    let hands =
        ["333m 266p 4499s (777m)", "333m 226p 4499s (777m)", "33m 2226p 4499s (777m)", "3m 22226p 4499s (777m)"];
    let refused = |id, limit| {
        hands
            .iter()
            .filter(|tiles| wuhan(tiles).option(id, limit).ron("4s", West).reason() == Some(TooManyWilds))
            .count()
    };
    coverage.shows("bigWildLimit", refused, [(1, 3), (2, 2), (3, 1), (4, 0)]);

    let ones_left = |id, suit| {
        let kinds = under("jingzhou", "").option(id, suit).rules().game().tiles;
        kinds
            .iter()
            .filter(|kind| kind.is_numbered() && kind.rank() == 1)
            .map(|kind| kind.to_string())
            .collect::<String>()
    };
    let ones =
        [("characters", "1p1s"), ("circles", "1m1s"), ("bamboo", "1m1p")].map(|(suit, ones)| (suit, ones.to_owned()));
    coverage.shows("missingSuit", ones_left, ones);

    coverage.assert_complete(&["wuhan", "wuhan-red-green", "wuhan-seven-skins", "wuhan-seven-skins-red", "jingzhou"]);
}
