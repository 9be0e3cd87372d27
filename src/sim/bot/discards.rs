//! The bot's own turn: which tile goes, and how.

use super::Bot;
use super::judge::{Hope, Judge};
use crate::advice::pace::usual_outs;
use crate::advice::sequels::flags_declared_now;
use crate::hand::Meld;
use crate::position::{Action, ActionType, By, Claim, Flag, Flags};
use crate::ruleset::prospects::Prospects;
use crate::ruleset::tactics::BotView;
use crate::tile::{Counts, KindSet, Tile};

/// From this distance on, a hand that may be aborted is.
const HOPELESS: i8 = 3;
/// A hand that cannot win as it stands is as good as one with this many useful tiles, since a draw may mend it.
const STUCK_OUTS: f64 = 1.0;
/// What is left of a hand's worth once it has been broken up for safety.
const HOPE_OF_FOLDING: f64 = 0.08;
/// The share of a hand's worth that goes with each tile that could have made its shapes better.
const PER_PROSPECT: f64 = 0.001;
/// What is left of a hand's worth without a red five, and without a wild that its shape could spare.
const WITHOUT_RED: f64 = 0.72;
const WITHOUT_WILD: f64 = 0.5;
/// What ura, ippatsu and the opponents' folding multiply a declared hand's points by, unless it is at a limit that riichi does not lift.
const LUCK: f64 = 1.55;

/// A tile that could leave the hand, and what would be left.
struct Candidate<'a> {
    tile: Tile,
    hope: Hope,
    /// Whether it has no useful tile left, or no wait that wins.
    is_stuck: bool,
    /// The declaration to make with it, unless the hand does better to stay quiet.
    declaration: Option<&'a Action>,
    worth: f64,
}

impl Bot<'_> {
    pub(super) fn turn(&self, judge: &Judge) -> Option<&Action> {
        let discards = self.actions.iter().filter(|action| action.kind == ActionType::Discard).filter_map(Action::tile);
        let mut distances: Vec<(Tile, i8)> = discards.map(|tile| (tile, self.distance_without(tile))).collect();
        let least = distances.iter().map(|(_, distance)| *distance).min()?;
        let held_back = self.held_back(&distances, least);
        distances.retain(|(tile, _)| !held_back.has(tile.kind()));
        let is_free = |action: &&Action| {
            action.tile().is_some_and(|tile| !held_back.has(tile.kind())) && self.costs_nothing(action, least)
        };
        let mut best = self.best_at(judge, &distances, least)?;
        if best.is_stuck {
            best = self.best_at(judge, &distances, least + 1).filter(|back| back.worth > best.worth).unwrap_or(best);
        }
        if let Some(safest) = self.fold(judge, &distances, &best) {
            return self.with_tile(ActionType::SetAside, safest).or(self.with_tile(ActionType::Discard, safest));
        }
        (self.first(ActionType::Abort).filter(|_| least >= HOPELESS))
            .or_else(|| self.actions.iter().find(is_free))
            .or_else(|| self.with_tile(ActionType::SetAside, best.tile))
            .or(best.declaration)
            .or_else(|| self.with_tile(ActionType::Discard, best.tile))
    }

    /// The kinds that the game would have the hand keep for now, if another tile can go at no cost.
    fn held_back(&self, distances: &[(Tile, i8)], least: i8) -> KindSet {
        let kinds = self.view.ruleset.held_back(&self.view, least);
        let has_spare = distances.iter().any(|(tile, distance)| *distance == least && !kinds.has(tile.kind()));
        if has_spare { kinds } else { KindSet::NONE }
    }

    /// The best of the discards that leave the hand at `distance`.
    fn best_at(&self, judge: &Judge, distances: &[(Tile, i8)], distance: i8) -> Option<Candidate<'_>> {
        let prospects = Prospects::new(&self.view.roles, &self.view.held);
        let tiles = distances.iter().filter(|(_, after)| *after == distance);
        let candidates = tiles.map(|&(tile, _)| self.candidate(judge, &prospects, tile, distance));
        let merit = |candidate: &Candidate| self.past(judge, candidate.tile, candidate.worth);
        candidates.reduce(|best, next| if merit(&next) > merit(&best) { next } else { best })
    }

    /// What a `worth` comes to if `tile` has to go first. One that is set aside cannot be won on.
    fn past(&self, judge: &Judge, tile: Tile, worth: f64) -> f64 {
        let risked = judge.past(tile.kind(), worth);
        if risked < worth && self.with_tile(ActionType::SetAside, tile).is_some() { worth } else { risked }
    }

    /// The safest tile, if it is better thrown than the `best` for the hand.
    fn fold(&self, judge: &Judge, distances: &[(Tile, i8)], best: &Candidate) -> Option<Tile> {
        let pushed = self.past(judge, best.tile, best.worth) - judge.risk_ahead(&best.hope);
        let kept = |distance| if distance > best.hope.distance { HOPE_OF_FOLDING } else { 2.0 * HOPE_OF_FOLDING };
        let plain = distances.iter().filter(|(tile, _)| !self.view.roles.wild.has(tile.kind()));
        let folds = plain.map(|&(tile, distance)| (tile, self.past(judge, tile, kept(distance) * best.worth)));
        let (safest, folded) = folds.reduce(|best, next| if next.1 > best.1 { next } else { best })?;
        (folded > pushed && self.past(judge, safest, 0.0) > self.past(judge, best.tile, 0.0)).then_some(safest)
    }

    fn distance_without(&self, tile: Tile) -> i8 {
        self.distance(self.melds(), &self.view.held.without(tile.kind()))
    }

    /// A hand with the useful tiles that are usual at its `distance`.
    pub(super) fn hope(&self, judge: &Judge, melds: &[Meld], faces: &Counts, distance: i8) -> Hope {
        let view @ BotView { ruleset, .. } = &self.view;
        Hope {
            distance,
            outs: usual_outs(distance),
            points: ruleset.likely_win(view, &view.own(melds, faces, By::Ron)).points,
            calls_freely: !ruleset.rewards_closed_hands() || melds.iter().any(Meld::is_call),
            ron_rate: judge.usual_ron_rate(),
            is_locked: false,
        }
    }

    fn candidate(&self, judge: &Judge, prospects: &Prospects, tile: Tile, distance: i8) -> Candidate<'_> {
        let (view @ BotView { ruleset, roles, held, position, .. }, kind) = (&self.view, tile.kind());
        let kept = held.without(kind);
        let useful = ruleset.useful(view, self.melds(), &kept);
        let mut hope = Hope { outs: judge.outs(useful), ..self.hope(judge, self.melds(), &kept, distance) };
        let ready = (distance == 0).then(|| self.ready(judge, tile, useful, position.me().flags.lasting(), hope));
        let is_stuck = hope.outs == 0.0 || ready.is_some_and(|ready| ready.is_none());
        hope = if is_stuck { Hope { outs: STUCK_OUTS, ..hope } } else { ready.flatten().unwrap_or(hope) };

        let mut candidate = Candidate { tile, hope, is_stuck, declaration: None, worth: judge.worth(&hope) };
        if let Some(declared) = self.declared(judge, &candidate, useful) {
            let net = |candidate: &Candidate| candidate.worth - judge.risk_ahead(&candidate.hope);
            if judge.is_alone || net(&declared) > net(&candidate) {
                candidate = declared;
            }
        }
        let lost = prospects.lost_with(kind, |kind| judge.unseen[kind]);
        candidate.worth *= (1.0 - PER_PROSPECT * f64::from(lost))
            * if tile.is_red() && distance > 0 { WITHOUT_RED } else { 1.0 }
            * if roles.wild.has(kind) { WITHOUT_WILD } else { 1.0 };
        candidate
    }

    /// The hope of the ready hand that `discard` leaves with these `flags`, by what the scorer says of its `waits`;
    /// none if it cannot win.
    fn ready(&self, judge: &Judge, discard: Tile, waits: KindSet, flags: Flags, rough: Hope) -> Option<Hope> {
        let mut after = self.view.after_discard(discard);
        after.me_mut().discards.push(discard);
        after.me_mut().flags = flags;
        let (mut claimable, mut outs, mut points) = (KindSet::NONE, 0.0, 0.0);
        for wait in waits & judge.unseen.kinds() {
            let won = |by| self.view.ruleset.points(&after, &Claim { win: Some(wait.tile()), by, ..Claim::default() });
            let ron = won(By::Ron);
            let Some(won) = ron.or_else(|| won(By::Tsumo)) else { continue };
            claimable |= if ron.is_some() { wait.into() } else { KindSet::NONE };
            outs += f64::from(judge.unseen[wait]);
            points += f64::from(judge.unseen[wait]) * won as f64;
        }
        let ron_rate = judge.ron_rate(flags, claimable) * judge.outs(claimable) / outs;
        (outs > 0.0).then_some(Hope { outs, points: points / outs, ron_rate, ..rough })
    }

    /// The same discard as a `quiet` one, with the best declaration that can go with it.
    fn declared(&self, judge: &Judge, quiet: &Candidate, waits: KindSet) -> Option<Candidate<'_>> {
        let (view @ BotView { ruleset, position, held, .. }, tile) = (&self.view, quiet.tile);
        if quiet.hope.distance > 0 {
            return None;
        }
        let way = ruleset.declaration(view, self.melds(), &held.without(tile.kind()));
        let action = way.and_then(|way| self.with_tile(way, tile)).or(self.with_tile(ActionType::Riichi, tile))?;
        let flags = position.me().flags.lasting() | (flags_declared_now(view, action.kind) - Flag::Ippatsu);
        let hope = self.ready(judge, tile, waits, flags, quiet.hope)?;
        let adds_points = hope.points > quiet.hope.points || quiet.is_stuck;
        let luck = if adds_points && flags.in_riichi() { LUCK } else { 1.0 };
        let hope = Hope { points: luck * hope.points, is_locked: true, ..hope };
        let worth = judge.worth(&hope) - (1.0 - judge.race(&hope).0) * judge.stakes.deposit();
        Some(Candidate { tile, hope, is_stuck: false, declaration: Some(action), worth })
    }

    /// Whether an action earns a replacement and leaves the hand within `distance`.
    fn costs_nothing(&self, action: &Action, distance: i8) -> bool {
        let Some(tile) = action.tile() else { return false };
        match action.kind {
            ActionType::ConcealedKong => {
                let (melds, faces) = self.melding(action);
                self.distance(&melds, &faces) <= distance
            }
            ActionType::SetAside | ActionType::AddedKong | ActionType::ExtendKong => {
                !self.view.roles.wild.has(tile.kind()) && self.distance_without(tile) <= distance
            }
            _ => false,
        }
    }
}
