//! Enums whose values have fixed public names, and small sets of them.

use std::marker::PhantomData;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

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
        position_of(Self::NAMES, name).map(|index| Self::ALL[index])
    }
}

fn position_of(names: &[&str], name: &str) -> Option<usize> {
    names.iter().position(|known| *known == name)
}

/// Declares a [`Named`] enum. The first value is its default.
macro_rules! names {
    ($(#[$meta:meta])* $vis:vis enum $type:ident { $($(#[$doc:meta])* $value:ident = $name:literal,)+ }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[cfg_attr(test, derive(ts_rs::TS))]
        $vis enum $type {
            $($(#[$doc])* #[doc = concat!("`", $name, "`")] #[cfg_attr(test, ts(rename = $name))] $value,)+
        }

        impl $crate::names::Named for $type {
            const ALL: &'static [Self] = &[$(Self::$value),+];
            const NAMES: &'static [&'static str] = &[$($name),+];

            fn index(self) -> usize {
                self as usize
            }

            fn at(index: usize) -> Self {
                match index {
                    $(_ if index == Self::$value as usize => Self::$value,)+
                    _ => Self::default(),
                }
            }
        }

        impl Default for $type {
            fn default() -> Self {
                <Self as $crate::names::Named>::ALL[0]
            }
        }

        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
                serializer.serialize_str($crate::names::Named::name(*self))
            }
        }
    };
}
pub(crate) use names;

/// A set of the values of a [`Named`] enum with at most 32 of them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Set<T>(u32, PhantomData<T>);

impl<T: Named> Set<T> {
    /// The empty set.
    pub const NONE: Self = Self(0, PhantomData);

    /// The set of these values.
    #[inline(always)]
    pub fn of(values: &[T]) -> Self {
        // Written out, since a loop would not fold to a constant where the compiler optimises for size.
        macro_rules! bits {
            ($($place:literal)+) => { $((if $place < values.len() { 1 << values[$place].index() } else { 0 }))|+ };
        }
        if values.len() > 8 { values.iter().copied().collect() } else { Self(bits!(0 1 2 3 4 5 6 7), PhantomData) }
    }

    /// Whether `value` is in the set.
    #[inline(always)]
    pub fn has(self, value: T) -> bool {
        self.0 >> value.index() & 1 == 1
    }

    /// Whether any of `values` is in the set.
    #[inline(always)]
    pub fn has_any(self, values: &[T]) -> bool {
        !(self & Self::of(values)).is_empty()
    }

    /// The set, with `value` added if `wanted`.
    #[inline(always)]
    pub fn with_if(self, wanted: bool, value: T) -> Self {
        Self(self.0 | u32::from(wanted) << value.index(), PhantomData)
    }

    /// Whether the set holds nothing.
    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// How many values the set holds.
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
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

impl<T: Named> std::fmt::Debug for Set<T> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.debug_set().entries(self.iter().map(T::name)).finish()
    }
}

impl<T: Named> FromIterator<T> for Set<T> {
    #[inline]
    fn from_iter<I: IntoIterator<Item = T>>(values: I) -> Self {
        values.into_iter().fold(Self::NONE, |set, value| set | value)
    }
}

impl<T: Named> From<T> for Set<T> {
    #[inline(always)]
    fn from(value: T) -> Self {
        Self::NONE.with_if(true, value)
    }
}

impl<T: Named, U: Into<Self>> BitOr<U> for Set<T> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: U) -> Self {
        Self(self.0 | other.into().0, PhantomData)
    }
}

impl<T: Named, U: Into<Self>> BitOrAssign<U> for Set<T> {
    fn bitor_assign(&mut self, other: U) {
        *self = *self | other;
    }
}

impl<T: Named> BitAnd for Set<T> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0, PhantomData)
    }
}

impl<T: Named, U: Into<Self>> Sub<U> for Set<T> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: U) -> Self {
        Self(self.0 & !other.into().0, PhantomData)
    }
}

impl<T: Named> serde::Serialize for Set<T> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter().map(T::name))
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
