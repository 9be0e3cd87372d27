//! Fuzhou: every honour is a flower, and a win is its points with the one best pattern.

mod options;
mod patterns;
mod play;
mod score;
mod tactics;

pub use options::{DrawDealer, FUZHOU, Flushes, FuzhouOptions, Scoring};

use super::hand::ClaimedHand;
use super::{FULL_SET, PLAYERS, check, examples, golds, payment};
use crate::error::Result;
use crate::hand::Meld;
use crate::line::Line;
use crate::position::{Claim, Count, Ending, Position, Settlement};
use crate::ruleset::Ruleset;
use crate::ruleset::examples::Example;
use crate::ruleset::flags::FlagRule;
use crate::ruleset::game::{Game, PriceFields};
use crate::ruleset::tile_roles::TileRoles;
use crate::score::{Outcome, Payment, Win};
use crate::seat::Amounts;
use crate::shape::Forms;
use crate::tile::{Counts, Kind, KindSet};

impl FuzhouOptions {
    fn kinds(&self) -> KindSet {
        if self.tiles == 144 { FULL_SET } else { KindSet::NUMBERED | KindSet::WINDS | Kind::RED }
    }

    fn hand<'a>(&self, position: &'a Position, claim: &'a Claim) -> ClaimedHand<'a> {
        ClaimedHand::new(position, claim, self.tile_roles(position))
    }
}

impl Ruleset for FuzhouOptions {
    fn game(&self) -> Game {
        super::game(self.kinds())
    }

    fn tile_roles(&self, position: &Position) -> TileRoles {
        golds::tile_roles(position, self.kinds(), KindSet::NUMBERED, false)
    }

    fn flag_rules(&self) -> &'static [&'static [FlagRule]] {
        &[check::FLAG_RULES]
    }

    fn wins_on_shown_tile(&self, position: &Position) -> bool {
        golds::robs_indicator(position)
    }

    fn check_claim(&self, position: &Position, claim: &Claim) -> Result<()> {
        check::circumstances(&self.hand(position, claim))
    }

    fn wins_without_tile(&self, position: &Position, claim: &Claim) -> bool {
        check::opens_without_tile(position, claim)
    }

    fn waits_beyond_shanten(&self, roles: &TileRoles, position: &Position) -> KindSet {
        golds::three_golds_waits(roles, position)
    }

    fn forms(&self, roles: &TileRoles, _melds: &[Meld], faces: &Counts) -> Forms {
        golds::forms(roles, faces)
    }

    fn improving(&self, roles: &TileRoles, melds: &[Meld], faces: &Counts) -> (i8, KindSet) {
        golds::improving(roles, melds, faces)
    }

    fn score(&self, position: &Position, claim: &Claim) -> Outcome {
        self.outcome(&self.hand(position, claim))
    }

    fn arithmetic(&self, lines: &[Line], payment: &Payment) -> String {
        payment::arithmetic(lines, payment)
    }

    fn examples(&self) -> &'static [&'static [Example]] {
        examples::ALL
    }

    fn fit_example(&self, position: &mut Position, _claim: &mut Claim, attempt: u8) -> bool {
        examples::fit_to_fuzhou(position, attempt)
    }

    fn add_price_fields(&self, fields: &mut PriceFields) {
        self.counted_fields(fields);
    }

    fn price(&self, count: &Count) -> Result<Win> {
        self.price_count(count)
    }

    fn settle(&self, position: &Position, settlement: &Settlement) -> Result<Amounts> {
        if settlement.ending != Ending::FalseWin {
            return Ok(Amounts::zero(PLAYERS));
        }
        let hand = self.hand(position, check::false_claim(position, settlement)?);
        check::circumstances(&hand)?;
        Ok(self.collect_hand(&hand, None).reversed(position.seat, PLAYERS))
    }
}
