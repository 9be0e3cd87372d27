//! The payments for a hand that the players have counted themselves.

use super::base::{MANGAN_HAN, YAKUMAN_HAN};
use super::choices::{FuCounting, ReplacementTsumoFu, YakumanStacking};
use super::options::RiichiOptions;
use super::payment::{Liable, ValuedWin};
use super::yakuman::Pattern;
use crate::error::{Result, ensure, fault};
use crate::line::{LineId, Unit};
use crate::position::{By, Count};
use crate::ruleset::check::MAX_COUNTER;
use crate::ruleset::game::{PriceFieldId as Id, PriceFields};
use crate::score::{Reason, Win};
use crate::seat::Seat;

const MOST_HAN: u32 = 200;
const MOST_YAKUMAN: u32 = 20;
const MOST_CHIPS: u32 = 9999;
const FU_STEPS: &[f64] = &[20., 25., 30., 40., 50., 60., 70., 80., 90., 100., 110., 120., 130., 140., 150., 160., 170.];
const YAKUMAN_STEPS: &[f64] = &[0., 1., 1.5, 2., 2.5, 3., 4., 5., 6.];

pub(super) fn fields(rules: &RiichiOptions, fields: &mut PriceFields) {
    fields.number(Id::Han, 0, MOST_HAN).initial = if rules.minimum_han == 2 { 2 } else { 1 };
    let fu = fields.number(Id::Fu, 20, 170);
    (fu.initial, fu.steps) = (30, FU_STEPS);
    if !rules.aotenjou {
        fields.number(Id::Yakuman, 0, MOST_YAKUMAN).steps = YAKUMAN_STEPS;
    }
    if rules.has_chips() {
        fields.number(Id::Chips, 0, MOST_CHIPS);
    }
    fields.number(Id::Repeats, 0, MAX_COUNTER);
    fields.number(Id::Sticks, 0, MAX_COUNTER);
    if rules.has_liability() {
        fields.plain(Id::Liable);
    }
    if rules.covers_pattern_only() {
        fields.choice(Id::Pattern, rules.liable_patterns());
    }
}

pub(super) fn price(rules: &RiichiOptions, count: &Count, wareme: Option<Seat>) -> Result<Win> {
    let (by, one) = (count.claim.by, f64::from(rules.one_yakuman()));
    let yakuman = yakuman_base(rules, count.yakuman.unwrap_or(0.0))?;
    let (han, fu) = if yakuman > 0 {
        (count.han.filter(|han| rules.yakuman_plus_counted && rules.counted_yakuman(*han) > 0), None)
    } else {
        let han = count.han.ok_or_else(|| fault!(MissingField, "han"))?;
        let fu = fu(rules, count, han)?;
        ensure!(!rules.is_below_minimum(han, count.repeats), NoSuchWin, "han", reason = Reason::BelowMinimum);
        (Some(han), fu)
    };
    let (base, limit) = rules.base(yakuman, han.unwrap_or(0), fu.unwrap_or(0), by);

    let yakuman = f64::from(yakuman) / one;
    let mut lines = Vec::new();
    if yakuman > 0.0 {
        lines.push(Unit::Yakuman.line(LineId::Yakuman, yakuman));
    }
    if let Some(han) = han {
        lines.push(Unit::Han.line(LineId::Han, han));
    }
    if let Some(fu) = fu {
        lines.push(Unit::Fu.line(LineId::FuFixed, fu));
    }
    if let Some(chips @ 1..) = count.chips {
        lines.push(Unit::Chips.line(LineId::Chips, chips));
    }
    let is_yakuman = yakuman > 0.0 || (rules.aotenjou && han >= Some(YAKUMAN_HAN));
    let valued = ValuedWin {
        winner: count.seat,
        discarder: count.claim.discarder(count.seat, rules.players),
        base,
        liable: liable(rules, count, is_yakuman, base),
        repeats: count.repeats,
        sticks: count.sticks,
        wareme,
    };
    let mut win = rules.pay(&valued, lines);
    (win.han, win.fu, win.yakuman, win.limit) = (han, fu, Some(yakuman), limit);
    Ok(win)
}

/// The base points of so many yakuman, no more than any hand could stack.
fn yakuman_base(rules: &RiichiOptions, yakuman: f64) -> Result<u32> {
    let exact = yakuman * f64::from(rules.one_yakuman());
    let base = (exact + 0.5) as u32;
    let is_whole = base.is_multiple_of(500) && (exact - f64::from(base)).abs() < 1e-6;
    ensure!(is_whole, NotAMultiple, "yakuman", step = "0.5");
    ensure!(base == 0 || base >= rules.one_yakuman(), OutOfRange, "yakuman", min = 1u32, max = MOST_YAKUMAN);
    if rules.yakuman_stacking == YakumanStacking::Unlimited {
        return Ok(base);
    }
    let dearest = Pattern { id: LineId::Yakuman, base: rules.dearest_pattern() };
    Ok(base.min(rules.stack([dearest; 8].into()).iter().map(|pattern| pattern.base).sum()))
}

/// The fu as they are paid, where they are given or needed.
fn fu(rules: &RiichiOptions, count: &Count, han: u32) -> Result<Option<u32>> {
    let tsumo = count.claim.by == By::Tsumo;
    let (tsumo_han, pinfu_han, pinfu_fu) = rules.pinfu_tsumo_value();
    let is_pinfu_tsumo = |fu| tsumo && fu == u32::from(pinfu_fu) && han >= (tsumo_han + pinfu_han.unwrap_or(0)).into();
    let is_seven_pairs = |fu| {
        (u32::from(tsumo)..=han).any(|other_han| {
            let (own_han, own_fu) = rules.seven_pairs_value(other_han);
            (han, fu) == (other_han + u32::from(own_han), own_fu.into())
        })
    };
    if rules.fu_counting == FuCounting::Always30 {
        let possible = han > 0 || is_pinfu_tsumo(80) || is_seven_pairs(100);
        ensure!(possible, NoSuchWin, "han", reason = Reason::NoYaku);
        return Ok(Some(30));
    }
    let fu = count.fu.map(|fu| if fu == 25 { fu } else { fu.next_multiple_of(10) });
    if han >= MANGAN_HAN && !rules.aotenjou {
        return Ok(fu);
    }
    let fu = fu.ok_or_else(|| fault!(MissingField, "fu"))?;
    let can_be_counted = match fu {
        20 if tsumo => !rules.last_tile_tsumo_fu || rules.replacement_tsumo_fu == ReplacementTsumoFu::Never,
        20 => !rules.raises_open_ron(han),
        _ => fu != 25,
    };
    let is_fixed = is_pinfu_tsumo(fu) || is_seven_pairs(fu);
    ensure!(han > 0 || is_fixed, NoSuchWin, "han", reason = Reason::NoYaku);
    ensure!(can_be_counted || is_fixed, NoSuchFu, "fu", han = han, fu = fu);
    Ok(Some(fu))
}

/// `liable` supplied the yakuman's last call or, where there is no yakuman, a direct kong.
fn liable(rules: &RiichiOptions, count: &Count, is_yakuman: bool, base: i64) -> Option<Liable> {
    let seat = count.claim.liable?;
    if is_yakuman && !rules.liable_patterns().is_empty() {
        let pattern = match count.pattern {
            None => base,
            Some(LineId::Daisuushii) => rules.daisuushii_base().into(),
            Some(LineId::Suukantsu) => rules.yakuman_base(rules.suukantsu).into(),
            Some(_) => rules.one_yakuman().into(),
        };
        return Some(rules.liable_for_pattern(seat, pattern, base));
    }
    (rules.direct_kong_liability && count.claim.by == By::Tsumo).then_some(Liable::DirectKong(seat))
}
