//! Reads text as people's editors and spreadsheets save it.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};
use unicode_normalization::{UnicodeNormalization, is_nfc};

use crate::diagnostic::{Code, Diagnostic, Place, Result, Source};

const MEBIBYTE: u64 = 1 << 20;

/// The most that a definition, a translation or a template may hold.
pub(super) const MAX_SOURCE_BYTES: u64 = MEBIBYTE;

const BYTE_ORDER_MARK: char = '\u{feff}';

/// So many bytes at the start of a file are searched for the zeros of UTF-16.
const UTF_16_SAMPLE_BYTES: usize = 400;

/// No Western word has this many accented letters in a row.
const FOREIGN_RUN_LENGTH: usize = 4;

/// The no-break space of Windows-1252, which is outside ASCII but is no letter.
const NO_BREAK_SPACE: u8 = 0xa0;

/// Spaces that look plain or cannot be seen: no-break, narrow no-break, zero-width and ideographic.
const SPECIAL_SPACES: [char; 4] = ['\u{a0}', '\u{202f}', '\u{200b}', '\u{3000}'];

/// Reads and decodes a definition, a translation or a template.
pub fn read_source(path: &Path) -> Result<Arc<Source>> {
    let bytes = read_bytes(path, MAX_SOURCE_BYTES)?;
    source_of(path, &bytes)
}

/// Decodes the bytes of the file at `path`.
///
/// It refuses text in the code page of another script, which would come out as nonsense.
pub fn source_of(path: &Path, bytes: &[u8]) -> Result<Arc<Source>> {
    let source = Source::new(path.display().to_string(), decode(bytes));
    let Some(foreign_line) = first_foreign_line(bytes) else {
        return Ok(source);
    };

    let lines_before = source.text.split_inclusive('\n').take(foreign_line);
    let start = lines_before.map(str::len).sum();
    let message = "this text is not in UTF-8, UTF-16 or Windows-1252";
    Err(Diagnostic::error(Code::UnknownEncoding, message)
        .at(source.place(start..source.text.len()))
        .hint("save the file as UTF-8; Excel calls that `CSV UTF-8`"))
}

/// Reads a file, and refuses one of more than `limit` bytes without reading the rest.
pub fn read_bytes(path: &Path, limit: u64) -> Result<Vec<u8>> {
    let name = path.display();
    let bytes = read_at_most(path, limit + 1).map_err(|error| {
        let message = format!("cannot read `{name}`: {error}");
        Diagnostic::error(Code::UnreadableFile, message)
    })?;

    if bytes.len() as u64 > limit {
        let mebibytes = limit / MEBIBYTE;
        let message = format!("`{name}` is larger than the limit of {mebibytes} MiB");
        return Err(Diagnostic::error(Code::FileTooLarge, message));
    }
    Ok(bytes)
}

fn read_at_most(path: &Path, count: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(count).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Decodes UTF-8, UTF-16 or Windows-1252. The text has composed characters, and `\n` for line ends.
pub fn decode(bytes: &[u8]) -> String {
    // Nearly every file needs nothing done, and printing one sheet reads forty files.
    if let Ok(text) = std::str::from_utf8(bytes)
        && is_normalised(text)
    {
        return text.to_owned();
    }

    let text: String = match utf_16_encoding(bytes) {
        Some(encoding) => {
            let (text, _, _) = encoding.decode(bytes);
            text.into_owned()
        }
        // Each line is decoded by itself, since a file may have been added to on another system.
        None => bytes
            .split_inclusive(|byte| *byte == b'\n')
            .map(decode_line)
            .collect(),
    };
    text.trim_start_matches(BYTE_ORDER_MARK)
        .replace("\r\n", "\n")
        .replace('\r', "\n")
        .nfc()
        .collect()
}

/// Returns whether decoding would leave a text as it is. A zero may be a sign of UTF-16.
fn is_normalised(text: &str) -> bool {
    let bytes = text.as_bytes();
    !bytes.contains(&b'\r')
        && !bytes.contains(&0)
        && !text.starts_with(BYTE_ORDER_MARK)
        && is_nfc(text)
}

/// Decodes a line as UTF-8 if it is valid as such, and otherwise as Windows-1252.
fn decode_line(line: &[u8]) -> Cow<'_, str> {
    if let Ok(text) = std::str::from_utf8(line) {
        return Cow::Borrowed(text);
    }
    let (text, _, _) = WINDOWS_1252.decode(line);
    text
}

/// Recognises UTF-16 by its byte order mark, or by the zeros between Latin letters.
fn utf_16_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let sample = &bytes[..bytes.len().min(UTF_16_SAMPLE_BYTES)];
    if sample.starts_with(b"\xff\xfe") || is_every_other_byte_mostly_zero(sample, 1) {
        Some(UTF_16LE)
    } else if sample.starts_with(b"\xfe\xff") || is_every_other_byte_mostly_zero(sample, 0) {
        Some(UTF_16BE)
    } else {
        None
    }
}

/// Returns whether over half of the bytes at `first`, `first + 2` and so on are zero, which is
/// over a quarter of the sample.
fn is_every_other_byte_mostly_zero(sample: &[u8], first: usize) -> bool {
    let every_other = sample.iter().skip(first).step_by(2);
    let zeros = every_other.filter(|byte| **byte == 0).count();
    zeros * 4 > sample.len()
}

/// Returns the first line, counted from 0, that seems to be in the code page of another script.
fn first_foreign_line(bytes: &[u8]) -> Option<usize> {
    if utf_16_encoding(bytes).is_some() {
        return None;
    }
    bytes.split(|byte| *byte == b'\n').position(is_foreign)
}

fn is_foreign(line: &[u8]) -> bool {
    if std::str::from_utf8(line).is_ok() {
        return false;
    }
    let is_accented = |byte: &u8| !byte.is_ascii() && *byte != NO_BREAK_SPACE;
    line.windows(FOREIGN_RUN_LENGTH)
        .any(|run| run.iter().all(is_accented))
}

/// Returns advice for a line that cannot be parsed, if a word processor, a web page or a chat seems
/// to have slipped something into it.
pub fn typing_hint(place: &Place) -> Option<&'static str> {
    let line = place.source.text.lines().nth(place.line() - 1)?;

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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_of_saving_gives_the_same_text() {
        let text = "title = Mühle\r\n";
        let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        let saved = [
            [b"\xef\xbb\xbf", text.as_bytes()].concat(),
            [b"\xff\xfe", &little[..]].concat(),
            [b"\xfe\xff", &big[..]].concat(),
            little,
            big,
            b"title = M\xfchle\r".to_vec(),
            "title = Mu\u{308}hle\n".into(),
        ];
        for bytes in saved {
            assert_eq!(decode(&bytes), "title = Mühle\n", "{bytes:?}");
        }
    }
}
