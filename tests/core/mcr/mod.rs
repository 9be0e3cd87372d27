mod counting;
mod options;
mod play;

use mahjong_rules::Unit;

use crate::support::{Example, hand, total};

fn mcr(tiles: &str) -> Example {
    hand("mcr", tiles)
}

/// The points of all the fan.
#[track_caller]
fn points(example: &Example) -> u32 {
    total(&example.win().lines, Unit::Points) as u32
}

/// Mixed shifted chows and all chows, on `1m`: exactly the minimum.
const EIGHT: &str = "23m45677p345s (234p)";
/// Mixed shifted chows alone, on `1m`.
const SIX: &str = "23m456p345s11z (234p)";
