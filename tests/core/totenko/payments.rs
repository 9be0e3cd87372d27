//! Who pays what: for a scored hand, a counted one, and the endings that are not wins.

use mahjong_rules::Seat::{East, South, West};
use mahjong_rules::{
    By, Claim, Code, Count, Ending, Fever, Flag, Line, LineId, PerSeat, Position, Seat, Seats, Settlement, Unit,
    arithmetic, price, random_hand, score, settle,
};

use super::{NATURAL, totenko, tsukasadori, with_alice};
use crate::support::{assert_shows_hand, rules, spell};

#[test]
fn the_discarder_pays_points_and_chips() {
    let example = tsukasadori("23456p 2347899s 7z").aside("19m").flag(Flag::Riichi).indicators("1z").ura("2s");
    let example = with_alice(example.ron("6s", West), "9s7p1z");
    let win = example.win();
    assert_eq!((win.points, win.changes.as_slice()), (34, &[0, 34, -34][..]));
    assert_eq!(
        arithmetic(&example.rules(), &win.lines, &win.payments[0]),
        "1 + 1 + 1 + 1 + 2 + 2 + 1 + 5 + 5 × 4 = 34"
    );
}

#[test]
fn on_a_self_draw_each_opponent_pays_in_full() {
    assert_eq!(totenko(NATURAL).tsumo("4s").changes(), [-5, 10, -5]);
}

#[test]
fn the_seat_before_east_is_west() {
    let example = totenko(NATURAL).seat(East).ron("4s", South).with(|_, claim| claim.from = None);
    assert_eq!(example.changes(), [5, 0, -5]);
}

fn count(points: u32, chips: Option<u32>, claim: Claim) -> Count {
    Count { seat: South, points: Some(points), chips, claim, ..Count::default() }
}

#[test]
fn a_counted_hand_is_paid_in_the_same_way() {
    let (totenko, tsukasadori) = (rules("totenko", &[]), rules("tsukasadori", &[]));
    let win = price(&totenko, &count(13, None, Claim::default())).unwrap();
    assert_eq!(
        (win.changes.as_slice(), arithmetic(&totenko, &win.lines, &win.payments[0])),
        (&[-13, 13, 0][..], "13".into())
    );

    let win = price(&tsukasadori, &count(12, Some(3), Claim { by: By::Tsumo, ..Claim::default() })).unwrap();
    assert_eq!((win.changes.as_slice(), spell(&win.lines)), (&[-27, 54, -27][..], "points 12, chips 3".into()));

    assert_eq!(spell(&price(&tsukasadori, &count(12, Some(0), Claim::default())).unwrap().lines), "points 12");

    let fever = Some(Fever { tsumo: 6, deal_ins: PerSeat([Some(4), None, Some(9), None]) });
    let win =
        price(&tsukasadori, &count(40, Some(0), Claim { fever, liable: Some(East), ..Claim::default() })).unwrap();
    assert_eq!(win.changes.as_slice(), [-700, 1000, -300]);
    assert_eq!(arithmetic(&tsukasadori, &win.lines, &win.payments[0]), "40 × 10 + 300 = 700");
}

#[test]
fn a_count_that_no_win_has_is_refused() {
    let refusal = |preset, count: Count| price(&rules(preset, &[]), &count).unwrap_err().code();
    assert_eq!(refusal("totenko", count(2, None, Claim::default())), Code::OutOfRange);
    assert_eq!(refusal("totenko", count(9, Some(1), Claim::default())), Code::FieldNotRead);
    assert_eq!(refusal("tsukasadori", Count { seat: South, ..Count::default() }), Code::MissingField);
    let no_wins = Claim { fever: Some(Fever::default()), ..Claim::default() };
    assert_eq!(refusal("tsukasadori", count(9, None, no_wins)), Code::FeverOmitsWin);
}

/// What the ending pays under Totenko and under Tsukasadori. A nagashi or false win is south's.
fn settled(ending: Ending, ready: &[Seat]) -> [Vec<i64>; 2] {
    let settlement = Settlement { ending, ready: Seats::of(ready), ..Settlement::default() };
    ["totenko", "tsukasadori"]
        .map(|preset| settle(&rules(preset, &[]), &Position::default(), &settlement).unwrap().as_slice().to_vec())
}

#[test]
fn those_not_ready_pay_those_who_are() {
    assert_eq!(settled(Ending::Exhaustive, &[West]), [[-5, -5, 10], [-30, -30, 60]]);
    assert_eq!(settled(Ending::Exhaustive, &[East, West]), [[5, -10, 5], [30, -60, 30]]);
    assert_eq!(settled(Ending::Exhaustive, &[East, South, West]), [[0; 3]; 2]);
}

#[test]
fn nagashi_and_chombo_have_fixed_prices() {
    assert_eq!(settled(Ending::Nagashi, &[]), [[-50, 100, -50], [-100_000, 200_000, -100_000]]);
    assert_eq!(settled(Ending::FalseWin, &[]), [[30, -60, 30]; 2]);
}

#[test]
fn the_amounts_follow_from_the_lines() {
    let sum =
        |lines: &[Line], unit| lines.iter().filter(|line| line.unit == unit).map(|line| line.value as i64).sum::<i64>();
    for seed in 0..120u32 {
        let (preset, chip) = if seed % 3 == 0 { ("totenko", 0) } else { ("tsukasadori", seed % 11) };
        let overrides: Vec<_> = (rules(preset, &[]).each_option().zip(0..))
            .map(|((spec, _), place)| match &spec.choices()[..] {
                [] => (spec.id, chip.into()),
                choices => (spec.id, choices[(seed >> place) as usize % choices.len()]),
            })
            .collect();
        let rules = rules(preset, &overrides);
        let (position, claim) = random_hand(&rules, seed.into()).unwrap();
        let win = score(&rules, &position, &claim).unwrap().win().unwrap();
        assert_shows_hand(&win, &position, &claim);
        let value = sum(&win.lines, Unit::Points) + i64::from(chip) * sum(&win.lines, Unit::Chips);
        for payment in &win.payments {
            let wins =
                payment.lines.iter().find(|line| line.id == LineId::FeverWins).map_or(1, |line| line.value as i64);
            assert_eq!((payment.amount, win.changes[payment.from]), (value * wins, -value * wins), "seed {seed}");
        }
        assert_eq!(win.points, win.payments.iter().map(|payment| payment.amount).sum::<i64>(), "seed {seed}");
    }
}
