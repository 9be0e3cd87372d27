//! What a seat knows at a table, beyond its position.

use super::Table;
use crate::position::{Flag, Outlook, Player, TurnContext};
use crate::seat::Seat;
use crate::tile::KindSet;

impl Table {
    /// What [`advise`](crate::advise) and [`suggest_with`](crate::suggest_with) take beside the view of `seat`.
    pub fn outlook(&self, seat: Seat) -> Outlook {
        let (board, players) = (&self.board, self.board.game.players);
        let offered = board.offered.filter(|_| board.turn != seat);
        let context =
            TurnContext { offered, wall_left: board.draws_left(self.rules.ruleset()), ..TurnContext::default() };
        let mut outlook = Outlook { draws: Some(context.own_draws(seat, players)), ..Outlook::default() };
        for opponent in seat.opponents(players) {
            let (player, hand) = (&board.table.players[opponent], &board.hands[opponent]);
            if player.flags.in_riichi() {
                outlook.safe[opponent] = Some(board.history[opponent].discarded | self.passed_since_riichi(opponent));
            }
            if player.flags.has(Flag::OpenRiichi) && hand.len() + 3 * player.melds.len() == board.game.hand_size() {
                outlook.shown[opponent] = Some(hand.clone());
            }
        }
        outlook
    }

    /// The kinds that anyone has thrown since `seat` declared, but for one that can still be won on.
    fn passed_since_riichi(&self, seat: Seat) -> KindSet {
        let declared = &self.board.declared;
        let settled = &declared[..declared.len().saturating_sub(self.board.offered.is_some().into())];
        let since = settled.iter().skip_while(|action| action.seat != seat || !action.kind.declares_riichi());
        since.filter(|action| action.kind.discards()).filter_map(|action| action.tile()).collect()
    }

    /// What lies in front of `seat`.
    pub(crate) fn player(&self, seat: Seat) -> &Player {
        &self.board.table.players[seat]
    }

    /// Which of its turns `seat` is in or is coming to, from 1.
    pub(crate) fn turn_number(&self, seat: Seat) -> u32 {
        self.board.history[seat].discard_count + 1
    }
}
