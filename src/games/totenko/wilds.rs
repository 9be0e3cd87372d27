//! The gari, and what each wild can stand for.

use crate::tile::{Counts, Kind, KindSet, Suit};

pub(super) const GARI: KindSet =
    KindSet::of(&[Suit::Characters.kind(1), Suit::Characters.kind(5), Suit::Characters.kind(9), Kind::NORTH]);

pub(super) const CIRCLES: KindSet = Suit::Circles.kinds();
pub(super) const BAMBOO: KindSet = Suit::Bamboo.kinds();
pub(super) const HONOURS: KindSet = Suit::Honours.kinds();

/// Each wild, with the roles that are its to fill before White's. White can take any role.
pub(super) const COLOURS: [(Kind, KindSet); 3] =
    [(Kind::WHITE, GARI.and(KindSet::WINDS)), (Kind::GREEN, BAMBOO), (Kind::RED, CIRCLES)];

/// Each wild, with its roles other than dragons.
pub(super) static ROLES: [(Kind, KindSet); 3] =
    [(Kind::WHITE, COLOURS[0].1.and(BAMBOO).and(CIRCLES)), COLOURS[1], COLOURS[2]];

/// The place of a dragon in [`COLOURS`] and [`ROLES`].
pub(super) fn place_of(dragon: Kind) -> usize {
    dragon.index() - Kind::WHITE.index()
}

/// The wild that can do the least besides filling `role`, and so is the one to spend on it first.
pub(super) fn first_wild_for(role: Kind) -> Kind {
    match role {
        _ if BAMBOO.has(role) => Kind::GREEN,
        _ if CIRCLES.has(role) => Kind::RED,
        _ => Kind::WHITE,
    }
}

/// The wild among `faces` to spend on `role`, if there is one.
pub(super) fn wild_for(role: Kind, faces: &Counts) -> Option<Kind> {
    let own = first_wild_for(role);
    let wild = if faces[own] > 0 { own } else { Kind::WHITE };
    (faces[wild] > 0).then_some(wild)
}
