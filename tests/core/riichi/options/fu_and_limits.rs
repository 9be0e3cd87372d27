//! The catalogue's items on fu and limits.

use mahjong_rules::Flag::*;
use mahjong_rules::Seat::*;
use mahjong_rules::Wait;

use super::{Coverage, count, shows};
use crate::riichi::*;

pub fn fu(c: &mut Coverage) {
    let riichi = |tiles, win| ron(tiles, win).flag(Riichi);
    shows(c, "fuCounting", riichi(PAIRS, "7z"), count, [("counted", "3 han 25 fu"), ("always-30", "3 han 30 fu")]);
    let double_wind = riichi("234m 567p 78s 999m 11z", "9s").seat(East);
    shows(c, "doubleWindPairFu", double_wind, count, [(2, "1 han 40 fu"), (4, "1 han 50 fu")]);
    let kong = riichi("567p 23478s 99p [1111m]", "9s");
    shows(c, "concealedTerminalKong", kong, count, [("32-fu", "1 han 70 fu"), ("1-han", "2 han 30 fu")]);
    let dragon_wait = riichi("234m 567p 789s 999m 5z", "5z");
    shows(c, "valuePairWaitFu", dragon_wait, count, [(true, "1 han 50 fu"), (false, "1 han 40 fu")]);

    let direct = tsumo("567p 23478s 55z (2222m)", "9s").flag(AfterKong);
    shows(c, "replacementTsumoFu", direct.clone(), points, [("always", 1500), ("not-direct-kong", 1100)]);
    shows(c, "replacementTsumoFu", direct.flag(AfterOwnKong), points, [("not-direct-kong", 1500), ("never", 1100)]);
    let last = tsumo("567p 23478s 55z 999m", "9s").flag(LastTile);
    shows(c, "lastTileTsumoFu", last, count, [(true, "2 han 40 fu"), (false, "2 han 30 fu")]);

    let open = ron("567p 23467s 88p (234m)", "8s");
    shows(c, "openRonWithoutFu", open.clone(), points, [("20-fu", 700), ("30-fu", 1000), ("30-fu-at-1-han", 1000)]);
    shows(c, "openRonWithoutFu", open.indicators("1m"), points, [("30-fu", 2000), ("30-fu-at-1-han", 1300)]);

    let values = [
        ("0-han-100-fu", "0 han 100 fu"),
        ("1-han-50-fu", "1 han 50 fu"),
        ("2-han-25-fu", "2 han 25 fu"),
        ("2-han-30-fu", "2 han 30 fu"),
        ("2-han-40-fu", "2 han 40 fu"),
        ("2-han-50-fu", "2 han 50 fu"),
    ];
    shows(c, "sevenPairs", ron(PAIRS, "7z"), count, values);
    let values = [("1-han-below-mangan", "3 han 50 fu"), ("2-han-25-fu", "4 han 25 fu")];
    shows(c, "sevenPairs", ron(PAIRS, "7z").indicators("9m"), count, values);
    let values = [("1-han-below-mangan", "5 han 25 fu"), ("1-han-50-fu", "4 han 50 fu")];
    shows(c, "sevenPairs", riichi(PAIRS, "7z").indicators("9m"), count, values);

    let values = [
        ("0-han-80-fu", "menzen-tsumo 0, pinfu 0, fu-fixed 80"),
        ("1-han-30-fu", "menzen-tsumo 1, fu-fixed 30"),
        ("1-han-40-fu", "menzen-tsumo 1, pinfu 0, fu-fixed 40"),
        ("2-han-20-fu", "menzen-tsumo 1, pinfu 1, fu-fixed 20"),
        ("2-han-30-fu", "menzen-tsumo 1, pinfu 1, fu-fixed 30"),
    ];
    shows(c, "pinfuTsumo", tsumo(PINFU, "9s"), |example| spell(&example.win().lines), values);

    let either = |wait| tsumo("23345m 567p 999s 88p", "4m").with(|_, claim| claim.wait = wait);
    let values = [("best", "1 han 40 fu"), ("declared", "1 han 40 fu"), ("two-sided", "1 han 30 fu")];
    shows(c, "ambiguousWait", either(None), count, values);
    let values = [("best", "1 han 40 fu"), ("declared", "1 han 30 fu")];
    shows(c, "ambiguousWait", either(Some(Wait::TwoSided)), count, values);
}

pub fn limits(c: &mut Coverage) {
    let four_han = || tenhou(PLAIN).indicators("1m8p");
    let on_ron = ron(PINFU, "9s").indicators("1m8p");
    shows(c, "roundUpMangan", on_ron, points, [("never", 7700), ("always", 8000), ("tsumo-only", 7700)]);
    shows(
        c,
        "roundUpMangan",
        four_han().tsumo("8s"),
        points,
        [("never", 7900), ("always", 8000), ("tsumo-only", 8000)],
    );
    shows(
        c,
        "paymentRounding",
        ron(PINFU, "9s").indicators("8p"),
        points,
        [("exact", 3840), ("hundred", 3900), ("thousand", 4000)],
    );

    // Riichi and chinitsu are 7 han; `8m` names three more, and `9m` one.
    let flush = |indicators| ron("123345567m 79m 99m", "8m").flag(Riichi).indicators(indicators);
    shows(c, "sanbaiman", flush("8m"), points, [("11-han", 16000), ("10-han", 24000)]);
    shows(c, "sanbaiman", flush("8m9m"), points, [("11-han", 24000), ("none", 16000)]);
    shows(c, "countedYakuman", flush("8m2m"), points, [("12-han", 32000), ("13-han", 24000)]);
    shows(c, "countedYakuman", flush("88m"), points, [("13-han", 32000), ("14-han", 24000)]);
    shows(c, "countedYakuman", flush("889m"), points, [("14-han", 32000), ("15-han", 24000)]);
    shows(c, "countedYakuman", flush("882m"), points, [("15-han", 32000), ("none", 24000)]);
    shows(c, "aotenjou", flush("1z"), points, [(false, 12000), (true, 82000)]);
    shows(c, "yakumanInMangans", flush("88m"), points, [(3, 24000), (4, 32000), (5, 40000)]);

    // Riichi, tanyao, sanankou and sankantsu are 6 han, and each indicator names a kong.
    let kongs =
        |indicators, ura| ron("67s 88s [2222p] [3333m] [4444s]", "5s").flag(Riichi).indicators(indicators).ura(ura);
    let twenty_six = kongs("1111p2m", "");
    shows(c, "countedDoubleYakuman", twenty_six, points, [("none", 32000), ("twice", 64000), ("twice-plus-2", 32000)]);
    let forty_two = kongs("1111p2m", "222m3s");
    shows(c, "countedDoubleYakuman", forty_two.clone(), points, [("none", 32000), ("twice-plus-2", 64000)]);
    let doubling = forty_two.option("countedDoubleYakuman", "twice");
    shows(c, "countedTripleYakuman", doubling, points, [(false, 64000), (true, 96000)]);
}
