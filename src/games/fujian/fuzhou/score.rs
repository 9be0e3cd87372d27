//! Fuzhou's points, and the payments for a scored hand or a counted one.

use super::patterns::{MOST_POINTS, Pattern};
use super::{FuzhouOptions, Scoring};
use crate::error::{Result, ensure, fault};
use crate::games::fujian::hand::{ClaimedHand, meld_line};
use crate::games::fujian::payment::{self, add_to_line, plain_multiplier};
use crate::hand::MeldKind;
use crate::line::{Line, LineId, Unit};
use crate::position::{Claim, Count};
use crate::ruleset::check::{MAX_COUNTER, in_range};
use crate::ruleset::flowers;
use crate::ruleset::game::{PriceFieldId, PriceFields};
use crate::score::{Outcome, Reason, Win};
use crate::seat::Seat;

/// What a flower set scores on top of its flowers. The reserve grows by as many tiles.
pub(super) const FLOWER_SET: u32 = 2;

/// What a meld of this kind scores. The reserve grows by as many tiles.
pub(super) fn kong_points(kind: MeldKind) -> u32 {
    match kind {
        MeldKind::Chow | MeldKind::Pung => 0,
        MeldKind::Kong | MeldKind::AddedKong => 1,
        MeldKind::ConcealedKong => 2,
    }
}

impl FuzhouOptions {
    /// The lines that every win begins with.
    fn stake(&self, repeats: u32) -> Vec<Line> {
        let mut lines = Vec::with_capacity(8);
        lines.push(Unit::Points.line(LineId::Base, self.base));
        add_to_line(&mut lines, Unit::Points, LineId::Repeats, repeats);
        lines
    }

    fn collect(
        &self,
        winner: Seat,
        claim: &Claim,
        mut lines: Vec<Line>,
        way: LineId,
        pattern: Option<&Pattern>,
    ) -> Win {
        let plain = Unit::Times.line(way, plain_multiplier(way));
        match pattern.map(|pattern| (pattern.id, self.worth(pattern))) {
            None => lines.push(plain),
            Some((id, bonus)) if self.scoring == Scoring::Additive => {
                lines.extend([plain, Unit::Points.line(id, bonus)])
            }
            Some((id, times)) => lines.push(Unit::Times.line(id, times)),
        }
        payment::collect(winner, self.discard_payer.alone(winner, claim, way), lines, &|_| None)
    }

    pub(super) fn collect_hand(&self, hand: &ClaimedHand, pattern: Option<&Pattern>) -> Win {
        let (position, player) = (hand.position, hand.position.me());
        let mut lines = self.stake(position.repeats);
        let mut add = |id, points| add_to_line(&mut lines, Unit::Points, id, points);
        add(LineId::Flower, player.set_aside.len() as u32);
        add(LineId::Gold, hand.held.golds.into());
        for meld in &player.melds {
            if let Some(id) = meld_line(meld) {
                add(id, kong_points(meld.kind));
            }
        }
        add(LineId::FlowerSet, FLOWER_SET * flowers::full_sets(&player.set_aside) as u32);
        self.collect(position.seat, hand.claim, lines, hand.plain_way(), pattern)
    }

    pub(super) fn outcome(&self, hand: &ClaimedHand) -> Outcome {
        if hand.claims_discarded_gold() {
            return Reason::UnclaimableTile.into();
        }
        let pattern = self.best_pattern(hand);
        if !hand.is_complete && pattern.is_none() {
            return Reason::Incomplete.into();
        }
        let reading = pattern.map_or_else(|| hand.first_reading(), |pattern| pattern.reading(hand));
        let win = hand.laid_out(self.collect_hand(hand, pattern), reading.as_ref());
        win.unless((hand.is_ron() && hand.has_discarded_gold()).then_some(Reason::OwnGoldDiscard))
    }

    pub(super) fn counted_fields(&self, fields: &mut PriceFields) {
        fields.number(PriceFieldId::Points, 0, MOST_POINTS).initial = 3;
        fields.choice(PriceFieldId::Way, &[LineId::Discard, LineId::SelfDraw, LineId::RobbedKong]);
        fields.choice(PriceFieldId::Pattern, &self.patterns().map(|pattern| pattern.id).collect::<Vec<_>>());
        fields.number(PriceFieldId::Repeats, 0, MAX_COUNTER);
    }

    pub(super) fn price_count(&self, count: &Count) -> Result<Win> {
        let points = count.points.ok_or_else(|| fault!(MissingField, "points"))?;
        let way = payment::counted_way(count)?;
        // A hand with no points at all is a pattern whether or not the players name it.
        let named = count.pattern.or((points == 0).then_some(LineId::NoFlower));
        let pattern = self.patterns().find(|pattern| Some(pattern.id) == named);
        if let Some(pattern) = pattern {
            payment::fits_count(count, pattern.id, "pattern")?;
            let robs_first_discard = pattern.id == LineId::Earthly && way == LineId::RobbedKong;
            ensure!(!robs_first_discard, FlagConflict, "pattern", flag = pattern.id, other = way);
            let (least, most) = self.points_of(pattern);
            in_range(points, least, most, "points")?;
        }
        let mut lines = self.stake(count.repeats);
        add_to_line(&mut lines, Unit::Points, LineId::Points, points);
        Ok(self.collect(count.seat, &count.claim, lines, way, pattern))
    }
}
