//! For the bots: how far a hand is from one that reaches the minimum.

use crate::hand::{Meld, MeldKind, melded};
use crate::position::{By, Claim, Position};
use crate::ruleset::Ruleset;
use crate::ruleset::routes::{NO_ROUTE, Routes, Shortfall};
use crate::ruleset::tactics::BotView;
use crate::shape::distance;
use crate::tile::{Counts, KindSet};

/// A hand that waits to draw, as the bot thinks of having it.
pub(crate) struct PlannedHand<'a> {
    pub view: &'a BotView<'a>,
    pub melds: &'a [Meld],
    pub faces: &'a Counts,
    /// The kinds in its melds.
    pub melded: KindSet,
    /// The lowest kind of each chow among them.
    pub chows: KindSet,
    pub chow_count: usize,
    pub routes: Routes<'a>,
    /// What it lacks for any of the game's shapes, whatever that would be worth.
    pub plain: Shortfall,
}

/// A game with a minimum.
pub(crate) trait Planning: Ruleset {
    /// Has `nearest` consider what the hand lacks for each way to the minimum that is open to it.
    fn routes(&self, hand: &PlannedHand, nearest: &mut Nearest);
}

/// The nearest of the routes so far.
pub(crate) struct Nearest(pub Shortfall);

impl Nearest {
    pub fn consider(&mut self, shortfall: Shortfall) {
        self.0 = distance::nearer(self.0, shortfall);
    }
}

/// [`Tactics::distance`](crate::ruleset::tactics::Tactics::distance), by the nearest route.
pub(crate) fn distance(rules: &dyn Planning, view: &BotView, melds: &[Meld], faces: &Counts) -> i8 {
    plan(rules, view, melds, faces, false).0 as i8 - 1
}

/// The faces that lower [`distance()`].
pub(crate) fn useful(rules: &dyn Planning, view: &BotView, melds: &[Meld], faces: &Counts) -> KindSet {
    plan(rules, view, melds, faces, true).1
}

fn plan(rules: &dyn Planning, view: &BotView, melds: &[Meld], faces: &Counts, finds_kinds: bool) -> Shortfall {
    let (shanten, improving) = match finds_kinds {
        true => rules.improving(&view.roles, melds, faces),
        false => (rules.forms(&view.roles, melds, faces).shanten(), KindSet::NONE),
    };
    let chows = melds.iter().filter(|meld| meld.kind == MeldKind::Chow);
    let hand = PlannedHand {
        view,
        melds,
        faces,
        melded: melded(melds),
        chow_count: chows.clone().count(),
        chows: chows.map(Meld::lowest).collect(),
        routes: Routes { tiles: KindSet::PLAYING, faces, finds_kinds },
        plain: ((shanten + 1) as u8, improving),
    };
    let is_ready = shanten == 0 && faces.total() % 3 == 1;
    if let Some(waits) = is_ready.then(|| winning_waits(&hand)).filter(|waits| !waits.is_empty()) {
        return (1, waits);
    }
    let mut nearest = Nearest((hand.plain.0 + NO_ROUTE, improving));
    rules.routes(&hand, &mut nearest);
    // A route may be complete and still fall short, for want of the small fan that it counted on.
    (nearest.0.0.max(1 + u8::from(is_ready)), nearest.0.1)
}

/// The waits of a ready hand that reach the minimum on a discard, whether or not a route led there.
fn winning_waits(hand: &PlannedHand) -> KindSet {
    let BotView { ruleset, roles, position, .. } = hand.view;
    let (seat, round, concealed) = (position.seat, position.round, hand.faces.tiles().collect());
    let mut ready = Position { seat, round, concealed, ..Position::default() };
    let me = ready.me_mut();
    (me.melds, me.set_aside) = (hand.melds.to_vec(), position.me().set_aside.clone());
    let waits = ruleset.improving(roles, hand.melds, hand.faces).1.iter();
    waits
        .filter(|wait| ruleset.wins(&ready, &Claim { win: Some(wait.tile()), by: By::Ron, ..Claim::default() }))
        .collect()
}
