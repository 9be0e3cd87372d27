//! Scores a win: the best reading, its lines, and the first condition that it fails.

use super::options::TotenkoOptions;
use super::sheet::ScoreSheet;
use super::winner::WinningHand;
use super::{fever, payment, search, shanten};
use crate::games::japanese::furiten;
use crate::line::{Line, Unit};
use crate::position::{By, Claim, Flag, Position};
use crate::score::first_reason;
use crate::score::{Outcome, Reason};

pub(super) fn score(rules: &TotenkoOptions, position: &Position, claim: &Claim) -> Outcome {
    let winner = WinningHand::new(rules, position, claim);
    let mut sheet = ScoreSheet::new(rules, position);
    winner.circumstances(&mut sheet);
    let has_rival = fever::has_rival(position);
    let Some(found) = search::best(&winner, sheet.has_yaku) else {
        return if has_rival { Reason::RivalFever } else { Reason::Incomplete }.into();
    };
    found.add_lines(&winner, &mut sheet);
    winner.bonuses(&mut sheet);
    let chips: Vec<Line> = sheet.lines.extract_if(.., |line| line.unit == Unit::Chips).collect();
    sheet.lines.extend(chips);

    let waits = || shanten::waits(rules, winner.melds, &position.counts());
    let faults = [
        (Reason::RivalFever, has_rival),
        (Reason::GariInHand, !found.is_legal),
        (Reason::Furiten, claim.by == By::Ron && furiten::applies(position.me(), waits)),
        (Reason::NoYaku, !sheet.has_yaku),
    ];
    let wins = position.has(Flag::FeverRiichi).then(|| claim.fever.unwrap_or(fever::first_win(position.seat, claim)));
    let mut win = payment::paid(rules, position.seat, claim, wins, sheet.lines);
    (win.groups, win.winning_tile, win.yakuman) = (found.groups(&winner), claim.win, Some(sheet.yakuman.into()));
    win.unless(first_reason(&faults))
}
