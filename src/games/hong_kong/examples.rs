//! A hand for each line. Most are worth little, so under a minimum they are given more until they win.

use crate::line::LineId::*;
use crate::position::{By, Claim, FlagId as Flag, Position};
use crate::ruleset::examples::Detail::*;
use crate::ruleset::examples::{Example, example};
use crate::seat::Seat::{East, North};
use crate::tile::Suit;

/// A half flush, which waits on `3p` and `6p`.
const FLUSH: &str = "12345p44z (789p) (333z)";
/// A full flush with no meld, which waits on `6p` and `9p`.
const PURE: &str = "1122334445578p";
const SCATTERED: &str = "147m258p369s1234z";

pub(super) const ALL: &[&[Example]] = &[&[
    example(SelfDraw, FLUSH, "6p", &[Tsumo]),
    example(AllChows, "567m34p67899s (234m)", "5p", &[Tsumo, Aside("2f")]),
    example(AllChows, "12345p44z (789p) (678p)", "3p", &[]),
    example(AllChows, PURE, "9p", &[]),
    example(ConcealedHand, "12345789p33344z", "6p", &[]),
    example(ConcealedHand, PURE, "9p", &[]),
    example(DragonPung, "12345p44z (789p) (777z)", "6p", &[]),
    example(SeatWind, "12345p44z (789p) (222z)", "6p", &[]),
    example(RoundWind, "12345p44z (789p) (111z)", "6p", &[]),
    example(NoFlower, FLUSH, "6p", &[]),
    example(NoFlower, PURE, "9p", &[]),
    example(SeatFlower, FLUSH, "6p", &[Aside("2f")]),
    example(FlowerSet, FLUSH, "6p", &[Aside("1234f")]),
    example(HalfFlush, FLUSH, "6p", &[]),
    example(AllPungs, "333m5588s (222p) (777p)", "8s", &[]),
    example(SevenPairs, "1133m5577p2299s6z", "6z", &[]),
    example(AllTerminalsAndHonours, "111m99p11s (999s) (333z)", "9p", &[]),
    example(KongFlower, "12345p44z (789p) [3333z]", "6p", &[Tsumo, Flagged(Flag::AfterKong)]),
    example(LastTileDraw, FLUSH, "6p", &[Tsumo, Flagged(Flag::LastTile)]),
    example(LastTileClaim, FLUSH, "6p", &[Flagged(Flag::LastTile)]),
    example(RobbedKong, FLUSH, "6p", &[Flagged(Flag::RobbedKong)]),
    example(LittleThreeDragons, "234m78p77z (555z) (666z)", "9p", &[]),
    example(FullFlush, "1234555p (789p) (888p)", "6p", &[]),
    example(BigThreeDragons, "23m99p777z (555z) (666z)", "4m", &[]),
    example(SevenFlowers, SCATTERED, "", &[Tsumo, Aside("1234567f")]),
    example(LittleFourWinds, "23m33344z (111z) (222z)", "1m", &[]),
    example(FourConcealedPungs, "111333m555p7799s", "7s", &[Tsumo]),
    example(DoubleKongFlower, "45p234s99s [2222m] [8888m]", "6p", &[Tsumo, Flagged(Flag::AfterDoubleKong)]),
    example(EightFlowers, SCATTERED, "", &[Tsumo, Aside("12345678f")]),
    example(AllHonours, "1115566z (222z) (777z)", "6z", &[]),
    example(AllTerminals, "111m99p11s (999m) (999s)", "9p", &[]),
    example(NineGates, "1112345678999m", "5m", &[]),
    example(ThirteenOrphans, "19m19p19s1234567z", "1m", &[]),
    example(BigFourWinds, "5m444z (111z) (222z) (333z)", "5m", &[]),
    example(FourKongs, "5m (2222m) (7777p) [3333s] (6666z)", "5m", &[]),
    example(Heavenly, "123m45678p99s333z", "9p", &[Winner(East), Tsumo, Flagged(Flag::FirstTurn)]),
    example(Earthly, "123m45678p99s333z", "9p", &[From(East), Flagged(Flag::FirstTurn)]),
    example(Share, FLUSH, "6p", &[]),
    example(Share, "19m19p19s1234567z", "1m", &[]),
    example(Shares, FLUSH, "6p", &[]),
    example(Shares, "19m19p19s1234567z", "1m", &[]),
    example(Cap, "22m77z222p (555z) (666z)", "7z", &[Tsumo, Aside("1234f")]),
    example(Cap, "11m77z111z (555z) (666z)", "7z", &[Winner(East), Tsumo]),
    example(Liability, "5s (123s) (999s) (678s) (444s)", "5s", &[Tsumo, Liable(North)]),
    example(Liability, "12345p44z (789p) (3333z)", "6p", &[Tsumo, Flagged(Flag::AfterKong), Liable(North)]),
]];

/// An example is first tried as it is written, then self-drawn, and then with all the flowers too.
pub(super) fn fit(position: &mut Position, claim: &mut Claim, attempt: u8) -> bool {
    if attempt > 0 {
        (claim.by, claim.from) = (By::Tsumo, None);
    }
    if attempt > 1 {
        position.me_mut().set_aside = (1..=8).map(|number| Suit::Flowers.kind(number).tile()).collect();
    }
    attempt <= 2
}
