//! Finds best play: what each state is worth, and so which option to take at each decision.
//!
//! A state's value is the mean payoff that is still to come. At an ending it is known. At a chance
//! state it is the mean over the edges, and at a decision it is that of the edge which is best for
//! the seat that chooses (the Bellman equation).
//!
//! The components are solved from the endings backwards, so a state outside a cycle needs only one
//! update (backward induction). The states of a cycle depend on each other, and are updated again
//! and again until their values settle (value iteration).

use super::components::{Component, Components};
use super::graph::{StateGraph, StateId, StateKind};
use super::objective::Objective;
use super::ties::TieBreak;
use super::values::{self, ValueFunction, margin};
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::sim::budget::{Budget, WorkLimit};
use crate::sim::model::Model;
use crate::sim::policy;

/// Options whose values are within this share of each other count as equally good.
const MAX_EQUAL_DIFFERENCE: f64 = 1e-10;
/// Breaking ties gets the budget's work divided by this.
const WORK_DIVISOR_FOR_TIES: u64 = 16;

/// What every state is worth to the seats that play best.
pub struct BestPlay {
    /// One function for each distinct objective, so that the seats of a team share theirs.
    functions: Vec<ValueFunction>,
    /// For each seat that plays best, its index into `functions`.
    function_of_seat: Vec<usize>,
    /// How ties are broken, if a seat plays to win.
    ties: Option<TieBreak>,
    /// Whether a state can come again, under any way to play.
    pub has_cycles: bool,
}

impl BestPlay {
    /// Works out the values, and writes the best answer into each decision of the graph.
    pub fn solve(model: Model<'_>, graph: &mut StateGraph, budget: Budget<'_>) -> Result<Self> {
        let components = Components::new(graph, StateGraph::edges);
        let mut best_play = Self {
            functions: Vec::new(),
            function_of_seat: vec![0; model.policies.len()],
            ties: None,
            has_cycles: components.has_cycles(),
        };
        for (seat, policy) in model.policies.iter().enumerate() {
            if policy::is_best(*policy) {
                best_play.set_objective(seat, Objective::new(model, graph, seat), graph);
            }
        }

        let mut work = WorkLimit::new(budget.work);
        for component in components.backwards() {
            if !component.is_cycle {
                best_play.update(graph, component.states[0]);
            } else if component.is_endless(|state| graph.edges(state)) {
                best_play.set_endless(component);
            } else if best_play.iterate(graph, component, &mut work).is_none() {
                return Err(no_best_play(
                    "the values of a cycle do not settle, as when a score can grow for ever",
                ));
            }
        }

        if model.has_best_win() {
            let work = &mut WorkLimit::new(budget.work / WORK_DIVISOR_FOR_TIES);
            let first_aims = &best_play.functions;
            best_play.ties = Some(TieBreak::new(model, graph, &components, first_aims, work));
        }
        Ok(best_play)
    }

    /// Refuses a solution under which a seat stalls for a payoff that never comes.
    ///
    /// Value iteration can leave a cycle with a value that only the cycle itself supports. Best
    /// play then goes round it for ever, although endless play is worth something else.
    pub fn refuse_stalling(&self, graph: &StateGraph, reached: &Components) -> Result<()> {
        for component in reached.backwards() {
            if component.is_endless(|state| graph.played_edges(state))
                && self.differs_from_endless_play(component.states[0])
            {
                return Err(no_best_play("a seat can put off the end for ever"));
            }
        }
        Ok(())
    }

    /// Returns the answers at a seat's decision that are as good as the best, in ascending order.
    pub fn best_answers(&self, graph: &StateGraph, state: StateId, seat: usize) -> Vec<u64> {
        let function = self.function_of(seat);
        let best = function.values[state as usize];
        let good_enough = best - margin(MAX_EQUAL_DIFFERENCE, best);

        let options = graph.edges(state).iter().zip(0..);
        options
            .filter(|(edge, _)| function.edge_value(edge) >= good_enough)
            .map(|(_, answer)| answer)
            .collect()
    }

    /// Returns those of the best answers that are left once ties are broken, in ascending order.
    pub fn played_answers(&self, graph: &StateGraph, state: StateId, seat: usize) -> Vec<u64> {
        let mut answers = self.best_answers(graph, state, seat);
        if let Some(ties) = &self.ties {
            let options = graph.edges(state);
            answers.retain(|answer| ties.allows(graph, state, &options[*answer as usize]));
        }
        answers
    }

    /// Returns whether a seat plays to finish soon, and not for points or for the win.
    pub fn has_race(&self) -> bool {
        let mut objectives = self.functions.iter().map(|function| function.objective);
        objectives.any(Objective::is_race)
    }

    fn set_objective(&mut self, seat: usize, objective: Objective, graph: &StateGraph) {
        let functions = &mut self.functions;
        let shared = functions.iter().position(|it| it.objective == objective);
        self.function_of_seat[seat] = shared.unwrap_or(functions.len());
        if shared.is_none() {
            functions.push(ValueFunction::new(objective, graph));
        }
    }

    fn function_of(&self, seat: usize) -> &ValueFunction {
        &self.functions[self.function_of_seat[seat]]
    }

    /// Gives the states of a cycle that has no way out the value of endless play.
    fn set_endless(&mut self, cycle: Component<'_>) {
        for function in &mut self.functions {
            for state in cycle.states {
                function.values[*state as usize] = function.objective.of_endless_play();
            }
        }
    }

    fn differs_from_endless_play(&self, state: StateId) -> bool {
        self.functions.iter().any(|function| {
            let difference = function.values[state as usize] - function.objective.of_endless_play();
            difference.abs() > MAX_EQUAL_DIFFERENCE
        })
    }

    /// Sweeps over a cycle until its values settle. Returns `None` if that takes too long.
    fn iterate(
        &mut self,
        graph: &mut StateGraph,
        cycle: Component<'_>,
        work: &mut WorkLimit,
    ) -> Option<()> {
        values::iterate(graph, cycle.states, work, |graph, state| {
            self.update(graph, state)
        })
    }

    /// Works out a state's best answer and its values from the values of its successors. Returns
    /// whether any value changed by more than rounding.
    fn update(&mut self, graph: &mut StateGraph, state: StateId) -> bool {
        if let StateKind::Decision { seat, .. } = graph.kind(state) {
            let function = self.function_of(seat.into());
            values::improve(graph, state, |option| function.edge_value(option), |_| true);
        }

        let mut has_changed = false;
        for function in &mut self.functions {
            has_changed |= function.update(graph, state);
        }
        has_changed
    }
}

fn no_best_play(reason: &str) -> Diagnostic {
    let message = format!("no way to play is known to be best: {reason}");
    Diagnostic::error(Code::NoBestPlay, message)
}
