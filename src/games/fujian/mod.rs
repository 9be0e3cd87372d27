//! The games of Fujian: sixteen tiles in hand, flowers, and three wild golds. What they share is in this folder's files.

mod check;
mod examples;
pub mod fuzhou;
mod golds;
mod hand;
#[cfg(test)]
pub(crate) mod ids;
mod opening;
mod payment;
mod turn;
pub mod xiamen;

pub use payment::DiscardPayer;

use crate::named::Set;
use crate::position::{Ending, Field, Fields, Flag, Flags};
use crate::ruleset::game::Game;
use crate::tile::{KindSet, Suit};

const PLAYERS: u8 = 4;

/// All 144 tiles.
const FULL_SET: KindSet = KindSet::PLAYING.and(Suit::Flowers.kinds());

/// The greatest `unit` or `base`.
const MOST_STAKE: u32 = 1_000_000;

/// What every game of the family has and reads.
fn game(tiles: KindSet) -> Game {
    Game {
        tiles,
        sets: 5,
        discards_keep_called: true,
        face_down_kongs: true,
        sideways_calls: false,
        fields: Fields::of(&[Field::Indicators, Field::SetAside, Field::Discards, Field::Repeats]),
        flags: Flags::of(&[Flag::RobbedKong, Flag::FirstTurn, Flag::RobbedGold]),
        idle_flags: Flags::of(&[Flag::AfterKong, Flag::LastTile]),
        endings: Set::of(&[Ending::Exhaustive, Ending::FalseWin]),
        ..Game::PLAIN
    }
}
