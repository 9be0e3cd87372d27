//! Tiles counted by kind.

use std::ops::{Index, IndexMut};

use super::{Kind, KindSet, Suit, Tile};

/// How many tiles there are of each kind.
// Padded to whole words, which `total` and `at_least` read eight kinds at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Counts([u8; 48]);

/// Folds over the six words, written out because no loop is unrolled where the compiler optimises for size.
macro_rules! each_word {
    ($counts:expr, $start:expr, |$sum:ident, $word:ident, $index:pat_param| $step:expr) => {
        each_word!($counts, $start, |$sum, $word, $index| $step, 0 1 2 3 4 5)
    };
    ($counts:expr, $start:expr, |$sum:ident, $word:ident, $index:pat_param| $step:expr, $($each:literal)+) => {{
        let mut $sum = $start;
        $(let ($word, $index) = ($counts.word($each), $each); $sum = $step;)+
        $sum
    }};
}

impl Counts {
    /// No tiles.
    pub const NONE: Counts = Counts([0; 48]);

    /// The counts of these tiles.
    pub fn of(tiles: &[Tile]) -> Counts {
        let mut counts = Counts::NONE;
        counts.add(tiles);
        counts
    }

    /// Counts these tiles as well. A count stops at 127.
    pub fn add(&mut self, tiles: &[Tile]) {
        for tile in tiles {
            self.count(tile.kind());
        }
    }

    #[inline(always)]
    pub(crate) fn count(&mut self, kind: Kind) {
        let count = &mut self[kind];
        *count += u8::from(*count < 127);
    }

    /// The counts with one more of `kind`.
    pub fn with(mut self, kind: Kind) -> Counts {
        self[kind] += 1;
        self
    }

    /// The counts with one fewer of `kind`, which they hold.
    pub fn without(mut self, kind: Kind) -> Counts {
        self[kind] -= 1;
        self
    }

    /// Takes out every tile of `kinds`, and says how many there were.
    pub fn take(&mut self, kinds: KindSet) -> u8 {
        kinds.iter().map(|kind| std::mem::take(&mut self[kind])).sum()
    }

    /// The counts of one suit, by rank.
    #[inline(always)]
    pub fn suit(&self, suit: Suit) -> &[u8] {
        &self.0[suit.kind(1).index()..][..suit.ranks() as usize]
    }

    #[inline(always)]
    fn word(&self, index: usize) -> u64 {
        u64::from_le_bytes(self.0.as_chunks().0[index])
    }

    /// How many tiles there are in all, given that there are fewer than 256.
    pub fn total(&self) -> usize {
        let lanes = each_word!(self, 0u64, |sum, word, _| sum.wrapping_add(word));
        (lanes.wrapping_mul(EACH_BYTE) >> 56) as usize
    }

    /// How many tiles are of `kinds`.
    pub fn among(&self, kinds: KindSet) -> usize {
        kinds.iter().map(|kind| usize::from(self[kind])).sum()
    }

    /// The kinds with `copies` tiles or more, where `copies` is at least 1.
    pub fn at_least(&self, copies: u8) -> KindSet {
        // Adding the complement carries into the top bit of each byte that is large enough; the product gathers them.
        let complement = EACH_BYTE * u64::from(128 - copies);
        KindSet(each_word!(self, 0, |bits, word, index| {
            bits | (((word + complement) >> 7) & EACH_BYTE).wrapping_mul(0x0102_0408_1020_4080) >> 56 << (8 * index)
        }))
    }

    /// The kinds that there are any of.
    #[inline(always)]
    pub fn kinds(&self) -> KindSet {
        self.at_least(1)
    }
}

const EACH_BYTE: u64 = 0x0101_0101_0101_0101;

impl Default for Counts {
    fn default() -> Counts {
        Counts::NONE
    }
}

impl Index<Kind> for Counts {
    type Output = u8;

    #[inline(always)]
    fn index(&self, kind: Kind) -> &u8 {
        &self.0[kind.index()]
    }
}

impl IndexMut<Kind> for Counts {
    #[inline(always)]
    fn index_mut(&mut self, kind: Kind) -> &mut u8 {
        &mut self.0[kind.index()]
    }
}
