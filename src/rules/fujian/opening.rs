//! From the deal to the first discard: the flowers, and the window in which a hand can win as it was dealt.

use super::PLAYERS;
use super::golds::{ALL_GOLDS, Held};
use super::turn::{flowers, show_flower};
use crate::hand::kinds_of;
use crate::lists::Gather;
use crate::position::{Action, ActionType, By, Claim, Flag, Position};
use crate::rules::play::{Board, Next, Pile};
use crate::rules::ruleset::Ruleset;
use crate::seat::Seat;
use crate::tile::{self, Suit, Tile};

/// Draws the dealer's seventeenth tile, and replaces everyone's flowers in rounds.
pub(super) fn replace_flowers(rules: &dyn Ruleset, board: &mut Board) {
    let flowers = flowers(rules, board);
    board.draw(Seat::East, Pile::Draws);
    board.keep_drawn();
    while board.hands.0.iter().any(|hand| kinds_of(hand).meets(flowers)) {
        for seat in Seat::all(PLAYERS) {
            let shown = board.hands[seat].iter().copied().filter(|tile| flowers.has(tile.kind())).listed();
            for &flower in &shown {
                tile::remove(&mut board.hands[seat], flower);
                show_flower(board, seat, flower);
            }
            for _ in &shown {
                board.draw(seat, Pile::Replacements);
                board.keep_drawn();
            }
        }
    }
    (board.turn, board.drawn) = (Seat::East, board.hands[Seat::East].pop());
}

/// Turns `indicator` up and opens the window. Every seat has the flag `first-turn` for as long as it is open.
pub(super) fn turn_gold(board: &mut Board, indicator: Tile) -> Next {
    board.show_indicator(indicator);
    board.table.players.0.iter_mut().for_each(|player| player.flags |= Flag::FirstTurn);
    Next::Window
}

pub(super) fn is_open(board: &Board) -> bool {
    board.table.players[Seat::East].flags.has(Flag::FirstTurn)
}

pub(super) fn close(board: &mut Board) -> Next {
    board.table.players.0.iter_mut().for_each(|player| player.flags = player.flags - Flag::FirstTurn);
    Next::Turn(Seat::East)
}

/// Whether the player has set all eight flowers aside, in a game whose honours are no flowers.
pub(super) fn has_eight_flowers(position: &Position) -> bool {
    position.me().set_aside.len() == Suit::Flowers.ranks().into()
}

/// The rights to win in the window, in their order of precedence.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Right {
    EightFlowers,
    Heavenly,
    ThreeGolds,
    Robbing,
    DealerRobbing,
}

/// A game's opening window.
pub(super) struct Window<'a> {
    pub rules: &'a dyn Ruleset,
    pub eight_flowers: bool,
    /// Whether there are heavenly wins and robbed golds.
    pub opening_wins: bool,
}

impl Window<'_> {
    /// The right that a seat's concealed tiles give it.
    fn right_by_tiles(&self, position: &Position, drawn: Option<Tile>) -> Option<Right> {
        let mut faces = position.counts();
        faces.add(drawn.as_slice());
        let marks = self.rules.marks(position);
        let (held, is_dealer) = (Held::of(&marks, &faces), position.seat.is_dealer());
        match held.shanten() {
            -1 if self.opening_wins && is_dealer => Some(Right::Heavenly),
            _ if held.golds == ALL_GOLDS => Some(Right::ThreeGolds),
            0 if self.opening_wins && !marks.wild.is_empty() => {
                Some(if is_dealer { Right::DealerRobbing } else { Right::Robbing })
            }
            _ => None,
        }
    }

    fn right(&self, position: &Position, drawn: Option<Tile>) -> Option<Right> {
        let eight_flowers = self.eight_flowers && has_eight_flowers(position);
        if eight_flowers { Some(Right::EightFlowers) } else { self.right_by_tiles(position, drawn) }
    }

    pub fn actions(&self, position: &Position, drawn: Option<Tile>, actions: &mut Vec<Action>) {
        if self.right(position, drawn).is_some() {
            actions.push(Action::new(position.seat, ActionType::Win, &[]));
        }
    }

    /// The right that goes first is the lowest; the seats' order settles the rest.
    pub fn precedence(&self, board: &Board, seat: Seat) -> u8 {
        let (position, moment) = board.position_of(self.rules, seat);
        self.right(&position, moment.drawn).map_or(u8::MAX, |right| right as u8)
    }

    /// Makes a win in the window a robbing of the gold where that pays best, the dealer giving up the best tile for it.
    pub fn rob_gold(&self, position: &mut Position, claim: &mut Claim) {
        let in_window = position.has(Flag::FirstTurn) && claim.by == By::Tsumo;
        if !in_window || self.right_by_tiles(position, claim.win) < Some(Right::Robbing) {
            return;
        }

        let robbing = Claim::tsumo(position.indicators[0]);
        let mut dealt = position.clone();
        dealt.me_mut().flags |= Flag::RobbedGold;
        dealt.concealed.extend_from_slice(claim.win.as_slice());
        let mut best = self.rules.points(position, claim);
        for given_up in 0..dealt.concealed.len() {
            let mut kept = dealt.clone();
            if dealt.seat.is_dealer() {
                kept.concealed.remove(given_up);
            }
            let points = self.rules.points(&kept, &robbing);
            if points > best {
                best = points;
                position.copy_from(&kept);
                *claim = Claim::tsumo(position.indicators[0]);
            }
        }
    }
}
