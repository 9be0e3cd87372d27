//! What a competent player knows: a hand has to open, and a wild can be worth more set aside than kept.

use super::HubeiOptions;
use super::score::ClaimedWin;
use super::shanten::HandDistance;
use crate::hand::Meld;
use crate::position::{Action, ActionType, By, Claim};
use crate::ruleset::Ruleset;
use crate::ruleset::tactics::{BotView, Tactics};
use crate::tile::Counts;

impl Tactics for HubeiOptions {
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
