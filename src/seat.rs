//! Seats, and values kept for each of them.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::{AddAssign, Index, IndexMut};

use serde::ser::SerializeStruct;
use serde::{Deserialize, Deserializer, de};

use crate::named::{Named, Set, typescript};
use crate::names::names;
use crate::tile::Kind;

names! {
    /// A seat, or a round wind. East deals. Three-player games have no north seat.
    pub enum Seat {
        East = "east",
        South = "south",
        West = "west",
        North = "north",
    }
}

/// A set of seats.
pub type Seats = Set<Seat>;

impl Seat {
    /// The seats of a game of `players`, in turn order from the dealer.
    pub fn all(players: u8) -> impl Iterator<Item = Seat> + Clone {
        Seat::ALL[..usize::from(players)].iter().copied()
    }

    /// The seat `steps` turns after this one.
    pub fn after(self, steps: u8, players: u8) -> Seat {
        Seat::ALL[usize::from((self as u8 + steps) % players)]
    }

    /// The seat that plays next.
    pub fn next(self, players: u8) -> Seat {
        self.after(1, players)
    }

    /// The seat that plays just before this one.
    pub fn previous(self, players: u8) -> Seat {
        self.after(players - 1, players)
    }

    /// The other seats, in turn order from the next.
    pub fn following(self, players: u8) -> impl Iterator<Item = Seat> + Clone {
        (1..players).map(move |steps| self.after(steps, players))
    }

    /// The other seats, from east: the order in which payments are listed.
    pub fn opponents(self, players: u8) -> impl Iterator<Item = Seat> + Clone {
        Seat::all(players).filter(move |seat| *seat != self)
    }

    /// Whether this seat deals.
    pub fn is_dealer(self) -> bool {
        self == Seat::East
    }

    /// The seat's wind tile.
    pub fn wind(self) -> Kind {
        Kind::EAST.plus(self as u8)
    }
}

/// One value for each seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PerSeat<T>(pub [T; 4]);

impl<T> PerSeat<Option<T>> {
    /// The seats that have a value, with it.
    pub(crate) fn given(&self) -> impl Iterator<Item = (Seat, &T)> {
        Seat::all(4).filter_map(|seat| Some((seat, self[seat].as_ref()?)))
    }
}

impl<T> FromIterator<(Seat, T)> for PerSeat<Option<T>> {
    fn from_iter<I: IntoIterator<Item = (Seat, T)>>(values: I) -> Self {
        let mut seats = PerSeat::default();
        values.into_iter().for_each(|(seat, value)| seats[seat] = Some(value));
        seats
    }
}

impl<T> Index<Seat> for PerSeat<T> {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        &self.0[seat as usize]
    }
}

impl<T> IndexMut<Seat> for PerSeat<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self.0[seat as usize]
    }
}

impl<T: serde::Serialize> serde::Serialize for PerSeat<Option<T>> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut seats = serializer.serialize_struct("PerSeat", self.given().count())?;
        self.given().try_for_each(|(seat, value)| seats.serialize_field(seat.name(), value))?;
        seats.end()
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for PerSeat<Option<T>> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(BTreeMap::deserialize(deserializer)?.into_iter().collect())
    }
}

typescript!(<T> PerSeat<Option<T>> => "{{ [seat in Seat]?: {} }}");

/// Points for each seat of a game: scores, or gains and losses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Amounts {
    players: u8,
    points: PerSeat<i64>,
}

impl Amounts {
    /// The same `points` for each of `players` seats.
    pub fn each(players: u8, points: i64) -> Amounts {
        let mut amounts = Amounts { players, points: PerSeat::default() };
        Seat::all(players).for_each(|seat| amounts[seat] = points);
        amounts
    }

    /// Nothing for each of `players` seats.
    pub fn zero(players: u8) -> Amounts {
        Amounts { players, points: PerSeat::default() }
    }

    /// Moves `amount` from one seat to another.
    pub fn pay(&mut self, from: Seat, to: Seat, amount: i64) {
        self[from] = self[from].saturating_sub(amount);
        self[to] = self[to].saturating_add(amount);
    }

    /// The points of the game's seats, from east.
    pub fn as_slice(&self) -> &[i64] {
        &self.points.0[..usize::from(self.players)]
    }

    /// Each of the game's seats, with its points.
    pub(crate) fn iter(&self) -> impl Iterator<Item = (Seat, i64)> {
        Seat::all(self.players).map(|seat| (seat, self[seat]))
    }
}

impl Index<Seat> for Amounts {
    type Output = i64;

    fn index(&self, seat: Seat) -> &i64 {
        &self.points[seat]
    }
}

impl IndexMut<Seat> for Amounts {
    fn index_mut(&mut self, seat: Seat) -> &mut i64 {
        &mut self.points[seat]
    }
}

impl AddAssign for Amounts {
    fn add_assign(&mut self, other: Amounts) {
        Seat::all(self.players).for_each(|seat| self[seat] = self[seat].saturating_add(other[seat]));
    }
}

impl serde::Serialize for Amounts {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.iter().collect::<PerSeat<_>>().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Amounts {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Amounts, D::Error> {
        let given = PerSeat::<Option<i64>>::deserialize(deserializer)?;
        let mut amounts = Amounts::zero(if given[Seat::North].is_some() { 4 } else { 3 });
        for seat in Seat::all(amounts.players) {
            amounts[seat] = given[seat].ok_or_else(|| de::Error::missing_field(seat.name()))?;
        }
        Ok(amounts)
    }
}

/// Written as `east 0, south 3900, west -3900, north 0`.
impl fmt::Display for Amounts {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(&self.iter().map(|(seat, points)| format!("{seat} {points}")).collect::<Vec<_>>().join(", "))
    }
}

typescript!(Amounts => "{ [seat in Seat]?: number }");
