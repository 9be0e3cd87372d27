//! The games, each family in a folder of its own. Families share `japanese` and `chinese`, and never import each other.

mod chinese;
pub mod fujian;
pub mod hubei;
mod japanese;
pub mod riichi;
pub mod totenko;
