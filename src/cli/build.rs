//! `spielheft build`: checks the games, and then writes every booklet, sheet and board.

use std::collections::BTreeMap;
use std::path::Path;

use super::shared_args::{CuttingArgs, OutputArgs, with_laser};
use super::terminal::{Terminal, report};
use super::values;
use crate::diagnostic::Result;
use crate::files::slashed;
use crate::project::options::{CommonOptions, Format};
use crate::project::{BuildOptions, Built, Printout};

/// The arguments of `build`.
#[derive(clap::Args)]
#[command(mut_arg("format", |arg| arg.value_parser(values::format(&Format::FOR_BUILD))))]
#[command(mut_arg("style", with_laser))]
pub struct BuildArgs {
    /// The games [default: those of spielheft.toml, or all]
    #[arg(value_name = "GAME")]
    games: Vec<String>,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    cutting: CuttingArgs,
}

impl BuildArgs {
    /// Returns the options that these arguments stand for.
    pub fn options(self, common: CommonOptions) -> BuildOptions {
        BuildOptions {
            games: self.games,
            cutting: self.cutting.options(),
            output: self.output.options(),
            common,
        }
    }
}

/// Shows the findings and, unless one is an error, writes the files and counts them by folder.
pub fn tell(terminal: &Terminal, built: Built) -> Result<()> {
    for finding in &built.findings {
        report(finding);
    }
    let Some(printout) = built.printout else {
        terminal.note_fault();
        return Ok(());
    };
    terminal.write(&printout)?;
    terminal.print(&printout, || count_by_folder(terminal, &printout))
}

fn count_by_folder(terminal: &Terminal, printout: &Printout) -> Result<String> {
    let mut counts = BTreeMap::<&Path, usize>::new();
    for file in &printout.files {
        let folder = file.path.parent().unwrap_or(Path::new(""));
        *counts.entry(folder).or_default() += 1;
    }

    let texts = terminal.texts()?;
    let mut lines = Vec::new();
    for (folder, count) in counts {
        let with_slash = slashed(&folder.join(""));
        let args = [("path", with_slash.into()), ("files", count.into())];
        lines.push(texts.format("built-folder", &args));
    }
    Ok(lines.join("\n"))
}
