//! The facts about a game that checks, tables and interfaces are built from.

use super::visible_tiles::VisibleTiles;
use crate::line::LineId;
use crate::named::Set;
use crate::names::names;
use crate::position::{Ending, Fields, Flags};
use crate::tile::{Kind, KindSet, Suit, Tile};

/// A game's equipment, and the input that it reads.
#[derive(Clone, Copy, Debug)]
pub struct Game {
    /// Three or four.
    pub players: u8,
    /// The kinds in the set: four of each, but one of each flower.
    pub tiles: KindSet,
    /// How many fives of each numbered suit are red.
    pub red_fives: [u8; 3],
    /// How many sets a complete hand has beside its pair.
    pub sets: u8,
    /// Whether a run can be called.
    pub chows: bool,
    /// The most dora indicators or other tiles that can be turned up.
    pub most_indicators: u8,
    /// Whether a called tile is still listed among its player's discards.
    pub discards_keep_called: bool,
    /// Whether the other players cannot see the tiles of a concealed kong.
    pub face_down_kongs: bool,
    /// Whether a called tile is laid sideways.
    pub sideways_calls: bool,
    /// The fields that can change a score.
    pub fields: Fields,
    /// The fields that are accepted to no effect, beside `round`, `repeats`, `sticks` and `discards`, which always are.
    pub idle_fields: Fields,
    /// The flags that can change a score.
    pub flags: Flags,
    /// The flags that are accepted to no effect.
    pub idle_flags: Flags,
    /// Which of another player's melds, set-aside tiles and discards can change a score. All are always accepted.
    pub other_fields: Fields,
    /// The flags of another player that can change a score.
    pub other_flags: Flags,
    /// The flags of another player that are accepted to no effect.
    pub idle_other_flags: Flags,
    /// The flags that the whole table knows of.
    pub public_flags: Flags,
    /// The endings that can be settled.
    pub endings: Set<Ending>,
}

impl Game {
    /// Four players, 136 tiles and four sets, reading nothing: what each game starts from.
    pub(crate) const PLAIN: Game = Game {
        players: 4,
        tiles: KindSet::PLAYING,
        red_fives: [0; 3],
        sets: 4,
        chows: true,
        most_indicators: 1,
        discards_keep_called: false,
        face_down_kongs: false,
        sideways_calls: true,
        fields: Fields::NONE,
        idle_fields: Fields::NONE,
        flags: Flags::NONE,
        idle_flags: Flags::NONE,
        other_fields: Fields::NONE,
        other_flags: Flags::NONE,
        idle_other_flags: Flags::NONE,
        public_flags: Flags::NONE,
        endings: Set::NONE,
    };

    /// How many tiles a hand holds while it waits to draw.
    pub fn hand_size(&self) -> usize {
        3 * usize::from(self.sets) + 1
    }

    /// How many tiles of a kind the set has.
    pub fn copies(&self, kind: Kind) -> u8 {
        match (self.tiles.has(kind), kind.suit()) {
            (false, _) => 0,
            (true, Suit::Flowers) => 1,
            (true, _) => 4,
        }
    }

    /// How many of those are red.
    pub fn red_copies(&self, kind: Kind) -> u8 {
        let is_five = kind.is_numbered() && kind.rank() == 5;
        if is_five && self.tiles.has(kind) { self.red_fives[kind.suit() as usize] } else { 0 }
    }

    /// Every tile of the set, in canonical order.
    pub fn full_set(&self) -> Vec<Tile> {
        VisibleTiles::default().unseen_tiles(self)
    }

    /// Each distinct tile of the set, in canonical order.
    pub fn faces(&self) -> Vec<Tile> {
        let mut faces = self.full_set();
        faces.dedup();
        faces
    }
}

names! {
    /// A field of a [`Count`](crate::Count).
    pub enum PriceFieldId {
        Han = "han",
        Fu = "fu",
        Yakuman = "yakuman",
        Water = "water",
        Points = "points",
        Chips = "chips",
        Way = "way",
        Pattern = "pattern",
        BigHands = "bigHands",
        Hard = "hard",
        Fan = "fan",
        Bare = "bare",
        Repeats = "repeats",
        Sticks = "sticks",
        Liable = "liable",
        Fever = "fever",
    }
}

impl PriceFieldId {
    /// The fields whose choices this number counts too, so that it is never less than how many of them are given.
    pub fn includes(self) -> &'static [PriceFieldId] {
        if self == PriceFieldId::BigHands { &[PriceFieldId::Way, PriceFieldId::Pattern] } else { &[] }
    }
}

/// A field that a game prices by, and what it may hold.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PriceField {
    /// Which field.
    pub id: PriceFieldId,
    /// The least and the greatest value of a number.
    pub range: Option<(u32, u32)>,
    /// The usual values of a number, where those are not all the whole ones: what a stepper steps through.
    pub steps: &'static [f64],
    /// The value that a form starts from.
    pub initial: u32,
    /// The values of `way` or `pattern`.
    pub choices: Vec<LineId>,
}

/// The fields that a game prices by, as they are listed.
#[derive(Default)]
pub(crate) struct PriceFields(pub Vec<PriceField>);

impl PriceFields {
    /// Adds a field that is neither a number nor a choice.
    pub fn plain(&mut self, id: PriceFieldId) -> &mut PriceField {
        let at = self.0.len();
        self.0.push(PriceField { id, ..PriceField::default() });
        &mut self.0[at]
    }

    pub fn number(&mut self, id: PriceFieldId, least: u32, greatest: u32) -> &mut PriceField {
        let field = self.plain(id);
        (field.range, field.initial) = (Some((least, greatest)), least);
        field
    }

    /// Adds a field with these choices, and gives them for more to be added.
    pub fn choice(&mut self, id: PriceFieldId, choices: &[LineId]) -> &mut Vec<LineId> {
        let field = self.plain(id);
        field.choices = choices.to_vec();
        &mut field.choices
    }
}
