//! How a game stands, for the terminal: the sheet's cells and totals, open fields, and counters.

use super::columns::with_numbers;
use crate::catalogue::{Game, RowRepeat};
use crate::definition::sheet::{RowDefinition, RowShape, Sheet, SheetKind};
use crate::sheet::{FilledSheet, Line, format_points};
use crate::sim::Record;
use crate::study::Narrator;
use crate::text::Texts;

/// Returns how things stand at the end of a record, as far as the game has each of them.
pub fn game_state(game: &Game, texts: &Texts, narrator: &Narrator<'_>, record: &Record) -> String {
    let state = GameState {
        game,
        texts,
        narrator,
        record,
    };
    let mut blocks = vec![state.scores(), state.open_fields(), state.counters()];
    blocks.retain(|block| !block.is_empty());
    blocks.join("\n")
}

struct GameState<'a> {
    game: &'a Game,
    texts: &'a Texts,
    narrator: &'a Narrator<'a>,
    record: &'a Record,
}

/// Returns what a side has written in a line: the values of its named columns, and then its points.
fn cell(sheet: &Sheet, filled: &FilledSheet, side: usize, line: Line) -> String {
    let column = &filled.columns[side];
    let in_order = column.values.values().chain([&column.entries]);
    let numbers: Vec<String> = in_order
        .filter_map(|entries| entries.get(&line))
        .map(|entry| format_points(entry.points, sheet.denominator()))
        .collect();
    if numbers.is_empty() {
        return "·".to_owned();
    }
    numbers.join(" / ")
}

fn labelled(label: String, cells: impl Iterator<Item = String>) -> Vec<String> {
    std::iter::once(label).chain(cells).collect()
}

impl GameState<'_> {
    /// Returns a table with a column for each side: the sheet's cells, and then the totals.
    fn scores(&self) -> String {
        let mut rows = match &self.game.definition.sheet {
            Some(sheet) => self.cells(sheet),
            None => Vec::new(),
        };
        if self.has_totals() {
            let scores = self.record.last().scores.iter();
            let totals = scores.map(|parts| format_points(*parts, self.game.denominator()));
            rows.push(labelled(self.texts.get("sheet-total"), totals));
        }
        if rows.is_empty() {
            return String::new();
        }

        let sides = (0..self.record.seating.sides.len()).map(|side| self.narrator.side_name(side));
        rows.insert(0, labelled(String::new(), sides));
        with_numbers(&rows)
    }

    fn has_totals(&self) -> bool {
        let sheet = self.game.definition.sheet.as_ref();
        if sheet.is_some_and(|sheet| sheet.total == Some(false)) {
            return false;
        }
        let is_summed = matches!(self.game.sheet_kind(), SheetKind::Table | SheetKind::Tally);
        is_summed || self.record.last().scores.iter().any(|score| *score != 0)
    }

    /// Returns a line for each repeat of each row that the rules write in.
    fn cells(&self, sheet: &Sheet) -> Vec<Vec<String>> {
        let filled = FilledSheet::new(sheet, &self.record.seating, &self.record.events);
        let mut lines = Vec::new();
        for (index, row) in sheet.rows.iter().enumerate() {
            if !row.takes_entries() {
                continue;
            }
            let repeats = self.planned_repeats(row).max(filled.repeats_used(index));
            for number in 1..=repeats {
                let label = self.label(row, number, lines.len() + 1);
                let sides = 0..filled.columns.len();
                let cells = sides.map(|side| cell(sheet, &filled, side, (index, number)));
                lines.push(labelled(label, cells));
            }
        }
        lines
    }

    /// Returns how often a row is shown even if nothing is written in it.
    fn planned_repeats(&self, row: &RowDefinition) -> usize {
        match RowRepeat::of(row) {
            RowRepeat::Once => 1,
            RowRepeat::Open => 0,
            RowRepeat::Times(count) => {
                let players = self.record.seating.players;
                self.game.repeats(count, players).unwrap_or(0)
            }
        }
    }

    /// Returns the words for the `number`th repeat of a row, which is the table's `line`th line.
    fn label(&self, row: &RowDefinition, number: usize, line: usize) -> String {
        let label = self.message(&format!("row-{}", row.id));
        if row.repeat.is_some() {
            let own = self.message(&format!("row-{}-{number}", row.id));
            let numbered = format!("{} {number}", label.unwrap_or_default());
            return own.unwrap_or_else(|| numbered.trim().to_owned());
        }
        match label {
            Some(label) => label,
            None if row.shape == RowShape::Tally => self.texts.get("replay-strokes"),
            None => line.to_string(),
        }
    }

    /// Returns a message on one line, if the game has it.
    fn message(&self, id: &str) -> Option<String> {
        let texts = self.texts;
        texts.has(id).then(|| texts.get(id).replace('\n', " "))
    }

    /// Returns a line for each side that has fields left to strike.
    fn open_fields(&self) -> String {
        let mut lines = String::new();
        for (side, open) in self.record.last().unstruck.iter().enumerate() {
            if !open.is_empty() {
                let args = [
                    ("side", self.narrator.side_name(side).into()),
                    ("fields", self.narrator.field_list(open).into()),
                ];
                lines += &self.texts.format("replay-open", &args);
                lines.push('\n');
            }
        }
        lines
    }

    /// Returns a table of the counters that each seat and the pot hold.
    fn counters(&self) -> String {
        let purse = &self.record.last().purse;
        if purse.is_empty() {
            return String::new();
        }
        let seats = self.narrator.names().iter().cloned();
        let holders = seats.chain([self.texts.get("replay-pot")]);
        let counters = purse.iter().map(i64::to_string);
        with_numbers(&[
            labelled(String::new(), holders),
            labelled(self.texts.get("replay-counters"), counters),
        ])
    }
}
