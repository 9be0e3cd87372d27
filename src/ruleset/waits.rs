//! Waits: the tiles that complete a hand, and the shape that each completes.

use crate::position::Wait;
use crate::shape::readings::{Part, Shape};
use crate::tile::{Kind, KindSet};

/// The waits of a hand with this shanten and these improving tiles: none unless it is ready.
pub(crate) fn if_ready((shanten, improving): (i8, KindSet)) -> KindSet {
    if shanten == 0 { improving } else { KindSet::NONE }
}

/// The wait that `win` completes in `part`.
pub(crate) fn shape(part: Part, win: Kind) -> Wait {
    match (part.shape, win.rank().wrapping_sub(part.low.rank()), part.low.rank()) {
        (Shape::Pair, ..) => Wait::Single,
        (Shape::Triplet, ..) => Wait::DoublePair,
        (_, 1, _) => Wait::Closed,
        (_, 2, 1) | (_, 0, 7) => Wait::Edge,
        _ => Wait::TwoSided,
    }
}

/// The places among `parts` of the groups that the plain tile `win` can have completed. Of equal groups, only the first.
pub(crate) fn completed_by(parts: &[Part], win: Kind) -> impl Iterator<Item = usize> {
    (0..parts.len()).filter(move |&index| parts[index].holds_natural(win) && !parts[..index].contains(&parts[index]))
}
