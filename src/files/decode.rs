//! Reads text as people's editors and spreadsheets save it.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use unicode_normalization::{UnicodeNormalization, is_nfc};

use super::built_in::BUILT_IN;
use super::slashed;
use crate::diagnostic::{Code, Diagnostic, Place, Result, Source};

const MEBIBYTE: u64 = 1 << 20;

/// The most that a definition, a translation or a template may hold.
pub(super) const MAX_SOURCE_BYTES: u64 = MEBIBYTE;

/// The country that text is expected from, unless a language says otherwise.
const WESTERN_COUNTRY: &str = "ch";

/// Spaces that look plain or cannot be seen: no-break, narrow no-break, zero-width and ideographic.
const SPECIAL_SPACES: [char; 4] = ['\u{a0}', '\u{202f}', '\u{200b}', '\u{3000}'];

/// A text file, and how its bytes were read.
pub struct Decoded {
    /// The text, in composed characters and with `\n` for line ends.
    pub source: Arc<Source>,
    /// The encoding that was used.
    pub encoding: &'static Encoding,
    /// Whether some bytes mean nothing in that encoding, and were replaced by `\u{fffd}`.
    pub is_malformed: bool,
}

impl Decoded {
    /// Returns whether the text was in UTF-8 or UTF-16, which are never mistaken for another.
    pub fn is_unicode(&self) -> bool {
        self.encoding.output_encoding() == UTF_8
    }
}

/// Reads and decodes a definition, a translation or a template.
pub fn read_source(path: &Path) -> Result<Arc<Source>> {
    let bytes = read_bytes(path, MAX_SOURCE_BYTES)?;
    source_of(path, &bytes)
}

/// Decodes the bytes of a definition, a translation or a template.
pub fn source_of(path: &Path, bytes: &[u8]) -> Result<Arc<Source>> {
    // The program's own files are in UTF-8, and printing one sheet reads forty of them.
    let built_in = path.to_str().and_then(|path| BUILT_IN.0.get(path));
    let encoding = match built_in {
        Some(own) if **own == *bytes => UTF_8,
        _ => guess_encoding(bytes, None),
    };
    Ok(decode(path, bytes, encoding)?.source)
}

/// Guesses the encoding of a text from a country, which is given as two letters such as `PL`.
pub fn guess_encoding(bytes: &[u8], country: Option<&str>) -> &'static Encoding {
    let domain = country.unwrap_or(WESTERN_COUNTRY).to_ascii_lowercase();
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(Some(domain.as_bytes()), Utf8Detection::Allow)
}

/// Decodes the bytes of the file at `path`. A byte order mark goes before the given encoding.
pub fn decode(path: &Path, bytes: &[u8], encoding: &'static Encoding) -> Result<Decoded> {
    let (text, encoding, is_malformed) = encoding.decode(bytes);
    let mut text = text.replace("\r\n", "\n").replace('\r', "\n");
    if !is_nfc(&text) {
        text = text.nfc().collect();
    }

    let source = Source::new(slashed(path), text);
    if let Some(start) = source.text.find('\0') {
        let message = "this file holds NUL bytes, so it is no text in a known encoding";
        return Err(Diagnostic::error(Code::UnknownEncoding, message)
            .at(source.place(start..start + 1))
            .hint("save the file as UTF-8; Excel calls that `CSV UTF-8`"));
    }
    Ok(Decoded {
        source,
        encoding,
        is_malformed,
    })
}

/// Reads a file, and refuses one of more than `limit` bytes without reading the rest.
pub fn read_bytes(path: &Path, limit: u64) -> Result<Vec<u8>> {
    super::confine::refuse_outside(path)?;
    let file = File::open(path).map_err(|why| unreadable(path, &why))?;
    read_limited(file, path, limit)
}

/// Does as [`read_bytes`], for a file that is open already.
pub(super) fn read_limited(file: impl Read, path: &Path, limit: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let outcome = file.take(limit + 1).read_to_end(&mut bytes);
    outcome.map_err(|why| unreadable(path, &why))?;

    if bytes.len() as u64 > limit {
        let name = slashed(path);
        let mebibytes = limit / MEBIBYTE;
        let message = format!("`{name}` is larger than the limit of {mebibytes} MiB");
        return Err(Diagnostic::error(Code::FileTooLarge, message));
    }
    Ok(bytes)
}

/// Makes the error for a file that cannot be read.
pub(super) fn unreadable(path: &Path, why: &io::Error) -> Diagnostic {
    let message = format!("cannot read `{}`: {why}", slashed(path));
    Diagnostic::error(Code::UnreadableFile, message)
}

/// Returns advice for a line that cannot be parsed, if a word processor, a web page or a chat seems
/// to have slipped something into it.
pub fn typing_hint(place: &Place) -> Option<&'static str> {
    let line = place.line_text();

    if line.starts_with("```") {
        Some("delete the lines of ``` that were copied with the text")
    } else if line.contains(SPECIAL_SPACES) {
        Some("this line has a no-break or other special space; type a plain one in its place")
    } else if line.contains(|c: char| c.is_control() && c != '\t') {
        Some("this line has a control code, such as a terminal's colour; delete it")
    } else if line.starts_with('\t') && place.source.path.ends_with(".ftl") {
        Some("this line is indented with a tab; Fluent takes only spaces")
    } else {
        None
    }
}
