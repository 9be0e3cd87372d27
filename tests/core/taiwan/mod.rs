mod options;
mod table;
mod tai;

use mahjong_rules::Seat::{East, North, South, West};

use crate::support::{Example, Stacked, hand, stacked};

fn taiwan(tiles: &str) -> Example {
    hand("taiwan", tiles)
}

/// It waits on `3m` and `6m`, for no tai.
const PLAIN: &str = "45m444p234s22z (345s) (678m)";
/// Five runs, which wait on `4p` and `7p`.
const CHOWS: &str = "234m56p23467899s (567m)";
/// It waits on any of its eight kinds, if eight pairs win.
const PAIRS: &str = "1133m5577p2299s1155z";
const SCATTERED: &str = "147m258p369s1234567z";

/// East draws `9p` and can throw `3m`, on which all three others wait. South then draws `6m`.
fn three_waiting() -> Stacked {
    stacked("taiwan")
        .hand(East, "137m258p369s1234567z")
        .hand(South, "45m111p444p234s777s22z")
        .hand(West, "45m678p678p456s111s33z")
        .hand(North, "45m999m333p456s888s44z")
        .draws("9p6m")
}
