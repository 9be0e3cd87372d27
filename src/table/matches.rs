//! Strings hands together: who deals next, repeats, deposits, the end of the game and the standings.

use super::record::{Record, RecordedHand};
use super::{Setup, Table};
use crate::error::{Result, ensure, fault};
use crate::lists::Gather;
use crate::position::Ending;
use crate::rules::play::{Progress, Standing, derived_seed};
use crate::rules::scoring::exact_amounts;
use crate::rules::{Rules, check};
use crate::seat::{Amounts, Seat};

/// How a match begins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MatchSetup {
    /// Fixes the wall of every hand.
    pub seed: u64,
    /// Ends the match after this many hands, if its rules have not ended it before. Some games have no end of their own.
    pub hands: Option<u32>,
    /// Everyone's points, by their first seat; by default those that the rules give.
    pub scores: Option<Amounts>,
}

/// Where a match stands between two hands. Players keep their index, from 0 for the first dealer, while the seats turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    #[inline(never)]
    fn players(&self) -> u8 {
        self.scores.as_slice().len() as u8
    }

    /// The player in a seat.
    pub fn player(&self, seat: Seat) -> u8 {
        (self.dealer + seat as u8) % self.players()
    }

    /// Everyone's points, by player.
    pub fn player_scores(&self) -> Vec<i64> {
        let first_dealer = Seat::East.after(self.players() - self.dealer, self.players());
        (0..self.players()).map(|player| self.scores[first_dealer.after(player, self.players())]).listed()
    }

    /// Hands the deal to the player who sat in `seat`.
    fn pass_deal(&mut self, seat: Seat) {
        let (players, scores) = (self.players(), self.scores);
        Seat::all(players).for_each(|each| self.scores[each] = scores[each.after(seat as u8, players)]);
        self.laps += u32::from((self.dealer + seat as u8) / players);
        self.round = Seat::East.after((self.laps % u32::from(players)) as u8, players);
        self.dealer = self.player(seat);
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
/// assert_eq!(game.state().player_scores(), [25000, 28900, 21100, 25000]);
/// # Ok::<(), mahjong_rules::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Match {
    rules: Rules,
    setup: MatchSetup,
    state: MatchState,
    history: Vec<RecordedHand>,
}

impl Match {
    /// A match in which no hand has been played.
    pub fn new(rules: Rules, setup: MatchSetup) -> Result<Match> {
        check::in_range(setup.hands.unwrap_or(1), 1, check::MAX_COUNTER, "hands")?;
        let scores = check::scores(&rules.game(), setup.scores, rules.ruleset().starting_points())?;
        let round = Seat::East;
        let state = MatchState { hands: 0, laps: 0, round, dealer: 0, repeats: 0, sticks: 0, scores, over: false };
        Ok(Match { rules, setup, state, history: Vec::new() })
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
        let seed = derived_seed(self.setup.seed, hands);
        Ok(Setup { seed, round, repeats, sticks, scores: Some(scores), ..Setup::default() })
    }

    /// The coming hand, freshly dealt. Record its result once it is over.
    pub fn table(&self) -> Result<Table> {
        Table::new(self.rules, &self.setup()?)
    }

    /// Pays a hand and moves on to the next. An error changes nothing.
    pub fn record(&mut self, record: &Record) -> Result<&RecordedHand> {
        ensure!(!self.state.over, MatchOver, "");
        let (ruleset, mut state) = (self.rules.ruleset(), self.state);
        let (hand, summary) = record.work_out(&self.rules, &state)?;
        state.scores += hand.changes;
        exact_amounts(&state.scores)?;
        // A penalty for a false win may leave the game; all else that the players lose lies on the table.
        if hand.ending != Ending::FalseWin {
            let deposit = ruleset.deposit();
            let on_table = i64::from(state.sticks) * deposit - hand.changes.as_slice().iter().sum::<i64>();
            let sticks = (on_table / deposit.max(1)).clamp(0, check::MAX_COUNTER.into());
            ensure!(sticks * deposit == on_table, Unbalanced, "changes");
            state.sticks = sticks as u32;
        }
        state.hands += 1;
        let next = ruleset.succession(&summary);
        let progress = Progress { round: state.laps, deal: state.dealer, scores: state.scores, next };
        let last_hand = self.setup.hands.unwrap_or(check::MAX_COUNTER);
        state.over = state.hands == last_hand || ruleset.ends_match(&summary, &progress);
        if !state.over {
            state.repeats = next.repeats;
            state.pass_deal(next.dealer);
        }
        self.state = state;
        self.history.push(hand);
        Ok(&self.history[self.history.len() - 1])
    }

    /// Takes the last hand off the sheet, and gives it.
    pub fn undo(&mut self) -> Result<RecordedHand> {
        let hand = self.history.pop().ok_or_else(|| fault!(NothingToUndo, ""))?;
        self.state = hand.before;
        Ok(hand)
    }

    /// The players, best first, as they would be placed if the match ended now.
    pub fn standings(&self) -> Vec<Standing> {
        self.rules.ruleset().standings(&self.state.player_scores(), self.state.sticks)
    }
}
