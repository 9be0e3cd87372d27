//! Alice: tiles turned after a win, which earn chips for as long as they match the hand.

use super::shanten;
use super::wilds::wild_for;
use super::winner::WinningHand;
use crate::hand::lowest_faces;
use crate::tile::{Counts, Kind, KindSet};

/// The chips of a reading, up to its first miss. `role_counts` counts its roles.
pub(super) fn chips(winner: &WinningHand, role_counts: &Counts) -> u32 {
    let matches = winner.alice.iter().map(|tile| match tile.kind() {
        Kind::WHITE => white_matches(winner, role_counts),
        dragon if dragon.is_dragon() => winner.faces[dragon],
        kind => role_counts[kind],
    });
    matches.take_while(|matches| *matches > 0).map(u32::from).sum()
}

/// A turned White matches as much as any other tile would, or the White faces.
pub(super) fn white_matches(winner: &WinningHand, role_counts: &Counts) -> u8 {
    let matches = |kind: Kind| if kind.is_dragon() { winner.faces[kind] } else { role_counts[kind] };
    (role_counts.kinds() | KindSet::DRAGONS).iter().fold(0, |most, kind| most.max(matches(kind)))
}

/// Whether `turned` matches nothing, whichever way the hand is read.
pub(super) fn is_missing_face(winner: &WinningHand, turned: Kind) -> bool {
    matches!(turned, Kind::GREEN | Kind::RED) && winner.faces[turned] == 0
}

/// Whether some legal reading matches every tile turned so far.
pub(super) fn is_alive(winner: &WinningHand) -> bool {
    let melded = lowest_faces(winner.melds);
    let mut tiles = winner.concealed;
    for turned in winner.alice.iter().map(|tile| tile.kind()) {
        if is_missing_face(winner, turned) {
            return false;
        }
        if !turned.is_dragon() && !melded.has(turned) && tiles[turned] == 0 {
            let Some(wild) = wild_for(turned, &tiles) else { return false };
            tiles = tiles.without(wild).with(turned);
        }
    }
    shanten::forms(winner.rules, winner.melds, &tiles).shanten() < 0
}
