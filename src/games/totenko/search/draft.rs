//! A reading in the making: the groups chosen so far, and the tiles that are still to be placed.
//!
//! Only roles are chosen. A place takes a natural tile while there is one, then the suit's wild, then White, which
//! loses nothing: outside the dragon groups it makes no difference which tile plays which role.

use tinyvec::ArrayVec;

use super::super::options::TotenkoOptions;
use super::super::wilds::{BAMBOO, CIRCLES, COLOURS, HONOURS, first_wild_for, place_of, wild_for};
use super::need::GroupsNeeded;
use crate::hand::Meld;
use crate::ruleset::reading::Form;
use crate::shape::readings::{Part, Shape};
use crate::tile::{Counts, Kind, KindSet};

const RUN_STARTS: KindSet = CIRCLES.and(BAMBOO).but(KindSet::ranks(&[8, 9]));
const SHAPES: [Shape; 3] = [Shape::Pair, Shape::Triplet, Shape::Run];

#[derive(Clone, Copy)]
pub(super) struct PartialReading {
    pub form: Form,
    /// The concealed groups. Only those of dragons mark their wilds: the Whites that play Green or Red.
    pub parts: ArrayVec<[Part; 7]>,
    /// The dragon group that holds the winning tile, if one does.
    pub winning: Option<u8>,
    pub sets_left: u8,
    pub pairs_left: u8,
    /// The tiles in no group yet: wilds by face, and the others by role.
    pub unplaced: Counts,
    /// The roles among those.
    pub loose: KindSet,
    /// How many tiles are known to be each kind, by role or by face, melds included.
    pub role_counts: Counts,
    /// The roles known so far.
    pub kinds: KindSet,
    /// The lowest role of each pair, triplet and run, melds included.
    pub groups: [KindSet; 3],
    /// The roles other than dragons that wilds have taken, and the colours in which a White has taken one.
    pub wild_roles: KindSet,
    pub white_colours: KindSet,
    /// The lowest role of each pair, triplet and run that may still be added.
    pub allowed: [KindSet; 3],
    /// The groups that the unplaced tiles of each colour need.
    needs: [GroupsNeeded; 3],
    has_wilds: bool,
    /// Whether the hand has so few wilds that its readings can simply be listed.
    pub is_simple: bool,
    restricted: KindSet,
}

impl PartialReading {
    /// A hand whose `concealed` tiles are all still to be placed in sets and a pair.
    pub fn new(rules: &TotenkoOptions, melds: &[Meld], concealed: &Counts) -> PartialReading {
        let (loose, roles) = (concealed.kinds() - rules.wild(), rules.kinds() - rules.wild());
        let mut draft = PartialReading {
            form: Form::Standard,
            parts: ArrayVec::new(),
            winning: None,
            sets_left: 4 - melds.len() as u8,
            pairs_left: 1,
            unplaced: *concealed,
            loose,
            role_counts: *concealed,
            kinds: loose,
            groups: [KindSet::NONE; 3],
            wild_roles: KindSet::NONE,
            white_colours: KindSet::NONE,
            allowed: [roles, roles, RUN_STARTS],
            needs: [GroupsNeeded::default(); 3],
            has_wilds: rules.tsukasadori,
            is_simple: concealed.among(rules.wild()) < 2,
            restricted: rules.restricted(),
        };
        for meld in melds {
            let role = meld.lowest();
            draft.role_counts.add(&meld.tiles);
            draft.role_counts[role] += meld.tiles.iter().filter(|tile| tile.kind() != role).count() as u8;
            draft.kinds |= role;
            draft.groups[Shape::Triplet as usize] |= role;
        }
        draft.in_form(Form::Standard)
    }

    /// The same unplaced tiles, to be read in another form.
    pub fn in_form(&self, form: Form) -> PartialReading {
        let mut draft = *self;
        if form != Form::Standard {
            (draft.form, draft.sets_left, draft.pairs_left) = (form, 0, 7);
        }
        KindSet::DRAGONS.iter().for_each(|wild| draft.measure(wild));
        draft
    }

    /// The draft as if every wild were a White.
    pub fn loosened(&self) -> PartialReading {
        let mut draft = *self;
        draft.unplaced[Kind::WHITE] = draft.unplaced.take(KindSet::DRAGONS);
        draft
    }

    /// Notes what the colour of `wild` needs, once its tiles have changed.
    fn measure(&mut self, wild: Kind) {
        if !self.is_simple {
            let (roles, own) = (COLOURS[place_of(wild)].1, if wild == Kind::WHITE { 0 } else { self.unplaced[wild] });
            self.needs[place_of(wild)] = GroupsNeeded::of(self.form, &self.unplaced, self.loose & roles, own);
        }
    }

    /// Whether the groups still to come can hold the unplaced tiles. Whites fill whatever is left of them.
    pub fn has_room(&self) -> bool {
        GroupsNeeded::fit(&self.needs, self.form, self.sets_left, self.pairs_left)
    }

    pub fn is_complete(&self) -> bool {
        self.sets_left + self.pairs_left == 0
    }

    /// How many of this wild have no role yet.
    pub fn wilds(&self, face: Kind) -> u8 {
        if self.has_wilds { self.unplaced[face] } else { 0 }
    }

    pub fn all_wilds(&self) -> u8 {
        self.wilds(Kind::WHITE) + self.wilds(Kind::GREEN) + self.wilds(Kind::RED)
    }

    /// Whether every role can be among `kinds`, once the dragon groups are chosen.
    pub fn may_be_within(&self, kinds: KindSet) -> bool {
        let fits = |(wild, roles): &(Kind, KindSet)| self.wilds(*wild) == 0 || roles.meets(kinds);
        self.kinds.within(kinds) && COLOURS[1..].iter().all(fits)
    }

    /// Whether it can become shousuushii or daisuushii. For a complete hand the answer is exact.
    pub fn may_have_four_winds(&self) -> bool {
        let winds = || KindSet::WINDS.iter().map(|wind| self.role_counts[wind].min(3)).sum::<u8>();
        self.form == Form::Standard && self.kinds.meets(KindSet::WINDS) && winds() + self.wilds(Kind::WHITE) >= 11
    }

    /// Whether it can become a yakuman that needs gari.
    pub fn may_use_gari(&self) -> bool {
        self.form == Form::ThirteenOrphans || self.kinds.within(KindSet::TERMINALS) || self.may_have_four_winds()
    }

    /// Whether it can obey the gari rule. For a complete hand the answer is exact.
    pub fn may_be_legal(&self) -> bool {
        !self.kinds.meets(self.restricted) || self.may_use_gari()
    }

    /// Keeps `role` out of the groups still to come.
    pub fn forbid(&mut self, role: Kind) {
        let [pairs, triplets, runs] = self.allowed;
        self.allowed = [pairs - role, triplets - role, runs - runs_through(role)];
    }

    /// The draft with a wild given `role`, still to be placed, if there is a wild and room for that.
    pub fn with_role(&self, role: Kind) -> Option<PartialReading> {
        let mut draft = *self;
        draft.cast(role).then(|| draft.measure(first_wild_for(role)))?;
        draft.has_room().then_some(draft)
    }

    fn cast(&mut self, role: Kind) -> bool {
        let Some(wild) = wild_for(role, &self.unplaced).filter(|_| self.has_wilds) else { return false };
        if wild == Kind::WHITE {
            self.white_colours |= COLOURS[place_of(first_wild_for(role))].1;
        }
        self.unplaced[wild] -= 1;
        self.unplaced[role] += 1;
        self.role_counts[role] += 1;
        self.loose |= role;
        self.kinds |= role;
        self.wild_roles |= role;
        true
    }

    /// Fills one place, if there is a tile for it. Dragons' places have to be filled before the others.
    pub fn fill(&mut self, role: Kind, by_white: bool) -> bool {
        if self.has_wilds && role.is_dragon() {
            let face = if by_white { Kind::WHITE } else { role };
            let Some(left) = self.unplaced[face].checked_sub(1) else { return false };
            self.unplaced[face] = left;
            self.role_counts[role] += u8::from(face != role);
            self.kinds |= role;
            return true;
        }
        if self.unplaced[role] == 0 && !self.cast(role) {
            return false;
        }
        self.unplaced[role] -= 1;
        if self.unplaced[role] == 0 {
            self.loose = self.loose - role;
        }
        true
    }

    /// The draft with one more group, if there is room and there are tiles for it.
    pub fn with(&self, part: Part) -> Option<PartialReading> {
        let mut draft = *self;
        draft.add(part).then_some(draft)
    }

    /// [`PartialReading::with`] in place. A draft that it fails on is spoilt.
    pub fn add(&mut self, part: Part) -> bool {
        let room = if part.shape == Shape::Pair { &mut self.pairs_left } else { &mut self.sets_left };
        let Some(left) = room.checked_sub(1) else { return false };
        *room = left;
        for place in 0..part.size() {
            let (role, by_white) = part.place(place);
            if !self.fill(role, by_white) {
                return false;
            }
        }
        self.parts.push(part);
        self.groups[part.shape as usize] |= part.low;
        if !self.has_wilds && part.shape == Shape::Pair {
            // Only the game with wilds lets seven pairs repeat.
            self.ban(part);
        }
        if self.is_complete() {
            return true;
        }
        self.measure(if part.low.is_dragon() { part.low } else { first_wild_for(part.low) });
        self.has_room()
    }

    /// Rules out any more groups like `part`.
    pub fn ban(&mut self, part: Part) {
        self.allowed[part.shape as usize] = self.allowed[part.shape as usize] - part.low;
    }

    /// Groups of which every completion has at least one. A search that bans each once it is tried meets no reading twice.
    pub fn choices(&self) -> Choices {
        let (alike, runs) = match (self.loose & HONOURS).first().or(self.loose.first()) {
            Some(role) => (role.into(), runs_through(role)),
            None if self.wilds(Kind::GREEN) > 0 => (BAMBOO, BAMBOO),
            None if self.wilds(Kind::RED) > 0 => (CIRCLES, CIRCLES),
            None => (KindSet::PLAYING, KindSet::PLAYING),
        };
        let if_room = |room: u8, lows: KindSet| if room > 0 { lows } else { KindSet::NONE };
        let [pairs, triplets, allowed_runs] = self.allowed;
        Choices([
            if_room(self.pairs_left, alike & pairs),
            if_room(self.sets_left, alike & triplets),
            if_room(self.sets_left, runs & allowed_runs),
        ])
    }
}

/// The lowest roles of the pairs, triplets and runs that are still to be tried.
pub(super) struct Choices([KindSet; 3]);

impl Iterator for Choices {
    type Item = Part;

    fn next(&mut self) -> Option<Part> {
        let shape = *SHAPES.iter().find(|shape| !self.0[**shape as usize].is_empty())?;
        let lows = &mut self.0[shape as usize];
        let low = lows.first()?;
        *lows = *lows - low;
        Some(Part { shape, low, wilds: 0 })
    }
}

/// The lowest roles of the runs that hold `role`, with some that begin no run.
fn runs_through(role: Kind) -> KindSet {
    if (CIRCLES | BAMBOO).has(role) { KindSet::of(&[role, role.minus(1), role.minus(2)]) } else { KindSet::NONE }
}
