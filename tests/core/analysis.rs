//! `shanten`, `analyze` and `inspect`, in what they share between games.

use mahjong_rules::Seat::{East, West};
use mahjong_rules::{
    Analysis, Code, Counts, Flag, Improving, Reason, WaitScore, analyze, inspect, shanten, shanten_of,
};

use crate::support::{Example, hand, tiles};

fn analysis(example: &Example) -> Analysis {
    analyze(&example.rules(), &example.position).unwrap()
}

fn spell(improving: &[Improving]) -> String {
    improving.iter().map(|each| format!("{}×{}", each.tile, each.left)).collect::<Vec<_>>().join(" ")
}

#[test]
fn copies_left_allow_for_every_visible_tile() {
    let example = hand("tenhou", "23m456p789s11122z").indicators("1m").discards("4m").other(East, "(123m)", "");
    assert_eq!(spell(&analysis(&example).improving.unwrap()), "1m×2 4m×3");
}

#[test]
fn each_wait_carries_its_score_or_why_it_cannot_win() {
    let waits = analysis(&hand("tenhou", "23m456p678s88p (234s)")).waits.unwrap();
    assert_eq!([waits[0].ron.reason(), waits[0].tsumo.reason()], [Some(Reason::NoYaku); 2]);
    assert_eq!(waits[1].ron.clone().win().map(|win| win.points), Some(1000));

    let waits = analysis(&hand("tenhou", "23m456p789s11122z").discards("1m")).waits.unwrap();
    assert_eq!([waits[1].ron.reason(), waits[1].tsumo.reason()], [Some(Reason::Furiten), None]);
}

#[test]
fn a_flag_of_the_moment_counts_only_for_the_way_of_winning_that_it_fits() {
    let example = hand("tenhou", "23m456p789s22z [1111z]").flag(Flag::AfterKong);
    let wait = analysis(&example).waits.unwrap().remove(0);
    assert_eq!([wait.ron.win().unwrap().han, wait.tsumo.win().unwrap().han], [Some(1), Some(3)]);
}

#[test]
fn a_tile_that_wins_is_a_wait_though_shanten_does_not_count_it() {
    let waits = |example: &Example| {
        let found = analysis(example);
        let tsumo = |wait: WaitScore| format!("{} {}", wait.tile, wait.tsumo.win().unwrap().points);
        (found.shanten, found.waits.map(|waits| waits.into_iter().map(tsumo).collect::<Vec<_>>()))
    };
    // A small hand holds one wild, but a win on a replacement is a big one.
    let two_wilds = hand("wuhan", "345m 22p 678s 88m (7777m)").indicators("1p");
    assert_eq!(waits(&two_wilds), (1, None));
    let (shanten, after_kong) = waits(&two_wilds.flag(Flag::AfterKong));
    assert!(shanten == 1 && after_kong.unwrap().contains(&"8m 240".to_owned()));

    let (shanten, third_gold) = waits(&hand("fuzhou", "147m 25889p 1113699s 5m").indicators("8p"));
    assert!(shanten > 0 && matches!(&third_gold.unwrap()[..], [only] if only.starts_with("8p")));
}

#[test]
fn a_wait_on_four_concealed_is_none_but_one_on_melded_tiles_has_none_left() {
    assert_eq!(analysis(&hand("tenhou", "1111m456p789s222z")).shanten, 1);
    assert_eq!(spell(&analysis(&hand("tenhou", "1m456p789s222z (111m)")).improving.unwrap()), "1m×0");
}

#[test]
fn discards_are_ranked_by_shanten_then_by_tiles_left() {
    let discards = analysis(&hand("tenhou", "2355m2334p789s111z")).discards.unwrap();
    let best: Vec<_> = discards[..2].iter().map(|each| (each.tile.name(), each.shanten, each.total)).collect();
    assert_eq!((best[0], best[1].1), (("3p", 0, 8), 1));
    assert!(discards.is_sorted_by_key(|each| (each.shanten, std::cmp::Reverse(each.total))));
}

#[test]
fn a_red_five_is_kept_where_a_plain_one_will_do() {
    let discards = analysis(&hand("tenhou", "23m4056p789s11122z")).discards.unwrap();
    assert_eq!([discards[0].tile.name(), discards[1].tile.name()], ["5p", "0p"]);
}

#[test]
fn short_hands_are_analysed_but_not_scored() {
    let found = analysis(&hand("tenhou", "2223m"));
    assert_eq!(spell(&found.improving.unwrap()), "1m×4 3m×3 4m×4");
    assert_eq!(found.waits.unwrap()[0].tsumo.reason(), Some(Reason::ShortHand));
    for text in ["", "123m", "123456789m1234567p"] {
        let example = hand("tenhou", text);
        assert_eq!(shanten(&example.rules(), &example.position).unwrap_err().code(), Code::WrongTileCount, "{text}");
    }
}

#[test]
fn counted_tiles_have_the_shanten_of_their_position() {
    let counted = |text| shanten_of(&Counts::of(&tiles(text))).map_err(|error| error.code());
    assert_eq!([counted("19m19p19s1234567z"), counted("1199m2288p34s177z"), counted("11m")], [Ok(0), Ok(1), Ok(-1)]);
    assert_eq!(counted("11111m"), Err(Code::TooManyCopies));
    assert_eq!(counted("1f"), Err(Code::TileNotInSet));
    assert_eq!(counted("123m"), Err(Code::WrongTileCount));
}

#[test]
fn an_unfinished_position_says_what_can_come_next() {
    let example = hand("tenhou", "34m (555p)").other(West, "(222m)", "").flag(Flag::Ippatsu);
    let found = inspect(&example.rules(), &example.position, &example.claim).unwrap();
    let melds = |name| {
        let facts = found.tiles.iter().find(|facts| facts.tile.name() == name).unwrap();
        facts.melds.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(found.wanted, 9);
    assert_eq!(melds("2m"), "(123m) (234m)");
    assert_eq!(melds("1z"), "(111z) (1111z) (111z+1z) [1111z]");
    assert_eq!(found.extensions[0].iter().map(ToString::to_string).collect::<Vec<_>>(), ["(555p+0p)"]);
}
