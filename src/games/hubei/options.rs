//! The options of Wuhan and Jingzhou mahjong, and their presets.

use crate::error::{Result, ensure};
use crate::names::names;
use crate::ruleset::options::{Halves, options};
use crate::tile::{Kind, KindSet};

/// The most that the minimum or a cap can be.
const MOST: u32 = 1_000_000_000;

names! {
    /// How the big hands of one win combine.
    pub enum BigHands {
        /// 10, 20, 30, 40.
        Add = "add",
        /// 10, 20, 40, 80.
        Double = "double",
    }
}

names! {
    /// The suit that Jingzhou leaves out.
    pub enum MissingSuit {
        Characters = "characters",
        Circles = "circles",
        Bamboo = "bamboo",
    }
}

/// Which of the two games is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum City {
    Wuhan,
    Jingzhou,
}

options! {
    /// The rules of a Wuhan or Jingzhou table.
    pub struct HubeiOptions {
        fixed {
            city: City,
            /// The honours that are dead whatever the indicator.
            always_dead: KindSet,
            /// Whether the indicator's kind and the kind before it are dead.
            skins: bool,
        }
        /// The suit that is left out of the set.
        missing_suit: MissingSuit = "missingSuit" in Tiles.players(3);
        /// 起胡: the least that a payer's figure must come to. In Wuhan every payer has to reach it, in Jingzhou one.
        minimum: u32 = "minimum" in Winning.range(0, MOST);
        /// The most wilds that a big hand may hold. A small hand may hold one.
        big_wild_limit: u32 = "bigWildLimit" in Winning.among(&[1, 2, 3, 4]);
        /// 口口翻: every call is a fan, not only the first. The minimum and the four caps then start from 32, 600, 800,
        /// 1000 and 1200.
        per_call: bool = "perCall" in Scoring.players(4);
        /// Whether each big hand after the first adds 10 to the base or doubles it.
        big_hands: BigHands = "bigHands" in Scoring;
        /// What a self-draw or dealing in multiplies a big hand by. For a small hand it is always 2.
        big_win_factor: Halves = "bigWinFactor" in Scoring.among(&[3, 4]);
        /// 封顶: the most that one player pays, unless every payer reaches it.
        cap: u32 = "cap" in Limits.range(1, MOST);
        /// 金顶: what each player pays when every payer reaches the cap.
        gold: u32 = "gold" in Limits.range(1, MOST);
        /// 阳光顶: what a player with no call and no set-aside tile pays in place of gold.
        sunshine: u32 = "sunshine" in Limits.range(1, MOST);
        /// 三阳开泰: what each player pays when all three would pay sunshine.
        three_suns: u32 = "threeSuns" in Limits.range(1, MOST).players(4);
        /// All honours (风一色) is paid as gold, whatever its figures.
        honours_auto_gold: bool = "honoursAutoGold" in Limits;
        /// The supplier of the third call is liable for all 2-5-8 and all honours, as for a full flush.
        loose_hand_liability: bool = "looseHandLiability" in Payments;
    }
}

/// 红中赖子杠, the classic game: Red is dead.
pub const WUHAN: HubeiOptions = HubeiOptions {
    city: City::Wuhan,
    always_dead: KindSet::of(&[Kind::RED]),
    skins: false,
    missing_suit: MissingSuit::Characters,
    minimum: 8,
    big_wild_limit: 4,
    per_call: false,
    big_hands: BigHands::Add,
    big_win_factor: Halves(3),
    cap: 300,
    gold: 400,
    sunshine: 500,
    three_suns: 600,
    honours_auto_gold: false,
    loose_hand_liability: false,
};

/// 红中发财赖子杠: Red and Green are dead, and the stakes are higher.
pub const WUHAN_RED_GREEN: HubeiOptions = HubeiOptions {
    always_dead: KindSet::of(&[Kind::RED, Kind::GREEN]),
    minimum: 16,
    cap: 400,
    gold: 500,
    sunshine: 600,
    three_suns: 700,
    ..WUHAN
};

/// 七皮四赖: the two skins are dead, and Red is an ordinary tile.
pub const WUHAN_SEVEN_SKINS: HubeiOptions = HubeiOptions { always_dead: KindSet::NONE, skins: true, ..WUHAN_RED_GREEN };

/// 红中七皮四赖: the two skins and Red are dead.
pub const WUHAN_SEVEN_SKINS_RED: HubeiOptions = HubeiOptions { always_dead: WUHAN.always_dead, ..WUHAN_SEVEN_SKINS };

/// 荆州三麻, for three players.
pub const JINGZHOU: HubeiOptions =
    HubeiOptions { city: City::Jingzhou, big_win_factor: Halves(4), honours_auto_gold: true, ..WUHAN };

impl HubeiOptions {
    pub(super) fn is_wuhan(&self) -> bool {
        self.city == City::Wuhan
    }

    pub(super) fn players(&self) -> u8 {
        if self.is_wuhan() { 4 } else { 3 }
    }

    /// Raises the stakes that were not `given` to those of 口口翻.
    pub(super) fn follow_per_call(&mut self, given: &dyn Fn(&str) -> bool) {
        let mut stakes = [
            ("minimum", &mut self.minimum, 32),
            ("cap", &mut self.cap, 600),
            ("gold", &mut self.gold, 800),
            ("sunshine", &mut self.sunshine, 1000),
            ("threeSuns", &mut self.three_suns, 1200),
        ];
        for (id, stake, raised) in &mut stakes {
            if self.per_call && !given(id) {
                **stake = *raised;
            }
        }
    }

    /// Refuses a cap that is above the next one, and blames the one of the two that was `given`.
    pub(super) fn check_caps(&self, given: &dyn Fn(&str) -> bool) -> Result<()> {
        let caps =
            [("cap", self.cap), ("gold", self.gold), ("sunshine", self.sunshine), ("threeSuns", self.three_suns)];
        for pair in caps[..if self.is_wuhan() { 4 } else { 3 }].windows(2) {
            let ((lower, amount), (higher, limit)) = (pair[0], pair[1]);
            let field = if given(lower) { lower } else { higher };
            ensure!(
                amount <= limit,
                CapsOutOfOrder,
                field,
                lower = lower,
                amount = amount,
                higher = higher,
                limit = limit
            );
        }
        Ok(())
    }
}
