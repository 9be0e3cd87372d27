//! Shapes: how far tiles are from a complete hand, and the ways to group a complete one.
//!
//! This module knows wilds and numbers of sets, and never a ruleset's name.

mod automaton;
pub(crate) mod distance;
mod interner;
pub(crate) mod readings;
pub(crate) mod seven_pairs;
pub(crate) mod thirteen_orphans;

use serde::{Deserialize, Serialize};

/// The shanten towards each winning shape that a hand could still take.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase")]
pub struct Forms {
    /// Sets and a pair.
    pub standard: i8,
    /// Seven pairs.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seven_pairs: Option<i8>,
    /// Thirteen orphans.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub thirteen_orphans: Option<i8>,
    /// Hubei's hands that need no sets.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub loose: Option<i8>,
}

impl Forms {
    /// The least of them: -1 is complete and 0 is ready.
    pub fn shanten(&self) -> i8 {
        const FAR: i8 = i8::MAX;
        let special = self.seven_pairs.unwrap_or(FAR).min(self.thirteen_orphans.unwrap_or(FAR));
        self.standard.min(special).min(self.loose.unwrap_or(FAR))
    }
}
