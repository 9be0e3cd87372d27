//! One way to read a complete hand: the roles of its tiles, their groups, and where the winning tile sits.

use tinyvec::ArrayVec;

use crate::hand::{Meld, MeldKind};
use crate::position::{By, Claim, Position, Wait};
use crate::ruleset::tile_roles::TileRoles;
use crate::ruleset::{layout, waits};
use crate::score::Group;
use crate::shape::readings::{Part, Shape, each_reading};
use crate::shape::{seven_pairs, thirteen_orphans};
use crate::tile::{Counts, Kind, KindSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    Standard,
    SevenPairs,
    ThirteenOrphans,
}

/// A run, triplet or kong, by role.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Set {
    pub low: Kind,
    pub is_run: bool,
    pub is_kong: bool,
    /// Whether it is a chow, a pung, or a direct or added kong.
    pub called: bool,
    /// Whether it is not called and, if a triplet, was not completed by ron.
    pub concealed: bool,
}

impl Set {
    pub fn of_meld(meld: &Meld) -> Set {
        let (is_run, called) = (meld.kind == MeldKind::Chow, meld.is_call());
        Set { low: meld.lowest(), is_run, is_kong: meld.is_kong(), called, concealed: !called }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Reading {
    pub form: Form,
    /// The concealed groups: sets and a pair, or seven pairs, which in a hand of seventeen have a triplet beside them.
    /// Thirteen orphans has none.
    pub parts: ArrayVec<[Part; 8]>,
    /// Which of them holds the winning tile.
    pub winning: usize,
    /// The sets, melds included.
    pub sets: ArrayVec<[Set; 5]>,
    /// The pair of a standard hand.
    pub pair: Option<Kind>,
    pub wait: Wait,
    /// The winning tile's role.
    pub win: Kind,
    /// Every role in the hand.
    pub kinds: KindSet,
    /// The roles of its triplets and kongs, and the lowest of each of its runs.
    pub triplets: KindSet,
    pub runs: KindSet,
}

impl Reading {
    /// Sets and a pair, or seven pairs, of which number `winning` holds the winning tile in the role `win`.
    pub fn new(parts: &[Part], melds: &[Meld], winning: usize, win: Kind, by: By) -> Reading {
        let form = if parts.len() >= 7 { Form::SevenPairs } else { Form::Standard };
        let mut reading = Reading {
            form,
            winning,
            wait: waits::shape(parts[winning], win),
            kinds: KindSet::NONE,
            ..Reading::orphans(win)
        };
        reading.parts.extend_from_slice(parts);
        for (index, part) in parts.iter().enumerate() {
            if part.shape == Shape::Pair {
                reading.pair = (form == Form::Standard).then_some(part.low);
                reading.kinds |= part.low;
            } else {
                let is_run = part.shape == Shape::Run;
                let concealed = is_run || index != winning || by == By::Tsumo;
                reading.add(Set { low: part.low, is_run, is_kong: false, called: false, concealed });
            }
        }
        melds.iter().for_each(|meld| reading.add(Set::of_meld(meld)));
        reading
    }

    /// Thirteen orphans, won on `win`.
    pub fn orphans(win: Kind) -> Reading {
        Reading {
            form: Form::ThirteenOrphans,
            parts: ArrayVec::new(),
            winning: 0,
            sets: ArrayVec::new(),
            pair: None,
            wait: Wait::Single,
            win,
            kinds: KindSet::OUTSIDE,
            triplets: KindSet::NONE,
            runs: KindSet::NONE,
        }
    }

    /// Four melds that win without a pair.
    pub fn of_melds(melds: &[Meld]) -> Reading {
        let mut reading = Reading { form: Form::Standard, kinds: KindSet::NONE, ..Reading::orphans(Kind::default()) };
        melds.iter().for_each(|meld| reading.add(Set::of_meld(meld)));
        reading
    }

    /// Whether the winning tile could end a two-sided wait in this grouping, wherever the reading has put it.
    pub fn could_be_two_sided(&self) -> bool {
        self.parts.iter().any(|part| part.holds_natural(self.win) && waits::shape(*part, self.win) == Wait::TwoSided)
    }

    fn add(&mut self, set: Set) {
        if set.is_run {
            self.runs |= set.low;
            self.kinds |= KindSet::from(set.low) | set.low.plus(1) | set.low.plus(2);
        } else {
            self.triplets |= set.low;
            self.kinds |= set.low;
        }
        self.sets.push(set);
    }

    /// The groups of a reading with no wild.
    pub fn groups(&self, position: &Position, claim: &Claim) -> Vec<Group> {
        if self.parts.is_empty() {
            return layout::loose_groups(position, claim, &TileRoles::PLAIN, |face| face);
        }
        layout::groups(position, claim, &TileRoles::PLAIN, &self.parts, Some(self.winning))
    }
}

/// Gives `each` every reading of a hand with no wild. `concealed` includes `win`. The readings of one grouping come
/// together, and differ in where the winning tile sits. With `pairs_may_repeat`, four alike can be two of seven pairs.
pub(crate) fn each_natural_reading(
    concealed: &Counts,
    melds: &[Meld],
    win: Kind,
    by: By,
    pairs_may_repeat: bool,
    each: &mut dyn FnMut(&Reading),
) {
    let mut place_win = |parts: &[Part]| {
        waits::completed_by(parts, win).for_each(|index| each(&Reading::new(parts, melds, index, win, by)));
    };
    each_reading(concealed, 0, win, &mut |parts| place_win(parts));
    if concealed.total() == 14 && melds.is_empty() {
        let (held, paired) = (concealed.kinds(), concealed.at_least(2));
        let repeated = if pairs_may_repeat { concealed.at_least(4) } else { KindSet::NONE };
        if let Some(pairs) = seven_pairs::reading(paired, repeated) {
            place_win(&pairs);
        } else if thirteen_orphans::missing(held, paired).0 == 0 {
            each(&Reading::orphans(win));
        }
    }
}
