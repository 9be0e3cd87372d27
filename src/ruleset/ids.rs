//! Which of the shared lists' ids a family of games uses. Only tests and the generated TypeScript types ask.

use crate::error::Code;
use crate::line::LineId;
use crate::score::Reason;

pub(crate) struct GameIds {
    pub lines: &'static [LineId],
    /// Its reasons, beside the [`SHARED_REASONS`].
    pub reasons: &'static [Reason],
    /// The errors that only it gives.
    #[cfg_attr(not(feature = "wasm"), allow(dead_code))]
    pub errors: &'static [Code],
}

/// The reasons that mean the same in every game.
pub(crate) const SHARED_REASONS: [Reason; 2] = [Reason::Incomplete, Reason::ShortHand];

#[test]
fn every_line_and_reason_belongs_to_some_game() {
    use crate::Named;
    let games = || crate::presets::Family::ALL.iter().map(|family| family.ids());
    for line in LineId::ALL {
        assert!(games().any(|ids| ids.lines.contains(line)), "{line}");
    }
    for reason in Reason::ALL.iter().filter(|reason| !SHARED_REASONS.contains(reason)) {
        assert!(games().any(|ids| ids.reasons.contains(reason)), "{reason}");
    }
}
