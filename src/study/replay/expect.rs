//! Compares the game after an example's last step with what the example expects.

use std::collections::BTreeSet;

use super::{Replay, as_toml};
use crate::definition::{At, Literal};
use crate::diagnostic::{Diagnostic, Result};
use crate::rules::{OpenQuestion, QuestionKind, Value};

/// The names that `expect` takes beside the variables of the rules.
const BUILT_IN_NAMES: [&str; 9] = [
    "scores", "purse", "unstruck", "winners", "losers", "out", "over", "turn", "options",
];

impl Replay<'_> {
    /// Returns an error unless one entry of `expect` holds.
    ///
    /// `due` is the question that play has stopped at, or `None` if the game is over.
    pub(super) fn check_expectation(
        &self,
        name: &str,
        expected: &At<Literal>,
        due: Option<OpenQuestion>,
    ) -> Result<()> {
        let machine = &self.recorder.machine;
        let outcome = self.recorder.record().outcome.as_ref();
        let unmet = |reason: &str| self.unmet(name, expected, reason);

        let found = match (name, due, outcome) {
            ("over", ..) => Value::Bool(due.is_none()),
            ("out", ..) => list_of(&machine.seats_out()),

            ("winners", _, Some(outcome)) => list_of(&outcome.winners),
            ("losers", _, Some(outcome)) => list_of(&outcome.losers),
            ("winners" | "losers", _, None) => return Err(unmet("the game is not over")),

            ("turn", Some(ask), _) => Value::Int(ask.seat as i64),
            ("options", Some(ask), _) if self.expects_options_of(ask) => return Ok(()),
            ("options", Some(ask), _) => return Err(unmet(&self.describe_offer(ask))),
            ("turn" | "options", None, _) => return Err(unmet("the game is over")),

            _ => machine
                .variable(name)
                .ok_or_else(|| self.unknown_name(name, expected))?,
        };

        if machine.matches(&found, expected) {
            return Ok(());
        }
        Err(unmet(&format!("play gives {}", self.written(&found))))
    }

    /// Returns whether the open question is a choice whose options `expect` lists, in any order.
    pub(super) fn expects_options_of(&self, ask: OpenQuestion) -> bool {
        let expected = self.example.expect.get("options");
        let Some(Literal::List(options)) = expected.map(|options| &options.value) else {
            return false;
        };
        let answers: Option<BTreeSet<u64>> = options
            .iter()
            .map(|option| self.recorder.machine.answer_for(option))
            .collect();
        ask.kind == QuestionKind::Choice
            && answers.is_some_and(|answers| answers.len() as u64 == ask.count)
    }

    /// Says which options the open question has, or that it is no choice.
    fn describe_offer(&self, ask: OpenQuestion) -> String {
        let name = self.recorder.machine.question().name;
        if ask.kind == QuestionKind::Choice {
            format!("`{name}` offers [{}]", self.list_options(ask))
        } else {
            format!("a `{name}` is due, and no choice")
        }
    }

    fn unknown_name(&self, name: &str, expected: &At<Literal>) -> Diagnostic {
        let mut known = self.program.variables();
        known.extend(BUILT_IN_NAMES);
        // A game without counters has no `purse`, and must not be told to write just that.
        known.retain(|other| *other != name);
        self.unmet(name, expected, &format!("there is no `{name}`"))
            .suggest(name, known)
    }

    fn unmet(&self, name: &str, expected: &At<Literal>, reason: &str) -> Diagnostic {
        let message = format!("it expects `{name} = {}`, but {reason}", as_toml(expected));
        self.error(&message, expected.span())
    }
}

/// Returns seats or sides as a list of plain numbers, which is how an example writes them.
fn list_of(indices: &[usize]) -> Value {
    let numbers = indices.iter().map(|index| Value::Int(*index as i64));
    Value::List(numbers.collect())
}
