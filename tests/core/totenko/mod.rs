//! Totenko and Tsukasadori. Unless a test says otherwise, south wins and has set `1m` aside, so there is no karasu.

mod actions;
mod bonuses;
mod checks;
mod fever;
mod options;
mod payments;
mod shanten;
mod table;
mod tactics;
mod wilds;
mod yaku;

use mahjong_rules::{Line, LineId, Moment, Unit, legal_actions};

use crate::support::{Example, hand, spell, tiles};

/// Waits on 1s or 4s for pinfu. Green is 8s, so it is no junsei.
const PINFU: &str = "123456p 237999s 6z";
/// The same waits, with no wild.
const NATURAL: &str = "123456p 2378999s";
/// Certain sevens, waiting on every circle.
const SEVENS: &str = "345699p 3477s 667z";

fn totenko(tiles: &str) -> Example {
    hand("totenko", tiles).aside("1m")
}

fn tsukasadori(tiles: &str) -> Example {
    hand("tsukasadori", tiles).aside("1m")
}

#[track_caller]
fn lines_where(example: &Example, wanted: impl Fn(&Line) -> bool) -> String {
    spell(&example.win().lines.into_iter().filter(wanted).collect::<Vec<_>>())
}

/// The point lines, without those that nearly every win has.
#[track_caller]
fn yaku(example: &Example) -> String {
    use LineId::{Base, Closed, DealIn, Dealer, Fives, Gari};
    lines_where(example, |line| {
        line.unit == Unit::Points && ![Base, Closed, Dealer, DealIn, Fives, Gari].contains(&line.id)
    })
}

#[track_caller]
fn chips(example: &Example) -> String {
    lines_where(example, |line| line.unit == Unit::Chips)
}

/// The points of one line, or 0.
#[track_caller]
fn points(example: &Example, id: LineId) -> u32 {
    let lines = example.win().lines;
    lines.iter().find(|line| line.id == id && line.unit == Unit::Points).map_or(0, |line| line.value as u32)
}

fn with_alice(example: Example, turned: &str) -> Example {
    example.with(|_, claim| claim.alice = tiles(turned))
}

fn drawn(tile: &str) -> Moment {
    Moment { drawn: Some(tile.parse().unwrap()), ..Moment::default() }
}

/// The legal actions but for plain discards.
#[track_caller]
fn choices(example: &Example, moment: &Moment) -> String {
    let actions = legal_actions(&example.rules(), &example.position, moment).unwrap();
    let spelt = actions.iter().map(ToString::to_string).filter(|action| !action.starts_with("discard"));
    spelt.collect::<Vec<_>>().join(", ")
}
