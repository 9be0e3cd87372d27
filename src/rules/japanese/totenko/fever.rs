//! Fever riichi: who may declare it, and how its wins are counted.

use super::options::{FeverSevens, PLAYERS, TotenkoOptions};
use super::search::Draft;
use super::shanten;
use super::wilds::wild_for;
use crate::error::{Result, ensure};
use crate::hand::{Meld, MeldKind, lowest_faces};
use crate::position::{Claim, Fever, Flag, Position};
use crate::rules::check;
use crate::seat::Seat;
use crate::shape::readings::{Part, Shape};
use crate::tile::{Counts, Kind, Suit};

const SEVENS: [Kind; 2] = [Suit::Circles.kind(7), Suit::Bamboo.kind(7)];

/// More wins than the wall has tiles.
pub(super) const MOST_WINS: u32 = 99;

/// Whether another player's fever has begun.
pub(super) fn has_rival(position: &Position) -> bool {
    position.seat.opponents(PLAYERS).any(|seat| position.players[seat].flags.has(Flag::FeverRiichi))
}

/// Whether a closed, ready hand has the kong or triplet of sevens that a fever needs.
pub(super) fn has_sevens(rules: &TotenkoOptions, melds: &[Meld], faces: &Counts) -> bool {
    SEVENS.iter().any(|&seven| {
        lowest_faces(melds).has(seven)
            || (may_be_triplet(rules, melds, faces, seven)
                && (rules.fever_sevens == FeverSevens::Possible || is_always_triplet(rules, melds, faces, seven)))
    })
}

/// Whether the hand is still ready with three of its tiles laid down as sevens.
fn may_be_triplet(rules: &TotenkoOptions, melds: &[Meld], faces: &Counts, seven: Kind) -> bool {
    let (mut melds, mut rest) = (melds.to_vec(), *faces);
    for _ in 0..3 {
        let Some(face) = (if rest[seven] > 0 { Some(seven) } else { wild_for(seven, &rest) }) else { return false };
        rest[face] -= 1;
    }
    melds.push(Meld::new(MeldKind::Pung, &[seven.tile(); 3], None));
    shanten::forms(rules, &melds, &rest).shanten() == 0
}

/// White can play any wait, so its readings are those of them all. A triplet that needs the winning tile is a pair beside
/// another, and that other's wait gives a reading without it; so it is enough to look for such a reading.
fn is_always_triplet(rules: &TotenkoOptions, melds: &[Meld], faces: &Counts, seven: Kind) -> bool {
    let forms = shanten::forms(rules, melds, faces);
    let mut draft = Draft::new(rules, melds, &faces.with(Kind::WHITE));
    draft.ban(Part { shape: Shape::Triplet, low: seven, wilds: 0 });
    forms.seven_pairs != Some(0) && forms.thirteen_orphans != Some(0) && !draft.can_be_completed()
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
