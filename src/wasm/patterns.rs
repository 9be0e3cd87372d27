//! The exports that explain lines.

use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;

use super::{Answer, answer, js};
use crate::chosen_rules::Rules;
use crate::json::read::{ClaimInput, PositionInput};
use crate::json::values::FromTape;
use crate::json::write::{self, WrittenScoreInput};
use crate::line::LineId;

#[derive(Serialize)]
struct Pattern {
    id: LineId,
    example: WrittenScoreInput,
}

#[wasm_bindgen]
pub fn patterns() -> Answer {
    answer(|input| {
        let rules = Rules::read(input)?;
        let written = |pattern: crate::patterns::Pattern| Pattern {
            id: pattern.id,
            example: write::score_input(&rules, &pattern.position, &pattern.claim),
        };
        Ok(js(&crate::patterns::patterns(&rules).into_iter().map(written).collect::<Vec<_>>()))
    })
}

#[wasm_bindgen(js_name = lineGroups)]
pub fn line_groups() -> Answer {
    answer(|input| {
        let (seen, claim): (PositionInput, ClaimInput) = input.fields()?;
        let rules = seen.rules.read()?;
        Ok(js(&crate::scoring::line_groups(&rules, &seen.position(&rules)?, &claim.claim()?)?))
    })
}
