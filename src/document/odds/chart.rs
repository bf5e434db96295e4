//! A distribution as a histogram with round bounds.

use serde::Serialize;

use super::wording::{ReportWording, Translations};
use crate::sim::Measure;
use crate::study::round_step;

/// The share of games that the last bar takes in, where values run on without end or to a rare
/// extreme.
const TAIL: f64 = 0.0005;

/// The most level lines that a chart has.
const MAX_LEVELS: f64 = 5.0;

/// The least distance between level lines, in per cent.
const MIN_LEVEL_STEP: f64 = 0.1;

/// A histogram of a score or of a game's length.
#[derive(Serialize)]
pub struct Chart {
    /// What the chart counts.
    pub title: Translations,
    /// The bars from left to right. They are all equally wide.
    pub bars: Vec<Bar>,
    /// The upright line at the mean, if that is known and lies within the chart.
    mean: Option<GuideLine>,
    /// The level lines from the bottom up. The last is at least as high as the tallest bar.
    levels: Vec<GuideLine>,
}

/// One bar of a histogram.
#[derive(Serialize)]
pub struct Bar {
    /// The values that the bar stands for, such as "7", "20–24" or "≥ 90".
    pub label: String,
    /// A shorter label for a crowded axis, which gives only the lowest value.
    from: String,
    /// The lowest value as a multiple of the bars' width, for choosing the bars that an axis names.
    number: i64,
    /// The share of games that the bar stands for, from 0 to 1.
    pub share: f64,
    /// The same share, written as a percentage.
    pub percent: String,
}

/// A labelled line across a chart.
#[derive(Serialize)]
struct GuideLine {
    /// Where the line lies: for the mean in bars from the left, and for a level as a share.
    at: f64,
    /// The line's label.
    text: String,
}

impl Chart {
    /// Charts a measure in about `max_bars` bars at most. Returns `None` unless its distribution is
    /// known and has several values.
    pub(super) fn new(
        wording: &ReportWording<'_>,
        title: &Translations,
        measure: &Measure,
        max_bars: usize,
    ) -> Option<Self> {
        let distribution = measure.distribution.as_deref()?;
        if distribution.len() < 2 {
            return None;
        }

        let bins = Bins::new(measure, distribution, max_bars)?;
        let shares = bins.shares(distribution);
        let bars = shares.iter().enumerate();
        Some(Self {
            title: title.clone(),
            bars: bars
                .map(|(index, share)| bins.bar(wording, index, *share))
                .collect(),
            mean: measure.mean.and_then(|mean| bins.mean_line(wording, mean)),
            levels: level_lines(wording, &shares),
        })
    }
}

/// How the values of a distribution are grouped into bars.
///
/// Each bin starts at a multiple of `width`. The last also takes in all values beyond it.
struct Bins {
    /// The range of values in one bin, which is a round number.
    width: f64,
    /// Where the first bin starts, as a multiple of `width`.
    first: f64,
    count: usize,
    /// The lowest value of the distribution.
    lowest: f64,
    /// The highest value of the distribution, which may lie far beyond the last bin.
    highest: f64,
    has_only_whole_values: bool,
}

impl Bins {
    /// Chooses bins for a measure's `distribution`: its values, ascending, each with its share.
    fn new(measure: &Measure, distribution: &[(f64, f64)], max_bars: usize) -> Option<Self> {
        let (lowest, _) = *distribution.first()?;
        let (highest, _) = *distribution.last()?;

        // A tail that is longer than the rest of the chart would squeeze it, and is cut off.
        let tail_start = tail_start(distribution)?;
        let longest_tail = (tail_start - lowest).max(max_bars as f64);
        let has_long_tail = measure.max.is_none() || highest - tail_start > longest_tail;
        let last_value = if has_long_tail { tail_start } else { highest };

        let width = round_step((last_value - lowest) / (max_bars - 1) as f64, 1.0);
        let first = (lowest / width).floor();
        let last = (last_value / width).floor();
        Some(Self {
            width,
            first,
            count: ((last - first) as usize).min(max_bars) + 1,
            lowest,
            highest,
            has_only_whole_values: distribution.iter().all(|(value, _)| value.fract() == 0.0),
        })
    }

    /// Returns the share of games that falls into each bin.
    fn shares(&self, distribution: &[(f64, f64)]) -> Vec<f64> {
        let mut shares = vec![0.0; self.count];
        for (value, share) in distribution {
            let index = ((value / self.width).floor() - self.first) as usize;
            shares[index.min(self.count - 1)] += share;
        }
        shares
    }

    fn bar(&self, wording: &ReportWording<'_>, index: usize, share: f64) -> Bar {
        let multiple = self.first + index as f64;
        let start = multiple * self.width;
        let is_open_ended = index == self.count - 1 && self.highest >= start + self.width;

        let mut from = wording.number(start);
        let label = if is_open_ended {
            from = format!("≥\u{a0}{from}");
            from.clone()
        } else {
            self.range_label(wording, start)
        };
        Bar {
            label,
            from,
            number: multiple as i64,
            share,
            percent: wording.percent(share),
        }
    }

    /// Writes the range of values in the bin that begins at `start`.
    fn range_label(&self, wording: &ReportWording<'_>, start: f64) -> String {
        let from = wording.number(start);
        let end = start + self.width;
        if !self.has_only_whole_values {
            return format!("{from} … <\u{a0}{}", wording.number(end));
        }
        if self.width <= 1.0 {
            return from;
        }

        // A dash would be hard to tell from a minus sign.
        let separator = if self.lowest < 0.0 { " … " } else { "–" };
        format!("{from}{separator}{}", wording.number(end - 1.0))
    }

    /// Returns the line at the mean, unless that lies outside the bins.
    fn mean_line(&self, wording: &ReportWording<'_>, mean: f64) -> Option<GuideLine> {
        // A whole value stands in the middle of its part of a bar.
        let offset = if self.has_only_whole_values { 0.5 } else { 0.0 };
        let at = (mean + offset) / self.width - self.first;
        if !(0.0..=self.count as f64).contains(&at) {
            return None;
        }
        Some(GuideLine {
            at,
            text: format!("Ø\u{a0}{}", wording.number(mean)),
        })
    }
}

/// Returns the highest value that more than [`TAIL`] of all games reach.
fn tail_start(distribution: &[(f64, f64)]) -> Option<f64> {
    let mut share_reaching = 0.0;
    for (value, share) in distribution.iter().rev() {
        share_reaching += share;
        if share_reaching > TAIL {
            return Some(*value);
        }
    }
    None
}

/// Returns lines at round percentages, up to the first that is as high as the tallest bar.
fn level_lines(wording: &ReportWording<'_>, shares: &[f64]) -> Vec<GuideLine> {
    let tallest = 100.0 * shares.iter().copied().fold(0.0, f64::max);
    let step = round_step(tallest / MAX_LEVELS, MIN_LEVEL_STEP);
    let count = (tallest / step).ceil() as u32;

    let mut lines = Vec::new();
    for level in 1..=count {
        let percentage = f64::from(level) * step;
        lines.push(GuideLine {
            at: percentage / 100.0,
            text: wording.with_percent_sign(wording.number(percentage)),
        });
    }
    lines
}
