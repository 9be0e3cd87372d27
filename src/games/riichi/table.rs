//! How a hand of Riichi is played, from the first indicator to the last discard.

use super::choices::{KanDora, KokushiRobbing, MultipleRon, MultipleRonBonus, SuukantsuTiming};
use super::options::RiichiOptions;
use super::payment::DEPOSIT;
use super::{
    MOST_INDICATORS, MOST_KONGS, actions, astrology, is_uninterrupted, kongs, local, matches, standings, wareme,
};
use crate::games::japanese::{draws, furiten, turns};
use crate::hand::MeldKind;
use crate::line::LineId;
use crate::position::{Action, ActionType, Claim, Flag, FlagId, Flags, Offer, Position, TurnContext};
use crate::ruleset::play::{
    Abort, Board, Deposits, Draw, ExhaustiveDraw, HandSummary, MatchProgress, MatchTotals, Next, NextDeal, Pile, Play,
    Standing, WallPlan,
};
use crate::seat::{Amounts, Seat, Seats};
use crate::tile::{Counts, KindSet};

/// The tiles that are never drawn, the indicators among them.
const DEAD_WALL: i32 = 14;

/// How many tiles the wall holds beyond the dead wall. A late kong in the astrology game takes it below 0.
pub(super) fn undrawn(table: &Position, face_down: usize) -> i32 {
    (face_down + table.indicators.len() + table.ura_indicators.len()) as i32 - DEAD_WALL
}

impl Play for RiichiOptions {
    fn wall_plan(&self) -> WallPlan {
        WallPlan { replacements: MOST_KONGS, indicators: MOST_INDICATORS, ura: MOST_INDICATORS }
    }

    fn draws_left(&self, table: &Position, face_down: usize) -> u32 {
        (undrawn(table, face_down) + table.pool.len() as i32).max(0) as u32
    }

    fn context_flags(&self, _position: &Position, context: &TurnContext) -> Flags {
        let is_riichi_discard = context.offered.is_some_and(|offer| offer.action.declares_riichi());
        turns::context_flags(context).with_id_if(self.local_yaku && is_riichi_discard, FlagId::RiichiDiscard)
    }

    fn actions(&self, position: &Position, context: &TurnContext, actions: &mut Vec<Action>) {
        actions::list(self, position, context, actions);
    }

    fn history_flags(&self, board: &Board, seat: Seat) -> Flags {
        let replaced = board.holds_replacement(seat);
        furiten::flag(board, seat, |faces| self.waits(faces))
            .with_if(turns::is_first_tile(board, seat) && is_uninterrupted(&board.table), Flag::FirstTurn)
            .with_if(replaced, Flag::AfterKong)
            .with_if(replaced && board.last_draw != Draw::After(ActionType::Kong), Flag::AfterOwnKong)
            .with_id_if(self.local_yaku && local::is_offered_kong_discard(board, seat), FlagId::KongDiscard)
    }

    fn open(&self, board: &mut Board) -> Next {
        if self.wareme {
            wareme::break_wall(board);
        }
        self.turn_indicators(board);
        Next::Draw(Seat::East, Draw::Turn)
    }

    fn draw(&self, board: &mut Board, seat: Seat, draw: Draw) -> Next {
        if board.draws_left(self) == 0 {
            return Next::Exhausted;
        }
        if self.astrology && astrology::is_picked(board, draw) {
            board.keep_drawn();
            astrology::fill_pool(board, draw);
            return Next::Turn(seat);
        }
        board.draw(seat, if draw == Draw::Turn { Pile::Draws } else { Pile::Replacements });
        self.after_draw(board, seat).unwrap_or(Next::Turn(seat))
    }

    fn carry_out(&self, board: &mut Board, action: &Action) -> Option<Next> {
        match action.kind {
            ActionType::Abort => {
                board.reveal(action.seat);
                Some(Next::Abort(Abort::NineTerminals))
            }
            ActionType::Pick => {
                astrology::pick(board, action.tile()?);
                Some(self.after_draw(board, action.seat).unwrap_or(Next::Turn(action.seat)))
            }
            _ => None,
        }
    }

    fn declared(&self, board: &mut Board, action: &Action) {
        if action.kind.discards() {
            turns::discard_declared(board, action.seat);
        }
        // An open kong's indicator waits for its player's next discard or kong.
        let north_turns_it = action.kind == ActionType::SetAside && self.north_turns_kan_dora;
        if action.kind.discards() || (action.kind.kongs() && !action.kind.calls()) || north_turns_it {
            self.turn_indicators(board);
        }
    }

    fn let_pass(&self, board: &mut Board, position: &Position, offer: &Offer) {
        let forms = self.shapes(&position.counts().with(offer.tile.kind()));
        board.history[position.seat].furiten |= match offer.action {
            ActionType::ConcealedKong => {
                forms.thirteen_orphans == Some(-1) && self.kokushi_robs_concealed_kong != KokushiRobbing::Never
            }
            _ => forms.shanten() < 0,
        };
    }

    fn settled(&self, board: &mut Board, action: &Action) -> Option<Next> {
        if action.kind.declares_riichi() {
            let earned = Flags::NONE
                .with_if(self.ippatsu, Flag::Ippatsu)
                .with_if(self.is_double_riichi(board, action.seat), Flag::DoubleRiichi);
            turns::riichi_settled(board, action, earned);
            board.put_deposit(action.seat);
        }
        if action.kind.discards() {
            return self.abort_on_discard(board).map(Next::Abort).or_else(|| self.after_four_kongs(&board.table));
        }
        turns::end_ippatsu(board);
        if action.kind == ActionType::ConcealedKong || self.kan_dora == KanDora::AtOnce {
            self.turn_indicators(board);
        }
        match self.suukantsu_timing {
            _ if board.table.players[action.seat].kongs() < MOST_KONGS => None,
            _ if !self.suukantsu_wins => Some(Next::Abort(Abort::FourKongs)),
            SuukantsuTiming::OnKong => Some(Next::Win(action.seat)),
            _ => None,
        }
    }

    fn most_winners(&self) -> usize {
        match self.multiple_ron {
            MultipleRon::HeadBump => 1,
            MultipleRon::Double => 2,
            MultipleRon::All => 3,
        }
    }

    fn can_abort(&self) -> bool {
        let by_all_four = self.abort_four_winds || self.abort_four_riichi || self.multiple_ron == MultipleRon::Double;
        let by_own_kongs = !self.suukantsu_wins || self.suukantsu_timing == SuukantsuTiming::OnReplacement;
        self.abort_nine_terminals || self.abort_four_kongs || by_own_kongs || (by_all_four && self.players == 4)
    }

    fn winners(&self, _board: &Board, mut claimants: Vec<Seat>) -> Result<Vec<Seat>, Abort> {
        if self.multiple_ron == MultipleRon::Double && claimants.len() == 3 {
            return Err(Abort::TripleRon);
        }
        claimants.truncate(self.most_winners());
        Ok(claimants)
    }

    fn complete_win(&self, board: &mut Board, position: &mut Position, claim: &mut Claim) {
        if self.ura_dora && position.me().flags.in_riichi() {
            turns::turn_ura(board, position);
        }
        self.show_fourth_kong_last(board, position, claim);
    }

    fn exhausted(&self, board: &Board) -> ExhaustiveDraw {
        let is_ready = |seat: &Seat| self.is_ready(&board.table.players[*seat].melds, &Counts::of(&board.hands[*seat]));
        let ready = Seat::all(self.players).filter(is_ready).collect();
        let nagashi = if self.nagashi_mangan { draws::nagashi_seats(board) } else { Seats::NONE };
        let mut changes = if nagashi.is_empty() { self.noten_payments(ready) } else { Amounts::zero(self.players) };
        nagashi.iter().for_each(|seat| changes += self.mangan_tsumo(seat, 1));
        ExhaustiveDraw { changes, ready, nagashi }
    }

    fn starting_points(&self) -> i64 {
        self.starting_points.into()
    }

    fn deposit(&self) -> i64 {
        DEPOSIT
    }

    fn winner_counters(&self, repeats: u32, sticks: u32, earlier: usize, deposits: Deposits) -> (u32, u32) {
        match (self.multiple_ron_bonus, earlier) {
            (MultipleRonBonus::First, 0) => (repeats, sticks),
            (MultipleRonBonus::First, _) => (0, 0),
            (MultipleRonBonus::Each, 0) => (repeats, sticks.saturating_sub(deposits.later)),
            (MultipleRonBonus::Each, _) => (repeats, deposits.own.into()),
        }
    }

    fn next_deal(&self, summary: &HandSummary) -> NextDeal {
        matches::next_deal(self, summary)
    }

    fn ends_match(&self, summary: &HandSummary, progress: &MatchProgress) -> bool {
        matches::ends(self, summary, progress)
    }

    fn is_penalty(&self, false_win: &Amounts) -> bool {
        false_win.as_slice().iter().all(|change| *change <= 0)
    }

    fn keeps_chips(&self) -> bool {
        self.has_chips()
    }

    fn yakitori(&self, has_won: &[bool]) -> Vec<i64> {
        standings::yakitori(self, has_won)
    }

    fn standings(&self, totals: &MatchTotals) -> Vec<Standing> {
        standings::of(self, totals)
    }
}

impl RiichiOptions {
    /// Turns the first indicator, and one for each kong that has none yet.
    fn turn_indicators(&self, board: &mut Board) {
        let due = if self.kan_dora == KanDora::None { 1 } else { 1 + kongs(&board.table) };
        while board.table.indicators.len() < due {
            board.turn_indicator();
        }
    }

    /// Whether a riichi that has just been declared is a double one.
    fn is_double_riichi(&self, board: &Board, seat: Seat) -> bool {
        let leaves_it_double = |other: Seat| {
            let player = &board.table.players[other];
            if other == seat {
                player.set_aside.is_empty() && (player.melds.is_empty() || self.double_riichi_after_kong)
            } else {
                (player.set_aside.is_empty() && player.melds.is_empty()) || self.double_riichi_after_call
            }
        };
        self.double_riichi && board.history[seat].discard_count == 1 && Seat::all(self.players).all(leaves_it_double)
    }

    /// Ends the hand if a fourth kong had to be paired by its replacement, and was not.
    fn after_draw(&self, board: &Board, seat: Seat) -> Option<Next> {
        let misses = self.suukantsu_timing == SuukantsuTiming::OnReplacement
            && board.table.players[seat].kongs() == MOST_KONGS
            && board.hands[seat].first().map(|tile| tile.kind()) != board.drawn.map(|tile| tile.kind());
        misses.then_some(Next::Abort(Abort::FourKongs))
    }

    /// How four kongs on the table end the hand once a discard is not won on, if they do.
    pub(super) fn after_four_kongs(&self, table: &Position) -> Option<Next> {
        if kongs(table) < MOST_KONGS {
            return None;
        }
        let abort = Next::Abort(Abort::FourKongs);
        match (Seat::all(self.players).find(|seat| table.players[*seat].kongs() == MOST_KONGS), self.suukantsu_timing) {
            (None, _) => self.abort_four_kongs.then_some(abort),
            (Some(seat), SuukantsuTiming::AfterDiscard) => Some(Next::Win(seat)),
            (Some(_), SuukantsuTiming::OnReplacement) => Some(abort),
            (Some(_), SuukantsuTiming::OnKong | SuukantsuTiming::WithPair) => None,
        }
    }

    /// Four winds or four riichi, which the empty seat of a three-player game never completes.
    fn abort_on_discard(&self, board: &Board) -> Option<Abort> {
        let first = board.history[Seat::East].discarded;
        let four_winds = first.within(KindSet::WINDS)
            && board.history.0.iter().all(|history| history.discard_count == 1 && history.discarded == first)
            && is_uninterrupted(&board.table);
        if self.abort_four_winds && four_winds {
            return Some(Abort::FourWinds);
        }
        (self.abort_four_riichi && board.deposited.len() == 4).then_some(Abort::FourRiichi)
    }

    /// Liability for four kongs goes by the last meld. If the fourth kong was added to an earlier pung, that meld is
    /// moved to the end, and whoever the true order made liable for dragons or winds is named instead.
    fn show_fourth_kong_last(&self, board: &Board, position: &mut Position, claim: &mut Claim) {
        let seat = position.seat;
        let melds = &mut position.me_mut().melds;
        let fourth = board.declared.iter().rfind(|action| action.seat == seat && action.kind.kongs());
        let Some(added) = fourth.filter(|action| action.kind == ActionType::AddedKong).and_then(Action::tile) else {
            return;
        };
        if melds.iter().filter(|meld| meld.is_kong()).count() < MOST_KONGS
            || self.completing_call(LineId::Suukantsu, melds).is_none()
        {
            return;
        }
        let honours = [LineId::Daisangen, LineId::Daisuushii];
        claim.liable = honours.iter().find_map(|pattern| self.completing_call(*pattern, melds)?.from);
        if let Some(at) =
            melds.iter().position(|meld| meld.kind == MeldKind::AddedKong && meld.lowest() == added.kind())
        {
            let mut meld = melds.remove(at);
            meld.from = None;
            melds.push(meld);
        }
    }
}
