//! A decision in play: what it turns on beyond the position, and the actions that answer it.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use tinyvec::ArrayVec;

use super::FlagId;
use crate::error::{Error, Result, ensure};
use crate::names::names;
use crate::notation;
use crate::seat::{Amounts, Seat};
use crate::tile::{Kind, KindSet, Tile};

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
    pub(crate) fn declared_flag(self) -> Option<FlagId> {
        match self {
            ActionType::Riichi => Some(FlagId::Riichi),
            ActionType::OpenRiichi => Some(FlagId::OpenRiichi),
            ActionType::FeverRiichi => Some(FlagId::FeverRiichi),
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
        let mut action = Action { seat, kind, tiles: tiles.iter().copied().take(4).collect(), role: None };
        action.tiles.sort_unstable();
        action
    }

    /// The first of its tiles.
    pub fn tile(&self) -> Option<Tile> {
        self.tiles.first().copied()
    }

    /// The action from tiles that a user gave, who may have given too many.
    pub(crate) fn checked(seat: Seat, kind: ActionType, tiles: &[Tile]) -> Result<Action> {
        ensure!(tiles.len() <= 4, TooMany, "tiles", count = tiles.len(), limit = 4);
        Ok(Action::new(seat, kind, tiles))
    }
}

/// Written as its type and tiles: `chow 340m`, `pass`. With `{:#}` its seat comes first, as in a save: `south chow 340m`.
impl fmt::Display for Action {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        if formatter.alternate() {
            write!(formatter, "{} ", self.seat)?;
        }
        write!(formatter, "{}", self.kind)?;
        if !self.tiles.is_empty() {
            write!(formatter, " {}", notation::sorted(&self.tiles))?;
        }
        self.role.map_or(Ok(()), |role| write!(formatter, " as {role}"))
    }
}

/// Reads an action with its seat, as `{:#}` writes it.
///
/// ```
/// use mahjong_rules::Action;
///
/// let action: Action = "south chow 034m".parse()?;
/// assert_eq!(format!("{action:#}"), "south chow 340m");
/// # Ok::<(), mahjong_rules::Error>(())
/// ```
impl FromStr for Action {
    type Err = Error;

    fn from_str(text: &str) -> Result<Action> {
        let (text, role) = text.split_once(" as ").map_or((text, None), |(text, role)| (text, Some(role)));
        let mut words = text.split_whitespace();
        let seat = Error::parse_name(words.next().unwrap_or_default()).map_err(|error| error.inside("seat"))?;
        let kind = Error::parse_name(words.next().unwrap_or_default()).map_err(|error| error.inside("type"))?;
        let tiles = notation::tiles(&words.collect::<Vec<_>>().join(" ")).map_err(|error| error.inside("tiles"))?;
        let role = role.map(str::parse::<Kind>).transpose().map_err(|error| error.inside("as"))?;
        Ok(Action { role, ..Action::checked(seat, kind, &tiles)? })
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default, deny_unknown_fields)]
pub struct TurnContext {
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

impl Default for TurnContext {
    /// No tile to act on, and plenty of the wall left.
    fn default() -> TurnContext {
        let none = KindSet::NONE;
        TurnContext {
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
