//! What the flags of a win need of each other and of the tiles.

use crate::error::{Result, ensure};
use crate::hand::{kinds_of, melded};
use crate::position::{By, Claim, FlagId, Position};
use crate::ruleset::flags::{FlagRule, FlagRule::*};

pub(crate) const FLAG_RULES: &[FlagRule] = &[
    NeedsBy(By::Tsumo, &[FlagId::AfterKong]),
    NeedsBy(By::Ron, &[FlagId::RobbedKong]),
    OneOf(&[FlagId::LastTile, FlagId::RobbedKong]),
];

/// For games in which `after-kong` never follows a flower.
pub(crate) const FIRST_TURN_ALONE: &[FlagRule] =
    &[Apart(&[FlagId::FirstTurn], &[FlagId::LastTile, FlagId::AfterKong, FlagId::RobbedKong])];

/// Refuses `flag` unless the player has made `count` kongs.
pub(crate) fn needs_kongs(position: &Position, flag: FlagId, count: usize) -> Result<()> {
    let me = position.me();
    ensure!(!me.flags.has_id(flag) || me.kongs() >= count, FlagNeedsKong, "flags", flag = flag);
    Ok(())
}

/// Refuses `flag` once anyone has a meld.
pub(crate) fn needs_no_melds(position: &Position, flag: FlagId) -> Result<()> {
    let is_met = !position.me().flags.has_id(flag) || position.all_melds().next().is_none();
    ensure!(is_met, FlagNeedsFirstTurn, "flags", flag = flag);
    Ok(())
}

/// The other three copies of a robbed tile are in the kong, so the winner has none.
pub(crate) fn robbed_tile(position: &Position, claim: &Claim) -> Result<()> {
    let me = position.me();
    if let Some(win) = claim.win.filter(|_| me.flags.robbed_kong()) {
        let own = kinds_of(&position.concealed) | melded(&me.melds);
        ensure!(!own.has(win.kind()), RobbedTileSeen, "hand", tile = win.kind());
    }
    Ok(())
}
