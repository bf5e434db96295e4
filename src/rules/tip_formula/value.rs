//! The values of formulas, whose numbers know how far they may be off.

use std::cmp::Ordering;
use std::fmt;
use std::sync::Arc;

use super::bad_formula;
use crate::definition::{Literal, ProvedValue};
use crate::diagnostic::{Code, Diagnostic, Result};

/// Exact numbers that differ by less than this share differ only by the rounding of floats.
const FLOAT_TOLERANCE: f64 = 1e-9;

/// A value is shown to its author with four decimals.
const SHOWN_PRECISION: f64 = 1e4;

/// A number, and how far it may be off.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    /// The number.
    pub value: f64,
    /// How far a sample may be off, or 0 if the number is exact.
    pub error: f64,
}

impl Estimate {
    /// Makes a number that is known exactly.
    pub fn exact(value: f64) -> Self {
        Self { value, error: 0.0 }
    }

    /// Compares two numbers. It is an error if their samples cannot tell which is greater.
    fn compare(self, other: Self) -> Result<Ordering> {
        let gap = (self.value - other.value).abs();
        let noise = FLOAT_TOLERANCE * self.value.abs().max(1.0);
        let doubt = self.error.hypot(other.error);
        if self == other || (doubt == 0.0 && gap <= noise) {
            return Ok(Ordering::Equal);
        }
        if gap <= doubt {
            let message = format!("{self} and {other} are too close for a sample to tell apart");
            return Err(Diagnostic::error(Code::UnprovedTip, message)
                .hint("give the figures more `decimals` or `exact = true`, or say less"));
        }
        Ok(self.value.total_cmp(&other.value))
    }
}

impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", shown(self.value))?;
        if self.error > 0.0 {
            write!(f, " ± {}", shown(self.error))?;
        }
        Ok(())
    }
}

fn shown(value: f64) -> f64 {
    // Adding zero turns a negative zero into a plain one.
    (value * SHOWN_PRECISION).round() / SHOWN_PRECISION + 0.0
}

/// What a formula works out to. It displays as TOML writes it.
#[derive(Clone, Debug)]
pub enum FormulaValue {
    /// A number, whole or not.
    Number(Estimate),
    /// True or false.
    Truth(bool),
    /// A symbol of the rules, or the name of a point.
    Word(Arc<str>),
    /// A list, a tuple, or a set in ascending order.
    List(Arc<[FormulaValue]>),
}

impl FormulaValue {
    /// Makes a number that is known exactly.
    pub fn exact(value: f64) -> Self {
        Self::Number(Estimate::exact(value))
    }

    /// Returns it as a number. True counts as 1.
    pub fn number(&self) -> Result<Estimate> {
        match self {
            Self::Number(number) => Ok(*number),
            Self::Truth(truth) => Ok(Estimate::exact(f64::from(*truth))),
            _ => Err(bad_formula(format!("`{self}` is no number"))),
        }
    }

    /// Returns it as a whole number, which must be exact.
    pub fn whole(&self) -> Result<i64> {
        let number = self.number()?;
        let nearest = number.value.round();
        if number.error > 0.0 || (number.value - nearest).abs() > FLOAT_TOLERANCE {
            let error = bad_formula(format!("{number} is no whole number"));
            return Err(error.hint("`round(…)` makes it one"));
        }
        Ok(nearest as i64)
    }

    /// Returns it as true or false. A number is true unless it is 0.
    pub fn truth(&self) -> Result<bool> {
        match self {
            Self::Truth(truth) => Ok(*truth),
            Self::Number(number) => Ok(number.compare(Estimate::exact(0.0))?.is_ne()),
            _ => Err(bad_formula(format!("`{self}` is neither true nor false"))),
        }
    }

    /// Returns its items, if it is a list.
    pub fn items(&self) -> Result<&[Self]> {
        match self {
            Self::List(items) => Ok(items),
            _ => Err(bad_formula(format!("`{self}` is no list"))),
        }
    }

    /// Returns how far the least sure of its numbers may be off.
    pub fn error(&self) -> f64 {
        match self {
            Self::Number(number) => number.error,
            Self::List(items) => items.iter().map(Self::error).fold(0.0, f64::max),
            Self::Truth(_) | Self::Word(_) => 0.0,
        }
    }

    /// Returns whether all of its numbers lie between `-limit` and `limit`.
    pub fn is_within(&self, limit: f64) -> bool {
        match self {
            Self::Number(number) => number.value.abs() <= limit,
            Self::List(items) => items.iter().all(|item| item.is_within(limit)),
            Self::Truth(_) | Self::Word(_) => true,
        }
    }

    /// Returns it as a game's file would write it, if its numbers are whole.
    pub fn literal(&self) -> Result<Literal> {
        Ok(match self {
            Self::Number(_) => Literal::Int(self.whole()?),
            Self::Truth(truth) => Literal::Bool(*truth),
            Self::Word(word) => Literal::Text(word.to_string()),
            Self::List(items) => {
                Literal::List(items.iter().map(Self::literal).collect::<Result<_>>()?)
            }
        })
    }

    /// Returns whether a `recorded` value is this one, as far as this is sure and is shown.
    pub fn confirms(&self, recorded: &Self) -> bool {
        match (self, recorded) {
            (Self::Number(found), Self::Number(recorded)) => {
                (found.value - recorded.value).abs() <= found.error + 1.0 / SHOWN_PRECISION
            }
            (Self::List(found), Self::List(recorded)) => {
                let mut pairs = found.iter().zip(recorded.iter());
                found.len() == recorded.len() && pairs.all(|(a, b)| a.confirms(b))
            }
            _ => self.compare(recorded).is_ok_and(Ordering::is_eq),
        }
    }

    /// Compares two values as Python does. It is an error if they have no order, or if their
    /// samples cannot tell it.
    pub(super) fn compare(&self, other: &Self) -> Result<Ordering> {
        match (self, other) {
            (Self::Word(a), Self::Word(b)) => Ok(a.cmp(b)),
            (Self::List(a), Self::List(b)) => {
                for (a, b) in a.iter().zip(b.iter()) {
                    let order = a.compare(b)?;
                    if order.is_ne() {
                        return Ok(order);
                    }
                }
                Ok(a.len().cmp(&b.len()))
            }
            _ => self.number()?.compare(other.number()?),
        }
    }
}

impl FromIterator<Self> for FormulaValue {
    fn from_iter<I: IntoIterator<Item = Self>>(items: I) -> Self {
        Self::List(items.into_iter().collect())
    }
}

impl From<i64> for FormulaValue {
    fn from(number: i64) -> Self {
        Self::exact(number as f64)
    }
}

impl From<usize> for FormulaValue {
    fn from(number: usize) -> Self {
        Self::exact(number as f64)
    }
}

impl From<&Literal> for FormulaValue {
    fn from(literal: &Literal) -> Self {
        match literal {
            Literal::Bool(truth) => Self::Truth(*truth),
            Literal::Int(number) => Self::from(*number),
            Literal::Text(word) => Self::Word(word.as_str().into()),
            Literal::List(items) => items.iter().map(Self::from).collect(),
        }
    }
}

impl From<&ProvedValue> for FormulaValue {
    fn from(proved: &ProvedValue) -> Self {
        match proved {
            ProvedValue::Truth(truth) => Self::Truth(*truth),
            ProvedValue::Number(number) => Self::exact(*number),
            ProvedValue::Word(word) => Self::Word(word.as_str().into()),
            ProvedValue::List(items) => items.iter().map(Self::from).collect(),
        }
    }
}

impl fmt::Display for FormulaValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{}", shown(number.value)),
            Self::Truth(truth) => write!(f, "{truth}"),
            Self::Word(word) => write!(f, "\"{word}\""),
            Self::List(items) => {
                let items: Vec<String> = items.iter().map(Self::to_string).collect();
                write!(f, "[{}]", items.join(", "))
            }
        }
    }
}
