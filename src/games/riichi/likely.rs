//! About what a Riichi hand will be paid, judged before it is complete.

use super::choices::Worth;
use super::options::RiichiOptions;
use crate::games::japanese::tactics::{all_pungs_chance, dora, ends_within, flush_chances, valued_pungs};
use crate::position::By;
use crate::ruleset::tactics::{BotView, LikelyHand, LikelyWin};
use crate::tile::KindSet;

/// The han that a closed hand can expect of riichi, ura, ippatsu and the yaku that come by themselves.
const DECLARED: f64 = 2.0;
/// The han of the yaku of a hand that has stayed quiet, or whose melds show none.
const UNSEEN_YAKU: f64 = 1.2;
const USUAL_FU: u32 = 30;

pub(super) fn win(rules: &RiichiOptions, view: &BotView, hand: &LikelyHand) -> LikelyWin {
    let own = view.position.seat;
    let discarder = (hand.by == By::Ron).then(|| if hand.seat == own { own.previous(rules.players) } else { own });
    let han = han(rules, view, hand).max(1.0);
    let [lower, higher] = [han as u32, han as u32 + 1]
        .map(|han| rules.dues(rules.base(0, han, USUAL_FU, hand.by).0, hand.seat, discarder).0.map(|due| due as f64));
    let due = |seat: usize| lower[seat] + han.fract() * (higher[seat] - lower[seat]);
    LikelyWin { points: (0..lower.len()).map(due).sum(), loss: due(own as usize) }
}

fn han(rules: &RiichiOptions, view: &BotView, hand: &LikelyHand) -> f64 {
    let (position, is_closed) = (view.position, hand.is_closed());
    let player = &position.players[hand.seat];
    let valued = super::valued_for(hand.seat, position.round);
    let ((half, full), counts_simples) = (flush_chances(hand), is_closed || rules.open_tanyao == Worth::Yaku);
    let simples = if counts_simples { ends_within(hand, KindSet::PLAYING - KindSet::OUTSIDE) } else { 0.0 };
    let shapes = valued_pungs(hand, valued)
        + simples
        + half * if is_closed { 3.0 } else { 2.0 }
        + 3.0 * full
        + 2.0 * all_pungs_chance(hand);
    let yaku = match hand.faces {
        Some(_) if is_closed => DECLARED + shapes - 0.3,
        Some(_) => shapes.max(1.0),
        None if player.flags.in_riichi() => DECLARED + 0.3 + shapes,
        None => shapes.max(UNSEEN_YAKU),
    };
    yaku + f64::from(is_closed && hand.by == By::Tsumo) + dora(view, hand) + player.set_aside.len() as f64
}
