//! The one source of legality: tables, bots and [`legal_actions`] all list a seat's actions here.

use crate::chosen_rules::Rules;
use crate::error::{Result, ensure};
use crate::hand::MeldKind;
use crate::position::{Action, ActionType, Flag, Position, TurnContext};
use crate::ruleset::Ruleset;
use crate::ruleset::check;

/// What the position's seat can do now. The last tile of a full hand counts as drawn, unless a call was just made.
///
/// ```
/// use mahjong_rules::{ActionType, Moment, Offer, Position, Preset, Seat, legal_actions};
///
/// let position = Position::parse(Seat::South, "13m456p789s11277z")?;
/// let offered = Offer { tile: "2m".parse()?, from: Seat::East, action: ActionType::Discard, role: None };
/// let moment = Moment { offered: Some(offered), ..Moment::default() };
/// let actions = legal_actions(&Preset::Tenhou.into(), &position, &moment)?;
/// assert_eq!(actions.iter().map(ToString::to_string).collect::<Vec<_>>(), ["chow 123m", "pass"]);
/// # Ok::<(), mahjong_rules::Error>(())
/// ```
pub fn legal_actions(rules: &Rules, position: &Position, context: &TurnContext) -> Result<Vec<Action>> {
    Ok(decision(rules.ruleset(), position, context)?.actions)
}

/// Adds the actions of a seat that sees `position`, which has the moment's flags.
pub(crate) fn list(ruleset: &dyn Ruleset, position: &Position, context: &TurnContext, actions: &mut Vec<Action>) {
    let before = actions.len();
    ruleset.actions(position, context, actions);
    let can_be_declined = match &actions[before..] {
        [] | [.., Action { kind: ActionType::Pass, .. }] => false,
        [Action { kind: ActionType::Win, .. }] => true,
        _ => context.offered.is_some(),
    };
    if can_be_declined && ruleset.may_pass(position) {
        actions.push(Action::new(position.seat, ActionType::Pass, &[]));
    }
}

/// A decision as a table would give it.
pub(crate) struct Decision {
    pub position: Position,
    pub context: TurnContext,
    pub actions: Vec<Action>,
}

/// Refuses a decision that cannot arise, and lists its actions.
pub(crate) fn decision(ruleset: &dyn Ruleset, given: &Position, context: &TurnContext) -> Result<Decision> {
    let (game, mut context) = (ruleset.game(), *context);
    let offered = context.offered.map(|offer| offer.tile);
    let extras = [("drawn", context.drawn.as_slice()), ("offered.tile", offered.as_slice())];
    let roles = check::position(ruleset, &game, given, &extras)?;
    extras.iter().try_for_each(|(field, tiles)| check::holdable(&roles, tiles, field))?;
    check::opponent(&game, given.seat, context.offered.map(|offer| offer.from), "offered.from")?;
    ensure!(context.drawn.is_none() || offered.is_none(), FieldConflict, "offered", other = "drawn");

    let (count, waiting) = (given.size(), game.hand_size());
    let holds_extra = context.drawn.is_none() && offered.is_none() && (count > waiting || context.called.is_some());
    let expected = waiting + usize::from(holds_extra);
    ensure!(count == expected, WrongTileCount, "hand", count = count, expected = expected);
    if let Some(tile) = context.called {
        ensure!(holds_extra, FieldConflict, "called", other = if offered.is_some() { "offered" } else { "drawn" });
        let last = given.me().melds.last().filter(|meld| meld.kind <= MeldKind::Pung);
        ensure!(last.is_some_and(|meld| meld.tiles.contains(&tile)), NotCalled, "called", tile = tile);
    }

    if given.has(Flag::LastTile) {
        context.wall_left = 0;
    }
    if let Some(offer) = &mut context.offered {
        let can_be_claimed = !offer.action.calls() && offer.action <= ActionType::SetAside;
        ensure!(can_be_claimed, NeverOffered, "offered.action", action = offer.action);
        if offer.action.discards() && given.me().flags.robbed_kong() {
            let concealed = given.has(Flag::RobbedConcealedKong);
            offer.action = if concealed { ActionType::ConcealedKong } else { ActionType::AddedKong };
        }
        check::robbed_role(&roles, offer.action.grows_meld().then_some(offer.tile), offer.role, "offered.as")?;
    }
    let (mut position, mut actions) = (given.clone(), Vec::new());
    if holds_extra && context.called.is_none() {
        context.drawn = position.concealed.pop();
    }
    let flags = ruleset.context_flags(&position, &context);
    position.me_mut().flags |= flags;
    list(ruleset, &position, &context, &mut actions);
    Ok(Decision { position, context, actions })
}
