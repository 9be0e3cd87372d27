//! Scores mahjong hands, lists legal actions and simulates walls, under Riichi with its house rules, Totenko and
//! Tsukasadori, the games of Fujian and Hubei, and Hong Kong, Chinese Official and Taiwanese mahjong.
//!
//! ```
//! use mahjong_rules::{Claim, Flag, Position, Rules, Seat, score};
//!
//! let rules: Rules = "tenhou".parse()?;
//! let position = Position::builder("234m567p23478s99p").indicators("1m").flags(Flag::Riichi).build()?;
//!
//! let win = score(&rules, &position, &Claim::ron("9s".parse()?, Seat::West))?.win().unwrap();
//! assert_eq!(win.changes[Seat::West], -3900);
//! assert_eq!(win.lines[0].to_string(), "riichi: 1 han");
//! # Ok::<(), mahjong_rules::Error>(())
//! ```
//!
//! Ids, tiles, hands, actions and rules print with `Display` and parse with `FromStr`. Inputs and results go both ways
//! through serde. Results, [`Rules`], [`Position`] and [`Action`] have the shapes that the npm package uses, and a
//! [`Table`] or [`Match`] is the same save in both.

mod advice;
mod analysis;
mod chosen_rules;
mod error;
mod games;
mod hand;
mod json;
mod line;
mod named;
mod names;
pub mod notation;
mod patterns;
mod position;
mod presets;
pub mod rules;
mod ruleset;
mod score;
mod scoring;
mod seat;
mod shape;
mod sim;
mod table;
mod tile;
#[cfg(feature = "wasm")]
mod wasm;

pub use advice::{Advice, AdviceNote, AdvisedChoice, Prospects, advise};
pub use analysis::{Analysis, DiscardChoice, Improving, Inspection, TileFacts, WaitScore, analyze, inspect, shanten};
pub use error::{Code, Error, Result};
pub use games::riichi::counted::shanten_of;
pub use hand::{Hand, Meld, MeldKind};
pub use line::{Line, LineId, Unit};
pub use named::{Named, Set};
pub use notation::canonical;
pub use patterns::{Pattern, patterns};
pub use position::{
    Action, ActionType, By, Claim, Count, Ending, Fever, Field, Fields, Flag, FlagId, Flags, MAX_DRAWS, Offer, Outlook,
    Player, PlayerBuilder, Position, PositionBuilder, Settlement, TurnContext, TurnContext as Moment, Wait,
};
pub use rules::{Preset, Rules};
pub use ruleset::play::{Abort, Deal, Event, EventType, Happening, Standing};
pub use score::{Group, GroupKind, Limit, MAX_AMOUNT, Nearest, NoWin, Outcome, Payment, PlacedTile, Reason, Win};
pub use scoring::{arithmetic, line_groups, price, score, settle, settle_nagashi};
pub use seat::{Amounts, PerSeat, Seat, Seats};
pub use shape::Forms;
pub use sim::{
    Choice, Estimate, HandSimulator, LineShare, MAX_TRIALS, Plan, PlayStyle, SeatStatistics, Simulation,
    TableSimulator, TableStatistics, TrialSums, TrialSums as Tally, ValueShare, random_hand, random_hand_with,
    simulate, simulate_tables, suggest, suggest_with,
};
pub use table::{
    HandResult, LedgerEntry, LedgerLine, Match, MatchSetup, MatchState, Opening, Record, RecordExtras, Recordable,
    RecordedHand, Seating, Setup, Table, TableWin, View, Won, legal_actions,
};
pub use tile::{Counts, Kind, KindSet, Kinds, Suit, Tile};
