//! What these games refuse, beyond the checks that all games share.

use super::options::TotenkoOptions;
use super::{fever, shanten};
use crate::error::{Result, ensure, fault};
use crate::position::{By, Claim, Flag, Flags, Position};
use crate::rules::check::flag::{at_most_one, needs_by};
use crate::rules::check::robbed_role;
use crate::rules::ruleset::Ruleset;

pub(super) fn position(position: &Position) -> Result<()> {
    let flags = position.me().flags;
    at_most_one(flags, &[Flag::OpenRiichi, Flag::FeverRiichi])?;
    if let Some(riichi) = (flags & Flags::any_riichi()).first() {
        ensure!(position.me().is_closed(), FlagNeedsClosed, "flags", flag = riichi);
    }
    Ok(())
}

pub(super) fn claim(rules: &TotenkoOptions, position: &Position, claim: &Claim) -> Result<()> {
    let (me, has) = (position.me(), |flag| position.has(flag));
    at_most_one(me.flags, &[Flag::LastTile, Flag::AfterKong, Flag::RobbedKong, Flag::FirstTurn])?;
    at_most_one(me.flags, &[Flag::Ippatsu, Flag::AfterKong])?;
    at_most_one(me.flags, &[Flag::FeverRiichi, Flag::RobbedKong])?;
    at_most_one(me.flags, &[Flag::FeverRiichi, Flag::Furiten])?;
    needs_by(position, claim, By::Tsumo, &[Flag::AfterKong])?;
    needs_by(position, claim, By::Ron, &[Flag::RobbedKong])?;
    let is_in_riichi = me.flags.in_riichi();
    ensure!(is_in_riichi || !has(Flag::Ippatsu), FlagNeedsFlag, "flags", flag = Flag::Ippatsu, other = Flag::Riichi);
    ensure!(me.kongs() > 0 || !has(Flag::AfterKong), FlagNeedsKong, "flags", flag = Flag::AfterKong);
    if has(Flag::FirstTurn) {
        (me.flags & Flags::any_riichi())
            .iter()
            .try_for_each(|riichi| at_most_one(me.flags, &[riichi, Flag::FirstTurn]))?;
        ensure!(me.melds.is_empty(), FlagNeedsFirstTurn, "flags", flag = Flag::FirstTurn);
    }
    robbed_role(&rules.marks(position), claim.win.filter(|_| has(Flag::RobbedKong)), claim.win_as, "winAs")?;
    if has(Flag::FeverRiichi) {
        fever_condition(rules, position)?;
    } else {
        ensure!(claim.fever.is_none(), FieldNeedsFlag, "fever", flag = Flag::FeverRiichi);
    }
    fever::check_count(position.seat, claim)
}

fn fever_condition(rules: &TotenkoOptions, position: &Position) -> Result<()> {
    let (me, faces, flag) = (position.me(), position.counts(), Flag::FeverRiichi);
    let waits = shanten::waits(rules, &me.melds, &faces);
    ensure!(!waits.is_empty(), FeverNotReady, "flags", flag = flag);
    if let Some(&tile) = me.discards.iter().find(|tile| waits.has(tile.kind())) {
        return Err(fault!(FeverFuriten, "flags", flag = flag, tile = tile));
    }
    ensure!(fever::has_sevens(rules, &me.melds, &faces), FeverNeedsSevens, "flags", flag = flag);
    Ok(())
}
