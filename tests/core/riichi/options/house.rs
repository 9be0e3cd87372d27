//! The options outside the catalogue that a score or a settlement shows.

use mahjong_rules::Ending;
use mahjong_rules::Flag::*;
use mahjong_rules::Seat::*;

use super::{Coverage, shows};
use crate::riichi::*;

fn is_possible(example: &Example) -> bool {
    example.score().is_ok()
}

pub fn scoring(c: &mut Coverage) {
    let reds = |indicators| ron("234m 067p 23478s 99p", "9s").indicators(indicators);
    shows(c, "redFives", reds("1z"), is_possible, [(0, false), (3, true), (4, true)]);
    shows(c, "redFives", reds("0p"), is_possible, [(3, false), (4, true)]);
    let riichi = || ron(PLAIN, "8s").flag(Riichi);
    shows(c, "ippatsu", riichi().flag(Ippatsu), yaku, [(true, "riichi 1, ippatsu 1"), (false, "riichi 1")]);
    shows(c, "uraDora", riichi().ura("1m"), yaku, [(true, "riichi 1, ura-dora 1"), (false, "riichi 1")]);
    let values = [("none", "riichi 1, dora 1, ura-dora 1"), ("at-once", "riichi 1, dora 2, ura-dora 2")];
    shows(c, "kanDora", riichi().indicators("12m").ura("45p"), yaku, values);

    let one_yaku = riichi().indicators("1m");
    shows(c, "minimumHan", one_yaku.clone(), yaku, [(1, "riichi 1, dora 1"), (2, "below-minimum")]);
    assert_eq!(yaku(&riichi().flag(Ippatsu).option("minimumHan", 2)), "riichi 1, ippatsu 1");
    let values = [(0, "riichi 1, dora 1"), (5, "below-minimum"), (6, "riichi 1, dora 1")];
    shows(c, "twoHanFromRepeats", one_yaku.repeats(5), yaku, values);
    let values = [("none", "no-yaku"), ("mangan", "renhou 5"), ("yakuman", "renhou 1")];
    shows(c, "renhou", tenhou(PLAIN).ron("8s", East).flag(FirstTurn), yaku, values);
    let open = ron(PLAIN, "8s").flag(OpenRiichi);
    shows(c, "openRiichi", open.clone(), is_possible, [("none", false), ("2-han", true)]);
    shows(c, "openRiichi", open, points, [("2-han", 2600), ("yakuman-deal-in", 32000)]);
    let north = hand("tenhou-3p", "567p 23479s 999m 11p").tsumo("8s").aside("4z");
    shows(c, "northExtraction", north, is_possible, [(true, true), (false, false)]);
}

pub fn payments(c: &mut Coverage) {
    let north_pays = |example: &Example| -example.changes()[3];
    let dragons = tsumo("1122z (555z) (666z) (777z@north)", "1z");
    shows(c, "liability", dragons.clone(), north_pays, [("none", 16000), ("dragons-winds", 64000)]);
    shows(c, "liability", tsumo(KONGS, "9s"), north_pays, [("dragons-winds", 8000), ("dragons-winds-kongs", 32000)]);
    shows(c, "liabilityCovers", dragons, north_pays, [("whole-hand", 64000), ("pattern", 40000)]);
    let dealt_in = tenhou("23m 99p (555z) (666z) (777z@north)").ron("1m", East).repeats(2);
    let values = [("liable", [-16000, 32600, 0, -16600]), ("discarder", [-16600, 32600, 0, -16000])];
    shows(c, "liabilityRepeats", dealt_in, Example::changes, values);
    let replacement = tsumo("567p 23478s 55z (2222m@north)", "9s").flag(AfterKong).repeats(1);
    let values = [(false, [-800, 1800, -500, -500]), (true, [0, 1600, 0, -1600])];
    shows(c, "directKongLiability", replacement, Example::changes, values);
    shows(c, "repeatValue", tsumo(PINFU, "9s").repeats(2), north_pays, [(300, 600), (1500, 1400)]);
    let three = hand("tenhou-3p", "567p 23479s 999m 11p").tsumo("8s");
    shows(c, "tsumoLoss", three, Example::changes, [(true, [-700, 1100, -400]), (false, [-800, 1300, -500])]);

    let south_gains = |ending| {
        move |id, choice| settled(&tenhou("").option(id, choice), ending, &[South]).map(|changes| changes[1]).ok()
    };
    c.shows("notenPayment", south_gains(Ending::Exhaustive), [(3000, Some(3000)), (600, Some(600))]);
    c.shows("nagashiMangan", south_gains(Ending::Nagashi), [(true, Some(8000)), (false, None)]);
    c.shows("chombo", south_gains(Ending::FalseWin), [("mangan", Some(-8000)), ("penalty", Some(-20000))]);
    let penalty = |id, choice| settled(&hand("ema", "").option(id, choice), Ending::FalseWin, &[]).unwrap();
    c.shows("chomboPenalty", penalty, [(20000, vec![0, -20000, 0, 0]), (5000, vec![0, -5000, 0, 0])]);
}
