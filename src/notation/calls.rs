//! Other tools' ways of writing a meld. Each is given the brackets that we would write.

use std::ops::Range;

use super::symbol::Symbol;
use super::token::Token;

pub(super) fn add_brackets(tokens: &mut Vec<Token>) {
    majiang_melds(tokens);
    kongs_with_two_backs(tokens);
    sideways_groups(tokens);
}

fn bracketed(inner: &[Token], square: bool, typed: &[Token]) -> Vec<Token> {
    let open = Token::implied(Symbol::Open { square }, typed[0].start);
    let close = Token::implied(Symbol::Close { square }, typed[typed.len() - 1].end);
    [&[open], inner, &[close]].concat()
}

/// Whether a bracket is open before the token at `index`.
fn is_in_brackets(tokens: &[Token], index: usize) -> bool {
    let last = tokens[..index].iter().rfind(|token| token.symbol.is_bracket());
    last.is_some_and(|bracket| matches!(bracket.symbol, Symbol::Open { .. }))
}

/// The row of tokens round `index` that are all `within` it.
fn row(tokens: &[Token], index: usize, within: impl Fn(&Token) -> bool) -> Range<usize> {
    let before = tokens[..index].iter().rev().take_while(|token| within(token)).count();
    index - before..index + tokens[index..].iter().take_while(|token| within(token)).count()
}

fn rank(token: &Token) -> Option<u8> {
    match token.symbol {
        Symbol::Digit(0) => Some(5),
        Symbol::Digit(rank) => Some(rank),
        _ => None,
    }
}

/// majiang-core writes `z555+`, `s7-89`, `z5555=` and the added kong `z555=5`, where the sign says whose tile it was. Four
/// alike with no sign are a concealed kong, if they follow a comma and only melds follow any comma.
fn majiang_melds(tokens: &mut Vec<Token>) {
    if !tokens.iter().any(|token| is_sign(token) || token.character == Some(',')) {
        return;
    }
    let (mut words, mut start) = (Vec::new(), 0);
    for word in tokens.split(|token| token.symbol.is_gap()) {
        words.extend((!word.is_empty()).then_some(start..start + word.len()));
        start += word.len() + 1;
    }
    let follows_comma = |word: &Range<usize>| ends_in_comma(&tokens[..word.start]);
    let is_meld = |word: &Range<usize>| follows_comma(word) && majiang_meld(&tokens[word.clone()], true).is_some();
    let lists_melds = words.iter().skip_while(|word| !follows_comma(word)).all(is_meld);
    let melds: Vec<_> = words
        .into_iter()
        .filter(|word| !is_in_brackets(tokens, word.start))
        .filter_map(|word| Some((majiang_meld(&tokens[word.clone()], lists_melds && follows_comma(&word))?, word)))
        .collect();
    for (meld, word) in melds.into_iter().rev() {
        tokens.splice(word, meld);
    }
}

fn ends_in_comma(tokens: &[Token]) -> bool {
    tokens.iter().rfind(|token| token.symbol != Symbol::Space).is_some_and(|token| token.character == Some(','))
}

/// Whether the tokens end in such as `,z555`, so that a `+` after them could be majiang-core's sign of a pung or kong.
pub(super) fn ends_in_majiang_set(tokens: &[Token]) -> bool {
    let Some(suit) = tokens.iter().rposition(|token| !token.is_digit()) else { return false };
    let digits = &tokens[suit + 1..];
    let is_set = (3..=4).contains(&digits.len()) && digits.iter().all(|digit| rank(digit) == rank(&digits[0]));
    is_set && tokens[suit].is_suit() && tokens[suit].letter().is_some() && ends_in_comma(&tokens[..suit])
}

fn is_sign(token: &Token) -> bool {
    matches!(token.symbol, Symbol::Plus | Symbol::Hyphen | Symbol::Equals)
}

fn majiang_meld(word: &[Token], may_be_concealed: bool) -> Option<Vec<Token>> {
    let (suit, rest) = word.split_first().filter(|(first, _)| first.is_suit() && first.letter().is_some())?;
    let digits = rest.iter().filter(|token| token.is_digit()).count();
    let Some(sign) = rest.iter().position(is_sign) else {
        let is_kong = (digits, rest.len()) == (4, 4) && rest.iter().all(|digit| rank(digit) == rank(&rest[0]));
        return (is_kong && may_be_concealed).then(|| bracketed(word, true, word));
    };
    if sign == 0 || !(3..=4).contains(&digits) || rest.len() != digits + 1 {
        return None;
    }
    let plus = ((sign, digits) == (3, 4)).then_some(Token { symbol: Symbol::Plus, ..rest[sign] });
    Some(bracketed(&[&[*suit], &rest[..sign], plus.as_slice(), &rest[sign + 1..]].concat(), false, word))
}

/// Tile drawers write a concealed kong as it lies: `X55Xp`, or `5XX5p`.
fn kongs_with_two_backs(tokens: &mut Vec<Token>) {
    let mut index = 0;
    while let Some(typed @ &[a, b, c, d, suit]) = tokens.get(index..index + 5) {
        let is_back = |token: Token| token.symbol == Symbol::FaceDown;
        let faces = [(a, d, b, c), (b, c, a, d)].into_iter().find(|row| is_back(row.0) && is_back(row.1));
        if let Some((_, _, one, other)) = faces
            && let Some(hidden) = rank(&one).filter(|_| rank(&one) == rank(&other) && suit.is_suit())
            && !tokens[..index].last().is_some_and(Token::is_digit)
            && !is_in_brackets(tokens, index)
        {
            let hidden = Token { symbol: Symbol::Digit(hidden), ..one };
            let kong = bracketed(&[one, other, hidden, hidden, suit], true, typed);
            tokens.splice(index..index + 5, kong);
        }
        index += 1;
    }
}

/// A tile that lies sideways makes its group a call. The reader counts the marks inside the brackets.
fn sideways_groups(tokens: &mut Vec<Token>) {
    let mut from = 0;
    while let Some(mark) = (from..tokens.len()).find(|index| tokens[*index].symbol.turns_tile()) {
        from = mark + 1;
        if !is_in_brackets(tokens, mark) {
            let group = group_of(tokens, mark);
            let meld = bracketed(&tokens[group.clone()], false, &tokens[group.clone()]);
            tokens.splice(group, meld);
        }
    }
}

/// The group that a mark belongs to: the ranks round it with their suit, or, if those are too few, its whole word.
fn group_of(tokens: &[Token], mark: usize) -> Range<usize> {
    let word = row(tokens, mark, |token| !(token.symbol.is_gap() || token.symbol.is_bracket() || is_sign(token)));
    let (start, tokens) = (word.start, &tokens[word.clone()]);
    let is_mark = |token: &Token| token.symbol.turns_tile() || token.symbol == Symbol::Red;
    let Some(turned) = tokens[..mark - start].iter().rposition(|token| !is_mark(token) && !token.is_suit()) else {
        return word;
    };
    let is_alike = |token: &Token| match (token.symbol, tokens[turned].symbol) {
        (Symbol::Tile(one), Symbol::Tile(other)) => one == other || (one.is_numbered() && one.suit() == other.suit()),
        (one, other) => std::mem::discriminant(&one) == std::mem::discriminant(&other),
    };
    let mut group = row(tokens, turned, |token| is_mark(token) || is_alike(token));
    let is_suit_first =
        tokens[0].is_suit() && tokens.iter().rfind(|token| !is_mark(token)).is_some_and(Token::is_digit);
    if is_suit_first {
        group.start -= 1;
    } else if !matches!(tokens[turned].symbol, Symbol::Tile(_)) && tokens.get(group.end).is_some_and(Token::is_suit) {
        group.end += 1 + tokens[group.end + 1..].iter().take_while(|token| token.symbol.turns_tile()).count();
    }
    let tiles = tokens[group.clone()].iter().filter(|token| is_alike(token)).count();
    if tiles >= 3 && group.contains(&(mark - start)) { start + group.start..start + group.end } else { word }
}
