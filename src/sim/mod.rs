//! Bots, and what many played hands say about a position or a ruleset.
//!
//! A trial depends on its seed and index alone, and a [`TrialSums`] holds only whole numbers. So trials can be split up in
//! any way, and the sum of their tallies gives the same figures.

mod bot;
mod estimate;
mod hand;
mod sample;
mod tables;
mod variation;

pub use bot::{suggest, suggest_with};
pub use estimate::{Estimate, TrialSums};
pub use hand::{Choice, HandSimulator, Plan, Simulation, simulate};
pub use sample::{random_hand, random_hand_with};
pub use tables::{LineShare, PlayStyle, SeatStatistics, TableSimulator, TableStatistics, ValueShare, simulate_tables};

/// The most trials or hands that one simulation plays.
pub const MAX_TRIALS: u32 = 100_000_000;
