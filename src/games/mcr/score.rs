//! Every reading of a hand in the five shapes, and the best of them.

use super::counting::FanCount;
use super::hand::{ClaimedWin, Hand, Shape};
use super::payment;
use super::shapes::{KNITS, without_each};
use crate::line::{Unit, total};
use crate::position::By;
use crate::ruleset::layout;
use crate::ruleset::reading::{Form, Reading, each_natural_reading};
use crate::ruleset::tile_roles::TileRoles;
use crate::score::{Group, GroupKind, Outcome, PlacedTile, Reason};
use crate::shape::readings::each_reading;
use crate::tile::{KindSet, Suit};

impl<'a> ClaimedWin<'a> {
    pub fn outcome(&'a self) -> Outcome {
        let mut best = None::<(FanCount, Hand)>;
        self.each_hand(&mut |hand| {
            let count = FanCount::of(&hand);
            if best.as_ref().is_none_or(|(best, _)| count > *best) {
                best = Some((count, hand));
            }
        });
        let Some((count, hand)) = best else { return Reason::Incomplete.into() };
        let lines = count.lines(self.options, hand.flowers());
        let is_short = total(&lines, Unit::Points) < f64::from(self.options.minimum + hand.flowers() as u32);
        let mut win = payment::collect(self.position.seat, self.claim, lines);
        (win.groups, win.winning_tile) = (self.groups(&hand), self.claim.win);
        win.unless(is_short.then_some(Reason::BelowMinimum))
    }

    fn each_hand(&'a self, each: &mut dyn FnMut(Hand<'a>)) {
        let ClaimedWin { position, claim, tile, concealed, .. } = self;
        let (melds, held) = (&position.me().melds, concealed.kinds());
        each_natural_reading(concealed, melds, *tile, claim.by, true, &mut |&reading| {
            let (shape, wait) = match reading.form {
                Form::Standard => (Shape::Standard, Some(reading.wait)),
                Form::SevenPairs => (Shape::SevenPairs, None),
                Form::ThirteenOrphans => (Shape::ThirteenOrphans, None),
            };
            each(Hand { win: self, shape, reading, knitted: KindSet::NONE, wait });
        });
        for knit in KNITS {
            if held.len() == 14 && held.within(knit | Suit::Honours.kinds()) {
                let reading = Reading { kinds: held, ..Reading::orphans(*tile) };
                each(Hand { win: self, shape: Shape::HonoursAndKnitted, reading, knitted: knit & held, wait: None });
            } else if knit.within(held) {
                self.each_knitted_straight(knit, each);
            }
        }
    }

    fn each_knitted_straight(&'a self, knit: KindSet, each: &mut dyn FnMut(Hand<'a>)) {
        let ClaimedWin { position, claim, tile, concealed, .. } = self;
        let (melds, rest) = (&position.me().melds, without_each(concealed, knit));
        let mut found = |reading: Reading, wait| {
            let reading = Reading { kinds: reading.kinds | knit, ..reading };
            each(Hand { win: self, shape: Shape::KnittedStraight, reading, knitted: knit, wait });
        };
        each_natural_reading(&rest, melds, *tile, claim.by, false, &mut |&reading| found(reading, Some(reading.wait)));
        if knit.has(*tile) {
            // The winning tile is read among the knitted ones, so it exposes no pung.
            each_reading(&rest, 0, *tile, &mut |parts| found(Reading::new(parts, melds, 0, *tile, By::Tsumo), None));
        }
    }

    fn groups(&self, hand: &Hand) -> Vec<Group> {
        let ClaimedWin { position, claim, tile, .. } = self;
        if !hand.is(Shape::KnittedStraight) {
            return hand.reading.groups(position, claim);
        }
        let knitted_run = |suit: Suit| {
            let kinds = hand.knitted & suit.kinds();
            let tiles = kinds.iter().map(|role| PlacedTile { face: role.tile(), role }).collect();
            Group { kind: GroupKind::Run, open: false, winning: hand.wait.is_none() && kinds.has(*tile), tiles }
        };
        let winning = hand.wait.map(|_| hand.reading.winning);
        let rest = layout::groups(position, claim, &TileRoles::PLAIN, &hand.reading.parts, winning);
        Suit::NUMBERED.map(knitted_run).into_iter().chain(rest).collect()
    }
}
