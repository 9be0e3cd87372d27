//! What a competent player knows about one game, beyond the general policy of the bots.

use super::game::Game;
use super::marks::Marks;
use super::ruleset::Ruleset;
use crate::hand::Meld;
use crate::position::{Action, Moment, Position};
use crate::tile::{self, Counts, KindSet, Tile};

/// What a seat decides from.
pub(crate) struct Sight<'a> {
    pub ruleset: &'a dyn Ruleset,
    pub game: &'a Game,
    pub position: &'a Position,
    pub moment: &'a Moment,
    pub marks: Marks,
    /// The concealed tiles and the drawn one.
    pub held: Counts,
}

impl Sight<'_> {
    /// The position once `tile` has left the hand, with any drawn tile kept.
    pub fn after_parting(&self, tile: Tile) -> Position {
        let mut after = self.position.clone();
        after.concealed.extend_from_slice(self.moment.drawn.as_slice());
        tile::remove(&mut after.concealed, tile);
        after
    }
}

/// Bots and simulations call these for every discard that they weigh, so they have to be quick.
pub(crate) trait Tactics {
    /// Like shanten, but towards a hand that may legally win, for `3n + 1` faces beside `melds`. Those may be melds that
    /// the player is only thinking of making: a call is made if it brings the hand nearer.
    fn distance(&self, sight: &Sight, melds: &[Meld], faces: &Counts) -> i8 {
        sight.ruleset.forms(&sight.marks, melds, faces).shanten()
    }

    /// The faces whose draw lowers [`Tactics::distance`].
    fn useful(&self, sight: &Sight, melds: &[Meld], faces: &Counts) -> KindSet {
        sight.ruleset.improving(&sight.marks, melds, faces).1
    }

    /// Whether a ready hand with `melds` may yet be refused its win, so that its waits have to be put to the scorer.
    fn doubts_waits(&self, _sight: &Sight, _melds: &[Meld]) -> bool {
        false
    }

    /// The one of `actions` that this game calls for, if the general policy should not choose.
    fn prefers<'a>(&self, _sight: &Sight, _actions: &'a [Action]) -> Option<&'a Action> {
        None
    }

    /// Whether a hand cannot win without a call, so that a simulation needs the other players' discards.
    fn needs_calls(&self) -> bool {
        false
    }
}
