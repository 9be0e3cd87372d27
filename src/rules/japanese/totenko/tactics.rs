//! What a competent player knows. In Totenko an open hand has to head for a yaku. In Tsukasadori any open hand has one,
//! but three of a dragon are worth more than the rest of the hand, and a fever more than any one win.

use super::options::TotenkoOptions;
use super::shanten;
use super::wilds::{BAMBOO, CIRCLES, HONOURS};
use crate::hand::{Meld, lowest_faces};
use crate::position::{Action, ActionType};
use crate::rules::japanese::routes::{Lack, NO_YAKU, Routes};
use crate::rules::tactics::{Sight, Tactics};
use crate::shape::distance;
use crate::tile::{Counts, KindSet};

/// Further than any hand that can win.
const SPOILT: i8 = 14;

impl Tactics for TotenkoOptions {
    fn distance(&self, sight: &Sight, melds: &[Meld], faces: &Counts) -> i8 {
        match (self.without_prizes(sight, faces), self.route(sight, melds, faces, false)) {
            (None, _) => SPOILT,
            (_, Some((missing, _))) => missing as i8 - 1,
            (Some(rest), None) => shanten::forms(self, melds, &rest).shanten(),
        }
    }

    fn useful(&self, sight: &Sight, melds: &[Meld], faces: &Counts) -> KindSet {
        match self.route(sight, melds, faces, true) {
            Some((_, needed)) => needed,
            None => shanten::improving(self, melds, &self.without_prizes(sight, faces).unwrap_or(*faces)).1,
        }
    }

    fn prefers<'a>(&self, sight: &Sight, actions: &'a [Action]) -> Option<&'a Action> {
        let Sight { position, held, .. } = sight;
        if actions.iter().any(|action| action.kind == ActionType::Win) {
            return None;
        }

        // In riichi the drawn tile has to go anyway, even a wild.
        if position.me().flags.in_riichi() {
            return actions.iter().find(|action| action.kind.kongs());
        }
        let (mut widest, mut most) = (None, 0);
        for fever in actions.iter().filter(|action| action.kind == ActionType::FeverRiichi) {
            let rest = held.without(fever.tile().unwrap_or_default().kind());
            let waits = shanten::waits(self, &position.me().melds, &rest).len();
            if waits >= most {
                (widest, most) = (Some(fever), waits);
            }
        }
        widest
    }
}

impl TotenkoOptions {
    /// `faces` without the dragon triplets that the player holds; nothing if one of those has been broken up.
    fn without_prizes(&self, sight: &Sight, faces: &Counts) -> Option<Counts> {
        let mut rest = *faces;
        for dragon in self.wild().iter().filter(|dragon| sight.held[*dragon] >= 3) {
            rest[dragon] = rest[dragon].checked_sub(3)?;
        }
        Some(rest)
    }

    /// What an open Totenko hand lacks for its nearest yaku; nothing if it needs none, or can only be a yakuman.
    fn route(&self, sight: &Sight, melds: &[Meld], faces: &Counts, finds_kinds: bool) -> Option<Lack> {
        if self.tsukasadori || !melds.iter().any(Meld::is_call) {
            return None;
        }
        let (melded, valued) = (lowest_faces(melds), self.valued(sight.position.seat));
        if (melded | faces.at_least(3)).meets(valued) || melded.meets(self.restricted()) {
            return None;
        }
        let tiles = self.kinds() - self.restricted();
        let routes = Routes { tiles, faces, finds_kinds };
        let (missing, needed) = routes.made_of(tiles);
        let mut best = distance::nearer((missing + NO_YAKU, needed), routes.all_pungs());
        for &kinds in &[CIRCLES | HONOURS, BAMBOO | HONOURS, tiles - KindSet::OUTSIDE] {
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
