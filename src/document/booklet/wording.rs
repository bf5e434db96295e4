//! Chooses among the texts that `spielheft.toml` gives for each language.

use indexmap::IndexMap;

use crate::catalogue::Catalogue;
use crate::definition::At;
use crate::definition::project::Wording;
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::text::{Lang, shows_nothing, without_control_codes};

/// The text that a setting has for a language.
pub(super) struct Choice {
    /// The language that was asked for, or that of the text that stands in.
    pub lang: Lang,
    /// The text, without control codes.
    pub text: String,
}

/// Returns the text that a setting gives for a language, or else its first text with a warning.
pub(super) fn wording_in(
    catalogue: &Catalogue,
    wording: &At<Wording>,
    lang: &Lang,
) -> Result<String> {
    Ok(choose(catalogue, wording, lang)?.text)
}

/// Returns the same text as [`wording_in`], with the language that it is in.
pub(super) fn choose(catalogue: &Catalogue, wording: &At<Wording>, lang: &Lang) -> Result<Choice> {
    let place = catalogue.settings_source.place(wording.span());
    let by_language: IndexMap<Lang, &String> = match &wording.value {
        Wording::ForAll(text) => IndexMap::from([(lang.clone(), text)]),
        Wording::ByLanguage(texts) => {
            let langs = languages_of(catalogue, wording)?;
            langs.into_iter().zip(texts.values()).collect()
        }
    };
    if by_language.is_empty() || by_language.values().any(|text| shows_nothing(text)) {
        return Err(Diagnostic::error(Code::BadValue, "this needs some text")
            .at(place)
            .hint("or leave the key out"));
    }

    // A text for the region, such as de-CH, goes before one for the whole language.
    for form in lang.lineage().iter().rev() {
        if let Some(text) = by_language.get(form) {
            return Ok(Choice::new(lang, text));
        }
    }

    let message = format!(
        "line {} of spielheft.toml has no text in `{lang}`, so its first stands in",
        place.line()
    );
    let warning = Diagnostic::warning(Code::Fallback, message).at(place);
    catalogue.warnings.add(warning);
    let (first_lang, text) = by_language.first().expect("there is a text");
    Ok(Choice::new(first_lang, text))
}

/// Returns the languages that a setting names. There are none if one text serves all.
pub(super) fn languages_of(catalogue: &Catalogue, wording: &At<Wording>) -> Result<Vec<Lang>> {
    let Wording::ByLanguage(texts) = &wording.value else {
        return Ok(Vec::new());
    };
    let known = catalogue.locales.languages();
    let langs: Result<Vec<Lang>> = texts.keys().map(|tag| Lang::among(tag, known)).collect();
    langs.map_err(|error| error.at(catalogue.settings_source.place(wording.span())))
}

impl Choice {
    fn new(lang: &Lang, text: &str) -> Self {
        Self {
            lang: lang.clone(),
            text: without_control_codes(text),
        }
    }
}
