//! Checks an [`Outlook`], and works out what it leaves unsaid.

use crate::error::{Result, ensure};
use crate::position::{MAX_DRAWS, Outlook, TurnContext};
use crate::ruleset::check;
use crate::ruleset::tactics::BotView;
use crate::ruleset::visible_tiles::VisibleTiles;
use crate::tile::Tile;

/// The draws of a hand that tells nothing of how late it is.
const USUAL_DRAWS: u32 = 12;

/// Refuses an outlook that cannot be true of the view, and counts the tiles that are visible with it.
pub(crate) fn checked(view: &BotView, outlook: &Outlook) -> Result<VisibleTiles> {
    let BotView { game, position, context, roles, .. } = view;
    check::in_range(outlook.draws.unwrap_or(0), 0, MAX_DRAWS, "draws")?;
    for (seat, _) in outlook.safe.given() {
        check::opponent(game, position.seat, Some(seat), "safe")?;
    }
    for (seat, tiles) in outlook.shown.given() {
        check::opponent(game, position.seat, Some(seat), "shown")?;
        check::holdable(roles, tiles, "shown")?;
        let (count, expected) = (tiles.len() + 3 * position.players[seat].melds.len(), game.hand_size());
        ensure!(count == expected, WrongTileCount, "shown", count = count, expected = expected);
    }
    let shown: Vec<Tile> = outlook.shown.given().flat_map(|(_, tiles)| tiles).copied().collect();
    let offered = context.offered.map(|offer| offer.tile);
    let extras = [("drawn", context.drawn.as_slice()), ("offered.tile", offered.as_slice()), ("shown", &shown[..])];
    VisibleTiles::check(game, position, &extras)?;
    Ok(VisibleTiles::of(game, position, &extras))
}

/// How many turns each player has in a whole hand.
pub(crate) fn turns_in_a_hand(view: &BotView) -> u32 {
    let BotView { ruleset, game, position, .. } = view;
    let tiles: usize = game.tiles.iter().map(|kind| usize::from(game.copies(kind))).sum();
    let aside: usize = position.players.0.iter().map(|player| player.set_aside.len()).sum();
    let dealt = usize::from(game.players) * game.hand_size() + position.indicators.len() + aside;
    ruleset.draws_left(position, tiles.saturating_sub(dealt)).div_ceil(game.players.into())
}

/// How many more times the player draws.
pub(crate) fn draws(view: &BotView, outlook: &Outlook) -> u32 {
    let BotView { game, position, context, .. } = view;
    let played = position.me().discards.len() as u32;
    outlook.draws.unwrap_or_else(|| match played {
        _ if context.wall_left != TurnContext::default().wall_left => context.own_draws(position.seat, game.players),
        0 => USUAL_DRAWS,
        _ => turns_in_a_hand(view).saturating_sub(played + u32::from(context.drawn.is_some())),
    })
}
