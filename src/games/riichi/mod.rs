//! Riichi, for three or four players.

mod actions;
mod arithmetic;
mod astrology;
mod base;
mod check;
mod chips;
mod choices;
pub(crate) mod counted;
mod earned;
mod examples;
mod fu;
mod han;
#[cfg(test)]
pub(crate) mod ids;
mod liability;
mod likely;
mod local;
mod matches;
mod options;
mod payment;
mod presets;
mod price;
mod score;
mod score_lines;
mod shapes;
mod situation;
mod standings;
mod table;
mod tactics;
mod wareme;
mod yakuman;

pub use choices::*;
pub use options::RiichiOptions;
pub use presets::*;

use crate::error::Result;
use crate::games::japanese::draws;
use crate::hand::Meld;
use crate::line::Line;
use crate::named::Set;
use crate::position::{Claim, Count, Ending, Field, Fields, Flag, FlagId, Flags, Player, Position, Settlement};
use crate::ruleset::Ruleset;
use crate::ruleset::examples::Example;
use crate::ruleset::flags::FlagRule;
use crate::ruleset::game::{Game, PriceFields};
use crate::ruleset::tile_roles::TileRoles;
use crate::score::{Group, Outcome, Payment, Win};
use crate::seat::{Amounts, Seat, Seats};
use crate::shape::Forms;
use crate::tile::{Counts, Kind, KindSet, Suit};

const MOST_KONGS: usize = 4;
const MOST_INDICATORS: usize = MOST_KONGS + 1;

/// How many kongs all the players have.
fn kongs(table: &Position) -> usize {
    table.players.0.iter().map(Player::kongs).sum()
}

/// Whether nobody has called, made a kong or set a north aside.
fn is_uninterrupted(table: &Position) -> bool {
    table.players.0.iter().all(|player| player.melds.is_empty() && player.set_aside.is_empty())
}

/// The honours whose pung is a yaku: the dragons, the seat wind and the round wind.
fn valued(position: &Position) -> KindSet {
    valued_for(position.seat, position.round)
}

fn valued_for(seat: Seat, round: Seat) -> KindSet {
    KindSet::DRAGONS | seat.wind() | round.wind()
}

impl RiichiOptions {
    /// The kinds in the set. Three players have no `2m` to `8m`.
    fn tiles(&self) -> KindSet {
        const FOR_THREE: KindSet = KindSet::PLAYING.but(Suit::Characters.kinds()).and(KindSet::TERMINALS);
        if self.players == 3 { FOR_THREE } else { KindSet::PLAYING }
    }

    fn red_fives_by_suit(&self) -> [u8; 3] {
        let [characters, circles, bamboo] = match self.red_fives {
            _ if self.all_fives_red => [4; 3],
            0 => [0; 3],
            4 => [1, 2, 1],
            _ => [1; 3],
        };
        [if self.players == 3 { 0 } else { characters }, circles, bamboo]
    }

    /// Whether `player` has four kongs that need no pair.
    fn wins_by_kongs(&self, player: &Player) -> bool {
        matches!(self.suukantsu_timing, SuukantsuTiming::OnKong | SuukantsuTiming::AfterDiscard)
            && player.kongs() == MOST_KONGS
    }

    /// Whether `3n + 1` concealed faces count as ready, at a draw and for riichi.
    fn is_ready(&self, melds: &[Meld], faces: &Counts) -> bool {
        let mut own = *faces;
        if self.own_four_wait == OwnFourWait::WithMelds {
            melds.iter().for_each(|meld| own.add(&meld.tiles));
        }
        !self.waits(faces).within(own.at_least(4))
    }

    fn has_liability(&self) -> bool {
        self.liability != Liability::None || self.direct_kong_liability
    }

    fn noten_payments(&self, ready: Seats) -> Amounts {
        draws::ready_payments(self.players, ready, self.noten_payment.into())
    }
}

impl Ruleset for RiichiOptions {
    fn game(&self) -> Game {
        use Flag::*;
        let open_riichi = Flags::NONE.with_if(self.open_riichi != self::OpenRiichi::None, OpenRiichi);
        let wareme = Flags::NONE.with_id_if(self.wareme, FlagId::Wareme);
        let public_flags = Flags::of(&[Riichi, DoubleRiichi, Ippatsu]) | open_riichi | wareme;
        let local_moments = Flags::from_ids(local::FLAGS);
        let tells_kongs_apart =
            self.direct_kong_liability || self.replacement_tsumo_fu == ReplacementTsumoFu::NotDirectKong;
        let idle_flags = Flags::NONE
            .with_if(!self.double_riichi, DoubleRiichi)
            .with_if(!self.ippatsu, Ippatsu)
            .with_if(!tells_kongs_apart, AfterOwnKong)
            .with_if(self.kokushi_robs_concealed_kong == KokushiRobbing::Never, RobbedConcealedKong)
            | if self.local_yaku { Flags::NONE } else { local_moments };
        let moments =
            Flags::of(&[LastTile, AfterKong, AfterOwnKong, RobbedKong, RobbedConcealedKong, FirstTurn, Furiten]);
        let other_flags = wareme.with_if(self.open_riichi == self::OpenRiichi::YakumanDealIn, Riichi);
        let fields = Fields::of(&[Field::Round, Field::Indicators, Field::Discards, Field::Repeats, Field::Sticks])
            .with_if(self.ura_dora, Field::UraIndicators)
            .with_if(self.north_extraction, Field::SetAside)
            .with_if(self.has_liability(), Field::Liable)
            .with_if(self.ambiguous_wait == AmbiguousWait::Declared, Field::Wait);
        let accepted =
            Fields::of(&[Field::UraIndicators, Field::Liable, Field::Wait]).with_if(self.astrology, Field::Pool);
        Game {
            players: self.players,
            tiles: self.tiles(),
            red_fives: self.red_fives_by_suit(),
            chows: self.players == 4,
            most_indicators: MOST_INDICATORS as u8,
            fields,
            idle_fields: accepted - fields,
            flags: (public_flags | moments | local_moments) - idle_flags,
            idle_flags,
            other_flags,
            idle_other_flags: public_flags - other_flags,
            public_flags,
            endings: Set::of(&[Ending::Exhaustive, Ending::FalseWin]).with_if(self.nagashi_mangan, Ending::Nagashi),
            ..Game::PLAIN
        }
    }

    fn tile_roles(&self, position: &Position) -> TileRoles {
        TileRoles {
            dora: self.dora(&position.indicators).collect(),
            in_hand: self.tiles(),
            indicator: self.tiles(),
            set_aside: if self.north_extraction { Kind::NORTH.into() } else { KindSet::NONE },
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

    fn wins_without_tile(&self, position: &Position, _claim: &Claim) -> bool {
        self.wins_by_kongs(position.me())
    }

    fn waits_beyond_shanten(&self, _marks: &TileRoles, position: &Position) -> KindSet {
        if self.wins_by_kongs(position.me()) { self.tiles() } else { KindSet::NONE }
    }

    fn forms(&self, _marks: &TileRoles, _melds: &[Meld], faces: &Counts) -> Forms {
        self.shapes(faces)
    }

    fn improving(&self, _marks: &TileRoles, _melds: &[Meld], faces: &Counts) -> (i8, KindSet) {
        self.nearest_shape(faces)
    }

    fn score(&self, position: &Position, claim: &Claim) -> Outcome {
        score::score(self, position, claim)
    }

    fn arithmetic(&self, lines: &[Line], payment: &Payment) -> String {
        arithmetic::of(self, lines, payment)
    }

    fn line_groups(&self, _position: &Position, _claim: &Claim, lines: &[Line], groups: &[Group]) -> Vec<Vec<Group>> {
        earned::line_groups(self, lines, groups)
    }

    fn examples(&self) -> &'static [&'static [Example]] {
        examples::ALL
    }

    fn fit_example(&self, position: &mut Position, claim: &mut Claim, attempt: u8) -> bool {
        examples::fit(position, claim, attempt)
    }

    fn add_price_fields(&self, fields: &mut PriceFields) {
        price::fields(self, fields);
    }

    fn price(&self, count: &Count) -> Result<Win> {
        price::price(self, count, None)
    }

    fn price_with_wareme(&self, count: &Count, wareme: Seat) -> Result<Win> {
        price::price(self, count, Some(wareme))
    }

    fn settle(&self, position: &Position, settlement: &Settlement) -> Result<Amounts> {
        Ok(match (settlement.ending, self.chombo) {
            (Ending::Nagashi, _) => self.mangan_tsumo(position.seat, 1),
            (Ending::FalseWin, Chombo::Mangan) => self.mangan_tsumo(position.seat, -1),
            (Ending::FalseWin, Chombo::Penalty) => {
                let mut changes = Amounts::zero(self.players);
                changes[position.seat] = -i64::from(self.chombo_penalty);
                changes
            }
            _ => self.noten_payments(settlement.ready),
        })
    }
}
