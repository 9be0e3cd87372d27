//! Reads a hand left to right, holding ranks back until their suit is known.

mod marks;

use std::ops::Range;

use super::meld::OpenMeld;
use super::symbol::{Symbol, ends_name};
use super::token::{Token, fault, placed, tokens};
use super::{MAX_LENGTH, calls, plain, winds, wrapping};
use crate::error::{Code, Error, Result, ensure};
use crate::hand::Hand;
use crate::tile::{Kind, Suit, Tile};

/// Letters that stand for one suit in some places and for another elsewhere.
const TWO_SUITS: [(char, &str, &str); 4] = [
    ('t', "筒 (p)", "条 (s)"),
    ('b', "饼 (p)", "bamboo (s)"),
    ('c', "characters (m)", "circles (p)"),
    ('d', "dots (p)", "dragons (z)"),
];

pub(super) fn hand(text: &str) -> Result<Hand> {
    ensure!(text.len() <= MAX_LENGTH || text.chars().count() <= MAX_LENGTH, TooLong, "", limit = MAX_LENGTH);
    plain::hand(text).map_or_else(|| by_tokens(text), Ok)
}

pub(super) fn by_tokens(text: &str) -> Result<Hand> {
    let query = wrapping::link_query(text);
    let mut tokens = tokens(&text[..query.end], query.start);
    wrapping::pair_quotes(text, &mut tokens)?;
    winds::join(text, &mut tokens)?;
    wrapping::unwrap_lists(&mut tokens, |tokens, brackets| {
        Reader { text, tokens, ..Reader::default() }.steps(brackets).is_ok()
    });
    calls::add_brackets(&mut tokens);
    let mut reader = Reader { text, tokens: &tokens, ..Reader::default() };
    reader.read()?;
    Ok(reader.hand)
}

/// Ranks that wait for their suit. They are held among the tiles as characters, the only suit that they can default to.
#[derive(Clone, Copy)]
struct Waiting {
    /// Where they start among the tokens, and among the tiles.
    at: usize,
    first: usize,
    numerals: bool,
}

#[derive(Default)]
struct Reader<'a> {
    text: &'a str,
    tokens: &'a [Token],
    /// The token being read.
    at: usize,
    hand: Hand,
    waiting: Option<Waiting>,
    /// The suit that was written before its digits.
    leading_suit: Option<Suit>,
    next_is_red: bool,
    meld: Option<OpenMeld>,
    /// The token of a `+` outside any meld, and how many tiles came before it.
    plus: Option<(usize, usize)>,
}

impl Reader<'_> {
    fn read(&mut self) -> Result<()> {
        self.steps(0..self.tokens.len())?;
        self.end_group()?;
        if let Some(meld) = &self.meld {
            return Err(self.fault_at(Code::UnmatchedBracket, meld.at));
        }
        match self.plus {
            Some((at, before)) if self.hand.concealed.len() != before + 1 => {
                Err(self.fault_at(Code::AmbiguousSign, at))
            }
            _ => Ok(()),
        }
    }

    fn steps(&mut self, range: Range<usize>) -> Result<()> {
        for at in range {
            self.at = at;
            self.step(&self.tokens[at])?;
        }
        Ok(())
    }

    fn step(&mut self, token: &Token) -> Result<()> {
        match token.symbol {
            Symbol::Digit(rank) => self.rank(rank, false),
            Symbol::Numeral(rank) => self.rank(rank, true),
            Symbol::Suit(suit, honour) => self.suit(suit, honour, token.is_capital()),
            Symbol::Circled(rank) => self.tile(Suit::Circles.kind(rank)),
            Symbol::Tile(_) | Symbol::Unknown if self.stands_for_suit(token) => self.foreign_suit(token),
            Symbol::Tile(Kind::RED) if self.typed(token).eq_ignore_ascii_case("red") => self.red_by_name(),
            Symbol::Tile(kind) => self.tile(kind),
            Symbol::Red => self.red(token),
            Symbol::Hyphen => self.hyphen(),
            Symbol::Space | Symbol::Comma if self.waiting.is_some_and(|waiting| waiting.numerals) => self.end_ranks(),
            // In `1. 23m` the first digit numbers a list.
            Symbol::Comma if token.character == Some('.') && self.ahead().next() == Some(Symbol::Space) => {
                self.end_ranks()
            }
            Symbol::Space | Symbol::Comma | Symbol::Invisible => Ok(()),
            Symbol::Edge => self.end_group(),
            Symbol::Suffix if self.previous().zip(token.character).is_some_and(|(name, end)| ends_name(name, end)) => {
                Ok(())
            }
            Symbol::Suffix | Symbol::Equals | Symbol::Unknown => Err(self.fault(Code::UnknownCharacter)),
            Symbol::Plus if self.meld.is_none() => self.plus(),
            Symbol::Quote(quote) => self.turn_tile(quote),
            Symbol::Open { square } => self.open(square),
            Symbol::Close { square } => self.close(square),
            Symbol::Plus | Symbol::Supplier | Symbol::FaceDown => self.meld_mark(token),
        }
    }

    fn typed(&self, token: &Token) -> &str {
        &self.text[token.start..token.end]
    }

    fn previous(&self) -> Option<Symbol> {
        self.behind().next()
    }

    fn behind(&self) -> impl Iterator<Item = Symbol> {
        self.tokens[..self.at].iter().rev().map(|token| token.symbol).filter(|symbol| !symbol.turns_tile())
    }

    fn ahead(&self) -> impl Iterator<Item = Symbol> {
        self.tokens[self.at + 1..].iter().map(|token| token.symbol).filter(|symbol| !symbol.turns_tile())
    }

    fn rank(&mut self, rank: u8, numeral: bool) -> Result<()> {
        if self.waiting.is_some_and(|waiting| waiting.numerals != numeral) {
            self.end_ranks()?;
        }
        self.waiting.get_or_insert(Waiting { at: self.at, first: self.hand.concealed.len(), numerals: numeral });
        let red = rank == 0 || std::mem::take(&mut self.next_is_red);
        self.hand.concealed.push(if red {
            Tile::red_five(Suit::Characters)
        } else {
            Suit::Characters.kind(rank).tile()
        });
        Ok(())
    }

    fn tile(&mut self, kind: Kind) -> Result<()> {
        self.end_group()?;
        let red = std::mem::take(&mut self.next_is_red);
        self.hand.concealed.push(if red { Tile::red_five(kind.suit()) } else { kind.tile() });
        Ok(())
    }

    fn suit(&mut self, suit: Suit, honour: Option<Kind>, is_capital: bool) -> Result<()> {
        if self.leading_suit.is_none() && self.waiting.is_some() {
            return self.give_suit(suit);
        }
        let capital_honour = honour.is_some() && is_capital;
        if self.leads_digits(capital_honour) {
            self.end_ranks()?;
            self.leading_suit = Some(suit);
            return Ok(());
        }
        // In `456pp` the second letter is a slip, not a dragon.
        let follows_digits = self.tokens[..self.at].iter().rfind(|token| !token.is_suit()).is_some_and(Token::is_digit);
        match honour {
            Some(kind) if capital_honour || !follows_digits => self.tile(kind),
            _ => Err(self.fault(Code::MissingRank)),
        }
    }

    /// Whether a letter that is no suit of ours comes straight after digits that have no other.
    fn stands_for_suit(&self, token: &Token) -> bool {
        let is_known = |letter| letter == 'w' || TWO_SUITS.iter().any(|(known, ..)| *known == letter);
        token.letter().is_some_and(is_known)
            && self.waiting.is_some()
            && matches!(self.previous(), Some(Symbol::Digit(_) | Symbol::Red))
            && self.leading_suit.is_none()
            && !self.is_forum_style()
    }

    /// `w` is 万. The other letters each name two suits.
    fn foreign_suit(&mut self, token: &Token) -> Result<()> {
        match TWO_SUITS.iter().find(|(letter, ..)| Some(*letter) == token.letter()) {
            Some(&(_, first, second)) => {
                Err(self.fault(Code::AmbiguousSuit).with("first", &first).with("second", &second))
            }
            None => self.give_suit(Suit::Characters),
        }
    }

    /// Whether a suit that follows no digits of its own is written before them, as in `m123p456` but not `S123m`.
    fn leads_digits(&self, capital_honour: bool) -> bool {
        let is_rank = |symbol| matches!(symbol, Symbol::Digit(_) | Symbol::Red);
        let mut ahead = self.ahead().skip_while(|symbol| !capital_honour && *symbol == Symbol::Space);
        if !ahead.next().is_some_and(is_rank) {
            return false;
        }
        let (mut ends_in_digits, mut spaced) = (true, false);
        let mut ahead = ahead.peekable();
        while let Some(symbol) = ahead.next() {
            match symbol {
                Symbol::Space | Symbol::Comma => {}
                Symbol::Digit(_) => ends_in_digits = true,
                Symbol::Red => {}
                Symbol::Suit(_, Some(_)) if spaced && !ahead.peek().copied().is_some_and(is_rank) => break,
                Symbol::Suit(..) if ends_in_digits => ends_in_digits = false,
                _ => break,
            }
            spaced = matches!(symbol, Symbol::Space | Symbol::Comma);
        }
        self.leading_suit.is_some() || ends_in_digits
    }

    fn give_suit(&mut self, suit: Suit) -> Result<()> {
        let Some(waiting) = self.waiting.take() else { return Ok(()) };
        for index in waiting.first..self.hand.concealed.len() {
            let tile = self.hand.concealed[index];
            let rank = tile.kind().rank();
            if rank > suit.ranks() || (tile.is_red() && suit >= Suit::Honours) {
                let ranks = &self.tokens[waiting.at..];
                let is_rank = |token: &&Token| matches!(token.symbol, Symbol::Digit(_) | Symbol::Numeral(_));
                let at = ranks.iter().filter(is_rank).nth(index - waiting.first).unwrap_or(&ranks[0]).start;
                let name = format!("{}{}", &tile.name()[..1], &suit.kind(1).tile().name()[1..]);
                return Err(placed(Error::new(Code::NoSuchTile, "").with("text", &name), self.text, at));
            }
            self.hand.concealed[index] = if tile.is_red() { Tile::red_five(suit) } else { suit.kind(rank).tile() };
        }
        Ok(())
    }

    /// Settles ranks that no suit follows.
    fn end_ranks(&mut self) -> Result<()> {
        let Some(waiting) = self.waiting else { return Ok(()) };
        match self.leading_suit {
            Some(suit) => self.give_suit(suit),
            None if waiting.numerals => self.give_suit(Suit::Characters),
            None if self.is_forum_style() => self.give_suit(Suit::Bamboo),
            None => Err(self.fault_at(Code::MissingSuit, waiting.at)),
        }
    }

    fn end_group(&mut self) -> Result<()> {
        self.end_ranks()?;
        self.leading_suit = None;
        Ok(())
    }

    /// Whether the text has a circled numeral, or a kanji numeral with no suit.
    fn is_forum_style(&self) -> bool {
        self.has_bare_numeral() || self.tokens.iter().any(|token| matches!(token.symbol, Symbol::Circled(_)))
    }

    fn has_bare_numeral(&self) -> bool {
        let symbols = self.tokens.iter().map(|token| token.symbol).filter(|symbol| !symbol.turns_tile());
        symbols.clone().zip(symbols.skip(1).chain([Symbol::Space])).any(|pair| {
            matches!(pair.0, Symbol::Numeral(_)) && !matches!(pair.1, Symbol::Numeral(_) | Symbol::Suit(..))
        })
    }

    fn red(&mut self, mark: &Token) -> Result<()> {
        let is_word = mark.character.is_none();
        let next = self.ahead().find(|symbol| !is_word || *symbol != Symbol::Space);
        if next == Some(Symbol::Tile(Kind::RED)) && matches!(mark.character, Some('红' | '紅')) {
            return Ok(());
        }
        let five_follows = next.is_some_and(is_five);
        let touches = matches!(
            self.previous(),
            Some(Symbol::Digit(_) | Symbol::Numeral(_) | Symbol::Circled(_) | Symbol::Suit(..) | Symbol::Tile(_))
        ) && (self.waiting.is_some() || self.leading_suit.is_none());
        let five_before = self.last_five().filter(|_| touches);
        let next_suit =
            self.ahead().find_map(|symbol| if let Symbol::Suit(suit, _) = symbol { Some(suit) } else { None });
        // The letter is written on either side of a five, so between fives of two suits it could mean either.
        let ambiguous = mark.letter().is_some()
            && self.waiting.is_none()
            && five_before.is_some_and(|kind| Some(kind.suit()) != next_suit);
        match (five_before, self.hand.concealed.last_mut()) {
            _ if five_follows && !ambiguous => self.next_is_red = true,
            (Some(kind), Some(last)) if !five_follows => *last = Tile::red_five(kind.suit()),
            _ => return Err(self.fault(Code::MisplacedRed)),
        }
        Ok(())
    }

    /// The last tile read, if it is a plain five.
    fn last_five(&self) -> Option<Kind> {
        let last = self.hand.concealed.last().filter(|tile| !tile.is_red())?.kind();
        is_five(Symbol::Tile(last)).then_some(last)
    }

    /// The word `red` is the dragon, but beside a five it could be that tile's colour.
    fn red_by_name(&mut self) -> Result<()> {
        let is_content = |symbol: &Symbol| *symbol != Symbol::Space;
        let five_before = self.last_five().is_some() && self.behind().find(is_content).is_some_and(|it| !it.is_gap());
        if five_before || self.ahead().find(is_content).is_some_and(is_five) {
            return Err(self.fault(Code::AmbiguousName).with("first", &"7z").with("second", &"0m/0p/0s"));
        }
        self.tile(Kind::RED)
    }

    fn fault(&self, code: Code) -> Error {
        self.fault_at(code, self.at)
    }

    fn fault_at(&self, code: Code, at: usize) -> Error {
        fault(code, self.text, self.tokens[at].start, self.tokens[at].end)
    }
}

fn is_five(symbol: Symbol) -> bool {
    match symbol {
        Symbol::Digit(rank) | Symbol::Numeral(rank) | Symbol::Circled(rank) => rank == 5,
        Symbol::Tile(kind) => kind.is_numbered() && kind.rank() == 5,
        _ => false,
    }
}
