//! What is true of a win however its tiles are read.

use super::choices::KanDora;
use super::options::RiichiOptions;
use crate::games::japanese::{furiten, yaku};
use crate::hand::{Meld, MeldKind};
use crate::position::{By, Claim, Flag, Flags, Position};
use crate::seat::Seat;
use crate::tile::{Counts, Kind, KindSet, Tile};

pub(super) struct Situation<'a> {
    pub rules: &'a RiichiOptions,
    pub position: &'a Position,
    pub claim: &'a Claim,
    pub flags: Flags,
    /// The concealed tiles, without the winning one.
    pub waiting: Counts,
    /// Nobody on a tsumo, which four kongs that win by themselves always are.
    pub discarder: Option<Seat>,
    pub calls: u8,
    pub furiten: bool,
    pub dora: u8,
    pub ura_dora: u8,
    pub red_fives: u8,
}

impl<'a> Situation<'a> {
    pub fn new(rules: &'a RiichiOptions, position: &'a Position, claim: &'a Claim) -> Situation<'a> {
        let (me, mut owned, mut red_fives) = (position.me(), Counts::NONE, 0);
        let mut count = |owned: &mut Counts, tiles: &[Tile]| {
            for tile in tiles {
                owned[tile.kind()] += 1;
                red_fives += u8::from(tile.is_red());
            }
        };
        count(&mut owned, &position.concealed);
        let waiting = owned;
        count(&mut owned, claim.win.as_slice());
        count(&mut owned, &me.set_aside);
        me.melds.iter().for_each(|meld| count(&mut owned, &meld.tiles));
        let dora = |indicators: &[Tile]| rules.dora(indicators).map(|kind| owned[kind]).sum();
        Situation {
            rules,
            position,
            claim,
            flags: me.flags,
            waiting,
            discarder: claim.discarder(position.seat, rules.players).filter(|_| !rules.wins_by_kongs(me)),
            calls: me.calls() as u8,
            furiten: furiten::applies(me, || rules.waits(&waiting)),
            dora: dora(&position.indicators),
            ura_dora: if rules.ura_dora && me.flags.in_riichi() { dora(&position.ura_indicators) } else { 0 },
            red_fives: if rules.all_fives_red { owned.among(KindSet::ranks(&[5])) as u8 } else { red_fives },
        }
    }

    pub fn by(&self) -> By {
        if self.is_tsumo() { By::Tsumo } else { By::Ron }
    }

    pub fn is_tsumo(&self) -> bool {
        self.discarder.is_none()
    }

    pub fn is_closed(&self) -> bool {
        self.calls == 0
    }

    pub fn melds(&self) -> &'a [Meld] {
        &self.position.me().melds
    }

    /// A replacement is never the last tile, even with the wall empty.
    pub fn on_last_tile(&self) -> bool {
        self.flags.has(Flag::LastTile) && !self.flags.after_kong()
    }

    /// The direct kong whose replacement is the winning tile.
    pub fn direct_kong(&self) -> Option<&'a Meld> {
        let follows_last_meld = self.flags.after_kong() && !self.flags.has(Flag::AfterOwnKong);
        self.melds().last().filter(|meld| follows_last_meld && meld.kind == MeldKind::Kong)
    }
}

impl RiichiOptions {
    /// The dora that each of `indicators` names, of those that count.
    pub(super) fn dora(&self, indicators: &[Tile]) -> impl Iterator<Item = Kind> {
        let counted = if self.kan_dora == KanDora::None { 1 } else { indicators.len() };
        indicators.iter().take(counted).map(|tile| yaku::dora_of(tile.kind(), self.tiles()))
    }
}
