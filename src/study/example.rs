//! Plays a game's examples: those of its file, or a fresh one where they do not fit.

use super::Studies;
use super::fresh::play_fresh;
use super::replay::replay;
use crate::catalogue::{Catalogue, Game};
use crate::definition::figure::DeclaredFigure;
use crate::definition::{At, Example};
use crate::diagnostic::Result;
use crate::rules::LinkMode;
use crate::sim::Record;

/// An example that has been played.
#[derive(Clone, Debug)]
pub struct WorkedExample {
    /// The game in the example's variant, with the example's parameters.
    pub game: Game,
    /// What happened in it.
    pub record: Record,
    /// The id of the message that is its caption. A freshly played example has none.
    pub caption: Option<String>,
    /// How it is to be drawn, if the game says so.
    pub figure: Option<At<DeclaredFigure>>,
}

impl WorkedExample {
    /// Returns whether the program played it, in place of one that the game's file has.
    pub fn is_fresh(&self) -> bool {
        self.caption.is_none()
    }
}

impl Studies {
    /// Plays the example with this index as it was written, so house rules do not apply.
    pub fn example(
        &self,
        catalogue: &Catalogue,
        game: &Game,
        index: usize,
    ) -> Result<WorkedExample> {
        let example = &game.definition.examples[index];
        let variant = example.variant.as_deref();
        let game = catalogue.as_written(game, variant, &example.params, example.span())?;

        let number = index + 1;
        let memo = &self.cache.results(&game).examples;
        let record = memo.get_or(index, || play_written(&game, example, number))?;
        Ok(WorkedExample {
            game,
            record,
            caption: Some(format!("example-{number}")),
            figure: example.figure.clone(),
        })
    }

    /// Returns the examples that go on paper.
    ///
    /// Under a house rule, and for a variant without an example of its own, a freshly played one
    /// takes their place: theirs might show the wrong score or the wrong winner.
    pub fn printed_examples(
        &self,
        catalogue: &Catalogue,
        game: &Game,
    ) -> Result<Vec<WorkedExample>> {
        if game.definition.rules.is_none() {
            return Ok(Vec::new());
        }
        let mut examples = Vec::new();
        for (index, example) in game.definition.examples.iter().enumerate() {
            if example.print {
                examples.push(self.example(catalogue, game, index)?);
            }
        }

        // The first variant stands for the whole game, and shows the examples of all variants.
        let is_own = |example: &WorkedExample| example.game.variant == game.variant;
        let has_own = examples.iter().any(is_own);
        if has_own && !game.is_first_variant() {
            examples.retain(is_own);
        }

        let examples_fit = game.house_rules().is_empty() && (has_own || game.is_first_variant());
        match examples.first() {
            Some(model) if !examples_fit => Ok(vec![self.fresh_example(game, model)?]),
            _ => Ok(examples),
        }
    }

    /// Plays the beginning of a game, at the table of the `model` and for about as long.
    ///
    /// It is drawn as the model is, if both follow the same code.
    fn fresh_example(&self, game: &Game, model: &WorkedExample) -> Result<WorkedExample> {
        let mut players = model.record.seating.players;
        if game.seating(players).is_err() {
            players = game.definition.players.min;
        }
        let length = model.record.answers.len();

        let has_same_code = code_of(game) == code_of(&model.game);

        let memo = &self.cache.results(game).fresh_examples;
        Ok(WorkedExample {
            game: game.clone(),
            record: memo.get_or((players, length), || play_fresh(game, players, length))?,
            caption: None,
            figure: model.figure.clone().filter(|_| has_same_code),
        })
    }
}

fn code_of(game: &Game) -> Option<&str> {
    Some(game.definition.rules.as_ref()?.code.as_str())
}

fn play_written(game: &Game, example: &At<Example>, number: usize) -> Result<Record> {
    let players = example.players.unwrap_or(game.definition.players.min);
    let rules = game
        .rules(players)
        .map_err(|error| error.or_at(game.place(example.span())))?;
    let program = rules.program(LinkMode {
        observed: true,
        ..LinkMode::default()
    });
    Ok(Record {
        adds_up_throws: rules.adds_up_throws(),
        ..replay(game, example, &program, number)?
    })
}
