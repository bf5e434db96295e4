//! What the commands that play have in common: the table, and the threads.

use std::time::Instant;

use serde::Serialize;

use super::context::Context;
use super::progress::Progress;
use crate::catalogue::Game;
use crate::definition::Policy;
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::sim::{Budget, Table};

#[derive(clap::Args)]
pub struct TableArgs {
    /// An id, id:variant, a title, or the path of a .toml file
    #[arg(value_name = "GAME")]
    pub game: String,
    /// How many play; one side may play alone [default: the smallest table]
    #[arg(long, value_name = "N")]
    pub players: Option<usize>,
    /// How the seats decide: one for all, or one for each seat or team [default: sensible]
    #[arg(
        long,
        value_delimiter = ',',
        value_name = "POLICY,…",
        ignore_case = true
    )]
    pub policy: Vec<Policy>,
    /// The most states that exact odds and best play may take [default: what fits 2 GB]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=2_000_000_000))]
    pub max_states: Option<u32>,
}

impl TableArgs {
    pub fn game(&self, context: &Context) -> Result<Game> {
        context.catalogue.game(&self.game, &context.house_rules)
    }

    pub fn seat(&self, game: &Game) -> Result<Table> {
        let players = self.players.unwrap_or(game.definition.players.min);
        self.with_budget(|budget| Table::new(game, players, &self.policy, budget))
    }

    /// Lends out the budget that the flags give, and shows how its states are used.
    pub fn with_budget<T>(&self, work: impl FnOnce(Budget<'_>) -> T) -> T {
        let progress = Progress::new("states", None);
        let budget = self
            .max_states
            .map_or_else(Budget::default, |states| Budget::patient(states as usize));
        work(budget.with_progress(&|states| progress.advance(states)))
    }
}

#[derive(clap::Args)]
pub struct ThreadArgs {
    /// How many threads to use; the result is the same for any number [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

/// A result, with the time that it took to work out.
#[derive(Serialize)]
pub struct Timed<T> {
    #[serde(flatten)]
    pub result: T,
    pub seconds: f64,
}

impl ThreadArgs {
    pub fn run<T: Send>(&self, work: impl FnOnce() -> Result<T> + Send) -> Result<Timed<T>> {
        let timed = || {
            let start = Instant::now();
            Ok(Timed {
                result: work()?,
                seconds: start.elapsed().as_micros() as f64 / 1e6,
            })
        };
        let Some(threads) = self.threads else {
            return timed();
        };
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(threads.into())
            .build()
            .map_err(|why| {
                Diagnostic::error(
                    Code::BadValue,
                    format!("cannot start {threads} threads: {why}"),
                )
                .hint("ask for fewer")
            })?;
        pool.install(timed)
    }
}
