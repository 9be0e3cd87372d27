//! Values in the shapes that JavaScript and stored data give them, and the saves that both languages open.
//!
//! Any input arrives on a [`tape`]. A serde `Deserializer` [`bind`]s its fields to the structs of [`fields`], and [`read`]
//! turns those into the crate's own types. [`write`] goes the other way.
#![cfg_attr(not(feature = "wasm"), allow(dead_code, reason = "some inputs come only from JavaScript"))]

pub(crate) mod bind;
pub(crate) mod fields;
pub(crate) mod ledger;
pub(crate) mod read;
pub(crate) mod record;
mod save;
mod shapes;
pub(crate) mod tape;
pub(crate) mod values;
mod version_1;
pub(crate) mod write;

use crate::error::Result;

/// What `read` makes of a JSON value.
pub(crate) fn read_json<T>(json: &serde_json::Value, read: impl FnOnce(tape::Value) -> Result<T>) -> Result<T> {
    read(tape::Value::root(&tape::from_json(json)?))
}
