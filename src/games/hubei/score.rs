//! Whether a hand wins, by which reading, and who is liable for it.

use super::HubeiOptions;
use super::payment::{CappedWin, CountedWin};
use super::reading::{BigHandList, PatternReading};
use crate::hand::MeldKind;
use crate::line::{Line, LineId, Unit};
use crate::position::{By, Claim, Flag, Player, Position};
use crate::ruleset::Ruleset;
use crate::ruleset::tile_roles::TileRoles;
use crate::score::first_reason;
use crate::score::{Outcome, Reason};
use crate::seat::{Amounts, PerSeat, Seat};
use crate::tile::Counts;

/// What a reading can fail on, in the order that it is judged.
const SHORTFALLS: [Reason; 3] = [Reason::No258Pair, Reason::TooManyWilds, Reason::BelowMinimum];

/// A reading with its price.
struct Candidate {
    reading: PatternReading,
    big: BigHandList,
    bill: CappedWin,
    /// How many of [`SHORTFALLS`] it clears before it meets one.
    cleared: usize,
}

/// A claimed win, with all that its readings share.
pub(super) struct ClaimedWin<'a> {
    options: &'a HubeiOptions,
    position: &'a Position,
    claim: &'a Claim,
    roles: TileRoles,
    /// The concealed tiles and the winning one.
    faces: Counts,
    fan: PerSeat<Vec<Line>>,
}

impl<'a> ClaimedWin<'a> {
    pub fn new(options: &'a HubeiOptions, position: &'a Position, claim: &'a Claim) -> ClaimedWin<'a> {
        let (roles, mut faces) = (options.tile_roles(position), position.counts());
        faces.add(claim.win.as_slice());
        let mut fan = PerSeat::default();
        for seat in Seat::all(options.players()) {
            add_table_fan(options, &roles, &position.players[seat], &mut fan[seat]);
        }
        ClaimedWin { options, position, claim, roles, faces, fan }
    }

    pub fn outcome(&self) -> Outcome {
        let bar = self.bar();
        let Some(best) = self.best(true) else { return bar.unwrap_or(Reason::Incomplete).into() };
        let shortfall = bar.or(SHORTFALLS.get(best.cleared).copied());
        let liable = if shortfall.is_none() { self.liable(&best.big) } else { None };
        let mut win = best.bill.win;
        self.options.charge(liable, self.position.seat, &mut win);
        win.groups = best.reading.groups(self.position, self.claim, &self.roles);
        win.winning_tile = self.claim.win;
        win.unless(shortfall)
    }

    /// The penalty for a false win: each opponent is paid what they would have paid, with no condition and no liability.
    pub fn penalty(&self) -> Amounts {
        let bill = self.best(false).map_or_else(|| self.bill(BigHandList::new(), false), |best| best.bill);
        bill.win.reversed(self.position.seat, self.options.players())
    }

    /// Whether a soft small hand, won this way at this table, would meet the minimum.
    pub fn pays_when_soft(&self) -> bool {
        self.bill(BigHandList::new(), false).meets_minimum
    }

    /// What keeps the hand from winning however it is read.
    fn bar(&self) -> Option<Reason> {
        let is_special = self.claim.win.is_some_and(|tile| self.roles.unmeldable.has(tile.kind()));
        let bars = [
            (Reason::UnclaimableTile, self.claim.by == By::Ron && is_special),
            (Reason::NotOpen, self.position.me().is_closed()),
            (Reason::DeadTile, self.faces.kinds().meets(self.roles.dead)),
        ];
        first_reason(&bars)
    }

    /// The reading that collects most, then has the highest raw figures, then the most big hands. If `strict`, those
    /// that come nearest to a legal win go first.
    fn best(&self, strict: bool) -> Option<Candidate> {
        let (mut best, mut best_rank) = (None, (0, 0, 0.0, 0));
        for reading in &self.options.readings(self.position, &self.roles, &self.faces) {
            let next = self.judge(*reading);
            let rank = (if strict { next.cleared } else { 0 }, next.bill.win.points, next.bill.raw, next.big.len());
            if best.is_none() || rank > best_rank {
                (best, best_rank) = (Some(next), rank);
            }
        }
        best
    }

    fn judge(&self, reading: PatternReading) -> Candidate {
        let mut big = reading.value.patterns;
        big.extend_from_slice(self.options.event(self.position, self.claim.by).as_slice());
        let bill = self.bill(big, reading.value.hard);
        let few_wilds = self.faces.among(self.roles.wild) <= self.options.wild_limit(!big.is_empty()).into();
        let conditions = [reading.value.pair_stands, few_wilds, bill.meets_minimum];
        Candidate { reading, big, bill, cleared: conditions.iter().position(|met| !met).unwrap_or(conditions.len()) }
    }

    fn bill(&self, big: BigHandList, hard: bool) -> CappedWin {
        let players = &self.position.players;
        let bare = Seat::all(4).filter(|seat| players[*seat].is_closed() && players[*seat].set_aside.is_empty());
        let (winner, from) = (self.position.seat, self.discarder());
        self.options.bill(&CountedWin { winner, from, big, hard, fan: &self.fan, bare: bare.collect() })
    }

    fn discarder(&self) -> Option<Seat> {
        self.claim.discarder(self.position.seat, self.options.players())
    }

    /// 包胡: who pays for everyone.
    fn liable(&self, big: &BigHandList) -> Option<Seat> {
        let big = big.as_slice();
        let is_loose = big.contains(&LineId::All258) || big.contains(&LineId::AllHonours);
        let was_fed = big.contains(&LineId::FullFlush) || (is_loose && self.options.loose_hand_liability);
        let at_fault = |from: &Seat| {
            let is_ready = self.position.players[*from].flags.has(Flag::Ready);
            big.contains(&LineId::RobbedKong) || (big.contains(&LineId::AllClaimed) && !is_ready)
        };
        self.third_supplier().filter(|_| was_fed).or(self.discarder().filter(at_fault))
    }

    /// Who supplied the winner's third call, if there is one and that is known.
    fn third_supplier(&self) -> Option<Seat> {
        let third = self.position.me().melds.iter().filter(|meld| meld.is_call()).nth(2)?;
        let chowed = (third.kind == MeldKind::Chow).then(|| self.position.seat.previous(self.options.players()));
        self.claim.liable.or(third.from).or(chowed)
    }
}

/// Adds the fan that lie in front of a player, which count whether they win or pay.
pub(super) fn add_table_fan(options: &HubeiOptions, roles: &TileRoles, player: &Player, lines: &mut Vec<Line>) {
    let melds = |kind: MeldKind| player.melds.iter().filter(|meld| meld.kind == kind).count();
    let wilds = player.set_aside.iter().filter(|tile| roles.wild.has(tile.kind())).count();
    let fan = [
        (LineId::Opened, if options.per_call { player.calls() } else { player.calls().min(1) }),
        (LineId::DirectKong, melds(MeldKind::Kong)),
        (LineId::AddedKong, melds(MeldKind::AddedKong)),
        (LineId::ConcealedKong, 2 * melds(MeldKind::ConcealedKong)),
        (LineId::DeadSetAside, player.set_aside.len() - wilds),
        (LineId::WildSetAside, 2 * wilds),
    ];
    for &(id, fan) in fan.iter().filter(|(_, fan)| *fan > 0) {
        lines.push(Unit::Fan.line(id, fan as u32));
    }
}
