//! `spielheft odds`: exact figures, or why there are none.

use super::figures;
use super::shared_args::{OutputArgs, TableArgs, ThreadArgs};
use super::terminal::Terminal;
use crate::diagnostic::Result;
use crate::project::options::CommonOptions;
use crate::project::{ExactOdds, OddsOptions};

/// The arguments of `odds`.
#[derive(clap::Args)]
pub struct OddsArgs {
    /// An id, id:variant, a title, or the path of a .toml file
    #[arg(value_name = "GAME")]
    game: String,
    #[command(flatten)]
    table: TableArgs,
    /// Print best play as tables; without --policy, best-win for two sides and else best-score
    #[arg(long)]
    strategy: bool,
    #[command(flatten)]
    threads: ThreadArgs,
    #[command(flatten)]
    output: OutputArgs,
}

impl OddsArgs {
    /// Returns the options that these arguments stand for.
    pub fn options(self, common: CommonOptions) -> OddsOptions {
        OddsOptions {
            game: self.game,
            strategy: self.strategy,
            table: self.table.options(&self.threads),
            output: self.output.options(),
            common,
        }
    }
}

/// Prints the figures as tables and a histogram, and writes their page if there is one.
pub fn tell(terminal: &Terminal, odds: ExactOdds) -> Result<()> {
    if let Some(printout) = &odds.printout {
        terminal.write(printout)?;
    }
    terminal.print(&odds, || words(terminal, &odds))
}

fn words(terminal: &Terminal, odds: &ExactOdds) -> Result<String> {
    let strategy = odds.strategy.as_deref();
    let figures = figures::words(terminal, &odds.game, &odds.report.result, strategy)?;
    match &odds.printout {
        Some(printout) => Ok(format!("{figures}\n{}", terminal.list_files(printout)?)),
        None => Ok(figures),
    }
}
