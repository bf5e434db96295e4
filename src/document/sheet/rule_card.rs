//! A game's whole rules in one language, for a rule card.

use serde::Serialize;

use crate::catalogue::Game;
use crate::diagnostic::Result;
use crate::document::rule_text::headed_parts;
use crate::text::{Block, Lang, Texts};

/// The text of a rule card in one language.
#[derive(Clone, Serialize)]
pub struct RuleText {
    /// The language of the text.
    lang: Lang,
    /// The parts of the rules, from the goal to the end.
    sections: Vec<RuleCardSection>,
}

/// One part of the rules, such as the goal or a turn.
#[derive(Clone, Serialize)]
struct RuleCardSection {
    /// The part's heading.
    head: String,
    /// The paragraphs, lists and tables under the heading.
    blocks: Vec<Block>,
    /// Each of them as one line of plain text.
    paragraphs: Vec<String>,
}

impl RuleCardSection {
    fn new(head: String, blocks: Vec<Block>) -> Self {
        Self {
            head,
            paragraphs: blocks.iter().map(Block::plain_text).collect(),
            blocks,
        }
    }
}

impl RuleText {
    /// Adds these messages as a last part, under the attribute `title` of the first.
    pub fn add_section(&mut self, ids: &[&str], texts: &Texts) {
        let head = texts.get(&format!("{}.title", ids[0]));
        let blocks = ids.iter().flat_map(|id| texts.blocks(id)).collect();
        self.sections.push(RuleCardSection::new(head, blocks));
    }

    /// Returns the rules of a game's variant in the language of `texts`.
    pub fn new(game: &Game, texts: &Texts) -> Result<Self> {
        let mut sections = Vec::new();
        for part in headed_parts(game, texts)? {
            let messages = part.messages.iter();
            let blocks = messages.flat_map(|id| texts.blocks(id)).collect();
            sections.push(RuleCardSection::new(part.head, blocks));
        }
        Ok(Self {
            lang: texts.lang().clone(),
            sections,
        })
    }
}
