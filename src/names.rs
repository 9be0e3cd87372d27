//! Reading values from their text, with the crate's error for a text that is none of them.

use std::str::FromStr;

use crate::error::{Error, Result};
use crate::named::{Named, Set};

/// Declares a [`Named`] enum that prints, parses and serialises as its name. The first value is its default.
macro_rules! names {
    ($(#[$meta:meta])* $vis:vis enum $type:ident $values:tt) => {
        $crate::named::named_enum! { $(#[$meta])* $vis enum $type $values }

        impl std::str::FromStr for $type {
            type Err = $crate::error::Error;

            fn from_str(name: &str) -> $crate::error::Result<Self> {
                $crate::error::Error::parse_name(name)
            }
        }
    };
}
pub(crate) use names;

impl<T: Named> FromStr for Set<T> {
    type Err = Error;

    fn from_str(names: &str) -> Result<Self> {
        names.split_whitespace().map(Error::parse_name::<T>).collect()
    }
}

/// Deserialises these types from the text that they parse.
macro_rules! deserialize_from_text {
    ($($type:ty),+) => {$(
        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
            }
        }
    )+};
}
pub(crate) use deserialize_from_text;

/// Serialises these types as the text that they print.
macro_rules! serialize_as_text {
    ($($type:ty),+) => {$(
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }
    )+};
}
pub(crate) use serialize_as_text;
