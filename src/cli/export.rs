//! `spielheft export`: copies built-in files into the project, to be changed there.

use super::terminal::Terminal;
use crate::diagnostic::Result;
use crate::project::options::CommonOptions;
use crate::project::{ExportOptions, ExportStatus, Exported};

/// The arguments of `export`.
#[derive(clap::Args)]
pub struct ExportArgs {
    /// Files or folders under data/, locales/ or templates/, such as locales/fr
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<String>,
}

impl ExportArgs {
    /// Returns the options that these arguments stand for.
    pub fn options(self, common: CommonOptions) -> ExportOptions {
        ExportOptions {
            paths: self.paths,
            common,
        }
    }
}

/// Says of each file whether it was copied.
pub fn tell(terminal: &Terminal, exported: Exported) -> Result<()> {
    terminal.print(&exported, || list_files(terminal, &exported))
}

fn list_files(terminal: &Terminal, exported: &Exported) -> Result<String> {
    let texts = terminal.texts()?;
    let mut lines = Vec::new();
    for file in &exported.files {
        let message = match file.status {
            ExportStatus::Written => "export-written",
            ExportStatus::Same => "export-same",
            ExportStatus::Kept => "export-kept",
        };
        lines.push(texts.format(message, &[("path", file.path.as_str().into())]));
    }
    Ok(lines.join("\n"))
}
