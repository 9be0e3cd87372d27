//! A hand for each line that the Japanese games share. They keep to the tiles that three players have.

use crate::line::LineId::*;
use crate::position::FlagId as Flag;
use crate::ruleset::examples::Detail::*;
use crate::ruleset::examples::{Example, example};
use crate::seat::Seat::East;

/// Closed hands that wait on `7s` alone: one with no yaku, and one with tanyao.
pub(crate) const NO_YAKU: &str = "12355678p34568s";
pub(crate) const SIMPLES: &str = "23455678p34568s";

pub(crate) const SEVEN_PAIRS: &str = "225599p3377s113z";

pub(crate) const YAKU: &[Example] = &[
    example(Riichi, NO_YAKU, "7s", &[Flagged(Flag::Riichi)]),
    example(MenzenTsumo, NO_YAKU, "7s", &[Tsumo]),
    example(Tanyao, SIMPLES, "7s", &[]),
    example(Pinfu, "123567p2345699s", "7s", &[]),
    example(Haku, "234p3456899s (555z)", "7s", &[]),
    example(Hatsu, "234p3456899s (666z)", "7s", &[]),
    example(Chun, "234p3456899s (777z)", "7s", &[]),
    example(Jikaze, "234p3456899s (222z)", "7s", &[]),
    example(Bakaze, "234p3456899s (111z)", "7s", &[]),
    example(Ippatsu, NO_YAKU, "7s", &[Flagged(Flag::Riichi), Flagged(Flag::Ippatsu)]),
    example(Iipeikou, "223344p1236899s", "7s", &[]),
    example(Honitsu, "1234568899p333z", "9p", &[]),
    example(Toitoi, "55p33399s (222p) (888p)", "9s", &[]),
    example(Chiitoitsu, SEVEN_PAIRS, "3z", &[]),
    example(Ittsu, "12345689p23499s", "7p", &[]),
    example(Chanta, "123789p12399s33z", "3z", &[]),
    example(Chinitsu, "1233455567889p", "7p", &[]),
    example(Sanankou, "222888p3336899s", "7s", &[]),
    example(Junchan, "12378999p12389s", "7s", &[]),
    example(Houtei, SIMPLES, "7s", &[Flagged(Flag::LastTile)]),
    example(Haitei, NO_YAKU, "7s", &[Tsumo, Flagged(Flag::LastTile)]),
    example(RinshanKaihou, "12355p34568s [8888p]", "7s", &[Tsumo, Flagged(Flag::AfterKong)]),
    example(DoubleRiichi, NO_YAKU, "7s", &[Flagged(Flag::DoubleRiichi)]),
    example(OpenRiichi, NO_YAKU, "7s", &[Tsumo, Flagged(Flag::OpenRiichi)]),
    example(Shousangen, "234p68s77z (555z) (666z)", "7s", &[]),
    example(Honroutou, "99p11s333z (111p) (999s)", "1s", &[]),
    example(Chankan, SIMPLES, "7s", &[Flagged(Flag::RobbedKong)]),
    example(SanshokuDoukou, "234p5599s (999m) (999p)", "9s", &[]),
    example(Ryanpeikou, "223344p5566799s", "7s", &[]),
    example(Sankantsu, "3459s (2222p) [8888p] (7777s)", "9s", &[]),
];

pub(crate) const DORA: &[Example] = &[
    example(Dora, SIMPLES, "7s", &[Indicators("4p")]),
    example(AkaDora, "23405678p34568s", "7s", &[]),
    example(UraDora, NO_YAKU, "7s", &[Flagged(Flag::Riichi), Indicators("1z"), Ura("4p")]),
];

pub(crate) const YAKUMAN: &[Example] = &[
    example(Suuankou, "222888p3337799s", "7s", &[Tsumo]),
    example(Kokushi, "119m19p19s123456z", "7z", &[]),
    example(Daisangen, "234p9s777z (555z) (666z)", "9s", &[]),
    example(Shousuushii, "234p3344z (111z) (222z)", "3z", &[]),
    example(Tsuuiisou, "2223355z (111z) (777z)", "3z", &[]),
    example(Ryuuiisou, "2233446688s666z", "6s", &[]),
    example(Chinroutou, "999p1199s (111m) (111p)", "1s", &[]),
    example(Daisuushii, "5p444z (111z) (222z) (333z)", "5p", &[]),
    example(Chuuren, "1112345678999m", "5m", &[]),
    example(Chiihou, NO_YAKU, "7s", &[Tsumo, Flagged(Flag::FirstTurn)]),
    example(Tenhou, NO_YAKU, "7s", &[Winner(East), Tsumo, Flagged(Flag::FirstTurn)]),
    example(Suukantsu, "9s (2222p) [8888p] (3333s) (7777s)", "9s", &[Tsumo, Flagged(Flag::AfterKong)]),
    // The chips of a yakuman.
    example(Yakuman, "222888p3337799s", "7s", &[Tsumo]),
];
