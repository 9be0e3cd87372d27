//! What a competent player knows: eight points take a plan, most often of three chows, and small fan make up the rest.

use super::options::McrOptions;
use super::shapes;
use crate::games::chinese::planner::{self, Nearest, PlannedHand, Planning};
use crate::hand::Meld;
use crate::position::{By, Count, Position};
use crate::ruleset::routes::Routes;
use crate::ruleset::tactics::{BotView, Habits, LikelyHand, LikelyWin, Tactics};
use crate::shape::seven_pairs;
use crate::tile::{Counts, KindSet, Suit};

/// Any complete hand is likely to reach a minimum of this much.
const COMES_BY_ITSELF: u32 = 3;
/// What a winning hand usually has beyond the minimum.
const USUAL_SURPLUS: u32 = 4;

const MIXED: [[usize; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
const PURE: [[usize; 3]; 3] = [[0, 0, 0], [1, 1, 1], [2, 2, 2]];

/// The fan of three chows that are worth heading for: the suits that they can have, how far they rise, and whether
/// they need all chows to reach eight points.
const THREE_CHOWS: [(&[[usize; 3]], u8, bool); 6] = [
    (&MIXED, 1, true),
    (&MIXED, 3, false),
    (&[[0, 1, 2]], 0, false),
    (&PURE, 1, false),
    (&PURE, 2, false),
    (&PURE, 3, false),
];

fn three_chow_routes(hand: &PlannedHand, has_valued_pung: bool, nearest: &mut Nearest) {
    let (held, suited) = (hand.faces.kinds(), Routes { tiles: KindSet::NUMBERED, ..hand.routes });
    for (arrangements, step, needs_all_chows) in THREE_CHOWS {
        let needs_all_chows = needs_all_chows && !has_valued_pung;
        if needs_all_chows && hand.chow_count < hand.melds.len() {
            continue;
        }
        for (suits, rank) in arrangements.iter().flat_map(|suits| (1..=7 - 2 * step).map(move |rank| (suits, rank))) {
            let lows =
                KindSet::of(&[0, 1, 2].map(|place| Suit::NUMBERED[suits[place]].kind(rank + place as u8 * step)))
                    - hand.chows;
            let middles = lows.higher();
            if ((lows | middles | middles.higher()) - held).len() <= nearest.0.0.into() {
                nearest.consider(if needs_all_chows { &suited } else { &hand.routes }.holding(lows, 1));
            }
        }
    }
}

impl Planning for McrOptions {
    fn routes(&self, hand: &PlannedHand, nearest: &mut Nearest) {
        let PlannedHand { faces, melded, routes, .. } = hand;
        let valued = (*melded | faces.at_least(3)) & self.valued_pungs(hand.view.position);
        if self.minimum <= COMES_BY_ITSELF + 2 * valued.len() as u32 || (valued & KindSet::DRAGONS).len() > 1 {
            return nearest.consider(hand.plain);
        }
        let flushes = Suit::NUMBERED.map(|suit| suit.kinds() | Suit::Honours.kinds());
        for kinds in flushes.into_iter().chain([KindSet::ranks(&[1, 2, 3, 4]), KindSet::ranks(&[6, 7, 8, 9])]) {
            if melded.within(kinds) && faces.total() - faces.among(kinds) < nearest.0.0.into() {
                nearest.consider(routes.made_of(kinds));
            }
        }
        if hand.chow_count == 0 {
            nearest.consider(routes.all_pungs());
        }
        if hand.melds.is_empty() {
            // Pairs and knitted tiles cannot be called, so they come more slowly than their count says.
            let (missing, needed) = seven_pairs::missing_with_repeats(faces);
            let (missing, needed) =
                shapes::knitted_or((missing, needed), faces, |rest, sets| routes.measure(rest, sets));
            nearest.consider((missing + u8::from(missing > 1), needed));
        }
        three_chow_routes(hand, !valued.is_empty(), nearest);
    }
}

impl Tactics for McrOptions {
    fn habits(&self) -> Habits {
        let pace = if self.minimum > COMES_BY_ITSELF { 1.0 } else { 0.7 };
        Habits {
            closed_turn: 20.0 * pace,
            open_turn: 14.0 * pace,
            per_call: 2.2,
            usual_turn: 11.0 * pace,
            breadth: 0.7,
        }
    }

    fn likely_win(&self, view: &BotView, hand: &LikelyHand) -> LikelyWin {
        let extras = view.position.players[hand.seat].set_aside.len() as u32 + u32::from(hand.by == By::Tsumo);
        view.price(hand, Count { points: Some(self.minimum + USUAL_SURPLUS + extras), ..Count::default() })
    }

    fn valued_pungs(&self, position: &Position) -> KindSet {
        KindSet::DRAGONS | position.seat.wind() | position.round.wind()
    }

    fn distance(&self, view: &BotView, melds: &[Meld], faces: &Counts) -> i8 {
        planner::distance(self, view, melds, faces)
    }

    fn useful(&self, view: &BotView, melds: &[Meld], faces: &Counts) -> KindSet {
        planner::useful(self, view, melds, faces)
    }
}
