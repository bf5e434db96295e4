//! Gives the best answer in the middle of a turn, by working the rest of that turn out again.
//!
//! That takes far longer than playing the turn, so what has been worked out is remembered.

use rustc_hash::FxHashMap;

use super::Walked;
use super::builder::{StageBuilder, StageStops, entry_key};
use super::solution::TurnSolution;
use super::stage::{Node, Stage, StateId};
use super::values::StageValues;
use crate::rules::{Machine, Reg, Scores};
use crate::sim::interner::Interner;

/// The valued stages are forgotten once they hold this many values, which take 16 MB.
const MAX_VALUES: usize = 2_000_000;
/// The answers are forgotten once there are this many.
const MAX_ANSWERS: usize = 200_000;

/// A first stage's index among those of the solution, and what a card holds in its unknown registers.
type StageOfCard = (usize, Vec<(Reg, i64)>);

/// Answers the decisions of playouts on one thread.
pub struct Adviser<'s> {
    solution: &'s TurnSolution,
    builder: StageBuilder<'s>,
    machine: Machine<'s>,
    nothing_unknown: StageStops,
    /// Scratch space for the rest of a turn.
    rest: Stage,
    /// The values of first stages, each of which serves all decisions in one card's turn.
    valued: FxHashMap<StageOfCard, StageValues<1>>,
    /// How many values those hold together.
    value_count: usize,
    /// The keys of the decisions that have been answered, and the answer to each.
    answered: Interner<u8>,
    answers: Vec<u64>,
}

impl<'s> Adviser<'s> {
    /// Makes one for a solved game. That is costly, so one is best kept.
    pub fn new(solution: &'s TurnSolution) -> Self {
        let program = &solution.program;
        Self {
            solution,
            builder: StageBuilder::new(program, solution.best_seats),
            machine: Machine::new(&program.program),
            nothing_unknown: StageStops::new(program, Vec::new()),
            rest: Stage::default(),
            valued: FxHashMap::default(),
            value_count: 0,
            answered: Interner::default(),
            answers: Vec::new(),
        }
    }

    /// Returns the best answer to the decision at which a machine of the solved rules is paused.
    pub fn best_answer(&mut self, paused: &Machine<'_>) -> Option<u64> {
        let mut key = Vec::new();
        paused.pack(&mut key, Scores::Omitted);

        if let Some(decision) = self.answered.find(&key) {
            return Some(self.answers[decision as usize]);
        }

        let mut stages = 0..self.solution.first_stages.len();
        let answer = stages.find_map(|index| self.answer_in_first_stage(&key, index));
        let answer = answer.or_else(|| self.answer_anew(&key))? as u64;

        if self.answers.len() == MAX_ANSWERS {
            self.answered.clear();
            self.answers.clear();
        }
        self.answered.intern(&key);
        self.answers.push(answer);
        Some(answer)
    }

    /// Returns the best answer if the decision lies in a first stage that is already built.
    fn answer_in_first_stage(&mut self, key: &[u8], index: usize) -> Option<usize> {
        let stage = &self.solution.first_stages[index];
        self.machine.unpack(key, Scores::Omitted);
        let with_word = |register: &Reg| (*register, self.machine.word(*register));
        let known: Vec<_> = stage.unknown.iter().map(with_word).collect();

        let state = stage
            .states
            .find(&entry_key(&mut self.machine, &stage.unknown))?;
        let decision = node_of(stage, state)?;

        let of_card = (index, known);
        if let Some(values) = self.valued.get(&of_card) {
            return Some(values.best_answer(stage, decision, 0));
        }
        let values = self.value(stage, &of_card.1).ok()?;
        let answer = values.best_answer(stage, decision, 0);

        if self.value_count > MAX_VALUES {
            self.valued.clear();
            self.value_count = 0;
        }
        self.value_count += stage.states.len();
        self.valued.insert(of_card, values);
        Some(answer)
    }

    /// Values a first stage for the card that has these words in its unknown registers.
    fn value(&mut self, stage: &Stage, known: &[(Reg, i64)]) -> Walked<StageValues<1>> {
        let stops = &self.nothing_unknown;
        self.builder
            .build(&mut self.rest, stage.exit_keys(), known, stops)?;

        let values = &self.solution.values;
        let rest_values = values.of_last_stage(&self.rest);
        let exits = self.rest.entries.iter().map(|it| rest_values.of_edge(it));
        Ok(StageValues::new(stage, values.sign, exits))
    }

    /// Builds all that is left of the turn, and returns the best answer.
    fn answer_anew(&mut self, key: &[u8]) -> Option<usize> {
        self.machine.unpack(key, Scores::Omitted);
        let key = entry_key(&mut self.machine, &[]);
        let from = [&key[..]].into_iter();
        let stops = &self.nothing_unknown;
        self.builder.build(&mut self.rest, from, &[], stops).ok()?;

        let decision = node_of(&self.rest, self.rest.entries[0].to)?;
        let values = self.solution.values.of_last_stage(&self.rest);
        Some(values.best_answer(&self.rest, decision, 0))
    }
}

fn node_of(stage: &Stage, state: StateId) -> Option<&Node> {
    stage.nodes.iter().rfind(|node| node.state == state)
}
