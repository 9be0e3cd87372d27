//! Any uma, rounding and yakitori.

use mahjong_rules::Seat::*;
use mahjong_rules::rules::OptionValue;
use mahjong_rules::{Code, Preset, Record, Rules, Seats};

use crate::riichi::matches::sheet;
use crate::support::Random;

fn own_uma(first: u32, third: u32) -> Vec<(&'static str, OptionValue<'static>)> {
    vec![("umaFirst", first.into()), ("umaThird", third.into()), ("returnPoints", 35000.into())]
}

#[test]
fn second_place_has_the_balance_of_any_uma() {
    assert_eq!(sheet("tenhou-3p", &own_uma(30000, 20000)).results(), [30., -10., -20.]);
    assert_eq!(sheet("tenhou-3p", &own_uma(5000, 20000)).results(), [5., 15., -20.]);
    assert_eq!(Rules::new(Preset::Tenhou3p, &[("umaFourth", 100.into())]).unwrap_err().code(), Code::UnknownOption);
}

#[test]
fn down_is_lower_below_zero_too() {
    let game = sheet("tenhou", &[("resultRounding", "half-down".into())]).paid(East, [26500, 0, 0, -26500]);
    assert_eq!((game.0.standings()[3].score, game.results()), (-1500, vec![62., 5., -15., -52.]));
}

#[test]
fn places_and_floating_go_by_the_unrounded_scores() {
    // North's 29,900 rounds to the return points, but only two players float.
    let game = sheet("jpml-a", &[("resultRounding", "up".into())]).paid(East, [2100, 0, -2000, -100]);
    assert_eq!(game.results(), [10., 4., -4., -10.]);
}

#[test]
fn yakitori_follows_the_players_and_a_nagashi_is_no_win() {
    let mut game = sheet("tenhou", &[("yakitori", 1000.into())]);
    assert_eq!(game.0.yakitori(), [0; 4]);
    game.0.record(&Record::nagashi(game.0.rules(), West.into(), Seats::NONE, Seats::NONE).unwrap()).unwrap();
    assert_eq!(game.0.yakitori(), [0; 4]);
    let game = game.paid(East, [0; 4]);
    assert_eq!(game.0.yakitori(), [-1000, 3000, -1000, -1000]);
    assert_eq!(game.paid(North, [0; 4]).0.yakitori(), [2000, 2000, -2000, -2000]);
}

#[test]
fn the_results_add_up_to_nothing_under_any_house_rules() {
    let mut random = Random::new(3);
    for _ in 0..200 {
        let amounts = ["umaFirst", "umaThird", "umaFourth", "yakitori"].map(|id| (id, 100 * random.below(200)));
        let overrides = random.rules("tenhou", &amounts).overrides();
        let [first, second] = [0; 2].map(|_| i64::from(random.below(40)) * 100);
        let results = sheet("tenhou", &overrides).paid(East, [first, second, -first, -second]).results();
        assert!(results.iter().sum::<f64>().abs() < 1e-9, "{overrides:?} {results:?}");
    }
}
