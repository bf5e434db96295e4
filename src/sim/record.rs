//! Writes down a game, or the start of one, as it is played.

use std::collections::BTreeSet;

use indexmap::IndexMap;
use serde::Serialize;

use super::budget::OnProgress;
use super::playout::{MAX_LENGTH, Observer};
use super::referee::{DrawReason, Referee};
use super::table::Table;
use crate::catalogue::Game;
use crate::definition::Literal;
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::rules::{Driver, Event, Machine, OpenQuestion, Outcome, Pause, Program, Seating, Value};

/// A record ends after this many events, so that rules which report things without end cannot
/// fill the memory.
pub const MAX_EVENTS: usize = 500_000;

/// Events and positions may hold this many values in all, at about 32 bytes each. More are a fault.
const MAX_VALUES: usize = 5_000_000;

/// Of a seeded game that takes too much work, only the first of so many parts is recorded.
const OVERWORKED_GAME_PARTS: usize = 10;

/// All that happened in one game, up to its end or to where play stopped.
#[derive(Clone, Debug, Serialize)]
pub struct Record {
    /// Who played with whom.
    #[serde(skip)]
    pub seating: Seating,
    /// What happened, in order.
    pub events: Vec<Event>,
    /// The position at each [`Event::Turn`], and one more for where play stopped.
    #[serde(skip)]
    pub positions: Vec<Position>,
    /// The rules' variables wherever play paused, if the recorder was told to watch them.
    #[serde(skip)]
    pub snapshots: Vec<Snapshot>,
    /// Who won and lost, or `None` if play stopped before the game was over.
    pub outcome: Option<Outcome>,
    /// Why the game is drawn, if the referee ended it.
    pub call: Option<DrawReason>,
    /// The answer to every question, even to those with only one. They replay the same game.
    #[serde(skip)]
    pub answers: Vec<u64>,
    /// The branches of the rules that play took, as indices into the rules' `features.branches`.
    #[serde(skip)]
    pub branches: BTreeSet<usize>,
    /// How many steps the machine took, for callers that keep to a budget.
    #[serde(skip)]
    pub steps: u64,
    /// Whether the rules add up the dice of a throw. Only the record of an example tells.
    #[serde(skip)]
    pub adds_up_throws: bool,
    /// What stopped play, if the rules went wrong.
    #[serde(skip)]
    pub fault: Option<Diagnostic>,
}

/// How things stand on the table at one moment of a game.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Position {
    /// The score of each side, multiplied by the sheet's `denominator`.
    pub scores: Vec<i64>,
    /// The counters of each seat, and last those in the pot. A game without counters has none.
    pub purse: Vec<i64>,
    /// The fields that each side has not struck yet.
    pub unstruck: Vec<Vec<i64>>,
    /// The variables that the definition's `position` names, with their values.
    pub pieces: IndexMap<String, Value>,
}

/// The top-level variables of the rules at a turn's start, at a question, or where play stopped.
#[derive(Clone, Debug)]
pub struct Snapshot {
    /// How many events came before it.
    pub event_count: usize,
    /// Each variable with its value.
    pub variables: IndexMap<String, Value>,
}

impl Record {
    /// Records a game of an observed program, and asks `answer` at each question.
    ///
    /// Play stops when the game is over or too long, when the rules go wrong, and when `answer`
    /// returns `None`.
    pub fn of(
        game: &Game,
        observed: &Program,
        mut answer: impl FnMut(OpenQuestion, &Machine<'_>) -> Option<u64>,
    ) -> Self {
        let mut recorder = Recorder::new(game, observed);
        while recorder.record().events.len() < MAX_EVENTS {
            let ask = match recorder.advance() {
                Ok(Pause::Ask(ask)) => ask,
                Ok(Pause::Turn(_)) => continue,
                Ok(Pause::Over) | Err(_) => break,
            };
            if recorder.record().answers.len() as u64 >= MAX_LENGTH {
                break;
            }
            match answer(ask, &recorder.machine) {
                Some(answer) => recorder.answer(answer),
                None => break,
            }
        }
        recorder.finish()
    }

    /// Returns the position in which play stopped.
    pub fn last(&self) -> &Position {
        self.positions
            .last()
            .expect("a record ends with a position")
    }

    fn empty(seating: Seating) -> Self {
        Self {
            seating,
            events: Vec::new(),
            positions: Vec::new(),
            snapshots: Vec::new(),
            outcome: None,
            call: None,
            answers: Vec::new(),
            branches: BTreeSet::new(),
            steps: 0,
            adds_up_throws: false,
            fault: None,
        }
    }
}

impl Position {
    fn of(game: &Game, machine: &Machine<'_>) -> Self {
        let names = game.definition.position.iter();
        let pieces = names.filter_map(|name| Some((name.value.clone(), machine.variable(name)?)));
        Self {
            scores: machine.scores().to_vec(),
            purse: machine.purses().to_vec(),
            unstruck: machine.unstruck(),
            pieces: pieces.collect(),
        }
    }

    /// Returns how many values its pieces are made of. All else in it is small.
    fn size(&self) -> usize {
        self.pieces.values().map(Value::size).sum()
    }
}

impl Table {
    /// Records the game that a playout plays with this seed and run.
    pub fn record(&self, seed: u64, run: u64) -> Record {
        self.record_with_progress(seed, run, &|_| {})
    }

    /// Does as [`Self::record`], and counts the decisions that seats have searched for.
    ///
    /// Best play and the search work only with the fast program. So the game is played there first,
    /// and its answers are then given to the observed program.
    pub fn record_with_progress(&self, seed: u64, run: u64, progress: OnProgress<'_>) -> Record {
        let mut playout = self.playout();
        let mut log = AnswerLog {
            answers: Vec::new(),
            progress,
        };
        // If the rules go wrong here, the record meets the same fault again, unless a search has met
        // it. But running into the limit on work takes long, so such a game is recorded only in part.
        let first_fault = playout.play_observed(seed, run, &mut log).err();
        if first_fault
            .as_ref()
            .is_some_and(|fault| fault.code == Code::TooMuchWork)
        {
            log.answers
                .truncate(log.answers.len() / OVERWORKED_GAME_PARTS);
        }

        let mut answers = log.answers.into_iter();
        let mut record = Record::of(&self.game, self.observed(), |_, _| answers.next());
        let fault = record.fault.take();
        let fault = fault.map(|fault| self.with_replay_hint(fault, seed, run));
        record.fault = fault.or(first_fault);
        record
    }
}

/// Collects the answers of a playout.
struct AnswerLog<'a> {
    answers: Vec<u64>,
    progress: OnProgress<'a>,
}

impl Observer for AnswerLog<'_> {
    fn searched(&mut self) {
        (self.progress)(1);
    }

    fn answered(&mut self, _ask: OpenQuestion, answer: u64) {
        self.answers.push(answer);
    }
}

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
