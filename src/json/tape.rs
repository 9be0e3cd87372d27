//! The tape: any input as bytes. `www/api/tape.ts` writes JavaScript's values on it, and [`from_json`] those of JSON.
//!
//! A value is a tag, the length of its body in two bytes, and the body. A list's body is its items. An object's body is
//! its entries, each a text that holds the name and then the value.

use crate::error::{Error, Result, ensure, excerpt, fault};
use crate::ruleset::options::OptionValue;

/// The tape's size in bytes, which two bytes can measure.
pub(crate) const SIZE: usize = 1 << 16;

const HEADER: usize = 3;

const TEXT: u8 = 0;
const NUMBER: u8 = 1;
const SWITCH: u8 = 2;
const LIST: u8 = 3;
const OBJECT: u8 = 4;
/// Anything else, such as `null`. The body names it.
const OTHER: u8 = 5;
/// Stands for a whole input that did not fit.
const TOO_LARGE: u8 = 6;

/// One value on a tape.
#[derive(Clone, Copy)]
pub(crate) struct Value<'a> {
    tag: u8,
    body: &'a [u8],
}

/// One field of an object: its name and its value, as they lie on the tape.
#[derive(Clone, Copy, Default)]
pub(crate) struct Entry<'a>(pub &'a [u8]);

impl<'a> Entry<'a> {
    pub fn name_bytes(self) -> &'a [u8] {
        Value::root(self.0).body
    }

    pub fn name(self) -> &'a str {
        as_text(self.name_bytes())
    }

    /// What `read` makes of the value. Any error is placed inside this field.
    pub fn read<T>(self, read: impl FnOnce(Value<'a>) -> Result<T>) -> Result<T> {
        read(self.value()).map_err(|error| error.inside(self.name()))
    }

    #[inline]
    pub fn value(self) -> Value<'a> {
        Value::root(self.0.get(HEADER + self.name_bytes().len()..).unwrap_or_default())
    }
}

impl<'a> Value<'a> {
    /// The value at the head of `bytes`, which then start after it.
    #[inline]
    fn take(bytes: &mut &'a [u8]) -> Option<Value<'a>> {
        let (&[tag, low, high], rest) = bytes.split_first_chunk()?;
        let (body, rest) = rest.split_at_checked(u16::from_le_bytes([low, high]).into())?;
        *bytes = rest;
        Some(Value { tag, body })
    }

    /// The value that a tape holds.
    #[inline]
    pub fn root(mut tape: &'a [u8]) -> Value<'a> {
        Value::take(&mut tape).unwrap_or(Value { tag: TOO_LARGE, body: &[] })
    }

    fn body(self, tag: u8) -> Result<&'a [u8]> {
        if self.tag == tag { Ok(self.body) } else { Err(self.unexpected(type_name(tag))) }
    }

    #[cold]
    fn unexpected(self, expected: &str) -> Error {
        match self.tag {
            TOO_LARGE => fault!(TooLarge, ""),
            OTHER => fault!(WrongType, "", expected = expected, got = excerpt(as_text(self.body))),
            tag => fault!(WrongType, "", expected = expected, got = type_name(tag)),
        }
    }

    pub fn text(self) -> Result<&'a str> {
        self.body(TEXT).map(as_text)
    }

    pub fn number(self) -> Result<f64> {
        Ok(self.body(NUMBER)?.first_chunk().map_or(f64::NAN, |bytes| f64::from_le_bytes(*bytes)))
    }

    pub fn whole(self, least: i64, greatest: i64) -> Result<i64> {
        let number = self.number()?;
        let whole = (number as i64).clamp(least, greatest);
        ensure!(whole as f64 == number, OutOfRange, "", min = least, max = greatest);
        Ok(whole)
    }

    pub fn switch(self) -> Result<bool> {
        Ok(self.body(SWITCH)? == [1])
    }

    pub fn option(self) -> Result<OptionValue<'a>> {
        match self.tag {
            TEXT => self.text().map(OptionValue::Choice),
            NUMBER => self.number().map(OptionValue::Number),
            SWITCH => self.switch().map(OptionValue::Switch),
            _ => Err(self.unexpected("string | number | boolean")),
        }
    }

    /// The items of a list.
    pub fn items(self) -> Result<impl Iterator<Item = Value<'a>>> {
        let mut rest = self.body(LIST)?;
        Ok(std::iter::from_fn(move || Value::take(&mut rest)))
    }

    /// The fields of an object, whatever their names.
    pub fn entries(self) -> Result<impl Iterator<Item = Entry<'a>>> {
        let mut rest = self.body(OBJECT)?;
        Ok(std::iter::from_fn(move || {
            let start = rest;
            let (_name, _value) = (Value::take(&mut rest)?, Value::take(&mut rest)?);
            Some(Entry(&start[..start.len() - rest.len()]))
        }))
    }

    /// Whether it is an object with this field.
    pub fn has(self, name: &str) -> bool {
        self.entries().is_ok_and(|mut entries| entries.any(|entry| entry.name_bytes() == name.as_bytes()))
    }
}

fn as_text(bytes: &[u8]) -> &str {
    str::from_utf8(bytes).unwrap_or_default()
}

fn type_name(tag: u8) -> &'static str {
    ["string", "number", "boolean", "array"].get(usize::from(tag)).unwrap_or(&"object")
}

/// A JSON value as a tape.
pub(super) fn from_json(json: &serde_json::Value) -> Result<Vec<u8>> {
    use serde_json::Value as Json;
    let entry = |(name, value): (&String, &Json)| Ok([tagged(TEXT, name.as_bytes())?, from_json(value)?].concat());
    match json {
        Json::Null => tagged(OTHER, b"null"),
        Json::Bool(on) => tagged(SWITCH, &[u8::from(*on)]),
        Json::Number(number) => tagged(NUMBER, &number.as_f64().unwrap_or(f64::NAN).to_le_bytes()),
        Json::String(text) => tagged(TEXT, text.as_bytes()),
        Json::Array(items) => tagged(LIST, &items.iter().map(from_json).collect::<Result<Vec<_>>>()?.concat()),
        Json::Object(fields) => tagged(OBJECT, &fields.iter().map(entry).collect::<Result<Vec<_>>>()?.concat()),
    }
}

fn tagged(tag: u8, body: &[u8]) -> Result<Vec<u8>> {
    let length = u16::try_from(body.len()).map_err(|_| fault!(TooLarge, ""))?;
    Ok([&[tag], &length.to_le_bytes()[..], body].concat())
}
