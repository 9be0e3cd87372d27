//! Winds in two letters. `Ew` is East, but `EW` is East and West unless the text's other honours are written like it.

use std::ops::Range;

use super::symbol::Symbol;
use super::token::{Token, fault};
use super::write::in_order;
use crate::error::{Code, Result};
use crate::tile::{Kind, Tile};

/// Makes one token of each wind that is written in two letters.
pub(super) fn join(text: &str, tokens: &mut Vec<Token>) -> Result<()> {
    if !tokens.windows(2).any(is_wind) {
        return Ok(());
    }
    let words = words(tokens);
    let style = Style::of(text, tokens, &words);
    for range in words.into_iter().rev() {
        let word = &tokens[range.clone()];
        match style.reads_as_winds(word) {
            Some(true) => {
                let winds: Vec<Token> = word.chunks(2).map(joined).collect();
                tokens.splice(range, winds);
            }
            Some(false) => {}
            None => {
                let error = fault(Code::AmbiguousName, text, word[0].start, word[word.len() - 1].end);
                let ends_wind =
                    |index: usize| index > 0 && is_title(&word[index - 1..=index]) || splits(word) && index % 2 == 1;
                let winds = word.iter().enumerate().filter(|(index, _)| !ends_wind(*index)).map(|(_, token)| token);
                return Err(error.with("first", &spelt(winds)).with("second", &spelt(word.iter())));
            }
        }
    }
    Ok(())
}

/// The honour that a single letter can stand for.
fn honour(token: &Token) -> Option<Kind> {
    match token.symbol {
        Symbol::Tile(kind) | Symbol::Suit(_, Some(kind)) if token.letter().is_some() => Some(kind),
        _ => None,
    }
}

fn spelt<'a>(letters: impl Iterator<Item = &'a Token>) -> String {
    in_order(&letters.filter_map(honour).map(Tile::from).collect::<Vec<_>>())
}

fn joined(pair: &[Token]) -> Token {
    Token {
        symbol: honour(&pair[0]).map_or(Symbol::Unknown, Symbol::Tile),
        character: None,
        end: pair[1].end,
        ..pair[0]
    }
}

fn is_wind(pair: &[Token]) -> bool {
    matches!(pair, [wind, w] if w.letter() == Some('w') && matches!(wind.letter(), Some('e' | 's' | 'w' | 'n')))
}

/// Whether a wind is written as `Ew` is.
fn is_title(pair: &[Token]) -> bool {
    is_wind(pair) && pair[0].is_capital() && !pair[1].is_capital()
}

/// Whether the whole word could be winds in two letters.
fn splits(word: &[Token]) -> bool {
    word.chunks(2).all(is_wind)
}

/// Each row of two or more letters that can be honours, less a first one that is the suit of the digits before it.
fn words(tokens: &[Token]) -> Vec<Range<usize>> {
    let (mut words, mut start) = (Vec::new(), 0);
    for row in tokens.chunk_by(|one, other| honour(one).is_some() && honour(other).is_some()) {
        let follows_digit = tokens[..start].last().is_some_and(Token::is_digit);
        let is_suit = follows_digit && !row.get(..2).is_some_and(is_title);
        words.push(start + usize::from(is_suit)..start + row.len());
        start += row.len();
    }
    words.retain(|word| word.len() > 1);
    words
}

/// Whether the text has names that can only be of two letters, with a small second letter or a capital one.
struct Style {
    small: bool,
    capital: bool,
}

impl Style {
    fn of(text: &str, tokens: &[Token], words: &[Range<usize>]) -> Style {
        let has_dragon = |last: &str| {
            tokens.iter().any(|token| {
                let typed = &text[token.start..token.end];
                typed.len() == 2 && typed.ends_with(last) && matches!(token.symbol, Symbol::Tile(_))
            })
        };
        let has_wind = words.iter().any(|word| tokens[word.clone()].chunks(2).all(is_title));
        Style { small: has_wind || has_dragon("d"), capital: has_dragon("D") }
    }

    /// Whether a word is winds in two letters, and not an honour a letter. Nothing if it could be either.
    fn reads_as_winds(&self, word: &[Token]) -> Option<bool> {
        let ends_small = !word[word.len() - 1].is_capital();
        if word.chunks(2).all(is_title) {
            Some(true)
        } else if word.windows(2).any(is_title) && word[1..].iter().any(Token::is_capital) {
            None
        } else if !splits(word) {
            Some(false)
        } else if self.small || self.capital {
            (if ends_small { self.small } else { self.capital }).then_some(true)
        } else {
            (!ends_small || word.iter().all(|token| token.letter() == Some('w'))).then_some(false)
        }
    }
}
