//! Every complete hand may win in Fuzhou, so the bot's general policy is enough.

use super::FuzhouOptions;
use crate::position::Count;
use crate::ruleset::tactics::{BotView, Habits, LikelyHand, LikelyWin, Tactics};

impl Tactics for FuzhouOptions {
    fn habits(&self) -> Habits {
        Habits { closed_turn: 5.8, open_turn: 5.0, per_call: 1.5, usual_turn: 4.9, breadth: 1.7 }
    }

    fn likely_win(&self, view: &BotView, hand: &LikelyHand) -> LikelyWin {
        let golds = hand.faces.map_or(1, |faces| faces.among(view.roles.wild));
        let points = view.position.players[hand.seat].set_aside.len() + golds;
        view.price(hand, Count { points: Some(points.max(1) as u32), ..Count::default() })
    }
}
