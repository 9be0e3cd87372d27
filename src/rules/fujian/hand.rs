//! A hand that claims a win, and what every game of the family asks of it.

use super::golds::Held;
use crate::hand::{Meld, MeldKind};
use crate::line::LineId;
use crate::position::{By, Claim, Flag, Position};
use crate::rules::layout;
use crate::rules::marks::Marks;
use crate::score::Win;
use crate::shape::readings::{Part, Parts, each_reading_until};
use crate::tile::{Counts, KindSet, Suit, Tile};

/// `1234f` and `5678f`.
const FLOWER_SETS: [KindSet; 2] = {
    let plants = Suit::Flowers.kinds().starting_at(Suit::Flowers.kind(5));
    [Suit::Flowers.kinds().but(plants), plants]
};

/// How many full sets some set-aside tiles hold: the seasons, the plants, or four of an honour.
pub(super) fn flower_sets(set_aside: &[Tile]) -> usize {
    let flowers = Counts::of(set_aside);
    let kinds = flowers.kinds();
    flowers.at_least(4).len() + FLOWER_SETS.iter().filter(|set| set.within(kinds)).count()
}

/// The line that a pung or kong scores on.
pub(super) fn meld_line(meld: &Meld) -> Option<LineId> {
    match meld.kind {
        MeldKind::Chow => None,
        MeldKind::Pung => Some(LineId::OpenPung),
        MeldKind::Kong => Some(LineId::DirectKong),
        MeldKind::AddedKong => Some(LineId::AddedKong),
        MeldKind::ConcealedKong => Some(LineId::ConcealedKong),
    }
}

/// A grouping of the concealed tiles, and which group holds the winning tile.
#[derive(Clone, Copy)]
pub(super) struct Reading {
    pub parts: Parts,
    pub winning: usize,
}

pub(super) struct Hand<'a> {
    pub position: &'a Position,
    pub claim: &'a Claim,
    pub marks: Marks,
    /// The concealed tiles and the winning one.
    pub held: Held,
    pub is_complete: bool,
}

impl<'a> Hand<'a> {
    pub fn new(position: &'a Position, claim: &'a Claim, marks: Marks) -> Hand<'a> {
        let mut faces = position.counts();
        faces.add(claim.win.as_slice());
        let held = Held::of(&marks, &faces);
        Hand { position, claim, marks, held, is_complete: claim.win.is_some() && held.shanten() < 0 }
    }

    pub fn is_ron(&self) -> bool {
        self.claim.by == By::Ron
    }

    pub fn robs_gold(&self) -> bool {
        self.position.has(Flag::RobbedGold)
    }

    /// Whether the player drew or was dealt every concealed tile.
    pub fn is_self_drawn(&self) -> bool {
        !self.is_ron() && !self.robs_gold()
    }

    /// Whether it is the dealer's own seventeen tiles in the opening window.
    pub fn is_dealt_to_dealer(&self) -> bool {
        self.is_self_drawn() && self.position.has(Flag::FirstTurn) && self.position.seat.is_dealer()
    }

    pub fn is_gold(&self, tile: Tile) -> bool {
        self.marks.wild.has(tile.kind())
    }

    pub fn claims_discarded_gold(&self) -> bool {
        self.is_ron() && self.claim.win.is_some_and(|tile| self.is_gold(tile))
    }

    pub fn has_discarded_gold(&self) -> bool {
        self.position.me().discards.iter().any(|tile| self.is_gold(*tile))
    }

    /// A discard, a robbed kong or a self-draw.
    pub fn plain_way(&self) -> LineId {
        match self.claim.by {
            By::Tsumo => LineId::SelfDraw,
            By::Ron if self.position.has(Flag::RobbedKong) => LineId::RobbedKong,
            By::Ron => LineId::Discard,
        }
    }

    fn can_hold_win(&self, part: Part) -> bool {
        let holds =
            |tile| if self.is_gold(tile) { part.wilds != 0 } else { part.holds_natural(self.marks.role(tile.kind())) };
        self.claim.win.is_some_and(holds)
    }

    /// The first of the readings that `worth` rates highest, among those that it rates at all. It rates none above
    /// `most`, so one that reaches that ends the search. So many golds are kept `apart`, as a group of their own.
    pub fn best_reading(&self, apart: u8, most: u32, worth: &dyn Fn(&Reading) -> Option<u32>) -> Option<Reading> {
        if !self.is_complete || self.held.golds < apart {
            return None;
        }
        let (mut best, mut best_worth) = (None, None);
        each_reading_until(
            &self.held.naturals,
            self.held.golds,
            apart,
            self.marks.wild.first().unwrap_or_default(),
            &mut |parts| {
                for winning in (0..parts.len()).filter(|index| self.can_hold_win(parts[*index])) {
                    let reading = Reading { parts: *parts, winning };
                    let worth = worth(&reading);
                    if worth > best_worth {
                        (best, best_worth) = (Some(reading), worth);
                    }
                }
                best_worth == Some(most)
            },
        );
        best
    }

    /// A reading of a complete hand, where all are worth the same.
    pub fn first_reading(&self) -> Option<Reading> {
        self.with_golden_group(0)
    }

    /// A reading in which `size` golds are a group of their own: the pair, or a set.
    pub fn with_golden_group(&self, size: u8) -> Option<Reading> {
        self.best_reading(size, 0, &|_| Some(0))
    }

    /// The win with its tiles laid out: by a reading, or loose where it needs no shape.
    pub fn laid_out(&self, mut win: Win, reading: Option<&Reading>) -> Win {
        let (position, claim, marks) = (self.position, self.claim, &self.marks);
        win.groups = match reading {
            Some(reading) => layout::groups(position, claim, marks, &reading.parts, Some(reading.winning)),
            None => layout::loose_groups(position, claim, marks, &|face| marks.role(face)),
        };
        win.winning_tile = claim.win;
        win
    }
}
