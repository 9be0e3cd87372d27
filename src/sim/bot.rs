//! The bot. It sees what its seat sees, and plays for the quickest hand that may legally win.

use crate::chosen_rules::Rules;
use crate::error::{Result, ensure};
use crate::hand::{Meld, MeldKind};
use crate::position::{Action, ActionType, Position, TurnContext};
use crate::ruleset::Ruleset;
use crate::ruleset::game::Game;
use crate::ruleset::tactics::BotView;
use crate::ruleset::visible_tiles::VisibleTiles;
use crate::table::legal;
use crate::tile::{Counts, Kind, KindSet, Tile};

/// From this distance on, a hand is given up against a threat.
const HOPELESS: i8 = 2;

/// The bot's choice among the legal actions of a position.
///
/// ```
/// use mahjong_rules::{Moment, Position, Preset, Seat, suggest};
///
/// let position = Position::parse(Seat::South, "23m456p789s111227z")?;
/// assert_eq!(suggest(&Preset::Tenhou.into(), &position, &Moment::default())?.to_string(), "riichi 7z");
/// # Ok::<(), mahjong_rules::Error>(())
/// ```
pub fn suggest(rules: &Rules, position: &Position, context: &TurnContext) -> Result<Action> {
    let legal::Decision { position, context, actions } = &legal::decision(rules.ruleset(), position, context)?;
    ensure!(!actions.is_empty(), NotAsked, "", seat = position.seat);
    Ok(choose(rules.ruleset(), &rules.game(), position, context, actions))
}

/// Chooses one of `actions`, of which there is at least one.
pub(super) fn choose(
    ruleset: &dyn Ruleset,
    game: &Game,
    position: &Position,
    context: &TurnContext,
    actions: &[Action],
) -> Action {
    if let [only] = actions {
        return *only;
    }
    let mut held = position.counts();
    held.add(context.drawn.as_slice());
    let bot =
        Bot { view: BotView { ruleset, game, position, context, roles: ruleset.tile_roles(position), held }, actions };
    let general = || match bot.first(ActionType::Win) {
        None if context.offered.is_some() => bot.call().or(bot.first(ActionType::Pass)),
        None if actions[0].kind == ActionType::Pick => bot.pick(),
        None => bot.turn(),
        win => win,
    };
    *ruleset.prefers(&bot.view, actions).or_else(general).unwrap_or(&actions[0])
}

/// The first of the actions with the least rank, among those that have one.
fn least_ranked<Rank: Ord>(actions: &[Action], rank: impl Fn(&Action) -> Option<Rank>) -> Option<&Action> {
    let ranked = actions.iter().filter_map(|action| Some((rank(action)?, action)));
    ranked.min_by(|one, other| one.0.cmp(&other.0)).map(|(_, action)| action)
}

struct Bot<'a> {
    view: BotView<'a>,
    actions: &'a [Action],
}

/// A tile that could leave the hand, and what would be left.
#[derive(Clone, Copy)]
struct DiscardCandidate {
    tile: Tile,
    /// How far the hand would then be from a win.
    distance: i8,
    /// What the tile is worth for its own sake.
    worth: u8,
    /// How many unseen tiles would then be useful.
    outs: u32,
}

impl Bot<'_> {
    fn first(&self, kind: ActionType) -> Option<&Action> {
        self.actions.iter().find(|action| action.kind == kind)
    }

    fn with_tile(&self, kind: ActionType, tile: Tile) -> Option<&Action> {
        self.actions.iter().find(|action| action.kind == kind && action.tile() == Some(tile))
    }

    fn melds(&self) -> &[Meld] {
        &self.view.position.me().melds
    }

    fn distance(&self, melds: &[Meld], faces: &Counts) -> i8 {
        self.view.ruleset.distance(&self.view, melds, faces)
    }

    /// The distance after the best discard from `faces`.
    fn distance_after_discard(&self, melds: &[Meld], faces: &Counts) -> i8 {
        faces.kinds().iter().fold(i8::MAX, |least, kind| least.min(self.distance(melds, &faces.without(kind))))
    }

    /// The distance once a tile has left the hand.
    fn distance_without(&self, tile: Tile) -> i8 {
        self.distance(self.melds(), &self.view.held.without(tile.kind()))
    }

    /// What a tile is worth for its own sake.
    fn worth(&self, tile: Tile) -> u8 {
        let (roles, kind) = (&self.view.roles, tile.kind());
        let role = roles.role(kind);
        let centrality = if role.is_numbered() { role.rank().min(10 - role.rank()).min(3) } else { 0 };
        let dora = u8::from(roles.dora.has(kind)) + u8::from(tile.is_red());
        16 * u8::from(roles.wild.has(kind)) + 4 * dora + centrality
    }

    /// The tile that completes the hand, or else brings it nearest, or else is worth most.
    fn pick(&self) -> Option<&Action> {
        least_ranked(self.actions, |action| {
            let Some(tile) = action.tile() else { return Some([i8::MIN; 3]) };
            let faces = self.view.held.with(tile.kind());
            let is_short = self.view.ruleset.forms(&self.view.roles, self.melds(), &faces).shanten() >= 0;
            Some([is_short.into(), self.distance_after_discard(self.melds(), &faces), -(self.worth(tile) as i8)])
        })
    }

    /// The melds and the concealed faces once `action` has made a new meld, for which it may take `offered`.
    fn melding(&self, action: &Action, offered: Option<Tile>) -> (Vec<Meld>, Counts) {
        let kind = match action.kind {
            ActionType::Chow => MeldKind::Chow,
            ActionType::Pung => MeldKind::Pung,
            ActionType::Kong => MeldKind::Kong,
            _ => MeldKind::ConcealedKong,
        };
        let (mut melds, mut faces) = (Vec::with_capacity(6), self.view.held);
        melds.extend_from_slice(self.melds());
        melds.push(Meld::new(kind, &action.tiles, None));
        faces.add(offered.as_slice());
        action.tiles.iter().for_each(|tile| faces[tile.kind()] -= 1);
        (melds, faces)
    }

    /// The call that brings the hand nearest, if any does. An open hand also takes a kong that costs it nothing.
    fn call(&self) -> Option<&Action> {
        let (offered, now) = (self.view.context.offered?.tile, self.distance(self.melds(), &self.view.held));
        if now >= HOPELESS && self.safe_kinds().is_some() {
            return None;
        }
        least_ranked(self.actions, |action| {
            if !action.kind.calls() {
                return None;
            }
            let ((melds, faces), is_kong) = (self.melding(action, Some(offered)), action.kind == ActionType::Kong);
            let after =
                if is_kong { self.distance(&melds, &faces) } else { self.distance_after_discard(&melds, &faces) };
            let is_free = is_kong && after == now && !self.view.position.me().is_closed();
            let wilds = action.tiles.iter().filter(|tile| self.view.roles.wild.has(tile.kind())).count();
            (after < now || is_free).then_some([after, wilds as i8, -(action.kind as i8)])
        })
    }

    fn safe_kinds(&self) -> Option<KindSet> {
        self.view.ruleset.safe_kinds(&self.view)
    }

    fn turn(&self) -> Option<&Action> {
        let discards = self.actions.iter().filter(|action| action.kind == ActionType::Discard).filter_map(Action::tile);
        let candidate =
            |tile| DiscardCandidate { tile, distance: self.distance_without(tile), worth: self.worth(tile), outs: 0 };
        let mut candidates: Vec<DiscardCandidate> = discards.map(candidate).collect();
        let least = candidates.iter().map(|candidate| candidate.distance).min()?;
        if let Some(free) = self.actions.iter().find(|action| self.costs_nothing(action, least)) {
            return Some(free);
        }
        if least >= HOPELESS {
            let safe = self.safe_kinds().unwrap_or_default();
            if candidates.iter().any(|candidate| safe.has(candidate.tile.kind())) {
                candidates.retain(|candidate| safe.has(candidate.tile.kind()));
            }
        }
        let best = self.best(&mut candidates);
        let declares = |kind: &ActionType| self.with_tile(*kind, best.tile).filter(|_| best.outs > 0);
        (self.first(ActionType::Abort).filter(|_| least > HOPELESS))
            .or_else(|| self.with_tile(ActionType::SetAside, best.tile))
            .or_else(|| self.view.ruleset.declarations().iter().find_map(declares))
            .or_else(|| self.with_tile(ActionType::Discard, best.tile))
    }

    /// Whether an action earns a replacement and leaves the hand within `distance`.
    fn costs_nothing(&self, action: &Action, distance: i8) -> bool {
        let Some(tile) = action.tile() else { return false };
        match action.kind {
            ActionType::ConcealedKong => {
                let (melds, faces) = self.melding(action, None);
                self.distance(&melds, &faces) <= distance
            }
            ActionType::SetAside | ActionType::AddedKong | ActionType::ExtendKong => {
                !self.view.roles.wild.has(tile.kind()) && self.distance_without(tile) <= distance
            }
            _ => false,
        }
    }

    /// The nearest of `candidates` with the most outs. Where none of the nearest has any, the hand steps back.
    fn best(&self, candidates: &mut [DiscardCandidate]) -> DiscardCandidate {
        let BotView { ruleset, game, position, context, held, .. } = self.view;
        let seen = VisibleTiles::roughly(position, &[("drawn", context.drawn.as_slice())]).kinds;
        let unseen = |kind: Kind| u32::from(game.copies(kind).saturating_sub(seen[kind]));
        candidates.sort_by_key(|candidate| (candidate.distance, candidate.worth));
        let mut best = candidates[0];
        for candidate in candidates.iter_mut() {
            let spends_wild = candidate.worth >= 16 && candidate.tile != best.tile;
            if best.outs > 0 && (candidate.distance > best.distance || spends_wild) {
                break;
            }
            let mut useful = ruleset.useful(&self.view, self.melds(), &held.without(candidate.tile.kind()));
            if candidate.distance == 0 && ruleset.doubts_waits(&self.view, self.melds()) {
                useful = self.winning_waits(candidate.tile, useful);
            }
            candidate.outs = useful.iter().map(unseen).sum();
            if candidate.outs > best.outs {
                best = *candidate;
            }
        }
        best
    }

    /// Those of `waits` that would win if they were drawn after `discard`.
    fn winning_waits(&self, discard: Tile, waits: KindSet) -> KindSet {
        let mut after = self.view.after_discard(discard);
        after.me_mut().flags = after.me().flags.lasting();
        self.view.ruleset.winning_draws(&after, waits)
    }
}
