//! Every complete hand wins in Taiwan and the base is large, so the bot plays for speed.

use super::door::own_wind;
use super::options::{TaiwanOptions, Winds};
use crate::hand::Meld;
use crate::position::{ActionType, By, Count, Flags, Position};
use crate::ruleset::tactics::{BotView, Habits, LikelyHand, LikelyWin, Tactics};
use crate::seat::Seat;
use crate::tile::{Counts, KindSet};

impl TaiwanOptions {
    fn valued(&self, position: &Position, seat: Seat) -> KindSet {
        let own = KindSet::from(own_wind(position, seat).wind()) | position.round.wind();
        KindSet::DRAGONS | if self.winds == Winds::Each { KindSet::WINDS } else { own }
    }
}

impl Tactics for TaiwanOptions {
    fn habits(&self) -> Habits {
        Habits { closed_turn: 20.0, open_turn: 14.0, per_call: 2.2, usual_turn: 10.0, breadth: 1.25 }
    }

    fn likely_win(&self, view: &BotView, hand: &LikelyHand) -> LikelyWin {
        let (is_closed, is_drawn) = (u32::from(hand.is_closed()), u32::from(hand.by == By::Tsumo));
        let flowers: u32 = self.flower_tai(view.position, hand.seat).iter().sum();
        let tai = flowers
            + (hand.honour_pungs() & self.valued(view.position, hand.seat)).len() as u32
            + is_closed
            + is_drawn
            + is_closed * is_drawn;
        view.price(hand, Count { han: Some(tai), ..Count::default() })
    }

    fn valued_pungs(&self, position: &Position) -> KindSet {
        self.valued(position, position.seat)
    }

    fn tells_flowers_apart(&self) -> bool {
        true
    }

    fn declaration(&self, view: &BotView, _melds: &[Meld], _faces: &Counts) -> Option<ActionType> {
        (self.declared_ready && !view.position.me().flags.has_declared()).then_some(ActionType::Riichi)
    }

    fn early_declaration(&self, position: &Position) -> Flags {
        self.early_flags(position)
    }
}
