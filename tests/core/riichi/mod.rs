//! Riichi. Unless a test says otherwise, south plays under `tenhou` in the east round.

mod amounts;
mod checks;
mod club;
mod fu;
mod leagues;
mod matches;
mod options;
mod payments;
mod price;
mod shanten;
mod table;
mod tactics;
mod yaku;
mod yakuman;

use mahjong_rules::{Ending, Line, Named, Outcome, Result, Seat, Seats, Settlement, Unit, settle};

use crate::support::{Example, hand, spell};

/// Pinfu, waiting on 6s or 9s.
const PINFU: &str = "234m 567p 23478s 99p";
/// No yaku and 2 fu for the wait on 8s.
const PLAIN: &str = "234m 567p 23479s 99p";
/// Seven pairs, waiting on 7z.
const PAIRS: &str = "1155m 2299p 3388s 7z";
/// Thirteen orphans on the 13-sided wait.
const ORPHANS: &str = "19m 19p 19s 1234567z";
/// Nine gates on the 9-sided wait.
const GATES: &str = "1112345678999p";
/// Four concealed pungs on a single wait for 9s.
const CONCEALED_PUNGS: &str = "222m 444p 666p 777s 9s";
/// Four kongs, waiting on 9s.
const KONGS: &str = "9s (2222m) (4444p) [6666p] (7777s@north)";
/// Daisuushii, suuankou and tsuuiisou, waiting on 5z.
const WINDS: &str = "111222333444z 5z";

fn tenhou(tiles: &str) -> Example {
    hand("tenhou", tiles)
}

/// South wins on west's discard.
fn ron(tiles: &str, win: &str) -> Example {
    tenhou(tiles).ron(win, Seat::West)
}

fn tsumo(tiles: &str, win: &str) -> Example {
    tenhou(tiles).tsumo(win)
}

/// The lines in these units, or why there is no win.
#[track_caller]
fn lines_in(example: &Example, units: &[Unit]) -> String {
    match example.score().unwrap() {
        Outcome::Win(win) => {
            spell(&win.lines.into_iter().filter(|line| units.contains(&line.unit)).collect::<Vec<Line>>())
        }
        Outcome::NoWin(no_win) => no_win.reason.name().to_owned(),
    }
}

#[track_caller]
fn yaku(example: &Example) -> String {
    lines_in(example, &[Unit::Han, Unit::Yakuman])
}

#[track_caller]
fn fu(example: &Example) -> String {
    lines_in(example, &[Unit::Fu])
}

#[track_caller]
fn points(example: &Example) -> i64 {
    example.win().points
}

/// Every seat's gain or loss at an ending that is not a win.
fn settled(example: &Example, ending: Ending, ready: &[Seat]) -> Result<Vec<i64>> {
    let settlement = Settlement { ending, ready: Seats::of(ready), ..Settlement::default() };
    settle(&example.rules(), &example.position, &settlement).map(|changes| changes.as_slice().to_vec())
}
