//! Suits and tiles that are spelt out.

use super::symbol::{Quote, Symbol, narrow, symbol};
use crate::tile::{Kind, Suit};

const fn suit(suit: Suit) -> Symbol {
    Symbol::Suit(suit, None)
}

const fn honour(rank: u8) -> Symbol {
    Symbol::Tile(Suit::Honours.kind(rank))
}

const WORDS: &[(Symbol, &[&str])] = &[
    (
        suit(Suit::Characters),
        &["man", "manzu", "wan", "character", "characters", "マン", "マンズ", "ワン", "ワンズ", "まん", "ﾏﾝ"],
    ),
    (
        suit(Suit::Circles),
        &["pin", "pinzu", "tong", "bing", "circle", "circles", "dot", "dots", "ピン", "ピンズ", "ぴん", "ﾋﾟﾝ"],
    ),
    (
        suit(Suit::Bamboo),
        &[
            "sou",
            "souzu",
            "so",
            "sozu",
            "suo",
            "tiao",
            "bam",
            "bamboo",
            "ソー",
            "ソーズ",
            "ソウ",
            "ソウズ",
            "そう",
            "ｿｰ",
        ],
    ),
    (honour(1), &["east", "east wind", "ton", "トン"]),
    (honour(2), &["south", "south wind", "nan", "ナン"]),
    (honour(3), &["west", "west wind", "sha", "shaa", "シャー"]),
    (honour(4), &["north", "north wind", "pei", "ペー", "ペイ"]),
    (Symbol::Tile(Kind::WHITE), &["wd", "white", "white dragon", "haku", "ハク"]),
    (Symbol::Tile(Kind::GREEN), &["gd", "green", "green dragon", "hatsu", "ハツ"]),
    (Symbol::Tile(Kind::RED), &["rd", "red", "red dragon", "chun", "チュン"]),
    (Symbol::Tile(Suit::Bamboo.kind(1)), &["幺鸡", "幺雞", "么鸡", "么雞", "小鸡", "小雞"]),
    (Symbol::Red, &["aka"]),
    (Symbol::Quote(Quote::Template), &["{{#mjt:", "}}"]),
    // What a program prints for a missing number is not the wind `nan`.
    (Symbol::Unknown, &["NaN"]),
];

/// How each rank is spoken before its suit. Elsewhere these are other words: チー is a call too.
const SPOKEN_RANKS: [&[&str]; 9] = [
    &["幺", "么", "イー"],
    &["两", "兩", "リャン"],
    &["サン"],
    &["スー"],
    &["ウー"],
    &["ロー", "リュー"],
    &["チー"],
    &["パー"],
    &["キュー", "チュー"],
];

/// The longest word that `text` starts with, and its length in bytes.
pub(super) fn word(text: &str) -> Option<(Symbol, usize)> {
    if let [first, second, ..] = text.as_bytes()
        && first.is_ascii()
        && !(first.is_ascii_alphabetic() && second.is_ascii_alphabetic() || b"{}".contains(first))
    {
        return None;
    }
    listed(text).or_else(|| spoken_rank(text))
}

fn listed(text: &str) -> Option<(Symbol, usize)> {
    let spellings = WORDS.iter().flat_map(|(symbol, spellings)| spellings.iter().map(move |word| (*symbol, word)));
    spellings.filter_map(|(symbol, word)| Some((symbol, length_in(text, word)?))).max_by_key(|(_, length)| *length)
}

fn spoken_rank(text: &str) -> Option<(Symbol, usize)> {
    let starts_with_suit = |rest: &str| {
        let first = listed(rest).map(|(symbol, _)| symbol).or_else(|| rest.chars().next().map(symbol));
        matches!(first, Some(Symbol::Suit(..)))
    };
    SPOKEN_RANKS.iter().zip(1..).find_map(|(spellings, rank)| {
        let spoken = spellings.iter().find(|word| text.strip_prefix(**word).is_some_and(starts_with_suit))?;
        Some((Symbol::Numeral(rank), spoken.len()))
    })
}

/// How many bytes `word` takes at the start of `text`, where its letters may be capitals or full width.
fn length_in(text: &str, word: &str) -> Option<usize> {
    let mut typed = text.chars();
    let is_typed =
        |wanted| typed.next().map(narrow).is_some_and(|found| found == wanted || found.to_ascii_lowercase() == wanted);
    word.chars().all(is_typed).then(|| text.len() - typed.as_str().len())
}
