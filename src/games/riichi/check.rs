//! Refuses Riichi positions and wins that cannot be true.

use super::astrology::POOL_SIZE;
use super::choices::AmbiguousWait;
use super::options::RiichiOptions;
use super::score::each_reading;
use super::situation::Situation;
use super::{MOST_INDICATORS, MOST_KONGS, is_uninterrupted, kongs, local};
use crate::error::{Result, ensure};
use crate::hand::{kinds_of, melded};
use crate::named::Named;
use crate::position::{By, Claim, Flag, FlagId, Flags, Position};
use crate::ruleset::flags::{self, FlagRule, FlagRule::*};
use crate::seat::Seat;
use crate::tile::Tile;

const REPLACEMENT: &[FlagId] = &[FlagId::AfterKong, FlagId::AfterOwnKong];
const ROBBED: &[FlagId] = &[FlagId::RobbedKong, FlagId::RobbedConcealedKong];

/// What holds for any seat's flags, whichever way the hand is won.
const IN_PLAY: &[FlagRule] = &[
    NeedsClosed(FlagId::RIICHI),
    PromisesReady(FlagId::RIICHI),
    Needs(FlagId::Ippatsu, FlagId::Riichi),
    Apart(&[FlagId::Ippatsu], REPLACEMENT),
    OneOf(&[FlagId::LastTile, FlagId::FirstTurn]),
    Apart(&[FlagId::LastTile, FlagId::FirstTurn], ROBBED),
    Apart(local::FLAGS, ROBBED),
    Apart(&[FlagId::KongDiscard], &[FlagId::FirstTurn, FlagId::Ippatsu]),
    OneSeat(FlagId::Wareme),
];
const DRAWN: &[FlagRule] = &[NeedsBy(By::Tsumo, REPLACEMENT)];
const CLAIMED: &[FlagRule] = &[NeedsBy(By::Ron, ROBBED), NeedsBy(By::Ron, local::FLAGS)];

pub(super) const FLAG_RULES: &[&[FlagRule]] = &[IN_PLAY, DRAWN, CLAIMED];

pub(super) fn position(position: &Position) -> Result<()> {
    let ura_limit = if position.indicators.is_empty() { MOST_INDICATORS } else { position.indicators.len() };
    for (field, count, limit) in
        [("uraIndicators", position.ura_indicators.len(), ura_limit), ("pool", position.pool.len(), POOL_SIZE)]
    {
        ensure!(count <= limit, TooMany, field, count = count, limit = limit);
    }
    let count = kongs(position);
    ensure!(count <= MOST_KONGS, FifthKong, "others", count = count);
    for &seat in Seat::ALL {
        flags::check(IN_PLAY, position, seat, None)?;
    }
    circumstances(position)
}

/// What the player's own flags need of the table.
fn circumstances(position: &Position) -> Result<()> {
    let me = position.me();
    if (me.flags - Flags::any_riichi()).is_empty() {
        return Ok(());
    }
    if let Some(replacement) = me.flags.first_of(REPLACEMENT) {
        ensure!(me.kongs() > 0 || !me.set_aside.is_empty(), FlagNeedsKong, "flags", flag = replacement);
    }
    let first_turn = Flag::FirstTurn;
    ensure!(!me.flags.has(first_turn) || is_uninterrupted(position), FlagNeedsFirstTurn, "flags", flag = first_turn);
    Ok(())
}

pub(super) fn claim(rules: &RiichiOptions, position: &Position, claim: &Claim) -> Result<()> {
    let me = position.me();
    if !rules.wins_by_kongs(me) {
        flags::check(DRAWN, position, position.seat, Some(claim.by))?;
    }
    flags::check(CLAIMED, position, position.seat, Some(claim.by))?;
    if let Some(win) = claim.win.filter(|_| me.flags.robbed_kong()) {
        robbed_tile(position, win)?;
    }
    if me.flags.has(Flag::FirstTurn) && (me.flags.in_riichi() || !me.discards.is_empty()) {
        let has_had_a_turn = claim.discarder(position.seat, rules.players).is_some_and(|from| from > position.seat);
        ensure!(has_had_a_turn, FlagNeedsFirstTurn, "flags", flag = Flag::FirstTurn);
    }
    if let Some(wait) = claim.wait.filter(|_| rules.ambiguous_wait == AmbiguousWait::Declared) {
        let (mut is_complete, mut has_wait) = (false, false);
        each_reading(&Situation::new(rules, position, claim), &mut |reading| {
            (is_complete, has_wait) = (true, has_wait || reading.wait == wait);
        });
        ensure!(has_wait || !is_complete, NoSuchWait, "wait", wait = wait);
    }
    Ok(())
}

/// The other three copies of a robbed tile are in the kong.
fn robbed_tile(position: &Position, win: Tile) -> Result<()> {
    let me = position.me();
    let fields = [
        ("hand", kinds_of(&position.concealed)),
        ("setAside", kinds_of(&me.set_aside)),
        ("indicators", kinds_of(&position.indicators)),
        ("uraIndicators", kinds_of(&position.ura_indicators)),
        ("hand", melded(&me.melds)),
    ];
    for (field, kinds) in &fields {
        ensure!(!kinds.has(win.kind()), RobbedTileSeen, field, tile = win.kind());
    }
    Ok(())
}
