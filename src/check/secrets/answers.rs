//! The answers of a sampled game, in a form that fits any program of its rules.

use crate::check::sampling::{self, SEED};
use crate::diagnostic::Span;
use crate::rules::{Machine, OpenQuestion, QuestionKind, Value};
use crate::sim::{Record, Table};

/// No more options than these are listed or searched.
pub const MAX_OPTIONS: u64 = 10_000;

/// A seeded game, as its answers.
pub struct AnsweredGame {
    /// The answer to each question, in order.
    pub answers: Vec<GivenAnswer>,
    /// What playing it has cost a budget.
    pub steps: u64,
}

impl AnsweredGame {
    /// Plays the game with this number, up to its end or its fault.
    pub fn play(table: &Table, run: u64) -> Self {
        let mut numbers = table.record(SEED, run).answers.into_iter();
        let mut answers = Vec::new();
        let record = Record::of(&table.game, table.observed(), |ask, machine| {
            let number = numbers.next()?;
            answers.push(GivenAnswer::new(machine, ask, number));
            Some(number)
        });
        Self {
            answers,
            steps: sampling::cost(&record),
        }
    }
}

/// A question of a sampled game, and how it was answered.
pub struct GivenAnswer {
    /// The seat that threw, drew, tried or decided.
    pub seat: usize,
    /// Where the rules ask the question, if they hide its answer from the other seats.
    pub hidden_at: Option<Span>,
    kind: QuestionKind,
    /// The answer had this number, of `count` that were possible.
    number: u64,
    count: u64,
    /// A choice or a lot is known by its option, whose number depends on which others there are.
    /// So a changed card leaves the rest of the deal as it was.
    option: Option<Value>,
}

impl GivenAnswer {
    fn new(machine: &Machine<'_>, ask: OpenQuestion, number: u64) -> Self {
        let question = machine.question();
        let has_options = matches!(ask.kind, QuestionKind::Choice | QuestionKind::Lot);
        Self {
            seat: ask.seat,
            hidden_at: question.secret.then_some(question.span),
            kind: ask.kind,
            number,
            count: ask.count,
            option: has_options.then(|| machine.option(number)),
        }
    }

    /// Returns whether this is a secret that may have had another answer.
    pub fn is_changeable_secret(&self) -> bool {
        // A sensible seat may have been offered one option of many.
        let may_have_others = self.kind == QuestionKind::Choice || self.count > 1;
        self.hidden_at.is_some() && may_have_others
    }

    /// Returns the number of this answer at a machine's question, or `None` if it does not fit.
    pub fn number_at(&self, machine: &Machine<'_>, ask: OpenQuestion) -> Option<u64> {
        if ask.kind != self.kind {
            return None;
        }
        let Some(option) = &self.option else {
            return (ask.count == self.count).then_some(self.number);
        };

        // With one option more or less before it, it is right beside its old place.
        let nearby = [self.number, self.number + 1, self.number.saturating_sub(1)];
        let candidates = nearby.into_iter().chain(0..ask.count.min(MAX_OPTIONS));
        candidates
            .filter(|number| *number < ask.count)
            .find(|number| machine.option(*number) == *option)
    }
}
