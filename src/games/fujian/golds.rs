//! The gold, and how far tiles are from five sets and a pair when it is wild.

use crate::hand::Meld;
use crate::position::{Flag, Position};
use crate::ruleset::tile_roles::TileRoles;
use crate::shape::Forms;
use crate::shape::distance::{self, Targets};
use crate::tile::{Counts, Kind, KindSet, Suit};

/// The indicator is the fourth copy.
pub(super) const ALL_GOLDS: u8 = 3;

/// The marks of a game whose hands hold the `playing` kinds. The rest of its `tiles` are flowers.
pub(super) fn tile_roles(position: &Position, tiles: KindSet, playing: KindSet, white_stands_in: bool) -> TileRoles {
    let gold = position.indicators.first().map(|tile| tile.kind()).filter(|kind| playing.has(*kind));
    let wild = gold.map_or(KindSet::NONE, KindSet::from);
    TileRoles {
        wild,
        unmeldable: wild | (tiles - playing),
        in_hand: playing,
        indicator: playing,
        set_aside: tiles - playing,
        white_stands_for: gold.filter(|gold| white_stands_in && *gold != Kind::WHITE),
        ..TileRoles::PLAIN
    }
}

/// Whether the win is a robbed gold, which is the indicator itself.
pub(super) fn robs_indicator(position: &Position) -> bool {
    position.has(Flag::RobbedGold)
}

/// Concealed tiles by what they do: the golds, and the others counted by role.
#[derive(Clone, Copy)]
pub(super) struct GoldsAndNaturals {
    pub naturals: Counts,
    pub golds: u8,
}

impl GoldsAndNaturals {
    pub fn of(roles: &TileRoles, faces: &Counts) -> GoldsAndNaturals {
        let mut naturals = *faces;
        let golds = naturals.take(roles.wild);
        if let Some(role) = roles.white_stands_for {
            naturals[role] = naturals.take(Kind::WHITE.into());
        }
        GoldsAndNaturals { naturals, golds }
    }

    fn sets(&self) -> usize {
        (self.naturals.total() + usize::from(self.golds)) / 3
    }

    /// Each gold fills one of the tiles `missing`.
    fn shanten_with(&self, missing: u8) -> i8 {
        missing as i8 - self.golds as i8 - 1
    }

    pub fn shanten(&self) -> i8 {
        self.shanten_with(distance::missing(Targets::Unlimited, KindSet::PLAYING, &self.naturals, self.sets()))
    }

    /// Whether `3n + 1` tiles are sets and a spare gold, so that even an honour which fits nothing else completes them.
    pub fn is_swim_ready(&self) -> bool {
        let completed_by =
            |stray: Kind| GoldsAndNaturals { naturals: self.naturals.with(stray), ..*self }.shanten() < 0;
        self.golds > 0 && (Suit::Honours.kinds() - self.naturals.kinds()).first().is_some_and(completed_by)
    }
}

pub(super) fn forms(roles: &TileRoles, faces: &Counts) -> Forms {
    Forms { standard: GoldsAndNaturals::of(roles, faces).shanten(), ..Forms::default() }
}

/// The draws after which a hand holds all three golds, and so wins whatever its shape.
pub(super) fn three_golds_waits(roles: &TileRoles, position: &Position) -> KindSet {
    match ALL_GOLDS.saturating_sub(GoldsAndNaturals::of(roles, &position.counts()).golds) {
        0 => roles.in_hand,
        1 => roles.wild,
        _ => KindSet::NONE,
    }
}

/// The shanten of `3n + 1` faces, and the faces that lower it, unless the hand and the indicator hold all four.
pub(super) fn improving(roles: &TileRoles, melds: &[Meld], faces: &Counts) -> (i8, KindSet) {
    let held = GoldsAndNaturals::of(roles, faces);
    let (missing, mut wanted) = distance::needs(Targets::Unlimited, roles.in_hand, &held.naturals, held.sets());
    match roles.white_stands_for {
        Some(role) if wanted.has(role) => wanted |= Kind::WHITE,
        Some(_) => wanted = wanted - Kind::WHITE,
        None => {}
    }
    let mut own = *faces;
    melds.iter().for_each(|meld| own.add(&meld.tiles));
    roles.wild.iter().for_each(|indicator| own[indicator] += 1);
    (held.shanten_with(missing), (wanted | roles.wild) - own.at_least(4))
}
