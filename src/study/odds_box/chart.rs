//! The figures of an odds box. They hold numbers and marks, and no words.

use serde::Serialize;

use crate::catalogue::marks::Marks;
use crate::study::round_step;

/// A histogram has at most this many bars.
const MOST_BARS: f64 = 26.0;

/// A tail with less than this share is cut off where it would squeeze the rest.
const TAIL: f64 = 0.004;

/// What a chart draws. Templates tell the variants apart by the key `kind`.
#[derive(Clone, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum OddsChart {
    /// A histogram.
    Spread(Spread),
    /// Rows of dots, whose values are so many out of 100.
    Shares { rows: Vec<ChartRow> },
    /// Rows with a bar each, whose values are amounts.
    Bars { rows: Vec<ChartRow> },
}

impl OddsChart {
    /// Returns the values that the chart's axis names. Only a histogram has any.
    pub fn ticks(&self) -> &[f64] {
        match self {
            Self::Spread(spread) => &spread.ticks,
            Self::Shares { .. } | Self::Bars { .. } => &[],
        }
    }

    /// Returns the figures that the chart states: the mean of each series, or each row's value.
    pub fn figures(&self) -> Vec<f64> {
        match self {
            Self::Spread(spread) => spread.series.iter().map(|series| series.mean).collect(),
            Self::Shares { rows } | Self::Bars { rows } => {
                rows.iter().map(|row| row.value).collect()
            }
        }
    }
}

/// One row of dots, or one bar.
#[derive(Clone, Serialize)]
pub struct ChartRow {
    /// The marks that say what the row stands for.
    pub marks: Marks,
    /// The percentage or the amount that the row shows.
    pub value: f64,
}

/// A histogram of one distribution, or of two on the same axis.
#[derive(Clone, Serialize)]
pub struct Spread {
    /// The value at the left end of the axis.
    from: f64,
    /// The value at the right end of the axis.
    to: f64,
    /// The values that the axis names.
    ticks: Vec<f64>,
    /// The distributions. The first is drawn as bars, and a second as a line over them.
    series: Vec<SpreadSeries>,
}

/// One distribution of a histogram.
#[derive(Clone, Serialize)]
struct SpreadSeries {
    /// The share of games in each bar, from left to right.
    shares: Vec<f64>,
    /// The mean of the whole distribution.
    mean: f64,
}

/// Values in ascending order, each with its probability.
pub type Distribution = [(f64, f64)];

/// Returns the smallest value that this share of all games does not exceed.
pub fn quantile(distribution: &Distribution, share: f64) -> f64 {
    let total: f64 = distribution.iter().map(|(_, weight)| weight).sum();
    let mut so_far = 0.0;
    let reached = distribution.iter().find(|(_, weight)| {
        so_far += weight;
        so_far >= share * total - 1e-12
    });
    reached
        .or(distribution.last())
        .map_or(0.0, |(value, _)| *value)
}

impl Spread {
    /// Charts distributions, each of which comes with its mean. Returns `None` if there is next to
    /// no spread.
    pub fn new(all: &[(&Distribution, f64)]) -> Option<Self> {
        let ends = |share: f64| {
            let low = all
                .iter()
                .map(|(values, mean)| quantile(values, share).min(*mean))
                .fold(f64::MAX, f64::min);
            (
                low,
                all.iter()
                    .map(|(values, mean)| quantile(values, 1.0 - share).max(*mean))
                    .fold(f64::MIN, f64::max),
            )
        };
        let whole = ends(0.0);
        let core = ends(TAIL);
        let (low, high) = if whole.1 - whole.0 <= 1.4 * (core.1 - core.0) {
            whole
        } else {
            core
        };
        let low = low.floor();
        let high = high.ceil();
        // Scores that go in fives get no empty bars between them.
        let values = all.iter().flat_map(|(values, _)| values.iter());
        let unit = values
            .fold(0, |unit, (value, _)| {
                num_integer::gcd(unit, (value - low) as i64)
            })
            .max(1) as f64;
        if all[0].0.len() < 3 || high - low < 2.0 * unit {
            return None;
        }
        let width = unit * (((high - low) / unit + 1.0) / MOST_BARS).ceil();
        let bars = ((high - low) / width) as usize + 1;
        let series = |(values, mean): &(&Distribution, f64)| {
            let mut shares = vec![0.0; bars];
            for (value, share) in values
                .iter()
                .filter(|(value, _)| (low..=high).contains(value))
            {
                shares[(((value - low) / width) as usize).min(bars - 1)] += share;
            }
            SpreadSeries {
                shares,
                mean: *mean,
            }
        };
        let step = round_step(((high - low) / 5.0).max(unit), 1.0);
        let ticks = ((low / step).ceil() as i64..=(high / step).floor() as i64)
            .map(|nth| nth as f64 * step)
            .collect();
        let from = low - unit / 2.0;
        Some(Self {
            from,
            to: from + width * bars as f64,
            ticks,
            series: all.iter().map(series).collect(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn scores_in_fives_get_a_bar_each() {
        let spread = Spread::new(&[(&[(0.0, 0.25), (5.0, 0.5), (10.0, 0.25)], 5.0)]).unwrap();
        assert_eq!(
            (spread.from, spread.to, &spread.series[0].shares[..]),
            (-2.5, 12.5, &[0.25, 0.5, 0.25][..])
        );
    }

    #[test]
    fn a_long_thin_tail_is_cut_off() {
        let spread = Spread::new(&[(
            &[(1.0, 0.333), (2.0, 0.333), (3.0, 0.333), (900.0, 0.001)],
            2.9,
        )])
        .unwrap();
        assert_eq!((spread.to, spread.ticks), (3.5, vec![1.0, 2.0, 3.0]));
    }
}
