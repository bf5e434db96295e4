//! What a turn did on the board, read from the positions before and after it.
//!
//! The rules report no moves, only positions and choices. So a piece that has left one point is
//! paired with one that has arrived at another, and the way between them is inferred.

use std::cmp::Reverse;
use std::collections::VecDeque;

use super::landing;
use super::piece::PieceKind;
use super::position::{PieceOnBoard, Placement, is_occupied};
use crate::board::Board;

/// One turn of a side.
#[derive(Clone)]
pub struct Turn {
    /// The seat whose turn it is.
    pub seat: usize,
    /// The side of that seat.
    pub side: usize,
    /// The position as the turn begins.
    pub before: Vec<Placement>,
    /// The position as the turn ends.
    pub after: Vec<Placement>,
    /// The points that the side chose, in their order.
    pub chosen: Vec<usize>,
    /// The dice that were thrown. If there are any, pieces count their way along a path.
    pub dice: Vec<i64>,
}

/// What a turn changed.
#[derive(Default)]
pub struct Changes {
    /// The stops of each move, from its first point to its last.
    pub moves: Vec<Vec<usize>>,
    /// The points on which a piece was put from off the board.
    pub placed: Vec<usize>,
    /// The pieces that left their points without a move, and where they stood.
    pub taken: Vec<PieceOnBoard>,
    /// The two-sided pieces that were turned over, with the face that they showed before.
    pub turned: Vec<PieceOnBoard>,
    /// The pit that was emptied, and then the pit of each seed that was sown from it.
    pub sown: Vec<usize>,
    /// Each pit whose seeds were captured, with the one that they went to.
    pub gathered: Vec<(usize, usize)>,
}

impl Changes {
    /// Returns the points on which a piece has arrived.
    pub fn arrivals(&self) -> impl Iterator<Item = usize> {
        let ends = self.moves.iter().filter_map(|stops| stops.last());
        ends.chain(&self.placed).copied()
    }

    /// Returns every point at which something happened.
    pub fn points(&self) -> impl Iterator<Item = usize> {
        let stops = self.moves.iter().flatten().copied();
        let placed = self.placed.iter().copied();
        let taken = self.taken.iter().map(|taken| taken.point);
        let turned = self.turned.iter().map(|turned| turned.point);
        let gathered = self.gathered.iter().flat_map(|&(from, to)| [from, to]);
        let of_seeds = self.sown.iter().copied().chain(gathered);
        stops
            .chain(placed)
            .chain(taken)
            .chain(turned)
            .chain(of_seeds)
    }
}

/// Where a move begins and where it ends.
#[derive(Clone, Copy)]
struct MoveEnds {
    from: usize,
    to: usize,
}

impl Turn {
    /// Works out which pieces were moved, placed and taken.
    pub fn changes(&self, board: &Board) -> Changes {
        let is_own = |found: &PieceOnBoard| self.may_move(found);
        let mut gone = difference(&self.before, &self.after);
        let mut arrived = difference(&self.after, &self.before);
        let turned = turned_over(&mut gone, &mut arrived);
        let (mut left, mut taken): (Vec<_>, Vec<_>) = gone.into_iter().partition(is_own);
        arrived.retain(is_own);

        let is_neutral = |found: &PieceOnBoard| found.piece.kind.is_neutral();
        if left.iter().any(is_neutral) {
            taken.extend(removed_pegs(board, &mut left, &arrived));
        }

        let mut ends = Vec::new();
        for (from, to) in left.iter().zip(&arrived) {
            ends.push(MoveEnds {
                from: from.point,
                to: to.point,
            });
        }
        let paired = ends.len();

        // A chain of jumps may end where it began.
        if arrived.is_empty() && self.chosen.len() >= 3 && !taken.iter().any(is_neutral) {
            let start = self.chosen[0];
            ends.push(MoveEnds {
                from: start,
                to: start,
            });
        }

        if ends.is_empty() && left.is_empty() && arrived.is_empty() {
            ends.extend(self.round_trip(board));
        }

        // Where several pieces moved, there is no telling which of them a choice was for.
        let chosen: &[usize] = if ends.len() == 1 { &self.chosen } else { &[] };
        let captures: Vec<usize> = taken.iter().map(|taken| taken.point).collect();
        let moves = ends
            .into_iter()
            .map(|ends| self.stops(board, ends, chosen, &captures))
            .collect();

        let placed = arrived[paired..].iter().map(|new| new.point).collect();
        taken.extend_from_slice(&left[paired..]);
        Changes {
            moves,
            placed,
            taken,
            turned,
            ..Changes::default()
        }
    }

    /// Returns the points on which pieces of other sides have arrived, as a man that is hit does.
    pub fn displaced(&self) -> Vec<usize> {
        let arrived = difference(&self.after, &self.before).into_iter();
        let others = arrived.filter(|found| !self.may_move(found));
        others.map(|found| found.point).collect()
    }

    fn may_move(&self, found: &PieceOnBoard) -> bool {
        found.piece.side == self.side || found.piece.kind.is_neutral()
    }

    /// Returns the move of a piece that a link has taken back to where it stood, if there is one.
    fn round_trip(&self, board: &Board) -> Option<MoveEnds> {
        let own = self
            .before
            .iter()
            .filter(|placed| placed.piece.side == self.side);
        let points: Vec<usize> = own.filter_map(|placed| placed.point).collect();
        let moved = match points[..] {
            [only] => only,
            _ => *self.chosen.iter().find(|chosen| points.contains(chosen))?,
        };
        landing::leads_back(board, moved, &self.dice).then_some(MoveEnds {
            from: moved,
            to: moved,
        })
    }

    /// Returns the stops of a move: those chosen, the ends of links, or else the jumps that it
    /// must have made. `captures` are the points on which pieces of other sides were taken.
    fn stops(
        &self,
        board: &Board,
        ends: MoveEnds,
        chosen: &[usize],
        captures: &[usize],
    ) -> Vec<usize> {
        let MoveEnds { from, to } = ends;
        let mut stops = vec![from];
        stops.extend(chosen.iter().filter(|point| !captures.contains(point)));
        let last_stop = stops[stops.len() - 1];
        let is_end_chosen = last_stop == to || board.link(last_stop) == Some(to);
        let has_chosen_its_way = stops.iter().any(|&stop| stop != from);
        if has_chosen_its_way && is_end_chosen {
            stops.push(to);
        } else {
            stops.extend(landing::stops(board, last_stop, to, &self.dice));
        }
        stops.dedup();

        let is_explained = stops.len() > 2
            || !self.dice.is_empty()
            || board.neighbours(from).contains(&to)
            || board.link(from) == Some(to);
        if is_explained {
            return stops;
        }

        let jumps = if captures.is_empty() {
            self.jumps(board, ends, |over| {
                over != from && is_occupied(&self.before, over)
            })
        } else {
            self.jumps(board, ends, |over| captures.contains(&over))
        };
        jumps.unwrap_or(stops)
    }

    /// Searches breadth first for the shortest chain of jumps, each of which lands on a free point.
    fn jumps(
        &self,
        board: &Board,
        ends: MoveEnds,
        can_jump_over: impl Fn(usize) -> bool,
    ) -> Option<Vec<usize>> {
        let mut blocked: Vec<usize> = self
            .before
            .iter()
            .filter_map(|placed| placed.point)
            .collect();
        let mut chains = VecDeque::from([vec![ends.from]]);

        while let Some(chain) = chains.pop_front() {
            let last = *chain.last()?;
            if last == ends.to {
                return Some(chain);
            }
            for direction in 0..board.directions().len() {
                if let Some(over) = board.step(last, direction)
                    && can_jump_over(over)
                    && let Some(landing) = board.step(over, direction)
                    && !blocked.contains(&landing)
                {
                    blocked.push(landing);
                    let mut longer = chain.clone();
                    longer.push(landing);
                    chains.push_back(longer);
                }
            }
        }
        None
    }
}

/// Takes the two-sided pieces that only changed their side out of those that are `gone` and have
/// `arrived`, and returns them as they were.
fn turned_over(gone: &mut Vec<PieceOnBoard>, arrived: &mut Vec<PieceOnBoard>) -> Vec<PieceOnBoard> {
    let is_turned = |old: &mut PieceOnBoard| {
        old.piece.kind == PieceKind::TwoSided && arrived.iter().any(|new| new.point == old.point)
    };
    let turned: Vec<PieceOnBoard> = gone.extract_if(.., is_turned).collect();
    arrived.retain(|new| turned.iter().all(|old| old.point != new.point));
    turned
}

/// Of the neutral pieces that have `left` their points, removes and returns those that were taken.
///
/// What is jumped lies nearer to the end of the jump than the piece that jumps.
fn removed_pegs(
    board: &Board,
    left: &mut Vec<PieceOnBoard>,
    arrived: &[PieceOnBoard],
) -> Vec<PieceOnBoard> {
    if let Some(end) = arrived.first() {
        let (column, row) = board.grid(end.point);
        left.sort_by_key(|peg| {
            let cell = board.cell(peg.point);
            Reverse(cell.column.abs_diff(column) + cell.row.abs_diff(row))
        });
    }
    left.split_off(arrived.len().min(left.len()))
}

/// Returns the pieces on the board that `position` has and `other` lacks.
///
/// A piece that has only been crowned is still the same piece.
fn difference(position: &[Placement], other: &[Placement]) -> Vec<PieceOnBoard> {
    let mut unmatched = other.to_vec();
    let mut lacking = Vec::new();
    for placed in position {
        let same = unmatched
            .iter()
            .position(|other| other.point == placed.point && other.piece.side == placed.piece.side);
        match same {
            Some(index) => {
                unmatched.swap_remove(index);
            }
            None => lacking.extend(placed.on_board()),
        }
    }
    lacking
}
