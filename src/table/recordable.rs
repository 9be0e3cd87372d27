//! What the rules let a score sheet record, so that an interface offers nothing else.

use serde::Serialize;

use super::matches::Match;
use crate::named::Set;
use crate::position::{Ending, FlagId, Position, Settlement};
use crate::ruleset::play::{HandSummary, MatchProgress, NextDeal};
use crate::scoring::settle;
use crate::seat::{Seat, Seats};

/// What can happen in a match under its rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Recordable {
    /// The ways that a hand can end.
    pub endings: Set<Ending>,
    /// How many players can win on one discard.
    pub most_winners: usize,
    /// What a riichi puts on the table; 0 where it costs nothing, or there is none.
    pub deposit: i64,
    /// Whether it matters who is ready at a draw.
    pub ready: bool,
    /// Whether it matters who is ready at a nagashi.
    pub ready_at_nagashi: bool,
    /// Whether a false win is priced by the hand that was claimed, which its record then has to hold.
    pub false_win_needs_hand: bool,
    /// Whether that hand can change the price, needed or not.
    pub false_win_reads_hand: bool,
    /// Whether the match goes by rounds and ends by itself. If not, it lasts for its `hands`, or until it is ended.
    pub rounds: bool,
    /// Whether chips are kept apart from points.
    pub chips: bool,
    /// Whether a record can name the seat that is wareme.
    pub wareme: bool,
}

impl Match {
    /// What its rules let it record. The answers come from the code that pays hands, so they cannot disagree with it.
    pub fn recordable(&self) -> Recordable {
        let (ruleset, game) = (self.rules.ruleset(), self.rules.game());
        let paid = |ending, ready| {
            settle(&self.rules, &Position::default(), &Settlement { ending, ready, ..Settlement::default() }).ok()
        };
        let summary =
            |ending, ready| HandSummary { ending, winners: vec![Seat::South], ready, ..HandSummary::default() };
        let asks_who_is_ready = |ending| {
            let outcome = |ready| (paid(ending, ready), ruleset.next_deal(&summary(ending, ready)));
            game.endings.has(ending) && outcome(Seats::NONE) != outcome(Seat::East.into())
        };
        let far_on = MatchProgress {
            round: u8::MAX.into(),
            deal: game.players - 1,
            scores: self.state.scores,
            next: NextDeal { dealer: Seat::South, repeats: 0 },
        };
        let false_win_needs_hand = paid(Ending::FalseWin, Seats::NONE).is_none();
        Recordable {
            endings: (game.endings | Ending::Win | Ending::Exhaustive).with_if(ruleset.can_abort(), Ending::Abortive),
            most_winners: ruleset.most_winners().min(usize::from(game.players) - 1),
            deposit: ruleset.deposit(),
            ready: asks_who_is_ready(Ending::Exhaustive),
            ready_at_nagashi: asks_who_is_ready(Ending::Nagashi),
            false_win_needs_hand,
            false_win_reads_hand: false_win_needs_hand || ruleset.prices_false_hand(),
            rounds: ruleset.ends_match(&summary(Ending::Win, Seats::NONE), &far_on),
            chips: ruleset.keeps_chips(),
            wareme: game.flags.has_id(FlagId::Wareme),
        }
    }
}
