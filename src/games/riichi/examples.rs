//! A hand for each of Riichi's lines.

use crate::games::japanese::examples::{DORA, NO_YAKU, SEVEN_PAIRS, SIMPLES, YAKU, YAKUMAN};
use crate::line::LineId::*;
use crate::position::{By, Claim, FlagId as Flag, Position};
use crate::ruleset::examples::Detail::*;
use crate::ruleset::examples::{Example, example};
use crate::seat::Seat::{East, South, West};

pub(super) const ALL: &[&[Example]] =
    &[IN_THREE_SUITS, YAKU, MORE_YAKU, LOCAL_YAKU, DORA, BONUSES, FU, PAYMENTS, YAKUMAN, RARE, LOCAL_YAKUMAN];

/// The commonest yaku as four players meet them.
const IN_THREE_SUITS: &[Example] = &[
    example(Riichi, "123m55678p34568s", "7s", &[Flagged(Flag::Riichi)]),
    example(MenzenTsumo, "123m55678p34568s", "7s", &[Tsumo]),
    example(Tanyao, "234m55678p34568s", "7s", &[]),
    example(Pinfu, "123m567p2345699s", "7s", &[]),
];

const MORE_YAKU: &[Example] = &[example(SanshokuDoujun, "345789m345p3599s", "4s", &[])];

const LOCAL_YAKU: &[Example] = &[
    example(TsubameGaeshi, NO_YAKU, "7s", &[Flagged(Flag::RiichiDiscard)]),
    example(Kanburi, NO_YAKU, "7s", &[Flagged(Flag::KongDiscard)]),
    example(Uumensai, "999m234p68s55z (333z)", "7s", &[]),
    // By itself, and for rules that have no chow or ask for two han.
    example(ShiiaruRaotai, "9s (123m) (456p) (888p) (345s)", "9s", &[]),
    example(ShiiaruRaotai, "9s (222p) (888p) (333s) (777s)", "9s", &[]),
    example(Sanrenkou, "222333p6899s (444p)", "7s", &[]),
    example(IsshokuSanjun, "11122233p23499s", "3p", &[]),
    example(IipinMoyue, "23999p67899s (222s)", "1p", &[Tsumo, Flagged(Flag::LastTile)]),
    example(ChuupinRaoyui, "11178p67899s (222s)", "9p", &[Flagged(Flag::LastTile)]),
];

const BONUSES: &[Example] =
    &[example(NukiDora, SIMPLES, "7s", &[Aside("4z")]), example(TerminalKong, "23455p34568s [9999p]", "7s", &[])];

const FU: &[Example] = &[
    example(FuBase, SIMPLES, "7s", &[]),
    example(FuClosedRon, SIMPLES, "7s", &[]),
    example(FuTsumo, NO_YAKU, "7s", &[Tsumo]),
    example(FuPung, "23455888p34568s", "7s", &[]),
    example(FuKong, "23455p34568s [8888p]", "7s", &[]),
    example(FuPair, "234678p34568s77z", "7s", &[Flagged(Flag::Riichi)]),
    example(FuWait, SIMPLES, "7s", &[]),
    example(FuRounding, SIMPLES, "7s", &[]),
    example(FuFixed, SEVEN_PAIRS, "3z", &[]),
    // With 1 han, with 2, and with open pinfu alone.
    example(FuOpenRon, "45678m23499s (123m)", "9m", &[]),
    example(FuOpenRon, "78999p12378s (123m)", "9s", &[]),
    example(FuOpenRon, "567p2345699s (123m)", "7s", &[]),
];

const PAYMENTS: &[Example] = &[
    example(RonShare, SIMPLES, "7s", &[]),
    example(TsumoShare, NO_YAKU, "7s", &[Tsumo]),
    example(Repeats, SIMPLES, "7s", &[Counters(1)]),
    example(Deposits, NO_YAKU, "7s", &[Flagged(Flag::Riichi), Sticks(1)]),
    example(Wareme, SIMPLES, "7s", &[Flagged(Flag::Wareme)]),
    example(LiableShare, "2349p (555z) (666z) (777z@west)", "9p", &[Tsumo]),
    example(LiableShare, "3339s (222p) (888p) (7777s@west)", "9s", &[Tsumo, Flagged(Flag::AfterKong)]),
];

/// The first turn's other wins, which differ from house to house.
const RARE: &[Example] = &[
    example(Chiihou, NO_YAKU, "7s", &[From(East), Flagged(Flag::FirstTurn)]),
    example(Chiihou, NO_YAKU, "7s", &[Winner(West), From(South), Flagged(Flag::FirstTurn)]),
    example(Chiihou, NO_YAKU, "7s", &[Flagged(Flag::FirstTurn)]),
    example(Renhou, NO_YAKU, "7s", &[From(East), Flagged(Flag::FirstTurn)]),
    example(Renhou, NO_YAKU, "7s", &[Winner(West), From(South), Flagged(Flag::FirstTurn)]),
    example(Renhou, SEVEN_PAIRS, "3z", &[From(East), Flagged(Flag::FirstTurn)]),
];

const LOCAL_YAKUMAN: &[Example] = &[
    example(Paarenchan, SIMPLES, "7s", &[Winner(East), Counters(8)]),
    example(Daisharin, "2233445566778p", "8p", &[]),
    example(Daichikurin, "2233445566778s", "8s", &[]),
    example(Daisuurin, "2233445566778m", "8m", &[]),
    example(Daichisei, "1122334455667z", "7z", &[]),
    example(IshinoueSannen, NO_YAKU, "7s", &[Flagged(Flag::DoubleRiichi), Flagged(Flag::LastTile)]),
];

/// A hand with too few han is closed, then put in riichi, then self-drawn.
pub(super) fn fit(position: &mut Position, claim: &mut Claim, attempt: u8) -> bool {
    if attempt >= 1 {
        let calls: Vec<_> = position.me_mut().melds.extract_if(.., |meld| !meld.is_kong()).collect();
        position.concealed.extend(calls.iter().flat_map(|call| call.tiles));
    }
    if attempt >= 2 && !position.me().flags.in_riichi() {
        position.me_mut().flags |= Flag::Riichi;
    }
    if attempt >= 3 {
        (claim.by, claim.from) = (By::Tsumo, None);
    }
    attempt <= 3
}
