//! The questions that a ruleset answers about a hand in play and about a match.
//!
//! The one table engine moves the tiles, asks the seats and orders their claims. It runs this loop:
//!
//! 1. [`Play::open`] after the deal, then [`Play::draw`] for every draw. Each says what comes [`Next`].
//! 2. A seat whose turn it is chooses among [`Play::actions`]. If it has none, or passes, the next seat draws.
//! 3. A discard, a kong of one's own or a set-aside is [`Play::declared`], and its tile is offered to the other seats,
//!    who choose among their [`Play::actions`]. If any of them wins, [`Play::winners`] says who.
//! 4. Otherwise each of them has [`Play::let_pass`] the tile, it is put where it belongs, and the action is
//!    [`Play::settled`]. A call on it is then made, declared and settled in its turn.

mod board;
mod event;
pub(crate) mod moves;
mod wall;

pub(crate) use board::Board;
pub use event::{Event, EventType, Happening};
pub use wall::Deal;
pub(crate) use wall::{Pile, Wall, WallPlan, below, derived_seed, random};

use crate::names::names;
use crate::position::{Action, ActionType, Claim, Ending, Flags, Offer, Position, TurnContext};
use crate::seat::{Amounts, Seat, Seats};

/// Why a seat draws.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Draw {
    Turn,
    /// To replace the tile that this kong or set-aside used.
    After(ActionType),
}

/// What happens next at a table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Next {
    Draw(Seat, Draw),
    /// The seat decides, with whatever it holds.
    Turn(Seat),
    /// Every seat is asked at once, with no tile on offer. If nobody wins, [`Play::after_window`] goes on.
    Window,
    /// The seat wins without being asked.
    Win(Seat),
    /// [`Play::exhausted`] settles the hand.
    Exhausted,
    Abort(Abort),
}

names! {
    /// Why a hand was aborted.
    #[non_exhaustive]
    pub enum Abort {
        NineTerminals = "nine-terminals",
        FourWinds = "four-winds",
        FourRiichi = "four-riichi",
        FourKongs = "four-kongs",
        TripleRon = "triple-ron",
    }
}

/// How a hand ends when the wall runs out.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ExhaustiveDraw {
    pub changes: Amounts,
    /// Who is ready, in games that ask.
    pub ready: Seats,
    pub nagashi: Seats,
}

/// A finished hand, as far as it decides the next.
#[derive(Clone, Debug, Default)]
pub(crate) struct HandSummary {
    pub ending: Ending,
    /// In turn order from the discarder. A swimmer whom a false win robbed is listed too.
    pub winners: Vec<Seat>,
    pub ready: Seats,
    /// Who made a false win.
    pub offender: Option<Seat>,
    /// The repeat counter that the hand was played with.
    pub repeats: u32,
}

/// Who deals next, by their seat in the hand just played, and the new repeat counter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct NextDeal {
    pub dealer: Seat,
    pub repeats: u32,
}

impl NextDeal {
    /// The next seat deals, with no repeats.
    pub const PASSES: NextDeal = NextDeal { dealer: Seat::South, repeats: 0 };

    /// The same dealer, with `added` more repeats.
    pub fn stays(summary: &HandSummary, added: u32) -> NextDeal {
        NextDeal { dealer: Seat::East, repeats: summary.repeats + added }
    }
}

/// Where a match stands once a hand is paid, before the seats turn.
#[derive(Clone, Copy, Debug)]
pub(crate) struct MatchProgress {
    /// How many times the deal has gone round the table: 0 in the east round.
    pub round: u32,
    /// How many times the deal has passed in this round. Its first dealer sits that many seats before east.
    pub deal: u8,
    /// The scores, by seat in the hand just played.
    pub scores: Amounts,
    pub next: NextDeal,
}

/// What the standings of a match follow from. Each list is by player.
#[derive(Clone, Debug)]
pub(crate) struct MatchTotals {
    pub scores: Vec<i64>,
    /// The deposits left on the table.
    pub sticks: u32,
    pub penalties: Vec<i64>,
    pub chips: Vec<i64>,
    pub yakitori: Vec<i64>,
}

impl MatchTotals {
    /// The totals of a match in which nothing but points changed hands.
    pub fn of_scores(scores: &[i64]) -> MatchTotals {
        let none = vec![0; scores.len()];
        MatchTotals { scores: scores.to_vec(), sticks: 0, penalties: none.clone(), chips: none.clone(), yakitori: none }
    }
}

/// One player's place in a match.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Standing {
    /// The player's index, which is 0 for the first dealer.
    pub player: u8,
    /// The place, from 1. Players who share one have the same.
    pub rank: u8,
    /// Their points.
    pub score: i64,
    /// What the match is worth to them: in Riichi, thousands after uma, oka, penalties and house rules; in
    /// Chinese Official, table points; elsewhere their points.
    pub result: f64,
}

/// How a game is played.
pub(crate) trait Play {
    /// How many tiles are put by at the deal for each use.
    fn wall_plan(&self) -> WallPlan;

    /// How many draws are still to come while `face_down` tiles lie in the wall. `table` has no concealed tiles.
    fn draws_left(&self, table: &Position, face_down: usize) -> u32;

    /// The flags that follow from the moment alone, such as `last-tile`. They are added before [`Play::actions`].
    fn context_flags(&self, position: &Position, context: &TurnContext) -> Flags;

    /// Adds the legal actions of the position's seat to those of any other seats. The engine adds `pass` to claims on an
    /// offer, and to a lone `win`.
    fn actions(&self, position: &Position, context: &TurnContext, actions: &mut Vec<Action>);

    /// Whether the position's seat may decline a claim or a win.
    fn may_pass(&self, _position: &Position) -> bool {
        true
    }

    /// The flags that follow from the hand's history, such as `furiten`, `first-turn` and `after-kong`, for a seat that
    /// may not be deciding anything. Lasting ones such as `riichi` are kept on the board.
    fn history_flags(&self, board: &Board, seat: Seat) -> Flags;

    /// Turns the indicators and begins. Every seat has its hand, and the dealer has not drawn.
    fn open(&self, board: &mut Board) -> Next;

    /// Goes on when nobody has won in a [`Next::Window`].
    fn after_window(&self, _board: &mut Board) -> Next {
        Next::Turn(Seat::East)
    }

    /// Goes on when the seat whose turn it is has passed, or had nothing to do.
    fn after_pass(&self, board: &mut Board) -> Next {
        Next::Draw(board.turn.next(board.game.players), Draw::Turn)
    }

    /// Draws for a seat, or ends the hand if it cannot.
    fn draw(&self, board: &mut Board, seat: Seat, draw: Draw) -> Next {
        if draw == Draw::Turn && board.draws_left(self) == 0 {
            return Next::Exhausted;
        }
        board.draw(seat, if draw == Draw::Turn { Pile::Draws } else { Pile::Replacements });
        Next::Turn(seat)
    }

    /// Carries out an action of a turn that offers no tile to the others, such as `abort` or `pick`. The engine carries
    /// out those for which this gives nothing: discards, kongs and set-asides.
    fn carry_out(&self, _board: &mut Board, _action: &Action) -> Option<Next> {
        None
    }

    /// Notes a discard, a meld or a set-aside, before anyone can claim its tile. A discard has left the
    /// hand and is in no river yet; the tiles of a kong or set-aside are still in the hand; a call is already a meld.
    fn declared(&self, _board: &mut Board, _action: &Action) {}

    /// Notes that a seat did not win on a tile, whether or not it was asked. `position` is what the seat saw.
    fn let_pass(&self, _board: &mut Board, _position: &Position, _offer: &Offer) {}

    /// Notes an action that nobody has won on, and may cut in on what comes next, a call on its tile included.
    fn settled(&self, _board: &mut Board, _action: &Action) -> Option<Next> {
        None
    }

    /// How many players can win on one tile.
    fn most_winners(&self) -> usize {
        1
    }

    /// How many win, of so many `claimants` of one tile.
    fn winners_among(&self, claimants: usize) -> usize {
        claimants.min(self.most_winners())
    }

    /// Whether those who win on one tile pay each other nothing, although each win is scored as if it were alone.
    fn spares_winners(&self) -> bool {
        false
    }

    /// Whether a hand can ever end in an [`Abort`].
    fn can_abort(&self) -> bool {
        false
    }

    /// Who wins, of the seats that say so. They come in turn order from the tile's owner, or from east in a window.
    fn winners(&self, _board: &Board, mut claimants: Vec<Seat>) -> Result<Vec<Seat>, Abort> {
        claimants.truncate(self.winners_among(claimants.len()));
        Ok(claimants)
    }

    /// Completes the input that a win is scored from, with what only the table knows: ura, Alice, a fever's later wins.
    /// It has to stay input that `score` accepts.
    fn complete_win(&self, _board: &mut Board, _position: &mut Position, _claim: &mut Claim) {}

    /// Settles a hand whose wall has run out.
    fn exhausted(&self, board: &Board) -> ExhaustiveDraw {
        ExhaustiveDraw { changes: Amounts::zero(board.game.players), ready: Seats::NONE, nagashi: Seats::NONE }
    }

    /// What each player starts a match with.
    fn starting_points(&self) -> i64 {
        0
    }

    /// What a declaration such as riichi puts on the table.
    fn deposit(&self) -> i64 {
        0
    }

    /// The repeats and deposits that count for a winner, after `earlier` others have won on the same tile. Tables and
    /// score sheets both ask, with the deposits of this hand among `sticks`.
    fn winner_counters(&self, repeats: u32, sticks: u32, _earlier: usize, _deposits: Deposits) -> (u32, u32) {
        (repeats, sticks)
    }

    /// Who deals next.
    fn next_deal(&self, summary: &HandSummary) -> NextDeal;

    /// The players from east to north at the first hand of a `round`, which counts from 0.
    fn round_order(&self, _round: u32) -> [u8; 4] {
        [0, 1, 2, 3]
    }

    /// Whether a false win is priced by the hand that was claimed, if one is given.
    fn prices_false_hand(&self) -> bool {
        false
    }

    /// Whether the rules end the match here. A match can also be given a number of hands.
    fn ends_match(&self, _summary: &HandSummary, _progress: &MatchProgress) -> bool {
        false
    }

    /// Whether these changes for a false win are a penalty, which comes off a match's results and moves no score.
    fn is_penalty(&self, _false_win: &Amounts) -> bool {
        false
    }

    /// Whether chips are counted apart from points.
    fn keeps_chips(&self) -> bool {
        false
    }

    /// What each player's result gains or loses by who has won a hand, and who has not.
    fn yakitori(&self, has_won: &[bool]) -> Vec<i64> {
        vec![0; has_won.len()]
    }

    /// The standings, best first.
    fn standings(&self, totals: &MatchTotals) -> Vec<Standing> {
        ranked(&totals.scores, true)
    }
}

/// The deposits that a hand's winners put down in it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Deposits {
    /// Whether the winner in question put one down.
    pub own: bool,
    /// How many of the winners after it did.
    pub later: u32,
}

/// Players by score, best first. Equal scores share a rank if `shared`, and otherwise go by index.
pub(crate) fn ranked(scores: &[i64], shared: bool) -> Vec<Standing> {
    let standing = |(player, &score): (usize, &i64)| {
        let is_ahead =
            |&(other, &points): &(usize, &i64)| points > score || (!shared && points == score && other < player);
        let rank = 1 + scores.iter().enumerate().filter(is_ahead).count() as u8;
        Standing { player: player as u8, rank, score, result: score as f64 }
    };
    let mut standings: Vec<Standing> = scores.iter().enumerate().map(standing).collect();
    standings.sort_unstable_by_key(|standing| (standing.rank, standing.player));
    standings
}
