//! The boundary: the only code that knows JavaScript. Every export reads its input from the tape.
//!
//! serde's readers are not used. They ignore misspelt fields, cost ten times as much as the rules, and are large.

mod bare;
mod describe;
mod faults;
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
use crate::rules::Rules;
use crate::rules::scoring::check_seats;
use crate::score::Outcome;
use crate::{Position, notation};

thread_local! {
    static TAPE: RefCell<[u8; tape::SIZE]> = const { RefCell::new([0; tape::SIZE]) };
    static PACKED: RefCell<[f64; packed::CAPACITY]> = const { RefCell::new([0.0; packed::CAPACITY]) };
}

#[inline(never)]
fn answer(work: &mut dyn FnMut(Value) -> Result<JsValue>) -> Answer {
    write::answer(TAPE.with_borrow(|tape| work(Value::root(tape))))
}

/// Whether `work` packed an answer. If not, JavaScript repeats the call the ordinary way, which gives the error.
fn pack(work: fn(Value, &mut Packer) -> bool) -> bool {
    PACKED.with_borrow_mut(|numbers| {
        let mut packer = Packer { numbers, length: 0 };
        TAPE.with_borrow(|tape| work(Value::root(tape), &mut packer)) && packer.length <= packed::CAPACITY
    })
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

#[wasm_bindgen(js_name = packedAddress)]
pub fn packed_address() -> usize {
    PACKED.with(|numbers| numbers.as_ptr() as usize)
}

#[wasm_bindgen]
pub fn names() -> JsValue {
    packed::names()
}

fn scored(input: Value) -> Result<Outcome> {
    let input = input.object(read::POSITION | read::CLAIM);
    let (rules, position, claim) = (read::rules(&input), read::position(&input), read::claim(&input));
    faults::check()?;
    crate::score(&rules, &position, &claim)
}

#[wasm_bindgen]
pub fn score() -> Answer {
    answer(&mut |input| Ok(js(&scored(input)?)))
}

#[wasm_bindgen(js_name = scorePacked)]
pub fn score_packed() -> bool {
    pack(|input, packer| scored(input).as_ref().map(|outcome| packer.outcome(outcome)).is_ok())
}

fn about_position<T>(input: Value, question: fn(&Rules, &Position) -> Result<T>) -> Result<T> {
    let (rules, position) = read::held(input);
    faults::check()?;
    question(&rules, &position)
}

#[wasm_bindgen]
pub fn analyze() -> Answer {
    answer(&mut |input| Ok(js(&about_position(input, crate::analyze)?)))
}

#[wasm_bindgen(js_name = analyzePacked)]
pub fn analyze_packed() -> bool {
    pack(|input, packer| {
        about_position(input, crate::analyze).as_ref().map(|analysis| packer.analysis(analysis)).is_ok()
    })
}

/// The shanten; or, where there is an error, one below the least.
#[wasm_bindgen(js_name = shantenPacked)]
pub fn shanten_packed() -> i8 {
    TAPE.with_borrow(|tape| {
        let input = Value::root(tape);
        bare::shanten(input).unwrap_or_else(|| about_position(input, crate::shanten).unwrap_or(-2))
    })
}

fn priced(input: Value) -> Result<Outcome> {
    let input = input.object(read::PRICE);
    let (rules, count) = (read::rules(&input), read::counted(&input));
    faults::check()?;
    crate::price(&rules, &count).map(Outcome::Win)
}

#[wasm_bindgen]
pub fn price() -> Answer {
    answer(&mut |input| Ok(js(&priced(input)?)))
}

#[wasm_bindgen]
pub fn arithmetic() -> Answer {
    answer(&mut |input| {
        let fields = input.object(read::POSITION | read::CLAIM | read::PRICE);
        let (rules, work_out) = (read::rules(&fields), if fields.has(Key::Hand) { scored } else { priced });
        let outcome = work_out(input)?;
        let (lines, payments): (&[_], &[_]) = match &outcome {
            Outcome::Win(win) => (&win.lines, &win.payments),
            Outcome::NoWin(no_win) => no_win.nearest.as_ref().map_or((&[], &[]), |near| (&near.lines, &near.payments)),
        };
        let mut sums = Fields::default();
        for payment in payments {
            sums.put_seat(payment.from, Field::Text(crate::arithmetic(&rules, lines, payment)));
        }
        Ok(js(&sums))
    })
}

#[wasm_bindgen]
pub fn settle() -> Answer {
    answer(&mut |input| {
        let input = input.object(read::POSITION | read::CLAIM | keys::SETTLEMENT);
        let (rules, position) = (read::rules(&input), read::any_position(&input));
        let changes = if let Some(seats) = read::nagashi(&input) {
            let ready = read::ready(&input);
            faults::check()?;
            check_seats(&rules.game(), ready, "ready")?;
            crate::settle_nagashi(&rules, seats)?
        } else {
            let settlement = read::settlement(&input);
            faults::check()?;
            crate::settle(&rules, &position, &settlement)?
        };
        Ok(js(Fields::default().put(Key::Changes, Field::Amounts(changes))))
    })
}

#[wasm_bindgen]
pub fn inspect() -> Answer {
    answer(&mut |input| {
        let input = input.object(read::POSITION | read::CLAIM);
        let (rules, position, claim) = (read::rules(&input), read::any_position(&input), read::any_claim(&input));
        faults::check()?;
        Ok(js(&Inspection::new(&rules, &position, &claim, &crate::inspect(&rules, &position, &claim)?)))
    })
}

#[wasm_bindgen(js_name = legalActions)]
pub fn legal_actions() -> Answer {
    answer(&mut |input| {
        read::decision(input, |rules, position, moment, is_asked| {
            let actions = if is_asked { crate::legal_actions(rules, position, moment)? } else { Vec::new() };
            Ok(js(&write::actions(&actions)))
        })
    })
}

#[wasm_bindgen]
pub fn ruleset() -> Answer {
    answer(&mut |input| {
        let rules = read::rules(&input.object(keys::RULES));
        faults::check().map(|()| js(&Ruleset::from(&rules)))
    })
}

fn typed_hand(text: Value) -> Result<crate::Hand> {
    let hand = faults::inside("hand", || read::hand(text));
    faults::check().map(|()| hand)
}

#[wasm_bindgen]
pub fn canonical() -> Answer {
    answer(&mut |text| Ok(js(&notation::write(&typed_hand(text)?))))
}

#[wasm_bindgen]
pub fn parse() -> Answer {
    answer(&mut |text| Ok(js(&ParsedHand::from(typed_hand(text)?))))
}
