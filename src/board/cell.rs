//! Places on the squared paper that a board is drawn on, whether or not a point lies there.

use std::fmt;

use num_integer::Integer;

/// Columns run from `a` to `zz`.
pub const MAX_COLUMN: i64 = 26 * 27;
pub const MAX_ROW: i64 = 999;

/// A column and a row, as on a chessboard: `a1` is (1, 1), and rows grow upwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell {
    pub column: i64,
    pub row: i64,
}

impl Cell {
    pub fn new(column: i64, row: i64) -> Self {
        Self { column, row }
    }

    pub fn parse(name: &str) -> Option<Self> {
        let (letters, digits) = name.split_at(name.find(|c: char| !c.is_ascii_lowercase())?);
        let sound = (1..=2).contains(&letters.len())
            && (1..=3).contains(&digits.len())
            && digits.bytes().all(|digit| digit.is_ascii_digit());
        if !sound {
            return None;
        }
        let column = letters
            .bytes()
            .fold(0, |n, letter| n * 26 + i64::from(letter - b'a') + 1);
        Some(Self::new(column, digits.parse().ok()?))
    }

    /// On a chequered board, where a1 is dark.
    pub fn is_dark(&self) -> bool {
        (self.column + self.row) % 2 == 0
    }

    /// The shortest whole step that leads straight to `other`.
    pub fn heading(self, other: Self) -> (i64, i64) {
        let (across, up) = (other.column - self.column, other.row - self.row);
        let steps = across.gcd(&up).max(1);
        (across / steps, up / steps)
    }

    pub fn moved(self, (across, up): (i64, i64)) -> Self {
        Self::new(self.column + across, self.row + up)
    }

    /// Positive if `self`, `b` and `c` turn left, zero if they lie in line.
    pub fn turn(self, b: Self, c: Self) -> i64 {
        (b.column - self.column) * (c.row - self.row)
            - (b.row - self.row) * (c.column - self.column)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let letter = |n: i64| char::from(b'a' + n as u8);
        let (first, last) = (self.column - 1).div_rem(&26);
        if first > 0 {
            write!(f, "{}", letter(first - 1))?;
        }
        write!(f, "{}{}", letter(last), self.row)
    }
}

/// Every cell on the straight ways from each corner to the next.
pub fn way(corners: &[Cell]) -> Vec<Cell> {
    let mut cells: Vec<Cell> = corners.iter().take(1).copied().collect();
    for pair in corners.windows(2) {
        let (mut at, heading) = (pair[0], pair[0].heading(pair[1]));
        while at != pair[1] {
            at = at.moved(heading);
            cells.push(at);
        }
    }
    cells
}

/// The lower left and upper right corner of the smallest rectangle round `cells`.
pub fn bounds(cells: impl IntoIterator<Item = Cell>) -> Option<(Cell, Cell)> {
    cells
        .into_iter()
        .map(|cell| (cell, cell))
        .reduce(|(low, high), (cell, _)| {
            (
                Cell::new(low.column.min(cell.column), low.row.min(cell.row)),
                Cell::new(high.column.max(cell.column), high.row.max(cell.row)),
            )
        })
}

/// Every cell of a block, row by row: two corners span a rectangle, more a convex polygon.
pub fn block(corners: &[Cell]) -> Vec<Cell> {
    let Some((low, high)) = bounds(corners.iter().copied()) else {
        return Vec::new();
    };
    let rim = hull(corners);
    let inside = |cell: &Cell| {
        let mut sides = rim.iter().zip(rim.iter().cycle().skip(1));
        corners.len() == 2 || sides.all(|(a, b)| a.turn(*b, *cell) >= 0)
    };
    (low.row..=high.row)
        .flat_map(|row| (low.column..=high.column).map(move |column| Cell::new(column, row)))
        .filter(inside)
        .collect()
}

/// The corners of the smallest convex polygon round `cells`, anticlockwise.
pub fn hull(cells: &[Cell]) -> Vec<Cell> {
    let mut sorted = cells.to_vec();
    sorted.sort();
    sorted.dedup();
    if sorted.len() < 3 {
        return sorted;
    }
    let half = |cells: &mut dyn Iterator<Item = &Cell>| {
        let mut chain: Vec<Cell> = Vec::new();
        for &cell in cells {
            while matches!(chain[..], [.., a, b] if a.turn(b, cell) <= 0) {
                chain.pop();
            }
            chain.push(cell);
        }
        chain.pop();
        chain
    };
    [half(&mut sorted.iter()), half(&mut sorted.iter().rev())].concat()
}
