//! Where a document goes, as what kind of file, and how it is printed.

use std::path::{Path, PathBuf};

use super::flags::Flags;
use super::idle::IdleFlags;
use crate::definition::Keyword;
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::files::{slashed, write};
use crate::render::{ColourModel, Paper, Pictures, PrintSettings, Style};

const DEFAULT_FOLDER: &str = "out";

/// The flags that say how pages look.
const LOOK_FLAGS: [&str; 4] = ["paper", "style", "colour", "large-print"];

/// The options of every job that makes a document.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct OutputOptions {
    /// A file, whose extension picks the format, or a folder. The default is `out/`.
    ///
    /// With `-`, or with a pipe or a device, a job that would make several files is refused.
    pub path: Option<PathBuf>,
    /// The kind of file. The default is PDF, but SVG for boards.
    pub format: Option<Format>,
    /// The paper in the printer. The default is A4, but A5 for some booklets.
    pub paper: Option<Paper>,
    /// How much ink to use. The default is colour.
    pub style: Option<Style>,
    /// How a PDF gives its colours. The default is RGB. The ink style is black alone either way.
    pub colour: Option<ColourModel>,
    /// Whether nothing is set under 16 pt.
    pub large_print: bool,
    /// Pictures of the pages for a screen, which are made in place of files.
    pub(crate) pictures: Option<Pictures>,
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
    /// A table for a spreadsheet, for standings.
    Csv,
    /// A drawing for a laser cutter, for boards and mats. It implies [`Style::Laser`].
    Dxf,
}

impl Format {
    /// The formats that laid-out pages can become.
    pub(crate) const PAGED: [Self; 3] = [Self::Pdf, Self::Svg, Self::Png];

    /// The formats of a booklet, among which are those of any other document.
    pub(crate) const FOR_DOCUMENTS: [Self; 5] =
        [Self::Pdf, Self::Svg, Self::Png, Self::Html, Self::Md];

    /// The formats of a board or a mat, which a cutter may make too.
    pub(crate) const FOR_BOARDS_AND_MATS: [Self; 4] = [Self::Pdf, Self::Svg, Self::Png, Self::Dxf];

    /// The formats of a build, which makes booklets, sheets and boards.
    pub(crate) const FOR_BUILD: [Self; 6] = [
        Self::Pdf,
        Self::Svg,
        Self::Png,
        Self::Html,
        Self::Md,
        Self::Dxf,
    ];

    /// The formats of standings.
    pub(crate) const FOR_STANDINGS: [Self; 4] = [Self::Pdf, Self::Svg, Self::Png, Self::Csv];

    /// Returns whether its files are no text, and would garble a terminal.
    pub(crate) fn is_binary(self) -> bool {
        matches!(self, Self::Pdf | Self::Png)
    }

    /// Returns whether each page is a file of its own.
    pub(crate) fn has_file_per_page(self) -> bool {
        matches!(self, Self::Svg | Self::Png)
    }

    /// Returns an error unless this is one of the formats that a job offers.
    pub(crate) fn refuse_unless_among(self, offered: &[Self]) -> Result<()> {
        if offered.contains(&self) {
            return Ok(());
        }
        let names: Vec<&str> = offered.iter().map(|format| format.name()).collect();
        let message = format!("this cannot be written as {}", self.name());
        let error = Diagnostic::error(Code::BadOutput, message);
        Err(error.hint(format!("use one of {}", names.join(", "))))
    }
}

/// A format's word is also the extension of its files.
impl Keyword for Format {
    const ALL: &[Self] = &[
        Self::Pdf,
        Self::Svg,
        Self::Png,
        Self::Html,
        Self::Md,
        Self::Csv,
        Self::Dxf,
    ];

    fn name(self) -> &'static str {
        match self {
            Self::Pdf => "pdf",
            Self::Svg => "svg",
            Self::Png => "png",
            Self::Html => "html",
            Self::Md => "md",
            Self::Csv => "csv",
            Self::Dxf => "dxf",
        }
    }
}

impl OutputOptions {
    /// Lists the fields that `[defaults]` may set.
    pub(crate) fn list_flags<'a>(&'a mut self, flags: &mut Flags<'a>) {
        if self
            .named_format()
            .is_some_and(|named| self.format != Some(named))
        {
            flags.mismatches.push(["output", "format"]);
        }
        if self.is_for_standard_output() {
            flags.mismatches.push(["output", "json"]);
        }
        flags.value("output", &mut self.path);
        flags.keyword("format", &mut self.format);
        flags.keyword("paper", &mut self.paper);
        flags.keyword("style", &mut self.style);
        flags.keyword("colour", &mut self.colour);
        flags.switch("large-print", &mut self.large_print);
    }

    /// Lists the flags that do nothing for a job that makes a page only on request.
    pub(crate) fn list_idle_on_request(&self, idle: &mut IdleFlags) {
        if !self.wants_file() {
            idle.add(
                &LOOK_FLAGS,
                "without `-o` or `--format`, which ask for a page",
            );
        }
        self.list_idle_laser(idle);
        self.list_idle_colour(Format::Pdf, idle);
    }

    /// Lists `--colour` as idle where it is, for a job that writes `usual` unless told otherwise.
    pub(crate) fn list_idle_colour(&self, usual: Format, idle: &mut IdleFlags) {
        // Pictures for a screen stand for the file that the same options would make.
        if self.pictures.is_some() {
            return;
        }
        let is_cmyk = self.colour == Some(ColourModel::Cmyk);
        let is_pdf = self.wanted_format().unwrap_or(usual) == Format::Pdf;
        if is_cmyk && !is_pdf {
            idle.add(&["colour"], "to any file but a PDF");
        } else if is_cmyk && self.is_for_laser() {
            idle.add(&["colour"], "with `--style laser`, since cutters read RGB");
        } else if !is_cmyk && is_pdf && self.style == Some(Style::Ink) {
            idle.add(&["colour"], "with `--style ink`, which is black alone");
        }
    }

    /// Lists the style as idle if it is `laser`, for a job that makes neither a board nor a mat.
    pub(crate) fn list_idle_laser(&self, idle: &mut IdleFlags) {
        if self.style == Some(Style::Laser) {
            idle.add(
                &["style"],
                "but leave out the colour, since `laser` is for boards and mats",
            );
        }
    }

    /// Lists the flags that do nothing for a web page, Markdown or CSV, if one is asked for.
    pub(crate) fn list_idle_for_text(&self, idle: &mut IdleFlags) {
        match self.wanted_format() {
            Some(Format::Md) => idle.add(&LOOK_FLAGS, "to Markdown, which is plain text"),
            Some(Format::Csv) => idle.add(&LOOK_FLAGS, "to CSV, which is plain text"),
            Some(Format::Html) => idle.add(&["paper"], "to a web page"),
            _ => {}
        }
    }

    /// Asks for pictures of the pages in place of files.
    ///
    /// A drawing for a laser cutter has no pages, and stays the SVG that it is.
    pub(crate) fn ask_for(&mut self, pictures: Pictures) {
        self.pictures = Some(pictures);
        self.path = Some(DEFAULT_FOLDER.into());
        // Every job makes its PNGs from laid-out pages, which is not so for a board's SVG.
        self.format = Some(Format::Png);
        if self.is_for_laser() {
            self.format = Some(Format::Svg);
        }
    }

    /// Returns what templates are told about the printing.
    pub(crate) fn print(&self) -> PrintSettings {
        PrintSettings {
            paper: self.paper.unwrap_or_default(),
            style: self.chosen_style(),
            large_print: self.large_print,
            colour: self.colour.unwrap_or_default(),
        }
    }

    /// Returns whether the drawing is for a laser cutter.
    pub(crate) fn is_for_laser(&self) -> bool {
        self.chosen_style() == Style::Laser
    }

    fn chosen_style(&self) -> Style {
        if self.wanted_format() == Some(Format::Dxf) {
            return Style::Laser;
        }
        self.style.unwrap_or_default()
    }

    /// Returns whether a file is asked for, from a job that makes one only on request.
    pub(crate) fn wants_file(&self) -> bool {
        self.path.is_some() || self.format.is_some()
    }

    /// Returns whether `path` means the standard output.
    pub(crate) fn is_for_standard_output(&self) -> bool {
        self.path.as_deref().is_some_and(write::is_standard_output)
    }

    /// Returns the file or the stream that `path` names, unless it names a folder.
    pub(crate) fn file(&self) -> Option<&Path> {
        let path = self.path.as_deref()?;
        let ends_as_folder = path.to_string_lossy().ends_with(std::path::is_separator);
        let is_file = path.extension().is_some() && !path.is_dir() && !ends_as_folder;
        (is_file || write::is_stream(path)).then_some(path)
    }

    /// Returns the format that is asked for, by the file's extension or else by `format`.
    pub(crate) fn wanted_format(&self) -> Option<Format> {
        self.named_format().or(self.format)
    }

    fn named_format(&self) -> Option<Format> {
        Format::from_name(self.file()?.extension()?.to_str()?)
    }

    /// Returns the folder that files go into, where `path` names no file.
    pub(crate) fn folder(&self) -> &Path {
        self.path.as_deref().unwrap_or(Path::new(DEFAULT_FOLDER))
    }

    /// Returns the format that is asked for, which must be on offer. The first is the default.
    pub(crate) fn choose_format(&self, offered: &[Format]) -> Result<Format> {
        let names: Vec<&str> = offered.iter().map(|format| format.name()).collect();
        if let Some(file) = self.file() {
            self.refuse_bad_extension(file, &names)?;
        }

        let format = self.wanted_format().unwrap_or(offered[0]);
        format.refuse_unless_among(offered)?;
        Ok(format)
    }

    fn refuse_bad_extension(&self, path: &Path, offered: &[&str]) -> Result<()> {
        let extension = path.extension().unwrap_or_default().to_string_lossy();
        let file = slashed(path);

        match (self.named_format(), self.format) {
            (None, _) if !write::is_stream(path) => {
                let error = Diagnostic::unknown(Code::BadOutput, "extension", &extension, offered);
                Err(error.hint(format!("for a folder of that name, write `{file}/`")))
            }
            (Some(named), Some(other)) if named != other => {
                let message = format!("`--format {}` does not fit `{file}`", other.name());
                let error = Diagnostic::error(Code::BadOutput, message);
                Err(error.hint("leave out `--format`: the extension picks it"))
            }
            _ => Ok(()),
        }
    }
}
