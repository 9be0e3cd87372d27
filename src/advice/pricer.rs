//! Prices the search's wins with the real scorer.
//!
//! A win is worth more in riichi, with ura, from some seats, or after more tiles have been set aside. Each hand is scored once without
//! those, and hands that have the same lines share what the scorer says of the rest.

use rustc_hash::FxHashMap;
use tinyvec::ArrayVec;

use super::held::{Front, Held};
use super::unseen::{ASIDE_COUNTS, Unseen};
use crate::line::LineId;
use crate::position::{By, Claim, Field, Flag, Flags, Position};
use crate::ruleset::tactics::BotView;
use crate::score::{Outcome, Reason};
use crate::seat::Seat;
use crate::tile::{Counts, Kind, KindSet, Tile};

/// The points expected of a win for each number of tiles set aside on the way; none where it would be no win.
pub(super) type Price = [Option<f64>; ASIDE_COUNTS];

/// More ura indicators than this are left out.
const MOST_URA: usize = 5;
/// More ura dora than this count as this many.
const MOST_HITS: usize = 12;

/// The chance of some number of ura dora, and indicators that give it.
type UraOutcome = (f64, ArrayVec<[Tile; MOST_URA]>);

/// All that two wins must share to gain alike.
#[derive(PartialEq, Eq, Hash)]
struct Working {
    front: u32,
    by: By,
    reason: Option<Reason>,
    lines: Vec<(LineId, u64)>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Variant {
    working: usize,
    from: Option<Seat>,
    flags: Flags,
    aside: usize,
    ura_hits: usize,
}

pub(super) struct Pricer<'a> {
    view: &'a BotView<'a>,
    unseen: &'a Unseen,
    /// The hand in question at the player's table.
    position: Position,
    replaced: Vec<Vec<Tile>>,
    /// Each kind of ura indicator, its chance, and the kinds that it names.
    ura: Vec<(Kind, f64, KindSet)>,
    workings: FxHashMap<Working, usize>,
    wins: FxHashMap<(Held, Tile, By), usize>,
    variants: FxHashMap<Variant, Option<f64>>,
    /// Grows with each scoring, and faster with wilds.
    pub work: u32,
}

impl<'a> Pricer<'a> {
    pub fn new(view: &'a BotView<'a>, unseen: &'a Unseen) -> Pricer<'a> {
        let mut position = view.position.clone();
        position.ura_indicators.clear();
        let ura = if view.game.fields.has(Field::UraIndicators) { ura_indicators(view, unseen) } else { Vec::new() };
        let (workings, wins, variants) = Default::default();
        let replaced = unseen.typical_replaced(view.ruleset.tells_flowers_apart());
        Pricer { view, unseen, position, replaced, ura, workings, wins, variants, work: 0 }
    }

    /// Makes `held` the hand in question.
    pub fn load(&mut self, front: &Front, held: &Held) -> &Position {
        let Pricer { position, view, unseen, .. } = self;
        position.concealed.clear();
        for (tile, copies) in held.tiles.distinct() {
            position.concealed.extend(std::iter::repeat_n(tile, copies.into()));
        }
        let me = position.me_mut();
        me.melds.clone_from(&front.player.melds);
        me.set_aside.clone_from(&front.player.set_aside);
        me.discards.clone_from(&front.player.discards);
        me.flags = held.flags;
        for tile in front.thrown(held) {
            let goes_aside = (view.roles.discarded_aside | unseen.replaced).has(tile.kind());
            if goes_aside { &mut me.set_aside } else { &mut me.discards }.push(tile);
        }
        position
    }

    /// What the scorer says of the hand in question.
    pub fn outcome(&mut self, tile: Tile, by: By, from: Option<Seat>) -> Outcome {
        let wilds = self.position.concealed.iter().filter(|tile| self.view.roles.wild.has(tile.kind())).count();
        self.work += 2 + 2 * wilds as u32;
        self.view.ruleset.score(&self.position, &Claim { win: Some(tile), by, from, ..Claim::default() })
    }

    /// What `held`, which is the hand in question, wins on `tile`.
    pub fn price(&mut self, held: &Held, tile: Tile, by: By, from: Option<Seat>) -> Price {
        let working = self.working(held, tile, by, from);
        let mut price = [None; ASIDE_COUNTS];
        let ura = self.ura_outcomes(held, tile);
        for (aside, points) in price.iter_mut().enumerate().take(self.replaced[0].len() + 1) {
            let outcomes = ura.iter().enumerate().filter(|(_, (chance, _))| *chance > 0.0);
            *points = (outcomes.map(|(ura_hits, (chance, indicators))| {
                let variant = Variant { working, from, flags: held.flags, aside, ura_hits };
                Some(chance * self.points(variant, indicators, tile, by)?)
            }))
            .sum();
        }
        price
    }

    /// Scores the hand without its riichi, unless that has been done, and numbers its working.
    fn working(&mut self, held: &Held, tile: Tile, by: By, from: Option<Seat>) -> usize {
        let plain = Held { flags: held.flags - Flags::any_riichi() - Flag::Ippatsu, ..*held };
        if let Some(known) = self.wins.get(&(plain, tile, by)) {
            return *known;
        }
        self.position.me_mut().flags = plain.flags;
        let outcome = self.outcome(tile, by, from);
        self.position.me_mut().flags = held.flags;

        let (points, lines) = match &outcome {
            Outcome::Win(win) => (Some(win.points as f64), &win.lines[..]),
            Outcome::NoWin(no_win) => (None, no_win.nearest.as_ref().map_or(&[][..], |nearest| &nearest.lines)),
        };
        let lines = lines.iter().map(|line| (line.id, line.value.to_bits())).collect();
        let next = self.workings.len();
        let key = Working { front: held.front, by, reason: outcome.reason(), lines };
        let working = *self.workings.entry(key).or_insert(next);
        self.wins.insert((plain, tile, by), working);
        self.variants.insert(Variant { working, from, flags: plain.flags, aside: 0, ura_hits: 0 }, points);
        working
    }

    fn points(&mut self, variant: Variant, ura: &[Tile], tile: Tile, by: By) -> Option<f64> {
        if let Some(known) = self.variants.get(&variant) {
            return *known;
        }
        let (already_aside, lists) = (self.position.me().set_aside.len(), self.replaced.len());
        self.position.ura_indicators.extend(ura);
        let mut wins = Vec::new();
        for list in 0..lists {
            self.position.me_mut().set_aside.extend(&self.replaced[list][..variant.aside]);
            wins.extend(self.outcome(tile, by, variant.from).win().map(|win| win.points as f64));
            self.position.me_mut().set_aside.truncate(already_aside);
        }
        self.position.ura_indicators.clear();
        // Where the flowers decide whether it is a win at all, the likelier answer stands.
        let points = (2 * wins.len() >= lists).then(|| wins.iter().sum::<f64>() / wins.len() as f64);
        self.variants.insert(variant, points);
        points
    }

    /// What the ura indicators may bring, by the number of hits.
    fn ura_outcomes(&self, held: &Held, win: Tile) -> [UraOutcome; MOST_HITS + 1] {
        let mut outcomes = [UraOutcome::default(); MOST_HITS + 1];
        outcomes[0].0 = 1.0;
        if !held.flags.in_riichi() || self.ura.is_empty() {
            return outcomes;
        }
        let (me, mut faces) = (self.position.me(), held.tiles.faces.with(win.kind()));
        me.melds.iter().for_each(|meld| faces.add(&meld.tiles));
        faces.add(&me.set_aside);
        for _ in 0..self.position.indicators.len().clamp(1, MOST_URA) {
            outcomes = self.with_one_more(&outcomes, &faces);
        }
        outcomes
    }

    fn with_one_more(&self, before: &[UraOutcome], faces: &Counts) -> [UraOutcome; MOST_HITS + 1] {
        let mut after = [UraOutcome::default(); MOST_HITS + 1];
        for (hits, (chance, indicators)) in before.iter().enumerate().filter(|(_, (chance, _))| *chance > 0.0) {
            for &(kind, share, named) in &self.ura {
                let outcome = &mut after[(hits + faces.among(named)).min(MOST_HITS)];
                if outcome.0 == 0.0 {
                    outcome.1 = *indicators;
                    outcome.1.push(kind.tile());
                }
                outcome.0 += chance * share;
            }
        }
        after
    }
}

/// An indicator's chance goes by the unseen copies on both sides of its dora, so that mirrored hands are priced alike.
fn ura_indicators(view: &BotView, unseen: &Unseen) -> Vec<(Kind, f64, KindSet)> {
    let named_by =
        |kind: Kind| view.ruleset.tile_roles(&Position { indicators: vec![kind.tile()], ..Position::default() }).dora;
    let copies = |kind: Kind| {
        let beyond = named_by(kind).first().and_then(|dora| named_by(dora).first()).unwrap_or(kind);
        f64::from(unseen.all.faces[kind] + unseen.all.faces[beyond])
    };
    let kinds = (view.game.tiles & view.roles.indicator).iter().filter(|kind| copies(*kind) > 0.0);
    let total: f64 = kinds.clone().map(copies).sum();
    kinds.map(|kind| (kind, copies(kind) / total, named_by(kind))).collect()
}
