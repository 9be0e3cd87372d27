//! The hands that a hand can reach by drawing and discarding, and the tiles that lead from one to another.

use super::pricer::Price;
use crate::position::Flags;
use crate::tile::Kind;

#[derive(Default)]
pub(super) struct Graph {
    pub hands: Vec<Waiting>,
    /// For each hand that holds a tile too many, the places in `hands` of those that it can become.
    pub choices: Vec<Vec<u32>>,
    pub prices: Vec<Price>,
}

/// A hand that waits to draw. It throws any tile that is not listed.
#[derive(Default)]
pub(super) struct Waiting {
    pub shanten: i8,
    pub flags: Flags,
    /// The place of the hand that it is a turn later, if nothing has come: itself, unless a flag has run out.
    pub later: u32,
    pub draws: Vec<Chance>,
    /// What it can claim from each opponent, in the order that they throw.
    pub throws: [Vec<Chance>; 3],
}

/// A tile that a hand can use.
#[derive(Clone, Copy)]
pub(super) struct Chance {
    pub kind: Kind,
    pub copies: f64,
    /// A bit for each opponent that it can be claimed from, in that order.
    pub suppliers: u8,
    /// Its place in [`Graph::prices`], if it may win.
    pub win: Option<u32>,
    /// Its place in [`Graph::choices`], if it may be kept.
    pub keep: Option<u32>,
}

impl Chance {
    pub fn is_of_use(&self) -> bool {
        self.win.is_some() || self.keep.is_some()
    }
}

impl Graph {
    pub fn add_hand(&mut self, hand: Waiting) -> u32 {
        let place = self.hands.len() as u32;
        self.hands.push(Waiting { later: place, ..hand });
        place
    }

    pub fn add_choice(&mut self, hands: Vec<u32>) -> Option<u32> {
        (!hands.is_empty()).then(|| {
            self.choices.push(hands);
            self.choices.len() as u32 - 1
        })
    }

    pub fn add_price(&mut self, price: Price) -> Option<u32> {
        price.iter().any(Option::is_some).then(|| {
            self.prices.push(price);
            self.prices.len() as u32 - 1
        })
    }
}
