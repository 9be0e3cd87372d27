//! The chance that a tile deals in: how likely each opponent is to be ready, and which waits they can still have.

use tinyvec::ArrayVec;

use super::stakes::Stakes;
use crate::hand::{kinds_of, melded};
use crate::position::{By, Claim, Flag, Outlook, Position};
use crate::ruleset::tactics::{BotView, Habits, LikelyHand, LikelyWin};
use crate::ruleset::waits;
use crate::seat::Seat;
use crate::tile::{Counts, Kind, KindSet, Suit, Tile};

/// How likely one shape of each sort is to be a ready hand's wait, while all its tiles are unseen.
const TWO_SIDED: f64 = 3.4;
const CLOSED: f64 = 0.8;
const EDGE: f64 = 0.8;
const DOUBLE_PAIR: f64 = 1.1;
const SINGLE: f64 = 0.3;

/// The chance that a wait is the one that its hand had a turn ago: in riichi, and otherwise.
const WAIT_LASTS: [f64; 2] = [0.8, 0.7];
/// A shape is this much less likely for each of its tiles that its player has thrown.
const ALREADY_THROWN: f64 = 0.55;
/// And this much for each of its tiles that is outside the one suit of two or more calls.
const OFF_SUIT: f64 = 0.75;
/// The chance that a tile gives an opponent the limit hand that their melds point to, while they can hold its pair.
const FEEDS_A_LIMIT_HAND: f64 = 0.2;

/// A dealt hand is as near to ready as this many turns would bring it.
const HEAD_START: f64 = 1.0;
/// The share of other players' wins that are self-drawn.
const SELF_DRAWN: f64 = 0.45;

const KINDS: usize = KindSet::PLAYING.len();
type PerKind = [f64; KINDS];

/// What can be told of an opponent.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Opponent {
    pub seat: Seat,
    /// The chance that they are ready.
    pub ready: f64,
    /// Their win on the player's discard.
    pub win: LikelyWin,
    /// What the player can expect to pay if they win on any other tile.
    pub share: f64,
}

pub(crate) fn opponents(view: &BotView) -> ArrayVec<[Opponent; 3]> {
    let (BotView { ruleset, position, game, .. }, habits) = (view, view.ruleset.habits());
    let opponent = |seat| {
        let player = &position.players[seat];
        let calls = player.calls();
        let turn = player.discards.len().max(calls) as f64;
        let ready = match calls {
            _ if player.flags.has_declared() => 1.0,
            0 => readiness(turn, habits.closed_turn, 1.0),
            _ => readiness(turn, habits.open_turn, (1..calls).map(|_| habits.per_call).product()),
        };
        let hand = |by| LikelyHand { seat, melds: &player.melds, faces: None, by };
        let [win, drawn] = [By::Ron, By::Tsumo].map(|by| ruleset.likely_win(view, &hand(by)));
        let as_bystander = (win.points - win.loss).max(0.0) / f64::from(game.players - 2).max(1.0);
        Opponent { seat, ready, win, share: SELF_DRAWN * drawn.loss + (1.0 - SELF_DRAWN) * as_bystander }
    };
    position.seat.opponents(game.players).map(opponent).collect()
}

/// The chance to be ready at a `turn`, with `times` the odds of a player who has even odds at `even_turn`.
fn readiness(turn: f64, even_turn: f64, times: f64) -> f64 {
    let lateness = (turn + HEAD_START) / (even_turn + HEAD_START);
    let odds = lateness * lateness * lateness * times;
    odds / (1.0 + odds)
}

/// The chance that a player of whom nothing is known is ready at a `turn`.
pub(super) fn usual_readiness(habits: &Habits, turn: f64) -> f64 {
    readiness(turn, habits.usual_turn, 1.0)
}

/// What throwing each kind risks.
pub(crate) struct Danger {
    chances: PerKind,
    costs: PerKind,
}

impl Danger {
    pub const NONE: Danger = Danger { chances: [0.0; KINDS], costs: [0.0; KINDS] };

    /// Reads the opponents who are more likely than `least_ready` to be ready.
    pub fn read(reader: &Reader, stakes: &Stakes, opponents: &[Opponent], least_ready: f64) -> Danger {
        let (view, mut danger) = (reader.view, Danger::NONE);
        for &Opponent { seat, ready, win, .. } in opponents {
            if let Some(shown) = &reader.outlook.shown[seat] {
                shown_waits(view, seat, shown).for_each(|(kind, loss)| danger.add(kind, 1.0, stakes.cost(seat, loss)));
            } else if ready > least_ready {
                let (waits, cost) = (reader.waits(seat), stakes.cost(seat, win.loss));
                KindSet::PLAYING.iter().for_each(|kind| danger.add(kind, ready * waits[kind.index()], cost));
            }
            if let Some((kinds, points)) = view.ruleset.dreaded(view, seat) {
                for kind in kinds & reader.unseen.at_least(2) {
                    danger.costs[kind.index()] += FEEDS_A_LIMIT_HAND * points;
                }
            }
        }
        danger
    }

    fn add(&mut self, kind: Kind, chance: f64, cost: f64) {
        self.chances[kind.index()] += chance * (1.0 - self.chances[kind.index()]);
        self.costs[kind.index()] += chance * cost;
    }

    /// The chance that `kind` deals in.
    pub fn chance(&self, kind: Kind) -> f64 {
        self.chances[kind.index()]
    }

    /// That chance times what it would cost.
    pub fn cost(&self, kind: Kind) -> f64 {
        self.costs[kind.index()]
    }

    /// What a `worth` comes to if `kind` has to pass first.
    pub fn past(&self, kind: Kind, worth: f64) -> f64 {
        (1.0 - self.chance(kind)) * worth - self.cost(kind)
    }
}

/// The kinds that a hand which lies open wins on, with what each would cost the player.
fn shown_waits(view: &BotView, seat: Seat, shown: &[Tile]) -> impl Iterator<Item = (Kind, f64)> {
    let (BotView { ruleset, roles, .. }, own) = (view, view.position.seat);
    let theirs = Position { seat, concealed: shown.to_vec(), ..view.position.clone() };
    let waits = waits::if_ready(ruleset.improving(roles, &theirs.me().melds, &theirs.counts()));
    waits.iter().filter_map(move |kind| {
        let win = ruleset.score(&theirs, &Claim::ron(kind.tile(), own)).win()?;
        Some((kind, -win.changes[own] as f64))
    })
}

/// Reads waits from what the player can see.
pub(crate) struct Reader<'a> {
    pub view: &'a BotView<'a>,
    pub outlook: &'a Outlook,
    pub unseen: &'a Counts,
}

impl Reader<'_> {
    /// For each face, the chance that `seat` wins on it if they are ready.
    fn waits(&self, seat: Seat) -> PerKind {
        let BotView { ruleset, roles, game, .. } = self.view;
        let (open, holds) = (self.still_open(seat), self.can_hold(seat));
        let (mut waits, mut total) = ([0.0; KINDS], 0.0);
        let kinds = game.tiles & roles.in_hand;
        for kind in kinds {
            let at = kind.index();
            let pair = DOUBLE_PAIR * holds[at] * (holds[at] - 0.25).max(0.0) * open[at];
            let single = SINGLE * holds[at] * open[at];
            waits[at] += pair + single;
            // A double pair is met twice, once for each of its waits.
            total += pair / 2.0 + single;
        }
        for low in kinds & KindSet::ranks(&[1, 2, 3, 4, 5, 6, 7]) {
            let (at, rank) = (low.index(), low.rank());
            let mut add = |weight: f64, ends: &[usize]| {
                let weight = ends.iter().fold(weight, |weight, end| weight * open[*end]);
                ends.iter().for_each(|end| waits[*end] += weight);
                total += weight;
            };
            add(CLOSED * holds[at] * holds[at + 2], &[at + 1]);
            match rank {
                7 => add(EDGE * holds[at + 1] * holds[at + 2], &[at]),
                _ => add(TWO_SIDED * holds[at + 1] * holds[at + 2], &[at, at + 3]),
            }
            if rank == 1 {
                add(EDGE * holds[at] * holds[at + 1], &[at + 2]);
            }
        }
        let scale = if total > 0.0 { ruleset.habits().breadth / total } else { 0.0 };
        let mut by_face = [0.0; KINDS];
        for face in kinds - roles.unmeldable {
            let wild = roles.meld_wilds.iter().find(|(wild, _)| *wild == face);
            let played = wild.map_or(roles.role(face).into(), |(_, played)| *played);
            by_face[face.index()] = (scale * played.iter().map(|role| waits[role.index()]).sum::<f64>()).min(1.0);
        }
        by_face
    }

    /// For each role, how likely `seat` is to hold one, where 1 is a kind of which nothing has been seen.
    fn can_hold(&self, seat: Seat) -> PerKind {
        let BotView { position, roles, .. } = self.view;
        let player = &position.players[seat];
        let (thrown, melded) = (kinds_of(&player.discards), melded(&player.melds) - Suit::Honours.kinds());
        let suit = melded.first().map(|kind| kind.suit().kinds()).filter(|suit| melded.within(*suit));
        let off_suit = suit.filter(|_| player.calls() > 1).map_or(KindSet::NONE, |suit| KindSet::NUMBERED - suit);
        let mut holds = [0.0; KINDS];
        for face in (self.unseen.kinds() & roles.in_hand) - roles.unmeldable - roles.dead {
            let role = roles.role(face);
            holds[role.index()] = f64::from(self.unseen[face]) / 4.0
                * if thrown.has(face) { ALREADY_THROWN } else { 1.0 }
                * if off_suit.has(role) { OFF_SUIT } else { 1.0 };
        }
        holds
    }

    /// For each role, the chance that `seat` would not have won on it, or been barred from it, by now.
    fn still_open(&self, seat: Seat) -> PerKind {
        let BotView { position, game, roles, .. } = self.view;
        let (flags, mut open) = (position.players[seat].flags, [1.0; KINDS]);
        let lasts = match self.outlook.safe[seat] {
            _ if flags.has(Flag::Ippatsu) => 0.0,
            Some(_) => 0.0,
            None => WAIT_LASTS[usize::from(!flags.has_declared())],
        };
        // The seats from this opponent up to the player have thrown since the opponent last changed their hand.
        let mut is_since = true;
        for thrower in (0..game.players).map(|steps| seat.after(steps, game.players)) {
            is_since &= thrower != position.seat;
            let mut same_wait = if is_since { 1.0 } else { lasts };
            for tile in position.players[thrower].discards.iter().rev() {
                open[roles.role(tile.kind()).index()] *= 1.0 - same_wait;
                same_wait *= lasts;
            }
        }
        if game.flags.in_riichi() {
            let barred = kinds_of(&position.players[seat].discards) | self.outlook.safe[seat].unwrap_or_default();
            (barred & KindSet::PLAYING).iter().for_each(|kind| open[kind.index()] = 0.0);
        }
        open
    }
}
