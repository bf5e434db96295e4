//! The files that documents become.

use std::fmt;
use std::path::{Path, PathBuf};

use serde::{Serialize, Serializer};

use super::options::{Format, OutputOptions};
use crate::definition::Keyword;
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::files::write;
use crate::render::{Pages, PdfSettings};

/// The longest name of a file: far under what any file system allows, with room for a page number.
const MAX_NAME_LENGTH: usize = 100;

/// The files that a job has made. They are in memory until [`Self::write`] is called.
#[derive(Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Printout {
    /// The files, no two of which have the same path.
    pub files: Vec<OutputFile>,
}

/// One finished file.
#[derive(Serialize)]
#[non_exhaustive]
pub struct OutputFile {
    /// Where the file is meant to go.
    #[serde(serialize_with = "as_displayed")]
    pub path: PathBuf,
    /// How many pages it has.
    pub pages: usize,
    /// Its content.
    #[serde(skip)]
    pub bytes: Vec<u8>,
}

/// Serde refuses a path that is not Unicode, but the user should still see which file is meant.
fn as_displayed<S: Serializer>(path: &Path, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(&path.display())
}

impl fmt::Debug for OutputFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("OutputFile")
            .field("path", &self.path)
            .field("pages", &self.pages)
            .finish_non_exhaustive()
    }
}

/// Where one document goes, and as what.
pub struct Destination {
    /// The path of its file. Where each page has a file, their numbers are added to the name.
    pub path: PathBuf,
    /// The kind of its files.
    pub format: Format,
    /// Whether the user named this very file. That decides the hint if two documents clash there.
    is_named_by_user: bool,
}

impl Destination {
    /// Returns the file that the options name, or else one called `name` in their folder.
    ///
    /// Each `/` in `name` makes a folder.
    pub fn new(output: &OutputOptions, name: &str, format: Format) -> Self {
        let inside: PathBuf = name.split('/').map(safe_name).collect();
        let path = match output.file() {
            Some(file) => file.to_owned(),
            None => output.folder().join(inside).with_extension(format.name()),
        };
        Self {
            path,
            format,
            is_named_by_user: output.file().is_some(),
        }
    }

    /// Returns the destination beside this one, whose name ends in a hyphen and `suffix`.
    pub fn with_suffix(&self, suffix: &str) -> Self {
        let mut name = self.path.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{suffix}.{}", self.format.name()));
        Self {
            path: self.path.with_file_name(name),
            ..*self
        }
    }
}

impl Printout {
    /// Writes the files, and makes their folders. Each replaces an earlier one whole, or not at
    /// all.
    pub fn write(&self) -> Result<()> {
        // Every place is made ready first, so that a wrong one stops this before any file changes.
        for file in &self.files {
            write::make_room(&file.path)?;
        }
        for file in &self.files {
            write::replace(&file.path, &file.bytes)?;
        }
        Ok(())
    }

    /// Adds a finished file of so many pages.
    pub(super) fn add(&mut self, to: &Destination, bytes: Vec<u8>, pages: usize) -> Result<()> {
        let hint_if_taken = if to.is_named_by_user {
            "give `-o` a folder"
        } else {
            "name each game once"
        };
        let path = to.path.clone();
        self.push(OutputFile { path, pages, bytes }, hint_if_taken)
    }

    /// Adds a file of text, which counts as one page.
    pub(super) fn add_text(&mut self, to: &Destination, text: String) -> Result<()> {
        self.add(to, text.into_bytes(), 1)
    }

    /// Adds laid-out pages in one of [`Format::PAGED`].
    pub(super) fn add_pages(&mut self, to: &Destination, pages: &Pages) -> Result<()> {
        match to.format {
            Format::Svg => {
                let svgs = pages.svgs().into_iter().map(String::into_bytes);
                self.add_numbered(to, svgs.collect())
            }
            Format::Png => self.add_numbered(to, pages.pngs()?),
            // PDF is the only other format that has pages.
            _ => self.add(to, pages.pdf(&PdfSettings::default())?, pages.count()),
        }
    }

    /// Takes over the files of another part of the same job, such as one made on another thread.
    pub(super) fn append(&mut self, other: Self) -> Result<()> {
        for file in other.files {
            self.push(file, "name each game once")?;
        }
        Ok(())
    }

    /// Adds a file for each page. If there are several, their names are numbered so that they sort.
    fn add_numbered(&mut self, to: &Destination, mut pages: Vec<Vec<u8>>) -> Result<()> {
        if pages.len() == 1 {
            return self.add(to, pages.remove(0), 1);
        }
        let digits = pages.len().to_string().len();
        for (number, bytes) in (1..).zip(pages) {
            self.add(&to.with_suffix(&format!("{number:0digits$}")), bytes, 1)?;
        }
        Ok(())
    }

    fn push(&mut self, file: OutputFile, hint_if_taken: &str) -> Result<()> {
        if self.files.iter().any(|other| other.path == file.path) {
            let path = file.path.display();
            let message = format!("several documents would be written to `{path}`");
            return Err(Diagnostic::error(Code::BadOutput, message).hint(hint_if_taken));
        }
        self.files.push(file);
        Ok(())
    }
}

/// Returns a name that every file system takes: plain letters, digits and hyphens.
///
/// One that would be empty, or that Windows keeps for a device, gets a `_` at its end.
pub fn safe_name(name: &str) -> String {
    let plain = deunicode::deunicode(name).to_lowercase();
    let words: Vec<&str> = plain
        .split(|c: char| !c.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    let mut name = words.join("-");
    name.truncate(MAX_NAME_LENGTH);

    if name.is_empty() || is_windows_device(&name) {
        name.push('_');
    }
    name
}

fn is_windows_device(name: &str) -> bool {
    match name.strip_suffix(|c: char| c.is_ascii_digit()) {
        Some(port) => ["com", "lpt"].contains(&port),
        None => ["con", "prn", "aux", "nul"].contains(&name),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_safe_for_files() {
        for (name, safe) in [
            ("Mühle: 2", "muhle-2"),
            ("../../etc", "etc"),
            ("Łukasz\u{1b}[2J", "lukasz-2j"),
            ("<>", "_"),
            ("NUL", "nul_"),
            ("com1", "com1_"),
        ] {
            assert_eq!(safe_name(name), safe);
        }
    }
}
