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

impl RuleText {
    /// Returns the rules of a game's variant in the language of `texts`.
    pub fn new(game: &Game, texts: &Texts) -> Result<Self> {
        let mut sections = Vec::new();
        for part in headed_parts(game, texts)? {
            let messages = part.messages.iter();
            let blocks: Vec<Block> = messages.flat_map(|id| texts.blocks(id)).collect();
            sections.push(RuleCardSection {
                paragraphs: blocks.iter().map(Block::plain_text).collect(),
                blocks,
                head: part.head,
            });
        }
        Ok(Self {
            lang: texts.lang().clone(),
            sections,
        })
    }
}
