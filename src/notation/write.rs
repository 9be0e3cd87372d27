//! The canonical writing.

use std::fmt;

use crate::hand::{Hand, Meld, MeldKind};
use crate::tile::{Counts, KindSet, Tile};

/// Writes tiles whose order matters, each with its suit: `5m0p1z`.
pub fn in_order(tiles: &[Tile]) -> String {
    tiles.iter().map(|tile| tile.name()).collect()
}

/// Writes tiles in canonical order, each suit named once: `340m11z`.
pub fn sorted(tiles: &[Tile]) -> String {
    let mut tiles = tiles.to_vec();
    tiles.sort_unstable();
    let mut text = String::new();
    for (index, tile) in tiles.iter().enumerate() {
        let suit_goes_on = tiles.get(index + 1).is_some_and(|next| next.kind().suit() == tile.kind().suit());
        text.push_str(if suit_goes_on { &tile.name()[..1] } else { tile.name() });
    }
    text
}

/// The concealed tiles as they are written, then each meld after a space.
pub(crate) fn with_melds(concealed: String, melds: &[Meld]) -> String {
    let parts = Some(concealed).filter(|text| !text.is_empty()).into_iter().chain(melds.iter().map(Meld::to_string));
    parts.collect::<Vec<_>>().join(" ")
}

impl fmt::Display for Meld {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let (open, close) = if self.kind == MeldKind::ConcealedKong { ('[', ']') } else { ('(', ')') };
        let (made_with, added) = self.tiles.split_at(self.made_with());
        write!(formatter, "{open}{}", if self.is_face_down() { "xxxx".to_owned() } else { sorted(made_with) })?;
        added.iter().try_for_each(|tile| write!(formatter, "+{tile}"))?;
        self.from.iter().try_for_each(|seat| write!(formatter, "@{seat}"))?;
        write!(formatter, "{close}")
    }
}

impl fmt::Display for Hand {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(&with_melds(sorted(&self.concealed), &self.melds))
    }
}

impl fmt::Display for KindSet {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(&sorted(&self.iter().map(Tile::from).collect::<Vec<_>>()))
    }
}

impl fmt::Display for Counts {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(&sorted(&self.tiles().collect::<Vec<_>>()))
    }
}
