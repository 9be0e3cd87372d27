//! The ways to group complete tiles into sets and a pair, with wilds that can be anything.

use tinyvec::ArrayVec;

use crate::tile::{Counts, Kind, KindSet};

/// The shape of a [`Part`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Shape {
    #[default]
    Pair,
    Triplet,
    Run,
}

/// One concealed group of a reading.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Part {
    pub shape: Shape,
    /// The role of its first place.
    pub low: Kind,
    /// A bit for each place that a wild fills.
    pub wilds: u8,
}

impl Part {
    pub fn size(self) -> u8 {
        if self.shape == Shape::Pair { 2 } else { 3 }
    }

    /// Each place's role, and whether a wild fills it.
    pub fn places(self) -> impl Iterator<Item = (Kind, bool)> + Clone {
        (0..self.size()).map(move |place| self.place(place))
    }

    pub fn place(self, place: u8) -> (Kind, bool) {
        (self.low.plus(place * u8::from(self.shape == Shape::Run)), self.wilds >> place & 1 == 1)
    }

    /// The roles that its wilds play.
    pub fn wild_roles(self) -> KindSet {
        KindSet::from_places(self.low, if self.shape == Shape::Run { self.wilds } else { self.wilds.min(1) })
    }

    /// Whether it is wilds alone, and so could be any group of its size.
    pub fn is_all_wild(self) -> bool {
        self.wilds.count_ones() == u32::from(self.size())
    }

    /// Whether a tile that is not wild plays `role` in it.
    pub fn holds_natural(self, role: Kind) -> bool {
        match self.shape {
            Shape::Run => {
                role.index().checked_sub(self.low.index()).is_some_and(|at| at < 3 && self.wilds >> at & 1 == 0)
            }
            _ => role == self.low && !self.is_all_wild(),
        }
    }
}

/// The concealed groups of a reading, lowest first: the sets and exactly one pair.
pub(crate) type Parts = ArrayVec<[Part; 6]>;

/// Gives `each` every way to group `naturals` and `wilds` wilds, `3n + 2` tiles in all, into sets and a pair.
///
/// A group of wilds alone comes once, as a triplet or pair of `wild_face`.
pub(crate) fn each_reading(naturals: &Counts, wilds: u8, wild_face: Kind, each: &mut dyn FnMut(&Parts)) {
    each_reading_until(naturals, wilds, 0, wild_face, &mut |parts| {
        each(parts);
        false
    });
}

/// [`each_reading`], until `is_enough` says so of one. Of the wilds, 2 or 3 can be kept `apart`, as a group of their own.
pub(crate) fn each_reading_until(
    naturals: &Counts,
    wilds: u8,
    apart: u8,
    wild_face: Kind,
    is_enough: &mut dyn FnMut(&Parts) -> bool,
) {
    let parts = Parts::new();
    let mut search = Search { counts: *naturals, apart, wild_face, parts, is_enough, done: false };
    search.extend(naturals.kinds(), wilds - apart, apart != 2, (Kind::default(), 0));
}

struct Search<'a> {
    counts: Counts,
    apart: u8,
    wild_face: Kind,
    parts: Parts,
    is_enough: &'a mut dyn FnMut(&Parts) -> bool,
    done: bool,
}

/// The groups that can hold the lowest tile left: shape, how far below that tile they start, and the wilds' places.
const PLACEMENTS: [(Shape, u8, u8); 12] = [
    (Shape::Pair, 0, 0b000),
    (Shape::Triplet, 0, 0b000),
    (Shape::Run, 0, 0b000),
    (Shape::Pair, 0, 0b010),
    (Shape::Triplet, 0, 0b100),
    (Shape::Run, 0, 0b100),
    (Shape::Run, 0, 0b010),
    (Shape::Run, 1, 0b001),
    (Shape::Triplet, 0, 0b110),
    (Shape::Run, 0, 0b110),
    (Shape::Run, 1, 0b101),
    (Shape::Run, 2, 0b011),
];

/// How many of [`PLACEMENTS`] need no more than 0, 1 and 2 wilds.
const AFFORDABLE: [usize; 3] = [3, 8, 12];

impl Search<'_> {
    /// `last` is the tile placed last and its placement. Copies take theirs in order, so no reading comes twice.
    fn extend(&mut self, left: KindSet, wilds: u8, needs_pair: bool, last: (Kind, usize)) {
        let mut candidates = left.iter();
        let kind = loop {
            match candidates.next() {
                Some(kind) if self.counts[kind] > 0 => break kind,
                Some(_) => {}
                None => return self.finish(wilds + self.apart, needs_pair || self.apart == 2),
            }
        };
        let first = if kind == last.0 { last.1 } else { 0 };
        let affordable = &PLACEMENTS[..AFFORDABLE[usize::from(wilds.min(2))]];
        for (index, &(shape, below, wild_places)) in (first..).zip(affordable.get(first..).unwrap_or_default()) {
            let low = match shape {
                Shape::Pair if !needs_pair => continue,
                Shape::Run if !kind.is_numbered() || kind.rank() <= below || kind.rank() - below > 7 => continue,
                Shape::Run => kind.minus(below),
                _ => kind,
            };
            let part = Part { shape, low, wilds: wild_places };
            if self.holds(part) && !self.done {
                self.shift(part, -1);
                self.parts.push(part);
                let wilds = wilds - wild_places.count_ones() as u8;
                self.extend(left.starting_at(kind), wilds, needs_pair && shape != Shape::Pair, (kind, index));
                self.parts.pop();
                self.shift(part, 1);
            }
        }
    }

    /// Whether a part's natural tiles are all there.
    fn holds(&self, part: Part) -> bool {
        match part.shape {
            // Its first place is the lowest tile left, or a wild.
            Shape::Run => {
                (part.wilds & 0b010 != 0 || self.counts[part.low.plus(1)] > 0)
                    && (part.wilds & 0b100 != 0 || self.counts[part.low.plus(2)] > 0)
            }
            _ => self.counts[part.low] + part.wilds.count_ones() as u8 >= part.size(),
        }
    }

    /// Takes a part's natural tiles with a `change` of -1, and puts them back with 1.
    fn shift(&mut self, part: Part, change: i8) {
        if part.shape == Shape::Run {
            self.add(part.low, change, !part.wilds & 1);
            self.add(part.low.plus(1), change, !part.wilds >> 1 & 1);
            self.add(part.low.plus(2), change, !part.wilds >> 2 & 1);
        } else {
            self.add(part.low, change, part.size() - part.wilds.count_ones() as u8);
        }
    }

    fn add(&mut self, kind: Kind, change: i8, tiles: u8) {
        self.counts[kind] = self.counts[kind].wrapping_add_signed(change * tiles as i8);
    }

    fn finish(&mut self, wilds: u8, needs_pair: bool) {
        if wilds % 3 != if needs_pair { 2 } else { 0 } {
            return;
        }
        let mut parts = self.parts;
        if needs_pair {
            parts.push(Part { shape: Shape::Pair, low: self.wild_face, wilds: 0b11 });
        }
        (0..wilds / 3).for_each(|_| parts.push(Part { shape: Shape::Triplet, low: self.wild_face, wilds: 0b111 }));
        self.done = (self.is_enough)(&parts);
    }
}
