//! Wilds and dead tiles, the conditions of a win, and positions that cannot be.

use mahjong_rules::Seat::{East, North, West};
use mahjong_rules::{Code, Flag, GroupKind, Reason, Rules, inspect};

use super::{PUNGS, SMALL, SOFT, lines, nearest, under, wuhan};
use crate::support::{Example, hand};

/// The wild and the dead kinds under an indicator.
fn special(preset: &'static str, indicator: &str) -> String {
    let example = hand(preset, "").indicators(indicator);
    let marks = inspect(&example.rules(), &example.position, &example.claim).unwrap().marks;
    [marks.wild, marks.dead].map(|kinds| kinds.iter().map(|kind| kind.to_string()).collect::<String>()).join("; ")
}

#[test]
fn the_wild_follows_the_indicator_and_suits_wrap_round() {
    assert_eq!(special("wuhan", "4m"), "5m; 7z");
    assert_eq!(special("wuhan", "9m"), "1m; 7z");
    assert_eq!(special("wuhan-red-green", "8m"), "9m; 6z7z");
    assert_eq!(special("wuhan", ""), "; 7z");
}

#[test]
fn the_skins_are_the_indicator_and_the_kind_before_it() {
    assert_eq!(special("wuhan-seven-skins", "4m"), "5m; 3m4m");
    assert_eq!(special("wuhan-seven-skins", "1m"), "2m; 1m9m");
    assert_eq!(special("wuhan-seven-skins-red", "9m"), "1m; 8m9m7z");
    assert_eq!(special("wuhan-seven-skins", ""), "; ");
}

#[test]
fn honours_run_winds_red_green_white_and_skip_what_is_dead_or_missing() {
    let ring = |preset| ["3z", "4z", "7z", "6z", "5z"].map(|indicator| special(preset, indicator));
    assert_eq!(ring("wuhan"), ["4z; 7z", "6z; 7z", "6z; 7z", "5z; 7z", "1z; 7z"]);
    assert_eq!(ring("wuhan-red-green"), ["4z; 6z7z", "5z; 6z7z", "5z; 6z7z", "5z; 6z7z", "1z; 6z7z"]);
    assert_eq!(ring("wuhan-seven-skins"), ["4z; 2z3z", "7z; 3z4z", "6z; 4z7z", "5z; 6z7z", "1z; 5z6z"]);
    assert_eq!(ring("wuhan-seven-skins-red"), ["4z; 2z3z7z", "6z; 3z4z7z", "6z; 3z4z7z", "5z; 4z6z7z", "1z; 5z6z7z"]);
    assert_eq!(ring("jingzhou"), ["4z; 7z", "6z; 7z", "6z; 7z", "5z; 7z", "2z; 7z"]);
    assert_eq!(special("wuhan-seven-skins", "1z"), "2z; 1z5z");
}

#[test]
fn a_hand_must_have_called_and_a_concealed_kong_is_no_call() {
    assert_eq!(wuhan("345777m 678p 2388s").tsumo("4s").reason(), Some(Reason::NotOpen));
    assert_eq!(wuhan("333m 666p 4499s [7777m]").aside("7z").tsumo("4s").reason(), Some(Reason::NotOpen));
    assert_eq!(wuhan(SMALL).tsumo("4s").reason(), None);
}

#[test]
fn a_dead_tile_in_the_hand_bars_a_win() {
    let reds = "345m 777z 2388s (777m)";
    assert_eq!(wuhan(reds).tsumo("4s").reason(), Some(Reason::DeadTile));
    assert_eq!(wuhan(SMALL).tsumo("7z").reason(), Some(Reason::DeadTile));
    assert_eq!(under("wuhan-seven-skins", reds).tsumo("4s").reason(), None);
}

#[test]
fn nobody_wins_on_a_discarded_wild_or_dead_tile() {
    assert_eq!(wuhan(SMALL).ron("2p", West).reason(), Some(Reason::UnclaimableTile));
    assert_eq!(wuhan("345777m 678p 2388s").ron("7z", West).reason(), Some(Reason::UnclaimableTile));
    assert_eq!(wuhan(SMALL).tsumo("2p").reason(), None);
}

#[test]
fn a_small_hand_needs_a_2_5_8_pair_which_a_wild_may_fill() {
    assert_eq!(wuhan(SMALL).tsumo("5s").reason(), Some(Reason::Incomplete));
    assert_eq!(wuhan("345m 678p 2399s (777m)").tsumo("4s").reason(), Some(Reason::No258Pair));
    assert_eq!(wuhan("345m 678p 23s 22z (777m)").tsumo("4s").reason(), Some(Reason::No258Pair));
    assert_eq!(wuhan("345m 2678p 238s (777m)").tsumo("4s").reason(), None);
}

#[test]
fn a_small_hand_holds_one_wild_even_if_both_are_at_face_value() {
    assert_eq!(wuhan("345m 22678p 23s (777m)").tsumo("4s").reason(), Some(Reason::TooManyWilds));
    assert_eq!(wuhan(SOFT).tsumo("2p").reason(), Some(Reason::TooManyWilds));
    assert_eq!(wuhan(SOFT).aside("22p").tsumo("4s").reason(), None);
}

#[test]
fn a_hand_is_hard_when_every_wild_is_itself() {
    assert_eq!(lines(&wuhan(SMALL).ron("4s", West)), "small-hand 1, opened 1, hard 2");
    assert_eq!(lines(&wuhan("345m 234p 2388s (777m)").ron("4s", West)), "small-hand 1, opened 1, hard 2");
    assert_eq!(lines(&wuhan(SOFT).ron("4s", West)), "small-hand 1, opened 1");
}

#[test]
fn the_groups_show_what_each_wild_stood_for() {
    let spelt = |tiles: &str, win: &str| -> Vec<String> {
        let groups = wuhan(tiles).tsumo(win).win().groups;
        let wilds = groups.iter().flat_map(|group| group.tiles.iter().map(move |tile| (group, tile)));
        let wilds = wilds.filter(|(_, tile)| tile.face.name() == "2p");
        wilds.map(|(group, tile)| format!("{} {:?} {}", tile.role, group.kind, group.winning)).collect()
    };
    assert_eq!(spelt(SOFT, "4s"), ["7p Run false"]);
    assert_eq!(spelt("345m 678p 2348s (777m)", "2p"), ["8s Pair true"]);
    assert_eq!(spelt("2p 112334566z (555z)", "4z"), ["4z Loose true"]);

    let win = wuhan(SMALL).ron("4s", West).win();
    let winning: Vec<_> = win.groups.iter().filter(|group| group.winning).collect();
    assert_eq!((win.groups.len(), winning.len(), winning[0].kind), (5, 1, GroupKind::Run));
    assert_eq!((winning[0].tiles[2].face.name(), win.winning_tile.unwrap().name()), ("4s", "4s"));
}

#[test]
fn every_payer_has_to_reach_the_minimum() {
    let plain = hand("wuhan", SMALL).indicators("1p").ron("4s", West);
    assert_eq!((plain.reason(), nearest(&plain)), (Some(Reason::BelowMinimum), Some(vec![8, 8, 4])));
    assert_eq!(plain.clone().other(North, "(111z)", "").changes(), [-8, 24, -8, -8]);
    assert_eq!(plain.tsumo("4s").changes(), [-16, 32, -8, -8]);
}

#[test]
fn a_complete_hand_that_falls_short_shows_its_working() {
    assert_eq!(nearest(&wuhan("345777m 678p 2388s").tsumo("4s")), Some(vec![8, 4, 4]));
    assert_eq!(nearest(&wuhan("345m 678p 2399s (777m)").tsumo("4s")), Some(vec![16, 8, 8]));
    assert_eq!(nearest(&wuhan(SMALL).tsumo("5s")), None);
}

#[test]
fn wilds_and_dead_tiles_are_set_aside_and_never_melded() {
    let fault = |example: Example| example.tsumo("4s").fault();
    assert_eq!(fault(wuhan("345m 678p 2388s (234p)")), (Code::IllegalMeld, "hand".into()));
    assert_eq!(fault(wuhan(SMALL).other(East, "[7777z]", "")), (Code::IllegalMeld, "others.east.melds".into()));
    assert_eq!(fault(wuhan(SMALL).aside("6z")), (Code::CannotSetAside, "setAside".into()));
    assert_eq!(fault(wuhan(SMALL).discards("2p")), (Code::BelongsAside, "discards".into()));
    assert_eq!(fault(wuhan(SMALL).indicators("1p1m")), (Code::TooMany, "indicators".into()));
}

#[test]
fn a_called_discard_is_one_copy_with_its_meld() {
    let called = wuhan(SMALL).other(West, "(9999p)", "").tsumo("4s");
    assert_eq!(called.clone().discards("9p").reason(), None);
    assert_eq!(called.discards("99p").fault().0, Code::TooManyCopies);
}

#[test]
fn a_flag_needs_what_it_tells_of() {
    let kong = || wuhan(PUNGS).aside("7z").flag(Flag::AfterKong);
    assert_eq!(kong().ron("4s", West).fault().0, Code::FlagNeedsTsumo);
    assert_eq!(kong().aside("").tsumo("4s").fault().0, Code::FlagNeedsKong);
    assert_eq!(kong().flag(Flag::LastTile).tsumo("4s").fault().0, Code::FlagConflict);
    assert_eq!(wuhan(SMALL).flag(Flag::LastTile).ron("4s", West).fault().0, Code::FlagNeedsTsumo);
    assert_eq!(wuhan(SMALL).flag(Flag::Riichi).tsumo("4s").fault().0, Code::FlagNotInRules);

    let robbery = || wuhan(SMALL).flag(Flag::RobbedKong);
    assert_eq!(robbery().tsumo("4s").fault().0, Code::FlagNeedsRon);
    assert_eq!(robbery().other(North, "(444s)", "").ron("4s", West).fault().0, Code::NoPungToRob);
    assert_eq!(robbery().other(West, "(456s) (111s)", "").ron("4s", West).fault().0, Code::NoPungToRob);
}

#[test]
fn the_caps_have_to_rise() {
    let refusal = |preset: &str, id, amount: u32| {
        Rules::new(preset.parse().unwrap(), &[(id, amount.into())]).err().map(|error| error.message())
    };
    assert_eq!(refusal("wuhan", "cap", 400), None);
    assert_eq!(
        refusal("wuhan", "cap", 401).unwrap(),
        "options.cap: cap is 401, but cannot be more than gold, which is 400."
    );
    assert!(refusal("wuhan", "sunshine", 399).unwrap().starts_with("options.sunshine: gold is 400"));
    assert!(refusal("wuhan", "sunshine", 601).is_some());
    assert_eq!(refusal("jingzhou", "sunshine", 601), None);
    assert!(refusal("jingzhou", "threeSuns", 700).unwrap().contains("no option"));
}
