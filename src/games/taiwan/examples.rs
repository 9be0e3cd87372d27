//! A hand for each line. Any complete hand wins, so each shows little else.

use crate::line::LineId::*;
use crate::position::FlagId as Flag;
use crate::ruleset::examples::Detail::*;
use crate::ruleset::examples::{Example, example};
use crate::seat::Seat::East;

/// No tai on `3m` or `6m`.
const OPEN: &str = "45m444p234s33z (345s) (678m)";
/// Waits on `1p`, `4p` and `7p`.
const CLOSED: &str = "123456m23456p123s33z";
const FIVE_CALLS: &str = "1m (123p) (456p) (123s) (456s) (888m)";
const SCATTERED: &str = "14779m2588p1336s123z";

pub(super) const ALL: &[&[Example]] = &[&[
    example(Base, OPEN, "3m", &[]),
    example(PerTai, OPEN, "3m", &[Tsumo]),
    example(Dealer, OPEN, "3m", &[From(East)]),
    example(Repeats, OPEN, "3m", &[From(East), Counters(2)]),
    example(SelfDraw, OPEN, "3m", &[Tsumo]),
    example(Closed, CLOSED, "1p", &[]),
    example(ClosedSelfDraw, CLOSED, "1p", &[Tsumo]),
    example(Flower, OPEN, "3m", &[Aside("2f")]),
    example(SeatWind, "45m44p234s222z (345s) (678m)", "3m", &[]),
    example(RoundWind, "45m44p234s111z (345s) (678m)", "3m", &[]),
    example(Wind, "45m44p234s444z (345s) (678m)", "3m", &[]),
    example(Dragon, "45m44p234s777z (345s) (678m)", "3m", &[]),
    example(SingleWait, "35m444p234s33z (345s) (678m)", "4m", &[]),
    example(DeclaredReady, OPEN, "3m", &[Flagged(Flag::Ready)]),
    example(DirectKong, "45m234s33z (4444p) (345s) (678m)", "3m", &[]),
    example(AddedKong, "45m234s33z (444p+4p) (345s) (678m)", "3m", &[]),
    example(ConcealedKong, "45m234s33z [4444p] (345s) (678m)", "3m", &[]),
    example(KongFlower, "45m234s33z [4444p] (345s) (678m)", "3m", &[Tsumo, Flagged(Flag::AfterKong)]),
    example(RobbedKong, OPEN, "3m", &[Flagged(Flag::RobbedKong)]),
    example(LastTile, OPEN, "3m", &[Tsumo, Flagged(Flag::LastTile)]),
    example(LastDiscard, OPEN, "3m", &[Flagged(Flag::LastTile)]),
    example(HalfClaimed, FIVE_CALLS, "1m", &[Tsumo]),
    example(AllClaimed, FIVE_CALLS, "1m", &[]),
    example(AllChows, "234m56p23467899s (567m)", "7p", &[]),
    example(NoHonoursNoFlowers, "45m444p23499s (345s) (678m)", "3m", &[]),
    example(FlowerSet, OPEN, "3m", &[Aside("1234f")]),
    example(ThreeConcealedPungs, "22245m555p888s33z (123s)", "6m", &[]),
    example(AllPungs, "222m88s33z (555p) (111s) (777m)", "8s", &[]),
    example(HalfFlush, "12345m33344z (678m) (999m)", "6m", &[]),
    example(LittleDragons, "234m78p77z (555z) (666z) (345s)", "9p", &[]),
    example(EarlyReady, CLOSED, "1p", &[Flagged(Flag::EarlyReady)]),
    example(FourConcealedPungs, "22278m555p111888s33z", "9m", &[]),
    example(FullFlush, "1112345599m (678m) (777m)", "6m", &[]),
    example(BigDragons, "23m123p11s (555z) (666z) (777z)", "1m", &[]),
    example(LittleWinds, "23m33344z (111z) (222z) (567p)", "1m", &[]),
    example(EightPairs, "1133m5577p2299s3344z", "4z", &[]),
    example(FiveConcealedPungs, "111333m555888p11s33z", "1s", &[Tsumo]),
    example(AllHonours, "1115566z (222z) (333z) (777z)", "5z", &[]),
    example(HeavenlyReady, CLOSED, "1p", &[Winner(East), Flagged(Flag::HeavenlyReady)]),
    example(RobbedFlower, SCATTERED, "8f", &[Aside("1234567f")]),
    example(EightFlowers, SCATTERED, "3p", &[Tsumo, Aside("12345678f")]),
    example(Human, CLOSED, "1p", &[From(East), Flagged(Flag::FirstTurn)]),
    example(BigWinds, "2355m444z (111z) (222z) (333z)", "4m", &[]),
    example(Earthly, CLOSED, "1p", &[Tsumo, Flagged(Flag::FirstTurn)]),
    example(Heavenly, CLOSED, "1p", &[Winner(East), Tsumo, Flagged(Flag::FirstTurn)]),
]];
