//! What house rules add to a score sheet: the wareme seat, chips and yakitori.

use serde::{Deserialize, Serialize};

use super::ledger::one_each;
use super::matches::Match;
use super::record::{Record, RecordedHand, Won};
use super::seating::Seating;
use crate::chosen_rules::Rules;
use crate::error::{Result, ensure};
use crate::position::{Ending, FlagId};
use crate::ruleset::check;
use crate::seat::{Amounts, Seat};

/// How many chips a seat can be said to gain or lose in one hand.
const MOST_CHIPS: i64 = 99_999;

/// What a [`Record`] cannot say of a hand under house rules.
///
/// ```
/// use mahjong_rules::{By, Claim, Count, Match, MatchSetup, Preset, Record, RecordExtras, Rules, Seat, Seats, Won};
///
/// let mut game = Match::new(Rules::new(Preset::Tenhou, &[("wareme", true.into())])?, MatchSetup::default())?;
/// let claim = Claim { by: By::Tsumo, ..Claim::default() };
/// let count = Count { seat: Seat::South, claim, han: Some(3), fu: Some(30), ..Count::default() };
/// let record = Record::Wins { wins: vec![Won::Counted(count)], riichi: Seats::NONE };
/// let hand = game.record_with(&record, RecordExtras::default().with_wareme(Seat::West))?;
/// assert_eq!(hand.changes.as_slice(), [-2000, 5000, -2000, -1000]);
/// # Ok::<(), mahjong_rules::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default, deny_unknown_fields)]
#[non_exhaustive]
pub struct RecordExtras {
    /// The seat that pays double and is paid double.
    pub wareme: Option<Seat>,
    /// Each seat's gain or loss of chips, beside a [`Record::Paid`].
    pub chip_changes: Option<Amounts>,
}

impl RecordExtras {
    /// These extras, with the wall broken in front of `seat`.
    pub fn with_wareme(self, seat: Seat) -> RecordExtras {
        RecordExtras { wareme: Some(seat), ..self }
    }

    /// These extras, with each seat's gain or loss of chips.
    pub fn with_chip_changes(self, changes: Amounts) -> RecordExtras {
        RecordExtras { chip_changes: Some(changes), ..self }
    }

    pub(super) fn check(&self, record: &Record, rules: &Rules) -> Result<()> {
        let (ruleset, game) = (rules.ruleset(), rules.game());
        if self.wareme.is_some() {
            ensure!(game.flags.has_id(FlagId::Wareme), FieldNotRead, "wareme");
            check::seat(&game, self.wareme, "wareme")?;
        }
        let Some(chips) = self.chip_changes else { return Ok(()) };
        ensure!(ruleset.keeps_chips(), FieldNotRead, "chipChanges");
        ensure!(matches!(record, Record::Paid { .. }), MissingField, "changes");
        one_each(chips.as_slice().len(), game.players, "chipChanges")?;
        let fit = chips.as_slice().iter().all(|change| (-MOST_CHIPS..=MOST_CHIPS).contains(change));
        ensure!(fit, OutOfRange, "chipChanges", min = -MOST_CHIPS, max = MOST_CHIPS);
        ensure!(chips.as_slice().iter().sum::<i64>() == 0, UnbalancedChips, "chipChanges");
        Ok(())
    }

    /// The wareme seat of a hand, named here or flagged in the position of one of its wins.
    pub(super) fn wareme_in(&self, record: &Record) -> Option<Seat> {
        let Record::Wins { wins, .. } = record else { return self.wareme };
        let flagged = |won: &Won| match won {
            Won::Hand(position, _) => position.seat_with(FlagId::Wareme),
            Won::Counted(_) => None,
        };
        self.wareme.or_else(|| wins.iter().find_map(flagged))
    }

    /// Each player's gain or loss of chips in the `hand` that these extras came with.
    pub(super) fn chips_in(&self, hand: &RecordedHand, seating: Seating) -> Vec<i64> {
        let mut chips = Amounts::zero(hand.before.players());
        let moved = hand.wins.iter().filter_map(|win| win.chip_changes).chain(self.chip_changes);
        moved.for_each(|changes| chips += changes);
        seating.by_player(&chips)
    }
}

impl Match {
    /// [`Match::record`], with what house rules add to the hand.
    pub fn record_with(&mut self, record: &Record, extras: RecordExtras) -> Result<&RecordedHand> {
        self.enter(record.clone(), extras, false)
    }

    /// The chips that each player has received, less those paid. They are 0 unless the rules keep chips apart from points.
    pub fn chips(&self) -> Vec<i64> {
        let mut totals = vec![0; self.state.players().into()];
        for (hand, entry) in self.history.iter().zip(&self.entries) {
            totals
                .iter_mut()
                .zip(entry.extras.chips_in(hand, self.seating(&hand.before)))
                .for_each(|(total, chips)| *total += chips);
        }
        totals
    }

    /// The points that yakitori would add to each player's result if the match ended now. They are in no score.
    pub fn yakitori(&self) -> Vec<i64> {
        let mut has_won = vec![false; self.state.players().into()];
        for (hand, entry) in self.history.iter().zip(&self.entries).filter(|(hand, _)| hand.ending == Ending::Win) {
            for seat in entry.record.parties(&self.rules).winners {
                has_won[usize::from(self.seating(&hand.before).player(seat))] = true;
            }
        }
        self.rules.ruleset().yakitori(&has_won)
    }
}
