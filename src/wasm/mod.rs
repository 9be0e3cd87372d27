//! The boundary: the only code that knows JavaScript. Every export reads its input from the tape.

mod decisions;
mod describe;
#[cfg(test)]
mod generated;
mod hands;
mod live;
mod packed;
mod patterns;
mod simulation;

use std::cell::RefCell;

use serde::Serialize;
use wasm_bindgen::JsValue;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::error::Result;
use crate::json::tape::{self, Value};

thread_local! {
    static TAPE: RefCell<[u8; tape::SIZE]> = const { RefCell::new([0; tape::SIZE]) };
}

/// What an export gives: a value to return, or an error to throw.
type Answer = std::result::Result<JsValue, JsValue>;

fn js(value: &impl Serialize) -> JsValue {
    let serializer = serde_wasm_bindgen::Serializer::new().serialize_maps_as_objects(true);
    value.serialize(&serializer).expect("every number has been checked to fit")
}

fn with_input<T>(work: impl FnOnce(Value) -> T) -> T {
    TAPE.with_borrow(|tape| work(Value::root(tape)))
}

fn thrown<T>(result: Result<T>) -> std::result::Result<T, JsValue> {
    result.map_err(|error| js(&error))
}

/// Runs `work` on the input that is on the tape.
fn answer(work: impl FnOnce(Value) -> Result<JsValue>) -> Answer {
    thrown(with_input(work))
}

/// It is half the size of the standard allocator, and quicker.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// A panic says on the console where it happened. JavaScript then replaces the whole instance.
#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

#[wasm_bindgen(js_name = tapeAddress)]
pub fn tape_address() -> usize {
    TAPE.with(|tape| tape.as_ptr() as usize)
}
