//! The fan of one reading: for its tiles, the way of winning and the flowers, and the limit hands.

use super::options::{ConcealedHand, HongKongOptions};
use crate::games::chinese::patterns::*;
use crate::line::LineId as Id;
use crate::position::{By, Claim, Flag, FlagId, Player, Position};
use crate::ruleset::flowers;
use crate::ruleset::reading::{Form, Reading};
use crate::seat::Seat;
use crate::tile::Counts;

/// How many flowers win by themselves.
pub(super) const WINNING_FLOWERS: usize = 7;

/// A claimed win, with all that its readings share.
pub(super) struct ClaimedWin<'a> {
    pub options: &'a HongKongOptions,
    pub position: &'a Position,
    pub claim: &'a Claim,
}

impl HongKongOptions {
    pub(super) fn rewards_concealed_hand(&self) -> bool {
        self.concealed_hand == ConcealedHand::Always
            || (self.concealed_hand == ConcealedHand::WithoutFlowers && !self.flowers)
    }

    pub(super) fn flower_fan(&self, seat: Seat, player: &Player) -> [(Id, u32); 3] {
        [
            (Id::NoFlower, when(self.flowers && player.set_aside.is_empty(), 1)),
            (Id::SeatFlower, Counts::of(&player.set_aside).among(flowers::of_wind(seat)) as u32),
            (Id::FlowerSet, flowers::full_sets(&player.set_aside) as u32),
        ]
    }
}

impl ClaimedWin<'_> {
    pub fn tile_fan(&self, hand: &Reading) -> [(Id, u32); 12] {
        let ClaimedWin { options, position, .. } = self;
        let has_no_meld = hand.form == Form::Standard && position.me().melds.is_empty();
        [
            (Id::AllChows, when(all_chows(hand), 1)),
            (Id::ConcealedHand, when(has_no_meld && options.rewards_concealed_hand(), 1)),
            (Id::DragonPung, dragon_pungs(hand) as u32),
            (Id::SeatWind, when(has_wind_pung(hand, position.seat), 1)),
            (Id::RoundWind, when(has_wind_pung(hand, position.round), 1)),
            (Id::AllTerminalsAndHonours, when(terminals_and_honours(hand), 1)),
            (Id::AllPungs, when(all_pungs(hand), 3)),
            (Id::HalfFlush, when(half_flush(hand), 3)),
            (Id::LittleThreeDragons, when(little_dragons(hand), 3)),
            (Id::BigThreeDragons, when(big_dragons(hand), 5)),
            (Id::FullFlush, when(full_flush(hand), 7)),
            (Id::SevenPairs, when(hand.form == Form::SevenPairs, options.seven_pairs)),
        ]
    }

    /// The fan for how the hand was won.
    pub fn way_fan(&self) -> [(Id, u32); 5] {
        let (flags, is_drawn) = (self.position.me().flags, self.claim.by == By::Tsumo);
        [
            (Id::SelfDraw, when(is_drawn && self.claim.win.is_some(), 1)),
            (Id::KongFlower, when(flags.after_kong(), 1)),
            (Id::LastTileDraw, when(flags.has(Flag::LastTile) && is_drawn, 1)),
            (Id::LastTileClaim, when(flags.has(Flag::LastTile) && !is_drawn && self.options.last_discard, 1)),
            (Id::RobbedKong, when(flags.robbed_kong(), 1)),
        ]
    }

    /// The limit hands that are counted without the fan for their tiles, each with its graded fan or with 0.
    pub fn whole_limit_hands(&self, hand: &Reading) -> [(Id, u32); 8] {
        let ClaimedWin { position, claim, .. } = self;
        let (is_first, discarder) = (position.has(Flag::FirstTurn), claim.discarder(position.seat, 4));
        let gates = if discarder.is_some() { position.counts() } else { position.counts().with(hand.win) };
        [
            (Id::Heavenly, when(is_first && discarder.is_none() && position.seat.is_dealer(), 13)),
            (Id::Earthly, when(is_first && discarder == Some(Seat::East), 13)),
            (Id::ThirteenOrphans, when(hand.form == Form::ThirteenOrphans, 13)),
            (Id::BigFourWinds, when(big_winds(hand), 13)),
            (Id::FourKongs, when(kongs(hand) == 4, 13)),
            (Id::AllHonours, when(all_honours(hand), 10)),
            (Id::AllTerminals, when(all_terminals(hand), 10)),
            (Id::NineGates, when(full_flush(hand) && has_nine_gates(&gates), 10)),
        ]
    }

    /// The limit hands that, when graded, are added to the other fan. A flower win has no `hand`.
    pub fn added_limit_hands(&self, hand: Option<&Reading>) -> [(Id, u32); 4] {
        let me = self.position.me();
        [
            (
                Id::FourConcealedPungs,
                when(me.melds.is_empty() && hand.is_some_and(|hand| concealed_pungs(hand) == 4), 8),
            ),
            (Id::DoubleKongFlower, when(me.flags.has_id(FlagId::AfterDoubleKong), 8)),
            (Id::EightFlowers, when(hand.is_none() && flowers::has_all_eight(self.position), 8)),
            (Id::LittleFourWinds, when(hand.is_some_and(little_winds), 3)),
        ]
    }
}
