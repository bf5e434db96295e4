//! Reads text as people's editors and spreadsheets save it.

use std::io::Read;
use std::path::Path;
use std::sync::Arc;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use unicode_normalization::UnicodeNormalization;

use crate::diagnostic::{Diagnostic, Result, Source};

/// The most that a definition, a translation or a template may hold.
const MAX_SOURCE_BYTES: u64 = 1 << 20;

pub fn read_source(path: &Path) -> Result<Arc<Source>> {
    let text = decode(&read_bytes(path, MAX_SOURCE_BYTES)?);
    Ok(Source::new(path.display().to_string(), text))
}

/// Refuses a file of more than `limit` bytes without reading the rest.
pub fn read_bytes(path: &Path, limit: u64) -> Result<Vec<u8>> {
    let name = path.display();
    let mut bytes = Vec::new();
    std::fs::File::open(path)
        .and_then(|file| file.take(limit + 1).read_to_end(&mut bytes))
        .map_err(|error| Diagnostic::error("unreadable-file", format!("cannot read `{name}`: {error}")))?;
    if bytes.len() as u64 > limit {
        let message = format!("`{name}` is larger than the limit of {} MiB", limit >> 20);
        return Err(Diagnostic::error("file-too-large", message));
    }
    Ok(bytes)
}

/// UTF-8, UTF-16 or Windows-1252, with any line ends, to composed characters and `\n`.
pub fn decode(bytes: &[u8]) -> String {
    let (text, ..) = guess_encoding(bytes).decode(bytes);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    if unicode_normalization::is_nfc(&text) { text } else { text.nfc().collect() }
}

/// For files without a byte order mark, which `decode` follows where there is one.
fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    let start = &bytes[..bytes.len().min(400)];
    let zeros = |parity| start.iter().skip(parity).step_by(2).filter(|byte| **byte == 0).count();
    if zeros(1) * 4 > start.len() {
        UTF_16LE
    } else if zeros(0) * 4 > start.len() {
        UTF_16BE
    } else if std::str::from_utf8(bytes).is_ok() {
        UTF_8
    } else {
        WINDOWS_1252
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
