//! Who answers for a win because they supplied one of its calls.

use super::choices::{Liability, LiabilityCovers};
use super::options::RiichiOptions;
use super::payment::Liable;
use super::situation::Situation;
use super::yakuman::Pattern;
use crate::hand::{Meld, MeldKind};
use crate::line::LineId;
use crate::seat::Seat;
use crate::tile::KindSet;

/// Who is liable for a win with these paid `patterns` and `base` points. The first pattern that a call completed decides.
pub(super) fn of(situation: &Situation, patterns: &[Pattern], base: i64) -> Option<Liable> {
    let rules = situation.rules;
    let supplier = |meld: &Meld| situation.claim.liable.or(meld.from);
    let completed = |pattern: &Pattern| Some((rules.completing_call(pattern.id, situation.melds())?, pattern.base));
    let for_pattern = patterns
        .iter()
        .find_map(completed)
        .and_then(|(call, covered)| supplier(call).map(|seat| rules.liable_for_pattern(seat, covered.into(), base)));
    for_pattern.or_else(|| {
        situation.direct_kong().filter(|_| rules.direct_kong_liability).and_then(supplier).map(Liable::DirectKong)
    })
}

impl RiichiOptions {
    /// The patterns that someone can be liable for.
    pub(super) fn liable_patterns(&self) -> &'static [LineId] {
        match self.liability {
            Liability::None => &[],
            Liability::DragonsWinds => &[LineId::Daisangen, LineId::Daisuushii],
            Liability::DragonsWindsKongs => &[LineId::Daisangen, LineId::Daisuushii, LineId::Suukantsu],
        }
    }

    /// The call that made `pattern` certain for all to see, if its supplier is liable.
    pub(super) fn completing_call<'a>(&self, pattern: LineId, melds: &'a [Meld]) -> Option<&'a Meld> {
        let last_of = |honours: KindSet| {
            melds.iter().filter(|meld| honours.has(meld.lowest())).nth(honours.len() - 1).filter(|meld| meld.is_call())
        };
        match pattern {
            _ if !self.liable_patterns().contains(&pattern) => None,
            LineId::Daisangen => last_of(KindSet::DRAGONS),
            LineId::Daisuushii => last_of(KindSet::WINDS),
            _ => melds.last().filter(|meld| meld.kind == MeldKind::Kong),
        }
    }

    /// Whether a liable player answers for one pattern only, and not for the whole hand.
    pub(super) fn covers_pattern_only(&self) -> bool {
        self.liability != Liability::None && self.liability_covers == LiabilityCovers::Pattern && !self.aotenjou
    }

    /// The liability of `seat` for a pattern worth `pattern` of a hand's `whole` base points.
    pub(super) fn liable_for_pattern(&self, seat: Seat, pattern: i64, whole: i64) -> Liable {
        Liable::Pattern { seat, covered: if self.covers_pattern_only() { pattern.min(whole) } else { whole } }
    }
}
