//! The sum of some equal dice, written as `2d6`.

use std::fmt;

use super::{Choosing, Experiment, Trial, refusal, refuse_unfit_scores};
use crate::diagnostic::Result;

/// The letters between the count and the faces: `d` for dice, dés and dadi, and `W` for Würfel.
const DIE_LETTERS: [char; 4] = ['d', 'D', 'w', 'W'];

/// Some dice whose faces are numbered from 1, and are added up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DiceSum {
    /// How many dice are thrown.
    pub count: u32,
    /// How many faces each has.
    pub faces: u32,
}

impl DiceSum {
    /// Reads `2d6`, `2W6` or `d20`. It returns `None` for a text of any other shape.
    pub fn parse(text: &str) -> Option<Self> {
        let (count, faces) = text.split_once(DIE_LETTERS)?;
        let count = if count.is_empty() { "1" } else { count };
        Some(Self {
            count: count.parse().ok()?,
            faces: faces.parse().ok()?,
        })
    }

    /// Returns the chance of each sum, or an error if the sums do not suit a worksheet.
    pub fn experiment(self) -> Result<Experiment> {
        if self.count == 0 || self.faces == 0 {
            let message = format!("{self} has nothing to throw");
            return Err(refusal(message).hint("write the number of dice and their faces, as `2d6`"));
        }
        let sums = (self.count as usize).saturating_mul(self.faces as usize - 1);
        refuse_unfit_scores(&self.to_string(), sums.saturating_add(1))
            .map_err(|error| error.hint("2d6, 3d6, 4d6, 2d10 and 1d20 fit"))?;

        let ways = self.ways_by_sum();
        let all_ways: u64 = ways.iter().sum();
        let sums = (self.count..).map(f64::from);
        let chances = ways.iter().map(|ways| *ways as f64 / all_ways as f64);
        Ok(Experiment {
            trial: Trial::Throw,
            chances: sums.zip(chances).collect(),
            throws: 1.0,
            has_several_turns: false,
            choosing: Choosing::Nothing,
            needs_partner: false,
        })
    }

    /// Counts the ways to throw each sum, from the lowest up.
    fn ways_by_sum(self) -> Vec<u64> {
        let faces = self.faces as usize;
        let mut ways = vec![1];
        for _ in 0..self.count {
            let mut with_next_die = vec![0; ways.len() + faces - 1];
            for (lowest, ways) in ways.iter().enumerate() {
                for sum in &mut with_next_die[lowest..lowest + faces] {
                    *sum += ways;
                }
            }
            ways = with_next_die;
        }
        ways
    }
}

impl fmt::Display for DiceSum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}d{}", self.count, self.faces)
    }
}
