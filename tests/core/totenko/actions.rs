//! The legal actions of one position.

use mahjong_rules::Seat::{East, West};
use mahjong_rules::{ActionType, Code, Flag, Moment, Offer, Tile, legal_actions};

use super::{NATURAL, choices, drawn, totenko, tsukasadori};

const SCATTERED: &str = "159p 1477s 123567z";

fn offered(tile: &str, action: ActionType) -> Moment {
    Moment { offered: Some(Offer { tile: tile.parse().unwrap(), from: East, action, role: None }), ..Moment::default() }
}

fn discard(tile: &str) -> Moment {
    offered(tile, ActionType::Discard)
}

fn left(wall_left: u32, moment: Moment) -> Moment {
    Moment { wall_left, ..moment }
}

#[test]
fn each_choice_of_faces_is_a_call_of_its_own_and_there_is_no_chow() {
    assert_eq!(
        choices(&tsukasadori(SCATTERED), &discard("7s")),
        "pung 777s, pung 77s5z, pung 77s6z, pung 7s56z, kong 777s5z, kong 777s6z, kong 77s56z, pass"
    );
    assert_eq!(choices(&totenko(SCATTERED), &discard("7s")), "pung 777s, pass");
    assert_eq!(choices(&totenko("159p 1457s 123567z"), &discard("6s")), "");
}

#[test]
fn a_discarded_dragon_is_called_only_as_itself() {
    assert_eq!(choices(&tsukasadori("159p 147s 1235666z"), &discard("6z")), "pung 666z, pass");
    assert_eq!(choices(&tsukasadori(SCATTERED), &discard("6z")), "");
    assert_eq!(choices(&tsukasadori("159p 147s 1223z (666z)"), &drawn("6z")), "");
}

#[test]
fn the_end_of_the_wall_stops_kongs_then_calls_and_gari() {
    let example = totenko("99m 159p 14777s 123z");
    let call = |wall| choices(&example, &left(wall, discard("7s")));
    assert_eq!([2, 1, 0].map(call), ["pung 777s, kong 7777s, pass", "pung 777s, pass", ""]);
    let turn = |wall| choices(&example, &left(wall, drawn("7s")));
    assert_eq!([2, 1, 0].map(turn), ["set-aside 9m, concealed-kong 7777s", "set-aside 9m", ""]);
}

#[test]
fn the_last_tile_flag_says_that_the_wall_is_empty() {
    let example = totenko("99m 159p 14777s 123z").flag(Flag::LastTile);
    assert_eq!([discard("7s"), drawn("7s")].map(|moment| choices(&example, &moment)), ["", ""]);
}

#[test]
fn a_wild_that_fits_several_melds_names_its_role() {
    assert_eq!(
        choices(&tsukasadori("19p 14s 123z (777p) [222p7z]"), &drawn("7z")),
        "added-kong 7z as 7p, extend-kong 7z as 2p"
    );
}

#[test]
fn the_replacements_are_shared_by_the_whole_table() {
    let beside = |melds: &str| choices(&tsukasadori("159p 147s 1223z [2222p]").other(West, melds, ""), &drawn("7z"));
    assert_eq!(["(3333s+6z)", "(3333s+6z) [8888s]"].map(beside), ["extend-kong 7z", ""]);
}

#[test]
fn riichi_needs_a_closed_ready_hand_and_three_tiles() {
    let sevens = tsukasadori("123777p 23999s 11z");
    assert_eq!(choices(&sevens, &left(3, drawn("3z"))), "riichi 3z, open-riichi 3z, fever-riichi 3z");
    assert_eq!(choices(&sevens, &left(2, drawn("3z"))), "");
    assert_eq!(choices(&sevens.clone().discards("1s"), &drawn("3z")), "riichi 3z, open-riichi 3z");
    assert_eq!(choices(&sevens.flag(Flag::Furiten), &drawn("3z")), "riichi 3z, open-riichi 3z");
    assert_eq!(choices(&tsukasadori(NATURAL), &drawn("3z")), "riichi 3z, open-riichi 3z");
    assert_eq!(choices(&totenko("123777p 23999s 11z"), &drawn("3z")), "riichi 3z");
    assert_eq!(choices(&totenko("123p 23999s 11z (777p)"), &drawn("3z")), "");
}

#[test]
fn in_riichi_only_the_drawn_tile_is_played_and_the_waits_stay() {
    let in_riichi = |tiles: &str, tile: &str| {
        let example = tsukasadori(tiles).flag(Flag::Riichi);
        let actions = legal_actions(&example.rules(), &example.position, &drawn(tile)).unwrap();
        actions.iter().map(ToString::to_string).collect::<Vec<_>>().join(", ")
    };
    assert_eq!(in_riichi("123777p 23999s 11z", "7p"), "discard 7p, concealed-kong 7777p");
    assert_eq!(in_riichi("7778p 123456s 111z", "7p"), "discard 7p");
    assert_eq!(in_riichi("123p 23999s 11z [7777p]", "7z"), "discard 7z, extend-kong 7z");
    assert_eq!(in_riichi("123333p 23999s 11z", "9m"), "discard 9m, set-aside 9m");
    assert_eq!(in_riichi(NATURAL, "4s"), "win, discard 4s");
    assert_eq!(choices(&tsukasadori("123777p 23999s 11z").flag(Flag::Riichi), &discard("7p")), "");
}

#[test]
fn added_kongs_and_extensions_can_be_robbed_but_not_concealed_kongs_or_gari() {
    let on = |tile, action| choices(&tsukasadori(NATURAL), &offered(tile, action));
    assert_eq!([ActionType::AddedKong, ActionType::ExtendKong].map(|action| on("4s", action)), ["win, pass"; 2]);
    assert_eq!(on("4s", ActionType::ConcealedKong), "");
    assert_eq!(choices(&tsukasadori("123p 1112223334z"), &offered("4z", ActionType::SetAside)), "");
}

#[test]
fn a_wild_on_offer_from_a_kong_has_to_name_its_role() {
    let (example, mut moment) = (tsukasadori(NATURAL), offered("6z", ActionType::ExtendKong));
    let error = legal_actions(&example.rules(), &example.position, &moment).unwrap_err();
    assert_eq!((error.code(), error.field()), (Code::RobbedWildNeedsRole, "offered.as"));
    for (role, actions) in [("4s", "win, pass"), ("5s", "")] {
        moment.offered.as_mut().unwrap().role = Some(role.parse::<Tile>().unwrap().kind());
        assert_eq!(choices(&example, &moment), actions);
    }
}
