//! How a hand at a table ends, and who then pays whom.

use serde::{Deserialize, Serialize};

use super::Table;
use crate::error::Result;
use crate::position::{Action, ActionType, Claim, Ending, Position};
use crate::ruleset::Ruleset;
use crate::ruleset::play::{Abort, Deposits, Event, EventType, moves};
use crate::score::Win;
use crate::scoring::{exact_amounts, exact_win};
use crate::seat::{Amounts, Seat, Seats};
use crate::tile;

/// A finished hand.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct HandResult {
    /// A win, an exhaustive draw or an abortive one.
    pub ending: Ending,
    /// Why it was aborted.
    pub abort: Option<Abort>,
    /// Every seat's gain or loss, riichi deposits included.
    pub changes: Amounts,
    /// The wins, in turn order from the discarder.
    pub wins: Vec<TableWin>,
    /// Who put down a deposit.
    pub riichi: Seats,
    /// Who was ready at an exhaustive draw, in games that ask.
    pub ready: Seats,
    /// Who was paid for a nagashi.
    pub nagashi: Seats,
}

/// One win at a table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct TableWin {
    /// The winner's position, as [`score`](crate::score) takes it.
    pub position: Position,
    /// How it was won.
    pub claim: Claim,
    /// What `score` says of those.
    pub result: Win,
}

impl HandResult {
    /// Every seat's gain or loss of chips, if the hand was won under rules that keep them apart from points.
    pub fn chip_changes(&self) -> Option<Amounts> {
        self.wins.iter().filter_map(|win| win.result.chip_changes).reduce(|mut sum, changes| {
            sum += changes;
            sum
        })
    }

    pub(crate) fn exact(&self) -> Result<()> {
        self.wins.iter().try_for_each(|win| exact_win(&win.result))?;
        exact_amounts(&self.changes)
    }
}

/// The deposits put down in a hand by the winner at `index` of `winners`, and by those after it.
pub(super) fn deposits(winners: &[Seat], index: usize, deposited: Seats) -> Deposits {
    let later = winners[index + 1..].iter().filter(|seat| deposited.has(**seat)).count() as u32;
    Deposits { own: deposited.has(winners[index]), later }
}

/// What a `win` moves, in a hand with all these `winners`.
pub(super) fn shared_changes(rules: &dyn Ruleset, winner: Seat, win: &Win, winners: &[Seat]) -> Amounts {
    let mut changes = win.changes;
    for spared in win.payments.iter().filter(|payment| rules.spares_winners() && winners.contains(&payment.from)) {
        changes.pay(winner, spared.from, spared.amount);
    }
    changes
}

impl Table {
    pub(super) fn end_in_wins(&mut self, winners: &[Seat]) {
        let (ruleset, board) = (self.rules.ruleset(), &mut self.board);
        let (mut changes, mut wins) = (Amounts::zero(board.game.players), Vec::new());
        for (index, &seat) in winners.iter().enumerate() {
            let (mut position, context) = board.position_of(ruleset, seat);
            let mut claim = moves::claim(&context);
            let deposits = deposits(winners, index, board.deposited);
            (position.repeats, position.sticks) =
                ruleset.winner_counters(position.repeats, position.sticks, index, deposits);
            let declaration = Action::new(seat, ActionType::Win, claim.win.as_slice());
            board.events.push(Event::action(&declaration, claim.from, false));
            board.reveal(seat);
            ruleset.complete_win(board, &mut position, &mut claim);
            let result = ruleset.score(&position, &claim).win();
            debug_assert!(result.is_some(), "a win was offered that does not score: {position:?} {claim:?}");
            if let Some(result) = result {
                changes += shared_changes(ruleset, seat, &result, winners);
                wins.push(TableWin { position, claim, result });
            }
        }
        if let Some(robbed) = board.offered.filter(|offer| !offer.action.discards()) {
            tile::remove(&mut board.hands[robbed.from], robbed.tile);
        }
        self.end(Ending::Win, changes).wins = wins;
    }

    pub(super) fn end_exhausted(&mut self) {
        let exhausted = self.rules.ruleset().exhausted(&self.board);
        exhausted.ready.iter().for_each(|seat| self.board.reveal(seat));
        let result = self.end(Ending::Exhaustive, exhausted.changes);
        (result.ready, result.nagashi) = (exhausted.ready, exhausted.nagashi);
    }

    pub(super) fn end_aborted(&mut self, abort: Abort) {
        self.end(Ending::Abortive, Amounts::zero(self.board.game.players)).abort = Some(abort);
    }

    fn end(&mut self, ending: Ending, mut changes: Amounts) -> &mut HandResult {
        changes += self.board.deposits_paid();
        // Every kong is turned up, since it may change what its player pays.
        self.board.game.face_down_kongs = false;
        self.board.tell(EventType::End, None, &[]);
        let (riichi, none) = (self.board.deposited, Seats::NONE);
        let result = HandResult { ending, abort: None, changes, wins: Vec::new(), riichi, ready: none, nagashi: none };
        self.result.insert(result)
    }
}
