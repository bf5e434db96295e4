//! Gives the best answer in the middle of a turn, by working the rest of that turn out again.

use super::Walked;
use super::builder::{StageBuilder, StageStops, entry_key};
use super::solution::TurnSolution;
use super::stage::{Node, Stage, StateId};
use super::values::StageValues;
use crate::rules::{Machine, Reg, Scores};

/// The values of a first stage for one card, which serve all decisions of its turn.
struct ValuedStage {
    /// The stage's index among those of the solution.
    index: usize,
    known: Vec<(Reg, i64)>,
    values: StageValues<1>,
}

/// Answers the decisions of playouts on one thread.
pub struct Adviser<'s> {
    solution: &'s TurnSolution,
    builder: StageBuilder<'s>,
    machine: Machine<'s>,
    nothing_unknown: StageStops,
    /// Scratch space for the rest of a turn.
    rest: Stage,
    last_valued: Option<ValuedStage>,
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
            last_valued: None,
        }
    }

    /// Returns the best answer to the decision at which a machine of the solved rules is paused.
    pub fn best_answer(&mut self, paused: &Machine<'_>) -> Option<u64> {
        let mut key = Vec::new();
        paused.pack(&mut key, Scores::Omitted);

        for index in 0..self.solution.first_stages.len() {
            if let Some(answer) = self.answer_in_first_stage(&key, index) {
                return Some(answer as u64);
            }
        }
        self.answer_anew(&key).map(|answer| answer as u64)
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

        let last_valued = self.last_valued.take();
        let valued = match last_valued.filter(|it| it.index == index && it.known == known) {
            Some(valued) => valued,
            None => ValuedStage {
                values: self.value(stage, &known).ok()?,
                index,
                known,
            },
        };
        let answer = valued.values.best_answer(stage, decision, 0);
        self.last_valued = Some(valued);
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
