//! A payment's arithmetic, written out in digits and signs.

use crate::line::figure;

/// A formula that is written from left to right.
#[derive(Default)]
pub(crate) struct Formula(pub String);

impl Formula {
    /// Adds a sign and the number after it.
    pub fn put(&mut self, sign: &str, number: f64) -> &mut Formula {
        self.mark(sign).mark(&figure(number))
    }

    /// Adds or takes away a number.
    pub fn add(&mut self, number: f64) -> &mut Formula {
        self.put(if number < 0.0 { " − " } else { " + " }, number.abs())
    }

    /// Adds what the number `from` became, if that is another.
    pub fn arrow(&mut self, from: f64, to: f64) -> &mut Formula {
        if from == to { self } else { self.put(" → ", to) }
    }

    /// Adds a sign alone.
    pub fn mark(&mut self, sign: &str) -> &mut Formula {
        self.0.push_str(sign);
        self
    }

    /// Puts brackets round all that has been written.
    pub fn bracket(&mut self) -> &mut Formula {
        self.0 = format!("({})", self.0);
        self
    }
}
