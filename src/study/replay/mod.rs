//! Plays the steps of an example, and holds it to what it expects.
//!
//! An example may leave out a question that has only one answer. Play stops at the end of the game,
//! or at the first real question for which no step is left.

mod expect;
mod set_up;

use std::collections::VecDeque;

use crate::catalogue::Game;
use crate::definition::{At, Example, Literal};
use crate::diagnostic::{Code, Diagnostic, Result, Span};
use crate::rules::{OpenQuestion, Pause, Program, QuestionKind, Value};
use crate::sim::{MAX_EVENTS, Record, Recorder};
use set_up::{SetUp, SetUpQuestion};

/// A hint lists no more options than this.
const MAX_LISTED_OPTIONS: u64 = 40;

/// Plays an example with an observed program, and returns what happened and still holds.
///
/// It is an error if a step is not possible, or if anything that the example expects is not so.
/// Errors name the example by its `number`, which counts a game's examples from 1.
pub fn replay(
    game: &Game,
    example: &At<Example>,
    program: &Program,
    number: usize,
) -> Result<Record> {
    let mut replay = Replay {
        game,
        example,
        program,
        number,
        recorder: Recorder::new(game, program),
        steps: steps_of(example),
        set_up: SetUp {
            game,
            program,
            questions: Vec::new(),
            replaced: Vec::new(),
        },
        has_turn_begun: false,
        first_misfit: None,
    };
    if example.figure.is_some() || game.board().is_some() {
        replay.recorder.watch_variables();
    }
    let due = replay.play()?;
    replay.refuse_leftovers()?;
    for (name, expected) in &example.expect {
        replay.check_expectation(name, expected, due)?;
    }

    let mut record = replay.recorder.finish();
    replay.set_up.remove_undone_events(&mut record);
    Ok(record)
}

/// One throw or decision in an example's `play`, such as `row = 6`.
struct ExampleStep<'a> {
    /// The number of its entry in `play`, counted from 1. An entry may hold several steps.
    number: usize,
    /// The name of the question that it answers.
    name: &'a str,
    value: &'a Literal,
    span: Span,
}

fn steps_of(example: &Example) -> VecDeque<ExampleStep<'_>> {
    let mut steps = VecDeque::new();
    for (entry, number) in example.play.iter().zip(1..) {
        for (name, value) in entry.iter() {
            steps.push_back(ExampleStep {
                number,
                name,
                value,
                span: entry.span(),
            });
        }
    }
    steps
}

/// An example while it is being played.
struct Replay<'a> {
    game: &'a Game,
    example: &'a At<Example>,
    program: &'a Program,
    /// The example's number, for messages.
    number: usize,
    recorder: Recorder<'a>,
    /// The steps that have not been played yet.
    steps: VecDeque<ExampleStep<'a>>,
    /// What was played before the first turn.
    set_up: SetUp<'a>,
    has_turn_begun: bool,
    /// The error for a forced question that the next step names, but with another value.
    ///
    /// The example either got it wrong, or left it out and means a later question of that name.
    /// So the error is kept, and reported only if the step fits nowhere else.
    first_misfit: Option<Diagnostic>,
}

impl Replay<'_> {
    /// Plays as far as the steps go, and returns the question that is due, unless the game is over.
    fn play(&mut self) -> Result<Option<OpenQuestion>> {
        loop {
            match self.advance()? {
                Pause::Over => return Ok(None),
                Pause::Turn(_) => self.begin_turn()?,
                Pause::Ask(ask) if self.stops_at(ask) => return Ok(Some(ask)),
                Pause::Ask(ask) => self.answer(ask)?,
            }
        }
    }

    fn advance(&mut self) -> Result<Pause> {
        if self.recorder.record().events.len() > MAX_EVENTS {
            let message = "play goes on without end, and no step is ever due";
            return Err(self.error(message, self.example.span()));
        }
        self.recorder
            .advance()
            .map_err(|fault| fault.hint(format!("example {} leads here", self.number)))
    }

    /// Sets the variables of the example's `start`, if this is the first turn.
    fn begin_turn(&mut self) -> Result<()> {
        if self.has_turn_begun {
            return Ok(());
        }
        self.has_turn_begun = true;
        for (name, value) in &self.example.start {
            let played = self.recorder.machine.variable(name);
            self.recorder
                .set(name, value)
                .map_err(|error| error.at(self.game.place(value.span())))?;
            if self.recorder.machine.variable(name) != played {
                self.set_up.replaced.push(name);
            }
        }
        Ok(())
    }

    /// Returns whether the example ends before this question.
    ///
    /// It ends before a forced one only if that is the choice whose `options` it expects.
    fn stops_at(&self, ask: OpenQuestion) -> bool {
        self.steps.is_empty() && (ask.count > 1 || self.expects_options_of(ask))
    }

    /// Answers a question with the next step, or without it if there is only one answer.
    fn answer(&mut self, ask: OpenQuestion) -> Result<()> {
        if !self.has_turn_begun {
            self.set_up.questions.push(SetUpQuestion {
                first_event: self.recorder.record().events.len(),
                answer_count: ask.count,
            });
        }

        if let Some(step) = self.steps.front() {
            let machine = &self.recorder.machine;
            let is_named = step.name == machine.question().name;
            if is_named && let Some(answer) = machine.answer_for(step.value) {
                self.recorder.answer(answer);
                self.steps.pop_front();
                self.first_misfit = None;
                return Ok(());
            }

            if ask.count > 1 {
                let earlier = self.first_misfit.take();
                return Err(earlier.unwrap_or_else(|| self.misfit(step, ask)));
            }
            if is_named && self.first_misfit.is_none() {
                self.first_misfit = Some(self.misfit(step, ask));
            }
        }
        self.recorder.answer(0);
        Ok(())
    }

    /// Returns an error if play has stopped before it used all the steps, or the `start`.
    fn refuse_leftovers(&mut self) -> Result<()> {
        if let Some(step) = self.steps.front() {
            if let Some(misfit) = self.first_misfit.take() {
                return Err(misfit);
            }
            let message = format!("the game is over before step {}", step.number);
            return Err(self.error(&message, step.span.clone()));
        }
        if !self.has_turn_begun
            && let Some((_, value)) = self.example.start.first()
        {
            let message = "`start` holds from the first turn, but none begins";
            return Err(self.error(message, value.span()));
        }
        Ok(())
    }

    /// Makes the error for a step that does not answer the open question.
    fn misfit(&self, step: &ExampleStep<'_>, ask: OpenQuestion) -> Diagnostic {
        let machine = &self.recorder.machine;
        let question = machine.question();
        let name = &question.name;
        let seat = ask.seat;

        let found = format!(
            "step {} has `{} = {}`",
            step.number,
            step.name,
            as_toml(step.value)
        );
        let message = if *name == step.name {
            format!("{found}, which is not possible for seat {seat}")
        } else {
            format!("{found}, but a `{name}` of seat {seat} is due")
        };
        let advice = if ask.kind == QuestionKind::Throw {
            let last_throw = self.written(&machine.option(ask.count - 1));
            format!("write the dice just thrown, such as `roll = {last_throw}`")
        } else {
            format!("`{name}` can be {}", self.list_options(ask))
        };
        let line = match self.game.place(question.span) {
            Some(place) => format!("{}:{}", place.source.path, place.line()),
            None => String::new(),
        };

        self.error(&message, step.span.clone())
            .hint(advice)
            .hint(format!("the rules ask at {line}"))
    }

    fn error(&self, message: &str, span: Span) -> Diagnostic {
        let message = format!("example {}: {message}", self.number);
        Diagnostic::error(Code::WrongExample, message).at(self.game.place(span))
    }

    /// Lists the first options of the open question as an example would write them.
    fn list_options(&self, ask: OpenQuestion) -> String {
        if ask.kind == QuestionKind::Attempt {
            return "true, false".into();
        }
        let mut options: Vec<String> = (0..ask.count.min(MAX_LISTED_OPTIONS))
            .map(|answer| self.written(&self.recorder.machine.option(answer)))
            .collect();
        if ask.count > MAX_LISTED_OPTIONS {
            options.push("…".into());
        }
        options.join(", ")
    }

    /// Returns a value of the rules as an example would write it.
    fn written(&self, value: &Value) -> String {
        as_toml(&self.game.literal(value))
    }
}

/// Writes a literal as TOML, which writes numbers, truths and texts as JSON does.
fn as_toml(literal: &Literal) -> String {
    let Literal::List(items) = literal else {
        return serde_json::to_string(literal).unwrap_or_default();
    };
    let items: Vec<String> = items.iter().map(as_toml).collect();
    format!("[{}]", items.join(", "))
}
