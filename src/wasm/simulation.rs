//! The exports of bots and simulations. A simulation's input is a tape of its own, which workers can be handed.

use wasm_bindgen::JsValue;
use wasm_bindgen::prelude::wasm_bindgen;

use super::keys::{self, Key};
use super::tape::Value;
use super::write::{self, Answer, js};
use super::{answer, faults, read};
use crate::error::{Result, ensure};
use crate::sim::{HandSimulator, MAX_DRAWS, MAX_TRIALS, Plan, TableSimulator, Tally};

#[wasm_bindgen]
pub fn suggest() -> Answer {
    answer(&mut |input| {
        read::decision(input, |rules, position, moment, is_asked| {
            ensure!(is_asked, NotAsked, "", seat = position.seat);
            Ok(js(&write::action(&crate::suggest(rules, position, moment)?)))
        })
    })
}

#[wasm_bindgen(js_name = randomHand)]
pub fn random_hand(any_seed: f64) -> Answer {
    answer(&mut |input| {
        let input = input.object(const { keys::RULES | keys::keys(&[Key::Seed]) });
        let (rules, seed) = (read::rules(&input), read::seed(&input, any_seed));
        faults::check()?;
        let won = crate::random_hand(&rules, seed)?;
        Ok(js(&write::score_input(&rules, &won.0, &won.1)))
    })
}

fn trials(value: Value) -> u32 {
    value.whole(1, MAX_TRIALS.into()) as u32
}

fn hand_simulator(tape: &[u8]) -> Result<HandSimulator> {
    let input = Value::root(tape).object(read::POSITION | keys::SIMULATION);
    let (rules, position) = (read::rules(&input), read::position(&input));
    let plan = Plan {
        draws: input.required(Key::Draws, |draws| draws.whole(1, MAX_DRAWS.into()) as u32),
        trials: input.required(Key::Trials, trials),
        seed: read::seed(&input, 0.0),
        claims: input.optional(Key::Claims, Value::switch),
    };
    faults::check()?;
    HandSimulator::new(&rules, &position, plan)
}

fn table_simulator(tape: &[u8]) -> Result<TableSimulator> {
    let input = Value::root(tape).object(keys::RULES | keys::TABLES);
    let (rules, hands, seed) = (read::rules(&input), input.required(Key::Hands, trials), read::seed(&input, 0.0));
    faults::check()?;
    TableSimulator::new(&rules, hands, seed)
}

fn sums(tally: Result<Tally>) -> std::result::Result<Vec<f64>, JsValue> {
    tally.map(|tally| tally.0).map_err(|error| write::fault(&error))
}

#[wasm_bindgen(js_name = simulatePart)]
pub fn simulate_part(tape: &[u8], from: u32, to: u32) -> std::result::Result<Vec<f64>, JsValue> {
    sums(hand_simulator(tape).and_then(|simulator| simulator.tally(from..to)))
}

#[wasm_bindgen(js_name = simulateTablesPart)]
pub fn simulate_tables_part(tape: &[u8], from: u32, to: u32) -> std::result::Result<Vec<f64>, JsValue> {
    sums(table_simulator(tape).and_then(|simulator| simulator.tally(from..to)))
}

#[wasm_bindgen(js_name = simulateReport)]
pub fn simulate_report(tape: &[u8], sums: Vec<f64>) -> Answer {
    write::answer(hand_simulator(tape).map(|simulator| js(&simulator.report(&Tally(sums)))))
}

#[wasm_bindgen(js_name = simulateTablesReport)]
pub fn simulate_tables_report(tape: &[u8], sums: Vec<f64>) -> Answer {
    write::answer(table_simulator(tape).map(|simulator| js(&simulator.report(&Tally(sums)))))
}
