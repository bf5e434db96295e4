//! `spielheft sim`: estimates by playing.

use super::figures;
use super::shared_args::{TableArgs, ThreadArgs};
use super::terminal::Terminal;
use super::values::within;
use crate::diagnostic::Result;
use crate::project::options::{CommonOptions, limits};
use crate::project::{Estimate, SimOptions};

/// The arguments of `sim`.
#[derive(clap::Args)]
pub struct SimArgs {
    /// An id, id:variant, a title, or the path of a .toml file
    #[arg(value_name = "GAME")]
    game: String,
    #[command(flatten)]
    table: TableArgs,
    /// How many games to play [default: 10000, or 20 if a seat searches]
    #[arg(long, value_name = "N", value_parser = within::<u64>(limits::RUNS))]
    runs: Option<u64>,
    /// The same seed plays the same games [default: 0]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    threads: ThreadArgs,
}

impl SimArgs {
    /// Returns the options that these arguments stand for.
    pub fn options(self, common: CommonOptions) -> SimOptions {
        SimOptions {
            game: self.game,
            runs: self.runs,
            seed: self.seed,
            table: self.table.options(&self.threads),
            common,
        }
    }
}

/// Prints the figures as tables and a histogram.
pub fn tell(terminal: &Terminal, estimate: Estimate) -> Result<()> {
    terminal.print(&estimate, || {
        figures::words(terminal, &estimate.game, &estimate.report.result, None)
    })
}
