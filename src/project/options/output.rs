//! Where a document goes, as what kind of file, and how it is printed.

use std::path::{Path, PathBuf};

use super::Flags;
use crate::definition::Keyword;
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::render::{Paper, PrintSettings, Style};

const DEFAULT_FOLDER: &str = "out";

/// The options of every job that makes a document.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct OutputOptions {
    /// A file, whose extension picks the format, or a folder. The default is `out/`.
    pub path: Option<PathBuf>,
    /// The kind of file. The default is PDF, but SVG for boards.
    pub format: Option<Format>,
    /// The paper in the printer. The default is A4, but A5 for some booklets.
    pub paper: Option<Paper>,
    /// How much ink to use. The default is colour.
    pub style: Option<Style>,
    /// Whether nothing is set under 16 pt.
    pub large_print: bool,
}

/// A kind of file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// One PDF with all pages.
    Pdf,
    /// An SVG for each page.
    Svg,
    /// A PNG for each page.
    Png,
    /// One web page, for a booklet.
    Html,
    /// Markdown, for a booklet.
    Md,
}

impl Format {
    /// The formats that laid-out pages can become.
    pub(crate) const PAGED: [Self; 3] = [Self::Pdf, Self::Svg, Self::Png];
}

/// A format's word is also the extension of its files.
impl Keyword for Format {
    const ALL: &[Self] = &[Self::Pdf, Self::Svg, Self::Png, Self::Html, Self::Md];

    fn name(self) -> &'static str {
        match self {
            Self::Pdf => "pdf",
            Self::Svg => "svg",
            Self::Png => "png",
            Self::Html => "html",
            Self::Md => "md",
        }
    }
}

impl OutputOptions {
    /// Lists the fields that `[defaults]` may set.
    pub(crate) fn list_flags<'a>(&'a mut self, flags: &mut Flags<'a>) {
        // The extension of a given path picks the format, so a default format must not clash.
        if self.path.as_deref().and_then(Path::extension).is_some() {
            flags.replaced.push("format");
        }
        flags.value("output", &mut self.path);
        flags.keyword("format", &mut self.format);
        flags.keyword("paper", &mut self.paper);
        flags.keyword("style", &mut self.style);
        flags.switch("large-print", &mut self.large_print);
    }

    /// Returns what templates are told about the printing.
    pub(crate) fn print(&self) -> PrintSettings {
        PrintSettings {
            paper: self.paper.unwrap_or_default(),
            style: self.style.unwrap_or_default(),
            large_print: self.large_print,
        }
    }

    /// Returns whether the drawing is for a laser cutter.
    pub(crate) fn is_for_laser(&self) -> bool {
        self.style == Some(Style::Laser)
    }

    /// Returns whether a file is asked for, from a job that makes one only on request.
    pub(crate) fn wants_file(&self) -> bool {
        self.path.is_some() || self.format.is_some()
    }

    /// Returns the file that `path` names, unless it names a folder.
    pub(crate) fn file(&self) -> Option<&Path> {
        let path = self.path.as_deref()?;
        let ends_as_folder = path.to_string_lossy().ends_with(std::path::is_separator);
        let is_file = path.extension().is_some() && !path.is_dir() && !ends_as_folder;
        is_file.then_some(path)
    }

    /// Returns the folder that files go into, where `path` names no file.
    pub(crate) fn folder(&self) -> &Path {
        self.path.as_deref().unwrap_or(Path::new(DEFAULT_FOLDER))
    }

    /// Returns the format that is asked for, which must be on offer. The first is the default.
    pub(crate) fn choose_format(&self, offered: &[Format]) -> Result<Format> {
        let names: Vec<&str> = offered.iter().map(|format| format.name()).collect();
        let format = match self.file() {
            Some(file) => self.format_of_file(file, &names)?,
            None => self.format.unwrap_or(offered[0]),
        };
        if !offered.contains(&format) {
            let message = format!("this cannot be written as {}", format.name());
            let error = Diagnostic::error(Code::BadOutput, message);
            return Err(error.hint(format!("use one of {}", names.join(", "))));
        }
        Ok(format)
    }

    fn format_of_file(&self, file: &Path, offered: &[&str]) -> Result<Format> {
        let extension = file.extension().unwrap_or_default().to_string_lossy();
        let file = file.display();

        let Some(format) = Format::from_name(&extension) else {
            let error = Diagnostic::unknown(Code::BadOutput, "extension", &extension, offered);
            return Err(error.hint(format!("for a folder of that name, write `{file}/`")));
        };
        if let Some(other) = self.format
            && other != format
        {
            let message = format!("`--format {}` does not fit `{file}`", other.name());
            let error = Diagnostic::error(Code::BadOutput, message);
            return Err(error.hint("leave out `--format`: the extension picks it"));
        }
        Ok(format)
    }
}
