//! The payments for a hand that the players have counted themselves.

use super::HubeiOptions;
use super::payment::CountedWin;
use super::reading::BigHandList;
use crate::error::{Result, ensure};
use crate::line::{Line, LineId, Unit};
use crate::named::Named;
use crate::position::{By, Count};
use crate::ruleset::game::{PriceFieldId as Id, PriceFields};
use crate::score::{Reason, Win};
use crate::seat::{PerSeat, Seat, Seats};

/// Four kongs at two fan each, eleven dead tiles and four wilds.
const MOST_FAN: u32 = 27;

pub(super) fn fields(options: &HubeiOptions, fields: &mut PriceFields) {
    // A form starts from the plainest hand that meets the minimum: small and soft, with equal fan all round.
    let usual_fan = (1..MOST_FAN).find(|fan| 1u64 << (2 * fan) >= options.minimum.into()).unwrap_or(MOST_FAN);
    fields.number(Id::BigHands, 0, 4);
    fields.plain(Id::Hard);
    fields.number(Id::Fan, 0, MOST_FAN).initial = usual_fan;
    // Only the big hands that do more than raise the base need naming.
    let ways = fields.choice(Id::Way, &[LineId::KongFlower, LineId::RobbedKong]);
    if options.is_wuhan() {
        ways.push(LineId::LastTile);
    }
    let golden: Vec<LineId> =
        [LineId::All258, LineId::AllHonours].into_iter().filter(|big| options.is_automatic_gold(*big)).collect();
    if !golden.is_empty() {
        fields.choice(Id::Pattern, &golden);
    }
    fields.plain(Id::Bare);
    fields.plain(Id::Liable);
}

pub(super) fn price(options: &HubeiOptions, count: &Count) -> Result<Win> {
    let (winner, players) = (count.seat, options.players());
    let from = count.claim.discarder(winner, players);
    let is_robbed = count.way == Some(LineId::RobbedKong);
    if let Some(way) = count.way {
        ensure!(count.claim.by == By::Ron || !is_robbed, FlagNeedsRon, "way", flag = way);
        ensure!(count.claim.by == By::Tsumo || is_robbed, FlagNeedsTsumo, "way", flag = way);
    }
    let mut big = BigHandList::new();
    big.extend_from_slice(count.pattern.as_slice());
    big.extend_from_slice(count.way.as_slice());
    while big.len() < count.big_hands.unwrap_or(0) as usize {
        big.push(LineId::BigHand);
    }

    let (mut fan, mut bare) = (PerSeat::<Vec<Line>>::default(), count.bare.unwrap_or(Seats::NONE));
    for seat in Seat::all(players) {
        match count.fan[seat].unwrap_or((seat == winner).into()) {
            0 => bare |= seat,
            counted => fan[seat].push(Unit::Fan.line(LineId::TableFan, counted)),
        }
    }
    ensure!(!bare.has(winner), NoSuchWin, "fan", reason = Reason::NotOpen);

    let mut bill = options.bill(&CountedWin { winner, from, big, hard: count.hard == Some(true), fan: &fan, bare });
    let (reason, short) = (Reason::BelowMinimum, || bill.short.iter().map(Named::name).collect::<Vec<_>>().join(", "));
    ensure!(bill.meets_minimum, NoSuchWin, "fan", reason = reason, minimum = options.minimum, short = short());
    let liable = count.claim.liable.filter(|_| !big.is_empty()).or(from.filter(|_| is_robbed));
    options.charge(liable, winner, &mut bill.win);
    Ok(bill.win)
}
