//! Seven different pairs, for hands with no wild.

use tinyvec::ArrayVec;

use super::readings::{Part, Shape};
use crate::tile::KindSet;

/// The tiles missing from a hand with these kinds `held` and `paired`, and the kinds that would lower that.
pub(crate) fn missing(held: KindSet, paired: KindSet) -> (u8, KindSet) {
    let missing = 14 - paired.len().min(7) - held.len().min(7);
    (missing as u8, if held.len() < 7 { KindSet::PLAYING } else { held } - paired)
}

/// The reading of fourteen tiles of which these kinds are `paired`, if they are seven pairs.
pub(crate) fn reading(paired: KindSet) -> Option<ArrayVec<[Part; 7]>> {
    (paired.len() == 7).then(|| paired.iter().map(|low| Part { shape: Shape::Pair, low, wilds: 0 }).collect())
}
