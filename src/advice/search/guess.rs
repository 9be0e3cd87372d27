//! Stands in for the hands beyond a search's depth, with a chain of typical ones.

use super::Search;
use crate::advice::graph::{Chance, Waiting};
use crate::advice::held::Held;
use crate::advice::pace::{CALLABLE, outs_ahead};
use crate::advice::sequels::declared_flags;
use crate::advice::unseen::ASIDE_COUNTS;
use crate::position::{By, Flags};
use crate::ruleset::tactics::BotView;
use crate::tile::{Kind, Suit};

/// A hand that is further than this from ready is taken to be this far.
const FARTHEST: i8 = 8;

/// A tile that is thrown about as often as the average.
const TYPICAL: Kind = Suit::Circles.kind(2);

impl Search<'_> {
    /// A hand that needs as many tiles as `held`, has as many useful ones, and wins what it is likely to.
    pub(super) fn guess(&mut self, held: &Held) -> Waiting {
        let (view @ BotView { ruleset, game, .. }, faces) = (self.view, &held.tiles.faces);
        let melds = &self.front(held).player.melds;
        let distance = ruleset.distance(view, melds, faces).clamp(1, FARTHEST);
        let outs = self.left(held, ruleset.useful(view, melds, faces)).iter().map(|(_, copies)| copies).sum();
        let points = [By::Tsumo, By::Ron].map(|by| ruleset.likely_win(view, &view.own(melds, faces, by)).points);
        let declared = ruleset.declaration(view, melds, faces).map_or(Flags::NONE, |way| declared_flags(game, way));
        let callable = if self.calls_freely(held) { CALLABLE } else { [0.0; 2] };

        let [tsumo, ron] = points.map(|points| self.graph.add_price([Some(points); ASIDE_COUNTS]));
        let steps: Vec<(i8, f64)> = outs_ahead(distance, outs).collect();
        let mut hand = Waiting::default();
        for &(shanten, copies) in steps.iter().rev() {
            let chance = Chance { kind: TYPICAL, copies, suppliers: 0, win: None, keep: None };
            hand = if shanten == 0 {
                let [draws, thrown] = [tsumo, ron].map(|win| vec![Chance { win, ..chance }]);
                Waiting {
                    flags: declared,
                    draws,
                    throws: std::array::from_fn(|_| thrown.clone()),
                    ..Waiting::default()
                }
            } else {
                let nearer = self.graph.add_hand(hand);
                let keep = self.graph.add_choice(vec![nearer]);
                let kept = |share: f64| vec![Chance { keep, copies: share * copies, ..chance }];
                let throws = std::array::from_fn(|step| kept(callable[usize::from(!self.is_previous(step))]));
                Waiting { shanten, draws: kept(1.0), throws, ..Waiting::default() }
            };
        }
        hand
    }
}
