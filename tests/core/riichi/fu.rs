//! How fu are counted.

use mahjong_rules::Flag::*;
use mahjong_rules::Seat::*;

use super::*;

#[test]
fn fu_add_up_and_are_rounded() {
    assert_eq!(fu(&ron(PINFU, "9s")), "fu-base 20, fu-closed-ron 10");
    assert_eq!(fu(&tsumo(PLAIN, "8s")), "fu-base 20, fu-tsumo 2, fu-wait 2, fu-rounding 6");
    assert_eq!(fu(&ron("567p 23467s 88p (234m)", "8s")), "fu-base 20, fu-open-ron 10");
    assert_eq!(fu(&tsumo("567p 23467s 88p (234m)", "8s")), "fu-base 20, fu-tsumo 2, fu-rounding 8");
}

#[test]
fn seven_pairs_and_pinfu_tsumo_have_fixed_fu() {
    assert_eq!(fu(&tsumo(PAIRS, "7z")), "fu-fixed 25");
    assert_eq!(fu(&tsumo(PINFU, "9s")), "fu-fixed 20");
}

#[test]
fn a_set_doubles_for_terminals_and_concealment_and_a_kong_is_fourfold() {
    for (set, line) in [
        ("(222m)", "fu-pung 2"),
        ("(111m)", "fu-pung 4"),
        ("222m", "fu-pung 4"),
        ("333z", "fu-pung 8"),
        ("(2222m)", "fu-kong 8"),
        ("(111m+1m)", "fu-kong 16"),
        ("[2222m]", "fu-kong 16"),
        ("[3333z]", "fu-kong 32"),
    ] {
        let lines = fu(&ron(&format!("234s 78s 99p (567p) {set}"), "9s").flag(LastTile));
        assert_eq!(lines.split(", ").nth(1), Some(line), "{set}");
    }
}

#[test]
fn a_pung_that_a_ron_completes_has_open_fu() {
    let waiting = "234m 567p 234s 99s 99p";
    assert_eq!(fu(&ron(waiting, "9s").flag(Riichi)), "fu-base 20, fu-closed-ron 10, fu-pung 4, fu-rounding 6");
    assert_eq!(fu(&tsumo(waiting, "9s")), "fu-base 20, fu-tsumo 2, fu-pung 8");
}

#[test]
fn closed_edge_and_single_waits_earn_fu() {
    for (tiles, win) in [(PLAIN, "8s"), ("234m 567p 23489s 99p", "7s"), ("234m 567p 234789s 9p", "9p")] {
        assert_eq!(fu(&ron(tiles, win).flag(Riichi)), "fu-base 20, fu-closed-ron 10, fu-wait 2, fu-rounding 8");
    }
}

#[test]
fn a_pair_of_dragons_or_of_ones_own_winds_earns_fu() {
    let pair = |pair: &str| tsumo(&format!("234m 567p 23478s {pair}"), "9s");
    for valued in ["11z", "22z", "66z"] {
        assert_eq!(fu(&pair(valued)), "fu-base 20, fu-tsumo 2, fu-pair 2, fu-rounding 6");
    }
    assert_eq!(fu(&pair("11z").seat(East)), "fu-base 20, fu-tsumo 2, fu-pair 4, fu-rounding 4");
}

#[test]
fn a_direct_kong_is_the_last_meld_unless_a_flag_says_otherwise() {
    let earns_tsumo_fu = |melds: &str, flag| {
        let example = tsumo(&format!("234s 78s 99p {melds}"), "9s").flag(flag);
        fu(&example.option("replacementTsumoFu", "not-direct-kong")).contains("fu-tsumo")
    };
    assert!(!earns_tsumo_fu("[4444p] (2222m)", AfterKong));
    assert!(earns_tsumo_fu("[4444p] (2222m)", AfterOwnKong));
    assert!(earns_tsumo_fu("(2222m) [4444p]", AfterKong));
}

#[test]
fn a_self_draw_without_its_fu_can_stay_at_twenty() {
    let last = tsumo("567p 23467s 88p (234m)", "8s").flag(LastTile).option("lastTileTsumoFu", false);
    assert_eq!((fu(&last).as_str(), points(&last)), ("fu-base 20", 1500));
}

#[test]
fn only_a_concealed_kong_of_terminals_or_honours_trades_its_fu_for_a_han() {
    let earns_han = |set| {
        let example = ron(&format!("234s 78s 99p (567p) {set}"), "9s").flag(LastTile);
        yaku(&example.option("concealedTerminalKong", "1-han")).contains("terminal-kong")
    };
    assert_eq!(["[1111m]", "[3333z]"].map(earns_han), [true; 2]);
    assert_eq!(["[2222m]", "(1111m)", "111m", "123m"].map(earns_han), [false; 4]);
}

#[test]
fn a_tile_that_fits_no_two_sided_wait_keeps_its_own_under_the_two_sided_rule() {
    for (tiles, win) in [(PLAIN, "8s"), ("234m 567p 23489s 99p", "7s"), ("234m 567p 234789s 9p", "9p")] {
        let example = tsumo(tiles, win).option("ambiguousWait", "two-sided");
        assert_eq!(fu(&example), "fu-base 20, fu-tsumo 2, fu-wait 2, fu-rounding 6");
    }
}
