//! Chips (祝儀): a second currency, which a win moves beside its points.

use super::choices::Chips;
use super::options::RiichiOptions;
use super::situation::Situation;
use super::yakuman::Pattern;
use crate::line::{Line, LineId, Unit};
use crate::position::Flag;
use crate::seat::{Amounts, Seat};

/// Adds the chips that one payer gives for a win with these paid `patterns`.
pub(super) fn add_lines(situation: &Situation, patterns: &[Pattern], lines: &mut Vec<Line>) {
    let rules = situation.rules;
    if !rules.has_chips() {
        return;
    }
    let reds_count = rules.chips == Chips::AllReds || situation.is_closed();
    let whole_yakuman = patterns.iter().map(|pattern| pattern.base).sum::<u32>() / rules.one_yakuman();
    let earned = [
        (LineId::Ippatsu, u32::from(rules.ippatsu && situation.flags.has(Flag::Ippatsu))),
        (LineId::UraDora, situation.ura_dora.into()),
        (LineId::AkaDora, if reds_count { situation.red_fives.into() } else { 0 }),
        (LineId::Yakuman, whole_yakuman * rules.yakuman_chips * if situation.is_tsumo() { 1 } else { 2 }),
    ];
    lines.extend(earned.into_iter().filter(|(_, chips)| *chips > 0).map(|(id, chips)| Unit::Chips.line(id, chips)));
}

impl RiichiOptions {
    pub(super) fn has_chips(&self) -> bool {
        self.chips != Chips::None
    }

    /// The discarder gives the `chips`, or else each opponent does, whoever is liable for the points.
    pub(super) fn chip_changes(&self, chips: u32, winner: Seat, discarder: Option<Seat>) -> Amounts {
        let mut changes = Amounts::zero(self.players);
        for payer in winner.opponents(self.players).filter(|seat| discarder.is_none_or(|from| from == *seat)) {
            changes.pay(payer, winner, chips.into());
        }
        changes
    }
}
