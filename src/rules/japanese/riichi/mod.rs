//! Riichi, for three or four players.

mod choices;
mod options;
mod presets;

pub use choices::*;
pub use options::RiichiOptions;
pub use presets::*;

use super::shanten;
use crate::error::{Result, fault};
use crate::hand::Meld;
use crate::position::{Action, Claim, Count, Flags, Moment, Position, Settlement};
use crate::rules::game::{Game, PriceField};
use crate::rules::marks::Marks;
use crate::rules::play::{Board, Draw, Next, Play, Succession, Summary, WallPlan};
use crate::rules::ruleset::Ruleset;
use crate::score::{Outcome, Reason, Win};
use crate::seat::{Amounts, Seat};
use crate::shape::Forms;
use crate::tile::{Counts, KindSet};

impl Ruleset for RiichiOptions {
    fn game(&self) -> Game {
        Game { players: self.players, red_fives: [u8::from(self.red_fives > 0); 3], ..Game::PLAIN }
    }

    fn marks(&self, _position: &Position) -> Marks {
        Marks::PLAIN
    }

    fn check_position(&self, _position: &Position) -> Result<()> {
        Ok(())
    }

    fn check_claim(&self, _position: &Position, _claim: &Claim) -> Result<()> {
        Ok(())
    }

    fn forms(&self, _marks: &Marks, _melds: &[Meld], faces: &Counts) -> Forms {
        shanten::forms(KindSet::PLAYING, faces)
    }

    fn improving(&self, _marks: &Marks, _melds: &[Meld], faces: &Counts) -> (i8, KindSet) {
        shanten::improving(KindSet::PLAYING, faces)
    }

    fn score(&self, _position: &Position, _claim: &Claim) -> Outcome {
        Reason::Incomplete.into()
    }

    fn arithmetic(&self, _lines: &[crate::Line], payment: &crate::Payment) -> String {
        payment.amount.to_string()
    }

    fn price_fields(&self) -> Vec<PriceField> {
        Vec::new()
    }

    fn price(&self, _count: &Count) -> Result<Win> {
        Err(fault!(MissingField, "han"))
    }

    fn settle(&self, _position: &Position, _settlement: &Settlement) -> Result<Amounts> {
        Ok(Amounts::zero(self.players))
    }
}

impl Play for RiichiOptions {
    fn wall_plan(&self) -> WallPlan {
        WallPlan::default()
    }

    fn draws_left(&self, _table: &Position, face_down: usize) -> u32 {
        face_down.saturating_sub(14) as u32
    }

    fn moment_flags(&self, _position: &Position, _moment: &Moment) -> Flags {
        Flags::NONE
    }

    fn actions(&self, _position: &Position, _moment: &Moment, _actions: &mut Vec<Action>) {}

    fn history_flags(&self, _board: &Board, _seat: Seat) -> Flags {
        Flags::NONE
    }

    fn open(&self, _board: &mut Board) -> Next {
        Next::Draw(Seat::East, Draw::Turn)
    }

    fn succession(&self, _summary: &Summary) -> Succession {
        Succession { dealer: Seat::South, repeats: 0 }
    }
}
