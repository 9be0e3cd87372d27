//! Exact sums over trials, and the estimates that follow from them.

use std::ops::AddAssign;

use serde::{Deserialize, Serialize};

/// The normal quantile of a 95% interval.
const Z: f64 = 1.959_963_984_540_054;

/// An amount is summed in digits of this many bits, so that the sum of each digit stays exact over any trials.
const DIGIT_BITS: usize = 20;
const AMOUNT_DIGITS: usize = 3;
const SQUARE_DIGITS: usize = 2 * AMOUNT_DIGITS;

/// How many places the sums of an amount take: its gains, its losses and its squares.
pub(super) const AMOUNT: usize = 2 * AMOUNT_DIGITS + SQUARE_DIGITS;

/// A mean and its 95% interval.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Estimate {
    /// The mean over the trials.
    pub mean: f64,
    /// The interval's lower end.
    pub low: f64,
    /// Its upper end.
    pub high: f64,
}

impl Estimate {
    /// A chance, with Wilson's interval, which also holds near 0 and 1.
    pub(super) fn chance(hits: f64, trials: f64) -> Estimate {
        if trials == 0.0 {
            return Estimate { mean: 0.0, low: 0.0, high: 1.0 };
        }
        let (mean, scale) = (hits / trials, trials + Z * Z);
        let centre = (hits + Z * Z / 2.0) / scale;
        let reach = Z * (hits * (1.0 - mean) + Z * Z / 4.0).sqrt() / scale;
        Estimate { mean, low: (centre - reach).max(0.0).min(mean), high: (centre + reach).min(1.0).max(mean) }
    }

    /// The mean of the amounts that were added to `sums`, with the normal interval.
    pub(super) fn amount(sums: &[f64], trials: f64) -> Estimate {
        let joined = |digits: &[f64]| digits.iter().rfold(0.0, |sum, digit| sum * f64::from(1 << DIGIT_BITS) + digit);
        let (gains, losses) = (joined(&sums[..AMOUNT_DIGITS]), joined(&sums[AMOUNT_DIGITS..2 * AMOUNT_DIGITS]));
        let (squares, trials) = (joined(&sums[2 * AMOUNT_DIGITS..AMOUNT]), trials.max(1.0));
        let mean = (gains - losses) / trials;
        let variance = (squares - trials * mean * mean).max(0.0) / (trials - 1.0).max(1.0);
        let reach = Z * (variance / trials).sqrt();
        Estimate { mean, low: if losses > 0.0 { mean - reach } else { (mean - reach).max(0.0) }, high: mean + reach }
    }
}

/// Adds an amount to the first [`AMOUNT`] of `sums`.
pub(super) fn add_amount(sums: &mut [f64], amount: i64) {
    let mut add = |first: usize, mut value: u128| {
        for sum in &mut sums[first..] {
            if value == 0 {
                break;
            }
            *sum += f64::from(value as u32 & ((1 << DIGIT_BITS) - 1));
            value >>= DIGIT_BITS;
        }
    };
    let size = u128::from(amount.unsigned_abs());
    add(if amount < 0 { AMOUNT_DIGITS } else { 0 }, size);
    add(2 * AMOUNT_DIGITS, size * size);
}

/// What some of a simulation's trials came to. Its size does not depend on their number.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TrialSums(pub(crate) Vec<f64>);

impl TrialSums {
    /// The sums, made `size` long.
    pub(super) fn sums(&self, size: usize) -> Vec<f64> {
        let mut sums = self.0.clone();
        sums.resize(size, 0.0);
        sums
    }
}

impl AddAssign<&TrialSums> for TrialSums {
    fn add_assign(&mut self, other: &TrialSums) {
        self.0.resize(self.0.len().max(other.0.len()), 0.0);
        self.0.iter_mut().zip(&other.0).for_each(|(sum, more)| *sum += more);
    }
}
