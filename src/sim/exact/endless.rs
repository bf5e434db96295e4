//! Tells a chain without end from a game that only has rare extremes.
//!
//! Both leave unlikely states unexplored. The second kind is worth finishing, since that gives it
//! fractions and a range. With the first, each further state is work for nothing.
//!
//! No test can be sure. This one looks for a long line of play through states that are all new, by
//! a depth-first search. A wrong "no" costs only time, and a wrong "yes" only
//! the extremes of a game that can go on for thousands of throws.

use rand_xoshiro::Xoshiro256PlusPlus;
use rustc_hash::FxHashMap;

use super::expand::EdgeDriver;
use super::graph::{StateGraph, StateId};
use crate::rules::{Machine, Pause};
use crate::sim::interner::Interner;
use crate::sim::model::Model;
use crate::sim::playout::{draw_below, random_numbers};

/// A line through so many new states is taken to have no end.
const ENDLESS_LENGTH: usize = 2_000;
/// The search goes back from a state after so many answers there, or as many as it has.
const MAX_ANSWERS: u64 = 256;
/// Trying an answer costs about as much as this many steps of the machine, on top of its own.
const STEPS_PER_ANSWER: u64 = 16;
/// A line that comes back to where it was more than so many states before is winding through a
/// large cycle, and does not run off.
const MAX_LOOP_LENGTH: usize = 50;

/// Returns whether play seems to run through new states for ever from one of the `unexplored`. The
/// answer is no if that does not show within so much `work`.
pub fn has_endless_chain(
    model: Model<'_>,
    graph: &StateGraph,
    unexplored: &[StateId],
    work: u64,
) -> bool {
    let mut search = LineSearch {
        graph,
        machine: Machine::new(model.program),
        random: random_numbers(0, 0),
        keys: Interner::default(),
        line: Vec::new(),
        last_answers: FxHashMap::default(),
        work: 0,
    };
    let mut starts = unexplored.iter();

    while search.work < work {
        if search.line.is_empty() {
            let Some(start) = starts.next() else {
                return false;
            };
            search.enter(graph.keys.get(*start));
        }
        if search.advance() == Step::WoundBack {
            return false;
        }
        if search.line.len() >= ENDLESS_LENGTH {
            return true;
        }
    }
    false
}

/// A search for a long line of play beyond the states of a graph.
struct LineSearch<'a> {
    graph: &'a StateGraph,
    machine: Machine<'a>,
    random: Xoshiro256PlusPlus,
    /// The states that the search has entered.
    keys: Interner<u8>,
    /// The line that it is following. Its keys are in ascending order.
    line: Vec<Visit>,
    /// For each place in the rules and number of answers, the answer that was last given there.
    /// That is tried first, since what kept a chain going once tends to do so again.
    last_answers: FxHashMap<(usize, u64), u64>,
    /// The steps of the machine that have been spent.
    work: u64,
}

/// A state on the line.
struct Visit {
    key: u32,
    /// How many answers have been tried there.
    tried: u64,
}

/// What came of one step of the search.
#[derive(PartialEq, Eq)]
enum Step {
    Done,
    /// It led far back into the line.
    WoundBack,
}

impl LineSearch<'_> {
    fn enter(&mut self, key: &[u8]) {
        self.line.push(Visit {
            key: self.keys.intern(key),
            tried: 0,
        });
    }

    /// Tries an answer in the line's last state, and goes on from there if it leads to a new one.
    fn advance(&mut self) -> Step {
        let steps_before = self.machine.steps();
        let successor = self.next_successor();
        self.work += STEPS_PER_ANSWER + self.machine.steps() - steps_before;

        let Some(key) = successor else {
            return Step::Done;
        };
        if let Some(entered) = self.keys.find(&key) {
            let early = &self.line[..self.line.len().saturating_sub(MAX_LOOP_LENGTH)];
            if early.binary_search_by_key(&entered, |it| it.key).is_ok() {
                return Step::WoundBack;
            }
        } else if self.graph.keys.find(&key).is_none() {
            self.enter(&key);
        }
        Step::Done
    }

    /// Returns the key that the next answer leads to, unless the game ends or the rules go wrong.
    /// A state that has no answer left is taken off the line.
    fn next_successor(&mut self) -> Option<Vec<u8>> {
        let scores_in_keys = self.graph.scores_in_keys;
        let visit = self.line.last_mut()?;
        let machine = &mut self.machine;
        machine.unpack(self.keys.get(visit.key), scores_in_keys);
        let ask = match machine.run(&mut ()) {
            Ok(Pause::Ask(ask)) if visit.tried < ask.count.min(MAX_ANSWERS) => ask,
            _ => {
                self.line.pop();
                return None;
            }
        };

        let answer = self.last_answers.entry((ask.site, ask.count)).or_default();
        if visit.tried > 0 && ask.count <= MAX_ANSWERS {
            *answer = (*answer + 1) % ask.count;
        } else if visit.tried > 0 {
            *answer = draw_below(&mut self.random, ask.count);
        }
        visit.tried += 1;

        machine.answer(*answer);
        let Ok(Pause::Ask(_)) = machine.run(&mut EdgeDriver::default()) else {
            return None;
        };
        let mut key = Vec::new();
        machine.pack(&mut key, scores_in_keys);
        Some(key)
    }
}
