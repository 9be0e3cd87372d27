//! Tables and matches. JavaScript owns each one's setup and log, and borrows one of a few slots here to play it in; when
//! its slot has been lent to another, it replays the log. So nothing has to be freed, and memory does not grow.

pub(super) mod matches;
pub(super) mod table;

use std::cell::RefCell;

use wasm_bindgen::JsValue;
use wasm_bindgen::prelude::wasm_bindgen;

use super::tape::Value;
use super::write::Answer;
use crate::error::{Result, fault};

struct Slots<T>(RefCell<Vec<Option<Box<T>>>>);

impl<T> Slots<T> {
    const fn new() -> Self {
        Slots(RefCell::new(Vec::new()))
    }

    fn fill(&self, slot: u8, value: Box<T>) {
        let mut slots = self.0.borrow_mut();
        while slots.len() <= slot.into() {
            slots.push(None);
        }
        slots[usize::from(slot)] = Some(value);
    }

    fn answer(&self, slot: u8, work: fn(&mut T, Value) -> Result<JsValue>) -> Answer {
        super::answer(&mut |input| match self.0.borrow_mut().get_mut(usize::from(slot)) {
            Some(Some(value)) => work(value, input),
            _ => Err(fault!(DamagedSave, "")),
        })
    }
}

/// The error of a save that is damaged, or else that has the later format `version`.
#[wasm_bindgen(js_name = refuseSave)]
pub fn refuse_save(version: Option<u32>) -> Answer {
    super::write::answer(Err(match version {
        Some(version) => fault!(NewerSave, "version", version = version),
        None => fault!(DamagedSave, ""),
    }))
}
