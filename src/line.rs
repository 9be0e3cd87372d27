//! The lines of a calculation. Their names in each language live outside the core.

use serde::{Deserialize, Serialize};

use crate::names::names;

/// One step of a calculation. The amounts paid follow from the lines.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Line {
    /// What scores.
    pub id: LineId,
    /// How much. It is whole, but for some yakuman and factors.
    pub value: f64,
    /// In what.
    pub unit: Unit,
}

/// Written as `riichi: 1 han`.
impl std::fmt::Display for Line {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(formatter, "{}: {} {}", self.id, figure(self.value), self.unit)
    }
}

/// The sum of the lines in `unit`.
pub(crate) fn total(lines: &[Line], unit: Unit) -> f64 {
    // `sum` would give -0 where there are none.
    lines.iter().filter(|line| line.unit == unit).fold(0.0, |sum, line| sum + line.value)
}

/// A number as arithmetic shows it, to two decimals at most.
pub(crate) fn figure(number: f64) -> String {
    format!("{number:.2}").trim_end_matches('0').trim_end_matches('.').to_owned()
}

names! {
    /// What a line is counted in.
    pub enum Unit {
        Han = "han",
        Fu = "fu",
        Yakuman = "yakuman",
        Points = "points",
        Chips = "chips",
        Water = "water",
        Fan = "fan",
        Times = "times",
    }
}

impl Unit {
    /// A line of `value` of this unit.
    pub(crate) fn line(self, id: LineId, value: impl Into<f64>) -> Line {
        Line { id, value: value.into(), unit: self }
    }
}

names! {
    /// What a line scores. Families share an id where they share a name, whatever it is worth in each.
    #[non_exhaustive]
    pub enum LineId {
        // Riichi and Totenko yaku
        MenzenTsumo = "menzen-tsumo",
        Riichi = "riichi",
        DoubleRiichi = "double-riichi",
        OpenRiichi = "open-riichi",
        Ippatsu = "ippatsu",
        Chankan = "chankan",
        RinshanKaihou = "rinshan-kaihou",
        Haitei = "haitei",
        Houtei = "houtei",
        Pinfu = "pinfu",
        Tanyao = "tanyao",
        Iipeikou = "iipeikou",
        Jikaze = "jikaze",
        Bakaze = "bakaze",
        Haku = "haku",
        Hatsu = "hatsu",
        Chun = "chun",
        Chiitoitsu = "chiitoitsu",
        Chanta = "chanta",
        Ittsu = "ittsu",
        SanshokuDoujun = "sanshoku-doujun",
        SanshokuDoukou = "sanshoku-doukou",
        Sankantsu = "sankantsu",
        Toitoi = "toitoi",
        Sanankou = "sanankou",
        Shousangen = "shousangen",
        Honroutou = "honroutou",
        Ryanpeikou = "ryanpeikou",
        Junchan = "junchan",
        Honitsu = "honitsu",
        Chinitsu = "chinitsu",
        Renhou = "renhou",
        Dora = "dora",
        UraDora = "ura-dora",
        AkaDora = "aka-dora",
        NukiDora = "nuki-dora",
        TerminalKong = "terminal-kong",

        // Yakuman
        Tenhou = "tenhou",
        Chiihou = "chiihou",
        Daisangen = "daisangen",
        Suuankou = "suuankou",
        Tsuuiisou = "tsuuiisou",
        Ryuuiisou = "ryuuiisou",
        Chinroutou = "chinroutou",
        Kokushi = "kokushi",
        Chuuren = "chuuren",
        Shousuushii = "shousuushii",
        Daisuushii = "daisuushii",
        Suukantsu = "suukantsu",

        // Riichi fu and payments
        FuBase = "fu-base",
        FuClosedRon = "fu-closed-ron",
        FuTsumo = "fu-tsumo",
        FuWait = "fu-wait",
        FuPair = "fu-pair",
        FuPung = "fu-pung",
        FuKong = "fu-kong",
        FuOpenRon = "fu-open-ron",
        FuRounding = "fu-rounding",
        FuFixed = "fu-fixed",
        Han = "han",
        Yakuman = "yakuman",
        Repeats = "repeats",
        Deposits = "deposits",
        RonShare = "ron-share",
        TsumoShare = "tsumo-share",
        LiableShare = "liable-share",

        // Totenko and Tsukasadori
        Base = "base",
        Closed = "closed",
        Dealer = "dealer",
        DealIn = "deal-in",
        OpenHand = "open-hand",
        FeverRiichi = "fever-riichi",
        ChiitoitsuFourAlike = "chiitoitsu-four-alike",
        HakuPrize = "haku-prize",
        HatsuPrize = "hatsu-prize",
        ChunPrize = "chun-prize",
        BigDragonsPrize = "big-dragons-prize",
        LittleDragonsPrize = "little-dragons-prize",
        Junsei = "junsei",
        Kong = "kong",
        ExtendedKong = "extended-kong",
        Fives = "fives",
        Gari = "gari",
        GariSets = "gari-sets",
        Karasu = "karasu",
        WhiteTsumo = "white-tsumo",
        Alice = "alice",
        FeverWins = "fever-wins",
        FeverLiability = "fever-liability",
        /// All the chips of a counted hand.
        Chips = "chips",

        // Fujian
        Gold = "gold",
        Flower = "flower",
        FlowerSet = "flower-set",
        OpenPung = "open-pung",
        ConcealedPung = "concealed-pung",
        DirectKong = "direct-kong",
        AddedKong = "added-kong",
        ConcealedKong = "concealed-kong",
        Discard = "discard",
        SelfDraw = "self-draw",
        RobbedKong = "robbed-kong",
        ThreeGolds = "three-golds",
        EightFlowers = "eight-flowers",
        Heavenly = "heavenly",
        Earthly = "earthly",
        RobbedGold = "robbed-gold",
        Swim = "swim",
        DoubleSwim = "double-swim",
        TripleSwim = "triple-swim",
        OneFlower = "one-flower",
        NoFlower = "no-flower",
        GoldenPair = "golden-pair",
        GoldenDragon = "golden-dragon",
        HalfFlush = "half-flush",
        FullFlush = "full-flush",
        /// The `way` that prices three golds in the opening window.
        OpeningThreeGolds = "opening-three-golds",
        /// All the water of a counted hand.
        Water = "water",
        /// All the points of a counted hand.
        Points = "points",

        // Hubei
        AllPungs = "all-pungs",
        All258 = "all-258",
        AllHonours = "all-honours",
        AllClaimed = "all-claimed",
        KongFlower = "kong-flower",
        LastTile = "last-tile",
        SmallHand = "small-hand",
        /// A big hand that was counted but not named.
        BigHand = "big-hand",
        Hard = "hard",
        Opened = "opened",
        DeadSetAside = "dead-set-aside",
        WildSetAside = "wild-set-aside",
        /// A player's fan, counted but not itemised.
        TableFan = "table-fan",
        Cap = "cap",
        GoldCap = "gold-cap",
        AutomaticGold = "automatic-gold",
        Sunshine = "sunshine",
        ThreeSuns = "three-suns",
        /// The other players' payments, which a liable player takes on.
        Liability = "liability",
        /// A payment that a liable player takes over.
        Covered = "covered",

        // Riichi's house rules
        TsubameGaeshi = "tsubame-gaeshi",
        Kanburi = "kanburi",
        ShiiaruRaotai = "shiiaru-raotai",
        Uumensai = "uumensai",
        Sanrenkou = "sanrenkou",
        IsshokuSanjun = "isshoku-sanjun",
        IipinMoyue = "iipin-moyue",
        ChuupinRaoyui = "chuupin-raoyui",
        Daisharin = "daisharin",
        Daichikurin = "daichikurin",
        Daisuurin = "daisuurin",
        Daichisei = "daichisei",
        IshinoueSannen = "ishinoue-sannen",
        Paarenchan = "paarenchan",
        Wareme = "wareme",

        // Fujian's house rules
        SwimPrize = "swim-prize",

        // Two or more of Hong Kong, Chinese Official and Taiwan
        AllChows = "all-chows",
        ConcealedHand = "concealed-hand",
        DragonPung = "dragon-pung",
        SeatWind = "seat-wind",
        RoundWind = "round-wind",
        AllTerminalsAndHonours = "all-terminals-and-honours",
        LittleThreeDragons = "little-three-dragons",
        BigThreeDragons = "big-three-dragons",
        SevenPairs = "seven-pairs",
        LastTileDraw = "last-tile-draw",
        LastTileClaim = "last-tile-claim",
        ThirteenOrphans = "thirteen-orphans",
        BigFourWinds = "big-four-winds",
        LittleFourWinds = "little-four-winds",
        FourKongs = "four-kongs",
        AllTerminals = "all-terminals",
        NineGates = "nine-gates",
        FourConcealedPungs = "four-concealed-pungs",
        SingleWait = "single-wait",
        ThreeConcealedPungs = "three-concealed-pungs",

        // Hong Kong
        SeatFlower = "seat-flower",
        SevenFlowers = "seven-flowers",
        DoubleKongFlower = "double-kong-flower",
        Share = "share",
        Shares = "shares",

        // Chinese Official
        AllGreen = "all-green",
        SevenShiftedPairs = "seven-shifted-pairs",
        PureTerminalChows = "pure-terminal-chows",
        QuadrupleChow = "quadruple-chow",
        FourPureShiftedPungs = "four-pure-shifted-pungs",
        FourPureShiftedChows = "four-pure-shifted-chows",
        ThreeKongs = "three-kongs",
        GreaterHonoursAndKnitted = "greater-honours-and-knitted",
        AllEvenPungs = "all-even-pungs",
        PureTripleChow = "pure-triple-chow",
        PureShiftedPungs = "pure-shifted-pungs",
        UpperTiles = "upper-tiles",
        MiddleTiles = "middle-tiles",
        LowerTiles = "lower-tiles",
        PureStraight = "pure-straight",
        ThreeSuitedTerminalChows = "three-suited-terminal-chows",
        PureShiftedChows = "pure-shifted-chows",
        AllFives = "all-fives",
        TriplePung = "triple-pung",
        LesserHonoursAndKnitted = "lesser-honours-and-knitted",
        KnittedStraight = "knitted-straight",
        UpperFour = "upper-four",
        LowerFour = "lower-four",
        BigThreeWinds = "big-three-winds",
        MixedStraight = "mixed-straight",
        ReversibleTiles = "reversible-tiles",
        MixedTripleChow = "mixed-triple-chow",
        MixedShiftedPungs = "mixed-shifted-pungs",
        ChickenHand = "chicken-hand",
        MixedShiftedChows = "mixed-shifted-chows",
        AllTypes = "all-types",
        TwoConcealedKongs = "two-concealed-kongs",
        TwoDragonPungs = "two-dragon-pungs",
        OutsideHand = "outside-hand",
        FullyConcealed = "fully-concealed",
        TwoMeldedKongs = "two-melded-kongs",
        LastCopy = "last-copy",
        TileHog = "tile-hog",
        DoublePung = "double-pung",
        TwoConcealedPungs = "two-concealed-pungs",
        AllSimples = "all-simples",
        PureDoubleChow = "pure-double-chow",
        MixedDoubleChow = "mixed-double-chow",
        ShortStraight = "short-straight",
        TwoTerminalChows = "two-terminal-chows",
        TerminalPung = "terminal-pung",
        MeldedKong = "melded-kong",
        OneVoidedSuit = "one-voided-suit",
        NoHonours = "no-honours",
        EdgeWait = "edge-wait",
        ClosedWait = "closed-wait",
        MixedKongs = "mixed-kongs",
        Bystander = "bystander",

        // Taiwan
        ClosedSelfDraw = "closed-self-draw",
        HalfClaimed = "half-claimed",
        LastDiscard = "last-discard",
        Human = "human",
        DeclaredReady = "declared-ready",
        EarlyReady = "early-ready",
        HeavenlyReady = "heavenly-ready",
        FiveConcealedPungs = "five-concealed-pungs",
        EightPairs = "eight-pairs",
        Wind = "wind",
        Dragon = "dragon",
        LittleDragons = "little-dragons",
        BigDragons = "big-dragons",
        LittleWinds = "little-winds",
        BigWinds = "big-winds",
        NoHonoursNoFlowers = "no-honours-no-flowers",
        RobbedFlower = "robbed-flower",
        PerTai = "per-tai",
        Tai = "tai",
    }
}
