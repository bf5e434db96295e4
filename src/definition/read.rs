//! Turns TOML text into a struct, with errors that say what to write instead.

use std::sync::Arc;

use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeTable, DeValue, Deserializer};

use crate::diagnostic::{Code, Diagnostic, Result, Source, Sources};
use crate::files::typing_hint;

/// The newest `format` that this program reads.
const FORMAT: &str = "1";

/// The quotation marks that a word processor puts in place of straight ones.
const TYPOGRAPHIC_QUOTES: [char; 8] = ['“', '”', '„', '‘', '’', '‚', '«', '»'];

/// Reads a file that is not merged with others, so that its spans are places in `source`.
pub fn read<T: DeserializeOwned>(source: &Arc<Source>) -> Result<T> {
    let mut sources = Sources::default();
    sources.add(source.clone());
    deserialize(parse(source)?, &sources)
}

/// Parses a file, and refuses it if its `format` is not the one that this program reads.
///
/// That is checked before any other key, since a newer format may have keys that this one lacks.
pub(super) fn parse(source: &Arc<Source>) -> Result<DeTable<'_>> {
    let table = DeTable::parse(&source.text)
        .map_err(|error| syntax_error(&error, source))?
        .into_inner();

    if let Some(format) = table.get("format") {
        check_format(format, source)?;
    }
    Ok(table)
}

/// Turns parsed TOML into a struct. The table's spans must be places among `sources`.
pub(super) fn deserialize<T: DeserializeOwned>(table: DeTable<'_>, sources: &Sources) -> Result<T> {
    let deserializer = Deserializer::from(Spanned::new(0..0, table));
    T::deserialize(deserializer).map_err(|error| {
        let place = sources.place(error.span().unwrap_or(0..0));
        reword_serde_message(error.message()).at(place)
    })
}

fn syntax_error(error: &toml::de::Error, source: &Arc<Source>) -> Diagnostic {
    let place = source.place(error.span().unwrap_or(0..0));
    let line = source.text.lines().nth(place.line() - 1);
    let mut diagnostic = Diagnostic::error(Code::BadToml, error.message());

    if let Some(hint) = typing_hint(&place) {
        diagnostic = diagnostic.hint(hint);
    }
    if line.is_some_and(|line| line.contains(TYPOGRAPHIC_QUOTES)) {
        let hint = "this line has typographic quotes; TOML needs straight ones: \" or '";
        diagnostic = diagnostic.hint(hint);
    }
    let is_about_escape = ["escape", "unicode"]
        .iter()
        .any(|word| error.message().contains(word));
    if is_about_escape && line.is_some_and(|line| line.contains('\\')) {
        let hint = "in a path, write `/` between folders; in other text, write `\\\\` for `\\`";
        diagnostic = diagnostic.hint(hint);
    }
    diagnostic.at(place)
}

fn check_format(format: &Spanned<DeValue<'_>>, source: &Arc<Source>) -> Result<()> {
    let hint = match format.get_ref() {
        DeValue::Integer(number) if number.as_str() == FORMAT => return Ok(()),
        DeValue::Integer(_) => {
            format!("this spielheft reads `format = {FORMAT}`; a later format needs a newer one")
        }
        _ => format!("write `format = {FORMAT}`, without quotes"),
    };

    let place = source.place(format.span());
    let message = format!("unknown format {}", place.text());
    Err(Diagnostic::error(Code::UnknownFormat, message)
        .at(place)
        .hint(hint))
}

/// Says in an author's words what serde found, and suggests a name where one is misspelt.
///
/// Serde gives only text, such as "unknown field `a`, expected one of `b`, `c`". The first quoted
/// name is the one that was written, and the others are those that it knows.
fn reword_serde_message(message: &str) -> Diagnostic {
    let opening = message.split(" `").next();
    let mut quoted = message.split('`').skip(1).step_by(2);

    match (opening, quoted.next()) {
        (Some("unknown field"), Some(key)) => {
            Diagnostic::unknown(Code::UnknownKey, "key", key, quoted)
        }
        (Some("unknown variant"), Some(word)) => {
            Diagnostic::unknown(Code::BadValue, "value", word, quoted)
        }
        (Some("missing field"), Some(key)) => {
            Diagnostic::error(Code::MissingKey, format!("the key `{key}` is missing"))
        }
        _ if message == "invalid type: map, expected a sequence" => {
            Diagnostic::error(Code::BadValue, message)
                .hint("each table of a list has its name in double brackets: [[name]]")
        }
        _ => Diagnostic::error(Code::BadValue, without_rust_types(message)),
    }
}

/// Says "a number" where serde's message ends in the name of one of Rust's types of number.
fn without_rust_types(message: &str) -> String {
    let Some((found, expected)) = message.rsplit_once("expected ") else {
        return message.to_owned();
    };
    let expected = match expected {
        "f64" => "a number",
        "i32" | "i64" => "a whole number",
        "u8" | "u16" | "u32" | "u64" | "usize" => "a whole number, not negative and not too large",
        other => other,
    };
    format!("{found}expected {expected}")
}
