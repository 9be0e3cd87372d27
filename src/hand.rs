//! Melds, and a hand as it is written: concealed tiles and melds.

use tinyvec::ArrayVec;

use crate::names::names;
use crate::seat::Seat;
use crate::tile::{Kind, KindSet, Tile};

names! {
    /// How a meld was made. A kong keeps its kind when it is extended past four tiles.
    pub enum MeldKind {
        Chow = "chow",
        Pung = "pung",
        /// Made on a discard.
        Kong = "kong",
        AddedKong = "added-kong",
        ConcealedKong = "concealed-kong",
    }
}

/// A set laid on the table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Meld {
    /// How it was made.
    pub kind: MeldKind,
    /// The faces: those that it was made with in canonical order, then those added, in turn. Empty for a kong that lies
    /// face down. The longest kong is four copies and twelve wilds.
    pub tiles: ArrayVec<[Tile; 16]>,
    /// Who supplied it, if that is known.
    pub from: Option<Seat>,
}

impl Meld {
    /// Another player's concealed kong, where the rules keep it face down.
    pub fn face_down() -> Meld {
        Meld { kind: MeldKind::ConcealedKong, ..Meld::default() }
    }

    /// A chow, pung, direct kong or concealed kong of three or four `tiles`.
    pub(crate) fn new(kind: MeldKind, tiles: &[Tile], from: Option<Seat>) -> Meld {
        let mut meld = Meld { kind, from, ..Meld::default() };
        meld.tiles.extend_from_slice(tiles);
        meld.tiles.sort_unstable();
        meld
    }

    /// The pung or kong with one more tile.
    pub(crate) fn grown(mut self, tile: Tile) -> Meld {
        self.tiles.push(tile);
        if self.kind == MeldKind::Pung {
            self.kind = MeldKind::AddedKong;
        }
        self
    }

    /// Whether it is a kong of any kind.
    pub fn is_kong(&self) -> bool {
        self.kind >= MeldKind::Kong
    }

    /// Whether it took another player's discard, and so opened the hand.
    pub fn is_call(&self) -> bool {
        self.kind != MeldKind::ConcealedKong
    }

    /// Whether it is a kong whose tiles cannot be seen.
    pub fn is_face_down(&self) -> bool {
        self.tiles.is_empty()
    }

    /// The lowest face of those that it was made with. Dragons sort last, so this is also what a pung with wilds is of.
    pub fn lowest(&self) -> Kind {
        self.tiles.first().copied().unwrap_or_default().kind()
    }

    /// How many of its tiles it was made with, before any was added.
    pub(crate) fn made_with(&self) -> usize {
        let made_with = if matches!(self.kind, MeldKind::Kong | MeldKind::ConcealedKong) { 4 } else { 3 };
        self.tiles.len().min(made_with)
    }
}

/// The faces in these melds.
pub(crate) fn melded(melds: &[Meld]) -> KindSet {
    melds.iter().flat_map(|meld| meld.tiles).collect()
}

/// The [`Meld::lowest`] face of each of these melds.
pub(crate) fn lowest_faces(melds: &[Meld]) -> KindSet {
    melds.iter().map(Meld::lowest).collect()
}

/// The kinds of these tiles.
pub(crate) fn kinds_of(tiles: &[Tile]) -> KindSet {
    tiles.iter().copied().collect()
}

/// Concealed tiles, in the order typed, and melds, in the order made.
///
/// ```
/// use mahjong_rules::Hand;
///
/// let hand: Hand = "东东 321万 (555P)".parse()?;
/// assert_eq!(hand.to_string(), "123m11z (555p)");
/// # Ok::<(), mahjong_rules::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Hand {
    /// The tiles that are in no meld.
    pub concealed: Vec<Tile>,
    /// The melds.
    pub melds: Vec<Meld>,
}
