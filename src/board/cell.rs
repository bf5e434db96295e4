//! Places on the squared paper that a board is drawn on, whether or not a point lies there.

use std::fmt;

use num_integer::Integer;

/// How many letters there are to name columns with.
const ALPHABET_LENGTH: i64 = 26;
const MAX_COLUMN_LETTERS: usize = 2;
const MAX_ROW_DIGITS: usize = 3;

/// The last column, `zz`. Columns run from `a` to `z`, and then from `aa` on.
pub const MAX_COLUMN: i64 = ALPHABET_LENGTH + ALPHABET_LENGTH * ALPHABET_LENGTH;
/// The top row.
pub const MAX_ROW: i64 = 999;

/// A place that is named as on a chessboard, such as `d2`. Cells sort by column, and then by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell {
    /// The column from the left, where `a` is 1.
    pub column: i64,
    /// The row, which grows upwards. It is the number in the cell's name.
    pub row: i64,
}

/// A move from one cell to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellStep {
    /// How many columns it goes to the right.
    across: i64,
    /// How many rows it goes up.
    up: i64,
}

/// The constants are the steps to the eight cells round a cell. North is up.
impl CellStep {
    /// The step to the next cell up.
    pub const NORTH: Self = Self::new(0, 1);
    /// The step to the next cell up and to the right.
    pub const NORTH_EAST: Self = Self::new(1, 1);
    /// The step to the next cell to the right.
    pub const EAST: Self = Self::new(1, 0);
    /// The step to the next cell down and to the right.
    pub const SOUTH_EAST: Self = Self::new(1, -1);
    /// The step to the next cell down.
    pub const SOUTH: Self = Self::new(0, -1);
    /// The step to the next cell down and to the left.
    pub const SOUTH_WEST: Self = Self::new(-1, -1);
    /// The step to the next cell to the left.
    pub const WEST: Self = Self::new(-1, 0);
    /// The step to the next cell up and to the left.
    pub const NORTH_WEST: Self = Self::new(-1, 1);

    /// Makes a step of so many columns to the right and so many rows up.
    pub const fn new(across: i64, up: i64) -> Self {
        Self { across, up }
    }

    /// Returns the step that keeps only the signs of this one, which is its compass direction.
    pub fn signs(self) -> Self {
        Self::new(self.across.signum(), self.up.signum())
    }
}

impl Cell {
    /// Makes the cell in this column and row. For `a1`, both are 1.
    pub fn new(column: i64, row: i64) -> Self {
        Self { column, row }
    }

    /// Reads a name from `a0` to `zz999`.
    pub fn parse(name: &str) -> Option<Self> {
        let end_of_letters = name.find(|c: char| !c.is_ascii_lowercase())?;
        let (letters, digits) = name.split_at(end_of_letters);
        let is_well_formed = (1..=MAX_COLUMN_LETTERS).contains(&letters.len())
            && (1..=MAX_ROW_DIGITS).contains(&digits.len())
            && digits.bytes().all(|digit| digit.is_ascii_digit());
        if !is_well_formed {
            return None;
        }

        let mut column = 0;
        for letter in letters.bytes() {
            column = column * ALPHABET_LENGTH + i64::from(letter - b'a') + 1;
        }
        Some(Self::new(column, digits.parse().ok()?))
    }

    /// Returns whether it is dark on a chequered board, as `a1` is.
    pub fn is_dark(&self) -> bool {
        (self.column + self.row) % 2 == 0
    }

    /// Returns the shortest step that, taken again and again, leads straight to `other`.
    pub fn heading(self, other: Self) -> CellStep {
        let across = other.column - self.column;
        let up = other.row - self.row;
        let step_count = across.gcd(&up).max(1);
        CellStep::new(across / step_count, up / step_count)
    }

    /// Returns the cell that a step leads to.
    pub fn moved(self, step: CellStep) -> Self {
        Self::new(self.column + step.across, self.row + step.up)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", column_name(self.column), self.row)
    }
}

/// Returns the letters of a column, which is counted from 1.
pub fn column_name(column: i64) -> String {
    let letter = |index: i64| char::from(b'a' + index as u8);
    let (full_alphabets, last_letter) = (column - 1).div_rem(&ALPHABET_LENGTH);

    let mut name = String::new();
    if full_alphabets > 0 {
        name.push(letter(full_alphabets - 1));
    }
    name.push(letter(last_letter));
    name
}

/// Returns every cell on the straight lines from each corner to the next, in that order.
pub fn cells_along(corners: &[Cell]) -> Vec<Cell> {
    let Some((&first, rest)) = corners.split_first() else {
        return Vec::new();
    };

    let mut cells = vec![first];
    let mut at = first;
    for &corner in rest {
        let heading = at.heading(corner);
        while at != corner {
            at = at.moved(heading);
            cells.push(at);
        }
    }
    cells
}

/// Returns the lower left and the upper right corner of the smallest rectangle round `cells`.
pub fn bounds(cells: impl IntoIterator<Item = Cell>) -> Option<(Cell, Cell)> {
    let mut cells = cells.into_iter();
    let mut low = cells.next()?;
    let mut high = low;
    for cell in cells {
        low = Cell::new(low.column.min(cell.column), low.row.min(cell.row));
        high = Cell::new(high.column.max(cell.column), high.row.max(cell.row));
    }
    Some((low, high))
}

/// Returns every cell of a block, row by row. Two corners span a rectangle, and more span a convex
/// polygon.
pub fn block(corners: &[Cell]) -> Vec<Cell> {
    let Some((low, high)) = bounds(corners.iter().copied()) else {
        return Vec::new();
    };
    let is_rectangle = corners.len() == 2;
    let polygon = convex_hull(corners);

    let mut cells = Vec::new();
    for row in low.row..=high.row {
        for column in low.column..=high.column {
            let cell = Cell::new(column, row);
            if is_rectangle || is_in_polygon(cell, &polygon) {
                cells.push(cell);
            }
        }
    }
    cells
}

/// Returns whether a cell lies in or on a convex polygon, whose corners are given anticlockwise.
fn is_in_polygon(cell: Cell, corners: &[Cell]) -> bool {
    let next_corners = corners.iter().cycle().skip(1);
    let mut sides = corners.iter().zip(next_corners);
    sides.all(|(&from, &to)| cross_product(from, to, cell) >= 0)
}

/// Returns the corners of the smallest convex polygon round `cells`, anticlockwise.
///
/// This is Andrew's monotone chain: a pass from left to right finds the lower half, and a pass back
/// finds the upper half.
pub fn convex_hull(cells: &[Cell]) -> Vec<Cell> {
    let mut sorted = cells.to_vec();
    sorted.sort();
    sorted.dedup();
    if sorted.len() < 3 {
        return sorted;
    }

    let lower = half_hull(sorted.iter().copied());
    let upper = half_hull(sorted.iter().copied().rev());
    [lower, upper].concat()
}

/// Returns the chain through sorted cells that only turns left. Its last corner is left out, since
/// the other half begins with it.
fn half_hull(cells: impl Iterator<Item = Cell>) -> Vec<Cell> {
    let mut chain = Vec::new();
    for cell in cells {
        while let [.., before, last] = chain[..]
            && cross_product(before, last, cell) <= 0
        {
            chain.pop();
        }
        chain.push(cell);
    }
    chain.pop();
    chain
}

/// Returns a positive number if the way from `a` over `b` to `c` turns left, a negative one if it
/// turns right, and zero if the three lie in line.
fn cross_product(a: Cell, b: Cell, c: Cell) -> i64 {
    (b.column - a.column) * (c.row - a.row) - (b.row - a.row) * (c.column - a.column)
}
