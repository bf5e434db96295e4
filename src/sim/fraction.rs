//! Fractions of any length, in which exact means and shares are given.

use std::fmt;

use num_bigint::{BigInt, BigUint};
use num_integer::Integer;
use num_traits::{One, ToPrimitive, Zero};

/// A fraction. It displays in its lowest terms: as `7/2`, or as `3` if it is a whole number.
///
/// A sum is not reduced until it is looked at, since that costs far more than adding.
#[derive(Clone)]
pub struct Fraction {
    numerator: BigInt,
    denominator: BigInt,
}

impl Fraction {
    /// Reduces a fraction, whose denominator must not be 0.
    pub fn new(numerator: BigInt, denominator: BigUint) -> Self {
        let denominator = BigInt::from(denominator);
        let divisor = numerator.gcd(&denominator);
        Self {
            numerator: numerator / &divisor,
            denominator: denominator / divisor,
        }
    }

    /// Returns a whole number as a fraction.
    pub fn whole(number: i64) -> Self {
        Self::new(number.into(), BigUint::one())
    }

    /// Adds the product of `base` and `numerator / denominator`.
    pub fn add_share(&mut self, base: &Self, numerator: BigInt, denominator: u128) {
        let share_numerator = &base.numerator * numerator;
        let share_denominator = &base.denominator * denominator;
        if self.numerator.is_zero() {
            self.numerator = share_numerator;
            self.denominator = share_denominator;
        } else if self.denominator == share_denominator {
            self.numerator += share_numerator;
        } else {
            let common = self.denominator.lcm(&share_denominator);
            self.numerator *= &common / &self.denominator;
            self.numerator += share_numerator * (&common / share_denominator);
            self.denominator = common;
        }
    }

    /// Adds another fraction.
    pub fn add(&mut self, other: &Self) {
        self.add_share(other, BigInt::one(), 1);
    }

    /// Returns the length of its lowest denominator in bits.
    pub fn bits(&self) -> u64 {
        self.reduced().denominator.bits()
    }

    /// Returns its value, or `None` if one of its two parts is too large for a float.
    pub fn to_f64(&self) -> Option<f64> {
        let Self {
            numerator,
            denominator,
        } = self.reduced();
        let numerator = numerator.to_f64().filter(|part| part.is_finite())?;
        let denominator = denominator.to_f64().filter(|part| part.is_finite())?;
        Some(numerator / denominator)
    }

    fn reduced(&self) -> Self {
        Self::new(self.numerator.clone(), self.denominator.magnitude().clone())
    }
}

impl Default for Fraction {
    fn default() -> Self {
        Self::whole(0)
    }
}

impl fmt::Display for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            numerator,
            denominator,
        } = self.reduced();
        if denominator.is_one() {
            write!(f, "{numerator}")
        } else {
            write!(f, "{numerator}/{denominator}")
        }
    }
}
