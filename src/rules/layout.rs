//! Lays a reading out as the groups of a result: which tile plays which role.

use super::marks::Marks;
use crate::hand::{Meld, MeldKind};
use crate::lists::Gather;
use crate::position::{By, Claim, Position};
use crate::score::{Group, GroupKind, PlacedTile};
use crate::shape::readings::{Part, Shape};
use crate::tile::{self, Kind, Tile};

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
    marks: &Marks,
    parts: &[Part],
    winning: Option<usize>,
) -> Vec<Group> {
    let fits = |tile: Tile, (role, wild): (Kind, bool)| {
        marks.wild.has(tile.kind()) == wild && (wild || marks.role(tile.kind()) == role)
    };
    // Only tiles that differ from the plain tile of their role need looking for.
    let mut unplaced = tile::list::<_, 17>(Tile::FILLER);
    let stand_ins = if marks.white_stands_for.is_some() { marks.wild | Kind::WHITE } else { marks.wild };
    for tiles in [&position.concealed, claim.win.filter(|_| winning.is_none()).as_slice()] {
        for &tile in tiles {
            if tile.is_red() || stand_ins.has(tile.kind()) {
                unplaced.push(tile);
            }
        }
    }
    let mut groups = Vec::with_capacity(parts.len() + position.me().melds.len());
    for (index, part) in parts.iter().enumerate() {
        let kind = GroupKind::from(part.shape);
        let holds_win = winning == Some(index);
        let open = holds_win && claim.by == By::Ron && kind == GroupKind::Triplet;
        groups.push(Group { kind, open, winning: holds_win, ..Group::default() });
        let (tiles, mut win) = (&mut groups[index].tiles, claim.win.filter(|_| holds_win));
        for place in 0..part.size() {
            let place = part.place(place);
            let mut face = place.0.tile();
            if let Some(tile) = win.filter(|tile| fits(*tile, place)) {
                (face, win) = (tile, None);
            } else if !unplaced.is_empty()
                && let Some(at) = unplaced.iter().position(|tile| fits(*tile, place))
            {
                face = unplaced.swap_remove(at);
            }
            tiles.push(PlacedTile { face, role: place.0 });
        }
    }
    for meld in &position.me().melds {
        groups.push(meld_group(meld, marks));
    }
    groups
}

/// The groups of a hand that needs no sets: the concealed tiles in the roles that `role` gives, then the melds.
pub(crate) fn loose_groups(
    position: &Position,
    claim: &Claim,
    marks: &Marks,
    role: &dyn Fn(Kind) -> Kind,
) -> Vec<Group> {
    let mut loose = Group { kind: GroupKind::Loose, winning: claim.win.is_some(), ..Group::default() };
    let faces = position.concealed.iter().copied().chain(claim.win);
    loose.tiles.extend(faces.map(|face| PlacedTile { face, role: role(face.kind()) }));
    tile::sort_by_key(&mut loose.tiles, |tile| (tile.role, tile.face));
    std::iter::once(loose).chain(melds(position, marks)).listed()
}

/// The player's melds as groups.
pub(crate) fn melds<'a>(position: &'a Position, marks: &'a Marks) -> impl Iterator<Item = Group> + 'a {
    position.me().melds.iter().map(|meld| meld_group(meld, marks))
}

fn meld_group(meld: &Meld, marks: &Marks) -> Group {
    let kind = match meld.kind {
        MeldKind::Chow => GroupKind::Run,
        MeldKind::Pung => GroupKind::Triplet,
        _ => GroupKind::Kong,
    };
    let mut group = Group { kind, open: meld.is_call(), ..Group::default() };
    let role = |face: Tile| marks.role(if kind == GroupKind::Run { face.kind() } else { meld.lowest() });
    group.tiles.extend(meld.tiles.iter().map(|&face| PlacedTile { face, role: role(face) }));
    tile::sort_by_key(&mut group.tiles, |tile| tile.role.index());
    group
}
