//! What the bot has to know about any hand that may declare riichi.

use crate::hand::{MeldKind, lowest_faces, melded};
use crate::ruleset::tactics::{BotView, LikelyHand};
use crate::tile::{Counts, KindSet, Suit};

/// The chance that a hand ends with a pattern, by how many of its tiles do not fit it.
const FITS: [f64; 5] = [0.9, 0.5, 0.25, 0.1, 0.0];

/// The chance that a hand ends with only tiles of `kinds`. An opponent's is told by two or more melds.
pub(crate) fn ends_within(hand: &LikelyHand, kinds: KindSet) -> f64 {
    match hand.faces {
        _ if !melded(hand.melds).within(kinds) => 0.0,
        Some(faces) => FITS[(faces.total() - faces.among(kinds)).min(FITS.len() - 1)],
        None => [0.0, 0.05, 0.3, 0.55, 0.7][hand.melds.len().min(4)],
    }
}

/// The chances that a hand ends in one suit with or without honours, and without.
pub(crate) fn flush_chances(hand: &LikelyHand) -> (f64, f64) {
    let suits = Suit::NUMBERED.iter().map(|suit| suit.kinds());
    let suit = suits.max_by_key(|suit| hand.among(*suit) as u8).unwrap_or_default();
    let full = if hand.faces.is_some() { ends_within(hand, suit) } else { 0.0 };
    (ends_within(hand, suit | Suit::Honours.kinds()), full * full)
}

/// The chance that an open hand ends as all pungs.
pub(crate) fn all_pungs_chance(hand: &LikelyHand) -> f64 {
    match hand.faces {
        _ if hand.is_closed() || hand.melds.iter().any(|meld| meld.kind == MeldKind::Chow) => 0.0,
        Some(faces) => [0.9, 0.3, 0.0][5usize.saturating_sub(hand.melds.len() + faces.at_least(2).len()).min(2)],
        None => 0.15 * hand.melds.len() as f64,
    }
}

/// How many pungs of the `valued` kinds a hand is likely to end with.
pub(crate) fn valued_pungs(hand: &LikelyHand, valued: KindSet) -> f64 {
    let chances = [(1, 0.04), (2, 0.36), (3, 0.6)];
    let held = |faces: &Counts| -> f64 {
        chances.iter().map(|&(copies, chance)| chance * (faces.at_least(copies) & valued).len() as f64).sum()
    };
    (lowest_faces(hand.melds) & valued).len() as f64 + hand.faces.map_or(0.0, held)
}

/// The dora and red fives of a hand. For the tiles of an opponent's that are hidden, it is what is usual.
pub(crate) fn dora(view: &BotView, hand: &LikelyHand) -> f64 {
    let BotView { position, context, roles, game, .. } = view;
    let reds_melded = hand.melds.iter().flat_map(|meld| &meld.tiles).filter(|tile| tile.is_red()).count();
    let concealed = match hand.faces {
        // The reds of a meld that is only thought of are still among the concealed tiles.
        Some(_) => {
            let laid = hand.melds.iter().skip(position.me().melds.len()).flat_map(|meld| &meld.tiles);
            let reds = position.concealed.iter().chain(&context.drawn).filter(|tile| tile.is_red()).count();
            reds.saturating_sub(laid.filter(|tile| tile.is_red()).count()) as f64
        }
        None => {
            let in_set = 4 * roles.dora.len() + usize::from(game.red_fives.iter().sum::<u8>());
            0.01 * in_set as f64 * (14 - 3 * hand.melds.len().min(4)) as f64
        }
    };
    hand.among(roles.dora) + reds_melded as f64 + concealed
}
