//! What a competent player knows: a hand has to open, and a wild can be worth more set aside than kept.

use super::HubeiOptions;
use super::score::Showdown;
use super::shanten::Approach;
use crate::hand::Meld;
use crate::position::{Action, ActionType, By, Claim};
use crate::rules::ruleset::Ruleset;
use crate::rules::tactics::{Sight, Tactics};
use crate::tile::Counts;

impl Tactics for HubeiOptions {
    /// The call that a closed hand still needs is one more step.
    fn distance(&self, sight: &Sight, melds: &[Meld], faces: &Counts) -> i8 {
        self.forms(&sight.marks, melds, faces).shanten() + i8::from(!melds.iter().any(Meld::is_call))
    }

    /// A ready small hand that its wild keeps below the minimum sets the wild aside, for two fan and a hard hand.
    ///
    /// One with no wild keeps its waits, since any call or set-aside tile may yet lift it.
    fn prefers<'a>(&self, sight: &Sight, actions: &'a [Action]) -> Option<&'a Action> {
        // A win comes first, and so does a dead tile, whose fan may be enough.
        let is_other = |action: &Action| action.tile().is_none_or(|tile| sight.marks.dead.has(tile.kind()));
        let wild = actions.iter().find(|action| action.kind == ActionType::SetAside)?;
        if sight.position.me().is_closed() || actions.iter().any(is_other) {
            return None;
        }
        let approach = Approach::new(self, &sight.marks, &sight.position.me().melds, &sight.held);
        let self_draw = Claim { by: By::Tsumo, ..Claim::default() };
        let falls_short = approach.forms().shanten() <= 0
            && !approach.is_ready_for_pattern()
            && !Showdown::new(self, sight.position, &self_draw).pays_when_soft();
        falls_short.then_some(wild)
    }

    fn needs_calls(&self) -> bool {
        true
    }
}
