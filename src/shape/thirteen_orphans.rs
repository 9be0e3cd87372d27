//! Thirteen orphans, for hands with no wild.

use crate::tile::KindSet;

/// The tiles missing from a hand with these kinds `held` and `paired`, and the kinds that would lower that.
pub(crate) fn missing(held: KindSet, paired: KindSet) -> (u8, KindSet) {
    let has_pair = paired.meets(KindSet::OUTSIDE);
    let missing = 14 - (held & KindSet::OUTSIDE).len() - usize::from(has_pair);
    (missing as u8, if has_pair { KindSet::OUTSIDE - held } else { KindSet::OUTSIDE })
}
