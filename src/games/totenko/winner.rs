//! A hand that claims a win: the facts that hold whichever way it is read, and the lines that follow from them.

use super::options::{ExtendedKong, Karasu, KarasuPoints, KongPoints, ManzuDora, PLAYERS, TotenkoOptions};
use super::sheet::ScoreSheet;
use crate::games::japanese::yaku::dora_of;
use crate::hand::{Meld, kinds_of};
use crate::line::LineId as Id;
use crate::position::{By, Claim, Flag, Flags, Position};
use crate::tile::{Counts, Kind, KindSet, Suit, Tile};

pub(super) const FIVES: KindSet = KindSet::ranks(&[5]);

pub(super) struct WinningHand<'a> {
    pub rules: &'a TotenkoOptions,
    pub position: &'a Position,
    pub claim: &'a Claim,
    pub melds: &'a [Meld],
    pub is_closed: bool,
    /// The face of the winning tile.
    pub win: Kind,
    /// The concealed faces and the winning one, but a robbed wild as the role that it is bound to.
    pub concealed: Counts,
    /// Every face of the hand, melds included.
    pub faces: Counts,
    /// How many indicators name each kind.
    pub dora: Counts,
    pub ura: Counts,
    /// The tiles turned for Alice, if they count.
    pub alice: &'a [Tile],
    flags: Flags,
    ura_indicators: &'a [Tile],
}

impl<'a> WinningHand<'a> {
    pub fn new(rules: &'a TotenkoOptions, position: &'a Position, claim: &'a Claim) -> WinningHand<'a> {
        let (me, win, held) = (position.me(), claim.win.unwrap_or_default().kind(), position.counts());
        let mut faces = held.with(win);
        me.melds.iter().for_each(|meld| faces.add(&meld.tiles));
        let ura_indicators = if me.flags.in_riichi() { &position.ura_indicators[..] } else { &[] };
        WinningHand {
            rules,
            position,
            claim,
            melds: &me.melds,
            is_closed: me.is_closed(),
            win,
            concealed: held.with(claim.win_as.unwrap_or(win)),
            faces,
            dora: named_by(rules, &position.indicators),
            ura: named_by(rules, ura_indicators),
            alice: if rules.has_alice(position) { &claim.alice } else { &[] },
            flags: me.flags,
            ura_indicators,
        }
    }

    /// The yaku that need no reading.
    pub fn circumstances(&self, sheet: &mut ScoreSheet) {
        let (has, tsumo) = (|flag| self.flags.has(flag), self.claim.by == By::Tsumo);
        let is_plain_riichi = self.flags.in_riichi() && !has(Flag::OpenRiichi) && !has(Flag::FeverRiichi);
        let mut yaku = |id, points, holds: bool| sheet.yaku(id, points * u32::from(holds));
        yaku(Id::OpenHand, 5, self.rules.tsukasadori && !self.is_closed);
        yaku(Id::Riichi, 1, is_plain_riichi);
        yaku(Id::OpenRiichi, 2, has(Flag::OpenRiichi));
        yaku(Id::FeverRiichi, 2, has(Flag::FeverRiichi));
        yaku(Id::DoubleRiichi, 1, has(Flag::DoubleRiichi));
        yaku(Id::Ippatsu, 1, has(Flag::Ippatsu));
        yaku(Id::MenzenTsumo, 1, tsumo && self.is_closed);
        yaku(if tsumo { Id::Haitei } else { Id::Houtei }, 1, has(Flag::LastTile));
        yaku(Id::RinshanKaihou, 1, has(Flag::AfterKong));
        yaku(Id::Chankan, 1, has(Flag::RobbedKong));

        if tsumo && has(Flag::FirstTurn) {
            sheet.yakuman(if self.position.seat.is_dealer() { Id::Tenhou } else { Id::Chiihou });
        }
        if self.rules.tsukasadori && !self.faces.kinds().meets(KindSet::DRAGONS) {
            sheet.yakuman(Id::Junsei);
        }
        sheet.chips(Id::Ippatsu, has(Flag::Ippatsu).into());
        sheet.chips(Id::OpenRiichi, has(Flag::OpenRiichi).into());
        sheet.chips(Id::WhiteTsumo, (tsumo && self.flags.in_riichi() && self.win == Kind::WHITE).into());
    }

    /// The lines that count tiles. `role_counts` is how many tiles of the hand are each kind, by role or by face.
    pub fn counted_tiles(&self, role_counts: &Counts, sheet: &mut ScoreSheet) {
        sheet.bonus(Id::Fives, if self.rules.fives_are_dora { role_counts.among(FIVES) as u32 } else { 0 });
        sheet.bonus(Id::Dora, hits(&self.dora, role_counts));
        sheet.bonus(Id::UraDora, hits(&self.ura, role_counts));
        sheet.chips(Id::UraDora, hits(&self.ura, role_counts));
    }

    /// The bonuses that need no reading.
    pub fn bonuses(&self, sheet: &mut ScoreSheet) {
        let (rules, position) = (self.rules, self.position);
        let melded = self.melds.iter().map(|meld| reds(&meld.tiles)).sum::<u32>();
        let red_fives = reds(&position.concealed) + reds(self.claim.win.as_slice()) + melded;
        sheet.bonus(Id::AkaDora, red_fives);
        sheet.chips(Id::AkaDora, red_fives);
        for kong in self.melds.iter().filter(|meld| meld.is_kong()) {
            let (id, full) = kong_points(rules.extended_kong, kong.tiles.len() as u32);
            let points = match (rules.kong_points, kong.is_call()) {
                (KongPoints::All, false) => full,
                (KongPoints::All, true) | (KongPoints::Concealed, false) => full / 2,
                (KongPoints::Concealed, true) | (KongPoints::None, _) => 0,
            };
            sheet.bonus(id, points);
        }
        self.gari(sheet);
        sheet.bonus(Id::Base, 2);
        sheet.bonus(Id::Closed, if self.is_closed { rules.closed_bonus } else { 0 });
        if position.seat.is_dealer() {
            sheet.bonus(Id::Dealer, 1);
            sheet.bonus(Id::Repeats, if rules.tsukasadori { 0 } else { position.repeats });
        }
        if let Some(discarder) = self.claim.discarder(position.seat, PLAYERS) {
            let had_a_choice = self.flags.has(Flag::OpenRiichi) && !position.players[discarder].flags.in_riichi();
            sheet.bonus(Id::DealIn, if had_a_choice { 50 } else { rules.ron_bonus });
        }
    }

    fn gari(&self, sheet: &mut ScoreSheet) {
        let (rules, aside) = (self.rules, &self.position.me().set_aside);
        let counts = Counts::of(aside);
        let ura = hits(&self.ura, &counts);
        let points = (aside.len() + counts.among(FIVES)) as u32 + reds(aside) + hits(&self.dora, &counts) + ura;
        let for_sets = counts.at_least(4).len() as u32 * if rules.tsukasadori { points } else { 4 };
        let indicators = self.position.indicators.iter().chain(self.ura_indicators);
        let repeated = indicators.filter(|tile| repeats_gari(rules, **tile)).count() as u32;
        sheet.bonus(Id::Gari, points);
        sheet.bonus(Id::GariSets, for_sets + points * repeated);
        sheet.chips(Id::AkaDora, reds(aside));
        sheet.chips(Id::UraDora, ura);

        let spoilt = rules.karasu == Karasu::NeverHeld && discarded(self.position).meets(rules.gari());
        if aside.is_empty() && !self.faces.kinds().meets(rules.gari()) && !spoilt {
            let [closed, open] = if rules.karasu_points == KarasuPoints::ThirtyTwenty { [30, 20] } else { [20, 10] };
            sheet.bonus(Id::Karasu, if self.is_closed { closed } else { open });
            sheet.prize_chips(Id::Karasu, 5);
        }
    }
}

/// The line and the full points of a kong of so many `tiles`.
fn kong_points(growth: ExtendedKong, tiles: u32) -> (Id, u32) {
    match (tiles.checked_sub(5), growth) {
        (None, _) => (Id::Kong, 4),
        (Some(_), ExtendedKong::Flat) => (Id::ExtendedKong, 8),
        (Some(more), ExtendedKong::PerTile) => (Id::ExtendedKong, 8 + 4 * more),
        (Some(more), ExtendedKong::Doubling) => (Id::ExtendedKong, 8 << more),
    }
}

/// How many of `indicators` name each kind as dora.
pub(super) fn named_by(rules: &TotenkoOptions, indicators: &[Tile]) -> Counts {
    let mut named = Counts::NONE;
    for indicator in indicators.iter().filter(|tile| !repeats_gari(rules, **tile)) {
        named.add(&[dora_of(indicator.kind(), rules.kinds()).tile()]);
    }
    named
}

fn repeats_gari(rules: &TotenkoOptions, indicator: Tile) -> bool {
    rules.manzu_dora == ManzuDora::Double && indicator.kind().suit() == Suit::Characters
}

fn hits(named: &Counts, tiles: &Counts) -> u32 {
    named.kinds().iter().map(|kind| u32::from(named[kind]) * u32::from(tiles[kind])).sum()
}

fn reds(tiles: &[Tile]) -> u32 {
    tiles.iter().filter(|tile| tile.is_red()).count() as u32
}

/// The kinds that the player has discarded, with those that melds show to have been called from them.
pub(super) fn discarded(position: &Position) -> KindSet {
    // A wild is only ever called as itself, so the called tile is a meld's lowest face.
    let called = position.all_melds().filter(|meld| meld.from == Some(position.seat)).map(Meld::lowest);
    kinds_of(&position.me().discards) | called.collect::<KindSet>()
}
