//! What a competent player knows: when a swim is worth the wait, and which hands have to swim.

use super::{XiamenOptions, swim};
use crate::hand::Meld;
use crate::line::LineId;
use crate::position::{Action, ActionType, Flags};
use crate::rules::fujian::golds::{self, ALL_GOLDS, Held};
use crate::rules::play::moves;

use crate::rules::tactics::{Sight, Tactics};
use crate::tile::{Counts, Kind, KindSet, Suit, Tile};

/// The live tiles that see a swimmer to their next draw: one round, and some replacements.
const TILES_TO_SWIM: u32 = 6;

/// What is left of a swim's worth once the chance that another player wins first is allowed for, in tenths: at the
/// first level, and in a locked round.
const KEPT_TENTHS: [i64; 2] = [7, 8];

impl XiamenOptions {
    /// If `faces` may win only by a swim: the same with an idle pair of honours in place of one gold, and that honour.
    /// They are complete when the hand is five sets and a gold.
    fn as_swim(&self, sight: &Sight, faces: &Counts) -> Option<(Counts, Kind)> {
        let gold = sight.marks.wild.first()?;
        if faces[gold] <= self.most_golds(LineId::SelfDraw) || faces[gold] == ALL_GOLDS {
            return None;
        }
        let idle = (Suit::Honours.kinds() - faces.kinds() - Kind::WHITE).first()?;
        Some((faces.without(gold).with(idle).with(idle), idle))
    }

    /// What the swim that `discard` leads to is worth now; nothing if it leads to none, or only back to the same level.
    fn swim_worth(&self, sight: &Sight, discard: Tile) -> Option<i64> {
        let Sight { position, marks, held, .. } = sight;
        let before = swim::level(position.me().flags);
        let level = swim::level_after(marks, before, marks.wild.has(discard.kind()), &held.without(discard.kind()));
        if level <= before {
            return None;
        }
        let mut after = sight.after_parting(discard);
        after.me_mut().discards.push(discard);
        after.me_mut().flags = swim::at_level(Flags::NONE, level);
        let points = sight.ruleset.points(&after, &swim::any_draw(marks))?;
        Some(points.saturating_mul(KEPT_TENTHS[usize::from(level > 1)]) / 10)
    }

    /// The discard that enters or raises a swim, if that is worth more than any win at hand.
    fn climb<'a>(&self, sight: &Sight, actions: &'a [Action]) -> Option<&'a Action> {
        let Sight { position, moment, marks, held, .. } = sight;
        if held.among(marks.wild) == 0 || Held::of(marks, held).shanten() >= 0 {
            return None;
        }
        let can_win = actions.iter().any(|action| action.kind == ActionType::Win);
        let at_hand = can_win.then(|| sight.ruleset.points(position, &moves::claim(moment))).flatten();
        let (mut best, mut best_worth) = (None, at_hand);
        for action in actions.iter().filter(|action| action.kind == ActionType::Discard) {
            let worth = action.tile().and_then(|tile| self.swim_worth(sight, tile));
            if worth > best_worth {
                (best, best_worth) = (Some(action), worth);
            }
        }
        best
    }
}

impl Tactics for XiamenOptions {
    fn distance(&self, sight: &Sight, _melds: &[Meld], faces: &Counts) -> i8 {
        let marks = &sight.marks;
        // A hand that has to swim could be a step nearer without its gold, but at a fraction of the worth.
        let throws_gold = faces.among(marks.wild) < sight.held.among(marks.wild);
        let distance = match self.as_swim(sight, faces) {
            Some((swimming, _)) => Held::of(marks, &swimming).shanten() + 1,
            None => Held::of(marks, faces).shanten(),
        };
        distance + 2 * i8::from(throws_gold)
    }

    fn useful(&self, sight: &Sight, melds: &[Meld], faces: &Counts) -> KindSet {
        match self
            .as_swim(sight, faces)
            .map(|(swimming, idle)| (golds::improving(&sight.marks, melds, &swimming), idle))
        {
            Some(((shanten, useful), idle)) if shanten >= 0 => useful - idle,
            _ => golds::improving(&sight.marks, melds, faces).1,
        }
    }

    fn prefers<'a>(&self, sight: &Sight, actions: &'a [Action]) -> Option<&'a Action> {
        let Sight { position, moment, .. } = sight;
        if moment.wall_left < TILES_TO_SWIM {
            return None;
        }
        match moment.offered {
            // A call would end the swim, and a win on a discard is worth a fraction of it.
            Some(_) if swim::level(position.me().flags) > 0 => {
                actions.iter().find(|action| action.kind == ActionType::Pass)
            }
            // A raised swim wins before this player draws again.
            None if !swim::is_raised_beside(position, position.seat) => self.climb(sight, actions),
            _ => None,
        }
    }
}
