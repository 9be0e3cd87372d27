//! One line of a score sheet: what happened in a hand, and what it pays.

use super::ending::{HandResult, deposits};
use super::matches::MatchState;
use crate::error::{Result, ensure};
use crate::position::{Claim, Count, Ending, Flag, Position, Settlement};
use crate::rules::play::Summary;
use crate::rules::scoring::{price, score, settle};
use crate::rules::{Rules, check};
use crate::score::{Outcome, Win};
use crate::seat::{Amounts, Seat, Seats};
use crate::tile::sort_by_key;

/// One player's win. The match supplies the round wind, the repeats and the deposits.
#[derive(Clone, Debug, PartialEq)]
pub enum Won {
    /// The tiles, to be scored.
    Hand(Box<Position>, Claim),
    /// A hand that the players have counted, to be priced.
    Counted(Count),
}

/// What happened in one hand, by the seats of that hand. `riichi` is who put down a deposit.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs)]
pub enum Record {
    /// One win, or several on one discard.
    Wins { wins: Vec<Won>, riichi: Seats },
    /// An abortive draw.
    Aborted { riichi: Seats },
    /// Any other ending, as [`settle`] takes it.
    Settled { position: Box<Position>, settlement: Settlement, riichi: Seats },
    /// A hand whose payments are known, deposits included, such as one from a table.
    Paid { ending: Ending, winners: Vec<Seat>, ready: Seats, changes: Amounts },
}

impl From<&HandResult> for Record {
    fn from(result: &HandResult) -> Record {
        let ending = if result.nagashi.is_empty() { result.ending } else { Ending::Nagashi };
        let winners = result.wins.iter().map(|win| win.position.seat).chain(result.nagashi.iter()).collect();
        Record::Paid { ending, winners, ready: result.ready, changes: result.changes }
    }
}

/// A hand on the score sheet.
#[derive(Clone, Debug, PartialEq)]
pub struct RecordedHand {
    /// How the match stood before it.
    pub before: MatchState,
    /// How it ended.
    pub ending: Ending,
    /// Each seat's gain or loss.
    pub changes: Amounts,
    /// The working of each win that the match scored or priced.
    pub wins: Vec<Win>,
}

impl Won {
    fn parties(&self, players: u8) -> (Seat, Option<Seat>) {
        let (seat, claim) = match self {
            Won::Hand(position, claim) => (position.seat, claim),
            Won::Counted(count) => (count.seat, &count.claim),
        };
        (seat, claim.discarder(seat, players))
    }

    fn paid(&self, rules: &Rules, round: Seat, (repeats, sticks): (u32, u32)) -> Result<Win> {
        match self {
            Won::Counted(count) => price(rules, &Count { repeats, sticks, ..count.clone() }),
            Won::Hand(position, claim) => {
                match score(rules, &Position { round, repeats, sticks, ..Position::clone(position) }, claim)? {
                    Outcome::Win(win) => Ok(win),
                    Outcome::NoWin(no_win) => Err(crate::error::fault!(NoSuchWin, "", reason = no_win.reason)),
                }
            }
        }
    }
}

impl Record {
    /// What the hand pays, and the part of it that decides the next.
    pub(super) fn work_out(&self, rules: &Rules, before: &MatchState) -> Result<(RecordedHand, Summary)> {
        let (game, none) = (rules.game(), Seats::NONE);
        let (mut changes, mut wins) = (Amounts::zero(game.players), Vec::new());
        let (ending, winners, ready, riichi) = match self {
            Record::Wins { wins: claimed, riichi } => {
                let winners;
                (winners, wins) = paid_wins(rules, before, claimed, *riichi).map_err(|error| error.inside("wins"))?;
                wins.iter().for_each(|win| changes += win.changes);
                (Ending::Win, winners, none, *riichi)
            }
            Record::Aborted { riichi } => (Ending::Abortive, Vec::new(), none, *riichi),
            Record::Settled { position, settlement, riichi } => {
                let position = Position { round: before.round, repeats: before.repeats, ..Position::clone(position) };
                if settlement.ending != Ending::Exhaustive || game.endings.has(Ending::Exhaustive) {
                    changes = settle(rules, &position, settlement)?;
                }
                let paid = if settlement.ending == Ending::Nagashi { Some(position.seat) } else { settlement.swimmer };
                // A hand that a false win has spoilt is void, and its deposits go back.
                let riichi = if settlement.ending == Ending::FalseWin { none } else { *riichi };
                (settlement.ending, paid.into_iter().collect(), settlement.ready, riichi)
            }
            Record::Paid { ending, winners, ready, changes: paid } => {
                changes = check::scores(&game, Some(*paid), 0)?;
                ensure!(*ending != Ending::Win || !winners.is_empty(), MissingField, "wins");
                winners.iter().try_for_each(|seat| check::seat(&game, Some(*seat), "wins"))?;
                (*ending, winners.clone(), *ready, none)
            }
        };
        ensure!(riichi.is_empty() || game.flags.has(Flag::Riichi), FieldNotRead, "riichi");
        ready.iter().try_for_each(|seat| check::seat(&game, Some(seat), "ready"))?;
        for seat in riichi.iter() {
            check::seat(&game, Some(seat), "riichi")?;
            changes[seat] -= rules.ruleset().deposit();
        }
        let summary = Summary { ending, winners, ready, repeats: before.repeats };
        Ok((RecordedHand { before: *before, ending, changes, wins }, summary))
    }
}

/// The winners in turn order from the discarder, and what each is paid.
fn paid_wins(rules: &Rules, before: &MatchState, claimed: &[Won], riichi: Seats) -> Result<(Vec<Seat>, Vec<Win>)> {
    let (ruleset, players) = (rules.ruleset(), rules.game().players);
    ensure!(!claimed.is_empty(), MissingField, "");
    ensure!(claimed.len() <= ruleset.most_winners(), WinsConflict, "");
    let discarder = claimed[0].parties(players).1;
    let mut claimed: Vec<&Won> = claimed.iter().collect();
    sort_by_key(&mut claimed, |won| (4 + won.parties(players).0 as u8 - discarder.unwrap_or_default() as u8) % 4);
    let winners: Vec<Seat> = claimed.iter().map(|won| won.parties(players).0).collect();
    let on_one_discard = discarder.is_some() && claimed.iter().all(|won| won.parties(players).1 == discarder);
    let distinct = winners.iter().copied().collect::<Seats>().len() == winners.len();
    ensure!(winners.len() == 1 || (on_one_discard && distinct), WinsConflict, "");

    let sticks = before.sticks + if ruleset.deposit() > 0 { riichi.len() as u32 } else { 0 };
    let mut wins = Vec::new();
    for (index, won) in claimed.iter().enumerate() {
        let counters = ruleset.winner_counters(before.repeats, sticks, index, deposits(&winners, index, riichi));
        wins.push(won.paid(rules, before.round, counters)?);
    }
    Ok((winners, wins))
}
