//! Lays a reading out as the groups of a result, giving each place the tile that the search counted on.

use super::super::wilds::first_wild_for;
use super::super::winner::WinningHand;
use super::BestReading;
use crate::position::By;
use crate::ruleset::layout;
use crate::ruleset::reading::Form;
use crate::ruleset::tile_roles::TileRoles;
use crate::score::{Group, GroupKind, PlacedTile};
use crate::shape::readings::Shape;
use crate::tile::{Kind, KindSet, Tile};

/// The tiles that have no place yet.
struct Unplaced {
    held: Vec<Tile>,
    win: Option<Tile>,
}

impl Unplaced {
    fn take(&mut self, role: Kind, by_white: bool) -> PlacedTile {
        let faces = if by_white { [Kind::WHITE; 3] } else { [role, first_wild_for(role), Kind::WHITE] };
        let at = faces.iter().find_map(|face| self.held.iter().position(|tile| tile.kind() == *face));
        debug_assert!(at.is_some(), "no tile plays {role}");
        PlacedTile { face: at.map(|at| self.held.remove(at)).unwrap_or_default(), role }
    }
}

impl BestReading {
    pub fn groups(&self, winner: &WinningHand) -> Vec<Group> {
        let mut unplaced = Unplaced { held: winner.position.concealed.clone(), win: winner.claim.win };
        unplaced.held.sort_unstable();
        let mut groups = match self.reading.form {
            Form::ThirteenOrphans => vec![self.orphans(winner, unplaced)],
            _ => (0..self.reading.parts.len()).map(|index| self.group(index, winner, &mut unplaced)).collect(),
        };
        groups.sort_by_key(|group| group.tiles[0].role);
        groups.extend(layout::melds(winner.position, &TileRoles::PLAIN));
        groups
    }

    fn group(&self, index: usize, winner: &WinningHand, unplaced: &mut Unplaced) -> Group {
        let (part, winning) = (self.reading.parts[index], index == self.reading.winning);
        let open = winning && winner.claim.by == By::Ron && part.shape == Shape::Triplet;
        let mut group = Group { kind: part.shape.into(), open, winning, ..Group::default() };
        for (role, by_white) in part.places() {
            let is_its_place = role == self.reading.win && (!role.is_dragon() || by_white == (winner.win != role));
            let win = unplaced.win.take_if(|_| winning && is_its_place).map(|face| PlacedTile { face, role });
            group.tiles.push(win.unwrap_or_else(|| unplaced.take(role, by_white)));
        }
        group
    }

    fn orphans(&self, winner: &WinningHand, mut unplaced: Unplaced) -> Group {
        let mut group = Group { kind: GroupKind::Loose, winning: true, ..Group::default() };
        let mut robbed = unplaced.win.zip(winner.claim.win_as).map(|(face, role)| PlacedTile { face, role });
        unplaced.held.extend_from_slice(unplaced.win.filter(|_| robbed.is_none()).as_slice());
        for role in KindSet::DRAGONS.iter().chain(KindSet::OUTSIDE - KindSet::DRAGONS) {
            let whites = if role.is_dragon() { self.role_counts[role] - winner.faces[role] } else { 0 };
            for copy in 0..1 + u8::from(self.reading.pair == Some(role)) {
                let robbed = robbed.take_if(|tile| tile.role == role);
                group.tiles.push(robbed.unwrap_or_else(|| unplaced.take(role, copy < whites)));
            }
        }
        layout::sort_by_role(&mut group);
        group
    }
}
