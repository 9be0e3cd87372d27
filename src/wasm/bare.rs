//! The shanten of a bare hand: a preset, and concealed tiles in the plainest form. Checking a whole position costs several
//! times as much as measuring it, and programs ask this in their inner loops.

use std::cell::RefCell;

use super::keys::Key;
use super::tape::Value;
use crate::analysis::is_hand_size;
use crate::names::Named;
use crate::notation::plain_backwards;
use crate::position::Position;
use crate::rules::census::Census;
use crate::rules::{Game, Marks, Preset};

thread_local! {
    /// The preset last asked about, with what it says of a table on which nothing lies.
    static LAST: RefCell<Option<(Preset, Game, Marks)>> = const { RefCell::new(None) };
}

/// Nothing for any other input, and for a hand that cannot be true: the ordinary way then gives the answer or the error.
pub(super) fn shanten(input: Value) -> Option<i8> {
    let (id, hand) = input.just_texts(Key::Rules, Key::Hand)?;
    LAST.with_borrow_mut(|last| {
        let (preset, game, marks) = match last {
            Some(known) if known.0.name().as_bytes() == id => known,
            _ => last.insert(empty_table(id)?),
        };
        let mut census = Census::default();
        let is_plain = hand.len() < 64 && plain_backwards(hand, |tile| census.count(tile));
        (is_plain && is_hand_size(census.kinds.total(), game.hand_size()) && census.is_possible(game))
            .then(|| preset.options().ruleset().forms(marks, &[], &census.kinds).shanten())
    })
}

#[cold]
fn empty_table(id: &[u8]) -> Option<(Preset, Game, Marks)> {
    let preset: Preset = str::from_utf8(id).ok()?.parse().ok()?;
    let (ruleset, table) = (preset.options().ruleset(), Position::default());
    ruleset.check_position(&table).ok()?;
    let marks = ruleset.marks(&table);
    Some((preset, Game { tiles: ruleset.game().tiles & marks.in_hand, ..ruleset.game() }, marks))
}
