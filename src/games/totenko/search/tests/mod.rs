//! Holds the search to two slower ones: every role for every wild, and the same walk with no ceiling.

mod hands;

use self::hands::cases;
use super::*;
use crate::games::totenko::wilds::GARI;
use crate::games::totenko::{FeverSevens, TSUKASADORI, TotenkoOptions, fever, shanten};
use crate::hand::{Meld, MeldKind};
use crate::shape::readings::{Part, each_reading};
use crate::tile::Suit;

/// Between the illegal readings and the legal ones, whose sums can be a little below zero.
const LEAST_LEGAL: Worth = LEGAL - HAS_YAKU / 2;

fn search<'a>(winner: &'a WinningHand) -> Search<'a> {
    let mut sheet = ScoreSheet::new(winner.rules, winner.position);
    winner.circumstances(&mut sheet);
    Search::new(winner, sheet.has_yaku)
}

/// The worth of the best reading, if a legal one exists.
fn searched(winner: &WinningHand) -> Option<Worth> {
    let mut search = search(winner);
    search.run();
    Some(search.worth).filter(|worth| *worth > LEAST_LEGAL)
}

fn can_play(face: Kind, role: Kind) -> bool {
    face == role || face == Kind::WHITE || (face.is_dragon() && ROLES[place_of(face)].1.has(role))
}

/// Gives `each` every list of roles for `faces`, of which the first is the winning tile and the rest are sorted.
fn each_casting(faces: &[Kind], roles: &mut Vec<Kind>, each: &mut dyn FnMut(&[Kind])) {
    let at = roles.len();
    let Some(&face) = faces.get(at) else { return each(roles) };
    let lowest = if at > 1 && faces[at - 1] == face { roles[at - 1] } else { Kind::default() };
    for role in TSUKASADORI.kinds().starting_at(lowest).iter().filter(|role| can_play(face, *role)) {
        roles.push(role);
        each_casting(faces, roles, each);
        roles.pop();
    }
}

/// Gives `each` every way to mark the Whites that play Green or Red, of which `whites` are left for the parts from `at`.
fn each_marking(parts: &mut [Part], at: usize, whites: Counts, each: &mut dyn FnMut(&[Part])) {
    let Some(&part) = parts.get(at) else {
        return if whites.total() == 0 {
            each(parts)
        };
    };
    let mut left = whites;
    for here in 0..=whites[part.low].min(part.size()) {
        (parts[at].wilds, left[part.low]) = ((1 << here) - 1, whites[part.low] - here);
        each_marking(parts, at + 1, left, each);
    }
}

/// Gives `each` every legal reading, with the role_counts of its tiles.
fn each_legal_reading(winner: &WinningHand, each: &mut dyn FnMut(Reading, Counts)) {
    let mut faces: Vec<Kind> = winner.position.concealed.iter().map(|tile| tile.kind()).collect();
    faces.sort();
    faces.insert(0, winner.win);
    each_casting(&faces, &mut Vec::new(), &mut |roles| {
        if winner.claim.win_as.is_some_and(|role| role != roles[0]) {
            return;
        }
        let (mut counts, mut role_counts, mut whites) = (Counts::NONE, winner.faces, Counts::NONE);
        let melded = winner.melds.iter().flat_map(|meld| meld.tiles.iter().map(|tile| (tile.kind(), meld.lowest())));
        for (face, role) in faces.iter().copied().zip(roles.iter().copied()).chain(melded) {
            role_counts[role] += u8::from(face != role);
            whites[role] += u8::from(face != role && role.is_dragon());
        }
        roles.iter().for_each(|role| counts[*role] += 1);
        let mut place_win = |parts: &[Part]| {
            each_marking(&mut parts.to_vec(), 0, whites, &mut |parts| {
                let is_marked = roles[0].is_dragon() && roles[0] != faces[0];
                for index in
                    (0..parts.len()).filter(|at| parts[*at].places().any(|place| place == (roles[0], is_marked)))
                {
                    let hand = Reading::new(parts, winner.melds, index, roles[0], winner.claim.by);
                    let winds = hand.has_little(KindSet::WINDS) || hand.has_all_triplets_of(KindSet::WINDS);
                    if !hand.kinds.meets(GARI) || winds || hand.is_made_of(KindSet::TERMINALS) {
                        each(hand, role_counts);
                    }
                }
            });
        };
        each_reading(&counts, 0, Kind::WHITE, &mut |parts| place_win(parts));
        let pairs =
            counts.kinds().iter().flat_map(|low| vec![Part { low, ..Part::default() }; (counts[low] / 2).into()]);
        if pairs.clone().count() == 7 {
            place_win(&pairs.collect::<Vec<_>>());
        } else if counts.kinds() == KindSet::OUTSIDE {
            each(Reading::orphans(roles[0]), role_counts);
        }
    });
}

#[test]
fn agrees_with_trying_every_role_for_every_wild() {
    for case in
        [(0, 200), (1, 500), (2, 500), (3, 300), (4, 40), (5, 4)].into_iter().flat_map(|(wilds, n)| cases(1, wilds, n))
    {
        let winner = WinningHand::new(&case.rules, &case.position, &case.claim);
        let (mut pricer, mut best, mut survives_alice) = (search(&winner), None, false);
        each_legal_reading(&winner, &mut |reading, role_counts| {
            best = best.max(Some(pricer.worth_of(&BestReading { reading, role_counts, is_legal: true })));
            let matches =
                |kind: Kind| kind == Kind::WHITE || if kind.is_dragon() { winner.faces } else { role_counts }[kind] > 0;
            survives_alice |= winner.alice.iter().all(|tile| matches(tile.kind()));
        });
        assert_eq!(searched(&winner), best, "{case:?}");
        assert_eq!(alice::is_alive(&winner), survives_alice, "{case:?}");
        let shanten = shanten::forms(&case.rules, winner.melds, &winner.concealed).shanten();
        assert_eq!(shanten < 0, best.is_some(), "{case:?}");
    }
}

#[test]
fn ceilings_drop_no_better_reading() {
    for case in (5..=12).flat_map(|wilds| cases(2, wilds, if wilds < 9 { 40 } else { 4 })) {
        let winner = WinningHand::new(&case.rules, &case.position, &case.claim);
        let (mut unbounded, mut drafts) = (search(&winner), Vec::new());
        for mut root in [Some(unbounded.root), unbounded.pairs_root()].into_iter().flatten() {
            unbounded.list_plans(&mut root, 0, &mut |draft, _| drafts.push(*draft));
        }
        drafts.into_iter().for_each(|draft| unbounded.try_all(draft));
        unbounded.try_orphans();
        assert_eq!(searched(&winner), Some(unbounded.worth).filter(|worth| *worth > LEAST_LEGAL), "{case:?}");
    }
}

#[test]
fn groups_give_each_tile_one_role_that_it_can_play() {
    for case in (0..=12).flat_map(|wilds| cases(3, wilds, 100)) {
        let winner = WinningHand::new(&case.rules, &case.position, &case.claim);
        let Some(found) = best(&winner, false) else { continue };
        let (groups, mut faces, mut role_counts) = (found.groups(&winner), Counts::NONE, Counts::NONE);
        for tile in groups.iter().flat_map(|group| &group.tiles) {
            assert!(can_play(tile.face.kind(), tile.role), "{case:?}");
            faces[tile.face.kind()] += 1;
            KindSet::of(&[tile.face.kind(), tile.role]).iter().for_each(|kind| role_counts[kind] += 1);
        }
        assert_eq!((faces, role_counts), (winner.faces, found.role_counts), "{case:?}");
        let mut winning = groups.iter().filter(|group| group.winning).flat_map(|group| &group.tiles);
        assert!(winning.any(|tile| Some(tile.face) == case.claim.win), "{case:?}");
    }
}

/// The waits after each kong that a drawn `seven` could make with three of the `faces`.
fn waits_after_every_kong(rules: &TotenkoOptions, faces: &Counts, seven: Kind) -> Vec<KindSet> {
    let able = faces.kinds().iter().filter(|face| can_play(*face, seven));
    let able: Vec<Kind> = able.flat_map(|face| vec![face; faces[face].into()]).collect();
    let mut waits = Vec::new();
    for chosen in (0..1_u32 << able.len()).filter(|bits| bits.count_ones() == 3) {
        let (mut kong, mut rest) = (vec![seven.tile()], *faces);
        for (_, face) in able.iter().enumerate().filter(|(place, _)| chosen >> place & 1 == 1) {
            kong.push(face.tile());
            rest[*face] -= 1;
        }
        waits.push(shanten::waits(rules, &[Meld::new(MeldKind::ConcealedKong, &kong, None)], &rest));
    }
    waits
}

#[test]
fn the_fever_condition_agrees_with_trying_every_kong() {
    let mut met = [0, 0];
    for case in (0..=6).flat_map(|wilds| cases(4, wilds, 150)).filter(|case| case.position.me().melds.is_empty()) {
        let faces = case.position.counts();
        let before = shanten::waits(&case.rules, &[], &faces);
        let after = [Suit::Circles, Suit::Bamboo].map(|suit| waits_after_every_kong(&case.rules, &faces, suit.kind(7)));
        let after = after.concat();
        let expected = [after.contains(&before), after.iter().any(|waits| !waits.is_empty())];
        let rules = [FeverSevens::Certain, FeverSevens::Possible]
            .map(|fever_sevens| TotenkoOptions { fever_sevens, ..case.rules });
        assert_eq!(rules.map(|rules| fever::has_sevens(&rules, &[], &faces)), expected, "{case:?}");
        met = [0, 1].map(|option| met[option] + u32::from(expected[option]));
    }
    assert!(0 < met[0] && met[0] < met[1], "{met:?}");
}
