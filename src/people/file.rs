//! Opens a roster's file, as a workbook or as text in some encoding.

use encoding_rs::{Encoding, UTF_8};
use icu_locale::{LanguageIdentifier, LocaleExpander};

use super::commas::Commas;
use super::request::{RosterRequest, RosterSource};
use super::table::{MAX_BYTES, Table};
use super::{delimited, quoted, workbook};
use crate::definition::Keyword;
use crate::diagnostic::{Code, Diagnostic, Result, Warnings};
use crate::files;
use crate::text::Lang;

/// A roster's rows, and how sure it is that its text was read rightly.
pub struct RosterFile {
    /// The rows.
    pub table: Table,
    /// Whether it is a text with a comma in it.
    pub has_commas: bool,
    /// What is in doubt about the encoding.
    doubt: Option<String>,
}

impl RosterFile {
    /// Reads the rows of a roster.
    pub fn read(request: &RosterRequest, warnings: &Warnings) -> Result<Self> {
        Self::read_choosing(request, |_| Ok(None), warnings)
    }

    /// Reads the rows of a file. Unless the request names a tab, `choose` may pick one by its name.
    pub fn read_choosing(
        request: &RosterRequest,
        choose: impl FnOnce(&[String]) -> Result<Option<&String>>,
        warnings: &Warnings,
    ) -> Result<Self> {
        let path = match request.source {
            RosterSource::File(path) => path,
            RosterSource::Text(text) => return Self::of_text(text, request, warnings),
        };
        let given = request.encoding.map(encoding_labelled).transpose()?;
        let bytes = files::read_bytes(path, MAX_BYTES)?;
        if workbook::is_workbook(&bytes) {
            warn_if_given(
                request.encoding,
                "`--encoding` does nothing to a workbook",
                warnings,
            );
            let commas = request.commas.map(Commas::name);
            warn_if_given(commas, "`--commas` does nothing to a workbook", warnings);
            let table = workbook::read(path, &bytes, request.tab, choose, warnings)?;
            return Ok(Self {
                table,
                has_commas: false,
                doubt: None,
            });
        }

        warn_if_given(request.tab, "`--tab` does nothing to a text", warnings);
        let country = request.lang.and_then(country_of);
        let encoding = given.unwrap_or_else(|| files::guess_encoding(&bytes, country.as_deref()));
        let decoded = delimited::decode(path, &bytes, encoding)?;
        let table = delimited::read(path, &decoded, request.commas)?;

        let name = decoded.encoding.name();
        let doubt = if decoded.is_malformed {
            Some(format!("has bytes that mean nothing in {name}"))
        } else if given.is_none() && !decoded.is_unicode() {
            Some(format!("is not in Unicode, and is read as {name}"))
        } else {
            None
        };
        Ok(Self {
            table,
            has_commas: decoded.source.text.contains(','),
            doubt,
        })
    }

    /// Reads a text that was typed or pasted. A single line can be no table, so it lists people.
    fn of_text(text: &str, request: &RosterRequest, warnings: &Warnings) -> Result<Self> {
        warn_if_given(request.tab, "`--tab` does nothing to a text", warnings);
        warn_if_given(
            request.encoding,
            "`--encoding` does nothing to `--roster-text`",
            warnings,
        );

        let mut commas = request.commas;
        if text.trim().lines().count() == 1 && request.name_columns.is_empty() {
            commas = commas.or(Some(Commas::BetweenPeople));
        }
        let path = request.source.path();
        let decoded = delimited::decode(path, text.as_bytes(), UTF_8)?;
        Ok(Self {
            table: delimited::read(path, &decoded, commas)?,
            has_commas: text.contains(','),
            doubt: None,
        })
    }

    /// Warns if the encoding is in doubt, with the first of the `names` that would show a wrong one.
    pub fn warn_of_encoding<'a>(
        &self,
        mut names: impl Iterator<Item = (usize, &'a str)>,
        warnings: &Warnings,
    ) {
        let Some(doubt) = &self.doubt else {
            return;
        };

        let mut message = format!("`{}` {doubt}", self.table.title);
        let mut place = None;
        if let Some((line, name)) = names.find(|(_, name)| !name.is_ascii()) {
            message += &format!(", which gives `{}`", quoted(name));
            place = Some(self.table.place_of(line, name));
        }
        let warning = Diagnostic::warning(Code::GuessedEncoding, message)
            .at(place)
            .hint("`--encoding` settles it: `windows-1252`, `windows-1250`, `macintosh` or another")
            .hint("or save the file as UTF-8; Excel calls that `CSV UTF-8`");
        warnings.add(warning);
    }
}

fn warn_if_given(value: Option<&str>, message: &str, warnings: &Warnings) {
    if value.is_some() {
        warnings.add(Diagnostic::warning(Code::IdleFlag, message));
    }
}

fn encoding_labelled(label: &str) -> Result<&'static Encoding> {
    Encoding::for_label_no_replacement(label.as_bytes()).ok_or_else(|| {
        Diagnostic::error(Code::UnknownEncoding, format!("unknown encoding `{label}`")).hint(
            "`--encoding` takes a WHATWG label, such as `utf-8`, `utf-16le`, `windows-1252`, \
             `windows-1250` or `macintosh`",
        )
    })
}

/// Returns the country that a language names, or else the one where most of its speakers live.
fn country_of(lang: &Lang) -> Option<String> {
    let mut identifier: LanguageIdentifier = lang.tag().parse().ok()?;
    LocaleExpander::new_common().maximize(&mut identifier);
    let region = identifier.region.filter(|region| region.is_alphabetic())?;
    Some(region.to_string())
}
