//! Finds the best reading, exactly, without listing the millions that twelve wilds allow.
//!
//! It is a branch and bound. The dragon groups are chosen first, since their prizes dwarf the rest; then how far Alice
//! runs; then the other groups. At each step the choice with the highest ceiling goes first, and a choice whose ceiling
//! is no better than the best reading so far is dropped. Only complete readings are priced, by the ordinary lines.

mod ceiling;
mod draft;
mod gains;
mod groups;
#[cfg(test)]
mod tests;

use tinyvec::ArrayVec;

use self::ceiling::Ceiling;
pub(super) use self::draft::Draft;
use self::gains::{Gains, Stage};
use super::sheet::{HAS_YAKU, LEGAL, Sheet, Worth};
use super::wilds::{ROLES, place_of};
use super::winner::Winner;
use super::{alice, dragons, patterns};
use crate::line::LineId;
use crate::position::Wait;
use crate::rules::japanese::reading::{Form, Reading, wait};
use crate::shape::readings::{Part, Shape};
use crate::tile::{Counts, Kind, KindSet};

/// A complete reading.
pub(super) struct Found {
    reading: Reading,
    /// How many tiles of the hand are each kind, by role or by face.
    tally: Counts,
    pub is_legal: bool,
}

impl Found {
    /// Adds the lines that differ from reading to reading.
    pub fn add_lines(&self, winner: &Winner, sheet: &mut Sheet) {
        patterns::add(&self.reading, winner, sheet);
        dragons::add(&self.reading.parts, Some(self.reading.winning), winner, sheet);
        winner.counted_tiles(&self.tally, sheet);
        sheet.chips(LineId::Alice, alice::chips(winner, &self.tally));
    }
}

/// The best reading of a hand that has a shape. It breaks the gari rule, or lacks a yaku, only if every reading does.
pub(super) fn best(winner: &Winner, has_yaku: bool) -> Option<Found> {
    let mut search = Search::new(winner, has_yaku);
    search.run();
    search.best
}

struct Search<'a> {
    winner: &'a Winner<'a>,
    /// Whether the hand has a yaku that needs no reading.
    has_yaku: bool,
    /// The hand with no group chosen.
    root: Draft,
    /// For working.
    sheet: Sheet,
    best: Option<Found>,
    worth: Worth,
}

/// One choice of dragon groups.
#[derive(Clone, Copy)]
struct Plan {
    form: Form,
    parts: ArrayVec<[Part; 7]>,
    winning: Option<u8>,
    dragons: Dragons,
}

/// What a plan's dragons are worth, and whether they or the circumstances make a yaku.
type Dragons = (Worth, bool);

/// Bounds the completions of a draft within one plan and one stage.
struct Bound<'a> {
    winner: &'a Winner<'a>,
    patterns: &'a Ceiling<'a>,
    stage: &'a Stage,
    dragons: Dragons,
}

impl Bound<'_> {
    fn of(&self, draft: &Draft) -> Worth {
        let patterns = self.patterns.of(draft);
        let marks = marks(draft.may_be_legal(), self.dragons.1 || patterns > 0);
        marks + self.dragons.0 + patterns + self.stage.ceiling(self.winner, draft)
    }
}

fn marks(is_legal: bool, has_yaku: bool) -> Worth {
    Worth::from(is_legal) * LEGAL + Worth::from(has_yaku) * HAS_YAKU
}

/// Takes out the choice with the highest ceiling, if that is above `floor`.
fn take_best<T>(choices: &mut Vec<(Worth, T)>, floor: Worth) -> Option<T> {
    choices.retain(|(ceiling, _)| *ceiling > floor);
    let best = (0..choices.len()).rev().max_by_key(|index| choices[*index].0)?;
    Some(choices.remove(best).1)
}

impl<'a> Search<'a> {
    fn new(winner: &'a Winner, has_yaku: bool) -> Search<'a> {
        let mut root = Draft::new(winner.rules, winner.melds, &winner.concealed);
        if winner.claim.win_as.is_some() {
            root.tally[winner.win] += 1;
        }
        Search {
            winner,
            has_yaku,
            root,
            sheet: Sheet::new(winner.rules, winner.position),
            best: None,
            worth: Worth::MIN,
        }
    }

    /// The hand with no group chosen: as sets and a pair, and as seven pairs if it could be that.
    fn roots(&self) -> [Option<Draft>; 2] {
        let may_be_pairs = self.winner.melds.is_empty() && self.root.may_pair_up();
        [Some(self.root), may_be_pairs.then(|| self.root.in_form(Form::SevenPairs))]
    }

    fn run(&mut self) {
        if self.root.all_wilds() == 0 {
            self.roots().into_iter().flatten().for_each(|root| self.try_all(root));
        } else {
            self.try_promising();
        }
        self.try_orphans();
    }

    /// A hand with no wild has few readings.
    fn try_all(&mut self, mut draft: Draft) {
        if draft.is_complete() {
            return self.consider(&draft);
        }
        for part in draft.choices() {
            if let Some(next) = draft.with(part) {
                self.try_all(next);
            }
            draft.ban(part);
        }
    }

    fn try_promising(&mut self) {
        let (winner, standard) = (self.winner, &{ self.root });
        let patterns = Ceiling::new(winner, &mut self.sheet);
        // Wilds that play gari to no purpose would only make a reading illegal.
        let idle_gari = if standard.may_use_gari() { KindSet::NONE } else { winner.rules.gari() - standard.kinds };
        let gains = Gains::new(winner, standard, ROLES[0].1 - idle_gari, &mut self.sheet);
        let mut plans = Vec::new();
        for mut root in self.roots().into_iter().flatten() {
            self.list_plans(&mut root, 0, &mut |draft, dragons| {
                let ceiling = Bound { winner, patterns: &patterns, stage: &gains.utmost, dragons }.of(draft);
                plans.push((ceiling, Plan { form: draft.form, parts: draft.parts, winning: draft.winning, dragons }));
            });
        }
        while let Some(plan) = take_best(&mut plans, self.worth) {
            let Some(mut draft) =
                plan.parts.iter().try_fold(standard.in_form(plan.form), |draft, part| draft.with(*part))
            else {
                continue;
            };
            draft.winning = plan.winning;
            idle_gari.iter().for_each(|gari| draft.forbid(gari));
            self.try_stages(draft, &gains.stages, &patterns, plan.dragons);
        }
    }

    /// Gives `each` every choice of dragon groups from number `first` on, with every place for a winning dragon.
    fn list_plans(&mut self, draft: &mut Draft, first: u8, each: &mut dyn FnMut(&Draft, Dragons)) {
        let (winner, win) = (self.winner, self.winner.win);
        let is_free_wild = win.is_dragon() && winner.claim.win_as.is_none();
        let holds_win =
            |part: &Part| part.places().any(|(role, by_white)| if by_white { Kind::WHITE } else { role } == win);
        let parts = draft.parts;
        let in_parts = (0..parts.len()).filter(|index| is_free_wild && holds_win(&parts[*index])).map(Some);
        for winning in (!is_free_wild || draft.wilds(win) > 0).then_some(None).into_iter().chain(in_parts) {
            self.sheet.clear();
            dragons::add(&draft.parts, winning, winner, &mut self.sheet);
            let dragons = (self.sheet.sum, self.has_yaku || self.sheet.has_yaku);
            draft.winning = winning.map(|index| index as u8);
            each(draft, dragons);
        }
        for (number, part) in (0..).zip(DRAGON_GROUPS).skip(first.into()) {
            let whites = part.wilds.count_ones() as u8;
            if draft.wilds(Kind::WHITE) >= whites
                && draft.wilds(part.low) + whites >= part.size()
                && let Some(mut next) = draft.with(part)
            {
                self.list_plans(&mut next, number, each);
            }
        }
    }

    /// Tries the later stages first, as they bring more chips and leave fewer wilds to place.
    fn try_stages(&mut self, mut draft: Draft, stages: &[Stage], patterns: &Ceiling, dragons: Dragons) {
        let Some((stage, later)) = stages.split_first() else { return };
        if let Some(miss) = stage.miss {
            let mut matching = draft;
            if matching.cast(miss) {
                self.try_stages(matching, later, patterns, dragons);
            }
            draft.forbid(miss);
        }
        let bound = Bound { winner: self.winner, patterns, stage, dragons };
        if bound.of(&draft) > self.worth {
            self.try_groups(draft, &bound);
        }
    }

    fn try_groups(&mut self, mut draft: Draft, bound: &Bound) {
        if draft.is_complete() {
            return self.consider(&draft);
        }
        let mut choices = Vec::with_capacity(64);
        for part in draft.choices() {
            match draft.with(part).map(|next| bound.of(&next)) {
                Some(ceiling) if ceiling > self.worth => choices.push((ceiling, part)),
                _ => draft.ban(part),
            }
        }
        while let Some(part) = take_best(&mut choices, self.worth) {
            if let Some(next) = draft.with(part) {
                self.try_groups(next, bound);
            }
            draft.ban(part);
        }
    }

    /// Tries each orphan as the pair, and a White in each place of Green and Red.
    fn try_orphans(&mut self) {
        if !(self.winner.melds.is_empty()
            && self.root.kinds.within(KindSet::OUTSIDE)
            && self.root.loose.len() + usize::from(self.root.all_wilds()) >= 13)
        {
            return;
        }
        let root = &self.root.in_form(Form::ThirteenOrphans);
        for pair in KindSet::OUTSIDE {
            for whites in 0..if root.wilds(Kind::WHITE) > 0 { 8 } else { 1 } {
                let mut draft = *root;
                let dragons = [Kind::GREEN, Kind::RED, pair].into_iter().zip(0..).filter(|(role, _)| role.is_dragon());
                let others =
                    (KindSet::OUTSIDE - Kind::GREEN - Kind::RED).iter().chain((!pair.is_dragon()).then_some(pair));
                let mut places =
                    dragons.map(|(role, bit)| (role, whites >> bit & 1 == 1)).chain(others.map(|role| (role, false)));
                if places.all(|(role, by_white)| draft.fill(role, by_white)) {
                    let mut reading = Reading::orphans(self.winner.claim.win_as.unwrap_or(self.winner.win));
                    reading.pair = Some(pair);
                    self.keep_if_best(reading, &draft);
                }
            }
        }
    }

    /// Puts the winning tile where it does most: at the end of a run for pinfu, and last of all in a triplet.
    fn consider(&mut self, draft: &Draft) {
        let (winner, win) = (self.winner, self.winner.claim.win_as.unwrap_or(self.winner.win));
        let roles = match win {
            _ if !winner.rules.wild().has(win) => win.into(),
            Kind::WHITE => draft.wild_roles & draft.white_colours,
            _ => draft.wild_roles & ROLES[place_of(win)].1,
        };
        let fits = |index: usize, role| draft.winning.map_or(roles.has(role), |winning| usize::from(winning) == index);
        let mut best: Option<(u8, usize, Kind)> = None;
        for (index, part) in draft.parts.iter().enumerate() {
            for (role, _) in part.places().filter(|(role, _)| fits(index, *role)) {
                let merit = match wait(*part, role) {
                    Wait::TwoSided => 2,
                    Wait::DoublePair => 0,
                    _ => 1,
                };
                best = best.max(Some((merit, index, role)));
            }
        }
        if let Some((_, index, role)) = best {
            self.keep_if_best(Reading::new(&draft.parts, winner.melds, index, role, winner.claim.by), draft);
        }
    }

    fn keep_if_best(&mut self, reading: Reading, draft: &Draft) {
        let found = Found { reading, tally: draft.tally, is_legal: draft.may_be_legal() };
        let worth = self.worth_of(&found);
        if worth > self.worth {
            (self.best, self.worth) = (Some(found), worth);
        }
    }

    fn worth_of(&mut self, found: &Found) -> Worth {
        self.sheet.clear();
        found.add_lines(self.winner, &mut self.sheet);
        marks(found.is_legal, self.has_yaku || self.sheet.has_yaku) + self.sheet.sum
    }
}

const fn dragon_group(shape: Shape, low: Kind, whites: u8) -> Part {
    Part { shape, low, wilds: (1 << whites) - 1 }
}

/// Every dragon group, with the Whites that play Green or Red in it.
const DRAGON_GROUPS: [Part; 16] = {
    let mut groups = [dragon_group(Shape::Triplet, Kind::WHITE, 0); 16];
    groups[1] = dragon_group(Shape::Pair, Kind::WHITE, 0);
    let mut index = 0;
    while index < 14 {
        let (shape, whites) = if index < 8 { (Shape::Triplet, index / 2) } else { (Shape::Pair, index / 2 - 4) };
        groups[2 + index as usize] = dragon_group(shape, Kind::GREEN.plus(index % 2), whites);
        index += 1;
    }
    groups
};
