//! Under any house rules, every amount can be worked out again from the lines.

use mahjong_rules::{By, Claim, Count, LineId, Rules, Seat, Unit, Win, price, random_hand, score};

use crate::support::{Random, assert_changes_are_payments, assert_shows_hand, has_option, total};

fn any_rules(random: &mut Random) -> Rules {
    let (preset, repeat_value) = (random.pick(&["tenhou", "tenhou-3p"]), 600 * random.below(4));
    random.rules(preset, &[("repeatValue", repeat_value)])
}

fn base_points(rules: &Rules, win: &Win, by: By) -> f64 {
    let has = |id, choice: &'static str| has_option(rules, id, choice);
    let [yakuman, han, fu] = [Unit::Yakuman, Unit::Han, Unit::Fu].map(|unit| total(&win.lines, unit));
    let formula = fu * 2f64.powf(han + 2.0);
    if has("renhou", "mangan") && win.lines.iter().any(|line| line.id == LineId::Renhou) {
        return 2000.0;
    } else if has_option(rules, "aotenjou", true) {
        return formula;
    }

    let first_han = |id| {
        let choices = ["10-han", "11-han", "12-han", "13-han", "14-han", "15-han"];
        choices.iter().position(|choice| has(id, choice)).map_or(f64::INFINITY, |place| 10.0 + place as f64)
    };
    let step = first_han("countedYakuman") + if has("countedDoubleYakuman", "twice-plus-2") { 2.0 } else { 0.0 };
    let most = if has_option(rules, "countedTripleYakuman", true) { 9 } else { 2 };
    let most = if has("countedDoubleYakuman", "none") { 1 } else { most };
    let steps = std::iter::successors(Some(first_han("countedYakuman")), |from| Some(from + step));
    let yakuman = yakuman + steps.take(most).filter(|from| han >= *from).count() as f64;
    let mangans = (3..=5u32).find(|mangans| has_option(rules, "yakumanInMangans", *mangans)).unwrap();
    let rounds_up = has("roundUpMangan", "always") || (has("roundUpMangan", "tsumo-only") && by == By::Tsumo);
    match han {
        _ if yakuman > 0.0 => (yakuman * f64::from(mangans) * 2000.0).round(),
        _ if han >= first_han("sanbaiman") => 6000.0,
        8.0.. => 4000.0,
        6.0.. => 3000.0,
        _ if han == 5.0 || (rounds_up && formula == 1920.0) => 2000.0,
        _ => formula.min(2000.0),
    }
}

#[track_caller]
fn assert_follows_from_lines(rules: &Rules, win: &Win, winner: Seat, by: By) {
    let roundings = [("exact", 1), ("hundred", 100), ("thousand", 1000)];
    let (_, step) = roundings.into_iter().find(|(choice, _)| has_option(rules, "paymentRounding", *choice)).unwrap();
    let base = base_points(rules, win, by);
    for payment in &win.payments {
        let own = |id| payment.lines.iter().find(|line| line.id == id).map_or(0.0, |line| line.value);
        let share = ((base * (own(LineId::RonShare) + own(LineId::TsumoShare))) as u64).next_multiple_of(step) as f64;
        let due = (share + own(LineId::LiableShare)) * own(LineId::Wareme).max(1.0);
        assert_eq!(payment.amount as f64, due + own(LineId::Repeats), "{rules:?} {win:?}");
    }
    let stake = |id| win.lines.iter().find(|line| line.id == id).map_or(0, |line| line.value as i64);
    assert_eq!(win.points + stake(LineId::Repeats), win.payments.iter().map(|payment| payment.amount).sum::<i64>());
    assert_changes_are_payments(win, winner, stake(LineId::Deposits));
}

#[test]
fn the_amounts_of_a_scored_hand_follow_from_the_lines() {
    let mut random = Random::new(1);
    for seed in 0..100 {
        let rules = any_rules(&mut random);
        let (mut position, claim) = random_hand(&rules, seed).unwrap();
        (position.repeats, position.sticks) = (random.below(3), random.below(3));
        let win = score(&rules, &position, &claim).unwrap().win().unwrap();
        assert_shows_hand(&win, &position, &claim);
        assert_follows_from_lines(&rules, &win, position.seat, claim.by);
    }
}

/// Bots seldom reach the limits, which a count does at will.
#[test]
fn the_amounts_of_a_counted_hand_follow_from_the_lines() {
    let mut random = Random::new(2);
    for _ in 0..500 {
        let rules = any_rules(&mut random);
        let has_limits = has_option(&rules, "aotenjou", false);
        let han_span = random.pick(&[4, 14, if has_limits { 50 } else { 25 }]);
        let count = Count {
            seat: random.pick(&[Seat::East, Seat::South, Seat::West]),
            claim: Claim { by: random.pick(&[By::Ron, By::Tsumo]), ..Claim::default() },
            han: Some(2 + random.below(han_span)),
            fu: Some(random.pick(&[30, 40, 60, 110])),
            yakuman: random.pick(&[None, None, None, Some(1.5), Some(3.0)]).filter(|_| has_limits),
            repeats: random.below(3),
            sticks: random.below(3),
            ..Count::default()
        };
        assert_follows_from_lines(&rules, &price(&rules, &count).unwrap(), count.seat, count.claim.by);
    }
}
