//! One type for every error, warning and finding: what was found, where, and what to write instead.

mod code;
mod plural;
mod source;
mod warnings;

use std::fmt;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use serde::{Deserialize, Serialize};

pub use code::Code;
pub use plural::{counted, counted_people};
pub use source::{Place, Source, Sources, Span};
pub use warnings::Warnings;

/// The result of anything that bad input can stop.
pub type Result<T, E = Diagnostic> = std::result::Result<T, E>;

/// A known name is suggested if it is at least this similar to the unknown one, from 0 to 1.
const LEAST_SIMILARITY: f64 = 0.7;
/// An edit distance judges short names harshly, so it gets this head start over Jaro-Winkler.
const EDIT_DISTANCE_BONUS: f64 = 0.25;
/// Only so many characters of an unknown name are compared, since the work grows with them.
const MAX_COMPARED_CHARACTERS: usize = 100;
/// A hint lists all known names only if there are at most this many.
const MAX_LISTED_NAMES: usize = 16;

/// How serious a diagnostic is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Severity {
    /// The work cannot be done, or a game is wrong.
    Error,
    /// The work is done, but perhaps not as the user meant it.
    Warning,
    /// Nothing is wrong, but an author may want to know.
    Note,
}

/// An error, a warning or a note. It displays as the terminal shows it, with the line it is about.
// The details are boxed, so that a `Result` stays small.
#[derive(Clone, Debug)]
pub struct Diagnostic(Box<Details>);

/// The parts of a [`Diagnostic`], which the crate reads as if they were its fields.
#[derive(Clone, Debug)]
pub struct Details {
    pub(crate) severity: Severity,
    pub(crate) code: Code,
    pub(crate) message: String,
    pub(crate) place: Option<Place>,
    pub(crate) hints: Vec<String>,
}

impl Diagnostic {
    fn new(severity: Severity, code: Code, message: String) -> Self {
        Self(Box::new(Details {
            severity,
            code,
            message,
            place: None,
            hints: Vec::new(),
        }))
    }

    /// Makes an error that has no place and no hints yet.
    pub(crate) fn error(code: Code, message: impl Into<String>) -> Self {
        Self::new(Severity::Error, code, message.into())
    }

    /// Makes a warning that has no place and no hints yet.
    pub(crate) fn warning(code: Code, message: impl Into<String>) -> Self {
        Self::new(Severity::Warning, code, message.into())
    }

    /// Makes a note that has no place and no hints yet.
    pub(crate) fn note(code: Code, message: impl Into<String>) -> Self {
        Self::new(Severity::Note, code, message.into())
    }

    /// Makes an error such as "unknown game `macau`", which suggests one of the `known` names.
    pub(crate) fn unknown<S: AsRef<str>>(
        code: Code,
        what: &str,
        name: &str,
        known: impl IntoIterator<Item = S>,
    ) -> Self {
        Self::error(code, format!("unknown {what} `{name}`")).suggest(name, known)
    }

    /// Turns an error into a warning, for work that goes on in spite of it.
    pub(crate) fn into_warning(mut self) -> Self {
        self.0.severity = Severity::Warning;
        self
    }

    /// Sets the place that it is about, and replaces any earlier one.
    pub(crate) fn at(mut self, place: impl Into<Option<Place>>) -> Self {
        self.0.place = place.into();
        self
    }

    /// Sets the place that it is about, unless it has one already.
    pub(crate) fn or_at(self, place: impl Into<Option<Place>>) -> Self {
        if self.place.is_some() {
            return self;
        }
        self.at(place)
    }

    /// Adds a line of advice.
    pub(crate) fn hint(mut self, hint: impl Into<String>) -> Self {
        self.0.hints.push(hint.into());
        self
    }

    /// Adds a "did you mean" for a misspelt `name`, and lists the `known` names if they are few.
    pub(crate) fn suggest<S: AsRef<str>>(
        mut self,
        name: &str,
        known: impl IntoIterator<Item = S>,
    ) -> Self {
        let known: Vec<S> = known.into_iter().collect();
        let known: Vec<&str> = known.iter().map(S::as_ref).collect();

        if let Some(nearest) = nearest_name(name, &known) {
            self = self.hint(format!("did you mean `{nearest}`?"));
        }
        if (1..=MAX_LISTED_NAMES).contains(&known.len()) {
            self = self.hint(format!("known here: {}", known.join(", ")));
        }
        self
    }

    /// Returns the text that it displays as, with a terminal's colour codes.
    pub(crate) fn styled(&self) -> String {
        self.render(&Renderer::styled())
    }

    fn render(&self, renderer: &Renderer) -> String {
        let level = match self.severity {
            Severity::Error => Level::ERROR,
            Severity::Warning => Level::WARNING,
            Severity::Note => Level::NOTE,
        };
        let title = level.primary_title(printable(&self.message));
        let mut group = Group::with_title(title.id(self.code.name()));

        if let Some(place) = &self.place {
            let snippet = Snippet::source(place.source.text.as_str())
                .path(printable(&place.source.path))
                .annotation(AnnotationKind::Primary.span(place.first_line()));
            group = group.element(snippet);
        }
        for hint in &self.hints {
            group = group.element(Level::HELP.message(printable(hint)));
        }
        renderer.render(&[group])
    }
}

/// These are for users of the library, who cannot see the fields.
impl Diagnostic {
    /// Returns how serious it is.
    pub fn severity(&self) -> Severity {
        self.severity
    }

    /// Returns its kind, such as `unknown-game`. A code keeps its name in every later release.
    pub fn code(&self) -> &'static str {
        self.code.name()
    }

    /// Returns what was found, in English.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// Returns the advice on what to write instead.
    pub fn hints(&self) -> &[String] {
        &self.hints
    }

    /// Returns the path of the file that it is about, if it is about one.
    pub fn file(&self) -> Option<&str> {
        Some(&self.place.as_ref()?.source.path)
    }

    /// Returns the line in that file, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.place.as_ref().map(Place::line)
    }
}

#[doc(hidden)]
impl std::ops::Deref for Diagnostic {
    type Target = Details;

    fn deref(&self) -> &Details {
        &self.0
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.render(&Renderer::plain()))
    }
}

impl std::error::Error for Diagnostic {}

/// Returns the known name that `name` is most likely a misspelling of. Of equals, the first wins.
fn nearest_name<'a>(name: &str, known: &[&'a str]) -> Option<&'a str> {
    let name = name.to_lowercase();
    let name: String = name.chars().take(MAX_COMPARED_CHARACTERS).collect();

    let (nearest, score) = known
        .iter()
        .rev()
        .map(|other| (*other, similarity(&name, &other.to_lowercase())))
        .max_by(|(_, a), (_, b)| a.total_cmp(b))?;
    (score >= LEAST_SIMILARITY).then_some(nearest)
}

fn similarity(a: &str, b: &str) -> f64 {
    let by_beginning = strsim::jaro_winkler(a, b);
    let by_edits = strsim::normalized_damerau_levenshtein(a, b) + EDIT_DISTANCE_BONUS;
    by_beginning.max(by_edits)
}

/// Replaces the control codes that would let a user's text steer the terminal.
pub fn printable(text: &str) -> String {
    let steers_terminal = |c: char| c.is_control() && c != '\n' && c != '\t';
    text.replace(steers_terminal, "\u{fffd}")
}
