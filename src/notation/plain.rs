//! The canonical form, such as `123m11z (555p)`, which is what programs write. It can be read without making tokens.

use super::meld::OpenMeld;
use crate::hand::Hand;
use crate::tile::{Suit, Tile};

/// The hand, if `text` is only digits with their suits, spaces, and melds with no added tile or supplier.
pub(super) fn hand(text: &str) -> Option<Hand> {
    let mut hand = Hand { concealed: Vec::with_capacity(text.len()), melds: Vec::new() };
    let mut rest = tiles(text.as_bytes(), &mut hand.concealed)?;
    while let [bracket, inside @ ..] = rest {
        let first = hand.concealed.len();
        rest = match (bracket, tiles(inside, &mut hand.concealed)?) {
            (b'(', [b')', after @ ..]) | (b'[', [b']', after @ ..]) => after,
            _ => return None,
        };
        let meld = OpenMeld { square: *bracket == b'[', ..OpenMeld::default() };
        hand.melds.push(meld.close(&hand.concealed[first..])?);
        hand.concealed.truncate(first);
        rest = tiles(rest, &mut hand.concealed)?;
    }
    Some(hand)
}

/// Adds the tiles that `text` starts with, and gives the text after them.
fn tiles<'a>(mut text: &'a [u8], tiles: &mut Vec<Tile>) -> Option<&'a [u8]> {
    loop {
        let digits = text.iter().take_while(|byte| byte.is_ascii_digit()).count();
        text = match text.split_at(digits) {
            ([], [b' ', rest @ ..]) => rest,
            ([], rest) => return Some(rest),
            (ranks, rest) => {
                let (letter, rest) = rest.split_first()?;
                for rank in ranks {
                    tiles.push(tile(*rank, *letter)?);
                }
                rest
            }
        };
    }
}

/// The tile that a digit and a suit's letter name.
#[inline]
pub(super) fn tile(digit: u8, letter: u8) -> Option<Tile> {
    let suit = match letter {
        b'm' => Suit::Characters,
        b'p' => Suit::Circles,
        b's' => Suit::Bamboo,
        b'z' => Suit::Honours,
        _ => return None,
    };
    match digit.wrapping_sub(b'0') {
        0 => (suit != Suit::Honours).then(|| Tile::red_five(suit)),
        rank => (rank <= suit.ranks()).then(|| suit.kind(rank).tile()),
    }
}
