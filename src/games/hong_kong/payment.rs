//! From fan to payments: the limit, the ladder, who pays how many shares, and liability.

use super::options::{DiscardPayer, HongKongOptions, Ladder, Liability, RobbedKong};
use crate::error::{Result, ensure};
use crate::games::chinese::PLAYERS;
use crate::hand::{Meld, MeldKind};
use crate::line::{Line, LineId, Unit, total};
use crate::position::{By, Claim, Count, FlagId, Position};
use crate::ruleset::formula::Formula;
use crate::ruleset::game::{PriceFieldId, PriceFields};
use crate::score::{Limit, Payment, Reason, Win};
use crate::seat::{Amounts, Seat};

/// More than any hand can have.
const MOST_FAN: u32 = 40;
/// Up to this many fan, every ladder doubles with each.
const FULL_HOUSE: u32 = 4;

/// Who pays for a win.
#[derive(Clone, Copy)]
pub(super) enum Payers {
    Everyone,
    Discarder(Seat),
    Robbed(Seat),
    Liable(Seat),
}

impl Payers {
    fn new(discarder: Option<Seat>, is_robbed: bool, liable: Option<Seat>) -> Payers {
        match (discarder, liable) {
            (Some(seat), _) if is_robbed => Payers::Robbed(seat),
            (Some(seat), _) => Payers::Discarder(seat),
            (None, Some(seat)) => Payers::Liable(seat),
            (None, None) => Payers::Everyone,
        }
    }

    pub fn of_hand(options: &HongKongOptions, position: &Position, claim: &Claim) -> Payers {
        let supplier =
            |meld: &Meld| meld.from.or((meld.kind == MeldKind::Chow).then(|| position.seat.previous(PLAYERS)));
        let liable = options.fateful_meld(position).and_then(|meld| claim.liable.or(supplier(meld)));
        Payers::new(claim.discarder(position.seat, PLAYERS), position.me().flags.robbed_kong(), liable)
    }
}

impl HongKongOptions {
    pub(super) fn has_liability(&self) -> bool {
        self.liability != Liability::None || self.kong_liability
    }

    /// The latest call that makes its supplier liable for a self-draw.
    fn fateful_meld<'a>(&self, position: &'a Position) -> Option<&'a Meld> {
        let (melds, flags) = (&position.me().melds, position.me().flags);
        let mut dragons = (0..melds.len()).filter(|place| melds[*place].lowest().is_dragon());
        let follows_last_meld =
            flags.after_kong() && !flags.ids().has_any(&[FlagId::AfterOwnKong, FlagId::AfterDoubleKong]);
        let cases = [
            dragons.nth(2).filter(|_| self.liability == Liability::TwelveDragons),
            (melds.len() == 4 && self.liability != Liability::None).then_some(3),
            melds
                .len()
                .checked_sub(1)
                .filter(|last| self.kong_liability && follows_last_meld && melds[*last].kind == MeldKind::Kong),
        ];
        cases.into_iter().flatten().filter(|place| melds[*place].is_call()).max().map(|place| &melds[place])
    }

    fn share(&self, fan: u32) -> i64 {
        let (low, high) = (1 << fan.min(FULL_HOUSE), fan.saturating_sub(FULL_HOUSE));
        i64::from(self.unit)
            * match self.ladder {
                Ladder::Half => (low << (high / 2)) * i64::from(2 + high % 2) / 2,
                Ladder::Full => low << high,
                Ladder::Steps => low << (high / 3).min(2),
            }
    }

    /// How many shares `payer` pays, and under which line.
    fn shares(&self, payers: Payers, payer: Seat) -> (LineId, u32) {
        let of = |seat, own, others| if payer == seat { own } else { others };
        match payers {
            Payers::Everyone => (LineId::Shares, 2),
            Payers::Liable(seat) => (LineId::Liability, of(seat, 6, 0)),
            Payers::Robbed(seat) if self.robbed_kong == RobbedKong::AsSelfDraw => (LineId::Shares, of(seat, 6, 0)),
            Payers::Discarder(seat) | Payers::Robbed(seat) => match self.discard_payer {
                DiscardPayer::Discarder => (LineId::Shares, of(seat, 4, 0)),
                DiscardPayer::All => (LineId::Shares, of(seat, 2, 1)),
            },
        }
    }

    /// The win that the fan of `lines` come to.
    pub(super) fn collect(&self, winner: Seat, lines: Vec<Line>, payers: Payers) -> Win {
        let fan = total(&lines, Unit::Fan) as u32;
        let share = self.share(fan.min(self.limit));
        let payment = |from| {
            let (id, shares) = self.shares(payers, from);
            let cut = (fan > self.limit).then(|| Unit::Fan.line(LineId::Cap, self.limit));
            let lines =
                cut.into_iter().chain([Unit::Points.line(LineId::Share, share as f64), Unit::Times.line(id, shares)]);
            (shares > 0).then(|| Payment { from, amount: share * i64::from(shares), lines: lines.collect() })
        };
        let mut win = Win::paid(winner, PLAYERS, lines, winner.opponents(PLAYERS).filter_map(payment).collect());
        win.limit = (fan >= self.limit).then_some(Limit::Cap);
        win
    }

    /// A false win costs what a self-draw at the limit would gain.
    pub(super) fn false_win(&self, offender: Seat) -> Amounts {
        self.collect(offender, vec![Unit::Fan.line(LineId::Han, self.limit)], Payers::Everyone)
            .reversed(offender, PLAYERS)
    }

    pub(super) fn counted_fields(&self, fields: &mut PriceFields) {
        fields.number(PriceFieldId::Han, 0, MOST_FAN).initial = self.minimum;
        let ways = fields.choice(PriceFieldId::Way, &[LineId::RobbedKong]);
        ways.extend(self.has_flower_wins().then_some(LineId::SevenFlowers));
        if self.has_liability() {
            fields.plain(PriceFieldId::Liable);
        }
    }

    pub(super) fn price_count(&self, count: &Count) -> Result<Win> {
        let (is_robbed, by_flowers) = (count.way == Some(LineId::RobbedKong), count.way == Some(LineId::SevenFlowers));
        ensure!(!is_robbed || count.claim.by == By::Ron, FlagNeedsRon, "way", flag = LineId::RobbedKong);
        ensure!(!by_flowers || count.claim.by == By::Tsumo, FlagNeedsTsumo, "way", flag = LineId::SevenFlowers);
        ensure!(count.han.is_some(), MissingField, "han");
        let fan = count.han.unwrap_or_default();
        ensure!(by_flowers || fan >= self.minimum, NoSuchWin, "han", reason = Reason::BelowMinimum);
        let payers = Payers::new(
            count.claim.discarder(count.seat, PLAYERS),
            is_robbed,
            count.claim.liable.filter(|_| !by_flowers),
        );
        Ok(self.collect(count.seat, vec![Unit::Fan.line(LineId::Han, fan)], payers))
    }
}

/// The fan, any cut, the share, and the payment: `11 → 10 → 128; 128 × 6 = 768`.
pub(super) fn arithmetic(lines: &[Line], payment: &Payment) -> String {
    let (share, shares) = (total(&payment.lines, Unit::Points), total(&payment.lines, Unit::Times));
    let mut formula = Formula::default();
    formula.put("", total(lines, Unit::Fan));
    for cut in payment.lines.iter().filter(|line| line.unit == Unit::Fan) {
        formula.put(" → ", cut.value);
    }
    formula.put(" → ", share).put("; ", share).put(" × ", shares).put(" = ", payment.amount as f64);
    formula.0
}
