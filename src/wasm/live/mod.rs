//! Tables and matches. JavaScript owns each one's setup and log, and borrows a slot here to play it in; when
//! its slot has been lent to another, it replays the log. So nothing has to be freed.

pub(super) mod ledger;
pub(super) mod matches;
pub(super) mod table;

use std::cell::RefCell;

use wasm_bindgen::JsValue;
use wasm_bindgen::prelude::wasm_bindgen;

use super::{Answer, answer};
use crate::error::{Code, Error, Result, fault};
use crate::json::tape::Value;
use crate::json::values::FromTape;

struct Slots<T>(RefCell<Vec<Option<Box<T>>>>);

impl<T> Slots<T> {
    const fn new() -> Self {
        Slots(RefCell::new(Vec::new()))
    }

    fn fill(&self, slot: usize, value: Box<T>) {
        let mut slots = self.0.borrow_mut();
        if slots.len() <= slot {
            slots.resize_with(slot + 1, || None);
        }
        slots[slot] = Some(value);
    }

    fn answer(&self, slot: usize, work: fn(&mut T, Value) -> Result<JsValue>) -> Answer {
        answer(|input| match self.0.borrow_mut().get_mut(slot) {
            Some(Some(value)) => work(value, input),
            _ => Err(fault!(DamagedSave, "")),
        })
    }
}

/// The error of a save that has a later format, whose version is the input.
#[wasm_bindgen(js_name = refuseVersion)]
pub fn refuse_version() -> Answer {
    answer(|version| Err(fault!(NewerSave, "version", version = version.number()? as u32)))
}

/// The error, named by its code, of a table or match that cannot do what is asked of it.
#[wasm_bindgen]
pub fn refuse() -> Answer {
    answer(|code| Err(Error::new(Code::read(code)?, "")))
}
