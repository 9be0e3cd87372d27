//! Every choice of every option changes a result.

use mahjong_rules::Flag::*;
use mahjong_rules::Reason::*;
use mahjong_rules::Seat::*;
use mahjong_rules::rules::OptionValue;

use super::{RUNS, SCATTERED, SWIMMING, holding, matches, start, table, without_tile};
use crate::support::{Coverage, Example, Stacked, rules, tiles};

/// What the example collects under a choice; 0 if it does not win.
fn points(example: Example) -> impl Fn(&'static str, OptionValue<'static>) -> i64 {
    move |id, choice| example.clone().option(id, choice).score().unwrap().win().map_or(0, |win| win.points)
}

/// Whether North can play `action` once East and South have discarded their draws.
fn north_can(deal: Stacked, action: &str) -> impl Fn(&'static str, OptionValue<'static>) -> bool {
    move |id, choice| start(deal.clone().option(id, choice)).play("east discard, south discard").can(North, action)
}

#[test]
fn every_xiamen_option_changes_a_result() {
    let mut coverage = Coverage::default();
    let xiamen = |tiles| holding("xiamen", tiles);
    let (on_discard, self_drawn) = (xiamen(RUNS).ron("6s", West), xiamen(RUNS).tsumo("6s"));
    let beside = |set| holding("xiamen", &format!("123456m99p23478s {set}")).ron("6s", West);

    let wins_with_golds = |id, choice| {
        let hands = ["123456m12349p23478s", "123456m11234p23478s"].map(|tiles| xiamen(tiles).option(id, choice));
        let claims = hands.into_iter().flat_map(|hand| [hand.clone().ron("6s", West), hand.tsumo("6s")]);
        claims.filter(|claim| claim.reason() != Some(GoldHolder)).count()
    };
    let holders = [("free", 4), ("two-self-draw", 3), ("self-draw-only", 2), ("two-must-swim", 1), ("must-swim", 0)];
    coverage.shows("goldHolder", wins_with_golds, holders);
    let after_gold = on_discard.clone().with(|position, _| position.players[East].discards = tiles("1p"));
    coverage.shows("goldDiscardRound", points(after_gold), [("others-may-win", 4), ("locked", 0)]);
    let three_golds = xiamen("123456m11199p23478s").option("goldHolder", "free").ron("6s", West);
    coverage.shows("threeGoldsRestrict", points(three_golds), [(false, 13), (true, 0)]);
    coverage.shows("goldDiscardCommits", points(self_drawn.clone().discards("1p")), [(false, 8), (true, 0)]);
    coverage.shows("eightFlowers", points(self_drawn.clone().aside("12345678f")), [(false, 104), (true, 156)]);
    coverage.shows("openingWins", points(self_drawn.clone().seat(East).flag(FirstTurn)), [(false, 12), (true, 24)]);
    coverage.shows("whiteStandsIn", points(beside("555z")), [(false, 10), (true, 7)]);

    coverage.shows("addedKong", points(beside("(777p+7p)")), [("as-open-kong", 10), ("as-concealed-pung", 7)]);
    coverage.shows("openPung", points(beside("(777p)")), [("plain", 4), ("as-concealed", 7)]);
    coverage.shows("flowerSet", points(on_discard.clone().aside("1234f")), [(4, 16), (8, 28)]);
    coverage.shows("threeGoldsOpening", points(without_tile(xiamen(SCATTERED), FirstTurn)), [(3, 39), (4, 52)]);
    let triple_swim = xiamen(SWIMMING).flag(TripleSwim).tsumo("1z");
    coverage.shows("swimPrize", points(triple_swim.clone()), [(0, 84), (25, 159)]);
    coverage.shows("swimLadder", points(triple_swim), [("3-6-9", 63), ("4-8-12", 84), ("4-8-16", 112)]);
    coverage.shows("unit", points(on_discard.clone()), [(1, 4), (5, 20)]);
    coverage.shows("repeatBase", points(on_discard.clone().repeats(2)), [("doubling", 10), ("additive", 6)]);
    coverage.shows("discardPayer", points(on_discard), [("all", 4), ("discarder", 1)]);

    let pung_twice = table("xiamen").hand(North, "11z").draws("11z");
    coverage.shows("passedTileLock", north_can(pung_twice, "pung 111z"), [(false, true), (true, false)]);
    let keeps_honour = |id, choice| {
        let deal = table("xiamen").option(id, choice).hand(South, "12z").draws("1z");
        start(deal).play("east discard").can(South, "discard 2z")
    };
    coverage.shows("followHonours", keeps_honour, [(false, true), (true, false)]);
    coverage.assert_complete(&["xiamen", "quanzhou"]);
}

#[test]
fn every_fuzhou_option_changes_a_result() {
    let mut coverage = Coverage::default();
    let no_flower = holding("fuzhou", RUNS).ron("6s", West);
    let takes_white = |id, choice| no_flower.clone().option(id, choice).aside("5z").score().is_ok();
    coverage.shows("tiles", takes_white, [(128, false), (144, true)]);
    coverage.shows("base", points(no_flower.clone()), [(1, 93), (5, 105)]);
    coverage.shows("scoring", points(no_flower.clone()), [("additive", 105), ("multiplier", 15)]);
    coverage.shows("discardPayer", points(no_flower.clone()), [("all", 105), ("discarder", 35)]);
    let half_flush = holding("fuzhou", "1p111222333456789s").aside("1z").ron("9s", West);
    coverage.shows("flushes", points(half_flush), [("off", 21), ("on", 381), ("single", 741)]);
    let gold_and_flower = holding("fuzhou", "123456m12349p23478s").aside("1z").ron("6s", West);
    coverage.shows("goldsCountAsFlowers", points(gold_and_flower), [(true, 21), (false, 66)]);
    let after_draw = |id, choice| matches::after(rules("fuzhou", &[(id, choice)]), matches::draw());
    coverage.shows("drawDealer", after_draw, [("passes", (1, 0)), ("stays", (0, 1)), ("stays-and-counts", (0, 2))]);
    coverage.assert_complete(&["fuzhou"]);
}
