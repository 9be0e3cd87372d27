//! The canonical writing.

use std::fmt;

use crate::error::Param;
use crate::hand::{Hand, Meld, MeldKind};
use crate::names::Named;
use crate::tile::{self, Tile};

/// Writes tiles whose order matters, each with its suit: `5m0p1z`.
pub fn in_order(tiles: &[Tile]) -> String {
    tiles.iter().map(|tile| tile.name()).collect()
}

/// Writes tiles in canonical order, each suit named once: `340m11z`.
pub fn sorted(tiles: &[Tile]) -> String {
    let mut tiles = tiles.to_vec();
    tile::sort(&mut tiles);
    let mut text = String::new();
    for (index, tile) in tiles.iter().enumerate() {
        let suit_goes_on = tiles.get(index + 1).is_some_and(|next| next.kind().suit() == tile.kind().suit());
        text.push_str(if suit_goes_on { &tile.name()[..1] } else { tile.name() });
    }
    text
}

fn meld(meld: &Meld) -> String {
    let (open, close) = if meld.kind == MeldKind::ConcealedKong { ("[", "]") } else { ("(", ")") };
    let (made_with, added) = meld.tiles.split_at(meld.made_with());
    let mut text = [open, if meld.is_face_down() { "xxxx" } else { "" }, &sorted(made_with)].concat();
    let supplier = meld.from.map(|seat| ("@", seat.name()));
    for (sign, name) in added.iter().map(|tile| ("+", tile.name())).chain(supplier) {
        text.push_str(sign);
        text.push_str(name);
    }
    text + close
}

pub(crate) fn hand(hand: &Hand) -> String {
    let mut text = sorted(&hand.concealed);
    for each in &hand.melds {
        text.push_str(if text.is_empty() { "" } else { " " });
        text.push_str(&meld(each));
    }
    text
}

impl fmt::Display for Meld {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&meld(self))
    }
}

impl fmt::Display for Hand {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&hand(self))
    }
}

impl Param for &Meld {
    fn text(self) -> String {
        meld(self)
    }
}
