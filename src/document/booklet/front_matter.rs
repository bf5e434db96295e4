//! The pages round the games: cover, general rules and credits.

use std::collections::BTreeSet;

use indexmap::{IndexMap, IndexSet};
use serde::Serialize;

use super::barcode::Barcode;
use super::entry::GameEntry;
use super::passage::{Passage, Section};
use super::sources::site_of;
use super::wording::wording_in;
use crate::catalogue::Catalogue;
use crate::diagnostic::Result;
use crate::text::{Lang, Texts};

/// Templates may use each message `word-<name>` as `words.<name>`.
const WORD_PREFIX: &str = "word-";

/// The words of a booklet that belong to no game, in one language.
#[derive(Serialize)]
pub struct FrontMatter {
    /// The language of the words.
    pub(super) lang: Lang,
    /// The language's name for itself, or else its tag.
    name: String,
    /// What stands between a whole number and its tenths.
    decimal: char,
    /// The booklet's title.
    title: String,
    /// What stands under the title on the cover.
    subtitle: String,
    /// Each message `word-<name>` by its name, in which `_` stands for `-`.
    words: IndexMap<String, String>,
    /// The rules that hold for all games, and last a section that explains the terms.
    general: Vec<Section>,
    /// A passage for each designer, and then the colophon.
    credits: Vec<Passage>,
    /// The lines of the project's imprint, and last its ISBN. It is empty without both.
    imprint: Vec<String>,
}

impl FrontMatter {
    /// Makes the front matter of a booklet of these games, in the language of `texts`.
    pub fn new(catalogue: &Catalogue, games: &[GameEntry], texts: &Texts) -> Result<Self> {
        let settings = &catalogue.settings;
        let lang = texts.lang();
        let ids = shared_message_ids(catalogue)?;
        let general = general_sections(&ids, texts);
        let name = language_name(texts);

        let title = match &settings.title {
            Some(title) => wording_in(catalogue, title, lang)?,
            None => texts.get("booklet-title"),
        };
        let subtitle = match &settings.subtitle {
            Some(subtitle) => wording_in(catalogue, subtitle, lang)?,
            None => texts.format("booklet-subtitle", &[("games", games.len().into())]),
        };
        let words = template_words(&ids, WORD_PREFIX, texts);
        let credits = credits(games, texts);
        let imprint = match &settings.imprint {
            Some(imprint) => wording_in(catalogue, imprint, lang)?,
            None => String::new(),
        };
        let mut imprint: Vec<String> = imprint.trim().lines().map(str::to_owned).collect();
        imprint.extend(Barcode::of_project(catalogue)?.map(|barcode| barcode.label));

        Ok(Self {
            lang: lang.clone(),
            name,
            decimal: texts.decimal_point(),
            title,
            subtitle,
            words,
            general,
            credits,
            imprint,
        })
    }
}

/// Returns the ids of the messages that belong to no game, without those of their attributes.
pub(super) fn shared_message_ids(catalogue: &Catalogue) -> Result<IndexSet<String>> {
    // English has every message, so its files say which there are.
    let layers = catalogue.locales.shared_layers(&Lang::english())?;
    let messages = layers.iter().flat_map(|layer| layer.messages());
    let ids = messages.map(|message| message.id);
    Ok(ids.filter(|id| !id.contains('.')).collect())
}

/// Returns a section for each message `general-…`, and a last one with all the messages `term-…`.
fn general_sections(ids: &IndexSet<String>, texts: &Texts) -> Vec<Section> {
    let mut sections = Vec::new();
    for id in ids.iter().filter(|id| id.starts_with("general-")) {
        sections.push(Section {
            head: texts.get(&format!("{id}.title")),
            paragraphs: Passage::paragraphs(texts, id),
        });
    }

    let terms = ids
        .iter()
        .filter(|id| id.starts_with("term-"))
        .flat_map(|id| Passage::paragraphs_with_lead(texts, id))
        .collect();
    sections.push(Section {
        head: texts.get("word-terms"),
        paragraphs: terms,
    });
    sections
}

/// Returns the messages `<prefix><name>`, by the names that templates know them by.
pub(super) fn template_words(
    ids: &IndexSet<String>,
    prefix: &str,
    texts: &Texts,
) -> IndexMap<String, String> {
    let mut words = IndexMap::new();
    for id in ids {
        if let Some(name) = id.strip_prefix(prefix) {
            let text = Passage::of_message(texts, id, &[]).text;
            words.insert(name.replace('-', "_"), text);
        }
    }
    words
}

/// Returns a language's name for itself. Without one its tag stands in, since the message that it
/// would fall back on names another language.
fn language_name(texts: &Texts) -> String {
    if texts.lang_of("language-name") == Some(texts.lang()) {
        texts.get("language-name")
    } else {
        texts.lang().to_string()
    }
}

/// Returns a passage for each designer that lists their games, one for the sources, the method of
/// any tips, and then the colophon.
fn credits(games: &[GameEntry], texts: &Texts) -> Vec<Passage> {
    let mut titles_by_designer: IndexMap<&str, Vec<&str>> = IndexMap::new();
    for game in games {
        if let Some(designer) = &game.credit {
            let title = title_in(game, texts.lang());
            titles_by_designer.entry(designer).or_default().push(title);
        }
    }

    let mut credits = Vec::new();
    for (designer, titles) in titles_by_designer {
        let args = [
            ("name", designer.into()),
            ("games", texts.list(&titles).into()),
        ];
        credits.push(Passage::of_message(texts, "booklet-credit", &args));
    }
    credits.extend(sources(games, texts));
    if games.iter().any(|game| game.tip.is_some()) {
        credits.extend(Passage::paragraphs(texts, "booklet-method"));
    }
    credits.extend(Passage::paragraphs(texts, "booklet-colophon"));
    credits
}

/// Returns a passage that names each site or book among the games' sources once, if they have any.
fn sources(games: &[GameEntry], texts: &Texts) -> Option<Passage> {
    let sources = games.iter().flat_map(|game| &game.sources);
    let sites: BTreeSet<&str> = sources.map(|source| site_of(source)).collect();
    if sites.is_empty() {
        return None;
    }
    let args = [("sources", texts.list(&Vec::from_iter(sites)).into())];
    Some(Passage::of_message(texts, "booklet-sources", &args))
}

/// Returns a game's title in a language, or its first title if it is not written in that one.
fn title_in<'a>(game: &'a GameEntry, lang: &Lang) -> &'a str {
    let text = game.texts.iter().find(|text| text.lang == *lang);
    &text.unwrap_or(&game.texts[0]).title
}
