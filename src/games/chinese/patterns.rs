//! The patterns that these games have in common. Each game names and prices its own.

use crate::line::{Line, LineId, Unit};
use crate::ruleset::reading::{Form, Reading};
use crate::seat::Seat;
use crate::tile::{Counts, KindSet, Suit};

const HONOURS: KindSet = Suit::Honours.kinds();

/// What a pattern of so many `fan` is worth to a hand in which it `holds`, or does not.
pub(crate) fn when(holds: bool, fan: u32) -> u32 {
    if holds { fan } else { 0 }
}

/// The lines of some fan, without those that are worth nothing.
pub(crate) fn lines(fan: impl IntoIterator<Item = (LineId, u32)>) -> Vec<Line> {
    fan.into_iter().filter(|(_, fan)| *fan > 0).map(|(id, fan)| Unit::Fan.line(id, fan)).collect()
}

/// Sets and a pair, every set a run. Any pair and any wait will do.
pub(crate) fn all_chows(hand: &Reading) -> bool {
    hand.form == Form::Standard && hand.triplets.is_empty()
}

pub(crate) fn all_pungs(hand: &Reading) -> bool {
    hand.form == Form::Standard && hand.runs.is_empty()
}

fn is_one_suit(kinds: KindSet) -> bool {
    kinds.first().is_some_and(|kind| kind.is_numbered() && kinds.within(kind.suit().kinds()))
}

/// Tiles of exactly one suit, and honours.
pub(crate) fn half_flush(hand: &Reading) -> bool {
    hand.kinds.meets(HONOURS) && is_one_suit(hand.kinds - HONOURS)
}

pub(crate) fn full_flush(hand: &Reading) -> bool {
    is_one_suit(hand.kinds)
}

pub(crate) fn all_honours(hand: &Reading) -> bool {
    hand.kinds.within(HONOURS)
}

pub(crate) fn all_terminals(hand: &Reading) -> bool {
    hand.kinds.within(KindSet::TERMINALS)
}

/// Terminals and honours alone, and some of each.
pub(crate) fn terminals_and_honours(hand: &Reading) -> bool {
    hand.kinds.within(KindSet::OUTSIDE) && !all_honours(hand) && !all_terminals(hand)
}

pub(crate) fn dragon_pungs(hand: &Reading) -> usize {
    (hand.triplets & KindSet::DRAGONS).len()
}

pub(crate) fn wind_pungs(hand: &Reading) -> usize {
    (hand.triplets & KindSet::WINDS).len()
}

pub(crate) fn has_wind_pung(hand: &Reading, wind: Seat) -> bool {
    hand.triplets.has(wind.wind())
}

fn has_pair_of(hand: &Reading, kinds: KindSet) -> bool {
    hand.pair.is_some_and(|pair| kinds.has(pair))
}

pub(crate) fn little_dragons(hand: &Reading) -> bool {
    dragon_pungs(hand) == 2 && has_pair_of(hand, KindSet::DRAGONS)
}

pub(crate) fn big_dragons(hand: &Reading) -> bool {
    dragon_pungs(hand) == 3
}

pub(crate) fn little_winds(hand: &Reading) -> bool {
    wind_pungs(hand) == 3 && has_pair_of(hand, KindSet::WINDS)
}

pub(crate) fn big_winds(hand: &Reading) -> bool {
    wind_pungs(hand) == 4
}

/// The concealed kongs, and the triplets that took no tile of another player's.
pub(crate) fn concealed_pungs(hand: &Reading) -> usize {
    hand.sets.iter().filter(|set| set.concealed && !set.is_run).count()
}

pub(crate) fn kongs(hand: &Reading) -> usize {
    hand.sets.iter().filter(|set| set.is_kong).count()
}

/// Whether the tiles are all of one suit, and hold its 1112345678999.
pub(crate) fn has_nine_gates(tiles: &Counts) -> bool {
    let kinds = tiles.kinds();
    is_one_suit(kinds) && kinds.len() == 9 && (tiles.at_least(3) & KindSet::TERMINALS).len() == 2
}
