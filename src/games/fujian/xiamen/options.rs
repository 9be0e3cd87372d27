//! The options of Xiamen and Quanzhou, and their two presets.

use crate::games::fujian::{DiscardPayer, MOST_STAKE};
use crate::names::names;
use crate::ruleset::options::{Stage, options};

names! {
    /// How holding golds limits a plain win.
    pub enum GoldHolder {
        /// Not at all.
        Free = "free",
        /// Two golds cannot win on a discard.
        TwoSelfDraw = "two-self-draw",
        /// No gold can win on a discard.
        SelfDrawOnly = "self-draw-only",
        /// No gold can win on a discard, and two cannot win by a plain self-draw.
        TwoMustSwim = "two-must-swim",
        /// No gold can win on a discard or by a plain self-draw.
        MustSwim = "must-swim",
    }
}

names! {
    /// What a discarded gold does to the round that follows.
    pub enum GoldDiscardRound {
        /// Only its discarder cannot win on a discard.
        OthersMayWin = "others-may-win",
        /// Nobody can call or win on a discard.
        Locked = "locked",
    }
}

names! {
    /// How repeats raise the base between the dealer and another player.
    pub enum RepeatBase {
        /// 2, 4, 8, 16 units.
        Doubling = "doubling",
        /// 2, 3, 4, 5 units.
        Additive = "additive",
    }
}

names! {
    /// The water of an added kong.
    pub enum AddedKong {
        AsOpenKong = "as-open-kong",
        AsConcealedPung = "as-concealed-pung",
    }
}

names! {
    /// The water of an open pung.
    pub enum OpenPung {
        /// One less than a concealed pung.
        Plain = "plain",
        AsConcealed = "as-concealed",
    }
}

names! {
    /// The multipliers of a swim, a double swim and a triple swim.
    pub enum SwimLadder {
        ThreeSixNine = "3-6-9",
        FourEightTwelve = "4-8-12",
        FourEightSixteen = "4-8-16",
    }
}

options! {
    /// The rules of a Xiamen or Quanzhou table.
    pub struct XiamenOptions {
        fixed {}
        /// The four white dragons are plain copies of the tile that became the gold.
        white_stands_in: bool = "whiteStandsIn" in Tiles;
        /// The most golds that a hand may hold to win on a discard, and by a plain self-draw: `free` 3 and 3,
        /// `two-self-draw` 1 and 3, `self-draw-only` 0 and 3, `two-must-swim` 0 and 1, `must-swim` 0 and 0.
        gold_holder: GoldHolder = "goldHolder" in Winning;
        /// After a gold is discarded, the others play on as usual, or nobody may claim a discard for one round.
        gold_discard_round: GoldDiscardRound = "goldDiscardRound" in Winning;
        /// A player who holds all three golds can win only by three golds or by a swim.
        three_golds_restrict: bool = "threeGoldsRestrict" in Winning;
        /// A player who has discarded a gold can win only by a double or triple swim.
        gold_discard_commits: bool = "goldDiscardCommits" in Winning;
        /// All eight flowers win at ×3, whatever the hand.
        eight_flowers: bool = "eightFlowers" in Winning;
        /// The heavenly win and robbing the gold are played, both at ×4.
        opening_wins: bool = "openingWins" in Winning;
        /// An added kong has the water of an open kong, or only that of a concealed pung.
        added_kong: AddedKong = "addedKong" in Scoring;
        /// An open pung has one water less than a concealed pung, or the same.
        open_pung: OpenPung = "openPung" in Scoring;
        /// The water of all four seasons, or all four plants.
        flower_set: u32 = "flowerSet" in Scoring.among(&[4, 8]);
        /// The multiplier of three golds before the first discard. Later it is always 3.
        three_golds_opening: u32 = "threeGoldsOpening" in Scoring.among(&[3, 4]);
        /// The multipliers of a swim, a double swim and a triple swim.
        swim_ladder: SwimLadder = "swimLadder" in Scoring;
        /// What each payer adds for a swim of any level, after the multiplier; 25 and 50 are usual.
        swim_prize: u32 = "swimPrize" in Scoring.range(0, MOST_STAKE);
        /// The base between two players who are not the dealer; 1, 5 and 8 are usual. It does not scale the water.
        unit: u32 = "unit" in Payments.range(1, MOST_STAKE);
        /// The dealer's base starts at two units. Each repeat doubles it, or adds one unit.
        repeat_base: RepeatBase = "repeatBase" in Payments;
        /// A win on a discard is paid by all three, or the discarder pays their own share and the others nothing.
        discard_payer: DiscardPayer = "discardPayer" in Payments;
        /// A player who lets a win or a pung pass cannot take the same on that tile until their next turn.
        passed_tile_lock: bool = "passedTileLock" in Play.stage(Stage::Table);
        /// A player who holds a single copy of an honour that has been discarded must discard it first.
        follow_honours: bool = "followHonours" in Play.stage(Stage::Table);
    }
}

/// Xiamen's rules.
pub const XIAMEN: XiamenOptions = XiamenOptions {
    white_stands_in: true,
    gold_holder: GoldHolder::SelfDrawOnly,
    gold_discard_round: GoldDiscardRound::OthersMayWin,
    three_golds_restrict: false,
    gold_discard_commits: false,
    eight_flowers: false,
    opening_wins: true,
    added_kong: AddedKong::AsOpenKong,
    open_pung: OpenPung::Plain,
    flower_set: 8,
    three_golds_opening: 4,
    swim_ladder: SwimLadder::FourEightTwelve,
    swim_prize: 0,
    unit: 1,
    repeat_base: RepeatBase::Doubling,
    discard_payer: DiscardPayer::All,
    passed_tile_lock: false,
    follow_honours: true,
};

/// Quanzhou's rules.
pub const QUANZHOU: XiamenOptions = XiamenOptions {
    eight_flowers: true,
    opening_wins: false,
    added_kong: AddedKong::AsConcealedPung,
    flower_set: 4,
    three_golds_opening: 3,
    swim_ladder: SwimLadder::ThreeSixNine,
    ..XIAMEN
};
