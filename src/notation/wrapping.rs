//! What encloses a pasted hand: a link, quotation marks, a list, emoji's colons or a wiki template.

use std::ops::Range;

use super::symbol::{Quote, Symbol};
use super::token::{Token, fault};
use crate::error::{Code, Result};

/// A list with this many commas is no meld, even if its items have no quotes.
const COMMAS_OF_A_LIST: usize = 6;

/// The bytes of the hand in an analyser's link, or the whole text if it is no link.
pub(super) fn link_query(text: &str) -> Range<usize> {
    let bytes = text.as_bytes();
    let key = || bytes.windows(3).position(|key| matches!(key, [b'?' | b'&', b'q' | b'p', b'=']));
    let Some(start) = bytes.contains(&b'?').then(key).flatten().map(|at| at + 3) else { return 0..text.len() };
    let length = bytes[start..].iter().position(|byte| matches!(byte, b'&' | b'#'));
    start..length.map_or(text.len(), |length| start + length)
}

/// Makes an [`Symbol::Edge`] of each mark that only encloses tiles.
pub(super) fn unwrap(text: &str, tokens: &mut [Token]) -> Result<()> {
    pair_quotes(text, tokens)?;
    unwrap_list(tokens);
    Ok(())
}

/// A quote opens only before a group of tiles and closes only after one. Any other turns a tile.
fn pair_quotes(text: &str, tokens: &mut [Token]) -> Result<()> {
    let mut open: Vec<(Quote, Token)> = Vec::new();
    for index in 0..tokens.len() {
        let (token, innermost) = (tokens[index], open.last().map(|(quote, _)| *quote));
        // A bar begins a template's next parameter, which is no part of the hand.
        if innermost == Some(Quote::Template) && token.character == Some('|') {
            return Err(fault(Code::UnknownCharacter, text, token.start, token.end));
        }
        let Symbol::Quote(quote) = token.symbol else { continue };
        let starts_group = tokens[..index].last().is_none_or(|before| {
            before.symbol.is_gap() || matches!(before.symbol, Symbol::Open { .. } | Symbol::Hyphen | Symbol::Plus)
        });
        let ends_group = tokens.get(index + 1).is_none_or(|after| !(after.is_digit() || after.is_suit()));
        let may_turn = token.symbol.turns_tile();
        if innermost == Some(quote) && (ends_group || !may_turn) {
            open.pop();
        } else if starts_group || !may_turn {
            open.push((quote, token));
        } else {
            continue;
        }
        tokens[index].symbol = Symbol::Edge;
    }
    let Some((quote, token)) = open.pop() else { return Ok(()) };
    let code = match quote {
        Quote::Single | Quote::Double | Quote::Backtick => Code::AmbiguousQuote,
        Quote::Colon => Code::UnknownCharacter,
        Quote::Template => Code::UnmatchedBracket,
    };
    Err(fault(code, text, token.start, token.end))
}

/// Brackets round the whole text are a program's list if its items are quoted, or are too many or too few for a meld.
fn unwrap_list(tokens: &mut [Token]) {
    let is_content = |token: &Token| !token.symbol.is_gap();
    let Some((first, last)) = tokens.iter().position(is_content).zip(tokens.iter().rposition(is_content)) else {
        return;
    };
    let [open, items @ .., close] = &mut tokens[first..=last] else { return };
    let Symbol::Open { square } = open.symbol else { return };
    let count = |symbol| items.iter().filter(|token| token.symbol == symbol).count();
    let is_list = match items.iter().find(|token| token.symbol != Symbol::Space) {
        None => square,
        Some(item) if item.symbol == Symbol::Edge => matches!(item.character, Some('"' | '\'' | '“' | '‘')),
        Some(_) => count(Symbol::Comma) >= COMMAS_OF_A_LIST && !items.iter().any(|token| token.symbol.is_bracket()),
    };
    if is_list && close.symbol == (Symbol::Close { square }) {
        (open.symbol, close.symbol) = (Symbol::Edge, Symbol::Edge);
    }
}
