//! What a game implements, and the blocks that games share.
//!
//! [`Ruleset`] answers questions about a position, [`Play`] runs a hand and a match, and [`Tactics`] advises the bot.

pub(crate) mod check;
pub(crate) mod examples;
pub(crate) mod flags;
pub(crate) mod flowers;
pub(crate) mod formula;
pub(crate) mod game;
#[cfg(test)]
pub(crate) mod ids;
pub(crate) mod inputs;
pub(crate) mod layout;
pub(crate) mod options;
pub(crate) mod play;
pub(crate) mod prospects;
pub(crate) mod reading;
pub(crate) mod routes;
pub(crate) mod tactics;
pub(crate) mod tile_roles;
pub(crate) mod visible_tiles;
pub(crate) mod waits;
pub(crate) mod without_wilds;

use self::examples::Example;
use self::flags::FlagRule;
use self::game::{Game, PriceField, PriceFields};
use self::inputs::InputSpec;
use self::options::Declared;
use self::play::Play;
use self::tactics::Tactics;
use self::tile_roles::TileRoles;
use crate::error::Result;
use crate::hand::Meld;
use crate::line::Line;
use crate::position::{Claim, Count, Position, Settlement};
use crate::score::{Group, Outcome, Payment, Win};
use crate::seat::{Amounts, Seat};
use crate::shape::Forms;
use crate::tile::{Counts, KindSet};

/// A game's rules, implemented by its options.
///
/// The `check` methods get input that has passed the checks common to all games, in [`check`]. The others get input
/// that has passed these too, or that a table made, and trust it.
pub(crate) trait Ruleset: Declared + Play + Tactics {
    /// Once the options `given` are set, moves the defaults that follow them, and refuses values that do not go together.
    fn reconcile(&mut self, _given: &dyn Fn(&str) -> bool) -> Result<()> {
        Ok(())
    }

    /// Which tiles and seats there are, and which fields and flags are read. It is asked on every call.
    fn game(&self) -> Game;

    /// Which kinds are wild, dead or dora. The position may be unchecked, with any number of indicators.
    fn tile_roles(&self, position: &Position) -> TileRoles;

    /// Every list of rules that the checks hold flags to.
    #[cfg_attr(not(feature = "wasm"), allow(dead_code, reason = "only interfaces ask"))]
    fn flag_rules(&self) -> &'static [&'static [FlagRule]];

    /// Refuses a position that cannot be true in this game, whatever is asked of it. The hand may have any size.
    fn check_position(&self, _position: &Position) -> Result<()> {
        Ok(())
    }

    /// The small inputs that the game reads. Each is also listed in `presets::INPUTS`.
    fn inputs(&self) -> &'static [&'static InputSpec] {
        &[]
    }

    /// Whether the winning tile is one that the position already shows, and so is no further copy.
    fn wins_on_shown_tile(&self, _position: &Position) -> bool {
        false
    }

    /// The faces that can be named as a winning tile although no hand can hold them.
    fn wins_beyond_hand(&self) -> KindSet {
        KindSet::NONE
    }

    /// Refuses a win that cannot be true, such as one whose flags contradict each other or the hand.
    fn check_claim(&self, position: &Position, claim: &Claim) -> Result<()>;

    /// Whether a hand one tile short of full may be scored with no winning tile.
    fn wins_without_tile(&self, _position: &Position, _claim: &Claim) -> bool {
        false
    }

    /// The faces that might win for a full hand although they do not complete a shape that shanten counts.
    fn waits_beyond_shanten(&self, _marks: &TileRoles, _position: &Position) -> KindSet {
        KindSet::NONE
    }

    /// The shanten of `3n + 1` or `3n + 2` concealed faces beside `melds`, towards `n` more sets and a pair.
    fn forms(&self, roles: &TileRoles, melds: &[Meld], faces: &Counts) -> Forms;

    /// The shanten of `3n + 1` concealed faces, and the faces whose draw lowers it.
    ///
    /// Bots and simulations spend their time here, so a game overrides it with something quicker than trying each.
    fn improving(&self, roles: &TileRoles, melds: &[Meld], faces: &Counts) -> (i8, KindSet) {
        let shanten = self.forms(roles, melds, faces).shanten();
        let drawable = (self.game().tiles & roles.in_hand) - faces.at_least(4);
        (
            shanten,
            drawable.iter().filter(|kind| self.forms(roles, melds, &faces.with(*kind)).shanten() < shanten).collect(),
        )
    }

    /// What the best reading is worth. The winning tile is `claim.win`, and is not among the concealed tiles.
    fn score(&self, position: &Position, claim: &Claim) -> Outcome;

    /// How a payment's amount follows from the win's `lines` and its own, in digits and signs: `(4 + 6) × 8 = 80`.
    /// An arrow marks a rounding, a limit or a cap: `1 × 2^6 × 2 × 2 × 2 = 512 → 300`. It ends in the amount.
    fn arithmetic(&self, lines: &[Line], payment: &Payment) -> String;

    /// For each of the `lines` of a scored hand, the groups that earned it. `groups` are those of the same result.
    fn line_groups(&self, _position: &Position, _claim: &Claim, lines: &[Line], _groups: &[Group]) -> Vec<Vec<Group>> {
        vec![Vec::new(); lines.len()]
    }

    /// Hands that between them earn every line of the game under any options, from the plain to the rare.
    fn examples(&self) -> &'static [&'static [Example]];

    /// Changes an example to suit these options. The attempts are tried from 0, until one earns the example's line or
    /// this says that there are no more.
    fn fit_example(&self, _position: &mut Position, _claim: &mut Claim, attempt: u8) -> bool {
        attempt == 0
    }

    /// Adds the fields of a [`Count`] that [`Ruleset::price`] reads. Any other is refused, as is a value out of range.
    fn add_price_fields(&self, fields: &mut PriceFields);

    /// The payments for a hand already counted, or an error if no win could have that count.
    fn price(&self, count: &Count) -> Result<Win>;

    /// [`Ruleset::price`], in a hand where a seat has the flag `wareme`. Only rules that read that flag are asked.
    fn price_with_wareme(&self, count: &Count, _wareme: Seat) -> Result<Win> {
        self.price(count)
    }

    /// The payments for one of [`Game::endings`]. The hand is empty unless a claim or a swimmer is given.
    fn settle(&self, position: &Position, settlement: &Settlement) -> Result<Amounts>;
}

impl dyn Ruleset + '_ {
    pub fn price_fields(&self) -> Vec<PriceField> {
        let mut fields = PriceFields::default();
        self.add_price_fields(&mut fields);
        fields.0
    }

    /// What a claim is paid, if it wins.
    pub fn points(&self, position: &Position, claim: &Claim) -> Option<i64> {
        match &self.score(position, claim) {
            Outcome::Win(win) => Some(win.points),
            Outcome::NoWin(_) => None,
        }
    }

    pub fn wins(&self, position: &Position, claim: &Claim) -> bool {
        self.points(position, claim).is_some()
    }

    /// Those of `waits` that would win if they were drawn.
    pub fn winning_draws(&self, position: &Position, waits: KindSet) -> KindSet {
        waits.iter().filter(|wait| self.wins(position, &Claim::tsumo(wait.tile()))).collect()
    }
}
