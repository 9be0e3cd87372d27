//! The types that a field can hold: how each is read from the tape, and written back.

use serde::{Serialize, Serializer};

use super::tape::Value;
use crate::error::{Code, Error, Result};
use crate::hand::{Hand, Meld};
use crate::named::{Entries, Named, Set, typescript};
use crate::notation;
use crate::position::Ending;
use crate::presets::Preset;
use crate::ruleset::check::MAX_COUNTER;
use crate::ruleset::options::OptionValue;
use crate::score::MAX_AMOUNT;
use crate::seat::{PerSeat, Seat};
use crate::tile::{Kind, KindSet, Tile};

/// The most that any count can be. The rules hold most to less.
const MAX_COUNT: u32 = 1_000_000_000;

pub(crate) trait FromTape: Sized {
    fn read(value: Value) -> Result<Self>;
}

/// A whole number from `LEAST` to `GREATEST`.
#[derive(Clone, Copy, Default, Serialize)]
pub(crate) struct Whole<const LEAST: u32, const GREATEST: u32>(pub u32);

/// Repeats, deposits and the like.
pub(crate) type Counter = Whole<0, MAX_COUNTER>;

impl<const LEAST: u32, const GREATEST: u32> FromTape for Whole<LEAST, GREATEST> {
    fn read(value: Value) -> Result<Self> {
        Ok(Whole(value.whole(LEAST.into(), GREATEST.into())? as u32))
    }
}

/// A user's own words.
#[derive(Default, Serialize)]
pub(crate) struct Text(pub String);

#[derive(Default, Serialize)]
pub(crate) struct List<T>(pub Vec<T>);

impl<T: FromTape> FromTape for List<T> {
    fn read(value: Value) -> Result<Self> {
        value.items()?.map(T::read).collect::<Result<_>>().map(List)
    }
}

/// Tiles in notation, in the order given.
#[derive(Default)]
pub(crate) struct Tiles(pub Vec<Tile>);

/// Tiles in notation, whose order does not matter.
#[derive(Default)]
pub(crate) struct SortedTiles(pub Vec<Tile>);

/// Melds in notation, with no concealed tiles.
#[derive(Default)]
pub(crate) struct Melds(pub Vec<Meld>);

/// A preset's id, or another name for it.
#[derive(Serialize)]
pub(crate) struct PresetId(pub Preset);

/// An ending, of which a false win can also be called `chombo`.
#[derive(Serialize)]
pub(crate) struct EndingName(pub Ending);

/// The options that differ from a preset's.
pub(crate) struct Overrides(pub Vec<(&'static str, OptionValue<'static>)>);

macro_rules! from_tape {
    ($($($type:ty),+ => |$value:ident| $read:expr;)+) => {$($(
        impl FromTape for $type {
            fn read($value: Value) -> Result<Self> {
                $read
            }
        }
    )+)+};
}

from_tape! {
    bool => |value| value.switch();
    f64 => |value| value.number();
    u32 => |value| Ok(Whole::<0, MAX_COUNT>::read(value)?.0);
    u64 => |value| Ok(value.whole(0, MAX_AMOUNT)? as u64);
    i64 => |value| value.whole(-MAX_AMOUNT, MAX_AMOUNT);
    Text => |value| Ok(Text(value.text()?.to_owned()));
    Hand, Tile, Kind, KindSet => |value| value.text()?.parse();
    Tiles, SortedTiles => |value| notation::tiles(value.text()?).map(Self);
    Melds => |value| notation::melds(value.text()?).map(Melds);
    PresetId => |value| value.text()?.parse().map(PresetId);
    EndingName => |value| Ok(EndingName(if value.text()? == "chombo" { Ending::FalseWin } else { Ending::read(value)? }));
}

impl<T: Named> FromTape for T {
    fn read(value: Value) -> Result<T> {
        Error::parse_name(value.text()?)
    }
}

impl<T: Named> FromTape for Set<T> {
    fn read(value: Value) -> Result<Set<T>> {
        value.items()?.map(T::read).collect()
    }
}

impl<T: FromTape> FromTape for PerSeat<Option<T>> {
    fn read(value: Value) -> Result<Self> {
        let mut seats = PerSeat::default();
        each_seat(value, |seat, value| T::read(value).map(|read| seats[seat] = Some(read)))?;
        Ok(seats)
    }
}

/// Gives `each` the fields of an object whose fields are seats.
pub(crate) fn each_seat<'a>(object: Value<'a>, mut each: impl FnMut(Seat, Value<'a>) -> Result<()>) -> Result<()> {
    object.entries()?.try_for_each(|entry| {
        entry.read(|value| match Seat::named(entry.name()) {
            Some(seat) => each(seat, value),
            None => Err(Error::unknown(Code::UnknownField, "", entry.name(), Seat::NAMES)),
        })
    })
}

macro_rules! written_as {
    ($($type:ty => |$value:ident| $written:expr;)+) => {$(
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
                let $value = &self.0;
                $written.serialize(serializer)
            }
        }
    )+};
}

written_as! {
    Tiles => |tiles| notation::in_order(tiles);
    SortedTiles => |tiles| notation::sorted(tiles);
    Melds => |melds| notation::with_melds(String::new(), melds);
    Overrides => |overrides| Entries(overrides);
}

typescript!(Text => "string");
typescript!(<T> List<T> => "ReadonlyArray<{}>");
typescript!(Hand => "string");
typescript!(KindSet => "string");
typescript!(Tiles => "string");
typescript!(SortedTiles => "string");
typescript!(Melds => "string");
typescript!(PresetId => "P");
typescript!(Overrides => "PresetOptions[P]");
typescript!(EndingName => "Ending | \"chombo\"");

#[cfg(test)]
impl<const LEAST: u32, const GREATEST: u32> ts_rs::TS for Whole<LEAST, GREATEST> {
    typescript!(@items _config => "number".to_owned());
}
