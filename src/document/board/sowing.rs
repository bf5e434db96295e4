//! Works out how seeds were sown, and which were gathered afterwards.
//!
//! The rules report only the counts before and after. So the chosen pit is sown along its side's
//! path, and whatever then differs from the counts after has been gathered.

use std::cmp::Ordering;

use super::action::Action;
use super::position::{Placement, count_on};
use super::turn::{Changes, Turn};
use crate::board::Board;

/// Returns the sowing of a turn as one action, and a capture that follows it as another.
///
/// A turn that is not explained so is one action, which shows only what each pit gained and lost.
pub fn actions(board: &Board, turn: Turn, path: &[usize]) -> Vec<Action> {
    let Some(sown) = sown_pits(&turn, path) else {
        return vec![Action::whole(board, turn)];
    };
    let between = after_sowing(&turn.before, &sown);
    let gathered = gatherings(board, &between, &turn.after);
    // A capture takes all seeds of a pit. Anything else is another way of sowing.
    let is_emptied = |&(from, _): &(usize, usize)| count_on(&turn.after, from) == 0;
    if between.len() != turn.after.len() || !gathered.iter().all(is_emptied) {
        return vec![Action::whole(board, turn)];
    }

    let mut sowing = Action::new(turn.clone(), Changes::default());
    sowing.turn.after.clone_from(&between);
    sowing.changes.sown = sown;
    if gathered.is_empty() {
        return vec![sowing];
    }

    let mut capture = Action::new(turn, Changes::default());
    capture.turn.before = between;
    capture.turn.dice.clear();
    capture.changes.gathered = gathered;
    vec![sowing, capture]
}

/// Returns the chosen pit, and then the pit of each of its seeds. The path begins again at its end.
fn sown_pits(turn: &Turn, path: &[usize]) -> Option<Vec<usize>> {
    let pit = *turn.chosen.first()?;
    let start = path.iter().position(|&point| point == pit)?;
    let count = count_on(&turn.before, pit);
    let way = path.iter().cycle().skip(start).take(count + 1);
    (count > 0).then(|| way.copied().collect())
}

fn after_sowing(before: &[Placement], sown: &[usize]) -> Vec<Placement> {
    let mut position = before.to_vec();
    let lifted = position
        .iter_mut()
        .filter(|seed| seed.point == Some(sown[0]));
    for (seed, &pit) in lifted.zip(&sown[1..]) {
        seed.point = Some(pit);
    }
    position
}

/// Pairs each pit that has lost seeds with one that has gained some, in its own row if there is one.
fn gatherings(board: &Board, before: &[Placement], after: &[Placement]) -> Vec<(usize, usize)> {
    let mut losers = Vec::new();
    let mut gainers = Vec::new();
    for point in 0..board.point_count() {
        match count_on(after, point).cmp(&count_on(before, point)) {
            Ordering::Less => losers.push(point),
            Ordering::Greater => gainers.push(point),
            Ordering::Equal => {}
        }
    }

    let mut pairs = Vec::new();
    for from in losers {
        let rows_apart = |to: &&usize| board.cell(**to).row.abs_diff(board.cell(from).row);
        pairs.extend(gainers.iter().min_by_key(rows_apart).map(|&to| (from, to)));
    }
    pairs
}
