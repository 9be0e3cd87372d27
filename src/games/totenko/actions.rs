//! The legal actions of one seat.

use super::options::TotenkoOptions;
use super::{fever, shanten};
use crate::hand::{Meld, MeldKind};
use crate::position::{Action, ActionType, Flag, Offer, Position, TurnContext};
use crate::ruleset::Ruleset;
use crate::ruleset::play::moves::{Moves, completes_win};
use crate::tile::{KindSet, Tile};

/// A kong turns the wall's last stack as an indicator.
pub(super) const TILES_IN_A_STACK: u32 = 2;
pub(super) const TILES_FOR_RIICHI: u32 = 3;

/// How many replacements the table's kongs and extensions have drawn.
pub(super) fn replacements_used(table: &Position) -> u32 {
    table.all_melds().filter(|meld| meld.is_kong()).map(|kong| kong.tiles.len().max(4) as u32 - 3).sum()
}

/// A discard, an added kong and every extension can be won on; a new concealed kong and a gari set aside cannot.
pub(super) fn can_be_won_on(offer: Offer) -> bool {
    !matches!(offer.action, ActionType::ConcealedKong | ActionType::SetAside)
}

pub(super) fn list(rules: &TotenkoOptions, position: &Position, context: &TurnContext, actions: &mut Vec<Action>) {
    let roles = rules.tile_roles(position);
    let mut turn = Turn { rules, position, context, moves: Moves::new(position, context, &roles, actions) };
    if fever::has_rival(position) {
        return context.drawn.into_iter().for_each(|drawn| turn.moves.add(ActionType::Discard, &[drawn]));
    }
    if context.offered.is_none_or(can_be_won_on) && completes_win(rules, &roles, position, context) {
        turn.moves.add(ActionType::Win, &[]);
        if position.has(Flag::FeverRiichi) {
            return;
        }
    }
    match (context.offered, context.drawn) {
        (Some(offer), _) => turn.calls(offer),
        (None, Some(drawn)) if position.me().flags.in_riichi() => turn.in_riichi(drawn),
        (None, Some(_)) => turn.after_draw(),
        (None, None) if turn.moves.held.total() % 3 == 2 => turn.moves.each_tile(ActionType::Discard, KindSet::PLAYING),
        (None, None) => {}
    }
}

struct Turn<'a> {
    rules: &'a TotenkoOptions,
    position: &'a Position,
    context: &'a TurnContext,
    moves: Moves<'a>,
}

impl Turn<'_> {
    fn may_kong(&self) -> bool {
        self.context.wall_left >= TILES_IN_A_STACK && replacements_used(self.position) < self.rules.replacement_tiles
    }

    fn may_set_aside(&self) -> bool {
        self.context.wall_left > 0
    }

    fn calls(&mut self, offer: Offer) {
        let can_be_called = offer.action.discards() && offer.action != ActionType::FeverRiichi;
        if can_be_called && self.context.wall_left > 0 && !self.position.me().flags.in_riichi() {
            self.moves.pungs(offer.tile);
            if self.may_kong() {
                self.moves.kongs(offer.tile);
            }
        }
    }

    fn after_draw(&mut self) {
        self.moves.each_tile(ActionType::Discard, KindSet::PLAYING);
        if self.position.me().is_closed() && self.context.wall_left >= TILES_FOR_RIICHI {
            self.riichi();
        }
        if self.may_set_aside() {
            self.moves.each_tile(ActionType::SetAside, self.rules.gari());
        }
        if self.may_kong() {
            self.moves.concealed_kongs();
            self.moves.grown_melds();
        }
    }

    fn riichi(&mut self) {
        let (rules, melds, held) = (self.rules, &self.position.me().melds, self.moves.held);
        if shanten::forms(rules, melds, &held).shanten() > 0 {
            return;
        }
        let leaves_ready = |kind: &_| shanten::forms(rules, melds, &held.without(*kind)).shanten() == 0;
        let ready: KindSet = held.kinds().iter().filter(leaves_ready).collect();
        self.moves.each_tile(ActionType::Riichi, ready);
        if !rules.tsukasadori {
            return;
        }
        self.moves.each_tile(ActionType::OpenRiichi, ready);
        let leaves_fever =
            |kind: &_| fever::may_declare(rules, self.position, melds, &held.without(*kind), (*kind).into());
        self.moves.each_tile(ActionType::FeverRiichi, ready.iter().filter(leaves_fever).collect());
    }

    /// Only the drawn tile can be played.
    fn in_riichi(&mut self, drawn: Tile) {
        self.moves.add(ActionType::Discard, &[drawn]);
        if self.may_set_aside() && self.rules.gari().has(drawn.kind()) {
            self.moves.add(ActionType::SetAside, &[drawn]);
        }
        if self.may_kong() {
            let (roles, mut kongs) = (self.rules.tile_roles(self.position), Vec::new());
            let mut moves = Moves::new(self.position, self.context, &roles, &mut kongs);
            moves.concealed_kongs();
            moves.grown_melds();
            for kong in &kongs {
                if kong.tiles.contains(&drawn) && (kong.kind == ActionType::ExtendKong || self.keeps_riichi(kong)) {
                    self.moves.actions.push(*kong);
                }
            }
        }
    }

    /// Whether a new kong leaves the waits as they were, and a fever its sevens.
    fn keeps_riichi(&self, kong: &Action) -> bool {
        let (rules, before) = (self.rules, &self.position.me().melds[..]);
        let mut melds = before.to_vec();
        melds.push(Meld::new(MeldKind::ConcealedKong, &kong.tiles, None));
        let mut rest = self.moves.held;
        for tile in &kong.tiles {
            rest[tile.kind()] -= 1;
        }
        shanten::waits(rules, &melds, &rest) == shanten::waits(rules, before, &self.position.counts())
            && (!self.position.has(Flag::FeverRiichi) || fever::has_sevens(rules, &melds, &rest))
    }
}
