//! The files that documents become.

use std::fmt;
use std::path::{Path, PathBuf};

use serde::{Serialize, Serializer};

use super::options::{Format, OutputOptions};
use crate::definition::Keyword;
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::files::{slashed, write};
use crate::render::{Copies, Pages, PdfSettings, Pictures, Plate, Preview};

/// The longest name of a file: far under what any file system allows, with room for a page number.
const MAX_NAME_LENGTH: usize = 100;

/// What is added to the name of a board's file for that of its pieces.
pub const PIECES_SUFFIX: &str = "pieces";

/// The files that a job has made. They are in memory until [`Self::write`] is called.
#[derive(Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Printout {
    /// The files, no two of which have the same path.
    pub files: Vec<OutputFile>,
    /// The pictures for a screen, if those were asked for in place of files.
    #[serde(skip)]
    pub(crate) preview: Preview,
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
    /// The kind of file that it is.
    #[serde(skip)]
    pub(crate) format: Format,
    /// The path of its document, which is its own without a page number or other suffix.
    #[serde(skip)]
    pub(super) document: PathBuf,
}

/// Serde refuses a path that is not Unicode, but the user should still see which file is meant.
fn as_displayed<S: Serializer>(path: &Path, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&slashed(path))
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
#[derive(Clone)]
pub struct Destination {
    /// The path of its file. Where each page has a file, their numbers are added to the name.
    pub path: PathBuf,
    /// The kind of its files.
    pub format: Format,
    /// The path before any suffix was added.
    document: PathBuf,
    target: Target,
    pictures: Option<Pictures>,
}

/// What the options name as the place to write to.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Target {
    Folder,
    File,
    /// The standard output, a pipe or a device, which takes one file and has none beside it.
    Stream,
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
        let target = match output.file() {
            Some(file) if write::is_stream(file) => Target::Stream,
            Some(_) => Target::File,
            None => Target::Folder,
        };
        Self {
            document: path.clone(),
            path,
            format,
            target,
            pictures: output.pictures,
        }
    }

    /// Returns the destination beside this one, whose name ends in a hyphen and `suffix`.
    ///
    /// A stream stays as it is, so that a second file for it is refused.
    pub fn with_suffix(&self, suffix: &str) -> Self {
        let mut beside = self.clone();
        if self.target != Target::Stream {
            let mut name = self.path.file_stem().unwrap_or_default().to_owned();
            name.push(format!("-{suffix}.{}", self.format.name()));
            beside.path.set_file_name(name);
        }
        beside
    }

    /// Makes the error for a second file that is to go here.
    fn taken(&self) -> Diagnostic {
        match self.target {
            Target::Folder => written_twice(&self.path).hint("name each game once"),
            Target::File => written_twice(&self.path).hint("give `-o` a folder"),
            Target::Stream => self.several_files().hint(
                "each board or mat is a file, and so are a board's pieces unless it is `--bare`",
            ),
        }
    }

    /// Refuses to write a file for each of several pages to a stream.
    fn refuse_several_for_stream(&self, pages: usize) -> Result<()> {
        if self.target == Target::Stream && pages > 1 {
            let hint = format!("`--format pdf` puts all {pages} pages into one");
            return Err(self.several_files().hint(hint));
        }
        Ok(())
    }

    fn several_files(&self) -> Diagnostic {
        let path = slashed(&self.path);
        let message = format!("this makes several files, and `-o {path}` takes only one");
        Diagnostic::error(Code::BadOutput, message).hint("give `-o` a folder")
    }
}

fn written_twice(path: &Path) -> Diagnostic {
    let message = format!("several documents would be written to `{}`", slashed(path));
    Diagnostic::error(Code::BadOutput, message)
}

impl Printout {
    /// Writes the files, and makes their folders. Each replaces an earlier one whole, or not at
    /// all.
    ///
    /// The path `-` is refused, since the standard output is the caller's to write to.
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

    /// Returns the only file, if it is meant for the standard output.
    pub(crate) fn for_standard_output(&self) -> Option<&OutputFile> {
        match &self.files[..] {
            [file] if write::is_standard_output(&file.path) => Some(file),
            _ => None,
        }
    }

    /// Adds a finished file of so many pages.
    pub(super) fn add(&mut self, to: &Destination, bytes: Vec<u8>, pages: usize) -> Result<()> {
        if self.has(&to.path) {
            return Err(to.taken());
        }
        self.files.push(OutputFile {
            path: to.path.clone(),
            pages,
            bytes,
            format: to.format,
            document: to.document.clone(),
        });
        Ok(())
    }

    /// Adds a file of text, which counts as one page.
    pub(super) fn add_text(&mut self, to: &Destination, text: String) -> Result<()> {
        self.add(to, text.into_bytes(), 1)
    }

    /// Adds the work of a laser cutter, as DXF or else as SVG.
    pub(super) fn add_plate(&mut self, to: &Destination, plate: &Plate) -> Result<()> {
        match to.format {
            Format::Dxf => self.add_text(to, plate.dxf()),
            _ => self.add_text(to, plate.svg()),
        }
    }

    /// Adds laid-out pages in one of [`Format::PAGED`].
    pub(super) fn add_pages(&mut self, to: &Destination, pages: &Pages) -> Result<()> {
        if let Some(pictures) = to.pictures {
            return self.preview.add(pictures, pages, pages.count());
        }
        if !to.format.has_file_per_page() {
            return self.add(to, pages.pdf(&PdfSettings::default())?, pages.count());
        }
        to.refuse_several_for_stream(pages.count())?;
        self.add_numbered(to, file_per_page(pages, to.format)?)
    }

    /// Does as [`Self::add_pages`], for pages that come several times.
    pub(super) fn add_copies(&mut self, to: &Destination, copies: &Copies) -> Result<()> {
        if let Some(pictures) = to.pictures {
            return self
                .preview
                .add(pictures, &copies.originals, copies.count());
        }
        if !to.format.has_file_per_page() {
            return self.add(to, copies.pdf()?, copies.count());
        }
        to.refuse_several_for_stream(copies.count())?;
        let originals = file_per_page(&copies.originals, to.format)?;
        self.add_numbered(to, copies.in_order(&originals))
    }

    /// Takes over the files of another part of the same job, such as one made on another thread.
    pub(super) fn append(&mut self, other: Self) -> Result<()> {
        for file in other.files {
            if self.has(&file.path) {
                return Err(written_twice(&file.path).hint("name each game once"));
            }
            self.files.push(file);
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

    fn has(&self, path: &Path) -> bool {
        self.files.iter().any(|file| file.path == path)
    }
}

/// Returns each page as an SVG, or else as a PNG.
fn file_per_page(pages: &Pages, format: Format) -> Result<Vec<Vec<u8>>> {
    match format {
        Format::Svg => Ok(pages.svgs().into_iter().map(String::into_bytes).collect()),
        _ => pages.pngs(),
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
