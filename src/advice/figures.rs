//! Searches as far as the bound on work allows, and reads off the figures of each sequel.

use std::collections::BTreeSet;

use super::goals::{Alone, AtTable, Figure};
use super::held::{Held, TileCounts};
use super::search::{Reach, Search};
use super::sequels::{Fate, Onward};
use super::solve::{Horizon, Model};
use super::stakes::Stakes;
use super::unseen::Unseen;
use super::{AdviceNote, Prospects};
use crate::named::Set;
use crate::position::{By, Field};
use crate::ruleset::tactics::BotView;
use crate::ruleset::waits;
use crate::score::Reason;
use crate::tile::{Counts, KindSet};

/// A hand that is further than this from ready is never within the bound on work, so it is not tried.
const FARTHEST_EXACT: i8 = 2;

const WHOLE: Reach = Reach { detours: 1, depth: i8::MAX, work: 400_000 };
const ONE_DRAW: Reach = Reach { detours: 1, depth: 1, work: 100_000 };
/// It explores little but the starts themselves, and so needs no bound.
const NO_DRAW: Reach = Reach { detours: 0, depth: 0, work: u32::MAX };

/// Rounds away the last digits, in which the order of a sum shows, so that equal choices tie.
pub(super) fn tidy(figure: f64) -> f64 {
    let scale = if figure.abs() > 1.0 { 1e6 } else { 1e12 };
    (figure * scale).round() / scale + 0.0
}

/// Whether the figures are exact, and for each of `fates` its prospects and its worth at the table.
pub(super) fn of(
    view: &BotView,
    stakes: &Stakes,
    unseen: TileCounts,
    draws: u32,
    fates: &[&Fate],
) -> (bool, Vec<(Prospects, f64)>) {
    let onwards: Vec<&Onward> = fates.iter().filter_map(|fate| fate.onward()).collect();
    let (least, wanted) = nearest(view, &onwards);
    let unseen = &Unseen::new(unseen, view.roles.set_aside - view.roles.wild - wanted);

    let reaches = match least {
        _ if draws == 0 => &[NO_DRAW][..],
        ..=FARTHEST_EXACT => &[WHOLE, ONE_DRAW, NO_DRAW],
        _ => &[ONE_DRAW, NO_DRAW],
    };
    let searched = |reach: &Reach| {
        let mut search = Search::new(view, unseen, draws, *reach);
        let starts: Vec<(u32, Held)> = onwards.iter().map(|onward| search.start(onward)).collect();
        search.finish().then_some((search, starts, reach.depth))
    };
    let (mut search, starts, depth) = reaches.iter().find_map(searched).expect("the last reach has no bound");
    let horizons: Vec<Horizon> = onwards.iter().map(|onward| onward.horizon(draws, unseen.replaced)).collect();
    let mut solved = vec![(Prospects::default(), 0.0); onwards.len()];
    for &horizon in &horizons.iter().copied().collect::<BTreeSet<_>>() {
        let (opponents, claims) = (usize::from(view.game.players) - 1, view.ruleset.needs_calls());
        let model = Model { graph: &search.graph, unseen, opponents, claims, horizon };
        let indexes: Vec<usize> = (0..onwards.len()).filter(|index| horizons[*index] == horizon).collect();
        let places: Vec<u32> = indexes.iter().map(|index| starts[*index].0).collect();
        for (index, figures) in indexes.into_iter().zip(solve(model, stakes, &places, draws)) {
            solved[index] = figures;
        }
    }
    for ((prospects, _), (_, held)) in solved.iter_mut().zip(&starts) {
        prospects.notes = notes(view, &mut search, held, &unseen.all.faces);
    }

    let mut solved = solved.into_iter();
    let figures = |fate: &&Fate| match fate {
        Fate::Wins(points) => {
            let win_by_draw = vec![1.0; draws as usize];
            let won = Prospects { shanten: -1, ready: 1.0, win: 1.0, points: *points, win_by_draw, notes: Vec::new() };
            (won, stakes.gain(*points))
        }
        Fate::Aborts => {
            (Prospects { shanten: least, win_by_draw: vec![0.0; draws as usize], ..Prospects::default() }, 0.0)
        }
        Fate::PlaysOn(_) => solved.next().unwrap_or_default(),
    };
    let is_whole = depth == WHOLE.depth || horizons.iter().all(|horizon| horizon.replacements + horizon.turns == 0);
    // The search knows nothing of picking one tile from several.
    let draws_blind = !(view.game.fields | view.game.idle_fields).has(Field::Pool);
    (is_whole && draws_blind, fates.iter().map(figures).collect())
}

/// The least shanten of some hands, and the kinds that improve those which have it.
fn nearest(view: &BotView, hands: &[&Onward]) -> (i8, KindSet) {
    let improving =
        |onward: &&Onward| view.ruleset.improving(&view.roles, &onward.player.melds, &Counts::of(&onward.hand));
    let all: Vec<(i8, KindSet)> = hands.iter().map(improving).collect();
    let least = all.iter().map(|(shanten, _)| *shanten).min().unwrap_or_default();
    (least, all.iter().filter(|(shanten, _)| *shanten == least).fold(KindSet::NONE, |kinds, (_, more)| kinds | *more))
}

/// The figures of the hands at `places`.
fn solve(model: Model, stakes: &Stakes, places: &[u32], draws: u32) -> Vec<(Prospects, f64)> {
    let [ready, win, points] =
        [Figure::Ready, Figure::Win, Figure::Points].map(|figure| Alone { figure, claims: model.claims });
    let at_table = AtTable::new(stakes, model.horizon.turns);
    let (ready, win, points) = (model.solve(&ready), model.solve(&win), model.solve(&points));
    let worth = model.solve(&at_table);

    let figures = |(&place, wins): (&u32, Vec<f64>)| {
        // Replacements are part of the turn that they begin, and a call has used up the first.
        let Horizon { replacements, turns } = model.horizon;
        let by = |draw: u32| wins.iter().take((replacements + turns + draw).saturating_sub(draws) as usize).sum();
        let prospects = Prospects {
            shanten: model.graph.hands[place as usize].shanten,
            ready: tidy(ready.worth(place)),
            win: tidy(win.worth(place)),
            points: tidy(points.worth(place)),
            win_by_draw: (1..=draws).map(by).map(tidy).collect(),
            notes: Vec::new(),
        };
        (prospects, worth.worth(place))
    };
    places.iter().zip(win.wins_by_draw(places)).map(figures).collect()
}

/// What is wrong with the waits of `held`, by the scorer's own reasons.
fn notes(view: &BotView, search: &mut Search, held: &Held, unseen: &Counts) -> Vec<AdviceNote> {
    let front = &search.fronts[held.front as usize];
    let (shanten, improving) = view.ruleset.improving(&view.roles, &front.player.melds, &held.tiles.faces);
    let waits = waits::if_ready((shanten, improving));
    let live = waits & unseen.kinds();
    let mut notes = Set::NONE.with_if(shanten == 0 && live.is_empty(), AdviceNote::DeadWait);
    search.pricer.load(front, held);
    for wait in if live.is_empty() { waits } else { live } {
        match search.pricer.outcome(wait.tile(), By::Ron, None).reason() {
            Some(Reason::NoYaku) => notes |= AdviceNote::NoYaku,
            Some(Reason::BelowMinimum) => notes |= AdviceNote::BelowMinimum,
            Some(Reason::Furiten) => notes |= AdviceNote::Furiten,
            _ => {}
        }
    }
    notes.iter().collect()
}
