//! The patterns of the Japanese games, each as a question about a reading. What they are worth is up to the game.

use crate::position::Wait;
use crate::ruleset::reading::{Form, Reading, Set};
use crate::tile::{Counts, Kind, KindSet, Suit};

/// `23468s` and Green.
pub(crate) const ALL_GREEN: KindSet = {
    let bamboo = KindSet::ranks(&[2, 3, 4, 6, 8]).but(Suit::Characters.kinds()).but(Suit::Circles.kinds());
    bamboo.and(KindSet::of(&[Kind::GREEN]))
};

impl Reading {
    pub fn count_sets(&self, wanted: impl Fn(&Set) -> bool) -> usize {
        self.sets.iter().filter(|set| wanted(set)).count()
    }

    pub fn is_closed(&self) -> bool {
        self.count_sets(|set| set.called) == 0
    }

    /// Four runs, a two-sided wait, and a pair that is none of `valued`.
    pub fn is_pinfu(&self, valued: KindSet) -> bool {
        self.triplets.is_empty() && self.wait == Wait::TwoSided && self.pair.is_some_and(|pair| !valued.has(pair))
    }

    /// Tanyao.
    pub fn is_all_simples(&self) -> bool {
        !self.kinds.meets(KindSet::OUTSIDE)
    }

    /// How many pairs of identical runs there are among the `eligible` sets: 1 is iipeikou and 2 ryanpeikou.
    pub fn twin_runs(&self, eligible: impl Fn(&Set) -> bool) -> usize {
        let alike = |low| self.count_sets(|set| set.is_run && set.low == low && eligible(set));
        self.runs.iter().map(|low| alike(low) / 2).sum()
    }

    /// Ittsu.
    pub fn has_straight(&self) -> bool {
        Suit::NUMBERED.iter().any(|suit| (KindSet::ranks(&[1, 4, 7]) & suit.kinds()).within(self.runs))
    }

    /// Sanshoku doujun.
    pub fn has_three_colour_runs(&self) -> bool {
        in_all_suits(self.runs)
    }

    /// Sanshoku doukou.
    pub fn has_three_colour_triplets(&self) -> bool {
        in_all_suits(self.triplets)
    }

    /// Toitoi.
    pub fn is_all_triplets(&self) -> bool {
        self.form == Form::Standard && self.runs.is_empty()
    }

    pub fn concealed_triplets(&self, counting_kongs: bool) -> usize {
        self.count_sets(|set| !set.is_run && set.concealed && (counting_kongs || !set.is_kong))
    }

    pub fn kongs(&self) -> usize {
        self.count_sets(|set| set.is_kong)
    }

    /// A run, and a terminal or honour in every group: chanta with an honour, junchan without.
    pub fn is_outside_hand(&self) -> bool {
        let outside = self.triplets.within(KindSet::OUTSIDE) && self.pair.is_some_and(Kind::is_outside);
        outside && !self.runs.is_empty() && self.runs.within(KindSet::ranks(&[1, 7]))
    }

    pub fn has_honours(&self) -> bool {
        self.kinds.meets(Suit::Honours.kinds())
    }

    /// Exactly one numbered suit: honitsu with honours, chinitsu without.
    pub fn is_one_suit(&self) -> bool {
        Suit::NUMBERED.iter().filter(|suit| self.kinds.meets(suit.kinds())).count() == 1
    }

    /// Only these roles: honroutou, tsuuiisou, chinroutou or ryuuiisou.
    pub fn is_made_of(&self, kinds: KindSet) -> bool {
        self.kinds.within(kinds)
    }

    /// A triplet of each of `honours`: daisangen or daisuushii.
    pub fn has_all_triplets_of(&self, honours: KindSet) -> bool {
        honours.within(self.triplets)
    }

    /// The pair of one of `honours` and a triplet of each other: shousangen or shousuushii.
    pub fn has_little(&self, honours: KindSet) -> bool {
        self.pair.is_some_and(|pair| honours - self.triplets == pair.into())
    }

    /// The roles of a standard hand or seven pairs, a kong counting as three.
    pub fn roles(&self) -> Counts {
        let mut roles = Counts::NONE;
        for set in &self.sets {
            (0..3).for_each(|place| roles[set.low.plus(if set.is_run { place } else { 0 })] += 1);
        }
        let pairs = self.parts.iter().filter(|part| part.size() == 2);
        pairs.for_each(|pair| roles[pair.low] += 2);
        roles
    }

    /// If the hand is closed and reads 1112345678999 and one more of the suit, that one. A kong counts as three.
    pub fn nine_gates_extra(&self) -> Option<Kind> {
        let suit = self.win.suit();
        if !self.win.is_numbered() || self.kinds != suit.kinds() || !self.is_closed() {
            return None;
        }
        let roles = self.roles();
        let gate = |kind: Kind| if kind.is_outside() { 3 } else { 1 };
        let mut kinds = self.kinds.iter();
        kinds.clone().all(|kind| roles[kind] >= gate(kind)).then(|| kinds.find(|kind| roles[*kind] > gate(*kind)))?
    }
}

fn in_all_suits(kinds: KindSet) -> bool {
    (kinds & Suit::Characters.kinds()).iter().any(|low| kinds.has(low.plus(9)) && kinds.has(low.plus(18)))
}

/// The dora that `indicator` names: the next kind of its ring among those in the `set`.
pub(crate) fn dora_of(indicator: Kind, set: KindSet) -> Kind {
    let honours = if indicator.is_dragon() { KindSet::DRAGONS } else { KindSet::WINDS };
    let ring = if indicator.is_honour() { honours } else { indicator.suit().kinds() } & set;
    ring.starting_at(indicator.plus(1)).first().or(ring.first()).unwrap_or(indicator)
}
