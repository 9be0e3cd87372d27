//! The games of Hubei: Wuhan mahjong (武汉麻将), and its three-player form from Jingzhou (荆州三麻).

mod examples;
#[cfg(test)]
pub(crate) mod ids;
mod options;
mod payment;
mod play;
mod price;
mod reading;
mod score;
mod shanten;
mod tactics;
mod tiles;

pub use options::{
    BigHands, HubeiOptions, JINGZHOU, MissingSuit, WUHAN, WUHAN_RED_GREEN, WUHAN_SEVEN_SKINS, WUHAN_SEVEN_SKINS_RED,
};
use score::ClaimedWin;
use shanten::HandDistance;

use crate::error::{Result, ensure, fault};
use crate::hand::{Meld, MeldKind};
use crate::line::Line;
use crate::named::{Named, Set};
use crate::position::{By, Claim, Count, Ending, Field, Fields, Flag, FlagId, Flags, Position, Settlement};
use crate::ruleset::Ruleset;
use crate::ruleset::examples::Example;
use crate::ruleset::flags::{self, FlagRule, FlagRule::*};
use crate::ruleset::game::{Game, PriceFields};
use crate::ruleset::tile_roles::TileRoles;
use crate::score::{Outcome, Payment, Win};
use crate::seat::Amounts;
use crate::shape::Forms;
use crate::tile::{Counts, KindSet};

const KONGS: &[FlagRule] = &[NeedsBy(By::Ron, &[FlagId::RobbedKong]), NeedsBy(By::Tsumo, &[FlagId::AfterKong])];
const FINAL_ROUND: &[FlagRule] =
    &[NeedsBy(By::Tsumo, &[FlagId::LastTile]), OneOf(&[FlagId::AfterKong, FlagId::LastTile])];

impl Ruleset for HubeiOptions {
    fn reconcile(&mut self, given: &dyn Fn(&str) -> bool) -> Result<()> {
        self.follow_per_call(given);
        self.check_caps(given)
    }

    fn game(&self) -> Game {
        // Jingzhou pays nothing for the last tile. On a discarder, the flag says that the tile cannot be called.
        let idle = Flags::NONE.with_if(!self.is_wuhan(), Flag::LastTile);
        Game {
            players: self.players(),
            tiles: self.tiles(),
            discards_keep_called: true,
            face_down_kongs: true,
            fields: Fields::of(&[Field::Indicators, Field::SetAside, Field::Liable]),
            flags: Flags::of(&[Flag::AfterKong, Flag::RobbedKong, Flag::LastTile]) - idle,
            idle_flags: idle,
            other_fields: Fields::of(&[Field::Melds, Field::SetAside]),
            other_flags: Flag::Ready.into(),
            idle_other_flags: idle,
            public_flags: idle,
            endings: Set::of(&[Ending::Exhaustive, Ending::FalseWin]),
            ..Game::PLAIN
        }
    }

    fn tile_roles(&self, position: &Position) -> TileRoles {
        self.roles_of(position.indicators.first().map(|tile| tile.kind()))
    }

    fn flag_rules(&self) -> &'static [&'static [FlagRule]] {
        if self.is_wuhan() { &[KONGS, FINAL_ROUND] } else { &[KONGS] }
    }

    fn check_claim(&self, position: &Position, claim: &Claim) -> Result<()> {
        let me = position.me();
        for rules in self.flag_rules() {
            flags::check(rules, position, position.seat, Some(claim.by))?;
        }
        let drew_replacement = me.kongs() > 0 || !me.set_aside.is_empty();
        ensure!(drew_replacement || !position.has(Flag::AfterKong), FlagNeedsKong, "flags", flag = Flag::AfterKong);

        // The robbed pung is a call, and so changes what its player pays.
        let robbed = claim.discarder(position.seat, self.players()).filter(|_| position.has(Flag::RobbedKong));
        if let (Some(seat), Some(tile)) = (robbed, claim.win) {
            let is_robbed = |meld: &Meld| meld.kind == MeldKind::Pung && meld.lowest() == tile.kind();
            ensure!(position.players[seat].melds.iter().any(is_robbed), NoPungToRob, "flags", seat = seat, tile = tile);
        }
        Ok(())
    }

    /// An event makes any hand a big one, which may hold more wilds.
    fn waits_beyond_shanten(&self, roles: &TileRoles, position: &Position) -> KindSet {
        let has_event = By::ALL.iter().any(|by| self.event(position, *by).is_some());
        if has_event && position.counts().kinds().meets(roles.wild) { self.tiles() } else { KindSet::NONE }
    }

    fn forms(&self, roles: &TileRoles, melds: &[Meld], faces: &Counts) -> Forms {
        HandDistance::new(self, roles, melds, faces).forms()
    }

    fn improving(&self, roles: &TileRoles, melds: &[Meld], faces: &Counts) -> (i8, KindSet) {
        HandDistance::new(self, roles, melds, faces).improving()
    }

    fn score(&self, position: &Position, claim: &Claim) -> Outcome {
        ClaimedWin::new(self, position, claim).outcome()
    }

    fn arithmetic(&self, lines: &[Line], payment: &Payment) -> String {
        payment::arithmetic(lines, payment)
    }

    fn examples(&self) -> &'static [&'static [Example]] {
        examples::ALL
    }

    fn fit_example(&self, position: &mut Position, _claim: &mut Claim, attempt: u8) -> bool {
        examples::fit(self, position, attempt.into())
    }

    fn add_price_fields(&self, fields: &mut PriceFields) {
        price::fields(self, fields);
    }

    fn price(&self, count: &Count) -> Result<Win> {
        price::price(self, count)
    }

    fn settle(&self, position: &Position, settlement: &Settlement) -> Result<Amounts> {
        if settlement.ending != Ending::FalseWin {
            return Ok(Amounts::zero(self.players()));
        }
        let claim = settlement.claim.as_ref().ok_or_else(|| fault!(MissingField, "hand"))?;
        self.check_claim(position, claim)?;
        Ok(ClaimedWin::new(self, position, claim).penalty())
    }
}
