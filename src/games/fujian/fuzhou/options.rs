//! Fuzhou's options and its preset.

use crate::games::fujian::{DiscardPayer, MOST_STAKE};
use crate::names::names;
use crate::ruleset::options::{OptionValue, Stage, options};

names! {
    /// Which bonuses there are for a hand of one suit.
    pub enum Flushes {
        Off = "off",
        /// A full flush, and a half flush where a gold's face is of another suit.
        On = "on",
        /// A full flush, whatever the gold's face.
        Single = "single",
    }
}

names! {
    /// What a pattern does to the points.
    pub enum Scoring {
        /// It adds a bonus.
        Additive = "additive",
        /// It multiplies them.
        Multiplier = "multiplier",
    }
}

names! {
    /// Who deals after a drawn hand.
    pub enum DrawDealer {
        /// The next seat.
        Passes = "passes",
        /// The same dealer, with the same repeats.
        Stays = "stays",
        /// The same dealer, with one more repeat.
        StaysAndCounts = "stays-and-counts",
    }
}

options! {
    /// The rules of a Fuzhou table.
    pub struct FuzhouOptions {
        fixed {}
        /// The 128 tiles are the suits, the winds and the red dragons; 144 are the full set. All but the suits are flowers.
        tiles: u32 = "tiles" in Tiles.among(&[128, 144]);
        /// The points that every win starts from; 1, 3 and 5 are usual.
        base: u32 = "base" in Scoring.range(0, MOST_STAKE);
        /// The best pattern adds a bonus to each payment, or multiplies it.
        scoring: Scoring = "scoring" in Scoring;
        /// Bonuses for one suit. `on` pays 240, or 120 if a gold of another suit is held; `single` pays 240 for both.
        flushes: Flushes = "flushes" in Scoring.off_when(&("scoring", OptionValue::Choice("multiplier")));
        /// Whether golds count as flowers for the bonuses of one flower and of no flower. Each is a point either way.
        golds_count_as_flowers: bool = "goldsCountAsFlowers" in Scoring
            .off_when(&("scoring", OptionValue::Choice("multiplier")));
        /// A win on a discard is paid by all three, or the discarder pays their own share and the others nothing.
        discard_payer: DiscardPayer = "discardPayer" in Payments;
        /// After a drawn hand the deal passes, or the dealer stays, or the dealer stays and it counts as a repeat.
        draw_dealer: DrawDealer = "drawDealer" in Match.stage(Stage::Match);
    }
}

/// Fuzhou's rules.
pub const FUZHOU: FuzhouOptions = FuzhouOptions {
    tiles: 128,
    base: 5,
    scoring: Scoring::Additive,
    flushes: Flushes::Off,
    golds_count_as_flowers: true,
    discard_payer: DiscardPayer::All,
    draw_dealer: DrawDealer::Passes,
};
