//! The flags that all documents share, and the files that they become.

use std::io::Write;
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use clap::ValueEnum;
use serde::Serialize;

use super::context::Context;
use crate::diagnostic::{Diagnostic, Result};
use crate::render::{Pages, Paper, PdfSettings, Print, Style};

const DEFAULT_FOLDER: &str = "out";

/// Far under what any file system allows, with room for a page number.
const MAX_STEM: usize = 100;

#[derive(Clone, Debug, Default, clap::Args)]
#[command(next_help_heading = "Output")]
pub struct OutputArgs {
    /// A file, whose extension picks the format, or a folder [default: out/]
    #[arg(short, long, value_name = "PATH")]
    pub output: Option<PathBuf>,
    /// The kind of file
    #[arg(long, ignore_case = true)]
    pub format: Option<Format>,
    /// The paper in the printer [default: a4]
    #[arg(long, ignore_case = true)]
    pub paper: Option<Paper>,
    /// How much ink to use
    #[arg(long, ignore_case = true, default_value = "colour")]
    pub style: Style,
    /// Set nothing under 16 pt
    #[arg(long)]
    pub large_print: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Format {
    Pdf,
    Svg,
    Png,
    Html,
    Md,
}

impl Format {
    /// What laid-out pages can become.
    pub const PAGED: [Self; 3] = [Self::Pdf, Self::Svg, Self::Png];

    pub fn extension(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

fn bad_output(message: String) -> Diagnostic {
    Diagnostic::error("bad-output", message)
}

impl OutputArgs {
    pub fn print(&self) -> Print {
        Print { paper: self.paper.unwrap_or_default(), style: self.style, large_print: self.large_print }
    }

    /// The file that `-o` names, unless it names a folder.
    pub fn file(&self) -> Option<&Path> {
        let ends_as_folder = |path: &Path| path.to_string_lossy().ends_with(std::path::is_separator);
        self.output.as_deref().filter(|path| path.extension().is_some() && !path.is_dir() && !ends_as_folder(path))
    }

    /// The format that was asked for, which must be one of `offered`. The first is the default.
    pub fn format(&self, offered: &[Format]) -> Result<Format> {
        let names = offered.iter().map(|format| format.extension());
        let mut wanted = self.format;
        if let Some(file) = self.file() {
            let extension = file.extension().unwrap_or_default().to_string_lossy();
            let named = Format::from_str(&extension, true).map_err(|_| {
                Diagnostic::unknown("bad-output", "extension", &extension, names.clone())
                    .hint(format!("for a folder of that name, write `{}/`", file.display()))
            })?;
            if let Some(other) = wanted.replace(named).filter(|other| *other != named) {
                let message = format!("`--format {}` does not fit `{}`", other.extension(), file.display());
                return Err(bad_output(message).hint("leave out `--format`: the extension picks it"));
            }
        }
        match wanted {
            Some(format) if !offered.contains(&format) => {
                Err(bad_output(format!("this cannot be written as {}", format.extension()))
                    .hint(format!("use one of {}", names.collect::<Vec<_>>().join(", "))))
            }
            _ => Ok(wanted.unwrap_or(offered[0])),
        }
    }

    pub fn start(&self) -> Output {
        let folder = self.output.clone().unwrap_or_else(|| DEFAULT_FOLDER.into());
        Output { file: self.file().map(Path::to_owned), folder, files: Vec::new() }
    }
}

/// The files of one run. None is touched before all have been made.
pub struct Output {
    file: Option<PathBuf>,
    folder: PathBuf,
    files: Vec<File>,
}

#[derive(Serialize)]
pub struct File {
    pub path: String,
    pub pages: usize,
    #[serde(skip)]
    target: PathBuf,
    #[serde(skip)]
    bytes: Vec<u8>,
}

impl Output {
    /// Adds a finished file. In a folder it is called `name`, whose `/` make folders.
    pub fn add(&mut self, name: &str, format: Format, bytes: Vec<u8>, pages: usize) -> Result<()> {
        self.push(self.path(name, format), bytes, pages)
    }

    /// Adds one file for each page, numbered if there are several.
    pub fn add_each(&mut self, name: &str, format: Format, pages: Vec<Vec<u8>>) -> Result<()> {
        let (path, count) = (self.path(name, format), pages.len());
        let digits = count.to_string().len();
        for (bytes, number) in pages.into_iter().zip(1..) {
            let mut numbered = path.file_stem().unwrap_or_default().to_owned();
            numbered.push(format!("-{number:0digits$}.{}", format.extension()));
            self.push(if count == 1 { path.clone() } else { path.with_file_name(numbered) }, bytes, 1)?;
        }
        Ok(())
    }

    /// Adds laid-out pages in one of [`Format::PAGED`].
    pub fn add_pages(&mut self, name: &str, format: Format, pages: &Pages) -> Result<()> {
        match format {
            Format::Svg => self.add_each(name, format, pages.svgs().into_iter().map(String::into_bytes).collect()),
            Format::Png => self.add_each(name, format, pages.pngs()?),
            _ => self.add(name, format, pages.pdf(&PdfSettings::default())?, pages.count()),
        }
    }

    /// Takes over the files of another part of the same run, such as one made on another thread.
    pub fn append(&mut self, other: Self) -> Result<()> {
        other.files.into_iter().try_for_each(|file| self.push(file.target, file.bytes, file.pages))
    }

    fn path(&self, name: &str, format: Format) -> PathBuf {
        let inside = || self.folder.join(name.split('/').map(safe_name).collect::<PathBuf>());
        self.file.clone().unwrap_or_else(|| inside().with_extension(format.extension()))
    }

    fn push(&mut self, target: PathBuf, bytes: Vec<u8>, pages: usize) -> Result<()> {
        let path = target.display().to_string();
        if self.files.iter().any(|file| file.path == path) {
            let hint = if self.file.is_some() { "give `-o` a folder" } else { "name each game once" };
            return Err(bad_output(format!("several documents would be written to `{path}`")).hint(hint));
        }
        self.files.push(File { path, pages, target, bytes });
        Ok(())
    }

    /// Writes the files. Each replaces an earlier one whole, or not at all.
    pub fn write(self) -> Result<Vec<File>> {
        let failed = |file: &File, why: std::io::Error| {
            Diagnostic::error("unwritable-file", format!("cannot write `{}`: {why}", file.path))
        };
        // Every place is made ready first, so that a wrong one stops the run before any file changes.
        for file in &self.files {
            make_room(&file.target).map_err(|why| failed(file, why))?;
        }
        for file in &self.files {
            replace(&file.target, &file.bytes).map_err(|why| failed(file, why))?;
        }
        Ok(self.files)
    }

    /// Writes the files and lists them.
    pub fn finish(self, context: &Context) -> Result<()> {
        self.finish_with(context, "")
    }

    /// The same, with a last line of advice for the terminal.
    pub fn finish_with(self, context: &Context, advice: &str) -> Result<()> {
        let files = self.write()?;
        context.print(&serde_json::json!({ "files": files }), || Ok(File::list(&files, context)? + advice))
    }
}

impl File {
    /// A line for each, for the terminal.
    pub fn list(files: &[Self], context: &Context) -> Result<String> {
        let texts = context.catalogue.locales.texts(&context.terminal_lang())?;
        let line = |file: &Self| {
            texts.format("wrote-file", &[("path", file.path.as_str().into()), ("pages", file.pages.into())]) + "\n"
        };
        Ok(files.iter().map(line).collect())
    }
}

fn make_room(path: &Path) -> std::io::Result<()> {
    if path.exists() && !path.is_file() {
        return Err(std::io::Error::other("it is not a plain file"));
    }
    std::fs::create_dir_all(path.parent().unwrap_or(path))
}

fn replace(path: &Path, bytes: &[u8]) -> std::io::Result<()> {
    // Through a link, the file behind it is replaced and the link stays.
    let mut file = AtomicWriteFile::open(path.canonicalize().unwrap_or_else(|_| path.to_owned()))?;
    file.write_all(bytes)?;
    file.commit()
}

/// A name that every file system takes: plain letters, digits and hyphens.
pub fn safe_name(name: &str) -> String {
    let plain = deunicode::deunicode(name).to_lowercase();
    let words: Vec<&str> = plain.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let mut name = words.join("-");
    name.truncate(MAX_STEM);
    let is_port = name.len() == 4 && ["com", "lpt"].contains(&name.trim_end_matches(|c: char| c.is_ascii_digit()));
    // Windows keeps these names for its devices.
    if is_port || ["", "con", "prn", "aux", "nul"].contains(&name.as_str()) { name + "_" } else { name }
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
