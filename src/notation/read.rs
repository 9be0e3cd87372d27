//! Reads a hand left to right, holding ranks back until their suit is known.

use super::MAX_LENGTH;
use super::meld::OpenMeld;
use super::symbol::{Symbol, ends_name, narrow, symbol};
use crate::error::{Code, Error, Result, ensure};
use crate::hand::Hand;
use crate::names::Named;
use crate::seat::Seat;
use crate::tile::{Kind, Suit, Tile};

/// Gives `each` the tiles of the plainest form, such as `123m11z`, last first, and says whether the text is in that form.
/// Most calls that programs make use it, and it is read several times as fast.
#[inline(always)]
pub(crate) fn plain_backwards(text: &[u8], mut each: impl FnMut(Tile)) -> bool {
    let (mut rest, mut suit, mut ranks, mut wants_digit) = (text, Suit::Flowers, 0, false);
    while let [before @ .., byte] = rest {
        match byte.wrapping_sub(b'0') {
            0 if ranks == 9 => each(Tile::red_five(suit)),
            rank @ 1.. if rank <= ranks => each(suit.kind(rank).tile()),
            _ => {
                suit = match byte {
                    b'm' if !wants_digit => Suit::Characters,
                    b'p' if !wants_digit => Suit::Circles,
                    b's' if !wants_digit => Suit::Bamboo,
                    b'z' if !wants_digit => Suit::Honours,
                    _ => return false,
                };
                ranks = suit.ranks();
            }
        }
        (rest, wants_digit) = (before, *byte > b'9');
    }
    !wants_digit
}

pub(super) fn hand(text: &str) -> Result<Hand> {
    ensure!(text.len() <= MAX_LENGTH || text.chars().count() <= MAX_LENGTH, TooLong, "", limit = MAX_LENGTH);
    let (mut concealed, mut count) = (vec![Tile::FILLER; text.len()], 0);
    let places = concealed.as_mut_slice();
    if plain_backwards(text.as_bytes(), |tile| (places[count], count) = (tile, count + 1)) {
        concealed.truncate(count);
        concealed.reverse();
        return Ok(Hand { concealed, melds: Vec::new() });
    }
    concealed.clear();
    let (start, end) = if text.as_bytes().contains(&b'?') { link_query(text) } else { (0, text.len()) };
    let hand = Hand { concealed, melds: Vec::new() };
    let mut reader = Reader { text: &text[..end], next: start, hand, ..Reader::default() };
    reader.read()?;
    Ok(reader.hand)
}

/// The span of the hand in an analyser's link, or the whole text if it is no link.
fn link_query(text: &str) -> (usize, usize) {
    let bytes = text.as_bytes();
    let key = bytes.windows(3).position(|key| matches!(key, [b'?' | b'&', b'q' | b'p', b'=']));
    let Some(start) = key.map(|at| at + 3) else { return (0, text.len()) };
    let length = bytes[start..].iter().position(|byte| matches!(byte, b'&' | b'#'));
    (start, length.map_or(text.len(), |length| start + length))
}

/// Ranks that wait for their suit. They are held among the tiles as characters, the only suit that they can default to.
#[derive(Clone, Copy)]
struct Waiting {
    at: usize,
    first: usize,
    numerals: bool,
}

#[derive(Default)]
struct Reader<'a> {
    text: &'a str,
    /// Where the current and the next character start, in bytes.
    at: usize,
    next: usize,
    previous: Option<Symbol>,
    hand: Hand,
    waiting: Option<Waiting>,
    /// The suit that was written before its digits.
    leading_suit: Option<Suit>,
    next_is_red: bool,
    meld: Option<OpenMeld>,
}

impl Reader<'_> {
    fn read(&mut self) -> Result<()> {
        while let Some(character) = self.text[self.next..].chars().next() {
            (self.at, self.next) = (self.next, self.next + character.len_utf8());
            let symbol = symbol(character);
            if symbol != Symbol::Invisible {
                self.step(symbol, character)?;
                self.previous = Some(symbol);
            }
        }
        self.end_group()?;
        self.meld.as_ref().map_or(Ok(()), |meld| Err(self.fault_at(Code::UnmatchedBracket, meld.at)))
    }

    #[inline]
    fn step(&mut self, symbol: Symbol, character: char) -> Result<()> {
        match symbol {
            Symbol::Digit(rank) => self.rank(rank, false)?,
            Symbol::Numeral(rank) => self.rank(rank, true)?,
            Symbol::Suit(suit, honour) => self.suit(suit, honour, narrow(character))?,
            Symbol::Circled(rank) => self.tile(Suit::Circles.kind(rank))?,
            Symbol::Tile(kind) => self.tile(kind)?,
            Symbol::Red => self.red(character)?,
            // `1-9m` could be two tiles or nine.
            Symbol::Hyphen if self.waiting.is_some() => return Err(self.fault(Code::UnknownCharacter)),
            Symbol::Space | Symbol::Comma | Symbol::Hyphen | Symbol::Invisible => {
                if self.waiting.is_some_and(|waiting| waiting.numerals) {
                    self.end_ranks()?;
                }
            }
            Symbol::Suffix if self.previous.is_some_and(|before| ends_name(before, character)) => {}
            Symbol::Suffix | Symbol::Unknown => return Err(self.fault(Code::UnknownCharacter)),
            Symbol::Open { .. } | Symbol::Close { .. } | Symbol::Plus | Symbol::At | Symbol::FaceDown => {
                self.meld_mark(symbol)?;
            }
        }
        Ok(())
    }

    fn ahead(&self) -> impl Iterator<Item = Symbol> {
        self.text[self.next..].chars().map(symbol).filter(|symbol| *symbol != Symbol::Invisible)
    }

    #[inline]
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

    fn suit(&mut self, suit: Suit, honour: Option<Kind>, letter: char) -> Result<()> {
        if self.leading_suit.is_none() && self.waiting.is_some() {
            return self.give_suit(suit);
        }
        let capital_honour = honour.is_some() && letter.is_ascii_uppercase();
        if self.leads_digits(capital_honour) {
            self.end_ranks()?;
            self.leading_suit = Some(suit);
            return Ok(());
        }
        // In `456pp` the second letter is a slip, not a dragon.
        let word = self.text[..self.at].chars().rev().map(symbol);
        let mut word = word.take_while(|symbol| matches!(symbol, Symbol::Digit(_) | Symbol::Suit(..)));
        match honour {
            Some(kind) if capital_honour || !word.any(|symbol| matches!(symbol, Symbol::Digit(_))) => self.tile(kind),
            _ => Err(self.fault(Code::MissingRank)),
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
                let ranks = self.text[waiting.at..].char_indices();
                let mut ranks =
                    ranks.filter(|(_, rank)| matches!(symbol(*rank), Symbol::Digit(_) | Symbol::Numeral(_)));
                let at = waiting.at + ranks.nth(index - waiting.first).map_or(0, |(at, _)| at);
                let name = [&tile.name()[..1], &suit.kind(1).tile().name()[1..]].concat();
                return Err(self.place(Error::new(Code::NoSuchTile, "").with("text", name), at));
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
        let symbols = self.text.chars().map(symbol);
        symbols.clone().zip(symbols.skip(1).chain([Symbol::Space])).any(|pair| match pair {
            (Symbol::Numeral(_), next) => !matches!(next, Symbol::Numeral(_) | Symbol::Suit(..)),
            (symbol, _) => matches!(symbol, Symbol::Circled(_)),
        })
    }

    fn red(&mut self, mark: char) -> Result<()> {
        let next = self.ahead().next();
        if next == Some(Symbol::Tile(Kind::RED)) && matches!(mark, '红' | '紅') {
            return Ok(());
        }
        let five_follows = match next {
            Some(Symbol::Digit(rank) | Symbol::Numeral(rank) | Symbol::Circled(rank)) => rank == 5,
            Some(Symbol::Tile(kind)) => kind.is_numbered() && kind.rank() == 5,
            _ => false,
        };
        let touches = matches!(
            self.previous,
            Some(Symbol::Digit(_) | Symbol::Numeral(_) | Symbol::Circled(_) | Symbol::Suit(..) | Symbol::Tile(_))
        ) && (self.waiting.is_some() || self.leading_suit.is_none());
        let last = self.hand.concealed.last().copied();
        let five_before = last.filter(|tile| touches && !tile.is_red()).map(Tile::kind);
        let five_before = five_before.filter(|kind| kind.is_numbered() && kind.rank() == 5);
        let next_suit =
            self.ahead().find_map(|symbol| if let Symbol::Suit(suit, _) = symbol { Some(suit) } else { None });
        // The letter is written on either side of a five, so between fives of two suits it could mean either.
        let ambiguous = narrow(mark).is_ascii()
            && self.waiting.is_none()
            && five_before.is_some_and(|kind| Some(kind.suit()) != next_suit);
        match (five_before, self.hand.concealed.last_mut()) {
            _ if five_follows && !ambiguous => self.next_is_red = true,
            (Some(kind), Some(last)) if !five_follows => *last = Tile::red_five(kind.suit()),
            _ => return Err(self.fault(Code::MisplacedRed)),
        }
        Ok(())
    }

    fn meld_mark(&mut self, mark: Symbol) -> Result<()> {
        // In `(555+5p)` the suit comes after the sign.
        if mark != Symbol::Plus || self.meld.is_none() {
            self.end_group()?;
        }
        let read = self.hand.concealed.len();
        let mut meld = self.meld.take();
        match (mark, &mut meld) {
            (Symbol::Open { square }, None) => {
                meld = Some(OpenMeld { at: self.at, square, first: read, ..OpenMeld::default() });
            }
            (Symbol::Open { .. }, Some(open)) => return Err(self.fault_at(Code::UnmatchedBracket, open.at)),
            (Symbol::Close { square }, Some(open)) if square == open.square => {
                let Some(closed) = open.close(&self.hand.concealed[open.first..]) else {
                    let error = Error::new(Code::NotAMeld, "").with("text", &self.text[open.at..self.next]);
                    return Err(self.place(error, open.at));
                };
                self.hand.concealed.truncate(open.first);
                self.hand.melds.push(closed);
                meld = None;
            }
            (Symbol::Close { .. }, _) => return Err(self.fault(Code::UnmatchedBracket)),
            (Symbol::Plus, Some(open)) => open.before_plus = open.before_plus.or(Some(read - open.first)),
            (Symbol::Plus, None) => {}
            (Symbol::At, Some(open)) if open.from.is_none() => open.from = Some(self.supplier()?),
            (Symbol::At, _) => return Err(self.fault(Code::UnknownSupplier)),
            (_, Some(open)) => open.face_down += 1,
            (_, None) => return Err(self.fault(Code::UnknownCharacter)),
        }
        self.meld = meld;
        Ok(())
    }

    /// Reads the seat after an `@`: its name, or its wind in any spelling.
    fn supplier(&mut self) -> Result<Seat> {
        let rest = &self.text[self.next..];
        let end = rest.char_indices().find(|(_, next)| matches!(symbol(*next), Symbol::Close { .. } | Symbol::Plus));
        let length = end.map_or(rest.len(), |(at, _)| at);
        let letters = rest[..length].chars().filter(|letter| symbol(*letter) != Symbol::Space);
        let name: String = letters.map(|letter| narrow(letter).to_ascii_lowercase()).collect();
        let wind = || name.parse::<Kind>().ok().and_then(|kind| Seat::all(4).find(|seat| seat.wind() == kind));
        let seat = Seat::named(&name).or_else(wind).ok_or_else(|| self.fault(Code::UnknownSupplier))?;
        self.next += length;
        Ok(seat)
    }

    fn fault(&self, code: Code) -> Error {
        self.fault_at(code, self.at)
    }

    #[cold]
    fn fault_at(&self, code: Code, at: usize) -> Error {
        let character: String = self.text[at..].chars().take(1).collect();
        self.place(Error::new(code, "").with("text", character), at)
    }

    fn place(&self, error: Error, at: usize) -> Error {
        error.at(self.text[..at].chars().map(char::len_utf16).sum())
    }
}
