//! Gives serde the shapes that JavaScript has, for the public types that cross between the languages.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::read_json;
use super::values::FromTape;
use super::write;
use crate::chosen_rules::Rules;
use crate::named::typescript;
use crate::position::{Action, Fever, Offer, Player, Position};
use crate::ruleset::play::Deal;

macro_rules! shapes {
    ($($type:ty $(: $write:path)?,)+) => {$(
        $(impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                $write(self).serialize(serializer)
            }
        })?

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                read_json(&serde_json::Value::deserialize(deserializer)?, <$type>::read).map_err(de::Error::custom)
            }
        }
    )+};
}

shapes! {
    Rules: write::rules,
    Position: write::bare_position,
    Player: write::player,
    Action: write::action,
    Offer: write::offer,
    Deal: write::deal,
    Fever,
}

typescript!(Player => "OtherPlayer");
typescript!(Action => "Action");
typescript!(Offer => "Offer");
