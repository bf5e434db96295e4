//! The probabilities of a game's totals, in an array, so that adding two of them is quick.

use num_integer::Integer;

/// A histogram is given up if it needs room for more totals than this.
const MAX_WIDTH: i64 = 100_000;

/// The probability of each total from the lowest to the highest that can come up.
#[derive(Clone, Default)]
pub struct Histogram {
    /// The lowest and the highest total, unless nothing has been added yet.
    pub range: Option<(i64, i64)>,
    /// The distance between neighbouring totals, such as 50 if points come in fifties. It is 0 while
    /// there is only one total.
    step: i64,
    /// The probabilities, or nothing if they have been given up.
    chances: Vec<f64>,
}

impl Histogram {
    /// Returns the histogram of a total that is certain to be 0.
    pub fn at_zero() -> Self {
        Self {
            range: Some((0, 0)),
            step: 0,
            chances: vec![1.0],
        }
    }

    /// Adds another, with `shift` added to its totals and its probabilities times `scale`.
    pub fn add(&mut self, other: &Self, shift: i64, scale: f64) {
        let Some((lowest, highest)) = other.range else {
            return;
        };
        let lowest = lowest + shift;
        let highest = highest + shift;
        let Some((old_lowest, old_highest)) = self.range else {
            self.range = Some((lowest, highest));
            self.step = other.step;
            self.chances = other.chances.iter().map(|chance| scale * chance).collect();
            return;
        };

        let new_lowest = old_lowest.min(lowest);
        let new_highest = old_highest.max(highest);
        self.range = Some((new_lowest, new_highest));
        let step = match self.step {
            1 => 1,
            step => step.gcd(&other.step).gcd(&(lowest - old_lowest)),
        };
        let in_steps = |distance: i64| if step > 1 { distance / step } else { distance };

        let width = in_steps(new_highest - new_lowest) + 1;
        if self.chances.is_empty() || other.chances.is_empty() || width > MAX_WIDTH {
            self.give_up();
            return;
        }
        if width as usize > self.chances.len() {
            let old = std::mem::replace(&mut self.chances, vec![0.0; width as usize]);
            let first = in_steps(old_lowest - new_lowest);
            self.add_chances(&old, first, in_steps(self.step), 1.0);
        }
        self.step = step;

        let first = in_steps(lowest - new_lowest);
        self.add_chances(&other.chances, first, in_steps(other.step), scale);
    }

    /// Adds probabilities to the one at index `first`, and to those that follow at this `stride`.
    fn add_chances(&mut self, chances: &[f64], first: i64, stride: i64, scale: f64) {
        let sums = self.chances[first as usize..].iter_mut();
        let add = |(sum, chance): (&mut f64, &f64)| *sum += scale * chance;
        // Without a stride, the processor adds several at once.
        if stride <= 1 {
            sums.zip(chances).for_each(add);
        } else {
            sums.step_by(stride as usize).zip(chances).for_each(add);
        }
    }

    /// Returns how many probabilities it holds.
    pub fn entries(&self) -> usize {
        self.chances.len()
    }

    /// Frees the probabilities, and keeps only the range from now on.
    pub fn give_up(&mut self) {
        self.chances = Vec::new();
    }

    /// Returns the totals that can come up with their probabilities, unless those were given up.
    pub fn totals(&self) -> Option<impl Iterator<Item = (i64, f64)>> {
        let (lowest, _) = self.range.filter(|_| !self.chances.is_empty())?;
        let totals = (0..).map(move |index| lowest + index * self.step);
        let all = totals.zip(self.chances.iter().copied());
        Some(all.filter(|(_, chance)| *chance > 0.0))
    }
}
