//! The marks that part groups of tiles, or make a meld of one.

use super::Reader;
use crate::error::{Code, Result};
use crate::named::Named;
use crate::notation::calls::ends_in_majiang_set;
use crate::notation::meld::OpenMeld;
use crate::notation::symbol::{Quote, Symbol, narrow, symbol};
use crate::notation::token::{Token, fault, partner};
use crate::seat::Seat;
use crate::tile::Kind;

impl Reader<'_> {
    /// A hyphen parts two groups. One that clings to a single group is how some tools mark it as a call.
    pub(super) fn hyphen(&self) -> Result<()> {
        if self.waiting.is_some() {
            // `1-9m` could be two tiles or nine.
            return Err(self.fault(if self.leading_suit.is_some() {
                Code::AmbiguousSign
            } else {
                Code::UnknownCharacter
            }));
        }
        let is_other = |symbol: &Symbol| *symbol != Symbol::Hyphen;
        let sides = [self.behind().find(is_other), self.ahead().find(is_other)];
        let [before, after] = sides.map(|side| side.is_some_and(|symbol| !symbol.is_gap()));
        if before != after && !sides.into_iter().flatten().any(Symbol::is_bracket) {
            return Err(self.fault(Code::AmbiguousSign));
        }
        Ok(())
    }

    /// A `+` may stand before a meld, or before the one last tile. Before more tiles, some tools mean a call by it.
    pub(super) fn plus(&mut self) -> Result<()> {
        self.end_group()?;
        if ends_in_majiang_set(&self.tokens[..self.at]) {
            return Err(self.fault(Code::AmbiguousSign));
        }
        if matches!(self.ahead().find(|symbol| !symbol.is_gap()), Some(Symbol::Open { .. })) {
            return Ok(());
        }
        match self.plus.replace((self.at, self.hand.concealed.len())) {
            Some((earlier, before)) => {
                let parts_one_tile = self.hand.concealed.len() == before + 1;
                Err(self.fault_at(Code::AmbiguousSign, if parts_one_tile { self.at } else { earlier }))
            }
            None => Ok(()),
        }
    }

    pub(super) fn open(&mut self, square: bool) -> Result<()> {
        self.end_group()?;
        if let Some(open) = &self.meld {
            return Err(match partner(self.tokens, open.at) {
                Some(close) => fault(Code::NotAMeld, self.text, self.tokens[open.at].start, self.tokens[close].end),
                None => self.fault_at(Code::UnmatchedBracket, open.at),
            });
        }
        self.meld = Some(OpenMeld { at: self.at, square, first: self.hand.concealed.len(), ..OpenMeld::default() });
        Ok(())
    }

    pub(super) fn close(&mut self, square: bool) -> Result<()> {
        self.end_group()?;
        let open = self.meld.take().filter(|open| open.square == square);
        let open = open.ok_or_else(|| self.fault(Code::UnmatchedBracket))?;
        let whole = |code| fault(code, self.text, self.tokens[open.at].start, self.tokens[self.at].end);
        // Some forums write circles so: 二三(456)789.
        let is_bare = |token: &Token| token.is_digit() || token.symbol.is_gap() || token.symbol == Symbol::Red;
        if !square && self.tokens[open.at + 1..self.at].iter().all(is_bare) && self.has_bare_numeral() {
            return Err(whole(Code::AmbiguousBrackets));
        }
        let meld = open.close(&self.hand.concealed[open.first..]).ok_or_else(|| whole(Code::NotAMeld))?;
        self.hand.concealed.truncate(open.first);
        self.hand.melds.push(meld);
        Ok(())
    }

    /// `'` lays the last tile sideways, and a second one stacks it. `"` is two such tiles, one on the other.
    pub(super) fn turn_tile(&mut self, quote: Quote) -> Result<()> {
        let fault = self.fault(Code::AmbiguousQuote);
        let tiles = &mut self.hand.concealed;
        let open = self.meld.as_mut().filter(|open| tiles.len() > open.first).ok_or(fault)?;
        if quote == Quote::Double {
            tiles.extend_from_within(tiles.len() - 1..);
        }
        if std::mem::replace(&mut open.has_sideways, true) || quote == Quote::Double {
            open.stacked = Some(tiles.len() - 1 - open.first);
        }
        Ok(())
    }

    pub(super) fn meld_mark(&mut self, mark: &Token) -> Result<()> {
        // In `(555+5p)` the suit comes after the sign.
        if mark.symbol != Symbol::Plus {
            self.end_group()?;
        }
        let (read, typed) = (self.hand.concealed.len(), &self.text[mark.start..mark.end]);
        match (mark.symbol, &mut self.meld) {
            (Symbol::Plus, Some(open)) => open.before_plus = open.before_plus.or(Some(read - open.first)),
            (Symbol::Supplier, open) => match open.as_mut().filter(|open| open.from.is_none()).zip(supplier(typed)) {
                Some((open, seat)) => open.from = Some(seat),
                None => return Err(self.fault(Code::UnknownSupplier)),
            },
            (_, Some(open)) => open.face_down += 1,
            (_, None) => return Err(self.fault(Code::UnknownCharacter)),
        }
        Ok(())
    }
}

/// The seat in such as `@east`: its name, or its wind in any spelling.
fn supplier(typed: &str) -> Option<Seat> {
    let letters = typed.chars().skip(1).filter(|letter| symbol(*letter) != Symbol::Space);
    let name: String = letters.map(|letter| narrow(letter).to_ascii_lowercase()).collect();
    let wind = || Some(&name).filter(|name| !name.contains('@'))?.parse::<Kind>().ok();
    Seat::named(&name).or_else(|| wind().and_then(|kind| Seat::all(4).find(|seat| seat.wind() == kind)))
}
