//! Taiwan's options and its preset.

use crate::games::chinese::MOST_STAKE;
use crate::names::names;
use crate::ruleset::options::{OptionValue, Stage, options};

names! {
    /// Whose table of tai is used.
    #[non_exhaustive]
    pub enum TaiTable {
        Northern = "northern",
        Southern = "southern",
        /// That of the SML league.
        League = "league",
    }
}

names! {
    /// Which flowers earn tai.
    #[non_exhaustive]
    pub enum Flowers {
        /// 正花: one's own.
        Seat = "seat",
        /// 見花: every one.
        Each = "each",
        /// The set has none.
        None = "none",
    }
}

names! {
    /// Which pungs of winds earn tai.
    #[non_exhaustive]
    pub enum Winds {
        /// 正字.
        SeatAndRound = "seat-and-round",
        /// 見字.
        Each = "each",
    }
}

names! {
    /// Whether a kong made on a discard has its two bars.
    #[non_exhaustive]
    pub enum DirectKong {
        Restricted = "restricted",
        Free = "free",
    }
}

names! {
    /// Which wins are barred after one has been passed.
    #[non_exhaustive]
    pub enum PassedWin {
        All = "all",
        /// Only those on another player's tile.
        Claims = "claims",
    }
}

names! {
    /// What decides who has the East wind.
    #[non_exhaustive]
    pub enum SeatWinds {
        Dice = "dice",
        Dealer = "dealer",
    }
}

names! {
    /// Who wins when several players claim one tile.
    #[non_exhaustive]
    pub enum MultipleRon {
        HeadBump = "head-bump",
        /// Three all win, but of two only the first.
        ThreeOnly = "three-only",
        All = "all",
    }
}

names! {
    /// How many tiles are never drawn.
    #[non_exhaustive]
    pub enum DeadWall {
        /// Sixteen.
        Fixed = "fixed",
        /// One more for each kong.
        Grows = "grows",
    }
}

names! {
    /// The last round of a match.
    #[non_exhaustive]
    pub enum Length {
        East = "east",
        South = "south",
        North = "north",
    }
}

options! {
    /// The rules of a Taiwanese table.
    pub struct TaiwanOptions {
        fixed {}
        /// One's own flowers earn tai (正花), or every flower does (見花), or the set has none.
        flowers: Flowers = "flowers" in Tiles;
        /// 八仙過海 and 七搶一: eight flowers win by themselves, and seven rob the eighth.
        flower_wins: bool = "flowerWins" in Winning.off_when(&("flowers", OptionValue::Choice("none")));
        /// 嚦咕嚦咕: seven pairs and a triplet are a winning shape.
        eight_pairs: bool = "eightPairs" in Winning;
        /// If restricted, nobody may kong the discard of the seat before, or win on the replacement of a kong made on a discard.
        direct_kong: DirectKong = "directKong" in Winning;
        /// 過水: after passing a win, a player cannot win at all, or only not on another player's tile.
        passed_win: PassedWin = "passedWin" in Winning;
        /// The northern table of tai, the southern one, or that of the SML league.
        tai_table: TaiTable = "taiTable" in Scoring;
        /// A pung of one's own wind or the round's earns tai (正字), or one of any wind does (見字).
        winds: Winds = "winds" in Scoring;
        /// Kongs earn tai: 1 each, or 2 if concealed.
        kong_tai: bool = "kongTai" in Scoring;
        /// 咪幾: the tai for declaring ready within the hand's first eight discards. At 0 it cannot be declared.
        early_ready: u32 = "earlyReady" in Scoring.among(&[0, 4, 8]);
        /// Ready may be declared at any time, for 1 tai.
        declared_ready: bool = "declaredReady" in Scoring;
        /// 底: what every win pays.
        base: u32 = "base" in Payments.range(0, MOST_STAKE);
        /// What each tai adds.
        per_tai: u32 = "perTai" in Payments.range(1, MOST_STAKE);
        /// The East wind and the first flowers belong to the seat that the dice pick, or always to the dealer.
        seat_winds: SeatWinds = "seatWinds" in Play.stage(Stage::Table);
        /// Of several players who claim one tile, the first in turn wins, or all do if they are three, or all do.
        multiple_ron: MultipleRon = "multipleRon" in Play.stage(Stage::Table);
        /// Sixteen tiles are never drawn, or one more for each kong.
        dead_wall: DeadWall = "deadWall" in Play.stage(Stage::Table);
        /// The last round of a match.
        length: Length = "length" in Match.stage(Stage::Match);
    }
}

/// The usual northern game.
pub const TAIWAN: TaiwanOptions = TaiwanOptions {
    flowers: Flowers::Seat,
    flower_wins: true,
    eight_pairs: false,
    direct_kong: DirectKong::Restricted,
    passed_win: PassedWin::All,
    tai_table: TaiTable::Northern,
    winds: Winds::SeatAndRound,
    kong_tai: false,
    early_ready: 4,
    declared_ready: false,
    base: 30,
    per_tai: 10,
    seat_winds: SeatWinds::Dice,
    multiple_ron: MultipleRon::HeadBump,
    dead_wall: DeadWall::Fixed,
    length: Length::North,
};
