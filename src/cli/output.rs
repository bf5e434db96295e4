//! The files that documents become.

use std::path::PathBuf;

use serde::Serialize;

use super::context::Context;
use super::output_args::Format;
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::files::write;
use crate::render::{Pages, PdfSettings};

/// Far under what any file system allows, with room for a page number.
const MAX_STEM: usize = 100;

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
    /// With a `file`, there is room for only one document.
    pub fn new(file: Option<PathBuf>, folder: PathBuf) -> Self {
        Self {
            file,
            folder,
            files: Vec::new(),
        }
    }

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
            self.push(
                if count == 1 {
                    path.clone()
                } else {
                    path.with_file_name(numbered)
                },
                bytes,
                1,
            )?;
        }
        Ok(())
    }

    /// Adds laid-out pages in one of [`Format::PAGED`].
    pub fn add_pages(&mut self, name: &str, format: Format, pages: &Pages) -> Result<()> {
        match format {
            Format::Svg => self.add_each(
                name,
                format,
                pages.svgs().into_iter().map(String::into_bytes).collect(),
            ),
            Format::Png => self.add_each(name, format, pages.pngs()?),
            _ => self.add(
                name,
                format,
                pages.pdf(&PdfSettings::default())?,
                pages.count(),
            ),
        }
    }

    /// Takes over the files of another part of the same run, such as one made on another thread.
    pub fn append(&mut self, other: Self) -> Result<()> {
        other
            .files
            .into_iter()
            .try_for_each(|file| self.push(file.target, file.bytes, file.pages))
    }

    fn path(&self, name: &str, format: Format) -> PathBuf {
        let inside = || {
            self.folder
                .join(name.split('/').map(safe_name).collect::<PathBuf>())
        };
        self.file
            .clone()
            .unwrap_or_else(|| inside().with_extension(format.extension()))
    }

    fn push(&mut self, target: PathBuf, bytes: Vec<u8>, pages: usize) -> Result<()> {
        let path = target.display().to_string();
        if self.files.iter().any(|file| file.path == path) {
            let hint = if self.file.is_some() {
                "give `-o` a folder"
            } else {
                "name each game once"
            };
            return Err(Diagnostic::error(
                Code::BadOutput,
                format!("several documents would be written to `{path}`"),
            )
            .hint(hint));
        }
        self.files.push(File {
            path,
            pages,
            target,
            bytes,
        });
        Ok(())
    }

    /// Writes the files. Each replaces an earlier one whole, or not at all.
    pub fn write(self) -> Result<Vec<File>> {
        // Every place is made ready first, so that a wrong one stops the run before any file changes.
        self.files
            .iter()
            .try_for_each(|file| write::make_room(&file.target))?;
        self.files
            .iter()
            .try_for_each(|file| write::replace(&file.target, &file.bytes))?;
        Ok(self.files)
    }

    /// Writes the files and lists them.
    pub fn finish(self, context: &Context) -> Result<()> {
        self.finish_with(context, "")
    }

    /// The same, with a last line of advice for the terminal.
    pub fn finish_with(self, context: &Context, advice: &str) -> Result<()> {
        let files = self.write()?;
        context.print(&serde_json::json!({ "files": files }), || {
            Ok(File::list(&files, context)? + advice)
        })
    }
}

impl File {
    /// A line for each, for the terminal.
    pub fn list(files: &[Self], context: &Context) -> Result<String> {
        let texts = context.texts()?;
        let line = |file: &Self| {
            texts.format(
                "wrote-file",
                &[
                    ("path", file.path.as_str().into()),
                    ("pages", file.pages.into()),
                ],
            ) + "\n"
        };
        Ok(files.iter().map(line).collect())
    }
}

/// A name that every file system takes: plain letters, digits and hyphens.
pub fn safe_name(name: &str) -> String {
    let plain = deunicode::deunicode(name).to_lowercase();
    let words: Vec<&str> = plain
        .split(|c: char| !c.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    let mut name = words.join("-");
    name.truncate(MAX_STEM);
    let is_port = name.len() == 4
        && ["com", "lpt"].contains(&name.trim_end_matches(|c: char| c.is_ascii_digit()));
    // Windows keeps these names for its devices.
    if is_port || ["", "con", "prn", "aux", "nul"].contains(&name.as_str()) {
        name + "_"
    } else {
        name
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
