//! Distance to the two shapes that have no sets, for hands with no wild.

use crate::tile::{Counts, KindSet};

/// The tiles missing from seven different pairs, and the kinds that would lower that.
#[inline(always)]
pub(crate) fn seven_pairs(held: KindSet, paired: KindSet) -> (u8, KindSet) {
    let missing = 14 - paired.len().min(7) - held.len().min(7);
    (missing as u8, if held.len() < 7 { KindSet::PLAYING } else { held } - paired)
}

/// The tiles missing from thirteen orphans, and the kinds that would lower that.
#[inline(always)]
pub(crate) fn thirteen_orphans(held: KindSet, paired: KindSet) -> (u8, KindSet) {
    let has_pair = paired.meets(KindSet::OUTSIDE);
    let missing = 14 - (held & KindSet::OUTSIDE).len() - usize::from(has_pair);
    (missing as u8, if has_pair { KindSet::OUTSIDE - held } else { KindSet::OUTSIDE })
}

/// The kinds that a hand holds, and those that it holds two or more of: all that these shapes look at.
#[inline(always)]
pub(crate) fn held_and_paired(counts: &Counts) -> (KindSet, KindSet) {
    (counts.kinds(), counts.at_least(2))
}
