//! How far tiles are from a winning shape, under rules that may let seven pairs repeat a kind.

use super::options::RiichiOptions;
use crate::ruleset::without_wilds;
use crate::shape::{Forms, distance, seven_pairs};
use crate::tile::{Counts, KindSet};

impl RiichiOptions {
    /// The shanten of concealed `faces` towards each shape.
    pub(super) fn shapes(&self, faces: &Counts) -> Forms {
        let mut forms = without_wilds::forms(self.tiles(), faces);
        if self.seven_pairs_four_alike && forms.seven_pairs.is_some() {
            forms.seven_pairs = Some(seven_pairs::missing_with_repeats(faces).0 as i8 - 1);
        }
        forms
    }

    /// The shanten of `3n + 1` faces, and the kinds that lower it.
    pub(super) fn nearest_shape(&self, faces: &Counts) -> (i8, KindSet) {
        let (shanten, kinds) = without_wilds::improving(self.tiles(), faces);
        if !self.seven_pairs_four_alike || faces.total() < 13 {
            return (shanten, kinds);
        }
        let (missing, kinds) = distance::nearer(((shanten + 1) as u8, kinds), seven_pairs::missing_with_repeats(faces));
        (missing as i8 - 1, kinds)
    }

    /// The kinds that complete `3n + 1` faces; none unless they are ready.
    pub(super) fn waits(&self, faces: &Counts) -> KindSet {
        if self.shapes(faces).shanten() == 0 { self.nearest_shape(faces).1 } else { KindSet::NONE }
    }
}
