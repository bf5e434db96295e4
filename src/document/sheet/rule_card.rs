//! A game's whole rules in one language, for a rule card.

use serde::Serialize;

use crate::catalogue::Game;
use crate::diagnostic::Result;
use crate::document::head::part_title;
use crate::text::{Lang, Texts};

#[derive(Clone, Serialize)]
pub struct RuleText {
    lang: Lang,
    sections: Vec<Section>,
}

#[derive(Clone, Serialize)]
struct Section {
    head: String,
    paragraphs: Vec<String>,
}

impl RuleText {
    pub fn new(game: &Game, texts: &Texts) -> Result<Self> {
        let section = |id: String| Section {
            head: part_title(texts, &id),
            paragraphs: texts.paragraphs(&id, &[]),
        };
        Ok(Self {
            lang: texts.lang().clone(),
            sections: game.parts()?.into_iter().map(section).collect(),
        })
    }
}
