//! The flow of play: turns, offers and calls, in the loop that [`crate::ruleset::play`] describes.

use super::{Pending, Table, legal};
use crate::hand::{Meld, MeldKind};
use crate::position::{Action, ActionType, Offer};
use crate::ruleset::play::{Draw, Event, Next, moves};
use crate::seat::Seat;
use crate::tile::{self, Kind, KindSet, Tile};

impl Table {
    /// Goes on until a seat has to decide or the hand is over.
    pub(super) fn run(&mut self, mut next: Next) {
        while self.alone.is_none() || !matches!(next, Next::Draw(_, Draw::Turn)) {
            let Some(following) = self.step(next) else { break };
            next = following;
        }
    }

    pub(super) fn step(&mut self, next: Next) -> Option<Next> {
        match next {
            Next::Draw(seat, draw) => {
                self.board.keep_drawn();
                if draw == Draw::Turn {
                    self.begin_turn(seat);
                } else {
                    self.board.last_draw = draw;
                }
                return Some(self.rules.ruleset().draw(&mut self.board, seat, draw));
            }
            Next::Turn(seat) => {
                if seat != self.board.turn {
                    self.board.keep_drawn();
                    self.board.turn = seat;
                }
                return self.ask(Pending::Turn, seat, 1);
            }
            Next::Window => return self.ask(Pending::Window, Seat::East, self.players()),
            Next::Win(seat) => self.end_in_wins(&[seat]),
            Next::Exhausted => self.end_exhausted(),
            Next::Abort(abort) => self.end_aborted(abort),
        }
        None
    }

    fn players(&self) -> u8 {
        self.board.game.players
    }

    /// Those of `seats` that hold a hand.
    fn playing<Seats: Iterator<Item = Seat>>(&self, seats: Seats) -> impl Iterator<Item = Seat> + use<Seats> {
        let alone = self.alone;
        seats.filter(move |seat| alone.is_none_or(|alone| alone == *seat))
    }

    fn begin_turn(&mut self, seat: Seat) {
        let history = &mut self.board.history[seat];
        (history.passed_wins, history.passed_pungs) = (KindSet::NONE, KindSet::NONE);
        (self.board.turn, self.board.last_draw) = (seat, Draw::Turn);
    }

    /// Asks `count` seats from `first` on. If none of them can act, play goes on at once.
    fn ask(&mut self, pending: Pending, first: Seat, count: u8) -> Option<Next> {
        let (ruleset, players) = (self.rules.ruleset(), self.players());
        self.pending = pending;
        for seat in self.playing((0..count).map(move |steps| first.after(steps, players))) {
            let (position, context) = &mut self.seen[seat as usize];
            *context = self.board.look(ruleset, seat, position);
            legal::list(ruleset, position, context, &mut self.legal);
        }
        if self.legal.is_empty() { self.resolve() } else { None }
    }

    /// Takes a legal action as its seat's answer.
    pub(crate) fn answer(&mut self, action: &Action) {
        if let Some(offer) = self.board.offered {
            let history = &mut self.board.history[action.seat];
            for declined in self.legal.iter().filter(|each| each.seat == action.seat && each.kind != action.kind) {
                match declined.kind {
                    ActionType::Win => history.passed_wins |= offer.tile.kind(),
                    ActionType::Pung => history.passed_pungs |= offer.tile.kind(),
                    _ => {}
                }
            }
        }
        self.legal.retain(|each| each.seat != action.seat);
        if action.kind == ActionType::Pass {
            self.board.events.push(Event::action(action, None, true));
        } else {
            self.claims[action.seat] = Some(*action);
        }
        if let Some(next) = self.legal.is_empty().then(|| self.resolve()).flatten() {
            self.run(next);
        }
    }

    /// Acts on the answers, once all are in.
    pub(super) fn resolve(&mut self) -> Option<Next> {
        let (players, claims) = (self.players(), std::mem::take(&mut self.claims));
        let first = if matches!(self.pending, Pending::Window) { Seat::East } else { self.board.turn };
        let (mut winners, mut strongest) = (Vec::new(), None::<&Action>);
        for steps in 0..players {
            let Some(claim) = &claims[first.after(steps, players)] else { continue };
            if claim.kind == ActionType::Win {
                winners.push(claim.seat);
            } else if strongest.is_none_or(|other| other.kind == ActionType::Chow && claim.kind != ActionType::Chow) {
                strongest = Some(claim);
            }
        }
        if !winners.is_empty() {
            match self.rules.ruleset().winners(&self.board, winners) {
                Ok(winners) => self.end_in_wins(&winners),
                Err(abort) => self.end_aborted(abort),
            }
            return None;
        }

        match (self.pending, strongest) {
            (Pending::Window, _) => Some(self.rules.ruleset().after_window(&mut self.board)),
            (Pending::Offer(action), call) => Some(self.close_offer(&action, call)),
            (Pending::Turn, Some(action)) => self.take_turn(action),
            (Pending::Turn, None) => Some(self.rules.ruleset().after_pass(&mut self.board)),
        }
    }

    pub(super) fn take_turn(&mut self, action: &Action) -> Option<Next> {
        let (seat, board) = (action.seat, &mut self.board);
        let face_down = action.kind == ActionType::ConcealedKong && board.game.face_down_kongs;
        board.events.push(Event::action(action, None, face_down));
        board.keep_drawn();
        if let Some(next) = self.rules.ruleset().carry_out(board, action) {
            return Some(next);
        }
        let tile = action.tile().unwrap_or_default();
        if action.kind.discards() {
            tile::remove(&mut board.hands[seat], tile);
            board.history[seat].discard_count += 1;
            board.history[seat].discarded |= tile.kind();
        }
        let role = self.grown_meld(action).and_then(|(_, wild_role)| wild_role);
        let offer = Offer { tile, from: seat, action: action.kind, role };
        self.board.offered = Some(offer).filter(|_| !face_down);
        self.declare(action);
        let others = if face_down { 0 } else { self.players() - 1 };
        self.ask(Pending::Offer(*action), seat.next(self.players()), others)
    }

    fn declare(&mut self, action: &Action) {
        self.board.declared.push(*action);
        self.rules.ruleset().declared(&mut self.board, action);
        self.board.called = None;
    }

    fn settle(&mut self, action: &Action) -> Option<Next> {
        self.rules.ruleset().settled(&mut self.board, action)
    }

    /// Which meld an added kong or an extension grows, and what its tile stands for there if it is wild.
    fn grown_meld(&self, action: &Action) -> Option<(usize, Option<Kind>)> {
        let (table, ruleset) = (&self.board.table, self.rules.ruleset());
        let melds = &table.players[action.seat].melds;
        action.kind.grows_meld().then(|| moves::grown_meld(&ruleset.tile_roles(table), melds, action))?
    }

    /// Nobody has won on the tile of `action`: it goes where it belongs, and then to whoever has called it.
    fn close_offer(&mut self, action: &Action, call: Option<&Action>) -> Next {
        let (seat, players) = (action.seat, self.players());
        if let Some(offer) = self.board.offered {
            for other in self.playing(seat.following(players)) {
                self.rules.ruleset().let_pass(&mut self.board, &self.seen[other as usize].0, &offer);
            }
        }
        self.board.offered = None;
        self.lay_down(action);
        match (self.settle(action), call) {
            (Some(next), _) => next,
            (None, Some(call)) => self.call(call, seat, action.tile().unwrap_or_default()),
            (None, None) if action.kind.discards() => Next::Draw(seat.next(players), Draw::Turn),
            (None, None) => Next::Draw(seat, Draw::After(action.kind)),
        }
    }

    fn lay_down(&mut self, action: &Action) {
        let (tile, grown) = (action.tile().unwrap_or_default(), self.grown_meld(action));
        if action.kind.discards() {
            let goes_aside = self.rules.ruleset().tile_roles(&self.board.table).discarded_aside.has(tile.kind());
            let player = &mut self.board.table.players[action.seat];
            return if goes_aside { &mut player.set_aside } else { &mut player.discards }.push(tile);
        }
        let player = &mut self.board.table.players[action.seat];
        for &tile in &action.tiles {
            tile::remove(&mut self.board.hands[action.seat], tile);
        }
        match grown {
            Some((index, _)) => player.melds[index] = player.melds[index].grown(tile),
            None if action.kind == ActionType::SetAside => player.set_aside.push(tile),
            None => player.melds.push(Meld::new(MeldKind::ConcealedKong, &action.tiles, None)),
        }
    }

    fn call(&mut self, call: &Action, from: Seat, tile: Tile) -> Next {
        self.begin_turn(call.seat);
        let board = &mut self.board;
        if !board.game.discards_keep_called {
            board.table.players[from].discards.pop();
        }
        board.history[from].was_called = true;
        board.hands[call.seat].push(tile);
        for &tile in &call.tiles {
            tile::remove(&mut board.hands[call.seat], tile);
        }
        let (kind, next) = match call.kind {
            ActionType::Chow => (MeldKind::Chow, Next::Turn(call.seat)),
            ActionType::Pung => (MeldKind::Pung, Next::Turn(call.seat)),
            _ => (MeldKind::Kong, Next::Draw(call.seat, Draw::After(ActionType::Kong))),
        };
        board.table.players[call.seat].melds.push(Meld::new(kind, &call.tiles, Some(from)));
        board.events.push(Event::action(call, Some(from), false));
        self.declare(call);
        self.board.called = Some(tile).filter(|_| kind != MeldKind::Kong);
        self.settle(call).unwrap_or(next)
    }
}
