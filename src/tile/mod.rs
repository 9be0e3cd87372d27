//! Tiles, their kinds, and sets and counts of kinds.

mod counts;
mod kind_set;

use std::fmt;

pub use counts::Counts;
pub use kind_set::{KindSet, Kinds};

use crate::named::typescript;
use crate::names::names;

names! {
    /// A suit, or one of the two groups of tiles that have none.
    pub enum Suit {
        Characters = "characters",
        Circles = "circles",
        Bamboo = "bamboo",
        /// East, South, West, North, White, Green, Red.
        Honours = "honours",
        /// The seasons, then the plants.
        Flowers = "flowers",
    }
}

impl Suit {
    /// The three suits that make runs.
    pub const NUMBERED: [Suit; 3] = [Suit::Characters, Suit::Circles, Suit::Bamboo];

    /// How many ranks the suit has.
    pub const fn ranks(self) -> u8 {
        match self {
            Suit::Honours => 7,
            Suit::Flowers => 8,
            _ => 9,
        }
    }

    /// The suit's kind of this rank, from 1 to [`Suit::ranks`].
    pub const fn kind(self, rank: u8) -> Kind {
        debug_assert!(rank >= 1 && rank <= self.ranks());
        Kind(9 * self as u8 - 2 * (self as u8 / 4) + rank - 1)
    }

    /// Every kind of the suit.
    pub const fn kinds(self) -> KindSet {
        KindSet(((1 << self.ranks()) - 1) << self.kind(1).0)
    }
}

/// What is printed on a tile, red or not: one of 34 playing kinds or 8 flowers.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Kind(u8);

impl Kind {
    /// How many kinds there are, flowers included.
    pub const COUNT: usize = 42;
    /// `1z`
    pub const EAST: Kind = Kind(27);
    /// `4z`
    pub const NORTH: Kind = Kind(30);
    /// `5z`
    pub const WHITE: Kind = Kind(31);
    /// `6z`
    pub const GREEN: Kind = Kind(32);
    /// `7z`
    pub const RED: Kind = Kind(33);

    /// The kind's place in canonical order, from 0.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The kind's suit.
    pub const fn suit(self) -> Suit {
        match self.0 {
            0..9 => Suit::Characters,
            9..18 => Suit::Circles,
            18..27 => Suit::Bamboo,
            27..34 => Suit::Honours,
            _ => Suit::Flowers,
        }
    }

    /// The kind's rank in its suit, from 1.
    pub const fn rank(self) -> u8 {
        if self.0 < 34 { self.0 % 9 + 1 } else { self.0 - 33 }
    }

    /// The kind `steps` places on in canonical order, which the caller knows to exist: the rest of a run.
    pub(crate) const fn plus(self, steps: u8) -> Kind {
        Kind(self.0 + steps)
    }

    /// The kind `steps` places back, which the caller knows to exist.
    pub(crate) const fn minus(self, steps: u8) -> Kind {
        Kind(self.0 - steps)
    }

    /// Whether it is of a suit that makes runs.
    pub const fn is_numbered(self) -> bool {
        self.0 < 27
    }

    /// Whether it is a wind or a dragon.
    pub const fn is_honour(self) -> bool {
        Suit::Honours.kinds().has(self)
    }

    /// Whether it is White, Green or Red.
    pub const fn is_dragon(self) -> bool {
        KindSet::DRAGONS.has(self)
    }

    /// Whether it is a terminal or an honour.
    pub const fn is_outside(self) -> bool {
        KindSet::OUTSIDE.has(self)
    }

    /// The plain tile of this kind.
    pub const fn tile(self) -> Tile {
        Tile(self.0 * 2 + 1)
    }
}

/// A physical tile: a kind, and whether it is a red five. Tiles sort in canonical order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tile(u8);

impl Tile {
    /// The red five of a numbered suit.
    pub const fn red_five(suit: Suit) -> Tile {
        Tile(suit.kind(5).0 * 2)
    }

    /// What is printed on the tile.
    pub const fn kind(self) -> Kind {
        Kind(self.0 / 2)
    }

    /// Whether it is a red five.
    pub const fn is_red(self) -> bool {
        self.0 & 1 == 0
    }

    /// A number below 84 that is this face's alone, rising in canonical order.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The tile in notation, such as `5m` or `0p`.
    pub fn name(self) -> &'static str {
        const PLAIN: &str = "1m2m3m4m5m6m7m8m9m1p2p3p4p5p6p7p8p9p1s2s3s4s5s6s7s8s9s1z2z3z4z5z6z7z1f2f3f4f5f6f7f8f";
        let kind = self.kind();
        if self.is_red() { ["0m", "0p", "0s"][kind.suit() as usize] } else { &PLAIN[kind.index() * 2..][..2] }
    }
}

impl Default for Tile {
    fn default() -> Self {
        Kind::default().tile()
    }
}

impl From<Kind> for Tile {
    fn from(kind: Kind) -> Tile {
        kind.tile()
    }
}

macro_rules! written_as_tile {
    ($($type:ty),+) => {$(
        impl fmt::Display for $type {
            fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
                formatter.pad(Tile::from(*self).name())
            }
        }

        impl fmt::Debug for $type {
            fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
                fmt::Display::fmt(self, formatter)
            }
        }

        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(Tile::from(*self).name())
            }
        }

        typescript!($type => "string");
    )+};
}
written_as_tile!(Kind, Tile);

/// Takes one `tile` out of `tiles`, and says whether there was one.
pub(crate) fn remove(tiles: &mut Vec<Tile>, tile: Tile) -> bool {
    tiles.iter().position(|held| *held == tile).map(|at| tiles.remove(at)).is_some()
}
