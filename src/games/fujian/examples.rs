//! A hand for each line of the family's games. Each game refuses, or does not reward, those of the other.

use crate::line::LineId::*;
use crate::position::{FlagId as Flag, Position};
use crate::ruleset::examples::Detail::*;
use crate::ruleset::examples::{Detail, Example, example};
use crate::seat::Seat::East;
use crate::tile::Kind;

const GOLD: Detail = Indicators("9s");

/// Waits on `1s` and `4s`.
const RUNS: &str = "123456m55789p23678s";
/// Five sets and a gold.
const SWIMMING: &str = "123456m456789p1239s";

pub(super) const ALL: &[&[Example]] = &[&[
    example(Base, RUNS, "1s", &[GOLD]),
    example(Repeats, RUNS, "1s", &[GOLD, Counters(2)]),
    example(Flower, RUNS, "1s", &[GOLD, Aside("15f")]),
    example(Flower, RUNS, "1s", &[GOLD, Aside("127z")]),
    example(Gold, "123456m55789p26789s", "1s", &[GOLD, Tsumo]),
    example(Gold, SWIMMING, "1z", &[GOLD, Tsumo, Flagged(Flag::Swim)]),
    example(ConcealedPung, "123456m55888p23678s", "1s", &[GOLD]),
    example(OpenPung, "123456m55p23678s (111z)", "1s", &[GOLD]),
    example(DirectKong, "123456m55p23678s (8888p)", "1s", &[GOLD]),
    example(AddedKong, "123456m55p23678s (888p+8p)", "1s", &[GOLD]),
    example(ConcealedKong, "123456m55p23678s [8888p]", "1s", &[GOLD]),
    example(FlowerSet, RUNS, "1s", &[GOLD, Aside("1234f")]),
    example(FlowerSet, RUNS, "1s", &[GOLD, Aside("1111z")]),
    example(Discard, RUNS, "1s", &[GOLD]),
    example(SelfDraw, RUNS, "1s", &[GOLD, Tsumo]),
    example(Swim, SWIMMING, "1z", &[GOLD, Tsumo, Flagged(Flag::Swim)]),
    example(SwimPrize, SWIMMING, "1z", &[GOLD, Tsumo, Flagged(Flag::Swim)]),
    example(ThreeGolds, "14779m2588p1336999s", "3p", &[GOLD, Tsumo]),
    example(RobbedKong, RUNS, "1s", &[GOLD, Flagged(Flag::RobbedKong)]),
    example(DoubleSwim, SWIMMING, "1z", &[GOLD, Tsumo, Flagged(Flag::DoubleSwim)]),
    example(TripleSwim, SWIMMING, "1z", &[GOLD, Tsumo, Flagged(Flag::TripleSwim)]),
    example(OneFlower, RUNS, "1s", &[GOLD, Aside("1z")]),
    example(NoFlower, RUNS, "1s", &[GOLD]),
    example(GoldenPair, "123456m789p2367899s", "1s", &[GOLD]),
    example(GoldenDragon, "123456m55p23678999s", "1s", &[GOLD]),
    example(HalfFlush, "122334455567889m9s", "8m", &[GOLD]),
    example(FullFlush, "1223344555678889m", "8m", &[GOLD]),
    example(RobbedGold, RUNS, "9s", &[GOLD, Tsumo, Flagged(Flag::RobbedGold)]),
    example(EightFlowers, "14779m2588p1336s123z", "3p", &[GOLD, Tsumo, Aside("12345678f")]),
    example(Earthly, RUNS, "1s", &[GOLD, From(East), Flagged(Flag::FirstTurn)]),
    example(Heavenly, RUNS, "1s", &[GOLD, Winner(East), Tsumo, Flagged(Flag::FirstTurn)]),
]];

/// In Fuzhou a hand with no flower earns a bonus that would dwarf the line being shown, so it is first given two.
pub(super) fn fit_to_fuzhou(position: &mut Position, attempt: u8) -> bool {
    if attempt == 0 && position.me().set_aside.is_empty() {
        position.me_mut().set_aside = vec![Kind::EAST.tile(), Kind::RED.tile()];
    }
    attempt <= 1
}
