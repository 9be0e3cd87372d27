//! The hands that a game writes down to show each of its lines. Whether one counts is for the scorer to say.

use super::game::Game;
use crate::error::Result;
use crate::line::LineId;
use crate::named::Named;
use crate::notation;
use crate::position::{By, Claim, FlagId, Position};
use crate::seat::Seat;

/// A hand that earns `line` under some of a game's rules. Where no one hand does under all, the line has several.
pub(crate) struct Example {
    pub line: LineId,
    hand: &'static str,
    /// The winning tile, unless it wins without one.
    win: &'static str,
    details: &'static [Detail],
}

/// How an example differs from south's win on west's discard, at an empty table.
#[derive(Clone, Copy)]
pub(crate) enum Detail {
    Tsumo,
    Winner(Seat),
    From(Seat),
    Flagged(FlagId),
    Indicators(&'static str),
    Ura(&'static str),
    Aside(&'static str),
    Turned(&'static str),
    Counters(u32),
    Sticks(u32),
    Liable(Seat),
    /// Another player's melds, if the game has that seat.
    MeldsOf(Seat, &'static str),
    FlagOf(Seat, FlagId),
}

pub(crate) const fn example(
    line: LineId,
    hand: &'static str,
    win: &'static str,
    details: &'static [Detail],
) -> Example {
    Example { line, hand, win, details }
}

impl Example {
    pub fn read(&self, game: &Game) -> Result<(Position, Claim)> {
        let (mut position, mut claim) =
            (Position::builder(self.hand), Claim { from: Some(Seat::West), ..Claim::default() });
        claim.win = notation::tiles(self.win)?.pop();
        for &detail in self.details {
            match detail {
                Detail::Tsumo => (claim.by, claim.from) = (By::Tsumo, None),
                Detail::Winner(seat) => position = position.seat(seat),
                Detail::From(seat) => claim.from = Some(seat),
                Detail::Flagged(flag) => position = position.flags(flag),
                Detail::Indicators(tiles) => position = position.indicators(tiles),
                Detail::Ura(tiles) => position = position.ura_indicators(tiles),
                Detail::Aside(tiles) => position = position.set_aside(tiles),
                Detail::Turned(tiles) => claim.alice = notation::tiles(tiles)?,
                Detail::Counters(repeats) => position = position.repeats(repeats),
                Detail::Sticks(sticks) => position = position.sticks(sticks),
                Detail::Liable(seat) => claim.liable = Some(seat),
                Detail::MeldsOf(seat, _) if seat.index() >= game.players.into() => {}
                Detail::MeldsOf(seat, melds) => position = position.other(seat, |other| other.melds(melds)),
                Detail::FlagOf(seat, flag) => position = position.other(seat, |other| other.flags(flag)),
            }
        }
        Ok((position.build()?, claim))
    }
}
