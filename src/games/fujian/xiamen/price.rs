//! From water and a multiplier to payments: for a scored hand, a counted one, and a false win.

use super::{RepeatBase, XiamenOptions, swim};
use crate::error::{Result, ensure, fault};
use crate::games::fujian::golds::ALL_GOLDS;
use crate::games::fujian::hand::ClaimedHand;
use crate::games::fujian::{PLAYERS, check, payment};
use crate::line::{Line, LineId, Unit};
use crate::position::{Claim, Count, Flag, Position};
use crate::ruleset::Ruleset;
use crate::ruleset::check::{MAX_COUNTER, in_range};
use crate::ruleset::flowers;
use crate::ruleset::game::{PriceFieldId, PriceFields};
use crate::score::Win;
use crate::seat::{Amounts, Seat};

/// Five concealed kongs of honours, both flower sets and three golds: no hand has more.
const MOST_WATER: u32 = 39;

impl XiamenOptions {
    /// The base between a winner and a payer.
    fn base(&self, with_dealer: bool, repeats: u32) -> Line {
        let units = match self.repeat_base {
            _ if !with_dealer => 1,
            // Any more doublings are past the largest amount all the same.
            RepeatBase::Doubling => 2i64 << repeats.min(60),
            RepeatBase::Additive => 2 + i64::from(repeats),
        };
        Unit::Points.line(LineId::Base, f64::from(self.unit) * units as f64)
    }

    fn collect(&self, winner: Seat, claim: &Claim, repeats: u32, mut water: Vec<Line>, multiplier: Line) -> Win {
        water.push(multiplier);
        if swim::WAYS.contains(&multiplier.id) {
            payment::add_to_line(&mut water, Unit::Points, LineId::SwimPrize, self.swim_prize);
        }
        let base = |payer: Seat| Some(self.base(winner.is_dealer() || payer.is_dealer(), repeats));
        payment::collect(winner, self.discard_payer.alone(winner, claim, multiplier.id), water, &base)
    }

    pub(super) fn collect_hand(&self, hand: &ClaimedHand, water: Vec<Line>, multiplier: Line) -> Win {
        self.collect(hand.position.seat, hand.claim, hand.position.repeats, water, multiplier)
    }

    pub(super) fn counted_fields(&self, fields: &mut PriceFields) {
        use LineId::*;
        fields.number(PriceFieldId::Water, 0, MOST_WATER).initial = 3;
        let always = [Discard, SelfDraw, RobbedKong, Swim, DoubleSwim, TripleSwim, ThreeGolds, OpeningThreeGolds];
        let ways = fields.choice(PriceFieldId::Way, &always);
        if self.eight_flowers {
            ways.push(EightFlowers);
        }
        if self.opening_wins {
            ways.extend([Heavenly, RobbedGold]);
        }
        fields.number(PriceFieldId::Repeats, 0, MAX_COUNTER);
    }

    pub(super) fn price_count(&self, count: &Count) -> Result<Win> {
        let water = count.water.ok_or_else(|| fault!(MissingField, "water"))?;
        let multiplier = match payment::counted_way(count)? {
            LineId::OpeningThreeGolds => self.multiplier(LineId::ThreeGolds, true),
            way => self.multiplier(way, false),
        };
        let least_water = match multiplier.id {
            LineId::Swim | LineId::DoubleSwim | LineId::TripleSwim | LineId::RobbedGold => 1,
            LineId::ThreeGolds => ALL_GOLDS.into(),
            LineId::EightFlowers => 2 * self.flower_set,
            _ => 0,
        };
        in_range(water, least_water, MOST_WATER, "water")?;
        Ok(self.collect(
            count.seat,
            &count.claim,
            count.repeats,
            vec![Unit::Water.line(LineId::Water, water)],
            multiplier,
        ))
    }

    /// The way that `by` and the flags name. With no winning tile, it is one of the two that need none.
    fn claimed_way(&self, hand: &ClaimedHand) -> LineId {
        let position = hand.position;
        match hand.claim.win {
            _ if hand.is_ron() => hand.plain_way(),
            _ if hand.robs_gold() => LineId::RobbedGold,
            None if position.has(Flag::LastTile) || flowers::has_all_eight(position) => LineId::EightFlowers,
            None => LineId::ThreeGolds,
            _ if self.opening_wins && hand.is_dealt_to_dealer() => LineId::Heavenly,
            _ => swim::way(position.me().flags).unwrap_or(LineId::SelfDraw),
        }
    }

    pub(super) fn false_win(&self, hand: &ClaimedHand) -> Result<Amounts> {
        swim::check_levels(hand.position)?;
        check::circumstances(hand)?;
        let multiplier = self.multiplier(self.claimed_way(hand), hand.position.has(Flag::FirstTurn));
        Ok(self.collect_hand(hand, self.water(hand, None), multiplier).reversed(hand.position.seat, PLAYERS))
    }

    /// A false win in a locked round: the position's seat pays all three shares of the swim, whose hand it shows.
    pub(super) fn broken_swim(&self, position: &Position, swimmer: Seat) -> Result<Amounts> {
        let mut swimming = position.clone();
        swimming.seat = swimmer;
        swimming.players.0.swap(swimmer as usize, position.seat as usize);
        let (count, expected) = (swimming.size(), self.game().hand_size());
        ensure!(count == expected, WrongTileCount, "hand", count = count, expected = expected);
        let Some(way) = swim::way(swimming.me().flags & swim::raised()) else {
            return Err(fault!(FieldNeedsFlag, "swimmer", flag = Flag::DoubleSwim));
        };
        let claim = swim::any_draw(&self.tile_roles(position));
        self.check_claim(&swimming, &claim)?;
        let hand = self.hand(&swimming, &claim);
        let water = self.water(&hand, self.reading_with_most_water(&hand, true).as_ref());
        let mut changes = Amounts::zero(PLAYERS);
        changes.pay(position.seat, swimmer, self.collect_hand(&hand, water, self.multiplier(way, false)).points);
        Ok(changes)
    }
}
