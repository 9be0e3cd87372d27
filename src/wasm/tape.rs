//! Reads the tape that `www/api/tape.ts` writes any input on.
//!
//! A value is a tag, the length of its body in two bytes, and the body. A list's body is its items. An object's body
//! gives for each field a byte, which is a [`Key`] or else announces a text that holds the name, and then the value.

use super::faults::{self, insist, note};
use super::keys::{Key, Keys};
use crate::error::{Code, Error, fault};
use crate::lists::Gather;
use crate::names::{Named, Set};
use crate::rules::OptionValue;
use crate::seat::Seat;

/// The tape's size in bytes, which two bytes can measure.
pub(super) const SIZE: usize = 1 << 16;

const TEXT: u8 = 0;
const NUMBER: u8 = 1;
const SWITCH: u8 = 2;
const LIST: u8 = 3;
const OBJECT: u8 = 4;
/// Anything else, such as `null`. The body names it.
const OTHER: u8 = 5;
/// Stands for a whole input that did not fit.
const TOO_LARGE: u8 = 6;

#[derive(Clone, Copy)]
pub(super) struct Value<'a> {
    tag: u8,
    body: &'a [u8],
}

impl<'a> Value<'a> {
    /// The value at the head of `bytes`, which then start after it.
    #[inline(always)]
    pub fn take(bytes: &mut &'a [u8]) -> Option<Value<'a>> {
        let (&[tag, low, high], rest) = bytes.split_first_chunk()?;
        let (body, rest) = rest.split_at_checked(u16::from_le_bytes([low, high]).into())?;
        *bytes = rest;
        Some(Value { tag, body })
    }

    #[inline(always)]
    pub fn root(mut tape: &'a [u8]) -> Value<'a> {
        Value::take(&mut tape).unwrap_or(Value { tag: TOO_LARGE, body: &[] })
    }

    fn body(self, tag: u8) -> &'a [u8] {
        if self.tag == tag {
            return self.body;
        }
        note(self.unexpected(type_name(tag)));
        &[]
    }

    #[cold]
    fn unexpected(self, expected: &str) -> Error {
        match self.tag {
            TOO_LARGE => fault!(TooLarge, ""),
            OTHER => fault!(WrongType, "", expected = expected, got = as_text(self.body)),
            tag => fault!(WrongType, "", expected = expected, got = type_name(tag)),
        }
    }

    pub fn text(self) -> &'a str {
        as_text(self.body(TEXT))
    }

    /// The bytes of an object's two texts, if it has these keys in this order and nothing else.
    #[inline(always)]
    pub fn just_texts(self, first: Key, second: Key) -> Option<(&'a [u8], &'a [u8])> {
        let mut rest = if self.tag == OBJECT { self.body } else { &[] };
        let texts = (Value::take_text(&mut rest, first)?, Value::take_text(&mut rest, second)?);
        rest.is_empty().then_some(texts)
    }

    #[inline(always)]
    fn take_text(fields: &mut &'a [u8], key: Key) -> Option<&'a [u8]> {
        let [found, TEXT, low, high, rest @ ..] = *fields else { return None };
        let text;
        (text, *fields) = rest.split_at_checked(u16::from_le_bytes([*low, *high]).into())?;
        (*found == key as u8).then_some(text)
    }

    pub fn number(self) -> f64 {
        self.body(NUMBER).first_chunk().map_or(f64::NAN, |bytes| f64::from_le_bytes(*bytes))
    }

    pub fn whole(self, least: i64, greatest: i64) -> i64 {
        let number = self.number();
        let whole = (number as i64).max(least).min(greatest);
        insist!(whole as f64 == number, OutOfRange, "", min = least, max = greatest);
        whole
    }

    pub fn switch(self) -> bool {
        self.body(SWITCH) == [1]
    }

    pub fn option(self) -> OptionValue<'a> {
        match self.tag {
            TEXT => OptionValue::Choice(self.text()),
            NUMBER => OptionValue::Number(self.number()),
            SWITCH => OptionValue::Switch(self.switch()),
            _ => {
                note(self.unexpected("string | number | boolean"));
                OptionValue::Switch(false)
            }
        }
    }

    fn choice(self, names: &[&str]) -> usize {
        let body = self.body(TEXT);
        let found = names.iter().position(|name| name.as_bytes() == body);
        faults::or_note(found.ok_or_else(|| Error::not_among("", as_text(body), names)))
    }

    pub fn named<T: Named>(self) -> T {
        T::ALL[self.choice(T::NAMES)]
    }

    pub fn items(self) -> impl Iterator<Item = Value<'a>> {
        let mut rest = self.body(LIST);
        std::iter::from_fn(move || Value::take(&mut rest))
    }

    pub fn set<T: Named>(self) -> Set<T> {
        self.items().map(Value::named).collect()
    }

    /// Gives `each` the fields of an object, whatever their names.
    pub fn each_field(self, each: &mut dyn FnMut(&'a str, Value<'a>)) {
        let mut rest = self.body(OBJECT);
        while let Some((&key, after)) = rest.split_first() {
            rest = after;
            let name = Key::NAMES.get(usize::from(key)).copied().or_else(|| Value::take(&mut rest).map(Value::text));
            let (Some(name), Some(value)) = (name, Value::take(&mut rest)) else { break };
            faults::inside(name, || each(name, value));
        }
    }

    /// Gives `each` the fields of an object whose fields are seats.
    pub fn each_seat(self, each: &mut dyn FnMut(Seat, Value<'a>)) {
        self.each_field(&mut |name, value| match Seat::named(name) {
            Some(seat) => each(seat, value),
            None => note(Error::unknown(Code::UnknownField, "", name, Seat::NAMES)),
        });
    }

    /// Whether it is an object with this field.
    pub fn has(self, key: Key) -> bool {
        let mut rest = if self.tag == OBJECT { self.body } else { &[] };
        while let Some((&found, after)) = rest.split_first() {
            rest = after;
            if found == key as u8 || Value::take(&mut rest).is_none() {
                return found == key as u8;
            }
            // A field with no key has its name before its value.
            if usize::from(found) >= Key::ALL.len() {
                Value::take(&mut rest);
            }
        }
        false
    }

    /// An object with no field but those `allowed`.
    pub fn object(self, allowed: Keys) -> Object<'a> {
        let body = self.body(OBJECT);
        let (mut object, mut rest) = (Object { body, given: 0, starts: [0; Key::ALL.len()] }, body);
        while let Some((&key, after)) = rest.split_first() {
            rest = after;
            let start = body.len() - rest.len();
            let Some(value) = Value::take(&mut rest) else { break };
            let bit = allowed & 1 << (key & 127);
            let Some(place) = object.starts.get_mut(usize::from(key)).filter(|_| bit != 0) else {
                note(unknown_field(Key::NAMES.get(usize::from(key)).unwrap_or(&as_text(value.body)), allowed));
                break;
            };
            (*place, object.given) = (start as u16, object.given | bit);
        }
        object
    }
}

fn as_text(bytes: &[u8]) -> &str {
    str::from_utf8(bytes).unwrap_or_default()
}

fn type_name(tag: u8) -> &'static str {
    ["string", "number", "boolean", "array"].get(usize::from(tag)).unwrap_or(&"object")
}

#[cold]
fn unknown_field(name: &str, allowed: Keys) -> Error {
    let known: Vec<&str> = Key::ALL.iter().filter(|key| allowed >> key.index() & 1 == 1).map(|key| key.name()).listed();
    Error::unknown(Code::UnknownField, name, name, &known)
}

/// An object whose fields all have known names.
pub(super) struct Object<'a> {
    body: &'a [u8],
    given: Keys,
    starts: [u16; Key::ALL.len()],
}

impl<'a> Object<'a> {
    #[inline(always)]
    pub fn has(&self, key: Key) -> bool {
        self.starts[key as usize] != 0
    }

    pub fn has_any(&self, keys: Keys) -> bool {
        self.given & keys != 0
    }

    pub fn require(&self, key: Key) {
        insist!(self.has(key), MissingField, key.name());
    }

    /// Refuses any of `keys`, which cannot be given together with the field `other`.
    pub fn refuse(&self, keys: Keys, other: &str) {
        if let Some(key) = Key::ALL.get((self.given & keys).trailing_zeros() as usize) {
            note(fault!(FieldConflict, key.name(), other = other));
        }
    }

    /// Gives `read` the value of a field, if it is given.
    pub fn with(&self, key: Key, read: &mut dyn FnMut(Value<'a>)) {
        if self.has(key) {
            faults::inside(key.name(), || read(self.value(key)));
        }
    }

    fn value(&self, key: Key) -> Value<'a> {
        self.require(key);
        Value::root(self.body.get(self.starts[key.index()].into()..).unwrap_or_default())
    }

    pub fn optional<T>(&self, key: Key, read: fn(Value<'a>) -> T) -> Option<T> {
        if self.has(key) { Some(self.required(key, read)) } else { None }
    }

    pub fn or_default<T: Default>(&self, key: Key, read: fn(Value<'a>) -> T) -> T {
        if self.has(key) { self.required(key, read) } else { T::default() }
    }

    pub fn required<T>(&self, key: Key, read: fn(Value<'a>) -> T) -> T {
        let value = self.value(key);
        faults::inside(key.name(), || read(value))
    }
}
