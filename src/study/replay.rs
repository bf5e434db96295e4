//! Plays the steps of an example, and holds it to what it expects.

use indexmap::IndexMap;

use crate::catalogue::Game;
use crate::definition::{At, Example, Literal};
use crate::diagnostic::{Code, Diagnostic, Result, Span};
use crate::rules::{Ask, AskKind, Machine, Outcome, Pause, Program, Value};
use crate::sim::{MAX_EVENTS, Record, Recorder};

/// What `expect` takes beside the variables of the rules.
const EXPECTED: [&str; 9] = [
    "scores", "purse", "unstruck", "winners", "losers", "out", "over", "turn", "options",
];

/// A hint lists no more options than this.
const MAX_SHOWN: u64 = 40;

/// `number` counts the game's examples from 1.
pub fn replay(
    game: &Game,
    example: &At<Example>,
    program: &Program,
    number: usize,
) -> Result<Record> {
    Replay {
        game,
        example,
        program,
        number,
    }
    .run()
}

fn toml(literal: &Literal) -> String {
    serde_json::to_string(literal)
        .unwrap_or_default()
        .replace(',', ", ")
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
        let steps = self
            .example
            .play
            .iter()
            .zip(1..)
            .flat_map(|(step, number)| {
                step.iter().map(move |(name, value)| Step {
                    number,
                    name,
                    value,
                    span: step.span(),
                })
            });
        let mut steps = steps.peekable();
        let mut recorder = Recorder::new(self.game, self.program);
        let mut start = Some(&self.example.start).filter(|start| !start.is_empty());
        // A forced choice that the next step names, with another value: left out, or got wrong?
        let mut passed = None;
        let due = loop {
            if recorder.record().events.len() > MAX_EVENTS {
                return Err(self.wrong(
                    "play goes on without end, and no step is ever due".into(),
                    self.example.span(),
                ));
            }
            let ask = match recorder
                .advance()
                .map_err(|fault| fault.hint(format!("example {} leads here", self.number)))?
            {
                Pause::Ask(ask) => ask,
                Pause::Over => break None,
                Pause::Turn(_) => {
                    for (name, value) in start.take().into_iter().flatten() {
                        recorder
                            .set(name, value)
                            .map_err(|error| error.at(self.game.place(value.span())))?;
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
                (_, None) if ask.count > 1 || self.expects_options(machine, ask) => {
                    break Some(ask);
                }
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
            let over = || {
                self.wrong(
                    format!("the game is over before step {}", step.number),
                    step.span,
                )
            };
            return Err(passed.unwrap_or_else(over));
        }
        if let Some((_, value)) = start.and_then(IndexMap::first) {
            return Err(self.wrong(
                "`start` holds from the first turn, but none begins".into(),
                value.span(),
            ));
        }
        for (name, expected) in &self.example.expect {
            self.expect(
                name,
                expected,
                &recorder.machine,
                due,
                recorder.record().outcome.as_ref(),
            )?;
        }
        Ok(recorder.finish())
    }

    fn wrong(&self, message: String, span: Span) -> Diagnostic {
        Diagnostic::error(
            Code::WrongExample,
            format!("example {}: {message}", self.number),
        )
        .at(self.game.place(span))
    }

    fn misfit(&self, step: &Step<'_>, machine: &Machine<'_>, ask: Ask) -> Diagnostic {
        let (question, found) = (
            machine.question(),
            format!("{} = {}", step.name, toml(step.value)),
        );
        let (name, seat) = (&question.name, ask.seat);
        let message = if *name == step.name {
            format!(
                "step {} has `{found}`, which is not possible for seat {seat}",
                step.number
            )
        } else {
            format!(
                "step {} has `{found}`, but a `{name}` of seat {seat} is due",
                step.number
            )
        };
        let hint = match ask.kind {
            AskKind::Throw => {
                format!(
                    "write the dice just thrown, such as `roll = {}`",
                    self.shown(&machine.option(ask.count - 1))
                )
            }
            _ => format!("`{name}` can be {}", self.options(machine, ask)),
        };
        let line = self
            .game
            .place(question.span)
            .map(|place| format!("{}:{}", place.source.path, place.line()));
        self.wrong(message, step.span.clone())
            .hint(hint)
            .hint(format!("the rules ask at {}", line.unwrap_or_default()))
    }

    fn shown(&self, value: &Value) -> String {
        toml(&self.game.literal(value))
    }

    fn options(&self, machine: &Machine<'_>, ask: Ask) -> String {
        let mut options: Vec<String> = (0..ask.count.min(MAX_SHOWN))
            .map(|n| self.shown(&machine.option(n)))
            .collect();
        if ask.kind == AskKind::Attempt {
            options = vec![true.to_string(), false.to_string()];
        } else if ask.count > MAX_SHOWN {
            options.push("…".into());
        }
        options.join(", ")
    }

    /// Whether `expect` lists the options of this choice, in any order.
    fn expects_options(&self, machine: &Machine<'_>, ask: Ask) -> bool {
        let Some(Literal::List(listed)) = self
            .example
            .expect
            .get("options")
            .map(|listed| &listed.value)
        else {
            return false;
        };
        let answers: Option<std::collections::BTreeSet<u64>> =
            listed.iter().map(|one| machine.answer_for(one)).collect();
        ask.kind == AskKind::Choice
            && answers.is_some_and(|answers| answers.len() as u64 == ask.count)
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
            self.wrong(
                format!("it expects `{name} = {}`, but {found}", toml(expected)),
                expected.span(),
            )
        };
        let indices = |indices: &[usize]| {
            Value::List(
                indices
                    .iter()
                    .map(|index| Value::Int(*index as i64))
                    .collect(),
            )
        };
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
                return Err(wrong(format!(
                    "`{}` offers [{}]",
                    machine.question().name,
                    self.options(machine, ask)
                )));
            }
            ("options", ..) => {
                return Err(wrong(format!(
                    "a `{}` is due, and no choice",
                    machine.question().name
                )));
            }
            _ => machine.get(name).ok_or_else(|| {
                let known = self
                    .program
                    .variables()
                    .into_iter()
                    .chain(EXPECTED)
                    .filter(|known| *known != name);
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
