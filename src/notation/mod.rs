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
mod version_1;
mod winds;
mod words;
mod wrapping;
mod write;

use std::str::FromStr;

pub(crate) use version_1::respelt;
pub(crate) use write::with_melds;
pub use write::{in_order, sorted};

use crate::error::{Error, Result, ensure};
use crate::hand::{Hand, Meld, kinds_of};
use crate::names::{deserialize_from_text, serialize_as_text};
use crate::tile::{Counts, Kind, KindSet, Tile};

/// The most characters that a field may hold.
pub const MAX_LENGTH: usize = 1000;

/// Reads a hand in any form and writes it in the canonical one.
///
/// ```
/// assert_eq!(mahjong_rules::canonical("一二三①②③１２３東東")?, "123m123p123s11z");
/// # Ok::<(), mahjong_rules::Error>(())
/// ```
pub fn canonical(text: &str) -> Result<String> {
    Ok(text.parse::<Hand>()?.to_string())
}

/// Reads tiles that form no melds, such as discards or indicators, and keeps their order.
///
/// ```
/// use mahjong_rules::notation;
///
/// assert_eq!(notation::in_order(&notation::tiles("東 5m 0p")?), "1z5m0p");
/// # Ok::<(), mahjong_rules::Error>(())
/// ```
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
        if let &[digit, letter] = text.as_bytes()
            && let Some(tile) = plain::tile(digit, letter)
        {
            return Ok(tile);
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

impl FromStr for Meld {
    type Err = Error;

    fn from_str(text: &str) -> Result<Meld> {
        let melds = melds(text)?;
        ensure!(!melds.is_empty(), ExpectedMelds, "");
        ensure!(melds.len() == 1, TooMany, "", count = melds.len(), limit = 1);
        Ok(melds[0])
    }
}

impl FromStr for KindSet {
    type Err = Error;

    fn from_str(text: &str) -> Result<KindSet> {
        Ok(kinds_of(&tiles(text)?))
    }
}

impl FromStr for Counts {
    type Err = Error;

    fn from_str(text: &str) -> Result<Counts> {
        Ok(Counts::of(&tiles(text)?))
    }
}

/// The concealed tiles keep their order, since the last of a full hand is the one drawn or won on.
impl serde::Serialize for Hand {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        let concealed = if self.concealed.is_sorted() { sorted(&self.concealed) } else { in_order(&self.concealed) };
        serializer.serialize_str(&with_melds(concealed, &self.melds))
    }
}

serialize_as_text!(Meld, KindSet, Counts);
deserialize_from_text!(Tile, Kind, Meld, Hand, KindSet, Counts);
