//! The running text of a booklet: paragraphs that know their language, and sections of them.

use serde::Serialize;

use crate::text::{Arg, Block, Lang, Texts};

/// One paragraph, list or table.
#[derive(Clone, Serialize)]
pub struct Passage {
    /// The language that the words really are in. Where a translation is missing, it is not the
    /// language that was asked for.
    lang: Lang,
    /// A word or two before the text, such as a variant's name, with its colon.
    lead: Option<String>,
    /// The words, as one line of plain text.
    pub text: String,
    /// The same words with their form, if they are a list or a table or have dice among them.
    block: Option<Block>,
}

/// Paragraphs under a heading.
#[derive(Serialize)]
pub struct Section {
    /// The heading.
    pub head: String,
    /// The paragraphs, in the order in which they are read.
    pub paragraphs: Vec<Passage>,
}

impl Passage {
    /// Makes a passage of words that are already written in the language of `texts`.
    pub(super) fn new(texts: &Texts, text: String) -> Self {
        Self {
            lang: texts.lang().clone(),
            lead: None,
            text,
            block: None,
        }
    }

    /// Returns a whole message as a single passage.
    pub(super) fn of_message(texts: &Texts, id: &str, args: &[(&str, Arg)]) -> Self {
        Self {
            lang: lang_of_message(texts, id).clone(),
            lead: None,
            text: texts.paragraphs(id, args).join(" "),
            block: None,
        }
    }

    /// Returns a passage for each paragraph, list and table of a message.
    pub(super) fn paragraphs(texts: &Texts, id: &str) -> Vec<Self> {
        let lang = lang_of_message(texts, id);
        let blocks = texts.blocks(id).into_iter();
        blocks.map(|block| Self::of_block(lang, block)).collect()
    }

    fn of_block(lang: &Lang, block: Block) -> Self {
        Self {
            lang: lang.clone(),
            lead: None,
            text: block.plain_text(),
            block: if block.is_plain() { None } else { Some(block) },
        }
    }

    /// Returns a passage for each paragraph of a message. Its `.title` is the lead of the first.
    pub(super) fn paragraphs_with_lead(texts: &Texts, id: &str) -> Vec<Self> {
        let lead = lead(texts, id);
        let mut paragraphs = Self::paragraphs(texts, id);
        if let Some(first) = paragraphs.first_mut() {
            first.lead = lead;
        }
        paragraphs
    }

    /// Puts the `.title` of a message before the words, as a part of them.
    pub(super) fn begin_with_title_of(&mut self, texts: &Texts, id: &str) {
        if let Some(lead) = lead(texts, id) {
            self.text = format!("{lead} {}", self.text);
        }
    }

    /// Returns whether a title stands before the text.
    pub(super) fn has_lead(&self) -> bool {
        self.lead.is_some()
    }
}

/// Returns the language that a message comes in, which is another where it is not translated.
fn lang_of_message<'a>(texts: &'a Texts, id: &str) -> &'a Lang {
    texts.lang_of(id).unwrap_or(texts.lang())
}

/// Returns a message's `.title`, if it has one, with the punctuation of a lead.
fn lead(texts: &Texts, id: &str) -> Option<String> {
    let title_id = format!("{id}.title");
    if !texts.has(&title_id) {
        return None;
    }
    let title = texts.get(&title_id);
    Some(texts.format("booklet-lead", &[("lead", title.into())]))
}
