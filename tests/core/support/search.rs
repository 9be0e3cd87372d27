//! The nearest complete hands, found by trying every group of sets in every suit.

use mahjong_rules::{Counts, Kind, KindSet, Suit};

/// How many tiles the nearest targets lack, and every kind that one of them lacks.
#[derive(Clone, Copy)]
pub struct Gap {
    pub missing: i8,
    pub wanted: KindSet,
}

/// The gaps to the targets of so many sets and so many pairs.
type Gaps = [[Option<Gap>; 2]; 6];

impl Gap {
    const NONE: Gap = Gap { missing: 0, wanted: KindSet::NONE };

    /// The gap from `held` to some sets and a pair of these `kinds`, with at most so many `copies` of each.
    pub fn to_sets_and_pair(held: &Counts, kinds: KindSet, sets: usize, copies: u8) -> Gap {
        let mut whole = Gaps::default();
        whole[0][0] = Some(Gap::NONE);
        for suit in Suit::NUMBERED.into_iter().chain([Suit::Honours]) {
            let part = in_suit(held, kinds & suit.kinds(), sets, copies);
            let before = std::mem::take(&mut whole);
            for (sets_before, pairs_before, first) in each(&before) {
                for (more_sets, more_pairs, second) in each(&part) {
                    let both = Gap { missing: first.missing + second.missing, wanted: first.wanted | second.wanted };
                    note(&mut whole, sets_before + more_sets, pairs_before + more_pairs, both);
                }
            }
        }
        whole[sets][1].unwrap()
    }

    /// The gap to either's targets.
    pub fn or(self, other: Gap) -> Gap {
        if self.missing == other.missing {
            return Gap { wanted: self.wanted | other.wanted, ..self };
        }
        if self.missing < other.missing { self } else { other }
    }
}

fn each(gaps: &Gaps) -> impl Iterator<Item = (usize, usize, Gap)> {
    (0..6).flat_map(move |sets| (0..2).filter_map(move |pairs| Some((sets, pairs, gaps[sets][pairs]?))))
}

fn note(gaps: &mut Gaps, sets: usize, pairs: usize, gap: Gap) {
    if let Some(known) = gaps.get_mut(sets).and_then(|row| row.get_mut(pairs)) {
        *known = Some(known.map_or(gap, |known| known.or(gap)));
    }
}

fn in_suit(held: &Counts, kinds: KindSet, most_sets: usize, copies: u8) -> Gaps {
    let lows = kinds.iter().filter(|kind| kind.is_numbered() && kind.rank() <= 7);
    let runs = lows.map(|low| [0, 1, 2].map(|step| low.suit().kind(low.rank() + step)));
    let runs = runs.filter(|run| KindSet::of(run).within(kinds));
    let sets: Vec<[Kind; 3]> = kinds.iter().map(|kind| [kind; 3]).chain(runs).collect();
    let grown = |(mut target, mut gap): (Counts, Gap), group: &[Kind]| {
        for &kind in group {
            target[kind] += 1;
            if target[kind] > copies {
                return None;
            } else if target[kind] > held[kind] {
                gap = Gap { missing: gap.missing + 1, wanted: gap.wanted | kind };
            }
        }
        Some((target, gap))
    };

    let mut gaps = Gaps::default();
    let mut pending = vec![(0, 0, (Counts::NONE, Gap::NONE))];
    while let Some((size, first_set, body)) = pending.pop() {
        note(&mut gaps, size, 0, body.1);
        kinds.iter().filter_map(|pair| grown(body, &[pair; 2])).for_each(|(_, gap)| note(&mut gaps, size, 1, gap));
        if size < most_sets {
            pending.extend((first_set..sets.len()).filter_map(|at| Some((size + 1, at, grown(body, &sets[at])?))));
        }
    }
    gaps
}
