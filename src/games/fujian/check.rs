//! What the family's flags need of a claim.

use super::PLAYERS;
use super::golds::ALL_GOLDS;
use super::hand::ClaimedHand;
use crate::error::{Result, ensure, fault};
use crate::position::{By, Claim, Flag, FlagId, Position, Settlement};
use crate::ruleset::flags::{self, FlagRule, FlagRule::*};
use crate::seat::Seat;
use crate::tile::Tile;

const IN_THE_OPENING: &[FlagId] = &[FlagId::FirstTurn, FlagId::RobbedGold];

pub(super) const FLAG_RULES: &[FlagRule] = &[
    NeedsBy(By::Ron, &[FlagId::RobbedKong]),
    NeedsBy(By::Tsumo, &[FlagId::RobbedGold]),
    Apart(
        IN_THE_OPENING,
        &[FlagId::RobbedKong, FlagId::LastTile, FlagId::Swim, FlagId::DoubleSwim, FlagId::TripleSwim],
    ),
];

/// Whether it is the opening window for a seat that has drawn nothing.
pub(super) fn opens_without_tile(position: &Position, claim: &Claim) -> bool {
    claim.by == By::Tsumo && position.has(Flag::FirstTurn) && !position.seat.is_dealer()
}

/// Refuses flags that contradict each other or the table. A false win has to pass this too.
pub(super) fn circumstances(hand: &ClaimedHand) -> Result<()> {
    let (position, claim) = (hand.position, hand.claim);
    flags::check(FLAG_RULES, position, position.seat, Some(claim.by))?;
    if let Some(flag) = position.me().flags.first_of(IN_THE_OPENING) {
        opening(hand, flag)?;
    }
    match claim.win {
        Some(tile) if position.has(Flag::RobbedKong) && !hand.is_gold(tile) => robbed_tile(position, tile),
        _ => Ok(()),
    }
}

fn opening(hand: &ClaimedHand, flag: FlagId) -> Result<()> {
    let (position, claim) = (hand.position, hand.claim);
    for seat in Seat::all(PLAYERS) {
        let player = &position.players[seat];
        let untouched = player.melds.is_empty() && player.discards.is_empty();
        ensure!(
            untouched && (seat == position.seat || player.flags.is_empty()),
            FlagNeedsFirstTurn,
            "flags",
            flag = flag
        );
    }
    if let Some(from) = claim.discarder(position.seat, PLAYERS) {
        ensure!(from.is_dealer(), NeedsDealer, "from", name = flag);
    } else if hand.robs_gold() {
        ensure!(claim.win.is_some_and(|tile| hand.is_gold(tile)), NotTheGold, "win");
        ensure!(hand.held.golds <= ALL_GOLDS, ThreeGoldsCannotRob, "hand");
    } else {
        let size = position.size();
        ensure!(
            claim.win.is_none() || position.seat.is_dealer(),
            WrongTileCount,
            "hand",
            count = size + 1,
            expected = size
        );
    }
    Ok(())
}

/// The other three copies of a robbed tile are in the pung that it was being added to, written or not.
fn robbed_tile(position: &Position, robbed: Tile) -> Result<()> {
    let mut own = position.counts();
    position.me().melds.iter().for_each(|meld| own.add(&meld.tiles));
    let count = own[robbed.kind()] + 4;
    ensure!(count == 4, TooManyCopies, "win", tile = robbed, count = count, limit = 4u8);
    Ok(())
}

/// The win that was falsely claimed.
pub(super) fn false_claim<'a>(position: &Position, settlement: &'a Settlement) -> Result<&'a Claim> {
    ensure!(position.size() > 0, MissingField, "hand");
    settlement.claim.as_ref().ok_or_else(|| fault!(MissingField, "by"))
}
