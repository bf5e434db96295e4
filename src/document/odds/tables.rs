//! The tables of a report: who wins, and the means of scores and lengths.

use serde::Serialize;

use super::wording::{DECIMALS, ReportWording, Translations};
use crate::sim::{Measure, Report};

/// The most characters that a fraction in a table has. A longer one is left to the JSON.
const MAX_FRACTION_LENGTH: usize = 25;

/// The decimals of a mean that is exact. An estimate is too rough for so many.
const EXACT_DECIMALS: u8 = 4;

/// A table of figures. Each cell has its text in each language, and is empty if it has none.
#[derive(Default, Serialize)]
pub struct ReportTable {
    /// What stands over the table. It may be empty.
    pub title: Translations,
    /// The heading of each column.
    pub head: Vec<Translations>,
    /// The cells, row by row.
    pub rows: Vec<Vec<Translations>>,
    /// How many columns at the left name the row. The others hold figures.
    pub keys: usize,
}

/// A score or a length, with the words for what it counts.
pub struct NamedMeasure<'a> {
    /// The name of the measure's row, and the title of its chart.
    pub name: Translations,
    /// The figures.
    pub measure: &'a Measure,
}

impl ReportTable {
    /// Makes a table whose first column names the rows, and whose others have the messages
    /// `headings` over them. It leaves out empty columns, and returns `None` if only one is left.
    fn of_figures(
        wording: &ReportWording<'_>,
        headings: &[&str],
        rows: &[Vec<Translations>],
    ) -> Option<Self> {
        let mut head = vec![Translations::new()];
        head.extend(headings.iter().map(|id| wording.message(id, &[])));

        let used_columns: Vec<usize> = (0..head.len())
            .filter(|column| rows.iter().any(|row| !row[*column].is_empty()))
            .collect();
        if used_columns.len() < 2 {
            return None;
        }
        Some(Self {
            title: Translations::new(),
            head: cells_in(&head, &used_columns),
            rows: rows
                .iter()
                .map(|row| cells_in(row, &used_columns))
                .collect(),
            keys: 1,
        })
    }
}

fn cells_in(row: &[Translations], columns: &[usize]) -> Vec<Translations> {
    columns.iter().map(|column| row[*column].clone()).collect()
}

/// Makes a cell that is the same in all languages, and empty for `None`.
fn cell(text: Option<String>) -> Translations {
    text.into_iter().collect()
}

/// Makes a cell for an exact figure. It is empty unless that is a fraction short enough to read.
fn fraction_cell(exact: Option<&String>) -> Translations {
    let readable = exact.filter(|exact| exact.contains('/') && exact.len() <= MAX_FRACTION_LENGTH);
    cell(readable.map(|exact| exact.replace('-', "−")))
}

/// Returns the table of each side's chances to win and to lose, if there is anything to tell.
pub fn shares(wording: &ReportWording<'_>, report: &Report) -> Option<ReportTable> {
    let wins = report.win_share.as_ref()?;
    let losses = report.lose_share.as_ref()?;
    // One side alone that is sure of its result needs no table.
    if wins.len() == 1 && [wins[0], losses[0], report.draw_share?].contains(&1.0) {
        return None;
    }

    let exact_wins = report.win_share_exact.as_ref();
    let exact_losses = report.lose_share_exact.as_ref();
    let has_losers = losses.iter().any(|loss| *loss > 0.0);
    let mut rows = Vec::new();
    for (side, win) in wins.iter().enumerate() {
        let loss = has_losers.then(|| wording.percent(losses[side]));
        let win = wording.percent(*win);
        rows.push(vec![
            wording.side(side),
            vec![win],
            fraction_cell(exact_wins.map(|shares| &shares[side])),
            cell(loss),
            fraction_cell(exact_losses.map(|shares| &shares[side])),
        ]);
    }
    if let Some(draws) = report.draw_share
        && draws > 0.0
    {
        rows.push(vec![
            wording.message("odds-draws", &[]),
            vec![wording.percent(draws)],
            cell(None),
            cell(None),
            cell(None),
        ]);
    }

    let headings = ["odds-wins", "odds-fraction", "odds-loses", "odds-fraction"];
    ReportTable::of_figures(wording, &headings, &rows)
}

/// Returns the table of the measures' means and extremes, or `None` if there are no measures.
pub fn means<'a>(
    wording: &ReportWording<'_>,
    measures: impl Iterator<Item = &'a NamedMeasure<'a>>,
) -> Option<ReportTable> {
    let rows: Vec<_> = measures.map(|named| mean_row(wording, named)).collect();
    let headings = [
        "odds-mean",
        "odds-stderr",
        "odds-fraction",
        "odds-min",
        "odds-max",
    ];
    ReportTable::of_figures(wording, &headings, &rows)
}

fn mean_row(wording: &ReportWording<'_>, named: &NamedMeasure<'_>) -> Vec<Translations> {
    let measure = named.measure;
    let mean = match (measure.mean, measure.stderr) {
        (None, _) => "–".into(),
        (Some(estimate), Some(_)) => wording.fixed(estimate, DECIMALS),
        (Some(mean), None) => wording.exact(mean, EXACT_DECIMALS),
    };
    let error = measure.stderr.map(|error| wording.fixed(error, DECIMALS));

    vec![
        named.name.clone(),
        vec![mean],
        cell(error.map(|error| format!("±\u{a0}{error}"))),
        fraction_cell(measure.mean_exact.as_ref()),
        cell(measure.min.map(|min| wording.number(min))),
        cell(measure.max.map(|max| wording.number(max))),
    ]
}
