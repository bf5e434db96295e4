//! Finds the choices that need no thought, since one answer to them is always among the best.

use std::collections::BTreeMap;

use super::exact::SolvedDecision;
use super::table::Table;
use crate::diagnostic::Span;
use crate::rules::{Machine, Value};

/// A choice at which one option is always on offer, and never worse than another.
#[derive(Clone, Debug)]
pub struct IdleChoice {
    /// The name that the rules give the choice.
    pub name: String,
    /// Where its `choose` is in the rules.
    pub span: Span,
    /// The option that is always among the best.
    pub option: Value,
    /// Whether another option is ever worse.
    pub matters: bool,
}

impl Table {
    /// Returns whether the seats that play best have decisions, and all options of each are
    /// equally good.
    pub fn is_indifferent(&self) -> bool {
        let has_decisions = self.decisions().next().is_some();
        has_decisions && self.decisions().all(|decision| decision.is_indifferent())
    }

    /// Returns whether best play meets a decision at which several options are equally good.
    pub fn has_tied_options(&self) -> bool {
        let mut reached = self.decisions().filter(SolvedDecision::is_reached);
        reached.any(|decision| decision.best_answers().len() > 1)
    }

    /// Returns the idle choices of the seats that play best, in the order of the rules.
    pub fn idle_choices(&self) -> Vec<IdleChoice> {
        let mut machine = Machine::new(&self.program);
        let mut candidates = BTreeMap::new();

        for decision in self.decisions() {
            decision.load_into(&mut machine);
            let span = machine.question().span;
            let candidate = candidates
                .entry((span.start, span.end))
                .or_insert_with(|| IdleCandidate::new(&decision, &machine));
            candidate.narrow(&decision, &machine);
        }

        let candidates = candidates.into_values();
        candidates.filter_map(IdleCandidate::into_idle).collect()
    }
}

/// One `choose` of the rules, as far as the decisions seen so far tell.
struct IdleCandidate {
    name: String,
    span: Span,
    /// The options that were among the best at every one of them.
    always_best: Vec<Value>,
    matters: bool,
}

impl IdleCandidate {
    /// Starts from the first decision, at which `machine` must be paused.
    fn new(decision: &SolvedDecision<'_>, machine: &Machine<'_>) -> Self {
        let question = machine.question();
        Self {
            name: question.name,
            span: question.span,
            always_best: best_options(decision, machine),
            matters: false,
        }
    }

    /// Drops the options that are not among the best at a decision.
    fn narrow(&mut self, decision: &SolvedDecision<'_>, machine: &Machine<'_>) {
        if self.always_best.is_empty() {
            return;
        }
        let best = best_options(decision, machine);
        self.matters |= best.len() < decision.option_count();
        self.always_best.retain(|option| best.contains(option));
    }

    fn into_idle(self) -> Option<IdleChoice> {
        let option = self.always_best.into_iter().next()?;
        Some(IdleChoice {
            name: self.name,
            span: self.span,
            option,
            matters: self.matters,
        })
    }
}

fn best_options(decision: &SolvedDecision<'_>, machine: &Machine<'_>) -> Vec<Value> {
    let answers = decision.best_answers().into_iter();
    answers.map(|answer| machine.option(answer)).collect()
}
