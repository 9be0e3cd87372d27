//! A turn at the table: its draw, the flags of its moment, and what each seat may do.

use super::PLAYERS;
use crate::position::{Action, ActionType, Flag, Flags, Offer, Position, TurnContext};
use crate::ruleset::Ruleset;
use crate::ruleset::play::moves::{self, Moves};
use crate::ruleset::play::{Board, MatchProgress};
use crate::seat::Seat;
use crate::tile::{Kind, KindSet, Tile};

/// What a game allows one seat just now, where the games differ.
#[derive(Clone, Copy)]
pub(crate) struct Customs {
    /// Whether a caller may discard a tile that could have made the same meld.
    pub swap_calling: bool,
    pub pung: bool,
    pub direct_kong: bool,
    /// Whether a kong of any kind is allowed, given that a tile is left to draw.
    pub kong: bool,
}

impl Customs {
    pub const FREE: Customs = Customs { swap_calling: true, pung: true, direct_kong: true, kong: true };

    fn barred_after_call(self, called: Kind, meld: &[Tile]) -> KindSet {
        if self.swap_calling { KindSet::NONE } else { moves::swap_kinds(called, meld) }
    }
}

/// Adds a seat's actions. It is offered a win if it `may_win` and the scorer agrees.
pub(crate) fn actions(
    rules: &dyn Ruleset,
    position: &Position,
    context: &TurnContext,
    customs: Customs,
    may_win: bool,
    actions: &mut Vec<Action>,
) {
    let roles = rules.tile_roles(position);
    let mut moves = Moves::new(position, context, &roles, actions);
    if may_win && moves::completes_win(rules, &roles, position, context) {
        moves.add(ActionType::Win, &[]);
    }
    match context.offered {
        Some(offer) if offer.action.discards() && context.wall_left > 0 => calls(&mut moves, position, offer, customs),
        None if moves.held.total() % 3 == 2 => own_turn(&mut moves, position, context, customs),
        _ => {}
    }
}

fn calls(moves: &mut Moves, position: &Position, offer: Offer, customs: Customs) {
    let (first, called) = (moves.actions.len(), offer.tile.kind());
    if offer.from == position.seat.previous(PLAYERS) {
        moves.chows(offer.tile);
    }
    if customs.pung {
        moves.pungs(offer.tile);
    }
    moves.keep_calls_with_a_discard(first, called, |meld| customs.barred_after_call(called, meld));
    if customs.direct_kong && customs.kong {
        moves.kongs(offer.tile);
    }
}

fn own_turn(moves: &mut Moves, position: &Position, context: &TurnContext, customs: Customs) {
    let call = context.called.zip(position.me().melds.last());
    let barred = call.map_or(KindSet::NONE, |(called, meld)| customs.barred_after_call(called.kind(), &meld.tiles));
    moves.each_tile(ActionType::Discard, KindSet::PLAYING - barred);
    if context.drawn.is_some() && context.wall_left > 0 && customs.kong {
        moves.concealed_kongs();
        moves.grown_melds();
    }
}

/// `last-tile` and `robbed-kong`, which follow from the moment alone.
pub(crate) fn context_flags(context: &TurnContext) -> Flags {
    let offered = context.offered.map(|offer| offer.action);
    let ordinary_tile = offered.map_or(context.drawn.is_some(), ActionType::discards);
    Flags::NONE
        .with_if(ordinary_tile && context.wall_left == 0, Flag::LastTile)
        .with_if(offered.is_some_and(ActionType::kongs), Flag::RobbedKong)
}

/// Whether the seat is the dealer, and has yet to make the hand's first discard or kong.
pub(crate) fn is_dealt_hand(board: &Board, seat: Seat) -> bool {
    seat.is_dealer() && board.history[seat].discard_count == 0 && board.declared.is_empty() && board.drawn.is_some()
}

/// Whether the deal is about to pass out of the `last` round.
pub(crate) fn ends_round(progress: &MatchProgress, last: Seat) -> bool {
    progress.round >= last as u32 && progress.deal == PLAYERS - 1 && !progress.next.dealer.is_dealer()
}
