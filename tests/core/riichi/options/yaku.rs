//! The catalogue's items on ordinary yaku.

use mahjong_rules::Flag::*;

use super::{Coverage, shows};
use crate::riichi::*;

/// Shows that one han is a yaku, is counted but makes no win, or is nothing.
fn yaku_bonus_or_none(c: &mut Coverage, id: &'static str, line: &str, example: Example) {
    shows(c, id, example.clone(), yaku, [("yaku", line), ("bonus", "no-yaku"), ("none", "no-yaku")]);
    let nearest = |example: &Example| match example.score().unwrap() {
        Outcome::NoWin(no_win) => no_win.nearest.unwrap().lines.iter().filter(|line| line.unit == Unit::Han).count(),
        Outcome::Win(win) => panic!("{win:?}"),
    };
    shows(c, id, example, nearest, [("bonus", 1usize), ("none", 0)]);
}

pub fn circumstances(c: &mut Coverage) {
    const OPEN: &str = "567p 23479s 99p (2222m)";
    yaku_bonus_or_none(c, "openPinfu", "pinfu 1", ron("567p 23478s 99p (234m)", "9s"));
    yaku_bonus_or_none(c, "openTanyao", "tanyao 1", ron("567p 23468s 88p (234m)", "7s"));
    yaku_bonus_or_none(c, "haitei", "haitei 1", tsumo(OPEN, "8s").flag(LastTile));
    yaku_bonus_or_none(c, "houtei", "houtei 1", ron(OPEN, "8s").flag(LastTile));
    yaku_bonus_or_none(c, "rinshanKaihou", "rinshan-kaihou 1", tsumo(OPEN, "8s").flag(AfterKong));
    yaku_bonus_or_none(c, "chankan", "chankan 1", ron(OPEN, "8s").flag(RobbedKong));
    shows(c, "chankan", ron(PINFU, "9s").flag(RobbedKong), points, [("bonus", 2000), ("none", 1000)]);
    let double = ron(PLAIN, "8s").flag(DoubleRiichi);
    shows(c, "doubleRiichi", double, yaku, [(true, "double-riichi 2"), (false, "riichi 1")]);
}

pub fn patterns(c: &mut Coverage) {
    let twins = ron("22334m 789s 99p (567p)", "4m");
    shows(c, "iipeikouNeeds", twins, yaku, [("closed-hand", "no-yaku"), ("concealed-runs", "iipeikou 1")]);
    assert_eq!(yaku(&ron("23m 789s 567p 99p (234m)", "4m").option("iipeikouNeeds", "concealed-runs")), "no-yaku");

    let pungs = ron("222m 444p 666789s 1m", "1m");
    shows(c, "sanankou", pungs, yaku, [("2-han", "sanankou 2"), ("3-han-open-2", "sanankou 3")]);
    let with_kong = ron("444p 666s 1m [2222m] (789s)", "1m").option("sanankou", "3-han-open-2");
    shows(c, "sanankouCountsKongs", with_kong, yaku, [(true, "sanankou 2"), (false, "no-yaku")]);

    let han = |example: &Example| example.win().han.unwrap();
    let closed = ron("1199m 1199p 11s 33z 7z", "7z");
    shows(c, "honroutou", closed, han, [("2-han", 4u32), ("3-han", 5), ("4-han-open-3", 6)]);
    let open = ron("111m 999p 11s 33z (999s)", "1s");
    shows(c, "honroutou", open, han, [("2-han", 4u32), ("3-han", 5), ("4-han-open-3", 5)]);
    shows(c, "sanshokuDoukouHan", ron("222m 222p 79s 99p (222s)", "8s"), han, [(2, 2u32), (3, 3)]);
    shows(c, "shousangenHan", ron("234m 79s 555z 77z (666z)", "8s"), han, [(2, 4u32), (3, 5)]);
    let kongs = ron("79s 99p (2222m) [4444p] (6666s)", "8s");
    shows(c, "sankantsu", kongs, points, [("2-han", 3900), ("3-han", 7700), ("yakuman", 32000)]);
    shows(c, "honitsu", ron("123345m 79m 333z 44z", "8m"), han, [("3-han-open-2", 3u32), ("2-han", 2)]);
    shows(c, "chinitsu", ron("123345567m 79m 99m", "8m"), han, [("6-han-open-5", 6u32), ("5-han", 5)]);

    let values = [
        ("3-han", "ryanpeikou 3"),
        ("2-han", "ryanpeikou 2"),
        ("4-han", "ryanpeikou 4"),
        ("3-han-less-calls", "ryanpeikou 3"),
        ("none", "chiitoitsu 2"),
    ];
    shows(c, "ryanpeikou", ron("223344m 667788p 9s", "9s"), yaku, values);
    let values = [("3-han", "no-yaku"), ("3-han-less-calls", "ryanpeikou 1")];
    shows(c, "ryanpeikou", ron("234m 678p 9s (234m) (678p)", "9s"), yaku, values);
    assert_eq!(yaku(&ron("234m 9s (234m) (678p) (678p)", "9s").option("ryanpeikou", "3-han-less-calls")), "no-yaku");
    let four_alike = ron("22223333444m 99s", "4m");
    shows(c, "ryanpeikouFourAlike", four_alike, yaku, [(true, "pinfu 1, ryanpeikou 3"), (false, "sanankou 2")]);
}
