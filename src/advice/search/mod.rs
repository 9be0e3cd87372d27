//! Builds the [`Graph`] of a decision. It asks the ruleset for improving tiles and scores, and so serves every game.

mod claims;
mod guess;

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use super::graph::{Chance, Graph, Waiting};
use super::held::{Front, Held, TileCounts};
use super::pricer::Pricer;
use super::sequels::{Onward, declared_flags, flags_a_turn_later};
use super::unseen::Unseen;
use crate::hand::Meld;
use crate::position::{By, Flags, Player};
use crate::ruleset::tactics::BotView;
use crate::seat::Seat;
use crate::tile::{KindSet, Tile};

/// How far a search goes.
#[derive(Clone, Copy, Debug)]
pub(super) struct Reach {
    /// How many steps sideways or back a hand may take.
    pub detours: i8,
    /// Once it has taken this many tiles, a hand that is not ready is estimated.
    pub depth: i8,
    /// The search gives up past this much work. A unit is about a microsecond or two.
    pub work: u32,
}

/// A hand that has no way to win within its detours may go this far for one.
const FOR_A_WAY_TO_WIN: i8 = 2;

/// By the time of a win, about this share of the draws that were left are still to come.
const LEFT_AT_A_WIN: f64 = 0.6;

pub(super) struct Search<'a> {
    view: &'a BotView<'a>,
    unseen: &'a Unseen,
    reach: Reach,
    draws: u32,
    pub graph: Graph,
    pub pricer: Pricer<'a>,
    pub fronts: Vec<Front>,
    /// The front that each call leads to.
    called_fronts: FxHashMap<(u32, [Tile; 3]), u32>,
    hands: FxHashMap<Held, u32>,
    choices: FxHashMap<Held, Option<u32>>,
    unexplored: VecDeque<(u32, Held)>,
    work: u32,
}

/// What the search knows of a waiting hand while it lists its chances.
struct Standing {
    held: Held,
    shanten: i8,
    improving: KindSet,
    /// The kinds that may win.
    winning: KindSet,
    /// How many tiles it has taken, and how many more it needs to be ready.
    taken: i8,
    steps: i8,
    /// Whether it may take a tile that brings it no nearer.
    may_stray: bool,
}

impl<'a> Search<'a> {
    pub fn new(view: &'a BotView<'a>, unseen: &'a Unseen, draws: u32, reach: Reach) -> Search<'a> {
        Search {
            view,
            unseen,
            reach,
            draws,
            graph: Graph::default(),
            pricer: Pricer::new(view, unseen),
            fronts: Vec::new(),
            called_fronts: FxHashMap::default(),
            hands: FxHashMap::default(),
            choices: FxHashMap::default(),
            unexplored: VecDeque::new(),
            work: 0,
        }
    }

    /// Adds a hand to search from, and gives its place in the graph.
    pub fn start(&mut self, onward: &Onward) -> (u32, Held) {
        let (BotView { ruleset, roles, .. }, tiles) = (self.view, TileCounts::of(&onward.hand));
        let origin = onward.thrown.map_or(tiles, |tile| tiles.with(tile));
        let player = Player { flags: Flags::NONE, ..onward.player.clone() };
        let steps = self.steps(&player.melds, ruleset.forms(roles, &player.melds, &tiles.faces).shanten());
        let to_win = ruleset.distance(self.view, &player.melds, &tiles.faces);
        let limit = (steps + self.reach.detours).max(if to_win <= FOR_A_WAY_TO_WIN { to_win } else { 0 });

        let known = self.fronts.iter().position(|front| front.player == player && front.origin == origin);
        let front = known.unwrap_or_else(|| {
            self.fronts.push(Front { player, origin, laid: TileCounts::default(), limit });
            self.fronts.len() - 1
        });
        self.fronts[front].limit = self.fronts[front].limit.min(limit);
        let held = Held { front: front as u32, tiles, redrawn: KindSet::NONE, flags: onward.player.flags };
        (self.hand(held), held)
    }

    /// Explores all that the starts can reach, and says whether that was within the bound on work.
    pub fn finish(&mut self) -> bool {
        while let Some((place, held)) = self.unexplored.pop_front() {
            if self.work + self.pricer.work > self.reach.work {
                return false;
            }
            self.graph.hands[place as usize] = self.explore(place, held);
        }
        true
    }

    fn front(&self, held: &Held) -> &Front {
        &self.fronts[held.front as usize]
    }

    /// How many tiles a hand needs to be ready to win. One of them has to be called, in a game that asks for a call.
    fn steps(&self, melds: &[Meld], shanten: i8) -> i8 {
        shanten.max(i8::from(self.view.ruleset.needs_calls() && !melds.iter().any(Meld::is_call)))
    }

    fn taken(&self, held: &Held) -> i8 {
        let front = self.front(held);
        let held_or_laid = held.tiles.faces.kinds() | front.laid.faces.kinds() | held.redrawn;
        let tiles = self.unseen.tiles.iter().filter(|(tile, _)| held_or_laid.has(tile.kind()));
        tiles.map(|(tile, _)| front.taken(held, *tile) as i8).sum()
    }

    /// The unseen tiles of `kinds` that `held` has not taken, with their copies.
    fn left(&self, held: &Held, kinds: KindSet) -> Vec<(Tile, f64)> {
        let tiles = self.unseen.tiles.iter().filter(|(tile, _)| kinds.has(tile.kind()));
        let left = tiles.map(|&(tile, copies)| (tile, copies.saturating_sub(self.front(held).taken(held, tile))));
        left.filter(|(_, copies)| *copies > 0).map(|(tile, copies)| (tile, copies.into())).collect()
    }

    /// The place of a waiting hand, which is explored later if it is new.
    fn hand(&mut self, held: Held) -> u32 {
        *self.hands.entry(held).or_insert_with(|| {
            let place = self.graph.add_hand(Waiting::default());
            self.unexplored.push_back((place, held));
            place
        })
    }

    fn explore(&mut self, place: u32, held: Held) -> Waiting {
        let (BotView { ruleset, roles, .. }, front) = (self.view, &self.fronts[held.front as usize]);
        let (shanten, improving) = ruleset.improving(roles, &front.player.melds, &held.tiles.faces);
        let (taken, steps) = (self.taken(&held), self.steps(&front.player.melds, shanten));
        self.work += 4;
        if steps > 0 && taken >= self.reach.depth {
            return Waiting { shanten, later: place, ..self.guess(&held) };
        }
        let beyond = ruleset.waits_beyond_shanten(roles, self.pricer.load(front, &held));
        let winning = if shanten == 0 { improving | beyond } else { beyond };
        let may_stray = !held.flags.has_declared() && taken + steps < front.limit;
        let standing = Standing { held, shanten, improving, winning, taken, steps, may_stray };

        let later = self.hand(Held { flags: flags_a_turn_later(held.flags), ..held });
        let mut hand = Waiting { shanten, flags: held.flags, later, ..Waiting::default() };
        let is_worth_a_look = may_stray || steps > shanten;
        for (tile, copies) in self.left(&held, if is_worth_a_look { KindSet::PLAYING } else { improving | winning }) {
            let drawn = self.drawn(&standing, tile, copies);
            let thrown = self.claimed(&standing, tile, drawn);
            let suppliers = thrown.iter().rev().fold(0, |later, chance| later << 1 | u8::from(chance.is_of_use()));
            let lists = hand.throws.iter_mut().zip(thrown).chain([(&mut hand.draws, drawn)]);
            for (list, chance) in lists.filter(|(_, chance)| chance.is_of_use()) {
                list.push(Chance { suppliers, ..chance });
            }
        }
        hand
    }

    /// What a hand can do with a `tile` that it draws.
    fn drawn(&mut self, standing: &Standing, tile: Tile, copies: f64) -> Chance {
        let Standing { held, shanten, improving, may_stray, .. } = standing;
        let advances = improving.has(tile.kind()) && (*shanten > 0 || self.view.ruleset.ladder(held.flags).is_some());
        let keeps = *may_stray || (advances && !held.flags.has_declared());
        let keep = keeps.then(|| self.choice(self.front(held).taking(held, tile))).flatten();
        Chance { kind: tile.kind(), copies, suppliers: 0, win: self.win(standing, tile, None), keep }
    }

    /// The price of a win on `tile` for the hand that is being explored, if it can be one. Nobody throws a self-draw.
    fn win(&mut self, Standing { held, winning, .. }: &Standing, tile: Tile, from: Option<Seat>) -> Option<u32> {
        if !winning.has(tile.kind()) {
            return None;
        }
        let still_to_turn = LEFT_AT_A_WIN * f64::from(self.draws * u32::from(self.view.game.players));
        let others = self.unseen.all.faces.among(*winning).saturating_sub(1) as f64;
        let further = others * (still_to_turn / f64::from(self.unseen.size)).min(1.0);
        let by = if from.is_some() { By::Ron } else { By::Tsumo };
        let times = self.view.ruleset.later_wins(held.flags, by, further);
        let price = self.pricer.price(held, tile, by, from);
        self.graph.add_price(price.map(|points| Some(points? * times)))
    }

    /// The place of the choice that a hand with a tile too many has, if it has any discard within the search's reach.
    fn choice(&mut self, held: Held) -> Option<u32> {
        if let Some(known) = self.choices.get(&held) {
            return *known;
        }
        let hands = self.discards(&held).into_iter().map(|kept| self.hand(kept)).collect();
        let place = self.graph.add_choice(hands);
        self.choices.insert(held, place);
        self.work += 4;
        place
    }

    /// The hands that are left by the discards which lose no ground, climb, or stay within the front's limit.
    fn discards(&self, held: &Held) -> Vec<Held> {
        let (BotView { ruleset, roles, game, .. }, front) = (self.view, self.front(held));
        let (melds, taken) = (&front.player.melds, self.taken(held));
        let shanten = ruleset.forms(roles, melds, &held.tiles.faces).shanten();
        // A complete hand that is kept only to climb must climb, or the search would never end.
        let rung = ruleset.ladder(held.flags);
        let least = if rung.is_some() { shanten } else { shanten.max(0) };
        let mut hands = Vec::new();
        for kind in held.tiles.faces.kinds() {
            let tile = if held.tiles.copies(kind.tile()) > 0 { kind.tile() } else { Tile::red_five(kind.suit()) };
            let after = ruleset.forms(roles, melds, &held.tiles.faces.without(kind)).shanten();
            let taken = taken - i8::from(front.gained(held, tile) > 0);
            let is_in_reach = after == least || taken + self.steps(melds, after) <= front.limit;
            if !is_in_reach && after > 0 {
                continue;
            }
            let tiles = held.tiles.without(tile);
            let flags = ruleset.flags_after(roles, flags_a_turn_later(held.flags), kind, &tiles.faces);
            if is_in_reach || ruleset.ladder(flags) > rung {
                hands.push(Held { tiles, flags, ..*held });
                let declaration = (after == 0).then(|| ruleset.declaration(self.view, melds, &tiles.faces)).flatten();
                hands.extend(declaration.map(|way| Held { tiles, flags: flags | declared_flags(game, way), ..*held }));
            }
        }
        hands
    }
}
