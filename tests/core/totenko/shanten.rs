//! Shanten and waits.

use mahjong_rules::{Counts, Kind, KindSet, Meld, Position, Preset, Rules, Suit, Tile, analyze, notation, random_hand};

use crate::support::{hand, rules};

/// The shanten, and the faces that lower it.
fn needs(preset: &'static str, tiles: &str) -> (i8, String) {
    let example = hand(preset, tiles);
    let analysis = analyze(&example.rules(), &example.position).unwrap();
    let improving: Vec<Tile> = analysis.improving.unwrap().iter().map(|each| each.tile.tile()).collect();
    (analysis.shanten, notation::sorted(&improving))
}

#[track_caller]
fn assert_needs(preset: &'static str, rows: &[(&str, i8, &str)]) {
    for &(tiles, shanten, improving) in rows {
        assert_eq!(needs(preset, tiles), (shanten, improving.into()), "{tiles}");
    }
}

#[test]
fn a_wild_fills_only_its_own_suit() {
    assert_needs(
        "tsukasadori",
        &[
            ("123456789p 13s 16z", 0, "15z"),
            ("123456789p 13s 17z", 1, "123456789p2s1567z"),
            ("345699p 3477s 667z", 0, "123456789p57z"),
            ("1p 6z 11z", 1, "123p123456789s1567z"),
        ],
    );
}

#[test]
fn a_fifth_copy_is_a_wait_only_where_there_are_wilds() {
    assert_needs("tsukasadori", &[("123p 46s 11122z [0555s]", 0, "5s56z"), ("123456789p 1111z", 0, "15z")]);
    assert_eq!(needs("totenko", "123456789p 1111z").0, 1);
}

#[test]
fn seven_pairs_repeat_only_where_there_are_wilds() {
    assert_needs("tsukasadori", &[("1111p 2255s 11223z", 0, "35z"), ("114p 2255s 112237z", 0, "35z")]);
    assert_needs("totenko", &[("1144p 2255s 11225z", 0, "5z")]);
    assert_eq!(needs("totenko", "1111p 2255s 11223z").0, 2);
}

#[test]
fn gari_fill_no_place_but_in_their_yakuman() {
    assert_eq!(needs("tsukasadori", "111m 123456789p 1s").0, 3);
    assert_needs(
        "tsukasadori",
        &[
            ("19m 19p 19s 1234567z", 0, "19m19p19s1234567z"),
            ("19m 1p 19s 11235677z", 0, "45z"),
            ("11999m 999p 99s (111s)", 0, "1m9s56z"),
            ("1111m 99m 1199p 119s", 0, "9s56z"),
            ("55m 11122233344z", 0, "5m45z"),
            ("23p 44z 111z (222z) (333z)", 0, "14p57z"),
            ("1122233344z (555m)", 0, "145z"),
        ],
    );
    assert_needs("totenko", &[("99m 11122233344z", 0, "9m4z"), ("11999m 999p 99s (111s)", 0, "1m9s")]);
}

#[test]
fn melds_that_allow_no_hand_are_as_far_as_can_be() {
    assert_needs("tsukasadori", &[("123s 4567p (111m) (222p)", 13, ""), ("1p (111m)", 13, "")]);
}

/// Finds the nearest complete hands by walking every one that leaves few enough places empty.
struct Targets {
    has_wilds: bool,
    melded: Vec<Kind>,
    /// The roles of the concealed places so far.
    roles: Vec<Kind>,
    /// The fewest empty places so far, and the concealed roles of each complete hand with so few.
    fewest: i8,
    nearest: Vec<Vec<Kind>>,
}

impl Targets {
    fn within(most_empty: i8, rules: &Rules, position: &Position) -> Targets {
        let (faces, melded) = (position.counts(), position.me().melds.iter().map(Meld::lowest).collect::<Vec<_>>());
        let (has_wilds, sets_left) = (rules.preset() == Preset::Tsukasadori, 4 - melded.len());
        let mut targets = Targets { has_wilds, melded, roles: Vec::new(), fewest: most_empty, nearest: Vec::new() };
        let alike = |size| rules.game().tiles.iter().map(|kind| vec![kind; size]).collect::<Vec<_>>();
        let runs = |suit: Suit| (1..=7).map(move |low| (low..low + 3).map(|rank| suit.kind(rank)).collect());
        let sets: Vec<_> = alike(3).into_iter().chain(runs(Suit::Circles)).chain(runs(Suit::Bamboo)).collect();
        if sets_left == 4 {
            targets.walk(&alike(2), 7, faces, 0);
            for pair in KindSet::OUTSIDE {
                targets.roles = KindSet::OUTSIDE.iter().chain([pair]).collect();
                targets.note(targets.fill(&targets.roles, &mut { faces }));
            }
        }
        for pair in alike(2) {
            let mut rest = faces;
            let empty = targets.fill(&pair, &mut rest);
            targets.roles = pair;
            targets.walk(&sets, sets_left, rest, empty);
        }
        targets
    }

    fn note(&mut self, empty: i8) {
        if empty < self.fewest {
            (self.fewest, self.nearest) = (empty, Vec::new());
        }
        if empty == self.fewest {
            self.nearest.push(self.roles.clone());
        }
    }

    /// How many of these places stay empty.
    fn fill(&self, roles: &[Kind], faces: &mut Counts) -> i8 {
        let is_empty = |role: &&Kind| {
            let own =
                [(Suit::Circles, Kind::RED), (Suit::Bamboo, Kind::GREEN)].into_iter().find(|own| own.0 == role.suit());
            let wilds = own.map(|own| own.1).into_iter().chain([Kind::WHITE]).filter(|_| self.has_wilds);
            std::iter::once(**role).chain(wilds).find(|face| faces[*face] > 0).map(|face| faces[face] -= 1).is_none()
        };
        roles.iter().filter(is_empty).count() as i8
    }

    fn walk(&mut self, groups: &[Vec<Kind>], left: usize, faces: Counts, empty: i8) {
        if empty > self.fewest {
            return;
        } else if left == 0 {
            return if self.is_legal(groups[0].len() == 2) {
                self.note(empty)
            };
        }
        for (index, group) in groups.iter().enumerate() {
            let mut rest = faces;
            let more = self.fill(group, &mut rest);
            self.roles.extend(group);
            self.walk(&groups[index..], left - 1, rest, empty + more);
            self.roles.truncate(self.roles.len() - group.len());
        }
    }

    fn is_legal(&self, is_pairs: bool) -> bool {
        let mut counts = Counts::NONE;
        self.roles.iter().for_each(|role| counts[*role] += 1);
        let has_copies = self.has_wilds || counts.at_least(if is_pairs { 3 } else { 5 }).is_empty();
        self.melded.iter().for_each(|role| counts[*role] += 3);
        let four_winds = !is_pairs && KindSet::WINDS.within(counts.kinds());
        let roles = counts.kinds();
        has_copies
            && (!roles.meets(Suit::Characters.kinds() | Kind::NORTH) || four_winds || roles.within(KindSet::TERMINALS))
    }
}

#[test]
fn agrees_with_walking_every_complete_hand() {
    let themes =
        ["123456789p 57z", "1234567z 5m 23s", "19m 19p 19s 567z", "19m 19p 19s 1234567z", "2468p 12359s 4z 56z"];
    let mut compared = 0;
    for (seed, preset) in (0..120).zip(["tsukasadori", "totenko", "tsukasadori"].into_iter().cycle()) {
        // A winning hand, with its melds, of which more and more tiles are exchanged for those of a theme.
        let rules = rules(preset, &[]);
        let won = random_hand(&rules, seed as u64).unwrap().0;
        let mut position = Position { concealed: won.concealed.clone(), ..Position::default() };
        position.me_mut().melds = won.me().melds.iter().map(|meld| Meld { from: None, ..*meld }).collect();
        let theme = notation::tiles(themes[seed % 5]).unwrap();
        for at in 0..position.concealed.len().min([1, 3, 13, 13][seed % 4]) {
            let tile = theme[(seed * 7 + at * at * 3 + at) % theme.len()];
            let mut held = position.counts();
            position.me().melds.iter().for_each(|meld| held.add(&meld.tiles));
            if held[tile.kind()] < rules.game().copies(tile.kind()) {
                position.concealed[at] = tile;
            }
        }
        let (faces, analysis) = (position.counts(), analyze(&rules, &position).unwrap());
        let targets = Targets::within(analysis.shanten.min(2) + 1, &rules, &position);
        assert_eq!(targets.nearest.is_empty(), analysis.shanten > 2, "{preset} {position:?}");
        if analysis.shanten <= 2 {
            let helps = |kind: &Kind| {
                targets.nearest.iter().any(|roles| targets.fill(roles, &mut faces.with(*kind)) < targets.fewest)
            };
            let improving: Vec<Kind> = analysis.improving.unwrap().iter().map(|each| each.tile).collect();
            let expected: Vec<Kind> = rules.game().tiles.iter().filter(helps).collect();
            assert_eq!((analysis.shanten, improving), (targets.fewest - 1, expected), "{preset} {position:?}");
            compared += 1;
        }
    }
    assert!(compared > 80, "{compared}");
}
