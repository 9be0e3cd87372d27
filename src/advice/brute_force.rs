//! Holds the search equal to trying every order of a small wall, with every legal action at every step.

use rustc_hash::FxHashMap;

use super::figures;
use super::held::TileCounts;
use super::outlook;
use super::sequels::{self, Fate, Onward};
use super::stakes::Stakes;
use crate::chosen_rules::Rules;
use crate::named::Named;
use crate::position::{ActionType, Field, Flag, Flags, Offer, Outlook, Position, TurnContext};
use crate::presets::Preset;
use crate::ruleset::play::{below, random};
use crate::ruleset::tactics::BotView;
use crate::sim::random_hand;
use crate::tile::{Counts, Tile};

/// The chance to end ready, the chance to win, and the points, each played for on its own.
type Figures = [f64; 3];

fn better(one: Figures, other: Figures) -> Figures {
    std::array::from_fn(|index| one[index].max(other[index]))
}

#[derive(PartialEq, Eq, Hash)]
struct State {
    hand: TileCounts,
    melds: String,
    flags: Flags,
    wall: TileCounts,
    turns: u32,
    throws: u8,
}

struct BruteForce<'a> {
    rules: &'a Rules,
    known: FxHashMap<State, Figures>,
}

impl BruteForce<'_> {
    fn throws_a_turn(&self) -> u8 {
        if self.rules.ruleset().needs_calls() { self.rules.game().players - 1 } else { 0 }
    }

    /// A hand that waits for its turn, which is so many `throws` away.
    fn waiting(&mut self, position: &Position, wall: TileCounts, turns: u32, throws: u8) -> Figures {
        let (ruleset, me) = (self.rules.ruleset(), position.me());
        if turns == 0 {
            let shanten = ruleset.forms(&ruleset.tile_roles(position), &me.melds, &position.counts()).shanten();
            return [f64::from(shanten <= 0), 0.0, 0.0];
        }
        let (hand, melds) = (TileCounts::of(&position.concealed), format!("{:?}", me.melds));
        let state = State { hand, melds, flags: me.flags, wall, turns, throws };
        if let Some(known) = self.known.get(&state) {
            return *known;
        }
        let mut mean = [0.0; 3];
        for (tile, copies) in wall.distinct() {
            let best = self.best_use(position, tile, wall.without(tile), turns, throws);
            let share = f64::from(copies) / wall.faces.total() as f64;
            mean = std::array::from_fn(|index| mean[index] + share * best[index]);
        }
        self.known.insert(state, mean);
        mean
    }

    fn best_use(&mut self, position: &Position, tile: Tile, wall: TileCounts, turns: u32, throws: u8) -> Figures {
        let (ruleset, game) = (self.rules.ruleset(), self.rules.game());
        let from = position.seat.after(game.players - throws, game.players);
        let offered = (throws > 0).then_some(Offer { tile, from, action: ActionType::Discard, role: None });
        let context = TurnContext { drawn: (throws == 0).then_some(tile), offered, ..TurnContext::default() };
        let (view, mut actions) = (BotView::new(ruleset, &game, position, &context), Vec::new());
        ruleset.actions(position, &context, &mut actions);
        // In later turns the search leaves out an open riichi, and what would earn a replacement.
        actions.retain(|action| {
            !action.kind.kongs() && ![ActionType::SetAside, ActionType::OpenRiichi].contains(&action.kind)
        });

        let mut best = if throws > 0 { self.waiting(position, wall, turns, throws - 1) } else { [0.0; 3] };
        for sequel in actions.iter().flat_map(|action| sequels::of(&view, action)) {
            let figures = match &sequel.fate {
                Fate::Wins(points) => [1.0, 1.0, *points],
                Fate::Aborts => [0.0; 3],
                Fate::PlaysOn(onward) => self.waiting(&after(position, onward), wall, turns - 1, self.throws_a_turn()),
            };
            best = better(best, figures);
        }
        best
    }
}

fn after(before: &Position, onward: &Onward) -> Position {
    let mut position = Position { concealed: onward.hand.clone(), ..before.clone() };
    *position.me_mut() = onward.player.clone();
    position.me_mut().discards.extend(onward.thrown);
    position
}

/// A bot's winning hand less its last tile, with `swaps` more tiles exchanged, and a wall of `size` that holds all those.
fn puzzle(rules: &Rules, seed: u64, swaps: usize, size: usize) -> Option<(Position, Vec<Tile>)> {
    let (ruleset, game, mut dice) = (rules.ruleset(), rules.game(), random(seed, 0));
    let (mut position, claim) = random_hand(rules, seed).ok()?;
    position.me_mut().flags = Flags::NONE;
    position.ura_indicators.clear();
    let context = TurnContext::default();
    let view = BotView::new(ruleset, &game, &position, &context);
    let replaced = view.roles.set_aside - view.roles.wild;
    let mut unseen = outlook::checked(&view, &Outlook::default()).ok()?.unseen_tiles(&game);
    unseen.retain(|tile| !replaced.has(tile.kind()));

    let mut wall = vec![claim.win?];
    crate::tile::remove(&mut unseen, wall[0]);
    let mut pick = |tiles: &mut Vec<Tile>| tiles.swap_remove(below(&mut dice, tiles.len()));
    for _ in 0..swaps {
        wall.push(pick(&mut position.concealed));
        position.concealed.push(pick(&mut unseen));
    }
    while wall.len() < size {
        wall.push(pick(&mut unseen));
    }
    let holds_replaced = Counts::of(&[&wall[..], &position.concealed].concat()).kinds().meets(replaced);
    (!holds_replaced).then_some((position, wall))
}

/// Compares the two on one puzzle, unless the search only estimates. Gives the chance to win, and whether they are equal.
fn compare(rules: &Rules, position: &Position, wall: &[Tile], draws: u32) -> Option<(f64, bool)> {
    let (ruleset, game, context, wall) = (rules.ruleset(), rules.game(), TurnContext::default(), TileCounts::of(wall));
    let view = BotView::new(ruleset, &game, position, &context);
    let (opponents, fate) = (super::danger::opponents(&view), Fate::PlaysOn(Onward::waiting(position)));
    let stakes = Stakes::new(&view, &Outlook::default(), &opponents, 0);
    let (exact, mut searched) = figures::of(&view, &stakes, wall, draws, &[&fate]);
    let searched = searched.pop().filter(|_| exact)?.0;

    let mut brute_force = BruteForce { rules, known: FxHashMap::default() };
    let [ready, win, points] = brute_force.waiting(position, wall, draws, brute_force.throws_a_turn());
    let is_near = |one: f64, other: f64| (one - other).abs() < 1e-5;
    // Only the search prices ura dora and the later wins of a fever.
    let adds_luck = game.fields.has(Field::UraIndicators) || game.flags.has(Flag::FeverRiichi);
    let is_equal = is_near(searched.ready, ready)
        && is_near(searched.win, win)
        && (is_near(searched.points, points) || (adds_luck && searched.points > points));
    // The search still counts a useful tile as unseen once it has gone by, which a tiny wall shows after two more tiles.
    let may_differ = ruleset.needs_calls() || draws > 2;
    let is_close = (searched.ready - ready).abs().max((searched.win - win).abs()) < 0.03;
    assert!(
        is_equal || (may_differ && is_close),
        "{rules} {position:?} {wall:?} in {draws}: {searched:?}, not {ready}, {win} and {points}"
    );
    Some((win, is_equal))
}

#[test]
fn on_a_small_wall_the_search_equals_brute_force() {
    let (mut compared, mut unequal) = (0, 0);
    for &preset in Preset::ALL {
        let rules = Rules::from(preset);
        if (rules.game().fields | rules.game().idle_fields).has(Field::Pool) {
            continue;
        }
        // With claims a turn takes a tile for each seat.
        let sizes: &[(usize, u32, usize)] =
            if rules.ruleset().needs_calls() { &[(0, 1, 6), (1, 1, 6)] } else { &[(0, 2, 6), (1, 2, 6), (1, 3, 4)] };
        let mut results = Vec::new();
        for &(swaps, draws, size) in sizes {
            let puzzles = (0..).filter_map(|seed| puzzle(&rules, seed, swaps, size)).take(3);
            results.extend(puzzles.filter_map(|(position, wall)| compare(&rules, &position, &wall, draws)));
        }
        let is_telling = |&(chance, is_equal): &(f64, bool)| is_equal && 0.0 < chance && chance < 1.0;
        assert!(results.iter().any(is_telling), "{preset:?} {results:?}");
        compared += results.len();
        unequal += results.iter().filter(|(_, is_equal)| !is_equal).count();
    }
    assert!(10 * unequal < compared, "{unequal} of {compared} differ");
}
