//! The Japanese games. Their yaku are found once, here, and priced by each game.

pub(crate) mod draws;
pub(crate) mod furiten;
pub(crate) mod reading;
pub mod riichi;
pub(crate) mod routes;
pub(crate) mod shanten;
pub mod totenko;
pub(crate) mod turns;
pub(crate) mod yaku;
