//! Refuses Riichi positions and wins that cannot be true.

use super::astrology::POOL_SIZE;
use super::choices::AmbiguousWait;
use super::options::RiichiOptions;
use super::score::each_reading;
use super::situation::Situation;
use super::{MOST_INDICATORS, MOST_KONGS, is_uninterrupted, kongs};
use crate::error::{Result, ensure, fault};
use crate::hand::{kinds_of, melded};
use crate::names::Named;
use crate::position::{By, Claim, Flag, Flags, Position};
use crate::rules::census::field_of;
use crate::rules::check::flag;
use crate::seat::Seat;
use crate::tile::Tile;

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
        let (player, field) = (&position.players[seat], || field_of(position, seat, "flags"));
        match (player.flags & Flags::any_riichi()).first() {
            Some(riichi) => ensure!(player.is_closed(), FlagNeedsClosed, &field(), flag = riichi),
            None if player.flags.has(Flag::Ippatsu) => {
                return Err(fault!(FlagNeedsFlag, &field(), flag = Flag::Ippatsu, other = Flag::Riichi));
            }
            None => {}
        }
    }
    circumstances(position)
}

/// What the player's own flags need, whichever way the hand is won.
fn circumstances(position: &Position) -> Result<()> {
    let me = position.me();
    if (me.flags - Flags::any_riichi()).is_empty() {
        return Ok(());
    }
    let replacement = (me.flags & Flags::of(&[Flag::AfterKong, Flag::AfterOwnKong])).first();
    let robbed = (me.flags & Flags::of(&[Flag::RobbedKong, Flag::RobbedConcealedKong])).first();
    if let Some(replacement) = replacement {
        flag::at_most_one(me.flags, &[Flag::Ippatsu, replacement])?;
        ensure!(me.kongs() > 0 || !me.set_aside.is_empty(), FlagNeedsKong, "flags", flag = replacement);
    }
    flag::at_most_one(me.flags, &[Flag::LastTile, Flag::FirstTurn, robbed.unwrap_or(Flag::RobbedKong)])?;
    let first_turn = Flag::FirstTurn;
    ensure!(!me.flags.has(first_turn) || is_uninterrupted(position), FlagNeedsFirstTurn, "flags", flag = first_turn);
    Ok(())
}

pub(super) fn claim(rules: &RiichiOptions, position: &Position, claim: &Claim) -> Result<()> {
    let me = position.me();
    if !rules.wins_by_kongs(me) {
        flag::needs_by(position, claim, By::Tsumo, &[Flag::AfterKong, Flag::AfterOwnKong])?;
    }
    flag::needs_by(position, claim, By::Ron, &[Flag::RobbedKong, Flag::RobbedConcealedKong])?;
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
