//! One reading of a won hand, and the questions that the fan ask of it.

use std::cell::OnceCell;

use super::options::McrOptions;
use super::shapes;
use crate::games::chinese::patterns::{full_flush, has_nine_gates, wind_pungs};
use crate::position::{By, Claim, Flag, FlagId, Position, Wait};
use crate::ruleset::Ruleset;
use crate::ruleset::reading::Reading;
use crate::ruleset::visible_tiles::VisibleTiles;
use crate::tile::{Counts, Kind, KindSet, Suit};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    Standard,
    KnittedStraight,
    SevenPairs,
    HonoursAndKnitted,
    ThirteenOrphans,
}

/// A claimed win, with all that its readings share.
pub(super) struct ClaimedWin<'a> {
    pub options: &'a McrOptions,
    pub position: &'a Position,
    pub claim: &'a Claim,
    pub tile: Kind,
    /// The concealed tiles and the winning one.
    pub concealed: Counts,
    /// Those, and the tiles of the melds that are no kongs.
    outside_kongs: Counts,
    has_one_wait: OnceCell<bool>,
}

impl<'a> ClaimedWin<'a> {
    pub fn new(options: &'a McrOptions, position: &'a Position, claim: &'a Claim, tile: Kind) -> ClaimedWin<'a> {
        let concealed = position.counts().with(tile);
        let mut outside_kongs = concealed;
        position.me().melds.iter().filter(|meld| !meld.is_kong()).for_each(|meld| outside_kongs.add(&meld.tiles));
        ClaimedWin { options, position, claim, tile, concealed, outside_kongs, has_one_wait: OnceCell::new() }
    }

    /// Whether it is the dealer's fourteen tiles as dealt, which have no winning tile to speak of.
    fn is_dealt(&self) -> bool {
        self.position.has(Flag::FirstTurn) && self.position.seat.is_dealer() && self.claim.by == By::Tsumo
    }

    fn has_one_wait(&self) -> bool {
        *self.has_one_wait.get_or_init(|| {
            let mut own = self.position.counts();
            let waits = shapes::waits(&own);
            self.position.me().melds.iter().for_each(|meld| own.add(&meld.tiles));
            (if self.options.fifth_copy_waits { waits } else { waits - own.at_least(4) }).len() == 1
        })
    }
}

#[derive(Clone, Copy)]
pub(super) struct Hand<'a> {
    pub win: &'a ClaimedWin<'a>,
    pub shape: Shape,
    /// Its sets and its pair. The knitted tiles are among its kinds, but in no set.
    pub reading: Reading,
    /// The knitted tiles that it has.
    pub knitted: KindSet,
    /// The wait that the winning tile completes, unless it is read among the knitted tiles or the shape has no waits.
    pub wait: Option<Wait>,
}

impl Hand<'_> {
    pub fn is(&self, shape: Shape) -> bool {
        self.shape == shape
    }

    pub fn made_of(&self, kinds: KindSet) -> bool {
        self.reading.kinds.within(kinds)
    }

    /// Whether every tile is suited, with a rank from `lowest` to `highest`.
    pub fn ranks_from(&self, lowest: usize, highest: usize) -> bool {
        const FROM: [KindSet; 10] = {
            let (mut from, mut rank) = ([KindSet::NONE; 10], 9);
            while rank > 0 {
                from[rank - 1] = from[rank].and(KindSet::ranks(&[rank as u8]));
                rank -= 1;
            }
            from
        };
        self.made_of(FROM[lowest - 1] - FROM[highest])
    }

    pub fn suits(&self) -> usize {
        Suit::NUMBERED.iter().filter(|suit| self.reading.kinds.meets(suit.kinds())).count()
    }

    pub fn has(&self, kinds: KindSet) -> bool {
        self.reading.kinds.meets(kinds)
    }

    pub fn all_pungs(&self) -> bool {
        self.reading.triplets.len() == 4
    }

    /// Four chows, or a knitted straight and a chow, with a suited pair.
    pub fn all_chows(&self) -> bool {
        self.reading.triplets.is_empty() && self.reading.pair.is_some_and(Kind::is_numbered)
    }

    /// Whether it is four sets and a pair, each with one of `kinds` in it.
    pub fn each_group_has(&self, kinds: KindSet) -> bool {
        let Reading { triplets, runs, pair, .. } = self.reading;
        let run_has = |low: Kind| (0..3).any(|step| kinds.has(low.plus(step)));
        self.is(Shape::Standard)
            && pair.is_some_and(|pair| kinds.has(pair))
            && triplets.within(kinds)
            && runs.iter().all(run_has)
    }

    /// How many of its kongs are melded, and how many concealed.
    pub fn kongs(&self) -> (usize, usize) {
        let me = self.win.position.me();
        let concealed = me.melds.len() - me.calls();
        (me.kongs() - concealed, concealed)
    }

    pub fn calls(&self) -> usize {
        self.win.position.me().calls()
    }

    pub fn flagged(&self, flag: Flag) -> bool {
        self.win.position.has(flag)
    }

    pub fn is_self_drawn(&self) -> bool {
        self.win.claim.by == By::Tsumo
    }

    pub fn nine_gates(&self) -> bool {
        let ClaimedWin { concealed, tile, .. } = self.win;
        full_flush(&self.reading)
            && has_nine_gates(&if self.win.is_dealt() { *concealed } else { concealed.without(*tile) })
    }

    pub fn seven_shifted_pairs(&self) -> bool {
        let kinds = self.reading.kinds;
        let is_unbroken = || kinds.first().is_some_and(|low| kinds.iter().eq((0..7).map(|step| low.plus(step))));
        self.is(Shape::SevenPairs) && full_flush(&self.reading) && is_unbroken()
    }

    /// Whether the other three copies of the winning tile lie face up.
    pub fn last_copy(&self) -> bool {
        let ClaimedWin { options, position, tile, .. } = self.win;
        position.me().flags.has_id(FlagId::LastCopy) || VisibleTiles::face_up(&options.game(), position, *tile) >= 3
    }

    pub fn tile_hogs(&self) -> usize {
        self.win.outside_kongs.at_least(4).len()
    }

    /// The pungs of suited terminals, and of winds that earn nothing else. Nine gates has one of them built in.
    pub fn terminal_pungs(&self) -> usize {
        let Position { seat, round, .. } = self.win.position;
        let idle_winds =
            if wind_pungs(&self.reading) >= 3 { KindSet::NONE } else { KindSet::WINDS - seat.wind() - round.wind() };
        let pungs = (self.reading.triplets & (KindSet::TERMINALS | idle_winds)).len();
        match self.nine_gates() {
            true if self.win.options.nine_gates_terminal_pung => pungs.saturating_sub(1),
            true => 0,
            false => pungs,
        }
    }

    /// Whether the winning tile was the only kind that could complete the hand, and did so in this way.
    pub fn only_wait(&self, wait: Wait) -> bool {
        let may_score = self.win.options.knitted_waits || !self.knitted.has(self.win.tile);
        self.wait == Some(wait) && may_score && !self.win.is_dealt() && self.win.has_one_wait()
    }

    pub fn flowers(&self) -> usize {
        self.win.position.me().set_aside.len()
    }
}
