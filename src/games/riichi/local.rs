//! The local yaku and yakuman, which only some houses play.

use super::choices::{LocalYakuman, Paarenchan};
use super::options::RiichiOptions;
use super::situation::Situation;
use crate::line::LineId as Id;
use crate::position::{Flag, FlagId};
use crate::ruleset::play::Board;
use crate::ruleset::reading::{Form, Reading};
use crate::seat::Seat;
use crate::tile::{Kind, KindSet, Suit};

/// The flags that only local yaku read.
pub(super) const FLAGS: &[FlagId] = &[FlagId::RiichiDiscard, FlagId::KongDiscard];

const PAARENCHAN_REPEATS: u32 = 8;

/// Each local yaku, whether the reading has it, and its han.
pub(super) fn yaku(situation: &Situation, hand: &Reading) -> [(Id, bool, u8); 8] {
    let (tsumo, last_tile) = (situation.is_tsumo(), situation.on_last_tile());
    let on_discard = |flag| !tsumo && situation.flags.has_id(flag);
    [
        (Id::TsubameGaeshi, on_discard(FlagId::RiichiDiscard), 1),
        (Id::Kanburi, on_discard(FlagId::KongDiscard), 1),
        (Id::ShiiaruRaotai, situation.calls == 4, 1),
        (Id::Uumensai, has_five_families(hand), 2),
        (Id::Sanrenkou, has_three_pungs_in_a_row(hand), 2),
        (Id::IsshokuSanjun, has_three_identical_runs(hand), if situation.is_closed() { 3 } else { 2 }),
        (Id::IipinMoyue, last_tile && tsumo && hand.win == Suit::Circles.kind(1), 5),
        (Id::ChuupinRaoyui, last_tile && !tsumo && hand.win == Suit::Circles.kind(9), 5),
    ]
}

/// The ordinary han that a local yaku stands in place of.
pub(super) fn replaced_by(yaku: Id) -> &'static [Id] {
    match yaku {
        Id::IsshokuSanjun => &[Id::Iipeikou, Id::Ryanpeikou],
        Id::IipinMoyue => &[Id::Haitei],
        Id::ChuupinRaoyui => &[Id::Houtei],
        _ => &[],
    }
}

fn has_five_families(hand: &Reading) -> bool {
    let mut families = Suit::NUMBERED.iter().map(|suit| suit.kinds()).chain([KindSet::WINDS, KindSet::DRAGONS]);
    hand.form != Form::ThirteenOrphans && families.all(|family| hand.kinds.meets(family))
}

fn has_three_pungs_in_a_row(hand: &Reading) -> bool {
    let begins_three = |low: Kind| hand.triplets.has(low.plus(1)) && hand.triplets.has(low.plus(2));
    (hand.triplets & KindSet::ranks(&[1, 2, 3, 4, 5, 6, 7])).iter().any(begins_three)
}

fn has_three_identical_runs(hand: &Reading) -> bool {
    hand.runs.iter().any(|low| hand.count_sets(|set| set.is_run && set.low == low) >= 3)
}

/// The yakuman of 22334455667788, if the hand is that in a suit where it counts.
pub(super) fn wheel(situation: &Situation, hand: &Reading) -> Option<Id> {
    let (id, from) = match hand.win.suit() {
        Suit::Circles => (Id::Daisharin, LocalYakuman::Daisharin),
        Suit::Bamboo => (Id::Daichikurin, LocalYakuman::ThreeSuits),
        Suit::Characters => (Id::Daisuurin, LocalYakuman::ThreeSuits),
        _ => return None,
    };
    let simples = hand.win.suit().kinds() - KindSet::OUTSIDE;
    (situation.rules.local_yakuman >= from && situation.waiting.with(hand.win).at_least(2) == simples).then_some(id)
}

pub(super) fn is_daichisei(rules: &RiichiOptions, hand: &Reading) -> bool {
    rules.local_yakuman == LocalYakuman::All && hand.kinds == Suit::Honours.kinds()
}

pub(super) fn is_ishinoue_sannen(situation: &Situation) -> bool {
    let Situation { rules, flags, .. } = *situation;
    let is_double_riichi = rules.double_riichi && flags.has(Flag::DoubleRiichi);
    rules.local_yakuman == LocalYakuman::All && is_double_riichi && situation.on_last_tile()
}

/// Whether a hand that wins anyway is paarenchan.
pub(super) fn is_paarenchan(situation: &Situation) -> bool {
    let may_earn_it = match situation.rules.paarenchan {
        Paarenchan::None => false,
        Paarenchan::Dealer => situation.position.seat.is_dealer(),
        Paarenchan::Anyone => true,
    };
    may_earn_it && situation.position.repeats >= PAARENCHAN_REPEATS
}

/// Whether `seat` is offered the discard of a player who made a kong in that turn.
pub(super) fn is_offered_kong_discard(board: &Board, seat: Seat) -> bool {
    board.offered.filter(|offer| offer.from != seat && offer.action.discards()).is_some_and(|offer| {
        let earlier = board.declared.iter().rev().skip(1);
        earlier
            .take_while(|action| action.seat == offer.from && !action.kind.discards())
            .any(|action| action.kind.kongs())
    })
}
