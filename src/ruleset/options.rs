//! Options, declared once. Validation, `rulesets()`, the TypeScript types and the manual all follow from [`options!`].

use std::fmt;

use crate::error::{Error, Result, ensure, fault};
use crate::named::{Named, typescript};
use crate::names::names;

/// The value of an option, as stored data and JavaScript have it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum OptionValue<'a> {
    /// `true` or `false`.
    Switch(bool),
    /// A number.
    Number(f64),
    /// One of the option's named choices.
    Choice(&'a str),
}

impl From<bool> for OptionValue<'_> {
    fn from(on: bool) -> Self {
        OptionValue::Switch(on)
    }
}

impl From<u32> for OptionValue<'_> {
    fn from(number: u32) -> Self {
        OptionValue::Number(number.into())
    }
}

impl From<f64> for OptionValue<'_> {
    fn from(number: f64) -> Self {
        OptionValue::Number(number)
    }
}

impl<'a> From<&'a str> for OptionValue<'a> {
    fn from(name: &'a str) -> Self {
        OptionValue::Choice(name)
    }
}

impl serde::Serialize for OptionValue<'_> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        match *self {
            OptionValue::Switch(on) => serializer.serialize_bool(on),
            OptionValue::Number(number) => serializer.serialize_f64(number),
            OptionValue::Choice(name) => serializer.serialize_str(name),
        }
    }
}

typescript!(OptionValue<'_> => "OptionValue");

impl fmt::Display for OptionValue<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            OptionValue::Switch(on) => on.fmt(formatter),
            OptionValue::Number(number) => number.fmt(formatter),
            OptionValue::Choice(name) => name.fmt(formatter),
        }
    }
}

impl<'a> OptionValue<'a> {
    /// The value that prints as `text`.
    pub(crate) fn from_text(text: &'a str) -> OptionValue<'a> {
        let (switch, number) = (text.parse().map(OptionValue::Switch), text.parse().map(OptionValue::Number));
        switch.or(number).unwrap_or(OptionValue::Choice(text))
    }
}

/// A number in halves, for values such as 1.5: `Halves(3)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Halves(pub u8);

impl Halves {
    /// The number itself.
    pub fn value(self) -> f64 {
        f64::from(self.0) / 2.0
    }
}

/// The values that an option can take. Each has a code, which is what the options struct gets and sets.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Domain {
    Switch,
    Names(&'static [&'static str]),
    Among(&'static [u32]),
    AmongHalves(&'static [u32]),
    /// `steps` are those of three and of four players.
    Range {
        least: u32,
        greatest: u32,
        steps: [u16; 2],
    },
}

/// A type that an option can have.
pub(crate) trait OptionType: Copy {
    const DOMAIN: Domain;
    fn code(self) -> u32;
    fn from_code(code: u32) -> Self;
}

macro_rules! option_types {
    ($($type:ty: $domain:expr, |$value:ident| $code:expr, $decode:expr;)+) => {$(
        impl OptionType for $type {
            const DOMAIN: Domain = $domain;

            fn code(self) -> u32 {
                let $value = self;
                $code
            }

            fn from_code($value: u32) -> Self {
                $decode
            }
        }
    )+};
}

option_types! {
    bool: Domain::Switch, |on| on.into(), on != 0;
    u32: Domain::Among(&[]), |number| number, number;
    Halves: Domain::AmongHalves(&[]), |halves| halves.0.into(), Halves(halves as u8);
}

impl<T: Named> OptionType for T {
    const DOMAIN: Domain = Domain::Names(T::NAMES);

    fn code(self) -> u32 {
        self.index() as u32
    }

    fn from_code(code: u32) -> T {
        T::at(code as usize)
    }
}

names! {
    /// The heading that an option is listed under.
    #[non_exhaustive]
    pub enum OptionGroup {
        Tiles = "tiles",
        Fu = "fu",
        Limits = "limits",
        Yaku = "yaku",
        Yakuman = "yakuman",
        Dora = "dora",
        Winning = "winning",
        Scoring = "scoring",
        Payments = "payments",
        Play = "play",
        Draws = "draws",
        Match = "match",
    }
}

names! {
    /// The first place where an option can show.
    pub enum Stage {
        /// In `score` or `settle`.
        Score = "score",
        /// In the legal actions, or at a table.
        Table = "table",
        /// Over the hands of a match.
        Match = "match",
    }
}

/// The declaration of one option.
#[derive(Clone, Copy, Debug)]
pub struct OptionSpec {
    /// Its name.
    pub id: &'static str,
    /// Its heading.
    pub group: OptionGroup,
    /// Where it can show.
    pub stage: Stage,
    /// Its number in the catalogue of Riichi variations.
    pub item: Option<&'static str>,
    /// The option that it depends on, and the value of that one which switches it off.
    pub off_when: Option<&'static (&'static str, OptionValue<'static>)>,
    pub(crate) domain: Domain,
    /// The only number of players that it exists for.
    pub(crate) players: Option<u8>,
    /// The id of the only preset that it exists for.
    pub(crate) preset: Option<&'static str>,
}

/// Begins a declaration. A number goes on with `among` or `range`.
pub(crate) const fn option<T: OptionType>(id: &'static str, group: OptionGroup) -> OptionSpec {
    OptionSpec {
        id,
        group,
        stage: Stage::Score,
        item: None,
        off_when: None,
        domain: T::DOMAIN,
        players: None,
        preset: None,
    }
}

impl OptionSpec {
    pub(crate) const fn item(self, number: &'static str) -> Self {
        Self { item: Some(number), ..self }
    }

    pub(crate) const fn stage(self, stage: Stage) -> Self {
        Self { stage, ..self }
    }

    pub(crate) const fn off_when(self, switch: &'static (&'static str, OptionValue<'static>)) -> Self {
        Self { off_when: Some(switch), ..self }
    }

    pub(crate) const fn players(self, players: u8) -> Self {
        Self { players: Some(players), ..self }
    }

    pub(crate) const fn only_in(self, preset: &'static str) -> Self {
        Self { preset: Some(preset), ..self }
    }

    /// The numbers allowed, in the order to list them; for [`Halves`], in halves.
    pub(crate) const fn among(self, codes: &'static [u32]) -> Self {
        let halves = matches!(self.domain, Domain::AmongHalves(_));
        Self { domain: if halves { Domain::AmongHalves(codes) } else { Domain::Among(codes) }, ..self }
    }

    pub(crate) const fn range(self, least: u32, greatest: u32) -> Self {
        self.multiples(least, greatest, [1, 1])
    }

    /// A range whose values are multiples of `steps`: the first with three players, the second with four.
    pub(crate) const fn multiples(self, least: u32, greatest: u32, steps: [u16; 2]) -> Self {
        Self { domain: Domain::Range { least, greatest, steps }, ..self }
    }

    /// Every value that the option can take; none if it takes a range.
    pub fn choices(&self) -> Vec<OptionValue<'static>> {
        (0..).map_while(|place| self.choice(place)).map(|code| self.value(code)).collect()
    }

    /// The least value, the greatest and the step, if the option takes a range.
    pub fn bounds(&self, players: u8) -> Option<(u32, u32, u32)> {
        let Domain::Range { least, greatest, steps } = self.domain else { return None };
        Some((least, greatest, steps[usize::from(players == 4)].into()))
    }

    /// The code of the choice at this place in the list.
    fn choice(&self, place: usize) -> Option<u32> {
        let count = match self.domain {
            Domain::Switch => 2,
            Domain::Names(names) => names.len(),
            Domain::Among(codes) | Domain::AmongHalves(codes) => return codes.get(place).copied(),
            Domain::Range { .. } => 0,
        };
        (place < count).then_some(place as u32)
    }

    pub(crate) fn value(&self, code: u32) -> OptionValue<'static> {
        match self.domain {
            Domain::Switch => OptionValue::Switch(code != 0),
            Domain::Names(names) => OptionValue::Choice(names[code as usize]),
            Domain::AmongHalves(_) => OptionValue::Number(Halves(code as u8).value()),
            Domain::Among(_) | Domain::Range { .. } => code.into(),
        }
    }

    pub(crate) fn code(&self, value: OptionValue, players: u8) -> Result<u32> {
        if let Some((least, greatest, step)) = self.bounds(players) {
            let number = if let OptionValue::Number(number) = value { number } else { -1.0 };
            let code = number as u32;
            let fits = f64::from(code) == number && (least..=greatest).contains(&code);
            ensure!(fits, OutOfRange, self.id, min = least, max = greatest);
            ensure!(code.is_multiple_of(step), NotAMultiple, self.id, step = step);
            return Ok(code);
        }
        let mut codes = (0..).map_while(|place| self.choice(place));
        codes.find(|code| self.value(*code) == value).ok_or_else(|| self.unknown(value))
    }

    fn unknown(&self, value: OptionValue) -> Error {
        let got = match (value, self.domain) {
            (OptionValue::Choice(name), Domain::Names(names)) => return Error::not_among(self.id, name, names),
            (OptionValue::Choice(_), _) => "string",
            (OptionValue::Switch(_), _) => "boolean",
            (OptionValue::Number(_), Domain::Switch | Domain::Names(_)) => "number",
            (OptionValue::Number(_), _) => return fault!(UnknownNumber, self.id, choices = self.joined(", ")),
        };
        fault!(WrongType, self.id, expected = self.joined(" | "), got = got)
    }

    fn joined(&self, separator: &str) -> String {
        self.choices().iter().map(OptionValue::to_string).collect::<Vec<_>>().join(separator)
    }
}

/// A struct of options, as [`options!`] declares it.
pub(crate) trait Declared {
    fn specs(&self) -> &'static [OptionSpec];
    /// The code of the option at this place in `specs`.
    fn get(&self, index: usize) -> u32;
    fn set(&mut self, index: usize, code: u32);
    /// The doc comment of each option, for the TypeScript types and the manual.
    #[cfg(test)]
    #[cfg_attr(not(feature = "wasm"), allow(dead_code))]
    fn docs(&self) -> &'static [&'static str];
}

/// Declares a game's options struct: first the fields that a preset fixes, then the options.
///
/// ```text
/// options! {
///     /// The rules of some game.
///     pub struct SomeOptions {
///         fixed { /** Three or four. */ players: u8 }
///         /// What the option means, for players.
///         pair_fu: u32 = "pairFu" in Fu.among(&[2, 4]).item("2-01").off_when(&("fuCounting", Choice("always-30")));
///     }
/// }
/// ```
macro_rules! options {
    ($(#[$meta:meta])* pub struct $name:ident {
        fixed { $($(#[$fixed_doc:meta])* $fixed:ident: $fixed_type:ty),* $(,)? }
        $($(#[doc = $doc:literal])+ $field:ident: $type:ty = $id:literal in $group:ident $(.$method:ident($($argument:expr),*))*;)+
    }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub struct $name {
            $($(#[$fixed_doc])* pub(crate) $fixed: $fixed_type,)*
            $($(#[doc = $doc])+ pub $field: $type,)+
        }

        const _: () = {
            use $crate::ruleset::options::{Declared, OptionGroup, OptionSpec, OptionType, option};

            #[allow(non_camel_case_types)]
            #[derive(Clone, Copy)]
            enum Place { $($field),+ }
            const PLACES: &[Place] = &[$(Place::$field),+];

            static SPECS: &[OptionSpec] = &[$(option::<$type>($id, OptionGroup::$group)$(.$method($($argument),*))*),+];

            impl Declared for $name {
                fn specs(&self) -> &'static [OptionSpec] {
                    SPECS
                }

                fn get(&self, index: usize) -> u32 {
                    match PLACES[index] {
                        $(Place::$field => self.$field.code(),)+
                    }
                }

                fn set(&mut self, index: usize, code: u32) {
                    match PLACES[index] {
                        $(Place::$field => self.$field = <$type>::from_code(code),)+
                    }
                }

                #[cfg(test)]
                fn docs(&self) -> &'static [&'static str] {
                    &[$(concat!($($doc),+)),+]
                }
            }
        };
    };
}
pub(crate) use options;
