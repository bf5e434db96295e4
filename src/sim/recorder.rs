//! Writes down a game as it is played.

use indexmap::IndexMap;

use super::record::{Position, Record, Snapshot};
use super::referee::Referee;
use crate::catalogue::Game;
use crate::definition::Literal;
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::rules::{Driver, Event, Machine, Outcome, Pause, Program, Value};

/// Events and positions may hold this many values in all, at about 32 bytes each. More are a fault.
const MAX_VALUES: usize = 5_000_000;

/// Writes a record step by step, for a caller that steers the game.
pub struct Recorder<'p> {
    /// The machine that plays the game, from which the caller can read the open question.
    pub machine: Machine<'p>,
    game: &'p Game,
    driver: RecordingDriver,
    /// Whether play is paused at the start of a turn. That turn's position is taken only when play
    /// goes on, so that it shows what the caller has set.
    is_at_turn: bool,
    /// Whether it takes a [`Snapshot`] at each pause.
    is_watching: bool,
}

impl<'p> Recorder<'p> {
    /// Starts a game of an observed program.
    pub fn new(game: &'p Game, observed: &'p Program) -> Self {
        let driver = RecordingDriver {
            record: Record::empty(observed.seating.clone()),
            referee: Referee::new(game.definition.end, observed.seating.players),
            values: 0,
        };
        Self {
            machine: Machine::new(observed),
            game,
            driver,
            is_at_turn: false,
            is_watching: false,
        }
    }

    /// Has the record keep the rules' variables at each pause, which a declared figure may read.
    pub fn watch_variables(&mut self) {
        self.is_watching = true;
    }

    /// Plays on to the next turn, the next question, or the end.
    ///
    /// A fault of the rules is both returned and kept in the record.
    pub fn advance(&mut self) -> Result<Pause> {
        if self.record().outcome.is_some() {
            return Ok(Pause::Over);
        }
        self.leave_turn();
        self.take_snapshot();

        match self.run() {
            Ok(Pause::Over) => Ok(self.end(self.machine.outcome())),
            Ok(Pause::Turn(_)) if self.record().call.is_some() => {
                // The turn at which the referee calls a draw is not played.
                let events = &mut self.driver.record.events;
                events.pop_if(|event| matches!(event, Event::Turn { .. }));
                Ok(self.end(Outcome::default()))
            }
            Ok(pause) => {
                self.is_at_turn = matches!(pause, Pause::Turn(_));
                Ok(pause)
            }
            Err(fault) => {
                self.driver.record.fault = Some(fault.clone());
                Err(fault)
            }
        }
    }

    /// Answers the question at which play is paused.
    pub fn answer(&mut self, answer: u64) {
        self.driver.record.answers.push(answer);
        self.machine.answer(answer);
    }

    /// Changes a variable of the rules, as an example's `start` does.
    pub fn set(&mut self, variable: &str, written: &Literal) -> Result<()> {
        self.machine.set_variable(variable, written)
    }

    /// Returns the record so far, which still lacks its last position and its count of steps.
    pub fn record(&self) -> &Record {
        &self.driver.record
    }

    /// Stops play where it is, and returns the whole record.
    pub fn finish(mut self) -> Record {
        self.leave_turn();
        self.take_position();
        self.take_snapshot();
        Record {
            steps: self.machine.steps(),
            ..self.driver.record
        }
    }

    /// Runs the machine to its next pause, at which a record that has run full is a fault.
    fn run(&mut self) -> Result<Pause> {
        let pause = self.machine.run(&mut self.driver)?;
        if self.driver.values <= MAX_VALUES {
            return Ok(pause);
        }

        let message =
            format!("the record of a game may hold {MAX_VALUES} values, and was full before this");
        let fault = Diagnostic::error(Code::TooMuchWork, message)
            .hint("make sure that the game can end, and `say`, `reveal` and `score` less in loops");
        Err(self.machine.with_place(fault))
    }

    fn end(&mut self, outcome: Outcome) -> Pause {
        let record = &mut self.driver.record;
        record.events.push(Event::End(outcome.clone()));
        record.outcome = Some(outcome);
        Pause::Over
    }

    fn leave_turn(&mut self) {
        if self.is_at_turn {
            self.take_position();
            self.is_at_turn = false;
        }
    }

    /// Notes the variables as play leaves a pause, so that they hold what the caller has set.
    fn take_snapshot(&mut self) {
        let has_begun = self.machine.steps() > 0;
        if !self.is_watching || !has_begun {
            return;
        }
        let variables: IndexMap<String, Value> = self.machine.variables().collect();
        self.driver.values += variables.values().map(Value::size).sum::<usize>();

        let record = &mut self.driver.record;
        record.snapshots.push(Snapshot {
            event_count: record.events.len(),
            variables,
        });
    }

    fn take_position(&mut self) {
        let position = Position::of(self.game, &self.machine);
        self.driver.values += position.size();
        self.driver.record.positions.push(position);
    }
}

/// Writes what the machine reports into a record, and pauses it at every turn and question.
struct RecordingDriver {
    record: Record,
    referee: Option<Referee>,
    /// The size of all events and positions so far.
    values: usize,
}

impl Driver for RecordingDriver {
    fn turn(&mut self, seat: usize, position: &[i64]) -> bool {
        if let Some(referee) = &mut self.referee {
            self.record.call = referee.start_turn(seat, position);
        }
        true
    }

    fn progress(&mut self) {
        if let Some(referee) = &mut self.referee {
            referee.progress();
        }
    }

    fn event(&mut self, event: Event) {
        self.values += event.size();
        if self.values <= MAX_VALUES {
            self.record.events.push(event);
        }
    }

    fn branch(&mut self, index: usize) {
        self.record.branches.insert(index);
    }
}
