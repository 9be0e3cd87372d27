//! Tiles counted by kind.

use std::ops::{Index, IndexMut};

use super::{Kind, KindSet, Suit, Tile};

/// How many tiles there are of each kind.
// Padded to whole words, which `total` and `at_least` read eight kinds at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Counts([u8; 48]);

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
    #[inline]
    pub fn add(&mut self, tiles: &[Tile]) {
        for tile in tiles {
            let count = &mut self[tile.kind()];
            *count += u8::from(*count < 127);
        }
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
    pub fn suit(&self, suit: Suit) -> &[u8] {
        &self.0[suit.kind(1).index()..][..suit.ranks() as usize]
    }

    /// The counts, eight kinds to a word.
    fn words(&self) -> impl DoubleEndedIterator<Item = u64> {
        self.0.as_chunks().0.iter().map(|bytes| u64::from_le_bytes(*bytes))
    }

    /// How many tiles there are in all, given that there are fewer than 256.
    pub fn total(&self) -> usize {
        // The product adds all eight bytes of the sum into the top one.
        (self.words().fold(0, u64::wrapping_add).wrapping_mul(EACH_BYTE) >> 56) as usize
    }

    /// A plain tile for each that is counted, in canonical order.
    pub(crate) fn tiles(&self) -> impl Iterator<Item = Tile> {
        self.kinds().iter().flat_map(|kind| std::iter::repeat_n(kind.tile(), self[kind].into()))
    }

    /// How many tiles are of `kinds`.
    pub fn among(&self, kinds: KindSet) -> usize {
        kinds.iter().map(|kind| usize::from(self[kind])).sum()
    }

    /// The kinds with `copies` tiles or more, where `copies` is at least 1.
    pub fn at_least(&self, copies: u8) -> KindSet {
        // Adding the complement carries into the top bit of each byte that is large enough; the product gathers them.
        let complement = EACH_BYTE * u64::from(128 - copies);
        let eight_kinds =
            |word: u64| (((word + complement) >> 7) & EACH_BYTE).wrapping_mul(0x0102_0408_1020_4080) >> 56;
        KindSet(self.words().rfold(0, |kinds, word| kinds << 8 | eight_kinds(word)))
    }

    /// The kinds that there are any of.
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

    fn index(&self, kind: Kind) -> &u8 {
        &self.0[kind.index()]
    }
}

impl IndexMut<Kind> for Counts {
    fn index_mut(&mut self, kind: Kind) -> &mut u8 {
        &mut self.0[kind.index()]
    }
}
