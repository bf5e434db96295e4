//! Turns best play into tables that people can follow.
//!
//! The solver knows the best answer in every state, which is far too much to print. So for each
//! `choose` of the rules, `situations` describes its states by the variables that a player can
//! see, and drops those that the best option does not depend on. `layout` then finds the shortest
//! table for what is left.

mod layout;
mod situations;
mod value;

use std::collections::BTreeMap;

use indexmap::IndexMap;
use serde::Serialize;

use super::exact::SolvedDecision;
use super::table::Table;
use crate::rules::{Machine, Value};
use layout::{AdviceLayout, AdviceRow};
use situations::Situations;
pub use value::{AdviceValue, AdviceWords};

/// A choice that comes up in more states than this never boils down to a table that is short
/// enough, so none is tried.
const MAX_SITUATIONS: usize = 50_000;

/// What to take at one `choose` of the rules.
#[derive(Clone, Debug, Serialize)]
pub struct Advice {
    /// The name that the rules give the choice.
    pub choice: String,
    /// In how many states of the game the choice comes up.
    pub situations: usize,
    /// The variables of the rules that the best option depends on.
    pub variables: Vec<String>,
    /// The table's rows, or `None` if no table that a person could follow tells best play.
    pub rows: Option<Vec<AdviceRow>>,
    /// The values of the last variable if they head the columns, and else nothing.
    pub across: Vec<AdviceValue>,
}

/// One `choose` of the rules, with the states in which it comes up.
struct ChoiceSite<'a> {
    name: String,
    decisions: Vec<SolvedDecision<'a>>,
}

impl Table {
    /// Returns advice for each choice of the seats that play best, in the order of the rules.
    pub fn strategy(&self) -> Vec<Advice> {
        let mut machine = Machine::new(&self.program);
        self.choice_sites(&mut machine)
            .into_iter()
            .map(|site| self.advice(site, &mut machine))
            .collect()
    }

    fn choice_sites(&self, machine: &mut Machine<'_>) -> Vec<ChoiceSite<'_>> {
        let is_alone = self.model().sides() == 1;
        let mut sites = BTreeMap::new();

        for decision in self.decisions() {
            // Alone, a player meets only what best play leads to. An opponent may do anything.
            if is_alone && !decision.is_reached() {
                continue;
            }
            decision.load_into(machine);
            let question = machine.question();
            let site = sites.entry(question.span.start).or_insert(ChoiceSite {
                name: question.name,
                decisions: Vec::new(),
            });
            site.decisions.push(decision);
        }
        sites.into_values().collect()
    }

    fn advice(&self, site: ChoiceSite<'_>, machine: &mut Machine<'_>) -> Advice {
        let mut advice = Advice {
            choice: site.name,
            situations: site.decisions.len(),
            variables: Vec::new(),
            rows: None,
            across: Vec::new(),
        };
        let Some(situations) = self.situations(&site.decisions, machine) else {
            return advice;
        };

        if let Some(layout) = AdviceLayout::shortest(&situations.without_needless_variables()) {
            advice.variables = layout.variables;
            advice.rows = Some(layout.rows);
            advice.across = layout.across;
        }
        advice
    }

    /// Describes the decisions by what a player can see. Returns `None` if they are too many, or
    /// if two that need different options look the same.
    fn situations(
        &self,
        decisions: &[SolvedDecision<'_>],
        machine: &mut Machine<'_>,
    ) -> Option<Situations> {
        if decisions.len() > MAX_SITUATIONS {
            return None;
        }
        let has_cycles = self.solution.as_ref()?.has_cycles();

        let first = decisions.first()?;
        first.load_into(machine);
        let variables = self.visible_variables(machine, first.seat).into_keys();
        let mut situations = Situations::new(variables.collect());

        for decision in decisions {
            decision.load_into(machine);
            let mut visible = self.visible_variables(machine, decision.seat);
            let values = situations
                .variables()
                .iter()
                .map(|name| visible.swap_remove(name).unwrap_or(AdviceValue::NOTHING))
                .collect();

            // In a cycle, an option can be worth as much as the best and yet lead nowhere.
            let answers = if has_cycles {
                vec![decision.best]
            } else {
                decision.played_answers()
            };
            let options: Vec<AdviceValue> = answers
                .into_iter()
                .map(|answer| AdviceValue::new(&self.game, &machine.option(answer)))
                .collect();

            situations.add(values, &options)?;
        }
        Some(situations)
    }

    /// Returns all that a seat can go by: what is on the table, and the rules' live variables.
    fn visible_variables(
        &self,
        machine: &Machine<'_>,
        seat: usize,
    ) -> IndexMap<String, AdviceValue> {
        let unstruck = machine.unstruck();
        let unstruck = unstruck.iter().map(|fields| number_list(fields)).collect();
        let on_the_table = [
            ("seat".to_owned(), Value::Seat(seat)),
            ("unstruck".to_owned(), Value::List(unstruck)),
            ("purse".to_owned(), number_or_list(machine.purses())),
            ("scores".to_owned(), number_or_list(machine.scores())),
        ];

        on_the_table
            .into_iter()
            .chain(machine.live_variables())
            .map(|(name, value)| (name, AdviceValue::new(&self.game, &value)))
            .collect()
    }
}

fn number_list(numbers: &[i64]) -> Value {
    Value::List(numbers.iter().copied().map(Value::Int).collect())
}

/// Returns a single number as itself, since only numbers can be joined into ranges.
fn number_or_list(numbers: &[i64]) -> Value {
    match numbers {
        [only] => Value::Int(*only),
        _ => number_list(numbers),
    }
}
