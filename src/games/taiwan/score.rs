//! Whether a hand wins, by its tiles or by its flowers, and by which reading.

use super::options::{DirectKong, PassedWin};
use super::tai::{ClaimedWin, FLOWER_WIN, TaiCount};
use crate::games::chinese::patterns::lines;
use crate::line::{LineId, Unit};
use crate::position::{By, Flag, FlagId};
use crate::ruleset::reading::{Reading, each_natural_reading};
use crate::ruleset::tile_roles::TileRoles;
use crate::ruleset::{layout, waits};
use crate::score::{Outcome, Reason, first_reason};
use crate::tile::{Kind, Suit};

/// The more tai the higher, and then whichever has the first line that the other lacks.
fn rank(count: &TaiCount) -> (u32, [bool; 40]) {
    (count.iter().map(|(_, tai)| tai).sum(), count.map(|(_, tai)| tai > 0))
}

impl ClaimedWin<'_> {
    pub fn outcome(&self) -> Outcome {
        let ClaimedWin { options, position, claim } = *self;
        let Some(tile) = claim.win.map(|tile| tile.kind()) else { return Reason::Incomplete.into() };
        if tile.suit() == Suit::Flowers {
            let robs_eighth = options.flower_wins && claim.by == By::Ron && position.me().set_aside.len() == 7;
            return if robs_eighth { self.flower_win(LineId::RobbedFlower) } else { Reason::UnclaimableTile.into() };
        }
        let (best, bar) = (self.best(tile), self.bar());
        if self.has_eight_flowers() && (best.is_none() || bar.is_some()) {
            return self.flower_win(LineId::EightFlowers);
        }
        let Some((count, hand)) = best else { return Reason::Incomplete.into() };
        let mut win = options.collect(position.seat, claim, position.repeats, lines(count));
        (win.groups, win.winning_tile) = (hand.groups(position, claim), claim.win);
        win.unless(bar)
    }

    /// What keeps a complete hand from winning.
    fn bar(&self) -> Option<Reason> {
        let ClaimedWin { options, position, claim } = *self;
        let is_barred_way = claim.by == By::Ron || options.passed_win == PassedWin::All;
        let follows_direct_kong = position.me().flags.has_id(FlagId::AfterDirectKong);
        first_reason(&[
            (Reason::Furiten, position.has(Flag::Furiten) && is_barred_way),
            (Reason::DirectKong, follows_direct_kong && options.direct_kong == DirectKong::Restricted),
        ])
    }

    fn best(&self, tile: Kind) -> Option<(TaiCount, Reading)> {
        let (concealed, by, mut best) = (self.position.counts().with(tile), self.claim.by, None::<(TaiCount, Reading)>);
        let mut consider = |hand: &Reading| {
            let count = self.count(hand);
            if best.as_ref().is_none_or(|(best, _)| rank(&count) > rank(best)) {
                best = Some((count, *hand));
            }
        };
        each_natural_reading(&concealed, &self.position.me().melds, tile, by, false, &mut consider);
        if let Some(parts) = self.options.as_eight_pairs(&concealed) {
            waits::completed_by(&parts, tile)
                .for_each(|winning| consider(&Reading::new(&parts, &[], winning, tile, by)));
        }
        best
    }

    /// A win that needs no shape, and has only the line `id`.
    fn flower_win(&self, id: LineId) -> Outcome {
        let ClaimedWin { options, position, claim } = *self;
        let mut win = options.collect(position.seat, claim, position.repeats, vec![Unit::Fan.line(id, FLOWER_WIN)]);
        (win.groups, win.winning_tile) =
            (layout::loose_groups(position, claim, &TileRoles::PLAIN, |face| face), claim.win);
        Outcome::Win(win)
    }
}
