//! Takes out of an example's record what its `start` has undone.
//!
//! Rules may ask questions and move counters before the first turn, and an example has to play
//! that. Where `start` then replaces the result, telling of it would contradict the play after it.

use std::collections::BTreeSet;

use crate::catalogue::Game;
use crate::rules::{Event, Pause, Program, Value};
use crate::sim::{MAX_EVENTS, Record, Recorder};

/// A set-up with another answer is given up after so many questions more than the example's.
const MAX_FURTHER_QUESTIONS: usize = 100;

/// A question that was answered before the first turn.
pub(super) struct SetUpQuestion {
    /// The index of the first event that follows its answer.
    pub first_event: usize,
    /// How many answers it has.
    pub answer_count: u64,
}

/// What an example has played before its first turn.
pub(super) struct SetUp<'a> {
    pub game: &'a Game,
    pub program: &'a Program,
    /// The questions, in their order.
    pub questions: Vec<SetUpQuestion>,
    /// The variables to which `start` gives another value than play did.
    pub replaced: Vec<&'a str>,
}

impl SetUp<'_> {
    /// Removes the events before the first turn whose results `start` has replaced.
    pub fn remove_undone_events(&self, record: &mut Record) {
        if self.replaced.is_empty() {
            return;
        }
        let undone_answers = self.undone_answers(&record.answers[..self.questions.len()]);

        let is_turn = |event: &Event| matches!(event, Event::Turn { .. });
        let first_turn = record.events.iter().position(is_turn).unwrap_or(0);
        let mut kept = Vec::new();
        for (index, event) in record.events.drain(..first_turn).enumerate() {
            let asked = self
                .questions
                .partition_point(|asked| asked.first_event <= index);
            let follows_undone_answer = asked > 0 && undone_answers[asked - 1];
            let is_undone = match event {
                Event::Pay { .. } => self.replaced.contains(&"purse"),
                Event::Score { .. } => self.replaced.contains(&"scores"),
                Event::Strike { .. } | Event::Restore { .. } => self.replaced.contains(&"unstruck"),
                Event::Note { .. } | Event::Out { .. } => false,
                _ => follows_undone_answer,
            };
            if !is_undone {
                kept.push(event);
            }
        }

        // The variables of the set-up no longer hold, and the later ones keep their events.
        let removed = first_turn - kept.len();
        let snapshots = &mut record.snapshots;
        snapshots.retain(|snapshot| snapshot.event_count > first_turn);
        for snapshot in snapshots {
            snapshot.event_count -= removed;
        }
        record.events.splice(..0, kept);
    }

    /// Returns for each answer whether it decides a value that `start` replaces.
    ///
    /// A forced answer decides nothing, and goes with the next one that does, or else with the last.
    fn undone_answers(&self, answers: &[u64]) -> Vec<bool> {
        let played = self.replaced_values(answers);
        let mut verdicts = Vec::new();
        for (index, question) in self.questions.iter().enumerate() {
            let is_open = question.answer_count > 1;
            verdicts.push(is_open.then(|| self.decides(answers, index, &played)));
        }

        let mut next = verdicts.iter().rev().find_map(|verdict| *verdict);
        let mut undone = vec![false; verdicts.len()];
        for (index, verdict) in verdicts.into_iter().enumerate().rev() {
            next = verdict.or(next);
            undone[index] = next.unwrap_or(true);
        }
        undone
    }

    /// Returns whether another answer at `index` would give other values than those `played`.
    ///
    /// It tries the first answer, the last, and the two beside the one that was given.
    fn decides(&self, answers: &[u64], index: usize, played: &Option<Vec<Value>>) -> bool {
        let given = answers[index];
        let last = self.questions[index].answer_count - 1;
        let others = BTreeSet::from([0, given.saturating_sub(1), last.min(given + 1), last]);

        let mut changed = answers.to_vec();
        for other in others {
            changed[index] = other;
            let values = self.replaced_values(&changed);
            if values.is_some() && values != *played {
                return true;
            }
        }
        false
    }

    /// Plays up to the first turn, if there is one, and returns the values that `start` replaces.
    fn replaced_values(&self, answers: &[u64]) -> Option<Vec<Value>> {
        let mut recorder = Recorder::new(self.game, self.program);
        for index in 0..answers.len() + MAX_FURTHER_QUESTIONS {
            match recorder.advance().ok()? {
                Pause::Turn(_) => {
                    let names = self.replaced.iter();
                    return names.map(|name| recorder.machine.variable(name)).collect();
                }
                Pause::Ask(ask) if recorder.record().events.len() <= MAX_EVENTS => {
                    let answer = answers.get(index).copied().unwrap_or(0);
                    recorder.answer(answer.min(ask.count - 1));
                }
                _ => return None,
            }
        }
        None
    }
}
