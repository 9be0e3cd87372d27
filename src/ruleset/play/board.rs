//! Everything on a table, hidden or not: what the engine and the rules work on together.

use rand_pcg::Pcg64Mcg;

use super::event::{Event, EventType};
use super::wall::{Pile, Wall};
use super::{Draw, Play};
use crate::hand::{Meld, MeldKind};
use crate::position::{Action, Offer, Position, TurnContext};
use crate::ruleset::Ruleset;
use crate::ruleset::game::Game;
use crate::seat::{Amounts, PerSeat, Seat, Seats};
use crate::tile::{KindSet, Tile};

/// What a seat has done that its tiles no longer show. The engine keeps all but `furiten`.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct History {
    /// How many tiles the seat has discarded, counting one on offer.
    pub discard_count: u32,
    /// The kinds of those, called or not.
    pub discarded: KindSet,
    /// Whether any of them was called.
    pub was_called: bool,
    /// What it was offered a win or a pung on and did not take, since its last turn began.
    pub passed_wins: KindSet,
    pub passed_pungs: KindSet,
    /// Whether a wait that it let pass still bars a ron.
    pub furiten: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Board {
    pub game: Game,
    /// What lies open, with every seat's lasting flags. It has no concealed tiles, and no seat sees its ura.
    pub table: Position,
    /// The concealed tiles, without `drawn`.
    pub hands: PerSeat<Vec<Tile>>,
    pub history: PerSeat<History>,
    pub wall: Wall,
    /// The scores at the deal.
    pub scores: Amounts,
    /// Who has put down a deposit in this hand. `table.sticks` counts them.
    pub deposited: Seats,
    /// What each deposit is.
    pub deposit: i64,
    /// Whose turn it is, or was last.
    pub turn: Seat,
    /// Why that seat last drew.
    pub last_draw: Draw,
    /// The tile that it has drawn and not yet acted on.
    pub drawn: Option<Tile>,
    /// The tile that it has taken for a chow or pung, if it has not acted since.
    pub called: Option<Tile>,
    /// Its tile that the others can claim.
    pub offered: Option<Offer>,
    /// The discards, melds and set-asides so far, the one in progress included.
    pub declared: Vec<Action>,
    pub events: Vec<Event>,
}

impl Board {
    /// A table with no tile on it.
    pub fn new(game: Game, scores: Amounts, deposit: i64) -> Board {
        Board {
            game,
            table: Position::default(),
            hands: PerSeat::default(),
            history: PerSeat::default(),
            wall: Wall::shuffled(Vec::new(), Pcg64Mcg::new(0)),
            scores,
            deposited: Seats::NONE,
            deposit,
            turn: Seat::East,
            last_draw: Draw::Turn,
            drawn: None,
            called: None,
            offered: None,
            declared: Vec::with_capacity(96),
            events: Vec::with_capacity(224),
        }
    }

    pub fn draws_left(&self, rules: &(impl Play + ?Sized)) -> u32 {
        rules.draws_left(&self.table, self.wall.len())
    }

    /// Gives a seat the next tile of a pile as its drawn tile.
    pub fn draw(&mut self, seat: Seat, pile: Pile) -> Tile {
        self.keep_drawn();
        let tile = self.wall.take(pile);
        (self.turn, self.drawn) = (seat, Some(tile));
        let ordinary = pile == Pile::Draws && self.last_draw == Draw::Turn;
        self.tell(if ordinary { EventType::Draw } else { EventType::Replacement }, Some(seat), &[tile]);
        tile
    }

    /// Moves the drawn tile, if there is one, into its seat's hand.
    pub fn keep_drawn(&mut self) {
        if let Some(tile) = self.drawn.take() {
            self.hands[self.turn].push(tile);
        }
    }

    /// Whether a seat's drawn tile replaces another.
    pub fn holds_replacement(&self, seat: Seat) -> bool {
        self.turn == seat && self.drawn.is_some() && self.last_draw != Draw::Turn
    }

    /// Whether nobody has called or made a kong.
    pub fn has_no_melds(&self) -> bool {
        self.table.players.0.iter().all(|player| player.melds.is_empty())
    }

    /// Turns up the next indicator.
    pub fn turn_indicator(&mut self) {
        let tile = self.wall.take(Pile::Indicators);
        self.show_indicator(tile);
    }

    /// Shows `tile` as a new indicator.
    pub fn show_indicator(&mut self, tile: Tile) {
        self.table.indicators.push(tile);
        self.tell(EventType::Indicator, None, &[tile]);
    }

    /// Shows a seat's concealed tiles to everyone.
    pub fn reveal(&mut self, seat: Seat) {
        let mut hand = self.hands[seat].clone();
        hand.sort_unstable();
        self.tell(EventType::Reveal, Some(seat), &hand);
    }

    pub fn tell(&mut self, kind: EventType, seat: Option<Seat>, tiles: &[Tile]) {
        self.events.push(Event::new(kind, seat, tiles));
    }

    /// Puts a seat's riichi deposit on the table.
    pub fn put_deposit(&mut self, seat: Seat) {
        self.deposited |= seat;
        self.table.sticks += 1;
    }

    /// Every seat's gain or loss through this hand's deposits.
    pub fn deposits_paid(&self) -> Amounts {
        let mut paid = Amounts::zero(self.game.players);
        for seat in self.deposited.iter() {
            paid[seat] = -self.deposit;
        }
        paid
    }

    /// Writes what `seat` can see into `position`, and gives the rest of what its actions turn on.
    pub fn look(&self, rules: &dyn Ruleset, seat: Seat, position: &mut Position) -> TurnContext {
        position.copy_from(&self.table);
        position.seat = seat;
        position.concealed.clone_from(&self.hands[seat]);
        position.ura_indicators.clear();
        for other in seat.opponents(self.game.players) {
            let player = &mut position.players[other];
            player.flags = player.flags & self.game.public_flags;
            let hidden = |meld: &&mut Meld| self.game.face_down_kongs && meld.kind == MeldKind::ConcealedKong;
            player.melds.iter_mut().filter(hidden).for_each(|meld| *meld = Meld::face_down());
        }
        let mut scores = self.scores;
        scores += self.deposits_paid();
        let has_turn = seat == self.turn;
        let context = TurnContext {
            drawn: self.drawn.filter(|_| has_turn),
            offered: self.offered.filter(|_| !has_turn),
            called: self.called.filter(|_| has_turn),
            wall_left: self.draws_left(rules),
            scores: Some(scores),
            passed_wins: self.history[seat].passed_wins,
            passed_pungs: self.history[seat].passed_pungs,
        };
        position.me_mut().flags |= rules.history_flags(self, seat);
        let flags = rules.context_flags(position, &context);
        position.me_mut().flags |= flags;
        context
    }

    /// What `seat` can see, where speed does not matter.
    pub fn position_of(&self, rules: &dyn Ruleset, seat: Seat) -> (Position, TurnContext) {
        let mut position = Position::default();
        let context = self.look(rules, seat, &mut position);
        (position, context)
    }
}
