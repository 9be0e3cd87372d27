//! What one player can see, and what is asked about it. These values are unchecked until they meet a ruleset.

mod action;
mod builder;
mod claim;
mod flag;
mod outlook;

pub use action::{Action, ActionType, Offer, TurnContext};
pub use builder::{PlayerBuilder, PositionBuilder};
pub use claim::{By, Claim, Count, Ending, Fever, Settlement, Wait};
pub use flag::{Field, Fields, Flag, FlagId, Flags};
pub use outlook::{MAX_DRAWS, Outlook};

use crate::error::{Result, ensure};
use crate::hand::{Hand, Meld};
use crate::seat::{PerSeat, Seat};
use crate::tile::{Counts, Tile};

/// What lies in front of one player.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Player {
    /// Melds, in the order made.
    pub melds: Vec<Meld>,
    /// Flowers, extracted norths, gari, or Wuhan's single-tile kongs.
    pub set_aside: Vec<Tile>,
    /// Discards, in order.
    pub discards: Vec<Tile>,
    /// Declarations, and for the player whose position it is, the circumstances of the moment.
    pub flags: Flags,
}

impl Player {
    /// Whether nothing lies in front of the player, and they have no flag.
    pub(crate) fn is_bare(&self) -> bool {
        self.melds.is_empty() && self.set_aside.is_empty() && self.discards.is_empty() && self.flags.is_empty()
    }

    /// How many melds took another player's discard.
    pub fn calls(&self) -> usize {
        self.melds.iter().filter(|meld| meld.is_call()).count()
    }

    /// Whether the player has made no call.
    pub fn is_closed(&self) -> bool {
        !self.melds.iter().any(Meld::is_call)
    }

    /// How many melds are kongs.
    pub fn kongs(&self) -> usize {
        self.melds.iter().filter(|meld| meld.is_kong()).count()
    }
}

/// What one player can see.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    /// Whose position it is.
    pub seat: Seat,
    /// The round wind.
    pub round: Seat,
    /// That player's concealed tiles, in any order, without a tile that is being won on or has just been drawn.
    pub concealed: Vec<Tile>,
    /// What lies in front of every player, that one included.
    pub players: PerSeat<Player>,
    /// The tiles turned up: dora indicators, the gold, or the Wuhan indicator.
    pub indicators: Vec<Tile>,
    /// The tiles under the dora indicators.
    pub ura_indicators: Vec<Tile>,
    /// The face-up tiles of the astrology game.
    pub pool: Vec<Tile>,
    /// The repeat counter: honba, 连庄.
    pub repeats: u32,
    /// Riichi deposits on the table.
    pub sticks: u32,
}

impl Default for Position {
    fn default() -> Position {
        Position {
            seat: Seat::South,
            round: Seat::East,
            concealed: Vec::new(),
            players: PerSeat::default(),
            indicators: Vec::new(),
            ura_indicators: Vec::new(),
            pool: Vec::new(),
            repeats: 0,
            sticks: 0,
        }
    }
}

impl Position {
    /// The position of `seat` holding `hand`, with nothing else on the table.
    pub fn new(seat: Seat, hand: Hand) -> Position {
        let mut position = Position { seat, concealed: hand.concealed, ..Position::default() };
        position.me_mut().melds = hand.melds;
        position
    }

    /// [`Position::new`], from a hand in notation.
    pub fn parse(seat: Seat, hand: &str) -> Result<Position> {
        Position::builder(hand).seat(seat).build()
    }

    /// What lies in front of the player whose position it is.
    pub fn me(&self) -> &Player {
        &self.players[self.seat]
    }

    /// [`Position::me`], to change.
    pub fn me_mut(&mut self) -> &mut Player {
        &mut self.players[self.seat]
    }

    /// The first seat that has this flag.
    pub(crate) fn seat_with(&self, flag: FlagId) -> Option<Seat> {
        Seat::all(4).find(|seat| self.players[*seat].flags.has_id(flag))
    }

    /// Whether the player has this flag.
    pub fn has(&self, flag: Flag) -> bool {
        self.me().flags.has(flag)
    }

    /// Refuses the player's own seat where another's is wanted.
    pub(crate) fn ensure_other(&self, seat: Seat) -> Result<()> {
        ensure!(seat != self.seat, OwnSeat, "", seat = seat);
        Ok(())
    }

    /// Which of the fields that a ruleset may refuse are given.
    pub(crate) fn given_fields(&self) -> Fields {
        Fields::NONE
            .with_if(!self.indicators.is_empty(), Field::Indicators)
            .with_if(!self.ura_indicators.is_empty(), Field::UraIndicators)
            .with_if(!self.pool.is_empty(), Field::Pool)
    }

    /// The concealed tiles, counted by face.
    pub fn counts(&self) -> Counts {
        Counts::of(&self.concealed)
    }

    /// How many tiles the hand holds, a kong counting as three.
    pub fn size(&self) -> usize {
        self.concealed.len() + 3 * self.me().melds.len()
    }

    /// The melds of every player.
    pub fn all_melds(&self) -> impl Iterator<Item = &Meld> + Clone {
        self.players.0.iter().flat_map(|player| &player.melds)
    }

    /// Becomes a copy of `other`, in the memory that it already has.
    pub(crate) fn copy_from(&mut self, other: &Position) {
        (self.seat, self.round, self.repeats, self.sticks) = (other.seat, other.round, other.repeats, other.sticks);
        self.concealed.clone_from(&other.concealed);
        self.indicators.clone_from(&other.indicators);
        self.ura_indicators.clone_from(&other.ura_indicators);
        self.pool.clone_from(&other.pool);
        for (player, other) in self.players.0.iter_mut().zip(&other.players.0) {
            player.melds.clone_from(&other.melds);
            player.set_aside.clone_from(&other.set_aside);
            player.discards.clone_from(&other.discards);
            player.flags = other.flags;
        }
    }
}
