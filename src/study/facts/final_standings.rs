//! Plays seeded games, and keeps how each has ended: its totals and its verdict.

use super::{SEED, SampleSize, table};
use crate::catalogue::Game;
use crate::definition::{Policy, RankedBy};
use crate::diagnostic::Result;
use crate::rules::OutcomeMask;

/// How one game has ended.
pub(super) struct FinalStanding {
    /// Each side's points or else its counters, in the parts of a point that the game counts.
    pub totals: Vec<i64>,
    outcome: OutcomeMask,
}

/// How a side has come off by the rules' verdict. The better is the greater.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Verdict {
    Lost,
    Neither,
    Won,
}

/// Returns the endings of the sampled games that came to an end. A game without rules has none.
pub(super) fn sample(
    game: &Game,
    players: usize,
    policy: Policy,
    size: &SampleSize,
) -> Result<Vec<FinalStanding>> {
    let Some(table) = table(game, players, policy)? else {
        return Ok(Vec::new());
    };
    size.collect(table.playout(), |playout, run| {
        let played = playout.play(SEED, run)?;
        let standing = FinalStanding {
            totals: playout.totals(),
            outcome: OutcomeMask {
                winners: played.winners,
                losers: played.losers,
            },
        };
        Ok(played.finished.then_some(standing))
    })
}

impl FinalStanding {
    /// Returns whether some side has done better than another, or a lone side has won or lost.
    pub fn is_decided(&self) -> bool {
        match self.totals.len() {
            1 => self.outcome != OutcomeMask::DRAW,
            sides => (1..sides).any(|side| self.verdict(side) != self.verdict(0)),
        }
    }

    /// Returns whether no side that the rules put behind another has the better total.
    ///
    /// Equal totals contradict nothing, since the rules may break a tie by something else.
    pub fn bears_out(&self, direction: RankedBy) -> bool {
        for (side, total) in self.totals.iter().enumerate() {
            for (other, other_total) in self.totals.iter().enumerate() {
                let has_better_total = match direction {
                    RankedBy::Lowest => total < other_total,
                    _ => total > other_total,
                };
                if has_better_total && self.verdict(side) < self.verdict(other) {
                    return false;
                }
            }
        }
        true
    }

    /// Returns the totals of the sides that the rules have not singled out.
    pub fn totals_of_the_rest(&self) -> impl Iterator<Item = i64> {
        let sides = 0..self.totals.len();
        // Where the rules name only losers, all others count as winners.
        let has_only_losers = self.outcome.losers != 0
            && sides
                .clone()
                .all(|side| self.verdict(side) != Verdict::Neither);
        let verdict_of_the_rest = if has_only_losers {
            Verdict::Won
        } else {
            Verdict::Neither
        };
        let rest = sides.filter(move |&side| self.verdict(side) == verdict_of_the_rest);
        rest.map(|side| self.totals[side])
    }

    fn verdict(&self, side: usize) -> Verdict {
        if self.outcome.is_winner(side) {
            Verdict::Won
        } else if self.outcome.is_loser(side) {
            Verdict::Lost
        } else {
            Verdict::Neither
        }
    }
}
