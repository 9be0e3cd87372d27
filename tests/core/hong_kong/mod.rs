mod fan;
mod options;
mod payments;
mod table;

use crate::support::{Example, Stacked, hand, stacked};

/// South's hand, with a flower that is not its own and so earns nothing.
fn hong_kong(tiles: &str) -> Example {
    hand("hong-kong", tiles).aside("1f")
}

/// A half flush with a dragon pung, which waits on `3p` and `6p`: 4 fan.
const FLUSH: &str = "12345p44z (789p) (777z)";
/// Four calls in one suit, the last from west. It waits on `5s`.
const TWELVE: &str = "5s (123s) (999s@north) (678s) (444s@west)";
/// The third dragon came from north. It waits on `1m` and `4m`.
const DRAGONS: &str = "23m99p (555z@east) (666z@west) (777z@north)";
const PAIRS: &str = "1133557799m112z";
const SCATTERED: &str = "147m258p369s1234z";

/// East is about to throw `6p`, on which south and west both wait with enough fan.
fn two_waiting() -> Stacked {
    use mahjong_rules::Seat::{East, North, South, West};
    stacked("hong-kong")
        .hand(East, "147m6p258s123456z")
        .hand(South, "12345789p44777z")
        .hand(West, "11145999p55566z")
        .hand(North, "258m369m147s369s6z")
        .draws("9m6p")
}
