//! How many groups it takes to hold some tiles, where wilds fill the gaps. The search drops dead ends by this.

use super::super::wilds::{BAMBOO, CIRCLES};
use crate::ruleset::reading::Form;
use crate::tile::{Counts, KindSet};

/// The fewest sets that hold the tiles of one colour. For seven pairs, both figures are the fewest pairs.
#[derive(Clone, Copy, Default)]
pub(super) struct GroupsNeeded {
    alone: u8,
    beside_pair: u8,
}

impl GroupsNeeded {
    /// For the `counts` of `kinds`, and `wilds` that can go nowhere else.
    pub fn of(form: Form, counts: &Counts, kinds: KindSet, wilds: u8) -> GroupsNeeded {
        let (is_suit, mut packed, mut tiles, mut pairs) = (kinds.meets(CIRCLES | BAMBOO), 0, wilds, 0);
        for (place, kind) in (0..).zip(kinds) {
            packed |= u64::from(counts[kind]) << (4 * if is_suit { kind.rank() } else { place });
            tiles += counts[kind];
            pairs += counts[kind].div_ceil(2);
        }
        if form != Form::Standard {
            let pairs = pairs.max(tiles.div_ceil(2));
            return GroupsNeeded { alone: pairs, beside_pair: pairs };
        }
        let alone = fewest_sets(packed, is_suit, false).max(tiles.div_ceil(3));
        GroupsNeeded { alone, beside_pair: fewest_sets(packed, is_suit, true).max(tiles / 3) }
    }

    /// How many sets the pair saves.
    fn spared(self) -> u8 {
        self.alone - self.beside_pair
    }

    /// Whether so many sets and pairs meet the needs of all the colours.
    pub fn fit(needs: &[GroupsNeeded; 3], form: Form, sets: u8, pairs: u8) -> bool {
        let [first, second, third] = needs;
        let spared = first.spared().max(second.spared()).max(third.spared());
        first.alone + second.alone + third.alone <= if form == Form::Standard { sets + pairs * spared } else { pairs }
    }
}

/// `packed` has four bits for each count. The lowest tile goes into a run, a triplet or the pair, with as many others as fit.
fn fewest_sets(packed: u64, has_runs: bool, has_pair: bool) -> u8 {
    if packed == 0 {
        return 0;
    }
    let tiles = packed >> (packed.trailing_zeros() & !3);
    let copies = tiles & 0xf;
    let run = if has_runs { 1 | u64::from(tiles & 0xf0 != 0) << 4 | u64::from(tiles & 0xf00 != 0) << 8 } else { 1 };
    let mut fewest = if run > 1 { 1 + fewest_sets(tiles - run, has_runs, has_pair) } else { u8::MAX };
    if run == 1 || copies > 1 {
        fewest = fewest.min(1 + fewest_sets(tiles - copies.min(3), has_runs, has_pair));
    }
    if has_pair { fewest.min(fewest_sets(tiles - copies.min(2), has_runs, false)) } else { fewest }
}
