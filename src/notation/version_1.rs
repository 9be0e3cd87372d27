//! Text that was stored in version 1 of a save or link. That reader passed over marks which now have a meaning.

use crate::error::Result;
use crate::hand::Hand;

use super::write::{in_order, with_melds};

const OPENING: &str = "(（[［【〔";
const CLOSING: &str = ")）]］】〕";

/// The text written so that it means what version 1 took it for; nothing if it already does.
pub(crate) fn respelt(text: &str) -> Result<Option<String>> {
    let neutral = with_suit_in_brackets(&with_winds_apart(&with_neutral_marks(text)));
    if neutral == text {
        return Ok(None);
    }
    let hand: Hand = neutral.parse()?;
    Ok(Some(with_melds(in_order(&hand.concealed), &hand.melds)))
}

/// Quotes, commas, hyphens and a plus outside any meld were all mere separators.
fn with_neutral_marks(text: &str) -> String {
    let (mut neutral, mut in_meld) = (String::new(), false);
    for character in text.chars() {
        in_meld = OPENING.contains(character) || (in_meld && !CLOSING.contains(character));
        match character {
            _ if "\"'`,.‘’“”＂＇｀，．".contains(character) => neutral.push(';'),
            '-' | '－' => neutral.push_str(" - "),
            '+' | '＋' if !in_meld => neutral.push_str("``"),
            _ => neutral.push(character),
        }
    }
    neutral
}

/// `Ew` was East and West.
fn with_winds_apart(text: &str) -> String {
    let (mut apart, mut after_wind) = (String::new(), false);
    for character in text.chars() {
        if after_wind && "wWｗＷ".contains(character) {
            apart.push(' ');
        }
        apart.push(character);
        after_wind = "eswnESWNｅｓｗｎＥＳＷＮ".contains(character);
    }
    apart
}

/// Digits with no suit in round brackets were bamboo.
fn with_suit_in_brackets(text: &str) -> String {
    let is_rank = |character: char| {
        matches!(character, '0'..='9' | '０'..='９')
            || character.is_whitespace()
            || ";/|、・rR赤\u{feff}".contains(character)
    };
    // How many characters have followed a round bracket, as long as all could belong to its ranks.
    let (mut suited, mut ranks) = (String::new(), None);
    for character in text.chars() {
        if matches!(character, ')' | '）') && ranks > Some(0) {
            suited.push('s');
        }
        suited.push(character);
        ranks = if matches!(character, '(' | '（') {
            Some(0)
        } else {
            ranks.filter(|_| is_rank(character)).map(|count| count + 1)
        };
    }
    suited
}
