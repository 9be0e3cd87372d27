//! Wuhan and Jingzhou at the table, and over a match.

use super::HubeiOptions;
use crate::line::LineId;
use crate::position::{Action, ActionType, Claim, Ending, Flag, Flags, Offer, Position, TurnContext};
use crate::ruleset::Ruleset;
use crate::ruleset::play::moves::{self, Moves};
use crate::ruleset::play::{Board, Draw, HandSummary, MatchProgress, Next, NextDeal, Play, WallPlan};
use crate::ruleset::tile_roles::TileRoles;
use crate::seat::Seat;
use crate::tile::{Counts, KindSet};

/// The tiles at the end of the wall that no turn draws.
const RESERVE: usize = 10;

/// The draws of Wuhan's final round, one for each player.
const FINAL_DRAWS: u32 = 4;

/// How many times the deal goes round in a game.
const ROUNDS: u32 = 4;

impl Play for HubeiOptions {
    fn wall_plan(&self) -> WallPlan {
        WallPlan { indicators: 1, ..WallPlan::default() }
    }

    fn draws_left(&self, _table: &Position, face_down: usize) -> u32 {
        face_down.saturating_sub(RESERVE) as u32
    }

    fn context_flags(&self, _position: &Position, context: &TurnContext) -> Flags {
        Flags::NONE
            .with_if(self.is_wuhan() && context.drawn.is_some() && context.wall_left < FINAL_DRAWS, Flag::LastTile)
            .with_if(context.offered.is_some_and(|offer| offer.action == ActionType::AddedKong), Flag::RobbedKong)
    }

    fn history_flags(&self, board: &Board, seat: Seat) -> Flags {
        Flags::NONE.with_if(board.holds_replacement(seat), Flag::AfterKong)
    }

    fn actions(&self, position: &Position, context: &TurnContext, actions: &mut Vec<Action>) {
        if context.offered.is_some_and(|offer| !matches!(offer.action, ActionType::Discard | ActionType::AddedKong)) {
            return;
        }
        let roles = self.tile_roles(position);
        let mut moves = Moves::new(position, context, &roles, actions);
        if self.wins(&roles, position, context) {
            moves.add(ActionType::Win, &[]);
        }
        match context.offered {
            Some(offer) => self.calls(position, context, &offer, &mut moves),
            // In the final round a player can only win or let the draw go by.
            None if self.is_wuhan() && position.has(Flag::LastTile) => {}
            None => {
                moves.each_tile(ActionType::Discard, KindSet::PLAYING);
                if self.has_replacement(context) {
                    moves.each_tile(ActionType::SetAside, roles.set_aside);
                    moves.concealed_kongs();
                    moves.grown_melds();
                }
            }
        }
    }

    fn open(&self, board: &mut Board) -> Next {
        board.turn_indicator();
        Next::Draw(Seat::East, Draw::Turn)
    }

    fn declared(&self, board: &mut Board, action: &Action) {
        // Only in Jingzhou can a replacement come out of the reserve. The discard after it ends the hand.
        if action.kind == ActionType::Discard && board.wall.len() < RESERVE {
            board.table.players[action.seat].flags |= Flag::LastTile;
        }
    }

    fn settled(&self, board: &mut Board, _action: &Action) -> Option<Next> {
        // Eleven replacements in one last turn would outrun the reserve.
        (board.wall.len() == 0).then_some(Next::Exhausted)
    }

    fn complete_win(&self, board: &mut Board, position: &mut Position, claim: &mut Claim) {
        let all_claimed = self.event(position, claim.by) == Some(LineId::AllClaimed);
        let Some(from) = claim.from.filter(|_| all_claimed) else { return };
        let discarder = &board.table.players[from];
        let forms = self.forms(&self.tile_roles(position), &discarder.melds, &Counts::of(&board.hands[from]));
        if !discarder.is_closed() && forms.shanten() == 0 {
            position.players[from].flags |= Flag::Ready;
        }
    }

    fn next_deal(&self, summary: &HandSummary) -> NextDeal {
        if summary.ending == Ending::Win && !summary.winners.contains(&Seat::East) {
            NextDeal { dealer: Seat::South, repeats: 0 }
        } else {
            NextDeal { dealer: Seat::East, repeats: summary.repeats + 1 }
        }
    }

    fn ends_match(&self, _summary: &HandSummary, progress: &MatchProgress) -> bool {
        let is_last_deal = progress.round + 1 >= ROUNDS && progress.deal + 1 == self.players();
        is_last_deal && !progress.next.dealer.is_dealer()
    }
}

impl HubeiOptions {
    /// Whether the tile drawn or offered wins, against the table as it stands.
    fn wins(&self, roles: &TileRoles, position: &Position, context: &TurnContext) -> bool {
        let claim = moves::claim(context);
        if claim.win.is_none() || position.me().is_closed() {
            return false;
        }
        // An event raises the limit on wilds, which shanten knows nothing of.
        match self.event(position, claim.by) {
            Some(_) => <dyn Ruleset>::wins(self, position, &claim),
            None => moves::completes_win(self, roles, position, context),
        }
    }

    fn calls(&self, position: &Position, context: &TurnContext, offer: &Offer, moves: &mut Moves) {
        if offer.action != ActionType::Discard || position.players[offer.from].flags.has(Flag::LastTile) {
            return;
        }
        if offer.from == position.seat.previous(self.players()) {
            moves.chows(offer.tile);
        }
        moves.pungs(offer.tile);
        if self.has_replacement(context) {
            moves.kongs(offer.tile);
        }
    }

    /// Whether a kong or set-aside can be made: in Wuhan, not if its replacement is a tile of the final round.
    fn has_replacement(&self, context: &TurnContext) -> bool {
        !self.is_wuhan() || context.wall_left > FINAL_DRAWS
    }
}
