//! The results of an evening or a season: the ranking and its certificates, or a spreadsheet.

mod certificate;
mod key;
mod spreadsheet;
pub mod wording;

use std::collections::BTreeSet;

use indexmap::IndexMap;
use serde::Serialize;

use super::head::in_each_language;
use crate::diagnostic::Result;
use crate::night::{PointsCell, PointsColumn, Scoreboard, Standing, TieBreak};
use crate::text::{Lang, Texts};
use certificate::Certificate;
use key::KeyEntry;
pub use spreadsheet::to_csv;

/// The template that sets a [`StandingsPaper`].
pub const TEMPLATE: &str = "standings.typ";

/// The messages `standings-<word>` that templates may use.
const WORDS: [&str; 22] = [
    "title",
    "so-far",
    "rank",
    "name",
    "total",
    "wins",
    "seconds",
    "scores",
    "by-round",
    "by-evening",
    "if-tied",
    "rounds",
    "evenings",
    "points",
    "ties",
    "seconds-in-full",
    "tie-rule",
    "scores-rule",
    "certificate",
    "event",
    "date",
    "signature",
];

/// A ranking and its certificates, as their template gets them.
#[derive(Serialize)]
pub struct StandingsPaper {
    /// The languages, in the order that every list of words has.
    langs: Vec<Lang>,
    /// Each of the messages `standings-<word>`, by its word, in each language.
    words: IndexMap<&'static str, Vec<String>>,
    /// The event's name.
    title: Option<String>,
    /// The day of the evening, or the first and last of the season, in the first language.
    days: Option<String>,
    /// The day on which the certificates are signed, in the first language.
    last_day: Option<String>,
    /// Whether the columns are evenings, and not rounds.
    is_season: bool,
    columns: Vec<PrintedColumn>,
    lines: Vec<PrintedLine>,
    /// Whether any table has its result. Before that, nobody is marked as being in front.
    has_results: bool,
    /// What the numbers and signs in the columns mean.
    key: Vec<KeyEntry>,
    /// The sentence that names the open rounds and tables, in each language. It may be empty.
    still_open: Vec<String>,
    certificates: Vec<Certificate>,
}

/// The head of a column of points.
#[derive(Serialize)]
struct PrintedColumn {
    /// The number of the round or the evening.
    number: usize,
    /// The game in each language, or the evening's title and date in the first.
    titles: Vec<String>,
}

/// One person's line in the ranking.
#[derive(Serialize)]
struct PrintedLine {
    rank: usize,
    name: String,
    cells: Vec<PrintedCell>,
    total: String,
    wins: usize,
    seconds: usize,
    /// The share of simulated games, such as "64%", if that broke the line's tie.
    share_beaten: Option<String>,
    /// The names of the fields that separate the line from its neighbours.
    tie_breaks: BTreeSet<TieBreak>,
}

/// One person's points in one column.
#[derive(Serialize)]
struct PrintedCell {
    text: String,
    is_win: bool,
}

impl StandingsPaper {
    /// Makes the ranking, and a certificate for each of `honoured`, in each language of `texts`.
    pub fn new(board: &Scoreboard, honoured: &[Standing], texts: &[Texts]) -> Result<Self> {
        let first = &texts[0];
        let columns = board.columns().into_iter();
        let columns = columns.map(|column| PrintedColumn::new(board, column, texts));
        let shares = wording::deciding_shares(board, first);
        let lines = board.ranking.lines.iter().zip(shares);
        let lines = lines.map(|(line, share)| PrintedLine::new(board, line, share));
        let still_open = texts.iter().filter_map(|it| wording::still_open(board, it));
        let certificates = honoured.iter().map(|it| Certificate::new(board, it, texts));

        Ok(Self {
            langs: texts.iter().map(|texts| texts.lang().clone()).collect(),
            words: template_words(texts),
            title: board.occasion.title.clone(),
            days: wording::days(board, first),
            last_day: board.occasion.date.map(|date| date.in_words(first)),
            is_season: board.is_season(),
            columns: columns.collect::<Result<_>>()?,
            lines: lines.collect(),
            has_results: board.ranking.has_results(),
            key: key::key(board, texts),
            still_open: still_open.collect(),
            certificates: certificates.collect(),
        })
    }
}

impl PrintedColumn {
    fn new(board: &Scoreboard, column: PointsColumn, texts: &[Texts]) -> Result<Self> {
        // An evening's title is the same in any language, and one date is enough.
        let texts = if board.is_season() {
            &texts[..1]
        } else {
            texts
        };
        let titles = texts
            .iter()
            .map(|it| wording::column_title(board, column, it));
        Ok(Self {
            number: column.number(),
            titles: titles.collect::<Result<_>>()?,
        })
    }
}

impl PrintedLine {
    fn new(board: &Scoreboard, line: &Standing, share_beaten: Option<String>) -> Self {
        Self {
            rank: line.rank,
            name: line.name.clone(),
            cells: PrintedCell::all_of(board, line),
            total: line.points.to_string(),
            wins: line.wins,
            seconds: line.seconds,
            share_beaten,
            tie_breaks: line.tie_breaks.clone(),
        }
    }
}

impl PrintedCell {
    fn all_of(board: &Scoreboard, line: &Standing) -> Vec<Self> {
        board.cells(line).into_iter().map(Self::new).collect()
    }

    fn new(cell: PointsCell) -> Self {
        Self {
            text: wording::cell_text(cell, |points| points.to_string()),
            is_win: matches!(cell, PointsCell::Win(_)),
        }
    }
}

/// Returns each of [`WORDS`] in each language.
fn template_words(texts: &[Texts]) -> IndexMap<&'static str, Vec<String>> {
    WORDS
        .into_iter()
        .map(|word| (word, in_each_language(texts, &format!("standings-{word}"))))
        .collect()
}
