//! Keeps an evening in a TOML file that a person can read and correct.
//!
//! `read` makes an [`Evening`] of a file and refuses one that does not add up, `write` makes a new
//! file, and `update` changes one in place, so that what the organiser wrote into it stays.

mod read;
mod update;
mod write;

use std::path::Path;

use super::{Evening, Occasion};
use crate::catalogue::Catalogue;
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::files::{self, LockedFile, slashed};

/// The most that an evening's file may hold. The most people need far less for the most rounds.
const MAX_BYTES: u64 = 64 << 20;

/// Reads a saved evening. It plays no game, so the rounds' `skill` is unknown.
pub fn open(path: &Path, catalogue: &Catalogue) -> Result<Evening> {
    let bytes = files::read_bytes(path, MAX_BYTES)?;
    read::evening(&files::source_of(path, &bytes)?, path, catalogue)
}

/// Returns the title and the date of a saved evening, or `None` if a file is something else.
///
/// It reads no game. An evening that is damaged has neither, and [`open()`] says what is wrong.
pub fn occasion_of(path: &Path) -> Option<Occasion> {
    let bytes = files::read_bytes(path, MAX_BYTES).ok()?;
    let source = files::source_of(path, &bytes).ok()?;
    match read::occasion(&source) {
        Ok(occasion) => Some(occasion),
        Err(_) if source.text.contains("[[rounds") => Some(Occasion::default()),
        Err(_) => None,
    }
}

/// Reads a saved evening, lets `change` work on it, and replaces the file whole.
///
/// Another program that changes the same file waits meanwhile. The file is not touched if `change`
/// fails or changes nothing. What is saved are the people, the tables, and the results.
pub fn change<T>(
    path: &Path,
    catalogue: &Catalogue,
    change: impl FnOnce(&mut Evening) -> Result<T>,
) -> Result<(Evening, T)> {
    let mut file = LockedFile::open(path)?;
    let source = files::source_of(path, &file.read(MAX_BYTES)?)?;
    let before = read::evening(&source, path, catalogue)?;

    let mut after = before.clone();
    let outcome = change(&mut after)?;

    let text = update::text(&source, &before, &after)?;
    if let Some(text) = text {
        // An evening that could not be read again must never take the place of one that can.
        read::evening(&files::source_of(path, text.as_bytes())?, path, catalogue)?;
        file.replace(text.as_bytes())?;
    }
    Ok((after, outcome))
}

/// Refuses to save an evening at this path, if that can be told before it is planned.
pub fn refuse_bad_path(path: &Path) -> Result<()> {
    files::confine::refuse_outside(path)?;
    let name = slashed(path);
    let extension = path.extension().unwrap_or_default();
    if !extension.eq_ignore_ascii_case("toml") {
        let message = format!("an evening is saved as TOML, and `{name}` does not end in `.toml`");
        let error = Diagnostic::error(Code::BadOutput, message);
        return Err(error.hint("write a name such as `--save evening.toml`"));
    }
    if !path.exists() && path.ends_with(files::SETTINGS) {
        let message = format!("`{name}` is the name of a project's settings");
        return Err(Diagnostic::error(Code::BadOutput, message).hint("choose another name"));
    }
    if path.exists() {
        let message = format!("`{name}` exists already, and `--save` never replaces a file");
        return Err(Diagnostic::error(Code::UnwritableFile, message)
            .hint("it may hold results; choose another name, or remove it yourself")
            .hint("`night --from` prints a saved evening again"));
    }
    Ok(())
}

/// Saves a new evening. It fails if the file exists.
pub fn create(path: &Path, evening: &Evening, catalogue: &Catalogue) -> Result<()> {
    let text = write::text(evening, path, catalogue)?;
    files::write::create(path, text.as_bytes())
}
