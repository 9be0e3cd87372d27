//! The one source of legality: tables, bots and [`legal_actions`] all list a seat's actions here.

use crate::error::{Result, ensure};
use crate::hand::MeldKind;
use crate::position::{Action, ActionType, Flag, Moment, Position};
use crate::rules::Rules;
use crate::rules::check;
use crate::rules::ruleset::Ruleset;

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
pub fn legal_actions(rules: &Rules, position: &Position, moment: &Moment) -> Result<Vec<Action>> {
    Ok(decision(rules.ruleset(), position, moment)?.actions)
}

/// Adds the actions of a seat that sees `position`, which has the moment's flags.
pub(crate) fn list(ruleset: &dyn Ruleset, position: &Position, moment: &Moment, actions: &mut Vec<Action>) {
    let before = actions.len();
    ruleset.actions(position, moment, actions);
    let can_be_declined = match &actions[before..] {
        [] | [.., Action { kind: ActionType::Pass, .. }] => false,
        [Action { kind: ActionType::Win, .. }] => true,
        _ => moment.offered.is_some(),
    };
    if can_be_declined && ruleset.may_pass(position) {
        actions.push(Action::new(position.seat, ActionType::Pass, &[]));
    }
}

/// A decision as a table would give it.
pub(crate) struct Decision {
    pub position: Position,
    pub moment: Moment,
    pub actions: Vec<Action>,
}

/// Refuses a decision that cannot arise, and lists its actions.
pub(crate) fn decision(ruleset: &dyn Ruleset, given: &Position, moment: &Moment) -> Result<Decision> {
    let (game, mut moment) = (ruleset.game(), *moment);
    let offered = moment.offered.map(|offer| offer.tile);
    let extras = [("drawn", moment.drawn.as_slice()), ("offered.tile", offered.as_slice())];
    let marks = check::position(ruleset, &game, given, &extras)?;
    extras.iter().try_for_each(|(field, tiles)| check::holdable(&marks, tiles, field))?;
    check::opponent(&game, given.seat, moment.offered.map(|offer| offer.from), "offered.from")?;
    ensure!(moment.drawn.is_none() || offered.is_none(), FieldConflict, "offered", other = "drawn");

    let (count, waiting) = (given.size(), game.hand_size());
    let holds_extra = moment.drawn.is_none() && offered.is_none() && (count > waiting || moment.called.is_some());
    let expected = waiting + usize::from(holds_extra);
    ensure!(count == expected, WrongTileCount, "hand", count = count, expected = expected);
    if let Some(tile) = moment.called {
        ensure!(holds_extra, FieldConflict, "called", other = if offered.is_some() { "offered" } else { "drawn" });
        let last = given.me().melds.last().filter(|meld| meld.kind <= MeldKind::Pung);
        ensure!(last.is_some_and(|meld| meld.tiles.contains(&tile)), NotCalled, "called", tile = tile);
    }

    if given.has(Flag::LastTile) {
        moment.wall_left = 0;
    }
    if let Some(offer) = &mut moment.offered {
        let can_be_claimed = !offer.action.calls() && offer.action <= ActionType::SetAside;
        ensure!(can_be_claimed, NeverOffered, "offered.action", action = offer.action);
        if offer.action.discards() && given.me().flags.robbed_kong() {
            let concealed = given.has(Flag::RobbedConcealedKong);
            offer.action = if concealed { ActionType::ConcealedKong } else { ActionType::AddedKong };
        }
        check::robbed_role(&marks, offer.action.grows_meld().then_some(offer.tile), offer.role, "offered.as")?;
    }
    let (mut position, mut actions) = (given.clone(), Vec::new());
    if holds_extra && moment.called.is_none() {
        moment.drawn = position.concealed.pop();
    }
    let flags = ruleset.moment_flags(&position, &moment);
    position.me_mut().flags |= flags;
    list(ruleset, &position, &moment, &mut actions);
    Ok(Decision { position, moment, actions })
}
