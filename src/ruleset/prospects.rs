//! The prospects of a hand's shapes: the draws that would make them better without bringing the hand nearer.

use super::tile_roles::TileRoles;
use crate::tile::{Counts, Kind, KindSet};

/// The ranks of which any two neighbours wait on both sides.
const INNER: KindSet = KindSet::ranks(&[2, 3, 4, 5, 6, 7, 8]);

/// What a hand can build on.
pub(crate) struct Prospects<'a> {
    roles: &'a TileRoles,
    faces: &'a Counts,
    /// The roles of its tiles that are neither wild nor dead.
    held: KindSet,
}

impl<'a> Prospects<'a> {
    pub fn new(roles: &'a TileRoles, faces: &'a Counts) -> Prospects<'a> {
        let held = (faces.kinds() - roles.wild - roles.dead).iter().map(|face| roles.role(face)).collect();
        Prospects { roles, faces, held }
    }

    /// How many `unseen` tiles would no longer join a shape once `face` has gone. One that would have made a two-sided
    /// shape counts three times.
    pub fn lost_with(&self, face: Kind, unseen: impl Fn(Kind) -> u8) -> u32 {
        if self.faces[face] > 1 {
            return 0;
        }
        let kept = self.held - self.roles.role(face);
        let lost = |joining: fn(KindSet) -> KindSet| -> u32 {
            (joining(self.held) - joining(kept)).iter().map(|role| u32::from(unseen(self.roles.face_of(role)))).sum()
        };
        lost(within_reach) + 2 * lost(two_sided)
    }
}

fn within_reach(held: KindSet) -> KindSet {
    let near = held | held.neighbours();
    near | near.neighbours()
}

fn two_sided(held: KindSet) -> KindSet {
    (held & INNER).neighbours() & INNER
}
