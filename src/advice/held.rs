//! A hand as the search keys it: by its counts, so that the many orders of reaching it cost nothing.

use crate::position::{Flags, Player};
use crate::tile::{Counts, KindSet, Suit, Tile};

/// Tiles counted by face, with the red fives told apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct TileCounts {
    pub faces: Counts,
    pub reds: [u8; 3],
}

impl TileCounts {
    pub fn of(tiles: &[Tile]) -> TileCounts {
        tiles.iter().fold(TileCounts::default(), |counts, tile| counts.with(*tile))
    }

    pub fn with(mut self, tile: Tile) -> TileCounts {
        self.faces[tile.kind()] += 1;
        if tile.is_red() {
            self.reds[tile.kind().suit() as usize] += 1;
        }
        self
    }

    pub fn without(mut self, tile: Tile) -> TileCounts {
        self.faces[tile.kind()] -= 1;
        if tile.is_red() {
            self.reds[tile.kind().suit() as usize] -= 1;
        }
        self
    }

    pub fn copies(&self, tile: Tile) -> u8 {
        const FIVES: KindSet = KindSet::ranks(&[5]);
        let kind = tile.kind();
        let reds = if FIVES.has(kind) { self.reds[kind.suit() as usize] } else { 0 };
        if tile.is_red() { reds } else { self.faces[kind] - reds }
    }

    /// Each distinct tile, with its copies.
    pub fn distinct(&self) -> impl Iterator<Item = (Tile, u8)> {
        let tiles = self.faces.kinds().iter().map(|kind| kind.tile()).chain(Suit::NUMBERED.map(Tile::red_five));
        tiles.map(|tile| (tile, self.copies(tile))).filter(|(_, copies)| *copies > 0)
    }
}

/// What lies in front of the player at some point of the search.
#[derive(Clone, Debug)]
pub(super) struct Front {
    /// Its flags are left to [`Held`].
    pub player: Player,
    /// The concealed tiles that the search began with, before any discard.
    pub origin: TileCounts,
    /// The tiles of the melds that have been made since.
    pub laid: TileCounts,
    /// A hand may step sideways or back while the tiles that it has taken and those that it lacks come to less than this.
    pub limit: i8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Held {
    /// The place of its [`Front`] in the search's list.
    pub front: u32,
    pub tiles: TileCounts,
    /// The kinds that were thrown and drawn again, of which the counts no longer show a copy taken.
    pub redrawn: KindSet,
    pub flags: Flags,
}

impl Front {
    /// How many more copies of `tile` the player has than they began with.
    pub fn gained(&self, held: &Held, tile: Tile) -> i8 {
        (held.tiles.copies(tile) + self.laid.copies(tile)) as i8 - self.origin.copies(tile) as i8
    }

    /// How many copies of `tile` have come out of the wall into the hand.
    pub fn taken(&self, held: &Held, tile: Tile) -> u8 {
        self.gained(held, tile).max(0) as u8 + u8::from(!tile.is_red() && held.redrawn.has(tile.kind()))
    }

    /// The hand once it has taken `tile`.
    pub fn taking(&self, held: &Held, tile: Tile) -> Held {
        let is_back = !tile.is_red() && self.gained(held, tile) < 0;
        let redrawn = if is_back { held.redrawn | tile.kind() } else { held.redrawn };
        Held { tiles: held.tiles.with(tile), redrawn, ..*held }
    }

    /// The tiles that the player began with and has thrown.
    pub fn thrown(&self, held: &Held) -> impl Iterator<Item = Tile> {
        let gone = |(tile, _)| std::iter::repeat_n(tile, (-self.gained(held, tile)).max(0) as usize);
        self.origin.distinct().flat_map(gone).chain(held.redrawn.iter().map(|kind| kind.tile()))
    }
}
