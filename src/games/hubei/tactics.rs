//! What a competent player knows: a hand has to open, and a wild can be worth more set aside than kept.

use super::HubeiOptions;
use super::score::{ClaimedWin, add_table_fan};
use super::shanten::HandDistance;
use crate::hand::Meld;
use crate::line::{Unit, total};
use crate::position::{Action, ActionType, By, Claim, Count};
use crate::ruleset::Ruleset;
use crate::ruleset::tactics::{BotView, Habits, LikelyHand, LikelyWin, Tactics};
use crate::seat::{PerSeat, Seat};
use crate::tile::Counts;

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

    /// A ready small hand that its wild keeps below the minimum sets the wild aside, for two fan and a hard hand.
    ///
    /// One with no wild keeps its waits, since any call or set-aside tile may yet lift it.
    fn prefers<'a>(&self, view: &BotView, actions: &'a [Action]) -> Option<&'a Action> {
        // A win comes first, and so does a dead tile, whose fan may be enough.
        let is_other = |action: &Action| action.tile().is_none_or(|tile| view.roles.dead.has(tile.kind()));
        let wild = actions.iter().find(|action| action.kind == ActionType::SetAside)?;
        if view.position.me().is_closed() || actions.iter().any(is_other) {
            return None;
        }
        let distance = HandDistance::new(self, &view.roles, &view.position.me().melds, &view.held);
        let self_draw = Claim { by: By::Tsumo, ..Claim::default() };
        let falls_short = distance.forms().shanten() <= 0
            && !distance.is_ready_for_pattern()
            && !ClaimedWin::new(self, view.position, &self_draw).pays_when_soft();
        falls_short.then_some(wild)
    }

    fn needs_calls(&self) -> bool {
        true
    }
}
