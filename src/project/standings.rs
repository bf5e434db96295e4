//! The job `standings`: ranks an evening or a season, and prints the ranking and certificates.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::path::PathBuf;

use serde::Serialize;

use super::options::{CommonOptions, Flags, Format, IdleFlags, Options, OutputOptions, limits};
use super::printout::{Destination, Printout};
use super::{Call, Done, Failure, Project};
use crate::diagnostic::{Code, Diagnostic, Result, Warnings};
use crate::document::standings::{StandingsPaper, TEMPLATE, to_csv};
use crate::files::slashed;
use crate::night::{
    Evening, Occasion, OpenRound, Points, Ranking, RoundOutcome, Scoreboard, SeasonPeople,
    Standing, TieBreak, parse_title,
};
use crate::people::tidy;
use crate::render;

/// What [`Project::standings`] ranks.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct StandingsOptions {
    /// At least one saved evening. Several are a season, in which people are known by their names.
    pub files: Vec<PathBuf>,
    /// The last rank that gets a certificate. With this, there is paper even if `output` is empty.
    pub certificates: Option<usize>,
    /// The name of the season, or one to use in place of the evening's own.
    pub title: Option<String>,
    /// The paper or the CSV file, which is made only if a path or a format is given.
    pub output: OutputOptions,
    /// Languages and house rules.
    pub common: CommonOptions,
}

impl StandingsOptions {
    fn wants_file(&self) -> bool {
        self.output.wants_file() || self.certificates.is_some()
    }
}

impl Options for StandingsOptions {
    fn common(&self) -> &CommonOptions {
        &self.common
    }

    fn list_flags<'a>(&'a mut self, flags: &mut Flags<'a>) {
        // A general title is that of sheets, and a general format or folder asks for no paper.
        flags.specific.push("title");
        if !self.wants_file() {
            flags.specific.extend(["format", "output"]);
        }
        flags.number("certificates", &mut self.certificates, limits::PEOPLE);
        flags.restricted("title", &mut self.title, parse_title);
        self.output.list_flags(flags);
        self.common.list_flags(flags);
    }

    fn list_idle_flags(&self, idle: &mut IdleFlags) {
        idle.add(&["set"], "to an evening that has been saved with its rules");
        if self.output.wanted_format() == Some(Format::Csv) {
            idle.add(&["certificates"], "to CSV, which has only the ranking");
        }
        self.output.list_idle_for_text(idle);
        if self.wants_file() {
            self.output.list_idle_laser(idle);
            self.output.list_idle_colour(Format::Pdf, idle);
        } else {
            self.output.list_idle_on_request(idle);
        }
    }
}

/// The ranking of an evening or a season. It serialises as the JSON of `spielheft standings`.
#[derive(Serialize)]
#[non_exhaustive]
pub struct Standings {
    /// Whether every table of every round has its result.
    pub complete: bool,
    /// Whether any table has its result.
    has_results: bool,
    title: Option<String>,
    date: Option<String>,
    open: Vec<OpenTables>,
    standings: Vec<RankedPerson>,
    /// The paper or the CSV file, if one was asked for.
    #[serde(flatten)]
    pub printout: Option<Printout>,
    #[serde(skip)]
    pub(crate) board: Scoreboard,
}

impl fmt::Debug for Standings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Standings")
            .field("complete", &self.complete)
            .field("standings", &self.standings)
            .field("printout", &self.printout)
            .finish_non_exhaustive()
    }
}

/// The tables of one round that have no result yet. All are counted from 1.
#[derive(Serialize)]
struct OpenTables {
    evening: usize,
    round: usize,
    tables: Vec<usize>,
}

/// One person's line in the JSON.
#[derive(Debug, Serialize)]
struct RankedPerson {
    rank: usize,
    name: String,
    points: Points,
    /// The points of all rounds of all evenings, in their order.
    rounds: Vec<Option<Points>>,
    /// What each of those rounds was for the person, such as `won` or `missed`.
    outcomes: Vec<&'static str>,
    /// The positions in `rounds`, from 1, of the points that are for a bye.
    byes: Vec<usize>,
    /// The sum of each evening.
    evenings: Vec<Option<Points>>,
    wins: usize,
    seconds: usize,
    share_beaten: Option<f64>,
    tie_breaks: BTreeSet<TieBreak>,
}

impl Project {
    /// Ranks the people of a saved evening, or of several as a season.
    pub fn standings(&self, options: &StandingsOptions) -> Result<Done<Standings>, Failure> {
        self.call("standings", options, run)
    }
}

fn run(call: &Call, options: &StandingsOptions) -> Result<Standings> {
    let format = options.output.choose_format(&Format::FOR_STANDINGS)?;
    let board = rank(call, options)?;
    let printout = if options.wants_file() {
        Some(print(call, &board, options, format)?)
    } else {
        None
    };

    let ranking = &board.ranking;
    Ok(Standings {
        complete: ranking.is_complete(),
        has_results: ranking.has_results(),
        title: board.occasion.title.clone(),
        date: board.occasion.date.map(|date| date.to_string()),
        open: ranking.open.iter().map(OpenTables::new).collect(),
        standings: ranking.lines.iter().map(RankedPerson::new).collect(),
        printout,
        board,
    })
}

fn rank(call: &Call, options: &StandingsOptions) -> Result<Scoreboard> {
    let files = &options.files;
    let evenings = files.iter().map(|file| call.open_evening(file));
    let evenings: Vec<Evening> = evenings.collect::<Result<_>>()?;
    refuse_repeated_file(files)?;

    let lang = call.user_lang();
    let ranking = match &evenings[..] {
        [] => return Err(Diagnostic::error(Code::BadValue, "name at least one file")),
        [evening] => Ranking::of_evening(evening, &call.studies, &lang)?,
        _ => {
            let people = SeasonPeople::matched(&evenings, files, &call.catalogue.warnings)?;
            Ranking::of_season(&evenings, &people, &call.studies, &lang)?
        }
    };
    Ok(Scoreboard {
        occasion: occasion(&evenings, options.title.as_deref()),
        evenings,
        ranking,
    })
}

/// Refuses a file that is named twice, by whatever paths.
fn refuse_repeated_file(files: &[PathBuf]) -> Result<()> {
    let mut seen = BTreeMap::new();
    for file in files {
        let real_path = file.canonicalize().unwrap_or_else(|_| file.clone());
        if let Some(earlier) = seen.insert(real_path, file) {
            let [earlier, file] = [earlier, file].map(|path| slashed(path));
            let message = format!("`{earlier}` and `{file}` are one file, which would count twice");
            return Err(Diagnostic::error(Code::BadSeason, message).hint("name each evening once"));
        }
    }
    Ok(())
}

/// Returns the given title, or else one that all evenings have, with the last of their days.
fn occasion(evenings: &[Evening], given_title: Option<&str>) -> Occasion {
    let first_title = &evenings[0].occasion.title;
    let title = match given_title {
        Some(title) => Some(tidy(title)),
        None if evenings.iter().all(|it| it.occasion.title == *first_title) => first_title.clone(),
        None => None,
    };
    let dates = evenings.iter().filter_map(|evening| evening.occasion.date);
    Occasion {
        title,
        date: dates.max(),
    }
}

fn print(
    call: &Call,
    board: &Scoreboard,
    options: &StandingsOptions,
    format: Format,
) -> Result<Printout> {
    let catalogue = &call.catalogue;
    let destination = Destination::new(&options.output, "standings", format);
    let mut printout = Printout::default();
    if format == Format::Csv {
        let texts = catalogue.locales.texts(&call.user_lang())?;
        printout.add(&destination, to_csv(board, &texts)?, 1)?;
        return Ok(printout);
    }

    let honoured = match options.certificates {
        Some(last_rank) => honoured(&board.ranking, last_rank, &catalogue.warnings),
        None => &[],
    };
    render::refuse_too_many_pages(1 + honoured.len())
        .map_err(|error| error.hint("it gets shorter with fewer `--certificates`"))?;

    // A season is printed as its last evening was.
    let last_evening = &board.evenings[board.evenings.len() - 1];
    let (call, options) = call.printing_as(last_evening, options)?;
    let texts = catalogue.locales.texts_in(&call.paper_langs())?;
    let paper = StandingsPaper::new(board, honoured, &texts)?;
    let pages = render::lay_out(catalogue, TEMPLATE, &paper, &options.output.print())?;
    printout.add_pages(&destination, &pages)?;
    Ok(printout)
}

/// Returns those who get a certificate, and warns if their ranks may still change.
fn honoured<'a>(ranking: &'a Ranking, last_rank: usize, warnings: &Warnings) -> &'a [Standing] {
    let warn = |message: &str| {
        let warning = Diagnostic::warning(Code::OpenResults, message);
        warnings.add(warning.hint("`spielheft record` enters results"));
    };
    if !ranking.has_results() {
        warn("no table has a result, so there are no certificates");
        return &[];
    }
    if !ranking.is_complete() {
        warn("some tables have no result yet, so the ranks on the certificates may still change");
    }
    let count = ranking.lines.partition_point(|line| line.rank <= last_rank);
    &ranking.lines[..count]
}

impl OpenTables {
    fn new(open: &OpenRound) -> Self {
        Self {
            evening: open.evening + 1,
            round: open.round + 1,
            tables: open.tables.iter().map(|table| table + 1).collect(),
        }
    }
}

impl RankedPerson {
    fn new(line: &Standing) -> Self {
        let outcomes = line.outcomes.iter().flatten();
        let numbered = (1..).zip(outcomes.clone());
        let byes = numbered.filter(|(_, outcome)| matches!(outcome, RoundOutcome::Bye(_)));
        let evenings = 0..line.outcomes.len();
        Self {
            rank: line.rank,
            name: line.name.clone(),
            points: line.points,
            rounds: outcomes.clone().map(RoundOutcome::points).collect(),
            outcomes: outcomes.map(outcome_name).collect(),
            byes: byes.map(|(number, _)| number).collect(),
            evenings: evenings.map(|it| line.points_of_evening(it)).collect(),
            wins: line.wins,
            seconds: line.seconds,
            share_beaten: line.share_beaten,
            tie_breaks: line.tie_breaks.clone(),
        }
    }
}

fn outcome_name(outcome: &RoundOutcome) -> &'static str {
    match outcome {
        RoundOutcome::Placed { placing, .. } if placing.place == 1 => "won",
        RoundOutcome::Placed { .. } => "placed",
        RoundOutcome::Bye(_) => "bye",
        RoundOutcome::Open => "open",
        RoundOutcome::Missed => "missed",
        RoundOutcome::Unranked => "unranked",
    }
}
