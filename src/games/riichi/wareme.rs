//! Wareme (割れ目): the seat in whose wall the break was made.

use crate::position::{FlagId, Position};
use crate::ruleset::play::Board;
use crate::seat::Seat;

/// What a payment is multiplied by if that seat makes or collects it.
pub(super) const FACTOR: i64 = 2;

pub(super) fn seat(position: &Position) -> Option<Seat> {
    position.seat_with(FlagId::Wareme)
}

/// Throws two dice, and flags the seat that they count to. The dealer is 1.
pub(super) fn break_wall(board: &mut Board) {
    let seat = Seat::East.after(board.wall.throw_dice(2) - 1, board.game.players);
    board.table.players[seat].flags |= FlagId::Wareme;
}
