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

#[derive(Clone, Copy, Debug)]
struct Jump {
    way: u8,
    over: u8,
    to: u8,
}

#[derive(Debug)]
pub struct Geometry {
    pub board: Arc<Board>,
    pub lines: Vec<Bits>,
    /// By point and direction.
    steps: Vec<[Option<u8>; 8]>,
    neighbours: Vec<Bits>,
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
            Some(Jump { way: way as u8, over, to: step(over.into(), way)? })
        };
        Some(Self {
            lines: board.lines().iter().map(|line| line.iter().copied().collect()).collect(),
            steps: (0..board.len()).map(|at| std::array::from_fn(|way| step(at, way))).collect(),
            neighbours: (0..board.len()).map(|at| board.neighbours(at).iter().copied().collect()).collect(),
            jumps: (0..board.len()).map(|at| (0..8).filter_map(|way| jump(at, way)).collect()).collect(),
            distances: OnceLock::new(),
            board,
        })
    }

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
        let way = (0..8).find(|way| self.ray(a, *way).any(|point| point == b));
        way.iter().flat_map(|way| self.ray(a, *way)).take_while(|point| *point != b).map(usize::from).collect()
    }

    pub fn distance(&self, a: u8, b: u8) -> i64 {
        let all = self.distances.get_or_init(|| (0..self.steps.len()).flat_map(|from| self.spread(from)).collect());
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
        self.lines.iter().filter(|line| (**line - points).is_empty()).fold(Bits::default(), |all, line| all | *line)
    }

    /// A number that is no point leads nowhere.
    #[inline]
    pub fn steps_from(&self, at: u8, ways: i64) -> Bits {
        if ways == ALL_WAYS {
            return self.neighbours.get(usize::from(at)).copied().unwrap_or_default();
        }
        let steps = self.steps.get(usize::from(at)).into_iter().flatten().enumerate();
        steps.filter(|(way, _)| ways >> way & 1 == 1).filter_map(|(_, to)| to.map(usize::from)).collect()
    }

    pub fn steps(&self, points: Bits, ways: i64) -> Bits {
        let mut all = Bits::default();
        points.each(|at| all = all | self.steps_from(at, ways));
        all
    }

    #[inline]
    pub fn add_jumps(&self, at: u8, over: &Bits, ways: i64, all: &mut Bits) {
        for jump in self.jumps.get(usize::from(at)).into_iter().flatten() {
            let open = u64::from(over.contains(jump.over)) & (ways >> jump.way) as u64;
            all.0[usize::from(jump.to / 64)] |= open << (jump.to % 64);
        }
    }

    pub fn jumps(&self, points: Bits, over: Bits, ways: i64) -> Bits {
        let mut all = Bits::default();
        points.each(|at| self.add_jumps(at, &over, ways, &mut all));
        all
    }

    pub fn hops(&self, at: u8, over: Bits, free: Bits, ways: i64) -> Bits {
        let (mut reached, mut rim) = (Bits::default(), Bits::from_iter([at.into()]));
        while !rim.is_empty() {
            rim = (self.jumps(rim, over, ways) & free) - reached;
            reached = reached | rim;
        }
        reached
    }
}
