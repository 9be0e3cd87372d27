//! Sets of kinds, as bits.

use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use super::{Kind, Suit, Tile};

/// A set of kinds, which iterates in canonical order.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct KindSet(pub(super) u64);

impl KindSet {
    /// No kind.
    pub const NONE: KindSet = KindSet(0);
    /// The three numbered suits.
    pub const NUMBERED: KindSet = KindSet((1 << 27) - 1);
    /// The 34 kinds that are not flowers.
    pub const PLAYING: KindSet = KindSet((1 << 34) - 1);
    /// East, South, West and North.
    pub const WINDS: KindSet = KindSet(0b1111 << 27);
    /// White, Green and Red.
    pub const DRAGONS: KindSet = KindSet(0b111 << 31);
    /// The ones and nines.
    pub const TERMINALS: KindSet = KindSet::ranks(&[1, 9]);
    /// The terminals and honours.
    pub const OUTSIDE: KindSet = KindSet::TERMINALS.and(Suit::Honours.kinds());

    /// The set of these kinds.
    pub const fn of(mut kinds: &[Kind]) -> KindSet {
        let mut bits = 0;
        while let [kind, rest @ ..] = kinds {
            bits |= 1 << kind.0;
            kinds = rest;
        }
        KindSet(bits)
    }

    /// These ranks of all three numbered suits.
    pub const fn ranks(mut ranks: &[u8]) -> KindSet {
        let mut bits = 0;
        while let [rank, rest @ ..] = ranks {
            bits |= (1 | 1 << 9 | 1 << 18) << (*rank - 1);
            ranks = rest;
        }
        KindSet(bits)
    }

    /// The kinds from `low` on whose bits are set in `places`.
    pub(crate) const fn from_places(low: Kind, places: u8) -> KindSet {
        KindSet((places as u64) << low.0)
    }

    /// The union, for constants; elsewhere write `|`.
    pub const fn and(self, other: KindSet) -> KindSet {
        KindSet(self.0 | other.0)
    }

    /// The difference, for constants; elsewhere write `-`.
    pub const fn but(self, other: KindSet) -> KindSet {
        KindSet(self.0 & !other.0)
    }

    /// The part of the set from `lowest` up.
    pub(crate) const fn starting_at(self, lowest: Kind) -> KindSet {
        KindSet(self.0 >> lowest.0 << lowest.0)
    }

    /// The kinds that are one rank above some kind of the set, in its numbered suit.
    pub(crate) const fn higher(self) -> KindSet {
        KindSet((self.0 & KindSet::ranks(&[1, 2, 3, 4, 5, 6, 7, 8]).0) << 1)
    }

    /// The kinds that are one rank from some kind of the set, in its numbered suit.
    pub(crate) const fn neighbours(self) -> KindSet {
        let numbered = KindSet(self.0 & KindSet::NUMBERED.0);
        KindSet(self.higher().0 | numbered.but(KindSet::ranks(&[1])).0 >> 1)
    }

    /// Whether `kind` is in the set.
    pub const fn has(self, kind: Kind) -> bool {
        self.0 >> kind.0 & 1 == 1
    }

    /// Whether every kind of this set is in `other`.
    pub const fn within(self, other: KindSet) -> bool {
        self.0 & !other.0 == 0
    }

    /// Whether the two sets share a kind.
    pub const fn meets(self, other: KindSet) -> bool {
        self.0 & other.0 != 0
    }

    /// Whether the set holds nothing.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// How many kinds the set holds.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The lowest kind.
    pub const fn first(self) -> Option<Kind> {
        if self.0 == 0 { None } else { Some(Kind(self.0.trailing_zeros() as u8)) }
    }

    /// The kinds, in canonical order.
    pub fn iter(self) -> Kinds {
        Kinds(self)
    }
}

/// Iterates over a [`KindSet`].
#[derive(Clone)]
pub struct Kinds(KindSet);

impl Iterator for Kinds {
    type Item = Kind;

    fn next(&mut self) -> Option<Kind> {
        let kind = self.0.first()?;
        self.0.0 &= self.0.0 - 1;
        Some(kind)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl IntoIterator for KindSet {
    type Item = Kind;
    type IntoIter = Kinds;

    fn into_iter(self) -> Kinds {
        self.iter()
    }
}

impl From<Kind> for KindSet {
    fn from(kind: Kind) -> KindSet {
        KindSet(1 << kind.0)
    }
}

impl<T: Into<Tile>> FromIterator<T> for KindSet {
    fn from_iter<I: IntoIterator<Item = T>>(tiles: I) -> KindSet {
        tiles.into_iter().fold(KindSet::NONE, |set, tile| set | tile.into().kind())
    }
}

impl<T: Into<KindSet>> BitOr<T> for KindSet {
    type Output = KindSet;

    fn bitor(self, other: T) -> KindSet {
        self.and(other.into())
    }
}

impl<T: Into<KindSet>> BitOrAssign<T> for KindSet {
    fn bitor_assign(&mut self, other: T) {
        *self = *self | other;
    }
}

impl BitAnd for KindSet {
    type Output = KindSet;

    fn bitand(self, other: KindSet) -> KindSet {
        KindSet(self.0 & other.0)
    }
}

impl<T: Into<KindSet>> Sub<T> for KindSet {
    type Output = KindSet;

    fn sub(self, other: T) -> KindSet {
        self.but(other.into())
    }
}

impl fmt::Debug for KindSet {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_set().entries(self.iter()).finish()
    }
}
