//! Reads the rows of an `.xlsx`, `.ods` or `.xls` workbook, and picks the tab with the people.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::io::Cursor;
use std::path::Path;

use calamine::{
    Data, Ods, Reader, SheetType, SheetVisible, Sheets, Xls, XlsError, XlsOptions, Xlsx,
};

use super::archive::{self, Archive, MAX_SPANNED_CELLS, MAX_UNPACKED_MIB};
use super::cell::{Cell, EMPTY_CELL};
use super::header::Header;
use super::table::{
    MAX_BYTES, MAX_COLUMNS, MAX_ROWS, Row, SAMPLE_ROWS, TOP_ROWS, Table, refuse_too_many_rows,
};
use crate::diagnostic::{Code, Diagnostic, Result, Warnings};
use crate::files::slashed;

/// How a zip archive begins, such as an `.xlsx` or an `.ods`.
const ZIP_START: &[u8] = b"PK\x03\x04";

/// How a compound file begins, such as an `.xls`, or an `.xlsx` with a password.
const COMPOUND_START: &[u8] = b"\xd0\xcf\x11\xe0";

/// The people are looked for on so many tabs, unless the user names one.
const MAX_SEARCHED_TABS: usize = 16;

/// What stands between the cells of a row when it is quoted.
const QUOTE_SEPARATOR: &str = "; ";

/// Returns whether a file begins as workbooks do, whatever its name.
pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP_START) || bytes.starts_with(COMPOUND_START)
}

/// Reads the `wanted` tab of a workbook, or else the visible one that `choose` picks by its name,
/// or else the one that seems to hold the people.
pub fn read(
    path: &Path,
    bytes: &[u8],
    wanted: Option<&str>,
    choose: impl FnOnce(&[String]) -> Result<Option<&String>>,
    warnings: &Warnings,
) -> Result<Table> {
    let mut workbook = Workbook::open(path, bytes)?;
    let tab = match wanted {
        Some(wanted) => workbook.tab_called(wanted)?,
        None => match choose(&workbook.visible_tabs())? {
            Some(tab) => tab.clone(),
            None => workbook.choose_tab(warnings)?,
        },
    };
    let rows = workbook.rows(&tab, MAX_ROWS + 1)?;
    refuse_too_many_rows(path, rows.len())?;

    let title = match workbook.tabs.sheets_metadata() {
        [_] => slashed(path),
        _ => format!("{} [{tab}]", slashed(path)),
    };
    Ok(Table {
        title,
        encoding: None,
        tabs: workbook.visible_tabs(),
        rows,
        comments: Vec::new(),
    })
}

struct Workbook<'a> {
    path: &'a Path,
    tabs: Sheets<Cursor<&'a [u8]>>,
}

impl<'a> Workbook<'a> {
    fn open(path: &'a Path, bytes: &'a [u8]) -> Result<Self> {
        let tabs = if bytes.starts_with(ZIP_START) {
            open_zipped(path, bytes)?
        } else {
            open_xls(path, bytes)?
        };
        Ok(Self { path, tabs })
    }

    /// Returns the name of the tab that a value of `--tab` stands for: a name, or a number from 1.
    fn tab_called(&self, wanted: &str) -> Result<String> {
        let names = self.tabs.sheet_names();
        let key = wanted.trim().to_lowercase();
        let by_name = names.iter().find(|name| name.trim().to_lowercase() == key);
        let by_number = || names.get(key.parse::<usize>().ok()?.checked_sub(1)?);

        let found = by_name.or_else(by_number).cloned();
        found.ok_or_else(|| Diagnostic::unknown(Code::BadRoster, "tab", wanted, &names))
    }

    /// Returns the first visible tab that has a header for names, or else the first that is filled.
    fn choose_tab(&mut self, warnings: &Warnings) -> Result<String> {
        let mut filled = Vec::new();
        let mut headed = None;
        for tab in self.visible_tabs().into_iter().take(MAX_SEARCHED_TABS) {
            let rows = self.rows(&tab, TOP_ROWS + SAMPLE_ROWS)?;
            if Header::find(&rows).is_some_and(|header| header.heads_names) {
                headed.get_or_insert_with(|| tab.clone());
            }
            if !rows.is_empty() {
                filled.push(tab);
            }
        }

        let Some(chosen) = headed.or_else(|| filled.first().cloned()) else {
            let message = format!("`{}` names nobody: it is empty", slashed(self.path));
            return Err(Diagnostic::error(Code::BadRoster, message));
        };
        filled.retain(|tab| *tab != chosen);
        if let Some(other) = filled.first() {
            let others = filled.join("`, `");
            let message = format!("only the tab `{chosen}` is read, and not `{others}`");
            let hint = format!("`--tab '{other}'` reads another; `--tab '{chosen}'` settles it");
            warnings.add(Diagnostic::warning(Code::RosterColumn, message).hint(hint));
        }
        Ok(chosen)
    }

    fn visible_tabs(&self) -> Vec<String> {
        let tabs = self.tabs.sheets_metadata().iter();
        tabs.filter(|tab| tab.typ == SheetType::WorkSheet && tab.visible == SheetVisible::Visible)
            .map(|tab| tab.name.clone())
            .collect()
    }

    /// Returns the rows of a tab that have something in them, up to `max_rows`.
    fn rows(&mut self, tab: &str, max_rows: usize) -> Result<Vec<Row>> {
        let path = self.path;
        let mut grid = Grid::new(max_rows);

        // An `.xlsx` is read cell by cell, so that one in a far corner costs nothing.
        if let Sheets::Xlsx(xlsx) = &mut self.tabs {
            let cells = xlsx.worksheet_cells_reader(tab);
            let mut cells = cells.map_err(|why| unreadable(path, why))?;
            while !grid.is_full()
                && let Some(cell) = cells.next_cell().map_err(|why| unreadable(path, why))?
            {
                let (row, column) = cell.get_position();
                let value = Data::from(cell.get_value().clone());
                grid.add(row as usize, column as usize, &value);
            }
        } else {
            let range = self.tabs.worksheet_range(tab);
            let range = range.map_err(|why| unreadable(path, why))?;
            let (top, left) = range.start().unwrap_or_default();
            for (row, column, value) in range.used_cells() {
                grid.add(top as usize + row, left as usize + column, value);
            }
        }

        if grid.bytes > MAX_BYTES as usize {
            let limit = format!("{} MiB of text on the tab `{tab}`", MAX_BYTES >> 20);
            return Err(too_large(path, &limit));
        }
        Ok(grid.into_rows())
    }
}

fn open_zipped<'a>(path: &Path, bytes: &'a [u8]) -> Result<Sheets<Cursor<&'a [u8]>>> {
    match archive::measure(bytes).map_err(|why| unreadable(path, why))? {
        Archive::Xlsx => Xlsx::new(Cursor::new(bytes))
            .map(Sheets::Xlsx)
            .map_err(|why| unreadable(path, why)),
        Archive::Ods => Ods::new(Cursor::new(bytes))
            .map(Sheets::Ods)
            .map_err(|why| unreadable(path, why)),
        Archive::TooLarge => Err(too_large(path, &format!("{MAX_UNPACKED_MIB} MiB unpacked"))),
        Archive::TooFarApart => Err(too_far_apart(path)),
    }
}

fn open_xls<'a>(path: &Path, bytes: &'a [u8]) -> Result<Sheets<Cursor<&'a [u8]>>> {
    let mut options = XlsOptions::default();
    options.max_cells = MAX_SPANNED_CELLS as usize;
    match Xls::new_with_options(Cursor::new(bytes), options) {
        Ok(xls) => Ok(Sheets::Xls(xls)),
        Err(XlsError::CellLimitExceeded { .. }) => Err(too_far_apart(path)),
        Err(why) => Err(unreadable(path, why)),
    }
}

fn unreadable(path: &Path, why: impl Display) -> Diagnostic {
    let message = format!("`{}` cannot be read as a workbook: {why}", slashed(path));
    Diagnostic::error(Code::BadRoster, message)
        .hint("it may be damaged, have a password, or be another kind of document")
        .hint("open it, and save it as `.xlsx` or export it as CSV")
}

fn too_large(path: &Path, limit: &str) -> Diagnostic {
    let message = format!("`{}` is larger than the limit of {limit}", slashed(path));
    Diagnostic::error(Code::FileTooLarge, message)
        .hint("copy those who play into a workbook of their own")
}

fn too_far_apart(path: &Path) -> Diagnostic {
    too_large(path, &format!("{MAX_SPANNED_CELLS} cells"))
        .hint("empty cells count up to the last filled one; Ctrl+End goes to that")
}

/// Gathers the filled cells of a tab, which may come in any order.
struct Grid {
    /// The text of each cell by its row and its column, which count from 0.
    rows: BTreeMap<usize, BTreeMap<usize, String>>,
    max_rows: usize,
    /// How long the cells would be as CSV.
    bytes: usize,
}

impl Grid {
    fn new(max_rows: usize) -> Self {
        Self {
            rows: BTreeMap::new(),
            max_rows,
            bytes: 0,
        }
    }

    fn is_full(&self) -> bool {
        self.rows.len() >= self.max_rows || self.bytes > MAX_BYTES as usize
    }

    fn add(&mut self, row: usize, column: usize, value: &Data) {
        let text = text_of(value);
        if text.trim().is_empty() || self.is_full() {
            return;
        }

        let cells = self.rows.entry(row).or_default();
        let last_column = cells.keys().next_back().copied().unwrap_or(0);
        let separators = column.min(MAX_COLUMNS).saturating_sub(last_column);
        self.bytes += text.len() + separators;
        cells.insert(column, text);
    }

    fn into_rows(self) -> Vec<Row> {
        let mut rows: Vec<Row> = Vec::new();
        for (index, texts) in self.rows {
            let mut cells = Vec::new();
            for (&column, text) in texts.range(..MAX_COLUMNS) {
                cells.resize(column, EMPTY_CELL.clone());
                cells.push(Cell::new(text));
            }
            cells.shrink_to_fit();

            let texts: Vec<String> = texts.into_values().collect();
            let mut row = Row::new(index + 1, &texts.join(QUOTE_SEPARATOR), cells);
            row.follows_gap = rows.last().is_some_and(|above| above.line + 1 < row.line);
            rows.push(row);
        }
        rows
    }
}

/// Returns a cell as text: a whole number without decimals, and a date as `2027-01-15`.
fn text_of(value: &Data) -> String {
    match value {
        Data::DateTime(date) if date.is_datetime() => {
            let (year, month, day, ..) = date.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02}")
        }
        // A formula that has failed says nothing, as `#N/A` for a number that nobody has.
        Data::Error(_) => "#".to_owned(),
        other => other.to_string(),
    }
}
