//! Winning hands as they come up in play, for examples and practice.

use super::tables::played_out;
use crate::chosen_rules::Rules;
use crate::error::{Result, fault};
use crate::position::{Claim, Field, Position};
use crate::score::Reason;
use crate::scoring::score;
use crate::seat::Seat;

/// So many hands without a win mean rules under which bots never win.
const PATIENCE: u32 = 500;

/// A hand that a bot won under these rules, with as little of its table as decides the score.
///
/// ```
/// use mahjong_rules::{Preset, Rules, random_hand, score};
///
/// let rules = Rules::from(Preset::Wuhan);
/// let (position, claim) = random_hand(&rules, 7)?;
/// assert!(score(&rules, &position, &claim)?.win().is_some());
/// # Ok::<(), mahjong_rules::Error>(())
/// ```
pub fn random_hand(rules: &Rules, seed: u64) -> Result<(Position, Claim)> {
    for index in 0..PATIENCE {
        let Ok(table) = played_out(rules, seed, index) else { continue };
        let Some(win) = table.result().and_then(|result| result.wins.first()) else { continue };
        let position = without_clutter(rules, &win.position);
        if score(rules, &position, &win.claim).is_ok_and(|outcome| outcome.reason().is_none()) {
            return Ok((position, win.claim.clone()));
        }
    }
    Err(fault!(NoSuchWin, "options", reason = Reason::BelowMinimum))
}

fn without_clutter(rules: &Rules, whole: &Position) -> Position {
    let (game, mut position) = (rules.game(), whole.clone());
    position.pool.clear();
    position.sticks = 0;
    for seat in Seat::all(game.players) {
        let (player, is_own) = (&mut position.players[seat], seat == whole.seat);
        player.discards.clear();
        player.flags = player.flags.only(if is_own { game.flags } else { game.other_flags });
        if !is_own && !game.other_fields.has(Field::Melds) {
            player.melds.clear();
        }
        if !is_own && !game.other_fields.has(Field::SetAside) {
            player.set_aside.clear();
        }
    }
    position
}
