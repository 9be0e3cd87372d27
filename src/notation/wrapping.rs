//! What encloses a pasted hand: a link, quotation marks, a list, emoji's colons or a wiki template.

use std::ops::Range;

use super::symbol::{Quote, Symbol};
use super::token::{Token, fault, partner};
use crate::error::{Code, Result};

/// The most items that are taken for a mistyped meld, and not for a list, when they have no quotes.
const ITEMS_OF_A_MELD: usize = 4;

/// The bytes of the hand in an analyser's link, or the whole text if it is no link.
pub(super) fn link_query(text: &str) -> Range<usize> {
    let bytes = text.as_bytes();
    let key = || bytes.windows(3).position(|key| matches!(key, [b'?' | b'&', b'q' | b'p', b'=']));
    let Some(start) = bytes.contains(&b'?').then(key).flatten().map(|at| at + 3) else { return 0..text.len() };
    let length = bytes[start..].iter().position(|byte| matches!(byte, b'&' | b'#'));
    start..length.map_or(text.len(), |length| start + length)
}

/// Makes a [`Symbol::Edge`] of each quote that encloses tiles: it opens only before a group and closes only after one. Any
/// other turns a tile.
pub(super) fn pair_quotes(text: &str, tokens: &mut [Token]) -> Result<()> {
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
    // A quote left open inside a template hides the template's end.
    let unclosed = open.iter().rfind(|(quote, _)| *quote != Quote::Template).or(open.last());
    let Some((quote, token)) = unclosed else { return Ok(()) };
    let code = match quote {
        Quote::Single | Quote::Double | Quote::Backtick => Code::AmbiguousQuote,
        Quote::Colon => Code::UnknownCharacter,
        Quote::Template => Code::UnmatchedBracket,
    };
    Err(fault(code, text, token.start, token.end))
}

/// Makes a [`Symbol::Edge`] of the brackets of each list. Beside other tiles, one that `is_meld` stays a meld.
pub(super) fn unwrap_lists(tokens: &mut [Token], is_meld: impl Fn(&[Token], Range<usize>) -> bool) {
    let mut lists_end = 0;
    for open in 0..tokens.len() {
        let Symbol::Open { square } = tokens[open].symbol else { continue };
        let Some(close) = partner(tokens, open) else { continue };
        let stands_alone = tokens[..open].iter().chain(&tokens[close + 1..]).all(|token| token.symbol.is_gap());
        let items = &tokens[open + 1..close];
        let is_list = if is_quoted(items) {
            stands_alone || (square && open < lists_end) || !is_meld(tokens, open..close + 1)
        } else if items.iter().all(|token| token.symbol == Symbol::Space) {
            square
        } else {
            (square || stands_alone) && count_items(items) > ITEMS_OF_A_MELD && !is_meld(tokens, open..close + 1)
        };
        if is_list {
            (tokens[open].symbol, tokens[close].symbol) = (Symbol::Edge, Symbol::Edge);
            lists_end = lists_end.max(close);
        }
    }
}

/// Whether the first item is in quotes, or is a list whose own first item is.
fn is_quoted(items: &[Token]) -> bool {
    let first = items.iter().find(|token| !matches!(token.symbol, Symbol::Space | Symbol::Open { square: true }));
    first.is_some_and(|token| token.symbol == Symbol::Edge && matches!(token.character, Some('"' | '\'' | '“' | '‘')))
}

/// How many items the commas part. What is in brackets of its own is one item.
fn count_items(items: &[Token]) -> usize {
    let (mut count, mut at, mut is_new) = (0, 0, true);
    while let Some(token) = items.get(at) {
        if token.symbol == Symbol::Comma {
            is_new = true;
        } else if !token.symbol.is_gap() {
            count += usize::from(std::mem::take(&mut is_new));
        }
        at = partner(items, at).unwrap_or(at) + 1;
    }
    count
}
