//! The moves that a hand's tiles allow. Each game picks from these, and filters them by its own conditions.

use tinyvec::ArrayVec;

use crate::hand::{Meld, MeldKind};
use crate::position::{Action, ActionType, By, Claim, Position, TurnContext};
use crate::ruleset::Ruleset;
use crate::ruleset::tile_roles::TileRoles;

use crate::seat::Seat;
use crate::tile::{Counts, Kind, KindSet, Suit, Tile};

/// The win that a seat would claim now: on the tile offered, on the tile drawn, or with no tile.
pub(crate) fn claim(context: &TurnContext) -> Claim {
    match context.offered {
        Some(offer) => Claim { win_as: offer.role, ..Claim::ron(offer.tile, offer.from) },
        None => Claim { win: context.drawn, by: By::Tsumo, ..Claim::default() },
    }
}

/// Whether the tile offered or drawn wins. The shape is tried first, since it nearly always fails.
pub(crate) fn completes_win(
    ruleset: &dyn Ruleset,
    roles: &TileRoles,
    position: &Position,
    context: &TurnContext,
) -> bool {
    let claim = claim(context);
    claim.win.is_some_and(|tile| {
        ruleset.forms(roles, &position.me().melds, &position.counts().with(tile.kind())).shanten() < 0
            && ruleset.wins(position, &claim)
    })
}

/// Lists one seat's moves. Every method adds one action for each distinct choice of faces, in canonical order.
pub(crate) struct Moves<'a> {
    seat: Seat,
    roles: &'a TileRoles,
    melds: &'a [Meld],
    /// The concealed tiles and the drawn one, counted by kind, and the red ones among them by suit.
    pub held: Counts,
    reds: [u8; 3],
    pub actions: &'a mut Vec<Action>,
}

impl<'a> Moves<'a> {
    pub fn new(
        position: &'a Position,
        context: &TurnContext,
        roles: &'a TileRoles,
        actions: &'a mut Vec<Action>,
    ) -> Moves<'a> {
        let (mut held, mut reds) = (Counts::NONE, [0; 3]);
        for tile in position.concealed.iter().chain(&context.drawn) {
            held[tile.kind()] += 1;
            if tile.is_red() {
                reds[tile.kind().suit() as usize] += 1;
            }
        }
        Moves { seat: position.seat, roles, melds: &position.me().melds, held, reds, actions }
    }

    /// The moves of concealed tiles that are counted already, beside no meld that could grow.
    pub fn counted(
        seat: Seat,
        roles: &'a TileRoles,
        held: Counts,
        reds: [u8; 3],
        actions: &'a mut Vec<Action>,
    ) -> Moves<'a> {
        Moves { seat, roles, melds: &[], held, reds, actions }
    }

    pub fn add(&mut self, kind: ActionType, tiles: &[Tile]) {
        self.actions.push(Action::new(self.seat, kind, tiles));
    }

    /// The distinct faces held of these kinds, each with its number of copies.
    fn faces(&self, kinds: KindSet) -> ArrayVec<[(Tile, u8); 20]> {
        let mut faces = ArrayVec::new();
        for kind in kinds & self.held.kinds() {
            let reds = if KindSet::ranks(&[5]).has(kind) { self.reds[kind.suit() as usize] } else { 0 };
            if reds > 0 {
                faces.push((Tile::red_five(kind.suit()), reds));
            }
            if self.held[kind] > reds {
                faces.push((kind.tile(), self.held[kind] - reds));
            }
        }
        faces
    }

    /// A discard, a riichi or a set-aside of each tile held of `kinds`.
    pub fn each_tile(&mut self, action: ActionType, kinds: KindSet) {
        for &(tile, _) in &self.faces(kinds) {
            self.add(action, &[tile]);
        }
    }

    /// The chows on `offered`. Whether it came from the previous seat is the caller's to check.
    pub fn chows(&mut self, offered: Tile) {
        let role = self.roles.role(offered.kind());
        if role.suit() >= Suit::Honours || self.roles.unmeldable.has(offered.kind()) {
            return;
        }
        for (below, others) in [(2, [0, 1]), (1, [0, 2]), (0, [1, 2])] {
            if !(below + 1..=below + 7).contains(&role.rank()) {
                continue;
            }
            let faces = |place| {
                self.faces(KindSet::from(self.roles.face_of(role.minus(below).plus(place))) - self.roles.unmeldable)
            };
            let (lower, higher) = (faces(others[0]), faces(others[1]));
            for &(first, _) in &lower {
                for &(second, _) in &higher {
                    self.add(ActionType::Chow, &[offered, first, second]);
                }
            }
        }
    }

    /// The pungs on `offered`.
    pub fn pungs(&mut self, offered: Tile) {
        self.alike(ActionType::Pung, MeldKind::Pung, self.roles.role(offered.kind()), &[offered]);
    }

    /// The direct kongs on `offered`.
    pub fn kongs(&mut self, offered: Tile) {
        self.alike(ActionType::Kong, MeldKind::Kong, self.roles.role(offered.kind()), &[offered]);
    }

    /// Drops the calls on `offered`, from action number `first` on, that would leave only tiles `barred` by their meld.
    pub fn keep_calls_with_a_discard(&mut self, first: usize, offered: Kind, barred: impl Fn(&[Tile]) -> KindSet) {
        let held = self.held.with(offered);
        let leaves_none = |call: &mut Action| {
            let mut rest = held;
            call.tiles.iter().for_each(|tile| rest[tile.kind()] -= 1);
            rest.kinds().within(barred(&call.tiles))
        };
        self.actions.extract_if(first.., leaves_none).for_each(drop);
    }

    pub fn concealed_kongs(&mut self) {
        let anchors = if self.roles.meld_wilds.is_empty() { self.held.at_least(4) } else { self.held.kinds() };
        for face in anchors - self.roles.wild {
            self.alike(ActionType::ConcealedKong, MeldKind::ConcealedKong, self.roles.role(face), &[]);
        }
    }

    /// Every meld of `role` that holds the tiles `given` and takes the rest from the hand.
    fn alike(&mut self, action: ActionType, kind: MeldKind, role: Kind, given: &[Tile]) {
        let (faces, size) = (self.roles.faces_for(role), if kind == MeldKind::Pung { 3 } else { 4 });
        if self.held.among(faces) + given.len() < size {
            return;
        }
        let (roles, mut chosen) = (self.roles, ArrayVec::new());
        chosen.extend_from_slice(given);
        choose(&self.faces(faces), size, chosen, &mut |tiles| {
            if roles.meld_role(&Meld::new(kind, tiles, None)) == Some(role) {
                self.add(action, tiles);
            }
        });
    }

    /// Each tile that can be added to a pung, or that can extend a kong. A wild that fits several melds names its role.
    pub fn grown_melds(&mut self) {
        for &(tile, _) in &self.faces(KindSet::PLAYING.but(self.roles.unmeldable)) {
            let fitting = self.melds.iter().filter_map(|meld| Some((meld, fit(self.roles, meld, tile)?)));
            let several = fitting.clone().map(|(_, role)| role).collect::<KindSet>().len() > 1;
            for (meld, role) in fitting {
                let kind = if meld.is_kong() { ActionType::ExtendKong } else { ActionType::AddedKong };
                let action = Action { role: several.then_some(role), ..Action::new(self.seat, kind, &[tile]) };
                if !self.actions.contains(&action) {
                    self.actions.push(action);
                }
            }
        }
    }
}

/// The kinds that could have made a chow or pung in place of `called`: itself, and the other end of a run. The `meld`'s
/// tiles are in order.
pub(crate) fn swap_kinds(called: Kind, meld: &[Tile]) -> KindSet {
    let other_end = match *meld {
        [low, _, high] if low.kind() == high.kind() => None,
        [low, _, high] if low.kind() == called && high.kind().rank() < 9 => Some(high.kind().plus(1)),
        [low, _, high] if high.kind() == called && low.kind().rank() > 1 => Some(low.kind().minus(1)),
        _ => None,
    };
    KindSet::from(called) | other_end.unwrap_or(called)
}

/// The role that `tile` would take if it were added to `meld`, where it can be.
pub(crate) fn fit(roles: &TileRoles, meld: &Meld, tile: Tile) -> Option<Kind> {
    let joins = meld.kind != MeldKind::Chow && roles.faces_for(roles.role(meld.lowest())).has(tile.kind());
    if joins && meld.tiles.len() < meld.tiles.capacity() { roles.meld_role(&meld.grown(tile)) } else { None }
}

/// Which of `melds` an added kong or an extension grows, and what its tile stands for there if it is wild.
pub(crate) fn grown_meld(roles: &TileRoles, melds: &[Meld], action: &Action) -> Option<(usize, Option<Kind>)> {
    let tile = action.tile()?;
    melds.iter().enumerate().find_map(|(index, meld)| {
        let role = fit(roles, meld, tile).filter(|role| action.role.is_none_or(|named| named == *role))?;
        (meld.is_kong() == (action.kind == ActionType::ExtendKong))
            .then_some((index, roles.wild.has(tile.kind()).then_some(role)))
    })
}

/// Gives `each` every way to fill `chosen` up to `size` tiles from `faces`.
fn choose(faces: &[(Tile, u8)], size: usize, mut chosen: ArrayVec<[Tile; 4]>, each: &mut dyn FnMut(&[Tile])) {
    if chosen.len() == size {
        chosen.sort_unstable();
        return each(&chosen);
    }
    let Some((&(face, copies), rest)) = faces.split_first() else { return };
    for taken in (0..=usize::from(copies).min(size - chosen.len())).rev() {
        let mut more = chosen;
        more.extend(std::iter::repeat_n(face, taken));
        choose(rest, size, more, each);
    }
}
