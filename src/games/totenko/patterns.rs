//! The yaku that a reading's roles make, other than the dragons', and what each is worth.

use super::sheet::ScoreSheet;
use super::wilds::HONOURS;
use super::winner::WinningHand;
use crate::games::japanese::yaku::ALL_GREEN;
use crate::line::LineId as Id;
use crate::ruleset::reading::{Form, Reading};
use crate::tile::KindSet;
use Price::{Points, Yakuman};

#[derive(Clone, Copy)]
enum Price {
    /// In a closed hand and in an open one.
    Points(u8, u8),
    Yakuman,
}

pub(super) struct Pattern {
    pub id: Id,
    /// In Totenko and in Tsukasadori.
    prices: [Price; 2],
    holds: Holds,
}

type Holds = fn(&Reading, &WinningHand) -> bool;

const fn yaku(id: Id, price: Price, holds: Holds) -> Pattern {
    Pattern { id, prices: [price; 2], holds }
}

impl Pattern {
    const fn in_tsukasadori(self, price: Price) -> Pattern {
        Pattern { prices: [self.prices[0], price], ..self }
    }

    pub fn add_to(&self, sheet: &mut ScoreSheet, winner: &WinningHand) {
        match self.prices[usize::from(winner.rules.tsukasadori)] {
            Points(closed, open) => sheet.yaku(self.id, if winner.is_closed { closed } else { open }.into()),
            Yakuman => sheet.yakuman(self.id),
        }
    }
}

pub(super) static PATTERNS: [Pattern; 25] = [
    yaku(Id::Tanyao, Points(1, 1), |hand, _| hand.is_all_simples()),
    yaku(Id::Pinfu, Points(1, 0), |hand, winner| hand.is_pinfu(winner.rules.valued(winner.position.seat))),
    yaku(Id::Iipeikou, Points(1, 0), |hand, _| hand.twin_runs(|_| true) == 1),
    yaku(Id::Ryanpeikou, Points(3, 0), |hand, _| hand.twin_runs(|_| true) == 2),
    yaku(Id::Chiitoitsu, Points(2, 0), |hand, _| hand.form == Form::SevenPairs && hand.kinds.len() == 7),
    yaku(Id::ChiitoitsuFourAlike, Points(4, 0), |hand, _| hand.form == Form::SevenPairs && hand.kinds.len() < 7),
    yaku(Id::Ittsu, Points(2, 1), |hand, _| hand.has_straight()),
    yaku(Id::Toitoi, Points(2, 2), |hand, _| hand.is_all_triplets()),
    yaku(Id::SanshokuDoukou, Points(2, 2), |hand, _| hand.has_three_colour_triplets()),
    yaku(Id::Sanankou, Points(2, 2), |hand, _| hand.concealed_triplets(true) == 3),
    yaku(Id::Sankantsu, Points(2, 2), |hand, _| hand.kongs() == 3),
    yaku(Id::Honitsu, Points(3, 2), |hand, _| hand.is_one_suit() && hand.has_honours()),
    yaku(Id::Chinitsu, Points(6, 5), |hand, _| hand.is_one_suit() && !hand.has_honours()),
    yaku(Id::Honroutou, Points(2, 2), |hand, _| is_honroutou(hand)),
    yaku(Id::Chanta, Points(2, 1), is_chanta).in_tsukasadori(Points(20, 20)),
    yaku(Id::Junchan, Points(3, 2), |hand, _| hand.is_outside_hand() && !hand.has_honours()).in_tsukasadori(Yakuman),
    yaku(Id::Tsuuiisou, Yakuman, |hand, _| hand.is_made_of(HONOURS)),
    yaku(Id::Chinroutou, Yakuman, |hand, _| hand.is_made_of(KindSet::TERMINALS)),
    yaku(Id::Ryuuiisou, Yakuman, |hand, _| hand.is_made_of(ALL_GREEN)),
    yaku(Id::Kokushi, Yakuman, |hand, _| hand.form == Form::ThirteenOrphans),
    yaku(Id::Suuankou, Yakuman, |hand, _| hand.concealed_triplets(true) == 4),
    yaku(Id::Suukantsu, Yakuman, |hand, _| hand.kongs() == 4),
    yaku(Id::Shousuushii, Yakuman, |hand, _| hand.has_little(KindSet::WINDS)),
    yaku(Id::Daisuushii, Yakuman, |hand, _| hand.has_all_triplets_of(KindSet::WINDS)),
    yaku(Id::Chuuren, Yakuman, |hand, _| hand.kongs() == 0 && hand.nine_gates_extra().is_some()),
];

pub(super) fn add(reading: &Reading, winner: &WinningHand, sheet: &mut ScoreSheet) {
    for pattern in PATTERNS.iter().filter(|pattern| (pattern.holds)(reading, winner)) {
        pattern.add_to(sheet, winner);
    }
    let triplets_of = |winds: KindSet| reading.count_sets(|set| winds.has(set.low)) as u32;
    sheet.yaku(Id::Bakaze, triplets_of(winner.rules.round_winds()));
    sheet.yaku(Id::Jikaze, triplets_of(winner.position.seat.wind().into()));
}

fn is_honroutou(hand: &Reading) -> bool {
    let is_mixed = hand.has_honours() && !hand.is_made_of(HONOURS);
    hand.is_made_of(KindSet::OUTSIDE) && is_mixed && hand.form != Form::ThirteenOrphans
}

fn is_chanta(hand: &Reading, winner: &WinningHand) -> bool {
    (hand.is_outside_hand() && hand.has_honours()) || (winner.rules.tsukasadori && is_honroutou(hand))
}
