//! The rules of every game: their presets, their typed options, and the descriptions that interfaces are built from.

pub use crate::chosen_rules::Rules;
pub use crate::games::{fujian, hong_kong, hubei, mcr, taiwan};
pub use crate::presets::{Family, Options, Preset};
pub use crate::ruleset::check::MAX_COUNTER;
pub use crate::ruleset::game::{Game, PriceField, PriceFieldId};
pub use crate::ruleset::options::{Halves, OptionGroup, OptionSpec, OptionValue, Stage};
pub use crate::ruleset::tile_roles::{TileRoles, TileRoles as Marks};

/// The Japanese games.
pub mod japanese {
    pub use crate::games::{riichi, totenko};
}
