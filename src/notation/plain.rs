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
                let suit = suit(*letter)?;
                for rank in ranks {
                    tiles.push(of_suit(*rank, suit)?);
                }
                rest
            }
        };
    }
}

/// The tile that a digit and a suit's letter name.
pub(super) fn tile(digit: u8, letter: u8) -> Option<Tile> {
    of_suit(digit, suit(letter)?)
}

fn suit(letter: u8) -> Option<Suit> {
    match letter {
        b'm' => Some(Suit::Characters),
        b'p' => Some(Suit::Circles),
        b's' => Some(Suit::Bamboo),
        b'z' => Some(Suit::Honours),
        _ => None,
    }
}

#[inline]
fn of_suit(digit: u8, suit: Suit) -> Option<Tile> {
    match digit.wrapping_sub(b'0') {
        0 => (suit != Suit::Honours).then(|| Tile::red_five(suit)),
        rank => (rank <= suit.ranks()).then(|| suit.kind(rank).tile()),
    }
}

#[cfg(test)]
mod tests {
    use rand_core::Rng;

    #[test]
    fn whatever_it_reads_is_read_alike_by_tokens() {
        let pieces =
            ["1m", "23m", "0p", "55p", "777z", "8z", "9", "s", " ", "(", ")", "[", "]", "(123s)", "[1111z]", "(55p0p)"];
        let (mut dice, mut read) = (rand_pcg::Pcg64Mcg::new(1), 0);
        for length in (0..50_000).map(|count| count % 8) {
            let text: String = (0..length).map(|_| pieces[dice.next_u32() as usize % pieces.len()]).collect();
            if let Some(hand) = super::hand(&text) {
                assert_eq!(Ok(hand), crate::notation::read::by_tokens(&text), "{text}");
                read += 1;
            }
        }
        assert!(read > 5_000, "{read}");
    }
}
