//! What every game of the family does in a turn: listing its actions, calling, and choosing the one winner.

use super::PLAYERS;
use super::opening::OpeningWindow;
use crate::position::{Action, ActionType, Ending, Flag, Flags, Offer, Position, TurnContext};
use crate::ruleset::Ruleset;
use crate::ruleset::play::moves::Moves;
use crate::ruleset::play::{Board, HandSummary, NextDeal};
use crate::ruleset::tile_roles::TileRoles;
use crate::seat::Seat;

/// `after-kong`, for a seat whose drawn tile replaces a kong's or a flower.
pub(super) fn replacement_flag(board: &Board, seat: Seat) -> Flags {
    Flags::NONE.with_if(board.holds_replacement(seat), Flag::AfterKong)
}

/// `robbed-kong`, while a tile that is being added to a pung is on offer.
pub(super) fn robbing_flag(context: &TurnContext) -> Flags {
    Flags::NONE.with_if(context.offered.is_some_and(|offer| offer.action == ActionType::AddedKong), Flag::RobbedKong)
}

/// The three kinds of decision that a seat can face.
pub(super) trait Decisions: Ruleset {
    fn window(&self) -> OpeningWindow<'_>;

    /// Adds the claims on a discard, or on the tile of an added kong.
    fn claims(&self, moves: &mut Moves, roles: &TileRoles, position: &Position, context: &TurnContext, offer: &Offer);

    fn own_turn(&self, moves: &mut Moves, roles: &TileRoles, position: &Position, context: &TurnContext);
}

pub(super) fn actions(rules: &dyn Decisions, position: &Position, context: &TurnContext, actions: &mut Vec<Action>) {
    let roles = rules.tile_roles(position);
    let mut moves = Moves::new(position, context, &roles, actions);
    match &context.offered {
        Some(offer) if matches!(offer.action, ActionType::Discard | ActionType::AddedKong) => {
            rules.claims(&mut moves, &roles, position, context, offer);
        }
        Some(_) => {}
        None if position.has(Flag::FirstTurn) => rules.window().actions(position, context.drawn, actions),
        None => rules.own_turn(&mut moves, &roles, position, context),
    }
}

/// Adds the calls on a discard.
pub(super) fn calls(moves: &mut Moves, position: &Position, offer: &Offer, may_pung: bool) {
    if offer.action != ActionType::Discard {
        return;
    }
    if offer.from == position.seat.previous(PLAYERS) {
        moves.chows(offer.tile);
    }
    if may_pung {
        moves.pungs(offer.tile);
    }
    moves.kongs(offer.tile);
}

/// Whether the seat holds a tile too many for a hand that waits, having drawn or called.
pub(super) fn has_spare_tile(moves: &Moves) -> bool {
    moves.held.total() % 3 == 2
}

/// The one winner: the claimant of the lowest `precedence`, and the earliest of those.
pub(super) fn first_of(claimants: Vec<Seat>, precedence: impl Fn(Seat) -> u8) -> Vec<Seat> {
    claimants.into_iter().min_by_key(|seat| precedence(*seat)).into_iter().collect()
}

/// Who deals next. After a drawn hand the dealer stays if `draw_adds` says what that adds to the repeats.
pub(super) fn next_deal(summary: &HandSummary, draw_adds: Option<u32>) -> NextDeal {
    let added = match summary.winners.first() {
        Some(winner) => winner.is_dealer().then_some(1),
        None if summary.ending == Ending::FalseWin => Some(0),
        None => draw_adds,
    };
    added.map_or(NextDeal::PASSES, |added| NextDeal::stays(summary, added))
}
