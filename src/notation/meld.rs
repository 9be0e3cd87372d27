//! Tells which meld the tiles between two brackets are. Whether a ruleset allows it is not decided here.

use crate::hand::{Meld, MeldKind};
use crate::seat::Seat;
use crate::tile::{Kind, KindSet, Tile};

/// What has been read of a meld whose bracket is still open.
#[derive(Default)]
pub(super) struct OpenMeld {
    /// Where its bracket is among the tokens.
    pub at: usize,
    pub square: bool,
    /// Where its tiles start among those read.
    pub first: usize,
    /// How many tiles stood before the first `+`.
    pub before_plus: Option<usize>,
    pub face_down: usize,
    /// Whether a tile lies sideways, which only a call has.
    pub has_sideways: bool,
    /// Which tile lies on top of that one, as the fourth of an added kong does.
    pub stacked: Option<usize>,
    pub from: Option<Seat>,
}

impl OpenMeld {
    pub fn close(&self, tiles: &[Tile]) -> Option<Meld> {
        if self.face_down > 0 {
            return (self.face_down == 4 && tiles.is_empty() && self.from.is_none()).then(Meld::face_down);
        }
        if let Some(index) = self.stacked {
            let mut pung = tiles.to_vec();
            let added = pung.remove(index);
            let is_kong = pung.len() == 3 && self.before_plus.is_none() && is_alike(&pung, tiles);
            return is_kong.then(|| Meld::new(MeldKind::Pung, &pung, self.from).grown(added));
        }
        let (made_with, added) = tiles.split_at(self.before_plus.unwrap_or(tiles.len()).min(4));
        if made_with.len() < 3 || tiles.len() > 16 {
            return None;
        }
        let kind = match (made_with.len(), self.square && self.from.is_none() && !self.has_sideways) {
            (3, _) if added.is_empty() && is_run(tiles) => MeldKind::Chow,
            _ if !is_alike(made_with, tiles) => return None,
            (3, _) => MeldKind::Pung,
            (_, true) => MeldKind::ConcealedKong,
            (_, false) => MeldKind::Kong,
        };
        Some(added.iter().fold(Meld::new(kind, made_with, self.from), |meld, tile| meld.grown(*tile)))
    }
}

/// Some games let a dragon play another tile in a pung or kong.
fn is_alike(made_with: &[Tile], tiles: &[Tile]) -> bool {
    let kinds: KindSet = tiles.iter().copied().collect();
    kinds.len() == 1 || ((kinds - KindSet::DRAGONS).len() == 1 && made_with.iter().any(|tile| !tile.kind().is_dragon()))
}

/// Some games let White stand in for one tile of a run.
fn is_run(tiles: &[Tile]) -> bool {
    let kinds: KindSet = tiles.iter().copied().collect();
    let suited = kinds - Kind::WHITE;
    suited.first().is_some_and(|low| {
        let span = KindSet::of(&[low, low.plus(1), low.plus(2)]) & low.suit().kinds();
        kinds.len() == 3 && low.is_numbered() && suited.within(span)
    })
}
