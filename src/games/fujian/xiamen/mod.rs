//! Xiamen and Quanzhou: one game of water, multipliers and swims, with two presets.

mod earned;
mod options;
mod play;
mod price;
mod swim;
mod tactics;
mod water;
mod ways;

pub use options::{
    AddedKong, GoldDiscardRound, GoldHolder, OpenPung, QUANZHOU, RepeatBase, SwimLadder, XIAMEN, XiamenOptions,
};

use super::hand::ClaimedHand;
use super::{FULL_SET, PLAYERS, check, examples, golds, payment};
use crate::error::Result;
use crate::hand::Meld;
use crate::line::Line;
use crate::position::{By, Claim, Count, Ending, Field, Fields, Flag, Flags, Position, Settlement};
use crate::ruleset::Ruleset;
use crate::ruleset::examples::Example;
use crate::ruleset::flags::FlagRule;
use crate::ruleset::flowers;
use crate::ruleset::game::{Game, PriceFields};
use crate::ruleset::tile_roles::TileRoles;
use crate::score::{Group, Outcome, Payment, Win};
use crate::seat::Amounts;
use crate::shape::Forms;
use crate::tile::{Counts, KindSet};

impl XiamenOptions {
    fn hand<'a>(&self, position: &'a Position, claim: &'a Claim) -> ClaimedHand<'a> {
        ClaimedHand::new(position, claim, self.tile_roles(position))
    }
}

impl Ruleset for XiamenOptions {
    fn game(&self) -> Game {
        let game = super::game(FULL_SET);
        Game {
            fields: game.fields | Field::Swimmer,
            flags: game.flags | Flags::from_ids(&swim::LEVELS),
            other_fields: Fields::NONE.with_if(self.gold_discard_round == GoldDiscardRound::Locked, Field::Discards),
            other_flags: swim::raised(),
            idle_other_flags: Flag::Swim.into(),
            // The discarded gold and the locked round show a raised swim. Nothing shows the first level.
            public_flags: swim::raised(),
            ..game
        }
    }

    fn tile_roles(&self, position: &Position) -> TileRoles {
        golds::tile_roles(position, FULL_SET, KindSet::PLAYING, self.white_stands_in)
    }

    fn flag_rules(&self) -> &'static [&'static [FlagRule]] {
        &[check::FLAG_RULES, swim::FLAG_RULES]
    }

    fn wins_on_shown_tile(&self, position: &Position) -> bool {
        golds::robs_indicator(position)
    }

    fn check_claim(&self, position: &Position, claim: &Claim) -> Result<()> {
        swim::check_levels(position)?;
        check::circumstances(&self.hand(position, claim))?;
        swim::check_ready(&self.tile_roles(position), position)
    }

    fn wins_without_tile(&self, position: &Position, claim: &Claim) -> bool {
        let drew_last_flower = claim.by == By::Tsumo && position.has(Flag::LastTile);
        drew_last_flower || check::opens_without_tile(position, claim)
    }

    fn waits_beyond_shanten(&self, roles: &TileRoles, position: &Position) -> KindSet {
        if self.eight_flowers && flowers::has_all_eight(position) {
            return roles.in_hand;
        }
        golds::three_golds_waits(roles, position)
    }

    fn forms(&self, roles: &TileRoles, _melds: &[Meld], faces: &Counts) -> Forms {
        golds::forms(roles, faces)
    }

    fn improving(&self, roles: &TileRoles, melds: &[Meld], faces: &Counts) -> (i8, KindSet) {
        golds::improving(roles, melds, faces)
    }

    fn score(&self, position: &Position, claim: &Claim) -> Outcome {
        self.best_way(&self.hand(position, claim))
    }

    fn arithmetic(&self, lines: &[Line], payment: &Payment) -> String {
        payment::arithmetic(lines, payment)
    }

    fn line_groups(&self, position: &Position, claim: &Claim, lines: &[Line], groups: &[Group]) -> Vec<Vec<Group>> {
        self.water_groups(&self.hand(position, claim), lines, groups)
    }

    fn examples(&self) -> &'static [&'static [Example]] {
        examples::ALL
    }

    fn add_price_fields(&self, fields: &mut PriceFields) {
        self.counted_fields(fields);
    }

    fn price(&self, count: &Count) -> Result<Win> {
        self.price_count(count)
    }

    fn settle(&self, position: &Position, settlement: &Settlement) -> Result<Amounts> {
        match settlement.swimmer {
            _ if settlement.ending != Ending::FalseWin => Ok(Amounts::zero(PLAYERS)),
            Some(swimmer) => self.broken_swim(position, swimmer),
            None => self.false_win(&self.hand(position, check::false_claim(position, settlement)?)),
        }
    }
}
