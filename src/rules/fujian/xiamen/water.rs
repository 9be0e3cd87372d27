//! Water: what the winner's golds, flowers, pungs and kongs add to the base.

use tinyvec::ArrayVec;

use super::{AddedKong, OpenPung, XiamenOptions};
use crate::line::{Line, LineId, Unit};
use crate::rules::fujian::hand::{Hand, Reading, flower_sets, meld_line};
use crate::rules::fujian::payment::tally;
use crate::shape::readings::Shape;
use crate::tile::Kind;

/// The pungs among the concealed tiles, each with its line.
type Pungs = ArrayVec<[(LineId, Kind); 5]>;

/// A pung that another player's tile completed is open.
fn pung(role: Kind, claimed: bool) -> (LineId, Kind) {
    (if claimed { LineId::OpenPung } else { LineId::ConcealedPung }, role)
}

/// A reading's pungs that hold no gold.
fn read_pungs(hand: &Hand, reading: &Reading) -> Pungs {
    let parts = reading.parts.iter().enumerate().filter(|(_, part)| part.shape == Shape::Triplet && part.wilds == 0);
    parts.map(|(index, part)| pung(part.low, hand.is_ron() && index == reading.winning)).collect()
}

/// With no reading, every kind of which there are three or four is a pung.
fn shapeless_pungs(hand: &Hand) -> Pungs {
    let naturals = &hand.held.naturals;
    let claimed = hand.claim.win.filter(|tile| hand.is_ron() && !hand.is_gold(*tile));
    let claimed = claimed.map(|tile| hand.marks.role(tile.kind()));
    naturals.at_least(3).iter().map(|role| pung(role, claimed == Some(role) && naturals[role] == 3)).collect()
}

impl XiamenOptions {
    fn set_water(&self, (id, role): (LineId, Kind)) -> u32 {
        let suited = match id {
            LineId::OpenPung if self.open_pung == OpenPung::Plain => 0,
            LineId::OpenPung | LineId::ConcealedPung => 1,
            LineId::AddedKong if self.added_kong == AddedKong::AsConcealedPung => 1,
            LineId::AddedKong | LineId::DirectKong => 2,
            _ => 3,
        };
        suited + u32::from(role.is_honour())
    }

    /// The reading with most water. In a swim, the pair has to be a gold and the winning tile.
    pub(super) fn wettest_reading(&self, hand: &Hand, swims: bool) -> Option<Reading> {
        let golds_in_pair = 1 + u32::from(hand.claim.win.is_some_and(|tile| hand.is_gold(tile)));
        hand.best_reading(&|reading| {
            let winning = reading.parts[reading.winning];
            let fits = !swims || (winning.shape == Shape::Pair && winning.wilds.count_ones() == golds_in_pair);
            fits.then(|| read_pungs(hand, reading).into_iter().map(|pung| self.set_water(pung)).sum())
        })
    }

    /// The water of a reading, or with none the shapeless water.
    pub(super) fn water(&self, hand: &Hand, reading: Option<&Reading>) -> Vec<Line> {
        let player = hand.position.me();
        let mut lines = Vec::with_capacity(8);
        let mut add = |id, water| tally(&mut lines, Unit::Water, id, water);
        let full_sets = flower_sets(&player.set_aside) as u32;
        add(LineId::Gold, hand.held.golds.into());
        add(LineId::Flower, player.set_aside.len() as u32 - 4 * full_sets);
        add(LineId::FlowerSet, self.flower_set * full_sets);
        let pungs = reading.map_or_else(|| shapeless_pungs(hand), |reading| read_pungs(hand, reading));
        let melds = player.melds.iter().filter_map(|meld| Some((meld_line(meld)?, hand.marks.role(meld.lowest()))));
        for set in pungs.into_iter().chain(melds) {
            add(set.0, self.set_water(set));
        }
        lines
    }
}
