//! The ids that Hong Kong's results and errors use. Its words in each language are typed against these.

use crate::error::Code;
use crate::line::LineId::*;
use crate::ruleset::ids::GameIds;
use crate::score::Reason;

pub(crate) const IDS: GameIds = GameIds {
    lines: &[
        AllChows,
        ConcealedHand,
        DragonPung,
        SeatWind,
        RoundWind,
        AllTerminalsAndHonours,
        AllPungs,
        HalfFlush,
        LittleThreeDragons,
        BigThreeDragons,
        FullFlush,
        SevenPairs,
        SelfDraw,
        KongFlower,
        LastTileDraw,
        LastTileClaim,
        RobbedKong,
        NoFlower,
        SeatFlower,
        FlowerSet,
        SevenFlowers,
        Heavenly,
        Earthly,
        ThirteenOrphans,
        BigFourWinds,
        FourKongs,
        AllHonours,
        AllTerminals,
        NineGates,
        FourConcealedPungs,
        DoubleKongFlower,
        EightFlowers,
        LittleFourWinds,
        Han,
        Cap,
        Share,
        Shares,
        Liability,
    ],
    reasons: &[Reason::BelowMinimum],
    errors: &[Code::MinimumAboveLimit],
};
