//! The exports that answer a question about one seat's decision.

use serde::Deserialize;
use wasm_bindgen::prelude::wasm_bindgen;

use super::{Answer, answer, js};
use crate::chosen_rules::Rules;
use crate::error::{Result, ensure};
use crate::json::bind::refuse;
use crate::json::fields::given::{AdviceFields, ContextFields, OutlookFields, ViewFields};
use crate::json::read::PositionInput;
use crate::json::tape::Value;
use crate::position::{Outlook, Position, TurnContext};
use crate::{advice, sim, table};

/// A position beside the fields of its turn, or a table's view, which holds its position in a field.
#[derive(Deserialize)]
struct DecisionInput<'a> {
    #[serde(borrow)]
    outer: PositionInput<'a>,
    context: ContextFields<'a>,
    outlook: OutlookFields<'a>,
    view: ViewFields<'a>,
}

struct Decision {
    rules: Rules,
    position: Position,
    context: TurnContext,
    outlook: Outlook,
    /// Whether the seat has anything to decide. Only a table's view can say that it has not.
    is_asked: bool,
}

impl DecisionInput<'_> {
    fn read(self) -> Result<Decision> {
        let inner: Option<PositionInput> = self.view.position.with(Value::fields)?;
        if inner.is_some() {
            refuse(self.outer.slots(), "position")?;
        }
        let seen = inner.unwrap_or(self.outer);
        let rules = seen.rules.read()?;
        let (position, context) = (seen.position(&rules)?, self.context.read(&rules)?);
        let draws = self.context.wall_left.is_given().then(|| context.own_draws(position.seat, rules.game().players));
        let is_asked = self.view.actions.with(|actions| Ok(actions.items()?.next().is_some()))?.unwrap_or(true);
        Ok(Decision { rules, position, context, outlook: self.outlook.read(draws)?, is_asked })
    }
}

#[wasm_bindgen(js_name = legalActions)]
pub fn legal_actions() -> Answer {
    answer(|input| {
        let Decision { rules, position, context, is_asked, .. } = input.fields::<DecisionInput>()?.read()?;
        Ok(js(&if is_asked { table::legal_actions(&rules, &position, &context)? } else { Vec::new() }))
    })
}

#[wasm_bindgen]
pub fn suggest() -> Answer {
    answer(|input| {
        let Decision { rules, position, context, outlook, is_asked } = input.fields::<DecisionInput>()?.read()?;
        ensure!(is_asked, NotAsked, "", seat = position.seat);
        Ok(js(&sim::suggest_with(&rules, &position, &context, &outlook)?))
    })
}

#[wasm_bindgen]
pub fn advise() -> Answer {
    answer(|input| {
        let (decision, AdviceFields { draws }): (DecisionInput, AdviceFields) = input.fields()?;
        let Decision { rules, position, mut context, mut outlook, is_asked } = decision.read()?;
        outlook.draws = draws.optional()?.map(|draws| draws.0).or(outlook.draws);
        // A seat that is not asked about the tile on offer only waits.
        context.offered = context.offered.filter(|_| is_asked);
        Ok(js(&advice::advise(&rules, &position, &context, &outlook)?))
    })
}
