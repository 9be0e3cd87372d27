//! The figures of playing on alone.

use mahjong_rules::Seat::East;
use mahjong_rules::{
    AdviceNote, Code, Flag, Kind, Moment, Named, Outlook, Plan, Position, Preset, Rules, Setup, Suit, Table, Tile,
    advise, legal_actions, simulate, suggest,
};

use super::{best, choice, for_draws, offered};
use crate::support::hand;

#[test]
fn a_ready_hand_that_cannot_improve_wins_as_the_hypergeometric_formula_says() {
    // It waits on the eight 1m and 4m among 122 unseen tiles. With no ura and no ippatsu every win is 2000 points.
    let waiting = hand("jpml-a", "23m456p123789s22z").indicators("6z").flag(Flag::Riichi).advice(18).waiting.unwrap();
    let mut misses = 1.0;
    for (drawn, chance) in (0..).zip(&waiting.win_by_draw) {
        misses *= f64::from(122 - 8 - drawn) / f64::from(122 - drawn);
        assert!((chance - (1.0 - misses)).abs() < 1e-9, "{drawn} {chance}");
    }
    assert_eq!((waiting.win_by_draw.len(), waiting.ready), (18, 1.0));
    assert!((waiting.points - 2000.0 * (1.0 - misses)).abs() < 1e-5);
}

fn mirrored(tile: Tile) -> Tile {
    let kind = tile.kind();
    if kind.suit() >= Suit::Honours || tile.is_red() {
        return tile;
    }
    format!("{}{}", 10 - kind.rank(), &kind.to_string()[1..]).parse::<Kind>().unwrap().tile()
}

#[test]
fn a_hand_and_its_mirror_image_get_mirrored_advice() {
    let examples = [
        hand("tenhou", "12678m1146p23489s").indicators("3z"),
        hand("tenhou", "2288m448p23377s66z").indicators("1z"),
        hand("totenko", "23468p1146789s55z").indicators("1z"),
        hand("xiamen", "123467m23479p2277s1z").indicators("2z"),
        hand("wuhan", "23467m2289p13s (777s)").indicators("1z"),
    ];
    for example in examples {
        let image = example.clone().with(|position, _| {
            position.concealed.iter_mut().for_each(|tile| *tile = mirrored(*tile));
            position
                .me_mut()
                .melds
                .iter_mut()
                .flat_map(|meld| &mut meld.tiles)
                .for_each(|tile| *tile = mirrored(*tile));
        });
        let (advice, of_image) = (example.advice(6), image.advice(6));
        assert!(advice.exact, "{}", example.preset);
        for one in &advice.choices {
            let other = choice(&of_image, &format!("{} {}", one.action.kind, mirrored(one.action.tile().unwrap())));
            let (ours, theirs) = (&one.prospects, &other.prospects);
            let gaps = [ours.ready - theirs.ready, ours.win - theirs.win, ours.points - theirs.points];
            assert!(gaps.iter().all(|gap| gap.abs() < 1e-5), "{} {} {gaps:?}", example.preset, one.action);
            assert!((one.value - other.value).abs() < 1e-4, "{} {}", example.preset, one.action);
        }
    }
}

#[test]
fn an_improvement_at_the_same_shanten_counts() {
    // Both closed waits have four tiles, but 46p becomes two-sided on two kinds and 13s on one.
    let advice = hand("tenhou", "23567m11789m46p13s").indicators("3z").advice(12);
    assert!(choice(&advice, "discard 1s").prospects.win > choice(&advice, "discard 4p").prospects.win);
}

#[test]
fn riichi_and_the_quiet_discard_are_two_choices() {
    let advice = hand("tenhou", "234789m45699p23s4z").indicators("2z").advice(12);
    let [declared, quiet] = ["riichi 4z", "discard 4z"].map(|action| &choice(&advice, action).prospects);
    assert!(declared.points > quiet.points && declared.win <= quiet.win);
}

#[test]
fn a_call_and_a_pass_are_two_choices_and_the_call_names_its_discard() {
    let advice = hand("tenhou", "123m45p11789s553z").advice_at(&offered("5z", East), &for_draws(10));
    assert_eq!((best(&advice), advice.choices[0].discard), ("pung 555z".into(), "3z".parse().ok()));
    assert_eq!([0, 1].map(|place| advice.choices[place].prospects.shanten), [0, 1]);
}

#[test]
fn what_is_wrong_with_a_wait_is_noted() {
    let notes = |example: crate::support::Example| choice(&example.advice(6), "discard 1z").prospects.notes.clone();
    let closed = || hand("tenhou", "13m456p234789s55s1z");
    assert_eq!(notes(hand("tenhou", "23m456p789s99s1z (234s)")), [AdviceNote::NoYaku]);
    assert_eq!(notes(hand("tenhou", "23m456p123789s99s1z").discards("4m")), [AdviceNote::Furiten]);
    assert_eq!(notes(hand("tenhou", "23m456p123789s99s1z").option("minimumHan", 2)), [AdviceNote::BelowMinimum]);
    assert!(notes(closed().other(East, "(2222m)", "")).contains(&AdviceNote::DeadWait));
    assert_eq!(notes(hand("tenhou", "23m456p123789s99s1z")), []);
}

#[test]
fn a_hand_far_from_ready_is_estimated_and_says_so() {
    let advice = hand("tenhou", "147m258p369s12345z").advice(12);
    assert!(!advice.exact && advice.choices.len() == 14 && advice.choices[0].prospects.win > 0.0);
}

#[test]
fn the_best_play_does_no_worse_than_the_bot() {
    let example = hand("tenhou", "223567m4599p4789s").indicators("3z");
    let plan = Plan { draws: 10, trials: 1500, seed: 1, claims: None };
    let simulated = simulate(&example.rules(), &example.position, plan).unwrap();
    let by_bot = simulated.choices.iter().find(|choice| choice.discard == "4s".parse().ok()).unwrap().win;
    let searched = choice(&example.advice(10), "discard 4s").prospects.win;
    assert!((by_bot.low..by_bot.high + 0.03).contains(&searched), "{searched} {by_bot:?}");
}

#[test]
fn every_decision_at_a_table_gets_one_choice_for_each_legal_action() {
    for &preset in Preset::ALL {
        let mut table = Table::new(preset.into(), &Setup { seed: 3, ..Setup::default() }).unwrap();
        while let Some(first) = table.legal_actions().first() {
            let (view, mut outlook) = (table.view(first.seat).unwrap(), table.outlook(first.seat));
            if table.played().len() % 16 == 5 {
                outlook.draws = Some(2);
                let advice = advise(table.rules(), &view.position, &view.moment, &outlook).unwrap();
                let legal = legal_actions(table.rules(), &view.position, &view.moment).unwrap();
                assert_eq!(advice.choices.len(), legal.len(), "{preset:?}");
                assert!(advice.choices.is_sorted_by(|one, other| one.value >= other.value), "{preset:?}");
                for each in &advice.choices {
                    let in_order = [0.0, each.prospects.win, each.prospects.ready + 1e-9, 1.0 + 2e-9].is_sorted();
                    assert!(in_order && legal.contains(&each.action), "{preset:?} {each:?}");
                }
            }
            table.play(&suggest(table.rules(), &view.position, &view.moment).unwrap()).unwrap();
        }
    }
}

#[test]
fn too_many_draws_are_refused() {
    let position = Position::parse(East, "234789m45699p23s4z").unwrap();
    let advised = |outlook: &Outlook| advise(&Rules::from(Preset::Tenhou), &position, &Moment::default(), outlook);
    let error = advised(&for_draws(41)).unwrap_err();
    assert_eq!((error.code(), error.field()), (Code::OutOfRange, "draws"));
    assert_eq!(advised(&Outlook::default()).unwrap().draws, 12);
}
