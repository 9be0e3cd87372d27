//! A game's small inputs: fields of a position that only it has, such as a seat that the dice chose.
//!
//! A released `Position` cannot gain a field, so they ride in spare bits of the player's own [`Flags`]. JavaScript sees
//! ordinary fields.

use super::options::{Domain, OptionSpec, OptionValue};
use crate::error::Result;
use crate::named::Named;
use crate::position::Flags;
use crate::seat::Seat;

const FIRST_BIT: u32 = 32;
const BITS_EACH: u32 = 4;
const MASK: u64 = (1 << BITS_EACH) - 1;

/// The declaration of a small input, which has fifteen values at most.
#[derive(Debug)]
pub(crate) struct InputSpec {
    /// Its name and its values, declared as an option's are.
    pub spec: OptionSpec,
    /// What it means, for its TypeScript type.
    #[cfg_attr(not(all(test, feature = "wasm")), allow(dead_code))]
    pub doc: &'static str,
    /// Which of the eight places it rides in. No other game's input has the same.
    pub slot: u32,
}

impl InputSpec {
    fn shift(&self) -> u32 {
        FIRST_BIT + BITS_EACH * self.slot
    }

    /// The code of the value that `flags` carry, if they carry one.
    pub fn code(&self, flags: Flags) -> Option<u32> {
        ((flags.bits() >> self.shift() & MASK) as u32).checked_sub(1)
    }

    /// `flags`, carrying the value with this code.
    pub fn with_code(&self, flags: Flags, code: u32) -> Flags {
        Flags::from_bits(flags.bits() & !(MASK << self.shift()) | u64::from(code + 1) << self.shift())
    }

    /// `flags`, with the input moved by `reseat` if it names a seat.
    pub fn reseated(&self, flags: Flags, reseat: &dyn Fn(Seat) -> Seat) -> Flags {
        let names_seat = matches!(self.spec.domain, Domain::Names(names) if names == Seat::NAMES);
        let given = self.code(flags).filter(|_| names_seat);
        given.map_or(flags, |seat| self.with_code(flags, reseat(Seat::at(seat as usize)) as u32))
    }

    pub fn value(&self, flags: Flags) -> Option<OptionValue<'static>> {
        self.code(flags).map(|code| self.spec.value(code))
    }

    /// `flags`, carrying `value`, unless that is none of the input's values.
    pub fn with_value(&self, flags: Flags, value: OptionValue) -> Result<Flags> {
        Ok(self.with_code(flags, self.spec.code(value, 4)?))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::taiwan::DOOR;
    use crate::{Code, Flag, Position, Preset};

    #[test]
    fn an_input_is_an_ordinary_field_outside_and_no_flag_inside() {
        let json = serde_json::json!({ "hand": "1m", "flags": ["last-tile"], "door": "west" });
        let position: Position = serde_json::from_value(json).unwrap();
        let flags = position.me().flags;
        assert_eq!(DOOR.code(flags), Some(Seat::West as u32));
        assert_eq!((flags.len(), flags.first(), flags.lasting().is_empty()), (1, Some(Flag::LastTile), true));
        assert_eq!(DOOR.value(flags.lasting().only(Flags::NONE)), Some("west".into()));
        assert_eq!(serde_json::to_value(&position).unwrap()["door"], "west");
        assert_eq!(crate::shanten(&Preset::Taiwan.into(), &position), Ok(0));
        assert_eq!(DOOR.code(DOOR.with_code(flags, 0)), Some(0));
    }

    #[test]
    fn a_wrong_value_or_a_game_that_does_not_read_it_is_refused() {
        let error = DOOR.with_value(Flags::NONE, "wets".into()).unwrap_err();
        assert_eq!((error.code(), error.field()), (Code::UnknownValue, "door"));
        let setup = serde_json::json!({ "ending": "false-win", "seat": "east", "door": "west" });
        let mut game = crate::Match::new(Preset::Tenhou.into(), Default::default()).unwrap();
        let error = crate::json::read_json(&setup, |record| crate::json::record::enter(&mut game, record).map(drop));
        assert_eq!(error.map_err(|error| error.code()), Err(Code::FieldNotRead));
    }

    #[test]
    fn every_input_is_listed_and_has_a_place_of_its_own() {
        let inputs = crate::presets::INPUTS;
        for input in inputs {
            assert!(input.slot < 8 && (1..=MASK as usize).contains(&input.spec.choices().len()), "{input:?}");
            assert_eq!(inputs.iter().filter(|other| other.slot == input.slot).count(), 1, "{input:?}");
        }
        for read in Preset::ALL.iter().flat_map(|preset| preset.options().ruleset().inputs()) {
            assert!(inputs.iter().any(|listed| listed.spec.id == read.spec.id), "{read:?}");
        }
    }
}
