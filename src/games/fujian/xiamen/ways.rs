//! The ways to win, what bars each, and the best of those that are open.

use super::{GoldHolder, SwimLadder, XiamenOptions, swim};
use crate::games::fujian::PLAYERS;
use crate::games::fujian::golds::ALL_GOLDS;
use crate::games::fujian::hand::ClaimedHand;
use crate::games::fujian::payment::plain_multiplier;
use crate::line::{Line, LineId, Unit};
use crate::position::Flag;
use crate::ruleset::flowers;
use crate::score::first_reason;
use crate::score::{Outcome, Reason};

/// Which tiles a way's water is counted from.
#[derive(Clone, Copy, PartialEq)]
enum Needs {
    CompleteHand,
    /// A complete hand whose pair is a gold and the winning tile.
    Swim,
    NoShape,
}

impl XiamenOptions {
    /// Each way whose circumstances are met, and the shape that it needs.
    fn ways(&self, hand: &ClaimedHand) -> [(Option<LineId>, Needs); 6] {
        let (position, drawn) = (hand.position, hand.is_self_drawn());
        let eight_flowers = self.eight_flowers && flowers::has_all_eight(position);
        [
            ((!hand.robs_gold()).then(|| hand.plain_way()), Needs::CompleteHand),
            (hand.robs_gold().then_some(LineId::RobbedGold), Needs::CompleteHand),
            ((self.opening_wins && hand.is_dealt_to_dealer()).then_some(LineId::Heavenly), Needs::CompleteHand),
            (swim::way(position.me().flags).filter(|_| drawn), Needs::Swim),
            ((drawn && hand.held.golds == ALL_GOLDS).then_some(LineId::ThreeGolds), Needs::NoShape),
            ((drawn && eight_flowers).then_some(LineId::EightFlowers), Needs::NoShape),
        ]
    }

    /// A way's line, in the opening window or after it.
    pub(super) fn multiplier(&self, way: LineId, in_window: bool) -> Line {
        let [swim, double_swim, triple_swim] = match self.swim_ladder {
            SwimLadder::ThreeSixNine => [3, 6, 9],
            SwimLadder::FourEightTwelve => [4, 8, 12],
            SwimLadder::FourEightSixteen => [4, 8, 16],
        };
        let times = match way {
            LineId::ThreeGolds if in_window => self.three_golds_opening,
            LineId::ThreeGolds | LineId::EightFlowers => 3,
            LineId::Heavenly | LineId::RobbedGold => 4,
            LineId::Swim => swim,
            LineId::DoubleSwim => double_swim,
            LineId::TripleSwim => triple_swim,
            _ => plain_multiplier(way),
        };
        Unit::Times.line(way, times)
    }

    pub(super) fn most_golds(&self, way: LineId) -> u8 {
        let (on_claimed_tile, on_self_draw) = match self.gold_holder {
            GoldHolder::Free => (3, 3),
            GoldHolder::TwoSelfDraw => (1, 3),
            GoldHolder::SelfDrawOnly => (0, 3),
            GoldHolder::TwoMustSwim => (0, 1),
            GoldHolder::MustSwim => (0, 0),
        };
        match way {
            LineId::Discard | LineId::RobbedKong => on_claimed_tile,
            LineId::SelfDraw => on_self_draw,
            _ => ALL_GOLDS,
        }
    }

    /// The first rule that keeps the hand from winning in this way.
    fn bar(&self, hand: &ClaimedHand, way: LineId) -> Option<Reason> {
        let (position, roles, golds) = (hand.position, &hand.roles, hand.held.golds);
        let discarder = hand.claim.discarder(position.seat, PLAYERS);
        let own_gold =
            swim::level(position.me().flags) > 1 || swim::just_discarded_gold(roles, position, position.seat);
        let is_raised = swim::WAYS[1..].contains(&way);
        let suits_three_golds = is_raised || matches!(way, LineId::Swim | LineId::ThreeGolds | LineId::RobbedGold);
        let bars = [
            (Reason::NoOpeningWins, way == LineId::RobbedGold && !self.opening_wins),
            (Reason::OwnGoldDiscard, discarder.is_some() && own_gold),
            (Reason::LockedRound, discarder.is_some_and(|from| self.is_locked(roles, position, from))),
            (Reason::GoldHolder, golds > self.most_golds(way)),
            (Reason::ThreeGoldsRestrict, self.three_golds_restrict && golds == ALL_GOLDS && !suits_three_golds),
            (Reason::Committed, self.gold_discard_commits && hand.has_discarded_gold() && !is_raised),
        ];
        first_reason(&bars)
    }

    /// The open way that pays most, or else the barred one that gets furthest down the list of bars.
    pub(super) fn best_way(&self, hand: &ClaimedHand) -> Outcome {
        if hand.claims_discarded_gold() {
            return Reason::UnclaimableTile.into();
        }
        let (mut best, mut best_rank) = (None, None);
        for &(way, needs) in &self.ways(hand) {
            let Some(way) = way else { continue };
            let reading = match needs {
                Needs::NoShape => None,
                _ => match self.reading_with_most_water(hand, needs == Needs::Swim) {
                    None => continue,
                    reading => reading,
                },
            };
            let multiplier = self.multiplier(way, hand.position.has(Flag::FirstTurn));
            let win = self.collect_hand(hand, self.water(hand, reading.as_ref()), multiplier);
            let bar = self.bar(hand, way);
            let rank = Some((bar.map_or(u8::MAX, |reason| reason as u8), win.points, multiplier.value));
            if rank > best_rank {
                (best, best_rank) = (Some((win, reading, bar)), rank);
            }
        }
        let Some((win, reading, bar)) = best else { return Reason::Incomplete.into() };
        hand.laid_out(win, reading.as_ref()).unless(bar)
    }
}
