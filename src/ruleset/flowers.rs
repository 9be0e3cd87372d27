//! Flowers: tiles that no hand can hold, which are set aside and replaced as they come.

use super::Ruleset;
use super::play::{Board, Draw, EventType, Pile};
use crate::hand::kinds_of;
use crate::position::{ActionType, Position};
use crate::seat::Seat;
use crate::tile::{Counts, KindSet, Suit, Tile};

/// The seasons `1234f` and the plants `5678f`.
const SETS: [KindSet; 2] = {
    let plants = Suit::Flowers.kinds().starting_at(Suit::Flowers.kind(5));
    [Suit::Flowers.kinds().but(plants), plants]
};

/// How many full sets some set-aside tiles hold: the seasons, the plants, or four of an honour that counts as a flower.
pub(crate) fn full_sets(set_aside: &[Tile]) -> usize {
    let flowers = Counts::of(set_aside);
    flowers.at_least(4).len() + SETS.iter().filter(|set| set.within(flowers.kinds())).count()
}

/// The flowers of the seasons and of the plants, where all four of them are set aside.
pub(crate) fn in_full_sets(set_aside: &[Tile]) -> KindSet {
    SETS.iter().filter(|set| set.within(kinds_of(set_aside))).flat_map(|set| set.iter()).collect()
}

/// The season and the plant that bear a wind's number.
pub(crate) fn of_wind(wind: Seat) -> KindSet {
    KindSet::of(&[Suit::Flowers.kind(wind as u8 + 1), Suit::Flowers.kind(wind as u8 + 5)])
}

/// Whether the player has set aside all the seasons and plants.
pub(crate) fn has_all_eight(position: &Position) -> bool {
    Suit::Flowers.kinds().within(kinds_of(&position.me().set_aside))
}

/// Lays a flower face up in front of a seat.
pub(crate) fn set_aside(board: &mut Board, seat: Seat, flower: Tile) {
    board.table.players[seat].set_aside.push(flower);
    board.tell(EventType::Flower, Some(seat), &[flower]);
}

/// Draws the dealer's extra tile, and replaces everyone's flowers in rounds from east. The dealer is left holding a drawn tile.
pub(crate) fn replace_after_deal(rules: &dyn Ruleset, board: &mut Board) {
    board.draw(Seat::East, Pile::Draws);
    board.keep_drawn();
    replace_in_rounds(rules, board);
    hold_last_tile(board);
}

/// Replaces the flowers that were dealt, from east on. A flower among the replacements waits for the next time round.
pub(crate) fn replace_in_rounds(rules: &dyn Ruleset, board: &mut Board) {
    while Seat::all(board.game.players).filter(|seat| replace_dealt(rules, board, *seat)).count() > 0 {}
}

/// Sets aside the flowers in a seat's hand and draws as many tiles, which may be flowers again. Says whether it had any.
pub(crate) fn replace_dealt(rules: &dyn Ruleset, board: &mut Board, seat: Seat) -> bool {
    let flowers = rules.tile_roles(&board.table).set_aside;
    let shown: Vec<Tile> = board.hands[seat].extract_if(.., |tile| flowers.has(tile.kind())).collect();
    for &flower in &shown {
        set_aside(board, seat, flower);
    }
    for _ in &shown {
        board.draw(seat, Pile::Replacements);
        board.keep_drawn();
    }
    !shown.is_empty()
}

/// Gives the dealer the turn, with the last tile of a full hand as the drawn one.
pub(crate) fn hold_last_tile(board: &mut Board) {
    (board.turn, board.drawn) = (Seat::East, board.hands[Seat::East].pop());
}

/// Draws for a seat and sets its flowers aside, replacing them if it `may_replace` and a live tile is left.
pub(crate) fn draw(rules: &dyn Ruleset, board: &mut Board, seat: Seat, draw: Draw, may_replace: bool) {
    let flowers = rules.tile_roles(&board.table).set_aside;
    board.draw(seat, if draw == Draw::Turn { Pile::Draws } else { Pile::Replacements });
    while let Some(flower) = board.drawn.take_if(|tile| flowers.has(tile.kind())) {
        set_aside(board, seat, flower);
        if may_replace && board.draws_left(rules) > 0 {
            board.last_draw = Draw::After(ActionType::SetAside);
            board.draw(seat, Pile::Replacements);
        }
    }
}
