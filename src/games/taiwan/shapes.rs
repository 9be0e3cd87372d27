//! Five sets and a pair, or eight pairs (嚦咕嚦咕): seven pairs and a triplet, where four alike may be two pairs.

use tinyvec::ArrayVec;

use super::options::TaiwanOptions;
use crate::shape::distance::{self, Targets};
use crate::shape::readings::{Part, Shape};
use crate::shape::{Forms, seven_pairs};
use crate::tile::{Counts, Kind, KindSet};

/// The concealed tiles of a waiting hand with no meld.
const WHOLE_HAND: usize = 16;

/// The tiles that `faces` lack for eight pairs.
fn missing_from_eight_pairs(faces: &Counts) -> u8 {
    let with_triplet_of = |kind: Kind| {
        let mut rest = *faces;
        let in_triplet = rest.take(kind.into()).min(3);
        let (unpaired, odd) = seven_pairs::missing_with_repeats(&rest);
        3 - in_triplet + 2 * unpaired - unpaired.min(odd.len() as u8)
    };
    faces.kinds().iter().map(with_triplet_of).min().unwrap_or(u8::MAX)
}

impl TaiwanOptions {
    fn may_be_eight_pairs(&self, faces: &Counts) -> bool {
        self.eight_pairs && faces.total() >= WHOLE_HAND
    }

    pub(super) fn shapes(&self, faces: &Counts) -> Forms {
        let standard = distance::missing(Targets::FourCopies, KindSet::PLAYING, faces, faces.total() / 3) as i8 - 1;
        let seven_pairs = self.may_be_eight_pairs(faces).then(|| missing_from_eight_pairs(faces) as i8 - 1);
        Forms { standard, seven_pairs, ..Forms::default() }
    }

    /// The least shanten of `3n + 1` faces, and the kinds that lower it.
    pub(super) fn nearest_shape(&self, faces: &Counts) -> (i8, KindSet) {
        let mut best = distance::needs(Targets::FourCopies, KindSet::PLAYING, faces, faces.total() / 3);
        if let Some(missing) =
            self.may_be_eight_pairs(faces).then(|| missing_from_eight_pairs(faces)).filter(|missing| *missing <= best.0)
        {
            let drawable = (KindSet::PLAYING - faces.at_least(4)).iter();
            let needed = drawable.filter(|kind| missing_from_eight_pairs(&faces.with(*kind)) < missing);
            best = distance::nearer(best, (missing, needed.collect()));
        }
        (best.0 as i8 - 1, best.1)
    }

    /// The groups of seventeen tiles, if they are eight pairs.
    pub(super) fn as_eight_pairs(&self, faces: &Counts) -> Option<ArrayVec<[Part; 8]>> {
        let triplet = (faces.at_least(3) - faces.at_least(4)).first().filter(|_| self.may_be_eight_pairs(faces))?;
        let pairs = seven_pairs::reading(faces.at_least(2) - triplet, faces.at_least(4))?;
        Some(pairs.into_iter().chain([Part { shape: Shape::Triplet, low: triplet, wilds: 0 }]).collect())
    }
}
