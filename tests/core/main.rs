//! The crate's tests, in one binary so that they link once.

mod advice;
mod analysis;
mod fujian;
mod hong_kong;
mod hubei;
mod layout;
mod ledger;
mod matches;
mod mcr;
mod notation;
mod patterns;
mod riichi;
mod saves;
mod simulation;
mod support;
mod table;
mod taiwan;
mod totenko;
mod values;
