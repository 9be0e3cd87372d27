//! The yakuman patterns of a reading, and how several of them add up.
//!
//! A pattern's value is kept in base points, in which halves and five mangans are whole numbers.

use tinyvec::ArrayVec;

use super::base::MANGAN;
use super::choices::*;
use super::local;
use super::options::RiichiOptions;
use super::situation::Situation;
use crate::games::japanese::yaku::ALL_GREEN;
use crate::line::LineId as Id;
use crate::position::{By, Flag, Wait};
use crate::ruleset::options::Halves;
use crate::ruleset::reading::{Form, Reading};
use crate::tile::{Kind, KindSet, Suit};

const NONE: Halves = Halves(0);
const SINGLE: Halves = Halves(2);
const ONE_AND_A_HALF: Halves = Halves(3);
const DOUBLE: Halves = Halves(4);

#[derive(Clone, Copy, Default)]
pub(super) struct Pattern {
    pub id: Id,
    pub base: u32,
}

pub(super) type Patterns = ArrayVec<[Pattern; 8]>;

/// What a win in the first turn is, for one reading.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Opening {
    Ordinary,
    Heavenly,
    Earthly,
    Renhou,
}

impl Opening {
    pub fn of(situation: &Situation, hand: &Reading) -> Opening {
        let (rules, seat) = (situation.rules, situation.position.seat);
        let pairs = hand.form == Form::SevenPairs;
        if !situation.flags.has(Flag::FirstTurn) {
            return Opening::Ordinary;
        }
        if seat.is_dealer() {
            let counts = rules.heavenly_hand != NONE && (rules.heavenly_hand_seven_pairs || !pairs);
            return if counts && situation.is_tsumo() { Opening::Heavenly } else { Opening::Ordinary };
        }
        let (earthly, otherwise) = match situation.discarder {
            None => (rules.earthly_hand_on_first_draw, Opening::Ordinary),
            Some(from) if from.is_dealer() => (rules.earthly_hand_on_dealer_discard, Opening::Renhou),
            Some(from) if from < seat => (rules.earthly_hand_before_draw, Opening::Renhou),
            Some(_) => (rules.earthly_hand_after_draw, Opening::Ordinary),
        };
        if earthly && rules.earthly_hand && (rules.earthly_hand_seven_pairs || !pairs) {
            Opening::Earthly
        } else {
            otherwise
        }
    }

    /// The pattern of a heavenly or earthly hand, and whether it adds to the reading's others.
    pub fn pattern(self, rules: &RiichiOptions, hand: &Reading) -> Option<(Pattern, bool)> {
        let (id, value, stacks, stacks_kokushi) = match self {
            Opening::Heavenly => {
                (Id::Tenhou, rules.heavenly_hand, rules.heavenly_hand_stacks, rules.heavenly_hand_stacks_kokushi)
            }
            Opening::Earthly => (Id::Chiihou, SINGLE, rules.earthly_hand_stacks, rules.earthly_hand_stacks_kokushi),
            Opening::Ordinary | Opening::Renhou => return None,
        };
        let stacks = stacks && (stacks_kokushi || hand.form != Form::ThirteenOrphans);
        Some((Pattern { id, base: rules.yakuman_base(value) }, stacks))
    }
}

/// The reading's patterns in the order that settles ties, a heavenly or earthly hand among them if it stacks. Paarenchan
/// needs another of them, unless the reading `wins_anyway`.
pub(super) fn find(situation: &Situation, hand: &Reading, opening: Opening, wins_anyway: bool) -> Patterns {
    let Situation { rules, position, flags, furiten, .. } = *situation;
    let mut patterns = Patterns::new();
    patterns.extend(opening.pattern(rules, hand).and_then(|(pattern, stacks)| stacks.then_some(pattern)));
    let heavenly = opening == Opening::Heavenly && !patterns.is_empty();
    // The dealer's fourteen tiles come at once, so the rules may say which wait they had.
    let known = !heavenly || (rules.heavenly_hand_uses_drawn_tile && !situation.claim.win_is_implied);
    let special_wait = |as_given: bool| match rules.heavenly_hand_wait {
        HeavenlyWait::Special if !known => true,
        HeavenlyWait::Ordinary if !known => false,
        _ => as_given,
    };
    let mut add = |id: Id, base: u32| patterns.extend((base > 0).then_some(Pattern { id, base }));
    let worth = |value: Halves| rules.yakuman_base(value);

    if hand.has_all_triplets_of(KindSet::DRAGONS) {
        add(Id::Daisangen, worth(SINGLE) * if situation.is_closed() { rules.closed_daisangen } else { 1 });
    }
    if hand.runs.is_empty() && hand.concealed_triplets(rules.suuankou_counts_kongs) == 4 {
        add(Id::Suuankou, worth(rules.suuankou.value(special_wait(hand.wait == Wait::Single), situation.by())));
    }
    let is_daichisei = local::is_daichisei(rules, hand);
    if hand.is_made_of(Suit::Honours.kinds()) && !is_daichisei {
        add(Id::Tsuuiisou, worth(SINGLE));
    }
    if hand.is_made_of(ALL_GREEN) {
        add(Id::Ryuuiisou, worth(ryuuiisou(rules, hand)));
    }
    if hand.is_made_of(KindSet::TERMINALS) {
        add(Id::Chinroutou, worth(SINGLE));
    }
    if hand.form == Form::ThirteenOrphans {
        let doubled =
            flags.has(Flag::RobbedConcealedKong) && rules.kokushi_robs_concealed_kong == KokushiRobbing::Double;
        let thirteen_sided = special_wait(situation.waiting[hand.win] == 1);
        add(Id::Kokushi, worth(if doubled { DOUBLE } else { rules.kokushi.value(thirteen_sided, furiten) }));
    }
    if let Some(extra) = hand.nine_gates_extra() {
        let (characters, no_kong) = (extra.suit() == Suit::Characters, hand.kongs() == 0);
        if (characters || rules.chuuren_suits == ChuurenSuits::Any) && (no_kong || rules.chuuren_with_kong) {
            add(
                Id::Chuuren,
                worth(rules.chuuren.value(special_wait(no_kong && extra == hand.win), furiten, characters)),
            );
        }
    }
    if hand.has_little(KindSet::WINDS) {
        add(Id::Shousuushii, worth(SINGLE));
    }
    if hand.has_all_triplets_of(KindSet::WINDS) {
        add(Id::Daisuushii, rules.daisuushii_base());
    }
    match position.me().kongs() {
        4 => add(Id::Suukantsu, worth(rules.suukantsu)),
        3 if rules.sankantsu == Sankantsu::Yakuman => add(Id::Sankantsu, worth(SINGLE)),
        _ => {}
    }
    if opening == Opening::Renhou && rules.renhou == Renhou::Yakuman {
        add(Id::Renhou, worth(SINGLE));
    }
    if flags.has(Flag::OpenRiichi)
        && rules.open_riichi == OpenRiichi::YakumanDealIn
        && situation.discarder.is_some_and(|from| !position.players[from].flags.in_riichi())
    {
        add(Id::OpenRiichi, worth(SINGLE));
    }
    if let Some(wheel) = local::wheel(situation, hand) {
        add(wheel, worth(SINGLE));
    }
    if is_daichisei {
        add(Id::Daichisei, worth(DOUBLE));
    }
    if local::is_ishinoue_sannen(situation) {
        add(Id::IshinoueSannen, worth(SINGLE));
    }
    if local::is_paarenchan(situation) && (wins_anyway || !patterns.is_empty()) {
        patterns.push(Pattern { id: Id::Paarenchan, base: worth(SINGLE) });
    }
    patterns
}

/// The ordinary han that a pattern stands in place of.
pub(super) fn absorbed_by(pattern: Id) -> &'static [Id] {
    match pattern {
        Id::Tenhou | Id::Chiihou => &[Id::MenzenTsumo],
        Id::Suuankou => &[Id::Sanankou, Id::Toitoi],
        Id::Suukantsu => &[Id::Toitoi],
        Id::Daisangen => &[Id::Haku, Id::Hatsu, Id::Chun],
        Id::Shousuushii | Id::Daisuushii => &[Id::Jikaze, Id::Bakaze, Id::Honitsu],
        Id::Tsuuiisou | Id::Chinroutou => &[Id::Honroutou, Id::Toitoi],
        Id::Ryuuiisou => &[Id::Honitsu],
        Id::Chuuren => &[Id::Chinitsu],
        Id::Kokushi => &[Id::Honroutou],
        Id::OpenRiichi => &[Id::OpenRiichi],
        Id::Daisharin | Id::Daichikurin | Id::Daisuurin => {
            &[Id::Chinitsu, Id::Tanyao, Id::Pinfu, Id::Iipeikou, Id::Ryanpeikou, Id::Chiitoitsu]
        }
        Id::Daichisei => &[Id::Honroutou, Id::Chiitoitsu],
        Id::IshinoueSannen => &[Id::DoubleRiichi, Id::Haitei, Id::Houtei, Id::IipinMoyue, Id::ChuupinRaoyui],
        _ => &[],
    }
}

fn ryuuiisou(rules: &RiichiOptions, hand: &Reading) -> Halves {
    match (hand.kinds.has(Kind::GREEN), hand.triplets.has(Kind::GREEN)) {
        (false, _) => rules.ryuuiisou_without_green,
        (true, false) if !rules.ryuuiisou_green_pair => NONE,
        (true, _) => SINGLE,
    }
}

impl Suuankou {
    fn value(self, single_wait: bool, by: By) -> Halves {
        match (self, single_wait, by) {
            (Suuankou::SingleWaitDouble, true, _)
            | (Suuankou::SingleWaitTsumoDouble, true, By::Tsumo)
            | (Suuankou::SingleWaitRonDouble, true, By::Ron) => DOUBLE,
            (Suuankou::SingleWaitOneAndAHalf, true, _) => ONE_AND_A_HALF,
            _ => SINGLE,
        }
    }
}

impl Kokushi {
    fn value(self, thirteen_sided: bool, furiten: bool) -> Halves {
        match (self, thirteen_sided, furiten) {
            (Kokushi::WaitDouble, true, _) | (Kokushi::NoFuritenDouble, true, false) => DOUBLE,
            (Kokushi::WaitOneAndAHalf, true, _) | (Kokushi::NoFuritenOneAndAHalf, true, false) => ONE_AND_A_HALF,
            _ => SINGLE,
        }
    }
}

impl Chuuren {
    fn value(self, nine_sided: bool, furiten: bool, characters: bool) -> Halves {
        match (self, nine_sided, furiten) {
            (Chuuren::WaitDouble, true, _) | (Chuuren::NoFuritenDouble, true, false) => DOUBLE,
            (Chuuren::WaitOneAndAHalf, true, _) | (Chuuren::NoFuritenOneAndAHalf, true, false) => ONE_AND_A_HALF,
            (Chuuren::WaitTriple, true, _) => Halves(6),
            (Chuuren::WaitTenfold, true, _) => Halves(20),
            (Chuuren::WaitOnly, false, _) => NONE,
            (Chuuren::CharactersDouble, ..) if characters => DOUBLE,
            (Chuuren::AlwaysOneAndAHalf, ..) => ONE_AND_A_HALF,
            _ => SINGLE,
        }
    }
}

impl RiichiOptions {
    /// The base points of so many yakuman.
    pub(super) fn yakuman_base(&self, value: Halves) -> u32 {
        u32::from(value.0) * self.yakuman_in_mangans * MANGAN / 2
    }

    /// The base points of one yakuman.
    pub(super) fn one_yakuman(&self) -> u32 {
        self.yakuman_base(SINGLE)
    }

    pub(super) fn daisuushii_base(&self) -> u32 {
        match self.daisuushii {
            Daisuushii::Double => self.yakuman_base(DOUBLE),
            Daisuushii::OneAndAHalf => self.yakuman_base(ONE_AND_A_HALF),
            Daisuushii::FiveMangan => 5 * MANGAN,
            Daisuushii::Plain => self.one_yakuman(),
        }
    }

    /// The base points of the dearest single pattern that these rules have.
    pub(super) fn dearest_pattern(&self) -> u32 {
        let values = [
            self.heavenly_hand,
            self.ryuuiisou_without_green,
            self.suukantsu,
            Halves(2 * self.closed_daisangen as u8),
            self.suuankou.value(true, By::Ron),
            self.suuankou.value(true, By::Tsumo),
            self.kokushi.value(true, false),
            if self.kokushi_robs_concealed_kong == KokushiRobbing::Double { DOUBLE } else { SINGLE },
            self.chuuren.value(true, false, true),
            if self.local_yakuman == LocalYakuman::All { DOUBLE } else { SINGLE },
        ];
        self.yakuman_base(values.into_iter().fold(SINGLE, Halves::max)).max(self.daisuushii_base())
    }

    /// What is paid of `patterns`, dearest first. The first is always paid in full.
    pub(super) fn stack(&self, mut patterns: Patterns) -> Patterns {
        patterns.sort_by_key(|pattern| std::cmp::Reverse(pattern.base));
        let (kinds, ceiling) = match self.yakuman_stacking {
            YakumanStacking::None => (1, u32::MAX),
            YakumanStacking::TwoKinds => (2, u32::MAX),
            YakumanStacking::UpToDouble => (usize::MAX, 2 * self.one_yakuman()),
            YakumanStacking::UpToTriple => (usize::MAX, 3 * self.one_yakuman()),
            YakumanStacking::Unlimited => (usize::MAX, u32::MAX),
        };
        patterns.truncate(kinds);
        if let Some((first, later)) = patterns.split_first_mut() {
            let each = if self.later_yakuman == LaterYakuman::Half { first.base / 2 } else { first.base };
            let mut room = ceiling.saturating_sub(first.base);
            for pattern in later {
                pattern.base = pattern.base.min(each).min(room);
                room -= pattern.base;
            }
        }
        patterns.retain(|pattern| pattern.base > 0);
        patterns
    }
}
