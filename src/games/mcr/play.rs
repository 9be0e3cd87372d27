//! Chinese Official at the table: sixteen hands, each with a new dealer, and table points at the end.

use super::options::McrOptions;
use crate::games::chinese::turns::{self, Customs};
use crate::position::{Action, ActionType, Ending, Flag, FlagId, Flags, Position, TurnContext};
use crate::ruleset::flowers;
use crate::ruleset::play::{
    Board, Draw, HandSummary, MatchProgress, MatchTotals, Next, NextDeal, Pile, Play, Standing, WallPlan, ranked,
};
use crate::seat::Seat;
use crate::tile::{Kind, Tile};

/// The players from east at the first hand of each round.
const SEAT_CHANGES: [[u8; 4]; 4] = [[0, 1, 2, 3], [1, 0, 3, 2], [2, 3, 1, 0], [3, 2, 0, 1]];

/// 标准分, by place.
const TABLE_POINTS: [f64; 4] = [4.0, 2.0, 1.0, 0.0];

/// How many of `kind` lie face up. A river does not show which of its tiles were called, so the moves are counted.
fn face_up(board: &Board, kind: Kind) -> usize {
    let settled = &board.declared[..board.declared.len().saturating_sub(board.offered.is_some().into())];
    let copies = |tiles: &[Tile]| tiles.iter().filter(|tile| tile.kind() == kind).count();
    let called: usize = settled.windows(2).filter(|two| two[1].kind.calls()).map(|two| copies(&two[0].tiles)).sum();
    let shown = settled.iter().filter(|action| action.kind != ActionType::ConcealedKong);
    shown.map(|action| copies(&action.tiles)).sum::<usize>() - called
}

impl Play for McrOptions {
    fn wall_plan(&self) -> WallPlan {
        WallPlan::default()
    }

    fn draws_left(&self, _table: &Position, face_down: usize) -> u32 {
        face_down as u32
    }

    fn context_flags(&self, _position: &Position, context: &TurnContext) -> Flags {
        turns::context_flags(context)
    }

    fn actions(&self, position: &Position, context: &TurnContext, actions: &mut Vec<Action>) {
        if context.offered.is_none_or(|offer| offer.action != ActionType::ConcealedKong) {
            turns::actions(self, position, context, Customs::FREE, true, actions);
        }
    }

    fn history_flags(&self, board: &Board, seat: Seat) -> Flags {
        let tile = if seat == board.turn { board.drawn } else { board.offered.map(|offer| offer.tile) };
        let follows_kong = matches!(board.last_draw, Draw::After(action) if action.kongs());
        Flags::NONE
            .with_if(follows_kong && board.holds_replacement(seat), Flag::AfterKong)
            .with_if(turns::is_dealt_hand(board, seat), Flag::FirstTurn)
            .with_id_if(tile.is_some_and(|tile| face_up(board, tile.kind()) == 3), FlagId::LastCopy)
    }

    /// Each seat replaces all its flowers, new ones included, before the next begins.
    fn open(&self, board: &mut Board) -> Next {
        board.draw(Seat::East, Pile::Draws);
        board.keep_drawn();
        for seat in Seat::all(board.game.players) {
            while flowers::replace_dealt(self, board, seat) {}
        }
        flowers::hold_last_tile(board);
        Next::Turn(Seat::East)
    }

    fn draw(&self, board: &mut Board, seat: Seat, draw: Draw) -> Next {
        if board.draws_left(self) > 0 {
            flowers::draw(self, board, seat, draw, true);
        }
        if board.drawn.is_some() { Next::Turn(seat) } else { Next::Exhausted }
    }

    /// A hand goes on after a false win, so the same one is still to be recorded.
    fn next_deal(&self, summary: &HandSummary) -> NextDeal {
        if summary.ending == Ending::FalseWin { NextDeal::stays(summary, 0) } else { NextDeal::PASSES }
    }

    fn round_order(&self, round: u32) -> [u8; 4] {
        SEAT_CHANGES[if self.seat_changes { round as usize % SEAT_CHANGES.len() } else { 0 }]
    }

    fn prices_false_hand(&self) -> bool {
        true
    }

    fn ends_match(&self, _summary: &HandSummary, progress: &MatchProgress) -> bool {
        turns::ends_round(progress, Seat::North)
    }

    /// Tied players share the table points of the places that they cover.
    fn standings(&self, totals: &MatchTotals) -> Vec<Standing> {
        let placed = ranked(&totals.scores, true);
        let with_points = |standing: &Standing| {
            let tied = placed.iter().filter(|other| other.rank == standing.rank).count();
            let covered = &TABLE_POINTS[usize::from(standing.rank) - 1..][..tied];
            Standing { result: covered.iter().sum::<f64>() / tied as f64, ..*standing }
        };
        placed.iter().map(with_points).collect()
    }
}
