//! The one door at which input is checked. What all games share is checked here, and the rest by the ruleset.

use std::borrow::Cow;

use super::Ruleset;
use super::game::Game;
use super::tile_roles::TileRoles;
use super::visible_tiles::{ExtraTiles, VisibleTiles, field_of};
use crate::error::{Result, ensure, fault};
use crate::hand::{MeldKind, kinds_of};
use crate::named::Named;
use crate::position::{Claim, Fields, Player, Position};
use crate::score::ensure_exact;
use crate::seat::{Amounts, Seat};
use crate::tile::{Kind, KindSet, Tile};

/// The most repeats or deposits that a position can have.
pub const MAX_COUNTER: u32 = 9999;

/// Refuses a position that cannot be true, with a hand of any size.
pub(crate) fn position(
    ruleset: &dyn Ruleset,
    game: &Game,
    position: &Position,
    extras: ExtraTiles,
) -> Result<TileRoles> {
    let roles = unfinished(ruleset, game, position, extras)?;
    ruleset.check_position(position)?;
    Ok(roles)
}

/// Refuses what no further tile or flag could mend.
pub(crate) fn unfinished(
    ruleset: &dyn Ruleset,
    game: &Game,
    position: &Position,
    extras: ExtraTiles,
) -> Result<TileRoles> {
    seat(game, Some(position.seat), "seat")?;
    counters(position.repeats, position.sticks)?;
    fields(game, position.given_fields())?;
    VisibleTiles::check(game, position, extras)?;

    let roles = ruleset.tile_roles(position);
    let (count, limit) = (position.indicators.len(), game.most_indicators);
    ensure!(count <= limit.into(), TooMany, "indicators", count = count, limit = limit);
    if let Some(tile) = outside(&position.indicators, roles.indicator) {
        return Err(fault!(NotAnIndicator, "indicators", tile = tile));
    }
    holdable(&roles, &position.concealed, "hand")?;
    for &seat in Seat::ALL {
        if !position.players[seat].is_bare() {
            player(game, &roles, position, seat, &position.players[seat])?;
        }
    }
    Ok(roles)
}

fn player(game: &Game, roles: &TileRoles, position: &Position, owner: Seat, player: &Player) -> Result<()> {
    let field = |name| field_of(position, owner, name);
    seat(game, Some(owner), "others.north")?;
    let is_own = owner == position.seat;
    let accepted = if is_own { game.flags | game.idle_flags } else { game.other_flags | game.idle_other_flags };
    if let Some(flag) = (player.flags - accepted).ids().first() {
        return Err(fault!(FlagNotInRules, &field("flags"), flag = flag));
    }
    if let Some(tile) = outside(&player.set_aside, roles.set_aside) {
        return Err(fault!(CannotSetAside, &field("setAside"), tile = tile));
    }
    if let Some(tile) = outside(&player.discards, roles.discardable()) {
        return Err(fault!(BelongsAside, &field("discards"), tile = tile));
    }
    ensure!(
        player.melds.len() <= game.sets.into(),
        TooMany,
        &field("melds"),
        count = player.melds.len(),
        limit = game.sets
    );
    for meld in &player.melds {
        if meld.is_face_down() {
            ensure!(!is_own && meld.kind == MeldKind::ConcealedKong, FaceDownKong, &field("melds"));
            continue;
        }
        let is_chow = meld.kind == MeldKind::Chow;
        ensure!(roles.meld_role(meld).is_some() && (game.chows || !is_chow), IllegalMeld, &field("melds"), meld = meld);
        if let Some(from) = meld.from {
            let may_supply = meld.is_call() && owner.opponents(game.players).any(|seat| seat == from);
            let in_turn = !is_chow || from == owner.previous(game.players);
            ensure!(may_supply && in_turn, WrongSupplier, &field("melds"), seat = from, meld = meld);
        }
    }
    Ok(())
}

/// Refuses a win that cannot be true. The winning tile of a full hand is moved out of it, into the claim.
pub(crate) fn claim<'a>(
    ruleset: &dyn Ruleset,
    given: &'a Position,
    claim: &'a Claim,
) -> Result<(Cow<'a, Position>, Cow<'a, Claim>)> {
    let game = ruleset.game();
    let (mut position, mut claim) = (Cow::Borrowed(given), Cow::Borrowed(claim));
    let roles = self::position(ruleset, &game, given, &claimed_tiles(ruleset, given, &claim))?;
    winning_tile(ruleset, &roles, claim.win.as_slice())?;
    parties(&game, given.seat, &claim)?;
    fields(&game, claim.given_fields())?;

    let (count, waiting) = (given.size(), game.hand_size());
    if claim.win.is_some() {
        ensure!(count == waiting, WrongTileCount, "hand", count = count, expected = waiting);
    } else if count == waiting + 1 {
        let claim = claim.to_mut();
        (claim.win, claim.win_is_implied) = (position.to_mut().concealed.pop(), true);
    } else {
        let needs_none = count == waiting && ruleset.wins_without_tile(given, &claim);
        ensure!(needs_none, WrongTileCount, "hand", count = count, expected = waiting + 1);
    }
    Ok((position, claim))
}

/// The tiles that a claim shows beyond those of its position, by their field. The winning tile comes first.
pub(crate) fn claimed_tiles<'a>(
    ruleset: &dyn Ruleset,
    position: &Position,
    claim: &'a Claim,
) -> [(&'static str, &'a [Tile]); 2] {
    let [(field, win), others] = claim.tiles();
    [(field, if ruleset.wins_on_shown_tile(position) { &[] } else { win }), others]
}

/// Refuses a payer who is the winner or is not in the game.
pub(crate) fn parties(game: &Game, winner: Seat, claim: &Claim) -> Result<()> {
    claim.payers().try_for_each(|(field, payer)| opponent(game, winner, Some(payer), field))
}

/// Refuses `count` tiles that neither wait nor have drawn. A full hand waits with `waiting`, and may be short by whole sets.
pub(crate) fn hand_size(count: usize, waiting: usize) -> Result<()> {
    let expected = if count > waiting { waiting + 1 } else { count + 1 };
    ensure!(
        !count.is_multiple_of(3) && count <= waiting + 1,
        WrongTileCount,
        "hand",
        count = count,
        expected = expected
    );
    Ok(())
}

pub(crate) fn opponent(game: &Game, own: Seat, other: Option<Seat>, field: &str) -> Result<()> {
    ensure!(other != Some(own), OwnSeat, field, seat = own);
    seat(game, other, field)
}

pub(crate) fn seat(game: &Game, seat: Option<Seat>, field: &str) -> Result<()> {
    ensure!(seat.is_none_or(|seat| seat.index() < game.players.into()), NoSuchSeat, field);
    Ok(())
}

pub(crate) fn counters(repeats: u32, sticks: u32) -> Result<()> {
    in_range(repeats, 0, MAX_COUNTER, "repeats")?;
    in_range(sticks, 0, MAX_COUNTER, "sticks")
}

/// The points `given` for this game's seats, or else `each` for all of them.
pub(crate) fn scores(game: &Game, given: Option<Amounts>, each: i64) -> Result<Amounts> {
    let scores = given.unwrap_or(Amounts::each(game.players, each));
    let (count, limit) = (scores.as_slice().len(), game.players);
    ensure!(count <= limit.into(), NoSuchSeat, "scores");
    ensure!(count == usize::from(limit), MissingField, "scores.north");
    ensure_exact(scores.as_slice().iter().copied())?;
    Ok(scores)
}

pub(crate) fn in_range(value: u32, least: u32, greatest: u32, field: &str) -> Result<()> {
    ensure!((least..=greatest).contains(&value), OutOfRange, field, min = least, max = greatest);
    Ok(())
}

pub(crate) fn fields(game: &Game, given: Fields) -> Result<()> {
    (given - game.fields - game.idle_fields).first().map_or(Ok(()), |field| Err(fault!(FieldNotRead, field.name())))
}

pub(crate) fn holdable(roles: &TileRoles, tiles: &[Tile], field: &str) -> Result<()> {
    outside(tiles, roles.in_hand).map_or(Ok(()), |tile| Err(fault!(NotInHand, field, tile = tile)))
}

pub(crate) fn winning_tile(ruleset: &dyn Ruleset, roles: &TileRoles, win: &[Tile]) -> Result<()> {
    holdable(roles, win, "win")
        .or_else(|error| if kinds_of(win).within(ruleset.wins_beyond_hand()) { Ok(()) } else { Err(error) })
}

/// Refuses a `role` for anything but a wild that is `robbed` from a kong, and such a wild without a role that it can take.
pub(crate) fn robbed_role(roles: &TileRoles, robbed: Option<Tile>, role: Option<Kind>, field: &str) -> Result<()> {
    match (roles.meld_wilds.iter().find(|(wild, _)| robbed.map(Tile::kind) == Some(*wild)), role) {
        (Some(_), None) => Err(fault!(RobbedWildNeedsRole, field)),
        (None, Some(_)) => Err(fault!(NoRobbedWild, field)),
        (Some(&(wild, stands_for)), Some(role)) if !stands_for.has(role) => {
            Err(fault!(CannotStandFor, field, tile = wild, role = role))
        }
        _ => Ok(()),
    }
}

fn outside(tiles: &[Tile], allowed: KindSet) -> Option<Tile> {
    tiles.iter().find(|tile| !allowed.has(tile.kind())).copied()
}
