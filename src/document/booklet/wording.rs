//! Chooses among the texts that `spielheft.toml` gives for each language.

use indexmap::IndexMap;

use crate::catalogue::Catalogue;
use crate::definition::At;
use crate::definition::project::Wording;
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::text::{Lang, without_control_codes};

/// Returns the text that a setting gives for a language, or else its first text with a warning.
pub(super) fn wording_in(
    catalogue: &Catalogue,
    wording: &At<Wording>,
    lang: &Lang,
) -> Result<String> {
    let place = catalogue.settings_source.place(wording.span());
    let mut by_language = IndexMap::new();
    match &wording.value {
        Wording::ForAll(text) => {
            by_language.insert(lang.to_string(), text);
        }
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

    // A text for the region, such as de-CH, goes before one for the whole language.
    for form in lang.lineage().iter().rev() {
        if let Some(text) = by_language.get(form.tag()) {
            return Ok(without_control_codes(text));
        }
    }

    let message = format!(
        "line {} of spielheft.toml has no text in `{lang}`, so its first stands in",
        place.line()
    );
    let warning = Diagnostic::warning(Code::Fallback, message).at(place);
    catalogue.warnings.add(warning);
    Ok(without_control_codes(by_language[0]))
}
