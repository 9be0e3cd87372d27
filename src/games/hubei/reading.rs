//! The readings of a full hand, and the big hands that each of them is.

use tinyvec::ArrayVec;

use super::HubeiOptions;
use super::tiles::{HONOURS, TWO_FIVE_EIGHT, has_no_chow};
use crate::hand::melded;
use crate::line::LineId;
use crate::position::{By, Claim, Flag, Position};
use crate::ruleset::layout;
use crate::ruleset::tile_roles::TileRoles;
use crate::score::Group;
use crate::shape::readings::{Parts, Shape, each_reading};
use crate::tile::{Counts, Kind, KindSet, Suit};

/// The big hands of one win: up to three patterns and an event. A small hand has none.
pub(super) type BigHandList = ArrayVec<[LineId; 4]>;

/// What the patterns look at.
#[derive(Clone, Copy, PartialEq)]
struct HandOutline {
    /// What the tiles stand for, those of the melds included.
    roles: KindSet,
    /// Whether they form four sets and a pair.
    grouped: bool,
    has_run: bool,
}

/// Whether a reading has a pattern.
type Condition = fn(&HandOutline) -> bool;

const PATTERNS: [(LineId, Condition); 4] = [
    (LineId::AllPungs, |hand| hand.grouped && !hand.has_run),
    (LineId::FullFlush, |hand| hand.grouped && Suit::NUMBERED.iter().any(|suit| hand.roles.within(suit.kinds()))),
    (LineId::All258, |hand| hand.roles.within(TWO_FIVE_EIGHT)),
    (LineId::AllHonours, |hand| hand.roles.within(HONOURS)),
];

/// All of a reading that bears on whether it wins, and for how much.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct ReadingValue {
    pub patterns: BigHandList,
    /// Whether every wild stands for its own face.
    pub hard: bool,
    /// Whether the pair is a 2, 5 or 8, or a pattern excuses it.
    pub pair_stands: bool,
}

#[derive(Clone, Copy)]
enum Arrangement {
    Sets(Parts),
    /// No groups, with every wild standing for this kind.
    Loose(Kind),
}

#[derive(Clone, Copy)]
pub(super) struct PatternReading {
    pub value: ReadingValue,
    arrangement: Arrangement,
}

impl PatternReading {
    /// The reading laid out for a result.
    pub fn groups(&self, position: &Position, claim: &Claim, roles: &TileRoles) -> Vec<Group> {
        match self.arrangement {
            Arrangement::Loose(role) => {
                layout::loose_groups(position, claim, roles, |face| if roles.wild.has(face) { role } else { face })
            }
            Arrangement::Sets(parts) => {
                let win = claim.win.unwrap_or_default().kind();
                let is_wild = roles.wild.has(win);
                let winning =
                    parts.iter().position(|part| if is_wild { part.wilds != 0 } else { part.holds_natural(win) });
                layout::groups(position, claim, roles, &parts, winning)
            }
        }
    }
}

impl HubeiOptions {
    /// One reading for each distinct [`ReadingValue`] that the concealed `faces` can have. Dead tiles are read at face value.
    pub(super) fn readings(&self, position: &Position, roles: &TileRoles, faces: &Counts) -> Vec<PatternReading> {
        let mut naturals = *faces;
        let wilds = naturals.take(roles.wild);
        let wild_face = roles.wild.first().unwrap_or_default();
        let melds = &position.me().melds;
        let (fixed, has_chow) = (naturals.kinds() | melded(melds), !has_no_chow(melds));
        // Where a wild is free to be anything, no role does better than its own face, a five or an honour.
        let fives = self.suits().map(|suit| suit.kind(5));
        let free_roles: Vec<Kind> = [wild_face].into_iter().chain(fives).chain([Kind::NORTH]).collect();

        let (mut readings, mut last) = (Vec::<PatternReading>::new(), None);
        let mut note = |arrangement: Arrangement, wild_roles: KindSet| {
            let parts = if let Arrangement::Sets(parts) = &arrangement { &parts[..] } else { &[] };
            let (mut has_run, mut has_258_pair) = (has_chow, false);
            for part in parts {
                has_run |= part.shape == Shape::Run;
                has_258_pair |= part.shape == Shape::Pair && TWO_FIVE_EIGHT.has(part.low);
            }
            let outline = HandOutline { roles: fixed | wild_roles, grouped: !parts.is_empty(), has_run };
            let hard = wild_roles.within(roles.wild);
            // Groupings that follow each other often differ in nothing that counts.
            if last.replace((outline, hard, has_258_pair)) == Some((outline, hard, has_258_pair)) {
                return;
            }
            let patterns: BigHandList =
                PATTERNS.iter().filter(|(_, holds)| holds(&outline)).map(|(id, _)| *id).collect();
            let pair_stands = has_258_pair || !patterns.is_empty();
            let value = ReadingValue { patterns, hard, pair_stands };
            if (outline.grouped || !patterns.is_empty()) && readings.iter().all(|known| known.value != value) {
                readings.push(PatternReading { value, arrangement });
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
                let wild_roles = parts.iter().fold(KindSet::NONE, |kinds, part| kinds | part.wild_roles());
                note(Arrangement::Sets(parts), wild_roles);
            }
        });
        if fixed.within(TWO_FIVE_EIGHT) || fixed.within(HONOURS) {
            for &role in &free_roles {
                note(Arrangement::Loose(role), if wilds > 0 { role.into() } else { KindSet::NONE });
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
