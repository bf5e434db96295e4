//! A board as tables, for the questions that rules ask of it.
//!
//! A point is a `u8`, so that a set of points is one of the machine's sets. A *way* is the index of
//! one of the board's directions, and *ways* are a mask with a bit for each.

use std::cmp::Ordering;
use std::sync::{Arc, OnceLock};

use super::bits::{BitSet, CAPACITY, WORDS};
use super::step_table::StepTable;
use crate::board::Board;

/// The ways that follow every edge, even one that runs in no direction of the compass.
pub const ALL_WAYS: i64 = -1;

/// The most directions that a board has.
const MAX_WAYS: usize = 8;
/// The number of different sets of directions.
const WAY_SETS: usize = 1 << MAX_WAYS;
/// The distance between two points that no edges connect.
const UNREACHABLE: i16 = -1;

/// A question about the board that takes one instruction. [`Geometry`] has a method for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardQuery {
    /// The next point from a point, in one direction.
    Step,
    /// The fewest edges between two points.
    Distance,
    /// The points between two on a straight line.
    Between,
    /// The points of the lines that lie wholly in a set.
    FullLines,
    /// The points one step from a point.
    StepsFrom,
    /// The points one step from any of a set.
    Steps,
    /// The points one jump from a point.
    JumpsFrom,
    /// The points one jump from any of a set.
    Jumps,
    /// The points that a chain of jumps from a point can reach.
    Hops,
}

impl BoardQuery {
    /// Returns the number of words in each of its arguments.
    pub fn argument_words(self) -> &'static [usize] {
        match self {
            Self::Step | Self::Distance | Self::Between => &[1, 1],
            Self::FullLines | Self::Steps => &[WORDS],
            Self::StepsFrom => &[1],
            Self::JumpsFrom => &[1, WORDS],
            Self::Jumps => &[WORDS, WORDS],
            Self::Hops => &[1, WORDS, WORDS],
        }
    }

    /// Returns the number of words in its result.
    pub fn result_words(self) -> usize {
        match self {
            Self::Step | Self::Distance => 1,
            _ => WORDS,
        }
    }
}

/// Two steps in one direction.
///
/// A point has one for each direction, even where the board ends, so that a loop over them always
/// takes as long.
#[derive(Clone, Copy, Debug, Default)]
struct Jump {
    /// The point that it passes over.
    over: u8,
    /// The empty set, and then the set of the point that it lands on, if there is one.
    ///
    /// Whether it is allowed is an index into these, since no processor could predict a branch.
    to: [BitSet; 2],
}

/// A board, with tables that answer the rules' questions about it quickly.
#[derive(Debug)]
pub struct Geometry {
    /// The board as a graph.
    pub board: Arc<Board>,
    /// All its points.
    pub points: BitSet,
    /// The board's longest straight lines, each as a set.
    pub lines: Vec<BitSet>,
    /// The next point, by point and direction.
    steps: Vec<[Option<u8>; MAX_WAYS]>,
    /// A table for each set of directions, and a last one for all edges, made when first needed.
    step_tables: Vec<OnceLock<StepTable>>,
    /// The jumps, by point and direction.
    jumps: Vec<Vec<Jump>>,
    /// The distance from each point to each, made when first needed.
    distances: OnceLock<Vec<i16>>,
}

impl Geometry {
    /// Makes the tables for a board, or returns `None` if its points do not fit a set.
    pub fn new(board: Arc<Board>) -> Option<Self> {
        if board.point_count() > CAPACITY {
            return None;
        }

        let lines = board.lines().iter();
        let points = 0..board.point_count();
        Some(Self {
            points: points.clone().collect(),
            lines: lines.map(|line| line.iter().copied().collect()).collect(),
            steps: points.clone().map(|at| steps_at(&board, at)).collect(),
            step_tables: vec![OnceLock::new(); WAY_SETS + 1],
            jumps: points.map(|at| jumps_at(&board, at)).collect(),
            distances: OnceLock::new(),
            board,
        })
    }

    #[inline]
    fn point_count(&self) -> usize {
        self.steps.len()
    }

    /// Returns a number of the rules as a point, or `None` if the board has no such point.
    #[inline]
    pub fn point(&self, number: i64) -> Option<u8> {
        let is_on_board = (number as u64) < self.point_count() as u64;
        is_on_board.then_some(number as u8)
    }

    /// Returns the next point in a direction, or `None` if no edge leads that way.
    pub fn step(&self, at: u8, way: usize) -> Option<u8> {
        self.steps[usize::from(at)][way]
    }

    /// Returns the points that lie in one direction from a point, the nearest first.
    pub fn ray(&self, at: u8, way: usize) -> impl Iterator<Item = u8> {
        std::iter::successors(self.step(at, way), move |at| self.step(*at, way))
    }

    /// Returns the number of points in the board's longest ray.
    pub fn longest_ray(&self) -> usize {
        let mut longest = 0;
        for at in 0..self.point_count() {
            for way in 0..MAX_WAYS {
                longest = longest.max(self.ray(at as u8, way).count());
            }
        }
        longest
    }

    /// Returns the points between two, or the empty set if no straight line joins the two.
    pub fn between(&self, from: u8, to: u8) -> BitSet {
        let mut passed = BitSet::default();
        for way in 0..MAX_WAYS {
            let Some(next) = self.step(from, way) else {
                continue;
            };
            if self.heading(from, next) != self.heading(from, to) {
                continue;
            }

            for point in self.ray(from, way) {
                if point == to {
                    return passed;
                }
                passed.insert(point);
            }
        }
        BitSet::default()
    }

    /// Returns on which side of one point another lies, along each axis of the grid.
    fn heading(&self, from: u8, to: u8) -> [Ordering; 2] {
        let (from_x, from_y) = self.board.grid(from.into());
        let (to_x, to_y) = self.board.grid(to.into());
        [to_x.cmp(&from_x), to_y.cmp(&from_y)]
    }

    /// Returns the fewest edges between two points, or -1 if none connect them.
    pub fn distance(&self, from: u8, to: u8) -> i64 {
        let distances = self.distances.get_or_init(|| self.all_distances());
        distances[usize::from(from) * self.point_count() + usize::from(to)].into()
    }

    fn all_distances(&self) -> Vec<i16> {
        let points = 0..self.point_count();
        points.flat_map(|from| self.distances_from(from)).collect()
    }

    /// Returns the distance from one point to each, by a breadth-first search.
    fn distances_from(&self, from: usize) -> Vec<i16> {
        let mut distances = vec![UNREACHABLE; self.point_count()];
        let mut seen = BitSet::default();
        let mut frontier = BitSet::from_iter([from]);
        let mut distance = 0;

        while !frontier.is_empty() {
            frontier.for_each(|point| distances[usize::from(point)] = distance);
            seen = seen | frontier;
            frontier = self.steps(frontier, ALL_WAYS) - seen;
            distance += 1;
        }
        distances
    }

    /// Returns all points of the lines that lie wholly in a set.
    pub fn full_lines(&self, points: BitSet) -> BitSet {
        self.lines
            .iter()
            .filter(|line| (**line - points).is_empty())
            .fold(BitSet::default(), |all, line| all | *line)
    }

    /// Returns the table of the steps along some ways.
    #[inline(always)]
    pub fn step_table(&self, ways: i64) -> &StepTable {
        // Only `ALL_WAYS` is negative, and its table is the last.
        let index = usize::try_from(ways).unwrap_or(WAY_SETS);
        self.step_tables[index].get_or_init(|| self.make_step_table(ways))
    }

    fn make_step_table(&self, ways: i64) -> StepTable {
        let points = 0..self.point_count();
        StepTable::new(points.map(|at| self.adjacent(at, ways)).collect())
    }

    /// Returns the points one step from `at`, without a table.
    fn adjacent(&self, at: usize, ways: i64) -> BitSet {
        if ways == ALL_WAYS {
            return self.board.neighbours(at).iter().copied().collect();
        }
        (0..MAX_WAYS)
            .filter(|way| ways >> way & 1 == 1)
            .filter_map(|way| self.steps[at][way])
            .map(usize::from)
            .collect()
    }

    /// Returns the points that are one step from a point.
    #[inline]
    pub fn steps_from(&self, at: u8, ways: i64) -> BitSet {
        self.step_table(ways).steps_from(at)
    }

    /// Returns the points that are one step from any of a set. A number that is no point leads
    /// nowhere.
    #[inline(always)]
    pub fn steps(&self, points: BitSet, ways: i64) -> BitSet {
        self.step_table(ways).steps(points)
    }

    /// Returns the points that are two steps from a point in a straight line, across one of `over`.
    #[inline(always)]
    pub fn jumps_from(&self, at: u8, over: &BitSet, ways: i64) -> BitSet {
        let mut reached = BitSet::default();
        for (way, jump) in self.jumps[usize::from(at)].iter().enumerate() {
            let is_allowed = over.contains(jump.over) & (ways >> way & 1 == 1);
            reached = reached | jump.to[usize::from(is_allowed)];
        }
        reached
    }

    /// Returns the points that are one such jump from any of a set.
    pub fn jumps(&self, points: BitSet, over: BitSet, ways: i64) -> BitSet {
        let mut reached = BitSet::default();
        for way in 0..self.board.directions().len() {
            let only_this_way = 1 << way;
            if ways & only_this_way != 0 {
                reached = reached | self.step_table(only_this_way).jumps(&points, &over);
            }
        }
        reached
    }

    /// Returns the points that one or more jumps from a point reach, if each lands in `free`.
    pub fn hops(&self, at: u8, over: BitSet, free: BitSet, ways: i64) -> BitSet {
        let mut reached = BitSet::default();
        let mut frontier = self.jumps_from(at, &over, ways) & free;

        while !frontier.is_empty() {
            reached = reached | frontier;
            // A frontier has few points, so it is quicker to take them one by one.
            let mut next = BitSet::default();
            frontier.for_each(|at| next = next | self.jumps_from(at, &over, ways));
            frontier = (next & free) - reached;
        }
        reached
    }
}

fn steps_at(board: &Board, at: usize) -> [Option<u8>; MAX_WAYS] {
    std::array::from_fn(|way| board.step(at, way).map(|to| to as u8))
}

fn jumps_at(board: &Board, at: usize) -> Vec<Jump> {
    let ways = 0..board.directions().len();
    ways.map(|way| jump(board, at, way)).collect()
}

fn jump(board: &Board, at: usize, way: usize) -> Jump {
    let Some(over) = board.step(at, way) else {
        return Jump::default();
    };
    let landing = board.step(over, way).into_iter().collect();
    Jump {
        over: over as u8,
        to: [BitSet::default(), landing],
    }
}
