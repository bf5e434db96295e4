//! The key to the standings that are kept by hand. It gives every share of points, so that nobody
//! has to divide.

use std::collections::BTreeSet;

use serde::Serialize;

use crate::definition::RankedBy;
use crate::diagnostic::Result;
use crate::night::{PLACE_POINTS, Points, Round};

/// The points for the ties that can happen in an evening.
#[derive(Serialize)]
pub struct PointsKey {
    /// Each tie that starts on a place with points.
    shared: Vec<SharedPlaces>,
    /// The points for games that name only a winner, if the evening has one.
    only_winner: Option<LoneResult>,
    /// The points for games that name only a loser, if the evening has one.
    only_loser: Option<LoneResult>,
}

/// What each gets of those who tie for the places from `first` to `last`.
#[derive(Serialize)]
struct SharedPlaces {
    first: usize,
    last: usize,
    points: String,
}

/// The points where a game singles out one side, and all others tie.
#[derive(Serialize)]
struct LoneResult {
    /// The numbers of the rounds with such a game.
    rounds: Vec<usize>,
    /// The points at each size of table in those rounds.
    tables: Vec<LonePoints>,
}

/// The points at a table of so many `sides`.
#[derive(Serialize)]
struct LonePoints {
    sides: usize,
    /// What the winner or the loser gets.
    one: String,
    /// What each of the others gets.
    others: String,
}

impl PointsKey {
    /// Makes the key for all rounds of an evening.
    pub fn new(rounds: &[Round]) -> Result<Self> {
        let ranked = rounds
            .iter()
            .filter(|round| round.item.ranked_by != RankedBy::Nothing);
        let most_sides = side_counts(ranked)?.last().copied().unwrap_or(0);
        let first_places = (1..most_sides).take(PLACE_POINTS.len());

        Ok(Self {
            shared: first_places
                .flat_map(|first| ties_from(first, most_sides))
                .collect(),
            only_winner: LoneResult::new(rounds, RankedBy::Wins)?,
            only_loser: LoneResult::new(rounds, RankedBy::Losses)?,
        })
    }
}

impl LoneResult {
    /// Returns the points for the rounds of one game that names a winner, or one that names a loser.
    /// A round of several games singles nobody out, since it is ranked by their count.
    fn new(rounds: &[Round], ranked_by: RankedBy) -> Result<Option<Self>> {
        let mut numbers = Vec::new();
        let mut such_rounds = Vec::new();
        for (number, round) in (1..).zip(rounds) {
            if round.item.ranked_by == ranked_by && round.item.plays == 1 {
                numbers.push(number);
                such_rounds.push(round);
            }
        }

        let mut tables = Vec::new();
        let counts = side_counts(such_rounds)?;
        for sides in counts.into_iter().filter(|&sides| sides > 1) {
            let (one, others) = match ranked_by {
                RankedBy::Wins => (0..1, 1..sides),
                _ => (sides - 1..sides, 0..sides - 1),
            };
            tables.push(LonePoints {
                sides,
                one: Points::shared(one).to_string(),
                others: Points::shared(others).to_string(),
            });
        }
        if tables.is_empty() {
            return Ok(None);
        }
        Ok(Some(Self {
            rounds: numbers,
            tables,
        }))
    }
}

/// Returns each tie that starts on the place `first`, at a table of so many sides.
fn ties_from(first: usize, sides: usize) -> Vec<SharedPlaces> {
    let tie = |last| SharedPlaces {
        first,
        last,
        points: Points::shared(first - 1..last).to_string(),
    };
    (first + 1..=sides).map(tie).collect()
}

/// Returns each number of sides that a table has in these rounds.
fn side_counts<'a>(rounds: impl IntoIterator<Item = &'a Round>) -> Result<BTreeSet<usize>> {
    let mut counts = BTreeSet::new();
    for round in rounds {
        for table in &round.tables {
            counts.insert(round.item.game.seating(table.len())?.sides.len());
        }
    }
    Ok(counts)
}
