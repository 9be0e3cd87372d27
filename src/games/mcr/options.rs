//! The options of Chinese Official mahjong, and its preset.

use crate::names::names;
use crate::ruleset::options::{Stage, options};

names! {
    /// Who gains what a false win costs.
    #[non_exhaustive]
    pub enum FalseWin {
        PayEach = "pay-each",
        /// Nobody.
        Deduct = "deduct",
    }
}

options! {
    /// The rules of a Chinese Official table.
    pub struct McrOptions {
        fixed {}
        /// Whether the eight flowers are in the set.
        flowers: bool = "flowers" in Tiles;
        /// 起和分: the points that a hand needs to win, flowers apart.
        minimum: u32 = "minimum" in Winning.range(0, 88);
        /// A self-drawn hand that is concealed by its nature, such as seven pairs, scores 不求人 and not 自摸.
        fully_concealed_shapes: bool = "fullyConcealedShapes" in Scoring;
        /// The points of two concealed kongs.
        two_concealed_kongs: u32 = "twoConcealedKongs" in Scoring.among(&[6, 8]);
        /// The points of one melded and one concealed kong.
        mixed_kongs: u32 = "mixedKongs" in Scoring.among(&[5, 6]);
        /// All green with a Green dragon adds a half flush.
        all_green_half_flush: bool = "allGreenHalfFlush" in Scoring;
        /// All terminals adds its double pungs.
        all_terminals_double_pung: bool = "allTerminalsDoublePung" in Scoring;
        /// Nine gates won on 2, 5 or 8 adds one pung of terminals.
        nine_gates_terminal_pung: bool = "nineGatesTerminalPung" in Scoring;
        /// A wait scores even if the winning tile is also one of a knitted straight's nine kinds.
        knitted_waits: bool = "knittedWaits" in Scoring;
        /// A kind of which the player has all four still counts as a second wait, and so spoils the fan for an only wait.
        fifth_copy_waits: bool = "fifthCopyWaits" in Scoring;
        /// A false win pays 10 or 20 to each opponent, or costs 40 or 80 that nobody gains.
        false_win: FalseWin = "falseWin" in Payments;
        /// Players change seats between rounds.
        seat_changes: bool = "seatChanges" in Match.stage(Stage::Match);
    }
}

/// The competition rules of 1998, as the Mahjong International League's supplement of 2025 reads them.
pub const MCR: McrOptions = McrOptions {
    flowers: true,
    minimum: 8,
    fully_concealed_shapes: false,
    two_concealed_kongs: 6,
    mixed_kongs: 5,
    all_green_half_flush: false,
    all_terminals_double_pung: false,
    nine_gates_terminal_pung: true,
    knitted_waits: true,
    fifth_copy_waits: true,
    false_win: FalseWin::PayEach,
    seat_changes: true,
};
