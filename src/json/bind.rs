//! A serde `Deserializer` that binds an object on the tape to derived structs, and refuses any field that they lack.
//!
//! A struct or tuple inside another is a group of fields of the same object. Each [`Field`] is bound unread, for two
//! reasons: serde's errors are only text, while ours have a code and a place; and which of two faults is reported should
//! not depend on the order of the keys.

use std::fmt;
use std::marker::PhantomData;

use serde::de::value::Error as Mismatch;
use serde::de::{self, Deserialize, DeserializeSeed, Deserializer, SeqAccess, Visitor};
use tinyvec::TinyVec;

use super::tape::{Entry, Value};
use super::values::FromTape;
use crate::error::{Code, Error, Result, ensure, fault};
use crate::presets::INPUTS;

impl<'a> Value<'a> {
    /// The fields of an object, in the groups that `Groups` is made of.
    pub fn fields<Groups: Deserialize<'a>>(self) -> Result<Groups> {
        let mut object = Object::new(self)?;
        let groups = object.bind();
        object.refuse_unbound(names::<Groups>)?;
        Ok(groups)
    }
}

/// The name of every field of `Groups`.
pub(crate) fn names<'a, Groups: Deserialize<'a>>() -> Vec<&'static str> {
    let mut object = Object { entries: TinyVec::new(), name_bits: 0, asked: Some(Vec::new()) };
    object.bind::<Groups>();
    object.asked.unwrap_or_default()
}

struct Object<'a> {
    entries: TinyVec<[Candidate<'a>; 12]>,
    /// The [`name_bit`] of each of their names, which rules out most absent fields at once.
    name_bits: u64,
    /// The names that have been asked for, if they are wanted.
    asked: Option<Vec<&'static str>>,
}

#[derive(Clone, Copy, Default)]
struct Candidate<'a> {
    name: &'a [u8],
    entry: Entry<'a>,
    is_bound: bool,
}

impl<'a> Object<'a> {
    fn new(value: Value<'a>) -> Result<Object<'a>> {
        let mut object = Object { entries: TinyVec::new(), name_bits: 0, asked: None };
        for entry in value.entries()? {
            object.name_bits |= name_bit(entry.name_bytes());
            object.entries.push(Candidate { name: entry.name_bytes(), entry, is_bound: false });
        }
        Ok(object)
    }

    fn bind<Groups: Deserialize<'a>>(&mut self) -> Groups {
        Groups::deserialize(Binder { object: self, name: "" }).expect("groups are made of fields, which always bind")
    }

    fn find(&mut self, name: &'static str) -> Option<Entry<'a>> {
        if let Some(asked) = &mut self.asked {
            asked.push(name);
        }
        if self.name_bits & name_bit(name.as_bytes()) == 0 {
            return None;
        }
        let found = self.entries.iter_mut().find(|candidate| candidate.name == name.as_bytes())?;
        found.is_bound = true;
        Some(found.entry)
    }

    fn refuse_unbound(&self, known: fn() -> Vec<&'static str>) -> Result<()> {
        let Some(stray) = self.entries.iter().find(|candidate| !candidate.is_bound) else { return Ok(()) };
        Err(Error::unknown(Code::UnknownField, stray.entry.name(), stray.entry.name(), &known()))
    }
}

/// A bit that few other names share.
fn name_bit(name: &[u8]) -> u64 {
    1 << ((7 * name.len() + usize::from(*name.first().unwrap_or(&0))) % 64)
}

/// Deserialises the member `name` of some struct: a field, or a group of them.
struct Binder<'o, 'a> {
    object: &'o mut Object<'a>,
    name: &'static str,
}

impl<'a> Deserializer<'a> for Binder<'_, 'a> {
    type Error = Mismatch;

    fn deserialize_any<V: Visitor<'a>>(self, visitor: V) -> std::result::Result<V::Value, Mismatch> {
        match self.object.find(self.name) {
            Some(entry) => visitor.visit_borrowed_bytes(entry.0),
            None => visitor.visit_borrowed_str(self.name),
        }
    }

    fn deserialize_struct<V: Visitor<'a>>(
        self,
        _type: &'static str,
        names: &'static [&'static str],
        visitor: V,
    ) -> std::result::Result<V::Value, Mismatch> {
        visitor.visit_seq(Members { object: self.object, names: names.iter() })
    }

    fn deserialize_tuple<V: Visitor<'a>>(self, _length: usize, visitor: V) -> std::result::Result<V::Value, Mismatch> {
        self.deserialize_struct("", &[], visitor)
    }

    serde::forward_to_deserialize_any! {
        <V: Visitor<'a>>
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit unit_struct newtype_struct seq
        tuple_struct map enum identifier ignored_any
    }
}

/// The members of a struct in the order declared, or of a tuple, whose members have no names.
struct Members<'o, 'a> {
    object: &'o mut Object<'a>,
    names: std::slice::Iter<'static, &'static str>,
}

impl<'a> SeqAccess<'a> for Members<'_, 'a> {
    type Error = Mismatch;

    fn next_element_seed<S: DeserializeSeed<'a>>(
        &mut self,
        seed: S,
    ) -> std::result::Result<Option<S::Value>, Mismatch> {
        seed.deserialize(Binder { object: self.object, name: self.names.next().unwrap_or(&"") }).map(Some)
    }
}

/// A field of any type.
#[derive(Clone, Copy)]
pub(crate) enum Slot<'a> {
    Given(Entry<'a>),
    Absent(&'a str),
}

impl<'a> Slot<'a> {
    pub fn name(self) -> &'a str {
        match self {
            Slot::Given(entry) => entry.name(),
            Slot::Absent(name) => name,
        }
    }

    pub fn entry(self) -> Option<Entry<'a>> {
        if let Slot::Given(entry) = self { Some(entry) } else { None }
    }
}

/// Whether any of some fields is given.
pub(crate) fn any_given<'a>(slots: impl IntoIterator<Item = Slot<'a>>) -> bool {
    slots.into_iter().any(|slot| slot.entry().is_some())
}

/// Refuses any of some fields, which cannot be given together with `other`.
pub(crate) fn refuse<'a>(slots: impl IntoIterator<Item = Slot<'a>>, other: &str) -> Result<()> {
    let given = slots.into_iter().find_map(Slot::entry);
    given.map_or(Ok(()), |entry| Err(fault!(FieldConflict, entry.name(), other = other)))
}

/// The small inputs of every game, in the order of [`INPUTS`].
pub(crate) struct GameInputs<'a>(pub [Slot<'a>; INPUTS.len()]);

static INPUT_NAMES: [&str; INPUTS.len()] = {
    let (mut names, mut at) = ([""; INPUTS.len()], 0);
    while at < names.len() {
        names[at] = INPUTS[at].spec.id;
        at += 1;
    }
    names
};

impl<'de: 'a, 'a> Deserialize<'de> for GameInputs<'a> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        deserializer.deserialize_struct("GameInputs", &INPUT_NAMES, GameInputs([Slot::Absent(""); INPUTS.len()]))
    }
}

impl<'de: 'a, 'a> Visitor<'de> for GameInputs<'a> {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("the small inputs of the games")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut members: A) -> std::result::Result<Self, A::Error> {
        for slot in &mut self.0 {
            *slot = members.next_element::<Field<()>>()?.map_or(*slot, |field| field.0);
        }
        Ok(self)
    }
}

struct SlotVisitor;

impl<'a> Visitor<'a> for SlotVisitor {
    type Value = Slot<'a>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a field of an object on the tape")
    }

    fn visit_borrowed_bytes<E: de::Error>(self, entry: &'a [u8]) -> std::result::Result<Slot<'a>, E> {
        Ok(Slot::Given(Entry(entry)))
    }

    fn visit_borrowed_str<E: de::Error>(self, name: &'a str) -> std::result::Result<Slot<'a>, E> {
        Ok(Slot::Absent(name))
    }
}

/// A field that holds a `T` if it is given. It is checked when it is read.
pub(crate) struct Field<'a, T>(pub Slot<'a>, PhantomData<T>);

impl<'de: 'a, 'a, T> Deserialize<'de> for Field<'a, T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        Ok(Field(deserializer.deserialize_any(SlotVisitor)?, PhantomData))
    }
}

impl<'a, T> Field<'a, T> {
    pub fn is_given(&self) -> bool {
        self.0.entry().is_some()
    }

    pub fn require(&self) -> Result<()> {
        ensure!(self.is_given(), MissingField, self.0.name());
        Ok(())
    }

    /// What `read` makes of the value, if it is given.
    pub fn with<R>(&self, read: impl FnOnce(Value<'a>) -> Result<R>) -> Result<Option<R>> {
        self.0.entry().map(|entry| entry.read(read)).transpose()
    }
}

impl<T: FromTape> Field<'_, T> {
    pub fn optional(&self) -> Result<Option<T>> {
        self.with(T::read)
    }

    pub fn required(&self) -> Result<T> {
        self.optional()?.ok_or_else(|| fault!(MissingField, self.0.name()))
    }

    pub fn or_default(&self) -> Result<T>
    where
        T: Default,
    {
        Ok(self.optional()?.unwrap_or_default())
    }
}
