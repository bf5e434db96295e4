//! Formulas: Python expressions over figures, in which a tip states what it finds and what holds.
//!
//! Unlike the rules, they have fractions and know how sure a number is. They are small and seldom
//! run, so they are interpreted straight from Ruff's tree.

mod evaluate;
mod functions;
mod operators;
mod value;

use std::cell::Cell;

use ruff_python_ast as py;

use crate::diagnostic::{Code, Diagnostic, Place, Result};
use evaluate::Evaluator;
pub use value::{Estimate, FormulaValue};

/// The longest formula. It is short enough for any thread's stack, however it is nested.
const MAX_BYTES: usize = 1000;

/// Visiting so many nodes and items takes about as long as one step of the machine.
const WORK_PER_STEP: u64 = 4;

/// Looks up the value of a name.
pub type Lookup<'a> = &'a dyn Fn(&str) -> Option<FormulaValue>;

/// A formula that has been read.
pub struct Formula {
    text: String,
    tree: py::Expr,
    /// Where it is written, for its errors.
    place: Option<Place>,
    /// The nodes and items that it has visited, over all the times that it was worked out.
    work: Cell<u64>,
}

impl Formula {
    /// Reads the formula that is written at `place`. It may run over several lines.
    pub fn parse(text: &str, place: Option<Place>) -> Result<Self> {
        if text.len() > MAX_BYTES {
            let message = format!("a formula may be at most {MAX_BYTES} characters long");
            let error = bad_formula(message).hint("give its parts figures of their own");
            return Err(error.at(place));
        }
        let text = text.trim().replace(['\n', '\r'], " ");
        match ruff_python_parser::parse_expression(&text) {
            Ok(parsed) => Ok(Self {
                tree: parsed.expr().clone(),
                text,
                place,
                work: Cell::new(0),
            }),
            Err(fault) => Err(bad_formula(fault.error.to_string()).at(place)),
        }
    }

    /// Returns its text.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Returns its words, among which are all the names that it uses.
    pub fn words(&self) -> impl Iterator<Item = &str> {
        words_of(&self.text)
    }

    /// Returns the work that it has taken so far, in steps of the machine.
    pub fn steps(&self) -> u64 {
        self.work.get() / WORK_PER_STEP
    }

    /// Works it out.
    pub fn value(&self, lookup: Lookup<'_>) -> Result<FormulaValue> {
        let mut evaluator = Evaluator::new(lookup);
        let value = evaluator.evaluate(&self.tree);
        self.work.set(self.work.get() + evaluator.work as u64);
        value.map_err(|error| self.locate(error))
    }

    /// Works it out to a number. True counts as 1.
    pub fn number(&self, lookup: Lookup<'_>) -> Result<Estimate> {
        let number = self.value(lookup)?.number();
        number.map_err(|error| self.locate(error))
    }

    /// Works it out to true or false.
    pub fn truth(&self, lookup: Lookup<'_>) -> Result<bool> {
        let truth = self.value(lookup)?.truth();
        truth.map_err(|error| self.locate(error))
    }

    /// Works it out to a list.
    pub fn items(&self, lookup: Lookup<'_>) -> Result<Vec<FormulaValue>> {
        let value = self.value(lookup)?;
        let items = value.items().map_err(|error| self.locate(error))?;
        Ok(items.to_vec())
    }

    /// Points an error at the formula, unless it has a place already.
    pub fn locate(&self, error: Diagnostic) -> Diagnostic {
        error.or_at(self.place.clone())
    }
}

/// Returns the words of a piece of code, among which are all the names that it uses.
pub fn words_of(code: &str) -> impl Iterator<Item = &str> {
    code.split(|c: char| !c.is_alphanumeric() && c != '_')
}

fn bad_formula(message: impl Into<String>) -> Diagnostic {
    Diagnostic::error(Code::BadTip, message)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Works a formula out with `low` at 40 ± 1 and `high` at 41 ± 1.
    fn outcome(text: &str) -> String {
        let sampled = |value| Some(FormulaValue::Number(Estimate { value, error: 1.0 }));
        let lookup = |name: &str| match name {
            "low" => sampled(40.0),
            "high" => sampled(41.0),
            _ => None,
        };
        match Formula::parse(text, None).and_then(|formula| formula.value(&lookup)) {
            Ok(value) => value.to_string(),
            Err(error) => error.code.to_string(),
        }
    }

    #[test]
    fn formulas_mean_what_they_do_in_python() {
        for (text, expected) in [
            ("[7 / 2, -7 // 2, -7 % 3, 2 ** 3]", "[3.5, -4, 2, 8]"),
            ("1 < 2 <= 2 and not 3 in (1, 2)", "true"),
            ("[a * b for a, b in zip([1, 2], [3, 4]) if a > 1]", "[8]"),
            ("(list(range(5, 0, -2)) + [0] * 2)[1:-1]", "[3, 1, 0]"),
            ("sorted({3, 1, 3})[::-1].index(1)", "1"),
            ("100 / chance(sum(dice) == 7 for dice in rolls(2))", "6"),
            ("chance(dice.count(6) >= 1 for dice in rolls(4))", "51.7747"),
        ] {
            assert_eq!(outcome(text), expected, "{text}");
        }
    }

    #[test]
    fn sampled_figures_are_compared_only_where_the_sample_can_tell() {
        assert_eq!(outcome("high > 39"), "true");
        assert_eq!(outcome("high == max(low, high)"), "true");
        assert_eq!(outcome("high > low"), "unproved-tip");
        assert_eq!(outcome("low == 40"), "unproved-tip");
    }

    #[test]
    fn faulty_formulas_are_errors() {
        for text in [
            "1 / 0",
            "[1][1]",
            "1 +",
            "min([])",
            "rolls(30)",
            "9.0 ** 999",
            "[[0] * 50000] * 50000",
        ] {
            assert_eq!(outcome(text), "bad-tip", "{text}");
        }
        let endless = "[1 for a in rolls(6) for b in rolls(6)]";
        assert_eq!(outcome(endless), "bad-tip");
    }
}
