//! The payments of a hand whose wall runs out.

use crate::ruleset::play::Board;
use crate::seat::{Amounts, Seat, Seats};
use crate::tile::KindSet;

/// Those who are not ready pay `total` in all to those who are, each side sharing equally.
pub(crate) fn ready_payments(players: u8, ready: Seats, total: i64) -> Amounts {
    let mut changes = Amounts::zero(players);
    let (receivers, payers) = (ready.len() as i64, i64::from(players) - ready.len() as i64);
    if receivers > 0 && payers > 0 {
        for seat in Seat::all(players) {
            changes[seat] = if ready.has(seat) { total / receivers } else { -total / payers };
        }
    }
    changes
}

/// The seats that have discarded only terminals and honours, none of which was called.
pub(crate) fn nagashi_seats(board: &Board) -> Seats {
    let has_nagashi = |seat: &Seat| {
        let history = &board.history[*seat];
        history.discard_count > 0 && history.discarded.within(KindSet::OUTSIDE) && !history.was_called
    };
    Seat::all(board.game.players).filter(has_nagashi).collect()
}
