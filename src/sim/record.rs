//! The record of a game, or of the start of one, and how a seeded game gets its record.

use std::collections::BTreeSet;

use indexmap::IndexMap;
use serde::Serialize;

use super::budget::OnProgress;
use super::playout::{MAX_LENGTH, Observer};
use super::recorder::Recorder;
use super::referee::DrawReason;
use super::table::Table;
use crate::catalogue::Game;
use crate::diagnostic::{Code, Diagnostic};
use crate::rules::{Event, Machine, OpenQuestion, Outcome, Pause, Program, Seating, Value};

/// A record ends after this many events, so that rules which report things without end cannot
/// fill the memory.
pub const MAX_EVENTS: usize = 500_000;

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

    /// Makes the record of a game that has not begun.
    pub(super) fn empty(seating: Seating) -> Self {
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
    /// Reads the position in which a machine stands.
    pub(super) fn of(game: &Game, machine: &Machine<'_>) -> Self {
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
    pub(super) fn size(&self) -> usize {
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
    fn searching(&mut self) {
        (self.progress)(0);
    }

    fn searched(&mut self) {
        (self.progress)(1);
    }

    fn answered(&mut self, _ask: OpenQuestion, answer: u64) {
        self.answers.push(answer);
    }
}
