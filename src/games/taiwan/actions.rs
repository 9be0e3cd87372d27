//! What a seat may do, and which declaration of a ready hand is open to it.

use super::options::{DeadWall, DirectKong, TaiwanOptions};
use crate::games::chinese::PLAYERS;
use crate::games::chinese::turns::{self, Customs};
use crate::position::{Action, ActionType, Flag, FlagId, Flags, Position, TurnContext};
use crate::ruleset::Ruleset;
use crate::ruleset::play::moves;

/// Ready is declared early with one of this many first discards.
const EARLY_DISCARDS: usize = 8;

impl TaiwanOptions {
    /// The flag that a declaration with the coming discard would earn for being early.
    pub(super) fn early_flags(&self, table: &Position) -> Flags {
        let discards: usize = table.players.0.iter().map(|player| player.discards.len()).sum();
        match discards {
            _ if self.early_ready == 0 || table.all_melds().next().is_some() => Flags::NONE,
            0 if table.seat.is_dealer() => FlagId::HeavenlyReady.into(),
            ..EARLY_DISCARDS => FlagId::EarlyReady.into(),
            _ => Flags::NONE,
        }
    }

    /// The flags of a declaration with the coming discard; none if there can be none.
    pub(super) fn declared_flags(&self, table: &Position) -> Flags {
        let early = self.early_flags(table);
        early.with_if(self.declared_ready && early.is_empty(), Flag::Ready)
    }

    pub(super) fn add_actions(&self, position: &Position, context: &TurnContext, actions: &mut Vec<Action>) {
        if context.offered.is_some_and(|offer| offer.action == ActionType::ConcealedKong) {
            return;
        }
        if position.me().flags.has_declared() {
            return actions.extend(self.forced_action(position, context));
        }
        let is_from_previous = context.offered.is_some_and(|offer| offer.from == position.seat.previous(PLAYERS));
        let customs = Customs {
            swap_calling: false,
            pung: context.offered.is_none_or(|offer| !context.passed_pungs.has(offer.tile.kind())),
            direct_kong: self.direct_kong == DirectKong::Free || !is_from_previous,
            kong: context.wall_left > u32::from(self.dead_wall == DeadWall::Grows),
        };
        let first = actions.len();
        turns::actions(self, position, context, customs, true, actions);
        if context.offered.is_none() && !self.declared_flags(position).is_empty() {
            let declarations = self.declarations(position, context, &actions[first..]);
            actions.extend(declarations);
        }
    }

    /// A player who has declared takes any win, and throws any other tile that they draw.
    fn forced_action(&self, position: &Position, context: &TurnContext) -> Option<Action> {
        if moves::completes_win(self, &self.tile_roles(position), position, context) {
            return Some(Action::new(position.seat, ActionType::Win, &[]));
        }
        context.drawn.map(|tile| Action::new(position.seat, ActionType::Discard, &[tile]))
    }

    /// A declaration for each of the `listed` discards that leaves the hand ready.
    fn declarations(&self, position: &Position, context: &TurnContext, listed: &[Action]) -> Vec<Action> {
        let mut held = position.counts();
        held.add(context.drawn.as_slice());
        let leaves_ready = |discard: &&Action| {
            discard.tile().is_some_and(|tile| self.shapes(&held.without(tile.kind())).shanten() == 0)
        };
        let discards = listed.iter().filter(|action| action.kind == ActionType::Discard);
        discards.filter(leaves_ready).map(|discard| Action { kind: ActionType::Riichi, ..*discard }).collect()
    }
}
