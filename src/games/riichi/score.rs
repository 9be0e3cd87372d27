//! Values every reading of a hand in every way that it can be scored, and pays the best.

use super::base::{MANGAN, MANGAN_HAN, YAKUMAN_HAN};
use super::choices::{AmbiguousWait, KokushiRobbing, Renhou, SuukantsuTiming};
use super::han::Han;
use super::options::RiichiOptions;
use super::payment::ValuedWin;
use super::score_lines::ScoreLines;
use super::situation::Situation;
use super::yakuman::{self, Opening, Pattern, Patterns};
use super::{chips, fu, liability, wareme};
use crate::line::{LineId, Unit};
use crate::position::{Claim, Flag, Position, Wait};
use crate::ruleset::reading::{Form, Reading, each_natural_reading};
use crate::score::{Limit, MAX_AMOUNT, Outcome, Reason, Win};

/// Whether a way of scoring makes a win.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum YakuStatus {
    NoYaku,
    BelowMinimum,
    Wins,
}

/// The ways to score one reading. Of two that pay the same, the later is shown.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum ScoredAs {
    ManganRenhou,
    Ordinary,
    Patterns,
    /// A heavenly or earthly hand that may not stack.
    OpeningAlone,
}

/// One reading, scored one way.
struct Valuation {
    reading: Reading,
    status: YakuStatus,
    scored_as: ScoredAs,
    /// The patterns that are paid, and how many were found.
    patterns: Patterns,
    found: usize,
    han: ScoreLines,
    fu: ScoreLines,
    base: i64,
    limit: Option<Limit>,
}

/// Values the readings one by one, and keeps the best so far.
struct BestValuation<'a> {
    situation: &'a Situation<'a>,
    best: Option<Valuation>,
}

pub(super) fn score(rules: &RiichiOptions, position: &Position, claim: &Claim) -> Outcome {
    let situation = Situation::new(rules, position, claim);
    let mut valuations = BestValuation { situation: &situation, best: None };
    each_reading(&situation, &mut |reading| {
        if is_allowed(&situation, reading) {
            valuations.weigh(reading);
        }
    });
    if valuations.best.is_none() && rules.wins_by_kongs(position.me()) {
        valuations.weigh_kongs_alone();
    }
    let Some(best) = &valuations.best else { return Reason::Incomplete.into() };
    let mut win = best.paid(&situation);
    match obstacle(&situation, best) {
        None => Outcome::Win(win),
        Some(reason) => {
            // A hand that does not win is told why, however much it would have been worth.
            if win.payments.iter().any(|payment| payment.amount > MAX_AMOUNT) {
                win.payments.clear();
            }
            win.unless(Some(reason))
        }
    }
}

pub(super) fn each_reading(situation: &Situation, each: &mut dyn FnMut(&Reading)) {
    if let Some(win) = situation.claim.win.map(|tile| tile.kind()) {
        let (concealed, pairs_may_repeat) = (situation.waiting.with(win), situation.rules.seven_pairs_four_alike);
        each_natural_reading(&concealed, situation.melds(), win, situation.by(), pairs_may_repeat, each);
    }
}

/// Whether the winning tile may be placed as the reading has it.
fn is_allowed(situation: &Situation, reading: &Reading) -> bool {
    match situation.rules.ambiguous_wait {
        AmbiguousWait::Best => true,
        AmbiguousWait::Declared => situation.claim.wait.is_none_or(|wait| wait == reading.wait),
        AmbiguousWait::TwoSided => reading.wait == Wait::TwoSided || !reading.could_be_two_sided(),
    }
}

/// Why a complete hand does not win.
fn obstacle(situation: &Situation, best: &Valuation) -> Option<Reason> {
    let Situation { rules, flags, .. } = *situation;
    let late = rules.suukantsu_timing == SuukantsuTiming::OnReplacement && !flags.after_kong();
    let may_rob =
        best.reading.form == Form::ThirteenOrphans && rules.kokushi_robs_concealed_kong != KokushiRobbing::Never;
    match best.status {
        _ if (late || !rules.suukantsu_wins) && best.reading.kongs() == 4 => Some(Reason::FourKongsDraw),
        _ if flags.has(Flag::RobbedConcealedKong) && !may_rob => Some(Reason::ConcealedKong),
        _ if situation.furiten && !situation.is_tsumo() => Some(Reason::Furiten),
        YakuStatus::NoYaku => Some(Reason::NoYaku),
        YakuStatus::BelowMinimum => Some(Reason::BelowMinimum),
        YakuStatus::Wins => None,
    }
}

impl BestValuation<'_> {
    fn weigh(&mut self, reading: &Reading) {
        let situation = self.situation;
        let rules = situation.rules;
        let han = Han::of(situation, reading);
        let status = match han.yaku {
            None => YakuStatus::NoYaku,
            Some(yaku) if rules.is_below_minimum(yaku.into(), situation.position.repeats) => YakuStatus::BelowMinimum,
            Some(_) => YakuStatus::Wins,
        };
        self.consider(Valuation { status, ..self.by_han(reading, ScoredAs::Ordinary, han.lines, han.fixed_fu) });

        let opening = Opening::of(situation, reading);
        let is_mangan_renhou = opening == Opening::Renhou && rules.renhou == Renhou::Mangan;
        let wins_anyway = status == YakuStatus::Wins || is_mangan_renhou || opening == Opening::Earthly;
        let patterns = yakuman::find(situation, reading, opening, wins_anyway);
        if !patterns.is_empty() {
            self.weigh_patterns(reading, ScoredAs::Patterns, &patterns, &han);
        }
        if let Some((pattern, false)) = opening.pattern(rules, reading) {
            self.weigh_patterns(reading, ScoredAs::OpeningAlone, &[pattern], &han);
        }
        if is_mangan_renhou {
            let mut renhou = ScoreLines::default();
            renhou.push(LineId::Renhou, MANGAN_HAN as u8);
            let valuation = self.by_han(reading, ScoredAs::ManganRenhou, renhou, han.fixed_fu);
            self.consider(Valuation { base: MANGAN.into(), ..valuation });
        }
    }

    /// Four kongs that win without a pair score nothing else.
    fn weigh_kongs_alone(&mut self) {
        let rules = self.situation.rules;
        let pattern = Pattern { id: LineId::Suukantsu, base: rules.yakuman_base(rules.suukantsu) };
        self.weigh_patterns(
            &Reading::of_melds(self.situation.melds()),
            ScoredAs::Patterns,
            &[pattern],
            &Han::default(),
        );
    }

    fn weigh_patterns(&mut self, reading: &Reading, scored_as: ScoredAs, found: &[Pattern], ordinary: &Han) {
        let rules = self.situation.rules;
        let patterns = rules.stack(found.iter().copied().collect());
        let absorbed = |id| found.iter().any(|pattern| yakuman::absorbed_by(pattern.id).contains(&id));
        let mut han = ordinary.lines.without(absorbed);
        let valuation = if rules.aotenjou {
            for pattern in patterns {
                han.push(pattern.id, (YAKUMAN_HAN * pattern.base).div_ceil(rules.one_yakuman()) as u8);
            }
            self.by_han(reading, scored_as, han, ordinary.fixed_fu)
        } else {
            if !rules.yakuman_plus_counted || rules.counted_yakuman(han.total) == 0 {
                han = ScoreLines::default();
            }
            self.priced(
                reading,
                scored_as,
                patterns.iter().map(|pattern| pattern.base).sum(),
                han,
                ScoreLines::default(),
            )
        };
        self.consider(Valuation { patterns, found: found.len(), ..valuation });
    }

    fn by_han(&self, reading: &Reading, scored_as: ScoredAs, han: ScoreLines, fixed_fu: Option<u8>) -> Valuation {
        self.priced(reading, scored_as, 0, han, fu::count(self.situation, reading, fixed_fu, han.total))
    }

    fn priced(
        &self,
        reading: &Reading,
        scored_as: ScoredAs,
        yakuman: u32,
        han: ScoreLines,
        fu: ScoreLines,
    ) -> Valuation {
        let (base, limit) = self.situation.rules.base(yakuman, han.total, fu.total, self.situation.by());
        let (reading, status, patterns) = (*reading, YakuStatus::Wins, Patterns::new());
        Valuation { reading, status, scored_as, patterns, found: 0, han, fu, base, limit }
    }

    fn consider(&mut self, valuation: Valuation) {
        let Situation { rules, position, discarder, .. } = *self.situation;
        let merit = |of: &Valuation| {
            let points = rules.collected(of.base, position.seat, discarder);
            [of.status as i64, points, of.scored_as as i64, of.han.total.into(), of.fu.total.into(), of.found as i64]
        };
        if self.best.as_ref().is_none_or(|best| merit(&valuation) > merit(best)) {
            self.best = Some(valuation);
        }
    }
}

impl Valuation {
    fn paid(&self, situation: &Situation) -> Win {
        let Situation { rules, position, claim, discarder, .. } = *situation;
        let mut lines = Vec::with_capacity(16);
        let mut yakuman = 0.0;
        for pattern in self.patterns.as_slice() {
            let line = Unit::Yakuman.line(pattern.id, f64::from(pattern.base) / f64::from(rules.one_yakuman()));
            yakuman += line.value;
            lines.extend((!rules.aotenjou).then_some(line));
        }
        self.han.write(Unit::Han, &mut lines);
        self.fu.write(Unit::Fu, &mut lines);
        chips::add_lines(situation, &self.patterns, &mut lines);
        let valued = ValuedWin {
            winner: position.seat,
            discarder,
            base: self.base,
            liable: liability::of(situation, &self.patterns, self.base),
            repeats: position.repeats,
            sticks: position.sticks,
            wareme: wareme::seat(position),
        };
        Win {
            groups: self.reading.groups(position, claim),
            winning_tile: claim.win,
            han: self.han.given(),
            fu: self.fu.given(),
            yakuman: Some(yakuman),
            limit: self.limit,
            ..rules.pay(&valued, lines)
        }
    }
}
