//! Whether a hand wins, and by which count.

use super::fan::ClaimedWin;
use super::options::LimitHands;
use super::payment::Payers;
use crate::games::chinese::patterns::lines;
use crate::line::{Line, LineId as Id, Unit, total};
use crate::ruleset::layout;
use crate::ruleset::reading::{Form, Reading, each_natural_reading};
use crate::ruleset::tile_roles::TileRoles;
use crate::score::{Outcome, Reason};

/// A graded limit hand, and a line that it takes the place of.
const REPLACES: [(Id, Id); 4] = [
    (Id::FourConcealedPungs, Id::AllPungs),
    (Id::FourConcealedPungs, Id::ConcealedHand),
    (Id::DoubleKongFlower, Id::KongFlower),
    (Id::EightFlowers, Id::SevenFlowers),
];

/// One way to count a win.
struct FanCount {
    lines: Vec<Line>,
    /// The higher is scored.
    rank: (u32, usize),
}

impl FanCount {
    fn by_fan(lines: Vec<Line>, precedence: usize) -> FanCount {
        FanCount { rank: (total(&lines, Unit::Fan) as u32, precedence), lines }
    }
}

/// The first of some limit hands that holds, with a precedence that is the higher the earlier it stands.
fn first_of(hands: &[(Id, u32)]) -> Option<((Id, u32), usize)> {
    hands.iter().copied().zip((1..=hands.len()).rev()).find(|((_, fan), _)| *fan > 0)
}

impl ClaimedWin<'_> {
    pub fn outcome(&self) -> Outcome {
        let ClaimedWin { options, position, claim } = *self;
        let Some(tile) = claim.win else { return self.flower_win() };
        let (concealed, mut best) = (position.counts().with(tile.kind()), None::<(FanCount, Reading)>);
        each_natural_reading(&concealed, &position.me().melds, tile.kind(), claim.by, true, &mut |hand| {
            let count = (hand.form != Form::SevenPairs || options.seven_pairs > 0).then(|| self.count(Some(hand)));
            if let Some(count) = count.filter(|count| best.as_ref().is_none_or(|(best, _)| count.rank > best.rank)) {
                best = Some((count, *hand));
            }
        });
        let Some((FanCount { lines, .. }, hand)) = best else { return Reason::Incomplete.into() };
        let flowers = options.flower_fan(position.seat, position.me()).map(|(id, _)| id);
        let counts = |line: &&Line| options.flowers_meet_minimum || !flowers.contains(&line.id);
        let is_short = lines.iter().filter(counts).map(|line| line.value).sum::<f64>() < options.minimum.into();
        let mut win = options.collect(position.seat, lines, Payers::of_hand(options, position, claim));
        (win.groups, win.winning_tile) = (hand.groups(position, claim), claim.win);
        win.unless(is_short.then_some(Reason::BelowMinimum))
    }

    fn flower_win(&self) -> Outcome {
        let ClaimedWin { options, position, claim } = *self;
        if !options.flower_wins {
            return Reason::Incomplete.into();
        }
        let mut win = options.collect(position.seat, self.count(None).lines, Payers::Everyone);
        win.groups = layout::loose_groups(position, claim, &TileRoles::PLAIN, |face| face);
        Outcome::Win(win)
    }

    /// The best count of one reading, or of a flower win.
    fn count(&self, hand: Option<&Reading>) -> FanCount {
        let ClaimedWin { options, position, .. } = *self;
        let (whole, added) =
            (hand.map(|hand| self.whole_limit_hands(hand)).unwrap_or_default(), self.added_limit_hands(hand));
        if options.limit_hands == LimitHands::Limit
            && let Some(((id, _), precedence)) = first_of(&[&whole[..], &added].concat())
        {
            return FanCount { lines: lines([(id, options.limit)]), rank: (u32::MAX, precedence) };
        }

        let tiles = hand.map_or(vec![(Id::SevenFlowers, 3)], |hand| self.tile_fan(hand).to_vec());
        let flowers = hand.map(|_| options.flower_fan(position.seat, position.me())).unwrap_or_default();
        let beside_tiles = self.way_fan().into_iter().chain(flowers);
        let is_replaced = |id| added.iter().any(|&(hand, fan)| fan > 0 && REPLACES.contains(&(hand, id)));
        let all = added.into_iter().chain(tiles).chain(beside_tiles.clone());
        let ordinary = FanCount::by_fan(lines(all.filter(|(id, _)| !is_replaced(*id))), 0);
        let alone = first_of(&whole)
            .map(|(hand, precedence)| FanCount::by_fan(lines([hand].into_iter().chain(beside_tiles)), precedence));
        alone.filter(|alone| alone.rank > ordinary.rank).unwrap_or(ordinary)
    }
}
