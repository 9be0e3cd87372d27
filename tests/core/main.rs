//! The crate's tests, in one binary so that they link once.

mod analysis;
mod fujian;
mod hubei;
mod matches;
mod notation;
mod riichi;
mod simulation;
mod support;
mod table;
mod totenko;
