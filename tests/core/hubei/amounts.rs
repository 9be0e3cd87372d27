//! Under any house rules, every amount can be worked out again from the lines.

use mahjong_rules::{Line, LineId, Unit, random_hand, score};

use crate::support::{Random, assert_changes_are_payments, assert_shows_hand, total};

/// The shared points, doubled for each fan and multiplied by each factor.
fn raw_figure(shared: &[Line], own: &[Line]) -> f64 {
    let both = [shared, own].concat();
    let factors: f64 = both.iter().filter(|line| line.unit == Unit::Times).map(|line| line.value).product();
    total(shared, Unit::Points) * 2f64.powf(total(&both, Unit::Fan)) * factors
}

#[test]
fn the_amounts_follow_from_the_lines() {
    let mut random = Random::new(1);
    let mut capped = 0;
    for seed in 0..100 {
        let preset =
            random.pick(&["wuhan", "wuhan-red-green", "wuhan-seven-skins", "wuhan-seven-skins-red", "jingzhou"]);
        let (minimum, cap) = (random.below(17), random.pick(&[16, 50, 128, 300]));
        let rules = random.rules(preset, &[("minimum", minimum), ("cap", cap)]);
        let (position, claim) = random_hand(&rules, seed).unwrap();
        let win = score(&rules, &position, &claim).unwrap().win().unwrap();
        assert_shows_hand(&win, &position, &claim);

        for payment in &win.payments {
            let raw = raw_figure(&win.lines, &payment.lines);
            // Liability moves points from payer to payer. Any other points of a payer's are a cap, which replaces the figure.
            let points = payment.lines.iter().filter(|line| line.unit == Unit::Points);
            let (moved, caps): (Vec<Line>, Vec<Line>) =
                points.partition(|line| matches!(line.id, LineId::Liability | LineId::Covered));
            let amount = caps.first().map_or(raw, |cap| cap.value) + total(&moved, Unit::Points);
            assert_eq!(payment.amount as f64, amount, "{rules:?} {win:?}");
            assert!(raw < cap.into() || caps.len() == 1, "{rules:?} {win:?}");
            capped += caps.len();
        }
        assert_eq!(win.points, win.changes[position.seat]);
        assert_changes_are_payments(&win, position.seat, 0);
    }
    assert!((30..250).contains(&capped), "{capped} payments were capped");
}
