//! Holds a game's tests to its options: every choice of every option has to be shown changing a result.

use std::fmt::Debug;

use mahjong_rules::rules::OptionValue;

use super::{Example, rules};

#[derive(Default)]
pub struct Coverage {
    /// The choices whose result has differed from another choice's.
    shown: Vec<(&'static str, OptionValue<'static>)>,
}

impl Coverage {
    /// Asserts the result of one example under some choices of an option. `result` is given the choice to apply:
    ///
    /// `coverage.shows("pairFu", |id, fu| example.clone().option(id, fu).win().fu, [(2, Some(30)), (4, Some(40))])`
    #[track_caller]
    pub fn shows<Choice: Into<OptionValue<'static>>, Found: PartialEq + Debug>(
        &mut self,
        id: &'static str,
        result: impl Fn(&'static str, OptionValue<'static>) -> Found,
        expected: impl IntoIterator<Item = (Choice, Found)>,
    ) {
        let expected: Vec<_> = expected.into_iter().map(|(choice, found)| (choice.into(), found)).collect();
        assert!(expected.iter().any(|(_, found)| *found != expected[0].1), "{id} changes nothing in this example");
        for (choice, found) in &expected {
            assert_eq!(result(id, *choice), *found, "{id}: {choice:?}");
            self.shown.push((id, *choice));
        }
    }

    /// Fails for any choice of these presets' options that has not been shown. A range needs any example.
    #[track_caller]
    pub fn assert_complete(&self, presets: &[&str]) {
        let mut missing = Vec::new();
        for preset in presets {
            for (spec, _) in rules(preset, &[]).each_option() {
                if self.shown.iter().all(|(id, _)| *id != spec.id) {
                    missing.push(spec.id.to_owned());
                    continue;
                }
                let unshown = spec.choices().into_iter().filter(|choice| !self.shown.contains(&(spec.id, *choice)));
                missing.extend(unshown.map(|choice| format!("{} {choice:?}", spec.id)));
            }
        }
        missing.sort();
        missing.dedup();
        assert!(missing.is_empty(), "no example shows: {}", missing.join(", "));
    }
}

/// For [`Coverage::shows`]: what an example wins under a choice, if it wins.
pub fn gain(example: Example) -> impl Fn(&'static str, OptionValue<'static>) -> Option<i64> {
    move |id, choice| example.clone().option(id, choice).score().unwrap().win().map(|win| win.points)
}
