//! Tries every way to play, as far as a budget goes. Where the states are few, that is a proof.
//!
//! A state is a game that is paused at a question. A breadth-first search tries each answer of
//! each state, so the way that it reports to a fault is a shortest one. A second search goes
//! backwards from the ends of the game: a state that it does not reach is a trap.

use std::rc::Rc;

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::diagnostic::{Code, Diagnostic, Result};
use crate::rules::{LinkMode, Machine, OpenQuestion, Pause, Program, QuestionKind};
use crate::sim::Table;

/// The budget of a plain check.
pub const SHORT_PROOF_STEPS: u64 = 60_000;
/// The budget under `--deep`, and once a sampled game has not ended.
pub const LONG_PROOF_STEPS: u64 = 1_500_000;

/// Copying and packing a state is work that the machine does not count. It is charged as this many
/// steps, and one more for each [`PACKED_BYTES_PER_STEP`] of the state.
const STEPS_PER_COPY: u64 = 4;
const PACKED_BYTES_PER_STEP: u64 = 16;

/// Returns whether all states were tried within the `steps`.
///
/// If so, none has a fault, and the game can end from each. An error is the proof of a fault.
pub fn explore(table: &Table, steps: u64) -> Result<bool> {
    let program = table.rules.program(LinkMode::default());
    let mut search = ProofSearch::new(table, &program, steps);
    let expanded = search.expand_states()?;

    // In a game with draws, the referee ends what goes round in circles.
    if !table.game.definition.end.has_draws()
        && let Some(trap) = search.first_trap(expanded)
    {
        return Err(search.never_ends(trap));
    }
    Ok(expanded == search.states.len())
}

/// The states that have been reached so far, numbered in the order in which they were found.
struct ProofSearch<'a> {
    table: &'a Table,
    program: &'a Program,
    max_steps: u64,
    /// Each state as the machine packs it, at the same index as in `states`.
    packed: IndexSet<Box<[u8]>, FxBuildHasher>,
    states: Vec<ReachedState>,
    /// The state that was packed last. The buffer is kept to save allocations.
    last_packed: Vec<u8>,
    /// The distinct answers of a throw, by its site and its number of answers.
    throw_answers: FxHashMap<(usize, u64), Rc<[u64]>>,
}

struct ReachedState {
    question: OpenQuestion,
    /// How the search first came here. The state at the start of the game has `None`.
    first_reached_by: Option<Transition>,
    /// All states that have an answer which leads here.
    predecessors: Vec<u32>,
    can_end: bool,
}

/// An answer that is given in a state.
#[derive(Clone, Copy)]
struct Transition {
    state: usize,
    answer: u64,
}

impl<'a> ProofSearch<'a> {
    fn new(table: &'a Table, program: &'a Program, max_steps: u64) -> Self {
        Self {
            table,
            program,
            max_steps,
            packed: IndexSet::default(),
            states: Vec::new(),
            last_packed: Vec::new(),
            throw_answers: FxHashMap::default(),
        }
    }

    /// Expands one state after another, and returns the number whose answers were all tried.
    fn expand_states(&mut self) -> Result<usize> {
        let mut paused = Machine::new(self.program);
        let mut running = Machine::new(self.program);
        self.run_to_next_state(&mut running, None)?;

        let mut copying_steps = 0;
        let mut state = 0;
        while state < self.states.len() {
            paused.unpack(&self.packed[state], self.program.scores_in_key());
            let Some(answers) = self.answers_to_try(self.states[state].question, &paused) else {
                break;
            };

            for &answer in answers.iter() {
                let bytes = self.last_packed.len() as u64;
                copying_steps += STEPS_PER_COPY + bytes / PACKED_BYTES_PER_STEP;
                if running.steps() + copying_steps > self.max_steps {
                    return Ok(state);
                }
                running.copy_from(&paused);
                running.answer(answer);
                self.run_to_next_state(&mut running, Some(Transition { state, answer }))?;
            }
            state += 1;
        }
        Ok(state)
    }

    /// Returns the distinct answers to the question of `paused`, or `None` if they are too many.
    fn answers_to_try(
        &mut self,
        question: OpenQuestion,
        paused: &Machine<'_>,
    ) -> Option<Rc<[u64]>> {
        if question.kind != QuestionKind::Throw {
            if question.count > self.max_steps {
                return None;
            }
            return distinct_answers(paused);
        }

        let key = (question.site, question.count);
        if let Some(known) = self.throw_answers.get(&key) {
            return Some(known.clone());
        }
        let answers = distinct_answers(paused)?;
        self.throw_answers.insert(key, answers.clone());
        Some(answers)
    }

    /// Runs to the next question or the end, and notes that `from` leads there.
    fn run_to_next_state(
        &mut self,
        machine: &mut Machine<'_>,
        from: Option<Transition>,
    ) -> Result<()> {
        let pause = machine
            .run(&mut ())
            .map_err(|fault| fault.hint(self.replay_hint(from)))?;
        let Pause::Ask(question) = pause else {
            if let Some(from) = from {
                self.states[from.state].can_end = true;
            }
            return Ok(());
        };

        self.last_packed.clear();
        machine.pack(&mut self.last_packed, self.program.scores_in_key());
        let state = match self.packed.get_index_of(self.last_packed.as_slice()) {
            Some(known) => known,
            None => self.add_last_packed(question, from),
        };
        if let Some(from) = from {
            self.states[state].predecessors.push(from.state as u32);
        }
        Ok(())
    }

    /// Adds the state that was just packed, and returns its number.
    fn add_last_packed(&mut self, question: OpenQuestion, from: Option<Transition>) -> usize {
        self.packed.insert(self.last_packed.as_slice().into());
        self.states.push(ReachedState {
            question,
            first_reached_by: from,
            predecessors: Vec::new(),
            can_end: false,
        });
        self.states.len() - 1
    }

    /// Returns the first state from which certainly no play ends the game.
    fn first_trap(&mut self, expanded: usize) -> Option<usize> {
        // Nothing is known of a state that was not expanded, so it may well lead to an end.
        for state in &mut self.states[expanded..] {
            state.can_end = true;
        }

        let mut pending: Vec<usize> = (0..self.states.len())
            .filter(|&state| self.states[state].can_end)
            .collect();
        while let Some(state) = pending.pop() {
            for predecessor in std::mem::take(&mut self.states[state].predecessors) {
                let predecessor = predecessor as usize;
                if !self.states[predecessor].can_end {
                    self.states[predecessor].can_end = true;
                    pending.push(predecessor);
                }
            }
        }
        self.states.iter().position(|state| !state.can_end)
    }

    fn never_ends(&self, trap: usize) -> Diagnostic {
        let mut machine = Machine::new(self.program);
        machine.unpack(&self.packed[trap], self.program.scores_in_key());

        let message = "the game can reach a state from which no play ends it";
        Diagnostic::error(Code::NeverEnds, message)
            .at(self.table.game.place(machine.question().span))
            .hint("every way on was tried; add a way out, or a limit on the rounds")
            .hint(self.replay_hint(self.states[trap].first_reached_by))
    }

    /// Returns a hint with the command that plays from the start up to and including `last`.
    fn replay_hint(&self, last: Option<Transition>) -> String {
        let mut answers = Vec::new();
        let mut transition = last;
        while let Some(Transition { state, answer }) = transition {
            answers.push(answer.to_string());
            transition = self.states[state].first_reached_by;
        }
        answers.reverse();

        let arguments = self.table.arguments();
        let answers = answers.join(",");
        format!("`spielheft replay {arguments} --answers={answers}` shows it")
    }
}

fn distinct_answers(paused: &Machine<'_>) -> Option<Rc<[u64]>> {
    let chances = paused.chances().ok()?;
    Some(chances.into_iter().map(|(answer, _)| answer).collect())
}
