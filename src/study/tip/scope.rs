//! The names that a tip's formulas can use, and the values in its file that are formulas.

use std::cell::Cell;
use std::rc::Rc;

use indexmap::IndexMap;

use crate::catalogue::Game;
use crate::definition::{At, Literal};
use crate::diagnostic::{Code, Diagnostic, Result, Span};
use crate::rules::{Formula, FormulaValue, Lookup};

/// The steps that a tip may spend on formulas other than those of its figures' values.
const MAX_STEPS: u64 = 10_000_000;

/// A game's parameters, and the figures and variables that are known so far.
#[derive(Clone)]
pub struct Scope<'a> {
    /// The game that the tip is printed with.
    pub game: &'a Game,
    /// The figures and variables by name.
    pub values: IndexMap<String, FormulaValue>,
    /// The steps that formulas have taken in this scope, and in all that are made from it.
    steps: Rc<Cell<u64>>,
}

impl<'a> Scope<'a> {
    /// Makes a scope that knows only a game's parameters.
    pub fn new(game: &'a Game) -> Self {
        Self {
            game,
            values: IndexMap::new(),
            steps: Rc::default(),
        }
    }

    /// Returns this scope with one more name.
    pub fn with(&self, name: &str, value: FormulaValue) -> Self {
        let mut wider = self.clone();
        wider.values.insert(name.to_owned(), value);
        wider
    }

    /// Returns the value of a name.
    pub fn get(&self, name: &str) -> Option<FormulaValue> {
        let param = || self.game.params.get(name).map(FormulaValue::from);
        self.values.get(name).cloned().or_else(param)
    }

    /// Reads a formula of the game's file.
    pub fn formula(&self, text: &At<String>) -> Result<Formula> {
        Formula::parse(text, self.game.place(text.span()))
    }

    /// Works out a formula.
    pub fn value(&self, text: &At<String>) -> Result<FormulaValue> {
        self.work_out(text, Formula::value)
    }

    /// Works out a formula to true or false.
    pub fn truth(&self, text: &At<String>) -> Result<bool> {
        self.work_out(text, Formula::truth)
    }

    /// Works out a formula to a list.
    pub fn items(&self, text: &At<String>) -> Result<Vec<FormulaValue>> {
        self.work_out(text, Formula::items)
    }

    /// Works out a formula by one of its methods, and counts the work, since a series repeats it.
    fn work_out<T>(
        &self,
        text: &At<String>,
        method: fn(&Formula, Lookup<'_>) -> Result<T>,
    ) -> Result<T> {
        let formula = self.formula(text)?;
        let result = method(&formula, &|name| self.get(name))?;

        self.steps.set(self.steps.get() + formula.steps());
        if self.steps.get() > MAX_STEPS {
            let error = self.error("this formula is too much work to repeat", text.span());
            return Err(error.hint("make it a figure of its own, which is worked out once"));
        }
        Ok(result)
    }

    /// Returns a written value with each text of the form `"{…}"` in it worked out.
    pub fn literal(&self, written: &At<Literal>) -> Result<At<Literal>> {
        let value = match &written.value {
            Literal::Text(text) if let Some(formula) = between_braces(text) => {
                let value = self.value(&written.with_value(formula.to_owned()))?;
                let place = self.game.place(written.span());
                value.literal().map_err(|error| error.at(place))?
            }
            Literal::List(items) => {
                let mut worked_out = Vec::new();
                for item in items {
                    worked_out.push(self.literal(&written.with_value(item.clone()))?.value);
                }
                Literal::List(worked_out)
            }
            plain => plain.clone(),
        };
        Ok(written.with_value(value))
    }

    /// Returns the number of players, sides or turns that a key gives, if it is there.
    pub fn count(&self, written: Option<&At<Literal>>) -> Result<Option<usize>> {
        let Some(written) = written else {
            return Ok(None);
        };
        match self.literal(written)?.as_int().map(usize::try_from) {
            Some(Ok(count)) => Ok(Some(count)),
            _ => {
                let message = "this needs a whole number from 0 up, or a formula such as \"{n}\"";
                Err(self.error(message, written.span()))
            }
        }
    }

    /// Returns marks with each `{…}` in them worked out, to a whole number or a word.
    pub fn fill_in(&self, marks: &At<String>) -> Result<String> {
        let mut done = String::new();
        let mut rest = marks.as_str();
        while let Some((before, inside)) = rest.split_once('{')
            && let Some((formula, after)) = inside.split_once('}')
        {
            let braced = Literal::Text(format!("{{{formula}}}"));
            done += before;
            match self.literal(&marks.with_value(braced))?.value {
                Literal::Int(number) => done += &number.to_string().replace('-', "−"),
                other => done += &other.to_string(),
            }
            rest = after;
        }
        Ok(done + rest)
    }

    /// Makes an error about what the tip has at a span of the game's file.
    pub fn error(&self, message: impl Into<String>, span: Span) -> Diagnostic {
        Diagnostic::error(Code::BadTip, message).at(self.game.place(span))
    }
}

fn between_braces(text: &str) -> Option<&str> {
    text.strip_prefix('{')?.strip_suffix('}')
}
