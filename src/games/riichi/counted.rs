//! Shanten for tiles that a program has already counted.

use crate::error::Result;
use crate::ruleset::game::Game;
use crate::ruleset::visible_tiles::{beyond_set, excess_kind};
use crate::ruleset::{check, without_wilds};
use crate::tile::{Counts, KindSet};

/// [`shanten`](crate::shanten) under four-player Riichi for tiles that are already counted, for programs that ask millions
/// of times.
///
/// ```
/// use mahjong_rules::shanten_of;
///
/// assert_eq!(shanten_of(&"19m19p19s1234567z".parse()?)?, 0);
/// # Ok::<(), mahjong_rules::Error>(())
/// ```
pub fn shanten_of(concealed: &Counts) -> Result<i8> {
    if let Some(kind) = excess_kind(&Game::PLAIN, concealed) {
        return Err(beyond_set("hand", kind.tile(), concealed[kind], Game::PLAIN.copies(kind)));
    }
    check::hand_size(concealed.total(), Game::PLAIN.hand_size())?;
    Ok(without_wilds::forms(KindSet::PLAYING, concealed).shanten())
}
