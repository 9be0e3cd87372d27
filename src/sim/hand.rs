//! Plays one hand on against many walls, once for each discard.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::MAX_TRIALS;
use super::bot;
use super::estimate::{AMOUNT, Estimate, TrialSums, add_amount};
use crate::analysis;
use crate::chosen_rules::Rules;
use crate::error::{Result, ensure};
use crate::position::{Action, ActionType, MAX_DRAWS, Position};
use crate::ruleset::check;
use crate::ruleset::game::Game;
use crate::ruleset::play::random;
use crate::seat::Seat;
use crate::table::Table;
use crate::tile::Tile;

/// How a hand is played on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default, deny_unknown_fields)]
pub struct Plan {
    /// How many turns the player has. A call takes the place of its turn's draw, and replacements are extra.
    pub draws: u32,
    /// How many walls are tried.
    pub trials: u32,
    /// Fixes the walls.
    pub seed: u64,
    /// Whether each opponent throws a tile a turn, to be called or won on; by default only where a win needs a call.
    pub claims: Option<bool>,
}

/// The chances of a hand.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Simulation {
    /// How many walls were tried.
    pub trials: u32,
    /// Each discard, by its expected points, best first. A hand waiting to draw has one choice.
    pub choices: Vec<Choice>,
}

/// What comes of one discard.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields, rename = "SimulatedChoice"))]
#[serde(rename_all = "camelCase")]
pub struct Choice {
    /// The discard; none for a hand waiting to draw.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub discard: Option<Tile>,
    /// The chance to have won or to be ready at the end.
    pub ready: Estimate,
    /// The chance to win.
    pub win: Estimate,
    /// The points expected, with 0 for a hand that does not win.
    pub points: Estimate,
    /// The chance to have won by the first draw, by the second, and so on.
    pub win_by_draw: Vec<f64>,
}

/// For each discard, the chances to be ready and to win, and the points expected. All discards face the same walls.
///
/// ```
/// use mahjong_rules::{Plan, Position, Preset, Seat, simulate};
///
/// let position = Position::parse(Seat::South, "23m456p789s111227z")?;
/// let found = simulate(&Preset::Tenhou.into(), &position, Plan { draws: 6, trials: 200, ..Plan::default() })?;
/// assert_eq!(found.choices[0].discard, Some("7z".parse()?));
/// # Ok::<(), mahjong_rules::Error>(())
/// ```
pub fn simulate(rules: &Rules, position: &Position, plan: Plan) -> Result<Simulation> {
    let simulator = HandSimulator::new(rules, position, plan)?;
    Ok(simulator.report(&simulator.tally(0..plan.trials)?))
}

/// [`simulate`] in parts, for threads or machines: add up the tallies of any split of the trials, and report on the sum.
#[derive(Clone, Debug)]
pub struct HandSimulator {
    table: Table,
    game: Game,
    seat: Seat,
    unseen: Vec<Tile>,
    discards: Vec<Option<Tile>>,
    plan: Plan,
}

// A choice's sums: the points, then the hands ready, then the wins at each draw.
const READY: usize = AMOUNT;
const WINS: usize = READY + 1;

impl HandSimulator {
    /// Checks the input.
    pub fn new(rules: &Rules, position: &Position, plan: Plan) -> Result<HandSimulator> {
        check::in_range(plan.draws, 1, MAX_DRAWS, "draws")?;
        check::in_range(plan.trials, 1, MAX_TRIALS, "trials")?;
        let (ruleset, game) = (rules.ruleset(), rules.game());
        analysis::checked(ruleset, &game, position)?;
        let (count, expected) = (position.size(), game.hand_size());
        ensure!(count >= expected, WrongTileCount, "hand", count = count, expected = expected);

        let (table, unseen) = Table::alone(rules, position);
        let mut first = table.clone();
        first.begin_alone(unseen.clone(), random(0, 0));
        let throws = first.legal_actions().iter().filter(|action| action.kind == ActionType::Discard);
        let mut discards: Vec<Option<Tile>> = throws.map(Action::tile).collect();
        if discards.is_empty() {
            discards.push(None);
        }
        let plan = Plan { claims: plan.claims.or(Some(ruleset.needs_calls())), ..plan };
        Ok(HandSimulator { table, game, seat: position.seat, unseen, discards, plan })
    }

    fn sums_per_choice(&self) -> usize {
        WINS + self.plan.draws as usize
    }

    /// Plays the trials with these indexes.
    pub fn tally(&self, trials: Range<u32>) -> Result<TrialSums> {
        let mut sums = vec![0.0; self.discards.len() * self.sums_per_choice()];
        for trial in trials {
            let mut start = self.table.clone();
            start.begin_alone(self.unseen.clone(), random(self.plan.seed, trial.into()));
            for (index, discard) in self.discards.iter().enumerate() {
                let sums = &mut sums[index * self.sums_per_choice()..];
                let mut table = start.clone();
                let last_draw = self.play(&mut table, *discard);
                if let Some(result) = table.result().filter(|result| !result.wins.is_empty()) {
                    result.exact()?;
                    add_amount(sums, result.wins[0].result.points);
                    sums[WINS + last_draw] += 1.0;
                    sums[READY] += 1.0;
                } else if table.is_ready(self.seat) {
                    sums[READY] += 1.0;
                }
            }
        }
        Ok(TrialSums(sums))
    }

    /// Plays one trial, and gives the index of the draw that it ended at.
    fn play(&self, table: &mut Table, discard: Option<Tile>) -> usize {
        if let Some((position, context, actions)) = table.decision().filter(|_| discard.is_some()) {
            let parts = |action: &&Action| action.kind.discards() || action.kind == ActionType::SetAside;
            let ways: Vec<Action> = actions.iter().filter(parts).filter(|way| way.tile() == discard).copied().collect();
            let way = bot::choose(table.rules().ruleset(), &self.game, position, context, None, &ways);
            table.answer(&way);
        }
        self.decide(table, 0);
        for turn in 0..self.plan.draws {
            if table.result().is_none() {
                self.go_round(table, turn);
            }
            if table.result().is_some() {
                return turn as usize;
            }
        }
        self.plan.draws as usize - 1
    }

    fn go_round(&self, table: &mut Table, turn: u32) {
        for opponent in self.seat.following(self.game.players).filter(|_| self.plan.claims == Some(true)) {
            table.throw(opponent);
            if self.decide(table, turn) || table.result().is_some() {
                return;
            }
        }
        table.draw_alone(self.seat);
        self.decide(table, turn);
        table.return_pool();
    }

    /// Lets the bot decide until the turn has passed, and says whether it did more than pass.
    fn decide(&self, table: &mut Table, turn: u32) -> bool {
        let mut acted = false;
        while let Some((position, context, actions)) = table.decision() {
            // The bot may put a win off for a better one, but it does not know when the plan's draws end.
            let last_win = actions.iter().find(|action| action.kind == ActionType::Win && turn + 1 == self.plan.draws);
            let choose = || bot::choose(table.rules().ruleset(), &self.game, position, context, None, actions);
            let action = last_win.copied().unwrap_or_else(choose);
            if action.kind == ActionType::Win {
                let drawn_unseen = if self.plan.claims == Some(true) { 0 } else { turn + 1 };
                table.thin_wall(u32::from(self.game.players - 1) * (self.game.hand_size() as u32 + drawn_unseen));
            }
            table.answer(&action);
            acted |= action.kind != ActionType::Pass;
        }
        acted
    }

    /// The figures, from the tally of all the plan's trials.
    pub fn report(&self, tally: &TrialSums) -> Simulation {
        let (sums, trials) = (tally.sums(self.discards.len() * self.sums_per_choice()), f64::from(self.plan.trials));
        let choice = |(index, &discard): (usize, &Option<Tile>)| {
            let sums = &sums[index * self.sums_per_choice()..][..self.sums_per_choice()];
            let (mut wins, mut win_by_draw) = (0.0, Vec::new());
            for at_this_draw in &sums[WINS..] {
                wins += at_this_draw;
                win_by_draw.push(wins / trials);
            }
            let (ready, win) = (Estimate::chance(sums[READY], trials), Estimate::chance(wins, trials));
            Choice { discard, ready, win, points: Estimate::amount(sums, trials), win_by_draw }
        };
        let mut choices: Vec<Choice> = self.discards.iter().enumerate().map(choice).collect();
        let merit = |choice: &Choice| [choice.points.mean, choice.win.mean, choice.ready.mean];
        choices.sort_by(|one, other| merit(other).partial_cmp(&merit(one)).unwrap_or(std::cmp::Ordering::Equal));
        Simulation { trials: self.plan.trials, choices }
    }
}
