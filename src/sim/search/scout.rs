//! Finds out which options of a decision the rules' `prefer` ranks best.
//!
//! `prefer` narrows the options before a question is asked, so a machine that is paused with all
//! of them cannot tell. A second machine plays the way from the last answer again, sensibly.

use crate::diagnostic::Result;
use crate::rules::{Machine, OpenQuestion, Pause, Program, QuestionKind};

use super::node::MAX_OPTIONS;

/// A machine that comes to a decision as a sensible player would.
pub struct Scout<'t> {
    machine: Machine<'t>,
    /// The real game, just after the last of its answers that was followed.
    real_game: Machine<'t>,
    /// How many answers those are.
    followed: usize,
}

impl<'t> Scout<'t> {
    /// Makes one for a program that is linked with a free opening.
    pub fn new(program: &'t Program) -> Self {
        Self {
            machine: Machine::new(program),
            real_game: Machine::new(program),
            followed: 0,
        }
    }

    /// Goes back to the start of a real game.
    pub fn begin_game(&mut self) {
        self.real_game.reset();
        self.followed = 0;
    }

    /// Returns the steps that it has taken to work out what is preferred.
    pub fn steps(&self) -> u64 {
        self.machine.steps()
    }

    /// Waits just after the last of the real game's answers.
    pub fn wait_after_answers(&mut self, answers: &[u64]) -> Result<()> {
        for answer in &answers[self.followed..] {
            self.real_game.run(&mut ())?;
            self.real_game.answer(*answer);
        }
        self.followed = answers.len();
        self.machine.copy_from(&self.real_game);
        Ok(())
    }

    /// Waits where a machine stands that has just been given an answer.
    pub fn wait_after(&mut self, answered: &Machine<'t>) {
        self.machine.copy_from(answered);
    }

    /// Plays on to the decision at which `free` is paused with all its options, and lists the
    /// answers to it that are preferred, in ascending order. It lists none if all are alike.
    pub fn list_preferred(
        &mut self,
        free: &Machine<'t>,
        ask: OpenQuestion,
        preferred: &mut Vec<u64>,
    ) -> Result<()> {
        if ask.count > MAX_OPTIONS {
            return Ok(());
        }
        let Pause::Ask(narrowed) = self.machine.run_sensibly(&mut ())? else {
            return Ok(());
        };
        if narrowed.kind != QuestionKind::Choice || narrowed.count >= ask.count {
            return Ok(());
        }

        // Both machines offer their options in the same order.
        let mut answers = 0..ask.count;
        for index in 0..narrowed.count {
            let option = self.machine.option(index);
            preferred.extend(answers.find(|answer| free.option(*answer) == option));
        }
        Ok(())
    }
}
