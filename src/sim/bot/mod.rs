//! The bot. It sees what its seat sees, and weighs each move by quick estimates where `advise` would search.

mod calls;
mod discards;
mod judge;

use self::judge::Judge;
use crate::advice::{self, sequels};
use crate::chosen_rules::Rules;
use crate::error::{Result, ensure};
use crate::hand::Meld;
use crate::position::{Action, ActionType, Outlook, Position, TurnContext};
use crate::ruleset::Ruleset;
use crate::ruleset::game::Game;
use crate::ruleset::tactics::BotView;
use crate::table::legal;
use crate::tile::{Counts, Tile};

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
    suggest_with(rules, position, context, &Outlook::default())
}

/// [`suggest`], with what a table knows beyond the position, such as the tiles of an open riichi.
///
/// ```
/// use mahjong_rules::{Preset, Seat, Setup, Table, suggest_with};
///
/// let mut table = Table::new(Preset::Tenhou.into(), &Setup::default())?;
/// let view = table.view(Seat::East)?;
/// table.play(&suggest_with(table.rules(), &view.position, &view.moment, &table.outlook(Seat::East))?)?;
/// # Ok::<(), mahjong_rules::Error>(())
/// ```
pub fn suggest_with(rules: &Rules, position: &Position, context: &TurnContext, outlook: &Outlook) -> Result<Action> {
    let (ruleset, game) = (rules.ruleset(), rules.game());
    let legal::Decision { position, context, actions } = &legal::decision(ruleset, position, context)?;
    advice::outlook::checked(&BotView::new(ruleset, &game, position, context), outlook)?;
    ensure!(!actions.is_empty(), NotAsked, "", seat = position.seat);
    Ok(choose(ruleset, &game, position, context, Some(outlook), actions))
}

/// Chooses one of `actions`, of which there is at least one. With no `outlook` the seat plays alone, and fears nobody.
pub(super) fn choose(
    ruleset: &dyn Ruleset,
    game: &Game,
    position: &Position,
    context: &TurnContext,
    outlook: Option<&Outlook>,
    actions: &[Action],
) -> Action {
    if let [only] = actions {
        return *only;
    }
    let mut view = BotView::new(ruleset, game, position, context);
    view.aim = ruleset.aim(&view);
    let bot = Bot { view, outlook, actions };
    let general = || match bot.first(ActionType::Win) {
        None if context.offered.is_some() => bot.call().or(bot.first(ActionType::Pass)),
        None if actions[0].kind == ActionType::Pick => bot.pick(),
        None => bot.judging(|judge| bot.turn(judge)),
        win => win,
    };
    *ruleset.prefers(&bot.view, actions).or_else(general).unwrap_or(&actions[0])
}

struct Bot<'a> {
    view: BotView<'a>,
    outlook: Option<&'a Outlook>,
    actions: &'a [Action],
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

    /// Reads the table for a decision that turns on it.
    fn judging<T>(&self, decide: impl FnOnce(&Judge) -> T) -> T {
        judge::with(&self.view, self.outlook, decide)
    }

    /// The melds and the concealed faces once `action` has made a new meld.
    fn melding(&self, action: &Action) -> (Vec<Meld>, Counts) {
        ([self.melds(), &[sequels::meld_of(action, None)]].concat(), self.view.faces_after(action))
    }

    /// The tile that completes the hand, or else brings it nearest, or else is worth most.
    fn pick(&self) -> Option<&Action> {
        let BotView { ruleset, roles, held, .. } = &self.view;
        self.actions.iter().min_by_key(|action| {
            let tile = action.tile()?;
            let faces = held.with(tile.kind());
            let is_short = ruleset.forms(roles, self.melds(), &faces).shanten() >= 0;
            let is_plain = !tile.is_red() && !roles.dora.has(tile.kind());
            Some((is_short, self.distance_after_discard(self.melds(), &faces), is_plain, tile.kind().is_outside()))
        })
    }
}
