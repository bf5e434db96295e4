//! The job `record`: enters the results of a round into a saved evening.

use std::path::{Path, PathBuf};

use super::options::{CommonOptions, Flags, IdleFlags, Options};
use super::recorded::Recorded;
use super::{Call, Done, Failure, Project};
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::night::Evening;
use crate::night::record::{
    Changes, DecimalMark, Field, NamedScore, ResultSheet, TargetRound, WantedColumns, enter, review,
};
use crate::people::{RosterRequest, RosterSource};

/// The flags that say how a sheet of results is read.
const SHEET_FLAGS: [&str; 6] = [
    "name-column",
    "score-column",
    "place-column",
    "round-column",
    "encoding",
    "tab",
];

/// What [`Project::record`] enters, and where.
///
/// A column is given by its header, or by its number from 1.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct RecordOptions {
    /// The saved evening.
    pub file: PathBuf,
    /// The number of the round, from 1. It must be given.
    pub round: Option<usize>,
    /// The results, by name.
    pub scores: Vec<NamedScore>,
    /// Whether the scores are places at the table, and not totals.
    pub places: bool,
    /// The sign before the decimals. Without it, a number such as `1.250` is refused.
    pub decimal_mark: Option<DecimalMark>,
    /// A sheet with more results: a CSV or TSV file, or a workbook.
    pub from: Option<PathBuf>,
    /// The sheet's columns of names, such as given and family name.
    pub name_columns: Vec<String>,
    /// The sheet's column of scores.
    pub score_column: Option<String>,
    /// The sheet's column of places, or `none`.
    pub place_column: Option<String>,
    /// The sheet's column that says which round a row is about, or `none`.
    pub round_column: Option<String>,
    /// The WHATWG label of the sheet's encoding, such as `macintosh`. The default is a guess.
    pub encoding: Option<String>,
    /// The workbook's tab, by name or number. The default is the one that is named for the round.
    pub tab: Option<String>,
    /// Languages. The first helps to guess the encoding.
    pub common: CommonOptions,
}

impl Options for RecordOptions {
    fn common(&self) -> &CommonOptions {
        &self.common
    }

    fn list_flags<'a>(&'a mut self, flags: &mut Flags<'a>) {
        // What `[defaults]` says about reading a file is meant for the roster.
        flags.specific.extend(SHEET_FLAGS);
        flags.specific.extend(["from", "round"]);
        if !self.scores.is_empty() {
            flags.replaced.push("from");
        }
        flags.value("round", &mut self.round);
        flags.switch("places", &mut self.places);
        flags.keyword("decimal-mark", &mut self.decimal_mark);
        flags.value("from", &mut self.from);
        flags.comma_list("name-column", &mut self.name_columns);
        flags.value("score-column", &mut self.score_column);
        flags.value("place-column", &mut self.place_column);
        flags.value("round-column", &mut self.round_column);
        flags.value("encoding", &mut self.encoding);
        flags.value("tab", &mut self.tab);
        self.common.list_flags(flags);
    }

    fn list_idle_flags(&self, idle: &mut IdleFlags) {
        idle.add(&["set"], "for a saved evening, which keeps its house rules");
        if self.from.is_none() {
            idle.add(&SHEET_FLAGS, "without `--from`");
        }
    }
}

impl Project {
    /// Enters results into a saved evening, and replaces its file. On a failure, it enters none.
    pub fn record(&self, options: &RecordOptions) -> Result<Done<Recorded>, Failure> {
        self.call("record", options, record)
    }
}

fn record(call: &Call, options: &RecordOptions) -> Result<Recorded> {
    let Some(number) = options.round else {
        let message = "the round of these results is not given";
        return Err(Diagnostic::error(Code::UnknownRound, message).hint("add `--round N`"));
    };
    if options.scores.is_empty() && options.from.is_none() {
        return Err(
            Diagnostic::error(Code::BadResult, "there is nothing to record")
                .hint("give results such as `Anna=31 Beat=27`, or a sheet of them with `--from`"),
        );
    }

    let change = |evening: &mut Evening| enter_round(call, options, evening, number);
    let (evening, (changes, warnings)) = call.change_evening(&options.file, change)?;
    for warning in warnings {
        call.catalogue.warnings.add(warning);
    }
    Ok(Recorded::new(&options.file, &evening, number, &changes))
}

/// Enters the results into the round with this number, and returns the warnings about them too.
fn enter_round(
    call: &Call,
    options: &RecordOptions,
    evening: &mut Evening,
    number: usize,
) -> Result<(Changes, Vec<Diagnostic>)> {
    let round = evening.round_index(number)?;
    let target = TargetRound::new(evening, round)?;
    let wanted = wanted_columns(options);

    let path = options.from.as_deref();
    let sheet = path.map(|path| open_sheet(call, options, path, number));
    let sheet = sheet.transpose()?;
    let mut entries = match &sheet {
        Some(sheet) => sheet.entries(&target, &wanted, options.decimal_mark)?,
        None => Vec::new(),
    };
    for score in &options.scores {
        entries.push(score.entry(wanted.field, options.decimal_mark)?);
    }

    let by_side = target.by_side(&entries)?;
    let changes = enter(&mut evening.rounds[round], &by_side);
    let warnings = review(evening, round, &by_side, &changes, &call.studies)?;
    Ok((changes, warnings))
}

fn wanted_columns(options: &RecordOptions) -> WantedColumns<'_> {
    WantedColumns {
        names: &options.name_columns,
        score: options.score_column.as_deref(),
        place: options.place_column.as_deref(),
        round: options.round_column.as_deref(),
        field: if options.places {
            Field::Place
        } else {
            Field::Total
        },
    }
}

fn open_sheet(
    call: &Call,
    options: &RecordOptions,
    path: &Path,
    round: usize,
) -> Result<ResultSheet> {
    let request = RosterRequest {
        source: RosterSource::File(path),
        commas: None,
        lang: call.langs.first(),
        encoding: options.encoding.as_deref(),
        tab: options.tab.as_deref(),
        name_columns: &options.name_columns,
        tell_apart: None,
        attendance: None,
    };
    ResultSheet::open(&request, round, &call.catalogue.warnings)
}
