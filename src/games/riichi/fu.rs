//! The fu of a reading.

use super::choices::{FuCounting, OpenRonFu, ReplacementTsumoFu};
use super::options::RiichiOptions;
use super::score_lines::ScoreLines;
use super::situation::Situation;
use crate::line::LineId as Id;
use crate::position::Wait;
use crate::ruleset::reading::{Form, Reading, Set};
use crate::tile::Kind;

/// The fu lines of a reading worth `han`. `fixed` are those of seven pairs or a pinfu tsumo.
pub(super) fn count(situation: &Situation, hand: &Reading, fixed: Option<u8>, han: u32) -> ScoreLines {
    let (rules, tsumo) = (situation.rules, situation.is_tsumo());
    let mut fu = ScoreLines::default();
    let orphans = (hand.form == Form::ThirteenOrphans).then_some(if tsumo { 30 } else { 40 });
    if let Some(fixed) = (rules.fu_counting == FuCounting::Always30).then_some(30).or(fixed).or(orphans) {
        fu.push(Id::FuFixed, fixed);
        return fu;
    }

    let pair = hand.pair.map_or(0, |pair| pair_fu(situation, pair));
    let hard_wait = hand.pair.is_some()
        && match hand.wait {
            Wait::Closed | Wait::Edge => true,
            Wait::Single => pair == 0 || rules.value_pair_wait_fu,
            Wait::TwoSided | Wait::DoublePair => false,
        };
    fu.push(Id::FuBase, 20);
    fu.add(Id::FuClosedRon, 10 * u8::from(!tsumo && situation.is_closed()));
    fu.add(Id::FuTsumo, 2 * u8::from(tsumo && earns_tsumo_fu(situation)));
    for set in hand.sets.iter().filter(|set| !set.is_run) {
        fu.add(if set.is_kong { Id::FuKong } else { Id::FuPung }, set_fu(rules, set));
    }
    fu.add(Id::FuPair, pair);
    fu.add(Id::FuWait, 2 * u8::from(hard_wait));
    fu.add(Id::FuOpenRon, 10 * u8::from(!tsumo && fu.total == 20 && rules.raises_open_ron(han)));
    fu.add(Id::FuRounding, (fu.total.next_multiple_of(10) - fu.total) as u8);
    fu
}

/// 2 fu, doubled for a terminal or honour, doubled if concealed, and fourfold for a kong.
pub(super) fn set_fu(rules: &RiichiOptions, set: &Set) -> u8 {
    match 2 << (u8::from(set.low.is_outside()) + u8::from(set.concealed) + 2 * u8::from(set.is_kong)) {
        32 if rules.terminal_kongs_earn_han() => 0,
        fu => fu,
    }
}

fn pair_fu(situation: &Situation, pair: Kind) -> u8 {
    if pair == situation.position.seat.wind() && pair == situation.position.round.wind() {
        situation.rules.double_wind_pair_fu as u8
    } else {
        2 * u8::from(super::valued(situation.position).has(pair))
    }
}

fn earns_tsumo_fu(situation: &Situation) -> bool {
    if !situation.flags.after_kong() {
        return situation.rules.last_tile_tsumo_fu || !situation.on_last_tile();
    }
    match situation.rules.replacement_tsumo_fu {
        ReplacementTsumoFu::Always => true,
        ReplacementTsumoFu::NotDirectKong => situation.direct_kong().is_none(),
        ReplacementTsumoFu::Never => false,
    }
}

impl RiichiOptions {
    /// Whether an open ron of 20 fu and `han` is paid as 30 fu.
    pub(super) fn raises_open_ron(&self, han: u32) -> bool {
        match self.open_ron_without_fu {
            OpenRonFu::Fu20 => false,
            OpenRonFu::Fu30 => true,
            OpenRonFu::Fu30At1Han => han < 2,
        }
    }
}
