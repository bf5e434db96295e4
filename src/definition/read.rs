//! From TOML text to a struct, with errors that say what to write instead.

use std::sync::Arc;

use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::diagnostic::{Code, Diagnostic, Result, Source, Sources};
use crate::files::typing_hint;

/// The newest `format` that this program reads.
const FORMAT: &str = "1";

/// Reads a file that stands alone. Its spans are places in `source`.
pub fn read<T: DeserializeOwned>(source: &Arc<Source>) -> Result<T> {
    let mut sources = Sources::default();
    sources.add(source.clone());
    deserialize(parse(source)?, &sources)
}

pub(super) fn parse(source: &Arc<Source>) -> Result<DeTable<'_>> {
    let table = DeTable::parse(&source.text).map_err(|error| {
        let place = source.place(error.span().unwrap_or(0..0));
        let line = source
            .text
            .lines()
            .nth(place.line() - 1)
            .unwrap_or_default();
        let hint = typing_hint(&place);
        let error = hint.into_iter().fold(
            Diagnostic::error(Code::BadToml, error.message()).at(place),
            Diagnostic::hint,
        );
        if line.contains(['“', '”', '„', '‘', '’', '‚', '«', '»']) {
            error.hint("this line has typographic quotes; TOML needs straight ones: \" or '")
        } else {
            error
        }
    })?;
    // Before any other key, since a newer format may have keys that this one lacks.
    if let Some(format) = table.get_ref().get("format")
        && !matches!(format.get_ref(), DeValue::Integer(number) if number.as_str() == FORMAT)
    {
        let place = source.place(format.span());
        let hint = match format.get_ref() {
            DeValue::Integer(_) => {
                format!(
                    "this spielheft reads `format = {FORMAT}`; a later format needs a newer one"
                )
            }
            _ => format!("write `format = {FORMAT}`, without quotes"),
        };
        return Err(Diagnostic::error(
            Code::UnknownFormat,
            format!("unknown format {}", place.text()),
        )
        .at(place)
        .hint(hint));
    }
    Ok(table.into_inner())
}

pub(super) fn deserialize<T: DeserializeOwned>(table: DeTable<'_>, sources: &Sources) -> Result<T> {
    T::deserialize(toml::de::Deserializer::from(Spanned::new(0..0, table))).map_err(|error| {
        let message = error.message();
        // Serde says "unknown field `a`, expected one of `b`, `c`".
        let mut quoted = message.split('`').skip(1).step_by(2);
        let diagnostic = match (message.split(" `").next(), quoted.next()) {
            (Some("unknown field"), Some(key)) => {
                Diagnostic::unknown(Code::UnknownKey, "key", key, quoted)
            }
            (Some("unknown variant"), Some(word)) => {
                Diagnostic::unknown(Code::BadValue, "value", word, quoted)
            }
            (Some("missing field"), Some(key)) => {
                Diagnostic::error(Code::MissingKey, format!("the key `{key}` is missing"))
            }
            _ => Diagnostic::error(Code::BadValue, message),
        };
        diagnostic.at(sources.place(error.span().unwrap_or(0..0)))
    })
}
