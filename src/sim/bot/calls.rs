//! Whether the bot calls a tile.

use super::Bot;
use crate::position::{Action, ActionType};
use crate::ruleset::tactics::BotView;

/// A hand that gives something up by opening does so only if it keeps this share of its worth. The rest is made up by
/// ending the hand sooner.
const WORTH_OPENING: f64 = 0.85;

impl Bot<'_> {
    /// The call that brings the hand nearest, if the hand is the better for it. An open hand also takes a kong that
    /// costs it nothing.
    pub(super) fn call(&self) -> Option<&Action> {
        let BotView { ruleset, position, roles, held, .. } = &self.view;
        let (now, is_closed) = (self.distance(self.melds(), held), position.me().is_closed());
        let calls = self.actions.iter().filter(|action| action.kind.calls()).filter_map(|action| {
            let ((melds, faces), is_kong) = (self.melding(action), action.kind == ActionType::Kong);
            let after =
                if is_kong { self.distance(&melds, &faces) } else { self.distance_after_discard(&melds, &faces) };
            (after < now || (is_kong && after == now && !is_closed)).then_some((after, action, melds, faces))
        });
        let (after, call, melds, faces) = calls.min_by_key(|(after, action, ..)| {
            let wilds = action.tiles.iter().filter(|tile| roles.wild.has(tile.kind())).count();
            (*after, wilds, std::cmp::Reverse(action.kind))
        })?;
        self.judging(|judge| {
            let (staying, calling) =
                (self.hope(judge, self.melds(), held, now), self.hope(judge, &melds, &faces, after));
            let loses_little = || judge.worth(&calling) > WORTH_OPENING * judge.worth(&staying);
            let is_welcome = !is_closed || !ruleset.rewards_closed_hands() || loses_little();
            (is_welcome && (after == 0 || judge.worth(&calling) > judge.risk_ahead(&calling))).then_some(call)
        })
    }
}
