//! Every choice of every option changes a result.

use mahjong_rules::Seat::East;
use mahjong_rules::{Ending, Flag, LineId, Position, Reason, Settlement, settle};

use super::{NATURAL, PINFU, choices, drawn, points, totenko, tsukasadori, with_alice};
use crate::support::{Coverage, Example, rules, stacked};

/// The points of one line of an example, under the choice that it is given.
fn line(example: Example, line: LineId) -> impl Fn(&'static str, mahjong_rules::rules::OptionValue<'static>) -> u32 {
    move |id, choice| points(&example.clone().option(id, choice), line)
}

#[test]
fn of_tsukasadori() {
    let mut coverage = Coverage::default();
    let four_used = tsukasadori("159p 147s 1223z (7777p+7z+7z+7z)");
    let extends = |id, tiles| choices(&four_used.clone().option(id, tiles), &drawn("7z"));
    coverage.shows("replacementTiles", extends, [(4, String::new()), (8, "extend-kong 7z".into())]);
    let live = |id, tiles| stacked("tsukasadori").option(id, tiles).start().view(East).moment.wall_left;
    coverage.shows("replacementTiles", live, [(4, 66), (8, 62)]);

    let threw_gari = tsukasadori(PINFU).aside("").discards("4z").tsumo("4s");
    coverage.shows("karasu", line(threw_gari, LineId::Karasu), [("unused", 30), ("never-held", 0)]);
    let never_held = tsukasadori(PINFU).aside("").discards("3z").option("karasu", "never-held").tsumo("4s");
    assert_eq!(points(&never_held, LineId::Karasu), 30);
    assert_eq!(points(&never_held.other(East, "(444z@south)", ""), LineId::Karasu), 0);

    let seven_long = tsukasadori("123456p 2399s [8888s+6z+6z+6z]").tsumo("4s");
    coverage.shows(
        "extendedKong",
        line(seven_long, LineId::ExtendedKong),
        [("flat", 8), ("per-tile", 16), ("doubling", 32)],
    );

    let white_as_green = tsukasadori("234678p 3499s 566z").tsumo("2s");
    coverage.shows("dragonPrizes", line(white_as_green, LineId::HatsuPrize), [("natural", 0), ("any", 100)]);

    let alice = |tiles: &str| with_alice(tsukasadori(tiles).tsumo("4s"), "9s");
    let both = |id, needs| {
        ["123456p 2399s (88s6z)", "123456p 2399s [888s6z]"].map(|tiles| alice(tiles).option(id, needs).win().chips)
    };
    coverage.shows("aliceNeedsClosed", both, [(false, [Some(2), Some(2)]), (true, [Some(0), Some(2)])]);

    let split = tsukasadori("7778p 123456s 111z").flag(Flag::FeverRiichi).tsumo("6p");
    let is_accepted = |id, sevens| split.clone().option(id, sevens).score().is_ok();
    coverage.shows("feverSevens", is_accepted, [("certain", false), ("possible", true)]);

    let each_pays = |id, value| alice(PINFU).option(id, value).win().payments[0].amount;
    coverage.shows("chipValue", each_pays, [(0, 7), (5, 22), (1_000_000, 3_000_007)]);
    coverage.assert_complete(&["tsukasadori"]);
}

#[test]
fn of_totenko() {
    let mut coverage = Coverage::default();
    let ron = totenko(NATURAL).ron("4s", East);
    coverage.shows("tiles", line(ron.clone().aside("9m").indicators("1m"), LineId::Gari), [(108, 2), (112, 1)]);
    assert_eq!(points(&ron.clone().option("tiles", 112).aside("05m"), LineId::Gari), 5);
    coverage.shows("closedBonus", line(ron.clone(), LineId::Closed), [(0, 0), (1, 1)]);
    coverage.shows("ronBonus", line(ron.clone(), LineId::DealIn), [(0, 0), (5, 5)]);

    let holds_gari = totenko("999m 123456p 2399s").tsumo("4s");
    let reason = |id, rule| holds_gari.clone().option(id, rule).reason();
    coverage.shows("gariInHand", reason, [("yakuman", Some(Reason::GariInHand)), ("any", None)]);

    let characters = ron.aside("199m4z").flag(Flag::Riichi).indicators("1m").ura("9m");
    let gari =
        |id, rule| [LineId::Gari, LineId::GariSets].map(|line| points(&characters.clone().option(id, rule), line));
    coverage.shows("manzuDora", gari, [("next", [7, 0]), ("double", [4, 8])]);

    let karasu = |id, prize| {
        let hands = [NATURAL, "123456p 2399s (222z)"].map(|tiles| totenko(tiles).aside("").tsumo("4s"));
        hands.map(|hand| points(&hand.option(id, prize), LineId::Karasu))
    };
    coverage.shows("karasuPoints", karasu, [("20-10", [20, 10]), ("30-20", [30, 20])]);
    let two_kongs = totenko("123p 2399s [8888p] (2222z)").tsumo("4s");
    coverage.shows("kongPoints", line(two_kongs, LineId::Kong), [("none", 0), ("all", 6), ("concealed", 2)]);
    let fives = totenko("123406p 2399s [5555s]").tsumo("4s");
    coverage.shows("fivesAreDora", line(fives.clone(), LineId::Fives), [(false, 0), (true, 5)]);
    assert_eq!(points(&fives.option("fivesAreDora", true), LineId::AkaDora), 1);
    let draw = Settlement { ending: Ending::Exhaustive, ready: East.into(), ..Settlement::default() };
    let paid = |id, total| settle(&rules("totenko", &[(id, total)]), &Position::default(), &draw).unwrap();
    let changes = |id, total| paid(id, total).as_slice().to_vec();
    coverage.shows("notenPayment", changes, [(10, vec![10, -5, -5]), (30, vec![30, -15, -15])]);
    coverage.assert_complete(&["totenko"]);
}
