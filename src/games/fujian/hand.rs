//! A hand that claims a win, and what every game of the family asks of it.

use super::golds::GoldsAndNaturals;
use crate::hand::{Meld, MeldKind};
use crate::line::LineId;
use crate::position::{By, Claim, Flag, Position};
use crate::ruleset::layout;
use crate::ruleset::tile_roles::TileRoles;
use crate::score::Win;
use crate::shape::readings::{Part, Parts, each_reading_until};
use crate::tile::Tile;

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
pub(super) struct Grouping {
    pub parts: Parts,
    pub winning: usize,
}

pub(super) struct ClaimedHand<'a> {
    pub position: &'a Position,
    pub claim: &'a Claim,
    pub roles: TileRoles,
    /// The concealed tiles and the winning one.
    pub held: GoldsAndNaturals,
    pub is_complete: bool,
}

impl<'a> ClaimedHand<'a> {
    pub fn new(position: &'a Position, claim: &'a Claim, roles: TileRoles) -> ClaimedHand<'a> {
        let mut faces = position.counts();
        faces.add(claim.win.as_slice());
        let held = GoldsAndNaturals::of(&roles, &faces);
        ClaimedHand { position, claim, roles, held, is_complete: claim.win.is_some() && held.shanten() < 0 }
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
        self.roles.wild.has(tile.kind())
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
            |tile| if self.is_gold(tile) { part.wilds != 0 } else { part.holds_natural(self.roles.role(tile.kind())) };
        self.claim.win.is_some_and(holds)
    }

    /// The first of the readings that `worth` rates highest, among those that it rates at all. It rates none above
    /// `most`, so one that reaches that ends the search. So many golds are kept `apart`, as a group of their own.
    pub fn best_reading(&self, apart: u8, most: u32, worth: &dyn Fn(&Grouping) -> Option<u32>) -> Option<Grouping> {
        if !self.is_complete || self.held.golds < apart {
            return None;
        }
        let (mut best, mut best_worth) = (None, None);
        each_reading_until(
            &self.held.naturals,
            self.held.golds,
            apart,
            self.roles.wild.first().unwrap_or_default(),
            &mut |parts| {
                for winning in (0..parts.len()).filter(|index| self.can_hold_win(parts[*index])) {
                    let reading = Grouping { parts: *parts, winning };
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
    pub fn first_reading(&self) -> Option<Grouping> {
        self.with_golden_group(0)
    }

    /// A reading in which `size` golds are a group of their own: the pair, or a set.
    pub fn with_golden_group(&self, size: u8) -> Option<Grouping> {
        self.best_reading(size, 0, &|_| Some(0))
    }

    /// The win with its tiles laid out: by a reading, or loose where it needs no shape.
    pub fn laid_out(&self, mut win: Win, reading: Option<&Grouping>) -> Win {
        let (position, claim, roles) = (self.position, self.claim, &self.roles);
        win.groups = match reading {
            Some(reading) => layout::groups(position, claim, roles, &reading.parts, Some(reading.winning)),
            None => layout::loose_groups(position, claim, roles, |face| roles.role(face)),
        };
        win.winning_tile = claim.win;
        win
    }
}
