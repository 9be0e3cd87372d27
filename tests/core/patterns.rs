//! `patterns` lists just the lines that the rules have, and `line_groups` says which tiles earned them.

use std::collections::BTreeSet;

use mahjong_rules::Seat::*;
use mahjong_rules::{
    Claim, Code, Group, LineId, Named, Position, Preset, Rules, line_groups, patterns, random_hand_with, score,
    simulate_tables,
};

use crate::support::{Example, Random, hand};

type Ids = BTreeSet<&'static str>;

fn listed(rules: &Rules) -> Ids {
    patterns(rules).iter().map(|pattern| pattern.id.name()).collect()
}

/// The lines of a win and of its payments; none if it is no win.
fn earned(rules: &Rules, position: &Position, claim: &Claim) -> Ids {
    let Some(win) = score(rules, position, claim).ok().and_then(|outcome| outcome.win()) else { return Ids::new() };
    win.lines.iter().chain(win.payments.iter().flat_map(|payment| &payment.lines)).map(|line| line.id.name()).collect()
}

/// Every preset as it is, and so many times with random options.
fn many_rules(variants: usize) -> Vec<Rules> {
    let mut random = Random::new(18);
    let mut all: Vec<Rules> = Preset::ALL.iter().map(|preset| Rules::from(*preset)).collect();
    for preset in Preset::ALL {
        all.extend((0..variants).map(|_| random.rules(preset.name(), &[])));
    }
    all
}

#[test]
fn every_example_earns_its_line_and_no_line_is_listed_twice() {
    for rules in many_rules(10) {
        let patterns = patterns(&rules);
        assert_eq!(patterns.len(), listed(&rules).len(), "{rules}");
        for pattern in patterns {
            assert!(earned(&rules, &pattern.position, &pattern.claim).contains(pattern.id.name()), "{rules}");
        }
    }
}

#[test]
fn no_line_that_bots_win_with_is_missing() {
    for rules in many_rules(1) {
        let (listed, statistics) = (listed(&rules), simulate_tables(&rules, 40, 18).unwrap());
        for line in statistics.lines {
            assert!(listed.contains(line.id.name()), "{} under {rules}", line.id);
        }
    }
}

/// Bots seldom win with the rare lines, so the examples of all the other rules are tried too.
#[test]
fn no_line_that_the_examples_of_other_rules_earn_is_missing() {
    let all = many_rules(10);
    let mut hands = Vec::new();
    for rules in &all {
        for pattern in patterns(rules) {
            let hand = (rules.options().family(), pattern.position, pattern.claim);
            if !hands.contains(&hand) {
                hands.push(hand);
            }
        }
    }
    for rules in &all {
        let listed = listed(rules);
        for (_, position, claim) in hands.iter().filter(|(family, ..)| *family == rules.options().family()) {
            let missing = &earned(rules, position, claim) - &listed;
            assert!(missing.is_empty(), "{missing:?} under {rules}, by {position:?} {claim:?}");
        }
    }
}

#[test]
fn every_line_of_a_scored_hand_is_listed_under_some_rules() {
    let mut unlisted: Ids = LineId::NAMES.iter().copied().collect();
    let seldom_drawn =
        ["tsukasadori chipValue:1000", "fuzhou flushes:on", "xiamen swimPrize:25"].map(|rules| rules.parse().unwrap());
    for rules in many_rules(10).iter().chain(&seldom_drawn) {
        unlisted = &unlisted - &listed(rules);
    }
    let only_counted = ["big-hand", "chips", "han", "opening-three-golds", "points", "table-fan", "tai", "water"];
    assert_eq!(unlisted, Ids::from(only_counted));
}

#[test]
fn options_switch_lines_on_and_off() {
    const LOCAL_YAKU: &str =
        "chuupin-raoyui iipin-moyue isshoku-sanjun kanburi sanrenkou shiiaru-raotai tsubame-gaeshi uumensai";
    let changes = [
        ("tenhou", "ippatsu:false redFives:0", "", "aka-dora ippatsu"),
        ("tenhou", "renhou:mangan openRiichi:2-han", "open-riichi renhou", ""),
        ("tenhou", "minimumHan:2 haitei:bonus chankan:bonus chuuren:9-wait-only", "", ""),
        ("tenhou", "earthlyHandOnFirstDraw:false", "", "chiihou"),
        ("tenhou", "earthlyHandOnFirstDraw:false earthlyHandAfterDraw:true", "", ""),
        ("tenhou-3p", "chuurenSuits:characters northExtraction:false", "", "chuuren nuki-dora"),
        ("tenhou", "localYaku:true minimumHan:2", LOCAL_YAKU, ""),
        ("tenhou-3p", "localYaku:true haitei:none houtei:none", LOCAL_YAKU, "haitei houtei"),
        ("tenhou", "localYakuman:daisharin paarenchan:dealer", "daisharin paarenchan", ""),
        ("tenhou", "localYakuman:three-suits", "daichikurin daisharin daisuurin", ""),
        ("tenhou-3p", "localYakuman:all", "daichikurin daichisei daisharin ishinoue-sannen", ""),
        ("tenhou", "wareme:true chips:closed-reds", "wareme yakuman", ""),
        ("ema", "allFivesRed:true", "aka-dora", ""),
        ("totenko", "ronBonus:5", "deal-in", ""),
        ("totenko", "kongPoints:concealed fivesAreDora:true", "fives kong", ""),
        ("quanzhou", "swimPrize:25", "swim-prize", ""),
        ("tsukasadori", "dragonPrizes:any", "", "shousangen"),
        ("xiamen", "eightFlowers:true openingWins:false goldHolder:must-swim", "eight-flowers", "heavenly robbed-gold"),
        ("fuzhou", "flushes:single", "full-flush", ""),
        ("fuzhou", "scoring:multiplier", "", "no-flower one-flower"),
        ("wuhan", "perCall:true honoursAutoGold:true", "automatic-gold", ""),
        ("wuhan", "minimum:5000", "", "cap"),
        ("jingzhou", "missingSuit:bamboo", "", ""),
    ];
    for (preset, options, on, off) in changes {
        let (before, after) =
            (listed(&preset.parse().unwrap()), listed(&format!("{preset} {options}").parse().unwrap()));
        let spelt = |ids: Ids| Vec::from_iter(ids).join(" ");
        assert_eq!([spelt(&after - &before), spelt(&before - &after)], [on, off], "{preset} {options}");
    }
}

#[test]
fn a_random_hand_has_the_line_asked_for() {
    let club = "tenhou localYaku:true localYakuman:all paarenchan:dealer wareme:true chips:all-reds";
    for rules in [club, "tsukasadori", "xiamen swimPrize:25", "fuzhou", "jingzhou"] {
        let rules: Rules = rules.parse().unwrap();
        for (seed, pattern) in (0..).zip(patterns(&rules)) {
            let (position, claim) = random_hand_with(&rules, pattern.id, seed).unwrap();
            assert!(earned(&rules, &position, &claim).contains(pattern.id.name()), "{} under {rules}", pattern.id);
        }
    }
}

#[test]
fn a_rare_line_comes_in_many_hands_and_seats_and_one_seed_gives_one_hand() {
    let deal = |seed| random_hand_with(&Preset::Tenhou.into(), LineId::Sankantsu, seed).unwrap();
    let hands: Vec<Position> = (0..20).map(|seed| deal(seed).0).collect();
    assert_eq!(hands.iter().map(|hand| format!("{:?}", hand.me().melds)).collect::<BTreeSet<_>>().len(), 20);
    assert_eq!(hands.iter().map(|hand| hand.seat).collect::<BTreeSet<_>>().len(), 4);
    assert_eq!(deal(3), deal(3));
}

#[test]
fn a_random_hand_cannot_have_a_line_that_the_rules_lack() {
    let error = random_hand_with(&Preset::JpmlA.into(), LineId::Ippatsu, 0).unwrap_err();
    assert_eq!((error.code(), error.field()), (Code::UnknownValue, "with"));
}

/// Each line that names groups, as `"fu-pung 1z1z1z"`.
fn earners(example: Example) -> Vec<String> {
    let groups = line_groups(&example.rules(), &example.position, &example.claim).unwrap();
    let lines = example.win().lines;
    assert_eq!(groups.len(), lines.len());
    let spelt = |groups: &[Group]| groups.iter().map(Group::to_string).collect::<Vec<_>>().join(" ");
    let named = lines.iter().zip(&groups).filter(|(_, groups)| !groups.is_empty());
    named.map(|(line, groups)| format!("{} {}", line.id, spelt(groups))).collect()
}

#[test]
fn each_fu_names_its_group() {
    assert_eq!(
        earners(hand("tenhou", "222m13p77z (111z) [9999s]").ron("2p", West)),
        ["fu-pung 2m2m2m", "fu-pung 1z1z1z", "fu-kong 9s9s9s9s", "fu-pair 7z7z", "fu-wait 1p2p3p"]
    );
}

#[test]
fn a_kong_that_earns_han_in_place_of_fu_is_passed_over() {
    let kongs = hand("tenhou", "2345p [9999s] [2222s] (111z)").option("concealedTerminalKong", "1-han");
    assert_eq!(earners(kongs.ron("5p", West)), ["fu-kong 2s2s2s2s", "fu-pung 1z1z1z", "fu-wait 5p5p"]);
}

#[test]
fn water_names_its_tiles_but_no_pung_that_earns_none() {
    let example = hand("xiamen", "222m77p49s111z (888p) (3333s)").indicators("9s").aside("12346f");
    assert_eq!(
        earners(example.tsumo("4s")),
        ["gold 9s", "flower 6f", "flower-set 1f2f3f4f", "concealed-pung 2m2m2m 1z1z1z", "direct-kong 3s3s3s3s"]
    );
}

#[test]
fn shapeless_water_names_three_of_a_kind() {
    let example = hand("xiamen", "147m2588p1111999s12z").indicators("9s").tsumo("3z");
    assert_eq!(earners(example), ["gold 9s9s9s", "concealed-pung 1s1s1s"]);
}
