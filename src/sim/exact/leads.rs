//! Finds who wins where the rules rank scores that are no part of a state.
//!
//! An ending then does not know its winners. But they depend only on each side's lead over the
//! first side. The leads are packed into one number, as its digits. That number adds up along the
//! edges like any reward, so its final distribution is the joint distribution of the leads.

use std::collections::BTreeMap;

use super::distribution::FinalTotals;
use super::graph::StateGraph;
use crate::rules::OutcomeMask;
use crate::sim::report::Measure;

/// The digits share this many bits, which leaves an `i64` room for its sign and a carry.
const PACKED_BITS: u32 = 62;

/// Returns whether the winners of some ending depend on what was gained on the way to it.
pub fn decide_the_winners(graph: &StateGraph, sides: usize) -> bool {
    let mut verdicts = graph.endings.iter().map(|ending| ending.verdict);
    let mut gains = graph.labels.iter().flat_map(|label| &label.gains);
    sides > 1 && verdicts.any(|verdict| verdict.by_scores.is_some()) && gains.any(|gain| *gain != 0)
}

/// A way to write the leads of all sides but the first as the digits of one number.
///
/// The second side has the lowest digit. Digits are signed, since a side can also be behind.
pub struct LeadPacking {
    sides: usize,
    bits_per_digit: u32,
}

impl LeadPacking {
    /// Returns a packing for two or more sides with these scores, in which a point has `parts`.
    ///
    /// Returns `None` if a score's distribution is not known, or if a lead might not fit a digit.
    pub fn new(scores: &[Measure], parts: i64) -> Option<Self> {
        let sides = scores.len();
        let packing = Self {
            sides,
            bits_per_digit: PACKED_BITS / (sides as u32 - 1),
        };

        let mut values = Vec::new();
        for score in scores {
            // A distribution is sorted, so its ends are all that matter here.
            let distribution = score.distribution.as_ref()?;
            values.extend(distribution.first().map(|(value, _)| *value));
            values.extend(distribution.last().map(|(value, _)| *value));
        }
        let lowest = values.iter().copied().reduce(f64::min)?;
        let highest = values.iter().copied().reduce(f64::max)?;

        let largest_lead = (highest - lowest) * parts as f64;
        let fits_a_digit = largest_lead < (packing.base() / 2) as f64;
        fits_a_digit.then_some(packing)
    }

    /// Returns for each label what it adds to the packed leads, or `None` if that overflows.
    pub fn label_rewards(&self, graph: &StateGraph) -> Option<Vec<i64>> {
        let labels = graph.labels.iter();
        labels.map(|label| self.pack(&label.gains)).collect()
    }

    /// Returns the probability of each outcome, given the final totals of the packed leads.
    pub fn outcomes(&self, graph: &StateGraph, totals: FinalTotals) -> Vec<(OutcomeMask, f64)> {
        let mut outcomes = BTreeMap::new();
        let mut leads = vec![0; self.sides];

        for (ending, distribution) in graph.endings.iter().zip(totals.by_ending) {
            for (packed, chance) in distribution {
                self.unpack(packed, &mut leads);
                let outcome = ending.verdict.masks(&leads);
                *outcomes.entry(outcome).or_default() += chance;
            }
        }
        outcomes.into_iter().collect()
    }

    fn base(&self) -> i64 {
        1 << self.bits_per_digit
    }

    fn pack(&self, gains: &[i64]) -> Option<i64> {
        let mut packed: i64 = 0;
        for gain in gains[1..].iter().rev() {
            let lead = gain.checked_sub(gains[0])?;
            packed = packed.checked_mul(self.base())?.checked_add(lead)?;
        }
        Some(packed)
    }

    /// Writes the lead of each side but the first, whose own stays 0.
    fn unpack(&self, mut packed: i64, leads: &mut [i64]) {
        let half = self.base() / 2;
        let digit_mask = self.base() - 1;

        for lead in &mut leads[1..] {
            // A digit lies in `-half..half`, so with `half` added it can be masked off.
            *lead = (packed.wrapping_add(half) & digit_mask) - half;
            packed = packed.wrapping_sub(*lead) >> self.bits_per_digit;
        }
    }
}
