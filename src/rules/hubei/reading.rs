//! The readings of a full hand, and the big hands that each of them is.

use tinyvec::ArrayVec;

use super::HubeiOptions;
use super::tiles::{HONOURS, TWO_FIVE_EIGHT, has_no_chow};
use crate::hand::melded;
use crate::line::LineId;
use crate::position::{By, Claim, Flag, Position};
use crate::rules::layout;
use crate::rules::marks::Marks;
use crate::score::Group;
use crate::shape::readings::{Parts, Shape, each_reading};
use crate::tile::{Counts, Kind, KindSet, Suit};

/// The big hands of one win: up to three patterns and an event. A small hand has none.
pub(super) type Big = ArrayVec<[LineId; 4]>;

/// What the patterns look at.
#[derive(Clone, Copy, PartialEq)]
struct Outline {
    /// What the tiles stand for, those of the melds included.
    roles: KindSet,
    /// Whether they form four sets and a pair.
    grouped: bool,
    has_run: bool,
}

/// Whether a reading has a pattern.
type Condition = fn(&Outline) -> bool;

const PATTERNS: [(LineId, Condition); 4] = [
    (LineId::AllPungs, |hand| hand.grouped && !hand.has_run),
    (LineId::FullFlush, |hand| hand.grouped && Suit::NUMBERED.iter().any(|suit| hand.roles.within(suit.kinds()))),
    (LineId::All258, |hand| hand.roles.within(TWO_FIVE_EIGHT)),
    (LineId::AllHonours, |hand| hand.roles.within(HONOURS)),
];

/// All of a reading that bears on whether it wins, and for how much.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Merits {
    pub patterns: Big,
    /// Whether every wild stands for its own face.
    pub hard: bool,
    /// Whether the pair is a 2, 5 or 8, or a pattern excuses it.
    pub pair_stands: bool,
}

#[derive(Clone, Copy)]
enum Grouping {
    Sets(Parts),
    /// No groups, with every wild standing for this kind.
    Loose(Kind),
}

#[derive(Clone, Copy)]
pub(super) struct Reading {
    pub merits: Merits,
    grouping: Grouping,
}

impl Reading {
    /// The reading laid out for a result.
    pub fn groups(&self, position: &Position, claim: &Claim, marks: &Marks) -> Vec<Group> {
        match self.grouping {
            Grouping::Loose(role) => {
                layout::loose_groups(position, claim, marks, &|face| if marks.wild.has(face) { role } else { face })
            }
            Grouping::Sets(parts) => {
                let win = claim.win.unwrap_or_default().kind();
                let is_wild = marks.wild.has(win);
                let winning =
                    parts.iter().position(|part| if is_wild { part.wilds != 0 } else { part.holds_natural(win) });
                layout::groups(position, claim, marks, &parts, winning)
            }
        }
    }
}

impl HubeiOptions {
    /// One reading for each distinct [`Merits`] that the concealed `faces` can have. Dead tiles are read at face value.
    pub(super) fn readings(&self, position: &Position, marks: &Marks, faces: &Counts) -> Vec<Reading> {
        let mut naturals = *faces;
        let wilds = naturals.take(marks.wild);
        let wild_face = marks.wild.first().unwrap_or_default();
        let melds = &position.me().melds;
        let (fixed, has_chow) = (naturals.kinds() | melded(melds), !has_no_chow(melds));
        // Where a wild is free to be anything, no role does better than its own face, a five or an honour.
        let mut free_roles = vec![wild_face];
        for suit in self.suits() {
            free_roles.push(suit.kind(5));
        }
        free_roles.push(Kind::NORTH);

        let (mut readings, mut last) = (Vec::<Reading>::new(), None);
        let mut note = |grouping: Grouping, wild_roles: KindSet| {
            let parts = if let Grouping::Sets(parts) = &grouping { &parts[..] } else { &[] };
            let (mut has_run, mut has_258_pair) = (has_chow, false);
            for part in parts {
                has_run |= part.shape == Shape::Run;
                has_258_pair |= part.shape == Shape::Pair && TWO_FIVE_EIGHT.has(part.low);
            }
            let outline = Outline { roles: fixed | wild_roles, grouped: !parts.is_empty(), has_run };
            let hard = wild_roles.within(marks.wild);
            // Groupings that follow each other often differ in nothing that counts.
            if last.replace((outline, hard, has_258_pair)) == Some((outline, hard, has_258_pair)) {
                return;
            }
            let mut patterns = Big::new();
            for (id, _) in PATTERNS.iter().filter(|(_, holds)| holds(&outline)) {
                patterns.push(*id);
            }
            let pair_stands = has_258_pair || !patterns.is_empty();
            let merits = Merits { patterns, hard, pair_stands };
            if (outline.grouped || !patterns.is_empty()) && readings.iter().all(|known| known.merits != merits) {
                readings.push(Reading { merits, grouping });
            }
        };
        each_reading(&naturals, wilds, wild_face, &mut |parts| {
            let mut parts = *parts;
            // Four wilds make at most one group of their own.
            let free = parts.iter().position(|part| part.is_all_wild());
            for &role in &free_roles[..if free.is_some() { free_roles.len() } else { 1 }] {
                if let Some(free) = free {
                    parts[free].low = role;
                }
                let mut wild_roles = KindSet::NONE;
                for part in &parts {
                    wild_roles |= part.wild_roles();
                }
                note(Grouping::Sets(parts), wild_roles);
            }
        });
        if fixed.within(TWO_FIVE_EIGHT) || fixed.within(HONOURS) {
            for &role in &free_roles {
                note(Grouping::Loose(role), if wilds > 0 { role.into() } else { KindSet::NONE });
            }
        }
        readings
    }

    /// The big hand that the way of winning is, whatever the tiles.
    pub(super) fn event(&self, position: &Position, by: By) -> Option<LineId> {
        match by {
            By::Ron if position.has(Flag::RobbedKong) => Some(LineId::RobbedKong),
            By::Ron if position.me().calls() == 4 => Some(LineId::AllClaimed),
            By::Tsumo if position.has(Flag::LastTile) && self.is_wuhan() => Some(LineId::LastTile),
            By::Tsumo if position.has(Flag::AfterKong) => Some(LineId::KongFlower),
            _ => None,
        }
    }

    /// The most wilds that a big or a small hand may hold.
    pub(super) fn wild_limit(&self, is_big: bool) -> u8 {
        if is_big { self.big_wild_limit as u8 } else { 1 }
    }
}
