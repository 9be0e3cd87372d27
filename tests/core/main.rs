//! The crate's tests, in one binary so that they link once.

mod fujian;
mod hubei;
mod riichi;
mod support;
mod totenko;
