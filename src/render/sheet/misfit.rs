//! Warns of the parts of a sheet that do not fit their paper.
//!
//! Only a template can tell, since it measures. It leaves a note in the document for each part.

use indexmap::{IndexMap, IndexSet};
use serde::Deserialize;
use typst::foundations::{Content, Packed};
use typst::introspection::{Introspector, MetadataElem};

use crate::diagnostic::{Code, Diagnostic};
use crate::render::{Pages, Paper, PrintSettings};

/// The label of the notes, as `templates/sheet/misfit.typ` gives it.
const LABEL: &str = "sheet-misfit";

/// A warning names no more parts than these.
const MOST_NAMES: usize = 5;

/// A template's note that a part of a sheet does not fit.
#[derive(Deserialize)]
struct Misfit {
    /// The title of the game.
    title: String,
    #[serde(flatten)]
    part: Part,
    /// The label or the marks of the part, where a sheet has many of its kind.
    #[serde(default)]
    name: String,
}

/// What does not fit.
#[derive(Deserialize, PartialEq, Eq, Hash)]
#[serde(tag = "part", rename_all = "kebab-case")]
enum Part {
    /// The boxes for throws and for running sums, which are left out.
    Boxes,
    /// The aids in the margin, which are left out.
    Aids,
    /// A single column, which is too wide even without boxes and aids.
    Column,
    /// Something that cannot be parted, and is higher than a page.
    Height,
    /// A figure that has a true size, and is printed at so many percent of it.
    Figure { percent: u32 },
    /// The marks and words in a field or on a card, which are larger than it.
    Face,
}

impl Part {
    fn problem(&self) -> String {
        match self {
            Self::Boxes => "the boxes for throws and running sums are left out, \
                as not even one column has room for them"
                .into(),
            Self::Aids => "the aids are left out, as no column has room beside them".into(),
            Self::Column => "a column is wider than the page".into(),
            Self::Height => "a row or a slip is higher than the page".into(),
            Self::Figure { percent } => format!("the figure is printed at {percent}% of its size"),
            Self::Face => "the marks and words of a field or a card are larger than it".into(),
        }
    }

    /// Returns what the game's author can change.
    fn remedy(&self) -> &'static str {
        match self {
            Self::Boxes => "give the rows fewer `throws` or `digits`",
            Self::Aids => "give `aid` and `aid_head` fewer columns",
            Self::Column => "give the rows fewer `digits`, or shorter keys and words",
            Self::Height => "lower its `limit`, or give it fewer `fields` or words",
            Self::Figure { .. } => "make the `figure` smaller",
            Self::Face => "give the field a larger `size`, or a shorter `key`, `aid` or `label`",
        }
    }
}

/// Returns the warnings for the templates' notes on these pages: one for each game and kind of part.
pub fn warnings(pages: &Pages, print: &PrintSettings) -> Vec<Diagnostic> {
    let labelled = pages.document.introspector().query_labelled();
    let misfits = labelled
        .iter()
        .filter(|element| is_note(element))
        .filter_map(|element| element.to_packed::<MetadataElem>())
        .filter_map(read_note);

    let mut names_by_kind: IndexMap<_, IndexSet<String>> = IndexMap::new();
    for Misfit { title, part, name } in misfits {
        let names = names_by_kind.entry((title, part)).or_default();
        if !name.is_empty() {
            names.insert(name);
        }
    }
    names_by_kind
        .iter()
        .map(|((title, part), names)| warning(title, part, names, print))
        .collect()
}

/// Returns whether an element has the label of the notes.
fn is_note(element: &Content) -> bool {
    let label = element.label();
    label.is_some_and(|label| &*label.resolve() == LABEL)
}

/// Reads a note. One that a project's own template has written in another shape is ignored.
fn read_note(note: &Packed<MetadataElem>) -> Option<Misfit> {
    let value = serde_json::to_value(&note.value).ok()?;
    serde_json::from_value(value).ok()
}

/// Lists the first names, and says how many more there are.
fn listed(names: &IndexSet<String>) -> String {
    let first = names.iter().take(MOST_NAMES);
    let quoted: Vec<String> = first.map(|name| format!("`{name}`")).collect();
    match names.len() - quoted.len() {
        0 => quoted.join(", "),
        rest => format!("{} and {rest} more", quoted.join(", ")),
    }
}

fn warning(
    title: &str,
    part: &Part,
    names: &IndexSet<String>,
    print: &PrintSettings,
) -> Diagnostic {
    let mut message = format!("on the sheet of {title}, {}", part.problem());
    if !names.is_empty() {
        message = format!("{message}: {}", listed(names));
    }

    let mut warning = Diagnostic::warning(Code::DoesNotFit, message);
    if print.paper != Paper::A3 {
        warning = warning.hint("a larger `--paper` has more room");
    }
    warning.hint(format!("in the game's file, {}", part.remedy()))
}
