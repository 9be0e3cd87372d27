//! What the search plays for: three things alone, and the score at a real table.

use super::graph::Waiting;
use super::solve::Goal;
use super::stakes::{Risk, Stakes, throw_rate};
use crate::tile::Kind;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Figure {
    Ready,
    Win,
    Points,
}

/// Playing on alone for one figure.
pub(super) struct Alone {
    pub figure: Figure,
    pub claims: bool,
}

impl Goal for Alone {
    fn gain(&self, points: f64) -> f64 {
        if self.figure == Figure::Points { points } else { 1.0 }
    }

    fn at_end(&self, hand: &Waiting) -> f64 {
        f64::from(self.figure == Figure::Ready && hand.shanten <= 0)
    }

    fn has_throws(&self) -> bool {
        self.claims
    }
}

/// A player who has given up still runs this share of the risk of one who plays on.
const RISK_OF_FOLDING: f64 = 0.2;

/// Playing for the change in one's score, against opponents who throw tiles, win, and can be dealt into.
pub(super) struct AtTable<'a> {
    stakes: &'a Stakes<'a>,
    risks: Vec<Risk>,
    /// What giving up is worth before each turn.
    folded: Vec<f64>,
    /// What the end of the wall brings a hand that is not ready, and one that is.
    drawn: [f64; 2],
    deposit: f64,
}

impl<'a> AtTable<'a> {
    pub fn new(stakes: &'a Stakes<'a>, turns: u32) -> AtTable<'a> {
        let (risks, drawn): (Vec<Risk>, _) = ((0..turns).map(|turn| stakes.risk(turn)).collect(), stakes.at_a_draw());
        let mut folded = vec![drawn[0]; risks.len() + 1];
        for (turn, risk) in risks.iter().enumerate().rev() {
            folded[turn] = risk.survived(folded[turn + 1], RISK_OF_FOLDING);
        }
        AtTable { stakes, risks, folded, drawn, deposit: stakes.deposit() }
    }

    /// What a hand has put down, and loses unless it wins.
    fn staked(&self, hand: &Waiting) -> f64 {
        if hand.flags.in_riichi() { self.deposit } else { 0.0 }
    }
}

impl Goal for AtTable<'_> {
    fn gain(&self, points: f64) -> f64 {
        self.stakes.gain(points)
    }

    fn at_end(&self, hand: &Waiting) -> f64 {
        self.drawn[usize::from(hand.shanten <= 0)] - self.staked(hand)
    }

    fn has_throws(&self) -> bool {
        true
    }

    fn throw_rate(&self, hand: &Waiting, kind: Kind) -> f64 {
        throw_rate(hand.flags, kind)
    }

    fn before_turn(&self, hand: &Waiting, turn: u32, onward: f64) -> f64 {
        let staked = self.staked(hand);
        let pushed = self.risks[turn as usize].survived(onward + staked, 1.0) - staked;
        if hand.flags.has_declared() { pushed } else { pushed.max(self.folded[turn as usize]) }
    }
}
