//! The ordinary han of a reading: its yaku and its bonuses.

use tinyvec::ArrayVec;

use super::choices::*;
use super::local;
use super::options::RiichiOptions;
use super::score_lines::ScoreLines;
use super::situation::Situation;
use crate::line::LineId as Id;
use crate::position::Flag;
use crate::ruleset::reading::{Form, Reading};
use crate::tile::{Kind, KindSet};

#[derive(Clone, Copy, Default)]
pub(super) struct Han {
    pub lines: ScoreLines,
    /// The han of the yaku alone, if there are any. A yaku can be worth 0.
    pub yaku: Option<u8>,
    /// The fu that seven pairs or a pinfu tsumo has in place of counted ones.
    pub fixed_fu: Option<u8>,
    /// The lines that a local yaku has taken the place of.
    replaced: ArrayVec<[Id; 4]>,
}

impl Han {
    pub fn of(situation: &Situation, hand: &Reading) -> Han {
        let mut han = Han::default();
        let local_yaku = situation.rules.local_yaku.then(|| local::yaku(situation, hand));
        let local_yaku = local_yaku.iter().flatten().filter(|(_, present, _)| *present);
        han.replaced.extend(local_yaku.clone().flat_map(|(id, ..)| local::replaced_by(*id)).copied());
        han.circumstances(situation, hand);
        han.sets(situation, hand);
        han.tiles(situation, hand);
        local_yaku.for_each(|&(id, present, value)| han.yaku(id, present, value));
        han.bonuses(situation, hand);
        if hand.form == Form::SevenPairs {
            let (value, fu) = situation.rules.seven_pairs_value(han.lines.total);
            han.yaku(Id::Chiitoitsu, true, value);
            han.fixed_fu = Some(fu);
        }
        han
    }

    fn yaku(&mut self, id: Id, present: bool, value: u8) {
        if present && !self.replaced.contains(&id) {
            self.lines.push(id, value);
            self.yaku = Some(self.yaku.unwrap_or(0) + value);
        }
    }

    /// One han that an option makes a yaku, a bonus or nothing.
    fn one(&mut self, id: Id, present: bool, worth: Worth) {
        self.yaku(id, present && worth == Worth::Yaku, 1);
        self.lines.add(id, u8::from(present && worth == Worth::Bonus && !self.replaced.contains(&id)));
    }

    /// The yaku of how the hand was won, and pinfu, which is priced together with a self-draw.
    fn circumstances(&mut self, situation: &Situation, hand: &Reading) {
        let Situation { rules, flags, .. } = *situation;
        let (closed, tsumo) = (situation.is_closed(), situation.is_tsumo());
        let double = rules.double_riichi && flags.has(Flag::DoubleRiichi);
        self.yaku(Id::Riichi, flags.in_riichi() && !double, 1);
        self.yaku(Id::DoubleRiichi, double, 2);
        self.yaku(Id::OpenRiichi, flags.has(Flag::OpenRiichi), 1);
        self.yaku(Id::Ippatsu, rules.ippatsu && flags.has(Flag::Ippatsu), 1);
        self.one(Id::Chankan, flags.robbed_kong(), rules.chankan);
        self.one(Id::RinshanKaihou, flags.after_kong(), rules.rinshan_kaihou);
        self.one(Id::Haitei, situation.on_last_tile() && tsumo, rules.haitei);
        self.one(Id::Houtei, situation.on_last_tile() && !tsumo, rules.houtei);

        let pinfu = hand.is_pinfu(super::valued(situation.position));
        if pinfu && closed && tsumo {
            let (tsumo_han, pinfu_han, fu) = rules.pinfu_tsumo_value();
            self.yaku(Id::MenzenTsumo, true, tsumo_han);
            self.yaku(Id::Pinfu, pinfu_han.is_some(), pinfu_han.unwrap_or(0));
            self.fixed_fu = Some(fu);
        } else {
            self.yaku(Id::MenzenTsumo, closed && tsumo, 1);
            self.one(Id::Pinfu, pinfu, if closed { Worth::Yaku } else { rules.open_pinfu });
        }
    }

    /// The yaku of the hand's sets.
    fn sets(&mut self, situation: &Situation, hand: &Reading) {
        let Situation { rules, position, .. } = *situation;
        let open = u8::from(!situation.is_closed());
        let ryanpeikou = ryanpeikou(situation, hand);
        let may_twin = ryanpeikou == 0 && (open == 0 || rules.iipeikou_needs == IipeikouNeeds::ConcealedRuns);
        let sanankou = if rules.sanankou == Sanankou::Han2 { 2 } else { 3 - open };
        let sankantsu = if rules.sankantsu == Sankantsu::Han2 { 2 } else { 3 };

        self.yaku(Id::Iipeikou, may_twin && hand.twin_runs(|set| !set.called) > 0, 1);
        self.yaku(Id::Ryanpeikou, ryanpeikou > 0, ryanpeikou);
        self.yaku(Id::Ittsu, hand.has_straight(), 2 - open);
        self.yaku(Id::SanshokuDoujun, hand.has_three_colour_runs(), 2 - open);
        self.yaku(Id::Jikaze, hand.triplets.has(position.seat.wind()), 1);
        self.yaku(Id::Bakaze, hand.triplets.has(position.round.wind()), 1);
        self.yaku(Id::Haku, hand.triplets.has(Kind::WHITE), 1);
        self.yaku(Id::Hatsu, hand.triplets.has(Kind::GREEN), 1);
        self.yaku(Id::Chun, hand.triplets.has(Kind::RED), 1);
        self.yaku(Id::Shousangen, hand.has_little(KindSet::DRAGONS), rules.shousangen_han as u8);
        if hand.triplets.len() >= 3 {
            self.yaku(Id::Toitoi, hand.is_all_triplets(), 2);
            self.yaku(Id::Sanankou, hand.concealed_triplets(rules.sanankou_counts_kongs) >= 3, sanankou);
            self.yaku(Id::Sankantsu, hand.kongs() == 3 && rules.sankantsu != Sankantsu::Yakuman, sankantsu);
            self.yaku(Id::SanshokuDoukou, hand.has_three_colour_triplets(), rules.sanshoku_doukou_han as u8);
        }
    }

    /// The yaku of which tiles the hand is made of.
    fn tiles(&mut self, situation: &Situation, hand: &Reading) {
        let rules = situation.rules;
        let open = u8::from(!situation.is_closed());
        let (outside, one_suit, honours) = (hand.is_outside_hand(), hand.is_one_suit(), hand.has_honours());
        let honroutou = match rules.honroutou {
            Honroutou::Han2 => 2,
            Honroutou::Han3 => 3,
            Honroutou::Han4Open3 => 4 - open,
        };
        self.one(Id::Tanyao, hand.is_all_simples(), if open == 0 { Worth::Yaku } else { rules.open_tanyao });
        self.yaku(Id::Chanta, outside && honours, 2 - open);
        self.yaku(Id::Junchan, outside && !honours, 3 - open);
        self.yaku(Id::Honroutou, hand.is_made_of(KindSet::OUTSIDE), honroutou);
        self.yaku(Id::Honitsu, one_suit && honours, if rules.honitsu == Honitsu::Han2 { 2 } else { 3 - open });
        self.yaku(Id::Chinitsu, one_suit && !honours, if rules.chinitsu == Chinitsu::Han5 { 5 } else { 6 - open });
    }

    /// The han that cannot make a win alone.
    fn bonuses(&mut self, situation: &Situation, hand: &Reading) {
        if situation.rules.terminal_kongs_earn_han() {
            let kongs = hand.count_sets(|set| set.is_kong && set.concealed && set.low.is_outside());
            self.lines.add(Id::TerminalKong, kongs as u8);
        }
        self.lines.add(Id::Dora, situation.dora);
        self.lines.add(Id::UraDora, situation.ura_dora);
        self.lines.add(Id::AkaDora, situation.red_fives);
        self.lines.add(Id::NukiDora, situation.position.me().set_aside.len() as u8);
    }
}

/// The han of ryanpeikou; 0 where the hand has none.
fn ryanpeikou(situation: &Situation, hand: &Reading) -> u8 {
    let rules = situation.rules;
    let different_pairs = if rules.ryanpeikou_four_alike { 1..=2 } else { 2..=2 };
    if !hand.triplets.is_empty() || !different_pairs.contains(&hand.runs.len()) || hand.twin_runs(|_| true) < 2 {
        return 0;
    }
    match (rules.ryanpeikou, situation.calls) {
        (Ryanpeikou::Han3LessCalls, calls) => 3u8.saturating_sub(calls),
        (Ryanpeikou::Han2, 0) => 2,
        (Ryanpeikou::Han3, 0) => 3,
        (Ryanpeikou::Han4, 0) => 4,
        _ => 0,
    }
}

impl RiichiOptions {
    /// The han and fu of seven pairs, in a hand with `other_han`.
    pub(super) fn seven_pairs_value(&self, other_han: u32) -> (u8, u8) {
        match self.seven_pairs {
            SevenPairs::Han0Fu100 => (0, 100),
            SevenPairs::Han1Fu50 => (1, 50),
            SevenPairs::Han1BelowMangan if other_han <= 2 => (1, 50),
            SevenPairs::Han2Fu25 | SevenPairs::Han1BelowMangan => (2, 25),
            SevenPairs::Han2Fu30 => (2, 30),
            SevenPairs::Han2Fu40 => (2, 40),
            SevenPairs::Han2Fu50 => (2, 50),
        }
    }

    /// In a closed pinfu tsumo: the han of menzen-tsumo, those of pinfu if it counts, and the fu.
    pub(super) fn pinfu_tsumo_value(&self) -> (u8, Option<u8>, u8) {
        match self.pinfu_tsumo {
            PinfuTsumo::Han0Fu80 => (0, Some(0), 80),
            PinfuTsumo::Han1Fu30 => (1, None, 30),
            PinfuTsumo::Han1Fu40 => (1, Some(0), 40),
            PinfuTsumo::Han2Fu20 => (1, Some(1), 20),
            PinfuTsumo::Han2Fu30 => (1, Some(1), 30),
        }
    }

    pub(super) fn terminal_kongs_earn_han(&self) -> bool {
        self.fu_counting == FuCounting::Counted && self.concealed_terminal_kong == TerminalKong::Han1
    }

    /// Whether yaku worth `han` fall short of a two-han minimum.
    pub(super) fn is_below_minimum(&self, han: u32, repeats: u32) -> bool {
        han < 2 && (self.minimum_han == 2 || (1..=repeats).contains(&self.two_han_from_repeats))
    }
}
