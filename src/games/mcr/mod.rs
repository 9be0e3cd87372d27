//! Chinese Official mahjong (国标麻将, MCR): 81 fan whose points are added, with a minimum of eight.

mod counting;
mod examples;
mod fan;
mod hand;
#[cfg(test)]
pub(crate) mod ids;
mod options;
mod payment;
mod play;
mod score;
mod shapes;
mod tactics;

pub use options::{FalseWin, MCR, McrOptions};

use self::hand::ClaimedWin;
use super::chinese::{self, PLAYERS, check};
use crate::error::{Result, ensure};
use crate::hand::Meld;
use crate::line::Line;
use crate::position::{Claim, Count, Ending, Field, Fields, FlagId, Position, Settlement};
use crate::ruleset::Ruleset;
use crate::ruleset::examples::Example;
use crate::ruleset::flags::FlagRule;
use crate::ruleset::game::{Game, PriceFieldId, PriceFields};
use crate::ruleset::tile_roles::TileRoles;
use crate::score::{Outcome, Payment, Reason, Win};
use crate::seat::Amounts;
use crate::shape::Forms;
use crate::tile::{Counts, KindSet};

const LAST_COPY: &[FlagRule] = &[FlagRule::OneOf(&[FlagId::FirstTurn, FlagId::LastCopy])];

impl Ruleset for McrOptions {
    fn game(&self) -> Game {
        let game = chinese::game(self.flowers);
        Game {
            discards_keep_called: true,
            face_down_kongs: true,
            sideways_calls: true,
            fields: game.fields | Field::Discards,
            flags: game.flags | FlagId::LastCopy,
            other_fields: Fields::of(&[Field::Melds, Field::Discards]),
            ..game
        }
    }

    fn tile_roles(&self, _position: &Position) -> TileRoles {
        chinese::tile_roles(self.flowers)
    }

    fn flag_rules(&self) -> &'static [&'static [FlagRule]] {
        &[check::FLAG_RULES, check::FIRST_TURN_ALONE, LAST_COPY]
    }

    fn check_claim(&self, position: &Position, claim: &Claim) -> Result<()> {
        check::flags(self, position, claim)?;
        if let Some(tile) = claim.win.filter(|_| position.me().flags.has_id(FlagId::LastCopy)) {
            ensure!(!position.concealed.contains(&tile), LastCopyHeld, "hand", tile = tile);
        }
        check::needs_kongs(position, FlagId::AfterKong, 1)
    }

    fn forms(&self, _roles: &TileRoles, _melds: &[Meld], faces: &Counts) -> Forms {
        shapes::forms(faces)
    }

    fn improving(&self, _roles: &TileRoles, _melds: &[Meld], faces: &Counts) -> (i8, KindSet) {
        shapes::improving(faces)
    }

    fn score(&self, position: &Position, claim: &Claim) -> Outcome {
        claim
            .win
            .map_or(Reason::Incomplete.into(), |tile| ClaimedWin::new(self, position, claim, tile.kind()).outcome())
    }

    fn arithmetic(&self, lines: &[Line], payment: &Payment) -> String {
        payment::arithmetic(lines, payment)
    }

    fn examples(&self) -> &'static [&'static [Example]] {
        examples::ALL
    }

    fn add_price_fields(&self, fields: &mut PriceFields) {
        fields.number(PriceFieldId::Points, 0, payment::MOST_POINTS).initial = self.minimum;
    }

    fn price(&self, count: &Count) -> Result<Win> {
        self.price_count(count)
    }

    fn settle(&self, position: &Position, settlement: &Settlement) -> Result<Amounts> {
        if settlement.ending != Ending::FalseWin {
            return Ok(Amounts::zero(PLAYERS));
        }
        settlement.claim.as_ref().map_or(Ok(()), |claim| self.check_claim(position, claim))?;
        Ok(self.false_win(position, settlement.claim.as_ref()))
    }
}
