//! Puts the figures of an odds box into words, for its sentences and its charts alike.

use indexmap::IndexMap;
use serde::Serialize;

use super::passage::Passage;
use crate::study::odds_box::{BoxChart, OddsBox, OddsFact};
use crate::text::{Arg, Texts};

/// An estimate of this size or more is written without tenths.
const ESTIMATE_WHOLE_FROM: f64 = 10.0;

/// An exact figure of this size or more is written without tenths.
const EXACT_WHOLE_FROM: f64 = 1000.0;

/// A narrow space at which no line breaks. Every language can read it between thousands.
const NARROW_SPACE: char = '\u{202f}';

/// A chart of the odds box, with its numbers written out.
#[derive(Serialize)]
pub struct LabelledChart {
    /// What is drawn. A template finds its keys beside the labels.
    #[serde(flatten)]
    chart: BoxChart,
    /// The labels in each language of the booklet.
    labels: Vec<ChartLabels>,
    /// For each decimal mark, the labels that serve all of the booklet's languages that use it.
    shared_labels: IndexMap<char, ChartLabels>,
}

/// The numbers of a chart as one language writes them.
#[derive(Clone, PartialEq, Serialize)]
struct ChartLabels {
    /// The label of each of the chart's `ticks`.
    ticks: Vec<String>,
    /// The mean of each of the chart's `series`, or the value of each of its `rows`.
    figures: Vec<String>,
}

/// Whether a figure is exact, or comes from sample games.
#[derive(Clone, Copy)]
enum Certainty {
    Exact,
    Estimated,
}

/// Returns the charts of an odds box, with their numbers in the language of each of `texts`.
pub fn charts(odds: &OddsBox, texts: &[Texts]) -> Vec<LabelledChart> {
    let charts = odds.charts();
    charts.map(|it| LabelledChart::new(it, texts)).collect()
}

impl LabelledChart {
    fn new(chart: BoxChart, texts: &[Texts]) -> Self {
        let mut labels = Vec::new();
        let mut shared_labels = IndexMap::new();
        for texts in texts {
            let own = ChartLabels::new(&chart, texts);
            let decimal = texts.decimal_point();
            let shared = shared_labels.entry(decimal).or_insert_with(|| own.clone());
            if *shared != own {
                shared.group_by_spaces(decimal);
            }
            labels.push(own);
        }

        Self {
            chart,
            labels,
            shared_labels,
        }
    }
}

impl ChartLabels {
    fn new(BoxChart { chart, estimated }: &BoxChart, texts: &Texts) -> Self {
        let certainty = if *estimated {
            Certainty::Estimated
        } else {
            Certainty::Exact
        };
        let tick = |value: &f64| written(*value, Certainty::Exact, texts);
        let figure = |value: f64| written(value, certainty, texts);
        Self {
            ticks: chart.ticks().iter().map(tick).collect(),
            figures: chart.figures().into_iter().map(figure).collect(),
        }
    }

    /// Puts a space in place of any sign between thousands, for languages that differ in that.
    fn group_by_spaces(&mut self, decimal: char) {
        let parts_thousands = |c: char| matches!(c, '.' | ',' | '’') && c != decimal;
        for label in self.ticks.iter_mut().chain(&mut self.figures) {
            *label = label.replace(parts_thousands, &NARROW_SPACE.to_string());
        }
    }
}

/// Returns a passage for each chart, and a last one with the other facts and how sure it all is.
pub fn passages(odds: &OddsBox, texts: &Texts) -> Vec<Passage> {
    let mut passages: Vec<Passage> = odds.facts.iter().map(|fact| passage(fact, texts)).collect();
    let mut rest = passages.split_off(odds.charts().count());

    let fewest_runs = odds.facts.iter().filter_map(|fact| fact.runs).min();
    let method = match fewest_runs {
        Some(runs) => {
            Passage::of_message(texts, "box-estimated", &[("runs", (runs as usize).into())])
        }
        None => Passage::of_message(texts, "box-exact", &[]),
    };
    rest.push(method);
    if odds.assumed_rates {
        rest.push(Passage::of_message(texts, "box-assumed", &[]));
    }

    let sentences: Vec<&str> = rest.iter().map(|passage| passage.text.as_str()).collect();
    let text = sentences.join(" ");
    let mut closing = rest.swap_remove(0);
    closing.text = text;
    passages.push(closing);
    passages
}

fn passage(fact: &OddsFact, texts: &Texts) -> Passage {
    let mut args = Vec::new();
    for (name, count) in &fact.given {
        args.push((*name, Arg::from(*count)));
    }
    let certainty = match fact.runs {
        Some(_) => Certainty::Estimated,
        None => Certainty::Exact,
    };
    for (name, value) in &fact.figures {
        args.push((*name, Arg::Word(written(*value, certainty, texts))));
    }
    Passage::of_message(texts, fact.message, &args)
}

/// Writes a figure with its tenths, as far as they mean something.
fn written(value: f64, certainty: Certainty, texts: &Texts) -> String {
    let whole_from = match certainty {
        Certainty::Exact => EXACT_WHOLE_FROM,
        Certainty::Estimated => ESTIMATE_WHOLE_FROM,
    };
    let decimals = if value.abs() < whole_from { 1 } else { 0 };

    let number = texts.number(value, decimals);
    match certainty {
        Certainty::Exact => number,
        Certainty::Estimated => format!("≈{NARROW_SPACE}{number}"),
    }
}
