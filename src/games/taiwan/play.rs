//! Taiwan at the table: the door, a dead wall of sixteen, flowers that win by themselves, and passed wins.

use super::door::{DOOR, door};
use super::options::{DeadWall, DirectKong, Length, MultipleRon, SeatWinds, TaiwanOptions};
use crate::games::chinese::{PLAYERS, turns};
use crate::position::{Action, ActionType, Claim, Ending, Flag, FlagId, Flags, Offer, Position, TurnContext};
use crate::ruleset::flowers;
use crate::ruleset::play::{Board, Draw, HandSummary, MatchProgress, Next, NextDeal, Pile, Play, WallPlan};
use crate::seat::Seat;
use crate::tile::{Counts, Suit};

const DEAD_WALL: usize = 16;

impl TaiwanOptions {
    fn seat_the_door(&self, board: &mut Board) {
        let thrown = Seat::East.after((board.wall.throw_dice(3) - 1) % PLAYERS, PLAYERS);
        let given = board.table.me().flags;
        let flags = match self.seat_winds {
            SeatWinds::Dealer => door(Seat::East),
            SeatWinds::Dice if DOOR.code(given).is_some() => given,
            SeatWinds::Dice => door(thrown),
        };
        board.table.players.0.iter_mut().for_each(|player| player.flags = flags);
    }

    /// Hands the odd flower to a player who has the other seven, and gives that player.
    fn rob_eighth_flower(&self, board: &mut Board) -> Option<Seat> {
        let holding = |count| Seat::all(PLAYERS).find(|seat| board.table.players[*seat].set_aside.len() == count);
        // In a simulation only one seat has a hand.
        let robber = holding(7).filter(|seat| self.flower_wins && !board.hands[*seat].is_empty())?;
        let from = holding(1)?;
        let tile = board.table.players[from].set_aside.pop()?;
        (board.turn, board.offered) = (from, Some(Offer { tile, from, action: ActionType::SetAside, role: None }));
        Some(robber)
    }

    fn has_eight_flowers(&self, board: &Board, seat: Seat) -> bool {
        self.flower_wins && board.table.players[seat].set_aside.len() == 8
    }

    /// Whether the seat that makes the last declared `action` could have won on its drawn tile instead.
    fn declines_own_win(&self, board: &Board, action: &Action, is_complete: bool) -> bool {
        let follows_direct_kong = matches!(board.declared[..], [.., before, _] if before.kind == ActionType::Kong);
        let is_barred = follows_direct_kong && self.direct_kong == DirectKong::Restricted;
        is_complete && !action.kind.calls() && board.called.is_none() && !is_barred
    }
}

impl Play for TaiwanOptions {
    fn wall_plan(&self) -> WallPlan {
        WallPlan::default()
    }

    fn draws_left(&self, table: &Position, face_down: usize) -> u32 {
        let kongs = table.all_melds().filter(|meld| meld.is_kong() && self.dead_wall == DeadWall::Grows).count();
        face_down.saturating_sub(DEAD_WALL + kongs) as u32
    }

    fn context_flags(&self, _position: &Position, context: &TurnContext) -> Flags {
        turns::context_flags(context)
    }

    fn actions(&self, position: &Position, context: &TurnContext, actions: &mut Vec<Action>) {
        self.add_actions(position, context, actions);
    }

    fn may_pass(&self, position: &Position) -> bool {
        !position.me().flags.has_declared()
    }

    fn history_flags(&self, board: &Board, seat: Seat) -> Flags {
        let (history, is_replacement) = (board.history[seat], board.holds_replacement(seat));
        let follows_direct_kong =
            is_replacement && board.declared.last().is_some_and(|last| last.kind == ActionType::Kong);
        let has_tile = if seat == board.turn { board.drawn.is_some() } else { board.offered.is_some() };
        let is_first = has_tile && history.discard_count == 0 && board.has_no_melds() && !history.furiten;
        Flags::NONE
            .with_if(is_replacement && !follows_direct_kong, Flag::AfterKong)
            .with_id_if(follows_direct_kong, FlagId::AfterDirectKong)
            .with_if(is_first, Flag::FirstTurn)
            .with_if(history.furiten, Flag::Furiten)
    }

    fn open(&self, board: &mut Board) -> Next {
        self.seat_the_door(board);
        flowers::replace_in_rounds(self, board);
        self.rob_eighth_flower(board).map_or(Next::Draw(Seat::East, Draw::Turn), Next::Win)
    }

    fn draw(&self, board: &mut Board, seat: Seat, draw: Draw) -> Next {
        // The eighth flower is replaced from the dead wall if need be.
        let wins = draw != Draw::Turn && self.has_eight_flowers(board, seat) && board.wall.len() > 0;
        if board.draws_left(self) == 0 && !wins {
            return Next::Exhausted;
        }
        board.draw(seat, if draw == Draw::Turn { Pile::Draws } else { Pile::Replacements });
        match board.drawn.take_if(|tile| tile.kind().suit() == Suit::Flowers) {
            Some(flower) => {
                flowers::set_aside(board, seat, flower);
                self.rob_eighth_flower(board).map_or(Next::Draw(seat, Draw::After(ActionType::SetAside)), Next::Win)
            }
            None if self.has_eight_flowers(board, seat) => Next::Win(seat),
            None => Next::Turn(seat),
        }
    }

    fn declared(&self, board: &mut Board, action: &Action) {
        let (seat, mut held) = (action.seat, Counts::of(&board.hands[action.seat]));
        held.add(if action.kind.discards() { &action.tiles } else { &[] });
        let is_complete = held.total() % 3 == 2 && self.shapes(&held).shanten() < 0;
        if self.declines_own_win(board, action, is_complete) {
            board.history[seat].furiten = true;
        } else if action.kind.discards() && !is_complete {
            board.history[seat].furiten = false;
        }
        if action.kind == ActionType::Riichi {
            let flags = self.declared_flags(&Position { seat, ..board.table.clone() });
            board.table.players[seat].flags |= flags;
        }
    }

    fn let_pass(&self, board: &mut Board, position: &Position, offer: &Offer) {
        let history = &mut board.history[position.seat];
        history.furiten |= history.passed_wins.has(offer.tile.kind());
    }

    fn most_winners(&self) -> usize {
        if self.multiple_ron == MultipleRon::HeadBump { 1 } else { 3 }
    }

    fn winners_among(&self, claimants: usize) -> usize {
        if self.multiple_ron == MultipleRon::ThreeOnly && claimants == 2 {
            1
        } else {
            claimants.min(self.most_winners())
        }
    }

    /// The circumstances of a turn say nothing of a robbed flower.
    fn complete_win(&self, _board: &mut Board, position: &mut Position, claim: &mut Claim) {
        if claim.win.is_some_and(|tile| tile.kind().suit() == Suit::Flowers) {
            position.me_mut().flags = position.me().flags.lasting();
        }
    }

    fn next_deal(&self, summary: &HandSummary) -> NextDeal {
        match summary.ending {
            Ending::FalseWin => NextDeal::stays(summary, 0),
            Ending::Win if !summary.winners.contains(&Seat::East) => NextDeal::PASSES,
            _ => NextDeal::stays(summary, 1),
        }
    }

    fn ends_match(&self, _summary: &HandSummary, progress: &MatchProgress) -> bool {
        let last = match self.length {
            Length::East => Seat::East,
            Length::South => Seat::South,
            Length::North => Seat::North,
        };
        turns::ends_round(progress, last)
    }
}
