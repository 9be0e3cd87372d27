//! Xiamen and Quanzhou at the table.

use super::{XiamenOptions, swim};
use crate::games::fujian::golds::{ALL_GOLDS, GoldsAndNaturals};
use crate::games::fujian::opening::{self, OpeningWindow};
use crate::games::fujian::turn::{self, Decisions};
use crate::hand::kinds_of;
use crate::position::{Action, ActionType, Claim, Flag, Flags, Offer, Position, TurnContext};
use crate::ruleset::Ruleset;
use crate::ruleset::flowers;
use crate::ruleset::play::moves::{self, Moves};
use crate::ruleset::play::{Abort, Board, Draw, HandSummary, Next, NextDeal, Play, WallPlan};
use crate::ruleset::tile_roles::TileRoles;
use crate::seat::Seat;
use crate::tile::{Counts, Kind, KindSet, Suit};

/// The tiles that are never drawn, whatever the kongs and flowers.
const RESERVE: usize = 16;

impl Decisions for XiamenOptions {
    fn window(&self) -> OpeningWindow<'_> {
        OpeningWindow { rules: self, eight_flowers: self.eight_flowers, opening_wins: self.opening_wins }
    }

    fn claims(&self, moves: &mut Moves, roles: &TileRoles, position: &Position, context: &TurnContext, offer: &Offer) {
        let is_locked_out = |passed: KindSet| self.passed_tile_lock && passed.has(offer.tile.kind());
        if self.is_locked(roles, position, offer.from) {
            return;
        }
        if !is_locked_out(context.passed_wins) && moves::completes_win(self, roles, position, context) {
            moves.add(ActionType::Win, &[]);
        }
        if context.wall_left > 0 {
            turn::calls(moves, position, offer, !is_locked_out(context.passed_pungs));
        }
    }

    fn own_turn(&self, moves: &mut Moves, roles: &TileRoles, position: &Position, context: &TurnContext) {
        let eight_flowers = self.eight_flowers && flowers::has_all_eight(position);
        let wins = || <dyn Ruleset>::wins(self, position, &moves::claim(context));
        if !turn::has_spare_tile(moves) {
            // The last live tile was a flower, and only the eighth can still win.
            if context.wall_left == 0 && eight_flowers && wins() {
                moves.add(ActionType::Win, &[]);
            }
            return;
        }
        if context.drawn.is_some() {
            let held = GoldsAndNaturals::of(roles, &moves.held);
            if (eight_flowers || held.golds == ALL_GOLDS || held.shanten() < 0) && wins() {
                moves.add(ActionType::Win, &[]);
            }
            if context.wall_left > 0 {
                moves.concealed_kongs();
                if !self.is_locked(roles, position, position.seat) {
                    moves.grown_melds();
                }
            }
        }
        moves.each_tile(ActionType::Discard, self.discardable(roles, position, &moves.held));
    }
}

impl XiamenOptions {
    /// Everything held, unless an honour has to be followed. A discard that climbs the swim ladder never has to wait.
    fn discardable(&self, roles: &TileRoles, position: &Position, held: &Counts) -> KindSet {
        let exempt = roles.white_stands_for.map_or(roles.wild, |_| roles.wild | Kind::WHITE);
        let singles = ((held.kinds() - held.at_least(2)) & Suit::Honours.kinds()) - exempt;
        if !self.follow_honours || singles.is_empty() {
            return held.kinds();
        }
        let owed =
            singles & position.players.0.iter().fold(KindSet::NONE, |seen, player| seen | kinds_of(&player.discards));
        if owed.is_empty() {
            return held.kinds();
        }
        let level = swim::level(position.me().flags);
        let climbs = |kind: &Kind| swim::level_after(roles, level, roles.wild.has(*kind), &held.without(*kind)) > level;
        owed | held.kinds().iter().filter(climbs).collect::<KindSet>()
    }
}

/// The concealed tiles of the seat whose turn it is.
fn tiles_in_turn(board: &Board) -> Counts {
    let mut faces = Counts::of(&board.hands[board.turn]);
    faces.add(board.drawn.as_slice());
    faces
}

impl Play for XiamenOptions {
    fn wall_plan(&self) -> WallPlan {
        WallPlan::default()
    }

    fn draws_left(&self, _table: &Position, face_down: usize) -> u32 {
        face_down.saturating_sub(RESERVE) as u32
    }

    fn context_flags(&self, _position: &Position, context: &TurnContext) -> Flags {
        turn::robbing_flag(context).with_if(context.wall_left == 0, Flag::LastTile)
    }

    fn actions(&self, position: &Position, context: &TurnContext, actions: &mut Vec<Action>) {
        turn::actions(self, position, context, actions);
    }

    fn history_flags(&self, board: &Board, seat: Seat) -> Flags {
        turn::replacement_flag(board, seat)
    }

    fn open(&self, board: &mut Board) -> Next {
        flowers::replace_after_deal(self, board);
        let indicator = board.wall.lift(|tile| KindSet::PLAYING.has(tile.kind()));
        opening::turn_gold(board, indicator)
    }

    fn after_window(&self, board: &mut Board) -> Next {
        opening::close(board)
    }

    fn draw(&self, board: &mut Board, seat: Seat, draw: Draw) -> Next {
        if board.draws_left(self) == 0 {
            return Next::Exhausted;
        }
        flowers::draw(self, board, seat, draw, true);
        Next::Turn(seat)
    }

    fn declared(&self, board: &mut Board, action: &Action) {
        let (roles, flags) = (self.tile_roles(&board.table), board.table.players[action.seat].flags);
        let level = match action.tile() {
            Some(tile) if action.kind == ActionType::Discard => {
                swim::level_after(&roles, swim::level(flags), roles.wild.has(tile.kind()), &tiles_in_turn(board))
            }
            _ if action.kind.calls() => 0,
            _ => return,
        };
        board.table.players[action.seat].flags = swim::at_level(flags, level);
    }

    fn settled(&self, board: &mut Board, action: &Action) -> Option<Next> {
        if action.kind.kongs()
            && !GoldsAndNaturals::of(&self.tile_roles(&board.table), &tiles_in_turn(board)).is_swim_ready()
        {
            let player = &mut board.table.players[action.seat];
            player.flags = swim::at_level(player.flags, 0);
        }
        None
    }

    fn winners(&self, board: &Board, claimants: Vec<Seat>) -> Result<Vec<Seat>, Abort> {
        let precedence = |seat| if opening::is_open(board) { self.window().precedence(board, seat) } else { 0 };
        Ok(turn::first_of(claimants, precedence))
    }

    fn complete_win(&self, _board: &mut Board, position: &mut Position, claim: &mut Claim) {
        self.window().rob_gold(position, claim);
    }

    fn next_deal(&self, summary: &HandSummary) -> NextDeal {
        turn::next_deal(summary, Some(1))
    }
}
