//! Shanten and improving tiles, against a search of every target.

use mahjong_rules::{Counts, KindSet, Position, Suit, analyze};

use crate::support::{Gap, Random, rules};

/// The gap to a form of which `filled` tells how many of the fourteen places some tiles fill.
fn gap_by_trial(faces: &Counts, kinds: KindSet, filled: impl Fn(&Counts) -> u8) -> Gap {
    let wanted = kinds.iter().filter(|kind| filled(&faces.with(*kind)) > filled(faces)).collect();
    Gap { missing: 14 - filled(faces) as i8, wanted }
}

fn in_seven_pairs(faces: &Counts) -> u8 {
    let mut usable: Vec<u8> = faces.kinds().iter().map(|kind| faces[kind].min(2)).collect();
    usable.sort();
    usable.iter().rev().take(7).sum()
}

fn in_thirteen_orphans(faces: &Counts) -> u8 {
    let with_pair = |pair| KindSet::OUTSIDE.iter().map(|kind| faces[kind].min(1 + u8::from(kind == pair))).sum();
    KindSet::OUTSIDE.iter().map(with_pair).max().unwrap()
}

#[test]
fn shanten_and_improving_tiles_match_a_search_of_every_target() {
    let mut random = Random::new(1);
    // Narrow supplies make the hands that are near to several targets, and those with all four of a kind.
    let (circles, honours) = (Suit::Circles.kinds(), Suit::Honours.kinds());
    let supplies = [KindSet::PLAYING, circles, honours, circles | honours, KindSet::OUTSIDE, KindSet::ranks(&[1, 2])];
    for round in 0..180 {
        let rules = rules(random.pick(&["tenhou", "tenhou-3p"]), &[]);
        let (kinds, sets, drawn) = (rules.game().tiles, random.pick(&[1, 2, 3, 4, 4, 4]), random.pick(&[0, 0, 1]));
        let concealed = random.tiles(&rules, &Position::default(), supplies[round % 6], 3 * sets + 1 + drawn);
        let position = Position { concealed, ..Position::default() };

        let faces = position.counts();
        let standard = Gap::to_sets_and_pair(&faces, kinds, sets, 4);
        let pairs = (sets == 4).then(|| gap_by_trial(&faces, kinds, in_seven_pairs));
        let orphans = (sets == 4).then(|| gap_by_trial(&faces, kinds, in_thirteen_orphans));
        let nearest = pairs.into_iter().chain(orphans).fold(standard, Gap::or);

        let analysis = analyze(&rules, &position).unwrap();
        let (forms, tiles) = (analysis.forms, &position.concealed);
        assert_eq!(
            [Some(analysis.shanten), Some(forms.standard), forms.seven_pairs, forms.thirteen_orphans],
            [Some(nearest), Some(standard), pairs, orphans].map(|gap| gap.map(|gap| gap.missing - 1)),
            "{tiles:?}"
        );
        let improving = analysis.improving.map(|improving| improving.iter().map(|each| each.tile).collect());
        assert_eq!(improving, (drawn == 0).then_some(nearest.wanted), "{tiles:?}");
    }
}
