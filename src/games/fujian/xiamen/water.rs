//! Water: what the winner's golds, flowers, pungs and kongs add to the base.

use super::{AddedKong, OpenPung, XiamenOptions};
use crate::games::fujian::hand::{ClaimedHand, Grouping, meld_line};
use crate::games::fujian::payment::add_to_line;
use crate::line::{Line, LineId, Unit};
use crate::ruleset::flowers;
use crate::shape::readings::Shape;
use crate::tile::Kind;

/// Gives `each` the line and role of a reading's pungs that hold no gold. With no reading, every kind of which there are
/// three or four is a pung. One that another player's tile completed is open.
fn each_pung(hand: &ClaimedHand, reading: Option<&Grouping>, each: &mut dyn FnMut(LineId, Kind)) {
    let line = |completed: bool| if completed && hand.is_ron() { LineId::OpenPung } else { LineId::ConcealedPung };
    if let Some(reading) = reading {
        for (index, part) in reading.parts.iter().enumerate() {
            if part.shape == Shape::Triplet && part.wilds == 0 {
                each(line(index == reading.winning), part.low);
            }
        }
    } else {
        let naturals = &hand.held.naturals;
        let win = hand.claim.win.filter(|tile| !hand.is_gold(*tile)).map(|tile| hand.roles.role(tile.kind()));
        for role in naturals.at_least(3) {
            each(line(win == Some(role) && naturals[role] == 3), role);
        }
    }
}

impl XiamenOptions {
    pub(super) fn set_water(&self, id: LineId, role: Kind) -> u32 {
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
    pub(super) fn reading_with_most_water(&self, hand: &ClaimedHand, swims: bool) -> Option<Grouping> {
        let golds_in_pair = 1 + u32::from(hand.claim.win.is_some_and(|tile| hand.is_gold(tile)));
        let most = hand.held.naturals.at_least(3).iter().map(|role| self.set_water(LineId::ConcealedPung, role)).sum();
        hand.best_reading(0, most, &|reading| {
            let winning = reading.parts[reading.winning];
            let fits = !swims || (winning.shape == Shape::Pair && winning.wilds.count_ones() == golds_in_pair);
            let mut water = 0;
            each_pung(hand, Some(reading), &mut |id, role| water += self.set_water(id, role));
            fits.then_some(water)
        })
    }

    /// The water of a reading, or with none the shapeless water.
    pub(super) fn water(&self, hand: &ClaimedHand, reading: Option<&Grouping>) -> Vec<Line> {
        let player = hand.position.me();
        let mut lines = Vec::with_capacity(8);
        let mut add = |id, water| add_to_line(&mut lines, Unit::Water, id, water);
        let full_sets = flowers::full_sets(&player.set_aside) as u32;
        add(LineId::Gold, hand.held.golds.into());
        add(LineId::Flower, player.set_aside.len() as u32 - 4 * full_sets);
        add(LineId::FlowerSet, self.flower_set * full_sets);
        let mut add_set = |id, role| add(id, self.set_water(id, role));
        each_pung(hand, reading, &mut add_set);
        for meld in &player.melds {
            if let Some(id) = meld_line(meld) {
                add_set(id, hand.roles.role(meld.lowest()));
            }
        }
        lines
    }
}
