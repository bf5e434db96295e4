//! Works out exactly what the first turn of a game scores.
//!
//! The solver knows only whole games. This follows the probability from question to question
//! instead, and stops where the second turn begins. Choices are made at random.

use std::collections::BTreeMap;

use super::budget::Budget;
use super::table::Table;
use crate::diagnostic::Result;
use crate::rules::{Driver, Machine, Pause, QuestionKind, Scores};

/// A turn that could go on for ever is followed until only this much probability is left in it.
const NEGLIGIBLE: f64 = 1e-13;

/// Trying an answer costs about as much as this many steps, on top of those that the rules take.
const STEPS_PER_ANSWER: u64 = 8;

/// The figures of a game's first turn.
pub struct FirstTurn {
    /// The first side's scores at its end in ascending order, each with its probability.
    pub scores: Vec<(f64, f64)>,
    /// The mean number of throws up to its end.
    pub throws: f64,
}

/// Counts the turns that begin, and pauses the machine at the second.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct TurnCounter {
    begun: u8,
}

impl Driver for TurnCounter {
    fn turn(&mut self, _seat: usize, _position: &[i64]) -> bool {
        self.begun += 1;
        self.begun > 1
    }
}

/// A line of play that waits at a question.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Line {
    key: Vec<u8>,
    turns: TurnCounter,
}

/// The probability on its way through the turn.
struct TurnWalk<'a> {
    table: &'a Table,
    budget: Budget<'a>,
    /// The machine that runs on with one answer.
    running: Machine<'a>,
    /// The probability of each line that waits at the next question.
    waiting: BTreeMap<Line, f64>,
    /// The probability of each score with which the turn has ended.
    ended: BTreeMap<i64, f64>,
    throws: f64,
    lines_seen: usize,
    answers_tried: u64,
}

impl Table {
    /// Returns the figures of the first turn, or the error `too-many-states` beyond the budget.
    pub fn first_turn(&self, budget: Budget<'_>) -> Result<FirstTurn> {
        let mut walk = TurnWalk {
            table: self,
            budget,
            running: Machine::new(&self.program),
            waiting: BTreeMap::new(),
            ended: BTreeMap::new(),
            throws: 0.0,
            lines_seen: 0,
            answers_tried: 0,
        };
        walk.run_on(TurnCounter::default(), 1.0)?;

        let mut paused = Machine::new(&self.program);
        while walk.waiting.values().sum::<f64>() > NEGLIGIBLE {
            for (line, chance) in std::mem::take(&mut walk.waiting) {
                paused.unpack(&line.key, Scores::Included);
                walk.try_answers(&mut paused, line.turns, chance)?;
            }
        }

        let denominator = self.model().denominator() as f64;
        let in_points = |(score, chance): (i64, f64)| (score as f64 / denominator, chance);
        Ok(FirstTurn {
            scores: walk.ended.into_iter().map(in_points).collect(),
            throws: walk.throws,
        })
    }
}

impl<'a> TurnWalk<'a> {
    /// Shares a line's probability among the answers to the question at which it waits.
    fn try_answers(
        &mut self,
        paused: &mut Machine<'a>,
        turns: TurnCounter,
        chance: f64,
    ) -> Result<()> {
        let Pause::Ask(ask) = paused.run(&mut ())? else {
            unreachable!("a line waits at a question");
        };
        self.lines_seen += 1;
        if ask.kind == QuestionKind::Throw {
            self.throws += chance;
        }

        for (answer, ways) in paused.chances()? {
            self.pay_for_answer()?;
            self.running.copy_live(paused);
            self.running.answer(answer);
            self.run_on(turns, chance * ways as f64 / ask.count as f64)?;
        }
        Ok(())
    }

    fn pay_for_answer(&mut self) -> Result<()> {
        self.answers_tried += 1;
        let work = self.running.steps() + STEPS_PER_ANSWER * self.answers_tried;
        if work > self.budget.work || self.lines_seen > self.budget.states {
            return Err(self.budget.exceeded(self.lines_seen));
        }
        Ok(())
    }

    /// Lets the running machine go on, and hands its probability to where it gets.
    fn run_on(&mut self, mut turns: TurnCounter, chance: f64) -> Result<()> {
        if let Pause::Ask(_) = self.running.run(&mut turns)? {
            let mut key = Vec::new();
            self.running.pack(&mut key, Scores::Included);
            *self.waiting.entry(Line { key, turns }).or_default() += chance;
        } else {
            let score = self.table.model().score(&self.running, 0);
            *self.ended.entry(score).or_default() += chance;
        }
        Ok(())
    }
}
