//! Finds the files of an earlier run that would pass for part of a document just written.
//!
//! A document of two pages replaces `night-1.svg` and `night-2.svg`, but not the `night-3.svg` of a
//! longer one. That file may have been worked on since, so the user is told and it stays.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use super::options::Format;
use super::printout::{PIECES_SUFFIX, Printout};
use crate::board::Board;
use crate::catalogue::Catalogue;
use crate::definition::Keyword;
use crate::diagnostic::{Code, Diagnostic};
use crate::files::{slashed, write};
use crate::render::MAX_PAGES;

/// A warning names at most this many files, and counts the others.
const MAX_NAMED_FILES: usize = 5;

/// Adds a warning to the catalogue's for each document that has leftovers beside it.
pub fn warn_of_leftovers(printout: &Printout, catalogue: &Catalogue) {
    let files = &printout.files;
    let written: BTreeSet<&Path> = files.iter().map(|file| file.path.as_path()).collect();
    let formats = files.iter().map(|file| (&*file.document, file.format));
    let mut documents: BTreeMap<&Path, Format> = formats.collect();
    documents.retain(|document, _| !write::is_stream(document));

    for (document, format) in documents {
        let mut leftovers = parts_on_disk(document, format);
        leftovers.retain(|part| !written.contains(part.as_path()));
        leftovers.retain(|part| part == document || !is_named_after_id(part, catalogue));
        if !leftovers.is_empty() {
            catalogue.warnings.add(leftover_warning(&leftovers));
        }
    }
}

/// Returns the sorted paths of the files whose names this document could have given them.
fn parts_on_disk(document: &Path, format: Format) -> Vec<PathBuf> {
    let Ok(entries) = document.with_file_name(".").read_dir() else {
        return Vec::new();
    };
    let mut parts: Vec<PathBuf> = entries
        .flatten()
        .map(|entry| document.with_file_name(entry.file_name()))
        .filter(|path| is_part_of(path, document, format) && path.is_file())
        .collect();
    parts.sort();
    parts
}

/// Returns whether a file is named as the document or its pieces are, with or without a page.
fn is_part_of(path: &Path, document: &Path, format: Format) -> bool {
    let extension = path.extension().unwrap_or_default();
    if !extension.eq_ignore_ascii_case(format.name()) {
        return false;
    }

    let name = stem(path);
    let Some(suffixes) = name.strip_prefix(&stem(document)) else {
        return false;
    };
    let page = suffixes
        .strip_prefix(&format!("-{PIECES_SUFFIX}"))
        .unwrap_or(suffixes);

    page.is_empty() || (format.has_file_per_page() && is_page_suffix(page))
}

fn is_page_suffix(suffix: &str) -> bool {
    let number = suffix.strip_prefix('-').and_then(|text| text.parse().ok());
    number.is_some_and(|number| (1..=MAX_PAGES).contains(&number))
}

/// Returns whether a file is that of a game or a board whose id happens to end in a number.
fn is_named_after_id(path: &Path, catalogue: &Catalogue) -> bool {
    let name = stem(path);
    catalogue.ids().contains(&name) || Board::ids(&catalogue.files).contains(&name)
}

fn stem(path: &Path) -> String {
    let stem = path.file_stem().map(OsStr::to_string_lossy);
    stem.unwrap_or_default().into_owned()
}

fn leftover_warning(leftovers: &[PathBuf]) -> Diagnostic {
    let named = leftovers.iter().take(MAX_NAMED_FILES);
    let named: Vec<String> = named.map(|path| format!("`{}`", slashed(path))).collect();
    let mut list = named.join(", ");
    if leftovers.len() > named.len() {
        list += &format!(" and {} more", leftovers.len() - named.len());
    }

    let message = match leftovers {
        [_] => format!("{list} looks like a part of this document, but is from an earlier run"),
        _ => format!("{list} look like parts of this document, but are from an earlier run"),
    };
    Diagnostic::warning(Code::LeftoverFile, message)
        .hint("nothing was deleted; take care not to print old pages with the new ones")
}
