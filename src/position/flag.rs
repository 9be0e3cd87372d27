//! The flags and fields of a position, of which each ruleset reads some.

use crate::named::Set;
use crate::names::names;

/// Declares [`Flag`], which programs may match in full and so cannot grow, and [`FlagId`], which can.
macro_rules! flags {
    (closed { $($closed:tt)+ } added { $($added:tt)* }) => {
        names! {
            /// A declaration, or a circumstance that the tiles do not show. Flags that were added later are only in [`FlagId`].
            pub enum Flag { $($closed)+ }
        }

        names! {
            /// A declaration, or a circumstance that the tiles do not show.
            #[non_exhaustive]
            #[cfg_attr(test, ts(rename = "Flag"))]
            pub enum FlagId { $($closed)+ $($added)* }
        }
    };
}

flags! {
    closed {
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
        /// On another player, where liability asks; or a declaration, in games that have one without a deposit.
        Ready = "ready",
    }
    // A game's new flag goes last here.
    added {
        /// The discarder declared riichi with the winning tile.
        RiichiDiscard = "riichi-discard",
        /// The discarder made a kong in that turn.
        KongDiscard = "kong-discard",
        /// The wall was broken in front of this player, who pays double and is paid double.
        Wareme = "wareme",
        /// Implies `after-own-kong`, and says that the kong was made straight after another kong's replacement.
        AfterDoubleKong = "after-double-kong",
        /// The other three copies of the winning tile lie face up.
        LastCopy = "last-copy",
        /// Implies `after-kong`, and says that the tile replaces the last meld, a kong made on a discard.
        AfterDirectKong = "after-direct-kong",
        /// Implies `ready`, declared with one of the hand's first eight discards.
        EarlyReady = "early-ready",
        /// Implies `early-ready`, declared with the dealer's first discard.
        HeavenlyReady = "heavenly-ready",
    }
}

impl From<Flag> for FlagId {
    fn from(flag: Flag) -> FlagId {
        crate::named::Named::at(flag as usize)
    }
}

impl Flag {
    /// The plainer flag that this one is a kind of.
    pub fn implied(self) -> Option<Flag> {
        FlagId::from(self).implied().and_then(|implied| Flags::from(implied).first())
    }
}

impl FlagId {
    /// The plainer flag that this one is a kind of.
    pub fn implied(self) -> Option<FlagId> {
        match self {
            FlagId::DoubleRiichi | FlagId::OpenRiichi | FlagId::FeverRiichi => Some(FlagId::Riichi),
            FlagId::AfterOwnKong | FlagId::AfterDirectKong => Some(FlagId::AfterKong),
            FlagId::AfterDoubleKong => Some(FlagId::AfterOwnKong),
            FlagId::EarlyReady => Some(FlagId::Ready),
            FlagId::HeavenlyReady => Some(FlagId::EarlyReady),
            FlagId::RobbedConcealedKong => Some(FlagId::RobbedKong),
            FlagId::RobbedGold => Some(FlagId::FirstTurn),
            _ => None,
        }
    }

    /// Every kind of riichi.
    pub(crate) const RIICHI: &[FlagId] = &[Self::Riichi, Self::DoubleRiichi, Self::OpenRiichi, Self::FeverRiichi];

    /// Every way to say that the tile is a replacement.
    pub(crate) const AFTER_KONG: &[FlagId] =
        &[Self::AfterKong, Self::AfterOwnKong, Self::AfterDoubleKong, Self::AfterDirectKong];

    /// Every declaration of a ready hand that is no riichi.
    pub(crate) const READY: &[FlagId] = &[Self::Ready, Self::EarlyReady, Self::HeavenlyReady];

    /// The flags that describe one particular tile or turn, and not the hand.
    pub(crate) const OF_ONE_TURN: &[FlagId] = &[
        Self::LastTile,
        Self::AfterKong,
        Self::AfterOwnKong,
        Self::RobbedKong,
        Self::RobbedConcealedKong,
        Self::FirstTurn,
        Self::RobbedGold,
        Self::RiichiDiscard,
        Self::KongDiscard,
        Self::AfterDoubleKong,
        Self::LastCopy,
        Self::AfterDirectKong,
    ];
}

/// A set of flags. It can hold any [`FlagId`], and [`Flags::ids`] lists them all.
pub type Flags = Set<Flag>;

impl From<Set<FlagId>> for Flags {
    fn from(ids: Set<FlagId>) -> Flags {
        Flags::from_bits(ids.bits())
    }
}

impl From<FlagId> for Flags {
    fn from(id: FlagId) -> Flags {
        Flags::from_ids(&[id])
    }
}

impl Flags {
    pub(crate) fn from_ids(ids: &[FlagId]) -> Flags {
        Set::of(ids).into()
    }

    /// Every flag in the set, those that [`Flag`] has no value for included.
    pub fn ids(self) -> Set<FlagId> {
        Set::from_bits(self.bits() & u64::from(u32::MAX))
    }

    /// Whether `id` is in the set.
    pub(crate) fn has_id(self, id: FlagId) -> bool {
        self.ids().has(id)
    }

    /// The set, with `id` added if `wanted`.
    pub(crate) fn with_id_if(self, wanted: bool, id: FlagId) -> Flags {
        self | Set::NONE.with_if(wanted, id)
    }

    /// The first of `ids` that is in the set, in the order declared.
    pub(crate) fn first_of(self, ids: &[FlagId]) -> Option<FlagId> {
        (self.ids() & Set::of(ids)).first()
    }

    /// The flags that outlast the tile or turn in question.
    pub(crate) fn lasting(self) -> Flags {
        self - Flags::from_ids(FlagId::OF_ONE_TURN)
    }

    /// The flags that are `allowed`. Unlike `&`, it keeps the small inputs.
    pub(crate) fn only(self, allowed: Flags) -> Flags {
        self - (self.ids() - allowed.ids())
    }

    /// Every kind of riichi.
    pub fn any_riichi() -> Flags {
        Flags::from_ids(FlagId::RIICHI)
    }

    /// Whether riichi of any kind is among them.
    pub fn in_riichi(self) -> bool {
        !(self & Flags::any_riichi()).is_empty()
    }

    /// Whether the hand has declared that it is ready, by riichi or otherwise, and so can no longer change.
    pub(crate) fn has_declared(self) -> bool {
        self.in_riichi() || self.ids().has_any(FlagId::READY)
    }

    /// Whether they say that the tile is a replacement.
    pub fn after_kong(self) -> bool {
        self.ids().has_any(FlagId::AFTER_KONG)
    }

    /// Whether they say that the tile is robbed from a kong.
    pub fn robbed_kong(self) -> bool {
        self.has(Flag::RobbedKong) || self.has(Flag::RobbedConcealedKong)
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
