//! From han, fu and yakuman to base points, of which every payment is a multiple.

use super::choices::{CountedDouble, CountedYakuman, RoundUpMangan, Sanbaiman};
use super::options::RiichiOptions;
use crate::position::By;
use crate::score::Limit;

/// The base points of a mangan.
pub(super) const MANGAN: u32 = 2000;

/// The han from which fu no longer matter.
pub(super) const MANGAN_HAN: u32 = 5;

/// The han that one yakuman is in aotenjou.
pub(super) const YAKUMAN_HAN: u32 = 13;

/// fu × 2^(han + 2), saturating.
pub(super) fn formula(han: u32, fu: u32) -> i64 {
    i64::from(fu).saturating_mul(1 << han.saturating_add(2).min(62))
}

impl RiichiOptions {
    /// The base points of a hand and the limit that set them. `yakuman` are the base points of its patterns, to which
    /// `han` can add only a counted yakuman.
    pub(super) fn base(&self, yakuman: u32, han: u32, fu: u32, by: By) -> (i64, Option<Limit>) {
        if self.aotenjou {
            return (formula(han, fu), None);
        }
        let counted = i64::from(self.counted_yakuman(han)) * i64::from(self.one_yakuman());
        let sanbaiman_from = match self.sanbaiman {
            Sanbaiman::Han10 => 10,
            Sanbaiman::Han11 => 11,
            Sanbaiman::None => u32::MAX,
        };
        let rounds_up = match self.round_up_mangan {
            RoundUpMangan::Never => false,
            RoundUpMangan::Always => true,
            RoundUpMangan::TsumoOnly => by == By::Tsumo,
        };
        let (base, limit) = match han {
            _ if yakuman > 0 => (i64::from(yakuman) + counted, Limit::Yakuman),
            _ if counted > 0 => (counted, Limit::CountedYakuman),
            _ if han >= sanbaiman_from => (6000, Limit::Sanbaiman),
            8.. => (4000, Limit::Baiman),
            6.. => (3000, Limit::Haneman),
            MANGAN_HAN => (MANGAN.into(), Limit::Mangan),
            _ => match formula(han, fu) {
                1920 if rounds_up => (MANGAN.into(), Limit::Mangan),
                base @ ..2000 => return (base, None),
                _ => (MANGAN.into(), Limit::Mangan),
            },
        };
        (base, Some(limit))
    }

    /// How many yakuman `han` are counted as.
    pub(super) fn counted_yakuman(&self, han: u32) -> u32 {
        let from = match self.counted_yakuman {
            CountedYakuman::Han12 => 12,
            CountedYakuman::Han13 => 13,
            CountedYakuman::Han14 => 14,
            CountedYakuman::Han15 => 15,
            CountedYakuman::None => return 0,
        };
        let fold = match self.counted_double_yakuman {
            _ if han < from => return 0,
            CountedDouble::None => 1,
            CountedDouble::Twice => han / from,
            CountedDouble::TwicePlus2 => han.saturating_add(2) / (from + 2),
        };
        if self.counted_triple_yakuman { fold } else { fold.min(2) }
    }
}
