//! Reads text as people's editors and spreadsheets save it.

use std::borrow::Cow;
use std::io::Read;
use std::path::Path;
use std::sync::Arc;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};
use unicode_normalization::UnicodeNormalization;

use crate::diagnostic::{Code, Diagnostic, Place, Result, Source};

/// The most that a definition, a translation or a template may hold.
pub(super) const MAX_SOURCE_BYTES: u64 = 1 << 20;

pub fn read_source(path: &Path) -> Result<Arc<Source>> {
    source_of(path, &read_bytes(path, MAX_SOURCE_BYTES)?)
}

/// Refuses text in the code page of another script, which would come out as nonsense.
pub fn source_of(path: &Path, bytes: &[u8]) -> Result<Arc<Source>> {
    let source = Source::new(path.display().to_string(), decode(bytes));
    // No Western word has this many accents in a row.
    let is_foreign = |line: &[u8]| {
        std::str::from_utf8(line).is_err()
            && line
                .windows(4)
                .any(|run| run.iter().all(|byte| *byte >= 0x80 && *byte != 0xa0))
    };
    let is_narrow = wide_encoding(bytes).is_none();
    let Some(line) = bytes
        .split(|byte| *byte == b'\n')
        .position(is_foreign)
        .filter(|_| is_narrow)
    else {
        return Ok(source);
    };
    let start = source
        .text
        .split_inclusive('\n')
        .take(line)
        .map(str::len)
        .sum();
    Err(Diagnostic::error(
        Code::UnknownEncoding,
        "this text is not in UTF-8, UTF-16 or Windows-1252",
    )
    .at(source.place(start..source.text.len()))
    .hint("save the file as UTF-8; Excel calls that `CSV UTF-8`"))
}

/// Refuses a file of more than `limit` bytes without reading the rest.
pub fn read_bytes(path: &Path, limit: u64) -> Result<Vec<u8>> {
    let name = path.display();
    let mut bytes = Vec::new();
    std::fs::File::open(path)
        .and_then(|file| file.take(limit + 1).read_to_end(&mut bytes))
        .map_err(|error| {
            Diagnostic::error(
                Code::UnreadableFile,
                format!("cannot read `{name}`: {error}"),
            )
        })?;
    if bytes.len() as u64 > limit {
        let message = format!("`{name}` is larger than the limit of {} MiB", limit >> 20);
        return Err(Diagnostic::error(Code::FileTooLarge, message));
    }
    Ok(bytes)
}

/// UTF-8, UTF-16 or Windows-1252, with any line ends, to composed characters and `\n`.
pub fn decode(bytes: &[u8]) -> String {
    // Nearly every file needs nothing done, and a sheet reads forty.
    if let Ok(text) = std::str::from_utf8(bytes)
        && !(bytes.contains(&b'\r') || bytes.contains(&0) || text.starts_with('\u{feff}'))
        && unicode_normalization::is_nfc(text)
    {
        return text.to_owned();
    }
    // Line by line, since a file may have been added to on another system.
    let line = |line| {
        std::str::from_utf8(line).map_or_else(|_| WINDOWS_1252.decode(line).0, Cow::Borrowed)
    };
    let text: String = match wide_encoding(bytes) {
        Some(encoding) => encoding.decode(bytes).0.into_owned(),
        None => bytes
            .split_inclusive(|byte| *byte == b'\n')
            .map(line)
            .collect(),
    };
    text.trim_start_matches('\u{feff}')
        .replace("\r\n", "\n")
        .replace('\r', "\n")
        .nfc()
        .collect()
}

/// What a word processor, a web page or a chat has slipped into a line that cannot be read.
pub fn typing_hint(place: &Place) -> Option<&'static str> {
    let line = place.source.text.lines().nth(place.line() - 1)?;
    Some(if line.starts_with("```") {
        "delete the lines of ``` that were copied with the text"
    } else if line.contains(['\u{a0}', '\u{202f}', '\u{200b}', '\u{3000}']) {
        "this line has a no-break or other special space; type a plain one in its place"
    } else if line.contains(|c: char| c.is_control() && c != '\t') {
        "this line has a control code, such as a terminal's colour; delete it"
    } else if line.starts_with('\t') && place.source.path.ends_with(".ftl") {
        "this line is indented with a tab; Fluent takes only spaces"
    } else {
        return None;
    })
}

/// UTF-16, as a byte order mark or the zeros between Latin letters show it.
fn wide_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let start = &bytes[..bytes.len().min(400)];
    let zeros = |parity| {
        start
            .iter()
            .skip(parity)
            .step_by(2)
            .filter(|byte| **byte == 0)
            .count()
    };
    if start.starts_with(b"\xff\xfe") || zeros(1) * 4 > start.len() {
        Some(UTF_16LE)
    } else if start.starts_with(b"\xfe\xff") || zeros(0) * 4 > start.len() {
        Some(UTF_16BE)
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
