//! The opening window: the time before the first discard, in which a hand can win as it was dealt.

use super::golds::{ALL_GOLDS, GoldsAndNaturals};
use crate::position::{Action, ActionType, By, Claim, Flag, Position};
use crate::ruleset::Ruleset;
use crate::ruleset::flowers;
use crate::ruleset::play::{Board, Next};
use crate::seat::Seat;
use crate::tile::Tile;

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

/// The wins that the window allows, in their order of precedence.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum OpeningWin {
    EightFlowers,
    Heavenly,
    ThreeGolds,
    Robbing,
    DealerRobbing,
}

/// A game's opening window.
pub(super) struct OpeningWindow<'a> {
    pub rules: &'a dyn Ruleset,
    pub eight_flowers: bool,
    /// Whether there are heavenly wins and robbed golds.
    pub opening_wins: bool,
}

impl OpeningWindow<'_> {
    /// The opening win that a seat's concealed tiles allow.
    fn win_by_tiles(&self, position: &Position, drawn: Option<Tile>) -> Option<OpeningWin> {
        let mut faces = position.counts();
        faces.add(drawn.as_slice());
        let roles = self.rules.tile_roles(position);
        let (held, is_dealer) = (GoldsAndNaturals::of(&roles, &faces), position.seat.is_dealer());
        match held.shanten() {
            -1 if self.opening_wins && is_dealer => Some(OpeningWin::Heavenly),
            _ if held.golds == ALL_GOLDS => Some(OpeningWin::ThreeGolds),
            0 if self.opening_wins && !roles.wild.is_empty() => {
                Some(if is_dealer { OpeningWin::DealerRobbing } else { OpeningWin::Robbing })
            }
            _ => None,
        }
    }

    fn opening_win(&self, position: &Position, drawn: Option<Tile>) -> Option<OpeningWin> {
        let eight_flowers = self.eight_flowers && flowers::has_all_eight(position);
        if eight_flowers { Some(OpeningWin::EightFlowers) } else { self.win_by_tiles(position, drawn) }
    }

    pub fn actions(&self, position: &Position, drawn: Option<Tile>, actions: &mut Vec<Action>) {
        if self.opening_win(position, drawn).is_some() {
            actions.push(Action::new(position.seat, ActionType::Win, &[]));
        }
    }

    /// The seat with the lowest precedence wins. Between equals, the seats' order decides.
    pub fn precedence(&self, board: &Board, seat: Seat) -> u8 {
        let (position, context) = board.position_of(self.rules, seat);
        self.opening_win(&position, context.drawn).map_or(u8::MAX, |opening_win| opening_win as u8)
    }

    /// Makes a win in the window a robbing of the gold where that pays best, the dealer giving up the best tile for it.
    pub fn rob_gold(&self, position: &mut Position, claim: &mut Claim) {
        let in_window = position.has(Flag::FirstTurn) && claim.by == By::Tsumo;
        if !in_window || self.win_by_tiles(position, claim.win) < Some(OpeningWin::Robbing) {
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
