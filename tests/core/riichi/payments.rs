//! Who pays what: shares, repeats, deposits, liability, and the endings that are not wins.

use mahjong_rules::Flag::*;
use mahjong_rules::Seat::*;
use mahjong_rules::{Code, Ending, Limit, Reason, arithmetic};

use super::*;

/// Big three dragons, whose last call north supplied. It waits on 1m or 4m.
const DRAGONS: &str = "23m 99p (555z) [6666z] (777z@north)";
/// The same with all honours, waiting on 1z or 2z.
const HONOURS: &str = "1122z (555z) (666z) (777z@north)";

fn working(example: &Example) -> Vec<String> {
    let win = example.win();
    win.payments.iter().map(|payment| arithmetic(&example.rules(), &win.lines, payment)).collect()
}

#[test]
fn the_dealer_pays_and_collects_double() {
    let riichi = || tenhou(PINFU).flag(Riichi).indicators("1m");
    assert_eq!(riichi().ron("9s", West).changes(), [0, 3900, -3900, 0]);
    assert_eq!(riichi().seat(East).ron("9s", West).changes(), [5800, 0, -5800, 0]);
    assert_eq!(riichi().tsumo("9s").changes(), [-2600, 5200, -1300, -1300]);
    assert_eq!(riichi().seat(East).tsumo("9s").changes(), [7800, -2600, -2600, -2600]);
}

#[test]
fn repeats_and_deposits_are_no_part_of_the_points() {
    let stakes = |example: Example| example.repeats(2).with(|position, _| position.sticks = 3);
    let win = stakes(ron(PINFU, "9s")).win();
    assert_eq!((win.points, win.changes.as_slice()), (1000, [0, 4600, -1600, 0].as_slice()));
    assert_eq!(spell(&win.lines[3..]), "repeats 600, deposits 3000");
    assert_eq!(spell(&win.payments[0].lines), "ron-share 4, repeats 600");
    assert_eq!(stakes(tsumo(PINFU, "9s")).changes(), [-900, 5100, -600, -600]);
}

#[test]
fn three_players_lose_or_share_the_absent_seat() {
    let mangan = || hand("tenhou-3p", "567p 23479s 999m 11p").tsumo("8s").indicators("1m1s").repeats(1);
    assert_eq!(mangan().changes(), [-4100, 6200, -2100]);
    assert_eq!(mangan().option("tsumoLoss", false).changes(), [-5100, 8200, -3100]);
    assert_eq!(mangan().option("tsumoLoss", false).seat(East).changes(), [12200, -6100, -6100]);
}

#[test]
fn the_liable_player_pays_a_tsumo_half_a_ron_and_the_repeats() {
    let dragons = || tenhou(DRAGONS).repeats(1);
    assert_eq!(dragons().tsumo("1m").changes(), [0, 32300, 0, -32300]);
    assert_eq!(dragons().ron("1m", West).changes(), [0, 32300, -16000, -16300]);
    assert_eq!(dragons().ron("1m", North).changes(), [0, 32300, 0, -32300]);
    assert_eq!(dragons().tsumo("1m").with(|_, claim| claim.liable = Some(East)).changes(), [-32300, 32300, 0, 0]);
    assert_eq!(tsumo("1m (111z) (222z) (333z) (444z+4z@west)", "1m").changes(), [0, 32000, -32000, 0]);
}

#[test]
fn nobody_is_liable_unless_a_call_completed_the_melded_sets() {
    for tiles in ["23m 99p (555z) (777z@north) [6666z]", "23m 99p 555z (666z) (777z@north)"] {
        let example = tsumo(tiles, "1m").with(|_, claim| claim.liable = Some(North));
        assert_eq!(example.changes(), [-16000, 32000, -8000, -8000], "{tiles}");
    }
}

#[test]
fn liability_can_cover_its_pattern_alone() {
    assert_eq!(hand("mahjong-soul", HONOURS).tsumo("1z").repeats(1).changes(), [-16000, 64300, -8000, -40300]);
    assert_eq!(hand("mahjong-soul", HONOURS).ron("1z", West).changes(), [0, 64000, -48000, -16000]);
}

#[test]
fn a_pattern_that_is_not_paid_makes_nobody_liable() {
    let winds = tsumo("5z (111z) (222z) (333z) (444z@west)", "5z").option("yakumanStacking", "none");
    assert_eq!((yaku(&winds).as_str(), winds.changes()), ("tsuuiisou 1", vec![-16000, 32000, -8000, -8000]));
}

#[test]
fn liability_for_a_yakuman_goes_before_that_for_a_direct_kong() {
    let both = tsumo("1m (555z) (666z) (777z@north) (2222p@west)", "1m").flag(AfterKong);
    assert_eq!(both.option("directKongLiability", true).changes(), [0, 32000, 0, -32000]);
}

#[test]
fn the_arithmetic_leads_from_the_lines_to_each_amount() {
    let riichi = |indicators| tenhou(PLAIN).flag(Riichi).indicators(indicators).ron("8s", West);
    assert_eq!(working(&riichi("1m")), ["40 × 2^(2 + 2) × 4 = 2560 → 2600"]);
    assert_eq!(working(&riichi("1m8p")), ["(40 × 2^(4 + 2) = 2560 → 2000) × 4 = 8000"]);
    assert_eq!(working(&riichi("8p8p").repeats(1)), ["(2000 × 4 = 8000) + 300 = 8300"]);
    assert_eq!(working(&ron(WINDS, "5z")), ["8000 × 3 × 4 = 96000"]);
    assert_eq!(working(&ron(DRAGONS, "1m").repeats(1)), ["(8000 × 4 = 32000) − 16000 = 16000", "16000 + 300 = 16300"]);
    assert_eq!(working(&tsumo(DRAGONS, "1m")), ["(8000 × 1 = 8000) + 24000 = 32000"]);
    let rounded_up = tsumo(PLAIN, "8s").indicators("1m8p").option("roundUpMangan", "tsumo-only");
    assert_eq!(working(&rounded_up)[0], "(30 × 2^(4 + 2) = 1920 → 2000) × 2 = 4000");
    let renhou = hand("ema", PLAIN).ron("8s", East).flag(FirstTurn).option("aotenjou", true);
    assert_eq!(working(&renhou), ["2000 × 4 = 8000"]);
}

#[test]
fn a_win_too_large_to_hold_is_refused_but_a_furiten_one_is_still_told_why() {
    let huge = ron("444666888s 9s [2222s]", "9s").flag(Riichi).indicators("1111s3s").ura("3335s5s");
    assert_eq!(huge.win().limit, Some(Limit::Yakuman));
    let huge = huge.option("aotenjou", true);
    assert_eq!(huge.fault().0, Code::Overflow);
    assert_eq!(huge.flag(Furiten).reason(), Some(Reason::Furiten));
}

#[test]
fn the_unready_pay_the_ready() {
    let draw = |preset, ready| settled(&hand(preset, ""), Ending::Exhaustive, ready).unwrap();
    assert_eq!(draw("tenhou", &[]), [0; 4]);
    assert_eq!(draw("tenhou", &[West]), [-1000, -1000, 3000, -1000]);
    assert_eq!(draw("tenhou", &[East, West]), [1500, -1500, 1500, -1500]);
    assert_eq!(draw("tenhou", &[East, South, West]), [1000, 1000, 1000, -3000]);
    assert_eq!(draw("tenhou", &[East, South, West, North]), [0; 4]);
    assert_eq!(draw("tenhou-3p", &[West]), [-1000, -1000, 2000]);
}

#[test]
fn nagashi_collects_a_mangan_tsumo_and_a_false_win_pays_one() {
    assert_eq!(settled(&tenhou("").repeats(2), Ending::Nagashi, &[West]).unwrap(), [-4000, 8000, -2000, -2000]);
    assert_eq!(settled(&tenhou("").seat(East), Ending::FalseWin, &[]).unwrap(), [-12000, 4000, 4000, 4000]);
    assert_eq!(settled(&hand("tenhou-3p", ""), Ending::FalseWin, &[]).unwrap(), [4000, -6000, 2000]);
    assert_eq!(settled(&hand("wrc", ""), Ending::FalseWin, &[]).unwrap(), [0, -30000, 0, 0]);
}
