//! What a competent player knows about one game, beyond the general policy of the bots.

use super::Ruleset;
use super::game::Game;
use super::tile_roles::TileRoles;
use crate::hand::Meld;
use crate::position::{Action, ActionType, Position, TurnContext};
use crate::tile::{self, Counts, KindSet, Tile};

/// What a seat decides from.
pub(crate) struct BotView<'a> {
    pub ruleset: &'a dyn Ruleset,
    pub game: &'a Game,
    pub position: &'a Position,
    pub context: &'a TurnContext,
    pub roles: TileRoles,
    /// The concealed tiles and the drawn one.
    pub held: Counts,
}

impl BotView<'_> {
    /// The position once `tile` has left the hand, with any drawn tile kept.
    pub fn after_discard(&self, tile: Tile) -> Position {
        let mut after = self.position.clone();
        after.concealed.extend_from_slice(self.context.drawn.as_slice());
        tile::remove(&mut after.concealed, tile);
        after
    }
}

/// Bots and simulations call these for every discard that they weigh, so they have to be quick.
pub(crate) trait Tactics {
    /// Like shanten, but towards a hand that may legally win, for `3n + 1` faces beside `melds`. Those may be melds that
    /// the player is only thinking of making: a call is made if it brings the hand nearer.
    fn distance(&self, view: &BotView, melds: &[Meld], faces: &Counts) -> i8 {
        view.ruleset.forms(&view.roles, melds, faces).shanten()
    }

    /// The faces whose draw lowers [`Tactics::distance`].
    fn useful(&self, view: &BotView, melds: &[Meld], faces: &Counts) -> KindSet {
        view.ruleset.improving(&view.roles, melds, faces).1
    }

    /// Whether a ready hand with `melds` may yet be refused its win, so that its waits have to be put to the scorer.
    fn doubts_waits(&self, _sight: &BotView, _melds: &[Meld]) -> bool {
        false
    }

    /// The one of `actions` that this game calls for, if the general policy should not choose.
    fn prefers<'a>(&self, _sight: &BotView, _actions: &'a [Action]) -> Option<&'a Action> {
        None
    }

    /// The ways to declare a ready hand with its discard, the one that the bot likes best first.
    fn declarations(&self) -> &'static [ActionType] {
        &[]
    }

    /// If some opponents are a threat, the kinds that none of those can win on.
    fn safe_kinds(&self, _view: &BotView) -> Option<KindSet> {
        None
    }

    /// Whether a hand cannot win without a call, so that a simulation needs the other players' discards.
    fn needs_calls(&self) -> bool {
        false
    }
}
