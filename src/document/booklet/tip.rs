//! Puts a tip's figures into words, for its sentences and its chart alike.

use serde::Serialize;

use super::passage::Passage;
use crate::catalogue::marks::{MarkRun, Marks};
use crate::rules::FormulaValue;
use crate::study::tip::{Chart, ProvedTip};
use crate::text::{Arg, Lang, NAME_PREFIX, Texts};

/// The id of the word for a picture that has none of its own.
const ANY_PICTURE: &str = "pictogram-other";

/// What all languages share of a tip.
#[derive(Serialize)]
pub struct TipEntry {
    /// The chart, if the tip has one. Each language's tip has its words and its numbers.
    pub chart: Option<Chart>,
}

/// A tip in one language.
#[derive(Serialize)]
pub struct TipText {
    /// The language that the words really are in.
    lang: Lang,
    /// The sentence that is set in bold.
    text: String,
    /// The sentence after it, if there is one.
    more: Option<String>,
    /// What the chart shows, if there is one.
    pub(super) unit: Option<String>,
    /// The chart in words, for those who cannot see it.
    alt: Option<String>,
    /// The head of each of the chart's groups.
    groups: Vec<String>,
    /// The value of each of the chart's bars, as this language writes it.
    pub(super) values: Vec<String>,
}

impl TipText {
    /// Words a tip in the language of `texts`. It is `None` if no language has its message.
    pub fn new(tip: &ProvedTip, texts: &Texts) -> Option<Self> {
        let id = &tip.message;
        let mut args = Vec::new();
        for (name, figure) in &tip.figures {
            args.push((
                name.as_str(),
                argument(&figure.value, figure.decimals, texts),
            ));
        }
        let attribute = |name: &str| words_or_blank(texts, &format!("{id}.{name}"), &args);

        let lang = texts.lang_of(id)?;
        let has_more = texts.lang_of(&format!("{id}.more")) == Some(lang);
        let mut words = Self {
            lang: lang.clone(),
            text: words_or_blank(texts, id, &args),
            more: has_more.then(|| attribute("more")),
            unit: None,
            alt: None,
            groups: Vec::new(),
            values: Vec::new(),
        };
        if let Some(chart) = &tip.chart {
            words.unit = Some(attribute("unit"));
            for number in 1..=chart.groups.len() {
                words.groups.push(attribute(&format!("group-{number}")));
            }
            for bar in &chart.bars {
                words.values.push(texts.number(bar.value, chart.decimals));
            }
            words.alt = Some(words.describe(chart, texts));
        }
        Some(words)
    }

    /// Returns both sentences as one text.
    pub fn sentences(&self) -> String {
        match &self.more {
            Some(more) => format!("{} {more}", self.text),
            None => self.text.clone(),
        }
    }

    /// Returns the unit, and then each bar or row.
    fn describe(&self, chart: &Chart, texts: &Texts) -> String {
        let sizes = chart.groups.iter().zip(&self.groups);
        let mut heads = sizes.flat_map(|(size, head)| std::iter::repeat_n(head.clone(), *size));

        let mut parts = Vec::new();
        for (bar, value) in chart.bars.iter().zip(&self.values) {
            let names = [
                heads.next().unwrap_or_default(),
                spelt(&bar.label, texts),
                spelt(&bar.key, texts),
            ];
            parts.push(format!("{} = {value}", names.join(" ").trim()));
        }
        for row in &chart.rows {
            let cells: Vec<String> = row.iter().map(|cell| spelt(&cell.marks, texts)).collect();
            parts.push(cells.join(", "));
        }
        let unit = self.unit.as_deref().unwrap_or_default();
        format!("{unit}: {}", parts.join("; "))
    }
}

/// Returns a message of a tip. One that no language has is left blank, and `check` reports it.
fn words_or_blank(texts: &Texts, id: &str, args: &[(&str, Arg)]) -> String {
    if texts.has(id) {
        Passage::of_message(texts, id, args).text
    } else {
        String::new()
    }
}

/// Returns marks as plain text, with a die as its number and a pictogram as its word.
fn spelt(marks: &Marks, texts: &Texts) -> String {
    marks.iter().map(|run| spelt_run(run, texts)).collect()
}

fn spelt_run(run: &MarkRun, texts: &Texts) -> String {
    match run {
        MarkRun::Die(face) => format!("[{face}]"),
        MarkRun::Icon(name) => format!("({})", pictogram_word(name, texts)),
        MarkRun::Picture(_) => format!("({})", texts.get(ANY_PICTURE)),
        _ => run.text().unwrap_or_default().to_owned(),
    }
}

/// Returns what the booklet's key says of a pictogram, or else what it shows.
fn pictogram_word(name: &str, texts: &Texts) -> String {
    let ids = [format!("word-sign-{name}"), format!("pictogram-{name}")];
    let known = ids.iter().find(|id| texts.has(id));
    texts.get(known.map_or(ANY_PICTURE, String::as_str))
}

/// Returns a figure as a message takes it. On a small whole number it can select a plural form.
fn argument(value: &FormulaValue, decimals: u8, texts: &Texts) -> Arg {
    let words = written(value, decimals, texts);
    match words.replace('−', "-").parse() {
        Ok(whole) => Arg::Number(whole),
        Err(_) => Arg::Word(words),
    }
}

/// Writes a figure for the reader. A word of the rules comes as its message `name-…`, if it has one.
fn written(value: &FormulaValue, decimals: u8, texts: &Texts) -> String {
    match value {
        FormulaValue::Number(number) => texts.number(number.value, decimals),
        FormulaValue::Truth(truth) => truth.to_string(),
        FormulaValue::Word(word) if texts.has(&format!("{NAME_PREFIX}{word}")) => {
            texts.word_for(word)
        }
        FormulaValue::Word(word) => word.to_string(),
        FormulaValue::List(items) => {
            let items = items.iter().map(|item| written(item, decimals, texts));
            texts.list(&items.collect::<Vec<_>>())
        }
    }
}
