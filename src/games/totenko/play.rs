//! A hand at the table: the wall, riichi and furiten, what is turned after a win, and who deals next.

use super::actions::{self, TILES_IN_A_STACK, replacements_used};
use super::options::{PLAYERS, TotenkoOptions};
use super::winner::WinningHand;
use super::{alice, fever, payment, shanten};
use crate::games::japanese::{draws, furiten, turns};
use crate::position::{Action, ActionType, Claim, Ending, Flag, Flags, Offer, Position, TurnContext};
use crate::ruleset::play::{Board, Draw, EventType, ExhaustiveDraw, HandSummary, Next, NextDeal, Pile, Play, WallPlan};
use crate::seat::{Seat, Seats};
use crate::tile::{Counts, KindSet};

impl TotenkoOptions {
    /// The tiles of the dead wall that replace gari.
    fn gari_replacements(&self) -> usize {
        if self.tsukasadori { 0 } else { 4 * self.gari().len() }
    }

    fn waits_of(&self, board: &Board, seat: Seat) -> KindSet {
        shanten::waits(self, &board.table.players[seat].melds, &Counts::of(&board.hands[seat]))
    }

    /// Turns up the rest of the live wall, a tile to each seat in turn, and counts the waits among them as wins.
    fn finish_fever(&self, board: &mut Board, position: &Position, claim: &mut Claim) {
        let (winner, waits) = (position.seat, shanten::waits(self, &position.me().melds, &position.counts()));
        let mut wins = fever::first_win(winner, claim);
        let mut seat = claim.discarder(winner, PLAYERS).unwrap_or(winner);
        for _ in 0..board.draws_left(self) {
            seat = seat.next(PLAYERS);
            let tile = board.wall.take(Pile::Draws);
            board.tell(EventType::FeverShare, Some(seat), &[tile]);
            if waits.has(tile.kind()) {
                fever::count_win(&mut wins, (seat != winner).then_some(seat));
            }
        }
        claim.fever = Some(wins);
    }

    /// Turns the top of one stack after another, until every reading has missed.
    fn turn_alice(&self, board: &mut Board, position: &Position, claim: &mut Claim) {
        for _ in 0..board.draws_left(self) / TILES_IN_A_STACK {
            let tile = board.wall.take(Pile::Indicators);
            board.tell(EventType::Alice, None, &[tile]);
            claim.alice.push(tile);
            if !alice::is_alive(&WinningHand::new(self, position, claim)) {
                break;
            }
        }
    }
}

impl Play for TotenkoOptions {
    fn wall_plan(&self) -> WallPlan {
        WallPlan { replacements: self.replacement_tiles as usize + self.gari_replacements(), indicators: 1, ura: 1 }
    }

    fn draws_left(&self, table: &Position, face_down: usize) -> u32 {
        let set_aside: usize = table.players.0.iter().map(|player| player.set_aside.len()).sum();
        let for_kongs = self.replacement_tiles.saturating_sub(replacements_used(table)) as usize;
        let ura = table.indicators.len().saturating_sub(table.ura_indicators.len());
        face_down.saturating_sub(self.gari_replacements().saturating_sub(set_aside) + for_kongs + ura) as u32
    }

    fn context_flags(&self, position: &Position, context: &TurnContext) -> Flags {
        let flags = turns::context_flags(context) - Flag::RobbedConcealedKong;
        if position.has(Flag::AfterKong) { flags - Flag::LastTile } else { flags }
    }

    fn actions(&self, position: &Position, context: &TurnContext, actions: &mut Vec<Action>) {
        actions::list(self, position, context, actions);
    }

    fn may_pass(&self, position: &Position) -> bool {
        !position.has(Flag::FeverRiichi)
    }

    fn history_flags(&self, board: &Board, seat: Seat) -> Flags {
        let player = &board.table.players[seat];
        let has_drawn = board.turn == seat && board.drawn.is_some();
        let is_replacement = matches!(board.last_draw, Draw::After(action) if action.kongs());
        // Setting gari aside does not interrupt the first turn.
        let flags = Flags::NONE
            .with_if(has_drawn && is_replacement, Flag::AfterKong)
            .with_if(has_drawn && turns::is_first_tile(board, seat) && board.has_no_melds(), Flag::FirstTurn);
        // The coming discard settles the waits afresh, so an earlier furiten must not bar a fever.
        if has_drawn && !player.flags.in_riichi() {
            return flags;
        }
        flags | furiten::flag(board, seat, |faces| shanten::waits(self, &player.melds, faces))
    }

    fn open(&self, board: &mut Board) -> Next {
        board.turn_indicator();
        Next::Draw(Seat::East, Draw::Turn)
    }

    fn draw(&self, board: &mut Board, seat: Seat, draw: Draw) -> Next {
        let pile = match draw {
            Draw::Turn if board.draws_left(self) == 0 => return Next::Exhausted,
            Draw::Turn => Pile::Draws,
            Draw::After(ActionType::SetAside) if self.tsukasadori => Pile::Draws,
            Draw::After(ActionType::SetAside) => Pile::Replacements,
            Draw::After(_) => {
                board.turn_indicator();
                Pile::Replacements
            }
        };
        board.draw(seat, pile);
        Next::Turn(seat)
    }

    fn declared(&self, board: &mut Board, action: &Action) {
        if action.kind.discards() {
            turns::discard_declared(board, action.seat);
        }
    }

    fn let_pass(&self, board: &mut Board, position: &Position, offer: &Offer) {
        let completed = position.counts().with(offer.role.unwrap_or(offer.tile.kind()));
        if actions::can_be_won_on(*offer) && shanten::forms(self, &position.me().melds, &completed).shanten() < 0 {
            board.history[position.seat].furiten = true;
        }
    }

    fn settled(&self, board: &mut Board, action: &Action) -> Option<Next> {
        if action.kind.declares_riichi() {
            let is_double = board.history[action.seat].discard_count == 1 && board.has_no_melds();
            turns::riichi_settled(board, action, Flags::from(Flag::Ippatsu).with_if(is_double, Flag::DoubleRiichi));
        } else if action.kind.calls() || action.kind.kongs() {
            turns::end_ippatsu(board);
        }
        None
    }

    fn complete_win(&self, board: &mut Board, position: &mut Position, claim: &mut Claim) {
        if position.me().flags.in_riichi() {
            turns::turn_ura(board, position);
        }
        if position.has(Flag::FeverRiichi) {
            self.finish_fever(board, position, claim);
        } else if self.has_alice(position) {
            self.turn_alice(board, position, claim);
        }
    }

    fn exhausted(&self, board: &Board) -> ExhaustiveDraw {
        let ready: Seats = Seat::all(PLAYERS).filter(|seat| !self.waits_of(board, *seat).is_empty()).collect();
        let nagashi = draws::nagashi_seats(board);
        let (ending, seats) = if nagashi.is_empty() { (Ending::Exhaustive, ready) } else { (Ending::Nagashi, nagashi) };
        ExhaustiveDraw { changes: payment::settle(self, ending, seats), ready, nagashi }
    }

    fn next_deal(&self, summary: &HandSummary) -> NextDeal {
        let dealer = summary.winners.first().copied().filter(|_| summary.ending == Ending::Win).unwrap_or(Seat::East);
        NextDeal { dealer, repeats: if dealer.is_dealer() && !self.tsukasadori { summary.repeats + 1 } else { 0 } }
    }
}
