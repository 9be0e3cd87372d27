//! Strings hands together: who deals next, repeats, deposits, the end of the game and the standings.

use serde::{Deserialize, Serialize};

use super::extras::RecordExtras;
use super::ledger::Interlude;
use super::opening::Opening;
use super::record::{Record, RecordedHand};
use super::seating::Seating;
use super::{Setup, Table};
use crate::chosen_rules::Rules;
use crate::error::{Result, ensure, fault};
use crate::position::Ending;
use crate::ruleset::check;
use crate::ruleset::play::{MatchProgress, MatchTotals, Standing, derived_seed};
use crate::score::ensure_exact;
use crate::scoring::exact_amounts;
use crate::seat::{Amounts, Seat};

/// How a match begins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default, deny_unknown_fields)]
pub struct MatchSetup {
    /// Fixes the wall of every hand.
    pub seed: u64,
    /// Ends the match after this many hands, if its rules have not ended it before. Some games have no end of their own.
    /// A false win that costs a penalty is not counted.
    pub hands: Option<u32>,
    /// Everyone's points, by their first seat; by default those that the rules give.
    pub scores: Option<Amounts>,
}

/// Where a match stands between two hands. Players keep their index, from 0 for the first dealer, while the seats turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct MatchState {
    /// How many hands have been recorded.
    pub hands: u32,
    /// How many times the deal has gone round the table.
    pub laps: u32,
    /// The round wind.
    pub round: Seat,
    /// The player who deals.
    pub dealer: u8,
    /// The repeat counter.
    pub repeats: u32,
    /// Riichi deposits on the table.
    pub sticks: u32,
    /// Everyone's points, by their seat in the coming hand.
    pub scores: Amounts,
    /// Whether the match has ended. The seats, the round and the repeats are then those of its last hand.
    pub over: bool,
}

impl MatchState {
    pub(super) fn players(&self) -> u8 {
        self.scores.as_slice().len() as u8
    }

    /// The player in a seat, where the players keep their order. [`Match::seating`] allows for changes of seats too.
    pub fn player(&self, seat: Seat) -> u8 {
        self.usual_seating().player(seat)
    }

    /// The seat of a player, where the players keep their order.
    pub fn seat(&self, player: u8) -> Seat {
        self.usual_seating().seat(player)
    }

    /// Everyone's points by player, where the players keep their order. [`Match::scores`] allows for changes of seats too.
    pub fn player_scores(&self) -> Vec<i64> {
        self.usual_seating().by_player(&self.scores)
    }

    fn usual_seating(&self) -> Seating {
        Seating::in_order([0, 1, 2, 3], self)
    }
}

/// A game of several hands, played at its own tables or with real tiles.
///
/// ```
/// use mahjong_rules::{Claim, Count, Match, MatchSetup, Preset, Record, Seat, Seats, Won};
///
/// let mut game = Match::new(Preset::Tenhou.into(), MatchSetup::default())?;
/// let claim = Claim { from: Some(Seat::West), ..Claim::default() };
/// let count = Count { seat: Seat::South, claim, han: Some(3), fu: Some(30), ..Count::default() };
/// game.record(&Record::Wins { wins: vec![Won::Counted(count)], riichi: Seats::NONE })?;
/// assert_eq!(game.scores(), [25000, 28900, 21100, 25000]);
/// # Ok::<(), mahjong_rules::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Match {
    pub(super) rules: Rules,
    setup: MatchSetup,
    pub(super) opening: Opening,
    pub(super) state: MatchState,
    pub(super) history: Vec<RecordedHand>,
    /// How each hand of the history was entered.
    pub(super) entries: Vec<Entry>,
    pub(super) interludes: Vec<Interlude>,
    pub(super) in_play: Option<Box<Table>>,
}

/// A hand as it was entered, which is what a save holds.
#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub record: Record,
    pub extras: RecordExtras,
    /// Whether play went on after it, whatever the scores were.
    pub played_on: bool,
    /// What its false win costs each seat, if that is a penalty.
    pub(super) penalty: Option<Amounts>,
}

impl Match {
    /// A match in which no hand has been played.
    pub fn new(rules: Rules, setup: MatchSetup) -> Result<Match> {
        check::in_range(setup.hands.unwrap_or(1), 1, check::MAX_COUNTER, "hands")?;
        let scores = check::scores(&rules.game(), setup.scores, rules.ruleset().starting_points())?;
        let round = Seat::East;
        let state = MatchState { hands: 0, laps: 0, round, dealer: 0, repeats: 0, sticks: 0, scores, over: false };
        let (opening, history, entries, interludes) = Default::default();
        Ok(Match { rules, setup, opening, state, history, entries, interludes, in_play: None })
    }

    /// The rules that it is played under.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Where it stands.
    pub fn state(&self) -> &MatchState {
        &self.state
    }

    /// The hands recorded, in order.
    pub fn history(&self) -> &[RecordedHand] {
        &self.history
    }

    /// How the coming hand begins.
    pub fn setup(&self) -> Result<Setup> {
        let MatchState { hands, round, repeats, sticks, scores, over, .. } = self.state;
        ensure!(!over, MatchOver, "");
        Ok(Setup { seed: self.seed_of(hands), round, repeats, sticks, scores: Some(scores), ..Setup::default() })
    }

    /// The seed of the wall that follows so many recorded `hands`.
    pub(crate) fn seed_of(&self, hands: u32) -> u64 {
        derived_seed(self.setup.seed, hands)
    }

    /// The coming hand, freshly dealt. Record its result once it is over.
    pub fn table(&self) -> Result<Table> {
        Table::new(self.rules, &self.setup()?)
    }

    /// The table of the coming hand, which the match keeps and saves: the same one until the ledger changes.
    pub fn table_in_play(&mut self) -> Result<&mut Table> {
        let table = match self.in_play.take() {
            Some(table) => table,
            None => Box::new(self.table()?),
        };
        Ok(self.in_play.insert(table))
    }

    /// What a save holds: how the match began, the hands entered, and the table in play.
    pub(crate) fn log(&self) -> (&MatchSetup, &[Entry], Option<&Table>) {
        (&self.setup, &self.entries, self.in_play.as_deref())
    }

    /// Pays a hand and moves on to the next. An error changes nothing.
    pub fn record(&mut self, record: &Record) -> Result<&RecordedHand> {
        self.record_with(record, RecordExtras::default())
    }

    /// [`Match::record_with`]. After a hand that was `played_on` from, play goes on whatever the scores are.
    pub(crate) fn enter(&mut self, record: Record, extras: RecordExtras, played_on: bool) -> Result<&RecordedHand> {
        ensure!(!self.state.over, MatchOver, "");
        let (ruleset, mut state) = (self.rules.ruleset(), self.state);
        let seating = self.seating(&state);
        extras.check(&record, &self.rules)?;
        let (mut hand, summary) = record.work_out(&self.rules, &state, extras.wareme_in(&record))?;
        let is_penalty = hand.ending == Ending::FalseWin && ruleset.is_penalty(&hand.changes);
        let penalty = is_penalty.then(|| std::mem::replace(&mut hand.changes, Amounts::zero(state.players())));
        if let Some(penalty) = &penalty {
            let so_far = self.penalties();
            ensure_exact(penalty.iter().map(|(seat, change)| so_far[usize::from(seating.player(seat))] - change))?;
        }
        state.scores += hand.changes;
        exact_amounts(&state.scores)?;
        // What a false win costs may leave the game; all else that the players lose lies on the table.
        if hand.ending != Ending::FalseWin {
            let deposit = ruleset.deposit();
            let on_table = i64::from(state.sticks) * deposit - hand.changes.as_slice().iter().sum::<i64>();
            let sticks = (on_table / deposit.max(1)).clamp(0, check::MAX_COUNTER.into());
            ensure!(sticks * deposit == on_table, Unbalanced, "changes");
            state.sticks = sticks as u32;
        }
        state.hands += 1;
        let next = ruleset.next_deal(&summary);
        let progress = MatchProgress { round: state.laps, deal: seating.deal(), scores: state.scores, next };
        let is_last =
            !is_penalty && (self.is_last_of_its_hands() || (!played_on && ruleset.ends_match(&summary, &progress)));
        state.over = is_last || state.hands == check::MAX_COUNTER;
        if !state.over {
            state.repeats = next.repeats;
            state.pass_deal(&self.rules, next.dealer);
        }
        self.state = state;
        self.history.push(hand);
        self.entries.push(Entry { record, extras, played_on, penalty });
        self.in_play = None;
        Ok(&self.history[self.history.len() - 1])
    }

    /// Whether the coming hand makes up the number that the match was given.
    fn is_last_of_its_hands(&self) -> bool {
        let counted = || self.entries.iter().filter(|entry| entry.penalty.is_none()).count() as u32;
        self.setup.hands.is_some_and(|hands| counted() + 1 == hands)
    }

    /// Takes the last hand off the sheet, with any adjustment or early end after it, and gives it.
    pub fn undo(&mut self) -> Result<RecordedHand> {
        let hand = self.history.pop().ok_or_else(|| fault!(NothingToUndo, ""))?;
        self.state = hand.before;
        self.entries.pop();
        self.drop_later_interludes();
        self.in_play = None;
        Ok(hand)
    }

    /// The points that false wins have cost each player's result, as positive numbers. They are in no score.
    pub fn penalties(&self) -> Vec<i64> {
        let mut totals = vec![0; self.state.players().into()];
        for (hand, entry) in self.history.iter().zip(&self.entries) {
            for (seat, change) in entry.penalty.iter().flat_map(Amounts::iter) {
                totals[usize::from(self.seating(&hand.before).player(seat))] -= change;
            }
        }
        totals
    }

    /// The players, best first, as they would be placed if the match ended now.
    pub fn standings(&self) -> Vec<Standing> {
        self.rules.ruleset().standings(&MatchTotals {
            scores: self.scores(),
            sticks: self.state.sticks,
            penalties: self.penalties(),
            chips: self.chips(),
            yakitori: self.yakitori(),
        })
    }
}
