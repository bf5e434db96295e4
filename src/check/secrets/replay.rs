//! Plays a sampled game again, perhaps with one secret changed, as one seat sees it.

use crate::check::sampling::SEED;
use crate::diagnostic::{Result, Span};
use crate::rules::{Event, Machine, OpenQuestion, Pause, Program, QuestionKind, Value};
use crate::sim::{Recorder, Table};

/// Each secret is changed to this many other answers, spread over all there are.
pub const ALTERNATIVES: u64 = 3;

/// A replay stops at a choice among more options than this, since it lists them all.
const MAX_OPTIONS: u64 = 10_000;

/// Beside the machine's own steps, the budget is charged this many for each replay.
const STEPS_PER_REPLAY: u64 = 100;
/// It is also charged this many for each question, and one for each option of a choice.
const STEPS_PER_QUESTION: u64 = 8;

/// A question of a sampled game, and how it was answered.
pub struct GivenAnswer {
    /// The seat that threw, drew, tried or decided.
    pub seat: usize,
    /// Where the rules ask the question, if they hide its answer from the other seats.
    pub hidden_at: Option<Span>,
    content: AnswerContent,
}

/// What it takes to give the same answer in another replay.
enum AnswerContent {
    /// A choice is known by its option, whose number depends on which others are offered.
    Chosen(Value),
    /// Chance gave the answer with this `number`, of `count` that were possible.
    Drawn { number: u64, count: u64 },
}

impl GivenAnswer {
    fn new(machine: &Machine<'_>, ask: OpenQuestion, number: u64) -> Self {
        let question = machine.question();
        let content = if ask.kind == QuestionKind::Choice {
            AnswerContent::Chosen(machine.option(number))
        } else {
            let count = ask.count;
            AnswerContent::Drawn { number, count }
        };
        Self {
            seat: ask.seat,
            hidden_at: question.secret.then_some(question.span),
            content,
        }
    }

    /// Returns whether this is a secret that may have had another answer.
    pub fn is_changeable_secret(&self) -> bool {
        let may_have_others = match self.content {
            // A sensible seat may have been offered one option of many.
            AnswerContent::Chosen(_) => true,
            AnswerContent::Drawn { count, .. } => count > 1,
        };
        self.hidden_at.is_some() && may_have_others
    }

    /// Returns the number of this answer at a question of a replay, or `None` if it does not fit.
    fn number_at(&self, ask: OpenQuestion, options: &[Value]) -> Option<u64> {
        match &self.content {
            AnswerContent::Chosen(chosen) => {
                let position = options.iter().position(|option| option == chosen)?;
                Some(position as u64)
            }
            AnswerContent::Drawn { number, count } => (*count == ask.count).then_some(*number),
        }
    }
}

/// Says which answer of a game is replaced, and by which other.
#[derive(Clone, Copy)]
pub struct SecretChange {
    /// The index of the secret among the game's answers.
    pub index: usize,
    /// Which of the other answers is given, from 1 to [`ALTERNATIVES`].
    pub alternative: u64,
}

impl SecretChange {
    /// Moves an answer on by a part of all `count` answers, and wraps around after the last.
    fn apply(self, answer: u64, count: u64) -> u64 {
        let stride = (count / (ALTERNATIVES + 1)).max(1);
        let moved = u128::from(answer) + u128::from(stride * self.alternative);
        (moved % u128::from(count)) as u64
    }
}

/// What one seat has seen of a game, and what it was offered.
pub struct SeatView {
    /// The events, with the secrets of the other seats blanked out.
    pub events: Vec<Event>,
    /// The seat's own choices, in their order.
    pub choices: Vec<OfferedChoice>,
}

/// A choice as it was put to a seat.
pub struct OfferedChoice {
    /// The number of events that came before it.
    pub events_before: usize,
    /// Where the rules ask for it.
    pub span: Span,
    /// What the seat could pick from.
    pub options: Vec<Value>,
}

/// Replays the games of one table, and counts the steps that this takes.
pub struct Replayer<'a> {
    table: &'a Table,
    spent_steps: u64,
}

impl<'a> Replayer<'a> {
    /// Begins with no steps spent.
    pub fn new(table: &'a Table) -> Self {
        Self {
            table,
            spent_steps: 0,
        }
    }

    /// Returns the steps that all replays so far have taken.
    pub fn spent_steps(&self) -> u64 {
        self.spent_steps
    }

    /// Plays a seeded game, and returns its answers in a form that fits any program of the rules.
    pub fn answers_of_run(&mut self, run: u64) -> Result<Vec<GivenAnswer>> {
        let mut numbers = self.table.record(SEED, run).answers.into_iter();
        let mut recorder = Recorder::new(&self.table.game, self.table.observed());
        let mut answers = Vec::new();
        loop {
            match recorder.advance()? {
                Pause::Turn(_) => {}
                Pause::Ask(ask) if let Some(number) = numbers.next() => {
                    answers.push(GivenAnswer::new(&recorder.machine, ask, number));
                    recorder.answer(number);
                }
                _ => break,
            }
        }
        self.spent_steps += recorder.machine.steps() + STEPS_PER_REPLAY;
        Ok(answers)
    }

    /// Gives the `answers` to a program for as long as they fit, and returns what `seat` sees.
    pub fn view(
        &mut self,
        program: &Program,
        seat: usize,
        answers: &[GivenAnswer],
        change: Option<SecretChange>,
    ) -> SeatView {
        let mut recorder = Recorder::new(&self.table.game, program);
        let mut answers = answers.iter().enumerate();
        let mut choices = Vec::new();
        while let Some(ask) = next_question(&mut recorder)
            && let Some((index, given)) = answers.next()
        {
            let options = options_of(&recorder.machine, ask);
            self.spent_steps += options.len() as u64 + STEPS_PER_QUESTION;
            let number = given.number_at(ask, &options);

            if ask.seat == seat && ask.kind == QuestionKind::Choice {
                choices.push(OfferedChoice {
                    events_before: recorder.record().events.len(),
                    span: recorder.machine.question().span,
                    options,
                });
            }

            let Some(number) = number else { break };
            match change {
                Some(change) if change.index == index => {
                    recorder.answer(change.apply(number, ask.count));
                }
                _ => recorder.answer(number),
            }
        }
        self.spent_steps += recorder.machine.steps() + STEPS_PER_REPLAY;

        let mut events = recorder.finish().events;
        for event in &mut events {
            hide_from(seat, event);
        }
        SeatView { events, choices }
    }
}

/// Runs to the next question. Returns `None` at the end, at a fault, and at too large a choice.
fn next_question(recorder: &mut Recorder<'_>) -> Option<OpenQuestion> {
    loop {
        match recorder.advance().ok()? {
            Pause::Turn(_) => {}
            Pause::Ask(ask) if ask.kind != QuestionKind::Choice || ask.count <= MAX_OPTIONS => {
                return Some(ask);
            }
            _ => return None,
        }
    }
}

/// Returns the options of a choice. Other questions have none.
fn options_of(machine: &Machine<'_>, ask: OpenQuestion) -> Vec<Value> {
    if ask.kind != QuestionKind::Choice {
        return Vec::new();
    }
    let numbers = 0..ask.count;
    numbers.map(|number| machine.option(number)).collect()
}

/// Blanks out the parts of an event that the seat `viewer` cannot see.
fn hide_from(viewer: usize, event: &mut Event) {
    match event {
        Event::Throw {
            seat,
            dice,
            kept,
            secret: true,
            ..
        } if *seat != viewer => {
            dice.fill(0);
            kept.fill(0);
        }
        Event::Choice {
            seat,
            value,
            secret: true,
            ..
        }
        | Event::Lot {
            seat,
            value,
            secret: true,
            ..
        } if *seat != viewer => *value = Value::Int(0),
        _ => {}
    }

    // Nobody sees how many options another seat had.
    if let Event::Choice { forced, .. } = event {
        *forced = false;
    }
}
