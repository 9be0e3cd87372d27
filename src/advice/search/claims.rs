//! What a hand can do with the tiles that its opponents throw.

use super::{Search, Standing};
use crate::advice::graph::Chance;
use crate::advice::held::{Front, Held};
use crate::advice::sequels::meld_of;
use crate::position::{Action, ActionType, By};
use crate::ruleset::play::moves::Moves;
use crate::ruleset::tactics::BotView;
use crate::tile::Tile;

impl Search<'_> {
    /// The use of a `tile` from the seat before, and from any other, beside its use when it is `drawn`.
    pub(super) fn claimed(&mut self, standing: &Standing, tile: Tile, drawn: Chance) -> [Chance; 2] {
        let BotView { ruleset, .. } = self.view;
        let keeps = if ruleset.needs_calls() {
            self.calls(standing, tile)
        } else if self.advances_by_calls(standing, tile) {
            // These calls only weigh in a choice's value, for which the hand that a draw makes is near enough.
            let calls = self.possible_calls(&standing.held, tile);
            let has_pung = calls.iter().any(|call| call.kind == ActionType::Pung);
            [!calls.is_empty(), has_pung].map(|can_call| drawn.keep.filter(|_| can_call))
        } else {
            [None; 2]
        };
        let win = self.win(standing, tile, By::Ron);
        keeps.map(|keep| Chance { win, keep, ..drawn })
    }

    /// Whether the hand would gladly call any tile that brings it nearer.
    pub(super) fn calls_freely(&self, held: &Held) -> bool {
        !self.view.ruleset.rewards_closed_hands() || !self.front(held).player.is_closed()
    }

    fn advances_by_calls(&self, Standing { held, shanten, improving, .. }: &Standing, tile: Tile) -> bool {
        *shanten > 0 && improving.has(tile.kind()) && self.calls_freely(held)
    }

    fn possible_calls(&self, held: &Held, tile: Tile) -> Vec<Action> {
        let (BotView { game, roles, position, .. }, mut calls) = (self.view, Vec::new());
        let mut moves = Moves::counted(position.seat, roles, held.tiles.faces, held.tiles.reds, &mut calls);
        moves.pungs(tile);
        if game.chows {
            moves.chows(tile);
        }
        calls
    }

    /// The choices that the calls on a `tile` lead to: all of them, and the pungs alone.
    fn calls(&mut self, standing: &Standing, tile: Tile) -> [Option<u32>; 2] {
        let (BotView { ruleset, roles, .. }, held) = (self.view, &standing.held);
        let (mut after_any, mut after_pung) = (Vec::new(), Vec::new());
        for call in self.possible_calls(held, tile) {
            let mut called = self.front(held).taking(held, tile);
            called.tiles = call.tiles.iter().fold(called.tiles, |tiles, tile| tiles.without(*tile));
            called.front = self.front_after(held, &call);
            self.work += 1;
            let front = self.front(&called);
            let steps = ruleset.forms(roles, &front.player.melds, &called.tiles.faces).shanten().max(0);
            if steps >= standing.steps && standing.taken + steps >= front.limit {
                continue;
            }
            let Some(choice) = self.choice(called) else { continue };
            after_any.extend(&self.graph.choices[choice as usize]);
            if call.kind == ActionType::Pung {
                after_pung.extend(&self.graph.choices[choice as usize]);
            }
        }
        [after_any, after_pung].map(|hands| self.graph.add_choice(hands))
    }

    fn front_after(&mut self, held: &Held, call: &Action) -> u32 {
        let tiles = [call.tiles[0], call.tiles[1], call.tiles[2]];
        *self.called_fronts.entry((held.front, tiles)).or_insert_with(|| {
            let before = &self.fronts[held.front as usize];
            let laid = tiles.iter().fold(before.laid, |laid, tile| laid.with(*tile));
            let mut front = Front { laid, ..before.clone() };
            front.player.melds.push(meld_of(call, None));
            self.fronts.push(front);
            self.fronts.len() as u32 - 1
        })
    }
}
