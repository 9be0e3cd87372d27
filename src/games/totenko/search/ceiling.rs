//! The most that the patterns of a draft can come to. Each test here is a pattern's own, loosened to "is still possible".

use super::super::patterns::PATTERNS;
use super::super::sheet::{POINT, ScoreSheet, Worth};
use super::super::wilds::{BAMBOO, CIRCLES, HONOURS, ROLES, place_of};
use super::super::winner::WinningHand;
use super::draft::PartialReading;
use crate::games::japanese::yaku::ALL_GREEN;
use crate::line::LineId as Id;
use crate::named::Named;
use crate::position::By;
use crate::ruleset::reading::Form;
use crate::shape::readings::Shape;
use crate::tile::{Kind, KindSet, Suit};

const ENDS_OF_SUIT: KindSet = KindSet::ranks(&[1, 7]);
const MIDDLE: KindSet = KindSet::ranks(&[4, 5, 6]);
const STRAIGHT: KindSet = KindSet::ranks(&[1, 4, 7]);

pub(super) struct PatternCeiling<'a> {
    winner: &'a WinningHand<'a>,
    /// What each pattern is worth to this winner.
    worths: [Worth; Id::ALL.len()],
    /// What the melds are worth by themselves.
    melds: Worth,
    concealed_kongs: u8,
}

impl<'a> PatternCeiling<'a> {
    pub fn new(winner: &'a WinningHand<'a>, sheet: &mut ScoreSheet) -> PatternCeiling<'a> {
        let concealed_kongs = winner.melds.iter().filter(|meld| !meld.is_call()).count() as u8;
        let mut ceiling = PatternCeiling { winner, worths: [0; Id::ALL.len()], melds: 0, concealed_kongs };
        for pattern in &PATTERNS {
            sheet.clear();
            pattern.add_to(sheet, winner);
            ceiling.worths[pattern.id.index()] = sheet.sum;
        }
        let kongs = winner.position.me().kongs();
        ceiling.melds = ceiling.may(Id::Sankantsu, kongs == 3)
            + ceiling.may(Id::Suukantsu, kongs == 4)
            + winner.melds.iter().map(|meld| ceiling.wind_triplet(meld.lowest())).sum::<Worth>();
        ceiling
    }

    fn may(&self, id: Id, is_possible: bool) -> Worth {
        if is_possible { self.worths[id.index()] } else { 0 }
    }

    /// For a draft whose dragon groups are all chosen.
    pub fn of(&self, draft: &PartialReading) -> Worth {
        let suits = [
            draft.kinds.meets(Suit::Characters.kinds()),
            draft.kinds.meets(CIRCLES) || draft.wilds(Kind::RED) > 0,
            draft.kinds.meets(BAMBOO) || draft.wilds(Kind::GREEN) > 0,
        ];
        let is_one_suit = match suits.into_iter().filter(|held| *held).count() {
            0 => draft.wilds(Kind::WHITE) > 0,
            suits => suits == 1,
        };
        let of_any_form = self.may(Id::Tanyao, !draft.kinds.meets(KindSet::OUTSIDE))
            + self.may(Id::Ryuuiisou, draft.may_be_within(ALL_GREEN))
            + self.may(if draft.kinds.meets(HONOURS) { Id::Honitsu } else { Id::Chinitsu }, is_one_suit);
        if draft.form == Form::SevenPairs {
            let may_repeat = draft.kinds.len() < 7;
            let pairs = self.may(if may_repeat { Id::ChiitoitsuFourAlike } else { Id::Chiitoitsu }, true);
            return of_any_form + pairs + self.terminals_and_honours(draft);
        }
        let mut concealed = self.concealed_kongs;
        let mut winds = 0;
        for (index, part) in draft.parts.iter().enumerate().filter(|(_, part)| part.shape == Shape::Triplet) {
            concealed += u8::from(self.winner.claim.by == By::Tsumo || draft.winning != Some(index as u8));
            winds += self.wind_triplet(part.low);
        }
        let wind_tiles = draft.unplaced.among(draft.loose & KindSet::WINDS) as u8 + draft.wilds(Kind::WHITE);
        winds += Worth::from(draft.sets_left.min(wind_tiles / 3)) * 2 * POINT;
        let three_colours = self.may(Id::SanshokuDoukou, self.may_have_three_colours(draft, suits[0]));
        let four_winds = self.may(Id::Shousuushii, draft.may_have_four_winds());
        let of_sets = self.without_runs(draft, concealed).max(self.with_runs(draft, concealed));
        of_any_form + self.melds + winds + three_colours + four_winds + of_sets
    }

    fn wind_triplet(&self, role: Kind) -> Worth {
        let (rules, seat) = (self.winner.rules, self.winner.position.seat);
        (Worth::from(rules.round_winds().has(role)) + Worth::from(seat.wind() == role)) * POINT
    }

    /// Characters are gari, so a legal hand has these triplets only in chinroutou.
    fn may_have_three_colours(&self, draft: &PartialReading, has_characters: bool) -> bool {
        has_characters || (draft.wilds(Kind::WHITE) >= 3 && draft.kinds.within(KindSet::TERMINALS))
    }

    fn terminals_and_honours(&self, draft: &PartialReading) -> Worth {
        if !draft.kinds.within(KindSet::OUTSIDE) {
            return 0;
        }
        let yakuman = self.may(Id::Tsuuiisou, draft.may_be_within(HONOURS));
        let yakuman = yakuman.max(self.may(Id::Chinroutou, draft.kinds.within(KindSet::TERMINALS)));
        yakuman.max(self.may(Id::Honroutou, true) + self.may(Id::Chanta, true))
    }

    fn without_runs(&self, draft: &PartialReading, concealed: u8) -> Worth {
        let room = usize::from(draft.sets_left + draft.pairs_left);
        if !draft.groups[Shape::Run as usize].is_empty() || draft.loose.len() > room {
            return 0;
        }
        let concealed = match concealed + draft.sets_left {
            4 if self.winner.claim.by == By::Tsumo || self.may_win_on_pair(draft) => self.may(Id::Suuankou, true),
            concealed => self.may(Id::Sanankou, concealed >= 3),
        };
        self.may(Id::Toitoi, true) + concealed + self.terminals_and_honours(draft)
    }

    fn may_win_on_pair(&self, draft: &PartialReading) -> bool {
        let pairs = if draft.pairs_left > 0 { &draft.allowed } else { &draft.groups }[Shape::Pair as usize];
        let win = self.winner.claim.win_as.unwrap_or(self.winner.win);
        match draft.winning {
            Some(index) => draft.parts[usize::from(index)].shape == Shape::Pair,
            None if win.is_dragon() => pairs.meets(ROLES[place_of(win)].1 | win),
            None => pairs.has(win),
        }
    }

    fn with_runs(&self, draft: &PartialReading, concealed: u8) -> Worth {
        let [pairs, triplets, runs] = draft.groups;
        let Some(triplets_left) = draft.sets_left.checked_sub(runs.is_empty().into()) else { return 0 };
        let placed = draft.parts.iter().filter(|part| part.shape == Shape::Run);
        let single = placed
            .clone()
            .fold(KindSet::NONE, |single, run| if single.has(run.low) { single - run.low } else { single | run.low });
        let sets_left = usize::from(draft.sets_left);
        let twins = (placed.count() - single.len() + single.len().min(sets_left) + sets_left) / 2;

        let has_honours = draft.kinds.meets(HONOURS);
        let is_outside =
            (pairs | triplets).within(KindSet::OUTSIDE) && runs.within(ENDS_OF_SUIT) && !draft.kinds.meets(MIDDLE);
        let (mut straight, mut nine_gates) = (false, false);
        for (wild, suit) in &ROLES[1..] {
            let wilds = draft.wilds(*wild) + draft.wilds(Kind::WHITE);
            if (*suit - draft.kinds).len() <= wilds.into() {
                straight |= ((*suit & STRAIGHT) - runs).len() <= sets_left;
                nine_gates |= self.winner.melds.is_empty() && draft.may_be_within(*suit) && gaps(draft, *suit) <= wilds;
            }
        }
        self.may(Id::Pinfu, triplets.is_empty() && !has_honours)
            + self.may(if twins > 1 { Id::Ryanpeikou } else { Id::Iipeikou }, twins > 0)
            + self.may(Id::Ittsu, straight)
            + self.may(Id::Sanankou, concealed + triplets_left >= 3)
            + self.may(if has_honours { Id::Chanta } else { Id::Junchan }, is_outside)
            + self.may(Id::Chuuren, nine_gates)
    }
}

/// How many tiles the known roles lack of 1112345678999.
fn gaps(draft: &PartialReading, suit: KindSet) -> u8 {
    suit.iter().map(|role| if role.is_outside() { 3u8 } else { 1 }.saturating_sub(draft.role_counts[role])).sum()
}
