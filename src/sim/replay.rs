//! Replays the examples of a game's file, and holds them to what they expect.

use indexmap::IndexMap;

use super::record::MAX_EVENTS;
use super::{Budget, Record, Recorder, Table};
use crate::catalogue::{Catalogue, Game};
use crate::definition::{At, Example, Literal};
use crate::diagnostic::{Diagnostic, Result, Span};
use crate::rules::{Ask, AskKind, Machine, Mode, Outcome, Pause, Program, Value};

/// What `expect` takes beside the variables of the rules.
const EXPECTED: [&str; 9] = ["scores", "purse", "unstruck", "winners", "losers", "out", "over", "turn", "options"];

/// A hint lists no more options than this.
const MAX_SHOWN: u64 = 40;

/// A freshly played example ends with the turn in which it gets this long, or half way if that turn is long.
const FRESH_LENGTH: usize = 12;

/// An example, played.
#[derive(Clone, Debug)]
pub struct Worked {
    /// In the example's variant, with its parameters.
    pub game: Game,
    pub record: Record,
    /// The id of its caption. A freshly played example has none.
    pub caption: Option<String>,
}

/// The example with this index, as it was written: house rules do not apply.
pub fn worked_example(catalogue: &Catalogue, game: &Game, index: usize) -> Result<Worked> {
    let example = &game.definition.examples[index];
    let game = as_written(catalogue, game, example.variant.as_deref(), &example.params, example.span())?;
    let players = example.players.unwrap_or(game.definition.players.min);
    let rules = game.rules(players).map_err(|error| placed(error, &game, example.span()))?;
    let program = rules.program(Mode { observed: true, ..Mode::default() });
    let record = Replay { game: &game, example, program: &program, number: index + 1 }.run()?;
    Ok(Worked { game, record, caption: Some(format!("example-{}", index + 1)) })
}

/// The examples that go on paper. Under a house rule, a freshly played one takes their place.
pub fn printed_examples(catalogue: &Catalogue, game: &Game) -> Result<Vec<Worked>> {
    let printed = game.definition.examples.iter().enumerate().filter(|(_, example)| example.print);
    let printed = printed.filter(|_| game.definition.rules.is_some());
    let mut worked = printed.map(|(index, _)| worked_example(catalogue, game, index)).collect::<Result<Vec<_>>>()?;
    let is_default = game.variant.as_ref() == game.definition.variants.keys().next();
    if !is_default && worked.iter().any(|worked| worked.game.variant == game.variant) {
        worked.retain(|worked| worked.game.variant == game.variant);
    }
    // Another variant's example might show the wrong winner.
    let is_other = |model: &Worked| !game.house_rules().is_empty() || !is_default && model.game.variant != game.variant;
    match worked.first() {
        Some(model) if is_other(model) => Ok(vec![fresh_example(game, &model.record)?]),
        _ => Ok(worked),
    }
}

fn fresh_example(game: &Game, model: &Record) -> Result<Worked> {
    let players = Some(model.seating.players).filter(|players| game.seating(*players).is_ok());
    let table = Table::new(game, players.unwrap_or(game.definition.players.min), &[], Budget::default())?;
    let length = model.answers.len().clamp(2, FRESH_LENGTH);
    let mut answers = table.record(0, 0).answers.into_iter().take(2 * FRESH_LENGTH);
    let mut recorder = Recorder::new(game, table.observed());
    loop {
        match recorder.advance()? {
            Pause::Turn(_)
                if recorder.record().answers.len() < length && recorder.record().events.len() < MAX_EVENTS => {}
            Pause::Ask(_) if let Some(answer) = answers.next() => recorder.answer(answer),
            _ => return Ok(Worked { game: game.clone(), record: recorder.finish(), caption: None }),
        }
    }
}

/// The game that an example or a claim was written for.
pub fn as_written(
    catalogue: &Catalogue,
    game: &Game,
    variant: Option<&str>,
    params: &IndexMap<String, At<Literal>>,
    span: Span,
) -> Result<Game> {
    let mut written = catalogue.variant(game, variant).map_err(|error| placed(error, game, span))?;
    for (name, value) in params {
        written.set(name, Literal::clone(value)).map_err(|error| error.at(game.place(value.span())))?;
    }
    Ok(written)
}

/// Gives a place to an error that has none.
pub fn placed(error: Diagnostic, game: &Game, span: Span) -> Diagnostic {
    if error.place.is_some() { error } else { error.at(game.place(span)) }
}

/// A value as a game's file writes it.
pub fn literal(game: &Game, value: &Value) -> Literal {
    match value {
        Value::Int(number) => Literal::Int(*number),
        Value::Bool(truth) => Literal::Bool(*truth),
        Value::Symbol(word) => Literal::Text(word.clone()),
        Value::Point(point) if let Some(board) = game.board().filter(|board| *point < board.len()) => {
            Literal::Text(board.name(*point).to_owned())
        }
        Value::Seat(index) | Value::Side(index) | Value::Point(index) => Literal::Int(*index as i64),
        Value::List(items) => Literal::List(items.iter().map(|item| literal(game, item)).collect()),
    }
}

fn toml(literal: &Literal) -> String {
    serde_json::to_string(literal).unwrap_or_default().replace(',', ", ")
}

struct Replay<'a> {
    game: &'a Game,
    example: &'a At<Example>,
    program: &'a Program,
    number: usize,
}

/// One entry of `play`.
struct Step<'a> {
    number: usize,
    name: &'a str,
    value: &'a Literal,
    span: Span,
}

impl Replay<'_> {
    fn run(&self) -> Result<Record> {
        let steps = self.example.play.iter().zip(1..).flat_map(|(step, number)| {
            step.iter().map(move |(name, value)| Step { number, name, value, span: step.span() })
        });
        let mut steps = steps.peekable();
        let mut recorder = Recorder::new(self.game, self.program);
        let mut start = Some(&self.example.start).filter(|start| !start.is_empty());
        // A forced choice that the next step names, with another value: left out, or got wrong?
        let mut passed = None;
        let due = loop {
            if recorder.record().events.len() > MAX_EVENTS {
                return Err(self.wrong("play goes on without end, and no step is ever due".into(), self.example.span()));
            }
            let ask =
                match recorder.advance().map_err(|fault| fault.hint(format!("example {} leads here", self.number)))? {
                    Pause::Ask(ask) => ask,
                    Pause::Over => break None,
                    Pause::Turn(_) => {
                        for (name, value) in start.take().into_iter().flatten() {
                            recorder.set(name, value).map_err(|error| error.at(self.game.place(value.span())))?;
                        }
                        continue;
                    }
                };
            let machine = &recorder.machine;
            let step = steps.peek();
            let named = step.filter(|step| step.name == machine.question().name);
            match (named.and_then(|step| machine.answer_for(step.value)), step) {
                (Some(answer), _) => {
                    recorder.answer(answer);
                    (passed, _) = (None, steps.next());
                }
                (_, None) if ask.count > 1 || self.expects_options(machine, ask) => break Some(ask),
                (_, Some(step)) if ask.count > 1 => {
                    return Err(passed.unwrap_or_else(|| self.misfit(step, machine, ask)));
                }
                _ => {
                    passed = passed.or(named.map(|step| self.misfit(step, machine, ask)));
                    recorder.answer(0);
                }
            }
        };
        if let Some(step) = steps.next() {
            let over = || self.wrong(format!("the game is over before step {}", step.number), step.span);
            return Err(passed.unwrap_or_else(over));
        }
        if let Some((_, value)) = start.and_then(IndexMap::first) {
            return Err(self.wrong("`start` holds from the first turn, but none begins".into(), value.span()));
        }
        for (name, expected) in &self.example.expect {
            self.expect(name, expected, &recorder.machine, due, recorder.record().outcome.as_ref())?;
        }
        Ok(recorder.finish())
    }

    fn wrong(&self, message: String, span: Span) -> Diagnostic {
        Diagnostic::error("wrong-example", format!("example {}: {message}", self.number)).at(self.game.place(span))
    }

    fn misfit(&self, step: &Step<'_>, machine: &Machine<'_>, ask: Ask) -> Diagnostic {
        let (question, found) = (machine.question(), format!("{} = {}", step.name, toml(step.value)));
        let (name, seat) = (&question.name, ask.seat);
        let message = if *name == step.name {
            format!("step {} has `{found}`, which is not possible for seat {seat}", step.number)
        } else {
            format!("step {} has `{found}`, but a `{name}` of seat {seat} is due", step.number)
        };
        let hint = match ask.kind {
            AskKind::Throw => {
                format!("write the dice just thrown, such as `roll = {}`", self.shown(&machine.option(ask.count - 1)))
            }
            _ => format!("`{name}` can be {}", self.options(machine, ask)),
        };
        let line = self.game.place(question.span).map(|place| format!("{}:{}", place.source.path, place.line()));
        self.wrong(message, step.span.clone()).hint(hint).hint(format!("the rules ask at {}", line.unwrap_or_default()))
    }

    fn shown(&self, value: &Value) -> String {
        toml(&literal(self.game, value))
    }

    fn options(&self, machine: &Machine<'_>, ask: Ask) -> String {
        let mut options: Vec<String> = (0..ask.count.min(MAX_SHOWN)).map(|n| self.shown(&machine.option(n))).collect();
        if ask.kind == AskKind::Attempt {
            options = vec![true.to_string(), false.to_string()];
        } else if ask.count > MAX_SHOWN {
            options.push("…".into());
        }
        options.join(", ")
    }

    /// Whether `expect` lists the options of this choice, in any order.
    fn expects_options(&self, machine: &Machine<'_>, ask: Ask) -> bool {
        let Some(Literal::List(listed)) = self.example.expect.get("options").map(|listed| &listed.value) else {
            return false;
        };
        let answers: Option<std::collections::BTreeSet<u64>> =
            listed.iter().map(|one| machine.answer_for(one)).collect();
        ask.kind == AskKind::Choice && answers.is_some_and(|answers| answers.len() as u64 == ask.count)
    }

    fn expect(
        &self,
        name: &str,
        expected: &At<Literal>,
        machine: &Machine<'_>,
        due: Option<Ask>,
        outcome: Option<&Outcome>,
    ) -> Result<()> {
        let wrong = |found: String| {
            self.wrong(format!("it expects `{name} = {}`, but {found}", toml(expected)), expected.span())
        };
        let indices = |indices: &[usize]| Value::List(indices.iter().map(|index| Value::Int(*index as i64)).collect());
        let found = match (name, due, outcome) {
            ("over", ..) => Value::Bool(due.is_none()),
            ("out", ..) => indices(&machine.out()),
            ("winners", _, Some(outcome)) => indices(&outcome.winners),
            ("losers", _, Some(outcome)) => indices(&outcome.losers),
            ("winners" | "losers", ..) => return Err(wrong("the game is not over".into())),
            ("turn" | "options", None, _) => return Err(wrong("the game is over".into())),
            ("turn", Some(ask), _) => Value::Int(ask.seat as i64),
            ("options", Some(ask), _) if self.expects_options(machine, ask) => return Ok(()),
            ("options", Some(ask), _) if ask.kind == AskKind::Choice => {
                return Err(wrong(format!("`{}` offers [{}]", machine.question().name, self.options(machine, ask))));
            }
            ("options", ..) => return Err(wrong(format!("a `{}` is due, and no choice", machine.question().name))),
            _ => machine.get(name).ok_or_else(|| {
                let known = self.program.variables().into_iter().chain(EXPECTED).filter(|known| *known != name);
                wrong(format!("there is no `{name}`")).suggest(name, known)
            })?,
        };
        if machine.matches(&found, expected) {
            Ok(())
        } else {
            Err(wrong(format!("play gives {}", self.shown(&found))))
        }
    }
}
