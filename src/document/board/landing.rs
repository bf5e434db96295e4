//! Works out where a piece landed before ladders and chutes took it on.
//!
//! The rules report only where it stood and where it stands. So the throw is counted off, and where
//! that settles nothing, the nearest way counts.

use std::collections::VecDeque;

use crate::board::Board;
use crate::definition::board::MarkKind;

/// One way in which a move may have ended.
struct Landing {
    /// The point on which the piece landed, and then each point that a link took it to.
    stops: Vec<usize>,
    /// Whether the throw leads to the first of them.
    is_thrown: bool,
}

/// Returns the point on which a piece landed on its way, and each point that a link took it to.
///
/// The last of them is `to`. `dice` are those that were thrown in the turn.
pub fn stops(board: &Board, from: usize, to: usize, dice: &[i64]) -> Vec<usize> {
    let mut landings = landings_by_links(board, from, to, dice);
    if landings.is_empty() {
        let mut stops = Vec::from_iter(sending_field(board, from, to, dice));
        stops.push(to);
        return stops;
    }
    let direct = Landing {
        stops: vec![to],
        is_thrown: is_thrown(board, from, to, dice),
    };
    landings.insert(0, direct);

    // Hardly any piece stays on a point with a link, unless another link led there.
    let skips_link = |landing: &Landing| landing.stops.len() == 1 && board.link(to).is_some();
    let distances = distances_from(board, from);
    let distance = |landing: &Landing| distances[landing.stops[0]];
    let rank = |landing: &Landing| (!landing.is_thrown, skips_link(landing), distance(landing));
    let likeliest = landings.into_iter().min_by_key(rank);
    likeliest.map_or(vec![to], |landing| landing.stops)
}

/// Returns the field that has sent a piece on, if the throw does not lead to where it now stands.
///
/// That is a field with a legend of the board's own, to which the whole throw does lead.
fn sending_field(board: &Board, from: usize, to: usize, dice: &[i64]) -> Option<usize> {
    if dice.is_empty() || is_thrown(board, from, to, dice) {
        return None;
    }
    let own = board
        .marks
        .iter()
        .filter(|mark| mark.kind == MarkKind::Plain);
    let explained = own.filter(|mark| mark.inscription.legend.is_some());
    let mut points = explained
        .flat_map(|mark| &mark.cells)
        .filter_map(|&cell| board.point_on(cell));
    let whole_throw = [dice.iter().sum()];
    points.find(|&point| is_thrown(board, from, point, &whole_throw))
}

/// Returns whether a throw takes a piece to a link that brings it back to where it stood.
pub fn leads_back(board: &Board, point: usize, dice: &[i64]) -> bool {
    let landings = landings_by_links(board, point, point, dice);
    landings.iter().any(|landing| landing.is_thrown)
}

/// Returns whether one of the dice, or all together, count from one point to another.
pub fn is_thrown(board: &Board, from: usize, to: usize, dice: &[i64]) -> bool {
    let Some(way) = walk(board, from, to) else {
        return false;
    };
    let steps = way.len() as i64 - 1;
    steps > 0 && (dice.contains(&steps) || dice.iter().sum::<i64>() == steps)
}

/// Returns a landing for each point from which one link, or several in a row, lead to `to`.
fn landings_by_links(board: &Board, from: usize, to: usize, dice: &[i64]) -> Vec<Landing> {
    let mut landings = Vec::new();
    for foot in (0..board.point_count()).filter(|&foot| foot != to) {
        if let Some(stops) = follow_links(board, foot, to) {
            let is_thrown = is_thrown(board, from, foot, dice);
            landings.push(Landing { stops, is_thrown });
        }
    }
    landings
}

/// Returns the points from `foot` to `to`, if no more than a few links lead there.
fn follow_links(board: &Board, foot: usize, to: usize) -> Option<Vec<usize>> {
    const MOST_LINKS_IN_A_ROW: usize = 4;

    let mut stops = vec![foot];
    let mut at = foot;
    for _ in 0..MOST_LINKS_IN_A_ROW {
        at = board.link(at)?;
        stops.push(at);
        if at == to {
            return Some(stops);
        }
    }
    None
}

/// Returns for each point how many edges lead to it from `from`, or the largest number if none do.
fn distances_from(board: &Board, from: usize) -> Vec<usize> {
    let mut distances = vec![usize::MAX; board.point_count()];
    distances[from] = 0;
    let mut reached = VecDeque::from([from]);
    while let Some(point) = reached.pop_front() {
        for &next in board.neighbours(point) {
            if distances[next] == usize::MAX {
                distances[next] = distances[point] + 1;
                reached.push_back(next);
            }
        }
    }
    distances
}

/// Returns the points from one to another, on the zone that leads there soonest from neighbour to
/// neighbour, or else on the track.
pub fn walk(board: &Board, from: usize, to: usize) -> Option<Vec<usize>> {
    let zones = board.zones().values().flatten();
    let on_zones = zones.filter_map(|zone| walk_along(board, zone, from, to));
    let track: Vec<usize> = board.track.clone().collect();
    on_zones
        .min_by_key(Vec::len)
        .or_else(|| walk_along(board, &track, from, to))
}

/// Returns the points of one zone from one to another. Past its end, the zone begins again.
fn walk_along(board: &Board, zone: &[usize], from: usize, to: usize) -> Option<Vec<usize>> {
    let start = zone.iter().position(|&point| point == from)?;
    let mut way = zone.to_vec();
    way.rotate_left(start);
    let end = way.iter().position(|&point| point == to)?;
    way.truncate(end + 1);

    let is_unbroken = way
        .windows(2)
        .all(|step| board.neighbours(step[0]).contains(&step[1]));
    is_unbroken.then_some(way)
}
