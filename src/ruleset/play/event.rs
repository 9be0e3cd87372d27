//! What happens at a table, and how much of it each seat sees.

use serde::{Deserialize, Serialize};

use tinyvec::ArrayVec;

use crate::names::names;
use crate::position::{Action, ActionType};
use crate::seat::Seat;
use crate::tile::{Kind, Tile};

names! {
    /// Something that happens by itself.
    #[non_exhaustive]
    pub enum EventType {
        /// A seat's hand is dealt.
        Deal = "deal",
        Draw = "draw",
        /// A draw that replaces a kong's tile or one set aside.
        Replacement = "replacement",
        /// An indicator is turned up.
        Indicator = "indicator",
        /// A tile is turned into the astrology game's pool.
        Pool = "pool",
        /// A flower is set aside.
        Flower = "flower",
        /// A seat shows its concealed tiles.
        Reveal = "reveal",
        /// A tile is turned for Alice.
        Alice = "alice",
        /// After a fever's first win, a tile of the wall is turned up in a seat's share.
        FeverShare = "fever-share",
        /// The hand is over.
        End = "end",
    }
}

/// What an event is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Happening {
    /// A seat chose to do it.
    Action(ActionType),
    /// It happened by itself.
    Table(EventType),
}

/// One thing that happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Event {
    /// What it is.
    pub what: Happening,
    /// Whom it concerns.
    pub seat: Option<Seat>,
    /// Its tiles, or none for a seat that may not see them.
    pub tiles: ArrayVec<[Tile; 17]>,
    /// How many tiles a seat may not see.
    pub hidden: u8,
    /// Whose tile was called or won on.
    pub from: Option<Seat>,
    /// Which meld a wild was added to.
    pub role: Option<Kind>,
    /// Whether only its own seat sees the tiles.
    pub(crate) private: bool,
}

impl Event {
    pub(crate) fn new(kind: EventType, seat: Option<Seat>, tiles: &[Tile]) -> Event {
        let private = matches!(kind, EventType::Deal | EventType::Draw | EventType::Replacement);
        let mut event = Event {
            what: Happening::Table(kind),
            seat,
            tiles: ArrayVec::new(),
            hidden: 0,
            from: None,
            role: None,
            private,
        };
        event.tiles.extend_from_slice(tiles);
        event
    }

    pub(crate) fn action(action: &Action, from: Option<Seat>, private: bool) -> Event {
        let mut event = Event::new(EventType::End, Some(action.seat), &action.tiles);
        (event.what, event.from, event.role, event.private) =
            (Happening::Action(action.kind), from, action.role, private);
        event
    }

    /// The event as `seat` sees it. Another seat's pass would betray its hand, so it is not seen at all.
    pub(crate) fn seen_by(mut self, seat: Seat) -> Option<Event> {
        let is_anothers = self.seat.is_some_and(|own| own != seat);
        if is_anothers && self.private {
            self.hidden = std::mem::take(&mut self.tiles).len() as u8;
        }
        (!is_anothers || self.what != Happening::Action(ActionType::Pass)).then_some(self)
    }
}
