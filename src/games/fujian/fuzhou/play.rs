//! Fuzhou at the table: a reserve that grows, and a last round of draws alone.

use super::score::{FLOWER_SET, kong_points};
use super::{DrawDealer, FuzhouOptions};
use crate::games::fujian::PLAYERS;
use crate::games::fujian::golds::{ALL_GOLDS, GoldsAndNaturals};
use crate::games::fujian::opening::{self, OpeningWindow};
use crate::games::fujian::turn::{self, Decisions};
use crate::hand::MeldKind;
use crate::position::{Action, ActionType, Claim, Flag, Flags, Offer, Position, TurnContext};
use crate::ruleset::flowers;
use crate::ruleset::play::moves::{self, Moves};
use crate::ruleset::play::{Abort, Board, Draw, HandSummary, Next, NextDeal, Pile, Play, WallPlan};
use crate::ruleset::tile_roles::TileRoles;
use crate::seat::Seat;
use crate::tile::KindSet;

/// The reserve before any kong or flower set. The indicator is one of its tiles.
const FIRST_RESERVE: u32 = 18;

/// A turn that begins with this many live tiles, or fewer, is in the last round.
const LAST_ROUND: u32 = 4;

impl Decisions for FuzhouOptions {
    fn window(&self) -> OpeningWindow<'_> {
        OpeningWindow { rules: self, eight_flowers: false, opening_wins: true }
    }

    fn claims(&self, moves: &mut Moves, roles: &TileRoles, position: &Position, context: &TurnContext, offer: &Offer) {
        if !context.passed_wins.has(offer.tile.kind()) && moves::completes_win(self, roles, position, context) {
            moves.add(ActionType::Win, &[]);
        }
        // A call would begin a turn, and a turn of the last round has no discard.
        if context.wall_left > LAST_ROUND {
            turn::calls(moves, position, offer, true);
        }
    }

    fn own_turn(&self, moves: &mut Moves, roles: &TileRoles, position: &Position, context: &TurnContext) {
        if !turn::has_spare_tile(moves) {
            return;
        }
        if context.drawn.is_some() {
            let held = GoldsAndNaturals::of(roles, &moves.held);
            if held.golds == ALL_GOLDS || held.shanten() < 0 {
                moves.add(ActionType::Win, &[]);
            }
            if position.has(Flag::LastTile) {
                return;
            }
            // A kong moves tiles to the reserve, and then needs one more to replace its own.
            if context.wall_left > kong_points(MeldKind::ConcealedKong) {
                moves.concealed_kongs();
            }
            if context.wall_left > kong_points(MeldKind::AddedKong) {
                moves.grown_melds();
            }
        }
        moves.each_tile(ActionType::Discard, KindSet::NUMBERED);
    }
}

impl FuzhouOptions {
    fn has_golden_pair(&self, board: &Board, seat: Seat) -> bool {
        let (position, context) = board.position_of(self, seat);
        self.hand(&position, &moves::claim(&context)).with_golden_group(2).is_some()
    }
}

impl Play for FuzhouOptions {
    fn wall_plan(&self) -> WallPlan {
        WallPlan::default()
    }

    fn draws_left(&self, table: &Position, face_down: usize) -> u32 {
        let mut reserve = FIRST_RESERVE;
        for player in &table.players.0 {
            reserve += FLOWER_SET * flowers::full_sets(&player.set_aside) as u32;
            for meld in &player.melds {
                reserve += kong_points(meld.kind);
            }
        }
        ((face_down + table.indicators.len()) as u32).saturating_sub(reserve)
    }

    /// `last-tile` marks every draw of the last round. A replacement belongs to a turn that began before it.
    fn context_flags(&self, position: &Position, context: &TurnContext) -> Flags {
        let begins_turn = context.drawn.is_some() && !position.has(Flag::AfterKong);
        turn::robbing_flag(context).with_if(begins_turn && context.wall_left < LAST_ROUND, Flag::LastTile)
    }

    fn actions(&self, position: &Position, context: &TurnContext, actions: &mut Vec<Action>) {
        turn::actions(self, position, context, actions);
    }

    fn history_flags(&self, board: &Board, seat: Seat) -> Flags {
        let is_first_discard = board.history[Seat::East].discard_count == 1
            && board.offered.is_some_and(|offer| offer.from.is_dealer() && offer.action == ActionType::Discard)
            && board.has_no_melds();
        turn::replacement_flag(board, seat).with_if(is_first_discard && !seat.is_dealer(), Flag::FirstTurn)
    }

    fn open(&self, board: &mut Board) -> Next {
        flowers::replace_after_deal(self, board);
        let pile = if board.wall.has_put_by(Pile::Indicators) { Pile::Indicators } else { Pile::Replacements };
        loop {
            let turned = board.wall.take(pile);
            if turned.kind().is_numbered() {
                return opening::turn_gold(board, turned);
            }
            flowers::set_aside(board, Seat::East, turned);
        }
    }

    fn after_window(&self, board: &mut Board) -> Next {
        opening::close(board)
    }

    fn draw(&self, board: &mut Board, seat: Seat, draw: Draw) -> Next {
        let live = board.draws_left(self);
        if live == 0 {
            return Next::Exhausted;
        }
        flowers::draw(self, board, seat, draw, draw != Draw::Turn || live > LAST_ROUND);
        if board.drawn.is_some() { Next::Turn(seat) } else { Next::Draw(seat.next(PLAYERS), Draw::Turn) }
    }

    fn winners(&self, board: &Board, claimants: Vec<Seat>) -> Result<Vec<Seat>, Abort> {
        Ok(turn::first_of(claimants, |seat| match opening::is_open(board) {
            true => self.window().precedence(board, seat),
            false => u8::from(!self.has_golden_pair(board, seat)),
        }))
    }

    fn complete_win(&self, _board: &mut Board, position: &mut Position, claim: &mut Claim) {
        self.window().rob_gold(position, claim);
    }

    fn next_deal(&self, summary: &HandSummary) -> NextDeal {
        let draw_adds = match self.draw_dealer {
            DrawDealer::Passes => None,
            DrawDealer::Stays => Some(0),
            DrawDealer::StaysAndCounts => Some(1),
        };
        turn::next_deal(summary, draw_adds)
    }
}
