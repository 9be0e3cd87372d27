//! The bot. It sees what its seat sees, and plays for the quickest hand that may legally win.

use crate::analysis::passing_flags;
use crate::error::{Result, ensure};
use crate::hand::{Meld, MeldKind, kinds_of};
use crate::lists::Gather;
use crate::position::{Action, ActionType, Moment, Position};
use crate::rules::census::Census;
use crate::rules::ruleset::Ruleset;
use crate::rules::tactics::Sight;
use crate::rules::{Game, Rules};
use crate::table::legal;
use crate::tile::{self, Counts, Kind, KindSet, Tile};

/// From this distance on, a hand is given up against a riichi.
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
pub fn suggest(rules: &Rules, position: &Position, moment: &Moment) -> Result<Action> {
    let legal::Decision { position, moment, actions } = &legal::decision(rules.ruleset(), position, moment)?;
    ensure!(!actions.is_empty(), NotAsked, "", seat = position.seat);
    Ok(choose(rules.ruleset(), &rules.game(), position, moment, actions))
}

/// Chooses one of `actions`, of which there is at least one.
pub(super) fn choose(
    ruleset: &dyn Ruleset,
    game: &Game,
    position: &Position,
    moment: &Moment,
    actions: &[Action],
) -> Action {
    if let [only] = actions {
        return *only;
    }
    let mut held = position.counts();
    held.add(moment.drawn.as_slice());
    let bot = Bot { sight: Sight { ruleset, game, position, moment, marks: ruleset.marks(position), held }, actions };
    let general = || match bot.first(ActionType::Win) {
        None if moment.offered.is_some() => bot.call().or(bot.first(ActionType::Pass)),
        None if actions[0].kind == ActionType::Pick => bot.pick(),
        None => bot.turn(),
        win => win,
    };
    *ruleset.prefers(&bot.sight, actions).or_else(general).unwrap_or(&actions[0])
}

/// The first of the actions with the least rank, among those that have one.
fn least_ranked<'a>(actions: &'a [Action], rank: &dyn Fn(&Action) -> Option<[i8; 3]>) -> Option<&'a Action> {
    let (mut best, mut least) = (None, [0; 3]);
    for action in actions {
        if let Some(rank) = rank(action).filter(|rank| best.is_none() || *rank < least) {
            (best, least) = (Some(action), rank);
        }
    }
    best
}

struct Bot<'a> {
    sight: Sight<'a>,
    actions: &'a [Action],
}

/// A tile that could leave the hand, and what would be left.
#[derive(Clone, Copy)]
struct Parting {
    tile: Tile,
    distance: i8,
    worth: u8,
    /// How many unseen tiles would then be useful.
    outs: u32,
}

impl Bot<'_> {
    fn first(&self, kind: ActionType) -> Option<&Action> {
        self.actions.iter().find(|action| action.kind == kind)
    }

    #[inline(never)]
    fn with_tile(&self, kind: ActionType, tile: Tile) -> Option<&Action> {
        self.actions.iter().find(|action| action.kind == kind && action.tile() == Some(tile))
    }

    fn melds(&self) -> &[Meld] {
        &self.sight.position.me().melds
    }

    #[inline(never)]
    fn distance(&self, melds: &[Meld], faces: &Counts) -> i8 {
        self.sight.ruleset.distance(&self.sight, melds, faces)
    }

    /// The distance after the best discard from `faces`.
    fn distance_after_discard(&self, melds: &[Meld], faces: &Counts) -> i8 {
        faces.kinds().iter().fold(i8::MAX, |least, kind| least.min(self.distance(melds, &faces.without(kind))))
    }

    /// The distance once a tile has left the hand.
    #[inline(never)]
    fn distance_without(&self, tile: Tile) -> i8 {
        self.distance(self.melds(), &self.sight.held.without(tile.kind()))
    }

    /// What a tile is worth for its own sake.
    fn worth(&self, tile: Tile) -> u8 {
        let (marks, kind) = (&self.sight.marks, tile.kind());
        let role = marks.role(kind);
        let centrality = if role.is_numbered() { role.rank().min(10 - role.rank()).min(3) } else { 0 };
        let dora = u8::from(marks.dora.has(kind)) + u8::from(tile.is_red());
        16 * u8::from(marks.wild.has(kind)) + 4 * dora + centrality
    }

    /// The tile that completes the hand, or else brings it nearest, or else is worth most.
    fn pick(&self) -> Option<&Action> {
        least_ranked(self.actions, &|action| {
            let Some(tile) = action.tile() else { return Some([i8::MIN; 3]) };
            let faces = self.sight.held.with(tile.kind());
            let is_short = self.sight.ruleset.forms(&self.sight.marks, self.melds(), &faces).shanten() >= 0;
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
        let (mut melds, mut faces) = (Vec::with_capacity(6), self.sight.held);
        melds.extend_from_slice(self.melds());
        melds.push(Meld::new(kind, &action.tiles, None));
        faces.add(offered.as_slice());
        action.tiles.iter().for_each(|tile| faces[tile.kind()] -= 1);
        (melds, faces)
    }

    /// The call that brings the hand nearest, if any does. An open hand also takes a kong that costs it nothing.
    fn call(&self) -> Option<&Action> {
        let (offered, now) = (self.sight.moment.offered?.tile, self.distance(self.melds(), &self.sight.held));
        if now >= HOPELESS && self.safe_kinds().is_some() {
            return None;
        }
        least_ranked(self.actions, &|action| {
            if !action.kind.calls() {
                return None;
            }
            let ((melds, faces), is_kong) = (self.melding(action, Some(offered)), action.kind == ActionType::Kong);
            let after =
                if is_kong { self.distance(&melds, &faces) } else { self.distance_after_discard(&melds, &faces) };
            let is_free = is_kong && after == now && !self.sight.position.me().is_closed();
            let wilds = action.tiles.iter().filter(|tile| self.sight.marks.wild.has(tile.kind())).count();
            (after < now || is_free).then_some([after, wilds as i8, -(action.kind as i8)])
        })
    }

    /// If opponents are in riichi, the kinds that all of them have thrown.
    fn safe_kinds(&self) -> Option<KindSet> {
        let Sight { position, game, .. } = self.sight;
        let mut safe = None;
        for seat in position.seat.opponents(game.players) {
            let player = &position.players[seat];
            if player.flags.in_riichi() {
                let thrown = kinds_of(&player.discards);
                safe = Some(safe.unwrap_or(thrown) & thrown);
            }
        }
        safe
    }

    fn turn(&self) -> Option<&Action> {
        let (mut partings, mut least) = (Vec::with_capacity(18), i8::MAX);
        for tile in self.actions.iter().filter(|action| action.kind == ActionType::Discard).filter_map(Action::tile) {
            let distance = self.distance_without(tile);
            least = least.min(distance);
            partings.push(Parting { tile, distance, worth: self.worth(tile), outs: 0 });
        }
        if partings.is_empty() {
            return None;
        }
        if let Some(free) = self.actions.iter().find(|action| self.costs_nothing(action, least)) {
            return Some(free);
        }
        if least >= HOPELESS {
            let safe = self.safe_kinds().unwrap_or_default();
            if partings.iter().any(|parting| safe.has(parting.tile.kind())) {
                partings = partings.iter().copied().filter(|parting| safe.has(parting.tile.kind())).listed();
            }
        }
        let best = self.best(&mut partings);
        let declares = |kind| self.with_tile(kind, best.tile).filter(|_| best.outs > 0);
        (self.first(ActionType::Abort).filter(|_| least > HOPELESS))
            .or_else(|| self.with_tile(ActionType::SetAside, best.tile))
            .or_else(|| declares(ActionType::FeverRiichi))
            .or_else(|| declares(ActionType::Riichi))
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
                !self.sight.marks.wild.has(tile.kind()) && self.distance_without(tile) <= distance
            }
            _ => false,
        }
    }

    /// The nearest of `partings` with the most outs. Where none of the nearest has any, the hand steps back.
    fn best(&self, partings: &mut [Parting]) -> Parting {
        let Sight { ruleset, game, position, moment, held, .. } = self.sight;
        let seen = Census::roughly(position, &[("drawn", moment.drawn.as_slice())]).kinds;
        let unseen = |kind: Kind| u32::from(game.copies(kind).saturating_sub(seen[kind]));
        tile::sort_by_key(partings, |parting| 256 * i32::from(parting.distance) + i32::from(parting.worth));
        let mut best = partings[0];
        for parting in partings.iter_mut() {
            let spends_wild = parting.worth >= 16 && parting.tile != best.tile;
            if best.outs > 0 && (parting.distance > best.distance || spends_wild) {
                break;
            }
            let mut useful = ruleset.useful(&self.sight, self.melds(), &held.without(parting.tile.kind()));
            if parting.distance == 0 && ruleset.doubts_waits(&self.sight, self.melds()) {
                useful = self.winning_waits(parting.tile, useful);
            }
            parting.outs = useful.iter().map(unseen).sum();
            if parting.outs > best.outs {
                best = *parting;
            }
        }
        best
    }

    /// Those of `waits` that would win if they were drawn after `discard`.
    fn winning_waits(&self, discard: Tile, waits: KindSet) -> KindSet {
        let mut after = self.sight.after_parting(discard);
        after.me_mut().flags = after.me().flags - passing_flags();
        self.sight.ruleset.winning_draws(&after, waits)
    }
}
