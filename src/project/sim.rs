//! The job `sim`: estimates scores, chances and lengths by playing many games.

use serde::Serialize;

use super::options::{CommonOptions, Flags, IdleFlags, Options, TableOptions, limits};
use super::progress::watch_solver;
use super::timed::{Timed, timed};
use super::{Call, Done, Failure, Project};
use crate::catalogue::Game;
use crate::diagnostic::Result;
use crate::sim::{Report, Table};

const USUAL_RUNS: u64 = 10_000;
/// A game in which a seat searches takes seconds where others take microseconds.
const USUAL_RUNS_WITH_SEARCH: u64 = 20;

/// What [`Project::sim`] plays.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct SimOptions {
    /// An id, `id:variant`, a title, or the path of a `.toml` file.
    pub game: String,
    /// How many games to play. The default is 10,000, or 20 if a seat searches.
    pub runs: Option<u64>,
    /// Which games are played: the same seed gives the same ones. The default is 0.
    pub seed: Option<u64>,
    /// Who plays, and how.
    pub table: TableOptions,
    /// House rules.
    pub common: CommonOptions,
}

impl Options for SimOptions {
    fn common(&self) -> &CommonOptions {
        &self.common
    }

    fn list_flags<'a>(&'a mut self, flags: &mut Flags<'a>) {
        flags.number("runs", &mut self.runs, limits::RUNS);
        flags.value("seed", &mut self.seed);
        self.table.list_flags(flags);
        self.common.list_flags(flags);
    }

    fn list_idle_flags(&self, idle: &mut IdleFlags) {
        self.table.list_idle_in_play(idle);
        self.common.list_idle_language(idle);
    }
}

/// Figures from many games. It serialises as the JSON of `spielheft sim`.
#[derive(Debug, Serialize)]
pub struct Estimate {
    #[serde(flatten)]
    pub(crate) report: Timed<Report>,
    #[serde(skip)]
    pub(crate) game: Game,
}

impl Project {
    /// Estimates scores, chances and lengths by playing many games.
    pub fn sim(&self, options: &SimOptions) -> Result<Done<Estimate>, Failure> {
        self.call("sim", options, run)
    }
}

fn run(call: &Call, options: &SimOptions) -> Result<Estimate> {
    let game = call.game(&options.game)?;
    game.refuse_pad("it cannot be simulated")?;
    let report = timed(options.table.threads, || estimate(call, &game, options))?;
    Ok(Estimate { report, game })
}

fn estimate(call: &Call, game: &Game, options: &SimOptions) -> Result<Report> {
    let table = seat(call, game, &options.table)?;
    let usual_runs = if table.has_search() {
        USUAL_RUNS_WITH_SEARCH
    } else {
        USUAL_RUNS
    };
    let runs = options.runs.unwrap_or(usual_runs);
    let seed = options.seed.unwrap_or(0);
    let progress = call.progress("games", Some(runs));
    table.estimate(seed, runs, &|games| progress.advance(games))
}

/// Sets a game up for a table. If a seat is to play best, this solves the game.
pub(super) fn seat(call: &Call, game: &Game, options: &TableOptions) -> Result<Table> {
    let progress = call.progress("states", None);
    let players = options.players(game);
    watch_solver(&*progress, options.budget(), |budget| {
        Table::new(game, players, &options.policies, budget)
    })
}
