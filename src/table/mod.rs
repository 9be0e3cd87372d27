//! Whole hands and matches. There is one engine, which asks the ruleset about everything that differs between games.

mod alone;
mod ending;
mod extras;
mod flow;
mod ledger;
pub(crate) mod legal;
mod matches;
mod opening;
mod outlook;
mod parties;
#[cfg(test)]
mod random_play;
mod record;
mod recordable;
mod seating;

use std::sync::Arc;

pub use ending::{HandResult, TableWin};
pub use extras::RecordExtras;
pub(crate) use ledger::Kept;
pub use ledger::{LedgerEntry, LedgerLine};
pub use legal::legal_actions;
pub(crate) use matches::Entry;
pub use matches::{Match, MatchSetup, MatchState};
pub use opening::Opening;
pub use record::{Record, RecordedHand, Won};
pub use recordable::Recordable;
pub use seating::Seating;

use serde::{Deserialize, Serialize};

use crate::chosen_rules::Rules;
use crate::error::{Result, ensure, fault};
use crate::position::{Action, ActionType, Flags, Position, TurnContext};
use crate::ruleset::check;
use crate::ruleset::play::{Board, Deal, Event, EventType, Wall, random};
use crate::seat::{Amounts, PerSeat, Seat};

/// How a hand begins.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default, deny_unknown_fields)]
pub struct Setup {
    /// One seed gives one wall, on every platform and in every release.
    pub seed: u64,
    /// The round wind.
    pub round: Seat,
    /// The repeat counter.
    pub repeats: u32,
    /// Riichi deposits left from earlier hands.
    pub sticks: u32,
    /// Everyone's points; by default those that a match starts with.
    pub scores: Option<Amounts>,
    /// The part of the wall that is stacked.
    pub deal: Deal,
}

/// All that one seat knows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct View {
    /// What it sees.
    pub position: Position,
    /// What else its actions turn on. The tile on offer is shown to its owner too.
    pub moment: TurnContext,
    /// What it can do; nothing unless it has to decide.
    pub actions: Vec<Action>,
    /// Whose turn it is.
    pub turn: Seat,
    /// How many concealed tiles each seat holds, a drawn one included.
    pub hand_sizes: PerSeat<Option<u32>>,
}

/// What the seats are being asked about.
#[derive(Clone, Copy, Debug)]
enum Pending {
    Turn,
    /// Whether to claim the tile of this action.
    Offer(Action),
    Window,
}

/// One hand in play. The same rules, setup and [`Table::played`] actions always give the same table.
///
/// ```
/// use mahjong_rules::{Preset, Setup, Table};
///
/// let mut table = Table::new(Preset::Tenhou.into(), &Setup { seed: 7, ..Setup::default() })?;
/// while let Some(&action) = table.legal_actions().first() {
///     table.play(&action)?;
/// }
/// assert!(table.result().is_some());
/// # Ok::<(), mahjong_rules::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Table {
    rules: Rules,
    /// Shared, since simulations copy tables all the time. Theirs were not dealt, and have none.
    setup: Option<Arc<Setup>>,
    /// The small inputs that it was given, and so did not leave to the seed.
    inputs: Flags,
    board: Board,
    /// In a simulation, the one seat that is ever asked.
    alone: Option<Seat>,
    pending: Pending,
    /// What each seat saw when it was last asked.
    seen: Vec<(Position, TurnContext)>,
    /// The actions of the seats that have yet to answer.
    legal: Vec<Action>,
    /// The claims made so far on an offer or in a window.
    claims: PerSeat<Option<Action>>,
    played: Vec<Action>,
    result: Option<HandResult>,
}

impl Table {
    /// Builds the wall, deals, and plays on until some seat has to decide.
    pub fn new(rules: Rules, setup: &Setup) -> Result<Table> {
        Table::with_inputs(rules, setup, Flags::NONE)
    }

    /// [`Table::new`], with a game's small `inputs` fixed, such as Taiwan's door. Any flags among them are ignored.
    pub fn with_inputs(rules: Rules, setup: &Setup, inputs: Flags) -> Result<Table> {
        let (ruleset, game) = (rules.ruleset(), rules.game());
        check::counters(setup.repeats, setup.sticks)?;
        let scores = check::scores(&game, setup.scores, ruleset.starting_points())?;
        let mut table = Table::empty(&rules, scores);
        table.setup = Some(Arc::new(setup.clone()));
        table.inputs = inputs.only(Flags::NONE);
        let board = &mut table.board;
        board.table.players.0.iter_mut().for_each(|player| player.flags = table.inputs);
        let wall = Wall::dealt(&game, ruleset.wall_plan(), &setup.deal, random(setup.seed, 0), &mut board.hands);
        board.wall = wall.map_err(|error| error.inside("deal"))?;
        (board.table.round, board.table.repeats, board.table.sticks) = (setup.round, setup.repeats, setup.sticks);
        let indicators = ruleset.tile_roles(&board.table).indicator;
        if let Some(&tile) = setup.deal.indicators.iter().find(|tile| !indicators.has(tile.kind())) {
            return Err(fault!(NotAnIndicator, "deal.indicators", tile = tile));
        }

        for seat in Seat::all(game.players) {
            board.hands[seat].sort_unstable();
            board.events.push(Event::new(EventType::Deal, Some(seat), &board.hands[seat]));
        }
        let next = ruleset.open(board);
        table.run(next);
        Ok(table)
    }

    /// A table with no tile on it.
    fn empty(rules: &Rules, scores: Amounts) -> Table {
        Table {
            rules: *rules,
            setup: None,
            inputs: Flags::NONE,
            board: Board::new(rules.game(), scores, rules.ruleset().deposit()),
            alone: None,
            pending: Pending::Turn,
            seen: vec![Default::default(); 4],
            legal: Vec::new(),
            claims: PerSeat::default(),
            played: Vec::new(),
            result: None,
        }
    }

    /// The rules that it is played under.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub(crate) fn setup(&self) -> Option<&Setup> {
        self.setup.as_deref()
    }

    pub(crate) fn inputs(&self) -> Flags {
        self.inputs
    }

    /// The actions of every seat that has to decide now; none once the hand is over.
    pub fn legal_actions(&self) -> &[Action] {
        &self.legal
    }

    /// Plays a legal action, and gives what its seat then sees happen. An error changes nothing.
    pub fn play(&mut self, action: &Action) -> Result<Vec<Event>> {
        let known = self.board.events.len();
        self.advance(action)?;
        Ok(self.events_since(known, action.seat))
    }

    /// [`Table::play`], without the events.
    pub(crate) fn advance(&mut self, action: &Action) -> Result<()> {
        ensure!(self.result.is_none(), HandOver, "");
        if !self.legal.contains(action) {
            let legal: Vec<String> = self.actions_of(action.seat).iter().map(Action::to_string).collect();
            ensure!(!legal.is_empty(), NotAsked, "seat", seat = action.seat);
            return Err(fault!(IllegalAction, "", seat = action.seat, action = action, legal = legal.join(", ")));
        }
        if action.kind == ActionType::Win {
            self.check_amounts(action)?;
        }
        self.played.push(*action);
        self.answer(action);
        Ok(())
    }

    /// Refuses a win that is too large to hold. It is tried as if the seats still to answer had passed, since refusing
    /// their answers later would leave no way to go on.
    fn check_amounts(&self, win: &Action) -> Result<()> {
        let mut trial = self.clone();
        trial.claims[win.seat] = Some(*win);
        trial.resolve();
        trial.result.as_ref().map_or(Ok(()), HandResult::exact)
    }

    /// Plays the action that an entry of a save names.
    pub(crate) fn replay(&mut self, entry: &str) -> Result<()> {
        let action = self.legal.iter().copied().find(|action| format!("{action:#}") == entry);
        self.advance(&action.ok_or_else(|| fault!(DamagedSave, ""))?)
    }

    /// Every action played so far.
    pub fn played(&self) -> &[Action] {
        &self.played
    }

    /// All that a seat has seen since the deal.
    pub fn events(&self, seat: Seat) -> Result<Vec<Event>> {
        check::seat(&self.board.game, Some(seat), "seat")?;
        Ok(self.events_since(0, seat))
    }

    fn events_since(&self, first: usize, seat: Seat) -> Vec<Event> {
        self.board.events[first..].iter().filter_map(|event| event.seen_by(seat)).collect()
    }

    /// What a seat knows now. It shows no hidden tile.
    pub fn view(&self, seat: Seat) -> Result<View> {
        let board = &self.board;
        check::seat(&board.game, Some(seat), "seat")?;
        let (position, context) = board.position_of(self.rules.ruleset(), seat);
        let mut hand_sizes = PerSeat::default();
        for each in Seat::all(board.game.players) {
            hand_sizes[each] =
                Some(board.hands[each].len() as u32 + u32::from(each == board.turn && board.drawn.is_some()));
        }
        let actions = self.actions_of(seat).to_vec();
        Ok(View {
            position,
            moment: TurnContext { offered: board.offered, ..context },
            actions,
            turn: board.turn,
            hand_sizes,
        })
    }

    /// How the hand ended, once it has.
    pub fn result(&self) -> Option<&HandResult> {
        self.result.as_ref()
    }

    /// What the first seat that has to decide sees, and its actions.
    pub(crate) fn decision(&self) -> Option<(&Position, &TurnContext, &[Action])> {
        let seat = self.legal.first()?.seat;
        let (position, context) = &self.seen[seat as usize];
        Some((position, context, self.actions_of(seat)))
    }

    /// The actions of one seat, which lie side by side in the list.
    fn actions_of(&self, seat: Seat) -> &[Action] {
        let own = |action: &Action| action.seat == seat;
        let first = self.legal.iter().position(own).unwrap_or_default();
        &self.legal[first..self.legal.iter().rposition(own).map_or(0, |last| last + 1)]
    }
}
