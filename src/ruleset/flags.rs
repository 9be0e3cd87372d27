//! What flags need of each other and of a win. A game lists its rules once, for its checks and for interfaces.

use super::visible_tiles::field_of;
use crate::error::{Result, ensure, fault};
use crate::named::Set;
use crate::position::{By, Field, FlagId, Position};
use crate::seat::Seat;

/// One fact about some flags of a player.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(not(feature = "wasm"), allow(dead_code, reason = "only interfaces read the last three"))]
pub(crate) enum FlagRule {
    /// No two of these go together.
    OneOf(&'static [FlagId]),
    /// None of the first goes with any of the second.
    Apart(&'static [FlagId], &'static [FlagId]),
    /// The first needs the second, or a flag that implies it.
    Needs(FlagId, FlagId),
    /// No two players have it.
    OneSeat(FlagId),
    NeedsClosed(&'static [FlagId]),
    NeedsBy(By, &'static [FlagId]),
    /// They may stand with the other way of winning, but earn nothing then.
    EarnsBy(By, &'static [FlagId]),
    /// Only a ready hand can have them. A position is not refused for that, since it may be unfinished.
    PromisesReady(&'static [FlagId]),
    /// The field is read only with the flag.
    Unlocks(FlagId, Field),
}

/// Refuses flags of `seat` that break any of `rules`. Without `by`, either way of winning is still open.
pub(crate) fn check(rules: &[FlagRule], position: &Position, seat: Seat, by: Option<By>) -> Result<()> {
    let player = &position.players[seat];
    let flags = player.flags.ids();
    if flags.is_empty() {
        return Ok(());
    }
    let field = || field_of(position, seat, "flags");
    let among = |listed: &[FlagId]| flags & Set::of(listed);
    let conflict = |one: Option<FlagId>, other: Option<FlagId>| match one.zip(other) {
        Some((one, other)) => Err(fault!(FlagConflict, &field(), flag = one.min(other), other = one.max(other))),
        None => Ok(()),
    };
    for rule in rules {
        match *rule {
            FlagRule::OneOf(listed) => conflict(among(listed).first(), among(listed).iter().nth(1))?,
            FlagRule::Apart(these, those) => conflict(among(these).first(), among(those).first())?,
            FlagRule::Needs(flag, other) if flags.has(flag) => {
                let is_met = flags.iter().any(|held| held == other || held.implied() == Some(other));
                ensure!(is_met, FlagNeedsFlag, &field(), flag = flag, other = other);
            }
            FlagRule::OneSeat(flag) if flags.has(flag) && seat != position.seat => {
                let holders = position.players.0.iter().filter(|player| player.flags.has_id(flag));
                ensure!(holders.count() == 1, FlagOnTwoSeats, &field(), flag = flag);
            }
            FlagRule::NeedsClosed(listed) => {
                if let Some(flag) = among(listed).first() {
                    ensure!(player.is_closed(), FlagNeedsClosed, &field(), flag = flag);
                }
            }
            FlagRule::NeedsBy(needed, listed) if by.is_some_and(|by| by != needed) => {
                if let Some(flag) = among(listed).first() {
                    ensure!(needed == By::Tsumo, FlagNeedsRon, &field(), flag = flag);
                    return Err(fault!(FlagNeedsTsumo, &field(), flag = flag));
                }
            }
            _ => {}
        }
    }
    Ok(())
}

/// All that a game's rules say of one flag.
#[derive(Clone, Copy, Debug, Default)]
#[cfg(feature = "wasm")]
pub(crate) struct FlagFacts {
    pub needs: Set<FlagId>,
    pub excludes: Set<FlagId>,
    pub by: Option<By>,
    pub one_seat: bool,
    pub closed: bool,
    pub ready: bool,
    pub fields: crate::position::Fields,
}

#[cfg(feature = "wasm")]
impl FlagFacts {
    pub fn of(flag: FlagId, rules: &[&[FlagRule]]) -> FlagFacts {
        let mut facts = FlagFacts::default();
        for rule in rules.iter().copied().flatten() {
            match *rule {
                FlagRule::OneOf(listed) if listed.contains(&flag) => facts.excludes |= Set::of(listed) - flag,
                FlagRule::Apart(these, those) if these.contains(&flag) => facts.excludes |= Set::of(those),
                FlagRule::Apart(these, those) if those.contains(&flag) => facts.excludes |= Set::of(these),
                FlagRule::Needs(needy, other) if needy == flag => facts.needs |= other,
                FlagRule::NeedsBy(by, listed) | FlagRule::EarnsBy(by, listed) if listed.contains(&flag) => {
                    facts.by = Some(by);
                }
                FlagRule::OneSeat(unique) => facts.one_seat |= unique == flag,
                FlagRule::NeedsClosed(listed) => facts.closed |= listed.contains(&flag),
                FlagRule::PromisesReady(listed) => facts.ready |= listed.contains(&flag),
                FlagRule::Unlocks(key, field) if key == flag => facts.fields |= field,
                _ => {}
            }
        }
        facts
    }
}
