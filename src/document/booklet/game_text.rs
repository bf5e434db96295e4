//! The words of one game's entry in one language.

use serde::Serialize;

use super::fact_strip::FactStrip;
use super::odds;
use super::passage::{Passage, Section};
use super::tip::TipText;
use crate::catalogue::Game;
use crate::diagnostic::Result;
use crate::document::rule_text::headed_parts;
use crate::document::{head, house_rule};
use crate::study::{BookletStudy, Narrator, WorkedExample};
use crate::text::{Lang, Texts};

/// A game counts as written in a language that has any one of these messages.
const MAIN_MESSAGES: [&str; 3] = ["title", "goal", "turn"];

/// A written example without a caption gets the sentences of this many turns in its place.
const TURNS_IN_CAPTION: usize = 3;

/// A game in one language.
#[derive(Serialize)]
pub struct GameText {
    /// The language of the words. It is not the booklet's if the game is not written in that.
    pub(super) lang: Lang,
    /// The game's title, which names its variant too unless that is the first.
    pub title: String,
    /// Who can play, with what, and for how long.
    facts: FactStrip,
    /// The house rules in force as one line, if there are any.
    house_rule: Option<String>,
    /// The parts of the rules from the goal to the end, and then the notes on variants.
    pub sections: Vec<Section>,
    /// The words for each of the entry's examples.
    examples: Vec<ExampleText>,
    /// The words of the tip, if the game has one.
    pub tip: Option<TipText>,
    /// The tip for the templates of release 1: a caption for each of the entry's `charts`, and then
    /// its sentences.
    odds: Vec<Passage>,
}

/// The words that go with an example's figure.
#[derive(Clone, Serialize)]
pub struct ExampleText {
    /// What stands with the figure.
    caption: Passage,
    /// What happens in each turn, for those who cannot see the figure.
    told: Vec<String>,
    /// How many of those turns the caption repeats, since the example has none of its own.
    turns_in_caption: usize,
}

impl GameText {
    /// Puts a game, and the notes on these `variants`, into the language of `texts`.
    pub(super) fn new(study: &BookletStudy, variants: &[Game], texts: &Texts) -> Result<Self> {
        let game = &study.game;
        let mut sections = rule_sections(game, texts)?;
        if let Some(section) = variants_section(variants, texts)? {
            sections.push(section);
        }
        let examples = study
            .examples
            .iter()
            .map(|example| ExampleText::new(example, game, texts.lang()));
        let tip = study.tip.as_ref().and_then(|tip| TipText::new(tip, texts));
        let odds = match (&study.tip, &tip) {
            (Some(tip), Some(words)) => odds::passages(tip, words, texts),
            _ => Vec::new(),
        };

        Ok(Self {
            lang: written_in(texts).clone(),
            title: head::title(game, texts),
            facts: FactStrip::new(study, texts)?,
            house_rule: house_rule::line(game, std::slice::from_ref(texts)),
            sections,
            examples: examples.collect::<Result<_>>()?,
            tip,
            odds,
        })
    }
}

/// Returns the language that a game's texts are in: the one that was asked for if the game is
/// written in it, and else that of the title.
fn written_in(texts: &Texts) -> &Lang {
    let wanted = texts.lang();
    let is_translated = MAIN_MESSAGES
        .iter()
        .any(|id| texts.lang_of(id) == Some(wanted));
    if is_translated {
        return wanted;
    }
    texts.lang_of("title").unwrap_or(wanted)
}

/// Returns a section for each part of the rules.
fn rule_sections(game: &Game, texts: &Texts) -> Result<Vec<Section>> {
    let mut sections = Vec::new();
    for part in headed_parts(game, texts)? {
        let paragraphs = part
            .messages
            .iter()
            .flat_map(|id| Passage::paragraphs(texts, id));
        sections.push(Section {
            paragraphs: paragraphs.collect(),
            head: part.head,
        });
    }
    Ok(sections)
}

/// Returns the section that describes the variants, or `None` if none of them has a text.
fn variants_section(variants: &[Game], texts: &Texts) -> Result<Option<Section>> {
    let mut paragraphs = Vec::new();
    for game in variants {
        let Some(id) = game.variant_message() else {
            continue;
        };
        if texts.has(&id) {
            // A variant's own texts have its own parameters in their placeables.
            let variant_texts = game.texts(texts.lang())?;
            paragraphs.extend(Passage::paragraphs_with_lead(&variant_texts, &id));
        }
    }
    if paragraphs.is_empty() {
        return Ok(None);
    }

    let count = paragraphs
        .iter()
        .filter(|passage| passage.has_lead())
        .count();
    let head = texts.format("booklet-variants", &[("count", count.into())]);
    Ok(Some(Section { head, paragraphs }))
}

impl ExampleText {
    /// Tells an example that is printed with the rules of `game`.
    pub fn new(example: &WorkedExample, game: &Game, lang: &Lang) -> Result<Self> {
        let texts = example.game.texts(lang)?;
        let narrator = Narrator::new(&example.game, &texts, &example.record.seating, &[]);
        let turns = narrator.narrate(&example.record.events);
        let told: Vec<String> = turns.iter().map(|turn| turn.sentences.join(" ")).collect();

        let own_caption = own_caption(example, &texts)?;
        let turns_in_caption = match own_caption {
            Some(_) => 0,
            None if example.is_fresh() => told.len(),
            None => told.len().min(TURNS_IN_CAPTION),
        };
        let mut caption = match own_caption {
            Some(id) => Passage::of_message(&texts, id, &[]),
            None => Passage::new(&texts, told[..turns_in_caption].join(" ")),
        };

        // Play that follows other rules than those above it must say whose it follows.
        if example.game.variant != game.variant
            && let Some(variant) = example.game.variant_message()
        {
            caption.begin_with_title_of(&texts, &variant);
        }
        Ok(Self {
            caption,
            told,
            turns_in_caption,
        })
    }
}

/// Returns the id of an example's caption, unless that is missing or tells of a base's example.
fn own_caption<'a>(example: &'a WorkedExample, texts: &Texts) -> Result<Option<&'a str>> {
    let Some(id) = example.caption.as_deref() else {
        return Ok(None);
    };
    match texts.lang_of(id) {
        Some(lang) if example.game.messages(lang)?.contains_key(id) => Ok(Some(id)),
        _ => Ok(None),
    }
}
