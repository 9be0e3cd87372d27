//! One line of a score sheet: what happened in a hand, and what it pays.

use serde::{Deserialize, Serialize};

use super::ending::{HandResult, deposits, shared_changes};
use super::matches::MatchState;
use crate::chosen_rules::Rules;
use crate::error::{Result, ensure};
use crate::position::{Claim, Count, Ending, FlagId, Position, Settlement};
use crate::ruleset::check;
use crate::ruleset::play::HandSummary;
use crate::score::{Outcome, Win};
use crate::scoring::{check_seats, price_on_sheet, score, settle, settle_nagashi};
use crate::seat::{Amounts, Seat, Seats};

/// One player's win. The match supplies the round wind, the repeats and the deposits.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Won {
    /// The tiles, to be scored.
    Hand(Box<Position>, Claim),
    /// A hand that the players have counted, to be priced.
    Counted(Count),
}

/// What happened in one hand, by the seats of that hand. `riichi` is who put down a deposit.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs)]
#[serde(rename_all = "camelCase")]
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
    /// The hand's payments. Those cannot hold chips, so where chips are kept it is the wins, for the match to score.
    fn from(result: &HandResult) -> Record {
        if result.chip_changes().is_some() {
            let wins = result.wins.iter().map(|win| Won::Hand(Box::new(win.position.clone()), win.claim.clone()));
            return Record::Wins { wins: wins.collect(), riichi: result.riichi };
        }
        let ending = if result.nagashi.is_empty() { result.ending } else { Ending::Nagashi };
        let winners = result.wins.iter().map(|win| win.position.seat).chain(result.nagashi.iter()).collect();
        Record::Paid { ending, winners, ready: result.ready, changes: result.changes }
    }
}

/// A hand on the score sheet.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct RecordedHand {
    /// How the match stood before it.
    pub before: MatchState,
    /// How it ended.
    pub ending: Ending,
    /// Each seat's gain or loss. A penalty is not among them: see [`Match::penalties`](super::Match::penalties).
    pub changes: Amounts,
    /// The working of each win that the match scored or priced.
    pub wins: Vec<Win>,
}

impl Won {
    pub(super) fn parties(&self, players: u8) -> (Seat, Option<Seat>) {
        let (seat, claim) = match self {
            Won::Hand(position, claim) => (position.seat, claim),
            Won::Counted(count) => (count.seat, &count.claim),
        };
        (seat, claim.discarder(seat, players))
    }

    fn paid(&self, rules: &Rules, round: Seat, (repeats, sticks): (u32, u32), wareme: Option<Seat>) -> Result<Win> {
        match self {
            Won::Counted(count) => {
                let mut count = count.clone();
                (count.repeats, count.sticks) = (repeats, sticks);
                price_on_sheet(rules, &count, wareme)
            }
            Won::Hand(position, claim) => {
                let mut position = Position::clone(position);
                (position.round, position.repeats, position.sticks) = (round, repeats, sticks);
                if let Some(seat) = wareme {
                    position.players[seat].flags |= FlagId::Wareme;
                }
                match score(rules, &position, claim)? {
                    Outcome::Win(win) => Ok(win),
                    Outcome::NoWin(no_win) => Err(crate::error::fault!(NoSuchWin, "", reason = no_win.reason)),
                }
            }
        }
    }
}

/// Takes the deposit of each seat in `riichi` out of its `changes`.
fn put_down_deposits(rules: &Rules, riichi: Seats, changes: &mut Amounts) -> Result<()> {
    let game = rules.game();
    ensure!(riichi.is_empty() || game.flags.in_riichi(), FieldNotRead, "riichi");
    check_seats(&game, riichi, "riichi")?;
    riichi.iter().for_each(|seat| changes[seat] -= rules.ruleset().deposit());
    Ok(())
}

impl Record {
    /// A draw at which each of `seats` has a nagashi, as [`settle_nagashi`] pays it.
    pub fn nagashi(rules: &Rules, seats: Seats, ready: Seats, riichi: Seats) -> Result<Record> {
        let mut changes = settle_nagashi(rules, seats)?;
        put_down_deposits(rules, riichi, &mut changes)?;
        Ok(Record::Paid { ending: Ending::Nagashi, winners: seats.iter().collect(), ready, changes })
    }

    /// What the hand pays, and the part of it that decides the next.
    pub(super) fn work_out(
        &self,
        rules: &Rules,
        before: &MatchState,
        wareme: Option<Seat>,
    ) -> Result<(RecordedHand, HandSummary)> {
        let game = rules.game();
        let mut hand = RecordedHand {
            before: *before,
            ending: Ending::Win,
            changes: Amounts::zero(game.players),
            wins: Vec::new(),
        };
        let mut summary = HandSummary { repeats: before.repeats, ..HandSummary::default() };
        let riichi = match self {
            Record::Wins { wins, riichi } => {
                summary.winners = hand.pay_wins(rules, wins, *riichi, wareme).map_err(|error| error.inside("wins"))?;
                *riichi
            }
            Record::Aborted { riichi } => {
                summary.ending = Ending::Abortive;
                *riichi
            }
            Record::Settled { position, settlement, riichi } => {
                let mut position = Position::clone(position);
                (position.round, position.repeats) = (before.round, before.repeats);
                if settlement.ending != Ending::Exhaustive || game.endings.has(Ending::Exhaustive) {
                    hand.changes = settle(rules, &position, settlement)?;
                }
                let paid = if settlement.ending == Ending::Nagashi { Some(position.seat) } else { settlement.swimmer };
                summary.winners.extend(paid);
                (summary.ending, summary.ready) = (settlement.ending, settlement.ready);
                // A hand that a false win has spoilt is void, and its deposits go back.
                if settlement.ending == Ending::FalseWin { Seats::NONE } else { *riichi }
            }
            Record::Paid { ending, winners, ready, changes } => {
                hand.changes = check::scores(&game, Some(*changes), 0)?;
                ensure!(*ending != Ending::Win || !winners.is_empty(), MissingField, "wins");
                for &seat in winners {
                    check::seat(&game, Some(seat), "wins")?;
                    summary.winners.push(seat);
                }
                (summary.ending, summary.ready) = (*ending, *ready);
                Seats::NONE
            }
        };
        put_down_deposits(rules, riichi, &mut hand.changes)?;
        check_seats(&game, summary.ready, "ready")?;
        if summary.ending == Ending::FalseWin {
            summary.offender = hand.changes.iter().min_by_key(|(_, change)| *change).map(|(seat, _)| seat);
        }
        hand.ending = summary.ending;
        Ok((hand, summary))
    }
}

impl RecordedHand {
    /// Pays the wins, and gives their winners, in turn order from the discarder.
    fn pay_wins(&mut self, rules: &Rules, claimed: &[Won], riichi: Seats, wareme: Option<Seat>) -> Result<Vec<Seat>> {
        let (ruleset, players, before) = (rules.ruleset(), rules.game().players, &self.before);
        ensure!(!claimed.is_empty(), MissingField, "");
        ensure!(ruleset.winners_among(claimed.len()) == claimed.len(), WinsConflict, "");
        let discarder = claimed[0].parties(players).1;
        let (mut winners, mut in_order) = (Vec::new(), Vec::new());
        for steps in 0..4 {
            let seat = discarder.unwrap_or_default().after(steps, 4);
            for won in claimed.iter().filter(|won| won.parties(players).0 == seat) {
                let on_one_discard = discarder.is_some() && won.parties(players).1 == discarder;
                ensure!(claimed.len() == 1 || (on_one_discard && winners.last() != Some(&seat)), WinsConflict, "");
                winners.push(seat);
                in_order.push(won);
            }
        }

        let sticks = before.sticks + if ruleset.deposit() > 0 { riichi.len() as u32 } else { 0 };
        for (index, won) in in_order.iter().enumerate() {
            let counters = ruleset.winner_counters(before.repeats, sticks, index, deposits(&winners, index, riichi));
            let win = won.paid(rules, before.round, counters, wareme)?;
            self.changes += shared_changes(ruleset, winners[index], &win, &winners);
            self.wins.push(win);
        }
        Ok(winners)
    }
}
