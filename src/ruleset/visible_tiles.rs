//! Counts the copies of each tile that a player can see.

use super::game::Game;
use crate::error::{Error, Result, fault};
use crate::hand::MeldKind;
use crate::named::Named;
use crate::position::{Field, Position};
use crate::seat::Seat;
use crate::tile::{Counts, Kind, KindSet, Suit, Tile};

/// Tiles that are visible but not part of a position, by the name of their field: a winning or a drawn tile.
pub(crate) type ExtraTiles<'a> = &'a [(&'static str, &'a [Tile])];

/// How many of each tile are visible.
#[derive(Clone, Copy, Default)]
pub(crate) struct VisibleTiles {
    pub kinds: Counts,
    reds: [u8; 3],
}

impl VisibleTiles {
    pub fn of(game: &Game, position: &Position, extras: ExtraTiles) -> VisibleTiles {
        let mut visible = VisibleTiles::roughly(position, extras);
        if game.discards_keep_called {
            visible.forget_called(game, position);
        }
        visible
    }

    /// Quicker than [`VisibleTiles::of`], but counts twice a called tile that is still listed among the discards.
    pub fn roughly(position: &Position, extras: ExtraTiles) -> VisibleTiles {
        let mut visible = VisibleTiles::default();
        each_field(position, extras, |_, _, tiles| visible.add(tiles));
        visible
    }

    #[inline]
    fn add(&mut self, tiles: &[Tile]) {
        self.kinds.add(tiles);
        for red in tiles.iter().filter(|tile| tile.is_red()) {
            let reds = &mut self.reds[red.kind().suit() as usize];
            *reds = reds.saturating_add(1);
        }
    }

    /// How many of this face the player cannot see. Four plain fives are allowed even where one is red.
    #[inline]
    pub fn unseen(&self, game: &Game, tile: Tile) -> u8 {
        let left = game.copies(tile.kind()).saturating_sub(self.kinds[tile.kind()]);
        if !tile.is_red() {
            return left;
        }
        left.min(game.red_copies(tile.kind()).saturating_sub(self.reds[tile.kind().suit() as usize]))
    }

    /// Every tile that the player cannot see, in canonical order.
    pub fn unseen_tiles(&self, game: &Game) -> Vec<Tile> {
        let mut tiles = Vec::with_capacity(144);
        for kind in game.tiles {
            let reds = if game.red_copies(kind) > 0 { self.unseen(game, Tile::red_five(kind.suit())) } else { 0 };
            let face = |copy| if copy < reds { Tile::red_five(kind.suit()) } else { kind.tile() };
            tiles.extend((0..self.unseen(game, kind.tile())).map(face));
        }
        tiles
    }

    /// A tile of which there are more than the set has, and how many.
    fn excess(&self, game: &Game) -> Option<(Tile, u8, u8)> {
        if let Some(kind) = excess_kind(game, &self.kinds) {
            return Some((kind.tile(), self.kinds[kind], game.copies(kind)));
        }
        for suit in &Suit::NUMBERED {
            let (count, limit) = (self.reds[*suit as usize], game.red_fives[*suit as usize]);
            if count > limit {
                return Some((Tile::red_five(*suit), count, limit));
            }
        }
        None
    }

    /// Refuses more of a tile than the set has, and names the field in which the count runs over.
    pub fn check(game: &Game, position: &Position, extras: ExtraTiles) -> Result<()> {
        let Some((tile, count, limit)) = VisibleTiles::of(game, position, extras).excess(game) else { return Ok(()) };
        let (mut seen, mut culprit) = (0, String::new());
        each_field(position, extras, |seat, field, tiles| {
            let here =
                tiles.iter().filter(|held| **held == tile || (!tile.is_red() && held.kind() == tile.kind())).count();
            if here > 0 && seen <= usize::from(limit) {
                culprit = field_of(position, seat, field);
            }
            seen += here;
        });
        Err(beyond_set(&culprit, tile, count, limit))
    }

    /// The fewest copies of `kind` that can lie face up, among the discards and in calls.
    pub fn face_up(game: &Game, position: &Position, kind: Kind) -> usize {
        let called = position.all_melds().filter(|meld| meld.is_call()).flat_map(|meld| &meld.tiles);
        let thrown = position.players.0.iter().flat_map(|player| &player.discards);
        let [called, thrown] =
            [called.filter(|tile| tile.kind() == kind).count(), thrown.filter(|tile| tile.kind() == kind).count()];
        if called == 0 || thrown == 0 || !game.discards_keep_called {
            return called + thrown;
        }
        let (mut calls, discards) = calls_and_discards(game, position);
        called + thrown - (0..thrown).take_while(|_| find_call(kind, &discards, &mut calls, &mut 0)).count()
    }

    /// Counts once each tile that is both in a meld and, as far as can be told, among its supplier's discards.
    fn forget_called(&mut self, game: &Game, position: &Position) {
        if position.players.0.iter().all(|player| player.discards.is_empty()) {
            return;
        }
        let (mut calls, discards) = calls_and_discards(game, position);
        // Kinds that would otherwise have a fifth copy are matched first; a match once made is moved, never undone.
        for most in [4, 0] {
            for kind in calls.iter().fold(KindSet::NONE, |kinds, call| kinds | call.faces) {
                while self.kinds[kind] > most && find_call(kind, &discards, &mut calls, &mut 0) {
                    self.kinds[kind] -= 1;
                }
            }
        }
    }
}

/// A kind of which there are more `counts` than the set has.
pub(crate) fn excess_kind(game: &Game, counts: &Counts) -> Option<Kind> {
    let kinds = counts.kinds();
    let flowers = if kinds.within(KindSet::PLAYING) { KindSet::NONE } else { counts.at_least(2) - KindSet::PLAYING };
    ((kinds - game.tiles) | counts.at_least(5) | flowers).first()
}

/// The error for `count` copies of a tile of which the set has only `limit`.
#[cold]
pub(crate) fn beyond_set(field: &str, tile: Tile, count: u8, limit: u8) -> Error {
    match limit {
        0 => fault!(TileNotInSet, field, tile = tile),
        _ => fault!(TooManyCopies, field, tile = tile, count = count, limit = limit),
    }
}

struct Call {
    seat: Seat,
    from: Option<Seat>,
    faces: KindSet,
    matched: Option<usize>,
}

fn calls_and_discards(game: &Game, position: &Position) -> (Vec<Call>, Vec<(Seat, Kind)>) {
    let (mut calls, mut discards) = (Vec::new(), Vec::new());
    for seat in Seat::all(game.players) {
        let player = &position.players[seat];
        discards.extend(player.discards.iter().map(|tile| (seat, tile.kind())));
        for meld in player.melds.iter().filter(|meld| meld.is_call()) {
            let from = if meld.kind == MeldKind::Chow { Some(seat.previous(game.players)) } else { meld.from };
            calls.push(Call { seat, from, faces: meld.tiles.iter().copied().collect(), matched: None });
        }
    }
    // A call whose supplier is known has less choice, so it chooses first.
    let unknown: Vec<Call> = calls.extract_if(.., |call| call.from.is_none()).collect();
    calls.extend(unknown);
    (calls, discards)
}

/// Matches one more discard of `kind` with a call that could have taken it, moving earlier matches if need be.
fn find_call(kind: Kind, discards: &[(Seat, Kind)], calls: &mut [Call], tried: &mut u32) -> bool {
    for at in 0..calls.len().min(32) {
        let call = &calls[at];
        if *tried >> at & 1 == 1 || !call.faces.has(kind) {
            continue;
        }
        let could_be_taken = |index: &usize| {
            let (seat, thrown) = discards[*index];
            let is_supplier = call.seat != seat && call.from.is_none_or(|from| from == seat);
            thrown == kind && is_supplier && calls.iter().all(|call| call.matched != Some(*index))
        };
        let Some(index) = (0..discards.len()).find(could_be_taken) else { continue };
        *tried |= 1 << at;
        let earlier = calls[at].matched.replace(index);
        if earlier.is_none_or(|earlier| find_call(discards[earlier].1, discards, calls, tried)) {
            return true;
        }
        calls[at].matched = earlier;
    }
    false
}

/// Gives `each` every field that holds tiles, the player's own first.
fn each_field(position: &Position, extras: ExtraTiles, mut each: impl FnMut(Seat, &'static str, &[Tile])) {
    let own = position.seat;
    each(own, "hand", &position.concealed);
    for seat in (0..4).map(|steps| own.after(steps, 4)).filter(|seat| !position.players[*seat].is_bare()) {
        let player = &position.players[seat];
        player.melds.iter().for_each(|meld| each(seat, Field::Melds.name(), &meld.tiles));
        each(seat, Field::SetAside.name(), &player.set_aside);
        each(seat, Field::Discards.name(), &player.discards);
    }
    each(own, Field::Indicators.name(), &position.indicators);
    each(own, Field::UraIndicators.name(), &position.ura_indicators);
    each(own, Field::Pool.name(), &position.pool);
    for (field, tiles) in extras {
        each(own, field, tiles);
    }
}

/// The name of one of a seat's fields, as the input has it: `hand` for one's own melds, `others.east.melds` for east's.
#[cold]
pub(crate) fn field_of(position: &Position, seat: Seat, field: &str) -> String {
    match (seat == position.seat, field) {
        (true, "melds") => "hand".to_owned(),
        (true, _) => field.to_owned(),
        (false, _) => format!("others.{seat}.{field}"),
    }
}
