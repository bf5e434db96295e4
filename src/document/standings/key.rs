//! The key under a printed ranking, which says what the entries in its columns of points mean.

use serde::Serialize;

use super::wording::{cell_text, special_cells};
use crate::night::{PLACE_POINTS, Points, RoundOutcome, Scoreboard};
use crate::text::{Arg, Texts};

/// A number or a sign, and what it stands for.
#[derive(Serialize)]
pub struct KeyEntry {
    sign: String,
    /// Its meaning in each language.
    words: Vec<String>,
}

impl KeyEntry {
    fn new(sign: String, message: &str, args: &[(&str, Arg)], texts: &[Texts]) -> Self {
        let words = texts.iter().map(|texts| texts.format(message, args));
        Self {
            sign,
            words: words.collect(),
        }
    }
}

/// Returns the points of each place that a table has, and then each special kind of cell.
pub fn key(board: &Scoreboard, texts: &[Texts]) -> Vec<KeyEntry> {
    let rounds = board.evenings.iter().flat_map(|evening| &evening.rounds);
    let table_sizes = rounds.flat_map(|round| &round.tables).map(Vec::len);
    let largest_table = table_sizes.max().unwrap_or(0);

    let mut entries = Vec::new();
    for (place, points) in (1..=largest_table).zip(PLACE_POINTS) {
        let args = [("place", place.into())];
        let sign = points.to_string();
        entries.push(KeyEntry::new(sign, "standings-place", &args, texts));
    }

    let mut add = |sign, message| entries.push(KeyEntry::new(sign, message, &[], texts));
    if largest_table > PLACE_POINTS.len() {
        add(Points::ZERO.to_string(), "standings-further-places");
    }
    if let Some(points) = shared_points(board) {
        add(points.to_string(), "standings-shared-place");
    }
    for (cell, message) in special_cells(board) {
        add(cell_text(cell, |points| points.to_string()), message);
    }
    entries
}

/// Returns the first points for a shared place that no place gives by itself.
fn shared_points(board: &Scoreboard) -> Option<Points> {
    let outcomes = board.ranking.lines.iter().flat_map(|line| &line.outcomes);
    let placed = outcomes.flatten().filter(|it| it.place().is_some());
    placed
        .filter_map(RoundOutcome::points)
        .find(|&points| points != Points::ZERO && !is_for_one_place(points))
}

fn is_for_one_place(points: Points) -> bool {
    let mut usual = PLACE_POINTS.into_iter();
    usual.any(|usual| usual as f64 == points.to_f64())
}
