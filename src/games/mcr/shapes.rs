//! The five winning shapes, and how far a hand is from each.

use crate::ruleset::routes::Shortfall;
use crate::ruleset::without_wilds;
use crate::shape::distance::{self, Targets};
use crate::shape::{Forms, seven_pairs};
use crate::tile::{Counts, KindSet, Suit};

/// 1-4-7 of the first suit, 2-5-8 of the second and 3-6-9 of the third.
const fn knit(suits: [usize; 3]) -> KindSet {
    let ranks = [KindSet::ranks(&[1, 4, 7]), KindSet::ranks(&[2, 5, 8]), KindSet::ranks(&[3, 6, 9])];
    let (mut kinds, mut place) = (KindSet::NONE, 0);
    while place < ranks.len() {
        kinds = kinds.and(ranks[place].but(KindSet::NUMBERED.but(Suit::NUMBERED[suits[place]].kinds())));
        place += 1;
    }
    kinds
}

/// The six sets of nine knitted tiles.
pub(super) const KNITS: [KindSet; 6] =
    [knit([0, 1, 2]), knit([0, 2, 1]), knit([1, 0, 2]), knit([1, 2, 0]), knit([2, 0, 1]), knit([2, 1, 0])];

const OUT_OF_REACH: Shortfall = (u8::MAX, KindSet::NONE);

/// `faces` without one of each of `kinds`, which they hold.
pub(super) fn without_each(faces: &Counts, kinds: KindSet) -> Counts {
    kinds.iter().fold(*faces, Counts::without)
}

/// The nearer of `best` and the knitted shapes. `measure` says what some tiles lack for so many sets and a pair.
pub(super) fn knitted_or(best: Shortfall, faces: &Counts, measure: impl Fn(&Counts, usize) -> Shortfall) -> Shortfall {
    let (held, total) = (faces.kinds(), faces.total());
    let Some(sets) = (total / 3).checked_sub(3) else { return best };
    KNITS.iter().fold(best, |mut best, &knit| {
        let (lacking, singles) = (knit - held, knit | Suit::Honours.kinds());
        if total >= 13 {
            best = distance::nearer(best, (14 - (held & singles).len().min(14) as u8, singles - held));
        }
        if lacking.len() <= best.0.into() {
            let (missing, needed) = measure(&without_each(faces, knit & held), sets);
            best = distance::nearer(best, (lacking.len() as u8 + missing, lacking | needed));
        }
        best
    })
}

pub(super) fn forms(faces: &Counts) -> Forms {
    let measure =
        |rest: &Counts, sets| (distance::missing(Targets::FourCopies, KindSet::PLAYING, rest, sets), KindSet::NONE);
    let knitted = knitted_or(OUT_OF_REACH, faces, measure);
    Forms { loose: (knitted != OUT_OF_REACH).then(|| knitted.0 as i8 - 1), ..without_wilds::forms_with_repeats(faces) }
}

pub(super) fn improving(faces: &Counts) -> (i8, KindSet) {
    let (shanten, kinds) = without_wilds::improving_with_repeats(faces, true);
    let measure = |rest: &Counts, sets| distance::needs(Targets::FourCopies, KindSet::PLAYING, rest, sets);
    let (missing, needed) = knitted_or(((shanten + 1) as u8, kinds), faces, measure);
    (missing as i8 - 1, needed)
}

/// The kinds that complete a hand which is ready with sets and a pair, a fifth copy among them.
pub(super) fn waits(faces: &Counts) -> KindSet {
    let measure = |rest: &Counts, sets| distance::needs(Targets::Unlimited, KindSet::PLAYING, rest, sets);
    let mut best = measure(faces, faces.total() / 3);
    if faces.total() == 13 {
        best = distance::nearer(best, seven_pairs::missing_with_repeats(faces));
    }
    knitted_or(best, faces, measure).1
}
