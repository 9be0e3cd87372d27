//! Arithmetic, written out in digits and signs.

use crate::line::figure;

#[derive(Default)]
pub(crate) struct Working(pub String);

impl Working {
    /// Adds a sign and the number after it.
    #[inline(never)]
    pub fn put(&mut self, sign: &str, number: f64) -> &mut Working {
        self.mark(sign).mark(&figure(number))
    }

    /// Adds or takes away a number.
    pub fn add(&mut self, number: f64) -> &mut Working {
        self.put(if number < 0.0 { " − " } else { " + " }, number.abs())
    }

    /// Adds what the number `from` became, if that is another.
    pub fn arrow(&mut self, from: f64, to: f64) -> &mut Working {
        if from == to { self } else { self.put(" → ", to) }
    }

    /// Adds a sign alone.
    #[inline(never)]
    pub fn mark(&mut self, sign: &str) -> &mut Working {
        self.0.push_str(sign);
        self
    }

    /// Puts brackets round all that there is.
    pub fn bracket(&mut self) -> &mut Working {
        self.0 = ["(", &self.0, ")"].concat();
        self
    }
}
