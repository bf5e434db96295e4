//! A distribution as a histogram with round bounds.

use serde::Serialize;

use super::words::{Words, Writer};
use crate::sim::Measure;
use crate::study::round_step;

/// Where values run on without end, or to a rare extreme, the last bar takes in this share of games.
const TAIL: f64 = 0.0005;

#[derive(Serialize)]
pub struct Chart {
    pub title: Words,
    pub bars: Vec<Bar>,
    /// Where the mean lies, in bars from the left.
    mean: Option<Mark>,
    /// Level lines, at shares.
    levels: Vec<Mark>,
}

#[derive(Serialize)]
pub struct Bar {
    /// "7", "20–24", "≥ 90".
    pub label: String,
    /// Its lowest value, and that as a multiple of the bars' width, for choosing the bars that an axis names.
    from: String,
    number: i64,
    pub share: f64,
    pub percent: String,
}

#[derive(Serialize)]
struct Mark {
    at: f64,
    text: String,
}

impl Chart {
    /// `None` unless several values can come up.
    pub(super) fn new(
        writer: &Writer<'_>,
        title: &Words,
        measure: &Measure,
        max_bars: usize,
    ) -> Option<Self> {
        let values = measure
            .distribution
            .as_ref()
            .filter(|values| values.len() > 1)?;
        let (lowest, highest) = (values[0].0, values[values.len() - 1].0);
        let mut beyond = 0.0;
        let usual = values.iter().rev().find(|(_, share)| {
            beyond += share;
            beyond > TAIL
        })?;
        let has_long_tail =
            measure.max.is_none() || highest - usual.0 > (usual.0 - lowest).max(max_bars as f64);
        let last = if has_long_tail { usual.0 } else { highest };
        let width = round_step((last - lowest) / (max_bars - 1) as f64, 1.0);
        let (first, last) = ((lowest / width).floor(), (last / width).floor());
        let mut shares = vec![0.0; ((last - first) as usize).min(max_bars) + 1];
        let end = shares.len() - 1;
        values.iter().for_each(|(value, share)| {
            shares[(((value / width).floor() - first) as usize).min(end)] += share
        });

        let number = |value: f64| writer.texts[0].number(value, 2);
        let is_whole = values.iter().all(|(value, _)| value.fract() == 0.0);
        let bar = |(place, share): (usize, &f64)| {
            let from = (first + place as f64) * width;
            let label = match (is_whole, width > 1.0) {
                _ if place == end && highest >= from + width => format!("≥\u{a0}{}", number(from)),
                (true, false) => number(from),
                (true, true) if lowest < 0.0 => {
                    format!("{} … {}", number(from), number(from + width - 1.0))
                }
                (true, true) => format!("{}–{}", number(from), number(from + width - 1.0)),
                (false, _) => format!("{} … <\u{a0}{}", number(from), number(from + width)),
            };
            let from = if label.starts_with('≥') {
                label.clone()
            } else {
                number(from)
            };
            Bar {
                label,
                from,
                number: (first + place as f64) as i64,
                share: *share,
                percent: writer.percent(*share),
            }
        };
        // A whole value stands in the middle of its part of a bar.
        let place = |mean: f64| (mean + if is_whole { 0.5 } else { 0.0 }) / width - first;
        let mean = measure.mean.map(|mean| Mark {
            at: place(mean),
            text: format!("Ø\u{a0}{}", number(mean)),
        });
        let tallest = 100.0 * shares.iter().copied().fold(0.0, f64::max);
        let step = round_step(tallest / 5.0, 0.1);
        let levels = (1..=(tallest / step).ceil() as u32).map(|level| f64::from(level) * step);
        Some(Self {
            title: title.clone(),
            bars: shares.iter().enumerate().map(bar).collect(),
            mean: mean.filter(|mean| (0.0..=shares.len() as f64).contains(&mean.at)),
            levels: levels
                .map(|level| Mark {
                    at: level / 100.0,
                    text: writer.per_cent(number(level)),
                })
                .collect(),
        })
    }
}
