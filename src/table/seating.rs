//! Who sits where, as the deal goes round and under rules that move the players between rounds.

use super::matches::{Match, MatchState};
use crate::chosen_rules::Rules;
use crate::seat::{Amounts, Seat, Seats};

/// Who sits where in one hand of a match.
///
/// ```
/// use mahjong_rules::{Match, MatchSetup, Opening, Preset, Seat};
///
/// let mut opening = Opening::default();
/// (opening.round, opening.dealer) = (Seat::South, 1);
/// let game = Match::open(Preset::Mcr.into(), MatchSetup::default(), opening)?;
/// assert_eq!(game.seating(game.state()).player(Seat::South), 0);
/// # Ok::<(), mahjong_rules::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seating {
    /// The players from east, in the round's first hand.
    order: [u8; 4],
    players: u8,
    deal: u8,
}

impl Seating {
    pub(crate) fn of(rules: &Rules, state: &MatchState) -> Seating {
        Seating::in_order(rules.ruleset().round_order(state.laps), state)
    }

    pub(super) fn in_order(order: [u8; 4], state: &MatchState) -> Seating {
        Seating { order, players: state.players(), deal: place_of(order, state.dealer) }
    }

    /// How many times the deal has passed in this round.
    pub fn deal(&self) -> u8 {
        self.deal
    }

    /// The player in a seat.
    pub fn player(&self, seat: Seat) -> u8 {
        self.order[usize::from((self.deal + seat as u8) % self.players)]
    }

    /// The seat of a player.
    pub fn seat(&self, player: u8) -> Seat {
        Seat::East.after(place_of(self.order, player % self.players) + self.players - self.deal, self.players)
    }

    /// The seats' `amounts`, by player.
    pub fn by_player(&self, amounts: &Amounts) -> Vec<i64> {
        (0..self.players).map(|player| amounts[self.seat(player)]).collect()
    }

    pub(super) fn players_in(&self, seats: Seats) -> Vec<u8> {
        (0..self.players).filter(|player| seats.has(self.seat(*player))).collect()
    }
}

fn place_of(order: [u8; 4], player: u8) -> u8 {
    order.iter().position(|each| *each == player).unwrap_or_default() as u8
}

impl MatchState {
    /// Hands the deal to whoever is next when the player in `seat` would be.
    pub(super) fn pass_deal(&mut self, rules: &Rules, seat: Seat) {
        let (before, players) = (Seating::of(rules, self), self.players());
        let deal = before.deal + seat as u8;
        let laps = self.laps + u32::from(deal / players);
        self.move_to(rules, laps, rules.ruleset().round_order(laps)[usize::from(deal % players)]);
    }

    /// Seats everyone, with their scores, for the hand that `dealer` deals after so many `laps`.
    pub(super) fn move_to(&mut self, rules: &Rules, laps: u32, dealer: u8) {
        let (scores, players) = (Seating::of(rules, self).by_player(&self.scores), self.players());
        (self.laps, self.dealer) = (laps, dealer);
        self.round = Seat::East.after((laps % u32::from(players)) as u8, players);
        let seating = Seating::of(rules, self);
        Seat::all(players).for_each(|seat| self.scores[seat] = scores[usize::from(seating.player(seat))]);
    }
}

impl Match {
    /// Who sits where in one of its states, such as the present one or that before a hand of its history.
    pub fn seating(&self, state: &MatchState) -> Seating {
        Seating::of(&self.rules, state)
    }

    /// Everyone's points, by player.
    pub fn scores(&self) -> Vec<i64> {
        self.seating(&self.state).by_player(&self.state.scores)
    }
}
