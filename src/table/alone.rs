//! A table at which one seat plays on from a position, against opponents who hold no hands and never claim.

use rand_pcg::Pcg64Mcg;

use super::Table;
use crate::chosen_rules::Rules;
use crate::hand::kinds_of;
use crate::position::{Action, ActionType, Flag, FlagId, Position};
use crate::ruleset::play::{Draw, Next, Pile, Wall};
use crate::ruleset::visible_tiles::VisibleTiles;
use crate::seat::{Amounts, Seat};
use crate::tile::Tile;

/// More than any rule about the end of the wall looks ahead.
const WALL_KEPT: u32 = 6;

impl Table {
    /// Seats the player of a checked position, and gives the tiles that they cannot see. Play stops before every turn.
    pub(crate) fn alone(rules: &Rules, position: &Position) -> (Table, Vec<Tile>) {
        let (ruleset, game, seat) = (rules.ruleset(), rules.game(), position.seat);
        let mut alone = Table::empty(rules, Amounts::each(game.players, ruleset.starting_points()));
        alone.alone = Some(seat);
        let (board, hand) = (&mut alone.board, &position.concealed);
        let table = &mut board.table;
        table.copy_from(position);
        table.ura_indicators.clear();
        let unseen = VisibleTiles::of(&game, table, &[]).unseen_tiles(&game);
        table.concealed.clear();
        table.players.0.iter_mut().for_each(|player| player.flags = player.flags & FlagId::Wareme.into());
        table.me_mut().flags = position.me().flags.lasting() - Flag::Furiten;

        for each in Seat::all(game.players) {
            // The first turns are over.
            board.history[each].discard_count = 2;
            board.history[each].discarded = kinds_of(&position.players[each].discards);
        }
        board.history[seat].furiten = position.has(Flag::Furiten);
        board.hands[seat].clone_from(hand);
        (board.turn, board.drawn) = (seat, if hand.len() % 3 == 2 { board.hands[seat].pop() } else { None });
        (alone, unseen)
    }

    /// Lays out the wall, and asks the player if they have a tile to discard.
    pub(crate) fn begin_alone(&mut self, unseen: Vec<Tile>, random: Pcg64Mcg) {
        self.board.wall = Wall::shuffled(unseen, random);
        if self.board.drawn.is_some() {
            self.run(Next::Turn(self.board.turn));
        }
    }

    /// The player draws.
    pub(crate) fn draw_alone(&mut self, seat: Seat) {
        if let Some(next) = self.step(Next::Draw(seat, Draw::Turn)) {
            self.run(next);
        }
    }

    /// An opponent draws and throws the tile, unless it is one that anyone would keep.
    pub(crate) fn throw(&mut self, seat: Seat) {
        let ruleset = self.rules.ruleset();
        if self.board.draws_left(ruleset) <= WALL_KEPT {
            return;
        }
        let (tile, roles) = (self.board.wall.take(Pile::Draws), ruleset.tile_roles(&self.board.table));
        if (roles.in_hand - roles.wild).has(tile.kind()) {
            self.board.keep_drawn();
            (self.board.turn, self.board.last_draw, self.board.drawn) = (seat, Draw::Turn, Some(tile));
            if let Some(next) = self.take_turn(&Action::new(seat, ActionType::Discard, &[tile])) {
                self.run(next);
            }
        }
    }

    /// Shuffles the face-up tiles that were not picked back into the wall.
    pub(crate) fn return_pool(&mut self) {
        for &tile in &self.board.table.pool {
            self.board.wall.put_back(tile);
        }
        self.board.table.pool.clear();
    }

    /// Takes up to `count` tiles out of the wall, as real opponents would have. What a fever collects turns on that.
    pub(crate) fn thin_wall(&mut self, count: u32) {
        for _ in 0..count.min(self.board.draws_left(self.rules.ruleset()).saturating_sub(WALL_KEPT)) {
            self.board.wall.take(Pile::Draws);
        }
    }

    /// Whether a seat's tiles are ready.
    pub(crate) fn is_ready(&self, seat: Seat) -> bool {
        let (ruleset, board) = (self.rules.ruleset(), &self.board);
        let faces = crate::tile::Counts::of(&board.hands[seat]);
        ruleset.forms(&ruleset.tile_roles(&board.table), &board.table.players[seat].melds, &faces).shanten() <= 0
    }
}
