//! Every choice of every option changes a result.

use mahjong_rules::Seat::{East, North, South, West};
use mahjong_rules::{Claim, Ending, Flag, Rules};

use super::{DRAGONS, FLUSH, PAIRS, SCATTERED, TWELVE, hong_kong, two_waiting};
use crate::support::{Coverage, Example, begun, gain, record};

#[test]
fn every_option_changes_a_result() {
    let mut coverage = Coverage::default();
    what_wins(&mut coverage);
    fan(&mut coverage);
    amounts(&mut coverage);
    payers(&mut coverage);
    play(&mut coverage);
    coverage.assert_complete(&["hong-kong"]);
}

#[test]
fn the_minimum_cannot_pass_the_limit() {
    let refused = Rules::new("hong-kong".parse().unwrap(), &[("minimum", 9.into()), ("limit", 8.into())]);
    assert!(refused.unwrap_err().field().contains("minimum"));
}

fn what_wins(coverage: &mut Coverage) {
    let chows = || hong_kong("567m34p67899s (234m)").aside("2f");
    coverage.shows("minimum", gain(chows().ron("5p", West)), [(3, None), (2, Some(16))]);
    coverage.shows("flowersMeetMinimum", gain(chows().tsumo("5p")), [(true, Some(48)), (false, None)]);
    let seven = hong_kong(SCATTERED).aside("1234567f").tsumo("1m").with(|_, claim: &mut Claim| claim.win = None);
    coverage.shows("flowerWins", gain(seven), [(true, Some(48)), (false, None)]);
    let pairs = [(0, None), (3, Some(128)), (4, Some(192)), (5, Some(256))];
    coverage.shows("sevenPairs", gain(hong_kong(PAIRS).ron("2z", East)), pairs);
}

fn fan(coverage: &mut Coverage) {
    let bare = hong_kong(FLUSH).aside("").ron("6p", West);
    coverage.shows("flowers", gain(bare), [(true, Some(96)), (false, Some(64))]);
    let closed = hong_kong("12345789p44777z").ron("6p", West);
    let without_flowers = closed.clone().aside("").option("flowers", false);
    let both = |id, choice| [&closed, &without_flowers].map(|example| gain(example.clone())(id, choice).unwrap());
    coverage.shows("concealedHand", both, [("without-flowers", [64, 96]), ("always", [96, 96]), ("never", [64, 64])]);
    let last = hong_kong(FLUSH).ron("6p", West).flag(Flag::LastTile);
    coverage.shows("lastDiscard", gain(last), [(false, Some(64)), (true, Some(96))]);
    let winds = hong_kong("23m33344z (111z) (222z)").seat(North).ron("1m", West);
    coverage.shows("limitHands", gain(winds), [("limit", Some(512)), ("graded", Some(192))]);
}

fn amounts(coverage: &mut Coverage) {
    let eight_fan = || hong_kong("111m99p11s111z (666z)").aside("").seat(East).ron("9p", North);
    coverage.shows("ladder", gain(eight_fan()), [("half", Some(256)), ("full", Some(1024)), ("steps", Some(128))]);
    coverage.shows("limit", gain(eight_fan()), [(10, Some(256)), (6, Some(128))]);
    coverage.shows("unit", gain(eight_fan()), [(1, Some(256)), (25, Some(6400))]);
}

fn payers(coverage: &mut Coverage) {
    let changes = |example: Example| move |id, choice| example.clone().option(id, choice).changes();
    let flush = || hong_kong(FLUSH).ron("6p", West);
    let discard = [("discarder", vec![0, 64, -64, 0]), ("all", vec![-16, 64, -32, -16])];
    coverage.shows("discardPayer", changes(flush()), discard);
    let robbed = [("as-self-draw", Some(144)), ("as-discard", Some(96))];
    coverage.shows("robbedKong", gain(flush().flag(Flag::RobbedKong)), robbed);

    let fed = [hong_kong(TWELVE).tsumo("5s"), hong_kong(DRAGONS).tsumo("4m")];
    let payers = |id, choice| {
        fed.clone().map(|example| changes(example)(id, choice).iter().filter(|change| **change < 0).count())
    };
    coverage.shows("liability", payers, [("none", [3, 3]), ("twelve", [1, 3]), ("twelve-dragons", [1, 1])]);
    let kong = hong_kong("12345p44z (789p) (7777z@north)").tsumo("6p").flag(Flag::AfterKong);
    coverage.shows("kongLiability", changes(kong), [(false, vec![-64, 192, -64, -64]), (true, vec![0, 192, 0, -192])]);
}

fn play(coverage: &mut Coverage) {
    let thrown = |id, choice| two_waiting().option(id, choice).start().play("east discard 6p");
    let winners = |id, choice| thrown(id, choice).play("west win, south win").result().wins.len();
    coverage.shows("multipleRon", winners, [("head-bump", 1), ("all", 2)]);
    let swaps = |id, choice| thrown(id, choice).play("south chow 456p").passes().can(South, "discard 3p");
    coverage.shows("swapCalling", swaps, [("forbidden", false), ("allowed", true)]);

    let dealers = |id, choice| {
        let next = |ending, winners: &[_]| record(&mut begun("hong-kong", &[(id, choice)]), ending, winners).0;
        [next(Ending::Win, &[East]), next(Ending::Exhaustive, &[])]
    };
    coverage.shows("dealerRepeats", dealers, [("win", [0, 1]), ("win-or-draw", [0, 0]), ("never", [1, 1])]);
}
