//! What a competent player knows: when a swim is worth the wait, and which hands have to swim.

use super::{XiamenOptions, swim};
use crate::games::fujian::golds::{self, ALL_GOLDS, GoldsAndNaturals};
use crate::hand::Meld;
use crate::line::LineId;
use crate::position::{Action, ActionType, By, Count, Flags, Position};
use crate::ruleset::play::moves;
use crate::ruleset::tactics::{BotView, Habits, LikelyHand, LikelyWin, Tactics};
use crate::ruleset::tile_roles::TileRoles;
use crate::tile::{Counts, Kind, KindSet, Suit, Tile};

/// The live tiles that see a swimmer to their next draw: one round, and some replacements.
const TILES_TO_SWIM: u32 = 6;

/// What is left of a swim's worth once the chance that another player wins first is allowed for, in tenths: at the
/// first level, and in a locked round.
const KEPT_TENTHS: [i64; 2] = [7, 8];

/// How many steps from a swim a call may leave a hand, and still be made for its sake.
const CALLS_FOR_A_SWIM: i8 = 2;

/// `faces` with an idle pair of honours in place of one gold, and that honour. They are complete when the hand is five
/// sets and a gold.
fn with_idle_pair(roles: &TileRoles, faces: &Counts) -> Option<(Counts, Kind)> {
    let gold = (roles.wild & faces.kinds()).first()?;
    let idle = (Suit::Honours.kinds() - faces.kinds() - Kind::WHITE).first()?;
    Some((faces.without(gold).with(idle).with(idle), idle))
}

/// How many more tiles `faces` need to be five sets and a gold, if they have the gold.
fn steps_to_swim(roles: &TileRoles, faces: &Counts) -> Option<i8> {
    with_idle_pair(roles, faces).map(|(swimming, _)| GoldsAndNaturals::of(roles, &swimming).shanten() + 1)
}

/// The call that brings a swim nearer, and leaves a plain win no further off.
fn call_for_a_swim<'a>(view: &BotView, actions: &'a [Action]) -> Option<&'a Action> {
    let BotView { roles, held, .. } = view;
    let (steps, shanten) = (steps_to_swim(roles, held)?, GoldsAndNaturals::of(roles, held).shanten());
    let steps_after = |call: &Action| {
        let faces = view.faces_after(call);
        let kept = (faces.kinds() - roles.wild).iter().map(|kind| faces.without(kind));
        let no_further = kept.filter(|kept| GoldsAndNaturals::of(roles, kept).shanten() <= shanten);
        no_further.filter_map(|kept| steps_to_swim(roles, &kept)).min()
    };
    let calls = actions.iter().filter(|action| matches!(action.kind, ActionType::Chow | ActionType::Pung));
    let (after, call) = calls.filter_map(|call| Some((steps_after(call)?, call))).min_by_key(|(after, _)| *after)?;
    (after < steps && after <= CALLS_FOR_A_SWIM).then_some(call)
}

impl XiamenOptions {
    /// [`with_idle_pair`], if `faces` may win only by a swim.
    fn as_swim(&self, view: &BotView, faces: &Counts) -> Option<(Counts, Kind)> {
        let golds = faces.among(view.roles.wild) as u8;
        let must_swim = golds > self.most_golds(LineId::SelfDraw) && golds < ALL_GOLDS;
        must_swim.then(|| with_idle_pair(&view.roles, faces)).flatten()
    }

    /// What the swim that `discard` leads to is worth now; nothing if it leads to none, or only back to the same level.
    fn swim_worth(&self, view: &BotView, discard: Tile) -> Option<i64> {
        let BotView { position, roles, held, .. } = view;
        let before = swim::level(position.me().flags);
        let level = swim::level_after(roles, before, roles.wild.has(discard.kind()), &held.without(discard.kind()));
        if level <= before {
            return None;
        }
        let mut after = view.after_discard(discard);
        after.me_mut().discards.push(discard);
        after.me_mut().flags = swim::at_level(Flags::NONE, level);
        let points = view.ruleset.points(&after, &swim::any_draw(roles))?;
        Some(points.saturating_mul(KEPT_TENTHS[usize::from(level > 1)]) / 10)
    }

    /// The discard that enters or raises a swim, if that is worth more than any win at hand.
    fn climb<'a>(&self, view: &BotView, actions: &'a [Action]) -> Option<&'a Action> {
        let BotView { position, context, roles, held, .. } = view;
        if held.among(roles.wild) == 0 || GoldsAndNaturals::of(roles, held).shanten() >= 0 {
            return None;
        }
        let can_win = actions.iter().any(|action| action.kind == ActionType::Win);
        let at_hand = can_win.then(|| view.ruleset.points(position, &moves::claim(context))).flatten();
        let (mut best, mut best_worth) = (None, at_hand);
        for action in actions.iter().filter(|action| action.kind == ActionType::Discard) {
            let worth = action.tile().and_then(|tile| self.swim_worth(view, tile));
            if worth > best_worth {
                (best, best_worth) = (Some(action), worth);
            }
        }
        best
    }
}

impl Tactics for XiamenOptions {
    fn habits(&self) -> Habits {
        Habits { closed_turn: 10.0, open_turn: 8.6, per_call: 1.5, usual_turn: 8.5, breadth: 0.4 }
    }

    fn likely_win(&self, view: &BotView, hand: &LikelyHand) -> LikelyWin {
        let golds = hand.faces.map_or(1, |faces| faces.among(view.roles.wild));
        let pungs = hand.faces.map_or(1, |faces| (faces.at_least(3) - view.roles.wild).len());
        let water = view.position.players[hand.seat].set_aside.len() + golds + pungs;
        let count = Count { water: Some(water as u32), ..Count::default() };
        if hand.faces.is_some_and(|faces| self.as_swim(view, faces).is_some()) {
            return view.price(&LikelyHand { by: By::Tsumo, ..*hand }, Count { way: Some(LineId::Swim), ..count });
        }
        view.price(hand, count)
    }

    fn valued_pungs(&self, _position: &Position) -> KindSet {
        Suit::Honours.kinds()
    }

    fn ladder(&self, flags: Flags) -> Option<usize> {
        Some(swim::level(flags))
    }

    fn flags_after(&self, roles: &TileRoles, flags: Flags, discard: Kind, kept: &Counts) -> Flags {
        swim::at_level(flags, swim::level_after(roles, swim::level(flags), roles.wild.has(discard), kept))
    }

    fn distance(&self, view: &BotView, _melds: &[Meld], faces: &Counts) -> i8 {
        let roles = &view.roles;
        // A hand that has to swim could be a step nearer without its gold, but at a fraction of the worth.
        let throws_gold = faces.among(roles.wild) < view.held.among(roles.wild);
        let distance = match self.as_swim(view, faces) {
            Some((swimming, _)) => GoldsAndNaturals::of(roles, &swimming).shanten() + 1,
            None => GoldsAndNaturals::of(roles, faces).shanten(),
        };
        distance + 2 * i8::from(throws_gold)
    }

    fn useful(&self, view: &BotView, melds: &[Meld], faces: &Counts) -> KindSet {
        match self.as_swim(view, faces).map(|(swimming, idle)| (golds::improving(&view.roles, melds, &swimming), idle))
        {
            Some(((shanten, useful), idle)) if shanten >= 0 => useful - idle,
            _ => golds::improving(&view.roles, melds, faces).1,
        }
    }

    fn prefers<'a>(&self, view: &BotView, actions: &'a [Action]) -> Option<&'a Action> {
        let BotView { position, context, .. } = view;
        if context.wall_left < TILES_TO_SWIM {
            return None;
        }
        match context.offered {
            // A call would end the swim, and a win on a discard is worth a fraction of it.
            Some(_) if swim::level(position.me().flags) > 0 => {
                actions.iter().find(|action| action.kind == ActionType::Pass)
            }
            // A raised swim wins before this player draws again.
            _ if swim::is_raised_beside(position, position.seat) => None,
            Some(_) => call_for_a_swim(view, actions),
            None => self.climb(view, actions),
        }
    }
}
