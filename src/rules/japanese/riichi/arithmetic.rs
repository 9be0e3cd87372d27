//! Writes out how a payment follows from the lines.

use super::base::{self, MANGAN, MANGAN_HAN};
use super::choices::Renhou;
use super::options::RiichiOptions;
use crate::line::{Line, LineId, Unit, figure, total};
use crate::position::By;
use crate::score::{Limit, Payment};

/// Such as `30 × 2^(3 + 2) × 4 = 3840 → 3900`, or `(2000 × 2 = 4000) + 100 = 4100`.
pub(super) fn of(rules: &RiichiOptions, lines: &[Line], payment: &Payment) -> String {
    let share = total(&payment.lines, Unit::Times);
    let mut text = String::new();
    if share > 0.0 {
        let is_tsumo = payment.lines.iter().any(|line| line.id == LineId::TsumoShare);
        let (working, base) = base_points(rules, lines, if is_tsumo { By::Tsumo } else { By::Ron });
        let exact = (base as f64 * share) as i64;
        text = arrow([&working, " × ", &figure(share), " = "].concat(), exact, rules.rounded(exact));
    }
    let mut terms = usize::from(share > 0.0);
    for line in payment.lines.iter().filter(|line| line.unit == Unit::Points) {
        let (open, close) = if terms == 1 && share > 0.0 { ("(", ")") } else { ("", "") };
        let sign = match terms {
            0 => "",
            _ if line.value < 0.0 => " − ",
            _ => " + ",
        };
        text = [open, &text, close, sign, &figure(line.value.abs())].concat();
        terms += 1;
    }
    if terms > 1 { [&text, " = ", &payment.amount.to_string()].concat() } else { text }
}

/// The base points that the lines come to, with their working.
fn base_points(rules: &RiichiOptions, lines: &[Line], by: By) -> (String, i64) {
    let (yakuman, han, fu) = (total(lines, Unit::Yakuman), total(lines, Unit::Han), total(lines, Unit::Fu));
    let one = f64::from(rules.one_yakuman());
    let (base, limit) = rules.base((yakuman * one + 0.5) as u32, han as u32, fu as u32, by);
    let formula = [&figure(fu), " × 2^(", &figure(han), " + 2)"].concat();
    let has_fixed_price = rules.renhou == Renhou::Mangan && lines.iter().any(|line| line.id == LineId::Renhou);
    match limit {
        _ if has_fixed_price => (figure(MANGAN.into()), MANGAN.into()),
        None => (formula, base),
        Some(Limit::Mangan) if (han as u32) < MANGAN_HAN => {
            let capped = arrow(["(", &formula, " = "].concat(), base::formula(han as u32, fu as u32), base);
            (capped + ")", base)
        }
        Some(Limit::Yakuman | Limit::CountedYakuman) if base > one as i64 && base % (one as i64 / 4) == 0 => {
            ([&figure(one), " × ", &figure(base as f64 / one)].concat(), base)
        }
        Some(_) => (base.to_string(), base),
    }
}

/// `text`, then a number, and what it became if that is another.
fn arrow(text: String, from: i64, to: i64) -> String {
    let text = text + &from.to_string();
    if from == to { text } else { [&text, " → ", &to.to_string()].concat() }
}
