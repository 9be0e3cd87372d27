//! Scores mahjong hands, lists legal actions and simulates walls, under Riichi with its house rules, Totenko and
//! Tsukasadori, and the games of Fujian and Hubei.
//!
//! ```
//! use mahjong_rules::{Claim, Flag, Position, Preset, Rules, Seat, notation, score};
//!
//! let rules = Rules::from(Preset::Tenhou);
//! let mut position = Position::parse(Seat::South, "234m567p23478s99p")?;
//! position.indicators = notation::tiles("1m")?;
//! position.me_mut().flags |= Flag::Riichi;
//!
//! let win = score(&rules, &position, &Claim::ron("9s".parse()?, Seat::West))?.win().unwrap();
//! assert_eq!(win.changes[Seat::West], -3900);
//! # Ok::<(), mahjong_rules::Error>(())
//! ```

mod analysis;
mod error;
mod hand;
mod line;
mod lists;
mod names;
pub mod notation;
mod position;
pub mod rules;
mod score;
mod seat;
mod shape;
mod sim;
mod table;
mod tile;
#[cfg(feature = "wasm")]
mod wasm;

pub use analysis::{
    Analysis, DiscardChoice, Improving, Inspection, TileFacts, WaitScore, analyze, inspect, shanten, shanten_of,
};
pub use error::{Code, Error, Result};
pub use hand::{Hand, Meld, MeldKind};
pub use line::{Line, LineId, Unit};
pub use names::{Named, Set};
pub use notation::canonical;
pub use position::{
    Action, ActionType, By, Claim, Count, Ending, Fever, Field, Fields, Flag, Flags, Moment, Offer, Player, Position,
    Settlement, Wait,
};
pub use rules::play::{Abort, Deal, Event, EventType, Happening, Standing};
pub use rules::scoring::{arithmetic, price, score, settle, settle_nagashi};
pub use rules::{Preset, Rules};
pub use score::{Group, GroupKind, Limit, MAX_AMOUNT, Nearest, NoWin, Outcome, Payment, PlacedTile, Reason, Win};
pub use seat::{Amounts, PerSeat, Seat, Seats};
pub use shape::Forms;
pub use sim::{
    Choice, Estimate, HandSimulator, LineShare, MAX_DRAWS, MAX_TRIALS, Plan, SeatStatistics, Simulation,
    TableSimulator, TableStatistics, Tally, ValueShare, random_hand, simulate, simulate_tables, suggest,
};
pub use table::{
    HandResult, Match, MatchSetup, MatchState, Record, RecordedHand, Setup, Table, TableWin, View, Won, legal_actions,
};
pub use tile::{Counts, Kind, KindSet, Kinds, Suit, Tile};
