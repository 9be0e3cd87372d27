//! The games, each family in a folder of its own. Riichi and Totenko share `japanese`; no other folder imports another.

pub mod fujian;
pub mod hubei;
mod japanese;
pub mod riichi;
pub mod totenko;
