//! Winning hands as they come up in play, for examples and practice.

use super::tables::played_out;
use super::variation::varied;
use crate::chosen_rules::Rules;
use crate::error::{Error, Result, fault};
use crate::line::LineId;
use crate::named::Named;
use crate::patterns::{pattern, patterns, win_with};
use crate::position::{Claim, Field, Position};
use crate::ruleset::play::random;
use crate::score::Reason;
use crate::scoring::score;
use crate::seat::Seat;

/// So many hands without a win mean rules under which bots never win.
const PATIENCE: u32 = 500;

/// How many hands the bots play for a wanted line. It is enough for the common ones.
const TRIES_FOR_A_LINE: u32 = 4;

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
    let won = (0..PATIENCE).find_map(|index| won_by_bot(rules, seed, index));
    won.ok_or_else(|| fault!(NoSuchWin, "options", reason = Reason::BelowMinimum))
}

/// A winning hand that has `line`, which is one of the [`patterns`] of these rules. It is a bot's if one soon wins with
/// that line, and otherwise the pattern's example with its tiles and seats changed at random.
///
/// ```
/// use mahjong_rules::{LineId, Preset, Rules, random_hand_with, score};
///
/// let rules = Rules::from(Preset::Tenhou);
/// let (position, claim) = random_hand_with(&rules, LineId::Ryanpeikou, 7)?;
/// let win = score(&rules, &position, &claim)?.win().unwrap();
/// assert!(win.lines.iter().any(|line| line.id == LineId::Ryanpeikou));
/// # Ok::<(), mahjong_rules::Error>(())
/// ```
pub fn random_hand_with(rules: &Rules, line: LineId, seed: u64) -> Result<(Position, Claim)> {
    let Some(example) = pattern(rules, line) else {
        let known: Vec<&str> = patterns(rules).iter().map(|pattern| pattern.id.name()).collect();
        return Err(Error::not_among("with", line.name(), &known));
    };
    let mut won = (0..TRIES_FOR_A_LINE).filter_map(|index| won_by_bot(rules, seed, index));
    let natural = won.find(|(position, claim)| win_with(rules, position, claim, line).is_some());
    Ok(natural.unwrap_or_else(|| varied(rules, example, random(seed, 0))))
}

fn won_by_bot(rules: &Rules, seed: u64, index: u32) -> Option<(Position, Claim)> {
    let table = played_out(rules, seed, index).ok()?;
    let win = table.result()?.wins.first()?;
    let position = without_clutter(rules, &win.position);
    score(rules, &position, &win.claim).ok()?.win()?;
    Some((position, win.claim.clone()))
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
