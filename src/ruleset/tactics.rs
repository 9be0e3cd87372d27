//! What a competent player knows about one game, beyond the general policy of the bot and of advice.

use super::Ruleset;
use super::game::Game;
use super::tile_roles::TileRoles;
use crate::hand::{Meld, lowest_faces};
use crate::position::{Action, ActionType, By, Claim, Count, Flags, Position, TurnContext};
use crate::seat::{Amounts, Seat};
use crate::tile::{self, Counts, Kind, KindSet, Tile};

/// What a seat decides from.
pub(crate) struct BotView<'a> {
    pub ruleset: &'a dyn Ruleset,
    pub game: &'a Game,
    pub position: &'a Position,
    pub context: &'a TurnContext,
    pub roles: TileRoles,
    /// The concealed tiles and the drawn one.
    pub held: Counts,
    /// The kinds that the seat has decided to build its hand of, if it has: see [`Tactics::aim`].
    pub aim: Option<KindSet>,
}

impl<'a> BotView<'a> {
    pub fn new(ruleset: &'a dyn Ruleset, game: &'a Game, position: &'a Position, context: &'a TurnContext) -> Self {
        let mut held = position.counts();
        held.add(context.drawn.as_slice());
        BotView { ruleset, game, position, context, roles: ruleset.tile_roles(position), held, aim: None }
    }

    /// The position once `tile` has left the hand, with any drawn tile kept.
    pub fn after_discard(&self, tile: Tile) -> Position {
        let mut after = self.position.clone();
        after.concealed.extend_from_slice(self.context.drawn.as_slice());
        tile::remove(&mut after.concealed, tile);
        after
    }

    /// The concealed faces once `action` has made a new meld, with any tile on offer.
    pub fn faces_after(&self, action: &Action) -> Counts {
        let mut faces = self.held;
        faces.add(self.context.offered.map(|offer| offer.tile).as_slice());
        action.tiles.iter().for_each(|tile| faces[tile.kind()] -= 1);
        faces
    }

    /// The seat's own hand, as it would be with these `melds` and `faces`.
    pub fn own(&self, melds: &'a [Meld], faces: &'a Counts, by: By) -> LikelyHand<'a> {
        LikelyHand { seat: self.position.seat, melds, faces: Some(faces), by }
    }

    /// What a counted win for `hand` is paid. If the hand is an opponent's, this seat deals in.
    pub fn price(&self, hand: &LikelyHand, count: Count) -> LikelyWin {
        let (own, repeats) = (self.position.seat, self.position.repeats);
        let claim = Claim { by: hand.by, from: (hand.seat != own).then_some(own), ..Claim::default() };
        match self.ruleset.price(&Count { seat: hand.seat, claim, repeats, ..count }) {
            Ok(win) => LikelyWin { points: win.points as f64, loss: -win.changes[own] as f64 },
            Err(_) => LikelyWin::default(),
        }
    }
}

/// A hand that has yet to win, as far as it is known.
pub(crate) struct LikelyHand<'a> {
    pub seat: Seat,
    pub melds: &'a [Meld],
    /// Its concealed tiles, unless it is an opponent's.
    pub faces: Option<&'a Counts>,
    pub by: By,
}

impl LikelyHand<'_> {
    /// How many of its known tiles, melded or not, are of these `kinds`.
    pub fn among(&self, kinds: KindSet) -> f64 {
        let melded = self.melds.iter().flat_map(|meld| &meld.tiles).filter(|tile| kinds.has(tile.kind()));
        (melded.count() + self.faces.map_or(0, |faces| faces.among(kinds))) as f64
    }

    /// The honours that it is known to have three of, melded or not.
    pub fn honour_pungs(&self) -> KindSet {
        (lowest_faces(self.melds) | self.faces.map_or(KindSet::NONE, |faces| faces.at_least(3))) - KindSet::NUMBERED
    }

    pub fn is_closed(&self) -> bool {
        !self.melds.iter().any(Meld::is_call)
    }
}

/// About what a hand will be paid.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct LikelyWin {
    pub points: f64,
    /// If the hand is an opponent's, what the seat that deals in pays of that.
    pub loss: f64,
}

/// How soon a game's hands are ready and how widely they wait, fitted to games among the bots.
///
/// The odds that a player is ready are taken to grow with the cube of their turn. Each turn here is that of even odds.
pub(crate) struct Habits {
    /// For a player who has neither called nor declared.
    pub closed_turn: f64,
    /// For a player with one call.
    pub open_turn: f64,
    /// What each further call multiplies the odds by.
    pub per_call: f64,
    /// For any player, whatever they go on to do.
    pub usual_turn: f64,
    /// How many times as many discards a ready hand wins on as a plain wait would. Wilds raise it, and bars lower it.
    pub breadth: f64,
}

/// Bots and simulations call these for every discard that they weigh, so they have to be quick.
pub(crate) trait Tactics {
    fn habits(&self) -> Habits;

    /// About what a hand will be paid if it wins, at the game's own prices.
    fn likely_win(&self, view: &BotView, hand: &LikelyHand) -> LikelyWin;

    /// The kinds whose pung is worth more to the player than another's.
    fn valued_pungs(&self, _position: &Position) -> KindSet {
        KindSet::NONE
    }

    /// The kinds to keep to, if a pattern is worth a slower hand. The bot asks once for each decision.
    fn aim(&self, _view: &BotView) -> Option<KindSet> {
        None
    }

    /// Like shanten, but towards a hand that may legally win, for `3n + 1` faces beside `melds`. Those may be melds that
    /// the player is only thinking of making.
    fn distance(&self, view: &BotView, melds: &[Meld], faces: &Counts) -> i8 {
        view.ruleset.forms(&view.roles, melds, faces).shanten()
    }

    /// The faces whose draw lowers [`Tactics::distance`].
    fn useful(&self, view: &BotView, melds: &[Meld], faces: &Counts) -> KindSet {
        view.ruleset.improving(&view.roles, melds, faces).1
    }

    /// The kinds that a hand at this `distance` does better to keep for now, although it has no use for them.
    fn held_back(&self, _view: &BotView, _distance: i8) -> KindSet {
        KindSet::NONE
    }

    /// The one of `actions` that this game calls for, if the bot's general policy should not choose.
    fn prefers<'a>(&self, _view: &BotView, _actions: &'a [Action]) -> Option<&'a Action> {
        None
    }

    /// The best way for ready `faces` beside `melds` to declare themselves with a discard, if they have one.
    fn declaration(&self, _view: &BotView, _melds: &[Meld], _faces: &Counts) -> Option<ActionType> {
        None
    }

    /// The flags that a declaration earns for being made now, and would not earn in a later turn.
    fn early_declaration(&self, _position: &Position) -> Flags {
        Flags::NONE
    }

    /// Whether it matters which flowers a player has, and not only how many.
    fn tells_flowers_apart(&self) -> bool {
        false
    }

    /// Whether a hand gives something up by its first call.
    fn rewards_closed_hands(&self) -> bool {
        false
    }

    /// Whether a hand cannot win without a call, so that playing on alone needs the other players' discards.
    fn needs_calls(&self) -> bool {
        false
    }

    /// In a game whose plain discards can climb a ladder of flags, how far up these `flags` are. A complete hand may then
    /// do better than to win at once.
    fn ladder(&self, _flags: Flags) -> Option<usize> {
        None
    }

    /// A player's `flags` after a plain discard that leaves them the faces `kept`.
    fn flags_after(&self, _roles: &TileRoles, flags: Flags, _discard: Kind, _kept: &Counts) -> Flags {
        flags
    }

    /// What a win's points are multiplied by, where `further` of its waits will turn up later and are paid too.
    fn later_wins(&self, _flags: Flags, _by: By, _further: f64) -> f64 {
        1.0
    }

    /// The kinds whose call would give an opponent a limit hand that its supplier pays for, and that hand's points.
    fn dreaded(&self, _view: &BotView, _opponent: Seat) -> Option<(KindSet, f64)> {
        None
    }

    /// What a seat's place is worth, in points, if the match ends with these scores.
    fn place_prize(&self, _scores: &Amounts, _seat: Seat) -> f64 {
        0.0
    }
}
