//! The legend at the foot of a sheet, which says what its marks mean.

use indexmap::IndexMap;
use serde::Serialize;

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
}

/// Returns a sheet's legend: first the pictograms in the rows' keys that have a message
/// `legend-<name>`, and then the entries that the definition lists.
pub fn entries(context: &SheetContext<'_>, body: Option<&Body>) -> Result<Vec<LegendEntry>> {
    let mut marks_by_name = IndexMap::new();
    if let Some(Body::Table { rows, .. }) = body {
        for run in rows.iter().flat_map(|row| &row.key) {
            if let MarkRun::Icon(name) = run {
                marks_by_name.insert(name, vec![run.clone()]);
            }
        }
    }
    for (name, marks) in &context.paper.legend {
        context.required_message(&format!("legend-{name}"), marks.span())?;
        marks_by_name.insert(name, context.marks.read(marks, None, marks.span())?);
    }

    let mut entries = Vec::new();
    for (name, marks) in marks_by_name {
        let words = in_each_language(context.texts, &format!("legend-{name}"));
        if !words.is_empty() {
            entries.push(LegendEntry { marks, words });
        }
    }
    Ok(entries)
}
