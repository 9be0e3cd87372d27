//! The games, each family in a folder of its own. Families share `japanese` and `chinese`, and never import each other.

mod chinese;
pub mod fujian;
pub mod hong_kong;
pub mod hubei;
mod japanese;
pub mod mcr;
pub mod riichi;
pub mod taiwan;
pub mod totenko;
