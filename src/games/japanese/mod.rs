//! What Riichi and Totenko share. Their yaku are found once, here, and priced by each game.

pub(super) mod draws;
pub(super) mod examples;
pub(super) mod furiten;
pub(super) mod tactics;
pub(super) mod turns;
pub(super) mod yaku;
