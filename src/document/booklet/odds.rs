//! A tip in the shape of release 1's odds box, which the templates exported from it still read.

use indexmap::IndexMap;
use serde::Serialize;

use super::passage::Passage;
use super::tip::TipText;
use crate::catalogue::marks::Marks;
use crate::study::tip::{Chart, ProvedTip};
use crate::text::Texts;

/// A chart with a bar for each row.
#[derive(Serialize)]
pub struct OddsChart {
    kind: &'static str,
    rows: Vec<OddsRow>,
    /// Whether the figures are to be marked as estimates, which those of a tip never are.
    estimated: bool,
    /// The labels in each language of the booklet.
    labels: Vec<OddsLabels>,
    /// For each decimal mark, the labels of the first language that uses it.
    shared_labels: IndexMap<char, OddsLabels>,
}

#[derive(Serialize)]
struct OddsRow {
    marks: Marks,
    value: f64,
}

#[derive(Clone, Serialize)]
struct OddsLabels {
    /// The labels of an axis, which bars do not have.
    ticks: Vec<String>,
    /// The value of each row.
    figures: Vec<String>,
}

/// Returns the tip's chart if plain bars can show it.
fn plain_bars(tip: &ProvedTip) -> Option<&Chart> {
    let chart = tip.chart.as_ref()?;
    let has_length = chart.bars.iter().any(|bar| bar.value > 0.0);
    (has_length && chart.groups.is_empty()).then_some(chart)
}

/// Returns the tip's chart with its numbers in the language of each of `texts`, if bars can show it.
pub fn chart(tip: &ProvedTip, texts: &[Texts]) -> Option<OddsChart> {
    let chart = plain_bars(tip)?;
    let mut old = OddsChart {
        kind: "bars",
        rows: Vec::new(),
        estimated: false,
        labels: Vec::new(),
        shared_labels: IndexMap::new(),
    };
    for bar in &chart.bars {
        let marks = [&bar.label[..], &bar.key[..]].concat();
        old.rows.push(OddsRow {
            marks,
            value: bar.value,
        });
    }
    for texts in texts {
        let labels = OddsLabels {
            ticks: Vec::new(),
            figures: TipText::new(tip, texts)?.values,
        };
        let shared = old.shared_labels.entry(texts.decimal_point());
        shared.or_insert_with(|| labels.clone());
        old.labels.push(labels);
    }
    Some(old)
}

/// Returns a caption for the chart if there is one, and then the tip's sentences.
pub fn passages(tip: &ProvedTip, words: &TipText, texts: &Texts) -> Vec<Passage> {
    let mut passages = Vec::new();
    if let (Some(_), Some(unit)) = (plain_bars(tip), &words.unit) {
        passages.push(Passage::new(texts, format!("{unit}.")));
    }
    passages.push(Passage::new(texts, words.sentences()));
    passages
}
