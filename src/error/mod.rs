//! The one error type: input that cannot be true.

mod code;

use std::fmt;

pub use code::Code;
use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

use crate::named::Named;

/// The result of anything that checks its input.
pub type Result<T> = std::result::Result<T, Error>;

/// Input that cannot be true. A possible hand that does not win is no error, but a [`NoWin`](crate::NoWin).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    code: Code,
    field: String,
    params: Vec<(&'static str, String)>,
    offset: Option<usize>,
}

/// As much of a user's text as a message can show.
pub(crate) fn excerpt(text: &str) -> String {
    text.chars().take(60).collect()
}

impl Error {
    #[cold]
    pub(crate) fn new(code: Code, field: &str) -> Error {
        Error(Box::new(Details { code, field: excerpt(field), params: Vec::new(), offset: None }))
    }

    /// Gives the value of the message's `{name}`.
    #[cold]
    pub(crate) fn with(mut self, name: &'static str, value: &dyn fmt::Display) -> Error {
        self.0.params.push((name, value.to_string()));
        self
    }

    /// The value with this name, or the error that lists the names.
    pub(crate) fn parse_name<T: Named>(name: &str) -> Result<T> {
        T::named(name).ok_or_else(|| Error::not_among("", name, T::NAMES))
    }

    /// Quotes an unknown `name`, and suggests the nearest of `known` if one is near.
    #[cold]
    pub(crate) fn unknown(code: Code, field: &str, name: &str, known: &[&str]) -> Error {
        let name = excerpt(name);
        let error = Error::new(code, field).with("name", &name);
        match nearest(&name, known) {
            Some(suggestion) => error.with("suggestion", &suggestion),
            None => error,
        }
    }

    /// The fault of a `name` that is none of `choices`.
    #[cold]
    pub(crate) fn not_among(field: &str, name: &str, choices: &[&str]) -> Error {
        Error::unknown(Code::UnknownValue, field, name, choices).with("choices", &choices.join(", "))
    }

    pub(crate) fn at(mut self, offset: usize) -> Error {
        self.0.offset = Some(offset);
        self
    }

    /// Places the fault inside the field `outer`.
    #[cold]
    pub(crate) fn inside(mut self, outer: &str) -> Error {
        let dot = if self.0.field.is_empty() { "" } else { "." };
        self.0.field = format!("{outer}{dot}{}", self.0.field);
        self
    }

    /// The kind of fault.
    pub fn code(&self) -> Code {
        self.0.code
    }

    /// The field at fault, as JavaScript names it, such as `hand` or `others.east.melds`.
    pub fn field(&self) -> &str {
        &self.0.field
    }

    /// The values that the message quotes, for a translation of it.
    pub fn params(&self) -> &[(&'static str, String)] {
        &self.0.params
    }

    /// Where in a field's text the fault is, in UTF-16 units.
    pub fn offset(&self) -> Option<usize> {
        self.0.offset
    }

    fn param(&self, name: &str) -> Option<&str> {
        self.params().iter().find(|(key, _)| *key == name).map(|(_, value)| value.as_str())
    }

    /// What is wrong, in English.
    pub fn message(&self) -> String {
        self.to_string()
    }
}

fn nearest<'a>(name: &str, known: &[&'a str]) -> Option<&'a str> {
    let letters = |text: &str| -> Vec<u8> {
        text.bytes().filter(u8::is_ascii_alphanumeric).map(|letter| letter.to_ascii_lowercase()).collect()
    };
    let typed = letters(name);
    let (distance, nearest) = known
        .iter()
        .map(|candidate| {
            let letters = letters(candidate);
            let distance = strsim::generic_levenshtein(&typed, &letters);
            (if typed.len() > 2 && letters.starts_with(&typed) { distance.min(2) } else { distance }, *candidate)
        })
        .min_by_key(|(distance, _)| *distance)?;
    (distance <= (typed.len() / 2).max(2)).then_some(nearest)
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        if !self.field().is_empty() {
            write!(formatter, "{}: ", self.field())?;
        }
        // The template is split at its braces, so every second piece is the name of a parameter.
        for (place, piece) in self.code().template().split(['{', '}']).enumerate() {
            debug_assert!(place % 2 == 0 || self.param(piece).is_some(), "{:?} lacks {piece}", self.code());
            formatter.write_str(if place % 2 == 0 { piece } else { self.param(piece).unwrap_or(piece) })?;
        }
        if let Some(offset) = self.offset() {
            write!(formatter, " (at character {})", offset + 1)?;
        }
        match self.param("suggestion") {
            Some(suggestion) => write!(formatter, ". Did you mean \"{suggestion}\"?"),
            None => formatter.write_str("."),
        }
    }
}

/// Written with the fields of JavaScript's `MahjongError`.
impl Serialize for Error {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Error", 4 + usize::from(self.offset().is_some()))?;
        fields.serialize_field("code", &self.code())?;
        fields.serialize_field("field", self.field())?;
        fields.serialize_field("params", &crate::named::Entries(self.params()))?;
        fields.serialize_field("message", &self.message())?;
        if let Some(offset) = self.offset() {
            fields.serialize_field("offset", &offset)?;
        }
        fields.end()
    }
}

impl std::error::Error for Error {}

/// Returns an error unless a condition holds: `ensure!(left >= 0, FifthCopy, "hand", tile = kind)`.
macro_rules! ensure {
    ($condition:expr, $code:ident, $field:expr $(, $name:ident = $value:expr)* $(,)?) => {
        if !$condition {
            return Err($crate::error::fault!($code, $field $(, $name = $value)*));
        }
    };
}
pub(crate) use ensure;

/// Makes an error: `fault!(FifthCopy, "hand", tile = kind)`.
macro_rules! fault {
    ($code:ident, $field:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::error::Error::new($crate::error::Code::$code, $field)$(.with(stringify!($name), &$value))*
    };
}
pub(crate) use fault;
