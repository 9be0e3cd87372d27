//! What a competent player knows. In Totenko an open hand has to head for a yaku. In Tsukasadori any open hand has one,
//! but three of a dragon are worth more than the rest of the hand, and a fever more than any one win.

use super::actions::TILES_FOR_RIICHI;
use super::options::TotenkoOptions;
use super::wilds::{BAMBOO, CIRCLES, HONOURS};
use super::{fever, shanten};
use crate::games::japanese::tactics;
use crate::hand::{Meld, lowest_faces};
use crate::position::{Action, ActionType, By, Count, Flag, Flags, Position};
use crate::ruleset::routes::{NO_ROUTE, Routes, Shortfall};
use crate::ruleset::tactics::{BotView, Habits, LikelyHand, LikelyWin, Tactics};
use crate::shape::distance;
use crate::tile::{Counts, KindSet};

/// Further than any hand that can win.
const SPOILT: i8 = 14;

/// In Totenko and in Tsukasadori: the points that a win has beyond those in sight, what riichi adds to them, and its chips.
const USUAL: [(f64, f64, u32); 2] = [(4.0, 3.0, 0), (14.0, 6.0, 2)];

impl Tactics for TotenkoOptions {
    fn habits(&self) -> Habits {
        if self.tsukasadori {
            Habits { closed_turn: 3.0, open_turn: 1.8, per_call: 1.5, usual_turn: 2.3, breadth: 2.0 }
        } else {
            Habits { closed_turn: 15.0, open_turn: 7.6, per_call: 2.0, usual_turn: 8.5, breadth: 0.9 }
        }
    }

    fn likely_win(&self, view: &BotView, hand: &LikelyHand) -> LikelyWin {
        let player = &view.position.players[hand.seat];
        let declares = if hand.faces.is_some() { hand.is_closed() } else { player.flags.in_riichi() };
        let (half, full) = tactics::flush_chances(hand);
        let yaku = tactics::valued_pungs(hand, self.valued(hand.seat))
            + 2.0 * (half + tactics::all_pungs_chance(hand))
            + 3.0 * full;
        let gari = player.set_aside.len() as f64 + hand.faces.map_or(0.0, |faces| faces.among(self.gari()) as f64);
        let (usual, declared, chips) = USUAL[usize::from(self.tsukasadori)];
        let points = usual + f64::from(declares) * declared + yaku + tactics::dora(view, hand) + 1.5 * gari;
        let points = points as u32 + if hand.by == By::Ron { self.ron_bonus } else { 0 };
        let chips = chips * (1 + u32::from(declares));
        view.price(hand, Count { points: Some(points), chips: Some(chips), ..Count::default() })
    }

    fn valued_pungs(&self, position: &Position) -> KindSet {
        self.valued(position.seat)
    }

    fn distance(&self, view: &BotView, melds: &[Meld], faces: &Counts) -> i8 {
        match (self.without_prizes(view, faces), self.route(view, melds, faces, false)) {
            (None, _) => SPOILT,
            (_, Some((missing, _))) => missing as i8 - 1,
            (Some(rest), None) => shanten::forms(self, melds, &rest).shanten(),
        }
    }

    fn declaration(&self, view: &BotView, melds: &[Meld], faces: &Counts) -> Option<ActionType> {
        let BotView { position, context, .. } = view;
        if melds.iter().any(Meld::is_call) || position.me().flags.in_riichi() || context.wall_left < TILES_FOR_RIICHI {
            return None;
        }
        let is_fever = self.tsukasadori && fever::may_declare(self, position, melds, faces, KindSet::NONE);
        Some(if is_fever { ActionType::FeverRiichi } else { ActionType::Riichi })
    }

    fn rewards_closed_hands(&self) -> bool {
        true
    }

    /// In a fever every later wait is a win: a third of them drawn and paid by both opponents, the rest by one.
    fn later_wins(&self, flags: Flags, by: By, further: f64) -> f64 {
        let payers = if by == By::Tsumo { 2.0 } else { 1.0 };
        if flags.has(Flag::FeverRiichi) { 1.0 + further * (4.0 / 3.0) / payers } else { 1.0 }
    }

    fn useful(&self, view: &BotView, melds: &[Meld], faces: &Counts) -> KindSet {
        match self.route(view, melds, faces, true) {
            Some((_, needed)) => needed,
            None => shanten::improving(self, melds, &self.without_prizes(view, faces).unwrap_or(*faces)).1,
        }
    }

    fn prefers<'a>(&self, view: &BotView, actions: &'a [Action]) -> Option<&'a Action> {
        let BotView { position, held, .. } = view;
        if actions.iter().any(|action| action.kind == ActionType::Win) {
            return None;
        }

        // In riichi the drawn tile has to go anyway, even a wild.
        if position.me().flags.in_riichi() {
            return actions.iter().find(|action| action.kind.kongs());
        }
        actions.iter().filter(|action| action.kind == ActionType::FeverRiichi).max_by_key(|fever| {
            let rest = held.without(fever.tile().unwrap_or_default().kind());
            shanten::waits(self, &position.me().melds, &rest).len()
        })
    }
}

impl TotenkoOptions {
    /// `faces` without the dragon triplets that the player holds; nothing if one of those has been broken up.
    fn without_prizes(&self, view: &BotView, faces: &Counts) -> Option<Counts> {
        let mut rest = *faces;
        for dragon in self.wild().iter().filter(|dragon| view.held[*dragon] >= 3) {
            rest[dragon] = rest[dragon].checked_sub(3)?;
        }
        Some(rest)
    }

    /// What an open Totenko hand lacks for its nearest yaku; nothing if it needs none, or can only be a yakuman.
    fn route(&self, view: &BotView, melds: &[Meld], faces: &Counts, finds_kinds: bool) -> Option<Shortfall> {
        if self.tsukasadori || !melds.iter().any(Meld::is_call) {
            return None;
        }
        let (melded, valued) = (lowest_faces(melds), self.valued(view.position.seat));
        if (melded | faces.at_least(3)).meets(valued) || melded.meets(self.restricted()) {
            return None;
        }
        let tiles = self.kinds() - self.restricted();
        let routes = Routes { tiles, faces, finds_kinds };
        let (missing, needed) = routes.made_of(tiles);
        let mut best = distance::nearer((missing + NO_ROUTE, needed), routes.all_pungs());
        for kinds in [CIRCLES | HONOURS, BAMBOO | HONOURS, tiles - KindSet::OUTSIDE] {
            if melded.within(kinds) {
                best = distance::nearer(best, routes.made_of(kinds));
            }
        }
        for kind in valued & faces.kinds() {
            best = distance::nearer(best, routes.holding(kind.into(), 0));
        }
        Some(best)
    }
}
