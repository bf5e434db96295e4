//! `spielheft record`: enters the results of a round.

use std::path::PathBuf;

use super::columns::with_numbers;
use super::terminal::Terminal;
use super::values::keyword;
use crate::definition::{Keyword, RankedBy};
use crate::diagnostic::Result;
use crate::document::night::table_tag;
use crate::night::record::{DecimalMark, Field, NamedScore};
use crate::project::options::CommonOptions;
use crate::project::{ChangedResult, RecordOptions, Recorded, RecordedTable};
use crate::text::{Arg, Texts};

/// Totals and points are shown with at most this many decimals.
const DECIMALS: u8 = 3;

/// What stands for a total, a place or points that somebody does not have.
const NO_VALUE: &str = "–";

/// The arguments of `record`.
#[derive(clap::Args)]
pub struct RecordArgs {
    /// The evening, as `night --save` wrote it
    #[arg(value_name = "FILE")]
    file: PathBuf,
    /// A name or its beginning, and the total; NAME= takes a result back
    #[arg(value_name = "NAME=SCORE")]
    scores: Vec<NamedScore>,
    /// The round that the results are of
    #[arg(long, value_name = "N")]
    round: Option<usize>,
    /// The scores are places at the table, 1 for the first
    #[arg(long)]
    places: bool,
    /// The sign before the decimals, for a number such as 1.250
    #[arg(long, value_name = "MARK", ignore_case = true, value_parser = keyword::<DecimalMark>())]
    decimal_mark: Option<DecimalMark>,
    #[command(flatten)]
    sheet: ResultSheetArgs,
}

/// The flags that name a sheet of results, and say how it is read.
#[derive(clap::Args)]
#[command(next_help_heading = "Reading a sheet of results")]
struct ResultSheetArgs {
    /// A CSV or TSV file, or a workbook, with names and results
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// The column of names, by header or number; two are joined
    #[arg(long, value_delimiter = ',', value_name = "COLUMN,…")]
    name_column: Vec<String>,
    /// The column of scores [default: the round's, or the one that is headed so]
    #[arg(long, value_name = "COLUMN")]
    score_column: Option<String>,
    /// The column of places, or none [default: one that is headed so]
    #[arg(long, value_name = "COLUMN")]
    place_column: Option<String>,
    /// The column that gives each row's round, or none [default: one that is headed so]
    #[arg(long, value_name = "COLUMN")]
    round_column: Option<String>,
    /// The encoding of a text, such as windows-1252 or macintosh [default: a guess]
    #[arg(long, value_name = "NAME")]
    encoding: Option<String>,
    /// The tab of a workbook, by name or number [default: the one that is named for the round]
    #[arg(long, value_name = "NAME")]
    tab: Option<String>,
}

impl RecordArgs {
    /// Returns the options that these arguments stand for.
    pub fn options(self, common: CommonOptions) -> RecordOptions {
        RecordOptions {
            file: self.file,
            round: self.round,
            scores: self.scores,
            places: self.places,
            decimal_mark: self.decimal_mark,
            from: self.sheet.from,
            name_columns: self.sheet.name_column,
            score_column: self.sheet.score_column,
            place_column: self.sheet.place_column,
            round_column: self.sheet.round_column,
            encoding: self.sheet.encoding,
            tab: self.sheet.tab,
            common,
        }
    }
}

/// Shows the tables that were touched, what was corrected, and what is still missing.
pub fn tell(terminal: &Terminal, recorded: Recorded) -> Result<()> {
    terminal.print(&recorded, || {
        let texts = terminal.texts()?;
        let title = recorded.game.title(texts.lang())?;
        let round = [("round", recorded.round.into()), ("game", title.into())];
        let heading = texts.format("record-round", &round);
        let tables = tables(&recorded, &texts);

        let mut lines = news(&recorded, &texts);
        for table in &recorded.tables {
            lines.extend(missing_results(table, recorded.ranked_by, &texts));
        }
        lines.push(open_tables(&recorded, &texts));
        Ok(format!("{heading}\n{tables}\n{}", lines.join("\n")))
    })
}

/// Lines up all tables together, each after an empty row.
fn tables(recorded: &Recorded, texts: &Texts) -> String {
    let mut rows = Vec::new();
    for table in &recorded.tables {
        rows.push(Vec::new());
        rows.extend(table_rows(table, recorded.ranked_by, texts));
    }
    with_numbers(&rows)
}

fn table_rows(table: &RecordedTable, ranked_by: RankedBy, texts: &Texts) -> Vec<Vec<String>> {
    let mut rows = vec![vec![
        table_tag(texts, table.table),
        texts.format(
            "record-total",
            &[("kind", Arg::Word(ranked_by.name().into()))],
        ),
        texts.get("record-place"),
        texts.get("record-points"),
    ]];
    for seat in &table.seats {
        let cells = [
            Some(format!("  {}", seat.name)),
            seat.total.map(|total| texts.number(total, DECIMALS)),
            seat.place.map(|place| place.to_string()),
            seat.points.map(|points| points.to_string()),
        ];
        rows.push(Vec::from(cells.map(|cell| cell.unwrap_or(NO_VALUE.into()))));
    }

    if ranked_by == RankedBy::Places {
        for row in &mut rows {
            row.remove(1);
        }
    }
    rows
}

/// Returns a line for each thing that had been entered, and is not so any more.
fn news(recorded: &Recorded, texts: &Texts) -> Vec<String> {
    if recorded.changes.is_empty() {
        return vec![texts.get("record-unchanged")];
    }

    let tables = recorded.tables.iter().filter(|table| table.dropped_places);
    let dropping: Vec<usize> = tables.map(|table| table.table).collect();

    let mut lines = Vec::new();
    for change in &recorded.changes {
        lines.extend(total_news(change, texts));
        // Dropped places get one line for their whole table.
        let is_dropped = change.after.place.is_none() && dropping.contains(&change.table);
        if !is_dropped {
            lines.extend(place_news(change, texts));
        }
    }
    for table in dropping {
        lines.push(texts.format("record-places-dropped", &[("table", table.into())]));
    }
    lines
}

fn total_news(change: &ChangedResult, texts: &Texts) -> Option<String> {
    let old = change.before.total?;
    let mut args = vec![
        ("name", change.name.as_str().into()),
        ("old", texts.number(old, DECIMALS).into()),
    ];
    let Some(new) = change.after.total else {
        return Some(texts.format("record-total-taken-back", &args));
    };
    if new == old {
        return None;
    }
    args.push(("new", texts.number(new, DECIMALS).into()));
    Some(texts.format("record-total-corrected", &args))
}

fn place_news(change: &ChangedResult, texts: &Texts) -> Option<String> {
    let old = change.before.place?;
    let mut args = vec![("name", change.name.as_str().into()), ("old", old.into())];
    let Some(new) = change.after.place else {
        return Some(texts.format("record-place-taken-back", &args));
    };
    if new == old {
        return None;
    }
    args.push(("new", new.into()));
    Some(texts.format("record-place-corrected", &args))
}

/// Says what a table still needs, and from whom, if it is open.
fn missing_results(table: &RecordedTable, ranked_by: RankedBy, texts: &Texts) -> Option<String> {
    let field = table.missing?;
    let seats = table.seats.iter().filter(|seat| match field {
        Field::Total => seat.total.is_none(),
        Field::Place => seat.place.is_none(),
    });
    let names: Vec<&str> = seats.map(|seat| seat.name.as_str()).collect();
    let kind = match field {
        Field::Total => ranked_by,
        Field::Place => RankedBy::Places,
    };
    let args = [
        ("table", table.table.into()),
        ("kind", Arg::Word(kind.name().into())),
        ("names", texts.list(&names).into()),
    ];
    Some(texts.format("record-missing", &args))
}

fn open_tables(recorded: &Recorded, texts: &Texts) -> String {
    if recorded.open_tables.is_empty() {
        return texts.format("record-complete", &[("round", recorded.round.into())]);
    }
    let numbers: Vec<String> = recorded.open_tables.iter().map(usize::to_string).collect();
    let args = [
        ("count", numbers.len().into()),
        ("tables", texts.list(&numbers).into()),
    ];
    texts.format("record-open", &args)
}
