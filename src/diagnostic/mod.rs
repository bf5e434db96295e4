//! One type for every error and finding.

mod source;

use std::fmt;
use std::sync::{Arc, Mutex};

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use serde::Serialize;

pub use source::{Place, Source, Sources, Span};

pub type Result<T, E = Diagnostic> = std::result::Result<T, E>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    Error,
    Warning,
    Note,
}

/// What was found, where, and what to write instead. Boxed, so that a `Result` stays small.
#[derive(Clone, Debug)]
pub struct Diagnostic(Box<Details>);

#[derive(Clone, Debug)]
pub struct Details {
    pub severity: Severity,
    /// Stable, so that scripts can match on it.
    pub code: &'static str,
    pub message: String,
    pub place: Option<Place>,
    pub hints: Vec<String>,
}

impl Diagnostic {
    fn new(severity: Severity, code: &'static str, message: String) -> Self {
        Self(Box::new(Details { severity, code, message, place: None, hints: Vec::new() }))
    }

    pub fn error(code: &'static str, message: impl Into<String>) -> Self {
        Self::new(Severity::Error, code, message.into())
    }

    pub fn warning(code: &'static str, message: impl Into<String>) -> Self {
        Self::new(Severity::Warning, code, message.into())
    }

    pub fn note(code: &'static str, message: impl Into<String>) -> Self {
        Self::new(Severity::Note, code, message.into())
    }

    /// "There is no `what` called `name`", with the nearest of the `known` names as a hint.
    pub fn unknown<S: AsRef<str>>(
        code: &'static str,
        what: &str,
        name: &str,
        known: impl IntoIterator<Item = S>,
    ) -> Self {
        Self::error(code, format!("unknown {what} `{name}`")).suggest(name, known)
    }

    pub fn at(mut self, place: impl Into<Option<Place>>) -> Self {
        self.0.place = place.into();
        self
    }

    /// Gives a place to one that has none.
    pub fn or_at(self, place: impl Into<Option<Place>>) -> Self {
        if self.place.is_some() { self } else { self.at(place) }
    }

    pub fn hint(mut self, hint: impl Into<String>) -> Self {
        self.0.hints.push(hint.into());
        self
    }

    /// Adds "did you mean", and the whole list where it is short.
    pub fn suggest<S: AsRef<str>>(mut self, name: &str, known: impl IntoIterator<Item = S>) -> Self {
        let known: Vec<S> = known.into_iter().collect();
        let known: Vec<&str> = known.iter().map(S::as_ref).collect();
        let name: String = name.to_lowercase().chars().take(100).collect();
        let likeness = |other: &str| {
            let other = other.to_lowercase();
            strsim::jaro_winkler(&name, &other).max(strsim::normalized_damerau_levenshtein(&name, &other) + 0.25)
        };
        let nearest = known.iter().rev().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
        if let Some(nearest) = nearest.filter(|nearest| likeness(nearest) >= 0.7) {
            self = self.hint(format!("did you mean `{nearest}`?"));
        }
        if (1..=16).contains(&known.len()) {
            self = self.hint(format!("known here: {}", known.join(", ")));
        }
        self
    }

    /// The message for a terminal, with the line it points at, and with colour codes.
    pub fn styled(&self) -> String {
        self.render(&Renderer::styled())
    }

    fn render(&self, renderer: &Renderer) -> String {
        let level = match self.severity {
            Severity::Error => Level::ERROR,
            Severity::Warning => Level::WARNING,
            Severity::Note => Level::NOTE,
        };
        let mut group = Group::with_title(level.primary_title(printable(&self.message)).id(self.code));
        if let Some(place) = &self.place {
            let snippet = Snippet::source(place.source.text.as_str()).path(printable(&place.source.path));
            group = group.element(snippet.annotation(AnnotationKind::Primary.span(place.first_line())));
        }
        let hints = self.hints.iter().map(|hint| Level::HELP.message(printable(hint)));
        renderer.render(&[group.elements(hints)])
    }
}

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

/// Replaces the control codes that would let a user's text steer the terminal.
pub fn printable(text: &str) -> String {
    text.replace(|c: char| c.is_control() && c != '\n' && c != '\t', "\u{fffd}")
}

/// Collects what is worth telling the user but stops nothing. Clones share one list.
#[derive(Clone, Debug, Default)]
pub struct Warnings(Arc<Mutex<Vec<Diagnostic>>>);

impl Warnings {
    pub fn add(&self, warning: Diagnostic) {
        let mut list = self.0.lock().expect("no holder of the lock panics");
        if !list.iter().any(|known| known.message == warning.message) {
            list.push(warning);
        }
    }

    /// Sorted, since threads add them in any order.
    pub fn take(&self) -> Vec<Diagnostic> {
        let mut list = std::mem::take(&mut *self.0.lock().expect("no holder of the lock panics"));
        list.sort_by(|a, b| a.message.cmp(&b.message));
        list
    }
}
