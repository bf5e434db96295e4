//! The flags that all documents share.

use std::path::{Path, PathBuf};

use clap::ValueEnum;

use super::output::Output;
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::render::{Paper, Print, Style};

const DEFAULT_FOLDER: &str = "out";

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
    Diagnostic::error(Code::BadOutput, message)
}

impl OutputArgs {
    pub fn print(&self) -> Print {
        Print {
            paper: self.paper.unwrap_or_default(),
            style: self.style,
            large_print: self.large_print,
        }
    }

    /// The file that `-o` names, unless it names a folder.
    pub fn file(&self) -> Option<&Path> {
        let ends_as_folder =
            |path: &Path| path.to_string_lossy().ends_with(std::path::is_separator);
        self.output
            .as_deref()
            .filter(|path| path.extension().is_some() && !path.is_dir() && !ends_as_folder(path))
    }

    /// The format that was asked for, which must be one of `offered`. The first is the default.
    pub fn format(&self, offered: &[Format]) -> Result<Format> {
        let names = offered.iter().map(|format| format.extension());
        let mut wanted = self.format;
        if let Some(file) = self.file() {
            let extension = file.extension().unwrap_or_default().to_string_lossy();
            let named = Format::from_str(&extension, true).map_err(|_| {
                Diagnostic::unknown(Code::BadOutput, "extension", &extension, names.clone()).hint(
                    format!("for a folder of that name, write `{}/`", file.display()),
                )
            })?;
            if let Some(other) = wanted.replace(named).filter(|other| *other != named) {
                let message = format!(
                    "`--format {}` does not fit `{}`",
                    other.extension(),
                    file.display()
                );
                return Err(
                    bad_output(message).hint("leave out `--format`: the extension picks it")
                );
            }
        }
        match wanted {
            Some(format) if !offered.contains(&format) => {
                Err(
                    bad_output(format!("this cannot be written as {}", format.extension())).hint(
                        format!("use one of {}", names.collect::<Vec<_>>().join(", ")),
                    ),
                )
            }
            _ => Ok(wanted.unwrap_or(offered[0])),
        }
    }

    pub fn start(&self) -> Output {
        let folder = self.output.clone().unwrap_or_else(|| DEFAULT_FOLDER.into());
        Output::new(self.file().map(Path::to_owned), folder)
    }
}
