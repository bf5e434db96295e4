//! `spielheft sim`: estimates by playing.

use super::context::Context;
use super::figures;
use super::progress::Progress;
use super::table::{TableArgs, ThreadArgs};
use crate::diagnostic::Result;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    table: TableArgs,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 10_000, value_parser = clap::value_parser!(u64).range(1..=10_000_000_000))]
    runs: u64,
    /// The same seed plays the same games
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    threads: ThreadArgs,
}

pub fn run(args: Args, context: &Context) -> Result<()> {
    let (game, mut table) = (args.table.game(context)?, None);
    let report = args.threads.run(|| {
        let table = table.insert(args.table.seat(&game)?);
        let progress = Progress::new("games", Some(args.runs));
        table.estimate(args.seed, args.runs, &|games| progress.advance(games))
    })?;
    let table = table.expect("the report came from it");
    context.print(&report, || {
        figures::words(context, &table, &report.result, None)
    })
}
