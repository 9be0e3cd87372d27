//! The catalogue's items on yakuman.

use mahjong_rules::Flag::*;
use mahjong_rules::Seat::*;

use super::{Coverage, shows, worth};
use crate::riichi::*;

/// Thirteen orphans on a single wait for 7z.
const ONE_SIDED: &str = "119m 19p 19s 123456z";

pub fn stacking(c: &mut Coverage) {
    let five = hand("mahjong-soul", WINDS).ron("5z", West);
    let values = [("none", 2), ("up-to-triple", 3), ("two-kinds", 4), ("unlimited", 5)];
    shows(c, "yakumanStacking", five, worth, values);
    shows(c, "yakumanStacking", ron(WINDS, "5z"), worth, [("none", 1), ("up-to-double", 2), ("up-to-triple", 3)]);
    shows(c, "laterYakuman", ron(WINDS, "5z"), worth, [("full", 3), ("half", 2)]);
    let dora = ron("444666888s 9s [2222s]", "9s").flag(Riichi).indicators("1s3s");
    let values = [(false, "suuankou 1"), (true, "suuankou 1, riichi 1, chinitsu 6, dora 7")];
    shows(c, "yakumanPlusCounted", dora.clone(), yaku, values);
    shows(c, "yakumanPlusCounted", dora, points, [(false, 32000), (true, 64000)]);
}

pub fn first_turn(c: &mut Coverage) {
    let heavenly = |tiles, win| tsumo(tiles, win).seat(East).flag(FirstTurn);
    shows(c, "heavenlyHand", heavenly(PLAIN, "8s"), worth, [(1.0, 1.0), (1.5, 1.5), (2.0, 2.0), (0.0, 0.0)]);
    shows(c, "heavenlyHandStacks", heavenly(GATES, "5p"), yaku, [(true, "tenhou 1, chuuren 1"), (false, "tenhou 1")]);
    shows(c, "heavenlyHandStacksKokushi", heavenly(ORPHANS, "7z"), worth, [(true, 2), (false, 1)]);
    let doubled = |tiles| heavenly(tiles, "7z").option("kokushi", "13-wait-double");
    shows(c, "heavenlyHandWait", doubled(ORPHANS), worth, [("special", 3), ("ordinary", 2), ("as-given", 3)]);
    shows(c, "heavenlyHandWait", doubled(ONE_SIDED), worth, [("special", 3), ("ordinary", 2), ("as-given", 2)]);
    let special = doubled(ONE_SIDED).option("heavenlyHandWait", "special");
    shows(c, "heavenlyHandUsesDrawnTile", special, worth, [(false, 3), (true, 2)]);
    let values = [(true, "tenhou 1"), (false, "menzen-tsumo 1, chiitoitsu 2")];
    shows(c, "heavenlyHandSevenPairs", heavenly(PAIRS, "7z"), yaku, values);

    let west = |tiles| tenhou(tiles).seat(West).flag(FirstTurn);
    let yakuman_if_on = [(true, 1), (false, 0)];
    shows(c, "earthlyHand", west(PINFU).tsumo("9s"), worth, yakuman_if_on);
    shows(c, "earthlyHandOnDealerDiscard", west(PINFU).ron("9s", East), worth, yakuman_if_on);
    shows(c, "earthlyHandBeforeDraw", west(PINFU).ron("9s", South), worth, yakuman_if_on);
    shows(c, "earthlyHandOnFirstDraw", west(PINFU).tsumo("9s"), worth, yakuman_if_on);
    shows(c, "earthlyHandAfterDraw", west(PINFU).ron("9s", North), worth, yakuman_if_on);
    shows(c, "earthlyHandSevenPairs", west(PAIRS).tsumo("7z"), worth, yakuman_if_on);
    shows(
        c,
        "earthlyHandStacks",
        west(GATES).tsumo("5p"),
        yaku,
        [(true, "chiihou 1, chuuren 1"), (false, "chiihou 1")],
    );
    shows(c, "earthlyHandStacksKokushi", west(ORPHANS).tsumo("7z"), worth, [(true, 2), (false, 1)]);
}

pub fn patterns(c: &mut Coverage) {
    let no_green = ron("222444s 66s 88s (333s)", "8s");
    shows(c, "ryuuiisouWithoutGreen", no_green, worth, [(0.0, 0.0), (1.0, 1.0), (1.5, 1.5), (2.0, 2.0)]);
    shows(c, "ryuuiisouGreenPair", ron("223344s 666s 6z (888s)", "6z"), worth, [(false, 0), (true, 1)]);
    shows(c, "closedDaisangen", ron("23m 99p 555666777z", "1m"), worth, [(1, 1), (2, 2)]);
    assert_eq!(worth(&ron("23m 99p 555666z (777z)", "1m").option("closedDaisangen", 2)), 1.0);

    shows(c, "suukantsu", ron(KONGS, "9s"), worth, [(1.0, 1.0), (1.5, 1.5), (2.0, 2.0)]);
    shows(
        c,
        "suukantsuTiming",
        ron(KONGS, "9s"),
        yaku,
        [("with-pair", "suukantsu 1"), ("on-replacement", "four-kongs-draw")],
    );
    let values = [("on-kong", "suukantsu 1"), ("after-discard", "suukantsu 1"), ("with-pair", "incomplete")];
    shows(c, "suukantsuTiming", tsumo(KONGS, "1z"), yaku, values);
    shows(c, "suukantsuWins", ron(KONGS, "9s"), yaku, [(true, "suukantsu 1"), (false, "four-kongs-draw")]);

    let choices =
        ["single-wait-double", "single-wait-1.5", "single-wait-tsumo-double", "single-wait-ron-double", "plain"];
    shows(c, "suuankou", ron(CONCEALED_PUNGS, "9s"), worth, choices.into_iter().zip([2.0, 1.5, 1.0, 2.0, 1.0]));
    shows(c, "suuankou", tsumo(CONCEALED_PUNGS, "9s"), worth, choices.into_iter().zip([2.0, 1.5, 2.0, 1.0, 1.0]));
    let with_kong = ron("444666p 777s 9s [2222m]", "9s");
    shows(c, "suuankouCountsKongs", with_kong, yaku, [(true, "suuankou 1"), (false, "toitoi 2, sanankou 2")]);

    let choices = ["13-wait-double", "13-wait-1.5", "13-wait-no-furiten-double", "13-wait-no-furiten-1.5", "plain"];
    shows(c, "kokushi", tsumo(ORPHANS, "7z"), worth, choices.into_iter().zip([2.0, 1.5, 2.0, 1.5, 1.0]));
    shows(c, "kokushi", tsumo(ORPHANS, "7z").discards("1m"), worth, choices.into_iter().zip([2.0, 1.5, 1.0, 1.0, 1.0]));
    let values = [("never", "concealed-kong"), ("allowed", "kokushi 1"), ("double", "kokushi 2")];
    shows(c, "kokushiRobsConcealedKong", ron(ONE_SIDED, "7z").flag(RobbedConcealedKong), yaku, values);

    chuuren(c);
    let values = [("double", 64000), ("one-and-a-half", 48000), ("five-mangan", 40000), ("plain", 32000)];
    shows(c, "daisuushii", ron("1m 111222444z (333z)", "1m"), points, values);
}

fn chuuren(c: &mut Coverage) {
    // Nine-sided; nine-sided but furiten; one-sided in characters.
    let values = [
        ("9-wait-double", [2.0, 2.0, 1.0]),
        ("9-wait-1.5", [1.5, 1.5, 1.0]),
        ("9-wait-triple", [3.0, 3.0, 1.0]),
        ("9-wait-tenfold", [10.0, 10.0, 1.0]),
        ("9-wait-no-furiten-double", [2.0, 1.0, 1.0]),
        ("9-wait-no-furiten-1.5", [1.5, 1.0, 1.0]),
        ("9-wait-only", [1.0, 1.0, 0.0]),
        ("characters-double", [1.0, 1.0, 2.0]),
        ("plain", [1.0, 1.0, 1.0]),
        ("always-1.5", [1.5, 1.5, 1.5]),
    ];
    let hands = [tsumo(GATES, "5p"), tsumo(GATES, "5p").flag(Furiten), tsumo("1112245678999m", "3m")];
    c.shows("chuuren", |id, choice| hands.clone().map(|hand| worth(&hand.option(id, choice))), values);
    shows(c, "chuurenSuits", tsumo(GATES, "5p"), worth, [("characters", 0), ("any", 1)]);
    assert_eq!(worth(&tsumo("1112345678999m", "5m").option("chuurenSuits", "characters")), 1.0);
    shows(c, "chuurenWithKong", ron("2345678999p [1111p]", "5p"), worth, [(false, 0), (true, 1)]);
}
