//! The tai of one reading: what each line is worth under the three tables, and which lines leave out others.

use super::door::own_wind;
use super::options::{Flowers, TaiTable, TaiwanOptions, Winds};
use crate::games::chinese::patterns::*;
use crate::hand::{MeldKind, kinds_of};
use crate::line::LineId::{self, *};
use crate::position::{By, Claim, Flag, FlagId, Position, Wait};
use crate::ruleset::flowers;
use crate::ruleset::reading::{Form, Reading};
use crate::ruleset::waits;
use crate::seat::Seat;
use crate::tile::{Kind, Suit};

/// What either flower win is worth.
pub(super) const FLOWER_WIN: u32 = 8;

/// Each line in the order that breaks ties, with its tai, or with 0.
pub(super) type TaiCount = [(LineId, u32); 40];

const EVERY_TABLE: &[TaiTable] = &[TaiTable::Northern, TaiTable::Southern, TaiTable::League];
const BUT_THE_LEAGUE: &[TaiTable] = &[TaiTable::Northern, TaiTable::Southern];

/// A line, those that it leaves out, and under which tables.
const EXCLUSIONS: [(LineId, &[LineId], &[TaiTable]); 11] = [
    (Human, &[Closed], EVERY_TABLE),
    (Earthly, &[Closed, ClosedSelfDraw], EVERY_TABLE),
    (Heavenly, &[Closed, ClosedSelfDraw, SingleWait, KongFlower], EVERY_TABLE),
    (LittleDragons, &[Dragon], EVERY_TABLE),
    (BigDragons, &[Dragon], EVERY_TABLE),
    (BigWinds, &[SeatWind, RoundWind, Wind], EVERY_TABLE),
    (EightFlowers, &[Flower, FlowerSet], EVERY_TABLE),
    (LittleWinds, &[SeatWind, RoundWind, Wind], &[TaiTable::League]),
    (AllHonours, &[AllPungs], BUT_THE_LEAGUE),
    (EarlyReady, &[Closed, ClosedSelfDraw], BUT_THE_LEAGUE),
    (HeavenlyReady, &[Closed, ClosedSelfDraw], BUT_THE_LEAGUE),
];

/// A claimed win, with all that its readings share.
pub(super) struct ClaimedWin<'a> {
    pub options: &'a TaiwanOptions,
    pub position: &'a Position,
    pub claim: &'a Claim,
}

impl TaiwanOptions {
    /// The tai for single flowers and for sets of them, of the player in `seat`.
    pub(super) fn flower_tai(&self, position: &Position, seat: Seat) -> [u32; 2] {
        let held = &position.players[seat].set_aside;
        let own = (kinds_of(held) & flowers::of_wind(own_wind(position, seat))) - flowers::in_full_sets(held);
        let counted =
            if self.flowers == Flowers::Each { [held.len(), 0] } else { [own.len(), 2 * flowers::full_sets(held)] };
        counted.map(|tai| tai as u32)
    }
}

impl ClaimedWin<'_> {
    pub fn count(&self, hand: &Reading) -> TaiCount {
        let mut count = self.every_line(hand);
        let has = |count: &TaiCount, id| count.iter().any(|&(each, tai)| each == id && tai > 0);
        for (id, excluded, tables) in EXCLUSIONS {
            if tables.contains(&self.options.tai_table) && has(&count, id) {
                count.iter_mut().filter(|(id, _)| excluded.contains(id)).for_each(|(_, tai)| *tai = 0);
            }
        }
        count
    }

    pub fn has_eight_flowers(&self) -> bool {
        self.options.flower_wins && self.claim.by == By::Tsumo && flowers::has_all_eight(self.position)
    }

    fn every_line(&self, hand: &Reading) -> TaiCount {
        let ClaimedWin { options, position, claim } = *self;
        let (me, is_drawn) = (position.me(), claim.by == By::Tsumo);
        // The northern, the southern and the league's value.
        let by_table = |tai: [u32; 3]| tai[options.tai_table as usize];
        let kongs =
            |kind, tai| when(options.kong_tai, tai * me.melds.iter().filter(|meld| meld.kind == kind).count() as u32);
        let (is_first, is_last) = (position.has(Flag::FirstTurn), position.has(Flag::LastTile));
        let declared = me.flags.ids().iter().filter(|flag| FlagId::READY.contains(flag)).last();
        let ([single_flowers, flower_sets], each_wind) =
            (options.flower_tai(position, position.seat), options.winds == Winds::Each);
        let is_bare = me.set_aside.is_empty() && !hand.kinds.meets(Suit::Honours.kinds());
        [
            (Closed, when(me.is_closed(), 1)),
            (SelfDraw, when(is_drawn, 1)),
            (ClosedSelfDraw, when(me.is_closed() && is_drawn, 1)),
            (SingleWait, when(self.is_single_wait(hand), by_table([1, 0, 1]))),
            (HalfClaimed, when(me.calls() == 5 && is_drawn, by_table([1, 0, 0]))),
            (AllClaimed, when(me.calls() == 5 && !is_drawn, 2)),
            (KongFlower, when(me.flags.after_kong(), 1)),
            (RobbedKong, when(me.flags.robbed_kong(), 1)),
            (LastTile, when(is_last && is_drawn, 1)),
            (LastDiscard, when(is_last && !is_drawn, by_table([1, 0, 0]))),
            (Human, when(is_first && !is_drawn, by_table([8, 8, 16]))),
            (Earthly, when(is_first && is_drawn && !position.seat.is_dealer(), 16)),
            (Heavenly, when(is_first && is_drawn && position.seat.is_dealer(), by_table([24, 16, 24]))),
            (DeclaredReady, when(declared == Some(FlagId::Ready), 1)),
            (EarlyReady, when(declared == Some(FlagId::EarlyReady), options.early_ready)),
            (HeavenlyReady, when(declared == Some(FlagId::HeavenlyReady), 2 * options.early_ready)),
            (AllChows, when(self.is_all_chows(hand), 2)),
            (ThreeConcealedPungs, when(concealed_pungs(hand) == 3, 2)),
            (FourConcealedPungs, when(concealed_pungs(hand) == 4, 5)),
            (FiveConcealedPungs, when(concealed_pungs(hand) == 5, 8)),
            (AllPungs, when(all_pungs(hand), 4)),
            (HalfFlush, when(half_flush(hand), 4)),
            (FullFlush, when(full_flush(hand), 8)),
            (AllHonours, when(all_honours(hand), by_table([8, 8, 16]))),
            (EightPairs, when(hand.form == Form::SevenPairs, 8)),
            (DirectKong, kongs(MeldKind::Kong, 1)),
            (AddedKong, kongs(MeldKind::AddedKong, 1)),
            (ConcealedKong, kongs(MeldKind::ConcealedKong, 2)),
            (SeatWind, when(!each_wind && has_wind_pung(hand, own_wind(position, position.seat)), 1)),
            (RoundWind, when(!each_wind && has_wind_pung(hand, position.round), 1)),
            (Wind, when(each_wind, wind_pungs(hand) as u32)),
            (Dragon, dragon_pungs(hand) as u32),
            (LittleDragons, when(little_dragons(hand), 4)),
            (BigDragons, when(big_dragons(hand), 8)),
            (LittleWinds, when(little_winds(hand), 8)),
            (BigWinds, when(big_winds(hand), 16)),
            (Flower, single_flowers),
            (FlowerSet, flower_sets),
            (NoHonoursNoFlowers, when(options.flowers == Flowers::Each && is_bare, 2)),
            (EightFlowers, when(self.has_eight_flowers(), FLOWER_WIN)),
        ]
    }

    /// Whether one kind alone could complete the hand, and does so as the pair or in a closed or edge wait.
    fn is_single_wait(&self, hand: &Reading) -> bool {
        let me = self.position.me();
        if hand.form != Form::Standard || me.calls() == 5 || matches!(hand.wait, Wait::TwoSided | Wait::DoublePair) {
            return false;
        }
        let mut own = self.position.counts();
        let waits = waits::if_ready(self.options.nearest_shape(&own));
        me.melds.iter().for_each(|meld| own.add(&meld.tiles));
        (waits - own.at_least(4)).len() == 1
    }

    fn is_all_chows(&self, hand: &Reading) -> bool {
        let me = self.position.me();
        let suits_table = match self.options.tai_table {
            TaiTable::League => !me.is_closed(),
            _ => me.set_aside.is_empty() && hand.pair.is_some_and(Kind::is_numbered),
        };
        all_chows(hand) && self.claim.by == By::Ron && hand.wait == Wait::TwoSided && suits_table
    }
}
