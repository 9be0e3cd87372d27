//! What a competent player knows: a hand needs a flush or all pungs, unless its flowers and honours are nearly enough.

use super::options::HongKongOptions;
use crate::games::chinese::planner::{self, Nearest, PlannedHand, Planning};
use crate::hand::Meld;
use crate::position::{By, Count, Position};
use crate::ruleset::tactics::{BotView, Habits, LikelyHand, LikelyWin, Tactics};
use crate::seat::Seat;
use crate::tile::{Counts, KindSet, Suit};

/// The fan of the pungs of these kinds.
fn honour_fan(pungs: KindSet, seat: Seat, round: Seat) -> u32 {
    (pungs & KindSet::DRAGONS).len() as u32 + u32::from(pungs.has(seat.wind())) + u32::from(pungs.has(round.wind()))
}

impl HongKongOptions {
    fn flower_total(&self, position: &Position, seat: Seat) -> u32 {
        self.flower_fan(seat, &position.players[seat]).iter().map(|(_, fan)| fan).sum()
    }
}

impl Planning for HongKongOptions {
    fn routes(&self, hand: &PlannedHand, nearest: &mut Nearest) {
        let position @ &Position { seat, round, .. } = hand.view.position;
        let pungs = (hand.melded | hand.faces.at_least(3)) - KindSet::NUMBERED;
        let flowers = if self.flowers_meet_minimum { self.flower_total(position, seat) } else { 0 };
        let beside_tiles = flowers + u32::from(hand.melds.is_empty() && self.rewards_concealed_hand());
        let held = beside_tiles + honour_fan(pungs, seat, round);
        // A hand that is one fan short can still be self-drawn, which is about as slow as needing another tile.
        let mut route = |fan: u32, shortfall: &dyn Fn() -> (u8, KindSet)| {
            if fan + 1 >= self.minimum {
                let (missing, needed) = shortfall();
                nearest.consider((missing.saturating_add((fan < self.minimum).into()), needed));
            }
        };

        route(held, &|| hand.plain);
        if held < self.minimum {
            if hand.melds.len() == hand.chow_count && hand.faces.at_least(3).is_empty() {
                route(beside_tiles + 1, &|| hand.plain);
            }
            for kind in (self.valued_pungs(position) - pungs) & hand.faces.at_least(2) {
                route(held + honour_fan(kind.into(), seat, round), &|| hand.routes.holding(kind.into(), 0));
            }
            if hand.chow_count == 0 {
                route(held + 3, &|| hand.routes.all_pungs());
            }
            for suit in Suit::NUMBERED.map(Suit::kinds) {
                if (hand.melded & KindSet::NUMBERED).within(suit) {
                    route(held + 3, &|| hand.routes.made_of(suit | Suit::Honours.kinds()));
                }
                if hand.melded.within(suit) && held + 3 < self.minimum {
                    route(beside_tiles + 7, &|| hand.routes.made_of(suit));
                }
            }
        }
    }
}

impl Tactics for HongKongOptions {
    fn habits(&self) -> Habits {
        let pace = if self.minimum > 1 { 1.0 } else { 0.65 };
        Habits {
            closed_turn: 30.0 * pace,
            open_turn: 19.0 * pace,
            per_call: 2.4,
            usual_turn: 13.0 * pace,
            breadth: 0.4,
        }
    }

    /// The fan in sight, and a flush or all pungs if those are too few.
    fn likely_win(&self, view: &BotView, hand: &LikelyHand) -> LikelyWin {
        let in_sight = self.flower_total(view.position, hand.seat)
            + honour_fan(hand.honour_pungs(), hand.seat, view.position.round);
        let fan = in_sight + u32::from(hand.by == By::Tsumo) + if in_sight < self.minimum { 3 } else { 0 };
        view.price(hand, Count { han: Some(fan.max(self.minimum)), ..Count::default() })
    }

    fn valued_pungs(&self, position: &Position) -> KindSet {
        KindSet::DRAGONS | position.seat.wind() | position.round.wind()
    }

    fn tells_flowers_apart(&self) -> bool {
        true
    }

    fn distance(&self, view: &BotView, melds: &[Meld], faces: &Counts) -> i8 {
        planner::distance(self, view, melds, faces)
    }

    fn useful(&self, view: &BotView, melds: &[Meld], faces: &Counts) -> KindSet {
        planner::useful(self, view, melds, faces)
    }
}
