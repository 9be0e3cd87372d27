//! What a hand can do with the tiles that its opponents throw.

use super::{Search, Standing};
use crate::advice::graph::Chance;
use crate::advice::held::{Front, Held};
use crate::advice::sequels::meld_of;
use crate::position::{Action, ActionType};
use crate::ruleset::play::moves::Moves;
use crate::ruleset::tactics::BotView;
use crate::tile::Tile;

impl Search<'_> {
    /// Whether the opponent who throws at this step of a turn is the one who can be chowed from.
    pub(super) fn is_previous(&self, step: usize) -> bool {
        step + 2 == usize::from(self.view.game.players)
    }

    /// The use of a `tile` from each opponent, beside its use when it is `drawn`.
    pub(super) fn claimed(&mut self, standing: &Standing, tile: Tile, drawn: Chance) -> [Chance; 3] {
        let BotView { ruleset, game, position, .. } = self.view;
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
        // Who throws the tile is worth pricing only where throws count in a hand's own points.
        let previous = position.seat.opponents(game.players).last();
        let usual = self.win(standing, tile, previous);
        let mut chances = [Chance { win: None, keep: None, ..drawn }; 3];
        for (step, seat) in position.seat.opponents(game.players).enumerate() {
            let is_priced = ruleset.needs_calls() && !self.is_previous(step);
            chances[step].win = if is_priced { self.win(standing, tile, Some(seat)) } else { usual };
            chances[step].keep = keeps[usize::from(!self.is_previous(step))];
        }
        chances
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
