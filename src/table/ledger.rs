//! A match as the score sheet of a real table: all its entries by player, and corrections to any of them.

use serde::Serialize;

use super::extras::RecordExtras;
use super::matches::{Entry, Match, MatchState};
use super::record::{Record, RecordedHand};
use crate::error::{Result, ensure};
use crate::position::Ending;
use crate::ruleset::check;
use crate::score::Win;
use crate::scoring::exact_amounts;

const LONGEST_NOTE: usize = 200;

/// Anything that goes on a score sheet.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum LedgerEntry {
    /// A hand, by the seats that it is played in.
    Hand(Record),
    /// A hand, with what house rules add to it.
    HandWith(Record, RecordExtras),
    /// Points that no hand explains. They need not add up to nothing.
    Adjustment {
        /// Each player's gain or loss.
        changes: Vec<i64>,
        /// Why, in up to 200 characters.
        note: String,
    },
    /// The players stop before the rules say so.
    End,
}

/// An entry of the score sheet and what came of it. Every list of amounts is by player, and every other is of players.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct LedgerLine {
    /// How the match stood before it.
    pub before: MatchState,
    /// How the hand ended, if it is a hand.
    pub ending: Option<Ending>,
    /// The note, if it is an adjustment. A line with neither this nor an `ending` is an early end.
    pub note: Option<String>,
    /// Each player's gain or loss.
    pub changes: Vec<i64>,
    /// Each player's points after it.
    pub scores: Vec<i64>,
    /// What it costs each player's result, and not their score.
    pub penalties: Vec<i64>,
    /// Each player's gain or loss of chips, where those are kept apart from points.
    pub chips: Vec<i64>,
    /// Who paid double and was paid double, where the record says so.
    pub wareme: Option<u8>,
    /// Who won, in turn order from the discarder, or who had a nagashi.
    pub winners: Vec<u8>,
    /// Who dealt in, or made the false win, where the record says so.
    pub loser: Option<u8>,
    /// Who was ready at a draw.
    pub ready: Vec<u8>,
    /// Who put down a deposit, where the record says so.
    pub riichi: Vec<u8>,
    /// The working of each win that the match scored or priced, in the order of `winners`.
    pub wins: Vec<Win>,
}

/// An adjustment or an early end, and where it lies among the hands.
#[derive(Clone, Debug)]
pub(super) struct Interlude {
    before: MatchState,
    entry: LedgerEntry,
}

/// An entry where the match keeps it.
#[derive(Clone, Copy)]
pub(crate) enum Kept<'a> {
    Hand(&'a Entry, &'a RecordedHand),
    Other(&'a LedgerEntry, &'a MatchState),
}

impl Kept<'_> {
    fn before(self) -> MatchState {
        match self {
            Kept::Hand(_, hand) => hand.before,
            Kept::Other(_, before) => *before,
        }
    }
}

/// Refuses a list that has not one item for each player.
pub(super) fn one_each(count: usize, players: u8, field: &str) -> Result<()> {
    ensure!(count <= players.into(), TooMany, field, count = count, limit = players);
    ensure!(count == usize::from(players), MissingField, &format!("{field}.{count}"));
    Ok(())
}

impl Match {
    /// Every entry in order: the hands, the adjustments and an early end.
    ///
    /// ```
    /// use mahjong_rules::{Match, MatchSetup, Preset};
    ///
    /// let mut game = Match::new(Preset::Tenhou.into(), MatchSetup::default())?;
    /// game.adjust(&[-1000, 0, 1000, 0], "Wrong change")?;
    /// assert_eq!(game.ledger()[0].scores, [24000, 25000, 26000, 25000]);
    /// # Ok::<(), mahjong_rules::Error>(())
    /// ```
    pub fn ledger(&self) -> Vec<LedgerLine> {
        self.kept().into_iter().map(|kept| self.line(kept)).collect()
    }

    /// Adds each player's `changes` to their score, outside any hand. It can follow the end of the match.
    pub fn adjust(&mut self, changes: &[i64], note: &str) -> Result<()> {
        self.enter_any(LedgerEntry::Adjustment { changes: changes.to_vec(), note: note.to_owned() }, false)
    }

    /// Ends the match here, whatever its rules say.
    pub fn end(&mut self) -> Result<()> {
        self.enter_any(LedgerEntry::End, false)
    }

    /// Replaces the entry at index `at` of the ledger, and pays the later ones again. An error changes nothing.
    ///
    /// Later hands stay with the players who played them, in whatever seats they now have. If the match would now have
    /// ended before one of them, it is played on.
    pub fn correct(&mut self, at: usize, entry: LedgerEntry) -> Result<()> {
        self.splice(at, true, Some((entry, false)))
    }

    /// Puts a forgotten entry before the one at index `at`, or last. The later ones follow as for [`Match::correct`].
    pub fn insert(&mut self, at: usize, entry: LedgerEntry) -> Result<()> {
        self.splice(at, false, Some((entry, false)))
    }

    /// Takes the entry at index `at` off the ledger. The later ones follow as for [`Match::correct`].
    pub fn remove(&mut self, at: usize) -> Result<()> {
        self.splice(at, true, None)
    }

    /// The hands and the interludes, in the order of the ledger.
    pub(crate) fn kept(&self) -> Vec<Kept<'_>> {
        let mut kept: Vec<_> =
            self.entries.iter().zip(&self.history).map(|(entry, hand)| Kept::Hand(entry, hand)).collect();
        for (earlier, Interlude { before, entry }) in self.interludes.iter().enumerate() {
            kept.insert(before.hands as usize + earlier, Kept::Other(entry, before));
        }
        kept
    }

    /// Adds an entry of any kind. `played_on` is that of [`Match::enter`].
    pub(crate) fn enter_any(&mut self, entry: LedgerEntry, played_on: bool) -> Result<()> {
        let (before, mut state) = (self.state, self.state);
        match entry {
            LedgerEntry::Hand(record) => return self.enter(record, RecordExtras::default(), played_on).map(drop),
            LedgerEntry::HandWith(record, extras) => return self.enter(record, extras, played_on).map(drop),
            LedgerEntry::Adjustment { ref changes, ref note } => {
                one_each(changes.len(), state.players(), "adjustment")?;
                ensure!(note.chars().count() <= LONGEST_NOTE, TooLong, "note", limit = LONGEST_NOTE);
                for (player, change) in (0..).zip(changes) {
                    let seat = self.seating(&state).seat(player);
                    state.scores[seat] = state.scores[seat].saturating_add(*change);
                }
                exact_amounts(&state.scores)?;
            }
            LedgerEntry::End => {
                ensure!(!state.over, MatchOver, "");
                state.over = true;
            }
        }
        ensure!(self.interludes.len() < check::MAX_COUNTER as usize, TooLarge, "");
        self.interludes.push(Interlude { before, entry });
        (self.state, self.in_play) = (state, None);
        Ok(())
    }

    /// Forgets the interludes that came after a hand that is no longer on the sheet.
    pub(super) fn drop_later_interludes(&mut self) {
        self.interludes.retain(|interlude| interlude.before.hands <= self.state.hands);
    }

    /// Puts `new`, with whether it was played on from, at index `at`, and if it `replaces`, in place of what is there.
    pub(crate) fn splice(&mut self, at: usize, replaces: bool, new: Option<(LedgerEntry, bool)>) -> Result<()> {
        let kept = self.kept();
        ensure!(!(replaces && kept.is_empty()), NothingToUndo, "");
        let last = kept.len() - usize::from(replaces);
        ensure!(at <= last, OutOfRange, "at", min = 0, max = last);

        let mut game = self.clone();
        game.state = kept.get(at).map_or(self.state, |first| first.before());
        let hands = game.state.hands as usize;
        game.history.truncate(hands);
        game.entries.truncate(hands);
        game.interludes.truncate(at - hands);
        game.in_play = None;

        let later = &kept[at + usize::from(replaces)..];
        let last_hand = later.iter().rposition(|kept| matches!(kept, Kept::Hand(..)));
        if let Some((entry, played_on)) = new {
            game.enter_again(entry, played_on, last_hand.is_some())?;
        }
        let first_later = game.entries.len() + game.interludes.len();
        for (offset, kept) in later.iter().enumerate() {
            let hand_follows = last_hand > Some(offset);
            let entered = match *kept {
                Kept::Hand(entry, hand) => {
                    let reseat = |seat| game.seating(&game.state).seat(game.seating(&hand.before).player(seat));
                    let again = LedgerEntry::HandWith(
                        entry.record.reseated(&game.rules, &reseat),
                        entry.extras.reseated(&reseat),
                    );
                    game.enter_again(again, entry.played_on && !hand_follows, hand_follows)
                }
                Kept::Other(LedgerEntry::End, _) if game.state.over => Ok(()),
                Kept::Other(entry, _) => game.enter_any(entry.clone(), false),
            };
            entered.map_err(|error| error.inside(&format!("ledger.{}", first_later + offset)))?;
        }
        *self = game;
        Ok(())
    }

    /// Adds an entry. A hand that would end the match does not, if another `hand_follows` it on the sheet.
    fn enter_again(&mut self, entry: LedgerEntry, played_on: bool, hand_follows: bool) -> Result<()> {
        self.enter_any(entry.clone(), played_on)?;
        if hand_follows && self.state.over && matches!(entry, LedgerEntry::Hand(_) | LedgerEntry::HandWith(..)) {
            self.undo()?;
            self.enter_any(entry, true)?;
        }
        Ok(())
    }

    fn line(&self, kept: Kept) -> LedgerLine {
        let before = kept.before();
        let seating = self.seating(&before);
        let none = vec![0; before.players().into()];
        let mut line = LedgerLine {
            before,
            ending: None,
            note: None,
            changes: none.clone(),
            scores: seating.by_player(&before.scores),
            penalties: none.clone(),
            chips: none,
            wareme: None,
            winners: Vec::new(),
            loser: None,
            ready: Vec::new(),
            riichi: Vec::new(),
            wins: Vec::new(),
        };
        match kept {
            Kept::Hand(entry, hand) => {
                let parties = entry.record.parties(&self.rules);
                (line.ending, line.wins) = (Some(hand.ending), hand.wins.clone());
                line.changes = seating.by_player(&hand.changes);
                if let Some(penalty) = &entry.penalty {
                    line.penalties = seating.by_player(penalty).iter().map(|change| -change).collect();
                }
                line.chips = entry.extras.chips_in(hand, seating);
                line.wareme = entry.extras.wareme_in(&entry.record).map(|seat| seating.player(seat));
                line.winners = parties.winners.iter().map(|seat| seating.player(*seat)).collect();
                line.loser = parties.loser.map(|seat| seating.player(seat));
                (line.ready, line.riichi) = (seating.players_in(parties.ready), seating.players_in(parties.riichi));
            }
            Kept::Other(LedgerEntry::Adjustment { changes, note }, _) => {
                (line.changes, line.note) = (changes.clone(), Some(note.clone()));
            }
            Kept::Other(..) => {}
        }
        line.scores.iter_mut().zip(&line.changes).for_each(|(score, change)| *score += change);
        line
    }
}
