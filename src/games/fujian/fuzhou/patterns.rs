//! The patterns, of which a win takes the one that is worth most.

use std::ops::RangeInclusive;

use super::{Flushes, FuzhouOptions, Scoring};
use crate::games::fujian::golds::ALL_GOLDS;
use crate::games::fujian::hand::{ClaimedHand, Grouping};
use crate::hand::lowest_faces;
use crate::line::LineId;
use crate::position::Flag;
use crate::tile::{KindSet, Suit};

/// The most that flowers, golds and kongs come to: 36 flowers in 9 sets, 3 golds and 5 concealed kongs.
pub(super) const MOST_POINTS: u32 = 67;

pub(super) struct Pattern {
    pub id: LineId,
    bonus: u8,
    /// Its worth with `scoring: multiplier`; 0 where it is not played then.
    multiplier: u8,
    /// What the flowers, golds and kongs of such a hand can come to.
    points: RangeInclusive<u32>,
    fits: fn(&FuzhouOptions, &ClaimedHand) -> bool,
}

const fn pattern(
    id: LineId,
    [bonus, multiplier]: [u8; 2],
    points: RangeInclusive<u32>,
    fits: fn(&FuzhouOptions, &ClaimedHand) -> bool,
) -> Pattern {
    Pattern { id, bonus, multiplier, points, fits }
}

/// Of two that are worth the same, the later is taken.
static PATTERNS: [Pattern; 10] = [
    pattern(LineId::OneFlower, [15, 0], 1..=1, |rules, hand| counted_flowers(rules, hand) == Some(1)),
    pattern(LineId::NoFlower, [30, 0], 0..=0, |rules, hand| counted_flowers(rules, hand) == Some(0)),
    pattern(LineId::RobbedGold, [30, 5], 1..=MOST_POINTS, |_, hand| hand.robs_gold()),
    pattern(LineId::Heavenly, [30, 5], 0..=MOST_POINTS, |_, hand| hand.is_dealt_to_dealer()),
    pattern(LineId::Earthly, [30, 5], 0..=MOST_POINTS, |_, hand| hand.is_ron() && hand.position.has(Flag::FirstTurn)),
    pattern(LineId::ThreeGolds, [40, 3], 3..=MOST_POINTS, |_, hand| !hand.is_ron() && hand.held.golds == ALL_GOLDS),
    pattern(LineId::GoldenPair, [60, 4], 2..=MOST_POINTS, |_, hand| hand.with_golden_group(2).is_some()),
    pattern(LineId::HalfFlush, [120, 0], 1..=MOST_POINTS, |_, hand| is_one_suit(hand, KindSet::NONE)),
    pattern(LineId::GoldenDragon, [120, 6], 3..=MOST_POINTS, |_, hand| hand.with_golden_group(3).is_some()),
    pattern(LineId::FullFlush, [240, 0], 0..=MOST_POINTS, |rules, hand| {
        let gold_has_a_suit = rules.flushes == Flushes::On && hand.held.golds > 0;
        is_one_suit(hand, if gold_has_a_suit { hand.roles.wild } else { KindSet::NONE })
    }),
];

/// How many flowers a hand with no kong has, with its golds where those count as flowers.
fn counted_flowers(rules: &FuzhouOptions, hand: &ClaimedHand) -> Option<usize> {
    let (player, golds) = (hand.position.me(), if rules.golds_count_as_flowers { hand.held.golds } else { 0 });
    (player.kongs() == 0).then_some(player.set_aside.len() + usize::from(golds))
}

/// Whether the melds, the concealed tiles other than golds, and the kinds `also` are all of one suit.
fn is_one_suit(hand: &ClaimedHand, also: KindSet) -> bool {
    let kinds = hand.held.naturals.kinds() | lowest_faces(&hand.position.me().melds) | also;
    Suit::NUMBERED.iter().any(|suit| kinds.within(suit.kinds()))
}

impl Pattern {
    /// The reading that shows the pattern; none for three golds, which need no shape.
    pub fn reading(&self, hand: &ClaimedHand) -> Option<Grouping> {
        match self.id {
            LineId::ThreeGolds => None,
            LineId::GoldenPair => hand.with_golden_group(2),
            LineId::GoldenDragon => hand.with_golden_group(3),
            _ => hand.first_reading(),
        }
    }
}

impl FuzhouOptions {
    /// A pattern's bonus or multiplier.
    pub(super) fn worth(&self, pattern: &Pattern) -> u8 {
        if self.scoring == Scoring::Additive { pattern.bonus } else { pattern.multiplier }
    }

    /// The least and the most that the flowers, golds and kongs of a hand with this pattern come to.
    pub(super) fn points_of(&self, pattern: &Pattern) -> (u32, u32) {
        let ignores_golds = !self.golds_count_as_flowers && matches!(pattern.id, LineId::OneFlower | LineId::NoFlower);
        (*pattern.points.start(), pattern.points.end() + if ignores_golds { ALL_GOLDS.into() } else { 0 })
    }

    /// The patterns that these rules play.
    pub(super) fn patterns(&self) -> impl Iterator<Item = &'static Pattern> {
        PATTERNS.iter().filter(|pattern| match pattern.id {
            _ if self.worth(pattern) == 0 => false,
            LineId::HalfFlush => self.flushes == Flushes::On,
            LineId::FullFlush => self.flushes != Flushes::Off,
            _ => true,
        })
    }

    /// The best pattern that fits. A robbed gold takes no other, and only three golds do without a complete hand.
    pub(super) fn best_pattern(&self, hand: &ClaimedHand) -> Option<&'static Pattern> {
        let is_open = |id| match hand.robs_gold() {
            true => id == LineId::RobbedGold && hand.is_complete,
            false => id == LineId::ThreeGolds || hand.is_complete,
        };
        let fitting = self.patterns().filter(|pattern| is_open(pattern.id) && (pattern.fits)(self, hand));
        fitting.max_by_key(|pattern| self.worth(pattern))
    }
}
