//! Under any house rules, every amount can be worked out again from the lines.

use mahjong_rules::{Unit, random_hand, score};

use crate::support::{Random, assert_changes_are_payments, assert_shows_hand};

#[test]
fn the_amounts_follow_from_the_lines() {
    let mut random = Random::new(1);
    for seed in 0..100 {
        let (preset, stake) = random.pick(&[("xiamen", "unit"), ("fuzhou", "base")]);
        let amount = 1 + random.below(20);
        let rules = random.rules(preset, &[(stake, amount)]);
        let (mut position, claim) = random_hand(&rules, seed).unwrap();
        position.repeats = random.below(5);
        let win = score(&rules, &position, &claim).unwrap().win().unwrap();
        assert_shows_hand(&win, &position, &claim);

        // Read from the top, with the payer's own lines first, each line adds to the figure or multiplies it.
        for payment in &win.payments {
            let figure = payment.lines.iter().chain(&win.lines).fold(0.0, |figure, line| match line.unit {
                Unit::Times => figure * line.value,
                _ => figure + line.value,
            });
            assert_eq!(payment.amount as f64, figure, "{rules:?} {win:?}");
        }
        assert_eq!(win.points, win.changes[position.seat]);
        assert_changes_are_payments(&win, position.seat, 0);
    }
}
