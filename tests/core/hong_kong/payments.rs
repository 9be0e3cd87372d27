//! Who pays what.

use mahjong_rules::Seat::{East, North, South, West};
use mahjong_rules::{Claim, Code, Count, Ending, Flag, Position, Settlement, price, settle};

use super::{DRAGONS, FLUSH, TWELVE, hong_kong};
use crate::support::rules;

#[test]
fn the_associations_table() {
    let paid = |han| {
        let count = Count { seat: South, han: Some(han), ..Count::default() };
        price(&rules("hong-kong", &[]), &count).map(|win| win.points).map_err(|error| error.code())
    };
    assert_eq!([3, 4, 5, 6, 7, 8, 9, 10, 11].map(paid), [32, 64, 96, 128, 192, 256, 384, 512, 512].map(Ok));
    assert_eq!(paid(2), Err(Code::NoSuchWin));
}

#[test]
fn the_dealer_pays_and_is_paid_like_anyone() {
    assert_eq!(hong_kong(FLUSH).tsumo("6p").repeats(3).changes(), [-48, 144, -48, -48]);
    assert_eq!(hong_kong("12345p44z (888p) (777z)").aside("2f").seat(East).tsumo("6p").changes(), [144, -48, -48, -48]);
}

#[test]
fn whoever_fed_the_fourth_meld_pays_for_a_self_draw_only() {
    assert_eq!(hong_kong(TWELVE).tsumo("5s").changes(), [0, 384, -384, 0]);
    assert_eq!(hong_kong(TWELVE).ron("5s", North).changes(), [0, 192, 0, -192]);
    let named = hong_kong(TWELVE).tsumo("5s").with(|_, claim: &mut Claim| claim.liable = Some(East));
    assert_eq!(named.changes(), [-384, 384, 0, 0]);
}

#[test]
fn fan_past_the_limit_are_shown_but_not_paid() {
    let win = hong_kong(DRAGONS).aside("1234f").tsumo("4m").win();
    assert_eq!(win.lines.iter().map(|line| line.value).sum::<f64>(), 11.0);
    assert_eq!((win.changes.as_slice(), win.limit.is_some()), (&[0, 768, 0, -768][..], true));
}

#[test]
fn a_robbed_player_pays_alone_whoever_else_would() {
    let robbed = hong_kong(FLUSH).option("discardPayer", "all").ron("6p", West).flag(Flag::RobbedKong);
    assert_eq!(robbed.changes(), [0, 144, -144, 0]);
}

#[test]
fn a_false_win_pays_everyone_for_a_limit_hand() {
    let settlement = Settlement { ending: Ending::FalseWin, ..Settlement::default() };
    let offender = Position { seat: West, ..Position::default() };
    assert_eq!(settle(&rules("hong-kong", &[]), &offender, &settlement).unwrap().as_slice(), [256, 256, -768, 256]);
}
