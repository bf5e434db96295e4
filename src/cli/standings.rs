//! `spielheft standings`: the ranking of an evening or a season.

use std::path::PathBuf;

use super::columns::{to_the_right, with_figures};
use super::shared_args::OutputArgs;
use super::terminal::Terminal;
use super::values::{self, within};
use crate::diagnostic::Result;
use crate::document::standings::wording;
use crate::night::{Points, Scoreboard, Standing, TieBreak};
use crate::project::options::{CommonOptions, Format, limits};
use crate::project::{Standings, StandingsOptions};
use crate::text::Texts;

/// This stands before the figure that broke a tie.
const TIE_MARK: &str = "*";

/// Shared points are rounded to so many decimals.
const DECIMALS: u8 = 2;

/// The rank and the name stand to the left.
const LABEL_COLUMNS: usize = 2;

/// The arguments of `standings`.
#[derive(clap::Args)]
#[command(mut_arg("format", |arg| arg.value_parser(values::among(&Format::FOR_STANDINGS))))]
pub struct StandingsArgs {
    /// An evening that `night --save` has written; several make a season
    #[arg(value_name = "FILE.toml", required = true)]
    files: Vec<PathBuf>,
    /// Print the ranking, and a certificate for each person up to this rank
    #[arg(long, value_name = "N", value_parser = within::<usize>(limits::PEOPLE))]
    certificates: Option<usize>,
    /// The name of the season [default: the title that the files have]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    #[command(flatten)]
    output: OutputArgs,
}

impl StandingsArgs {
    /// Returns the options that these arguments stand for.
    pub fn options(self, common: CommonOptions) -> StandingsOptions {
        StandingsOptions {
            files: self.files,
            certificates: self.certificates,
            title: self.title,
            output: self.output.options(),
            common,
        }
    }
}

/// Shows the ranking as a table, and writes its file if there is one.
pub fn tell(terminal: &Terminal, standings: Standings) -> Result<()> {
    if let Some(printout) = &standings.printout {
        terminal.write(printout)?;
    }
    terminal.print(&standings, || words(terminal, &standings))
}

fn words(terminal: &Terminal, standings: &Standings) -> Result<String> {
    let texts = terminal.texts()?;
    let board = &standings.board;
    let printout = standings.printout.as_ref();
    let still_open = wording::still_open(board, &texts).unwrap_or_default();

    // Where the ranking itself goes down a pipe, it is not shown a second time.
    if printout.is_some_and(|printout| printout.for_standard_output().is_some()) {
        return Ok(still_open);
    }

    let mut blocks = vec![
        heading(board, &texts),
        table(board, &texts),
        notes(board, &texts)?,
        still_open,
    ];
    if let Some(printout) = printout {
        blocks.push(terminal.list_files(printout)?);
    }
    let blocks = blocks.iter().map(|block| block.trim_end());
    let blocks: Vec<&str> = blocks.filter(|block| !block.is_empty()).collect();
    Ok(blocks.join("\n\n"))
}

fn heading(board: &Scoreboard, texts: &Texts) -> String {
    let parts = [board.occasion.title.clone(), wording::days(board, texts)];
    let parts: Vec<String> = parts.into_iter().flatten().collect();
    parts.join(" · ")
}

fn table(board: &Scoreboard, texts: &Texts) -> String {
    let mut header = vec![texts.get("standings-rank"), texts.get("standings-name")];
    header.extend(board.columns().iter().map(|it| it.number().to_string()));
    let further = ["standings-total", "standings-wins", "standings-seconds"];
    header.extend(further.map(|message| texts.get(message)));
    if board.ranking.is_decided_by(TieBreak::ShareBeaten) {
        header.push(texts.get("standings-scores"));
    }

    let rank_width = header[0].chars().count();
    let mut rows = vec![header];
    let shares = wording::deciding_shares(board, texts);
    for (line, share) in board.ranking.lines.iter().zip(shares) {
        let rank = to_the_right(&line.rank.to_string(), rank_width);
        let mut row = vec![rank, line.name.clone()];
        row.extend(figures(board, line, texts));
        row.extend(share.map(|share| marked(share, line, TieBreak::ShareBeaten)));
        rows.push(row);
    }
    with_figures(&rows, LABEL_COLUMNS)
}

/// Returns a person's points in each column, their total, their wins and their second places.
fn figures(board: &Scoreboard, line: &Standing, texts: &Texts) -> Vec<String> {
    let cells = board.cells(line).into_iter();
    let mut figures: Vec<String> = cells
        .map(|cell| wording::cell_text(cell, |points| decimal(points, texts)))
        .collect();
    figures.push(decimal(line.points, texts));
    figures.push(marked(line.wins.to_string(), line, TieBreak::Wins));
    figures.push(marked(line.seconds.to_string(), line, TieBreak::Seconds));
    figures
}

fn decimal(points: Points, texts: &Texts) -> String {
    texts.number(points.to_f64(), DECIMALS)
}

/// Marks the figure of a tie-break, if it separates the line from a neighbour.
fn marked(figure: String, line: &Standing, tie_break: TieBreak) -> String {
    if line.tie_breaks.contains(&tie_break) {
        return format!("{TIE_MARK}{figure}");
    }
    figure
}

/// Says what each column is about, and what the table's signs mean.
fn notes(board: &Scoreboard, texts: &Texts) -> Result<String> {
    let mut rows = Vec::new();
    for column in board.columns() {
        let title = wording::column_title(board, column, texts)?;
        rows.push([column.number().to_string(), title]);
    }
    for (cell, message) in wording::special_cells(board) {
        let sign = wording::cell_text(cell, |points| decimal(points, texts));
        rows.push([sign, texts.get(message)]);
    }

    let ranking = &board.ranking;
    if ranking.lines.iter().any(|line| !line.tie_breaks.is_empty()) {
        rows.push([TIE_MARK.to_owned(), texts.get("standings-tie-mark")]);
    }
    if ranking.is_decided_by(TieBreak::ShareBeaten) {
        rows.push(["%".to_owned(), texts.get("standings-scores-rule")]);
    }

    let sign_widths = rows.iter().map(|[sign, _]| sign.chars().count());
    let sign_width = sign_widths.max().unwrap_or(0);
    let lines = rows
        .iter()
        .map(|[sign, meaning]| format!("{sign:>sign_width$}  {meaning}\n"));
    Ok(lines.collect())
}
