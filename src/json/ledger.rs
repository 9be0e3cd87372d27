//! Any entry of a score sheet, as `Match.correct` takes it and a save holds it.

use serde::Serialize;

use super::bind::refuse;
use super::fields::given::{AdjustmentFields, EndField, SpliceFields};
use super::fields::written;
use super::record::{self, WrittenRecord};
use super::tape::Value;
use super::values::{List, Text};
use crate::chosen_rules::Rules;
use crate::error::{Result, ensure};
use crate::named::typescript;
use crate::table::{Kept, LedgerEntry, Match};

/// An entry, and whether play went on after it.
fn read(input: Value, rules: &Rules) -> Result<(LedgerEntry, bool)> {
    if !input.has("adjustment") && !input.has("end") {
        let (record, extras, played_on) = record::read(input, rules)?;
        return Ok((LedgerEntry::HandWith(record, extras), played_on));
    }
    let (fields, EndField { end }): (AdjustmentFields, _) = input.fields()?;
    if let Some(end) = end.optional()? {
        refuse(fields.slots(), "end")?;
        ensure!(end, WrongType, "end", expected = "true", got = "false");
        return Ok((LedgerEntry::End, false));
    }
    Ok((LedgerEntry::Adjustment { changes: fields.adjustment.required()?.0, note: fields.note.or_default()?.0 }, false))
}

/// Puts an entry last on a match's sheet.
pub(crate) fn enter(game: &mut Match, input: Value) -> Result<()> {
    let (entry, played_on) = read(input, game.rules())?;
    game.enter_any(entry, played_on)
}

/// Corrects, inserts or removes an entry, and gives the entries from there on as they now read.
pub(crate) fn splice(game: &mut Match, input: Value) -> Result<Vec<WrittenEntry>> {
    let SpliceFields { at, replaces, entry } = input.fields()?;
    let (at, replaces) = (at.required()? as usize, replaces.or_default()?);
    // The entry's fields are named as those of `record` are, and not inside another.
    let entry = entry.0.entry().map(|entry| read(entry.value(), game.rules())).transpose()?;
    game.splice(at, replaces, entry)?;
    Ok(game.kept().into_iter().skip(at).map(WrittenEntry::from).collect())
}

#[derive(Default, Serialize)]
pub(crate) struct WrittenEntry {
    #[serde(flatten)]
    hand: Option<WrittenRecord>,
    #[serde(flatten)]
    adjustment: written::AdjustmentFields,
    #[serde(flatten)]
    end: written::EndField,
}

typescript!(WrittenEntry => "LedgerEntry");

impl From<Kept<'_>> for WrittenEntry {
    fn from(kept: Kept) -> WrittenEntry {
        let mut written = WrittenEntry::default();
        match kept {
            Kept::Hand(entry, _) => written.hand = Some(entry.into()),
            Kept::Other(LedgerEntry::Adjustment { changes, note }, _) => {
                written.adjustment.adjustment = Some(List(changes.clone()));
                written.adjustment.note = (!note.is_empty()).then(|| Text(note.clone()));
            }
            Kept::Other(..) => written.end.end = Some(true),
        }
        written
    }
}
