//! `spielheft worksheet`: pages for a lesson on chance.

use super::shared_args::OutputArgs;
use super::terminal::Terminal;
use super::values::within;
use crate::diagnostic::Result;
use crate::project::options::{CommonOptions, limits};
use crate::project::{PrintedWorksheet, WorksheetOptions};

/// The arguments of `worksheet`.
#[derive(clap::Args)]
pub struct WorksheetArgs {
    /// Dice such as 2d6, or a game: an id, id:variant, a title, or the path of a .toml file
    #[arg(value_name = "GAME")]
    subject: String,
    /// A page for each of so many pupils or groups [default: one page, for a class of 24]
    #[arg(long, value_name = "N", value_parser = within::<usize>(limits::COPIES))]
    copies: Option<usize>,
    /// How many throws, turns or games each pupil makes [default: 36 for 2d6]
    #[arg(long, value_name = "N", value_parser = within::<usize>(limits::THROWS))]
    throws: Option<usize>,
    #[command(flatten)]
    output: OutputArgs,
}

impl WorksheetArgs {
    /// Returns the options that these arguments stand for.
    pub fn options(self, common: CommonOptions) -> WorksheetOptions {
        WorksheetOptions {
            subject: self.subject,
            copies: self.copies,
            throws: self.throws,
            output: self.output.options(),
            common,
        }
    }
}

/// Writes the files, and lists them.
pub fn tell(terminal: &Terminal, worksheet: PrintedWorksheet) -> Result<()> {
    terminal.write(&worksheet.printout)?;
    terminal.print(&worksheet, || terminal.list_files(&worksheet.printout))
}
