//! The first step of the search: which wilds make dragon groups, and whether the winning tile is among them.

use tinyvec::ArrayVec;

use super::super::dragons;
use super::super::sheet::Worth;
use super::super::wilds::ROLES;
use super::ceiling::PatternCeiling;
use super::gains::TileBonuses;
use super::{Bound, Dragons, PartialReading, Search, take_best};
use crate::shape::readings::{Part, Shape};
use crate::tile::{Kind, KindSet};

const fn group(shape: Shape, low: Kind, whites: u8) -> Part {
    Part { shape, low, wilds: (1 << whites) - 1 }
}

/// Every dragon group, with the Whites that play Green or Red in it. White's own two come first.
const GROUPS: [Part; 16] = {
    let mut groups = [group(Shape::Triplet, Kind::WHITE, 0); 16];
    groups[1] = group(Shape::Pair, Kind::WHITE, 0);
    let mut index = 0;
    while index < 14 {
        let (shape, whites) = if index < 8 { (Shape::Triplet, index / 2) } else { (Shape::Pair, index / 2 - 4) };
        groups[2 + index as usize] = group(shape, Kind::GREEN.plus(index % 2), whites);
        index += 1;
    }
    groups
};

/// One choice of dragon groups, as what it adds to the draft that it starts from.
struct DragonPlan {
    parts: ArrayVec<[Part; 7]>,
    winning: Option<u8>,
    dragons: Dragons,
}

impl Search<'_> {
    /// The great prizes need a White group, so those plans go first, and the rest can often be dropped together.
    pub(super) fn try_plans(&mut self) {
        let (winner, root) = (self.winner, self.root);
        let patterns = PatternCeiling::new(winner, &mut self.sheet);
        // Wilds that play gari to no purpose would only make a reading illegal.
        let idle_gari = if root.may_use_gari() { KindSet::NONE } else { winner.rules.gari() - root.kinds };
        let gains = TileBonuses::new(winner, &root, ROLES[0].1 - idle_gari, &mut self.sheet);
        let utmost = |draft: &PartialReading, dragons| {
            Bound { winner, patterns: &patterns, stage: &gains.utmost, dragons }.of(draft)
        };

        for number in 0..4 {
            let (start, first) = match number {
                0 => (root.with(GROUPS[0]), 2),
                1 => (root.with(GROUPS[1]), 2),
                2 => (Some(root), 2),
                _ => (self.pairs_root(), 0),
            };
            let Some(mut start) = start.filter(PartialReading::has_room) else { continue };
            idle_gari.iter().for_each(|gari| start.forbid(gari));
            self.sheet.clear();
            let white = [Shape::Triplet, Shape::Pair]
                .iter()
                .copied()
                .find(|shape| start.groups[*shape as usize].has(Kind::WHITE));
            dragons::add_utmost(white, &mut self.sheet);
            let stand_ins = gains.utmost.of_stand_in() * Worth::from(start.wilds(Kind::WHITE));
            if utmost(&start.loosened(), (self.sheet.sum + stand_ins, true)) <= self.worth {
                continue;
            }
            let (mut ceilings, mut plans) = (Vec::new(), Vec::new());
            self.list_plans(&mut { start }, first, &mut |draft, dragons| {
                ceilings.push(utmost(draft, dragons));
                plans.push(DragonPlan { parts: draft.parts, winning: draft.winning, dragons });
            });
            while let Some(plan) = take_best(&mut ceilings, self.worth).map(|(best, _)| &plans[best]) {
                let mut draft = start;
                if plan.parts[start.parts.len()..].iter().all(|part| draft.add(*part)) {
                    draft.winning = plan.winning;
                    self.try_stages(draft, &gains.stages, &patterns, plan.dragons);
                }
            }
        }
    }

    /// Gives `each` every choice of [`GROUPS`] from number `first` on, with every place for a winning dragon.
    pub(super) fn list_plans(
        &mut self,
        draft: &mut PartialReading,
        first: usize,
        each: &mut dyn FnMut(&PartialReading, Dragons),
    ) {
        let (winner, win, parts) = (self.winner, self.winner.win, draft.parts);
        let is_free_wild = win.is_dragon() && winner.claim.win_as.is_none();
        let face = |(role, by_white)| if by_white { Kind::WHITE } else { role };
        let holds_win = |index: &usize| is_free_wild && parts[*index].places().any(|place| face(place) == win);
        let elsewhere = !is_free_wild || draft.wilds(win) > 0;
        let places = (0..parts.len() + 1).map(|place| place.checked_sub(1));
        for winning in places.filter(|winning| winning.as_ref().map_or(elsewhere, holds_win)) {
            self.sheet.clear();
            dragons::add(&parts, winning, winner, &mut self.sheet);
            draft.winning = winning.map(|index| index as u8);
            each(draft, (self.sheet.sum, self.has_yaku || self.sheet.has_yaku));
        }
        for (number, part) in GROUPS.iter().enumerate().skip(first) {
            let whites = part.wilds.count_ones() as u8;
            let has_faces = draft.wilds(Kind::WHITE) >= whites && draft.wilds(part.low) + whites >= part.size();
            if let Some(mut next) = has_faces.then(|| draft.with(*part)).flatten() {
                self.list_plans(&mut next, number, each);
            }
        }
    }
}
