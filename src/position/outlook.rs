//! What advice turns on, although legality does not.

use serde::{Deserialize, Serialize};

use super::TurnContext;
use crate::seat::{PerSeat, Seat};
use crate::tile::{KindSet, Tile};

/// The most draws that a hand is played on for. A player has about 18 in a real hand.
pub const MAX_DRAWS: u32 = 40;

/// What a player knows beyond their position and its moment. A table gives it by [`Table::outlook`](crate::Table::outlook).
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Outlook {
    /// How many more times the player draws. By default it follows from the wall, or from the discards, or is 12.
    pub draws: Option<u32>,
    /// Whether the match ends with this hand. By default any hand of the last round is taken to end it.
    pub last_hand: Option<bool>,
    /// The concealed tiles of each opponent who has shown them for an open riichi.
    pub shown: PerSeat<Option<Vec<Tile>>>,
    /// For each opponent in riichi, the kinds that they have thrown, or have let pass since declaring.
    pub safe: PerSeat<Option<KindSet>>,
}

impl TurnContext {
    /// How many of the wall's draws fall to `seat` if nobody calls.
    pub(crate) fn own_draws(&self, seat: Seat, players: u8) -> u32 {
        let before_own = self.offered.map_or(players - 1, |offer| {
            offer.from.following(players).take_while(|other| *other != seat).count() as u8
        });
        (self.wall_left.saturating_add((players - 1 - before_own).into()) / u32::from(players)).min(MAX_DRAWS)
    }
}
