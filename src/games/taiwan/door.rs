//! The door (開門): the seat whose own wind is East, which need not be the dealer's.

use crate::games::chinese::PLAYERS;
use crate::named::Named;
use crate::position::{Flags, Position};
use crate::ruleset::inputs::InputSpec;
use crate::ruleset::options::{OptionGroup, option};
use crate::seat::Seat;

pub(crate) const DOOR: InputSpec = InputSpec {
    spec: option::<Seat>("door", OptionGroup::Play),
    doc: "Taiwan: the seat whose own wind is East.",
    slot: 0,
};

/// The flags that say which seat is the door, for a position's own flags or for [`Table::with_inputs`](crate::Table::with_inputs).
///
/// ```
/// use mahjong_rules::rules::taiwan::{door, own_wind};
/// use mahjong_rules::{Position, Seat};
///
/// let position = Position::builder("123m456p7899s (444z) (111z)").flags(door(Seat::West)).build()?;
/// assert_eq!(own_wind(&position, Seat::South), Seat::North);
/// # Ok::<(), mahjong_rules::Error>(())
/// ```
pub fn door(seat: Seat) -> Flags {
    DOOR.with_code(Flags::NONE, seat as u32)
}

/// The own wind of a seat, counted from the position's door, which is east unless it says otherwise.
pub fn own_wind(position: &Position, seat: Seat) -> Seat {
    let door = Seat::at(DOOR.code(position.me().flags).unwrap_or_default() as usize);
    seat.after(PLAYERS - door as u8, PLAYERS)
}
