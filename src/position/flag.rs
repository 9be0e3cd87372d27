//! The flags and fields of a position, of which each ruleset reads some.

use crate::names::{Set, names};

names! {
    /// A declaration, or a circumstance that the tiles do not show.
    pub enum Flag {
        Riichi = "riichi",
        /// Implies `riichi`.
        DoubleRiichi = "double-riichi",
        /// Implies `riichi`.
        OpenRiichi = "open-riichi",
        /// Implies `riichi`.
        FeverRiichi = "fever-riichi",
        Ippatsu = "ippatsu",
        LastTile = "last-tile",
        /// The tile is a replacement that the rules reward.
        AfterKong = "after-kong",
        /// Implies `after-kong`, and says that the kong was not made on a discard.
        AfterOwnKong = "after-own-kong",
        RobbedKong = "robbed-kong",
        /// Implies `robbed-kong`.
        RobbedConcealedKong = "robbed-concealed-kong",
        /// No draw or call has come between; in Fujian, the opening window.
        FirstTurn = "first-turn",
        /// A wait was let pass, or was discarded and called.
        Furiten = "furiten",
        Swim = "swim",
        DoubleSwim = "double-swim",
        TripleSwim = "triple-swim",
        RobbedGold = "robbed-gold",
        /// On another player, where liability asks.
        Ready = "ready",
    }
}

impl Flag {
    /// The plainer flag that this one is a kind of.
    pub fn implied(self) -> Option<Flag> {
        match self {
            Flag::DoubleRiichi | Flag::OpenRiichi | Flag::FeverRiichi => Some(Flag::Riichi),
            Flag::AfterOwnKong => Some(Flag::AfterKong),
            Flag::RobbedConcealedKong => Some(Flag::RobbedKong),
            Flag::RobbedGold => Some(Flag::FirstTurn),
            _ => None,
        }
    }

    /// Every kind of riichi.
    pub(crate) const RIICHI: &[Flag] = &[Flag::Riichi, Flag::DoubleRiichi, Flag::OpenRiichi, Flag::FeverRiichi];
}

/// A set of flags.
pub type Flags = Set<Flag>;

impl Flags {
    /// Every kind of riichi.
    #[inline(always)]
    pub fn any_riichi() -> Flags {
        Flags::of(Flag::RIICHI)
    }

    /// Whether riichi of any kind is among them.
    #[inline(always)]
    pub fn in_riichi(self) -> bool {
        !(self & Flags::any_riichi()).is_empty()
    }

    /// Whether they say that the tile is a replacement.
    #[inline(always)]
    pub fn after_kong(self) -> bool {
        self.has_any(&[Flag::AfterKong, Flag::AfterOwnKong])
    }

    /// Whether they say that the tile is robbed from a kong.
    #[inline(always)]
    pub fn robbed_kong(self) -> bool {
        self.has_any(&[Flag::RobbedKong, Flag::RobbedConcealedKong])
    }
}

names! {
    /// An input field that not every ruleset reads.
    pub enum Field {
        Round = "round",
        Indicators = "indicators",
        UraIndicators = "uraIndicators",
        SetAside = "setAside",
        Discards = "discards",
        Repeats = "repeats",
        Sticks = "sticks",
        Pool = "pool",
        Liable = "liable",
        Wait = "wait",
        WinAs = "winAs",
        Alice = "alice",
        Fever = "fever",
        Melds = "melds",
        Swimmer = "swimmer",
    }
}

/// A set of fields.
pub type Fields = Set<Field>;
