//! Finds an exact mean by following the probability from question to question.
//!
//! All lines of play advance by one question at a time, and those that meet are merged. That needs
//! no graph, and so can count anything and stop anywhere.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::tally::{Progress, Tally};
use super::{Allowance, Trial};
use crate::diagnostic::{Code, Result};
use crate::rules::{Machine, OpenQuestion, Scores};

/// Play that could go on for ever is followed until only this much probability is left in it.
const NEGLIGIBLE: f64 = 1e-13;

/// Trying an answer costs about as much as this many steps, on top of those that the rules take.
const STEPS_PER_ANSWER: u64 = 8;

/// The most lines of play that are held at once, which take about 300 MB.
const MAX_LINES: usize = 2_000_000;

/// A line of play that waits at a question.
#[derive(PartialEq, Eq, Hash)]
struct Line {
    key: Vec<u8>,
    tally: Tally,
}

/// The probability of each line of play, in an order that is the same on every run.
type Lines = IndexMap<Line, f64, FxBuildHasher>;

/// The probability while it spreads.
struct Spread<'a> {
    trial: &'a Trial<'a>,
    /// The machine that runs on with one answer.
    running: Machine<'a>,
    /// The lines that wait at the next question.
    waiting: Lines,
    /// What the lines that have ended add to the mean.
    mean: f64,
    answers_tried: u64,
    keeps_throws: bool,
    keeps_turns: bool,
}

impl Trial<'_> {
    /// Returns the exact mean, or `None` if that takes more than about so many steps.
    pub(super) fn spread(&self, steps: u64, allowance: &mut Allowance) -> Result<Option<f64>> {
        let mentions = |name| self.outcome.words().any(|word| word == name);
        let mut spread = Spread {
            trial: self,
            running: Machine::new(&self.table.program),
            waiting: Lines::default(),
            mean: 0.0,
            answers_tried: 0,
            keeps_throws: mentions("throws"),
            keeps_turns: mentions("turns") || self.probe.within.is_some(),
        };
        let mean = spread.run(steps);
        allowance.pay(spread.work());
        match mean {
            Err(error) if error.code == Code::TooManyStates => Ok(None),
            mean => mean,
        }
    }
}

impl Spread<'_> {
    fn work(&self) -> u64 {
        self.trial.steps(&self.running) + STEPS_PER_ANSWER * self.answers_tried
    }

    fn run(&mut self, steps: u64) -> Result<Option<f64>> {
        let trial = self.trial;
        let mut paused = Machine::new(&trial.table.program);
        self.follow(trial.first_tally, 1.0)?;

        while self.waiting.values().sum::<f64>() > NEGLIGIBLE {
            for (mut line, chance) in std::mem::take(&mut self.waiting) {
                paused.unpack(&line.key, Scores::Included);
                let Progress::Asked(ask) = trial.advance(&mut paused, &mut line.tally, None)?
                else {
                    unreachable!("a line waits at a question");
                };
                line.tally.count_question(ask);

                for (answer, share) in self.answers(&paused, ask)? {
                    if self.work() > steps || self.waiting.len() > MAX_LINES {
                        return Ok(None);
                    }
                    self.running.copy_live(&paused);
                    self.running.answer(answer);
                    self.follow(line.tally, chance * share)?;
                }
            }
        }
        Ok(Some(self.mean))
    }

    /// Returns the answers that are given to a question, each with its probability.
    fn answers(&self, paused: &Machine<'_>, ask: OpenQuestion) -> Result<Vec<(u64, f64)>> {
        if let Some(best) = self.trial.settled_answer(paused, ask, &mut Vec::new())? {
            return Ok(vec![(best, 1.0)]);
        }
        let share = |(answer, ways): (u64, u64)| (answer, ways as f64 / ask.count as f64);
        Ok(paused.chances()?.into_iter().map(share).collect())
    }

    /// Lets the running machine go on, and hands its probability to where it gets.
    fn follow(&mut self, mut tally: Tally, chance: f64) -> Result<()> {
        self.answers_tried += 1;
        match self.trial.advance(&mut self.running, &mut tally, None)? {
            Progress::Ended(value) => self.mean += chance * value,
            Progress::Asked(_) => {
                let mut key = Vec::new();
                self.running.pack(&mut key, Scores::Included);
                let tally = self.without_needless_counts(tally);
                *self.waiting.entry(Line { key, tally }).or_default() += chance;
            }
        }
        Ok(())
    }

    /// Forgets the counts that nothing reads, so that more lines meet.
    fn without_needless_counts(&self, mut tally: Tally) -> Tally {
        if !self.keeps_throws {
            tally.throws = 0;
        }
        if !self.keeps_turns {
            tally.turns = 0;
        }
        tally
    }
}
