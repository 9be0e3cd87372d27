//! What every game of the family does in a turn: drawing past flowers, calling, and choosing the one winner.

use super::PLAYERS;
use super::opening::Window;
use crate::position::{Action, ActionType, Ending, Flag, Flags, Moment, Offer, Position};
use crate::rules::marks::Marks;
use crate::rules::play::moves::Moves;
use crate::rules::play::{Board, Draw, EventType, Pile, Succession, Summary};
use crate::rules::ruleset::Ruleset;
use crate::seat::Seat;
use crate::tile::{KindSet, Tile};

pub(super) fn flowers(rules: &dyn Ruleset, board: &Board) -> KindSet {
    rules.marks(&board.table).set_aside
}

pub(super) fn show_flower(board: &mut Board, seat: Seat, flower: Tile) {
    board.table.players[seat].set_aside.push(flower);
    board.tell(EventType::Flower, Some(seat), &[flower]);
}

/// Draws for a seat and sets its flowers aside, replacing them if it `may_replace` and a live tile is left.
pub(super) fn draw(rules: &dyn Ruleset, board: &mut Board, seat: Seat, draw: Draw, may_replace: bool) {
    let flowers = flowers(rules, board);
    board.draw(seat, if draw == Draw::Turn { Pile::Draws } else { Pile::Replacements });
    while let Some(flower) = board.drawn.take_if(|tile| flowers.has(tile.kind())) {
        show_flower(board, seat, flower);
        if may_replace && board.draws_left(rules) > 0 {
            board.last_draw = Draw::After(ActionType::SetAside);
            board.draw(seat, Pile::Replacements);
        }
    }
}

/// `after-kong`, for a seat whose drawn tile replaces a kong's or a flower.
pub(super) fn replacement_flag(board: &Board, seat: Seat) -> Flags {
    Flags::NONE.with_if(board.holds_replacement(seat), Flag::AfterKong)
}

/// `robbed-kong`, while a tile that is being added to a pung is on offer.
pub(super) fn robbing_flag(moment: &Moment) -> Flags {
    Flags::NONE.with_if(moment.offered.is_some_and(|offer| offer.action == ActionType::AddedKong), Flag::RobbedKong)
}

/// The three kinds of decision that a seat can face.
pub(super) trait Decisions: Ruleset {
    fn window(&self) -> Window<'_>;

    /// Adds the claims on a discard, or on the tile of an added kong.
    fn claims(&self, moves: &mut Moves, marks: &Marks, position: &Position, moment: &Moment, offer: &Offer);

    fn own_turn(&self, moves: &mut Moves, marks: &Marks, position: &Position, moment: &Moment);
}

pub(super) fn actions(rules: &dyn Decisions, position: &Position, moment: &Moment, actions: &mut Vec<Action>) {
    let marks = rules.marks(position);
    let mut moves = Moves::new(position, moment, &marks, actions);
    match &moment.offered {
        Some(offer) if matches!(offer.action, ActionType::Discard | ActionType::AddedKong) => {
            rules.claims(&mut moves, &marks, position, moment, offer);
        }
        Some(_) => {}
        None if position.has(Flag::FirstTurn) => rules.window().actions(position, moment.drawn, actions),
        None => rules.own_turn(&mut moves, &marks, position, moment),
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
pub(super) fn first_of(mut claimants: Vec<Seat>, precedence: &dyn Fn(Seat) -> u8) -> Vec<Seat> {
    for at in 1..claimants.len() {
        if precedence(claimants[at]) < precedence(claimants[0]) {
            claimants[0] = claimants[at];
        }
    }
    claimants.truncate(1);
    claimants
}

/// Who deals next. After a drawn hand the dealer stays if `draw_adds` says what that adds to the repeats.
pub(super) fn succession(summary: &Summary, draw_adds: Option<u32>) -> Succession {
    let added = match summary.winners.first() {
        Some(winner) => winner.is_dealer().then_some(1),
        None if summary.ending == Ending::FalseWin => Some(0),
        None => draw_adds,
    };
    match added {
        Some(added) => Succession { dealer: Seat::East, repeats: summary.repeats + added },
        None => Succession { dealer: Seat::South, repeats: 0 },
    }
}
