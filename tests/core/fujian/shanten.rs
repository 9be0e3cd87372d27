//! Shanten and improving tiles, with golds and stand-in whites.

use mahjong_rules::{Analysis, Counts, Kind, KindSet, Position, Suit, analyze};

use super::{RUNS, SCATTERED, SWIMMING, holding};
use crate::support::{Example, Gap, Random, rules};

fn analysis(example: &Example) -> Analysis {
    analyze(&example.rules(), &example.position).unwrap()
}

fn shanten(tiles: &str) -> i8 {
    analysis(&holding("xiamen", tiles)).shanten
}

fn improving(example: Example) -> String {
    let tiles = analysis(&example).improving.unwrap();
    tiles.iter().map(|each| format!("{}×{}", each.tile, each.left)).collect::<Vec<_>>().join(" ")
}

#[test]
fn each_gold_fills_one_gap() {
    assert_eq!(["159m9p", "159m1p", "15m11p", "1m111p", "15m111p"].map(shanten), [2, 1, 0, 0, -1]);
}

#[test]
fn a_gold_can_be_a_fifth_copy_so_four_alike_are_ready() {
    assert_eq!(shanten("7777z"), 0);
    assert_eq!(improving(holding("xiamen", "7777z")), "1p×3");
}

#[test]
fn three_golds_do_not_count_as_a_shape() {
    assert_eq!(shanten(SCATTERED), 3);
}

#[test]
fn the_gold_always_improves_and_white_does_where_its_face_is_wanted() {
    assert_eq!(improving(holding("xiamen", RUNS)), "1p×3 6s×4 9s×4");
    assert_eq!(improving(holding("xiamen", "23p11z")), "1p×3 4p×4 5z×4");
    assert_eq!(improving(holding("xiamen", "23p11z").option("whiteStandsIn", false)), "1p×3 4p×4");
    assert_eq!(improving(holding("xiamen", "2p115z")), "1p×3 3p×4");
}

#[test]
fn a_tile_is_left_out_only_if_the_hand_and_the_indicator_hold_all_four() {
    assert_eq!(
        improving(holding("xiamen", "78s11z").other(mahjong_rules::Seat::West, "(9999s)", "")),
        "1p×3 6s×4 9s×0"
    );
    assert_eq!(improving(holding("xiamen", "78s11z (9999s)")), "1p×3 6s×4");
    assert!(!improving(holding("xiamen", "1m111p")).contains("1p"));
}

#[test]
fn five_sets_and_a_gold_wait_on_every_playing_tile() {
    let waits = |preset| analysis(&holding(preset, SWIMMING)).waits.unwrap().len();
    assert_eq!((waits("xiamen"), waits("fuzhou")), (34, 27));
}

#[test]
fn shanten_and_improving_tiles_match_a_search_of_every_target() {
    let mut random = Random::new(1);
    for round in 0..60 {
        let (rules, playing, white_stands_in) = match round % 3 {
            0 => (rules("xiamen", &[("whiteStandsIn", true.into())]), KindSet::PLAYING, true),
            1 => (rules("xiamen", &[("whiteStandsIn", false.into())]), KindSet::PLAYING, false),
            _ => (rules("fuzhou", &[]), KindSet::NUMBERED, false),
        };
        let gold = random.pick(&playing.iter().collect::<Vec<_>>());
        let mut position = Position { indicators: vec![gold.tile()], ..Position::default() };
        // Narrow supplies make the hands that are near to several targets, and that hold golds and whites.
        let more = random.pick(&[KindSet::NONE, Suit::Circles.kinds(), KindSet::PLAYING]);
        let supply = (gold.suit().kinds() | Kind::WHITE | more) & playing;
        let sets = random.pick(&[1, 2, 3, 4, 5, 5]);
        position.concealed = random.tiles(&rules, &position, supply, 3 * sets + 1);

        let role = |face| if white_stands_in && face == Kind::WHITE { gold } else { face };
        let (faces, mut roles) = (position.counts(), Counts::NONE);
        (faces.kinds() - gold).iter().for_each(|face| roles[role(face)] += faces[face]);
        let gap = Gap::to_sets_and_pair(&roles, playing, sets, u8::MAX);
        let helps = |face: &Kind| *face == gold || gap.wanted.has(role(*face));
        let expected: KindSet = (playing - faces.with(gold).at_least(4)).iter().filter(helps).collect();

        let analysis = analyze(&rules, &position).unwrap();
        let found = (analysis.shanten, analysis.improving.unwrap().iter().map(|each| each.tile).collect());
        assert_eq!(found, (gap.missing - faces[gold] as i8 - 1, expected), "{:?}, gold {gold}", position.concealed);
    }
}
