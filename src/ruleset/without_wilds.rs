//! Shanten with no wilds: sets and a pair, seven different pairs, or thirteen orphans.

use crate::shape::distance::{self, Targets};
use crate::shape::{Forms, seven_pairs, thirteen_orphans};
use crate::tile::{Counts, KindSet};

/// The shanten of `faces` towards hands made of `kinds`. Only a full hand with no meld has the two special forms.
pub(crate) fn forms(kinds: KindSet, faces: &Counts) -> Forms {
    let total = faces.total();
    let standard = distance::missing(Targets::FourCopies, kinds, faces, total / 3) as i8 - 1;
    if total < 13 {
        return Forms { standard, ..Forms::default() };
    }
    let (held, paired) = (faces.kinds(), faces.at_least(2));
    let seven_pairs = Some(seven_pairs::missing(held & kinds, paired & kinds).0 as i8 - 1);
    let thirteen_orphans = Some(thirteen_orphans::missing(held, paired).0 as i8 - 1);
    Forms { standard, seven_pairs, thirteen_orphans, loose: None }
}

/// The least of [`forms`], and the kinds that lower it. A kind of which four are concealed never does.
pub(crate) fn improving(kinds: KindSet, faces: &Counts) -> (i8, KindSet) {
    let total = faces.total();
    let mut best = distance::needs(Targets::FourCopies, kinds, faces, total / 3);
    if total >= 13 {
        let (held, paired) = (faces.kinds(), faces.at_least(2));
        let (pairs_missing, pairs_needed) = seven_pairs::missing(held & kinds, paired & kinds);
        best = distance::nearer(best, (pairs_missing, pairs_needed & kinds));
        best = distance::nearer(best, thirteen_orphans::missing(held, paired));
    }
    (best.0 as i8 - 1, best.1)
}

/// [`forms`] in a full set, where four of a kind are two of seven pairs.
pub(crate) fn forms_with_repeats(faces: &Counts) -> Forms {
    let forms = forms(KindSet::PLAYING, faces);
    Forms { seven_pairs: forms.seven_pairs.map(|_| seven_pairs::missing_with_repeats(faces).0 as i8 - 1), ..forms }
}

/// The least of [`forms_with_repeats`], with or without `seven_pairs`, and the kinds that lower it.
pub(crate) fn improving_with_repeats(faces: &Counts, seven_pairs: bool) -> (i8, KindSet) {
    let total = faces.total();
    let mut best = distance::needs(Targets::FourCopies, KindSet::PLAYING, faces, total / 3);
    if total >= 13 {
        best = distance::nearer(best, thirteen_orphans::missing(faces.kinds(), faces.at_least(2)));
    }
    if total >= 13 && seven_pairs {
        best = distance::nearer(best, seven_pairs::missing_with_repeats(faces));
    }
    (best.0 as i8 - 1, best.1)
}
