//! Shanten: the fewest places left empty in some complete hand that obeys the gari rule, less one.

use super::options::TotenkoOptions;
use super::wilds::{BAMBOO, CIRCLES, COLOURS, first_wild_for, place_of};
use crate::hand::{Meld, lowest_faces};
use crate::ruleset::waits;
use crate::shape::distance::{self, CostsId, DistanceCache, Targets};
use crate::shape::{Forms, seven_pairs};
use crate::tile::{Counts, Kind, KindSet, Suit};

/// The places missing from a hand that can never be completed.
const HOPELESS: u8 = 14;

/// The parts that a hand is measured in, each with the wild that belongs to it alone.
const PARTS: [(Suit, Option<Kind>); 4] = [
    (Suit::Characters, None),
    (Suit::Circles, Some(Kind::RED)),
    (Suit::Bamboo, Some(Kind::GREEN)),
    (Suit::Honours, None),
];

/// The complete hands other than sets and a pair without gari.
#[derive(Clone, Copy)]
enum Special {
    SevenPairs,
    ThirteenOrphans,
    /// Chinroutou, as sets and a pair.
    Terminals,
    /// Shousuushii or daisuushii.
    Winds,
}

pub(super) fn forms(rules: &TotenkoOptions, melds: &[Meld], faces: &Counts) -> Forms {
    let hand = HandDistance::new(rules, melds, faces);
    let mut standard = if hand.may_be_plain() { hand.sets_missing(hand.plain) } else { HOPELESS };
    for special in [Special::Terminals, Special::Winds] {
        standard = hand.missing(special, standard).map_or(standard, |missing| missing.min(standard));
    }
    let shanten = |special| hand.missing(special, HOPELESS).map(|missing| missing as i8 - 1);
    let (seven_pairs, thirteen_orphans) = (shanten(Special::SevenPairs), shanten(Special::ThirteenOrphans));
    Forms { standard: standard as i8 - 1, seven_pairs, thirteen_orphans, loose: None }
}

/// The shanten of a hand that is waiting to draw, and the faces that lower it, whether or not a copy is left.
pub(super) fn improving(rules: &TotenkoOptions, melds: &[Meld], faces: &Counts) -> (i8, KindSet) {
    let hand = HandDistance::new(rules, melds, faces);
    let mut best = if hand.may_be_plain() { hand.plain_needs() } else { (HOPELESS, KindSet::NONE) };
    for special in [Special::SevenPairs, Special::ThirteenOrphans, Special::Terminals, Special::Winds] {
        let Some(missing) = hand.missing(special, best.0).filter(|missing| *missing <= best.0) else { continue };
        let helps = |kind: &Kind| {
            let drawn = HandDistance { faces: &faces.with(*kind), ..hand };
            drawn.missing(special, missing).is_some_and(|left| left < missing)
        };
        best = distance::nearer(best, (missing, rules.kinds().iter().filter(helps).collect()));
    }
    (best.0 as i8 - 1, best.1)
}

/// The faces that complete the hand, with or without a yaku.
pub(super) fn waits(rules: &TotenkoOptions, melds: &[Meld], faces: &Counts) -> KindSet {
    waits::if_ready(improving(rules, melds, faces))
}

#[derive(Clone, Copy)]
struct HandDistance<'a> {
    rules: &'a TotenkoOptions,
    faces: &'a Counts,
    /// The roles of a hand without gari. Wilds never need to be dragons: a suited triplet or pair does as well.
    plain: KindSet,
    /// The roles of the melds.
    melded: KindSet,
    melds: usize,
    /// The sets that the concealed tiles have to make.
    sets: usize,
}

impl<'a> HandDistance<'a> {
    fn new(rules: &'a TotenkoOptions, melds: &[Meld], faces: &'a Counts) -> HandDistance<'a> {
        let plain = rules.kinds() - rules.restricted() - rules.wild();
        let melded = lowest_faces(melds);
        HandDistance { rules, faces, plain, melded, melds: melds.len(), sets: faces.total() / 3 }
    }

    fn may_be_plain(&self) -> bool {
        !self.melded.meets(self.rules.restricted())
    }

    fn wilds(&self, face: Kind) -> u8 {
        if self.rules.tsukasadori { self.faces[face] } else { 0 }
    }

    /// The Greens or Reds that can take `role`.
    fn suit_wilds(&self, role: Kind) -> u8 {
        let wild = first_wild_for(role);
        if wild == Kind::WHITE { 0 } else { self.wilds(wild) }
    }

    fn less_whites(&self, missing: u8) -> u8 {
        missing.saturating_sub(self.wilds(Kind::WHITE))
    }

    /// The places missing from a special hand. There is none if it is out of reach, or plainly further than `limit`.
    fn missing(&self, special: Special, limit: u8) -> Option<u8> {
        let needs_gari = self.sets + self.melds == 4 && !self.rules.restricted().is_empty();
        let in_reach = |places: usize, kinds: KindSet| {
            let melded = if self.melded.meets(kinds) { 3 * self.melds } else { 0 };
            needs_gari && self.faces.among(kinds) + melded + usize::from(limit) >= places
        };
        let terminals = KindSet::TERMINALS | self.rules.wild();
        match special {
            Special::SevenPairs => (self.sets == 4).then(|| self.seven_pairs_missing()),
            Special::ThirteenOrphans => (self.sets == 4).then(|| self.orphans_missing()),
            Special::Terminals => (self.melded.within(KindSet::TERMINALS) && in_reach(14, terminals))
                .then(|| self.sets_missing(KindSet::TERMINALS)),
            Special::Winds => in_reach(11, KindSet::WINDS | Kind::WHITE).then(|| self.winds_missing())?,
        }
    }

    fn with_cache<T>(&self, work: impl FnOnce(&mut DistanceCache) -> T) -> T {
        distance::with_cache(if self.rules.tsukasadori { Targets::Unlimited } else { Targets::FourCopies }, work)
    }

    /// The costs of each of [`PARTS`] towards roles among `kinds`, before its wilds and after them.
    fn costs(&self, cache: &mut DistanceCache, kinds: KindSet) -> [(CostsId, CostsId); 4] {
        PARTS.map(|(part, wild)| {
            let natural = cache.part(part.kinds() & kinds, self.faces);
            (natural, cache.eased(natural, wild.map_or(0, |wild| self.wilds(wild))))
        })
    }

    fn sets_missing(&self, kinds: KindSet) -> u8 {
        self.less_whites(self.with_cache(|cache| {
            let [first, rest @ ..] = self.costs(cache, kinds);
            let whole = rest.iter().fold(first.1, |whole, part| cache.merge(whole, part.1));
            cache.missing(whole, self.sets)
        }))
    }

    /// The places missing from sets and a pair without gari, and the faces that fill one.
    fn plain_needs(&self) -> (u8, KindSet) {
        let (missing, needed) = self.with_cache(|cache| {
            let parts = self.costs(cache, self.plain);
            let halves = [cache.merge(parts[0].1, parts[1].1), cache.merge(parts[2].1, parts[3].1)];
            let whole = cache.merge(halves[0], halves[1]);
            let missing = cache.missing(whole, self.sets);
            let mut needed = self.rules.wild() & Kind::WHITE.into();
            for (index, &(part, wild)) in PARTS.iter().enumerate() {
                let rest = cache.merge(parts[index ^ 1].1, halves[1 - index / 2]);
                let wilds = wild.map_or(0, |wild| self.wilds(wild));
                let helps = |cache: &mut DistanceCache, natural: CostsId, wilds: u8| {
                    let eased = cache.eased(natural, wilds);
                    let whole = cache.merge(rest, eased);
                    cache.missing(whole, self.sets) < missing
                };
                if let Some(wild) = wild.filter(|_| self.rules.tsukasadori) {
                    // Where the suit's wild is of no use, none of its tiles is.
                    if !helps(cache, parts[index].0, wilds + 1) {
                        continue;
                    }
                    needed |= wild;
                }
                for (kind, drawn) in cache.draws(part, self.plain, self.faces).each() {
                    if helps(cache, drawn, wilds) {
                        needed |= kind;
                    }
                }
            }
            (missing, needed)
        });
        (self.less_whites(missing), needed)
    }

    fn seven_pairs_missing(&self) -> u8 {
        if !self.rules.tsukasadori {
            let (held, paired) = (self.faces.kinds(), self.faces.at_least(2));
            return seven_pairs::missing(held & self.plain, paired & self.plain).0;
        }
        let held = self.faces.kinds();
        let plain = self.repeating_pairs_missing(held & self.plain);
        if !held.meets(KindSet::TERMINALS - self.plain) {
            return plain;
        }
        plain.min(self.repeating_pairs_missing(held & KindSet::TERMINALS))
    }

    /// The places missing from seven pairs that may repeat, where the tiles of `usable` and the wilds can fill them.
    fn repeating_pairs_missing(&self, usable: KindSet) -> u8 {
        let (mut tiles, mut singles) = (0, [0; 3]);
        for kind in usable {
            tiles += self.faces[kind];
            singles[place_of(first_wild_for(kind))] += self.faces[kind] % 2;
        }
        for wild in [Kind::GREEN, Kind::RED] {
            let (wilds, singles) = (self.faces[wild], &mut singles[place_of(wild)]);
            tiles += wilds;
            *singles = if wilds > *singles { (wilds - *singles) % 2 } else { *singles - wilds };
        }
        let singles: u8 = singles.iter().sum();
        let pairs = (tiles - singles) / 2;
        self.less_whites(14 - 2 * pairs - singles.min(7 - pairs))
    }

    fn orphans_missing(&self) -> u8 {
        let (held, paired) = (self.faces.kinds(), self.faces.at_least(2));
        let naturals = KindSet::OUTSIDE - self.rules.wild();
        let (mut filled, mut has_pair) = ((held & naturals).len() as u8, paired.meets(naturals));
        for (wild, roles) in &COLOURS[1..] {
            let empty = 1 + ((*roles & naturals) - held).len() as u8;
            filled += self.wilds(*wild).min(empty);
            has_pair |= self.wilds(*wild) > empty;
        }
        self.less_whites(14 - filled - u8::from(has_pair))
    }

    /// The four winds take three sets and the pair, or four sets. One more group of any kind completes the hand.
    fn winds_missing(&self) -> Option<u8> {
        let unmelded = KindSet::WINDS - self.melded;
        let other_melds = self.melds + unmelded.len() - 4;
        let missing = |pair: Option<Kind>| {
            let free_places = match (pair, other_melds) {
                (None, 0) => 2,
                (Some(_), 0) => 3,
                (Some(_), 1) => 0,
                _ => return u8::MAX,
            };
            let (mut rest, mut missing) = (*self.faces, free_places);
            for wind in unmelded {
                let places = if pair == Some(wind) { 2 } else { 3 };
                missing += places - rest[wind].min(places);
                rest[wind] = rest[wind].saturating_sub(places);
            }
            // Without wilds there is no fifth copy, so a wind cannot be that group as well.
            let kinds = self.rules.kinds() - if self.rules.tsukasadori { KindSet::DRAGONS } else { unmelded };
            missing - self.fullest_group(&rest, kinds, free_places)
        };
        let least = unmelded.iter().fold(missing(None), |least, pair| missing(Some(pair)).min(least));
        (least < u8::MAX).then(|| self.less_whites(least))
    }

    /// The most of `places` that `rest` and the suits' wilds fill in one group of `kinds`.
    fn fullest_group(&self, rest: &Counts, kinds: KindSet, places: u8) -> u8 {
        let filled = |low: Kind| {
            let starts_run = places == 3 && (CIRCLES | BAMBOO).has(low) && low.rank() <= 7;
            let in_run = if starts_run { (0..3).map(|step| rest[low.plus(step)].min(1)).sum() } else { 0 };
            rest[low].max(in_run) + self.suit_wilds(low)
        };
        kinds.iter().map(filled).fold(0, u8::max).min(places)
    }
}
