//! The options of a match.

use mahjong_rules::Ending;
use mahjong_rules::Seat::*;

use super::Coverage;
use crate::riichi::matches::{Sheet, sheet};

pub fn endings(c: &mut Coverage) {
    let with = |id, choice| sheet("tenhou", &[(id, choice)]);
    let led = |sheet: Sheet| sheet.paid(South, [-6000, 6000, 0, 0]);
    c.shows("length", |id, choice| led(with(id, choice)).draws(3).is_over(), [("east", true), ("south", false)]);
    let broke = |id, choice| with(id, choice).paid(South, [-26000, 26000, 0, 0]).is_over();
    c.shows("bust", broke, [(true, true), (false, false)]);
    let dealer = |id, choice| with(id, choice).ended(Ending::Exhaustive, &[East]).0.state().dealer;
    c.shows("dealerRepeats", dealer, [("ready", 0), ("win", 1)]);
    let last_dealer_wins = |id, choice| with(id, choice).draws(7).paid(East, [6000, -6000, 0, 0]).is_over();
    c.shows("agariYame", last_dealer_wins, [(true, true), (false, false)]);
    let level = |id, choice| with(id, choice).draws(8).is_over();
    c.shows("extension", level, [(true, false), (false, true)]);
    c.shows("targetPoints", level, [(30000, false), (25000, true)]);
}

pub fn standings(c: &mut Coverage) {
    let results = |id, choice| sheet("tenhou", &[(id, choice)]).paid(East, [15000, 5000, -5000, -15000]).results();
    c.shows("startingPoints", results, [(25000, vec![50., 10., -20., -40.]), (30000, vec![35., 15., -15., -35.])]);
    c.shows("returnPoints", results, [(30000, vec![50., 10., -20., -40.]), (25000, vec![35., 15., -15., -35.])]);
    let values = [
        ("20-10", vec![50., 10., -20., -40.]),
        ("15-5", vec![45., 5., -15., -35.]),
        ("30-10", vec![60., 10., -20., -50.]),
        ("floating", vec![38., 4., -14., -28.]),
        ("none", vec![30., 0., -10., -20.]),
    ];
    c.shows("uma", results, values);
    let tied = |id, choice| sheet("tenhou", &[(id, choice)]).paid(East, [5000, 5000, 0, -10000]).results();
    c.shows("ties", tied, [("seat-order", vec![40., 10., -15., -35.]), ("shared", vec![25., 25., -15., -35.])]);
    let deposit = |id, choice| sheet("tenhou", &[(id, choice)]).paid(East, [0, 0, 0, -1000]).0.standings()[0].score;
    c.shows("leftoverDeposits", deposit, [("first-place", 26000), ("lost", 25000)]);
}
