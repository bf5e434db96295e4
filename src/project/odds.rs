//! The job `odds`: exact figures and best play, or why there are none.

use serde::Serialize;

use super::options::{
    CommonOptions, Flags, Format, IdleFlags, Options, OutputOptions, TableOptions,
};
use super::printout::{Destination, Printout};
use super::progress::watch_solver;
use super::timed::{Timed, timed};
use super::{Call, Done, Failure, Project, sim};
use crate::catalogue::Game;
use crate::definition::Policy;
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::document::odds::{OddsPage, TEMPLATE};
use crate::render;
use crate::sim::{Advice, Report, Table};

/// What [`Project::odds`] works out.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct OddsOptions {
    /// An id, `id:variant`, a title, or the path of a `.toml` file.
    pub game: String,
    /// Whether to give best play as tables.
    ///
    /// Without a policy, two sides then play for the best chance to win, and others for their
    /// score.
    pub strategy: bool,
    /// Who plays, and how.
    pub table: TableOptions,
    /// The page of charts, which is printed only if a path or a format is given.
    pub output: OutputOptions,
    /// Languages and house rules.
    pub common: CommonOptions,
}

impl Options for OddsOptions {
    fn common(&self) -> &CommonOptions {
        &self.common
    }

    fn list_flags<'a>(&'a mut self, flags: &mut Flags<'a>) {
        flags.switch("strategy", &mut self.strategy);
        self.table.list_flags(flags);
        self.output.list_flags(flags);
        self.common.list_flags(flags);
    }

    fn list_idle_flags(&self, idle: &mut IdleFlags) {
        self.output.list_idle_on_request(idle);
        if !self.output.wants_file() {
            self.common.list_idle_language(idle);
        }
    }
}

/// Exact figures. It serialises as the JSON of `spielheft odds`.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct ExactOdds {
    #[serde(flatten)]
    pub(crate) report: Timed<Report>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) strategy: Option<Vec<Advice>>,
    /// The page of charts, if one was asked for.
    #[serde(flatten)]
    pub printout: Option<Printout>,
    #[serde(skip)]
    pub(crate) game: Game,
}

impl Project {
    /// Works out exact odds and best play.
    pub fn odds(&self, options: &OddsOptions) -> Result<Done<ExactOdds>, Failure> {
        self.call("odds", options, run)
    }
}

fn run(call: &Call, options: &OddsOptions) -> Result<ExactOdds> {
    let format = options.output.choose_format(&Format::PAGED)?;
    let game = call.game(&options.game)?;
    game.refuse_pad("it has no odds")?;
    let mut table_options = options.table.clone();
    if options.strategy {
        table_options.policies = policies_for_strategy(&game, &options.table)?;
    }

    let solved = timed(options.table.threads, || solve(call, &game, &table_options))?;
    let (mut table, report) = solved.result;
    if options.strategy && !table.find_all_states(table_options.budget())? {
        call.catalogue.warnings.add(too_large_for_strategy(&table));
    }
    let mut odds = ExactOdds {
        report: Timed {
            result: report,
            seconds: solved.seconds,
        },
        strategy: options.strategy.then(|| table.strategy()),
        printout: None,
        game,
    };

    if options.output.wants_file() {
        odds.printout = Some(print(call, &odds, &options.output, format)?);
    }
    Ok(odds)
}

fn too_large_for_strategy(table: &Table) -> Diagnostic {
    let message = "this game has too many states for tables of best play";
    let hint = format!(
        "`{}` shows a game that is played best",
        table.replay_command(1, 0)
    );
    Diagnostic::warning(Code::TooManyStates, message).hint(hint)
}

/// Returns the policies under which best play can be told, which needs a seat that plays best.
fn policies_for_strategy(game: &Game, options: &TableOptions) -> Result<Vec<Policy>> {
    if options.policies.is_empty() {
        let sides = game.seating(options.players(game))?.sides.len();
        return Ok(match sides {
            2 => vec![Policy::BestWin],
            _ => vec![Policy::BestScore],
        });
    }

    if !options.has_best_play() {
        let message = "`--strategy` prints best play, and no seat plays best";
        let hint = "use `--policy best-score` or `best-win`, or leave `--policy` out";
        return Err(Diagnostic::error(Code::BadPolicy, message).hint(hint));
    }
    Ok(options.policies.clone())
}

fn solve(call: &Call, game: &Game, options: &TableOptions) -> Result<(Table, Report)> {
    let table = sim::seat(call, game, options)?;
    let progress = call.progress("states", None);
    let report = watch_solver(&*progress, options.budget(), |budget| table.odds(budget))?;
    Ok((table, report))
}

fn print(
    call: &Call,
    odds: &ExactOdds,
    output: &OutputOptions,
    format: Format,
) -> Result<Printout> {
    let game = &odds.game;
    let report = &odds.report.result;
    let warnings = &call.catalogue.warnings;
    let minutes = call
        .studies
        .minutes_for_head(game, report.players, warnings);
    let strategy = odds.strategy.as_deref();
    let page = OddsPage::new(game, minutes, report, strategy, &call.paper_langs())?;
    let pages = render::lay_out(&call.catalogue, TEMPLATE, &page, &output.print())?;

    let name = format!("{}-odds", game.name());
    let mut printout = Printout::default();
    printout.add_pages(&Destination::new(output, &name, format), &pages)?;
    Ok(printout)
}
