//! The rules of every game, and the checks in front of them. Families never import each other.

pub(crate) mod census;
pub(crate) mod check;
mod chosen;
pub(crate) mod flags;
pub(crate) mod game;
mod layout;
pub(crate) mod marks;
pub(crate) mod options;
pub(crate) mod play;
pub(crate) mod presets;
pub(crate) mod ruleset;
pub(crate) mod scoring;
pub(crate) mod tactics;
mod working;

pub mod fujian;
pub mod hubei;
pub mod japanese;

pub use check::MAX_COUNTER;
pub use chosen::Rules;
pub use game::{Game, PriceField, PriceFieldId};
pub use marks::Marks;
pub use options::{Halves, OptionGroup, OptionSpec, OptionValue, Stage};
pub use presets::{Family, Options, Preset};
