//! The options and presets. Each game fixes the options that only the other offers.

use super::wilds::GARI;
use crate::names::names;
use crate::position::{Flag, Position};
use crate::ruleset::options::{Stage, options};
use crate::seat::Seat;
use crate::tile::{KindSet, Suit};

names! {
    /// What a hand must have done without to be karasu.
    pub enum Karasu {
        Unused = "unused",
        NeverHeld = "never-held",
    }
}

names! {
    /// How a kong's points grow past its fifth tile.
    pub enum ExtendedKong {
        Flat = "flat",
        PerTile = "per-tile",
        Doubling = "doubling",
    }
}

names! {
    /// Which dragon groups can earn a prize.
    pub enum DragonPrizes {
        Natural = "natural",
        Any = "any",
    }
}

names! {
    /// How sure the triplet of sevens behind a fever riichi has to be.
    pub enum FeverSevens {
        Certain = "certain",
        Possible = "possible",
    }
}

names! {
    /// Which winning hands can hold gari.
    pub enum GariInHand {
        Yakuman = "yakuman",
        Any = "any",
    }
}

names! {
    /// What a character tile does as an indicator.
    pub enum ManzuDora {
        Next = "next",
        Double = "double",
    }
}

names! {
    /// The points of karasu, closed and open.
    #[non_exhaustive]
    pub enum KarasuPoints {
        TwentyTen = "20-10",
        ThirtyTwenty = "30-20",
    }
}

names! {
    /// Which kongs earn points.
    #[non_exhaustive]
    pub enum KongPoints {
        None = "none",
        All = "all",
        Concealed = "concealed",
    }
}

options! {
    /// The rules of a Totenko or Tsukasadori table.
    pub struct TotenkoOptions {
        fixed {
            /// Whether the dragons are wild, with all else that Tsukasadori adds to Totenko.
            tsukasadori: bool
        }
        /// How many kongs and extensions the whole table can make in one hand.
        replacement_tiles: u32 = "replacementTiles" in Play.among(&[4, 8]).stage(Stage::Table).only_in("tsukasadori");
        /// Whether karasu only needs no gari in the hand or set aside, or is also spoilt by a discarded one.
        karasu: Karasu = "karasu" in Scoring.only_in("tsukasadori");
        /// What concealed kongs of five, six and seven tiles score: 8 each; 8, 12 and 16; or 8, 16 and 32. Longer ones
        /// go on in the same way, and open ones score half.
        extended_kong: ExtendedKong = "extendedKong" in Scoring.only_in("tsukasadori");
        /// Whether the dragon prizes need each dragon to stand for itself, or let a White play Green or Red.
        dragon_prizes: DragonPrizes = "dragonPrizes" in Yaku.only_in("tsukasadori");
        /// Whether Alice is turned only for a closed hand.
        alice_needs_closed: bool = "aliceNeedsClosed" in Scoring.only_in("tsukasadori");
        /// Whether a kong of the fever's sevens would have to leave the waits as they are, or only leave the hand ready.
        fever_sevens: FeverSevens = "feverSevens" in Winning.only_in("tsukasadori");
        /// The points that one chip is worth.
        chip_value: u32 = "chipValue" in Payments.range(0, 1_000_000).only_in("tsukasadori");
        /// The size of the set. The larger one has the five of characters as a fourth gari.
        tiles: u32 = "tiles" in Tiles.among(&[108, 112]).only_in("totenko");
        /// The points for a closed hand.
        closed_bonus: u32 = "closedBonus" in Scoring.among(&[0, 1]).only_in("totenko");
        /// The points for winning on another player's tile.
        ron_bonus: u32 = "ronBonus" in Scoring.among(&[0, 5]).only_in("totenko");
        /// Whether gari can be part of a winning hand only in a yakuman that needs them, or in any hand.
        gari_in_hand: GariInHand = "gariInHand" in Winning.only_in("totenko");
        /// Whether a character indicator names the next character as dora, or names none and scores the gari once more.
        manzu_dora: ManzuDora = "manzuDora" in Dora.only_in("totenko");
        /// The points of karasu in a closed hand, and in an open one.
        karasu_points: KarasuPoints = "karasuPoints" in Scoring.only_in("totenko");
        /// Kongs earn nothing; or 4 concealed and 2 open; or 2 concealed and nothing open.
        kong_points: KongPoints = "kongPoints" in Scoring.only_in("totenko");
        /// Whether each five in the hand earns a point, and a red one therefore two.
        fives_are_dora: bool = "fivesAreDora" in Dora.only_in("totenko");
        /// What those who are not ready at a draw pay those who are, in all; 10, 20 and 30 are usual.
        noten_payment: u32 = "notenPayment" in Draws.multiples(0, 1_000_000, [2, 2]).only_in("totenko");
    }
}

/// Totenko (東天紅).
pub const TOTENKO: TotenkoOptions = TotenkoOptions {
    tsukasadori: false,
    replacement_tiles: 4,
    karasu: Karasu::Unused,
    extended_kong: ExtendedKong::Flat,
    dragon_prizes: DragonPrizes::Natural,
    alice_needs_closed: false,
    fever_sevens: FeverSevens::Certain,
    chip_value: 0,
    tiles: 108,
    closed_bonus: 0,
    ron_bonus: 0,
    gari_in_hand: GariInHand::Yakuman,
    manzu_dora: ManzuDora::Next,
    karasu_points: KarasuPoints::TwentyTen,
    kong_points: KongPoints::None,
    fives_are_dora: false,
    noten_payment: 10,
};

/// Tsukasadori (司り).
pub const TSUKASADORI: TotenkoOptions = TotenkoOptions {
    tsukasadori: true,
    chip_value: 5,
    tiles: 112,
    closed_bonus: 1,
    ron_bonus: 5,
    karasu_points: KarasuPoints::ThirtyTwenty,
    kong_points: KongPoints::All,
    fives_are_dora: true,
    noten_payment: 60,
    ..TOTENKO
};

pub(super) const PLAYERS: u8 = 3;

impl TotenkoOptions {
    /// The kinds in the set.
    pub(super) fn kinds(&self) -> KindSet {
        (KindSet::PLAYING - Suit::Characters.kinds()) | self.gari()
    }

    pub(super) fn gari(&self) -> KindSet {
        if self.tiles == 112 { GARI } else { GARI - Suit::Characters.kind(5) }
    }

    /// The gari that only certain yakuman can use.
    pub(super) fn restricted(&self) -> KindSet {
        if self.gari_in_hand == GariInHand::Any { KindSet::NONE } else { self.gari() }
    }

    pub(super) fn wild(&self) -> KindSet {
        if self.tsukasadori { KindSet::DRAGONS } else { KindSet::NONE }
    }

    pub(super) fn round_winds(&self) -> KindSet {
        if self.tsukasadori { KindSet::WINDS - GARI } else { Seat::East.wind().into() }
    }

    /// The honours whose triplet is a yaku for `seat`, and which cannot be the pair of pinfu.
    pub(super) fn valued(&self, seat: Seat) -> KindSet {
        KindSet::DRAGONS | self.round_winds() | seat.wind()
    }

    /// Whether Alice is turned when this player wins.
    pub(super) fn has_alice(&self, position: &Position) -> bool {
        let is_barred = self.alice_needs_closed && !position.me().is_closed();
        self.tsukasadori && !is_barred && !position.has(Flag::FeverRiichi)
    }
}
