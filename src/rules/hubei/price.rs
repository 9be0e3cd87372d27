//! The payments for a hand that the players have counted themselves.

use super::HubeiOptions;
use super::payment::{TableFan, Tally};
use super::reading::Big;
use crate::error::{Result, ensure};
use crate::line::{LineId, Unit};
use crate::position::{By, Count};
use crate::rules::game::{PriceField, PriceFieldId as Id};
use crate::score::{Reason, Win};
use crate::seat::{PerSeat, Seat, Seats};

/// Four kongs at two fan each, eleven dead tiles and four wilds.
const MOST_FAN: u32 = 27;

pub(super) fn fields(options: &HubeiOptions) -> Vec<PriceField> {
    // Only the big hands that do more than raise the base need naming.
    let mut ways = vec![LineId::KongFlower, LineId::RobbedKong];
    ways.extend(options.is_wuhan().then_some(LineId::LastTile));
    let mut golden = vec![LineId::All258, LineId::AllHonours];
    golden.retain(|pattern| options.is_automatic_gold(*pattern));
    // A form starts from the plainest hand that meets the minimum: small and soft, with equal fan all round.
    let usual_fan = (1..MOST_FAN).find(|fan| 1u64 << (2 * fan) >= options.minimum.into()).unwrap_or(MOST_FAN);
    let mut fields = vec![
        PriceField::number(Id::BigHands, 0, 4),
        PriceField::plain(Id::Hard),
        PriceField { initial: usual_fan, ..PriceField::number(Id::Fan, 0, MOST_FAN) },
        PriceField::choice(Id::Way, ways),
    ];
    fields.extend((!golden.is_empty()).then(|| PriceField::choice(Id::Pattern, golden)));
    fields.extend([Id::Bare, Id::Liable].map(PriceField::plain));
    fields
}

pub(super) fn price(options: &HubeiOptions, count: &Count) -> Result<Win> {
    let (winner, players) = (count.seat, options.players());
    let from = count.claim.discarder(winner, players);
    let is_robbed = count.way == Some(LineId::RobbedKong);
    if let Some(way) = count.way {
        ensure!(count.claim.by == By::Ron || !is_robbed, FlagNeedsRon, "way", flag = way);
        ensure!(count.claim.by == By::Tsumo || is_robbed, FlagNeedsTsumo, "way", flag = way);
    }
    let mut big: Big = count.pattern.into_iter().chain(count.way).collect();
    while big.len() < count.big_hands.unwrap_or(0) as usize {
        big.push(LineId::BigHand);
    }

    let (mut fan, mut bare) = (PerSeat::<TableFan>::default(), count.bare.unwrap_or(Seats::NONE));
    for seat in Seat::all(players) {
        match count.fan[seat].unwrap_or((seat == winner).into()) {
            0 => bare |= seat,
            counted => fan[seat].push(Unit::Fan.line(LineId::TableFan, counted)),
        }
    }
    ensure!(!bare.has(winner), NoSuchWin, "fan", reason = Reason::NotOpen);

    let bill = options.bill(&Tally { winner, from, big, hard: count.hard == Some(true), fan: &fan, bare });
    ensure!(bill.meets_minimum, NoSuchWin, "fan", reason = Reason::BelowMinimum);
    let liable = count.claim.liable.filter(|_| !big.is_empty()).or(from.filter(|_| is_robbed));
    Ok(options.charged_to(liable, winner, bill.win))
}
