//! Files as they were read, and places in them.

use std::ops::Range;
use std::sync::Arc;

/// A range of bytes in a [`Source`], or in several [`Sources`] laid end to end.
pub type Span = Range<usize>;

#[derive(Debug)]
pub struct Source {
    /// As shown to the user.
    pub path: String,
    pub text: String,
}

impl Source {
    pub fn new(path: impl Into<String>, text: impl Into<String>) -> Arc<Self> {
        Arc::new(Self { path: path.into(), text: text.into() })
    }

    pub fn place(self: &Arc<Self>, span: Span) -> Place {
        let start = self.text.floor_char_boundary(span.start);
        let end = self.text.floor_char_boundary(span.end).max(start);
        Place { source: self.clone(), span: start..end }
    }
}

#[derive(Clone, Debug)]
pub struct Place {
    pub source: Arc<Source>,
    span: Span,
}

impl Place {
    /// Counts from 1.
    pub fn line(&self) -> usize {
        self.source.text[..self.span.start].matches('\n').count() + 1
    }

    pub fn text(&self) -> &str {
        &self.source.text[self.span.clone()]
    }

    pub(super) fn first_line(&self) -> Span {
        self.span.start..self.span.start + self.text().find('\n').unwrap_or(self.span.len())
    }
}

/// Files laid end to end, so that one span also says which file it is in:
/// a game that is `like` another is merged from several.
#[derive(Clone, Debug, Default)]
pub struct Sources(Vec<(usize, Arc<Source>)>);

impl Sources {
    /// Returns the offset at which the file starts.
    pub fn add(&mut self, source: Arc<Source>) -> usize {
        let start = self.0.last().map_or(0, |(start, last)| start + last.text.len() + 1);
        self.0.push((start, source));
        start
    }

    pub fn place(&self, span: Span) -> Option<Place> {
        let (start, source) = self.0.iter().rfind(|(start, _)| *start <= span.start)?;
        Some(source.place(span.start - start..span.end.saturating_sub(*start)))
    }
}
