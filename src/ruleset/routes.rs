//! For the bots: how far a hand is from each of the patterns that it can head for.

use crate::shape::distance::{self, Targets};
use crate::tile::{Counts, KindSet};

/// How many tiles further off a hand is taken to be when it needs a pattern and has none in sight.
pub(crate) const NO_ROUTE: u8 = 3;

/// The tiles that a hand lacks for some target, and the kinds that would lower that.
pub(crate) type Shortfall = (u8, KindSet);

pub(crate) struct Routes<'a> {
    /// The kinds that a winning hand can use.
    pub tiles: KindSet,
    pub faces: &'a Counts,
    /// Whether the kinds of a [`Shortfall`] are wanted, which costs far more than its count.
    pub finds_kinds: bool,
}

impl Routes<'_> {
    /// What any `faces` lack for so many `sets` and a pair.
    pub fn measure(&self, faces: &Counts, sets: usize) -> Shortfall {
        if self.finds_kinds {
            return distance::needs(Targets::FourCopies, self.tiles, faces, sets);
        }
        (distance::missing(Targets::FourCopies, self.tiles, faces, sets), KindSet::NONE)
    }

    /// What the hand lacks if it may use only `kinds`.
    pub fn made_of(&self, kinds: KindSet) -> Shortfall {
        let mut kept = *self.faces;
        kept.take(kept.kinds() - kinds);
        let (missing, needed) = self.measure(&kept, self.faces.total() / 3);
        (missing, needed & kinds)
    }

    /// What the hand lacks if it has to hold a set from each of `lows`: pungs for a `step` of 0, and runs for 1.
    pub fn holding(&self, lows: KindSet, step: u8) -> Shortfall {
        let Some(sets) = (self.faces.total() / 3).checked_sub(lows.len()) else { return (u8::MAX, KindSet::NONE) };
        let (mut rest, mut shortfall) = (*self.faces, (0, KindSet::NONE));
        for low in lows {
            for place in 0..3 {
                let kind = low.plus(place * step);
                match rest[kind] {
                    0 => shortfall = (shortfall.0 + 1, shortfall.1 | kind),
                    _ => rest[kind] -= 1,
                }
            }
        }
        let (missing, needed) = self.measure(&rest, sets);
        (shortfall.0 + missing, shortfall.1 | needed)
    }

    /// What the hand lacks for all pungs.
    pub fn all_pungs(&self) -> Shortfall {
        let sets = self.faces.total() / 3;
        let kinds = |copies| self.faces.at_least(copies) & self.tiles;
        let (held, pairs, pungs) = (kinds(1), kinds(2), kinds(3));
        let kept = held.len().min(sets + 1) + pairs.len().min(sets + 1) + pungs.len().min(sets);
        ((3 * sets + 2 - kept) as u8, if pairs.len() > sets { pairs } else { held } - pungs)
    }
}
