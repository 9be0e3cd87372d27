//! A text as a list of symbols, each with its place.

use super::symbol::{Symbol, narrow, symbol};
use super::words::word;
use crate::error::{Code, Error, excerpt};

#[derive(Clone, Copy, Debug)]
pub(super) struct Token {
    pub symbol: Symbol,
    /// The one character that it is, as ASCII if that is full width. A word has none, and nor has a bracket that we add.
    pub character: Option<char>,
    /// Where it starts and ends in the text, in bytes.
    pub start: usize,
    pub end: usize,
}

impl Token {
    /// A token that the text implies at a place, but does not hold.
    pub fn implied(symbol: Symbol, at: usize) -> Token {
        Token { symbol, character: None, start: at, end: at }
    }

    /// The Latin letter that it is, as a small one.
    pub fn letter(&self) -> Option<char> {
        self.character.filter(char::is_ascii_alphabetic).map(|letter| letter.to_ascii_lowercase())
    }

    pub fn is_capital(&self) -> bool {
        self.character.is_some_and(|letter| letter.is_ascii_uppercase())
    }

    pub fn is_digit(&self) -> bool {
        matches!(self.symbol, Symbol::Digit(_))
    }

    pub fn is_suit(&self) -> bool {
        matches!(self.symbol, Symbol::Suit(..))
    }
}

/// The tokens of `text` from the byte `start` on.
pub(super) fn tokens(text: &str, mut start: usize) -> Vec<Token> {
    let mut tokens: Vec<Token> = Vec::with_capacity(text.len() - start);
    while let Some(first) = text[start..].chars().next() {
        let rest = &text[start..];
        let (symbol, character, length) = match (symbol(first), word(rest)) {
            (_, Some((symbol, length))) => (symbol, None, length),
            (Symbol::Supplier, _) => (Symbol::Supplier, None, rest.find(ends_supplier).unwrap_or(rest.len())),
            (symbol, _) => (symbol, Some(narrow(first)), first.len_utf8()),
        };
        let token = Token { symbol, character, start, end: start + length };
        // `1-man` is one tile.
        if let [.., rank, Token { symbol: Symbol::Hyphen, .. }] = tokens[..]
            && rank.is_digit()
            && token.is_suit()
            && character.is_none()
        {
            tokens.pop();
        }
        if symbol != Symbol::Invisible {
            tokens.push(token);
        }
        start += length;
    }
    tokens
}

/// Where the bracket that opens at `open` is closed, if one opens there and has a partner of its own shape.
pub(super) fn partner(tokens: &[Token], open: usize) -> Option<usize> {
    let Symbol::Open { square } = tokens[open].symbol else { return None };
    let mut depth = 0;
    for (at, token) in tokens.iter().enumerate().skip(open + 1) {
        match token.symbol {
            Symbol::Open { .. } => depth += 1,
            Symbol::Close { square: shape } if depth == 0 => return (shape == square).then_some(at),
            Symbol::Close { .. } => depth -= 1,
            _ => {}
        }
    }
    None
}

fn ends_supplier(character: char) -> bool {
    matches!(symbol(character), Symbol::Close { .. } | Symbol::Plus)
}

/// A fault in the bytes of `text` from `start` to `end`, which it quotes.
#[cold]
pub(super) fn fault(code: Code, text: &str, start: usize, end: usize) -> Error {
    placed(Error::new(code, "").with("text", &excerpt(&text[start..end])), text, start)
}

/// Gives an error its place, from the byte `at` of `text`.
pub(super) fn placed(error: Error, text: &str, at: usize) -> Error {
    error.at(text[..at].chars().map(char::len_utf16).sum())
}
