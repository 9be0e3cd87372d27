//! Hands that the players have counted themselves.

use mahjong_rules::Seat::{East, North, South, West};
use mahjong_rules::{By, Claim, Code, Count, LineId, PerSeat, price};

use super::{PUNGS, wuhan};
use crate::support::{rules, spell};

/// South's win on west's discard, with each seat's table fan from east.
fn counted(big_hands: u32, fan: &[u32]) -> Count {
    let fan = PerSeat([0, 1, 2, 3].map(|seat| fan.get(seat).copied()));
    let claim = Claim { from: Some(West), ..Claim::default() };
    Count { seat: South, claim, big_hands: Some(big_hands), fan, ..Count::default() }
}

fn self_drawn(mut count: Count) -> Count {
    count.claim.by = By::Tsumo;
    count
}

fn changes(preset: &str, count: &Count) -> Result<Vec<i64>, Code> {
    price(&rules(preset, &[]), count).map(|win| win.changes.as_slice().to_vec()).map_err(|error| error.code())
}

#[test]
fn a_counted_hand_pays_what_its_tiles_would() {
    let scored = wuhan(PUNGS).aside("7z").other(North, "(123m)", "2p").ron("4s", West);
    let count = Count { hard: Some(true), ..counted(1, &[0, 2, 0, 3]) };
    assert_eq!(changes("wuhan", &count), Ok(scored.changes()));
    assert_eq!(spell(&price(&scored.rules(), &count).unwrap().lines), "big-hand 10, table-fan 2, hard 2");
    assert_eq!(changes("wuhan", &counted(0, &[1, 2, 2, 1])), Ok(vec![-16, 56, -32, -8]));
    assert_eq!(changes("wuhan", &counted(3, &[])), Ok(vec![-60, 210, -90, -60]));
}

#[test]
fn a_count_that_could_not_win_is_refused() {
    assert_eq!(changes("wuhan", &counted(0, &[1, 2, 2, 0])), Err(Code::NoSuchWin));
    assert_eq!(changes("wuhan", &counted(1, &[3, 0, 3, 3])), Err(Code::NoSuchWin));
    assert_eq!(changes("wuhan", &counted(5, &[])), Err(Code::OutOfRange));
    assert_eq!(changes("wuhan", &counted(1, &[28])), Err(Code::OutOfRange));
}

#[test]
fn a_payer_with_no_fan_is_bare_and_one_with_a_concealed_kong_can_be() {
    assert_eq!(changes("wuhan", &counted(1, &[0, 5, 2, 1])), Ok(vec![-500, 1300, -400, -400]));
    assert_eq!(
        changes("wuhan", &Count { bare: Some(West.into()), ..counted(1, &[0, 5, 2, 0]) }),
        Ok(vec![-600, 1800, -600, -600])
    );
    assert_eq!(changes("wuhan", &self_drawn(counted(4, &[27; 4]))), Ok(vec![-400, 1200, -400, -400]));
}

#[test]
fn a_named_big_hand_is_one_of_those_counted() {
    let way = |way, big_hands| Count { way: Some(way), ..counted(big_hands, &[]) };
    assert_eq!(changes("wuhan", &self_drawn(way(LineId::KongFlower, 0))), Ok(vec![-20, 60, -20, -20]));
    assert_eq!(changes("wuhan", &self_drawn(way(LineId::LastTile, 2))), Ok(vec![-40, 120, -40, -40]));
    assert_eq!(changes("wuhan", &way(LineId::RobbedKong, 1)), Ok(vec![0, 60, -60, 0]));
    assert_eq!(changes("wuhan", &way(LineId::KongFlower, 1)), Err(Code::FlagNeedsTsumo));
    assert_eq!(changes("wuhan", &self_drawn(way(LineId::RobbedKong, 1))), Err(Code::FlagNeedsRon));
    assert_eq!(changes("jingzhou", &self_drawn(way(LineId::LastTile, 1))), Err(Code::UnknownValue));

    let all_258 = Count { pattern: Some(LineId::All258), ..counted(1, &[1, 1, 0]) };
    assert_eq!(changes("jingzhou", &all_258), Ok(vec![-400, 900, -500]));
    assert_eq!(changes("wuhan", &all_258), Err(Code::FieldNotRead));
}

#[test]
fn a_liable_player_pays_for_a_big_hand_only() {
    let liable = |mut count: Count| {
        count.claim.liable = Some(East);
        changes("wuhan", &count)
    };
    assert_eq!(liable(counted(1, &[])), Ok(vec![-70, 70, 0, 0]));
    assert_eq!(liable(counted(0, &[1, 2, 2, 1])), Ok(vec![-16, 56, -32, -8]));
}
