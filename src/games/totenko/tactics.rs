//! What a competent player knows. In Totenko an open hand has to head for a yaku. In Tsukasadori any open hand has one,
//! but three of a dragon are worth more than the rest of the hand, and a fever more than any one win.

use super::options::TotenkoOptions;
use super::shanten;
use super::wilds::{BAMBOO, CIRCLES, HONOURS};
use crate::games::japanese::routes::{NO_YAKU, Shortfall, YakuRoutes};
use crate::games::japanese::tactics;
use crate::hand::{Meld, lowest_faces};
use crate::position::{Action, ActionType};
use crate::ruleset::tactics::{BotView, Tactics};
use crate::shape::distance;
use crate::tile::{Counts, KindSet};

/// Further than any hand that can win.
const SPOILT: i8 = 14;

impl Tactics for TotenkoOptions {
    fn distance(&self, view: &BotView, melds: &[Meld], faces: &Counts) -> i8 {
        match (self.without_prizes(view, faces), self.route(view, melds, faces, false)) {
            (None, _) => SPOILT,
            (_, Some((missing, _))) => missing as i8 - 1,
            (Some(rest), None) => shanten::forms(self, melds, &rest).shanten(),
        }
    }

    fn declarations(&self) -> &'static [ActionType] {
        tactics::DECLARATIONS
    }

    fn safe_kinds(&self, view: &BotView) -> Option<KindSet> {
        tactics::safe_against_riichi(view)
    }

    fn useful(&self, view: &BotView, melds: &[Meld], faces: &Counts) -> KindSet {
        match self.route(view, melds, faces, true) {
            Some((_, needed)) => needed,
            None => shanten::improving(self, melds, &self.without_prizes(view, faces).unwrap_or(*faces)).1,
        }
    }

    fn prefers<'a>(&self, view: &BotView, actions: &'a [Action]) -> Option<&'a Action> {
        let BotView { position, held, .. } = view;
        if actions.iter().any(|action| action.kind == ActionType::Win) {
            return None;
        }

        // In riichi the drawn tile has to go anyway, even a wild.
        if position.me().flags.in_riichi() {
            return actions.iter().find(|action| action.kind.kongs());
        }
        actions.iter().filter(|action| action.kind == ActionType::FeverRiichi).max_by_key(|fever| {
            let rest = held.without(fever.tile().unwrap_or_default().kind());
            shanten::waits(self, &position.me().melds, &rest).len()
        })
    }
}

impl TotenkoOptions {
    /// `faces` without the dragon triplets that the player holds; nothing if one of those has been broken up.
    fn without_prizes(&self, view: &BotView, faces: &Counts) -> Option<Counts> {
        let mut rest = *faces;
        for dragon in self.wild().iter().filter(|dragon| view.held[*dragon] >= 3) {
            rest[dragon] = rest[dragon].checked_sub(3)?;
        }
        Some(rest)
    }

    /// What an open Totenko hand lacks for its nearest yaku; nothing if it needs none, or can only be a yakuman.
    fn route(&self, view: &BotView, melds: &[Meld], faces: &Counts, finds_kinds: bool) -> Option<Shortfall> {
        if self.tsukasadori || !melds.iter().any(Meld::is_call) {
            return None;
        }
        let (melded, valued) = (lowest_faces(melds), self.valued(view.position.seat));
        if (melded | faces.at_least(3)).meets(valued) || melded.meets(self.restricted()) {
            return None;
        }
        let tiles = self.kinds() - self.restricted();
        let routes = YakuRoutes { tiles, faces, finds_kinds };
        let (missing, needed) = routes.made_of(tiles);
        let mut best = distance::nearer((missing + NO_YAKU, needed), routes.all_pungs());
        for kinds in [CIRCLES | HONOURS, BAMBOO | HONOURS, tiles - KindSet::OUTSIDE] {
            if melded.within(kinds) {
                best = distance::nearer(best, routes.made_of(kinds));
            }
        }
        for kind in valued & faces.kinds() {
            best = distance::nearer(best, routes.holding(kind.into(), 0));
        }
        Some(best)
    }
}
