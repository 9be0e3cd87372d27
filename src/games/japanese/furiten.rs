//! Furiten: a player who has discarded or let pass a tile that completes their hand cannot win on another's tile.

use crate::hand::kinds_of;
use crate::position::{Flag, Flags, Player};
use crate::ruleset::play::Board;
use crate::seat::Seat;
use crate::tile::{Counts, KindSet};

/// Whether the flag or the river makes `player` furiten. The `waits` are worked out only if there is a river.
pub(crate) fn applies(player: &Player, waits: impl FnOnce() -> KindSet) -> bool {
    player.flags.has(Flag::Furiten) || (!player.discards.is_empty() && kinds_of(&player.discards).meets(waits()))
}

/// The `furiten` flag of a seat at a table, which covers what its river does not show: a wait that it let pass, or a
/// discard that was called. `waits` gives those of its concealed tiles.
pub(crate) fn flag(board: &Board, seat: Seat, waits: impl FnOnce(&Counts) -> KindSet) -> Flags {
    let (history, hand) = (&board.history[seat], &board.hands[seat]);
    let called_wait = history.was_called && hand.len() % 3 == 1 && {
        let called = history.discarded - kinds_of(&board.table.players[seat].discards);
        !called.is_empty() && called.meets(waits(&Counts::of(hand)))
    };
    Flags::NONE.with_if(history.furiten || called_wait, Flag::Furiten)
}
