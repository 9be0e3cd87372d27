//! Simulations against what can be worked out, and the bots against what a player would expect of them.

use mahjong_rules::{
    Code, Flag, HandSimulator, MAX_TRIALS, Named, Plan, Preset, Rules, Seat, Setup, Table, TableSimulator, Tally,
    random_hand, score, simulate, simulate_tables, suggest,
};

use crate::support::{Example, hand};

fn plan(draws: u32, trials: u32, seed: u64) -> Plan {
    Plan { draws, trials, seed, claims: None }
}

/// Waits on the eight 1m and 4m, among 122 unseen tiles.
fn two_sided() -> Example {
    hand("tenhou", "23m456p123789s22z").indicators("6z").flag(Flag::Riichi)
}

/// The chance that `tiles` of the 122 hold one of the eight.
fn hypergeometric(tiles: u32) -> f64 {
    1.0 - (0..tiles).map(|drawn| f64::from(122 - 8 - drawn) / f64::from(122 - drawn)).product::<f64>()
}

#[test]
fn a_ready_hand_wins_as_the_hypergeometric_formula_says() {
    let example = two_sided();
    for (claims, tiles_a_turn) in [(false, 1), (true, 4)] {
        let found = simulate(&example.rules(), &example.position, Plan { claims: Some(claims), ..plan(8, 10_000, 1) });
        let choice = found.unwrap().choices.remove(0);
        for (turn, chance) in (1..).zip(choice.win_by_draw) {
            assert!((chance - hypergeometric(turn * tiles_a_turn)).abs() < 0.015, "{claims} {turn} {chance}");
        }
        assert_eq!((choice.discard, choice.ready.mean), (None, 1.0));
    }
}

#[test]
fn the_intervals_cover_the_truth_about_95_times_in_100() {
    // With no ura and no ippatsu every win is riichi, tsumo and 30 fu: 2000 points.
    let example = hand("jpml-a", "23m456p123789s22z").indicators("6z").flag(Flag::Riichi);
    let (mut chances, mut points, truth) = (0, 0, hypergeometric(6));
    for seed in 0..400 {
        let choice = simulate(&example.rules(), &example.position, plan(6, 150, seed)).unwrap().choices.remove(0);
        chances += u32::from((choice.win.low..=choice.win.high).contains(&truth));
        points += u32::from((choice.points.low..=choice.points.high).contains(&(2000.0 * truth)));
    }
    assert!((368..=392).contains(&chances) && (368..=392).contains(&points), "{chances} and {points} of 400");
}

#[test]
fn all_discards_face_the_same_walls() {
    let twins = hand("tenhou", "23m4056p11789s222z");
    let choices = simulate(&twins.rules(), &twins.position, plan(8, 200, 3)).unwrap().choices;
    assert_eq!([choices[0].discard.unwrap().name(), choices[1].discard.unwrap().name()], ["5p", "0p"]);
    assert_eq!(choices[0].win_by_draw, choices[1].win_by_draw);
    assert!(choices[0].points.mean > choices[1].points.mean);
}

#[test]
fn any_split_of_the_trials_gives_the_same_figures() {
    let example = hand("tsukasadori", "2358p23799s11567z");
    let hands = HandSimulator::new(&example.rules(), &example.position, plan(4, 30, 9)).unwrap();
    let tables = TableSimulator::new(&example.rules(), 30, 9).unwrap();
    let (mut of_hands, mut of_tables) = (Tally::default(), Tally::default());
    for part in [17..30, 0..1, 1..17] {
        of_hands += &hands.tally(part.clone()).unwrap();
        of_tables += &tables.tally(part).unwrap();
    }
    assert_eq!(Ok(hands.report(&of_hands)), simulate(&example.rules(), &example.position, plan(4, 30, 9)));
    assert_eq!(Ok(tables.report(&of_tables)), simulate_tables(&example.rules(), 30, 9));
}

#[test]
fn a_count_past_the_limit_is_refused() {
    let example = two_sided();
    for (plan, field) in [(plan(0, 1, 0), "draws"), (plan(41, 1, 0), "draws"), (plan(1, MAX_TRIALS + 1, 0), "trials")] {
        let error = simulate(&example.rules(), &example.position, plan).unwrap_err();
        assert_eq!((error.code(), error.field()), (Code::OutOfRange, field));
    }
    assert_eq!(simulate_tables(&example.rules(), 0, 0).unwrap_err().field(), "hands");
}

#[test]
fn any_position_from_a_table_can_be_played_on() {
    for (&preset, seed) in Preset::ALL.iter().flat_map(|preset| (0..3).map(move |seed| (preset, seed))) {
        let mut table = Table::new(preset.into(), &Setup { seed, ..Setup::default() }).unwrap();
        while let Some(first) = table.legal_actions().first() {
            let view = table.view(first.seat).unwrap();
            let mut position = view.position.clone();
            position.concealed.extend(view.moment.drawn.filter(|_| table.played().len().is_multiple_of(8)));
            let claims = Some(table.played().len().is_multiple_of(2));
            let found = simulate(table.rules(), &position, Plan { claims, ..plan(40, 1, seed) }).unwrap();
            assert!(found.choices.iter().all(|choice| choice.ready.mean >= choice.win.mean));
            table.play(&suggest(table.rules(), &view.position, &view.moment).unwrap()).unwrap();
        }
    }
}

#[test]
fn among_bots_at_least_half_of_all_hands_are_won_and_the_figures_add_up() {
    for &preset in Preset::ALL {
        let found = simulate_tables(&preset.into(), 100, 1).unwrap();
        let is_whole = |sum: f64| (sum - 1.0).abs() < 1e-9;
        assert!(found.win.low > 0.5, "{preset:?} {:?}", found.win);
        assert!(
            is_whole(found.win.mean + found.draw.mean)
                && is_whole(found.values.iter().map(|band| band.rate.mean).sum())
        );
        let dealt_in: f64 = found.seats.0.iter().flatten().map(|seat| seat.deal_in.mean).sum();
        assert!(is_whole(1.0 + dealt_in - found.deal_in.mean), "{preset:?}");
        assert!((found.values[0].from..found.values.last().unwrap().to).contains(&found.value.mean));
    }
}

#[test]
fn one_bot_among_three_random_players_takes_nine_wins_in_ten() {
    let (mut wins, mut by_the_bot, mut dice) = (0, 0, 1_u64);
    for seed in 0..400 {
        let mut table = Table::new(Preset::Tenhou.into(), &Setup { seed, ..Setup::default() }).unwrap();
        let bot = Seat::ALL[seed as usize % 4];
        while let Some(first) = table.legal_actions().first() {
            let view = table.view(first.seat).unwrap();
            dice = dice.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            let at_random = view.actions[(dice >> 33) as usize % view.actions.len()];
            let action = if first.seat == bot {
                suggest(table.rules(), &view.position, &view.moment).unwrap()
            } else {
                at_random
            };
            table.play(&action).unwrap();
        }
        wins += table.result().unwrap().wins.len();
        by_the_bot += table.result().unwrap().wins.iter().filter(|win| win.position.seat == bot).count();
    }
    assert!(wins > 200 && by_the_bot * 10 >= wins * 9, "{by_the_bot} of {wins}");
}

#[test]
fn a_random_hand_wins() {
    for &preset in Preset::ALL {
        let rules = Rules::from(preset);
        let hands = [1, 2].map(|seed| random_hand(&rules, seed).unwrap());
        assert!(hands.iter().all(|(position, claim)| score(&rules, position, claim).unwrap().win().is_some()));
        assert_ne!(hands[0], hands[1]);
    }
}
