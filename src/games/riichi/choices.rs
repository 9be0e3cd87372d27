//! The named choices of Riichi's options. What each one means is told at its option, in [`RiichiOptions`].
//!
//! [`RiichiOptions`]: super::RiichiOptions

use crate::names::names;

macro_rules! choices {
    ($($(#[$doc:meta])* $type:ident { $($value:ident = $name:literal),+ $(,)? })+) => {
        $(names! { $(#[$doc])* pub enum $type { $($value = $name,)+ } })+
    };
}

choices! {
    /// Whether fu are counted.
    FuCounting { Counted = "counted", Always30 = "always-30" }
    /// What a concealed kong of terminals or honours earns.
    TerminalKong { Fu32 = "32-fu", Han1 = "1-han" }
    /// When a win on a replacement tile earns the self-draw fu.
    ReplacementTsumoFu { Always = "always", NotDirectKong = "not-direct-kong", Never = "never" }
    /// The fu of an open ron that earns none beyond the base.
    OpenRonFu { Fu20 = "20-fu", Fu30 = "30-fu", Fu30At1Han = "30-fu-at-1-han" }
    /// When a base of 1920 is mangan.
    RoundUpMangan { Never = "never", Always = "always", TsumoOnly = "tsumo-only" }
    /// Where sanbaiman starts.
    Sanbaiman { Han11 = "11-han", Han10 = "10-han", None = "none" }
    /// Where a counted yakuman starts.
    CountedYakuman { Han12 = "12-han", Han13 = "13-han", Han14 = "14-han", Han15 = "15-han", None = "none" }
    /// Where a counted double yakuman starts.
    CountedDouble { None = "none", Twice = "twice", TwicePlus2 = "twice-plus-2" }
    /// What seven pairs is worth.
    SevenPairs {
        Han0Fu100 = "0-han-100-fu",
        Han1Fu50 = "1-han-50-fu",
        Han2Fu25 = "2-han-25-fu",
        Han1BelowMangan = "1-han-below-mangan",
        Han2Fu30 = "2-han-30-fu",
        Han2Fu40 = "2-han-40-fu",
        Han2Fu50 = "2-han-50-fu",
    }
    /// What pinfu and menzen-tsumo are worth together.
    PinfuTsumo {
        Han0Fu80 = "0-han-80-fu",
        Han1Fu30 = "1-han-30-fu",
        Han1Fu40 = "1-han-40-fu",
        Han2Fu20 = "2-han-20-fu",
        Han2Fu30 = "2-han-30-fu",
    }
    /// What each payment is rounded up to.
    PaymentRounding { Exact = "exact", Hundred = "hundred", Thousand = "thousand" }
    /// How far several yakuman add up.
    YakumanStacking {
        None = "none",
        UpToDouble = "up-to-double",
        UpToTriple = "up-to-triple",
        TwoKinds = "two-kinds",
        Unlimited = "unlimited",
    }
    /// What each yakuman after the first is worth.
    LaterYakuman { Full = "full", Half = "half" }
    /// Where a winning tile that fits several groups is placed.
    AmbiguousWait { Best = "best", Declared = "declared", TwoSided = "two-sided" }
    /// Whether a han is a yaku, a bonus that cannot make a win alone, or not counted.
    Worth { Yaku = "yaku", Bonus = "bonus", None = "none" }
    /// What has to be concealed for iipeikou.
    IipeikouNeeds { ClosedHand = "closed-hand", ConcealedRuns = "concealed-runs" }
    /// What three concealed pungs are worth.
    Sanankou { Han2 = "2-han", Han3Open2 = "3-han-open-2" }
    /// What all terminals and honours is worth.
    Honroutou { Han2 = "2-han", Han3 = "3-han", Han4Open3 = "4-han-open-3" }
    /// What three kongs are worth.
    Sankantsu { Han2 = "2-han", Han3 = "3-han", Yakuman = "yakuman" }
    /// What a half flush is worth.
    Honitsu { Han3Open2 = "3-han-open-2", Han2 = "2-han" }
    /// What two pairs of identical runs are worth.
    Ryanpeikou { Han3 = "3-han", Han2 = "2-han", Han4 = "4-han", Han3LessCalls = "3-han-less-calls", None = "none" }
    /// What a full flush is worth.
    Chinitsu { Han6Open5 = "6-han-open-5", Han5 = "5-han" }
    /// Which wait a heavenly hand is taken to have had.
    HeavenlyWait { Special = "special", Ordinary = "ordinary", AsGiven = "as-given" }
    /// When four kongs win.
    SuukantsuTiming {
        OnKong = "on-kong",
        AfterDiscard = "after-discard",
        WithPair = "with-pair",
        OnReplacement = "on-replacement",
    }
    /// When four concealed pungs are worth more than one yakuman.
    Suuankou {
        SingleWaitDouble = "single-wait-double",
        SingleWaitOneAndAHalf = "single-wait-1.5",
        SingleWaitTsumoDouble = "single-wait-tsumo-double",
        SingleWaitRonDouble = "single-wait-ron-double",
        Plain = "plain",
    }
    /// When thirteen orphans is worth more than one yakuman.
    Kokushi {
        WaitDouble = "13-wait-double",
        WaitOneAndAHalf = "13-wait-1.5",
        NoFuritenDouble = "13-wait-no-furiten-double",
        NoFuritenOneAndAHalf = "13-wait-no-furiten-1.5",
        Plain = "plain",
    }
    /// Whether thirteen orphans can rob a concealed kong.
    KokushiRobbing { Never = "never", Allowed = "allowed", Double = "double" }
    /// What nine gates is worth.
    Chuuren {
        WaitDouble = "9-wait-double",
        WaitOneAndAHalf = "9-wait-1.5",
        WaitTriple = "9-wait-triple",
        WaitTenfold = "9-wait-tenfold",
        NoFuritenDouble = "9-wait-no-furiten-double",
        NoFuritenOneAndAHalf = "9-wait-no-furiten-1.5",
        WaitOnly = "9-wait-only",
        CharactersDouble = "characters-double",
        Plain = "plain",
        AlwaysOneAndAHalf = "always-1.5",
    }
    /// The suits that make nine gates.
    ChuurenSuits { Characters = "characters", Any = "any" }
    /// What big four winds is worth.
    Daisuushii { Double = "double", OneAndAHalf = "one-and-a-half", FiveMangan = "five-mangan", Plain = "plain" }
    /// When a kong turns an indicator.
    KanDora { None = "none", AtOnce = "at-once", OpenAfterDiscard = "open-after-discard" }
    /// Who wins when several claim one tile.
    MultipleRon { HeadBump = "head-bump", Double = "double", All = "all" }
    /// Which of several winners get repeats and deposits.
    MultipleRonBonus { First = "first", Each = "each" }
    /// What may be discarded straight after a chow or pung.
    SwapCalling { Forbidden = "forbidden", OtherEnd = "other-end", Allowed = "allowed" }
    /// The yakuman that a call's supplier is liable for.
    Liability { None = "none", DragonsWinds = "dragons-winds", DragonsWindsKongs = "dragons-winds-kongs" }
    /// How much of a hand a liable player answers for.
    LiabilityCovers { WholeHand = "whole-hand", Pattern = "pattern" }
    /// Who pays the repeats when a liable hand is won on a third player's discard.
    #[non_exhaustive]
    LiabilityRepeats { Liable = "liable", Discarder = "discarder" }
    /// Which of a player's own tiles can use up a wait.
    #[non_exhaustive]
    OwnFourWait { Concealed = "concealed", WithMelds = "with-melds" }
    /// What a ron before one's first draw is worth.
    Renhou { None = "none", Mangan = "mangan", Yakuman = "yakuman" }
    /// What riichi with the hand shown is worth.
    OpenRiichi { None = "none", Han2 = "2-han", YakumanDealIn = "yakuman-deal-in" }
    /// What a concealed kong in riichi has to leave unchanged.
    KongAfterRiichi { SameWaits = "same-waits", SameSets = "same-sets", Never = "never" }
    /// What a false win costs.
    Chombo { Mangan = "mangan", Penalty = "penalty" }
    /// The last regular round of a match.
    MatchLength { East = "east", South = "south" }
    /// The thousands that the places of a match exchange.
    Uma { TwentyTen = "20-10", FifteenFive = "15-5", ThirtyTen = "30-10", Floating = "floating", None = "none" }
    /// What keeps the dealer in place.
    DealerRepeats { Ready = "ready", Win = "win" }
    /// How equal scores are ranked.
    Ties { SeatOrder = "seat-order", Shared = "shared" }
    /// Where the deposits left at the end of a match go.
    LeftoverDeposits { FirstPlace = "first-place", Lost = "lost" }
    /// Which local yakuman count. Each choice includes those before it.
    #[non_exhaustive]
    LocalYakuman { None = "none", Daisharin = "daisharin", ThreeSuits = "three-suits", All = "all" }
    /// Whose win at eight repeats is a yakuman.
    #[non_exhaustive]
    Paarenchan { None = "none", Dealer = "dealer", Anyone = "anyone" }
    /// Whether wins earn chips, and in which hands red fives do.
    #[non_exhaustive]
    Chips { None = "none", ClosedReds = "closed-reds", AllReds = "all-reds" }
    /// How final scores are rounded to thousands.
    #[non_exhaustive]
    ResultRounding { None = "none", HalfDown = "half-down", HalfUp = "half-up", Down = "down", Up = "up" }
}
