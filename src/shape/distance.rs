//! Distance: the fewest tiles missing from some hand of sets and a pair. Shanten is that less one.

use std::cell::RefCell;

use super::automaton::{Automaton, Costs, IMPOSSIBLE};
use super::interner::Interner;
use crate::tile::{Counts, Kind, KindSet, Suit};

/// Which hands of sets and a pair count as complete.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Targets {
    /// Those with at most four concealed tiles of a kind.
    FourCopies,
    /// All of them, since a wild can be a fifth copy.
    Unlimited,
    /// Those whose pair is a suited 2, 5 or 8, with no limit on copies.
    Pair258,
}

/// Names the [`Costs`] of some part of a hand: the tiles that it lacks for each number of sets. Only the cache that
/// made it knows the name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct CostsId(u16);

/// A merge is remembered only if both its ids are below this.
const REMEMBERED: usize = 512;

/// Measures distances to one kind of [`Targets`], and remembers every step.
pub(crate) struct DistanceCache {
    /// A bit for each rank of a suit that can be the pair.
    pair_ranks: u16,
    suits: Automaton,
    honours: Automaton,
    known_costs: Interner<12>,
    merges: Vec<u16>,
}

thread_local! {
    static MEASURES: RefCell<[Option<DistanceCache>; 3]> = const { RefCell::new([None, None, None]) };
}

/// Lends this thread's measure. `work` must not ask for a measure again.
pub(crate) fn measure<T>(targets: Targets, work: impl FnOnce(&mut DistanceCache) -> T) -> T {
    MEASURES
        .with_borrow_mut(|measures| work(measures[targets as usize].get_or_insert_with(|| DistanceCache::new(targets))))
}

/// The fewest tiles that `counts` lack for `sets` sets and a pair, in a game with these `kinds`.
pub(crate) fn missing(targets: Targets, kinds: KindSet, counts: &Counts, sets: usize) -> u8 {
    measure(targets, |measure| {
        let [characters, circles, bamboo, honours] = measure.parts(kinds, counts);
        let (first, second) = (measure.merge(characters, circles), measure.merge(bamboo, honours));
        let whole = measure.merge(first, second);
        measure.missing(whole, sets)
    })
}

/// [`missing`], and the kinds of which one more tile would lower it.
pub(crate) fn needs(targets: Targets, kinds: KindSet, counts: &Counts, sets: usize) -> (u8, KindSet) {
    measure(targets, |measure| {
        let parts = measure.parts(kinds, counts);
        let halves = [measure.merge(parts[0], parts[1]), measure.merge(parts[2], parts[3])];
        let whole = measure.merge(halves[0], halves[1]);
        let missing = measure.missing(whole, sets);
        let mut needed = KindSet::NONE;
        for (index, suit) in PARTS.into_iter().enumerate() {
            let rest = measure.merge(parts[index ^ 1], halves[1 - index / 2]);
            measure.each_draw(suit.kinds() & kinds, counts, &mut |measure, kind, drawn| {
                let whole = measure.merge(rest, drawn);
                if measure.missing(whole, sets) < missing {
                    needed |= kind;
                }
            });
        }
        (missing, needed)
    })
}

/// The nearer of two targets, each given as the tiles missing and the kinds needed. If they tie, either's kinds will do.
pub(crate) fn nearer(first: (u8, KindSet), second: (u8, KindSet)) -> (u8, KindSet) {
    match first.0.cmp(&second.0) {
        std::cmp::Ordering::Less => first,
        std::cmp::Ordering::Equal => (first.0, first.1 | second.1),
        std::cmp::Ordering::Greater => second,
    }
}

/// How many states a suit can reach, rounded up.
fn most_states(targets: Targets) -> usize {
    [11_300, 10_000, 36_000][targets as usize]
}

const PARTS: [Suit; 4] = [Suit::Characters, Suit::Circles, Suit::Bamboo, Suit::Honours];

impl DistanceCache {
    #[cold]
    fn new(targets: Targets) -> DistanceCache {
        let most_copies = if targets == Targets::FourCopies { 4 } else { usize::MAX };
        let pair_ranks = if targets == Targets::Pair258 { 0b010_010_010 } else { u16::MAX };
        DistanceCache {
            pair_ranks,
            suits: Automaton::new(true, most_copies, most_states(targets)),
            honours: Automaton::new(false, most_copies, 512),
            known_costs: Interner::new(4096),
            merges: vec![0; REMEMBERED * REMEMBERED],
        }
    }

    fn parts(&mut self, kinds: KindSet, counts: &Counts) -> [CostsId; 4] {
        let mut parts = [CostsId(0); 4];
        let mut walked = 0;
        if KindSet::NUMBERED.within(kinds) {
            // The suits are independent, so walking them abreast lets their loads overlap.
            let ([mut first, mut second, mut third], mut pair_ranks) = ([Automaton::START; 3], self.pair_ranks);
            for kind in PARTS[0].kinds() {
                let may_pair = pair_ranks & 1 == 1;
                first = self.suits.step(first, counts[kind], may_pair);
                second = self.suits.step(second, counts[kind.plus(9)], may_pair);
                third = self.suits.step(third, counts[kind.plus(18)], may_pair);
                pair_ranks >>= 1;
            }
            for (part, &state) in parts.iter_mut().zip(&[first, second, third]) {
                *part = CostsId(self.suits.label(state, |costs| self.known_costs.intern(costs)));
            }
            walked = 3;
        }
        for place in walked..PARTS.len() {
            parts[place] = self.part(PARTS[place].kinds() & kinds, counts);
        }
        parts
    }

    /// The costs of the tiles of `kinds`. A whole numbered suit makes runs; any other choice of kinds makes none.
    pub fn part(&mut self, kinds: KindSet, counts: &Counts) -> CostsId {
        let mut state = Automaton::START;
        if let Some(suit) = whole_suit(kinds) {
            let mut pair_ranks = self.pair_ranks;
            for &copies in counts.suit(suit) {
                state = self.suits.step(state, copies, pair_ranks & 1 == 1);
                pair_ranks >>= 1;
            }
            return CostsId(self.suits.label(state, |costs| self.known_costs.intern(costs)));
        }
        for kind in kinds {
            state = self.honours.step(state, counts[kind], self.pair_ranks == u16::MAX);
        }
        CostsId(self.honours.label(state, |costs| self.known_costs.intern(costs)))
    }

    /// Gives `each` the costs that [`DistanceCache::part`] would have with one more tile, for each of `kinds` in turn.
    pub fn each_draw(
        &mut self,
        kinds: KindSet,
        counts: &Counts,
        each: &mut impl FnMut(&mut DistanceCache, Kind, CostsId),
    ) {
        let runs = whole_suit(kinds).is_some();
        let pair_ranks = if runs || self.pair_ranks == u16::MAX { self.pair_ranks } else { 0 };
        let automaton = if runs { &mut self.suits } else { &mut self.honours };
        // The draws share the ranks below them, and are independent above, which lets their loads overlap.
        let (mut plain, mut drawn) = (Automaton::START, [Automaton::START; 16]);
        for (rank, kind) in kinds.iter().enumerate() {
            let (copies, may_pair) = (counts[kind], pair_ranks >> rank & 1 == 1);
            for state in &mut drawn[..rank] {
                *state = automaton.step(*state, copies, may_pair);
            }
            drawn[rank] = automaton.step(plain, copies + 1, may_pair);
            plain = automaton.step(plain, copies, may_pair);
        }
        for (kind, state) in kinds.iter().zip(drawn) {
            let automaton = if runs { &mut self.suits } else { &mut self.honours };
            let costs = CostsId(automaton.label(state, |costs| self.known_costs.intern(costs)));
            each(self, kind, costs);
        }
    }

    /// The costs of two parts of a hand together.
    pub fn merge(&mut self, first: CostsId, second: CostsId) -> CostsId {
        match merge_slot(first, second) {
            Some(slot) if self.merges[slot] != 0 => CostsId(self.merges[slot]),
            _ => self.learn_merge(first, second),
        }
    }

    #[cold]
    fn learn_merge(&mut self, first: CostsId, second: CostsId) -> CostsId {
        let (left, right) = (self.known_costs.get(first.0), self.known_costs.get(second.0));
        let mut merged: Costs = [IMPOSSIBLE; 12];
        for a in 0..12 {
            for b in (0..12 - a).filter(|b| a & b & 1 == 0) {
                merged[a + b] = merged[a + b].min(left[a] + right[b]);
            }
        }
        let merged = self.known_costs.intern(&merged);
        if let Some(slot) = merge_slot(first, second) {
            self.merges[slot] = merged;
        }
        CostsId(merged)
    }

    /// The costs once `wilds` that belong to this part alone have filled its gaps.
    pub fn eased(&mut self, costs: CostsId, wilds: u8) -> CostsId {
        if wilds == 0 {
            return costs;
        }
        let ease = |cost: u8| if cost == IMPOSSIBLE { cost } else { cost.saturating_sub(wilds) };
        let eased = self.known_costs.get(costs.0).map(ease);
        CostsId(self.known_costs.intern(&eased))
    }

    /// The tiles that a costs lacks for `sets` sets and a pair; 99 where no tiles would do.
    pub fn missing(&self, costs: CostsId, sets: usize) -> u8 {
        self.known_costs.get(costs.0)[2 * sets + 1]
    }
}

fn merge_slot(first: CostsId, second: CostsId) -> Option<usize> {
    (usize::from(first.0 | second.0) < REMEMBERED).then_some(usize::from(first.0) * REMEMBERED + usize::from(second.0))
}

fn whole_suit(kinds: KindSet) -> Option<Suit> {
    const WHOLE: [KindSet; 3] = [PARTS[0].kinds(), PARTS[1].kinds(), PARTS[2].kinds()];
    let place = usize::from(kinds == WHOLE[1]) + 2 * usize::from(kinds == WHOLE[2]);
    if kinds == WHOLE[place] { Some(PARTS[place]) } else { None }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A hand has 17 tiles at most, and one more while its draws are tried.
    #[test]
    fn every_suit_fits_in_the_room_reserved() {
        for targets in [Targets::FourCopies, Targets::Unlimited, Targets::Pair258] {
            let mut measure = DistanceCache::new(targets);
            let mut states = std::collections::BTreeSet::from([(Automaton::START, 0)]);
            let mut most = 0;
            for rank in 0..9 {
                let may_pair = measure.pair_ranks >> rank & 1 == 1;
                let steps = states.iter().flat_map(|&(state, tiles)| (0..=5).map(move |copies| (state, tiles, copies)));
                states = steps
                    .filter(|(_, tiles, copies)| tiles + copies <= 18)
                    .map(|(state, tiles, copies)| (measure.suits.step(state, copies, may_pair), tiles + copies))
                    .collect();
                most = states.iter().map(|(state, _)| *state).max().unwrap().max(most);
            }
            assert!(usize::from(most) < most_states(targets), "{targets:?} has {most} states");
        }
    }
}
