//! What these games refuse, beyond the checks that all games share.

use super::options::TotenkoOptions;
use super::{fever, shanten};
use crate::error::{Result, ensure, fault};
use crate::position::{By, Claim, Field, Flag, Position};
use crate::rules::check::robbed_role;
use crate::rules::flags::{self, FlagRule, FlagRule::*};
use crate::rules::ruleset::Ruleset;

const IN_PLAY: &[FlagRule] =
    &[OneOf(&[Flag::OpenRiichi, Flag::FeverRiichi]), NeedsClosed(Flag::RIICHI), PromisesReady(Flag::RIICHI)];

const AT_A_WIN: &[FlagRule] = &[
    OneOf(&[Flag::LastTile, Flag::AfterKong, Flag::RobbedKong, Flag::FirstTurn]),
    OneOf(&[Flag::Ippatsu, Flag::AfterKong]),
    Apart(&[Flag::FeverRiichi], &[Flag::RobbedKong, Flag::Furiten]),
    NeedsBy(By::Tsumo, &[Flag::AfterKong]),
    NeedsBy(By::Ron, &[Flag::RobbedKong]),
    EarnsBy(By::Tsumo, &[Flag::FirstTurn]),
    Needs(Flag::Ippatsu, Flag::Riichi),
    Apart(&[Flag::FirstTurn], Flag::RIICHI),
    Unlocks(Flag::FeverRiichi, Field::Fever),
    Unlocks(Flag::RobbedKong, Field::WinAs),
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
