//! A game, or the start of one, as it was played.

use std::collections::BTreeSet;

use indexmap::IndexMap;
use serde::Serialize;

use super::playout::{MAX_LENGTH, Watch};
use super::referee::{Call, Referee};
use super::table::Table;
use crate::catalogue::Game;
use crate::definition::Literal;
use crate::diagnostic::{Diagnostic, Result};
use crate::rules::{Ask, Driver, Event, Machine, Outcome, Pause, Program, Seating, Value};

/// A record ends here, so that rules which tell of things without end cannot fill the memory.
pub const MAX_EVENTS: usize = 500_000;

/// Or here, so that rules which work long and hard for every move cannot keep `check` waiting.
const MAX_STEPS: u64 = 200_000_000;

#[derive(Clone, Debug, Serialize)]
pub struct Record {
    #[serde(skip)]
    pub seating: Seating,
    pub events: Vec<Event>,
    /// One at each `Event::Turn`, and one more for where play stopped.
    #[serde(skip)]
    pub positions: Vec<Position>,
    /// `None` if play stopped before the game was over.
    pub outcome: Option<Outcome>,
    /// Why the game is drawn, if the referee ended it.
    pub call: Option<Call>,
    /// To every question, forced ones too.
    #[serde(skip)]
    pub answers: Vec<u64>,
    /// Those taken, as places in `Facts::branches`.
    #[serde(skip)]
    pub branches: BTreeSet<usize>,
    /// The machine's, for callers on a budget.
    #[serde(skip)]
    pub steps: u64,
    /// What stopped play, if the rules went wrong.
    #[serde(skip)]
    pub fault: Option<Diagnostic>,
}

/// How things stand.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Position {
    /// By side, in parts of the sheet's `denominator`.
    pub scores: Vec<i64>,
    /// By seat, and last the pot. Empty in a game without counters.
    pub purse: Vec<i64>,
    /// By side, the fields that are still open.
    pub unstruck: Vec<Vec<i64>>,
    /// The variables that the definition's `position` names.
    pub pieces: IndexMap<String, Value>,
}

impl Record {
    /// Plays until the game is over, or `answer` gives none, or the game is too long.
    pub fn of(
        game: &Game,
        observed: &Program,
        mut answer: impl FnMut(Ask, &Machine<'_>) -> Option<u64>,
    ) -> Self {
        let mut recorder = Recorder::new(game, observed);
        while recorder.record().events.len() < MAX_EVENTS {
            match recorder.advance() {
                Ok(Pause::Turn(_)) => {}
                Ok(Pause::Ask(ask)) if (recorder.record().answers.len() as u64) < MAX_LENGTH => {
                    let Some(answer) = answer(ask, &recorder.machine) else {
                        break;
                    };
                    recorder.answer(answer);
                }
                _ => break,
            }
        }
        recorder.finish()
    }

    /// Where play stopped.
    pub fn last(&self) -> &Position {
        self.positions
            .last()
            .expect("a record ends with a position")
    }
}

impl Watch for Vec<u64> {
    fn answered(&mut self, _: Ask, answer: u64) {
        self.push(answer);
    }
}

impl Table {
    /// The game that [`super::playout::Playout::play`] plays.
    pub fn record(&self, seed: u64, run: u64) -> Record {
        let (mut playout, mut answers) = (self.playout(), Vec::new());
        playout.max_steps = MAX_STEPS;
        // The record meets the same fault again, if there is one.
        let _ = playout.watch(seed, run, &mut answers);
        let mut answers = answers.into_iter();
        let mut record = Record::of(&self.game, self.observed(), |_, _| answers.next());
        record.fault = record
            .fault
            .map(|fault| fault.hint(format!("`{}` shows it", self.replay_command(seed, run))));
        record
    }
}

/// Writes a record step by step.
pub struct Recorder<'p> {
    pub machine: Machine<'p>,
    game: &'p Game,
    scribe: Scribe,
    /// A turn's position is taken when play goes on, so that it shows what the caller has set.
    is_at_turn: bool,
}

struct Scribe {
    record: Record,
    referee: Option<Referee>,
}

impl Driver for Scribe {
    fn turn(&mut self, seat: usize, position: &[i64]) -> bool {
        self.record.call = self
            .referee
            .as_mut()
            .and_then(|referee| referee.turn(seat, position));
        true
    }

    fn progress(&mut self) {
        self.referee.iter_mut().for_each(Referee::progress);
    }

    fn event(&mut self, event: Event) {
        self.record.events.push(event);
    }

    fn branch(&mut self, index: usize) {
        self.record.branches.insert(index);
    }
}

impl<'p> Recorder<'p> {
    pub fn new(game: &'p Game, observed: &'p Program) -> Self {
        let record = Record {
            seating: observed.seating.clone(),
            events: Vec::new(),
            positions: Vec::new(),
            outcome: None,
            call: None,
            answers: Vec::new(),
            branches: BTreeSet::new(),
            steps: 0,
            fault: None,
        };
        let referee = Referee::new(game.definition.end, observed.seating.players);
        Self {
            machine: Machine::new(observed),
            game,
            scribe: Scribe { record, referee },
            is_at_turn: false,
        }
    }

    /// Plays on to the next turn, the next open question, or the end.
    pub fn advance(&mut self) -> Result<Pause> {
        if self.scribe.record.outcome.is_some() {
            return Ok(Pause::Over);
        }
        self.leave_turn();
        let pause = self.machine.run(&mut self.scribe);
        let record = &mut self.scribe.record;
        let outcome = match pause.inspect_err(|fault| record.fault = Some(fault.clone()))? {
            Pause::Over => self.machine.outcome(),
            Pause::Turn(_) if record.call.is_some() => {
                // The turn at which the referee steps in is not played.
                record
                    .events
                    .pop_if(|event| matches!(event, Event::Turn { .. }));
                Outcome::default()
            }
            pause => {
                self.is_at_turn = matches!(pause, Pause::Turn(_));
                return Ok(pause);
            }
        };
        record.events.push(Event::End(outcome.clone()));
        record.outcome = Some(outcome);
        Ok(Pause::Over)
    }

    pub fn answer(&mut self, answer: u64) {
        self.scribe.record.answers.push(answer);
        self.machine.answer(answer);
    }

    /// Changes a variable of the rules, as an example's `start` does.
    pub fn set(&mut self, variable: &str, written: &Literal) -> Result<()> {
        self.machine.set(variable, written)
    }

    /// So far, and without its last position.
    pub fn record(&self) -> &Record {
        &self.scribe.record
    }

    pub fn finish(mut self) -> Record {
        self.leave_turn();
        self.take_position();
        Record {
            steps: self.machine.steps(),
            ..self.scribe.record
        }
    }

    fn leave_turn(&mut self) {
        if std::mem::take(&mut self.is_at_turn) {
            self.take_position();
        }
    }

    fn take_position(&mut self) {
        let machine = &self.machine;
        let names = self.game.definition.position.iter();
        self.scribe.record.positions.push(Position {
            scores: machine.scores().to_vec(),
            purse: machine.purse().to_vec(),
            unstruck: machine.unstruck(),
            pieces: names
                .filter_map(|name| Some((name.value.clone(), machine.get(name)?)))
                .collect(),
        });
    }
}
