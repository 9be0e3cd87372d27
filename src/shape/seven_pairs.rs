//! Seven pairs, for hands with no wild.

use tinyvec::ArrayVec;

use super::readings::{Part, Shape};
use crate::tile::{Counts, KindSet};

/// The tiles that a hand with these kinds `held` and `paired` lacks for seven different pairs, and the kinds that would
/// lower that.
pub(crate) fn missing(held: KindSet, paired: KindSet) -> (u8, KindSet) {
    let missing = 14 - paired.len().min(7) - held.len().min(7);
    (missing as u8, if held.len() < 7 { KindSet::PLAYING } else { held } - paired)
}

/// The reading of fourteen tiles, if they are seven pairs. The `repeated` kinds, of those `paired`, are two pairs each.
pub(crate) fn reading(paired: KindSet, repeated: KindSet) -> Option<ArrayVec<[Part; 7]>> {
    let pairs_of =
        |low| std::iter::repeat_n(Part { shape: Shape::Pair, low, wilds: 0 }, 1 + usize::from(repeated.has(low)));
    (paired.len() + repeated.len() == 7).then(|| paired.iter().flat_map(pairs_of).collect())
}

/// [`missing`], where four of a kind are two pairs.
pub(crate) fn missing_with_repeats(faces: &Counts) -> (u8, KindSet) {
    let (paired, twice_paired) = (faces.at_least(2), faces.at_least(4));
    let odd = (faces.kinds() - paired) | (faces.at_least(3) - twice_paired);
    (7 - (paired.len() + twice_paired.len()).min(7) as u8, odd)
}
