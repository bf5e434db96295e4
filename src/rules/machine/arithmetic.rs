//! Python's operators on whole numbers, within 64 bits.

use super::fault;
use crate::diagnostic::Result;
use crate::rules::syntax::Operator;

/// Applies an operator as Python does: division rounds down, and a remainder has the divisor's
/// sign. A result that is no whole number of 64 bits is a fault.
#[inline]
pub fn calculate(operator: Operator, a: i64, b: i64) -> Result<i64> {
    let result = match operator {
        Operator::Divide | Operator::Remainder if b == 0 => return Err(fault::division()),
        Operator::Power | Operator::ShiftLeft | Operator::ShiftRight if b < 0 => {
            return Err(fault::negative_exponent(b));
        }
        Operator::Add => a.checked_add(b),
        Operator::Subtract => a.checked_sub(b),
        Operator::Multiply => a.checked_mul(b),
        Operator::Divide => floored_quotient(a, b),
        Operator::Remainder => Some(floored_remainder(a, b)),
        // Beyond 64, only the powers of -1, 0 and 1 fit, so only the exponent's parity can matter.
        Operator::Power => a.checked_pow(b.min(64 + b % 2) as u32),
        Operator::And => Some(a & b),
        Operator::Or => Some(a | b),
        Operator::Xor => Some(a ^ b),
        Operator::ShiftLeft => i64::try_from(i128::from(a) << b.min(64)).ok(),
        Operator::ShiftRight => Some(a >> b.min(63)),
    };
    result.ok_or_else(fault::overflow)
}

#[inline]
fn floored_quotient(a: i64, b: i64) -> Option<i64> {
    let quotient = a.checked_div(b)?;
    if was_rounded_up(a % b, b) {
        Some(quotient - 1)
    } else {
        Some(quotient)
    }
}

#[inline]
fn floored_remainder(a: i64, b: i64) -> i64 {
    let remainder = a.wrapping_rem(b);
    if was_rounded_up(remainder, b) {
        remainder + b
    } else {
        remainder
    }
}

/// Returns whether Rust's division, which rounds towards zero, rounded up to leave this remainder.
#[inline]
fn was_rounded_up(remainder: i64, divisor: i64) -> bool {
    remainder != 0 && (remainder < 0) != (divisor < 0)
}
