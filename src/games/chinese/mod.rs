//! What the games with flowers and no wilds share: Hong Kong, Chinese Official and Taiwanese mahjong.

pub(super) mod check;
pub(super) mod patterns;
pub(super) mod planner;
pub(super) mod turns;

use crate::named::Set;
use crate::position::{Ending, Field, Fields, Flag, Flags};
use crate::ruleset::game::Game;
use crate::ruleset::tile_roles::TileRoles;
use crate::tile::{KindSet, Suit};

pub(super) const PLAYERS: u8 = 4;

/// The greatest stake.
pub(super) const MOST_STAKE: u32 = 1_000_000;

fn flower_kinds(flowers: bool) -> KindSet {
    if flowers { Suit::Flowers.kinds() } else { KindSet::NONE }
}

/// What each of these games starts from, with or without `flowers` in its set.
pub(super) fn game(flowers: bool) -> Game {
    Game {
        tiles: KindSet::PLAYING | flower_kinds(flowers),
        most_indicators: 0,
        sideways_calls: false,
        fields: Fields::of(&[Field::Round]).with_if(flowers, Field::SetAside),
        flags: Flags::of(&[Flag::LastTile, Flag::AfterKong, Flag::RobbedKong, Flag::FirstTurn]),
        endings: Set::of(&[Ending::Exhaustive, Ending::FalseWin]),
        ..Game::PLAIN
    }
}

pub(super) fn tile_roles(flowers: bool) -> TileRoles {
    TileRoles { set_aside: flower_kinds(flowers), indicator: KindSet::NONE, ..TileRoles::PLAIN }
}
