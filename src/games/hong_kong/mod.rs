//! Hong Kong mahjong (香港麻雀): fan are added up, and a ladder turns them into a share.

mod examples;
mod fan;
#[cfg(test)]
pub(crate) mod ids;
mod options;
mod payment;
mod play;
mod score;
mod tactics;

pub use options::{
    ConcealedHand, DealerRepeats, DiscardPayer, HONG_KONG, HongKongOptions, Ladder, Liability, LimitHands, MultipleRon,
    RobbedKong, SwapCalling,
};

use self::fan::{ClaimedWin, WINNING_FLOWERS};
use super::chinese::{self, PLAYERS, check};
use crate::error::{Result, ensure};
use crate::hand::Meld;
use crate::line::Line;
use crate::position::{By, Claim, Count, Ending, Field, Fields, Flag, FlagId, Position, Settlement};
use crate::ruleset::examples::Example;
use crate::ruleset::flags::FlagRule;
use crate::ruleset::game::{Game, PriceFields};
use crate::ruleset::tile_roles::TileRoles;
use crate::ruleset::{Ruleset, without_wilds};
use crate::score::{Outcome, Payment, Win};
use crate::seat::Amounts;
use crate::shape::Forms;
use crate::tile::{Counts, KindSet};

impl Ruleset for HongKongOptions {
    fn reconcile(&mut self, given: &dyn Fn(&str) -> bool) -> Result<()> {
        let field = if given("minimum") { "minimum" } else { "limit" };
        ensure!(self.minimum <= self.limit, MinimumAboveLimit, field, minimum = self.minimum, limit = self.limit);
        Ok(())
    }

    fn game(&self) -> Game {
        let game = chinese::game(self.flowers);
        Game {
            fields: game.fields.with_if(self.has_liability(), Field::Liable),
            idle_fields: Fields::NONE.with_if(!self.has_liability(), Field::Liable),
            flags: (game.flags | FlagId::AfterDoubleKong).with_if(self.kong_liability, Flag::AfterOwnKong),
            idle_flags: game.idle_flags.with_if(!self.kong_liability, Flag::AfterOwnKong),
            ..game
        }
    }

    fn tile_roles(&self, _position: &Position) -> TileRoles {
        chinese::tile_roles(self.flowers)
    }

    fn flag_rules(&self) -> &'static [&'static [FlagRule]] {
        &[check::FLAG_RULES, check::FIRST_TURN_ALONE]
    }

    fn check_claim(&self, position: &Position, claim: &Claim) -> Result<()> {
        check::flags(self, position, claim)?;
        check::needs_kongs(position, FlagId::AfterKong, 1)?;
        check::needs_kongs(position, FlagId::AfterOwnKong, 1)?;
        check::needs_kongs(position, FlagId::AfterDoubleKong, 2)
    }

    fn wins_without_tile(&self, position: &Position, claim: &Claim) -> bool {
        claim.by == By::Tsumo && position.me().set_aside.len() >= WINNING_FLOWERS
    }

    fn forms(&self, _roles: &TileRoles, _melds: &[Meld], faces: &Counts) -> Forms {
        let forms = without_wilds::forms_with_repeats(faces);
        Forms { seven_pairs: forms.seven_pairs.filter(|_| self.seven_pairs > 0), ..forms }
    }

    fn improving(&self, _roles: &TileRoles, _melds: &[Meld], faces: &Counts) -> (i8, KindSet) {
        without_wilds::improving_with_repeats(faces, self.seven_pairs > 0)
    }

    fn score(&self, position: &Position, claim: &Claim) -> Outcome {
        ClaimedWin { options: self, position, claim }.outcome()
    }

    fn arithmetic(&self, lines: &[Line], payment: &Payment) -> String {
        payment::arithmetic(lines, payment)
    }

    fn examples(&self) -> &'static [&'static [Example]] {
        examples::ALL
    }

    fn fit_example(&self, position: &mut Position, claim: &mut Claim, attempt: u8) -> bool {
        examples::fit(position, claim, attempt)
    }

    fn add_price_fields(&self, fields: &mut PriceFields) {
        self.counted_fields(fields);
    }

    fn price(&self, count: &Count) -> Result<Win> {
        self.price_count(count)
    }

    fn settle(&self, position: &Position, settlement: &Settlement) -> Result<Amounts> {
        Ok(if settlement.ending == Ending::FalseWin { self.false_win(position.seat) } else { Amounts::zero(PLAYERS) })
    }
}
