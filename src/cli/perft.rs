//! `spielheft perft`: the ways to play the first turns of a game without chance.

use super::columns::with_figures;
use super::shared_args::ThreadArgs;
use super::terminal::Terminal;
use super::values::within;
use crate::diagnostic::Result;
use crate::project::options::{CommonOptions, limits};
use crate::project::{PerftCounts, PerftOptions};

/// The arguments of `perft`.
#[derive(clap::Args)]
pub struct PerftArgs {
    /// An id, id:variant, a title, or the path of a .toml file
    #[arg(value_name = "GAME")]
    game: String,
    /// How many turns to look ahead
    #[arg(long, value_name = "N", value_parser = within::<usize>(limits::DEPTH))]
    depth: usize,
    /// How many play [default: the smallest table]
    #[arg(long, value_name = "N")]
    players: Option<usize>,
    #[command(flatten)]
    threads: ThreadArgs,
}

impl PerftArgs {
    /// Returns the options that these arguments stand for.
    pub fn options(self, common: CommonOptions) -> PerftOptions {
        PerftOptions {
            game: self.game,
            depth: Some(self.depth),
            players: self.players,
            threads: self.threads.threads,
            common,
        }
    }
}

/// Prints the count for each number of turns.
pub fn tell(terminal: &Terminal, perft: PerftCounts) -> Result<()> {
    terminal.print(&perft, || table(terminal, &perft.counts))
}

fn table(terminal: &Terminal, counts: &[u64]) -> Result<String> {
    let texts = terminal.texts()?;
    let mut rows = vec![vec![texts.get("odds-turns"), texts.get("odds-ways")]];
    for (turns, count) in (1..).zip(counts) {
        rows.push(vec![format!("{turns}"), texts.number(*count as f64, 0)]);
    }
    Ok(with_figures(&rows, 0))
}
