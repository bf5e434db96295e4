//! The example that a rule card shows under its rules.

use serde::Serialize;
use serde_json::{Value, json};

use crate::catalogue::Game;
use crate::diagnostic::Result;
use crate::document::board::Palette;
use crate::document::board::shape::Drawing;
use crate::document::booklet::ExampleText;
use crate::document::figure::ExampleFigure;
use crate::study::WorkedExample;
use crate::text::{Lang, Texts};

/// One example, with the same figure and the same words as in the booklet.
#[derive(Clone, Serialize)]
pub struct CardExample {
    /// The figure as templates read it, so that a sheet need not know the form of its diagrams.
    figure: Value,
    /// Its words in each language of the card.
    texts: Vec<CardExampleText>,
}

/// The words of a card's example in one language.
#[derive(Clone, Serialize)]
struct CardExampleText {
    /// The language of the head.
    lang: Lang,
    /// The word for an example.
    head: String,
    #[serde(flatten)]
    words: ExampleText,
}

impl CardExample {
    /// Draws an example for the card of `game`, whose messages in each language are `texts`.
    ///
    /// `convert` turns a board's diagram into the form that templates show.
    pub fn new<D: Serialize>(
        example: &WorkedExample,
        game: &Game,
        texts: &[Texts],
        palette: Palette,
        convert: impl Fn(Drawing) -> D,
    ) -> Result<Self> {
        let figure = ExampleFigure::new(example, &texts[0], palette)?;

        let mut card_texts = Vec::new();
        for texts in texts {
            card_texts.push(CardExampleText {
                lang: texts.lang().clone(),
                head: texts.get("word-example"),
                words: ExampleText::new(example, game, texts.lang())?,
            });
        }
        Ok(Self {
            figure: json!(figure.map_diagrams(convert)),
            texts: card_texts,
        })
    }
}
