//! What the flags of a win need of each other and of the tiles.

use crate::error::{Result, ensure};
use crate::hand::{kinds_of, melded};
use crate::position::{By, Claim, Flag, FlagId, Position};
use crate::ruleset::Ruleset;
use crate::ruleset::flags::{self, FlagRule, FlagRule::*};

pub(crate) const FLAG_RULES: &[FlagRule] = &[
    NeedsBy(By::Tsumo, FlagId::AFTER_KONG),
    NeedsBy(By::Ron, &[FlagId::RobbedKong]),
    OneOf(&[FlagId::LastTile, FlagId::RobbedKong]),
    Apart(&[FlagId::FirstTurn], &[FlagId::LastTile, FlagId::RobbedKong]),
];

/// For games in which `after-kong` never follows a flower.
pub(crate) const FIRST_TURN_ALONE: &[FlagRule] = &[Apart(&[FlagId::FirstTurn], FlagId::AFTER_KONG)];

/// Refuses flags that break the game's rules for them, a first turn after any meld, and a robbed tile that is held too.
pub(crate) fn flags(rules: &dyn Ruleset, position: &Position, claim: &Claim) -> Result<()> {
    if position.me().flags.is_empty() {
        return Ok(());
    }
    rules.flag_rules().iter().try_for_each(|rules| flags::check(rules, position, position.seat, Some(claim.by)))?;
    let has_melds = position.all_melds().next().is_some();
    ensure!(!position.has(Flag::FirstTurn) || !has_melds, FlagNeedsFirstTurn, "flags", flag = Flag::FirstTurn);
    robbed_tile(position, claim)
}

/// Refuses `flag` unless the player has made `count` kongs.
pub(crate) fn needs_kongs(position: &Position, flag: FlagId, count: usize) -> Result<()> {
    let me = position.me();
    ensure!(!me.flags.has_id(flag) || me.kongs() >= count, FlagNeedsKong, "flags", flag = flag);
    Ok(())
}

/// The other three copies of a robbed tile are in the kong, so the winner has none.
fn robbed_tile(position: &Position, claim: &Claim) -> Result<()> {
    let me = position.me();
    if let Some(win) = claim.win.filter(|_| me.flags.robbed_kong()) {
        let own = kinds_of(&position.concealed) | melded(&me.melds);
        ensure!(!own.has(win.kind()), RobbedTileSeen, "hand", tile = win.kind());
    }
    Ok(())
}
