//! The first fault found in an input. A reader notes it and goes on with a harmless value, and [`check`] reports it before
//! anything read is used. A `Result` for every field would cost kilobytes of wasm.

use std::cell::RefCell;

use crate::error::{Error, Result};

thread_local! {
    static FIRST: RefCell<Option<Error>> = const { RefCell::new(None) };
}

#[inline(never)]
fn replace(error: Option<Error>) -> Option<Error> {
    FIRST.with(|first| first.replace(error))
}

#[cold]
pub(super) fn note(error: Error) {
    replace(replace(None).or(Some(error)));
}

pub(super) fn or_note<T: Default>(result: Result<T>) -> T {
    result.unwrap_or_else(|error| {
        note(error);
        T::default()
    })
}

/// Reads the field `name`, and places inside it any fault that is found.
#[inline(always)]
pub(super) fn inside<T>(name: &str, read: impl FnOnce() -> T) -> T {
    let earlier = replace(None);
    let value = read();
    restore(earlier, name);
    value
}

#[inline(never)]
fn restore(earlier: Option<Error>, name: &str) {
    let found = replace(None);
    if earlier.is_some() || found.is_some() {
        replace(earlier.or_else(|| Some(found?.inside(name))));
    }
}

/// Gives up the fault noted, if there is one.
pub(super) fn check() -> Result<()> {
    replace(None).map_or(Ok(()), Err)
}

/// Notes a fault unless a condition holds, as `ensure!` returns one.
macro_rules! insist {
    ($condition:expr, $($fault:tt)+) => {
        if !$condition {
            $crate::wasm::faults::note($crate::error::fault!($($fault)+));
        }
    };
}
pub(super) use insist;
