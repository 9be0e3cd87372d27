//! Finds the best reading, exactly, without listing the millions that twelve wilds allow.
//!
//! It is a branch and bound. The dragon groups are chosen first, since their prizes dwarf the rest; then how far Alice
//! runs; then the other groups. At each step the choice with the highest ceiling goes first, and a choice whose ceiling
//! is no better than the best reading so far is dropped. Only complete readings are priced, by the ordinary lines.

mod ceiling;
mod draft;
mod gains;
mod groups;
mod need;
mod plans;
#[cfg(test)]
mod tests;

use self::ceiling::PatternCeiling;
use self::draft::PartialReading;
use self::gains::AliceStage;
use super::sheet::{HAS_YAKU, LEGAL, ScoreSheet, Worth};
use super::wilds::{ROLES, place_of};
use super::winner::WinningHand;
use super::{alice, dragons, patterns};
use crate::line::LineId;
use crate::position::Wait;
use crate::ruleset::reading::{Form, Reading};
use crate::ruleset::waits;
use crate::tile::{Counts, Kind, KindSet};

/// A complete reading.
pub(super) struct BestReading {
    reading: Reading,
    /// How many tiles of the hand are each kind, by role or by face.
    role_counts: Counts,
    pub is_legal: bool,
}

impl BestReading {
    /// Adds the lines that differ from reading to reading.
    pub fn add_lines(&self, winner: &WinningHand, sheet: &mut ScoreSheet) {
        patterns::add(&self.reading, winner, sheet);
        dragons::add(&self.reading.parts, Some(self.reading.winning), winner, sheet);
        winner.counted_tiles(&self.role_counts, sheet);
        sheet.chips(LineId::Alice, alice::chips(winner, &self.role_counts));
    }
}

/// The best reading of a hand that has a shape. It breaks the gari rule, or lacks a yaku, only if every reading does.
pub(super) fn best(winner: &WinningHand, has_yaku: bool) -> Option<BestReading> {
    let mut search = Search::new(winner, has_yaku);
    search.run();
    search.best
}

struct Search<'a> {
    winner: &'a WinningHand<'a>,
    /// Whether the hand has a yaku that needs no reading.
    has_yaku: bool,
    /// The hand with no group chosen.
    root: PartialReading,
    /// Where each complete reading is priced. It is cleared and reused, to save allocating.
    sheet: ScoreSheet,
    best: Option<BestReading>,
    worth: Worth,
}

/// What a plan's dragons are worth, and whether they or the circumstances make a yaku.
type Dragons = (Worth, bool);

/// Bounds the completions of a draft within one plan and one stage.
struct Bound<'a> {
    winner: &'a WinningHand<'a>,
    patterns: &'a PatternCeiling<'a>,
    stage: &'a AliceStage,
    dragons: Dragons,
}

impl Bound<'_> {
    fn of(&self, draft: &PartialReading) -> Worth {
        let patterns = self.patterns.of(draft);
        let marks = marks(draft.may_be_legal(), self.dragons.1 || patterns > 0);
        marks + self.dragons.0 + patterns + self.stage.ceiling(self.winner, draft)
    }
}

fn marks(is_legal: bool, has_yaku: bool) -> Worth {
    Worth::from(is_legal) * LEGAL + Worth::from(has_yaku) * HAS_YAKU
}

/// Strikes out the first of the highest `ceilings` and gives its place and its height, if it is above `floor`.
fn take_best(ceilings: &mut [Worth], mut floor: Worth) -> Option<(usize, Worth)> {
    let mut best = None;
    for (index, &ceiling) in ceilings.iter().enumerate() {
        if ceiling > floor {
            (best, floor) = (Some(index), ceiling);
        }
    }
    ceilings[best?] = Worth::MIN;
    Some((best?, floor))
}

impl<'a> Search<'a> {
    fn new(winner: &'a WinningHand, has_yaku: bool) -> Search<'a> {
        let mut root = PartialReading::new(winner.rules, winner.melds, &winner.concealed);
        if winner.claim.win_as.is_some() {
            root.role_counts[winner.win] += 1;
        }
        Search {
            winner,
            has_yaku,
            root,
            sheet: ScoreSheet::new(winner.rules, winner.position),
            best: None,
            worth: Worth::MIN,
        }
    }

    /// The hand as seven pairs with none chosen, if it can be that.
    fn pairs_root(&self) -> Option<PartialReading> {
        self.winner.melds.is_empty().then(|| self.root.in_form(Form::SevenPairs)).filter(PartialReading::has_room)
    }

    fn run(&mut self) {
        if self.root.is_simple {
            self.try_all(self.root);
            if let Some(root) = self.pairs_root() {
                self.try_all(root);
            }
        } else {
            self.try_plans();
        }
        self.try_orphans();
    }

    /// Tries every completion. A lone wild makes no dragon group, so for a simple hand that is every reading.
    fn try_all(&mut self, mut draft: PartialReading) {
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

    /// Tries the later stages first, as they bring more chips and leave fewer wilds to place.
    fn try_stages(
        &mut self,
        mut draft: PartialReading,
        stages: &[AliceStage],
        patterns: &PatternCeiling,
        dragons: Dragons,
    ) {
        let Some((stage, later)) = stages.split_first() else { return };
        if let Some(miss) = stage.miss {
            if let Some(matching) = draft.with_role(miss) {
                self.try_stages(matching, later, patterns, dragons);
            }
            draft.forbid(miss);
        }
        let bound = Bound { winner: self.winner, patterns, stage, dragons };
        let ceiling = bound.of(&draft);
        if ceiling > self.worth {
            self.try_groups(draft, ceiling, &bound);
        }
    }

    fn try_groups(&mut self, mut draft: PartialReading, ceiling: Worth, bound: &Bound) {
        if draft.is_complete() {
            return self.consider(&draft);
        }
        let (mut ceilings, mut parts) = (Vec::with_capacity(64), Vec::with_capacity(64));
        for part in draft.choices() {
            // Most choices waste wilds, which shows without working out a ceiling of their own.
            let is_worth_trying = ceiling - bound.stage.forgone(&draft, part) > self.worth;
            match is_worth_trying.then(|| draft.with(part)).flatten().map(|next| bound.of(&next)) {
                Some(ceiling) if ceiling > self.worth => {
                    ceilings.push(ceiling);
                    parts.push(part);
                }
                _ => draft.ban(part),
            }
        }
        while let Some((best, ceiling)) = take_best(&mut ceilings, self.worth) {
            if let Some(next) = draft.with(parts[best]) {
                self.try_groups(next, ceiling, bound);
            }
            draft.ban(parts[best]);
        }
    }

    /// Tries each orphan as the pair, and a White in each place of Green and Red.
    fn try_orphans(&mut self) {
        let kinds_in_reach = self.root.loose.len() + usize::from(self.root.all_wilds());
        if kinds_in_reach < 13 || !self.root.kinds.within(KindSet::OUTSIDE) {
            return;
        }
        let root = &self.root.in_form(Form::ThirteenOrphans);
        for pair in KindSet::OUTSIDE {
            for whites in 0..if root.wilds(Kind::WHITE) > 0 { 8 } else { 1 } {
                let mut draft = *root;
                let mut fill = |role, bit: u8| draft.fill(role, whites >> bit & 1 == 1);
                let has_dragons = fill(Kind::GREEN, 0) && fill(Kind::RED, 1) && (!pair.is_dragon() || fill(pair, 2));
                let mut others = (KindSet::OUTSIDE - Kind::GREEN - Kind::RED).iter();
                if has_dragons
                    && others.all(|role| draft.fill(role, false))
                    && (pair.is_dragon() || draft.fill(pair, false))
                {
                    let mut reading = Reading::orphans(self.winner.claim.win_as.unwrap_or(self.winner.win));
                    reading.pair = Some(pair);
                    self.keep_if_best(reading, &draft);
                }
            }
        }
    }

    /// Puts the winning tile where it does most: at the end of a run for pinfu, and last of all in a triplet.
    fn consider(&mut self, draft: &PartialReading) {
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
                let merit = match waits::shape(*part, role) {
                    Wait::TwoSided => 2,
                    Wait::DoublePair => 0,
                    _ => 1,
                };
                if best.is_none_or(|(most, ..)| merit >= most) {
                    best = Some((merit, index, role));
                }
            }
        }
        if let Some((_, index, role)) = best {
            self.keep_if_best(Reading::new(&draft.parts, winner.melds, index, role, winner.claim.by), draft);
        }
    }

    fn keep_if_best(&mut self, reading: Reading, draft: &PartialReading) {
        let found = BestReading { reading, role_counts: draft.role_counts, is_legal: draft.may_be_legal() };
        let worth = self.worth_of(&found);
        if worth > self.worth {
            (self.best, self.worth) = (Some(found), worth);
        }
    }

    fn worth_of(&mut self, found: &BestReading) -> Worth {
        self.sheet.clear();
        found.add_lines(self.winner, &mut self.sheet);
        marks(found.is_legal, self.has_yaku || self.sheet.has_yaku) + self.sheet.sum
    }
}
