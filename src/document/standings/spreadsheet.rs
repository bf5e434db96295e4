//! A scoreboard as a CSV file that a spreadsheet opens without a question.

use csv::{QuoteStyle, Terminator, WriterBuilder};

use super::wording::column_title;
use crate::diagnostic::Result;
use crate::night::{Points, Scoreboard, Standing, TieBreak};
use crate::text::Texts;

/// Without this byte order mark, Excel does not read the file as UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// A spreadsheet takes a cell that begins with one of these for a formula.
const FORMULA_STARTS: [char; 6] = ['=', '+', '-', '@', '\t', '\r'];

/// Thirds and the like are rounded to so many decimals.
const DECIMALS: usize = 4;

/// Returns the CSV file of a scoreboard, for a spreadsheet that is set to the language of `texts`.
///
/// Where that language has a decimal comma, its spreadsheets expect semicolons between cells.
pub fn to_csv(board: &Scoreboard, texts: &Texts) -> Result<Vec<u8>> {
    let spreadsheet = Spreadsheet {
        board,
        decimal_mark: texts.spreadsheet_decimal_point().to_string(),
        has_shares: board.ranking.is_decided_by(TieBreak::ShareBeaten),
    };
    let mut rows = vec![spreadsheet.header(texts)?];
    rows.extend(board.ranking.lines.iter().map(|line| spreadsheet.row(line)));

    let has_decimal_comma = texts.decimal_point() == ',';
    let mut writer = WriterBuilder::new()
        .delimiter(if has_decimal_comma { b';' } else { b',' })
        // A spreadsheet that expects the other delimiter must not find a formula inside a name.
        .quote_style(QuoteStyle::NonNumeric)
        .terminator(Terminator::CRLF)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    for row in rows {
        writer.write_record(row).expect("all rows are equally long");
    }
    Ok(writer.into_inner().expect("memory can be written to"))
}

struct Spreadsheet<'a> {
    board: &'a Scoreboard,
    decimal_mark: String,
    /// Whether there is a column for the share of simulated games.
    has_shares: bool,
}

impl Spreadsheet<'_> {
    fn header(&self, texts: &Texts) -> Result<Vec<String>> {
        let mut cells = vec![texts.get("standings-rank"), texts.get("standings-name")];
        for column in self.board.columns() {
            let title = column_title(self.board, column, texts)?;
            cells.push(format!("{}: {title}", column.number()));
        }
        let further = ["standings-total", "standings-wins", "standings-seconds"];
        cells.extend(further.map(|message| texts.get(message)));
        if self.has_shares {
            cells.push(format!("{} (%)", texts.get("standings-scores")));
        }
        Ok(cells.iter().map(|cell| as_text(cell)).collect())
    }

    fn row(&self, line: &Standing) -> Vec<String> {
        let mut cells = vec![line.rank.to_string(), as_text(&line.name)];
        for cell in self.board.cells(line) {
            cells.push(self.number(cell.points().map(Points::to_f64)));
        }
        cells.push(self.number(Some(line.points.to_f64())));
        cells.push(line.wins.to_string());
        cells.push(line.seconds.to_string());
        if self.has_shares {
            cells.push(self.number(line.share_beaten.map(|share| 100.0 * share)));
        }
        cells
    }

    /// Writes a number without needless zeros. The cell of a missing one is empty.
    fn number(&self, value: Option<f64>) -> String {
        let Some(value) = value else {
            return String::new();
        };
        let digits = format!("{value:.DECIMALS$}");
        let digits = digits.trim_end_matches('0').trim_end_matches('.');
        digits.replace('.', &self.decimal_mark)
    }
}

/// Puts an apostrophe before a text that would pass for a formula.
fn as_text(text: &str) -> String {
    if text.starts_with(FORMULA_STARTS) {
        return format!("'{text}");
    }
    text.to_owned()
}
