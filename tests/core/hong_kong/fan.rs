//! What wins, and the fan that it has.

use mahjong_rules::Seat::{East, North, West};
use mahjong_rules::{Claim, Code, Flag, Reason, shanten};

use super::{DRAGONS, FLUSH, PAIRS, SCATTERED, hong_kong};
use crate::support::{Example, total};

fn chicken(tiles: &str) -> Example {
    hong_kong(tiles).option("minimum", 0)
}

#[test]
fn a_hand_needs_its_shape_and_three_fan() {
    let chows = || hong_kong("567m34p67899s (234m)").aside("2f");
    assert_eq!(chows().ron("9p", West).reason(), Some(Reason::Incomplete));
    assert_eq!(chows().ron("5p", West).reason(), Some(Reason::BelowMinimum));
    assert_eq!(total(&chows().tsumo("5p").win().lines, mahjong_rules::Unit::Fan), 3.0);
}

#[test]
fn ordinary_fan_add_up() {
    let cases = [
        ("555m34p67899s (234m)", "5p", ""),
        ("567m34p678s11z (234m)", "5p", "all-chows 1"),
        (FLUSH, "6p", "dragon-pung 1, half-flush 3"),
        ("34p678s99m (111z) (222z)", "5p", "seat-wind 1, round-wind 1"),
        ("111m99p11s333z (444z)", "9p", "all-terminals-and-honours 1, all-pungs 3"),
        ("23m456p77z (555z) (666z)", "1m", "dragon-pung 2, little-three-dragons 3"),
        (DRAGONS, "1m", "dragon-pung 3, big-three-dragons 5"),
        ("2223457899s (111s)", "6s", "full-flush 7"),
    ];
    for (tiles, win, lines) in cases {
        assert_eq!(chicken(tiles).ron(win, West).lines(), lines, "{tiles}");
    }
}

#[test]
fn ways_of_winning_add_to_the_self_draw() {
    let kong = || chicken("34p67899s (234m) [5555m]");
    assert_eq!(
        kong().tsumo("5p").flag(Flag::AfterKong).flag(Flag::LastTile).lines(),
        "self-draw 1, kong-flower 1, last-tile-draw 1"
    );
    assert_eq!(kong().ron("5p", West).flag(Flag::RobbedKong).lines(), "robbed-kong 1");
    assert_eq!(kong().ron("5p", West).flag(Flag::AfterKong).fault().0, Code::FlagNeedsTsumo);
}

#[test]
fn flowers_go_by_their_number() {
    let with = |flowers| chicken("555m34p67899s (234m)").aside(flowers).ron("5p", East);
    assert_eq!(with("").lines(), "no-flower 1");
    assert_eq!(with("26f").lines(), "seat-flower 2");
    assert_eq!(with("1234f").lines(), "seat-flower 1, flower-set 1");
    assert_eq!(with("37f").seat(West).lines(), "seat-flower 2");
    assert_eq!(with("37f").seat(North).lines(), "");
}

#[test]
fn seven_flowers_win_whatever_the_tiles() {
    let with = |flowers| {
        hong_kong(SCATTERED)
            .aside(flowers)
            .with(|_, claim| *claim = Claim { win: None, ..Claim::tsumo("1m".parse().unwrap()) })
    };
    assert_eq!(
        (with("1234567f").lines(), with("1234567f").changes()),
        ("seven-flowers 3".into(), vec![-16, 48, -16, -16])
    );
    assert_eq!(with("12345678f").lines(), "eight-flowers 10");
}

#[test]
fn a_limit_hand_is_the_only_line() {
    let cases = [
        (hong_kong("19m19p19s1234567z").ron("1m", West), "thirteen-orphans", 13),
        (hong_kong("5m (111z) (222z) (333z) (444z)").ron("5m", West), "big-four-winds", 13),
        (hong_kong("5m (1111m) (2222p) [3333s] (4444z)").ron("5m", West), "four-kongs", 13),
        (hong_kong("11122z55z333z (666z)").ron("5z", West), "all-honours", 10),
        (hong_kong("111m99m99p111s (999s)").ron("9p", West), "all-terminals", 10),
        (hong_kong("1112345678999p").ron("5p", West), "nine-gates", 10),
        (hong_kong("123m456p789s1122z").ron("2z", East).flag(Flag::FirstTurn), "earthly", 13),
    ];
    for (example, id, graded) in cases {
        assert_eq!(example.lines(), format!("{id} 10"));
        assert_eq!(example.option("limitHands", "graded").lines(), format!("{id} {graded}"));
    }
}

#[test]
fn four_concealed_pungs_have_to_be_drawn_or_won_on_the_pair() {
    let pungs = || hong_kong("111333m555p7799s");
    assert_eq!(pungs().ron("7s", East).lines(), "all-pungs 3");
    assert_eq!(pungs().tsumo("7s").lines(), "four-concealed-pungs 10");
    assert_eq!(hong_kong("111333m555p7779s").ron("9s", East).lines(), "four-concealed-pungs 10");
}

#[test]
fn shanten_counts_seven_pairs_only_where_they_win() {
    let of = |example: Example| shanten(&example.rules(), &example.position).unwrap();
    assert_eq!(of(hong_kong(PAIRS)), 3);
    assert_eq!(of(hong_kong(PAIRS).option("sevenPairs", 4)), 0);
    assert_eq!(of(hong_kong("1111m3355p77s112z").option("sevenPairs", 4)), 0);
    assert_eq!(of(hong_kong("19m19p19s1234567z")), 0);
}
