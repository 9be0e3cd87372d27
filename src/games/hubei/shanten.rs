//! Shanten: the small hand and each pattern is a target of its own, with its own limit on wilds.

use super::HubeiOptions;
use super::tiles::{HONOURS, TWO_FIVE_EIGHT, has_no_chow};
use crate::hand::{Meld, melded};
use crate::ruleset::tile_roles::TileRoles;
use crate::shape::Forms;
use crate::shape::distance::{self, Targets};
use crate::tile::{Counts, KindSet};

/// A form of winning hand.
#[derive(Clone, Copy, PartialEq)]
enum Target {
    /// Sets and a 2-5-8 pair.
    Small,
    AllPungs,
    /// Sets and a pair of this suit.
    Flush(KindSet),
    /// Any tiles of these kinds.
    Loose(KindSet),
}

/// Concealed tiles, on their way to the targets.
pub(super) struct HandDistance<'a> {
    options: &'a HubeiOptions,
    roles: &'a TileRoles,
    melds: &'a [Meld],
    /// The tiles that are neither wild nor dead.
    ordinary: Counts,
    wilds: u8,
    /// How many sets the concealed tiles have to make.
    sets: usize,
}

impl<'a> HandDistance<'a> {
    pub fn new(options: &'a HubeiOptions, roles: &'a TileRoles, melds: &'a [Meld], faces: &Counts) -> HandDistance<'a> {
        let mut ordinary = *faces;
        ordinary.take(roles.dead);
        let wilds = ordinary.take(roles.wild);
        HandDistance { options, roles, melds, ordinary, wilds, sets: faces.total() / 3 }
    }

    pub fn forms(&self) -> Forms {
        let mut forms = Forms { standard: i8::MAX, ..Forms::default() };
        self.each_target(&mut |target| {
            let form =
                if let Target::Loose(_) = target { forms.loose.get_or_insert(i8::MAX) } else { &mut forms.standard };
            *form = self.shanten(target).min(*form);
        });
        forms
    }

    /// The shanten, and the faces whose draw lowers it: those that any of the nearest targets can use.
    pub fn improving(&self) -> (i8, KindSet) {
        let (mut least, mut faces) = (i8::MAX, KindSet::NONE);
        self.each_target(&mut |target| {
            let shanten = self.shanten(target);
            if shanten < least {
                (least, faces) = (shanten, KindSet::NONE);
            }
            if shanten == least {
                faces |= self.needs(target) - self.roles.unmeldable;
                if self.wilds < self.wild_limit(target) {
                    faces |= self.roles.wild;
                }
            }
        });
        (least, faces & self.options.tiles())
    }

    /// Whether the tiles are ready for some pattern.
    pub fn is_ready_for_pattern(&self) -> bool {
        let mut is_ready = false;
        self.each_target(&mut |target| is_ready |= target != Target::Small && self.shanten(target) <= 0);
        is_ready
    }

    /// The targets that the melds leave open.
    fn each_target(&self, each: &mut dyn FnMut(Target)) {
        let melded = melded(self.melds);
        each(Target::Small);
        if has_no_chow(self.melds) {
            each(Target::AllPungs);
        }
        for suit in self.options.suits().filter(|suit| melded.within(suit.kinds())) {
            each(Target::Flush(suit.kinds()));
        }
        for &kinds in [TWO_FIVE_EIGHT, HONOURS].iter().filter(|kinds| melded.within(**kinds)) {
            each(Target::Loose(kinds));
        }
    }

    fn wild_limit(&self, target: Target) -> u8 {
        self.options.wild_limit(target != Target::Small)
    }

    fn shanten(&self, target: Target) -> i8 {
        self.missing(target) as i8 - self.wilds.min(self.wild_limit(target)) as i8 - 1
    }

    /// How many of a target's places the ordinary tiles leave empty.
    fn missing(&self, target: Target) -> u8 {
        let (counts, sets) = (&self.ordinary, self.sets);
        match target {
            Target::Small => distance::missing(Targets::Pair258, self.options.tiles(), counts, sets),
            Target::AllPungs => missing_from_pungs(counts, sets),
            Target::Flush(suit) => distance::with_cache(Targets::Unlimited, |cache| {
                let costs = cache.part(suit, counts);
                cache.missing(costs, sets)
            }),
            Target::Loose(kinds) => (3 * sets + 2 - counts.among(kinds)) as u8,
        }
    }

    /// The kinds that would fill one of those places.
    fn needs(&self, target: Target) -> KindSet {
        let (counts, sets) = (&self.ordinary, self.sets);
        match target {
            Target::Small => distance::needs(Targets::Pair258, self.options.tiles(), counts, sets).1,
            Target::AllPungs => needs_for_pungs(counts, sets),
            Target::Flush(suit) => distance::needs(Targets::Unlimited, suit, counts, sets).1,
            Target::Loose(kinds) => kinds,
        }
    }
}

/// The tiles missing from `sets` triplets and a pair. The fourth copy of a kind begins another group of it.
fn missing_from_pungs(counts: &Counts, sets: usize) -> u8 {
    let [held, paired, triplets, fours, fives] = [1, 2, 3, 4, 5].map(|copies| counts.at_least(copies).len());
    let groups_left = sets + 1 - triplets;
    let pairs = (paired - triplets + fives).min(groups_left);
    let singles = (held - paired + fours - fives).min(groups_left - pairs);
    (3 * sets + 2 - (3 * triplets + 2 * pairs + singles)) as u8
}

/// The kinds that would lower [`missing_from_pungs`]. Kinds held equally often are alike, so one is tried for all.
fn needs_for_pungs(counts: &Counts, sets: usize) -> KindSet {
    let missing = missing_from_pungs(counts, sets);
    let (mut needed, mut untried) = (KindSet::NONE, KindSet::PLAYING);
    for copies in 1..6 {
        let alike = untried - counts.at_least(copies);
        untried = untried - alike;
        if alike.first().is_some_and(|kind| missing_from_pungs(&counts.with(kind), sets) < missing) {
            needed |= alike;
        }
    }
    needed
}
