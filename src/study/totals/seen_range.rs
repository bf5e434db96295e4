//! The range of the totals that simulated games gave, and what counts as far from it.

/// A sample of so many totals has met the rare ones too, and needs less of a margin.
const LARGE_SAMPLE: usize = 1_000;

/// The lowest and the highest total of a sample.
#[derive(Clone, Copy)]
pub struct SeenRange {
    /// The lowest total.
    pub min: i64,
    /// The highest total.
    pub max: i64,
    /// How many totals the sample has.
    count: usize,
}

impl SeenRange {
    /// Returns the range of totals in ascending order, unless there are none.
    pub fn of(ascending: &[i64]) -> Option<Self> {
        Some(Self {
            min: *ascending.first()?,
            max: *ascending.last()?,
            count: ascending.len(),
        })
    }

    /// Returns the range of both samples together.
    pub fn join(self, other: Self) -> Self {
        Self {
            min: self.min.min(other.min),
            max: self.max.max(other.max),
            count: self.count + other.count,
        }
    }

    /// Returns whether a total lies outside the range by more than half its width, or a quarter for
    /// a large sample, or is negative though no total of the sample is.
    pub fn is_far_from(self, total: i64) -> bool {
        if total < 0 && self.min >= 0 {
            return true;
        }
        let divisor = if self.count < LARGE_SAMPLE { 2 } else { 4 };
        let margin = (self.max.abs_diff(self.min) / divisor).max(1);
        total < self.min.saturating_sub_unsigned(margin)
            || total > self.max.saturating_add_unsigned(margin)
    }
}
