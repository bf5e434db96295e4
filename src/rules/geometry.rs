//! A board as tables, for the questions that rules ask of it.

use std::sync::{Arc, OnceLock};

use super::bits::{Bits, CAPACITY, WORDS};
use crate::board::Board;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Query {
    Step,
    Distance,
    Between,
    FullLines,
    StepsFrom,
    Steps,
    JumpsFrom,
    Jumps,
    Hops,
}

impl Query {
    /// The words of its arguments, and of its result.
    pub fn sizes(self) -> (&'static [usize], usize) {
        match self {
            Self::Step | Self::Distance => (&[1, 1], 1),
            Self::Between => (&[1, 1], WORDS),
            Self::FullLines | Self::Steps => (&[WORDS], WORDS),
            Self::StepsFrom => (&[1], WORDS),
            Self::JumpsFrom => (&[1, WORDS], WORDS),
            Self::Jumps => (&[WORDS, WORDS], WORDS),
            Self::Hops => (&[1, WORDS, WORDS], WORDS),
        }
    }
}

/// The `ways` that follow every edge, even one that runs in no direction of the compass.
pub const ALL_WAYS: i64 = -1;
const WAY_SETS: usize = 1 << 8;

/// A point has one for each direction, so that a loop over them always takes as long. `to` may be empty.
#[derive(Clone, Copy, Debug, Default)]
struct Jump {
    over: u8,
    to: Bits,
}

#[derive(Debug)]
pub struct Geometry {
    pub board: Arc<Board>,
    pub lines: Vec<Bits>,
    /// By point and direction.
    steps: Vec<[Option<u8>; 8]>,
    /// For each set of directions, and last for all edges, made when first needed.
    tables: Vec<OnceLock<Vec<[Bits; 256]>>>,
    jumps: Vec<Vec<Jump>>,
    /// From each point to each, made when first needed.
    distances: OnceLock<Vec<i16>>,
}

impl Geometry {
    /// `None` if its points do not fit a set.
    pub fn new(board: Arc<Board>) -> Option<Self> {
        if board.len() > CAPACITY {
            return None;
        }
        let step = |at: usize, way: usize| board.step(at, way).map(|to| to as u8);
        let jump = |at: usize, way: usize| {
            let over = step(at, way)?;
            Some(Jump {
                over,
                to: board.step(over.into(), way).into_iter().collect(),
            })
        };
        Some(Self {
            lines: board
                .lines()
                .iter()
                .map(|line| line.iter().copied().collect())
                .collect(),
            steps: (0..board.len())
                .map(|at| std::array::from_fn(|way| step(at, way)))
                .collect(),
            tables: vec![OnceLock::new(); WAY_SETS + 1],
            jumps: (0..board.len())
                .map(|at| {
                    (0..board.directions().len())
                        .map(|way| jump(at, way).unwrap_or_default())
                        .collect()
                })
                .collect(),
            distances: OnceLock::new(),
            board,
        })
    }

    #[inline]
    pub fn point(&self, number: i64) -> Option<u8> {
        ((number as u64) < self.steps.len() as u64).then_some(number as u8)
    }

    pub fn step(&self, at: u8, way: usize) -> Option<u8> {
        self.steps[usize::from(at)][way]
    }

    pub fn ray(&self, at: u8, way: usize) -> impl Iterator<Item = u8> {
        std::iter::successors(self.step(at, way), move |at| self.step(*at, way))
    }

    pub fn longest_ray(&self) -> usize {
        let from = |at: usize| (0..8).map(move |way| self.ray(at as u8, way).count());
        (0..self.steps.len()).flat_map(from).max().unwrap_or(0)
    }

    pub fn between(&self, a: u8, b: u8) -> Bits {
        let heading = |to: u8| {
            let (from, to) = (self.board.grid(a.into()), self.board.grid(to.into()));
            (to.0.cmp(&from.0), to.1.cmp(&from.1))
        };
        let mut passed = Bits::default();
        for way in (0..8).filter(|way| {
            self.step(a, *way)
                .is_some_and(|next| heading(next) == heading(b))
        }) {
            for point in self.ray(a, way) {
                if point == b {
                    return passed;
                }
                passed.insert(point);
            }
        }
        Bits::default()
    }

    pub fn distance(&self, a: u8, b: u8) -> i64 {
        let all = self.distances.get_or_init(|| {
            (0..self.steps.len())
                .flat_map(|from| self.spread(from))
                .collect()
        });
        all[usize::from(a) * self.steps.len() + usize::from(b)].into()
    }

    fn spread(&self, from: usize) -> Vec<i16> {
        let mut distances = vec![-1; self.steps.len()];
        let (mut seen, mut rim, mut distance) = (Bits::default(), Bits::from_iter([from]), 0);
        while !rim.is_empty() {
            rim.each(|point| distances[usize::from(point)] = distance);
            seen = seen | rim;
            rim = self.steps(rim, ALL_WAYS) - seen;
            distance += 1;
        }
        distances
    }

    pub fn full_lines(&self, points: Bits) -> Bits {
        self.lines
            .iter()
            .filter(|line| (**line - points).is_empty())
            .fold(Bits::default(), |all, line| all | *line)
    }

    /// For each byte of a set and each value of it, where those points lead.
    #[inline]
    fn table(&self, ways: i64) -> &[[Bits; 256]] {
        self.tables[usize::try_from(ways).unwrap_or(WAY_SETS)].get_or_init(|| {
            let leads = |at: usize| match self.steps.get(at) {
                None => Bits::default(),
                Some(_) if ways == ALL_WAYS => self.board.neighbours(at).iter().copied().collect(),
                Some(steps) => (0..8)
                    .filter(|way| ways >> way & 1 == 1)
                    .filter_map(|way| steps[way])
                    .map(usize::from)
                    .collect(),
            };
            let mut table = vec![[Bits::default(); 256]; self.steps.len().div_ceil(8)];
            for (byte, row) in table.iter_mut().enumerate() {
                let single: [Bits; 8] = std::array::from_fn(|bit| leads(8 * byte + bit));
                for value in 1..256_usize {
                    row[value] = row[value & (value - 1)] | single[value.trailing_zeros() as usize];
                }
            }
            table
        })
    }

    #[inline]
    pub fn steps_from(&self, at: u8, ways: i64) -> Bits {
        self.table(ways)[usize::from(at / 8)][1 << (at % 8)]
    }

    /// A number that is no point leads nowhere.
    #[inline(always)]
    pub fn steps(&self, points: Bits, ways: i64) -> Bits {
        let mut all = Bits::default();
        for (rows, mut word) in self.table(ways).chunks(8).zip(points.0) {
            for row in rows {
                all = all | row[usize::from(word as u8)];
                word >>= 8;
            }
        }
        all
    }

    #[inline(always)]
    pub fn jumps_from(&self, at: u8, over: &Bits, ways: i64) -> Bits {
        let mut all = Bits::default();
        for (way, jump) in self.jumps[usize::from(at)].iter().enumerate() {
            // Without a branch, which no processor could predict.
            let open = u64::from(over.contains(jump.over)) & (ways >> way) as u64;
            all = all | (jump.to & Bits([open.wrapping_neg(); WORDS]));
        }
        all
    }

    pub fn jumps(&self, points: Bits, over: Bits, ways: i64) -> Bits {
        let mut all = Bits::default();
        for way in (0..self.board.directions().len())
            .map(|way| 1 << way)
            .filter(|way| ways & way != 0)
        {
            all = all | self.steps(self.steps(points, way) & over, way);
        }
        all
    }

    pub fn hops(&self, at: u8, over: Bits, free: Bits, ways: i64) -> Bits {
        let (mut reached, mut rim) = (Bits::default(), self.jumps_from(at, &over, ways) & free);
        while !rim.is_empty() {
            reached = reached | rim;
            // A rim has few points, so it is quicker to take them one by one.
            let mut next = Bits::default();
            rim.each(|at| next = next | self.jumps_from(at, &over, ways));
            rim = (next & free) - reached;
        }
        reached
    }
}
