//! The principles of counting: how sets combine, what a fan excludes, and which of two counts is the higher.

use std::sync::LazyLock;

use tinyvec::ArrayVec;

use super::fan::{CONCEALED_BY_NATURE, COUNT, Condition, FAN, Fan};
use super::hand::Hand;
use super::options::McrOptions;
use crate::line::{Line, LineId, Unit};
use crate::named::Named;
use crate::tile::Kind;

/// The fan of a reading. The greater has more points, or else more of the first fan in which the two differ.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct FanCount {
    pub points: u32,
    /// How often each of [`FAN`] scores.
    times: [u8; COUNT],
}

impl FanCount {
    const NONE: FanCount = FanCount { points: 0, times: [0; COUNT] };

    fn with(mut self, place: usize) -> FanCount {
        self.points += FAN[place].points;
        self.times[place] += 1;
        self
    }

    /// The count of one reading.
    pub fn of(hand: &Hand) -> FanCount {
        let (options, mut excluded) = (hand.win.options, [false; LineId::ALL.len()]);
        let (chows, pungs) = (Sets::of(hand, true).combined(), Sets::of(hand, false).combined());
        let mut count = FanCount::NONE;
        for (place, fan) in FAN.iter().enumerate() {
            let times = match fan.condition {
                _ if excluded[fan.id.index()] => 0,
                Condition::If(holds) => holds(hand).into(),
                Condition::Each(times) => times(hand) as u8,
                Condition::Chows(..) => chows.times[place],
                Condition::Pungs(..) => pungs.times[place],
                Condition::NothingElse => 0,
            };
            if times > 0 {
                count.times[place] = times;
                count.points += u32::from(times) * options.points(fan);
                options.exclusions(fan).for_each(|id| excluded[id.index()] = true);
            }
        }
        count
    }

    /// The lines of the best count of a hand with so many `flowers`.
    pub fn lines(&self, options: &McrOptions, flowers: usize) -> Vec<Line> {
        let is_chicken = self.points as usize == flowers;
        let times =
            |fan: &Fan, times: u8| if let Condition::NothingElse = fan.condition { is_chicken.into() } else { times };
        let scored =
            FAN.iter().zip(self.times).map(|(fan, count)| (fan, times(fan, count))).filter(|(_, times)| *times > 0);
        scored.map(|(fan, times)| Unit::Points.line(fan.id, u32::from(times) * options.points(fan))).collect()
    }
}

impl McrOptions {
    fn points(&self, fan: &Fan) -> u32 {
        match fan.id {
            LineId::TwoConcealedKongs => self.two_concealed_kongs,
            LineId::MixedKongs => self.mixed_kongs,
            _ => fan.points,
        }
    }

    fn exclusions(&self, fan: &Fan) -> impl Iterator<Item = LineId> {
        let kept = match fan.id {
            LineId::AllGreen if self.all_green_half_flush => Some(LineId::HalfFlush),
            LineId::AllTerminals if self.all_terminals_double_pung => Some(LineId::DoublePung),
            _ => None,
        };
        let concealment: &[LineId] = match (CONCEALED_BY_NATURE.contains(&fan.id), self.fully_concealed_shapes) {
            (false, _) => &[],
            (true, true) => &[LineId::ConcealedHand],
            (true, false) => &[LineId::ConcealedHand, LineId::FullyConcealed],
        };
        fan.excludes.iter().chain(concealment).copied().filter(move |id| Some(*id) != kept)
    }
}

/// A fan of several sets: its place in [`FAN`], and its condition.
type SetFan = (usize, fn(&[Kind], Kind) -> bool);

/// The fan of pungs and those of chows, each by how many sets they take.
static SET_FAN: LazyLock<[[Vec<SetFan>; 5]; 2]> = LazyLock::new(|| {
    let mut all: [[Vec<SetFan>; 5]; 2] = Default::default();
    for (place, fan) in FAN.iter().enumerate() {
        match fan.condition {
            Condition::Pungs(size, holds) => all[0][size].push((place, holds)),
            Condition::Chows(size, holds) => all[1][size].push((place, holds)),
            _ => {}
        }
    }
    all
});

/// A fan of two sets, and the places of those.
#[derive(Clone, Copy, Default)]
struct Link {
    fan: usize,
    sets: [usize; 2],
}

/// The chows of a reading, or its pungs of suited tiles.
struct Sets {
    /// Their lowest kinds, in order of rank.
    lows: ArrayVec<[Kind; 4]>,
    pair: Kind,
    fan: &'static [Vec<SetFan>; 5],
}

impl Sets {
    fn of(hand: &Hand, are_chows: bool) -> Sets {
        let sets = hand.reading.sets.iter().filter(|set| set.is_run == are_chows && set.low.is_numbered());
        let mut lows: ArrayVec<[Kind; 4]> = sets.map(|set| set.low).collect();
        lows.sort_unstable_by_key(|low| (low.rank(), *low));
        Sets { lows, pair: hand.reading.pair.unwrap_or_default(), fan: &SET_FAN[usize::from(are_chows)] }
    }

    /// The fan that all of `sets` make together.
    fn fan_of(&self, sets: &[Kind]) -> Option<usize> {
        self.fan[sets.len()].iter().find(|(_, holds)| holds(sets, self.pair)).map(|(place, _)| *place)
    }

    /// A fan of four sets stands alone. One of three lets the fourth set join it once. Failing those, sets are linked.
    fn combined(&self) -> FanCount {
        let Sets { lows, .. } = self;
        if lows.len() < 2 {
            return FanCount::NONE;
        }
        if let Some(all) = self.fan_of(lows) {
            return FanCount::NONE.with(all);
        }
        let pairs = (1..lows.len()).flat_map(|second| (0..second).map(move |first| [first, second]));
        let links: ArrayVec<[Link; 6]> =
            pairs.filter_map(|sets| Some(Link { fan: self.fan_of(&sets.map(|set| lows[set]))?, sets })).collect();
        let beside = |fourth: usize| {
            let mut three = *lows;
            three.remove(fourth);
            let count = FanCount::NONE.with(self.fan_of(&three)?);
            links
                .iter()
                .filter(|link| link.sets.contains(&fourth))
                .map(|link| count.with(link.fan))
                .max()
                .or(Some(count))
        };
        let of_three = if lows.len() == 4 { (0..4).filter_map(beside).max() } else { None };
        of_three.unwrap_or_else(|| best_links(&links, &mut ArrayVec::new(), [0, 1, 2, 3]))
    }
}

/// The best count that some of `links` add to those `chosen`. No links close a loop, and no set is in two of one fan.
/// Sets that are linked already have the same number in `families`.
fn best_links(links: &[Link], chosen: &mut ArrayVec<[Link; 3]>, families: [usize; 4]) -> FanCount {
    let Some((link, rest)) = links.split_first() else {
        return chosen.iter().fold(FanCount::NONE, |count, link| count.with(link.fan));
    };
    let (without, [one, other]) = (best_links(rest, chosen, families), link.sets.map(|set| families[set]));
    let repeats = |made: &Link| made.fan == link.fan && made.sets.iter().any(|set| link.sets.contains(set));
    if one == other || chosen.iter().any(repeats) {
        return without;
    }
    chosen.push(*link);
    let with = best_links(rest, chosen, families.map(|family| if family == other { one } else { family }));
    chosen.pop();
    with.max(without)
}

#[test]
fn a_fan_excludes_only_later_ones() {
    for (place, fan) in FAN.iter().enumerate() {
        assert!(fan.excludes.iter().all(|id| FAN[place + 1..].iter().any(|later| later.id == *id)), "{}", fan.id);
    }
}
