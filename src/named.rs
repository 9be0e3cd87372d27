//! Enums whose values have fixed public names, and small sets of them.

use std::fmt;
use std::marker::PhantomData;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// An enum whose values each have a fixed name, the one that JavaScript and stored data use.
pub trait Named: Copy + PartialEq + 'static {
    /// Every value, in the order declared.
    const ALL: &'static [Self];
    /// The name of each of [`Self::ALL`].
    const NAMES: &'static [&'static str];

    /// The value's place in [`Self::ALL`].
    fn index(self) -> usize;

    /// The value at this place in [`Self::ALL`], or else the first.
    fn at(index: usize) -> Self;

    /// The value's name.
    fn name(self) -> &'static str {
        Self::NAMES[self.index()]
    }

    /// The value with this name.
    fn named(name: &str) -> Option<Self> {
        Self::NAMES.iter().position(|known| *known == name).map(Self::at)
    }
}

/// Declares a [`Named`] enum, whose first value is its default. `names!` adds `FromStr`, which needs the error type.
macro_rules! named_enum {
    ($(#[$meta:meta])* $vis:vis enum $type:ident { $($(#[$doc:meta])* $value:ident = $name:literal,)+ }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[cfg_attr(test, derive(ts_rs::TS))]
        $(#[$meta])*
        $vis enum $type {
            $($(#[$doc])* #[doc = concat!("`", $name, "`")] #[cfg_attr(test, ts(rename = $name))] $value,)+
        }

        impl $crate::named::Named for $type {
            const ALL: &'static [Self] = &[$(Self::$value),+];
            const NAMES: &'static [&'static str] = &[$($name),+];

            fn index(self) -> usize {
                self as usize
            }

            fn at(index: usize) -> Self {
                Self::ALL.get(index).copied().unwrap_or_default()
            }
        }

        impl Default for $type {
            fn default() -> Self {
                <Self as $crate::named::Named>::ALL[0]
            }
        }

        impl std::fmt::Display for $type {
            fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
                formatter.pad($crate::named::Named::name(*self))
            }
        }

        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
                serializer.serialize_str($crate::named::Named::name(*self))
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
                $crate::named::deserialize_name(deserializer)
            }
        }
    };
}
pub(crate) use named_enum;

pub(crate) fn deserialize_name<'de, T: Named, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
    let name = String::deserialize(deserializer)?;
    T::named(&name).ok_or_else(|| serde::de::Error::unknown_variant(&name, T::NAMES))
}

/// A set of the values of a [`Named`] enum with at most 32 of them. As text, it is their names with spaces between.
// The values are the low 32 bits. Only `Flags` uses the high ones, for a game's small inputs.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Set<T>(u64, PhantomData<T>);

impl<T: Named> Set<T> {
    /// The empty set.
    pub const NONE: Self = Self::from_bits(0);

    pub(crate) const fn from_bits(bits: u64) -> Self {
        Self(bits, PhantomData)
    }

    pub(crate) fn bits(self) -> u64 {
        self.0
    }

    /// The set of these values.
    pub fn of(values: &[T]) -> Self {
        values.iter().copied().collect()
    }

    /// Whether `value` is in the set.
    pub fn has(self, value: T) -> bool {
        self.0 >> value.index() & 1 == 1
    }

    /// Whether any of `values` is in the set.
    pub fn has_any(self, values: &[T]) -> bool {
        !(self & Self::of(values)).is_empty()
    }

    /// The set, with `value` added if `wanted`.
    pub fn with_if(self, wanted: bool, value: T) -> Self {
        Self::from_bits(self.0 | u64::from(wanted) << value.index())
    }

    /// Whether the set holds nothing.
    pub fn is_empty(self) -> bool {
        self.0 as u32 == 0
    }

    /// How many values the set holds.
    pub fn len(self) -> usize {
        (self.0 as u32).count_ones() as usize
    }

    /// The first value, in the order declared.
    pub fn first(self) -> Option<T> {
        T::ALL.get(self.0.trailing_zeros() as usize).copied()
    }

    /// The values, in the order declared.
    pub fn iter(self) -> impl Iterator<Item = T> + Clone {
        T::ALL.iter().copied().filter(move |value| self.has(*value))
    }
}

impl<T: Named> Default for Set<T> {
    fn default() -> Self {
        Self::NONE
    }
}

impl<T: Named> fmt::Debug for Set<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_set().entries(self.iter().map(T::name)).finish()
    }
}

impl<T: Named> fmt::Display for Set<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(&self.iter().map(T::name).collect::<Vec<_>>().join(" "))
    }
}

impl<T: Named> FromIterator<T> for Set<T> {
    fn from_iter<I: IntoIterator<Item = T>>(values: I) -> Self {
        values.into_iter().fold(Self::NONE, |set, value| set | value)
    }
}

impl<T: Named> From<T> for Set<T> {
    fn from(value: T) -> Self {
        Self::NONE.with_if(true, value)
    }
}

impl<T: Named, U: Into<Self>> BitOr<U> for Set<T> {
    type Output = Self;

    fn bitor(self, other: U) -> Self {
        Self::from_bits(self.0 | other.into().0)
    }
}

impl<T: Named, U: Into<Self>> BitOrAssign<U> for Set<T> {
    fn bitor_assign(&mut self, other: U) {
        *self = *self | other;
    }
}

impl<T: Named> BitAnd for Set<T> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self::from_bits(self.0 & other.0)
    }
}

impl<T: Named, U: Into<Self>> Sub<U> for Set<T> {
    type Output = Self;

    fn sub(self, other: U) -> Self {
        Self::from_bits(self.0 & !other.into().0)
    }
}

impl<T: Named> Serialize for Set<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.iter().map(T::name).collect::<Vec<_>>().serialize(serializer)
    }
}

impl<'de, T: Named + Deserialize<'de>> Deserialize<'de> for Set<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Vec::deserialize(deserializer)?.into_iter().collect())
    }
}

/// Values by name, which serialise as one object.
pub(crate) struct Entries<'a, T>(pub &'a [(&'a str, T)]);

impl<T: Serialize> Serialize for Entries<'_, T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, value)| (name, value)))
    }
}

/// Gives a type with its own `Serialize` the TypeScript type that it is written as.
macro_rules! typescript {
    (<$param:ident $(: $bound:path)?> $type:ty => $text:literal) => {
        #[cfg(test)]
        impl<$param: ts_rs::TS $(+ $bound)?> ts_rs::TS for $type {
            typescript!(@items config => format!($text, <$param as ts_rs::TS>::name(config)));
        }
    };
    (@items $config:ident => $text:expr) => {
        type WithoutGenerics = Self;
        type OptionInnerType = Self;

        fn name($config: &ts_rs::Config) -> String {
            $text
        }

        fn inline(config: &ts_rs::Config) -> String {
            <Self as ts_rs::TS>::name(config)
        }
    };
    ($type:ty => $text:literal) => {
        #[cfg(test)]
        impl ts_rs::TS for $type {
            typescript!(@items _config => $text.to_owned());
        }
    };
}
pub(crate) use typescript;

typescript!(<T: Named> Set<T> => "{}[]");
