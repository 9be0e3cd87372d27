//! What is at stake at a table: what a win gains, what a turn risks, and what the places are worth in the last hand.

use super::danger::{Opponent, usual_readiness};
use crate::position::{Ending, Flag, Flags, Outlook, Settlement};
use crate::ruleset::play::{HandSummary, MatchProgress, NextDeal};
use crate::ruleset::tactics::BotView;
use crate::seat::{Amounts, Seat, Seats};
use crate::tile::{Kind, KindSet};

/// The chance that a ready opponent with a plain wait wins in a turn without the player's help.
const WINS_A_TURN: f64 = 0.1;
/// The chance that a tile thrown with little care deals into such an opponent.
const CARELESS: f64 = 0.05;

/// How many times as often as by chance an opponent throws `kind` to a player with these `flags`.
pub(crate) fn throw_rate(flags: Flags, kind: Kind) -> f64 {
    const MIDDLE: KindSet = KindSet::ranks(&[3, 4, 5, 6, 7]);
    let usual = match kind {
        _ if MIDDLE.has(kind) => 0.7,
        _ if KindSet::OUTSIDE.has(kind) => 1.15,
        _ => 0.9,
    };
    match flags {
        _ if flags.has(Flag::OpenRiichi) => 0.0,
        _ if flags.has_declared() => 0.55 * usual,
        _ => usual,
    }
}

/// What one turn may bring from the opponents.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Risk {
    /// The chance that one of them wins without the player's help, and that times what the player then pays.
    pub ends: f64,
    pub paid: f64,
    /// The chance that a player who plays on deals in, and that times the cost.
    pub deals_in: f64,
    pub lost: f64,
}

impl Risk {
    /// What is left of a worth `onward`, for a player who runs this `share` of the risk of dealing in.
    pub fn survived(&self, onward: f64, share: f64) -> f64 {
        (1.0 - self.ends - share * self.deals_in).max(0.0) * onward - self.paid - share * self.lost
    }
}

pub(crate) struct Stakes<'a> {
    view: &'a BotView<'a>,
    opponents: &'a [Opponent],
    /// How many turns have been played.
    turn: f64,
    /// In the last hand, the scores, and what the player's place is worth if they neither win nor deal in.
    places: Option<(Amounts, f64)>,
    /// What dealing into each opponent costs.
    costs: [f64; 3],
}

impl<'a> Stakes<'a> {
    pub fn new(view: &'a BotView<'a>, outlook: &Outlook, opponents: &'a [Opponent], turn: u32) -> Stakes<'a> {
        let mut stakes = Stakes { view, opponents, turn: turn.into(), places: None, costs: [0.0; 3] };
        let scores =
            view.context.scores.filter(|scores| outlook.last_hand.unwrap_or_else(|| may_be_last(view, scores)));
        stakes.places = scores.map(|scores| (scores, stakes.idle_prize(scores)));
        for (index, opponent) in opponents.iter().enumerate() {
            stakes.costs[index] = stakes.cost(opponent.seat, opponent.win.loss);
        }
        stakes
    }

    fn prize(&self, scores: Amounts) -> f64 {
        self.view.ruleset.place_prize(&scores, self.view.position.seat)
    }

    /// The scores once `winner` has been paid `points` by the others in equal parts.
    fn after_win(&self, mut scores: Amounts, winner: Seat, points: f64) -> Amounts {
        let part = (points / self.opponents.len() as f64) as i64;
        winner.opponents(self.view.game.players).for_each(|payer| scores.pay(payer, winner, part));
        scores
    }

    /// The mean prize over a drawn hand, and a small and a usual win for each opponent.
    fn idle_prize(&self, scores: Amounts) -> f64 {
        let wins = self.opponents.iter().flat_map(|each| [0.4, 1.2].map(|size| (each.seat, size * each.win.points)));
        let endings = wins.map(|(seat, points)| self.after_win(scores, seat, points)).chain([scores]);
        endings.map(|scores| self.prize(scores)).sum::<f64>() / (2 * self.opponents.len() + 1) as f64
    }

    /// What a win of `points` is worth.
    pub fn gain(&self, points: f64) -> f64 {
        let BotView { ruleset, position, .. } = self.view;
        let sticks = i64::from(position.sticks) * ruleset.deposit();
        let place = self.places.map_or(0.0, |(mut scores, idle)| {
            scores[position.seat] += sticks;
            self.prize(self.after_win(scores, position.seat, points)) - idle
        });
        points + sticks as f64 + place
    }

    /// What it costs to pay `loss` to a `winner`.
    pub fn cost(&self, winner: Seat, loss: f64) -> f64 {
        loss + self.places.map_or(0.0, |(mut scores, idle)| {
            scores.pay(self.view.position.seat, winner, loss as i64);
            (idle - self.prize(scores)).max(0.0)
        })
    }

    /// What it costs to put down a deposit that does not come back; nothing if it is down already.
    pub fn deposit(&self) -> f64 {
        let BotView { ruleset, position, .. } = self.view;
        let deposit = if position.me().flags.in_riichi() { 0 } else { ruleset.deposit() };
        let place = self.places.map_or(0.0, |(mut scores, idle)| {
            scores[position.seat] -= deposit;
            idle - self.idle_prize(scores)
        });
        deposit as f64 + place
    }

    /// What the end of the wall brings a hand that is not ready, and one that is. The likeliest opponent is ready.
    pub fn at_a_draw(&self) -> [f64; 2] {
        let BotView { ruleset, position, .. } = self.view;
        let likeliest = self.opponents.iter().max_by(|one, other| one.ready.total_cmp(&other.ready));
        let others: Seats = likeliest.map(|opponent| opponent.seat).into_iter().collect();
        [others, others | position.seat].map(|ready| {
            let settlement = Settlement { ending: Ending::Exhaustive, ready, ..Settlement::default() };
            ruleset.settle(position, &settlement).map_or(0.0, |changes| changes[position.seat] as f64)
        })
    }

    /// The risk of the turn that comes `later` turns from now.
    pub fn risk(&self, later: u32) -> Risk {
        let habits = self.view.ruleset.habits();
        let unready = |turn| 1.0 - usual_readiness(&habits, turn);
        let stays_unready = unready(self.turn + f64::from(later) + 1.0) / unready(self.turn);
        let mut risk = Risk::default();
        for (opponent, cost) in self.opponents.iter().zip(self.costs) {
            let threat = habits.breadth * (1.0 - (1.0 - opponent.ready) * stays_unready);
            risk.ends += threat * WINS_A_TURN;
            risk.paid += threat * WINS_A_TURN * opponent.share;
            risk.deals_in += threat * CARELESS;
            risk.lost += threat * CARELESS * cost;
        }
        risk
    }
}

/// Whether the match would end here if this were the round's last deal, which a position does not tell.
fn may_be_last(view: &BotView, scores: &Amounts) -> bool {
    let BotView { ruleset, game, position, .. } = view;
    let summary = HandSummary { ending: Ending::Exhaustive, ..HandSummary::default() };
    let next = NextDeal { dealer: Seat::South, repeats: 0 };
    let progress = MatchProgress { round: position.round as u32, deal: game.players - 1, scores: *scores, next };
    ruleset.ends_match(&summary, &progress)
}
