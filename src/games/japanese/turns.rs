//! What the passing of turns does at a Japanese table: riichi, ippatsu, the first turn and the flags of a moment.

use crate::position::{Action, ActionType, Flag, Flags, Position, TurnContext};
use crate::ruleset::play::{Board, Pile};
use crate::seat::Seat;

/// A discard ends the seat's ippatsu and, outside riichi, the furiten of a wait that it let pass.
pub(crate) fn discard_declared(board: &mut Board, seat: Seat) {
    let flags = &mut board.table.players[seat].flags;
    *flags = *flags - Flag::Ippatsu;
    board.history[seat].furiten &= flags.in_riichi();
}

/// Puts a seat in riichi once nobody has won on its declaring discard. `earned` are ippatsu and double riichi.
pub(crate) fn riichi_settled(board: &mut Board, action: &Action, earned: Flags) {
    let declared = Flags::from(Flag::Riichi) | action.kind.declared_flag().map_or(Flags::NONE, Flags::from);
    board.table.players[action.seat].flags |= declared | earned;
    if action.kind == ActionType::OpenRiichi {
        board.reveal(action.seat);
    }
}

/// Shows a winner the tile under each indicator. A simulated wall may be too short to have them all.
pub(crate) fn turn_ura(board: &mut Board, position: &mut Position) {
    while board.table.ura_indicators.len() < board.table.indicators.len() && board.wall.len() > 0 {
        board.table.ura_indicators.push(board.wall.take(Pile::Ura));
    }
    position.ura_indicators.clone_from(&board.table.ura_indicators);
}

/// Ends everyone's ippatsu, as a call or a kong does.
pub(crate) fn end_ippatsu(board: &mut Board) {
    board.table.players.0.iter_mut().for_each(|player| player.flags = player.flags - Flag::Ippatsu);
}

/// Whether the tile that `seat` has drawn is its first, or the discard that it is offered is its owner's first. What
/// interrupts the first turn is up to the game.
pub(crate) fn is_first_tile(board: &Board, seat: Seat) -> bool {
    match board.offered {
        Some(offer) => offer.from != seat && offer.action.discards() && board.history[offer.from].discard_count == 1,
        None => board.turn == seat && board.drawn.is_some() && board.history[seat].discard_count == 0,
    }
}

/// `last-tile` and the robbed kongs, which follow from the moment alone.
pub(crate) fn context_flags(context: &TurnContext) -> Flags {
    let offered = context.offered.map(|offer| offer.action);
    let ordinary_tile = offered.map_or(context.drawn.is_some(), ActionType::discards);
    Flags::NONE
        .with_if(ordinary_tile && context.wall_left == 0, Flag::LastTile)
        .with_if(offered.is_some_and(ActionType::grows_meld), Flag::RobbedKong)
        .with_if(offered == Some(ActionType::ConcealedKong), Flag::RobbedConcealedKong)
}
