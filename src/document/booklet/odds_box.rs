//! Puts the figures of an odds box into words.

use super::passage::Passage;
use crate::study::odds_box::{OddsBox, OddsFact};
use crate::text::{Arg, Texts};

/// An estimate of this size or more is written without tenths.
const ESTIMATE_WHOLE_FROM: f64 = 10.0;

/// An exact figure of this size or more is written without tenths.
const EXACT_WHOLE_FROM: f64 = 1000.0;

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
    for (name, value) in &fact.figures {
        args.push((*name, Arg::Word(written(fact, *value, texts))));
    }
    Passage::of_message(texts, fact.message, &args)
}

/// Writes a figure with its tenths, as far as they mean something. The charts round alike.
fn written(fact: &OddsFact, value: f64, texts: &Texts) -> String {
    let is_estimate = fact.runs.is_some();
    let whole_from = if is_estimate {
        ESTIMATE_WHOLE_FROM
    } else {
        EXACT_WHOLE_FROM
    };
    let decimals = if value.abs() < whole_from { 1 } else { 0 };
    let about = if is_estimate { "≈\u{202f}" } else { "" };
    format!("{about}{}", texts.number(value, decimals))
}
