//! Taiwanese mahjong (台灣十六張): sixteen tiles in hand, and tai that are added to a base.

mod actions;
mod check;
mod door;
mod examples;
#[cfg(test)]
pub(crate) mod ids;
mod options;
mod payment;
mod play;
mod score;
mod shapes;
mod tactics;
mod tai;

pub(crate) use door::DOOR;
pub use door::{door, own_wind};
pub use options::{
    DeadWall, DirectKong, Flowers, Length, MultipleRon, PassedWin, SeatWinds, TAIWAN, TaiTable, TaiwanOptions, Winds,
};

use self::tai::ClaimedWin;
use super::chinese::{self, PLAYERS};
use crate::error::Result;
use crate::hand::Meld;
use crate::line::Line;
use crate::position::{Claim, Count, Ending, Field, Flag, FlagId, Flags, Position, Settlement};
use crate::ruleset::Ruleset;
use crate::ruleset::check::MAX_COUNTER;
use crate::ruleset::examples::Example;
use crate::ruleset::flags::FlagRule;
use crate::ruleset::game::{Game, PriceFieldId, PriceFields};
use crate::ruleset::inputs::InputSpec;
use crate::ruleset::tile_roles::TileRoles;
use crate::score::{Outcome, Payment, Win};
use crate::seat::Amounts;
use crate::shape::Forms;
use crate::tile::{Counts, KindSet, Suit};

impl Ruleset for TaiwanOptions {
    fn game(&self) -> Game {
        let game = chinese::game(self.flowers != Flowers::None);
        let (declarations, has_early) = (Flags::from_ids(FlagId::READY), self.early_ready > 0);
        let early = if has_early { declarations - Flag::Ready } else { Flags::NONE };
        Game {
            sets: 5,
            discards_keep_called: true,
            face_down_kongs: true,
            fields: game.fields | Field::Repeats,
            idle_fields: Field::Liable.into(),
            flags: (game.flags | early | Flag::Furiten | FlagId::AfterDirectKong)
                .with_if(self.declared_ready, Flag::Ready),
            idle_flags: Flags::NONE.with_if(has_early && !self.declared_ready, Flag::Ready),
            idle_other_flags: declarations,
            public_flags: declarations,
            ..game
        }
    }

    fn tile_roles(&self, _position: &Position) -> TileRoles {
        chinese::tile_roles(self.flowers != Flowers::None)
    }

    fn flag_rules(&self) -> &'static [&'static [FlagRule]] {
        &[chinese::check::FLAG_RULES, check::FLAG_RULES]
    }

    fn check_position(&self, position: &Position) -> Result<()> {
        self.check_declaration(position)
    }

    fn inputs(&self) -> &'static [&'static InputSpec] {
        &[&DOOR]
    }

    fn wins_beyond_hand(&self) -> KindSet {
        Suit::Flowers.kinds()
    }

    fn check_claim(&self, position: &Position, claim: &Claim) -> Result<()> {
        self.check_win(position, claim)
    }

    fn forms(&self, _roles: &TileRoles, _melds: &[Meld], faces: &Counts) -> Forms {
        self.shapes(faces)
    }

    fn improving(&self, _roles: &TileRoles, _melds: &[Meld], faces: &Counts) -> (i8, KindSet) {
        self.nearest_shape(faces)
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

    fn add_price_fields(&self, fields: &mut PriceFields) {
        fields.number(PriceFieldId::Han, 0, payment::MOST_TAI);
        fields.number(PriceFieldId::Repeats, 0, MAX_COUNTER);
    }

    fn price(&self, count: &Count) -> Result<Win> {
        self.price_count(count)
    }

    fn settle(&self, position: &Position, settlement: &Settlement) -> Result<Amounts> {
        let is_false_win = settlement.ending == Ending::FalseWin;
        Ok(if is_false_win { self.false_win(position.seat, position.repeats) } else { Amounts::zero(PLAYERS) })
    }
}
