//! What a Riichi player may do, on their turn or on another's tile.

use super::choices::{KongAfterRiichi, OpenRiichi, SwapCalling};
use super::options::RiichiOptions;
use super::payment::DEPOSIT;
use super::{MOST_KONGS, kongs};
use crate::hand::lowest_faces;
use crate::position::{Action, ActionType, Flag, Offer, Position, TurnContext};
use crate::ruleset::play::moves::{self, Moves};
use crate::ruleset::tile_roles::TileRoles;
use crate::shape::readings::{Part, Shape, each_reading};
use crate::tile::{Counts, Kind, KindSet, Tile};

/// One seat's decision.
struct Decision<'a> {
    rules: &'a RiichiOptions,
    position: &'a Position,
    context: &'a TurnContext,
    moves: Moves<'a>,
}

pub(super) fn list(rules: &RiichiOptions, position: &Position, context: &TurnContext, actions: &mut Vec<Action>) {
    // Nothing is wild, and dora change no move.
    let roles = &TileRoles::PLAIN;
    let mut decision = Decision { rules, position, context, moves: Moves::new(position, context, roles, actions) };
    if moves::completes_win(rules, roles, position, context) {
        decision.moves.add(ActionType::Win, &[]);
    }
    match (context.offered, context.drawn) {
        (Some(offer), _) => decision.calls(offer),
        (None, Some(drawn)) if position.me().flags.in_riichi() => decision.turn_in_riichi(drawn),
        _ if decision.moves.held.total() % 3 == 2 => decision.turn(),
        _ => decision.picks(),
    }
}

impl Decision<'_> {
    /// Whether a tile is left to draw, which a call needs as well as a replacement.
    fn wall_remains(&self) -> bool {
        self.context.wall_left > 0
    }

    fn may_kong(&self) -> bool {
        self.wall_remains() && kongs(self.position) < MOST_KONGS
    }

    fn may_set_north_aside(&self) -> bool {
        self.rules.north_extraction && self.wall_remains()
    }

    fn picks(&mut self) {
        let mut pool = self.position.pool.clone();
        pool.sort_unstable();
        pool.dedup();
        for tile in pool {
            self.moves.add(ActionType::Pick, &[tile]);
        }
    }

    fn turn(&mut self) {
        if let Some((called, meld)) = self.context.called.zip(self.position.me().melds.last()) {
            let barred = self.rules.barred_after_call(called.kind(), &meld.tiles);
            return self.moves.each_tile(ActionType::Discard, KindSet::PLAYING - barred);
        }
        self.moves.each_tile(ActionType::Discard, KindSet::PLAYING);
        self.riichi();
        if self.may_kong() {
            self.moves.concealed_kongs();
            if self.moves.held.kinds().meets(lowest_faces(&self.position.me().melds)) {
                self.moves.grown_melds();
            }
        }
        if self.may_set_north_aside() {
            self.moves.each_tile(ActionType::SetAside, Kind::NORTH.into());
        }
        let first_turn = self.position.has(Flag::FirstTurn);
        if first_turn && self.rules.abort_nine_terminals && (self.moves.held.kinds() & KindSet::OUTSIDE).len() >= 9 {
            self.moves.add(ActionType::Abort, &[]);
        }
    }

    fn riichi(&mut self) {
        let (rules, me, held) = (self.rules, self.position.me(), self.moves.held);
        if rules.may_declare(self.position, self.context) && rules.shapes(&held).shanten() <= 0 {
            let discards = held.kinds().iter().filter(|kind| rules.is_ready(&me.melds, &held.without(*kind))).collect();
            self.moves.each_tile(ActionType::Riichi, discards);
            if rules.open_riichi != OpenRiichi::None {
                self.moves.each_tile(ActionType::OpenRiichi, discards);
            }
        }
    }

    fn turn_in_riichi(&mut self, drawn: Tile) {
        let kind = drawn.kind();
        self.moves.add(ActionType::Discard, &[drawn]);
        if self.moves.held[kind] == 4 && self.may_kong() && self.rules.may_kong_in_riichi(&self.position.counts(), kind)
        {
            let held = self.position.concealed.iter().copied().chain([drawn]);
            let kong: Vec<Tile> = held.filter(|tile| tile.kind() == kind).collect();
            self.moves.add(ActionType::ConcealedKong, &kong);
        }
        if kind == Kind::NORTH && self.may_set_north_aside() {
            self.moves.add(ActionType::SetAside, &[drawn]);
        }
    }

    fn calls(&mut self, offer: Offer) {
        let (rules, position, held) = (self.rules, self.position, self.moves.held);
        let flags = position.me().flags;
        if !offer.action.discards() || flags.robbed_kong() || flags.in_riichi() || !self.wall_remains() {
            return;
        }

        let listed = self.moves.actions.len();
        if rules.players == 4 && offer.from == position.seat.previous(4) {
            self.moves.chows(offer.tile);
        }
        if held[offer.tile.kind()] >= 2 {
            self.moves.pungs(offer.tile);
            if self.may_kong() {
                self.moves.kongs(offer.tile);
            }
        }
        // A discard that ends the hand can only be won on.
        if self.moves.actions.len() > listed && rules.after_four_kongs(position).is_some() {
            return self.moves.actions.truncate(listed);
        }
        let called = offer.tile.kind();
        self.moves.keep_calls_with_a_discard(listed, called, |meld| rules.barred_after_call(called, meld));
    }
}

impl RiichiOptions {
    /// Whether the player may declare riichi, given a ready hand.
    pub(super) fn may_declare(&self, position: &Position, context: &TurnContext) -> bool {
        let can_pay = context.scores.is_none_or(|scores| scores[position.seat] >= DEPOSIT) || !self.riichi_needs_points;
        let me = position.me();
        me.is_closed() && !me.flags.in_riichi() && can_pay && context.wall_left >= self.riichi_minimum_wall
    }

    /// The kinds that may not be discarded straight after taking `called` for a `meld`, whose tiles are in order.
    fn barred_after_call(&self, called: Kind, meld: &[Tile]) -> KindSet {
        match self.swap_calling {
            SwapCalling::Forbidden => moves::swap_kinds(called, meld),
            SwapCalling::OtherEnd => called.into(),
            SwapCalling::Allowed => KindSet::NONE,
        }
    }

    /// Whether a hand `waiting` in riichi may make a kong of its three of `kind`.
    fn may_kong_in_riichi(&self, waiting: &Counts, kind: Kind) -> bool {
        let waits = self.waits(waiting);
        let mut rest = *waiting;
        rest[kind] = 0;
        let mut allowed = self.kong_after_riichi != KongAfterRiichi::Never && self.waits(&rest) == waits;
        if self.kong_after_riichi == KongAfterRiichi::SameSets {
            let pung = Part { shape: Shape::Triplet, low: kind, wilds: 0 };
            for wait in waits {
                each_reading(&waiting.with(wait), 0, wait, &mut |parts| allowed &= parts.contains(&pung));
                allowed &= self.shapes(&waiting.with(wait)).seven_pairs != Some(-1);
            }
        }
        allowed
    }
}
