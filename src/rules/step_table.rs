//! A table with which a whole set of points takes a step, by one look-up for every eight points.

use super::bits::{BitSet, CAPACITY};

/// The lower or the upper half of a set's words. A processor handles that much at once.
type HalfSet = [u64; 2];

/// For each value of one byte of a set, half of the points that are one step from those in it.
type Row = [HalfSet; 256];

/// The rows for half a word of a set. They are looked at together, which saves counting them.
type Rows = [Row; 4];

/// The number of points that [`Rows`] are for.
const POINTS_IN_ROWS: usize = u32::BITS as usize;

/// One of the places in a point's list of neighbours.
#[derive(Clone, Copy, Debug, Default)]
pub struct Neighbour {
    /// The point one step away.
    pub point: u8,
    /// Whether there is such a point. If not, this only fills the list up.
    pub exists: bool,
}

/// Where a step along some of a board's edges leads.
#[derive(Clone, Debug)]
pub struct StepTable {
    /// The points one step from each point.
    adjacent: Vec<BitSet>,
    /// The same as lists in ascending order, one after the other, each with `degree` places.
    neighbours: Vec<Neighbour>,
    /// The most neighbours that any point has.
    degree: usize,
    /// For each byte of a set, the steps that lead into the lower half of a set.
    lower: Vec<Rows>,
    /// The same for the upper half. Few boards reach into it, and for the others this is empty.
    upper: Vec<Rows>,
}

impl StepTable {
    /// Makes the table from the points that are one step from each point of a board.
    pub fn new(adjacent: Vec<BitSet>) -> Self {
        let is_large = adjacent.len() > CAPACITY / 2;
        let degree = adjacent
            .iter()
            .map(|points| points.len())
            .max()
            .unwrap_or(0);
        Self {
            neighbours: adjacent
                .iter()
                .flat_map(|points| listed(*points, degree))
                .collect(),
            degree,
            lower: all_rows(&adjacent, 0),
            upper: if is_large {
                all_rows(&adjacent, 1)
            } else {
                Vec::new()
            },
            adjacent,
        }
    }

    /// Returns the points that are one step from a point of the board.
    #[inline(always)]
    pub fn steps_from(&self, at: u8) -> BitSet {
        self.adjacent[usize::from(at)]
    }

    /// Returns the same in ascending order. The list is as long for every point, so that a
    /// processor can predict when a loop over it ends.
    #[inline(always)]
    pub fn neighbours(&self, at: u8) -> &[Neighbour] {
        &self.neighbours[usize::from(at) * self.degree..][..self.degree]
    }

    /// Returns the points that are two steps from any of a set, across one of `over`.
    // Inlined into a loop over directions, this would take all bytes of `points` apart in advance.
    #[inline(never)]
    pub fn jumps(&self, points: &BitSet, over: &BitSet) -> BitSet {
        self.steps(self.steps(*points) & *over)
    }

    /// Returns the points that are one step from any of a set. A number that is no point leads
    /// nowhere.
    #[inline(always)]
    pub fn steps(&self, points: BitSet) -> BitSet {
        let [first, second] = look_up(&self.lower, points);
        let [third, fourth] = look_up(&self.upper, points);
        BitSet([first, second, third, fourth])
    }
}

/// Lists some points, and fills the list up to so many places.
fn listed(points: BitSet, places: usize) -> Vec<Neighbour> {
    let existing = |point| Neighbour {
        point,
        exists: true,
    };
    let mut list: Vec<Neighbour> = points.into_iter().map(existing).collect();
    list.resize(places, Neighbour::default());
    list
}

/// Makes the rows for all points, from one `half` of the sets that are adjacent to them.
fn all_rows(adjacent: &[BitSet], half: usize) -> Vec<Rows> {
    let rows_from =
        |first: usize| std::array::from_fn(|byte| row(adjacent, first + 8 * byte, half));
    let firsts = (0..adjacent.len()).step_by(POINTS_IN_ROWS);
    firsts.map(rows_from).collect()
}

/// Makes the row for the eight points from `first` on. Beyond the board, nothing is adjacent.
fn row(adjacent: &[BitSet], first: usize, half: usize) -> Row {
    let mut row = [HalfSet::default(); 256];
    // Each value leads where its lowest bit does, and where the rest of it does.
    for value in 1..256_usize {
        let lowest_bit = value.trailing_zeros() as usize;
        let rest = value & (value - 1);
        let BitSet(words) = adjacent
            .get(first + lowest_bit)
            .copied()
            .unwrap_or_default();
        row[value] = union(row[rest], [words[2 * half], words[2 * half + 1]]);
    }
    row
}

#[inline(always)]
fn look_up(all_rows: &[Rows], points: BitSet) -> HalfSet {
    let mut reached = HalfSet::default();
    for (index, rows) in all_rows.iter().enumerate() {
        let half_word = (points.0[index / 2] >> (POINTS_IN_ROWS * (index % 2))) as u32;
        for (row, byte) in rows.iter().zip(half_word.to_le_bytes()) {
            reached = union(reached, row[usize::from(byte)]);
        }
    }
    reached
}

#[inline(always)]
fn union(a: HalfSet, b: HalfSet) -> HalfSet {
    [a[0] | b[0], a[1] | b[1]]
}

#[cfg(test)]
mod tests {
    use rand_xoshiro::SplitMix64;
    use rand_xoshiro::rand_core::{RngCore, SeedableRng};

    use super::*;

    /// Returns up to so many random numbers below `limit`.
    fn random_set(random: &mut SplitMix64, count: usize, limit: usize) -> BitSet {
        let numbers = std::iter::repeat_with(|| random.next_u64() as usize % limit);
        numbers.take(count).collect()
    }

    #[test]
    fn a_set_steps_to_where_its_points_do_on_boards_of_any_size() {
        let mut random = SplitMix64::seed_from_u64(1);
        for size in [1, 9, 64, 65, 128, 129, 250, CAPACITY] {
            let adjacent = (0..size).map(|_| random_set(&mut random, 3, size));
            let table = StepTable::new(adjacent.collect());

            for at in (0..size).map(|at| at as u8) {
                let existing = table.neighbours(at).iter().filter(|it| it.exists);
                let listed: Vec<i64> = existing.map(|it| it.point.into()).collect();
                assert_eq!(listed, table.steps_from(at).items());
            }
            for count in 0..60 {
                let points = random_set(&mut random, count, CAPACITY);
                let mut expected = BitSet::default();
                for at in points.items().into_iter().filter(|at| *at < size as i64) {
                    expected = expected | table.steps_from(at as u8);
                }
                assert_eq!(table.steps(points), expected, "{size} points");
            }
        }
    }
}
