//! What Taiwan's flags need of each other, of the seat and of the melds.

use super::options::TaiwanOptions;
use crate::error::{Result, ensure};
use crate::games::chinese::{PLAYERS, check};
use crate::hand::MeldKind;
use crate::position::{By, Claim, Flag, FlagId, Position};
use crate::ruleset::flags::{FlagRule, FlagRule::*};

const EARLY: &[FlagId] = &[FlagId::EarlyReady, FlagId::HeavenlyReady];

pub(super) const FLAG_RULES: &[FlagRule] = &[
    Apart(&[FlagId::FirstTurn], &[FlagId::AfterDirectKong, FlagId::Furiten]),
    Apart(&[FlagId::FirstTurn], FlagId::READY),
    NeedsClosed(EARLY),
    PromisesReady(FlagId::READY),
];

impl TaiwanOptions {
    pub(super) fn check_declaration(&self, position: &Position) -> Result<()> {
        let (me, early) = (position.me(), position.me().flags.first_of(EARLY));
        let is_allowed = !position.has(Flag::Ready) || self.declared_ready || early.is_some();
        ensure!(is_allowed, FlagNotInRules, "flags", flag = Flag::Ready);
        if let Some(flag) = early {
            ensure!(me.melds.is_empty(), FlagNeedsFirstTurn, "flags", flag = flag);
        }
        let fits_seat = position.seat.is_dealer() || !me.flags.has_id(FlagId::HeavenlyReady);
        ensure!(fits_seat, NeedsDealer, "seat", name = FlagId::HeavenlyReady);
        Ok(())
    }

    pub(super) fn check_win(&self, position: &Position, claim: &Claim) -> Result<()> {
        check::flags(self, position, claim)?;
        let me = position.me();
        if me.set_aside.is_empty() {
            check::needs_kongs(position, FlagId::AfterKong, 1)?;
        }
        let has_direct_kong = me.melds.last().is_some_and(|meld| meld.kind == MeldKind::Kong);
        let flag = FlagId::AfterDirectKong;
        ensure!(has_direct_kong || !me.flags.has_id(flag), FlagNeedsDirectKong, "flags", flag = flag);
        // A later seat discards only once this one has drawn.
        let is_in_time = claim.by == By::Tsumo || claim.discarder(position.seat, PLAYERS) < Some(position.seat);
        ensure!(is_in_time || !position.has(Flag::FirstTurn), FlagNeedsFirstTurn, "from", flag = Flag::FirstTurn);
        Ok(())
    }
}
