//! What a competent player knows: a hand has to open, and a wild can be worth more set aside than kept.

use super::HubeiOptions;
use super::score::{ClaimedWin, add_table_fan};
use super::shanten::HandDistance;
use crate::hand::Meld;
use crate::line::{Unit, total};
use crate::position::{Action, ActionType, By, Claim, Count};
use crate::ruleset::Ruleset;
use crate::ruleset::play::moves;
use crate::ruleset::tactics::{BotView, Habits, LikelyHand, LikelyWin, Tactics};
use crate::seat::{PerSeat, Seat};
use crate::tile::{Counts, Kind, KindSet};

/// An open hand sets a wild aside if that leaves it ready, while the wall has this many tiles.
const TILES_TO_RECOVER: u32 = 16;
/// A win is let go for that only if it pays less than this share of the cap.
const SMALL_WIN: f64 = 0.1;

impl HubeiOptions {
    /// Whether a hand does better without a wild, which is worth two fan set aside and may leave it hard.
    fn spares_wild(&self, view: &BotView, wild: Kind) -> bool {
        let (BotView { position, context, roles, held, .. }, melds) = (view, &view.position.me().melds);
        let without = HandDistance::new(self, roles, melds, &held.without(wild)).forms().shanten();
        let small_win = SMALL_WIN * f64::from(self.cap) * f64::from(self.players() - 1);
        let gives_up_little = || match context.drawn.and_then(|_| view.ruleset.points(position, &moves::claim(context)))
        {
            Some(points) => (points as f64) < small_win,
            None => true,
        };
        without <= 0 && context.wall_left >= TILES_TO_RECOVER && gives_up_little()
    }

    /// Whether a wild keeps a ready small hand below the minimum.
    ///
    /// A hand with no wild keeps its waits, since any call or set-aside tile may yet lift it.
    fn falls_short(&self, view: &BotView) -> bool {
        let distance = HandDistance::new(self, &view.roles, &view.position.me().melds, &view.held);
        let self_draw = Claim { by: By::Tsumo, ..Claim::default() };
        distance.forms().shanten() <= 0
            && !distance.is_ready_for_pattern()
            && !ClaimedWin::new(self, view.position, &self_draw).pays_when_soft()
    }
}

impl Tactics for HubeiOptions {
    fn habits(&self) -> Habits {
        // A closed hand cannot win, so it is never a threat.
        let pace = if self.is_wuhan() { 1.0 } else { 0.62 };
        Habits {
            closed_turn: 100.0,
            open_turn: 11.0 * pace,
            per_call: 1.9,
            usual_turn: 10.3 * pace,
            breadth: 1.1 / pace.sqrt(),
        }
    }

    /// A small hand with one more fan than is on the table, and never less than the minimum.
    fn likely_win(&self, view: &BotView, hand: &LikelyHand) -> LikelyWin {
        let BotView { position, roles, .. } = view;
        let mut fan = PerSeat::default();
        for seat in Seat::all(self.players()) {
            let mut lines = Vec::new();
            add_table_fan(self, roles, &position.players[seat], &mut lines);
            fan[seat] = Some(total(&lines, Unit::Fan) as u32 + u32::from(seat == hand.seat));
        }
        let hard = hand.faces.is_none_or(|faces| faces.among(roles.wild) == 0);
        let win = view.price(hand, Count { fan, hard: Some(hard), ..Count::default() });
        let least = f64::from(self.minimum);
        LikelyWin { points: win.points.max(least * f64::from(self.players())), loss: win.loss.max(2.0 * least) }
    }

    /// The call that a closed hand still needs is one more step.
    fn distance(&self, view: &BotView, melds: &[Meld], faces: &Counts) -> i8 {
        self.forms(&view.roles, melds, faces).shanten() + i8::from(!melds.iter().any(Meld::is_call))
    }

    /// A fan doubles what a loser pays too, and a ready hand's replacement may be a kong flower. So fan wait until then.
    fn held_back(&self, view: &BotView, distance: i8) -> KindSet {
        if distance > 0 { view.roles.dead | view.roles.wild | view.held.at_least(4) } else { KindSet::NONE }
    }

    fn prefers<'a>(&self, view: &BotView, actions: &'a [Action]) -> Option<&'a Action> {
        // A dead tile goes first, since its fan may be enough.
        let wild = actions.iter().find(|action| action.kind == ActionType::SetAside)?;
        if view.position.me().is_closed() || view.held.kinds().meets(view.roles.dead) {
            return None;
        }
        let can_win = actions.iter().any(|action| action.kind == ActionType::Win);
        (self.spares_wild(view, wild.tile()?.kind()) || (!can_win && self.falls_short(view))).then_some(wild)
    }

    fn needs_calls(&self) -> bool {
        true
    }
}
