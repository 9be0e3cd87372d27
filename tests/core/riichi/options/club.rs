//! The house rules of clubs.

use mahjong_rules::FlagId::*;
use mahjong_rules::Seat::*;
use mahjong_rules::{Count, Record, Seats, Won};

use super::{Coverage, shows};
use crate::riichi::matches::sheet;
use crate::riichi::*;

pub fn scoring(c: &mut Coverage) {
    shows(c, "allFivesRed", ron(PINFU, "9s"), yaku, [(false, "pinfu 1"), (true, "pinfu 1, aka-dora 1")]);
    let four_alike = ron("1111m 2299p 3388s 7z", "7z");
    shows(c, "sevenPairsFourAlike", four_alike, yaku, [(false, "incomplete"), (true, "chiitoitsu 2")]);
    let values = [(false, "no-yaku"), (true, "tsubame-gaeshi 1")];
    shows(c, "localYaku", ron(PLAIN, "8s").flag(RiichiDiscard), yaku, values);
    let yakuman_among_three = |id, choice| {
        let hands = [ron("2233445566778p", "8p"), ron("2233445566778s", "8s"), ron("1122334455667z", "7z")];
        hands.map(|hand| hand.option(id, choice).win().yakuman.unwrap())
    };
    let values =
        [("none", [0., 0., 1.]), ("daisharin", [1., 0., 1.]), ("three-suits", [1., 1., 1.]), ("all", [1., 1., 2.])];
    c.shows("localYakuman", yakuman_among_three, values);
    let east_and_south =
        |id, choice| [East, South].map(|seat| points(&ron(PINFU, "9s").seat(seat).repeats(8).option(id, choice)));
    let values = [("none", [1500, 1000]), ("dealer", [48000, 1000]), ("anyone", [48000, 32000])];
    c.shows("paarenchan", east_and_south, values);
    let doubled = |example: &Example| example.score().ok().map(|_| points(example));
    shows(c, "wareme", ron(PINFU, "9s").flag(Wareme), doubled, [(false, None), (true, Some(2000))]);

    let chips = |example: &Example| example.win().chips;
    let values = [("none", None), ("closed-reds", Some(0)), ("all-reds", Some(1))];
    shows(c, "chips", ron("234m 23467s 88p (067p)", "8s"), chips, values);
    shows(c, "yakumanChips", tsumo(ORPHANS, "1m").option("chips", "all-reds"), chips, [(5, Some(5)), (3, Some(3))]);
}

pub fn results(c: &mut Coverage) {
    // The scores are 41,200, 27,500, 18,600 and 12,700.
    let results = |id, choice| sheet("tenhou", &[(id, choice)]).paid(East, [16200, 2500, -6400, -12300]).results();
    let usual = || vec![51.2, 7.5, -21.4, -37.3];
    c.shows("umaFirst", results, [(0, usual()), (10000, vec![41.2, -12.5, -11.4, -17.3])]);
    c.shows("umaThird", results, [(0, usual()), (5000, vec![31.2, 2.5, -16.4, -17.3])]);
    c.shows("umaFourth", results, [(0, usual()), (5000, vec![31.2, 2.5, -11.4, -22.3])]);
    c.shows("yakitori", results, [(0, usual()), (1000, vec![54.2, 6.5, -22.4, -38.3])]);
    let values = [
        ("none", usual()),
        ("half-down", vec![51., 7., -21., -37.]),
        ("half-up", vec![50., 8., -21., -37.]),
        ("down", vec![53., 7., -22., -38.]),
    ];
    c.shows("resultRounding", results, values);
    let low = |id, choice| sheet("tenhou", &[(id, choice)]).paid(East, [900, 0, 0, -900]).results();
    c.shows("resultRounding", low, [("half-up", vec![36., 5., -15., -26.]), ("up", vec![35., 5., -15., -25.])]);

    let with_two_chips = |id, choice| {
        let mut game = sheet("tenhou", &[("chips", "all-reds".into()), (id, choice)]);
        let count = Count { seat: South, han: Some(5), chips: Some(2), ..Count::default() };
        game.0.record(&Record::Wins { wins: vec![Won::Counted(count)], riichi: Seats::NONE }).unwrap();
        game.results()
    };
    c.shows("chipValue", with_two_chips, [(0, vec![43., 5., -15., -33.]), (500, vec![44., 5., -15., -34.])]);
    let at_zero = |id, choice| sheet("tenhou", &[(id, choice)]).paid(South, [-25000, 25000, 0, 0]).is_over();
    c.shows("bustAtZero", at_zero, [(false, false), (true, true)]);
}
