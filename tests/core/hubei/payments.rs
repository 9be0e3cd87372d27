//! Table fan, factors, caps, liability and false wins.

use mahjong_rules::Seat::{self, East, North, West};
use mahjong_rules::rules::Options;
use mahjong_rules::{Code, Ending, Flag, Limit, Settlement, settle};

use super::{PUNGS, SMALL, SOFT, lines, under, working, wuhan};
use crate::support::{Example, rules, spell};

#[test]
fn the_winners_table_fan_counts_for_every_payer() {
    let laden = wuhan("2388s (7777m) (666p+6p) [1111z]").aside("2p77z").ron("4s", West);
    let fan = "opened 1, direct-kong 1, added-kong 1, concealed-kong 2, dead-set-aside 2, wild-set-aside 2";
    assert_eq!(lines(&laden), format!("small-hand 1, {fan}, hard 2"));
}

#[test]
fn a_payers_table_fan_counts_for_that_payer() {
    let example = wuhan(SOFT).other(West, "(123m) (999p)", "7z").other(North, "[xxxx]", "").ron("4s", West);
    let own_lines: Vec<_> = example.win().payments.iter().map(|payment| spell(&payment.lines)).collect();
    assert_eq!(own_lines, ["dealer 2", "opened 1, dead-set-aside 1, deal-in 2", "concealed-kong 2"]);
    assert_eq!(working(&example), ["1 × 2^1 × 2 = 4", "1 × 2^3 × 2 = 16", "1 × 2^3 = 8"]);
    assert_eq!(example.changes(), [-4, 28, -16, -8]);
}

#[test]
fn per_call_makes_every_call_a_fan() {
    let example = wuhan("678p 2388s (345m) (777m)").other(West, "(123m) (999p) (111z)", "").ron("4s", North);
    assert_eq!(example.changes(), [-8, 24, -8, -8]);
    assert_eq!(example.option("perCall", true).changes(), [-16, 96, -64, -16]);
}

#[test]
fn per_call_raises_the_stakes_that_are_not_given() {
    let stakes = |preset, overrides: &[_]| {
        let Options::Hubei(chosen) = *rules(preset, overrides).options() else { panic!("{preset} is not of Hubei") };
        [chosen.minimum, chosen.cap, chosen.gold, chosen.sunshine, chosen.three_suns]
    };
    assert_eq!(stakes("wuhan", &[("perCall", false.into())]), [8, 300, 400, 500, 600]);
    assert_eq!(stakes("wuhan-red-green", &[]), [16, 400, 500, 600, 700]);
    assert_eq!(stakes("wuhan-seven-skins", &[]), [16, 400, 500, 600, 700]);
    assert_eq!(stakes("wuhan-seven-skins-red", &[]), [16, 400, 500, 600, 700]);
    assert_eq!(stakes("jingzhou", &[])[..4], [8, 300, 400, 500]);
    assert_eq!(stakes("wuhan", &[("perCall", true.into())]), [32, 600, 800, 1000, 1200]);
    assert_eq!(stakes("wuhan", &[("cap", 300.into()), ("perCall", true.into())]), [32, 300, 800, 1000, 1200]);
}

#[test]
fn the_dealer_doubles_a_small_hand_only() {
    assert_eq!(wuhan(SOFT).tsumo("4s").changes(), [-8, 16, -4, -4]);
    assert_eq!(wuhan(SOFT).seat(East).tsumo("4s").changes(), [24, -8, -8, -8]);
    assert_eq!(wuhan(PUNGS).tsumo("4s").changes(), [-60, 180, -60, -60]);
    assert_eq!(wuhan(PUNGS).seat(East).tsumo("4s").changes(), [180, -60, -60, -60]);
}

#[test]
fn dealing_in_to_a_big_hand_costs_the_big_win_factor() {
    assert_eq!(wuhan(PUNGS).ron("4s", West).changes(), [-40, 140, -60, -40]);
    assert_eq!(wuhan(PUNGS).option("bigWinFactor", 2).ron("4s", West).changes(), [-40, 160, -80, -40]);
}

/// All pungs, self-drawn, for 240 from a player with no fan.
fn costly() -> Example {
    wuhan(PUNGS).aside("2p").tsumo("4s")
}

#[test]
fn one_payer_below_the_cap_keeps_the_others_at_it() {
    let example = costly().other(East, "(111z)", "").other(West, "(222z)", "7z");
    assert_eq!((example.changes(), example.win().limit), (vec![-300, 840, -300, -240], Some(Limit::Cap)));
    assert_eq!(working(&example)[1], "10 × 2^5 × 2 × 1.5 = 960 → 300");
    assert_eq!(costly().win().limit, None);
}

#[test]
fn all_at_the_cap_pay_gold_and_a_bare_payer_sunshine() {
    let example = costly().other(East, "(111z)", "").other(West, "", "7z");
    let gold = example.clone().other(North, "(222z)", "");
    assert_eq!((gold.changes(), gold.win().limit), (vec![-400, 1200, -400, -400], Some(Limit::Gold)));
    assert_eq!(spell(&gold.win().payments[0].lines), "opened 1, gold-cap 400");
    let sunshine = example.other(North, "[2222z]", "");
    assert_eq!((sunshine.changes(), sunshine.win().limit), (vec![-400, 1300, -400, -500], Some(Limit::Sunshine)));
}

#[test]
fn a_figure_equal_to_the_cap_reaches_it_and_three_bare_payers_pay_three_suns() {
    assert_eq!(costly().option("cap", 241).changes(), [-240, 720, -240, -240]);
    let suns = costly().option("cap", 240);
    assert_eq!((suns.changes(), suns.win().limit), (vec![-600, 1800, -600, -600], Some(Limit::ThreeSuns)));
    let one = costly().option("cap", 480).option("gold", 480).other(East, "(111z)", "");
    assert_eq!((working(&one)[0].as_str(), one.win().limit), ("10 × 2^4 × 2 × 1.5 = 480", Some(Limit::Cap)));
}

#[test]
fn all_honours_can_be_automatic_gold_which_meets_any_minimum() {
    let honours = wuhan("1122334466z (555z)").other(East, "(123m)", "").ron("1z", West);
    assert_eq!(honours.changes(), [-80, 180, -60, -40]);
    let automatic = honours.option("honoursAutoGold", true).option("minimum", 100);
    assert_eq!(automatic.changes(), [-400, 1400, -500, -500]);
    assert_eq!(spell(&automatic.win().payments[0].lines), "opened 1, automatic-gold 400");
    assert_eq!(wuhan("2258m 588p 258s (555m)").option("honoursAutoGold", true).tsumo("5p").win().points, 180);
}

fn flush(melds: &str) -> Example {
    wuhan(&format!("2399s {melds}")).tsumo("4s")
}

fn naming(liable: Seat, example: Example) -> Example {
    example.with(|_, claim| claim.liable = Some(liable))
}

#[test]
fn whoever_fed_the_third_call_of_a_flush_pays_for_all() {
    let fed = flush("(111s@west) (678s) (555s@north)");
    assert_eq!(fed.changes(), [0, 180, 0, -180]);
    assert_eq!(working(&fed)[1..], ["10 × 2^1 × 2 × 1.5 = 60; 60 − 60 = 0", "10 × 2^1 × 2 × 1.5 = 60; 60 + 120 = 180"]);
    assert_eq!(fed.clone().ron("4s", West).changes(), [0, 140, 0, -140]);
    assert_eq!(naming(West, fed).changes(), [0, 180, -180, 0]);
}

#[test]
fn the_third_call_is_counted_among_calls_and_needs_a_supplier() {
    assert_eq!(flush("(111s@west) (555s@north) (678s)").changes(), [-180, 180, 0, 0]);
    assert_eq!(flush("(111s@west) (678s) (555s)").changes(), [-60, 180, -60, -60]);
    assert_eq!(naming(West, flush("(111s@west) [5555s] (678s)")).changes(), [-240, 720, -240, -240]);
    assert_eq!(wuhan("9s [5555s] (111s@west) (678s) (222s@north)").tsumo("9s").changes(), [0, 720, 0, -720]);
}

#[test]
fn the_liable_players_sum_is_not_capped_again() {
    let fed = flush("(111s@west) (678s) (555s@north)").aside("2p").other(East, "(111z)", "");
    assert_eq!((fed.changes(), fed.win().limit), (vec![0, 780, 0, -780], Some(Limit::Cap)));
    assert_eq!(working(&fed)[0], "10 × 2^4 × 2 × 1.5 = 480 → 300; 300 − 300 = 0");
}

#[test]
fn loose_hands_bring_third_call_liability_by_option() {
    for (tiles, win) in [("258m 8p (555m) (222s) (888s@west)", "5p"), ("1246z (555z) (333z) (111z@west)", "2z")] {
        let loose = wuhan(tiles).tsumo(win);
        assert_eq!(loose.changes(), [-60, 180, -60, -60]);
        assert_eq!(loose.option("looseHandLiability", true).changes(), [0, 180, -180, 0]);
    }
    let pungs = wuhan("4499s (333m) (666p) (777m@west)").option("looseHandLiability", true).tsumo("4s");
    assert_eq!(pungs.changes(), [-60, 180, -60, -60]);
}

#[test]
fn dealing_in_to_all_claimed_is_liable_unless_ready() {
    let single = wuhan("5s (123m) (777m) (678p) (333z)").other(West, "(999p)", "").ron("5s", West);
    assert_eq!(single.changes(), [0, 200, -200, 0]);
    assert_eq!(single.clone().other_flag(North, Flag::Ready).changes(), [0, 200, -200, 0]);
    assert_eq!(single.other_flag(West, Flag::Ready).changes(), [-40, 200, -120, -40]);
    let flush_first = wuhan("9s (123s) (111s@west) (555s@north) (678s)").ron("9s", West);
    assert_eq!(flush_first.changes(), [0, 280, 0, -280]);
}

fn false_win(example: &Example) -> mahjong_rules::Result<Vec<i64>> {
    let settlement =
        Settlement { ending: Ending::FalseWin, claim: Some(example.claim.clone()), ..Settlement::default() };
    settle(&example.rules(), &example.position, &settlement).map(|changes| changes.as_slice().to_vec())
}

#[test]
fn a_false_win_pays_out_what_its_best_reading_would_have_collected() {
    let paid = |example: Example| false_win(&example).unwrap();
    assert_eq!(paid(wuhan("345m 678p 2399s (777m)").tsumo("4s")), [16, -32, 8, 8]);
    assert_eq!(paid(wuhan("333777m 777z 4499s").tsumo("4s")), [30, -90, 30, 30]);
    // Hard with a bad pair pays more than the soft reading that would have been legal.
    let two_ways = wuhan("345m 2444456p (777m)").indicators("5p").ron("3p", West);
    assert_eq!((two_ways.changes(), paid(two_ways)), (vec![-4, 10, -4, -2], vec![8, -20, 8, 4]));
    assert_eq!(paid(flush("(111s@west) (678s) (555s@north)").option("minimum", 64)), [60, -180, 60, 60]);
    assert_eq!(paid(under("jingzhou", "345678p 2399s (777s)").ron("4s", West)), [8, -16, 8]);
}

#[test]
fn a_false_win_with_no_shape_is_a_soft_small_hand() {
    assert_eq!(false_win(&wuhan(SMALL).flag(Flag::LastTile).tsumo("9p")).unwrap(), [8, -16, 4, 4]);
    assert_eq!(false_win(&wuhan("")).unwrap_err().code(), Code::MissingField);
    assert_eq!(false_win(&wuhan(SMALL).flag(Flag::LastTile).ron("9p", West)).unwrap_err().code(), Code::FlagNeedsTsumo);
}

#[test]
fn a_drawn_hand_pays_nothing() {
    let drawn = Settlement { ending: Ending::Exhaustive, ready: East.into(), ..Settlement::default() };
    assert_eq!(settle(&rules("wuhan", &[]), &wuhan("").position, &drawn).unwrap().as_slice(), [0; 4]);
}
