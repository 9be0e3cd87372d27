//! Writes out how a payment follows from the lines.

use super::base::{self, MANGAN, MANGAN_HAN};
use super::choices::Renhou;
use super::options::RiichiOptions;
use crate::line::{Line, LineId, Unit, total};
use crate::position::By;
use crate::ruleset::formula::Formula;
use crate::score::{Limit, Payment};

/// Such as `30 × 2^(3 + 2) × 4 = 3840 → 3900`, or `(2000 × 2 = 4000) + 100 = 4100`.
pub(super) fn of(rules: &RiichiOptions, lines: &[Line], payment: &Payment) -> String {
    let is_share = |line: &&Line| line.unit == Unit::Times && line.id != LineId::Wareme;
    let share = payment.lines.iter().find(is_share).map_or(0.0, |line| line.value);
    let mut formula = Formula::default();
    if share > 0.0 {
        let is_tsumo = payment.lines.iter().any(|line| line.id == LineId::TsumoShare);
        let base = base_points(rules, lines, &mut formula, if is_tsumo { By::Tsumo } else { By::Ron });
        let exact = (base as f64 * share) as i64;
        formula.put(" × ", share).put(" = ", exact as f64).arrow(exact as f64, rules.rounded(exact) as f64);
    }
    let mut terms = usize::from(share > 0.0);
    for line in payment.lines.iter().filter(|line| line.unit == Unit::Points || line.id == LineId::Wareme) {
        match terms {
            0 => formula.put("", line.value.abs()),
            1 if line.id == LineId::Wareme && share == 0.0 => formula.put(" × ", line.value),
            _ if line.id == LineId::Wareme => formula.bracket().put(" × ", line.value),
            1 if share > 0.0 => formula.bracket().add(line.value),
            _ => formula.add(line.value),
        };
        terms += 1;
    }
    if terms > 1 {
        formula.put(" = ", payment.amount as f64);
    }
    formula.0
}

/// The base points that the lines come to. Their working is added.
fn base_points(rules: &RiichiOptions, lines: &[Line], formula: &mut Formula, by: By) -> i64 {
    let (yakuman, han, fu) = (total(lines, Unit::Yakuman), total(lines, Unit::Han), total(lines, Unit::Fu));
    let one = f64::from(rules.one_yakuman());
    let (base, limit) = rules.base((yakuman * one + 0.5) as u32, han as u32, fu as u32, by);

    let has_fixed_price = rules.renhou == Renhou::Mangan && lines.iter().any(|line| line.id == LineId::Renhou);
    if has_fixed_price {
        formula.put("", MANGAN.into());
        return MANGAN.into();
    }
    let mut by_han_and_fu = |open| {
        formula.put(open, fu).put(" × 2^(", han).mark(" + 2)");
    };
    match limit {
        None => by_han_and_fu(""),
        Some(Limit::Mangan) if (han as u32) < MANGAN_HAN => {
            by_han_and_fu("(");
            let exact = base::formula(han as u32, fu as u32) as f64;
            formula.put(" = ", exact).arrow(exact, base as f64).mark(")");
        }
        Some(Limit::Yakuman | Limit::CountedYakuman) if base > one as i64 && base % (one as i64 / 4) == 0 => {
            formula.put("", one).put(" × ", base as f64 / one);
        }
        Some(_) => {
            formula.put("", base as f64);
        }
    }
    base
}
