//! The dragons' yaku and prizes, which follow from the dragon groups alone.

use super::options::DragonPrizes;
use super::sheet::ScoreSheet;
use super::wilds::place_of;
use super::winner::WinningHand;
use crate::line::LineId as Id;
use crate::position::By;
use crate::shape::readings::{Part, Shape};
use crate::tile::{Kind, KindSet};

/// For White, Green and Red: the yaku of a triplet, and the prize for a true and concealed one.
const TRIPLETS: [(Id, Id, u32); 3] =
    [(Id::Haku, Id::HakuPrize, 200), (Id::Hatsu, Id::HatsuPrize, 100), (Id::Chun, Id::ChunPrize, 100)];

const BIG_PRIZE: u32 = 10_000;
const LITTLE_PRIZE: u32 = 1_000;

/// The dragons that a hand has triplets of, and pairs of.
#[derive(Default)]
struct Dragons {
    triplets: KindSet,
    pairs: KindSet,
}

impl Dragons {
    fn add(&mut self, shape: Shape, dragon: Kind) {
        *if shape == Shape::Pair { &mut self.pairs } else { &mut self.triplets } |= dragon;
    }

    fn are_big(&self) -> bool {
        self.triplets == KindSet::DRAGONS
    }

    fn are_little(&self) -> bool {
        self.triplets.len() == 2 && self.triplets | self.pairs == KindSet::DRAGONS
    }
}

/// Adds the lines of the melds and the concealed `parts`, of which number `winning` holds the winning tile. The wilds of
/// a dragon part are the Whites that play Green or Red in it.
pub(super) fn add(parts: &[Part], winning: Option<usize>, winner: &WinningHand, sheet: &mut ScoreSheet) {
    let (rules, mut all, mut true_ones) = (winner.rules, Dragons::default(), Dragons::default());
    let mut note = |part: Part, is_concealed: bool| {
        if !part.low.is_dragon() {
            return;
        }
        let earns_prizes = rules.tsukasadori && (part.wilds == 0 || rules.dragon_prizes == DragonPrizes::Any);
        all.add(part.shape, part.low);
        if earns_prizes {
            true_ones.add(part.shape, part.low);
        }
        match TRIPLETS[place_of(part.low)] {
            _ if part.shape == Shape::Pair => {}
            (_, prize, points) if earns_prizes && is_concealed => sheet.yaku(prize, points),
            (yaku, ..) => sheet.yaku(yaku, 1),
        }
    };
    for (index, part) in parts.iter().enumerate() {
        note(*part, winner.claim.by == By::Tsumo || winning != Some(index));
    }
    for meld in winner.melds {
        note(Part { shape: Shape::Triplet, low: meld.lowest(), wilds: 0 }, !meld.is_call());
    }
    if true_ones.are_big() {
        sheet.yaku(Id::BigDragonsPrize, BIG_PRIZE);
    } else if true_ones.are_little() {
        sheet.yaku(Id::LittleDragonsPrize, LITTLE_PRIZE);
    } else if all.are_big() {
        sheet.yakuman(Id::Daisangen);
    } else if all.are_little() {
        sheet.yaku(Id::Shousangen, 2);
    }
}

/// Adds no less than any hand can earn whose only White group, if it has one, has this shape.
pub(super) fn add_utmost(white: Option<Shape>, sheet: &mut ScoreSheet) {
    // Eight Greens and Reds and four Whites make four triplets at most.
    for (_, prize, points) in
        [TRIPLETS[usize::from(white != Some(Shape::Triplet))], TRIPLETS[1], TRIPLETS[2], TRIPLETS[2]]
    {
        sheet.yaku(prize, points);
    }
    if white == Some(Shape::Triplet) {
        sheet.yaku(Id::BigDragonsPrize, BIG_PRIZE);
        sheet.yakuman(Id::Daisangen);
    } else if white.is_some() {
        sheet.yaku(Id::LittleDragonsPrize, LITTLE_PRIZE);
    }
}
