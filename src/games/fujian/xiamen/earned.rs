//! Which tiles of a scored hand earned each line of its water.

use super::XiamenOptions;
use crate::games::fujian::hand::{ClaimedHand, meld_line};
use crate::line::{Line, LineId};
use crate::ruleset::flowers;
use crate::score::{Group, GroupKind, PlacedTile};
use crate::tile::Tile;

fn group(kind: GroupKind, tiles: impl Iterator<Item = PlacedTile>) -> Group {
    Group { kind, tiles: tiles.collect(), ..Group::default() }
}

impl XiamenOptions {
    pub(super) fn water_groups(&self, hand: &ClaimedHand, lines: &[Line], groups: &[Group]) -> Vec<Vec<Group>> {
        let player = hand.position.me();
        let (concealed, melded) = groups.split_at(groups.len() - player.melds.len());
        let tiles = || concealed.iter().flat_map(|group| group.tiles);
        let is_gold = |tile: &PlacedTile| hand.is_gold(tile.face);

        let mut sets: Vec<(LineId, Group)> = Vec::new();
        if concealed[0].kind == GroupKind::Loose {
            for role in hand.held.naturals.at_least(3) {
                let alike = tiles().filter(|tile| tile.role == role && !is_gold(tile)).take(3);
                sets.push((LineId::ConcealedPung, group(GroupKind::Triplet, alike)));
            }
        }
        for pung in concealed.iter().filter(|set| set.kind == GroupKind::Triplet && !set.tiles.iter().any(is_gold)) {
            sets.push((if pung.open { LineId::OpenPung } else { LineId::ConcealedPung }, *pung));
        }
        sets.extend(player.melds.iter().zip(melded).filter_map(|(meld, group)| Some((meld_line(meld)?, *group))));
        sets.retain(|(id, set)| self.set_water(*id, set.tiles[0].role) > 0);

        let in_sets = flowers::in_full_sets(&player.set_aside);
        let flowers = |is_in_set: bool| {
            let faces = player.set_aside.iter().filter(|face| in_sets.has(face.kind()) == is_in_set);
            group(GroupKind::Loose, faces.map(|&face: &Tile| PlacedTile { face, role: face.kind() }))
        };
        let earners = |line: &Line| match line.id {
            LineId::Gold => vec![group(GroupKind::Loose, tiles().filter(is_gold))],
            LineId::Flower => vec![flowers(false)],
            LineId::FlowerSet => vec![flowers(true)],
            id => sets.iter().filter(|(own, _)| *own == id).map(|(_, set)| *set).collect(),
        };
        lines.iter().map(earners).collect()
    }
}
