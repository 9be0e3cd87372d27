//! What the bot has to know about riichi, its own and its opponents'.

use crate::hand::kinds_of;
use crate::position::ActionType;
use crate::ruleset::tactics::BotView;
use crate::tile::KindSet;

/// The riichi that the bot declares, the better one first.
pub(crate) const DECLARATIONS: &[ActionType] = &[ActionType::FeverRiichi, ActionType::Riichi];

/// If opponents are in riichi, the kinds that all of them have thrown (genbutsu).
pub(crate) fn safe_against_riichi(view: &BotView) -> Option<KindSet> {
    let opponents = view.position.seat.opponents(view.game.players).map(|seat| &view.position.players[seat]);
    let rivers = opponents.filter(|player| player.flags.in_riichi()).map(|player| kinds_of(&player.discards));
    rivers.reduce(|safe, river| safe & river)
}
