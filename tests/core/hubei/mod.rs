//! Wuhan and Jingzhou. Unless a test says otherwise the indicator is 1p, so 2p is wild.

mod amounts;
mod big_hands;
mod bot;
mod jingzhou;
mod matches;
mod options;
mod payments;
mod price;
mod shanten;
mod table;
mod wall_end;
mod winning;

use mahjong_rules::{Outcome, Win, arithmetic};

use crate::support::{Example, hand};

/// Waits on 1s or 4s as a small hand.
const SMALL: &str = "345m 678p 2388s (777m)";
/// The same, with a wild for 7p.
const SOFT: &str = "345m 268p 2388s (777m)";
/// Waits on 4s or 9s as all pungs.
const PUNGS: &str = "333m 666p 4499s (777m)";

/// South's hand with no minimum to meet.
fn under(preset: &'static str, tiles: &str) -> Example {
    hand(preset, tiles).indicators("1p").option("minimum", 0)
}

fn wuhan(tiles: &str) -> Example {
    under("wuhan", tiles)
}

/// The lines that all payers share.
#[track_caller]
fn lines(example: &Example) -> String {
    crate::support::spell(&example.win().lines)
}

/// Each payer's arithmetic.
#[track_caller]
fn working(example: &Example) -> Vec<String> {
    let Win { lines, payments, .. } = example.win();
    payments.iter().map(|payment| arithmetic(&example.rules(), &lines, payment)).collect()
}

/// What each payer would have paid for a hand that falls short.
#[track_caller]
fn nearest(example: &Example) -> Option<Vec<i64>> {
    let Outcome::NoWin(no_win) = example.score().unwrap() else { panic!("the hand wins") };
    no_win.nearest.map(|nearest| nearest.payments.iter().map(|payment| payment.amount).collect())
}
