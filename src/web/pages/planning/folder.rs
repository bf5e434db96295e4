//! The evenings and the rosters that lie in the project's folder, and names for new ones.

use std::cmp::Reverse;
use std::fs;
use std::path::Path;

use serde::Serialize;

use super::PATH;
use crate::files::{SETTINGS, confine, evening_folders};
use crate::night::{Date, saved};
use crate::project::safe_name;
use crate::text::Texts;
use crate::web::form::percent_encoded;

/// The endings of the files that are offered as rosters.
pub const ROSTER_EXTENSIONS: [&str; 6] = ["csv", "tsv", "txt", "xlsx", "xls", "ods"];

/// A name that is made from a user's text has at most so many characters before its number.
const MAX_STEM_CHARACTERS: usize = 60;

/// An evening in the list of those that are saved.
#[derive(Serialize)]
pub struct SavedEvening {
    file: String,
    link: String,
    title: Option<String>,
    date_in_words: Option<String>,
    #[serde(skip)]
    date: Option<Date>,
}

/// Returns the saved evenings, the latest first.
pub fn evenings(texts: &Texts) -> Vec<SavedEvening> {
    let mut evenings = Vec::new();
    for file in files_ending_in(&["toml"]) {
        if let Some(occasion) = saved::occasion_of(Path::new(&file)) {
            evenings.push(SavedEvening {
                link: link_to_evening(&file),
                file,
                title: occasion.title,
                date_in_words: occasion.date.map(|date| date.in_words(texts)),
                date: occasion.date,
            });
        }
    }
    evenings.sort_by_key(|evening| Reverse(evening.date));
    evenings
}

/// Returns the address of a saved evening's page.
pub fn link_to_evening(file: &str) -> String {
    format!("{PATH}/{}", percent_encoded(file))
}

/// Returns the paths of the files that could be rosters.
pub fn rosters() -> Vec<String> {
    files_ending_in(&ROSTER_EXTENSIONS)
}

/// Returns the words of a user's text, joined by hyphens, as a name that every system takes.
pub fn safe_stem(text: &str) -> Option<String> {
    let mut stem = safe_name(text);
    if stem == "_" {
        return None;
    }
    stem.truncate(MAX_STEM_CHARACTERS);
    Some(stem)
}

/// Returns the first of `stem.extension`, `stem-2.extension` and so on that `is_usable`.
pub fn first_name(stem: &str, extension: &str, is_usable: impl Fn(&Path) -> bool) -> String {
    let mut name = format!("{stem}.{extension}");
    let mut number = 1;
    while name == SETTINGS || !is_usable(Path::new(&name)) {
        number += 1;
        name = format!("{stem}-{number}.{extension}");
    }
    name
}

/// Returns whether nothing has this path, not even a link that leads nowhere.
pub fn is_free(path: &Path) -> bool {
    path.symlink_metadata().is_err()
}

/// Returns the files with these endings in the project's folder, and in the folders right under it.
fn files_ending_in(extensions: &[&str]) -> Vec<String> {
    let mut paths = Vec::new();
    for folder in evening_folders(Path::new("")) {
        match folder.to_str() {
            Some("") => paths.extend(names_in(".")),
            Some(name) => paths.extend(names_in(name).iter().map(|file| format!("{name}/{file}"))),
            None => {}
        }
    }

    paths.retain(|path| is_own_file(Path::new(path), extensions));
    paths.sort();
    paths
}

fn is_own_file(path: &Path, extensions: &[&str]) -> bool {
    let extension = path.extension().unwrap_or_default();
    let is_wanted = extensions
        .iter()
        .any(|it| extension.eq_ignore_ascii_case(it));
    is_wanted && path.is_file() && confine::refuse_outside(path).is_ok()
}

/// Returns what a folder holds, apart from hidden files and a spreadsheet's locks.
fn names_in(folder: &str) -> Vec<String> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let names = entries.filter_map(|entry| entry.file_name().into_string().ok());
    names.filter(|name| !name.starts_with(['.', '~'])).collect()
}
