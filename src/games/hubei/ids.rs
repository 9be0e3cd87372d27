//! The ids that Hubei's results and errors use. Its words in each language are typed against these.

use crate::error::Code;
use crate::line::LineId::*;
use crate::ruleset::ids::GameIds;
use crate::score::Reason;

pub(crate) const IDS: GameIds = GameIds {
    lines: &[
        Dealer,
        DealIn,
        DirectKong,
        AddedKong,
        ConcealedKong,
        SelfDraw,
        RobbedKong,
        FullFlush,
        AllPungs,
        All258,
        AllHonours,
        AllClaimed,
        KongFlower,
        LastTile,
        SmallHand,
        BigHand,
        Hard,
        Opened,
        DeadSetAside,
        WildSetAside,
        TableFan,
        Cap,
        GoldCap,
        AutomaticGold,
        Sunshine,
        ThreeSuns,
        Liability,
        Covered,
    ],
    reasons: &[
        Reason::BelowMinimum,
        Reason::UnclaimableTile,
        Reason::NotOpen,
        Reason::DeadTile,
        Reason::No258Pair,
        Reason::TooManyWilds,
    ],
    errors: &[Code::CapsOutOfOrder, Code::NoPungToRob],
};
