//! The seats that a record names: who they are, and the same record with its players in other seats.

use super::extras::RecordExtras;
use super::record::{Record, Won};
use crate::chosen_rules::Rules;
use crate::position::{Claim, Ending, Position};
use crate::scoring::settle_nagashi;
use crate::seat::{Amounts, PerSeat, Seat, Seats};

/// Who did what in a hand.
#[derive(Default)]
pub(super) struct Parties {
    pub winners: Vec<Seat>,
    /// Who dealt in, or made the false win.
    pub loser: Option<Seat>,
    pub ready: Seats,
    pub riichi: Seats,
}

/// The new seat of the player in each old one.
type Reseat<'a> = &'a dyn Fn(Seat) -> Seat;

impl Record {
    pub(super) fn parties(&self, rules: &Rules) -> Parties {
        let players = rules.game().players;
        match self {
            Record::Wins { wins, riichi } => {
                let loser = wins.first().and_then(|won| won.parties(players).1);
                let has_won = |seat: &Seat| wins.iter().any(|won| won.parties(players).0 == *seat);
                let in_turn = (0..players).map(|steps| loser.unwrap_or_default().after(steps, players));
                Parties { winners: in_turn.filter(has_won).collect(), loser, riichi: *riichi, ..Parties::default() }
            }
            Record::Aborted { riichi } => Parties { riichi: *riichi, ..Parties::default() },
            Record::Settled { position, settlement, riichi } => match settlement.ending {
                Ending::FalseWin => Parties { loser: Some(position.seat), ..Parties::default() },
                ending => {
                    let winners = (ending == Ending::Nagashi).then_some(position.seat).into_iter().collect();
                    Parties { winners, loser: None, ready: settlement.ready, riichi: *riichi }
                }
            },
            Record::Paid { winners, ready, .. } => {
                let riichi = self.nagashi_deposits(rules).unwrap_or_default();
                Parties { winners: winners.clone(), loser: None, ready: *ready, riichi }
            }
        }
    }

    /// Who put down a deposit, if this is a nagashi that is paid just as [`Record::nagashi`] pays it.
    fn nagashi_deposits(&self, rules: &Rules) -> Option<Seats> {
        let Record::Paid { ending: Ending::Nagashi, winners, ready, changes } = self else { return None };
        let paid = settle_nagashi(rules, Seats::of(winners)).ok()?;
        let riichi = changes.iter().filter(|(seat, change)| *change != paid[*seat]).map(|(seat, _)| seat).collect();
        (Record::nagashi(rules, Seats::of(winners), *ready, riichi).ok()? == *self).then_some(riichi)
    }

    /// The same hand of the same players, in other seats. The record has to be one that a match has taken.
    pub(super) fn reseated(&self, rules: &Rules, reseat: Reseat) -> Record {
        let all = |seats: Seats| -> Seats { seats.iter().map(reseat).collect() };
        let players = rules.game().players;
        let mut record = self.clone();
        match &mut record {
            Record::Wins { wins, riichi } => {
                wins.iter_mut().for_each(|won| reseat_win(won, rules, reseat));
                *riichi = all(*riichi);
            }
            Record::Aborted { riichi } => *riichi = all(*riichi),
            Record::Settled { position, settlement, riichi } => {
                reseat_position(position, rules, reseat);
                settlement.claim.iter_mut().for_each(|claim| reseat_claim(claim, players, reseat));
                (settlement.ready, settlement.swimmer) = (all(settlement.ready), settlement.swimmer.map(reseat));
                *riichi = all(*riichi);
            }
            Record::Paid { winners, ready, changes, .. } => {
                winners.iter_mut().for_each(|seat| *seat = reseat(*seat));
                *ready = all(*ready);
                *changes = reseated_amounts(*changes, reseat);
                // What a nagashi is paid turns on who deals.
                let again = |riichi| Record::nagashi(rules, Seats::of(winners), *ready, all(riichi)).ok();
                if let Some(nagashi) = self.nagashi_deposits(rules).and_then(again) {
                    return nagashi;
                }
            }
        }
        record
    }
}

impl RecordExtras {
    /// The same extras of the same players, in other seats.
    pub(super) fn reseated(&self, reseat: Reseat) -> RecordExtras {
        let chip_changes = self.chip_changes.map(|changes| reseated_amounts(changes, reseat));
        RecordExtras { wareme: self.wareme.map(reseat), chip_changes }
    }
}

fn reseated_amounts(before: Amounts, reseat: Reseat) -> Amounts {
    let mut amounts = before;
    before.iter().for_each(|(seat, amount)| amounts[reseat(seat)] = amount);
    amounts
}

fn reseat_each<T: Clone>(values: &mut PerSeat<T>, players: u8, reseat: Reseat) {
    let before = values.clone();
    Seat::all(players).for_each(|seat| values[reseat(seat)] = before[seat].clone());
}

fn reseat_win(won: &mut Won, rules: &Rules, reseat: Reseat) {
    let players = rules.game().players;
    match won {
        Won::Hand(position, claim) => {
            reseat_position(position, rules, reseat);
            reseat_claim(claim, players, reseat);
        }
        Won::Counted(count) => {
            count.seat = reseat(count.seat);
            count.bare = count.bare.map(|bare| bare.iter().map(reseat).collect());
            reseat_each(&mut count.fan, players, reseat);
            reseat_claim(&mut count.claim, players, reseat);
        }
    }
}

fn reseat_position(position: &mut Position, rules: &Rules, reseat: Reseat) {
    let players = rules.game().players;
    for input in rules.ruleset().inputs() {
        position.me_mut().flags = input.reseated(position.me().flags, reseat);
    }
    position.seat = reseat(position.seat);
    reseat_each(&mut position.players, players, reseat);
    for meld in position.players.0.iter_mut().flat_map(|player| &mut player.melds) {
        meld.from = meld.from.map(reseat);
    }
}

fn reseat_claim(claim: &mut Claim, players: u8, reseat: Reseat) {
    (claim.from, claim.liable) = (claim.from.map(reseat), claim.liable.map(reseat));
    claim.fever.iter_mut().for_each(|fever| reseat_each(&mut fever.deal_ins, players, reseat));
}
