//! Every choice of every option, shown changing a result.

mod club;
mod fu_and_limits;
mod house;
mod matches;
mod table;
mod yaku;
mod yakuman;

use std::fmt::Debug;

use mahjong_rules::rules::OptionValue;

use crate::support::Coverage;
use crate::support::Example;

/// Asserts what `observe` finds of one example under each choice.
#[track_caller]
fn shows<Choice: Into<OptionValue<'static>>, Found: PartialEq + Debug, Expected: Into<Found>>(
    coverage: &mut Coverage,
    id: &'static str,
    example: Example,
    observe: fn(&Example) -> Found,
    expected: impl IntoIterator<Item = (Choice, Expected)>,
) {
    let expected = expected.into_iter().map(|(choice, found)| (choice, found.into()));
    coverage.shows(id, |id, choice| observe(&example.clone().option(id, choice)), expected);
}

/// Such as `2 han 30 fu`.
fn count(example: &Example) -> String {
    let win = example.win();
    format!("{} han {} fu", win.han.unwrap(), win.fu.unwrap())
}

/// How many yakuman.
fn worth(example: &Example) -> f64 {
    example.win().yakuman.unwrap()
}

#[test]
fn every_choice_changes_a_result() {
    let mut coverage = Coverage::default();
    for show in [
        fu_and_limits::fu,
        fu_and_limits::limits,
        yaku::circumstances,
        yaku::patterns,
        yakuman::stacking,
        yakuman::first_turn,
        yakuman::patterns,
        house::scoring,
        house::payments,
        club::scoring,
        club::results,
        table::riichi,
        table::claims,
        table::draws,
        matches::endings,
        matches::standings,
    ] {
        show(&mut coverage);
    }
    coverage.assert_complete(&["tenhou", "tenhou-3p"]);
}
