//! The boundary: the only code that knows JavaScript. Every export reads its input from the tape.
//!
//! serde's readers are not used. They ignore misspelt fields, cost ten times as much as the rules, and are large.

mod bare;
mod describe;
#[cfg(test)]
mod generated;
mod keys;
mod live;
mod packed;
mod read;
mod simulation;
mod tape;
mod write;

use std::cell::RefCell;

use wasm_bindgen::JsValue;
use wasm_bindgen::prelude::wasm_bindgen;

use self::describe::{Inspection, ParsedHand, Ruleset};
use self::keys::Key;
use self::packed::Packer;
use self::tape::Value;
use self::write::{Answer, Field, Fields, js};
use crate::error::Result;
use crate::names::Named;
use crate::rules::{Preset, Rules};
use crate::score::Outcome;
use crate::seat::PerSeat;
use crate::{Analysis, notation};

thread_local! {
    static TAPE: RefCell<[u8; tape::SIZE]> = const { RefCell::new([0; tape::SIZE]) };
    static PACKED: RefCell<[f64; packed::CAPACITY]> = const { RefCell::new([0.0; packed::CAPACITY]) };
}

#[inline(never)]
fn answer(work: &mut dyn FnMut(Value) -> Result<JsValue>) -> Answer {
    write::answer(TAPE.with_borrow(|tape| work(Value::root(tape))))
}

/// Whether `work` packed an answer. If not, JavaScript repeats the call the ordinary way, which gives the error.
fn pack(work: fn(Value, &mut Packer) -> Result<()>) -> bool {
    PACKED.with_borrow_mut(|numbers| {
        let mut packer = Packer { numbers, length: 0 };
        TAPE.with_borrow(|tape| work(Value::root(tape), &mut packer)).is_ok() && packer.length <= packed::CAPACITY
    })
}

/// It is half the size of the standard allocator, and quicker.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// A release build has no panic messages to show: `scripts/lib/snip.mjs` cuts them out.
#[cfg(debug_assertions)]
#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

#[wasm_bindgen(js_name = tapeAddress)]
pub fn tape_address() -> usize {
    TAPE.with(|tape| tape.as_ptr() as usize)
}

#[wasm_bindgen(js_name = packedAddress)]
pub fn packed_address() -> usize {
    PACKED.with(|numbers| numbers.as_ptr() as usize)
}

#[wasm_bindgen]
pub fn names() -> JsValue {
    js(&packed::names())
}

fn scored(input: Value) -> Result<(Rules, Outcome)> {
    let input = input.object(read::POSITION | read::CLAIM)?;
    let rules = read::rules(&input)?;
    Ok((rules, crate::score(&rules, &read::position(&input)?, &read::claim(&input)?)?))
}

#[wasm_bindgen]
pub fn score() -> Answer {
    answer(&mut |input| Ok(js(&scored(input)?.1)))
}

#[wasm_bindgen(js_name = scorePacked)]
pub fn score_packed() -> bool {
    pack(|input, packer| scored(input).map(|(_, outcome)| packer.outcome(&outcome)))
}

fn analysed(input: Value) -> Result<Analysis> {
    let input = input.object(read::POSITION)?;
    crate::analyze(&read::rules(&input)?, &read::position(&input)?)
}

#[wasm_bindgen]
pub fn analyze() -> Answer {
    answer(&mut |input| Ok(js(&analysed(input)?)))
}

#[wasm_bindgen(js_name = analyzePacked)]
pub fn analyze_packed() -> bool {
    pack(|input, packer| analysed(input).map(|analysis| packer.analysis(&analysis)))
}

/// The shanten; or, where there is an error, one below the least.
#[wasm_bindgen(js_name = shantenPacked)]
pub fn shanten_packed() -> i8 {
    let of_position = |input: Value| {
        let input = input.object(read::POSITION)?;
        crate::shanten(&read::rules(&input)?, &read::position(&input)?)
    };
    TAPE.with_borrow(|tape| {
        bare::shanten(Value::root(tape)).unwrap_or_else(|| of_position(Value::root(tape)).unwrap_or(-2))
    })
}

fn priced(input: Value) -> Result<(Rules, Outcome)> {
    let input = input.object(read::PRICE)?;
    let rules = read::rules(&input)?;
    Ok((rules, Outcome::Win(crate::price(&rules, &read::counted(&input)?)?)))
}

#[wasm_bindgen]
pub fn price() -> Answer {
    answer(&mut |input| Ok(js(&priced(input)?.1)))
}

#[wasm_bindgen]
pub fn arithmetic() -> Answer {
    answer(&mut |input| {
        let has_tiles = input.object(read::POSITION | read::CLAIM | read::PRICE)?.has(Key::Hand);
        let (rules, outcome) = if has_tiles { scored(input) } else { priced(input) }?;
        let (lines, payments) = match outcome {
            Outcome::Win(win) => (win.lines, win.payments),
            Outcome::NoWin(no_win) => no_win.nearest.map(|near| (near.lines, near.payments)).unwrap_or_default(),
        };
        let mut sums = PerSeat::default();
        payments.iter().for_each(|payment| sums[payment.from] = Some(crate::arithmetic(&rules, &lines, payment)));
        Ok(js(&sums))
    })
}

#[wasm_bindgen]
pub fn settle() -> Answer {
    answer(&mut |input| {
        let input = input.object(read::POSITION | read::CLAIM | keys::SETTLEMENT)?;
        let (rules, (position, settlement)) = (read::rules(&input)?, read::settlement(&input)?);
        Ok(js(Fields::default().put(Key::Changes, Field::Amounts(crate::settle(&rules, &position, &settlement)?))))
    })
}

#[wasm_bindgen]
pub fn inspect() -> Answer {
    answer(&mut |input| {
        let input = input.object(read::POSITION | read::CLAIM)?;
        let (rules, position, claim) = (read::rules(&input)?, read::any_position(&input)?, read::any_claim(&input)?);
        Ok(js(&Inspection::new(&rules, &position, &claim, &crate::inspect(&rules, &position, &claim)?)))
    })
}

#[wasm_bindgen(js_name = legalActions)]
pub fn legal_actions() -> Answer {
    answer(&mut |input| {
        let (rules, position, moment, is_asked) = read::decision(input)?;
        let actions = if is_asked { crate::legal_actions(&rules, &position, &moment)? } else { Vec::new() };
        Ok(js(&write::actions(&actions)))
    })
}

#[wasm_bindgen]
pub fn rulesets() -> JsValue {
    js(&Preset::ALL.iter().map(|preset| Ruleset::from(&Rules::from(*preset))).collect::<Vec<_>>())
}

#[wasm_bindgen]
pub fn ruleset() -> Answer {
    answer(&mut |input| Ok(js(&Ruleset::from(&read::rules(&input.object(keys::RULES)?)?))))
}

fn typed_hand(text: Value) -> Result<crate::Hand> {
    read::hand(text).map_err(|error| error.inside("hand"))
}

#[wasm_bindgen]
pub fn canonical() -> Answer {
    answer(&mut |text| Ok(js(&notation::write(&typed_hand(text)?))))
}

#[wasm_bindgen]
pub fn parse() -> Answer {
    answer(&mut |text| Ok(js(&ParsedHand::from(typed_hand(text)?))))
}
