//! Fuzhou at the table: a reserve that grows, and a last round of draws alone.

use super::score::{FLOWER_SET, kong_points};
use super::{DrawDealer, FuzhouOptions};
use crate::hand::MeldKind;
use crate::position::{Action, ActionType, Claim, Flag, Flags, Moment, Offer, Position};
use crate::rules::fujian::PLAYERS;
use crate::rules::fujian::golds::{ALL_GOLDS, Held};
use crate::rules::fujian::hand::flower_sets;
use crate::rules::fujian::opening::{self, Window};
use crate::rules::fujian::turn::{self, Decisions};
use crate::rules::marks::Marks;
use crate::rules::play::moves::{self, Moves};
use crate::rules::play::{Abort, Board, Draw, Next, Pile, Play, Succession, Summary, WallPlan};
use crate::seat::Seat;
use crate::tile::KindSet;

/// The reserve before any kong or flower set. The indicator is one of its tiles.
const FIRST_RESERVE: u32 = 18;

/// A turn that begins with this many live tiles, or fewer, is in the last round.
const LAST_ROUND: u32 = 4;

impl Decisions for FuzhouOptions {
    fn window(&self) -> Window<'_> {
        Window { rules: self, eight_flowers: false, opening_wins: true }
    }

    fn claims(&self, moves: &mut Moves, marks: &Marks, position: &Position, moment: &Moment, offer: &Offer) {
        if !moment.passed_wins.has(offer.tile.kind()) && moves::completes_win(self, marks, position, moment) {
            moves.add(ActionType::Win, &[]);
        }
        // A call would begin a turn, and a turn of the last round has no discard.
        if moment.wall_left > LAST_ROUND {
            turn::calls(moves, position, offer, true);
        }
    }

    fn own_turn(&self, moves: &mut Moves, marks: &Marks, position: &Position, moment: &Moment) {
        if !turn::has_spare_tile(moves) {
            return;
        }
        if moment.drawn.is_some() {
            let held = Held::of(marks, &moves.held);
            if held.golds == ALL_GOLDS || held.shanten() < 0 {
                moves.add(ActionType::Win, &[]);
            }
            if position.has(Flag::LastTile) {
                return;
            }
            // A kong moves tiles to the reserve, and then needs one more to replace its own.
            if moment.wall_left > kong_points(MeldKind::ConcealedKong) {
                moves.concealed_kongs();
            }
            if moment.wall_left > kong_points(MeldKind::AddedKong) {
                moves.grown_melds();
            }
        }
        moves.each_tile(ActionType::Discard, KindSet::NUMBERED);
    }
}

impl FuzhouOptions {
    fn has_golden_pair(&self, board: &Board, seat: Seat) -> bool {
        let (position, moment) = board.position_of(self, seat);
        self.hand(&position, &moves::claim(&moment)).with_golden_group(2).is_some()
    }
}

impl Play for FuzhouOptions {
    fn wall_plan(&self) -> WallPlan {
        WallPlan::default()
    }

    fn draws_left(&self, table: &Position, face_down: usize) -> u32 {
        let mut reserve = FIRST_RESERVE;
        for player in &table.players.0 {
            reserve += FLOWER_SET * flower_sets(&player.set_aside) as u32;
            for meld in &player.melds {
                reserve += kong_points(meld.kind);
            }
        }
        ((face_down + table.indicators.len()) as u32).saturating_sub(reserve)
    }

    /// `last-tile` marks every draw of the last round. A replacement belongs to a turn that began before it.
    fn moment_flags(&self, position: &Position, moment: &Moment) -> Flags {
        let begins_turn = moment.drawn.is_some() && !position.has(Flag::AfterKong);
        turn::robbing_flag(moment).with_if(begins_turn && moment.wall_left < LAST_ROUND, Flag::LastTile)
    }

    fn actions(&self, position: &Position, moment: &Moment, actions: &mut Vec<Action>) {
        turn::actions(self, position, moment, actions);
    }

    fn history_flags(&self, board: &Board, seat: Seat) -> Flags {
        let is_first_discard = board.history[Seat::East].discard_count == 1
            && board.offered.is_some_and(|offer| offer.from.is_dealer() && offer.action == ActionType::Discard)
            && board.has_no_melds();
        turn::replacement_flag(board, seat).with_if(is_first_discard && !seat.is_dealer(), Flag::FirstTurn)
    }

    fn open(&self, board: &mut Board) -> Next {
        opening::replace_flowers(self, board);
        let pile = if board.wall.has_put_by(Pile::Indicators) { Pile::Indicators } else { Pile::Replacements };
        loop {
            let turned = board.wall.take(pile);
            if turned.kind().is_numbered() {
                return opening::turn_gold(board, turned);
            }
            turn::show_flower(board, Seat::East, turned);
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
        turn::draw(self, board, seat, draw, draw != Draw::Turn || live > LAST_ROUND);
        if board.drawn.is_some() { Next::Turn(seat) } else { Next::Draw(seat.next(PLAYERS), Draw::Turn) }
    }

    fn winners(&self, board: &Board, claimants: Vec<Seat>) -> Result<Vec<Seat>, Abort> {
        Ok(turn::first_of(claimants, &|seat| match opening::is_open(board) {
            true => self.window().precedence(board, seat),
            false => u8::from(!self.has_golden_pair(board, seat)),
        }))
    }

    fn complete_win(&self, _board: &mut Board, position: &mut Position, claim: &mut Claim) {
        self.window().rob_gold(position, claim);
    }

    fn succession(&self, summary: &Summary) -> Succession {
        let draw_adds = match self.draw_dealer {
            DrawDealer::Passes => None,
            DrawDealer::Stays => Some(0),
            DrawDealer::StaysAndCounts => Some(1),
        };
        turn::succession(summary, draw_adds)
    }
}
