//! Works backwards over the turns left: a hand is worth the average, over the unseen tiles, of its best use of each.

use std::collections::BTreeMap;

use super::graph::{Chance, Graph, Waiting};
use super::pricer::Price;
use super::unseen::{ASIDE_COUNTS, Unseen};
use crate::tile::Kind;

/// What the player plays for.
pub(super) trait Goal {
    /// What a win of these points is worth.
    fn gain(&self, points: f64) -> f64;

    /// What a hand is worth when the draws run out.
    fn at_end(&self, hand: &Waiting) -> f64;

    /// Whether the opponents throw tiles.
    fn has_throws(&self) -> bool;

    /// How many times as often as by chance an opponent throws `kind` to this hand.
    fn throw_rate(&self, _hand: &Waiting, _kind: Kind) -> f64 {
        1.0
    }

    /// What a hand is worth before a turn, given its worth `onward` if it lives to play it.
    fn before_turn(&self, _hand: &Waiting, _turn: u32, onward: f64) -> f64 {
        onward
    }
}

/// How long a hand is played on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Horizon {
    /// The replacements that are due at once.
    pub replacements: u32,
    pub turns: u32,
}

/// A graph with what its chances turn on.
#[derive(Clone, Copy)]
pub(super) struct Model<'a> {
    pub graph: &'a Graph,
    pub unseen: &'a Unseen,
    pub opponents: usize,
    /// Whether playing on alone includes the opponents' throws.
    pub claims: bool,
    pub horizon: Horizon,
}

/// What every hand is worth before each draw, and after the last.
pub(super) struct Solution<'a, G> {
    model: Model<'a>,
    goal: &'a G,
    gains: Vec<Price>,
    /// From the end backwards.
    worths: Vec<Vec<f64>>,
}

impl<'a> Model<'a> {
    /// How many draws there are, before the horizon or the tiles run out.
    fn draws(&self) -> u32 {
        let per_turn = if self.claims { self.opponents as u32 + 1 } else { 1 };
        (self.horizon.replacements + self.horizon.turns).min(self.unseen.size / per_turn)
    }

    pub fn solve<G: Goal>(self, goal: &'a G) -> Solution<'a, G> {
        let gains = self.graph.prices.iter().map(|price| price.map(|points| Some(goal.gain(points?)))).collect();
        let at_end = self.graph.hands.iter().map(|hand| goal.at_end(hand)).collect();
        let mut solution = Solution { model: self, goal, gains, worths: vec![at_end] };
        for draw in (0..self.draws()).rev() {
            let round = solution.round(draw);
            let worths = self.graph.hands.iter().map(|hand| round.worth(hand)).collect();
            solution.worths.push(worths);
        }
        solution
    }
}

impl<G: Goal> Solution<'_, G> {
    /// What the hand at `place` is worth now.
    pub fn worth(&self, place: u32) -> f64 {
        self.worths[self.worths.len() - 1][place as usize]
    }

    /// For each of `starts`, the chance that it wins at each draw, if it is played for this goal and takes any win.
    pub fn wins_by_draw(&self, starts: &[u32]) -> Vec<Vec<f64>> {
        let mut alive: Vec<BTreeMap<u32, f64>> = starts.iter().map(|start| [(*start, 1.0)].into()).collect();
        let mut wins = vec![Vec::new(); starts.len()];
        for draw in 0..self.model.draws() {
            let (round, mut outcomes) = (self.round(draw), BTreeMap::new());
            for (alive, wins) in alive.iter_mut().zip(&mut wins) {
                let mut won = 0.0;
                for (place, chance) in std::mem::take(alive) {
                    let (win, hands) = outcomes.entry(place).or_insert_with(|| round.outcomes(place));
                    won += chance * *win;
                    hands.iter().for_each(|(next, share)| *alive.entry(*next).or_default() += chance * share);
                }
                wins.push(won);
            }
        }
        wins
    }

    fn round(&self, draw: u32) -> Round<'_, G> {
        let Model { graph, unseen, horizon, opponents, .. } = self.model;
        let next = &self.worths[(self.model.draws() - draw - 1) as usize];
        let better = |best: (f64, u32), &place: &u32| {
            if next[place as usize] > best.0 { (next[place as usize], place) } else { best }
        };
        let best = graph.choices.iter().map(|hands| hands.iter().fold((f64::MIN, 0), better)).collect();
        let turn = draw.checked_sub(horizon.replacements);
        let first_step = if turn.is_some() && self.goal.has_throws() { 0 } else { opponents };
        let aside = [unseen.aside_chances(draw), unseen.aside_chances(draw + 1)];
        let mut round = Round { solution: self, next, best, turn, first_step, aside, odds: Default::default() };
        round.odds =
            std::array::from_fn(|step| std::array::from_fn(|suppliers| round.odds_of_a_copy(draw, step, suppliers)));
        round
    }
}

/// A turn's steps are a throw by each opponent, then the player's own draw.
const STEPS: usize = 4;
const SETS_OF_OPPONENTS: usize = 1 << (STEPS - 1);

/// One draw, with the throws before it.
struct Round<'a, G> {
    solution: &'a Solution<'a, G>,
    /// What each hand is worth after it.
    next: &'a [f64],
    /// The best hand of each choice, with its worth.
    best: Vec<(f64, u32)>,
    /// Which turn it is, unless it is a replacement.
    turn: Option<u32>,
    first_step: usize,
    /// How many tiles have been set aside, before the draw and with it.
    aside: [[f64; ASIDE_COUNTS]; 2],
    /// The chance that one copy of a tile comes, by the step and by the opponents who could supply it.
    odds: [[f64; SETS_OF_OPPONENTS]; STEPS],
}

impl<G: Goal> Round<'_, G> {
    /// The copy is among the unseen tiles, less all those at which it would have been taken had it come.
    fn odds_of_a_copy(&self, draw: u32, step: usize, suppliers: usize) -> f64 {
        let Model { unseen, claims, .. } = self.solution.model;
        let this_turn = (suppliers & ((1 << step) - 1)).count_ones();
        let throws = self.turn.filter(|_| claims).map_or(0, |turn| turn * suppliers.count_ones() + this_turn);
        1.0 / f64::from(unseen.size.saturating_sub(draw + throws).max(1))
    }

    /// The tiles of a step that would make `hand` worth more than `idle`: the chance of each, and how much more.
    fn uses<'h>(&self, hand: &'h Waiting, step: usize, idle: f64) -> impl Iterator<Item = (f64, &'h Chance, f64)> {
        let Solution { model, goal, .. } = self.solution;
        let is_draw = step == model.opponents;
        let list = if is_draw { &hand.draws } else { &hand.throws[step] };
        list.iter().filter_map(move |chance| {
            let kept = chance.keep.map_or(idle, |choice| self.best[choice as usize].0.max(idle));
            let above = |(share, gain): (f64, f64)| share * (gain - kept).max(0.0);
            let advantage = kept - idle + chance.win.map_or(0.0, |win| self.gains(win, step).map(above).sum());
            let rate = if is_draw { 1.0 } else { goal.throw_rate(hand, chance.kind) };
            let odds = rate * chance.copies * self.odds[step][usize::from(chance.suppliers)];
            (advantage > 0.0 || chance.win.is_some()).then_some((odds, chance, advantage))
        })
    }

    /// The gains of a chance's win, each with the chance of having set so many tiles aside.
    fn gains(&self, win: u32, step: usize) -> impl Iterator<Item = (f64, f64)> {
        let aside = &self.aside[usize::from(step == self.solution.model.opponents)];
        self.solution.gains[win as usize].iter().zip(aside).filter_map(|(gain, share)| Some((*share, (*gain)?)))
    }

    /// What `hand` is worth before each step, and last what it is worth if nothing comes.
    fn before_steps(&self, hand: &Waiting) -> [f64; STEPS + 1] {
        let mut worths = [self.next[hand.later as usize]; STEPS + 1];
        for step in (self.first_step..=self.solution.model.opponents).rev() {
            let idle = worths[step + 1];
            let (mut extra, mut total) = (0.0, 0.0);
            for (odds, _, advantage) in self.uses(hand, step, idle) {
                extra += odds * advantage;
                total += odds;
            }
            // In a tiny wall, the tiles of use can outnumber those that are left.
            worths[step] = idle + extra / f64::max(total, 1.0);
        }
        worths
    }

    fn worth(&self, hand: &Waiting) -> f64 {
        let onward = self.before_steps(hand)[self.first_step];
        self.turn.map_or(onward, |turn| self.solution.goal.before_turn(hand, turn, onward))
    }

    /// The chance that the hand at `place` wins in this round, and the hands that it otherwise becomes.
    fn outcomes(&self, place: u32) -> (f64, Vec<(u32, f64)>) {
        let hand = &self.solution.model.graph.hands[place as usize];
        let (worths, mut won, mut hands, mut waiting) = (self.before_steps(hand), 0.0, Vec::new(), 1.0);
        for step in self.first_step..=self.solution.model.opponents {
            let uses = || self.uses(hand, step, worths[step + 1]);
            let scale = waiting / uses().map(|(odds, ..)| odds).sum::<f64>().max(1.0);
            for (odds, chance, _) in uses() {
                let wins: f64 = chance.win.map_or(0.0, |win| self.gains(win, step).map(|(share, _)| share).sum());
                won += scale * odds * wins;
                waiting -= scale * odds * wins;
                let best = chance.keep.map(|choice| self.best[choice as usize]);
                if let Some((_, next)) = best.filter(|(worth, _)| *worth > worths[step + 1]) {
                    hands.push((next, scale * odds * (1.0 - wins)));
                    waiting -= scale * odds * (1.0 - wins);
                }
            }
        }
        hands.push((hand.later, waiting));
        (won, hands)
    }
}
