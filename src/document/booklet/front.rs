//! The pages round the games: cover, general rules and credits.

use indexmap::IndexMap;
use serde::Serialize;

use super::{Entry, Passage, Section};
use crate::catalogue::Catalogue;
use crate::definition::At;
use crate::definition::project::Wording;
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::text::{Lang, Texts};

/// Templates may use each message `word-<name>` as `words.<name>`.
const WORD: &str = "word-";

#[derive(Serialize)]
pub struct Front {
    lang: Lang,
    /// The language's name for itself.
    name: String,
    /// What stands between a whole number and its tenths.
    decimal: char,
    title: String,
    subtitle: String,
    words: IndexMap<String, String>,
    general: Vec<Section>,
    credits: Vec<Passage>,
    imprint: Vec<String>,
}

impl Front {
    pub fn new(catalogue: &Catalogue, games: &[Entry], texts: &Texts) -> Result<Self> {
        let settings = &catalogue.settings;
        let own = |wording: &Option<At<Wording>>| {
            wording
                .as_ref()
                .map(|own| pick(catalogue, own, texts.lang()))
                .transpose()
        };
        // English has every message, so its files say which there are.
        let layers = catalogue.locales.shared_layers(&Lang::english())?;
        let ids: indexmap::IndexSet<String> = layers
            .iter()
            .flat_map(|layer| layer.messages())
            .map(|message| message.id)
            .collect();
        let ids = |prefix: &'static str| {
            ids.iter()
                .filter(move |id| id.starts_with(prefix) && !id.contains('.'))
        };
        let part = |id: &String| Section {
            head: texts.get(&format!("{id}.title")),
            paragraphs: Passage::all(texts, id, false),
        };
        let mut general: Vec<Section> = ids("general-").map(part).collect();
        let paragraphs = ids("term-")
            .flat_map(|id| Passage::all(texts, id, true))
            .collect();
        general.push(Section {
            head: texts.get("word-terms"),
            paragraphs,
        });
        Ok(Self {
            lang: texts.lang().clone(),
            name: if texts.lang_of("language-name") == Some(texts.lang()) {
                texts.get("language-name")
            } else {
                texts.lang().to_string()
            },
            decimal: texts.decimal_point(),
            title: own(&settings.title)?.unwrap_or_else(|| texts.get("booklet-title")),
            subtitle: own(&settings.subtitle)?.unwrap_or_else(|| {
                texts.format("booklet-subtitle", &[("games", games.len().into())])
            }),
            words: ids(WORD)
                .map(|id| {
                    (
                        id[WORD.len()..].replace('-', "_"),
                        Passage::of(texts, id, &[]).text,
                    )
                })
                .collect(),
            general,
            credits: credits(games, texts),
            imprint: own(&settings.imprint)?
                .iter()
                .flat_map(|text| text.trim().lines())
                .map(str::to_owned)
                .collect(),
        })
    }
}

/// The user's words for a language, or else their first.
fn pick(catalogue: &Catalogue, wording: &At<Wording>, lang: &Lang) -> Result<String> {
    let place = catalogue.settings_source.place(wording.span());
    let mut by_language = IndexMap::new();
    match &**wording {
        Wording::ForAll(text) => drop(by_language.insert(lang.to_string(), text)),
        Wording::ByLanguage(texts) => {
            for (tag, text) in texts {
                let known = Lang::among(tag, catalogue.locales.languages())
                    .map_err(|error| error.at(place.clone()))?;
                by_language.insert(known.to_string(), text);
            }
        }
    }
    if by_language.is_empty() || by_language.values().any(|text| text.trim().is_empty()) {
        return Err(Diagnostic::error(Code::BadValue, "this needs some text")
            .at(place)
            .hint("or leave the key out"));
    }
    let own = lang
        .folders()
        .into_iter()
        .rev()
        .find_map(|tag| by_language.get(tag));
    if own.is_none() {
        let message = format!(
            "line {} of spielheft.toml has no text in `{lang}`, so its first stands in",
            place.line()
        );
        catalogue
            .warnings
            .add(Diagnostic::warning(Code::Fallback, message).at(place));
    }
    Ok(own.unwrap_or(&by_language[0]).to_string())
}

/// Each designer's games, and then what holds for all.
fn credits(games: &[Entry], texts: &Texts) -> Vec<Passage> {
    let mut by_credit: IndexMap<&String, Vec<&str>> = IndexMap::new();
    for game in games {
        let own = game
            .texts
            .iter()
            .find(|text| text.lang == *texts.lang())
            .unwrap_or(&game.texts[0]);
        game.credit
            .iter()
            .for_each(|credit| by_credit.entry(credit).or_default().push(&own.title));
    }
    let credit = |(name, titles): (&String, Vec<&str>)| {
        Passage::of(
            texts,
            "booklet-credit",
            &[
                ("name", name.as_str().into()),
                ("games", texts.list(&titles).into()),
            ],
        )
    };
    by_credit
        .into_iter()
        .map(credit)
        .chain(Passage::all(texts, "booklet-colophon", false))
        .collect()
}

/// The logo's path, once it is known to be a picture in the project.
pub fn logo(catalogue: &Catalogue) -> Result<Option<String>> {
    let Some(logo) = &catalogue.settings.logo else {
        return Ok(None);
    };
    let place = catalogue.settings_source.place(logo.span());
    let path = logo.replace('\\', "/");
    let Some(_) = catalogue
        .files
        .bytes(&path)
        .map_err(|error| error.at(place.clone()))?
    else {
        let error = Diagnostic::error(
            Code::UnreadableFile,
            format!("the project has no logo `{path}`"),
        );
        return Err(error
            .at(place)
            .hint("give the path from the folder that holds spielheft.toml"));
    };
    Ok(Some(path))
}
