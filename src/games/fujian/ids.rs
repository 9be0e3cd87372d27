//! The ids that Fujian's results and errors use. Its words in each language are typed against these.

use crate::error::Code;
use crate::line::LineId::*;
use crate::ruleset::ids::GameIds;
use crate::score::Reason;

pub(crate) const IDS: GameIds = GameIds {
    lines: &[
        Repeats,
        Base,
        Gold,
        Flower,
        FlowerSet,
        OpenPung,
        ConcealedPung,
        DirectKong,
        AddedKong,
        ConcealedKong,
        Discard,
        SelfDraw,
        RobbedKong,
        ThreeGolds,
        EightFlowers,
        Heavenly,
        Earthly,
        RobbedGold,
        Swim,
        DoubleSwim,
        TripleSwim,
        OneFlower,
        NoFlower,
        GoldenPair,
        GoldenDragon,
        HalfFlush,
        FullFlush,
        OpeningThreeGolds,
        Water,
        Points,
        SwimPrize,
    ],
    reasons: &[
        Reason::UnclaimableTile,
        Reason::NoOpeningWins,
        Reason::OwnGoldDiscard,
        Reason::LockedRound,
        Reason::GoldHolder,
        Reason::ThreeGoldsRestrict,
        Reason::Committed,
    ],
    errors: &[Code::NotSwimReady, Code::NotTheGold, Code::ThreeGoldsCannotRob, Code::NeedsDealer],
};
