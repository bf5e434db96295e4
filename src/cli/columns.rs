//! Rows of words, lined up for the terminal.

/// Pads each cell to the width of its column.
pub fn lined_up(rows: &[Vec<String>]) -> String {
    padded(rows, usize::MAX, "  ")
}

/// The same for a label and then numbers, which stand to the right.
pub fn with_numbers(rows: &[Vec<String>]) -> String {
    padded(rows, 1, "  ")
}

pub fn padded(rows: &[Vec<String>], first_number: usize, gap: &str) -> String {
    let width = |column: usize| {
        rows.iter()
            .filter_map(|row| Some(row.get(column)?.chars().count()))
            .max()
    };
    let widths: Vec<usize> = (0..).map_while(width).collect();
    let line = |row: &Vec<String>| {
        let pad = |(column, cell): (usize, &String)| {
            let width = widths[column];
            if column < first_number {
                format!("{cell:width$}")
            } else {
                format!("{cell:>width$}")
            }
        };
        let cells: Vec<String> = row.iter().enumerate().map(pad).collect();
        cells.join(gap).trim_end().to_owned() + "\n"
    };
    rows.iter().map(line).collect()
}
