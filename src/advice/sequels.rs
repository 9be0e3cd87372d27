//! What each legal action leaves the player with.

use super::solve::Horizon;
use crate::hand::{Meld, MeldKind};
use crate::position::{Action, ActionType, Flag, Flags, Player, Position, TurnContext};
use crate::ruleset::game::Game;
use crate::ruleset::play::moves;
use crate::ruleset::tactics::BotView;
use crate::seat::Seat;
use crate::tile::{self, Counts, KindSet, Tile};

/// One way for an action to turn out. A call has one for each discard that may follow it.
pub(super) struct Sequel {
    /// The tile that the opponents can win on.
    pub exposed: Option<Tile>,
    pub fate: Fate,
}

pub(super) enum Fate {
    Wins(f64),
    Aborts,
    PlaysOn(Onward),
}

impl Fate {
    pub fn onward(&self) -> Option<&Onward> {
        if let Fate::PlaysOn(onward) = self { Some(onward) } else { None }
    }
}

/// A hand that waits to draw.
pub(super) struct Onward {
    pub player: Player,
    pub hand: Vec<Tile>,
    /// The discard that made it, which is not yet in the player's river.
    pub thrown: Option<Tile>,
    pub earns_replacement: bool,
    /// Whether a call has taken the place of a turn.
    pub has_called: bool,
}

impl Onward {
    /// The hand of a position that has nothing to do but wait.
    pub fn waiting(position: &Position) -> Onward {
        let player = Player { flags: position.me().flags.lasting(), ..position.me().clone() };
        Onward { player, hand: position.concealed.clone(), thrown: None, earns_replacement: false, has_called: false }
    }

    /// The tiles that it holds of the `replaced` kinds will each earn a draw.
    pub fn horizon(&self, draws: u32, replaced: KindSet) -> Horizon {
        let replacements = u32::from(self.earns_replacement) + Counts::of(&self.hand).among(replaced) as u32;
        let turns = draws.saturating_sub(self.has_called.into());
        Horizon { replacements: if turns > 0 { replacements } else { self.earns_replacement.into() }, turns }
    }
}

/// The flags that a declaration gives until the player's next discard.
pub(crate) fn declared_flags(game: &Game, declaration: ActionType) -> Flags {
    let declared = declaration.declared_flag().map_or(Flags::NONE, Flags::from);
    (declared | Flags::of(&[Flag::Riichi, Flag::Ippatsu, Flag::Ready])) & game.flags
}

/// [`declared_flags`], for a declaration that is made in the view's own turn.
pub(crate) fn flags_declared_now(view: &BotView, declaration: ActionType) -> Flags {
    declared_flags(view.game, declaration) | view.ruleset.early_declaration(view.position)
}

/// The flags that outlast a discard.
pub(super) fn flags_a_turn_later(flags: Flags) -> Flags {
    let lasting = flags.lasting() - Flag::Ippatsu;
    if flags.in_riichi() { lasting } else { lasting - Flag::Furiten }
}

/// The meld that a call or a concealed kong makes.
pub(crate) fn meld_of(action: &Action, from: Option<Seat>) -> Meld {
    let kind = match action.kind {
        ActionType::Chow => MeldKind::Chow,
        ActionType::Pung => MeldKind::Pung,
        ActionType::Kong => MeldKind::Kong,
        _ => MeldKind::ConcealedKong,
    };
    Meld::new(kind, &action.tiles, from)
}

/// The sequels of one of the view's legal actions. There is at least one.
pub(super) fn of(view: &BotView, action: &Action) -> Vec<Sequel> {
    let BotView { ruleset, position, context, .. } = *view;
    let only = |exposed, fate| vec![Sequel { exposed, fate }];
    let (tile, mut after) = (action.tile(), position.clone());
    let turn = TurnContext { drawn: None, offered: None, called: None, ..*context };
    match action.kind {
        ActionType::Win => {
            only(None, Fate::Wins(ruleset.points(position, &moves::claim(context)).unwrap_or_default() as f64))
        }
        ActionType::Abort => only(None, Fate::Aborts),
        ActionType::Pass => {
            let lets_win_pass =
                context.offered.is_some() && moves::completes_win(ruleset, &view.roles, position, context);
            after.me_mut().flags =
                after.me().flags.lasting() | (view.game.flags & Flags::NONE.with_if(lets_win_pass, Flag::Furiten));
            // A dealer who lets the opening window pass has yet to discard.
            let is_turn_ahead = context.drawn.is_some() && position.has(Flag::FirstTurn);
            let turn = TurnContext { drawn: context.drawn, ..turn };
            let sequels = if is_turn_ahead { following(view, &after, &turn) } else { Vec::new() };
            if sequels.is_empty() { only(None, Fate::PlaysOn(Onward::waiting(&after))) } else { sequels }
        }
        ActionType::Pick => {
            after.pool.clear();
            following(view, &after, &TurnContext { drawn: tile, ..turn })
        }
        ActionType::Chow | ActionType::Pung => {
            lay_down(view, &mut after, action);
            let mut sequels =
                following(view, &after, &TurnContext { called: context.offered.map(|offer| offer.tile), ..turn });
            for sequel in &mut sequels {
                if let Fate::PlaysOn(onward) = &mut sequel.fate {
                    onward.has_called = true;
                }
            }
            sequels
        }
        kind if kind.discards() => only(tile, Fate::PlaysOn(discarding(view, action))),
        kind => {
            lay_down(view, &mut after, action);
            let onward = Onward { earns_replacement: true, has_called: kind.calls(), ..Onward::waiting(&after) };
            only(tile.filter(|_| kind.grows_meld()), Fate::PlaysOn(onward))
        }
    }
}

/// The sequels of each discard, or win, that is open to the player in the turn that an action has begun.
fn following(view: &BotView, position: &Position, context: &TurnContext) -> Vec<Sequel> {
    let (view, mut actions) = (BotView::new(view.ruleset, view.game, position, context), Vec::new());
    view.ruleset.actions(position, context, &mut actions);
    actions.retain(|action| action.kind.discards() || action.kind == ActionType::Win);
    actions.iter().flat_map(|action| of(&view, action)).collect()
}

fn discarding(view: &BotView, action: &Action) -> Onward {
    let (BotView { ruleset, roles, .. }, tile) = (view, action.tile().unwrap_or_default());
    let mut onward = Onward::waiting(&view.after_discard(tile));
    let flags = flags_a_turn_later(onward.player.flags);
    onward.player.flags = match action.kind {
        ActionType::Discard => ruleset.flags_after(roles, flags, tile.kind(), &view.held.without(tile.kind())),
        declaration => flags | flags_declared_now(view, declaration),
    };
    // The search would take a tile that can be set aside for one that has been.
    if (roles.set_aside - roles.discarded_aside).has(tile.kind()) {
        onward.player.discards.push(tile);
    } else {
        onward.thrown = Some(tile);
    }
    onward
}

/// Moves the tiles of a meld or a set-aside out of the hand.
fn lay_down(view: &BotView, position: &mut Position, action: &Action) {
    let (offered, tile) = (view.context.offered, action.tile().unwrap_or_default());
    position.concealed.extend(view.context.drawn.or(offered.map(|offer| offer.tile)));
    for &tile in &action.tiles {
        tile::remove(&mut position.concealed, tile);
    }
    let me = position.me_mut();
    me.flags = me.flags.lasting() - Flag::Ippatsu;
    match moves::grown_meld(&view.roles, &me.melds, action).filter(|_| action.kind.grows_meld()) {
        Some((index, _)) => me.melds[index] = me.melds[index].grown(tile),
        None if action.kind == ActionType::SetAside => me.set_aside.push(tile),
        None => me.melds.push(meld_of(action, offered.map(|offer| offer.from))),
    }
}
