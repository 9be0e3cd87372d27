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
    /// For each suit, what was worked out last. A discard changes one suit, so the others serve again for the next.
    last_draws: [SuitDraws; 4],
}

/// The costs of some `kinds` of one suit with these `counts`: as they are, and after drawing each of those kinds.
#[derive(Clone, Copy, Default)]
pub(crate) struct SuitDraws {
    kinds: KindSet,
    counts: [u8; 9],
    held: CostsId,
    drawn: [CostsId; 9],
}

impl SuitDraws {
    /// Each kind, with the costs once it has been drawn.
    pub fn each(&self) -> impl Iterator<Item = (Kind, CostsId)> {
        self.kinds.iter().zip(self.drawn.iter().copied())
    }
}

thread_local! {
    static CACHES: RefCell<[Option<DistanceCache>; 3]> = const { RefCell::new([None, None, None]) };
}

/// Lends this thread's cache. `work` must not ask for it again.
pub(crate) fn with_cache<T>(targets: Targets, work: impl FnOnce(&mut DistanceCache) -> T) -> T {
    CACHES.with_borrow_mut(|caches| work(caches[targets as usize].get_or_insert_with(|| DistanceCache::new(targets))))
}

/// The fewest tiles that `counts` lack for `sets` sets and a pair, in a game with these `kinds`.
pub(crate) fn missing(targets: Targets, kinds: KindSet, counts: &Counts, sets: usize) -> u8 {
    with_cache(targets, |cache| {
        let [characters, circles, bamboo, honours] = cache.parts(kinds, counts);
        let (first, second) = (cache.merge(characters, circles), cache.merge(bamboo, honours));
        let whole = cache.merge(first, second);
        cache.missing(whole, sets)
    })
}

/// [`missing`], and the kinds of which one more tile would lower it.
pub(crate) fn needs(targets: Targets, kinds: KindSet, counts: &Counts, sets: usize) -> (u8, KindSet) {
    with_cache(targets, |cache| {
        let suits = PARTS.map(|suit| cache.draws(suit, kinds, counts));
        let halves = [cache.merge(suits[0].held, suits[1].held), cache.merge(suits[2].held, suits[3].held)];
        let whole = cache.merge(halves[0], halves[1]);
        let missing = cache.missing(whole, sets);
        let mut needed = KindSet::NONE;
        for (index, suit) in suits.iter().enumerate() {
            let rest = cache.merge(suits[index ^ 1].held, halves[1 - index / 2]);
            for (kind, drawn) in suit.each() {
                let whole = cache.merge(rest, drawn);
                needed |= if cache.missing(whole, sets) < missing { kind.into() } else { KindSet::NONE };
            }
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
            last_draws: Default::default(),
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

    /// The costs of a suit's tiles among `kinds`, and what each draw would make of them.
    pub fn draws(&mut self, suit: Suit, kinds: KindSet, all_counts: &Counts) -> SuitDraws {
        let (kinds, mut counts) = (kinds & suit.kinds(), [0; 9]);
        counts[..suit.ranks().into()].copy_from_slice(all_counts.suit(suit));
        let last = self.last_draws[suit as usize];
        if !kinds.is_empty() && (last.kinds, last.counts) == (kinds, counts) {
            return last;
        }
        let runs = whole_suit(kinds).is_some();
        let pair_ranks = if runs || self.pair_ranks == u16::MAX { self.pair_ranks } else { 0 };
        let automaton = if runs { &mut self.suits } else { &mut self.honours };
        // The draws share the ranks below them, and are independent above, which lets their loads overlap.
        let (mut held, mut drawn) = (Automaton::START, [Automaton::START; 9]);
        for (rank, kind) in kinds.iter().enumerate() {
            let (copies, may_pair) = (all_counts[kind], pair_ranks >> rank & 1 == 1);
            for state in &mut drawn[..rank] {
                *state = automaton.step(*state, copies, may_pair);
            }
            drawn[rank] = automaton.step(held, copies + 1, may_pair);
            held = automaton.step(held, copies, may_pair);
        }
        let mut costs_of = |state| CostsId(automaton.label(state, |costs| self.known_costs.intern(costs)));
        self.last_draws[suit as usize] = SuitDraws { kinds, counts, held: costs_of(held), drawn: drawn.map(costs_of) };
        self.last_draws[suit as usize]
    }

    /// The costs of two parts of a hand together.
    #[inline]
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
    #[inline]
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
            let mut cache = DistanceCache::new(targets);
            let mut states = std::collections::BTreeSet::from([(Automaton::START, 0)]);
            let mut most = 0;
            for rank in 0..9 {
                let may_pair = cache.pair_ranks >> rank & 1 == 1;
                let steps = states.iter().flat_map(|&(state, tiles)| (0..=5).map(move |copies| (state, tiles, copies)));
                states = steps
                    .filter(|(_, tiles, copies)| tiles + copies <= 18)
                    .map(|(state, tiles, copies)| (cache.suits.step(state, copies, may_pair), tiles + copies))
                    .collect();
                most = states.iter().map(|(state, _)| *state).max().unwrap().max(most);
            }
            assert!(usize::from(most) < most_states(targets), "{targets:?} has {most} states");
        }
    }
}
