//! Hong Kong at the table: a wall that is drawn to its end, and flowers that can win.

use super::fan::WINNING_FLOWERS;
use super::options::{DealerRepeats, HongKongOptions, MultipleRon, SwapCalling};
use crate::games::chinese::turns::{self, Customs};
use crate::position::{Action, ActionType, Claim, Ending, Flag, FlagId, Flags, Position, TurnContext};
use crate::ruleset::play::{
    Board, Draw, EventType, HandSummary, Happening, MatchProgress, Next, NextDeal, Play, WallPlan,
};
use crate::ruleset::{Ruleset, flowers};
use crate::seat::Seat;
use crate::shape::thirteen_orphans;

impl HongKongOptions {
    pub(super) fn has_flower_wins(&self) -> bool {
        self.flowers && self.flower_wins
    }

    fn has_winning_flowers(&self, table: &Position, seat: Seat) -> bool {
        self.flower_wins && table.players[seat].set_aside.len() >= WINNING_FLOWERS
    }

    /// Whether the seat is asked about a flower win: in place of a draw, or as the dealer before anything else.
    fn is_asked_about_flowers(&self, position: &Position, context: &TurnContext) -> bool {
        let is_due = match context.drawn {
            Some(_) => position.seat.is_dealer() && position.has(Flag::FirstTurn),
            None => context.offered.is_none() && context.called.is_none(),
        };
        is_due && self.has_winning_flowers(position, position.seat)
    }

    /// Draws one tile. A flower is replaced, unless it gives the seat a win to think about.
    fn draw_tile(&self, board: &mut Board, seat: Seat, draw: Draw) -> Next {
        if board.draws_left(self) == 0 {
            return Next::Exhausted;
        }
        flowers::draw(self, board, seat, draw, false);
        let decides = board.drawn.is_some() || self.has_winning_flowers(&board.table, seat);
        if decides { Next::Turn(seat) } else { Next::Draw(seat, Draw::After(ActionType::SetAside)) }
    }
}

/// What has happened at the table, latest first, without the passes and the replacements.
fn lately(board: &Board) -> impl Iterator<Item = Happening> {
    let unimportant = [Happening::Action(ActionType::Pass), Happening::Table(EventType::Replacement)];
    board.events.iter().rev().map(|event| event.what).filter(move |what| !unimportant.contains(what))
}

/// Whether the seat whose turn it is has drawn a flower, and not yet its replacement.
fn owes_replacement(board: &Board) -> bool {
    let last = board.events.iter().rev().find(|event| event.what != Happening::Action(ActionType::Pass));
    last.is_some_and(|event| event.what == Happening::Table(EventType::Flower))
}

/// The flags of a tile, or of a winning flower, that replaces a kong's.
fn kong_flags(board: &Board, seat: Seat) -> Flags {
    let is_flower = owes_replacement(board);
    let Draw::After(kong) = board.last_draw else { return Flags::NONE };
    if !kong.kongs() || board.turn != seat || !(is_flower || board.drawn.is_some()) {
        return Flags::NONE;
    }
    match lately(board).nth(1 + usize::from(is_flower)) {
        Some(Happening::Action(before)) if before.kongs() => FlagId::AfterDoubleKong.into(),
        _ if kong == ActionType::Kong => Flag::AfterKong.into(),
        _ => Flag::AfterOwnKong.into(),
    }
}

impl Play for HongKongOptions {
    fn wall_plan(&self) -> WallPlan {
        WallPlan::default()
    }

    fn draws_left(&self, _table: &Position, face_down: usize) -> u32 {
        face_down as u32
    }

    fn context_flags(&self, position: &Position, context: &TurnContext) -> Flags {
        let is_last_flower =
            context.wall_left == 0 && context.drawn.is_none() && self.is_asked_about_flowers(position, context);
        turns::context_flags(context).with_if(is_last_flower, Flag::LastTile)
    }

    fn actions(&self, position: &Position, context: &TurnContext, actions: &mut Vec<Action>) {
        if self.is_asked_about_flowers(position, context) {
            return actions.push(Action::new(position.seat, ActionType::Win, &[]));
        }
        let may_win = context.offered.is_none_or(|offer| {
            let is_orphans = || {
                let faces = position.counts().with(offer.tile.kind());
                thirteen_orphans::missing(faces.kinds(), faces.at_least(2)).0 == 0
            };
            !context.passed_wins.has(offer.tile.kind()) && (offer.action != ActionType::ConcealedKong || is_orphans())
        });
        let customs = Customs { swap_calling: self.swap_calling == SwapCalling::Allowed, ..Customs::FREE };
        turns::actions(self, position, context, customs, may_win, actions);
    }

    fn history_flags(&self, board: &Board, seat: Seat) -> Flags {
        let has_passed = || board.events.last().is_some_and(|event| event.what == Happening::Action(ActionType::Pass));
        let is_first_discard =
            matches!(board.declared[..], [first] if first.kind.discards()) && board.offered.is_some();
        let is_first =
            if seat.is_dealer() { turns::is_dealt_hand(board, seat) && !has_passed() } else { is_first_discard };
        kong_flags(board, seat).with_if(is_first, Flag::FirstTurn)
    }

    fn open(&self, board: &mut Board) -> Next {
        flowers::replace_after_deal(self, board);
        Next::Turn(Seat::East)
    }

    fn draw(&self, board: &mut Board, seat: Seat, draw: Draw) -> Next {
        let is_first_turn = draw == Draw::Turn && board.history[seat].discard_count == 0;
        if is_first_turn && self.has_winning_flowers(&board.table, seat) {
            Next::Turn(seat)
        } else {
            self.draw_tile(board, seat, draw)
        }
    }

    /// Only a flower win can be passed in one's own turn.
    fn after_pass(&self, board: &mut Board) -> Next {
        match board.drawn {
            Some(_) => Next::Turn(board.turn),
            None if owes_replacement(board) => Next::Draw(board.turn, Draw::After(ActionType::SetAside)),
            None => self.draw_tile(board, board.turn, Draw::Turn),
        }
    }

    fn most_winners(&self) -> usize {
        if self.multiple_ron == MultipleRon::All { 3 } else { 1 }
    }

    fn spares_winners(&self) -> bool {
        true
    }

    /// A dealer's flower win leaves the fourteenth tile out.
    fn complete_win(&self, _board: &mut Board, position: &mut Position, claim: &mut Claim) {
        if self.score(position, claim).reason().is_some() {
            claim.win = None;
        }
    }

    fn next_deal(&self, summary: &HandSummary) -> NextDeal {
        match (self.dealer_repeats, summary.ending) {
            (DealerRepeats::Never, _) => NextDeal::PASSES,
            (_, Ending::FalseWin) if summary.offender != Some(Seat::East) => NextDeal::stays(summary, 0),
            (_, Ending::Win) if summary.winners.contains(&Seat::East) => NextDeal::stays(summary, 1),
            (DealerRepeats::WinOrDraw, Ending::Exhaustive) => NextDeal::stays(summary, 1),
            _ => NextDeal::PASSES,
        }
    }

    fn ends_match(&self, _summary: &HandSummary, progress: &MatchProgress) -> bool {
        turns::ends_round(progress, Seat::North)
    }
}
