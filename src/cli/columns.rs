//! Lines rows of cells up for the terminal.

use unicode_width::UnicodeWidthStr;

const NARROW_GAP: &str = "  ";
const WIDE_GAP: &str = "   ";

/// Lines up rows of words, which stand to the left.
pub fn lined_up(rows: &[Vec<String>]) -> String {
    padded(rows, usize::MAX, NARROW_GAP)
}

/// Lines up rows that have a label and then numbers, which stand to the right.
pub fn with_numbers(rows: &[Vec<String>]) -> String {
    padded(rows, 1, NARROW_GAP)
}

/// Lines up a report's table: so many columns of labels, and then figures, with wider gaps.
pub fn with_figures(rows: &[Vec<String>], label_columns: usize) -> String {
    padded(rows, label_columns, WIDE_GAP)
}

/// Puts spaces before a text, until the terminal shows it at least `width` wide.
pub fn to_the_right(text: &str, width: usize) -> String {
    " ".repeat(width.saturating_sub(text.width())) + text
}

/// Pads each cell to the width of its column. The first `left_columns` stand to the left.
fn padded(rows: &[Vec<String>], left_columns: usize, gap: &str) -> String {
    let widths: Vec<usize> = (0..).map_while(|column| width(rows, column)).collect();
    let mut text = String::new();
    for row in rows {
        let mut cells = Vec::new();
        for (column, (cell, &width)) in row.iter().zip(&widths).enumerate() {
            let padding = " ".repeat(width - cell.width());
            cells.push(if column < left_columns {
                format!("{cell}{padding}")
            } else {
                format!("{padding}{cell}")
            });
        }
        text += cells.join(gap).trim_end();
        text.push('\n');
    }
    text
}

/// Returns how wide the terminal shows a column's widest cell, or `None` if no row has that column.
fn width(rows: &[Vec<String>], column: usize) -> Option<usize> {
    let cells = rows.iter().filter_map(|row| row.get(column));
    cells.map(|cell| cell.width()).max()
}
