//! What a player claims of a position: a win, a hand already counted, or another ending.

use serde::{Deserialize, Serialize};

use super::{Field, Fields};
use crate::line::LineId;
use crate::names::names;
use crate::seat::{PerSeat, Seat, Seats};
use crate::tile::{Kind, Tile};

names! {
    /// Where the winning tile came from.
    pub enum By {
        /// Another player.
        Ron = "ron",
        /// The wall.
        Tsumo = "tsumo",
    }
}

names! {
    /// The kind of group that the winning tile completed.
    pub enum Wait {
        TwoSided = "two-sided",
        Closed = "closed",
        Edge = "edge",
        Single = "single",
        DoublePair = "double-pair",
    }
}

names! {
    /// How a hand ended.
    pub enum Ending {
        Win = "win",
        Exhaustive = "exhaustive",
        Abortive = "abortive",
        Nagashi = "nagashi",
        /// Chombo.
        FalseWin = "false-win",
    }
}

/// All the wins of a fever riichi, the first included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Fever {
    /// How many were self-drawn.
    pub tsumo: u32,
    /// How many each opponent dealt in.
    pub deal_ins: PerSeat<Option<u32>>,
}

/// How a position is won.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default, deny_unknown_fields)]
pub struct Claim {
    /// The winning tile. Left out, it is the last concealed tile of a full hand.
    pub win: Option<Tile>,
    /// Whether `win` was not named, but taken from the end of the hand.
    pub win_is_implied: bool,
    /// Where it came from.
    pub by: By,
    /// Who dealt in; by default the seat before the winner. Ignored on a tsumo.
    pub from: Option<Seat>,
    /// Who is liable, whatever the melds' suppliers imply.
    pub liable: Option<Seat>,
    /// Riichi: the wait that the winner declares.
    pub wait: Option<Wait>,
    /// Tsukasadori: the role of a robbed wild.
    pub win_as: Option<Kind>,
    /// Tsukasadori: the tiles turned for Alice, in order.
    pub alice: Vec<Tile>,
    /// Tsukasadori: the wins of a fever.
    pub fever: Option<Fever>,
}

impl Claim {
    /// A win on `tile`, discarded by `from`.
    pub fn ron(tile: Tile, from: Seat) -> Claim {
        Claim { win: Some(tile), from: Some(from), ..Claim::default() }
    }

    /// A win on `tile`, self-drawn.
    pub fn tsumo(tile: Tile) -> Claim {
        Claim { win: Some(tile), by: By::Tsumo, ..Claim::default() }
    }

    /// Which of the fields that a ruleset may refuse are given.
    pub(crate) fn given_fields(&self) -> Fields {
        Fields::NONE
            .with_if(self.liable.is_some(), Field::Liable)
            .with_if(self.wait.is_some(), Field::Wait)
            .with_if(self.win_as.is_some(), Field::WinAs)
            .with_if(!self.alice.is_empty(), Field::Alice)
            .with_if(self.fever.is_some(), Field::Fever)
    }

    /// The tiles that it shows, by their field.
    pub(crate) fn tiles(&self) -> [(&'static str, &[Tile]); 2] {
        [("win", self.win.as_slice()), ("alice", &self.alice)]
    }

    /// The seats that it names as paying, each with its field.
    pub(crate) fn payers(&self) -> impl Iterator<Item = (&'static str, Seat)> {
        let from = self.from.filter(|_| self.by == By::Ron).map(|seat| ("from", seat));
        let in_fever = self.fever.iter().flat_map(|fever| fever.deal_ins.given());
        let named = from.into_iter().chain(self.liable.map(|seat| ("liable", seat)));
        named.chain(in_fever.map(|(seat, _)| ("fever.dealIns", seat)))
    }

    /// Who dealt in to `winner`, in a game of `players`; nobody on a tsumo.
    pub fn discarder(&self, winner: Seat, players: u8) -> Option<Seat> {
        (self.by == By::Ron).then(|| self.from.unwrap_or(winner.previous(players)))
    }
}

/// A hand that the players have counted themselves. Each ruleset lists the fields that it reads.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default, deny_unknown_fields)]
pub struct Count {
    /// The winner.
    pub seat: Seat,
    /// `by`, `from`, `liable` and `fever`; it names no tile.
    pub claim: Claim,
    /// The repeat counter.
    pub repeats: u32,
    /// Riichi deposits on the table.
    pub sticks: u32,
    /// Riichi: han, dora included.
    pub han: Option<u32>,
    /// Riichi: fu.
    pub fu: Option<u32>,
    /// Riichi: how many yakuman, in place of han and fu.
    pub yakuman: Option<f64>,
    /// Xiamen and Quanzhou: water.
    pub water: Option<u32>,
    /// Totenko: the points of all lines. Fuzhou: those of flowers, golds and kongs.
    pub points: Option<u32>,
    /// Where chips are played, those that one payer gives.
    pub chips: Option<u32>,
    /// Fujian and Hubei: the way of winning, where `by` does not say it all.
    pub way: Option<LineId>,
    /// Fuzhou and Hubei: a pattern that changes the payment.
    pub pattern: Option<LineId>,
    /// Hubei: how many big hands; 0 is a small hand.
    pub big_hands: Option<u32>,
    /// Hubei: whether no wild stood for another tile.
    pub hard: Option<bool>,
    /// Hubei: each seat's table fan.
    pub fan: PerSeat<Option<u32>>,
    /// Hubei: the payers with no call and no set-aside tile.
    pub bare: Option<Seats>,
}

/// An ending that is not a win. It is settled beside a [`Position`](super::Position), whose seat it is about.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default, deny_unknown_fields)]
pub struct Settlement {
    /// The ending.
    pub ending: Ending,
    /// At an exhaustive draw, who is ready.
    pub ready: Seats,
    /// Fujian: whose double or triple swim a false win broke. The position's hand and flags are then theirs.
    pub swimmer: Option<Seat>,
    /// The win that was falsely claimed, where the rules price it.
    pub claim: Option<Claim>,
}
