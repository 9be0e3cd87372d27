//! The set, and which of its kinds the indicator makes wild or dead.

use tinyvec::ArrayVec;

use super::HubeiOptions;
use crate::hand::{Meld, MeldKind};
use crate::ruleset::tile_roles::TileRoles;
use crate::tile::{Kind, KindSet, Suit};

/// The suited twos, fives and eights (将).
pub(super) const TWO_FIVE_EIGHT: KindSet = KindSet::ranks(&[2, 5, 8]);

pub(super) const HONOURS: KindSet = Suit::Honours.kinds();

/// The winds, then Red, Green and White: the dragons run the other way from Riichi's.
const HONOUR_RING: [u8; 7] = [1, 2, 3, 4, 7, 6, 5];

impl HubeiOptions {
    pub(super) fn tiles(&self) -> KindSet {
        let removed = Suit::NUMBERED[self.missing_suit as usize].kinds() | Kind::EAST;
        if self.is_wuhan() { KindSet::PLAYING } else { KindSet::PLAYING - removed }
    }

    /// The numbered suits of the set.
    pub(super) fn suits(&self) -> impl Iterator<Item = Suit> {
        let tiles = self.tiles();
        Suit::NUMBERED.iter().copied().filter(move |suit| suit.kinds().within(tiles))
    }

    pub(super) fn roles_of(&self, indicator: Option<Kind>) -> TileRoles {
        let (mut wild, mut dead) = (KindSet::NONE, self.always_dead);
        if let Some([before, own, after]) = indicator.map(|indicator| self.neighbours(indicator)) {
            wild |= after;
            if self.skins {
                dead = dead | before | own;
            }
        }
        let special = wild | dead;
        TileRoles { wild, dead, set_aside: special, discarded_aside: special, unmeldable: special, ..TileRoles::PLAIN }
    }

    /// The kind before an indicator, the kind that it acts as, and the kind after it.
    fn neighbours(&self, indicator: Kind) -> [Kind; 3] {
        if indicator.is_numbered() {
            let on = |steps| indicator.suit().kind((indicator.rank() + steps) % 9 + 1);
            return [on(7), indicator, on(9)];
        }
        let living = self.tiles() - self.always_dead;
        let honours = HONOUR_RING.iter().map(|rank| Suit::Honours.kind(*rank));
        let ring: ArrayVec<[Kind; 7]> = honours.filter(|kind| living.has(*kind)).collect();
        let own = if (living & HONOURS).has(indicator) { indicator } else { Kind::NORTH };
        let place = ring.iter().position(|kind| *kind == own).unwrap_or_default();
        let on = |steps: usize| ring[(place + steps) % ring.len()];
        [on(ring.len() - 1), on(0), on(1)]
    }
}

/// Whether none of these melds is a chow.
pub(super) fn has_no_chow(melds: &[Meld]) -> bool {
    melds.iter().all(|meld| meld.kind != MeldKind::Chow)
}
