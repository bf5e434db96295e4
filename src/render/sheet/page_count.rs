//! Refuses sheets that take too many pages, before they are laid out.
//!
//! Only the templates know what fits a page. So a small sample of each shape of sheet is laid out,
//! and the rest is multiplication.

use std::collections::BTreeMap;

use super::lay_out_batch;
use crate::catalogue::Catalogue;
use crate::diagnostic::{Diagnostic, Result, counted};
use crate::document::sheet::PrintedSheet;
use crate::render::{MAX_PAGES, PrintSettings, refuse_too_many_pages};

/// No page holds more sheets or slips for one player than this.
const MAX_PRINTS_ON_A_PAGE: usize = 32;
/// A table has roughly so many boxes on a page.
const USUAL_BOXES_ON_A_PAGE: usize = 100;
/// A document of roughly up to so many pages is laid out without a trial.
const MAX_PAGES_WITHOUT_TRIAL: usize = MAX_PAGES / 10;

/// A trial of sheets that share their pages adds so many. They fill whole pages, whether 2, 3, 4,
/// 5, 6, 8, 10 or 12 fit one.
const PRINTS_IN_A_TRIAL: usize = 120;
/// A table with more boxes than this is tried with only some of its rows.
const MAX_BOXES_IN_A_TRIAL: usize = 6000;
/// Those rows may break into pages less well than all, so only this share of the result is certain.
const CERTAIN_SHARE: f64 = 0.95;

/// One shape of sheet, and how many tables get it.
#[derive(Clone, Copy)]
pub struct PrintRun<'a> {
    /// The sheet of the first of those tables.
    pub sheet: &'a PrintedSheet,
    /// The number of tables.
    pub tables: usize,
}

/// Refuses sheets that take too many pages together with so many `other_pages`.
pub fn refuse_too_many_sheets<'a>(
    catalogue: &Catalogue,
    sheets: impl IntoIterator<Item = &'a PrintedSheet>,
    other_pages: usize,
    print: &PrintSettings,
) -> Result<()> {
    let runs = print_runs(sheets);
    let least: Vec<usize> = runs.iter().map(|run| run.least_pages()).collect();
    refuse_in_sum(&runs, &least, other_pages)?;

    let rough: usize = runs.iter().map(|run| run.rough_pages()).sum();
    if rough + other_pages <= MAX_PAGES_WITHOUT_TRIAL {
        return Ok(());
    }

    let trial = Trial {
        catalogue: &catalogue.silenced(),
        print,
    };
    let mut tried = Vec::new();
    for run in &runs {
        tried.push(run.tables * trial.pages(run.sheet)?);
    }
    refuse_in_sum(&runs, &tried, other_pages)
}

/// Groups the sheets by their shapes.
fn print_runs<'a>(sheets: impl IntoIterator<Item = &'a PrintedSheet>) -> Vec<PrintRun<'a>> {
    let mut by_shape = BTreeMap::new();
    for sheet in sheets {
        let first = PrintRun { sheet, tables: 0 };
        by_shape.entry(sheet.length_key()).or_insert(first).tables += 1;
    }
    by_shape.into_values().collect()
}

/// Refuses runs that take so many `pages` each, and blames the longest.
fn refuse_in_sum(runs: &[PrintRun<'_>], pages: &[usize], other_pages: usize) -> Result<()> {
    let Err(error) = refuse_too_many_pages(pages.iter().sum::<usize>() + other_pages) else {
        return Ok(());
    };
    match runs.iter().zip(pages).max_by_key(|(_, pages)| **pages) {
        Some((longest, pages)) => Err(longest.blame(error, *pages)),
        None => Err(error),
    }
}

impl PrintRun<'_> {
    /// Refuses a run that has too many pages in any layout.
    pub fn refuse_by_counting(self) -> Result<()> {
        refuse_in_sum(&[self], &[self.least_pages()], 0)
    }

    /// Returns the pages that it takes in any layout.
    fn least_pages(self) -> usize {
        let sheet = self.sheet;
        let may_share_pages = sheet.sides.len() == 1 || sheet.holders() > 1;
        let paper = if may_share_pages {
            sheet.prints().div_ceil(MAX_PRINTS_ON_A_PAGE)
        } else {
            sheet.prints()
        };
        self.tables * (paper + usize::from(sheet.has_extra_rule_card()))
    }

    /// Returns a guess at its pages, which is seldom too low.
    fn rough_pages(self) -> usize {
        let pages_of_one = self.sheet.plays() * (1 + self.sheet.boxes() / USUAL_BOXES_ON_A_PAGE);
        self.tables * self.sheet.prints() * pages_of_one
    }

    /// Adds to an error what this run's `pages` are made of, and how to get fewer.
    fn blame(self, error: Diagnostic, pages: usize) -> Diagnostic {
        let sheet = self.sheet;
        let mut factors = Vec::new();
        let mut remedies = Vec::new();
        if self.tables > 1 {
            factors.push(counted(self.tables, "table"));
            remedies.push("fewer tables");
        }
        if sheet.holders() > 1 {
            factors.push(counted(sheet.holders(), "player"));
            remedies.push("fewer players");
        }
        if sheet.copies > 1 {
            factors.push(format!("{} copies", sheet.copies));
            remedies.push("fewer `--copies`");
        }

        if sheet.plays() > 1 {
            factors.push(counted(sheet.plays(), "game"));
            remedies.push("fewer games on a sheet");
        }

        let games = self.tables * sheet.prints() * sheet.plays();
        let has_long_table = pages > 2 * games && !sheet.rows().is_empty();
        if has_long_table {
            let rows = counted(sheet.rows().len(), "row");
            let columns = counted(sheet.sides.len(), "column");
            factors.push(format!("a sheet of {rows} and {columns}"));
            remedies.push("fewer rows, boxes or columns on the sheet");
        } else {
            factors.push("its sheet".to_owned());
        }

        let title = sheet.title();
        let mut cause = format!("{title} takes {pages} of them: {}", factors.join(" × "));
        if sheet.has_extra_rule_card() {
            cause += &format!(", and {}", counted(self.tables, "rule card"));
            remedies.push("no `--rules`");
        }

        let error = error.hint(cause);
        if remedies.is_empty() {
            return error;
        }
        error.hint(format!("it gets shorter with {}", remedies.join(", or ")))
    }
}

/// Lays out samples of sheets, to count their pages.
struct Trial<'a> {
    catalogue: &'a Catalogue,
    print: &'a PrintSettings,
}

impl Trial<'_> {
    /// Returns the pages of one table's sheet with all its prints, or a few less.
    fn pages(&self, sheet: &PrintedSheet) -> Result<usize> {
        let prints = sheet.prints();
        if sheet.boxes() > MAX_BOXES_IN_A_TRIAL {
            return Ok(prints * self.pages_of_long_table(sheet)?);
        }
        if sheet.copies == 1 && sheet.holders() <= sheet.sides.len() {
            return self.lay_out(sheet.clone());
        }

        // The first print brings the rule card, and whatever else is there only once.
        let first = self.lay_out(sheet.with_prints(1))?;
        let second = self.lay_out(sheet.with_prints(2))?.saturating_sub(first);
        if second > 0 {
            return Ok(first + (prints - 1) * second);
        }
        let many = self.lay_out(sheet.with_prints(1 + PRINTS_IN_A_TRIAL))?;
        Ok(first + (prints - 1) * many.saturating_sub(first) / PRINTS_IN_A_TRIAL)
    }

    /// Returns the pages that one print of a long table takes at least, to judge by some rows.
    fn pages_of_long_table(&self, sheet: &PrintedSheet) -> Result<usize> {
        let sample = sheet.thinned(sheet.boxes().div_ceil(MAX_BOXES_IN_A_TRIAL));
        let by_rows = sheet.rows().len() as f64 / sample.rows().len() as f64;
        let by_boxes = sheet.boxes() as f64 / sample.boxes() as f64;

        // The sample's last page may be nearly empty.
        let full_pages = self.lay_out(sample)? - 1;
        let pages = full_pages as f64 * by_rows.min(by_boxes) * CERTAIN_SHARE;
        Ok(pages as usize + 1)
    }

    fn lay_out(&self, sheet: PrintedSheet) -> Result<usize> {
        Ok(lay_out_batch(self.catalogue, vec![sheet], self.print)?.count())
    }
}
