//! Builds a position from notation, field by field.

use super::{Flags, Player, Position};
use crate::error::Result;
use crate::hand::Hand;
use crate::notation;
use crate::seat::{PerSeat, Seat};

/// A position in the making, from [`Position::builder`]. Its methods can be called in any order.
#[derive(Clone, Debug)]
#[must_use]
pub struct PositionBuilder<'a> {
    seat: Seat,
    round: Seat,
    repeats: u32,
    sticks: u32,
    hand: &'a str,
    indicators: &'a str,
    ura_indicators: &'a str,
    pool: &'a str,
    own: PlayerBuilder<'a>,
    others: PerSeat<Option<PlayerBuilder<'a>>>,
}

/// What lies in front of another player, for [`PositionBuilder::other`].
#[derive(Clone, Copy, Debug, Default)]
#[must_use]
pub struct PlayerBuilder<'a> {
    melds: &'a str,
    set_aside: &'a str,
    discards: &'a str,
    flags: Flags,
}

impl Position {
    /// Begins the position of south, in the east round, holding `hand`.
    ///
    /// ```
    /// use mahjong_rules::{Flag, Position, Seat};
    ///
    /// let position = Position::builder("234m567p23478s99p")
    ///     .seat(Seat::West)
    ///     .indicators("1m")
    ///     .flags(Flag::Riichi)
    ///     .other(Seat::East, |east| east.melds("(777z)").discards("9m1z"))
    ///     .build()?;
    /// assert!(position.has(Flag::Riichi));
    /// assert_eq!(position.players[Seat::East].calls(), 1);
    /// # Ok::<(), mahjong_rules::Error>(())
    /// ```
    pub fn builder(hand: &str) -> PositionBuilder<'_> {
        let Position { seat, round, repeats, sticks, .. } = Position::default();
        let (own, others) = Default::default();
        PositionBuilder {
            seat,
            round,
            repeats,
            sticks,
            hand,
            indicators: "",
            ura_indicators: "",
            pool: "",
            own,
            others,
        }
    }
}

impl<'a> PositionBuilder<'a> {
    /// Whose position it is.
    pub fn seat(self, seat: Seat) -> Self {
        Self { seat, ..self }
    }

    /// The round wind.
    pub fn round(self, round: Seat) -> Self {
        Self { round, ..self }
    }

    /// The repeat counter.
    pub fn repeats(self, repeats: u32) -> Self {
        Self { repeats, ..self }
    }

    /// The deposits on the table.
    pub fn sticks(self, sticks: u32) -> Self {
        Self { sticks, ..self }
    }

    /// The tiles turned up.
    pub fn indicators(self, indicators: &'a str) -> Self {
        Self { indicators, ..self }
    }

    /// The tiles under those.
    pub fn ura_indicators(self, ura_indicators: &'a str) -> Self {
        Self { ura_indicators, ..self }
    }

    /// The face-up tiles that a draw is picked from.
    pub fn pool(self, pool: &'a str) -> Self {
        Self { pool, ..self }
    }

    /// The player's set-aside tiles.
    pub fn set_aside(self, tiles: &'a str) -> Self {
        Self { own: self.own.set_aside(tiles), ..self }
    }

    /// The player's discards, in order.
    pub fn discards(self, tiles: &'a str) -> Self {
        Self { own: self.own.discards(tiles), ..self }
    }

    /// Adds a flag of the player's, or a set of them.
    pub fn flags(self, flags: impl Into<Flags>) -> Self {
        Self { own: self.own.flags(flags), ..self }
    }

    /// Says what lies in front of another player.
    pub fn other(mut self, seat: Seat, describe: impl FnOnce(PlayerBuilder<'a>) -> PlayerBuilder<'a>) -> Self {
        self.others[seat] = Some(describe(self.others[seat].unwrap_or_default()));
        self
    }

    /// Reads the notation. Whether the position can be true is checked when it meets some rules.
    pub fn build(self) -> Result<Position> {
        let Hand { concealed, melds } = self.hand.parse::<Hand>().map_err(|error| error.inside("hand"))?;
        let mut position = Position {
            seat: self.seat,
            round: self.round,
            concealed,
            players: PerSeat::default(),
            indicators: field("indicators", notation::tiles(self.indicators))?,
            ura_indicators: field("uraIndicators", notation::tiles(self.ura_indicators))?,
            pool: field("pool", notation::tiles(self.pool))?,
            repeats: self.repeats,
            sticks: self.sticks,
        };
        *position.me_mut() = Player { melds, ..self.own.build()? };
        for (seat, other) in self.others.given() {
            let player = position.ensure_other(seat).and_then(|()| other.build());
            position.players[seat] = field(&format!("others.{seat}"), player)?;
        }
        Ok(position)
    }
}

impl<'a> PlayerBuilder<'a> {
    /// Their melds, in the order made.
    pub fn melds(self, melds: &'a str) -> Self {
        Self { melds, ..self }
    }

    /// Their set-aside tiles.
    pub fn set_aside(self, set_aside: &'a str) -> Self {
        Self { set_aside, ..self }
    }

    /// Their discards, in order.
    pub fn discards(self, discards: &'a str) -> Self {
        Self { discards, ..self }
    }

    /// Adds a flag of theirs, or a set of them.
    pub fn flags(self, flags: impl Into<Flags>) -> Self {
        Self { flags: self.flags | flags, ..self }
    }

    fn build(self) -> Result<Player> {
        Ok(Player {
            melds: field("melds", notation::melds(self.melds))?,
            set_aside: field("setAside", notation::tiles(self.set_aside))?,
            discards: field("discards", notation::tiles(self.discards))?,
            flags: self.flags,
        })
    }
}

fn field<T>(name: &str, read: Result<T>) -> Result<T> {
    read.map_err(|error| error.inside(name))
}
