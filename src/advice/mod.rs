//! Advice: the chances and the worth of each legal action.
//!
//! [`search`] builds the graph of hands that the actions can lead to, and [`solve`] works backwards over it, once for
//! each of the [`goals`]. [`danger`] and [`stakes`] read the table, for the bot too.

#[cfg(test)]
mod brute_force;
pub(crate) mod danger;
mod figures;
mod goals;
mod graph;
mod held;
pub(crate) mod outlook;
pub(crate) mod pace;
mod pricer;
mod search;
pub(crate) mod sequels;
mod solve;
pub(crate) mod stakes;
mod unseen;

use serde::{Deserialize, Serialize};

use self::danger::{Danger, Reader};
use self::held::TileCounts;
use self::sequels::{Fate, Onward, Sequel};
use self::stakes::Stakes;
use crate::chosen_rules::Rules;
use crate::error::Result;
use crate::names::names;
use crate::position::{Action, Outlook, Position, TurnContext};
use crate::ruleset::tactics::BotView;
use crate::table::legal;
use crate::tile::Tile;

/// What each action is worth.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[non_exhaustive]
pub struct Advice {
    /// False where the hand was too far away to search, and the figures are estimates.
    pub exact: bool,
    /// How many draws the figures are for.
    pub draws: u32,
    /// One for each legal action, best first.
    pub choices: Vec<AdvisedChoice>,
    /// For a hand that has nothing to decide, its prospects as it waits to draw.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub waiting: Option<Prospects>,
}

/// What comes of one action.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[non_exhaustive]
pub struct AdvisedChoice {
    /// The action.
    pub action: Action,
    /// After a call or a pick, the tile that is best thrown next. The figures are those of throwing it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub discard: Option<Tile>,
    /// What the hand can then hope for.
    #[serde(flatten)]
    pub prospects: Prospects,
    /// The chance that the action's tile deals in now; 0 where no tile is let go.
    pub danger: f64,
    /// What ranks the choices: the change of score to expect at this table, and in the last hand the place's prize too.
    pub value: f64,
}

/// The chances of playing on alone. Each figure is that of playing for it as well as possible.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Prospects {
    /// The shanten after the action.
    pub shanten: i8,
    /// The chance to have won or to be ready at the end.
    pub ready: f64,
    /// The chance to win.
    pub win: f64,
    /// The points expected, with 0 for a hand that does not win.
    pub points: f64,
    /// The chance to have won by the first draw, by the second, and so on.
    pub win_by_draw: Vec<f64>,
    /// What is wrong with the waits of a hand that is ready.
    pub notes: Vec<AdviceNote>,
}

names! {
    /// A warning about a ready hand.
    #[non_exhaustive]
    pub enum AdviceNote {
        /// Some wait has no yaku on a discard.
        NoYaku = "no-yaku",
        /// Some wait is worth less than the minimum on a discard.
        BelowMinimum = "below-minimum",
        Furiten = "furiten",
        /// Every copy of every wait is in sight.
        DeadWait = "dead-wait",
    }
}

/// The chances, the danger and the worth of each legal action, best first. The same input always gives the same answer.
///
/// ```
/// use mahjong_rules::{Moment, Outlook, Position, Preset, Seat, advise};
///
/// let position = Position::parse(Seat::South, "234789m45699p23s4z")?;
/// let advice = advise(&Preset::Tenhou.into(), &position, &Moment::default(), &Outlook::default())?;
/// assert!(advice.exact);
/// assert_eq!(advice.choices[0].action.to_string(), "riichi 4z");
/// # Ok::<(), mahjong_rules::Error>(())
/// ```
pub fn advise(rules: &Rules, position: &Position, context: &TurnContext, outlook: &Outlook) -> Result<Advice> {
    let (ruleset, game) = (rules.ruleset(), rules.game());
    let legal::Decision { position, context, actions } = &legal::decision(ruleset, position, context)?;
    let view = &BotView::new(ruleset, &game, position, context);
    let unseen = TileCounts::of(&outlook::checked(view, outlook)?.unseen_tiles(&game));
    let draws = outlook::draws(view, outlook);

    let opponents = danger::opponents(view);
    let stakes = Stakes::new(view, outlook, &opponents, outlook::turns_in_a_hand(view).saturating_sub(draws));
    let danger = Danger::read(&Reader { view, outlook, unseen: &unseen.faces }, &stakes, &opponents, 0.0);

    let mut sequels: Vec<(Option<Action>, Sequel)> = Vec::new();
    for action in actions {
        sequels.extend(sequels::of(view, action).into_iter().map(|sequel| (Some(*action), sequel)));
    }
    if actions.is_empty() {
        sequels.push((None, Sequel { exposed: None, fate: Fate::PlaysOn(Onward::waiting(position)) }));
    }
    let fates: Vec<&Fate> = sequels.iter().map(|(_, sequel)| &sequel.fate).collect();
    let (exact, figures) = figures::of(view, &stakes, unseen, draws, &fates);

    let mut advice = Advice { exact, draws, choices: Vec::new(), waiting: None };
    for ((action, Sequel { exposed, .. }), (prospects, worth)) in sequels.into_iter().zip(figures) {
        let Some(action) = action else {
            advice.waiting = Some(prospects);
            continue;
        };
        let is_own_tile = action.kind.discards() || action.kind.grows_meld();
        advice.choices.push(AdvisedChoice {
            action,
            discard: exposed.filter(|_| !is_own_tile),
            prospects,
            danger: exposed.filter(|_| is_own_tile).map_or(0.0, |tile| figures::tidy(danger.chance(tile.kind()))),
            value: figures::tidy(exposed.map_or(worth, |tile| danger.past(tile.kind(), worth))),
        });
    }
    advice.choices = ranked(advice.choices);
    Ok(advice)
}

/// The best sequel of each action, best first.
fn ranked(mut sequels: Vec<AdvisedChoice>) -> Vec<AdvisedChoice> {
    let merit = |AdvisedChoice { value, prospects, .. }: &AdvisedChoice| {
        [*value, prospects.points, prospects.win, prospects.ready, -f64::from(prospects.shanten)]
    };
    sequels.sort_by(|one, other| merit(other).partial_cmp(&merit(one)).unwrap_or(std::cmp::Ordering::Equal));
    let mut choices: Vec<AdvisedChoice> = Vec::new();
    for sequel in sequels {
        if choices.iter().all(|choice| choice.action != sequel.action) {
            choices.push(sequel);
        }
    }
    choices
}
