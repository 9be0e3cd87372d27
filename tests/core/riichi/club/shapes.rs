//! All fives red, and four alike in seven pairs.

use mahjong_rules::Seat::*;
use mahjong_rules::{Kind, KindSet, Position, analyze, shanten};

use crate::riichi::*;
use crate::support::{Random, rules, stacked};

fn four_alike(tiles: &str) -> Example {
    tenhou(tiles).option("sevenPairsFourAlike", true)
}

#[test]
fn every_five_is_red_however_it_is_written() {
    let hand = ron("340m 055p 23478s 55z", "9s").option("allFivesRed", true).option("redFives", 0);
    assert_eq!(yaku(&hand.flag(mahjong_rules::Flag::Riichi)), "riichi 1, aka-dora 4");
    assert_eq!(yaku(&ron("234m 23467s 88p (0000p)", "0s").option("allFivesRed", true)), "tanyao 1, aka-dora 5");
}

#[test]
fn the_set_has_no_plain_five() {
    for (preset, fives) in [("tenhou", 12), ("tenhou-3p", 8)] {
        let set = rules(preset, &[("allFivesRed", true.into())]).game().full_set();
        let reds: Vec<bool> =
            set.iter().filter(|tile| KindSet::ranks(&[5]).has(tile.kind())).map(|tile| tile.is_red()).collect();
        assert_eq!(reds, vec![true; fives]);
    }
}

#[test]
fn seven_pairs_that_repeat_can_be_yakuman() {
    assert_eq!(yaku(&four_alike("1111m 9999m 1199p 1s").ron("1s", West)), "chinroutou 1");
    let green = four_alike("2222s 6666s 8888s 6z").ron("6z", West);
    assert_eq!(yaku(&green), "ryuuiisou 1");
    assert_eq!(yaku(&green.option("ryuuiisouGreenPair", false)), "honitsu 3, chiitoitsu 2");
}

#[test]
fn waits_and_furiten_know_of_four_alike() {
    let hand = four_alike("111m 2299p 3388s 77z");
    assert_eq!(yaku(&hand.clone().ron("1m", West)), "chiitoitsu 2");
    assert_eq!(yaku(&four_alike("1111m 2299p 3388s 7z").discards("7z").ron("7z", West)), "furiten");
    let waits = analyze(&hand.rules(), &hand.position).unwrap().waits.unwrap();
    assert_eq!(waits.iter().map(|wait| (wait.tile.to_string(), wait.left)).collect::<Vec<_>>(), [("1m".into(), 1)]);
}

#[test]
fn a_table_lets_such_a_hand_declare_riichi_and_win() {
    let deal = stacked("tenhou").hand(East, "1111m 2299p 3388s 7z").draws("6z 7z");
    assert!(!deal.start().can(East, "riichi 6z"));
    let table = deal.option("sevenPairsFourAlike", true).start().play("east riichi 6z, south discard");
    assert!(table.can(East, "win"));
}

#[test]
fn the_improving_tiles_are_those_that_lower_the_shanten() {
    let (rules, mut random) = (four_alike("").rules(), Random::new(11));
    let few: KindSet = "19m 147p 258s 12z".parse().unwrap();
    let mut led_by_pairs = 0;
    for _ in 0..300 {
        let concealed = random.tiles(&rules, &Position::default(), few, 13);
        let position = Position { concealed, ..Position::default() };
        let Ok(analysis) = analyze(&rules, &position) else { continue };
        let lowers = |kind: &Kind| {
            let mut drawn = position.clone();
            drawn.concealed.push(kind.tile());
            shanten(&rules, &drawn).is_ok_and(|after| after < analysis.shanten)
        };
        let listed: Vec<Kind> = analysis.improving.iter().flatten().map(|each| each.tile).collect();
        assert_eq!(listed, KindSet::PLAYING.iter().filter(lowers).collect::<Vec<_>>(), "{position:?}");
        led_by_pairs += u32::from(Some(analysis.forms.standard) > analysis.forms.seven_pairs);
    }
    assert!(led_by_pairs > 50);
}
