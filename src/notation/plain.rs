//! The plainest form, which needs no tokens.

use crate::tile::{Suit, Tile};

/// Gives `each` the tiles of the plainest form, such as `123m11z`, last first, and says whether the text is in that form.
/// Most calls that programs make use it, and it is read several times as fast.
#[inline(always)]
pub(crate) fn plain_backwards(text: &[u8], mut each: impl FnMut(Tile)) -> bool {
    let (mut rest, mut suit, mut ranks, mut wants_digit) = (text, Suit::Flowers, 0, false);
    while let [before @ .., byte] = rest {
        match byte.wrapping_sub(b'0') {
            0 if ranks == 9 => each(Tile::red_five(suit)),
            rank @ 1.. if rank <= ranks => each(suit.kind(rank).tile()),
            _ => {
                suit = match byte {
                    b'm' if !wants_digit => Suit::Characters,
                    b'p' if !wants_digit => Suit::Circles,
                    b's' if !wants_digit => Suit::Bamboo,
                    b'z' if !wants_digit => Suit::Honours,
                    _ => return false,
                };
                ranks = suit.ranks();
            }
        }
        (rest, wants_digit) = (before, *byte > b'9');
    }
    !wants_digit
}
