//! Shanten, by example and against a search of every target.

use mahjong_rules::{Counts, Kind, KindSet, Suit, Tile, analyze, inspect, shanten};

use super::{SMALL, under, wuhan};
use crate::support::{Example, Random};

fn of(example: &Example) -> i8 {
    shanten(&example.rules(), &example.position).unwrap()
}

fn improving(example: &Example) -> KindSet {
    analyze(&example.rules(), &example.position).unwrap().improving.unwrap().iter().map(|each| each.tile).collect()
}

#[test]
fn a_small_hand_is_ready_only_with_its_2_5_8_pair() {
    assert_eq!((of(&wuhan(SMALL)), format!("{:?}", improving(&wuhan(SMALL)))), (0, "{2p, 1s, 4s}".into()));
    assert_eq!(of(&wuhan("345m 678p 2399s (777m)")), 1);
    assert_eq!(of(&wuhan("345777m 678p 2388s")), 0);
}

#[test]
fn a_dead_tile_or_a_wild_too_many_has_to_go() {
    assert_eq!(of(&wuhan("345m 777z 2388s (777m)")), 3);
    assert_eq!(of(&wuhan("345m 228p 23488s (777m)")), 0);
    assert_eq!(of(&wuhan("333m 226p 44499s (777m)")), -1);
    assert_eq!(of(&wuhan("333m 226p 44499s (777m)").option("bigWildLimit", 1)), 0);
}

#[test]
fn a_wait_is_listed_though_the_hand_holds_all_four() {
    let example = wuhan("5555m 678p 789s (777m)");
    let waits = analyze(&example.rules(), &example.position).unwrap().waits.unwrap();
    let left: Vec<String> = waits.iter().map(|wait| format!("{} {}", wait.tile, wait.left)).collect();
    assert_eq!(left, ["5m 0", "2p 4"]);
    assert_eq!(format!("{:?}", improving(&wuhan("9999m 666p 111s (777m)"))), "{9m, 2p}");
}

#[test]
fn the_loose_form_lasts_while_the_melds_allow_it() {
    let forms = |tiles| {
        let example = wuhan(tiles);
        let forms = analyze(&example.rules(), &example.position).unwrap().forms;
        (forms.standard, forms.loose)
    };
    assert_eq!(forms("258m 558p 258s 1z (222m)"), (5, Some(1)));
    assert_eq!(forms("1122334466z (555z)"), (2, Some(0)));
    assert_eq!(forms(SMALL), (0, None));
}

/// Every hand of some sets and a pair, with the most wilds that it may hold.
fn targets(kinds: KindSet, sets: usize, melded: &[Kind], big_limit: usize) -> Vec<(Counts, usize)> {
    let runs = kinds.iter().filter(|kind| kind.is_numbered() && kind.rank() <= 7);
    let runs = runs.map(|low| [0, 1, 2].map(|step| low.suit().kind(low.rank() + step)));
    let all_sets: Vec<[Kind; 3]> = kinds.iter().map(|kind| [kind; 3]).chain(runs).collect();
    let mut bodies = vec![(0, Vec::new())];
    for _ in 0..sets {
        let grown = |(first, body): &(usize, Vec<[Kind; 3]>)| {
            (*first..all_sets.len()).map(|at| (at, [body, &all_sets[at..=at]].concat())).collect::<Vec<_>>()
        };
        bodies = bodies.iter().flat_map(grown).collect();
    }
    let mut targets = Vec::new();
    for ((_, body), pair) in bodies.iter().flat_map(|body| kinds.iter().map(move |pair| (body, pair))) {
        let counts = body.iter().flatten().fold(Counts::NONE.with(pair).with(pair), |counts, kind| counts.with(*kind));
        let all_pungs = body.iter().map(|set| &set[..]).chain(melded.chunks(3)).all(|set| set[0] == set[1]);
        let flush = pair.is_numbered() && body.iter().flatten().chain(melded).all(|kind| kind.suit() == pair.suit());
        if all_pungs || flush {
            targets.push((counts, big_limit));
        } else if KindSet::ranks(&[2, 5, 8]).has(pair) {
            targets.push((counts, 1));
        }
    }
    targets
}

#[test]
fn shanten_and_improving_tiles_match_a_search_of_every_target() {
    let mut random = Random::new(129);
    let tables =
        [("wuhan", "(555s)", 4), ("wuhan-seven-skins-red", "", 2), ("jingzhou", "(456p)", 3), ("wuhan", "(333z)", 1)];
    for (preset, melds, big_limit) in tables {
        let mut example = under(preset, melds).option("bigWildLimit", big_limit as u32);
        let rules = example.rules();
        let (kinds, melded) = (rules.game().tiles, example.position.all_melds().flat_map(|meld| meld.tiles));
        let melded: Vec<Kind> = melded.map(Tile::kind).collect();
        let targets = targets(kinds, 2, &melded, big_limit);
        let inspection = inspect(&rules, &example.position, &example.claim).unwrap();
        let (wild, dead) = (inspection.marks.wild, inspection.marks.dead);
        let search = |faces: &Counts| {
            let (ordinary, wilds) = (faces.kinds() - wild - dead, faces.among(wild));
            let filled = targets.iter().map(|(target, limit)| {
                ordinary.iter().map(|kind| usize::from(faces[kind].min(target[kind]))).sum::<usize>()
                    + wilds.min(*limit)
            });
            let loose = [KindSet::ranks(&[2, 5, 8]), Suit::Honours.kinds()];
            let loose = loose.into_iter().filter(|loose| melded.iter().all(|kind| loose.has(*kind)));
            7 - filled.chain(loose.map(|loose| faces.among(ordinary & loose) + wilds.min(big_limit))).max().unwrap()
                as i8
        };
        for round in 0..16 {
            // Narrow supplies make the hands that are near to several targets.
            let narrow =
                [Suit::Circles.kinds(), KindSet::ranks(&[2, 5, 8]), Suit::Honours.kinds(), Suit::Bamboo.kinds()];
            let supply = narrow[round % 4] | narrow[round / 4] | wild;
            example.position.concealed.clear();
            example.position.concealed = random.tiles(&rules, &example.position, supply, 7);
            let faces = example.position.counts();
            let expected = search(&faces);
            let lowering = kinds.iter().filter(|kind| search(&faces.with(*kind)) < expected);
            let found = (of(&example), improving(&example));
            assert_eq!(found, (expected, lowering.collect()), "{preset} {:?} {melds}", example.position.concealed);
        }
    }
}
