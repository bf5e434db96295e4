//! What a turn did on the board, read from the positions before and after it.

use std::collections::VecDeque;

use super::game::Standing;
use super::piece::Piece;
use crate::board::Board;

/// One turn of a side.
pub struct Turn {
    pub side: usize,
    pub before: Vec<Standing>,
    pub after: Vec<Standing>,
    /// The points that the side chose, in their order.
    pub chosen: Vec<usize>,
    /// Whether dice were thrown, so that pieces count their way along a path.
    pub thrown: bool,
}

/// The pieces of `all` that `others` lacks. A crown makes no other piece.
fn lacking(all: &[Standing], others: &[Standing]) -> Vec<(usize, Piece)> {
    let mut others = others.to_vec();
    let mut is_new = |&(point, piece): &Standing| {
        let same = others
            .iter()
            .position(|&(other, theirs)| other == point && theirs.side == piece.side);
        same.map(|at| others.swap_remove(at)).is_none()
    };
    all.iter()
        .filter(|standing| is_new(standing))
        .filter_map(|&(point, piece)| Some((point?, piece)))
        .collect()
}

/// What a turn changed.
#[derive(Default)]
pub struct Changes {
    /// Each from its first point to its last.
    pub moves: Vec<Vec<usize>>,
    pub placed: Vec<usize>,
    pub taken: Vec<(usize, Piece)>,
}

impl Turn {
    pub fn changes(&self, board: &Board) -> Changes {
        let own = |(_, piece): &(usize, Piece)| piece.side == self.side;
        let (mut left, mut taken): (Vec<_>, Vec<_>) = lacking(&self.before, &self.after)
            .into_iter()
            .partition(own);
        let mut arrived = lacking(&self.after, &self.before);
        arrived.retain(own);
        let moved = left.len().min(arrived.len());
        let mut ends: Vec<(usize, usize)> = left
            .drain(..moved)
            .zip(arrived.drain(..moved))
            .map(|(a, b)| (a.0, b.0))
            .collect();
        // A chain of jumps may end where it began.
        if let ([first, _, _, ..], true) = (&self.chosen[..], ends.is_empty() && arrived.is_empty())
        {
            ends.push((*first, *first));
        }
        let alone = ends.len() == 1;
        let moves = ends
            .into_iter()
            .map(|(from, to)| self.way(board, from, to, &taken, alone))
            .collect();
        taken.extend(left);
        Changes {
            moves,
            placed: arrived.into_iter().map(|(point, _)| point).collect(),
            taken,
        }
    }

    /// The stops of a move: those chosen, the foot of a ladder, or else the jumps that it must have made.
    fn way(
        &self,
        board: &Board,
        from: usize,
        to: usize,
        taken: &[(usize, Piece)],
        alone: bool,
    ) -> Vec<usize> {
        let is_stop = |point: &usize| alone && taken.iter().all(|(other, _)| other != point);
        let mut way: Vec<usize> = [from]
            .into_iter()
            .chain(self.chosen.iter().copied().filter(is_stop))
            .collect();
        // Nobody stays on a point with a link, unless another link led there.
        way.extend(
            (0..board.len()).find(|&foot| board.link(to).is_some() && board.link(foot) == Some(to)),
        );
        way.push(to);
        way.dedup();
        if way.len() > 2 || self.thrown || board.neighbours(from).contains(&to) {
            return way;
        }
        let jumpable = |point: usize| match taken {
            [] => point != from && self.before.iter().any(|standing| standing.0 == Some(point)),
            _ => taken.iter().any(|(other, _)| *other == point),
        };
        self.jumps(board, from, to, jumpable).unwrap_or(way)
    }

    fn jumps(
        &self,
        board: &Board,
        from: usize,
        to: usize,
        jumpable: impl Fn(usize) -> bool,
    ) -> Option<Vec<usize>> {
        let mut seen: Vec<usize> = self
            .before
            .iter()
            .filter_map(|standing| standing.0)
            .collect();
        let mut ways = VecDeque::from([vec![from]]);
        while let Some(way) = ways.pop_front() {
            let at = *way.last()?;
            if at == to {
                return Some(way);
            }
            for direction in 0..board.directions().len() {
                let over = board.step(at, direction).filter(|&over| jumpable(over));
                if let Some(next) = over
                    .and_then(|over| board.step(over, direction))
                    .filter(|next| !seen.contains(next))
                {
                    seen.push(next);
                    ways.push_back([&way[..], &[next]].concat());
                }
            }
        }
        None
    }
}

/// The points from one to another, on the zone that leads there soonest from neighbour to neighbour.
pub fn walk(board: &Board, from: usize, to: usize) -> Option<Vec<usize>> {
    let along = |zone: &Vec<usize>| {
        let first = zone.iter().position(|&point| point == from)?;
        let ahead = zone[first..].iter().chain(&zone[..first]).copied();
        let way: Vec<usize> = ahead
            .clone()
            .take(1 + ahead.clone().position(|point| point == to)?)
            .collect();
        way.windows(2)
            .all(|pair| board.neighbours(pair[0]).contains(&pair[1]))
            .then_some(way)
    };
    board
        .zones()
        .values()
        .flatten()
        .filter_map(along)
        .min_by_key(Vec::len)
}
