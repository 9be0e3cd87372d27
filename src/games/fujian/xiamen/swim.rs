//! The swim: a hand of five sets and a gold climbs three levels, and the upper two lock the round.

use super::{GoldDiscardRound, XiamenOptions};
use crate::error::{Result, ensure};
use crate::games::fujian::PLAYERS;
use crate::games::fujian::golds::GoldsAndNaturals;
use crate::line::LineId;
use crate::position::{By, Claim, Flag, FlagId, Flags, Position};
use crate::ruleset::flags::{self, FlagRule, FlagRule::*};
use crate::ruleset::tile_roles::TileRoles;
use crate::seat::Seat;
use crate::tile::{Counts, KindSet};

/// The flags of levels 1, 2 and 3.
pub(super) const LEVELS: [FlagId; 3] = [FlagId::Swim, FlagId::DoubleSwim, FlagId::TripleSwim];

pub(super) const FLAG_RULES: &[FlagRule] = &[OneOf(&LEVELS), EarnsBy(By::Tsumo, &LEVELS), PromisesReady(&LEVELS)];

/// The wins of those levels.
pub(super) const WAYS: [LineId; 3] = [LineId::Swim, LineId::DoubleSwim, LineId::TripleSwim];

/// The levels that lock a round.
pub(super) fn raised() -> Flags {
    Flags::of(&[Flag::DoubleSwim, Flag::TripleSwim])
}

/// A player's level, from 0.
pub(super) fn level(flags: Flags) -> usize {
    LEVELS.iter().rposition(|level| flags.ids().has(*level)).map_or(0, |index| index + 1)
}

pub(super) fn at_level(flags: Flags, level: usize) -> Flags {
    (flags - Flags::from_ids(&LEVELS)) | LEVELS[..level].last().map_or(Flags::NONE, |flag| (*flag).into())
}

/// The way that a self-draw wins at a player's level.
pub(super) fn way(flags: Flags) -> Option<LineId> {
    level(flags).checked_sub(1).map(|index| WAYS[index])
}

/// The level that a discard leads to, where it leaves the faces `kept`.
pub(super) fn level_after(roles: &TileRoles, before: usize, discards_gold: bool, kept: &Counts) -> usize {
    match GoldsAndNaturals::of(roles, kept).is_swim_ready() {
        false => 0,
        true if discards_gold => (before + 1).min(LEVELS.len()),
        true => 1,
    }
}

/// Whether anyone but `seat` is at level 2 or 3.
pub(super) fn is_raised_beside(position: &Position, seat: Seat) -> bool {
    seat.opponents(PLAYERS).any(|other| level(position.players[other].flags) > 1)
}

/// A draw to price a swim by: every tile but a gold gives it the same water.
pub(super) fn any_draw(roles: &TileRoles) -> Claim {
    Claim::tsumo((KindSet::NUMBERED - roles.wild).first().unwrap_or_default().tile())
}

/// Whether the seat's latest discard is a gold.
pub(super) fn just_discarded_gold(roles: &TileRoles, position: &Position, seat: Seat) -> bool {
    position.players[seat].discards.last().is_some_and(|tile| roles.wild.has(tile.kind()))
}

impl XiamenOptions {
    /// Whether `turn` plays in a locked round. A player's own lock ends when their turn comes.
    pub(super) fn is_locked(&self, roles: &TileRoles, position: &Position, turn: Seat) -> bool {
        let any_gold_locks = self.gold_discard_round == GoldDiscardRound::Locked;
        is_raised_beside(position, turn)
            || any_gold_locks && turn.opponents(PLAYERS).any(|seat| just_discarded_gold(roles, position, seat))
    }
}

/// Refuses a seat with two levels.
pub(super) fn check_levels(position: &Position) -> Result<()> {
    Seat::all(PLAYERS).try_for_each(|seat| flags::check(FLAG_RULES, position, seat, None))
}

/// Refuses a level that the player's sixteen tiles cannot have.
pub(super) fn check_ready(roles: &TileRoles, position: &Position) -> Result<()> {
    if let Some(flag) = position.me().flags.first_of(&LEVELS) {
        ensure!(GoldsAndNaturals::of(roles, &position.counts()).is_swim_ready(), NotSwimReady, "flags", flag = flag);
    }
    Ok(())
}
