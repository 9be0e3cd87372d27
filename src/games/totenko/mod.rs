//! Totenko (東天紅), a three-player game of plain points and gari, and Tsukasadori (司り), which adds twelve wilds to it.

mod actions;
mod alice;
mod check;
mod dragons;
mod examples;
mod fever;
#[cfg(test)]
pub(crate) mod ids;
mod options;
mod patterns;
mod payment;
mod play;
mod score;
mod search;
mod shanten;
mod sheet;
mod tactics;
mod wilds;
mod winner;

pub use options::{
    DragonPrizes, ExtendedKong, FeverSevens, GariInHand, Karasu, KarasuPoints, KongPoints, ManzuDora, TOTENKO,
    TSUKASADORI, TotenkoOptions,
};

use crate::error::Result;
use crate::hand::Meld;
use crate::line::Line;
use crate::named::Set;
use crate::position::{Claim, Count, Ending, Field, Fields, Flag, Flags, Position, Settlement};
use crate::ruleset::Ruleset;
use crate::ruleset::examples::Example;
use crate::ruleset::flags::FlagRule;
use crate::ruleset::game::{Game, PriceFields};
use crate::ruleset::tile_roles::TileRoles;
use crate::score::{Outcome, Payment, Win};
use crate::seat::Amounts;
use crate::shape::Forms;
use crate::tile::{Counts, KindSet};

impl Ruleset for TotenkoOptions {
    fn game(&self) -> Game {
        use Flag::*;
        let (plain_riichi, none) = (Flags::of(&[Riichi, DoubleRiichi]), Flags::NONE);
        let riichi = if self.tsukasadori { Flags::any_riichi() } else { plain_riichi };
        let own_fields = if self.tsukasadori {
            Fields::of(&[Field::Alice, Field::Fever, Field::Liable, Field::WinAs])
        } else {
            Field::Repeats.into()
        };
        Game {
            players: options::PLAYERS,
            tiles: self.kinds(),
            red_fives: [u8::from(self.tiles == 112), 1, 1],
            chows: false,
            most_indicators: u8::MAX,
            fields: own_fields
                | Fields::of(&[Field::Indicators, Field::UraIndicators, Field::SetAside, Field::Discards]),
            idle_fields: Fields::NONE.with_if(!self.tsukasadori, Field::Liable),
            flags: riichi | Flags::of(&[Ippatsu, LastTile, AfterKong, RobbedKong, FirstTurn, Furiten]),
            other_flags: if self.tsukasadori { riichi } else { none },
            idle_other_flags: if self.tsukasadori { none } else { riichi } | Ippatsu,
            public_flags: riichi,
            endings: Set::of(&[Ending::Exhaustive, Ending::Nagashi, Ending::FalseWin]),
            ..Game::PLAIN
        }
    }

    fn tile_roles(&self, position: &Position) -> TileRoles {
        TileRoles {
            wild: self.wild(),
            dead: self.restricted(),
            dora: winner::named_by(self, &position.indicators).kinds(),
            set_aside: self.gari(),
            meld_wilds: if self.tsukasadori { &wilds::ROLES } else { &[] },
            ..TileRoles::PLAIN
        }
    }

    fn flag_rules(&self) -> &'static [&'static [FlagRule]] {
        check::FLAG_RULES
    }

    fn check_position(&self, position: &Position) -> Result<()> {
        check::position(position)
    }

    fn check_claim(&self, position: &Position, claim: &Claim) -> Result<()> {
        check::claim(self, position, claim)
    }

    fn forms(&self, _marks: &TileRoles, melds: &[Meld], faces: &Counts) -> Forms {
        shanten::forms(self, melds, faces)
    }

    fn improving(&self, _marks: &TileRoles, melds: &[Meld], faces: &Counts) -> (i8, KindSet) {
        shanten::improving(self, melds, faces)
    }

    fn score(&self, position: &Position, claim: &Claim) -> Outcome {
        score::score(self, position, claim)
    }

    fn arithmetic(&self, lines: &[Line], payment: &Payment) -> String {
        payment::arithmetic(self, lines, payment)
    }

    fn examples(&self) -> &'static [&'static [Example]] {
        examples::ALL
    }

    fn fit_example(&self, position: &mut Position, _claim: &mut Claim, attempt: u8) -> bool {
        examples::fit(self, position, attempt)
    }

    fn add_price_fields(&self, fields: &mut PriceFields) {
        payment::price_fields(self, fields);
    }

    fn price(&self, count: &Count) -> Result<Win> {
        payment::price(self, count)
    }

    fn settle(&self, position: &Position, settlement: &Settlement) -> Result<Amounts> {
        let seats = if settlement.ending == Ending::Exhaustive { settlement.ready } else { position.seat.into() };
        Ok(payment::settle(self, settlement.ending, seats))
    }
}
