//! Hong Kong's options and its preset.

use crate::games::chinese::MOST_STAKE;
use crate::names::names;
use crate::ruleset::options::{OptionValue, Stage, options};

names! {
    /// How fan become a share.
    #[non_exhaustive]
    pub enum Ladder {
        /// 半辣上: past four fan, it takes two to double.
        Half = "half",
        /// 辣辣上: every fan doubles.
        Full = "full",
        /// Past four fan, it takes three to double, and those between add nothing.
        Steps = "steps",
    }
}

names! {
    /// Who pays for a win on a discard.
    #[non_exhaustive]
    pub enum DiscardPayer {
        /// 全銃: the discarder pays four shares.
        Discarder = "discarder",
        /// 半銃: the discarder pays two, and the others one each.
        All = "all",
    }
}

names! {
    /// When a hand with no meld earns a fan.
    #[non_exhaustive]
    pub enum ConcealedHand {
        WithoutFlowers = "without-flowers",
        Always = "always",
        Never = "never",
    }
}

names! {
    /// What the limit hands are worth.
    #[non_exhaustive]
    pub enum LimitHands {
        /// The limit, and nothing beside it.
        Limit = "limit",
        /// Each has its own fan.
        Graded = "graded",
    }
}

names! {
    /// What a player pays whose kong is robbed.
    #[non_exhaustive]
    pub enum RobbedKong {
        AsSelfDraw = "as-self-draw",
        AsDiscard = "as-discard",
    }
}

names! {
    /// Which melds make their supplier pay for a self-draw.
    #[non_exhaustive]
    pub enum Liability {
        None = "none",
        /// A fourth meld.
        Twelve = "twelve",
        /// That, or a third meld of dragons.
        TwelveDragons = "twelve-dragons",
    }
}

names! {
    /// Who wins when several players claim one tile.
    #[non_exhaustive]
    pub enum MultipleRon {
        HeadBump = "head-bump",
        All = "all",
    }
}

names! {
    /// Whether a caller may discard a tile that could have made the same meld.
    #[non_exhaustive]
    pub enum SwapCalling {
        Forbidden = "forbidden",
        Allowed = "allowed",
    }
}

names! {
    /// When the dealer deals again.
    #[non_exhaustive]
    pub enum DealerRepeats {
        Win = "win",
        WinOrDraw = "win-or-draw",
        Never = "never",
    }
}

pub(super) const HIGHEST_LIMIT: u32 = 13;

const NO_FLOWERS: &(&str, OptionValue) = &("flowers", OptionValue::Switch(false));

options! {
    /// The rules of a Hong Kong table.
    pub struct HongKongOptions {
        fixed {}
        /// Whether the eight flowers are in the set.
        flowers: bool = "flowers" in Tiles;
        /// 起糊: the fan that a hand needs to win. At 0 a chicken hand wins.
        minimum: u32 = "minimum" in Winning.range(0, HIGHEST_LIMIT);
        /// Whether the fan for flowers, or for having none, count towards the minimum. They are paid either way.
        flowers_meet_minimum: bool = "flowersMeetMinimum" in Winning.off_when(NO_FLOWERS);
        /// 花糊: seven or eight flowers win by themselves.
        flower_wins: bool = "flowerWins" in Winning.off_when(NO_FLOWERS);
        /// The fan of seven pairs. At 0 it is no winning shape.
        seven_pairs: u32 = "sevenPairs" in Winning.among(&[0, 3, 4, 5]);
        /// 門前清: a hand with no meld earns a fan only in a set without flowers, or always, or never.
        concealed_hand: ConcealedHand = "concealedHand" in Scoring;
        /// 河底撈魚: a win on the last discard earns a fan.
        last_discard: bool = "lastDiscard" in Scoring;
        /// 上限: the most fan that are paid for. Tables use 8, 10 or 13.
        limit: u32 = "limit" in Limits.range(4, HIGHEST_LIMIT);
        /// 例牌 are all worth the limit, or each has its own fan.
        limit_hands: LimitHands = "limitHands" in Limits;
        /// Past four fan, the share doubles with every second fan (半辣上), with every fan (辣辣上), or in steps of three.
        ladder: Ladder = "ladder" in Payments;
        /// The stake, which multiplies every amount.
        unit: u32 = "unit" in Payments.range(1, MOST_STAKE);
        /// The discarder pays for everyone (全銃), or pays half and the others a quarter each (半銃).
        discard_payer: DiscardPayer = "discardPayer" in Payments;
        /// A player whose kong is robbed pays for a whole self-draw, or as a discarder.
        robbed_kong: RobbedKong = "robbedKong" in Payments;
        /// 包自摸: whoever fed the fourth meld, or also the third meld of dragons, pays for a whole self-draw.
        liability: Liability = "liability" in Payments;
        /// Whoever feeds a kong pays for a whole win on its replacement.
        kong_liability: bool = "kongLiability" in Payments;
        /// Of several players who claim one tile, the first in turn wins (截糊), or all do (一炮多響).
        multiple_ron: MultipleRon = "multipleRon" in Play.stage(Stage::Table);
        /// Whether a caller may at once discard a tile that could have made the same meld.
        swap_calling: SwapCalling = "swapCalling" in Play.stage(Stage::Table);
        /// 冧莊: the dealer stays after winning, after a draw too, or never.
        dealer_repeats: DealerRepeats = "dealerRepeats" in Match.stage(Stage::Match);
    }
}

/// The Hong Kong Mahjong Association's general rules of 2025, played with flowers.
pub const HONG_KONG: HongKongOptions = HongKongOptions {
    flowers: true,
    minimum: 3,
    flowers_meet_minimum: true,
    flower_wins: true,
    seven_pairs: 0,
    concealed_hand: ConcealedHand::WithoutFlowers,
    last_discard: false,
    limit: 10,
    limit_hands: LimitHands::Limit,
    ladder: Ladder::Half,
    unit: 1,
    discard_payer: DiscardPayer::Discarder,
    robbed_kong: RobbedKong::AsSelfDraw,
    liability: Liability::TwelveDragons,
    kong_liability: false,
    multiple_ron: MultipleRon::HeadBump,
    swap_calling: SwapCalling::Forbidden,
    dealer_repeats: DealerRepeats::Win,
};
