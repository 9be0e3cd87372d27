//! The exports of simulations. A simulation's input is a tape of its own, which workers can be handed.

use serde::Serialize;
use wasm_bindgen::JsValue;
use wasm_bindgen::prelude::wasm_bindgen;

use super::{Answer, answer, js, thrown};
use crate::error::Result;
use crate::json::fields::given::{RulesFields, SeedField, SimulationFields, TablesFields, WithField};
use crate::json::read::PositionInput;
use crate::json::tape::Value;
use crate::json::write;
use crate::sim::{self, HandSimulator, Plan, PlayStyle, TableSimulator, TrialSums};

#[wasm_bindgen(js_name = randomHand)]
pub fn random_hand(any_seed: f64) -> Answer {
    answer(|input| {
        let (rules, SeedField { seed }, WithField { with }): (RulesFields, SeedField, WithField) = input.fields()?;
        let rules = rules.read()?;
        let seed = seed.optional()?.unwrap_or(any_seed as u64);
        let (position, claim) = match with.optional()? {
            Some(line) => sim::random_hand_with(&rules, line, seed)?,
            None => sim::random_hand(&rules, seed)?,
        };
        Ok(js(&write::score_input(&rules, &position, &claim)))
    })
}

fn hand_simulator(tape: &[u8]) -> Result<HandSimulator> {
    let (seen, fields): (PositionInput, SimulationFields) = Value::root(tape).fields()?;
    let rules = seen.rules.read()?;
    let position = seen.position(&rules)?;
    let plan = Plan {
        draws: fields.draws.required()?.0,
        trials: fields.trials.required()?.0,
        seed: fields.seed.or_default()?,
        claims: fields.claims.optional()?,
    };
    HandSimulator::new(&rules, &position, plan)
}

fn table_simulator(tape: &[u8]) -> Result<TableSimulator> {
    let (rules, fields): (RulesFields, TablesFields) = Value::root(tape).fields()?;
    TableSimulator::new(&rules.read()?, fields.hands.required()?.0, fields.seed.or_default()?)
}

#[wasm_bindgen(js_name = simulatePart)]
pub fn simulate_part(tape: &[u8], from: u32, to: u32) -> std::result::Result<Vec<f64>, JsValue> {
    thrown(hand_simulator(tape).and_then(|simulator| Ok(simulator.tally(from..to)?.0)))
}

#[wasm_bindgen(js_name = simulateTablesPart)]
pub fn simulate_tables_part(tape: &[u8], from: u32, to: u32) -> std::result::Result<Vec<f64>, JsValue> {
    thrown(table_simulator(tape).and_then(|simulator| Ok(simulator.tally(from..to)?.0)))
}

#[wasm_bindgen(js_name = simulateReport)]
pub fn simulate_report(tape: &[u8], sums: Vec<f64>) -> Answer {
    thrown(hand_simulator(tape).map(|simulator| js(&simulator.report(&TrialSums(sums)))))
}

/// What many hands among bots came to.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct TableStatistics {
    #[serde(flatten)]
    results: sim::TableStatistics,
    #[serde(flatten)]
    style: PlayStyle,
}

#[wasm_bindgen(js_name = simulateTablesReport)]
pub fn simulate_tables_report(tape: &[u8], sums: Vec<f64>) -> Answer {
    let tally = TrialSums(sums);
    let report = |simulator: TableSimulator| TableStatistics {
        results: simulator.report(&tally),
        style: simulator.style(&tally),
    };
    thrown(table_simulator(tape).map(|simulator| js(&report(simulator))))
}
