//! Xiamen and Quanzhou at the table.

use super::{XiamenOptions, swim};
use crate::hand::kinds_of;
use crate::position::{Action, ActionType, Claim, Flag, Flags, Moment, Offer, Position};
use crate::rules::fujian::golds::{ALL_GOLDS, Held};
use crate::rules::fujian::opening::{self, Window, has_eight_flowers};
use crate::rules::fujian::turn::{self, Decisions};
use crate::rules::marks::Marks;
use crate::rules::play::moves::{self, Moves};
use crate::rules::play::{Abort, Board, Draw, Next, Play, Succession, Summary, WallPlan};
use crate::rules::ruleset::Ruleset;
use crate::seat::Seat;
use crate::tile::{Counts, Kind, KindSet, Suit};

/// The tiles that are never drawn, whatever the kongs and flowers.
const RESERVE: usize = 16;

impl Decisions for XiamenOptions {
    fn window(&self) -> Window<'_> {
        Window { rules: self, eight_flowers: self.eight_flowers, opening_wins: self.opening_wins }
    }

    fn claims(&self, moves: &mut Moves, marks: &Marks, position: &Position, moment: &Moment, offer: &Offer) {
        let is_locked_out = |passed: KindSet| self.passed_tile_lock && passed.has(offer.tile.kind());
        if self.is_locked(marks, position, offer.from) {
            return;
        }
        if !is_locked_out(moment.passed_wins) && moves::completes_win(self, marks, position, moment) {
            moves.add(ActionType::Win, &[]);
        }
        if moment.wall_left > 0 {
            turn::calls(moves, position, offer, !is_locked_out(moment.passed_pungs));
        }
    }

    fn own_turn(&self, moves: &mut Moves, marks: &Marks, position: &Position, moment: &Moment) {
        let eight_flowers = self.eight_flowers && has_eight_flowers(position);
        let wins = || <dyn Ruleset>::wins(self, position, &moves::claim(moment));
        if !turn::has_spare_tile(moves) {
            // The last live tile was a flower, and only the eighth can still win.
            if moment.wall_left == 0 && eight_flowers && wins() {
                moves.add(ActionType::Win, &[]);
            }
            return;
        }
        if moment.drawn.is_some() {
            let held = Held::of(marks, &moves.held);
            if (eight_flowers || held.golds == ALL_GOLDS || held.shanten() < 0) && wins() {
                moves.add(ActionType::Win, &[]);
            }
            if moment.wall_left > 0 {
                moves.concealed_kongs();
                if !self.is_locked(marks, position, position.seat) {
                    moves.grown_melds();
                }
            }
        }
        moves.each_tile(ActionType::Discard, self.discardable(marks, position, &moves.held));
    }
}

impl XiamenOptions {
    /// Everything held, unless an honour has to be followed. A discard that climbs the swim ladder never has to wait.
    fn discardable(&self, marks: &Marks, position: &Position, held: &Counts) -> KindSet {
        let exempt = marks.white_stands_for.map_or(marks.wild, |_| marks.wild | Kind::WHITE);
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
        let climbs = |kind: &Kind| swim::level_after(marks, level, marks.wild.has(*kind), &held.without(*kind)) > level;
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

    fn moment_flags(&self, _position: &Position, moment: &Moment) -> Flags {
        turn::robbing_flag(moment).with_if(moment.wall_left == 0, Flag::LastTile)
    }

    fn actions(&self, position: &Position, moment: &Moment, actions: &mut Vec<Action>) {
        turn::actions(self, position, moment, actions);
    }

    fn history_flags(&self, board: &Board, seat: Seat) -> Flags {
        turn::replacement_flag(board, seat)
    }

    fn open(&self, board: &mut Board) -> Next {
        opening::replace_flowers(self, board);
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
        turn::draw(self, board, seat, draw, true);
        Next::Turn(seat)
    }

    fn declared(&self, board: &mut Board, action: &Action) {
        let (marks, flags) = (self.marks(&board.table), board.table.players[action.seat].flags);
        let level = match action.tile() {
            Some(tile) if action.kind == ActionType::Discard => {
                swim::level_after(&marks, swim::level(flags), marks.wild.has(tile.kind()), &tiles_in_turn(board))
            }
            _ if action.kind.calls() => 0,
            _ => return,
        };
        board.table.players[action.seat].flags = swim::at_level(flags, level);
    }

    fn settled(&self, board: &mut Board, action: &Action) -> Option<Next> {
        if action.kind.kongs() && !Held::of(&self.marks(&board.table), &tiles_in_turn(board)).is_swim_ready() {
            let player = &mut board.table.players[action.seat];
            player.flags = swim::at_level(player.flags, 0);
        }
        None
    }

    fn winners(&self, board: &Board, claimants: Vec<Seat>) -> Result<Vec<Seat>, Abort> {
        let precedence = |seat| if opening::is_open(board) { self.window().precedence(board, seat) } else { 0 };
        Ok(turn::first_of(claimants, &precedence))
    }

    fn complete_win(&self, _board: &mut Board, position: &mut Position, claim: &mut Claim) {
        self.window().rob_gold(position, claim);
    }

    fn succession(&self, summary: &Summary) -> Succession {
        turn::succession(summary, Some(1))
    }
}
