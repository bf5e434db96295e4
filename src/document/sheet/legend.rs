//! The legend at the foot of a sheet, which says what its marks mean.

use indexmap::IndexMap;
use serde::Serialize;
use serde_json::Value;

use super::body::Body;
use super::context::SheetContext;
use crate::catalogue::marks::{MarkRun, Marks};
use crate::diagnostic::Result;
use crate::document::head::in_each_language;

/// Some marks, with their meaning.
#[derive(Clone, Serialize)]
pub struct LegendEntry {
    /// The marks that are explained.
    marks: Marks,
    /// What they mean, in each language.
    words: Vec<String>,
    /// Whether the marks stand on the sheet. The note that it is a pad explains none.
    #[serde(skip)]
    pub explains_a_mark: bool,
}

/// Returns a sheet's legend: first the pictograms on it that have a message `legend-<name>`,
/// then the entries that the definition lists, and last the marks over named columns.
/// That of a pad ends by saying that it is one.
pub fn entries(context: &SheetContext<'_>, body: Option<&Body>) -> Result<Vec<LegendEntry>> {
    let mut marks_by_name = IndexMap::new();
    let data = serde_json::to_value(body).expect("a body is plain data");
    for name in pictograms_in(&data).into_iter().chain(tally_sign(body)) {
        marks_by_name.insert(name, vec![MarkRun::Icon(name.to_owned())]);
    }
    for (name, marks) in &context.paper.legend {
        context.required_message(&format!("legend-{name}"), marks.span())?;
        marks_by_name.insert(
            name.as_str(),
            context.marks.read(marks, None, marks.span())?,
        );
    }

    let mut entries = Vec::new();
    for (name, marks) in marks_by_name {
        let words = in_each_language(context.texts, &format!("legend-{name}"));
        if !words.is_empty() {
            entries.push(LegendEntry {
                marks,
                words,
                explains_a_mark: true,
            });
        }
    }
    entries.extend(column_keys(body));
    if context.game.is_pad() {
        entries.push(LegendEntry {
            marks: vec![MarkRun::Icon("pencil".to_owned())],
            words: in_each_language(context.texts, "sheet-pad"),
            explains_a_mark: false,
        });
    }
    Ok(entries)
}

/// Returns an entry for each column of a table whose head has marks in place of its words.
fn column_keys(body: Option<&Body>) -> Vec<LegendEntry> {
    let Some(Body::Table { columns, .. }) = body else {
        return Vec::new();
    };
    let mut entries: Vec<LegendEntry> = columns
        .iter()
        .filter(|column| !column.key.is_empty() && !column.label.is_empty())
        .map(|column| LegendEntry {
            marks: column.key.clone(),
            words: column.label.clone(),
            explains_a_mark: true,
        })
        .collect();
    entries.dedup_by(|later, earlier| later.words == earlier.words);
    entries
}

/// Returns the name of the pictogram that templates draw over a tally, if the body is one.
fn tally_sign(body: Option<&Body>) -> Option<&'static str> {
    match body? {
        Body::Tally { limit: None, .. } => Some("tally"),
        Body::Tally { .. } => Some("strike"),
        _ => None,
    }
}

/// Returns the names of the pictograms in what a template is given, so that none is overlooked,
/// whichever part of a sheet shows it.
fn pictograms_in(data: &Value) -> Vec<&str> {
    match data {
        Value::Array(items) => items.iter().flat_map(pictograms_in).collect(),
        Value::Object(keys) => match keys.get("icon").and_then(Value::as_str) {
            Some(name) => vec![name],
            None => keys.values().flat_map(pictograms_in).collect(),
        },
        _ => Vec::new(),
    }
}
