//! The Japanese games. Their yaku are found once, here, and priced by each game.

pub(crate) mod reading;
pub mod riichi;
pub(crate) mod shanten;
pub(crate) mod yaku;
