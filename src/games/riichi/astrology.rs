//! 占星の戦: each draw is picked from three face-up tiles.

use super::table::undrawn;
use crate::ruleset::play::{Board, Draw, EventType, Pile};
use crate::seat::Seat;
use crate::tile::{self, Tile};

/// How many tiles a player picks from, while the wall lasts.
pub(super) const POOL_SIZE: usize = 3;

/// Whether this draw is picked. Only the dealer's first is not.
pub(super) fn is_picked(board: &Board, draw: Draw) -> bool {
    draw != Draw::Turn || board.history[Seat::East].discard_count > 0
}

/// Turns up the tiles that a draw is picked from: a replacement if one is due, then what the live wall can still give.
pub(super) fn fill_pool(board: &mut Board, draw: Draw) {
    if draw != Draw::Turn {
        turn_up(board, Pile::Replacements);
    }
    while board.table.pool.len() < POOL_SIZE && undrawn(&board.table, board.wall.len()) > 0 {
        turn_up(board, Pile::Draws);
    }
}

/// Makes a tile of the pool the drawn tile of the seat whose turn it is.
pub(super) fn pick(board: &mut Board, picked: Tile) {
    tile::remove(&mut board.table.pool, picked);
    board.drawn = Some(picked);
}

fn turn_up(board: &mut Board, pile: Pile) {
    let tile = board.wall.take(pile);
    board.table.pool.push(tile);
    board.tell(EventType::Pool, None, &[tile]);
}
