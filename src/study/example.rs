//! A game's examples, played: those of its file, or a fresh one where they do not fit.

use super::replay::replay;
use indexmap::IndexMap;

use crate::catalogue::{Catalogue, Game};
use crate::definition::{At, Literal};
use crate::diagnostic::{Result, Span};
use crate::rules::{Mode, Pause};
use crate::sim::{Budget, MAX_EVENTS, Record, Recorder, Table};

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
    let game = as_written(
        catalogue,
        game,
        example.variant.as_deref(),
        &example.params,
        example.span(),
    )?;
    let players = example.players.unwrap_or(game.definition.players.min);
    let rules = game
        .rules(players)
        .map_err(|error| error.or_at(game.place(example.span())))?;
    let program = rules.program(Mode {
        observed: true,
        ..Mode::default()
    });
    let record = replay(&game, example, &program, index + 1)?;
    Ok(Worked {
        game,
        record,
        caption: Some(format!("example-{}", index + 1)),
    })
}

/// The examples that go on paper. Under a house rule, a freshly played one takes their place.
pub fn printed_examples(catalogue: &Catalogue, game: &Game) -> Result<Vec<Worked>> {
    let printed = game
        .definition
        .examples
        .iter()
        .enumerate()
        .filter(|(_, example)| example.print);
    let printed = printed.filter(|_| game.definition.rules.is_some());
    let mut worked = printed
        .map(|(index, _)| worked_example(catalogue, game, index))
        .collect::<Result<Vec<_>>>()?;
    let is_default = game.is_first_variant();
    if !is_default
        && worked
            .iter()
            .any(|worked| worked.game.variant == game.variant)
    {
        worked.retain(|worked| worked.game.variant == game.variant);
    }
    // Another variant's example might show the wrong winner.
    let is_other = |model: &Worked| {
        !game.house_rules().is_empty() || !is_default && model.game.variant != game.variant
    };
    match worked.first() {
        Some(model) if is_other(model) => Ok(vec![fresh_example(game, &model.record)?]),
        _ => Ok(worked),
    }
}

fn fresh_example(game: &Game, model: &Record) -> Result<Worked> {
    let players = Some(model.seating.players).filter(|players| game.seating(*players).is_ok());
    let table = Table::new(
        game,
        players.unwrap_or(game.definition.players.min),
        &[],
        Budget::default(),
    )?;
    let length = model.answers.len().clamp(2, FRESH_LENGTH);
    let mut answers = table
        .record(0, 0)
        .answers
        .into_iter()
        .take(2 * FRESH_LENGTH);
    let mut recorder = Recorder::new(game, table.observed());
    loop {
        match recorder.advance()? {
            Pause::Turn(_)
                if recorder.record().answers.len() < length
                    && recorder.record().events.len() < MAX_EVENTS => {}
            Pause::Ask(_) if let Some(answer) = answers.next() => recorder.answer(answer),
            _ => {
                return Ok(Worked {
                    game: game.clone(),
                    record: recorder.finish(),
                    caption: None,
                });
            }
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
    let mut written = catalogue
        .variant(game, variant)
        .map_err(|error| error.or_at(game.place(span)))?;
    for (name, value) in params {
        written
            .set(name, Literal::clone(value))
            .map_err(|error| error.at(game.place(value.span())))?;
    }
    Ok(written)
}
