//! Lays a reading out as the groups of a result: which tile plays which role.

use super::tile_roles::TileRoles;
use crate::hand::{Meld, MeldKind};
use crate::position::{By, Claim, Position};
use crate::score::{Group, GroupKind, PlacedTile};
use crate::shape::readings::{Part, Shape};
use crate::tile::{Kind, Tile};

impl From<Shape> for GroupKind {
    fn from(shape: Shape) -> GroupKind {
        match shape {
            Shape::Pair => GroupKind::Pair,
            Shape::Triplet => GroupKind::Triplet,
            Shape::Run => GroupKind::Run,
        }
    }
}

/// The groups of a reading: its concealed `parts`, of which number `winning` holds the winning tile, then the melds.
pub(crate) fn groups(
    position: &Position,
    claim: &Claim,
    roles: &TileRoles,
    parts: &[Part],
    winning: Option<usize>,
) -> Vec<Group> {
    let fits = |tile: Tile, (role, wild): (Kind, bool)| {
        roles.wild.has(tile.kind()) == wild && (wild || roles.role(tile.kind()) == role)
    };
    // Only tiles that differ from the plain tile of their role need looking for.
    let stand_ins = if roles.white_stands_for.is_some() { roles.wild | Kind::WHITE } else { roles.wild };
    let tiles = position.concealed.iter().copied().chain(claim.win.filter(|_| winning.is_none()));
    let mut unplaced: Vec<Tile> = tiles.filter(|tile| tile.is_red() || stand_ins.has(tile.kind())).collect();
    let mut groups = Vec::with_capacity(parts.len() + position.me().melds.len());
    for (index, part) in parts.iter().enumerate() {
        let kind = GroupKind::from(part.shape);
        let holds_win = winning == Some(index);
        let open = holds_win && claim.by == By::Ron && kind == GroupKind::Triplet;
        groups.push(Group { kind, open, winning: holds_win, ..Group::default() });
        let (tiles, mut win) = (&mut groups[index].tiles, claim.win.filter(|_| holds_win));
        for place in part.places() {
            let mut face = place.0.tile();
            if let Some(tile) = win.filter(|tile| fits(*tile, place)) {
                (face, win) = (tile, None);
            } else if let Some(at) = unplaced.iter().position(|tile| fits(*tile, place)) {
                face = unplaced.swap_remove(at);
            }
            tiles.push(PlacedTile { face, role: place.0 });
        }
    }
    groups.extend(melds(position, roles));
    groups
}

/// The groups of a hand that needs no sets: the concealed tiles in the roles that `role` gives, then the melds.
pub(crate) fn loose_groups(
    position: &Position,
    claim: &Claim,
    roles: &TileRoles,
    role: impl Fn(Kind) -> Kind,
) -> Vec<Group> {
    let mut loose = Group { kind: GroupKind::Loose, winning: claim.win.is_some(), ..Group::default() };
    let mut faces: Vec<Tile> = position.concealed.iter().copied().chain(claim.win).collect();
    faces.sort_unstable();
    loose.tiles.extend(faces.into_iter().map(|face| PlacedTile { face, role: role(face.kind()) }));
    sort_by_role(&mut loose);
    std::iter::once(loose).chain(melds(position, roles)).collect()
}

/// The player's melds as groups.
pub(crate) fn melds<'a>(position: &'a Position, roles: &'a TileRoles) -> impl Iterator<Item = Group> + 'a {
    position.me().melds.iter().map(|meld| meld_group(meld, roles))
}

fn meld_group(meld: &Meld, roles: &TileRoles) -> Group {
    let kind = match meld.kind {
        MeldKind::Chow => GroupKind::Run,
        MeldKind::Pung => GroupKind::Triplet,
        _ => GroupKind::Kong,
    };
    let mut group = Group { kind, open: meld.is_call(), ..Group::default() };
    let role = |face: Tile| roles.role(if kind == GroupKind::Run { face.kind() } else { meld.lowest() });
    group.tiles.extend(meld.tiles.iter().map(|&face| PlacedTile { face, role: role(face) }));
    sort_by_role(&mut group);
    group
}

/// Puts a group's tiles in the order of what they stand for.
pub(crate) fn sort_by_role(group: &mut Group) {
    group.tiles.sort_by_key(|tile| tile.role);
}
