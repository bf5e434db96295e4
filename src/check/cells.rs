//! Cells of the sheet that play writes twice, or never.

use std::collections::BTreeSet;

use crate::catalogue::Game;
use crate::catalogue::RowRepeat;
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::sheet::{Filled, Line};
use crate::sim::Record;

/// Follows the games that `check` plays.
pub struct Audit<'a> {
    game: &'a Game,
    written: BTreeSet<Line>,
    /// The calls that have been found at fault, by where they start.
    faulted: BTreeSet<usize>,
}

impl<'a> Audit<'a> {
    pub fn new(game: &'a Game) -> Self {
        Self {
            game,
            written: BTreeSet::new(),
            faulted: BTreeSet::new(),
        }
    }

    /// What this game shows that no earlier one did, so that the caller can add how to replay it.
    pub fn add(&mut self, record: &Record) -> Vec<Diagnostic> {
        let Some(sheet) = &self.game.definition.sheet else {
            return Vec::new();
        };
        let filled = Filled::new(sheet, &record.seating, &record.events);
        self.written.extend(filled.written());
        let mut found = Vec::new();
        for ((row, number), span) in filled.written_twice {
            if self.faulted.insert(span.start) {
                let cell = sheet.rows[row].cell(number);
                let error = Diagnostic::error(
                    Code::CellWrittenTwice,
                    format!("this writes to `{cell}` a second time"),
                );
                found.push(
                    error
                        .at(self.game.place(span))
                        .hint("give the row a `repeat`, or `shape = \"tally\"`"),
                );
            }
        }
        for span in filled
            .unplaced
            .into_iter()
            .filter(|span| self.faulted.insert(span.start))
        {
            let error =
                Diagnostic::error(Code::CellMissing, "these points have no place on the sheet");
            found.push(
                error
                    .at(self.game.place(span))
                    .hint("add `at=`, or give the table a row with `shape = \"tally\"`"),
            );
        }
        found
    }

    /// The rows that no game has written in.
    pub fn unwritten(&self) -> Result<Vec<Diagnostic>> {
        let rows = self
            .game
            .definition
            .sheet
            .iter()
            .flat_map(|sheet| sheet.rows.iter().enumerate());
        let mut found = Vec::new();
        for (index, row) in rows.filter(|(_, row)| row.takes_entries()) {
            let repeat = row
                .repeat
                .as_ref()
                .filter(|_| !RowRepeat::of(row).is_open());
            let count = repeat.map_or(Ok(1), |repeat| self.game.quantity(repeat))?;
            let Some(number) = (1..=count).find(|number| !self.written.contains(&(index, *number)))
            else {
                continue;
            };
            let cell = row.cell(number);
            let warning =
                Diagnostic::warning(Code::CellNeverWritten, format!("no game wrote to `{cell}`"));
            found.push(
                warning
                    .at(self.game.place(row.span()))
                    .hint("remove the row, or let an example reach it"),
            );
        }
        Ok(found)
    }
}
