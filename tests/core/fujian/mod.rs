//! Xiamen, Quanzhou and Fuzhou.

mod checks;
mod fuzhou_score;
mod payments;
mod water;
mod ways;

use mahjong_rules::{By, Claim, Flag};

use crate::support::{Example, hand, spell};

/// Five runs and a pair on `6s` or `9s`, worth nothing by themselves.
const RUNS: &str = "123456m23499p23478s";

/// Five sets, and a `1p` to be the spare gold.
const SWIMMING: &str = "123456m1456p234789s";

/// Three `1p`, and nothing that fits together.
const SCATTERED: &str = "1479m111369p147s258s";

/// South's hand at a table whose gold is `1p`.
fn holding(preset: &'static str, tiles: &str) -> Example {
    hand(preset, tiles).indicators("1p")
}

fn lines(example: &Example) -> String {
    spell(&example.win().lines)
}

/// A claim with no winning tile.
fn without_tile(example: Example, flag: Flag) -> Example {
    example.flag(flag).with(|_, claim| *claim = Claim { by: By::Tsumo, ..Claim::default() })
}
