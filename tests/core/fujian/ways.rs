//! The ways to win in Xiamen and Quanzhou, and what bars them.

use mahjong_rules::Flag::*;
use mahjong_rules::Outcome;
use mahjong_rules::Reason::*;
use mahjong_rules::Seat::*;

use super::{RUNS, SCATTERED, SWIMMING, holding, lines, without_tile};
use crate::support::{Example, spell, tiles};

/// [`RUNS`], with its pair made of none, one or two golds, or with all three as a set.
fn with_golds(golds: usize) -> Example {
    holding(
        "xiamen",
        ["123456m23499p23478s", "123456m12349p23478s", "123456m11234p23478s", "123456m11199p23478s"][golds],
    )
}

fn after_discards(example: Example, seat: mahjong_rules::Seat, discards: &str) -> Example {
    example.with(|position, _| position.players[seat].discards = tiles(discards))
}

#[test]
fn a_discard_is_paid_once_and_a_self_draw_or_robbed_kong_twice() {
    let ready = holding("xiamen", RUNS).aside("1f");
    assert_eq!(ready.clone().ron("6s", West).changes(), [-3, 7, -2, -2]);
    assert_eq!(ready.clone().tsumo("6s").changes(), [-6, 14, -4, -4]);
    assert_eq!(lines(&ready.clone().flag(RobbedKong).ron("6s", West)), "flower 1, robbed-kong 2");
    assert_eq!(lines(&ready.flag(AfterKong).flag(LastTile).tsumo("6s")), "flower 1, self-draw 2");
}

#[test]
fn each_ladder_prices_the_three_swims() {
    for (ladder, [one, two, three]) in [("3-6-9", [3, 6, 9]), ("4-8-12", [4, 8, 12]), ("4-8-16", [4, 8, 16])] {
        let swim = |level| lines(&holding("xiamen", SWIMMING).option("swimLadder", ladder).flag(level).tsumo("1z"));
        assert_eq!(swim(Swim), format!("gold 1, swim {one}"));
        assert_eq!(swim(DoubleSwim), format!("gold 1, double-swim {two}"));
        assert_eq!(swim(TripleSwim), format!("gold 1, triple-swim {three}"));
    }
}

#[test]
fn a_swim_is_never_inferred_and_adds_nothing_to_a_discard() {
    assert_eq!(lines(&holding("xiamen", SWIMMING).tsumo("1z")), "gold 1, self-draw 2");
    let on_discard = holding("xiamen", SWIMMING).option("goldHolder", "free").flag(Swim).ron("1z", West);
    assert_eq!(lines(&on_discard), "gold 1, discard 1");
}

#[test]
fn a_swimmer_may_draw_a_gold() {
    assert_eq!(lines(&holding("xiamen", SWIMMING).flag(Swim).tsumo("1p")), "gold 2, swim 4");
}

#[test]
fn three_golds_win_with_any_shape_but_never_on_a_discard() {
    assert_eq!(lines(&holding("xiamen", SCATTERED).tsumo("1z")), "gold 3, three-golds 3");
    assert_eq!(lines(&holding("xiamen", "1479m11369p124578s1z").tsumo("1p")), "gold 3, three-golds 3");
    assert_eq!(holding("xiamen", SCATTERED).option("goldHolder", "free").ron("1z", West).reason(), Some(Incomplete));
}

#[test]
fn three_golds_are_worth_four_in_xiamens_opening_window() {
    assert_eq!(lines(&holding("xiamen", SCATTERED).seat(East).flag(FirstTurn).tsumo("1z")), "gold 3, three-golds 4");
    let undrawn = without_tile(holding("xiamen", SCATTERED), FirstTurn);
    assert_eq!((lines(&undrawn).as_str(), undrawn.win().winning_tile), ("gold 3, three-golds 4", None));
    assert_eq!(lines(&without_tile(holding("quanzhou", SCATTERED), FirstTurn)), "gold 3, three-golds 3");
}

#[test]
fn sixteen_ready_tiles_do_not_rob_the_gold_unless_they_say_so() {
    assert_eq!(without_tile(holding("xiamen", RUNS), FirstTurn).reason(), Some(Incomplete));
    assert_eq!(lines(&holding("xiamen", RUNS).flag(RobbedGold).tsumo("1p")), "gold 1, robbed-gold 4");
    assert_eq!(holding("quanzhou", RUNS).flag(RobbedGold).tsumo("1p").reason(), Some(NoOpeningWins));
}

#[test]
fn a_robbed_gold_can_be_written_as_the_last_tile_of_the_hand() {
    assert_eq!(lines(&without_tile(holding("xiamen", "123456m11234p23478s 1p"), RobbedGold)), "gold 3, robbed-gold 4");
}

#[test]
fn a_robbed_gold_does_not_make_three_golds() {
    assert_eq!(holding("xiamen", "1479m11369p124578s1z").flag(RobbedGold).tsumo("1p").reason(), Some(Incomplete));
    let restricted = with_golds(2).option("threeGoldsRestrict", true).flag(RobbedGold).tsumo("1p");
    assert_eq!(lines(&restricted), "gold 3, robbed-gold 4");
}

#[test]
fn a_complete_dealer_has_a_heavenly_win_in_xiamen_and_a_self_draw_in_quanzhou() {
    let dealt = |preset| holding(preset, RUNS).seat(East).flag(FirstTurn).tsumo("6s");
    assert_eq!(lines(&dealt("xiamen")), "heavenly 4");
    assert_eq!(lines(&dealt("quanzhou")), "self-draw 2");
    assert_eq!(lines(&holding("xiamen", RUNS).flag(FirstTurn).ron("6s", East)), "discard 1");
}

#[test]
fn eight_flowers_win_with_any_shape_in_quanzhou() {
    let flowers = |preset, flowers| holding(preset, "1479m369p124578s123z").aside(flowers);
    assert_eq!(lines(&flowers("quanzhou", "12345678f").tsumo("4z")), "flower-set 8, eight-flowers 3");
    assert_eq!(lines(&without_tile(flowers("quanzhou", "12345678f"), LastTile)), "flower-set 8, eight-flowers 3");
    assert_eq!(flowers("quanzhou", "1234567f").tsumo("4z").reason(), Some(Incomplete));
    assert_eq!(flowers("quanzhou", "12345678f").ron("4z", West).reason(), Some(Incomplete));
    assert_eq!(flowers("xiamen", "12345678f").tsumo("4z").reason(), Some(Incomplete));
}

#[test]
fn the_way_that_collects_most_wins_and_a_tie_goes_to_the_higher_multiplier() {
    // Three golds count the pungs that the swim has to break up: (1 + 5) × 3 against (1 + 3) × 4.
    let both = holding("xiamen", "123456m111p234s1122z").flag(Swim);
    assert_eq!(lines(&both.clone().tsumo("1z")), "gold 3, concealed-pung 2, three-golds 3");
    assert_eq!(lines(&both.tsumo("9s")), "gold 3, swim 4");
    // Between the dealer and the others, (2 + 4) × 4 is (2 + 6) × 3.
    let tie = holding("xiamen", "123456m111p234s1122z").seat(East).aside("1f").flag(Swim).tsumo("1z");
    assert_eq!(lines(&tie), "gold 3, flower 1, swim 4");
}

#[test]
fn the_gold_holder_rule_limits_the_golds_of_a_plain_win() {
    for (rule, on_discard, on_draw) in [
        ("free", 3, 2),
        ("two-self-draw", 1, 2),
        ("self-draw-only", 0, 2),
        ("two-must-swim", 0, 1),
        ("must-swim", 0, 0),
    ] {
        let barred = |golds, most| (golds > most).then_some(GoldHolder);
        for golds in 0..=3 {
            let hand = with_golds(golds).option("goldHolder", rule);
            assert_eq!(hand.clone().ron("6s", West).reason(), barred(golds, on_discard), "{rule} {golds}");
            assert_eq!(hand.clone().flag(RobbedKong).ron("6s", West).reason(), barred(golds, on_discard));
            // Three golds are a way of their own, which the rule does not touch.
            assert_eq!(hand.tsumo("6s").reason(), barred(golds % 3, on_draw), "{rule} {golds}");
        }
    }
}

#[test]
fn a_drawn_gold_counts_against_the_holder_and_a_swim_is_free_of_the_rule() {
    assert_eq!(with_golds(0).option("goldHolder", "must-swim").tsumo("1p").reason(), Some(GoldHolder));
    assert_eq!(holding("xiamen", SWIMMING).option("goldHolder", "must-swim").flag(Swim).tsumo("1z").reason(), None);
}

#[test]
fn a_barred_hand_shows_what_it_would_have_scored() {
    let Outcome::NoWin(no_win) = with_golds(1).ron("6s", West).score().unwrap() else { panic!("it won") };
    assert_eq!(spell(&no_win.nearest.unwrap().lines), "gold 1, discard 1");
}

#[test]
fn nobody_wins_on_a_discarded_gold() {
    assert_eq!(with_golds(0).ron("1p", West).reason(), Some(UnclaimableTile));
}

#[test]
fn a_discarded_gold_bars_its_player_from_discards_until_their_next_one() {
    assert_eq!(with_golds(0).discards("1z1p").ron("6s", West).reason(), Some(OwnGoldDiscard));
    assert_eq!(with_golds(0).discards("1z1p").tsumo("6s").reason(), None);
    assert_eq!(with_golds(0).discards("1p1z").ron("6s", West).reason(), None);
    assert_eq!(holding("xiamen", SWIMMING).flag(DoubleSwim).ron("1z", West).reason(), Some(OwnGoldDiscard));
}

#[test]
fn a_raised_swim_locks_the_round_until_the_swimmer_discards() {
    let during = |level| with_golds(0).other_flag(North, level);
    assert_eq!(during(DoubleSwim).ron("6s", West).reason(), Some(LockedRound));
    assert_eq!(during(TripleSwim).ron("6s", West).reason(), Some(LockedRound));
    assert_eq!(during(DoubleSwim).ron("6s", North).reason(), None);
    assert_eq!(during(DoubleSwim).tsumo("6s").reason(), None);
    assert_eq!(during(Swim).ron("6s", West).reason(), None);
}

#[test]
fn any_discarded_gold_can_lock_the_round() {
    let after = |discards| after_discards(with_golds(0), North, discards).ron("6s", West);
    assert_eq!(after("1z1p").reason(), None);
    assert_eq!(after("1z1p").option("goldDiscardRound", "locked").reason(), Some(LockedRound));
    assert_eq!(after("1p1z").option("goldDiscardRound", "locked").reason(), None);
}

#[test]
fn three_golds_can_be_held_to_three_golds_or_a_swim() {
    let restricted = with_golds(3).option("goldHolder", "free").option("threeGoldsRestrict", true);
    assert_eq!(restricted.clone().ron("6s", West).reason(), Some(ThreeGoldsRestrict));
    assert_eq!(lines(&restricted.clone().seat(East).flag(FirstTurn).tsumo("6s")), "gold 3, three-golds 4");
    assert_eq!(lines(&restricted.clone().flag(Swim).tsumo("6s")), "gold 3, swim 4");
    assert_eq!(lines(&restricted.flag(DoubleSwim).tsumo("6s")), "gold 3, double-swim 8");
}

#[test]
fn a_discarded_gold_can_commit_its_player_to_a_raised_swim() {
    let committed = holding("xiamen", SWIMMING).option("goldDiscardCommits", true).discards("1p2z");
    assert_eq!(committed.clone().tsumo("1z").reason(), Some(Committed));
    assert_eq!(committed.clone().option("goldHolder", "must-swim").flag(Swim).tsumo("1z").reason(), Some(Committed));
    assert_eq!(committed.clone().flag(DoubleSwim).tsumo("1z").reason(), None);
    assert_eq!(committed.discards("2z").tsumo("1z").reason(), None);
}

#[test]
fn a_heavenly_win_goes_before_three_golds_that_pay_the_same() {
    let both = holding("xiamen", "123456m11199p23478s").seat(East).flag(FirstTurn).tsumo("6s");
    assert_eq!(lines(&both), "gold 3, heavenly 4");
}
