//! What is special about each kind once the indicators are turned, and the melds that follow from that.

use crate::hand::{Meld, MeldKind, kinds_of};
use crate::tile::{Kind, KindSet, Suit};

/// What is special about each kind in one position.
#[derive(Clone, Copy, Debug)]
pub struct TileRoles {
    /// Faces that can stand for other tiles.
    pub wild: KindSet,
    /// Faces that no ordinary winning hand can use.
    pub dead: KindSet,
    /// Faces that are dora.
    pub dora: KindSet,
    /// Faces that a hand can hold.
    pub in_hand: KindSet,
    /// Faces that can lie among the set-aside tiles.
    pub set_aside: KindSet,
    /// Faces that join the set-aside tiles when they are discarded.
    pub discarded_aside: KindSet,
    /// Faces that can be turned up as an indicator.
    pub indicator: KindSet,
    /// Faces that no meld can hold.
    pub unmeldable: KindSet,
    /// The kind that White is a plain copy of.
    pub white_stands_for: Option<Kind>,
    /// Each wild that can be part of a pung or kong, with its roles. Only such games have kongs of more than four.
    pub meld_wilds: &'static [(Kind, KindSet)],
}

impl TileRoles {
    /// The kinds that can lie among the discards.
    pub(crate) fn discardable(&self) -> KindSet {
        self.in_hand - self.discarded_aside
    }

    /// Nothing special: what each game starts from.
    pub(crate) const PLAIN: TileRoles = TileRoles {
        wild: KindSet::NONE,
        dead: KindSet::NONE,
        dora: KindSet::NONE,
        in_hand: KindSet::PLAYING,
        set_aside: KindSet::NONE,
        discarded_aside: KindSet::NONE,
        indicator: KindSet::PLAYING,
        unmeldable: KindSet::NONE,
        white_stands_for: None,
        meld_wilds: &[],
    };

    /// What a face is when it is not used as a wild.
    pub fn role(&self, face: Kind) -> Kind {
        if face == Kind::WHITE { self.white_stands_for.unwrap_or(face) } else { face }
    }

    /// The one face that plays `role` in a meld without being wild.
    pub(crate) fn face_of(&self, role: Kind) -> Kind {
        if self.white_stands_for == Some(role) { Kind::WHITE } else { role }
    }

    /// The faces that can be part of a pung or kong of `role`.
    pub(crate) fn faces_for(&self, role: Kind) -> KindSet {
        let wilds = self.meld_wilds.iter().filter(|(_, roles)| roles.has(role) && !self.wild.has(role));
        (wilds.map(|(face, _)| *face).collect::<KindSet>() | self.face_of(role)) - self.unmeldable
    }

    /// The role of a meld's tiles, or of a chow's lowest; nothing if its faces cannot make that meld.
    pub fn meld_role(&self, meld: &Meld) -> Option<Kind> {
        let faces = kinds_of(&meld.tiles);
        let roles: KindSet = faces.iter().map(|face| self.role(face)).collect();
        let low = roles.first()?;
        let legal = if meld.kind == MeldKind::Chow {
            let starts_run = low.suit() < Suit::Honours && low.rank() <= 7;
            starts_run && roles == KindSet::of(&[low, low.plus(1), low.plus(2)]) && !faces.meets(self.unmeldable)
        } else {
            let sizes = match (meld.is_kong(), self.meld_wilds.is_empty()) {
                (false, _) => 3..=3,
                (true, true) => 4..=4,
                (true, false) => 4..=16,
            };
            // A pung of wilds stands for itself and can never grow.
            let anchored = !meld.is_kong() || !self.wild.has(meld.lowest());
            sizes.contains(&meld.tiles.len()) && anchored && faces.within(self.faces_for(low))
        };
        legal.then_some(low)
    }
}
