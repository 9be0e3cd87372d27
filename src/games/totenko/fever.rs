//! Fever riichi: who may declare it, and how its wins are counted.

use super::options::{FeverSevens, PLAYERS, TotenkoOptions};
use super::shanten;
use super::wilds::wild_for;
use super::winner::discarded;
use crate::error::{Result, ensure};
use crate::hand::{Meld, MeldKind, lowest_faces};
use crate::position::{Claim, Fever, Flag, Position};
use crate::ruleset::check;
use crate::seat::Seat;
use crate::tile::{Counts, Kind, KindSet, Suit};

const SEVENS: [Kind; 2] = [Suit::Circles.kind(7), Suit::Bamboo.kind(7)];

/// More wins than the wall has tiles.
pub(super) const MOST_WINS: u32 = 99;

/// Whether another player's fever has begun.
pub(super) fn has_rival(position: &Position) -> bool {
    position.seat.opponents(PLAYERS).any(|seat| position.players[seat].flags.has(Flag::FeverRiichi))
}

/// Whether closed, ready `faces` may declare a fever, for a player who has also `thrown` these kinds.
pub(super) fn may_declare(
    rules: &TotenkoOptions,
    position: &Position,
    melds: &[Meld],
    faces: &Counts,
    thrown: KindSet,
) -> bool {
    !position.has(Flag::Furiten)
        && has_sevens(rules, melds, faces)
        && !shanten::waits(rules, melds, faces).meets(discarded(position) | thrown)
}

/// Whether a closed, ready hand has the kong or triplet of sevens that a fever needs.
pub(super) fn has_sevens(rules: &TotenkoOptions, melds: &[Meld], faces: &Counts) -> bool {
    let is_enough = |waits: KindSet| match rules.fever_sevens {
        FeverSevens::Possible => !waits.is_empty(),
        FeverSevens::Certain => waits == shanten::waits(rules, melds, faces),
    };
    SEVENS.iter().any(|&seven| {
        lowest_faces(melds).has(seven) || waits_after_kong(rules, melds, faces, seven).is_some_and(is_enough)
    })
}

/// The waits that are left once a drawn `seven` has been laid down with three of the `faces`, if three can be sevens.
/// The three that can do the least else are taken, since no other choice leaves a wait that this one loses.
fn waits_after_kong(rules: &TotenkoOptions, melds: &[Meld], faces: &Counts, seven: Kind) -> Option<KindSet> {
    let (mut kong, mut rest) = ([seven.tile(); 4], *faces);
    for tile in &mut kong[1..] {
        let face = if rest[seven] > 0 { seven } else { wild_for(seven, &rest)? };
        rest[face] -= 1;
        *tile = face.tile();
    }
    let melds = [melds, &[Meld::new(MeldKind::ConcealedKong, &kong, None)]].concat();
    Some(shanten::waits(rules, &melds, &rest))
}

/// Counts one more win of a fever: from `discarder`, or self-drawn.
pub(super) fn count_win(fever: &mut Fever, discarder: Option<Seat>) {
    *discarder.map_or(&mut fever.tsumo, |seat| fever.deal_ins[seat].get_or_insert(0)) += 1;
}

/// The fever whose only win is `claim`.
pub(super) fn first_win(winner: Seat, claim: &Claim) -> Fever {
    let mut fever = Fever::default();
    count_win(&mut fever, claim.discarder(winner, PLAYERS));
    fever
}

/// Refuses a count of wins that cannot be true.
pub(super) fn check_count(winner: Seat, claim: &Claim) -> Result<()> {
    let Some(fever) = claim.fever else { return Ok(()) };
    check::in_range(fever.tsumo, 0, MOST_WINS, "fever.tsumo")?;
    for wins in &fever.deal_ins.0 {
        check::in_range(wins.unwrap_or(0), 0, MOST_WINS, "fever.dealIns")?;
    }
    let like_the_first = claim.discarder(winner, PLAYERS).map_or(fever.tsumo, |seat| fever.deal_ins[seat].unwrap_or(0));
    ensure!(like_the_first > 0, FeverOmitsWin, "fever");
    Ok(())
}
