//! Tiles as text: read as people type them, written in one canonical way.
//!
//! Text becomes tokens, whose marks are settled in turn: what encloses the hand, winds in two letters, and other tools'
//! ways of writing a meld, which are given our brackets. One reader then makes tiles and melds of them.

mod calls;
mod meld;
mod plain;
mod read;
mod symbol;
mod token;
mod winds;
mod words;
mod wrapping;
mod write;

use std::str::FromStr;

pub(crate) use plain::plain_backwards;
pub(crate) use write::hand as write;
pub use write::{in_order, sorted};

use crate::error::{Error, Result, ensure};
use crate::hand::{Hand, Meld};
use crate::tile::{Kind, Tile};

/// The most characters that a field may hold.
pub const MAX_LENGTH: usize = 1000;

/// Reads a hand in any form and writes it in the canonical one.
///
/// ```
/// assert_eq!(mahjong_rules::canonical("一二三①②③１２３東東")?, "123m123p123s11z");
/// # Ok::<(), mahjong_rules::Error>(())
/// ```
pub fn canonical(text: &str) -> Result<String> {
    Ok(write(&text.parse()?))
}

/// Reads tiles that form no melds, such as discards or indicators, and keeps their order.
pub fn tiles(text: &str) -> Result<Vec<Tile>> {
    let hand = read::hand(text)?;
    ensure!(hand.melds.is_empty(), UnexpectedMeld, "");
    Ok(hand.concealed)
}

/// Reads melds with no concealed tiles, such as an opponent's.
pub fn melds(text: &str) -> Result<Vec<Meld>> {
    let hand = read::hand(text)?;
    ensure!(hand.concealed.is_empty(), ExpectedMelds, "");
    Ok(hand.melds)
}

impl FromStr for Hand {
    type Err = Error;

    fn from_str(text: &str) -> Result<Hand> {
        read::hand(text)
    }
}

impl FromStr for Tile {
    type Err = Error;

    fn from_str(text: &str) -> Result<Tile> {
        let mut only = Tile::default();
        if text.len() == 2 && plain_backwards(text.as_bytes(), |tile| only = tile) {
            return Ok(only);
        }
        let tiles = tiles(text)?;
        ensure!(tiles.len() == 1, ExpectedOneTile, "", count = tiles.len());
        Ok(tiles[0])
    }
}

impl FromStr for Kind {
    type Err = Error;

    fn from_str(text: &str) -> Result<Kind> {
        text.parse().map(Tile::kind)
    }
}
