//! What these games refuse, beyond the checks that all games share.

use super::options::TotenkoOptions;
use super::{fever, shanten};
use crate::error::{Result, ensure, fault};
use crate::position::{By, Claim, Field, Flag, FlagId, Position};
use crate::ruleset::Ruleset;
use crate::ruleset::check::robbed_role;
use crate::ruleset::flags::{self, FlagRule, FlagRule::*};

const IN_PLAY: &[FlagRule] =
    &[OneOf(&[FlagId::OpenRiichi, FlagId::FeverRiichi]), NeedsClosed(FlagId::RIICHI), PromisesReady(FlagId::RIICHI)];

const AT_A_WIN: &[FlagRule] = &[
    OneOf(&[FlagId::LastTile, FlagId::AfterKong, FlagId::RobbedKong, FlagId::FirstTurn]),
    OneOf(&[FlagId::Ippatsu, FlagId::AfterKong]),
    Apart(&[FlagId::FeverRiichi], &[FlagId::RobbedKong, FlagId::Furiten]),
    NeedsBy(By::Tsumo, &[FlagId::AfterKong]),
    NeedsBy(By::Ron, &[FlagId::RobbedKong]),
    EarnsBy(By::Tsumo, &[FlagId::FirstTurn]),
    Needs(FlagId::Ippatsu, FlagId::Riichi),
    Apart(&[FlagId::FirstTurn], FlagId::RIICHI),
    Unlocks(FlagId::FeverRiichi, Field::Fever),
    Unlocks(FlagId::RobbedKong, Field::WinAs),
];

pub(super) const FLAG_RULES: &[&[FlagRule]] = &[IN_PLAY, AT_A_WIN];

pub(super) fn position(position: &Position) -> Result<()> {
    flags::check(IN_PLAY, position, position.seat, None)
}

pub(super) fn claim(rules: &TotenkoOptions, position: &Position, claim: &Claim) -> Result<()> {
    let (me, has) = (position.me(), |flag| position.has(flag));
    flags::check(AT_A_WIN, position, position.seat, Some(claim.by))?;
    ensure!(me.kongs() > 0 || !has(Flag::AfterKong), FlagNeedsKong, "flags", flag = Flag::AfterKong);
    ensure!(me.melds.is_empty() || !has(Flag::FirstTurn), FlagNeedsFirstTurn, "flags", flag = Flag::FirstTurn);
    robbed_role(&rules.tile_roles(position), claim.win.filter(|_| has(Flag::RobbedKong)), claim.win_as, "winAs")?;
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
