//! A hand on a score sheet, as `Match.record` takes it and a save holds it.

use serde::{Deserialize, Serialize};

use super::bind::{Slot, any_given, refuse};
use super::fields::given::*;
use super::fields::written;
use super::read::{ClaimInput, PositionInput, SeenInput, amounts};
use super::tape::Value;
use super::values::EndingName;
use super::write::{self, WrittenClaim, WrittenSeen, unless_empty};
use crate::chosen_rules::Rules;
use crate::error::{Result, ensure};
use crate::named::typescript;
use crate::position::{Count, Ending};
use crate::seat::{PerSeat, Seat, Seats};
use crate::table::{Entry, Match, Record, RecordExtras, RecordedHand, Won};

#[derive(Deserialize)]
struct RecordInput<'a> {
    #[serde(borrow)]
    seen: SeenInput<'a>,
    claim: ClaimInput<'a>,
    settlement: SettlementFields<'a>,
    record: RecordFields<'a>,
    migrated: PlayedOnField<'a>,
}

/// A win as `score` or `price` takes it, or as a table gives it.
#[derive(Deserialize)]
struct WinInput<'a> {
    #[serde(borrow)]
    position: PositionInput<'a>,
    claim: ClaimInput<'a>,
    count: CountFields<'a>,
    from_table: TableWinFields<'a>,
}

/// Puts a hand on a match's sheet.
pub(crate) fn enter<'m>(game: &'m mut Match, input: Value) -> Result<&'m RecordedHand> {
    let (record, extras, played_on) = read(input, game.rules())?;
    game.enter(record, extras, played_on)
}

/// A hand, its extras, and whether play went on after it.
pub(super) fn read(input: Value, rules: &Rules) -> Result<(Record, RecordExtras, bool)> {
    let input: RecordInput = input.fields()?;
    let played_on = input.migrated.played_on.or_default()?;
    let (wareme, chip_changes) = (input.record.wareme.optional()?, amounts(&input.record.chip_changes, rules, 0)?);
    Ok((input.read(rules)?, RecordExtras { wareme, chip_changes }, played_on))
}

impl<'a> RecordInput<'a> {
    fn read(&self, rules: &Rules) -> Result<Record> {
        let RecordInput { seen, claim, settlement, record, .. } = self;
        let tiles = || seen.slots().chain(claim.slots());
        let (ending, riichi) = (settlement.ending.required()?.0, record.riichi.or_default()?);
        let nagashi = settlement.nagashi.or_default()?;
        record.abort.optional()?;
        if let Some(changes) = amounts(&record.changes, rules, 0)? {
            refuse(tiles(), "changes")?;
            let mut winners = self.each_win(ending, |win| WinInput::of(win)?.count.seat.required())?;
            winners.extend(nagashi.iter());
            let ending = if nagashi.is_empty() { ending } else { Ending::Nagashi };
            return Ok(Record::Paid { ending, winners, ready: settlement.ready.or_default()?, changes });
        }
        let wins = self.each_win(ending, |win| WinInput::of(win)?.read(rules))?;
        if let Some(seats) = settlement.nagashi_seats(seen, claim)? {
            return Record::nagashi(rules, seats, settlement.ready.or_default()?, riichi);
        }
        if matches!(ending, Ending::Win | Ending::Abortive) {
            refuse(tiles(), "this ending")?;
            return Ok(if ending == Ending::Win { Record::Wins { wins, riichi } } else { Record::Aborted { riichi } });
        }
        let position = Box::new(seen.read(rules.ruleset().inputs(), None)?);
        Ok(Record::Settled { position, settlement: settlement.read(seen, claim)?, riichi })
    }

    fn each_win<T>(&self, ending: Ending, read: impl Fn(Value<'a>) -> Result<T>) -> Result<Vec<T>> {
        let checked = |win| {
            ensure!(ending == Ending::Win, FieldConflict, "", other = "this ending");
            read(win)
        };
        Ok(self.record.wins.with(|wins| wins.items()?.map(checked).collect())?.unwrap_or_default())
    }
}

impl<'a> WinInput<'a> {
    fn of(value: Value<'a>) -> Result<WinInput<'a>> {
        let win: WinInput = value.fields()?;
        win.count.seat.require()?;
        Ok(win)
    }

    fn read(self, rules: &Rules) -> Result<Won> {
        let WinInput { position, claim, count, .. } = self.from_table.input.with(WinInput::of)?.unwrap_or(self);
        if any_given(position.rules.slots()) {
            let own = position.rules.read()?;
            let agree = own.preset() == rules.preset() && (own == *rules || !position.rules.options.is_given());
            ensure!(agree, FieldConflict, "rules", other = "the match's rules");
        }
        // Both kinds of win name their seat.
        let tells_apart = |slot: &Slot| slot.name() != count.seat.0.name();
        if !any_given(position.seen.slots().filter(tells_apart).chain(claim.winning.slots())) {
            return Ok(Won::Counted(count.read(&position.counters, &claim.parties)?));
        }
        refuse(count.slots().filter(tells_apart), "hand")?;
        Ok(Won::Hand(Box::new(position.position(rules)?), claim.claim()?))
    }
}

#[derive(Default, Serialize)]
pub(crate) struct WrittenWin {
    #[serde(flatten)]
    seen: Option<WrittenSeen>,
    #[serde(flatten)]
    claim: Option<WrittenClaim>,
    #[serde(flatten)]
    count: written::CountFields,
    #[serde(flatten)]
    parties: written::PartyFields,
}

typescript!(WrittenWin => "RecordedWin");

#[derive(Default, Serialize)]
pub(super) struct WrittenRecord {
    #[serde(flatten)]
    settlement: written::SettlementFields,
    #[serde(flatten)]
    record: written::RecordFields,
    #[serde(flatten)]
    seen: Option<WrittenSeen>,
    #[serde(flatten)]
    claim: Option<WrittenClaim>,
    #[serde(flatten)]
    migrated: written::PlayedOnField,
}

impl From<&Entry> for WrittenRecord {
    fn from(entry: &Entry) -> WrittenRecord {
        let mut written = WrittenRecord::default();
        let WrittenRecord { settlement: fields, record, seen, claim, migrated } = &mut written;
        let (ending, riichi, ready) = match &entry.record {
            Record::Wins { wins, riichi } => {
                record.wins = Some(wins.iter().map(written_win).collect());
                (Ending::Win, *riichi, Seats::NONE)
            }
            Record::Aborted { riichi } => (Ending::Abortive, *riichi, Seats::NONE),
            Record::Settled { position, settlement, riichi } => {
                (*seen, *claim) = (Some(write::seen(position)), settlement.claim.as_ref().map(write::claim));
                fields.swimmer = settlement.swimmer;
                (settlement.ending, *riichi, settlement.ready)
            }
            Record::Paid { ending, winners, ready, changes } => {
                record.changes = Some(write::amounts(*changes));
                record.wins = (*ending == Ending::Win).then(|| winners.iter().map(seat_alone).collect());
                fields.nagashi = (*ending == Ending::Nagashi).then(|| Seats::of(winners));
                (*ending, Seats::NONE, *ready)
            }
        };
        (fields.ending, fields.ready, record.riichi) =
            (Some(EndingName(ending)), unless_empty(ready), unless_empty(riichi));
        (record.wareme, record.chip_changes) = (entry.extras.wareme, entry.extras.chip_changes.map(write::amounts));
        migrated.played_on = entry.played_on.then_some(true);
        written
    }
}

fn seat_alone(seat: &Seat) -> WrittenWin {
    WrittenWin { count: written::CountFields { seat: Some(*seat), ..Default::default() }, ..WrittenWin::default() }
}

fn written_win(won: &Won) -> WrittenWin {
    match won {
        Won::Hand(position, claim) => {
            WrittenWin { seen: Some(write::seen(position)), claim: Some(write::claim(claim)), ..WrittenWin::default() }
        }
        Won::Counted(count) => {
            WrittenWin { count: written_count(count), parties: write::parties(&count.claim), ..WrittenWin::default() }
        }
    }
}

fn written_count(count: &Count) -> written::CountFields {
    let Count { seat, han, fu, yakuman, water, points, chips, way, pattern, big_hands, hard, fan, bare, .. } = *count;
    let (seat, fan) = (Some(seat), (fan != PerSeat::default()).then_some(fan));
    written::CountFields { seat, han, fu, yakuman, water, points, chips, way, pattern, big_hands, hard, fan, bare }
}
