//! A decision in play: what it turns on beyond the position, and the actions that answer it.

use std::fmt;

use tinyvec::ArrayVec;

use super::Flag;
use crate::names::{Named, names};
use crate::notation;
use crate::seat::{Amounts, Seat};
use crate::tile::{self, Kind, KindSet, Tile};

names! {
    /// What an action does.
    pub enum ActionType {
        Discard = "discard",
        /// Declares and discards in one step, as the other two riichi do.
        Riichi = "riichi",
        OpenRiichi = "open-riichi",
        FeverRiichi = "fever-riichi",
        Chow = "chow",
        Pung = "pung",
        /// A kong on a discard.
        Kong = "kong",
        ConcealedKong = "concealed-kong",
        AddedKong = "added-kong",
        ExtendKong = "extend-kong",
        SetAside = "set-aside",
        /// Takes a face-up tile in the astrology game.
        Pick = "pick",
        Win = "win",
        Pass = "pass",
        /// Declares nine terminals.
        Abort = "abort",
    }
}

impl ActionType {
    /// Whether it throws a tile: a discard, or a riichi of any kind.
    pub fn discards(self) -> bool {
        self <= ActionType::FeverRiichi
    }

    /// Whether it declares a riichi of any kind.
    pub fn declares_riichi(self) -> bool {
        self.discards() && self != ActionType::Discard
    }

    /// The flag that it gives its seat.
    pub(crate) fn declared_flag(self) -> Option<Flag> {
        match self {
            ActionType::Riichi => Some(Flag::Riichi),
            ActionType::OpenRiichi => Some(Flag::OpenRiichi),
            ActionType::FeverRiichi => Some(Flag::FeverRiichi),
            _ => None,
        }
    }

    /// Whether it makes a meld of another player's discard.
    pub fn calls(self) -> bool {
        matches!(self, ActionType::Chow | ActionType::Pung | ActionType::Kong)
    }

    /// Whether it makes or extends a kong.
    pub fn kongs(self) -> bool {
        (ActionType::Kong..=ActionType::ExtendKong).contains(&self)
    }

    /// Whether it adds a tile to a pung or kong.
    pub(crate) fn grows_meld(self) -> bool {
        matches!(self, ActionType::AddedKong | ActionType::ExtendKong)
    }
}

/// Something that a seat can do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Action {
    /// Who does it.
    pub seat: Seat,
    /// What it does.
    pub kind: ActionType,
    /// All the tiles of a new meld, in canonical order; otherwise the one tile, or none.
    pub tiles: ArrayVec<[Tile; 4]>,
    /// Which pung or kong a wild is added to, where it fits several.
    pub role: Option<Kind>,
}

impl Action {
    /// An action with at most four `tiles`, in any order.
    pub fn new(seat: Seat, kind: ActionType, tiles: &[Tile]) -> Action {
        let mut action = Action { seat, kind, ..Action::default() };
        for &tile in &tiles[..tiles.len().min(4)] {
            action.tiles.push(tile);
        }
        tile::sort(&mut action.tiles);
        action
    }

    /// The first of its tiles.
    pub fn tile(&self) -> Option<Tile> {
        self.tiles.first().copied()
    }

    pub(crate) fn spelling(&self) -> String {
        let (joint, role) = self.role.map_or(("", ""), |role| (" as ", role.tile().name()));
        let space = if self.tiles.is_empty() { "" } else { " " };
        [self.kind.name(), space, &notation::sorted(&self.tiles), joint, role].concat()
    }

    /// The action as a save holds it: `south chow 340m`.
    #[cfg(any(test, feature = "wasm"))]
    pub(crate) fn log_entry(&self) -> String {
        [self.seat.name(), " ", &self.spelling()].concat()
    }
}

/// Written as its type and tiles: `chow 340m`, `pass`.
impl fmt::Display for Action {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.spelling())
    }
}

/// Another player's tile, while it can be claimed. It is in no river and no meld yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    /// The tile.
    pub tile: Tile,
    /// Whose it is.
    pub from: Seat,
    /// What that player is doing with it: discarding it, adding it to a kong, or setting it aside.
    pub action: ActionType,
    /// What a wild that is added to a kong stands for.
    pub role: Option<Kind>,
}

/// What legality turns on beyond the position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    /// The tile just drawn, which is not among the concealed tiles.
    pub drawn: Option<Tile>,
    /// The tile that can be claimed.
    pub offered: Option<Offer>,
    /// The tile just taken for a chow or pung, which is the player's last meld.
    pub called: Option<Tile>,
    /// How many draws are still to come.
    pub wall_left: u32,
    /// Everyone's points, where they are known.
    pub scores: Option<Amounts>,
    /// The kinds that the player could have won on since their last turn.
    pub passed_wins: KindSet,
    /// The kinds that the player could have punged since their last turn.
    pub passed_pungs: KindSet,
}

impl Default for Moment {
    /// No tile to act on, and plenty of the wall left.
    fn default() -> Moment {
        let none = KindSet::NONE;
        Moment {
            drawn: None,
            offered: None,
            called: None,
            wall_left: 50,
            scores: None,
            passed_wins: none,
            passed_pungs: none,
        }
    }
}
