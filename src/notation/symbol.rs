//! What each character can mean, before its neighbours are known.

use crate::tile::{Kind, KindSet, Suit};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Symbol {
    Digit(u8),
    /// A kanji numeral: a character tile, unless a suit follows.
    Numeral(u8),
    /// A circled numeral, which marks the Japanese forum style.
    Circled(u8),
    /// A suit. `S`, `P` and `F` are honours where they have no digits.
    Suit(Suit, Option<Kind>),
    Tile(Kind),
    Red,
    FaceDown,
    Open {
        square: bool,
    },
    Close {
        square: bool,
    },
    Plus,
    Equals,
    /// An `@` and the seat after it.
    Supplier,
    Space,
    /// Punctuation between tiles.
    Comma,
    Hyphen,
    /// A mark that can enclose tiles. Alone, an apostrophe lays a tile sideways and a double quote stacks two.
    Quote(Quote),
    /// One of a pair of marks that has been found to enclose tiles.
    Edge,
    /// A mark with no width, such as a variation selector.
    Invisible,
    /// The second character of a name, as in 白板 or 東風.
    Suffix,
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Quote {
    Single,
    Double,
    /// Markdown's code.
    Backtick,
    /// A chat's emoji.
    Colon,
    /// A wiki's `{{#mjt:` and `}}`.
    Template,
}

impl Symbol {
    /// Whether it only stands between groups of tiles.
    pub fn is_gap(self) -> bool {
        matches!(self, Symbol::Space | Symbol::Comma | Symbol::Edge)
    }

    pub fn is_bracket(self) -> bool {
        matches!(self, Symbol::Open { .. } | Symbol::Close { .. })
    }

    /// Whether it turns the tile before it, unless it has a partner.
    pub fn turns_tile(self) -> bool {
        matches!(self, Symbol::Quote(Quote::Single | Quote::Double))
    }
}

/// Full-width letters, digits and punctuation as ASCII. Unlike NFKC this leaves ① alone.
pub(super) fn narrow(character: char) -> char {
    match character {
        '！'..='～' => char::from((character as u32 - 0xfee0) as u8),
        _ => character,
    }
}

pub(super) fn symbol(character: char) -> Symbol {
    match character {
        '0'..='9' => Symbol::Digit(character as u8 - b'0'),
        _ if character.is_ascii() => ascii(character),
        '！'..='～' => symbol(narrow(character)),
        _ => wide(character),
    }
}

fn ascii(character: char) -> Symbol {
    match character.to_ascii_lowercase() {
        'm' => Symbol::Suit(Suit::Characters, None),
        'p' => Symbol::Suit(Suit::Circles, Some(Kind::WHITE)),
        's' => Symbol::Suit(Suit::Bamboo, Some(Suit::Honours.kind(2))),
        'z' | 'h' => Symbol::Suit(Suit::Honours, None),
        'f' => Symbol::Suit(Suit::Flowers, Some(Kind::GREEN)),
        'e' => Symbol::Tile(Kind::EAST),
        'w' => Symbol::Tile(Suit::Honours.kind(3)),
        'n' => Symbol::Tile(Kind::NORTH),
        'c' => Symbol::Tile(Kind::RED),
        'r' => Symbol::Red,
        'x' => Symbol::FaceDown,
        '(' | '[' => Symbol::Open { square: character == '[' },
        ')' | ']' => Symbol::Close { square: character == ']' },
        '+' => Symbol::Plus,
        '=' => Symbol::Equals,
        '@' => Symbol::Supplier,
        '-' => Symbol::Hyphen,
        ' ' | '\t'..='\r' => Symbol::Space,
        ',' | ';' | '.' | '/' | '|' => Symbol::Comma,
        '\'' => Symbol::Quote(Quote::Single),
        '"' => Symbol::Quote(Quote::Double),
        '`' => Symbol::Quote(Quote::Backtick),
        ':' => Symbol::Quote(Quote::Colon),
        _ => Symbol::Unknown,
    }
}

fn wide(character: char) -> Symbol {
    let place = |characters: &str| characters.chars().position(|known| known == character).map(|place| place as u8);
    let ranked = |spellings: &[&str]| spellings.iter().find_map(|characters| place(characters)).map(|place| place + 1);
    if let Some(rank) = ranked(&["一二三四五六七八九", "壹贰叁肆伍陆柒捌玖", "壱弐参"]) {
        return Symbol::Numeral(rank);
    }
    if let Some(rank) = ranked(&["東南西北白發中", "东南西北白发", "東南西北白発"]) {
        return Symbol::Tile(Suit::Honours.kind(rank));
    }
    if let Some(rank) = ranked(&["春夏秋冬梅兰竹菊", "春夏秋冬梅蘭"]) {
        return Symbol::Tile(Suit::Flowers.kind(rank));
    }
    match character {
        '万' | '萬' => Symbol::Suit(Suit::Characters, None),
        '筒' | '饼' | '餅' => Symbol::Suit(Suit::Circles, None),
        '条' | '條' | '索' => Symbol::Suit(Suit::Bamboo, None),
        '字' => Symbol::Suit(Suit::Honours, None),
        '①'..='⑨' => Symbol::Circled((character as u32 - '①' as u32) as u8 + 1),
        '\u{1f000}'..='\u{1f029}' => unicode_tile((character as u32 - 0x1f000) as u8),
        '\u{1f02b}' => Symbol::FaceDown,
        '赤' | '红' | '紅' => Symbol::Red,
        '板' | '财' | '財' | '风' | '風' | '子' => Symbol::Suffix,
        '【' | '〔' => Symbol::Open { square: true },
        '】' | '〕' => Symbol::Close { square: true },
        '、' | '､' | '。' | '・' | '･' | '·' | '「' | '」' => Symbol::Comma,
        '‘' | '’' | '′' => Symbol::Quote(Quote::Single),
        '“' | '”' | '″' => Symbol::Quote(Quote::Double),
        '\u{feff}' | '\u{fe0e}' | '\u{fe0f}' | '\u{200b}'..='\u{200f}' | '\u{2060}' => Symbol::Invisible,
        '\u{85}' | '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{2028}' | '\u{2029}' | '\u{202f}' | '\u{3000}' => {
            Symbol::Space
        }
        _ => Symbol::Unknown,
    }
}

/// Unicode has Red before White, bamboo before circles, and the plants before the seasons.
fn unicode_tile(place: u8) -> Symbol {
    Symbol::Tile(match place {
        0..4 => Suit::Honours.kind(place + 1),
        4..7 => Suit::Honours.kind(11 - place),
        7..16 => Suit::Characters.kind(place - 6),
        16..25 => Suit::Bamboo.kind(place - 15),
        25..34 => Suit::Circles.kind(place - 24),
        34..38 => Suit::Flowers.kind(place - 29),
        _ => Suit::Flowers.kind(place - 37),
    })
}

/// Whether `suffix` can end the name that `before` begins.
pub(super) fn ends_name(before: Symbol, suffix: char) -> bool {
    match (before, suffix) {
        (Symbol::Tile(Kind::WHITE), '板') | (Symbol::Tile(Kind::GREEN), '财' | '財') | (Symbol::Suit(..), '子') => {
            true
        }
        (Symbol::Tile(kind), '风' | '風') => KindSet::WINDS.has(kind),
        _ => false,
    }
}
